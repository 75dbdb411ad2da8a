"""The map suite. A workload is named KIND/OPERATION; section.md.in describes each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from driver import charts
from driver.model import US, Job, Mode, Results, Suite, Target, is_ours, mean
from driver.text import TIE, count, label, number, ratio, table

#: Each kind of key, with about the most bytes that an entry takes while a map grows.
KINDS = {
    "u64": 80,
    "u32": 50,
    "word": 160,
    "word-borrowed": 120,
    "long": 240,
    "long-borrowed": 120,
    "struct": 260,
}
INTEGERS = ["u64", "u32"]
CORE = ["insert", "hit", "miss", "iterate", "delete"]
OPERATIONS = [*CORE, "churn", "reserve", "count", "tiny"]
#: These share one filled map, in this order.
ONE_FILLING = ["insert", "hit", "find_many", "miss", "iterate", "delete", "churn"]
LARGE = [*ONE_FILLING, "reserve", "count"]
PAUSES, MEMORY = ["worst", "p9999"], ["peak", "steady"]
SMALL_PAGES = "gobits-small"
C_PEERS = ["khash", "stb", "uthash", "glib"]
OTHERS = ["absl", *C_PEERS, "go"]
FAST_OTHERS = ["absl", "khash", "go"]
K, M = 1000, 1000_000


def job(kind: str, operations: Sequence[str], size: int, others: Sequence[str] = ()) -> Job:
    only_inserts = operations in (PAUSES, MEMORY)
    return Job(
        [f"{kind}/{operation}" for operation in operations],
        size,
        [US, *([SMALL_PAGES] if kind == "u64" else []), "boost", *others],
        repeats=1,
        input=["input", kind.removesuffix("-borrowed"), "inserts" if only_inserts else "all"],
        item_bytes=0 if operations == MEMORY else KINDS[kind],
    )


def timed(kind: str, size: int, points: int, repeats: int, others: Sequence[str] = ()) -> Job:
    """gobits and Boost get the repeats, and the other peers one run at each point."""
    if kind in INTEGERS:
        ops = 300 * K if size < M else 700 * K
    else:
        ops = 100 * K if size < M else 200 * K
    base = job(kind, OPERATIONS if size < M else LARGE if size == M else ONE_FILLING, size, others)
    repeated = (US, SMALL_PAGES, "boost")
    return replace(base, ops=ops, points=points, repeats_for=tuple((n, repeats) for n in repeated))


def pauses(size: int, others: Sequence[str]) -> Job:
    """Here `ops` is the number of fillings that each insert's time is the least of."""
    return replace(job("u64", PAUSES, size, others), ops=3)


def memory(kind: str, size: int, points: int, others: Sequence[str] = ()) -> Job:
    return replace(job(kind, MEMORY, size, others), points=points)


def full_jobs() -> Iterator[Job]:
    for kind in KINDS:
        repeats = 3 if kind in INTEGERS else 2
        for size in (K, 10 * K, 100 * K):
            yield timed(kind, size, 4, repeats, OTHERS)
        yield timed(kind, M, 4, repeats - 1, OTHERS if kind in ("u64", "word") else ())
    yield timed("u64", 10 * M, 3, 1, FAST_OTHERS)
    yield replace(timed("u64", 10 * M, 3, 1), workloads=["u64/reserve", "u64/count"])
    for kind in ("u32", "word", "struct"):
        yield timed(kind, 10 * M, 2, 1)
    yield pauses(10 * M, FAST_OTHERS)
    yield memory("u64", M, 8, OTHERS)
    yield memory("u64", 5 * M, 8)
    yield memory("word", M, 8)
    yield memory("struct", M, 8)


def quick_jobs() -> Iterator[Job]:
    """Up to 1M. The full run's larger jobs are within reach of `make bench FILTER=...`."""
    for kind in KINDS:
        for size in (K, 10 * K, 100 * K, M):
            if kind == "u64":
                yield timed(kind, size, 4, 3 if size < M else 2, OTHERS)
            else:
                yield timed(kind, size, 4 if size < 100 * K else 2, 1, OTHERS)


def smoke_jobs() -> Iterator[Job]:
    for kind in KINDS:
        yield replace(job(kind, OPERATIONS, K, OTHERS), ops=3 * K)
        yield replace(job(kind, LARGE, 2 * K, OTHERS), ops=K)
    yield pauses(K, OTHERS)
    yield memory("u64", 100 * K, 1, OTHERS)


def jobs(mode: Mode) -> Iterator[Job]:
    return {"full": full_jobs, "quick": quick_jobs, "smoke": smoke_jobs}[mode]()


def pattern(kinds: str = ".*", operations: Sequence[str] = OPERATIONS) -> str:
    return f"{kinds}/({'|'.join(operations)})"


def targets(results: Results) -> Iterator[Target]:
    everything = pattern()
    yield Target("All map workloads, against Boost", results.ratio(everything, "boost"), 1.0)
    yield Target("The same: the goal", results.ratio(everything, "boost"), 0.8)
    core = results.ratio(pattern("u64", CORE), "boost")
    yield Target("u64 insert, hit, miss, iterate and delete, against Boost", core, 1.0)

    each = {w: r for w in results.workloads(everything) if (r := results.ratio(w, "boost"))}
    worst = max(each, key=each.__getitem__, default="none")
    yield Target(f"The worst map workload (`{worst}`), against Boost", each.get(worst), 1.5)

    best_c = mean(
        max(results.cell_ratio(cell, peer) for peer in peers)
        for cell in results.cells(everything, US)
        if (peers := results.figures[cell].keys() & C_PEERS)
    )
    yield Target("All map workloads, against the fastest C peer in each", best_c, 0.6)
    yield Target("All map workloads, against Go", results.ratio(everything, "go"), 0.33)
    batched = results.ratio(".*/find_many", "boost")
    yield Target("`find_many` from 1M keys, against Boost's loop", batched, 0.6)
    pause = results.ratio("u64/worst", "boost")
    yield Target("Worst of 10M inserts, against Boost", pause, 1 / 300)
    small = results.ratio("u64/worst", "boost", us=SMALL_PAGES)
    yield Target("The same on `go_heap_small_pages()`", small, 1 / 3000)
    yield Target("Peak memory while growing, against Boost", results.ratio(".*/peak", "boost"), 0.9)


def duration(nanoseconds: float | None) -> str:
    if nanoseconds is None:
        return "-"
    scale, unit = next(u for u in ((1e6, "ms"), (1e3, "µs"), (1, "ns")) if nanoseconds >= u[0])
    return f"{number(nanoseconds / scale)} {unit}"


def core_table(results: Results) -> str:
    def entry(operation: str, size: int) -> str:
        return " / ".join(number(results.value(f"u64/{operation}", size, n)) for n in (US, "boost"))

    core = pattern("u64", CORE)
    rows = (
        [count(size), *(entry(o, size) for o in CORE), ratio(results.ratio(core, "boost", size))]
        for size in results.sizes(core)
    )
    return table(["Keys", *CORE, "Ratio"], rows)


def boost_table(results: Results) -> str:
    def row(name: str, kinds: str) -> list[str]:
        columns = [[o] for o in OPERATIONS] + [OPERATIONS, ["find_many"]]
        return [name, *(ratio(results.ratio(pattern(kinds, c), "boost")) for c in columns)]

    rows = [row(kind, kind) for kind in KINDS if results.cells(pattern(kind), US, "boost")]
    total = [row("All", ".*")] if len(rows) > 1 else []
    return table(["Keys", *OPERATIONS, "All", "find_many"], rows + total)


def peer_table(results: Results) -> str:
    sizes = results.sizes(pattern())

    def row(name: str, workloads: str, peer: str, us: str = US) -> list[str]:
        return [name, *(ratio(results.ratio(workloads, peer, s, us)) for s in [*sizes, None])]

    peers = [peer for peer in results.contenders(pattern()) if not is_ours(peer)]
    rows = [row(label(peer), pattern(), peer) for peer in peers]
    if results.cells(pattern("u64"), SMALL_PAGES, "boost"):
        rows.append(row("Boost, u64 only", pattern("u64"), "boost"))
        rows.append(row("The same, gobits on small pages", pattern("u64"), "boost", SMALL_PAGES))
    return table(["Against", *map(count, sizes), "All"], rows)


def pause_table(results: Results) -> str:
    rows = (
        [label(name), *(duration(results.value(f"u64/{w}", size, name)) for w in PAUSES)]
        for size in results.sizes(pattern("u64", PAUSES))
        for name in results.contenders(pattern("u64", PAUSES))
    )
    return table(["", "Worst", "99.99th percentile"], rows)


def memory_table(results: Results) -> str:
    def entry(kind: str, size: int, name: str) -> str:
        figures = [results.value(f"{kind}/{w}", size, name) for w in MEMORY]
        return " / ".join(map(number, figures)) if any(figures) else "-"

    cells = [(kind, size) for kind in KINDS for size in results.sizes(pattern(kind, MEMORY))]
    rows = (
        [label(name), *(entry(kind, size, name) for kind, size in cells)]
        for name in results.contenders(pattern(".*", MEMORY))
    )
    return table(["Peak / steady", *(f"{kind}, {count(size)}" for kind, size in cells)], rows)


def tables(results: Results) -> dict[str, str]:
    return {
        "u64_beside_boost": core_table(results),
        "over_boost": boost_table(results),
        "over_each_peer": peer_table(results),
        "pauses": pause_table(results),
        "memory": memory_table(results),
    }


def draw(results: Results) -> dict[str, str]:
    def series(workload: str) -> charts.Series:
        return {
            name: {cell[1]: results.figures[cell][name] for cell in results.cells(workload, name)}
            for name in results.contenders(workload)
        }

    drawn = {}
    for kind in ("u64", "word"):
        if panels := {o: s for o in CORE if (s := series(f"{kind}/{o}"))}:
            title = f"{kind} keys: nanoseconds per operation by number of keys (lower is better)"
            drawn[f"maps-{kind}"] = charts.lines(title, panels)
    relative = {
        name: {
            peer: 1 / ours
            for peer in results.contenders(workloads)
            if peer != SMALL_PAGES and (ours := results.ratio(workloads, peer))
        }
        for name, workloads in (("All kinds of key", pattern()), ("u64 keys", pattern("u64")))
    }
    if all(relative.values()):
        title = "All map workloads: time as a multiple of gobits' (lower is better)"
        drawn["maps"] = charts.bars(title, relative, ratio)
    return drawn


def losses(results: Results) -> list[str]:
    """For each operation, the kinds of key for which a peer beats us over all sizes."""
    lines = []
    for operation in [*OPERATIONS, "find_many", *PAUSES, *MEMORY]:
        behind: dict[str, list[str]] = {}
        for kind in KINDS:
            workload = f"{kind}/{operation}"
            peers = [peer for peer in results.contenders(workload) if not is_ours(peer)]
            ratios = {peer: r for peer in peers if (r := results.ratio(workload, peer))}
            for peer in sorted(ratios, key=ratios.__getitem__, reverse=True):
                if ratios[peer] > TIE:
                    behind.setdefault(peer, []).append(f"{kind} {number(ratios[peer])}")
        if behind:
            cases = (f"{label(peer)} ({', '.join(kinds)})" for peer, kinds in behind.items())
            lines.append(f"Map `{operation}`, over all sizes: {'; '.join(cases)}")
    cells = results.cells(pattern(), US, "boost")
    over = {cell: results.cell_ratio(cell, "boost") for cell in cells}
    if lost := sorted((c for c in cells if over[c] > TIE), key=over.__getitem__, reverse=True):
        worst = ", ".join(f"`{w}` at {count(n)} ({ratio(over[w, n])})" for w, n in lost[:5])
        share = f"{len(lost)} of {len(cells)} cases"
        lines.append(f"Size by size, Boost's map is ahead in {share}, most in {worst}")
    return lines


SUITE = Suite(jobs, targets, tables, draw, losses)
