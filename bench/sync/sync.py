"""The sync map, beside Boost's concurrent map, oneTBB, libcuckoo and Go's sync.Map."""

import os
from collections.abc import Iterator

from driver import text
from driver.model import US, Headline, Job, Mode, Results, Suite, Target

OTHERS = ["tbb", "libcuckoo", "go"]
THREADS = sorted({1, 2, 16, len(os.sched_getaffinity(0))})
TIMED = "(u64|string)/.*"
WAIT = "wait:2"


def timed(keys: str, size: int, peers: list[str], ops: int, points: int) -> Job:
    workloads = [
        f"{keys}/{spread}/{mix}:{threads}"
        for threads in THREADS
        for spread in ("uniform", "skewed")
        for mix in ("read", "write", "count")
    ]
    return Job(workloads, size, [US, *peers], ops, points, repeats=1, input=["input", keys])


def jobs(mode: Mode) -> Iterator[Job]:
    """Points stand in for repeats: where a time has two modes, a mean is steadier than a median."""
    sizes = [(1000, 4000, 2)] if mode == "smoke" else [(10_000, 200_000, 10), (10**6, 150_000, 4)]
    for size, ops, points in sizes:
        for keys in "u64", "string":
            yield timed(keys, size, ["boost", *OTHERS], ops, 1)
            yield timed(keys, size, ["boost"], ops, points if mode == "full" else 2)
    yield Job(
        [WAIT],
        10_000 if mode == "smoke" else 10**7,
        [f"{US}@small", "boost@small"],
        ops=3 if mode == "full" else 1,
        repeats=1,
        item_bytes=60,
    )


def targets(results: Results) -> Iterator[Target]:
    each = [results.cell_ratio(cell, "boost") for cell in results.cells(TIMED, US, "boost")]
    yield Target("All workloads, against Boost", results.ratio(TIMED, "boost"), 0.9)
    yield Target("The worst workload, against Boost", max(each, default=None), 1.3)
    wait = results.ratio(WAIT, "boost@small")
    yield Target("Longest wait while growing, against Boost", wait, 0.01)


def headlines(results: Results) -> Iterator[Headline]:
    peers = results.peers(TIMED)
    ratios = (text.ratio(results.ratio(TIMED, peer)) for peer in peers)
    yield Headline("Sync maps", "; ".join(map(text.label, peers)), "; ".join(ratios))


SUITE = Suite(jobs, targets, headlines=headlines)
