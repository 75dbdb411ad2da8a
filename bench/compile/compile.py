"""Compile time and code size, beside khash. README.md describes the workloads."""

from collections.abc import Iterator

from driver.model import US, Headline, Job, Mode, Results, Suite, Target
from driver.text import duration, number, ratio, table

#: Each sample, with the number of operations that it stands for.
SAMPLES = {"six": 6, "puts": 40}
#: Each form, with khash in the same form.
PEERS = {"one-line": "khash", "extern": "khash-declared"}
FORMS = {"one-line": "declared in one line", "extern": "defined in another file"}


def jobs(mode: Mode) -> Iterator[Job]:
    for sample, size in SAMPLES.items():
        for form, peer in PEERS.items():
            workloads = [f"{sample}/{form}/time", f"{sample}/{form}/code"]
            yield Job(workloads, size, [US, peer], repeats=5 if mode == "full" else 1)


def targets(results: Results) -> Iterator[Target]:
    added = [results.value(f"puts/{form}/code", SAMPLES["puts"], US) for form in PEERS]
    most = max((size / 1000 for size in added if size), default=None)
    yield Target("KB added by forty puts, either form", most, 3)


def tables(results: Results) -> dict[str, str]:
    def row(form: str) -> list[str]:
        def both(measure: str) -> list[float | None]:
            workload = f"six/{form}/{measure}"
            return [results.value(workload, SAMPLES["six"], name) for name in (US, PEERS[form])]

        return [FORMS[form].capitalize(), *map(duration, both("time")), *map(number, both("code"))]

    header = ["Map", "Our time", "khash's", "Our bytes", "khash's"]
    return {"six": table(header, map(row, FORMS))}


def headlines(results: Results) -> Iterator[Headline]:
    for form, peer in PEERS.items():
        for measure, name in (("time", "Compile time"), ("code", "Code size")):
            figure = ratio(results.ratio(f"six/{form}/{measure}", peer))
            yield Headline(f"{name}, {FORMS[form]}", "khash", figure)


SUITE = Suite(jobs, targets, tables, headlines=headlines, units={".*/code": "bytes"})
