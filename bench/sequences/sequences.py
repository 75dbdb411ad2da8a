"""Vecs, append and sorting: the jobs and the targets."""

from collections.abc import Iterator

from driver.model import Job, Mode, Results, Suite, Target

VECTOR_WORKLOADS = ["push/growing", "push/reserved", "read/in-order", "read/random"]
APPEND_WORKLOADS = ["append/u64", "append/new-arena", "append/pieces", "append/groups"]
PATTERNS = ["random", "few", "nearly", "sorted", "reversed", "runs"]
#: Each sorting workload, with the pattern of its keys.
SORT_WORKLOADS = {f"sort/{pattern}": pattern for pattern in PATTERNS} | dict.fromkeys(
    ["sort/records", "sort/strings", "stable/records"], "random"
)


def jobs(mode: Mode) -> Iterator[Job]:
    smoke = mode == "smoke"
    points = 2 if mode == "full" else 1

    # A process for each workload: malloc adapts its thresholds to what has been freed before.
    for size in [100] if smoke else [1000, 100_000, 4_000_000]:
        ops = size if smoke else 20_000_000
        for workload in VECTOR_WORKLOADS:
            yield Job([workload], size, ["gobits", "std"], ops, points, item_bytes=32)
        for workload in APPEND_WORKLOADS:
            appends = max(ops // 4, 2 * size)
            yield Job([workload], size, ["gobits", "go"], appends, points, item_bytes=64)

    for size in [100] if smoke else [1000, 500_000]:
        for workload, pattern in SORT_WORKLOADS.items():
            slow = ["qsort", "go"] if workload.startswith("sort") else ["go"]
            yield Job(
                [workload],
                size,
                ["gobits", "std", *slow],
                ops=size if smoke else 300_000,
                repeats_for=tuple((peer, 2) for peer in slow),
                input=["input", pattern],
            )


def targets(results: Results) -> Iterator[Target]:
    yield Target("Vec push, against `std::vector`", results.ratio("push/.*", "std"), 1.0)
    yield Target(
        "Checked reads, against unchecked `std::vector`", results.ratio("read/.*", "std"), 1.05
    )
    yield Target("Slice append, against Go", results.ratio("append/.*", "go"), 0.6)
    yield Target("Sort, against `std::sort`", results.ratio("sort/.*", "std"), 0.8)


SUITE = Suite(jobs, targets)
