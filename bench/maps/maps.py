"""The map suite: its targets, tables and charts. plan.py has its jobs, and prose.py its text."""

from collections.abc import Iterator, Sequence

from driver import charts
from driver.model import US, Results, Suite, Target, pages_of
from driver.text import ratio, table
from maps import plan, prose
from maps.plan import (
    BASIC,
    BATCHES,
    BOOST,
    BOOST_SMALL,
    CHARTED,
    COMMON,
    CORE,
    INTEGERS,
    KINDS,
    MEMORY,
    TIMED,
    pattern,
)


def targets(results: Results) -> Iterator[Target]:
    yield Target("All workloads", results.ratio(pattern(), BOOST), 0.85, goal=0.7)
    yield Target("Integer keys alone", results.ratio(pattern(INTEGERS), BOOST), 0.97, goal=0.9)
    each = {w: r for w in results.workloads(pattern()) if (r := results.ratio(w, BOOST))}
    worst = max(each, key=each.__getitem__, default="none")
    yield Target(f"The worst workload, `{worst}`", each.get(worst), 1.2)
    batched = results.ratio(".*/(count|put)_many", BOOST)
    yield Target("Batched counting and inserting", batched, 0.45)
    yield Target("Peak memory", results.ratio(".*/peak", BOOST), 0.85)
    yield Target("Steady memory, u64 keys", results.ratio("u64/steady", BOOST), 1.2)
    yield Target("Worst insert, small pages", results.ratio("u64/worst", BOOST_SMALL), 1 / 5000)


def over_boost(results: Results) -> tuple[list[str], dict[str, list[float | None]]]:
    """Our figure over Boost's: a column for each kind of key, and a row for each operation."""
    kinds = [kind for kind in KINDS if results.cells(f"{kind}/.*", US, BOOST)]

    def row(operations: Sequence[str]) -> list[float | None]:
        columns = [*([kind] for kind in kinds), kinds]
        return [results.ratio(pattern(column, operations), BOOST) for column in columns]

    rows = {operation: row([operation]) for operation in TIMED} | {"All of these": row(TIMED)}
    rows |= {operation: row([operation]) for operation in (*BATCHES, *MEMORY)}
    return [*kinds, "All"], {name: ratios for name, ratios in rows.items() if any(ratios)}


def tables(results: Results) -> dict[str, str]:
    columns, rows = over_boost(results)
    lines = ([name, *map(ratio, ratios)] for name, ratios in rows.items())
    return {"over_boost": table(["Ours over Boost's", *columns], lines), **prose.phrases(results)}


def draw(results: Results) -> dict[str, str]:
    def on_huge_pages(workloads: str) -> list[str]:
        return [name for name in results.contenders(workloads) if pages_of(name) == "huge"]

    def series(workload: str) -> charts.Series:
        return {
            name: {c[1]: results.figures[c][name] for c in sorted(results.cells(workload, name))}
            for name in on_huge_pages(workload)
        }

    def multiples(workloads: str) -> dict[str, float]:
        ratios = {name: results.ratio(workloads, name) for name in on_huge_pages(workloads)}
        return {name: 1 / ours for name, ours in ratios.items() if ours}

    title = "Ours over Boost's, on equal pages, over all sizes (below 1 we lead)"
    drawn = {"maps-boost": charts.grid(title, *over_boost(results))}
    title = "The basic workloads: time as a multiple of gobits' (lower is better)"
    panels = {"All kinds of key": pattern(COMMON, BASIC), "u64 keys": pattern(["u64"], BASIC)}
    drawn["maps"] = charts.bars(title, {name: multiples(w) for name, w in panels.items()}, ratio)
    for kind in CHARTED:
        title = f"{kind} keys: nanoseconds per operation by number of keys (lower is better)"
        drawn[f"maps-{kind}"] = charts.lines(title, {o: series(f"{kind}/{o}") for o in CORE})
    return drawn


SUITE = Suite(
    plan.jobs,
    targets,
    tables,
    draw,
    prose.losses,
    prose.headlines,
    units={pattern(operations=MEMORY): "bytes per entry", ".*/huge": "% on huge pages"},
    unranked=".*/huge",
)
