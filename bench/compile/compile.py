"""Compile time and code size, beside khash. README.md describes the workloads."""

from collections.abc import Iterator

from driver.model import US, Headline, Job, Mode, Results, Suite, Target
from driver.text import duration, number, ratio

#: Each sample, with the number of operations that it stands for.
SAMPLES = {"six": 6, "puts": 40}
PEERS = {"one-line": ["khash"], "extern": ["khash", "khash-declared"]}


def jobs(mode: Mode) -> Iterator[Job]:
    for sample, size in SAMPLES.items():
        for form, peers in PEERS.items():
            workloads = [f"{sample}/{form}/time", f"{sample}/{form}/code"]
            # The time that has a target gets the most repeats.
            repeats = 1 if mode != "full" else 9 if (sample, form) == ("six", "extern") else 3
            yield Job(workloads, size, [US, *peers], repeats=repeats)


def targets(results: Results) -> Iterator[Target]:
    time, code = (results.ratio(f"six/extern/{measure}", "khash") for measure in ("time", "code"))
    yield Target("Defined elsewhere: time, against khash", time, 1)
    yield Target("The same: code", code, 1)
    added = [results.value(f"puts/{form}/code", SAMPLES["puts"], US) for form in PEERS]
    most = max((size / 1000 for size in added if size), default=None)
    yield Target("KB added by forty puts, either form", most, 3)


def tables(results: Results) -> dict[str, str]:
    def ours(workload: str) -> float | None:
        return results.value(f"six/{workload}", SAMPLES["six"], US)

    return {
        "time": duration(ours("extern/time")),
        "code": number(ours("extern/code")),
        "one_line_time": duration(ours("one-line/time")),
        "one_line_code": number(ours("one-line/code")),
        "declared_time": ratio(results.ratio("six/extern/time", "khash-declared")),
        "declared_code": ratio(results.ratio("six/extern/code", "khash-declared")),
    }


def headlines(results: Results) -> Iterator[Headline]:
    for form, work in (("extern", "a map defined elsewhere"), ("one-line", "a one-line map")):
        both = (ratio(results.ratio(f"six/{form}/{m}", "khash")) for m in ("time", "code"))
        yield Headline(f"Compile time; code size, with {work}", "khash", "; ".join(both))


SUITE = Suite(jobs, targets, tables, headlines=headlines, units={".*/code": "bytes"})
