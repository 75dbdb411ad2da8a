"""The sync map, beside Boost's concurrent map, oneTBB, libcuckoo and Go's sync.Map."""

import os
from collections.abc import Iterator

from driver import text
from driver.model import US, Headline, Job, Mode, Results, Suite, Target

OTHERS = ["tbb", "libcuckoo", "go"]
THREADS = sorted({1, 2, 16, len(os.sched_getaffinity(0))})
TIMED = "(u64|string)/.*"
HOT = "hot/.*"
HOT_SIZES = [1, 32, 1024]
WAIT = "wait:2"


def timed(keys: str, size: int, peers: list[str], ops: int, points: int) -> Job:
    workloads = [
        f"{keys}/{spread}/{mix}:{threads}"
        for threads in THREADS
        for spread in ("uniform", "skewed")
        for mix in ("read", "write", "count")
    ]
    return Job(workloads, size, [US, *peers], ops, points, repeats=1, input=["input", keys])


def hot(keys: str, size: int, mode: Mode) -> Job:
    workloads = [f"hot/{keys}/{mix}:{threads}" for mix in ("loads", "mixed") for threads in (1, 2)]
    ops, repeats = (200, 1) if mode == "smoke" else (4000, 5 if mode == "full" else 1)
    return Job(workloads, size, [US, "go"], ops, repeats=repeats, input=["input", keys])


def jobs(mode: Mode) -> Iterator[Job]:
    """Points stand in for repeats: where a time has two modes, a mean is steadier than a median."""
    sizes = [(1000, 4000, 2)] if mode == "smoke" else [(10_000, 200_000, 10), (10**6, 150_000, 4)]
    for size, ops, points in sizes:
        for keys in "u64", "string":
            yield timed(keys, size, ["boost", *OTHERS], ops, 1)
            yield timed(keys, size, ["boost"], ops, points if mode == "full" else 2)
    for size in HOT_SIZES:
        for keys in "u64", "string":
            yield hot(keys, size, mode)
    yield Job(
        [WAIT],
        10_000 if mode == "smoke" else 10**7,
        [f"{US}@small", "boost@small"],
        ops=3 if mode == "full" else 1,
        repeats=1,
        item_bytes=60,
    )


def two_readers_over_one(results: Results) -> Iterator[float]:
    for workload, size in results.cells("hot/.*/loads:2", US):
        alone = results.value(workload.replace(":2", ":1"), size, US)
        if alone:
            yield results.figures[workload, size][US] / alone


def targets(results: Results) -> Iterator[Target]:
    each = [results.cell_ratio(cell, "boost") for cell in results.cells(TIMED, US, "boost")]
    yield Target("Workloads on many keys, against Boost", results.ratio(TIMED, "boost"), 0.85)
    yield Target("The worst of those", max(each, default=None), 1.3)
    each = [results.cell_ratio(cell, "go") for cell in results.cells(HOT, US, "go")]
    yield Target("The worst workload on hot keys, against Go", max(each, default=None), 1.0)
    scaling = max(two_readers_over_one(results), default=None)
    yield Target("A load's time with two readers over that with one, at worst", scaling, 1 / 1.7)
    wait = results.ratio(WAIT, "boost@small")
    yield Target("Longest wait while growing, against Boost", wait, 0.01)


def headlines(results: Results) -> Iterator[Headline]:
    for work, pattern in ("Sync maps", TIMED), ("Sync maps, reading hot keys", HOT):
        for peer in results.peers(pattern):
            yield Headline(work, text.label(peer), text.ratio(results.ratio(pattern, peer)))


SUITE = Suite(jobs, targets, headlines=headlines)
