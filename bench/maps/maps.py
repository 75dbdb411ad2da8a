"""The map suite: its targets, tables and charts. plan.py has its jobs."""

from collections.abc import Iterator, Sequence

from driver import charts
from driver.model import US, Headline, Results, Suite, Target, pages_of, program_of, us_beside
from driver.text import duration, label, number, ratio, table
from maps import plan
from maps.plan import (
    BASIC,
    BATCHES,
    BOOST,
    BOOST_DEFAULT,
    BOOST_SMALL,
    CHARTED,
    COMMON,
    CORE,
    FAULTS,
    INTEGERS,
    KINDS,
    LOOPS,
    MEMORY,
    OTHERS,
    SIDE_BY_SIDE,
    STRINGS,
    TIMED,
    pattern,
)

PAUSE_NAMES = {"raw_worst": "Raw worst", "worst": "Worst", "p9999": "99.99th percentile"}


def at_largest(results: Results, workload: str, contender: str) -> float | None:
    """The figure at the largest size that the contender ran."""
    cells = results.cells(workload, contender)
    return results.figures[max(cells)][contender] if cells else None


def time_targets(results: Results, mean_limit: float) -> Iterator[Target]:
    """Those that hold under any compiler."""
    yield Target("All workloads", results.ratio(pattern(), BOOST), mean_limit, goal=0.7)
    yield Target("Integer keys alone", results.ratio(pattern(INTEGERS), BOOST), 0.97)
    hits = pattern(["word", "long", "text"], ["hit"])
    by_size = (results.ratio(hits, BOOST, size) for size in results.sizes(hits))
    yield Target("String hits, at the worst size", max(filter(None, by_size), default=None), 0.85)
    judged = set(results.workloads(pattern())) - set(results.workloads(pattern(STRINGS, LOOPS)))
    each = {w: r for w in sorted(judged) if (r := results.ratio(w, BOOST))}
    worst = max(each, key=each.__getitem__, default="none")
    yield Target(f"The worst but for loops over strings, `{worst}`", each.get(worst), 1.25)


def targets(results: Results) -> Iterator[Target]:
    yield from time_targets(results, 0.8)
    batched = results.ratio(".*/(count|put)_many", BOOST)
    yield Target("Batched counting and inserting", batched, 0.5)
    yield Target("Peak memory", results.ratio(".*/peak", BOOST), 0.85)
    yield Target("Steady memory, u64 keys", results.ratio("u64/steady", BOOST), 1.2)
    yield Target("Steady memory, string keys", results.ratio("word/steady", BOOST), 1.2)
    yield Target("Worst insert, small pages", results.ratio("u64/worst", BOOST_SMALL), 1 / 5000)
    peak, held = (at_largest(results, f"u64/{o}", us_beside(BOOST_DEFAULT)) for o in SIDE_BY_SIDE)
    yield Target("1,024 maps: our peak over our bytes held", peak and held and peak / held, 1.2)


def headlines(results: Results) -> Iterator[Headline]:
    for peer in (BOOST, BOOST_DEFAULT, *OTHERS):
        if peer in results.contenders(pattern()):
            yield Headline("Maps", label(peer), ratio(results.ratio(pattern(), peer)))


def over_boost(results: Results) -> tuple[list[str], dict[str, list[float | None]]]:
    """Our figure over Boost's: a column for each kind of key, and a row for each operation."""
    kinds = [kind for kind in KINDS if results.cells(f"{kind}/.*", US, BOOST)]

    def row(operations: Sequence[str]) -> list[float | None]:
        columns = [*([kind] for kind in kinds), kinds]
        return [results.ratio(pattern(column, operations), BOOST) for column in columns]

    rows = {operation: row([operation]) for operation in TIMED} | {"All of these": row(TIMED)}
    rows |= {operation: row([operation]) for operation in (*BATCHES, *MEMORY)}
    return [*kinds, "All"], {name: ratios for name, ratios in rows.items() if any(ratios)}


def boost_table(results: Results) -> str:
    columns, rows = over_boost(results)
    lines = ([name, *map(ratio, ratios)] for name, ratios in rows.items())
    return table(["Ours over Boost's", *columns], lines)


def pause_table(results: Results) -> str:
    rows = (
        [
            f"{label(program_of(name))}, {pages_of(name)}",
            *(duration(at_largest(results, f"u64/{pause}", name)) for pause in PAUSE_NAMES),
        ]
        for name in sorted(results.contenders("u64/worst"), key=pages_of)
    )
    return table(["Map, pages", *PAUSE_NAMES.values()], rows)


def page_table(results: Results) -> str:
    names = results.contenders("u64/huge")
    shares = [number(at_largest(results, "u64/huge", name)) for name in names]
    return table(["Map", *map(label, names)], [["% on huge pages", *shares]] * bool(names))


def tables(results: Results) -> dict[str, str]:
    median_fault, longest_fault = (duration(at_largest(results, fault, US)) for fault in FAULTS)
    return {
        "over_boost": boost_table(results),
        "pauses": pause_table(results),
        "pages": page_table(results),
        "median_fault": median_fault,
        "longest_fault": longest_fault,
    }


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
    headlines,
    units={
        pattern(operations=[*MEMORY, *SIDE_BY_SIDE]): "bytes per entry",
        ".*/huge": "% on huge pages",
    },
    unranked=".*/huge",
)
