"""An LRU cache on the ordered map, beside one on uthash."""

from collections.abc import Iterator

from driver.model import US, Job, Mode, Results, Suite, Target

WORKLOADS = ["u64/even", "u64/skewed", "word/even", "word/skewed"]


def jobs(mode: Mode) -> Iterator[Job]:
    sizes = [100] if mode == "smoke" else [1_000, 10_000, 100_000, 1_000_000]
    ops, repeats = {"full": (1_000_000, 3), "quick": (500_000, 1), "smoke": (1_000, 1)}[mode]
    for size in sizes:
        yield Job(WORKLOADS, size, [US, "uthash"], ops, repeats=repeats)


def targets(results: Results) -> Iterator[Target]:
    yield Target("An LRU cache, against uthash", results.ratio(".*", "uthash"), 0.6)


SUITE = Suite(jobs, targets)
