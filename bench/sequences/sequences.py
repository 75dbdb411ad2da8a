"""Slices, vecs and sorting: the jobs and the targets."""

from collections.abc import Iterator

from driver.model import Job, Mode, Results, Suite, Target

VECTOR_WORKLOADS = ["push/growing", "push/reserved", "read/in-order", "read/random"]
DEQUE_WORKLOADS = ["deque/steady", "deque/bursts", "deque/both-ends", "deque/read"]
APPEND_WORKLOADS = ["append/u64", "append/new-arena", "append/pieces", "append/groups"]
PATTERNS = ["random", "few", "nearly", "sorted", "reversed", "runs"]
#: Each sorting workload, with the pattern of its keys.
SORT_WORKLOADS = {f"sort/{pattern}": pattern for pattern in PATTERNS} | dict.fromkeys(
    ["sort/records", "sort/strings", "stable/records", "stable/scratch"], "random"
)
#: The sorts that are slow enough to be run once, where they are not qsort and Go.
SLOW_PEERS: dict[str, list[str]] = {"stable/records": ["go"], "stable/scratch": []}
#: Operations that take a step or so for each element, and those that take about log n.
SCANS = """index equal compare is_sorted min max range chunk reverse compact insert_delete replace
    clone concat repeat index_func equal_func compare_func is_sorted_func min_func compact_func
    delete_func max_func copy grow""".split()
SEARCHES = """binary_search binary_search_func search sort_func sort_stable_func heap
    heap_edit""".split()
MILLION = 1_000_000


def jobs(mode: Mode) -> Iterator[Job]:
    smoke = mode == "smoke"

    # A process for each workload: malloc adapts its thresholds to what has been freed before.
    for size in [100] if smoke else [1000, 100_000, 4_000_000]:
        ops = size if smoke else 20_000_000
        for workload in VECTOR_WORKLOADS:
            yield Job([workload], size, ["gobits", "std"], ops, item_bytes=32)
        for workload in DEQUE_WORKLOADS:
            yield Job([workload], size, ["gobits", "std"], max(ops // 2, size), item_bytes=32)
        for workload in APPEND_WORKLOADS:
            appends = max(ops // 4, 2 * size)
            yield Job([workload], size, ["gobits", "go"], appends, item_bytes=64)

    for size in [100] if smoke else [1000, 100_000]:
        for names, ops in [(SCANS, 8 * MILLION), (SEARCHES, 100_000)]:
            workloads = [f"op/{name}" for name in names]
            yield Job(workloads, size, ["gobits", "go"], size if smoke else ops)

    for size in [100] if smoke else [1000, MILLION]:
        for workload, pattern in SORT_WORKLOADS.items():
            slow = SLOW_PEERS.get(workload, ["qsort", "go"])
            yield Job(
                [workload],
                size,
                ["gobits", "rust", "std", *slow],
                ops=size if smoke else 300_000,
                repeats_for=tuple((peer, 1) for peer in slow),
                input=["input", pattern],
            )


def targets(results: Results) -> Iterator[Target]:
    yield Target("Vec push, against `std::vector`", results.ratio("push/.*", "std"), 1.0)
    reads = results.ratio("read/.*", "std")
    yield Target("Checked reads, against unchecked `std::vector`", reads, 1.05)
    yield Target("Deque, against `std::deque`", results.ratio("deque/.*", "std"), 1.0)
    yield Target("Slice append, against Go", results.ratio("append/.*", "go"), 0.6)
    against_go = [results.cell_ratio(cell, "go") for cell in results.cells(".*", "gobits", "go")]
    yield Target("Worst slice operation, against Go", max(against_go, default=None), 1.0)
    yield Target("Sort random u64, against Rust", results.ratio("sort/random", "rust"), 0.9)
    stable = results.ratio("stable/scratch", "rust", MILLION)
    yield Target("Stable sort, 1M records, against Rust", stable, 1.0)


SUITE = Suite(jobs, targets)
