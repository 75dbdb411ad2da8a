"""Splitting, searching, concatenating and validating strings, beside Go."""

from collections.abc import Iterator

from driver.model import Job, Mode, Results, Suite, Target

WORKLOADS = [
    *(f"split/{kind}" for kind in ("byte", "string", "fields")),
    *(f"search/{kind}" for kind in ("index", "rare", "last", "count", "byte")),
    *(f"concat/{kind}" for kind in ("two", "five")),
    "valid",
]
#: The bytes of text that each workload goes through.
BYTES = {"full": 16 << 20, "quick": 4 << 20, "smoke": 1}


def jobs(mode: Mode) -> Iterator[Job]:
    for text in ("ascii", "mixed"):
        for size in [100] if mode == "smoke" else [20, 100, 10_000]:
            yield Job(
                [f"{workload}/{text}" for workload in WORKLOADS],
                size,
                ["gobits", "go"],
                ops=BYTES[mode] // size + 1,
                repeats=1 if mode == "smoke" else 3,
                input=["input", text],
            )


def targets(results: Results) -> Iterator[Target]:
    for what, group in (
        ("Split", "split"),
        ("Search", "search"),
        ("Concatenation", "concat"),
        ("UTF-8 validation", "valid"),
    ):
        yield Target(f"{what}, against Go", results.ratio(f"{group}/.*", "go"), 0.8)


SUITE = Suite(jobs, targets)
