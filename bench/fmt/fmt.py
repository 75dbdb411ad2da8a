"""Formatting a line of a log, beside Go's Sprintf and the C library's snprintf."""

from collections.abc import Iterator

from driver.model import US, Job, Mode, Results, Suite, Target


def jobs(mode: Mode) -> Iterator[Job]:
    size, repeats = (100, 1) if mode == "smoke" else (10_000, 5)
    ops = size * {"full": 20, "quick": 10, "smoke": 1}[mode]
    workloads = ["log/request", "log/event", "log/short"]
    yield Job(workloads, size, [US, "go", "snprintf"], ops, repeats=repeats)


def targets(results: Results) -> Iterator[Target]:
    yield Target("A log line, against Go's `Sprintf`", results.ratio("log/.*", "go"), 0.6)
    yield Target("A log line, against `snprintf`", results.ratio("log/.*", "snprintf"), 1.0)


SUITE = Suite(jobs, targets)
