"""The map suite: its targets, and its tables for the terminal."""

from collections.abc import Iterator, Sequence

from driver.model import US, Results, Suite, Target, us_beside
from driver.text import ratio, table
from maps import plan
from maps.plan import BATCHES, BOOST, BOOST_SMALL, INTEGERS, KINDS, MEMORY, TIMED


def pattern(kinds: Sequence[str] = (".*",), operations: Sequence[str] = TIMED) -> str:
    return f"({'|'.join(kinds)})/({'|'.join(operations)})"


def targets(results: Results) -> Iterator[Target]:
    yield Target("All workloads", results.ratio(pattern(), BOOST), 0.85)
    yield Target("Integer keys alone", results.ratio(pattern(INTEGERS), BOOST), 0.97)
    each = {w: r for w in results.workloads(pattern()) if (r := results.ratio(w, BOOST))}
    worst = max(each, key=each.__getitem__, default="none")
    yield Target(f"The worst workload, `{worst}`", each.get(worst), 1.2)
    batched = results.ratio(".*/(count|put)_many", BOOST)
    yield Target("Batched counting and inserting", batched, 0.45)
    yield Target("Peak memory", results.ratio(".*/peak", BOOST), 0.85)
    yield Target("Steady memory", results.ratio(".*/steady", BOOST), 1.2)
    pause = results.ratio("u64/worst", BOOST_SMALL, us=us_beside(BOOST_SMALL))
    yield Target("Worst insert, small pages", pause, 1 / 5000)


def boost_table(results: Results) -> str:
    kinds = [kind for kind in KINDS if results.cells(f"{kind}/.*", US, BOOST)]
    columns = [*([kind] for kind in kinds), kinds]

    def row(name: str, operations: Sequence[str]) -> list[str]:
        return [name, *(ratio(results.ratio(pattern(c, operations), BOOST)) for c in columns)]

    rows = [*(row(o, [o]) for o in TIMED), row("All", TIMED)]
    rows += [row(o, [o]) for o in (*BATCHES, *MEMORY)]
    return table(["Ours over Boost's", *kinds, "All"], (r for r in rows if r[-1] != "-"))


SUITE = Suite(plan.jobs, targets, lambda results: {"over_boost": boost_table(results)})
