"""UTF-8, Unicode's tables and quoting, beside Go and simdutf."""

from collections.abc import Iterator

from driver.model import US, Job, Mode, Results, Suite, Target

WHOLE = ["valid", "count", "decode"]
BY_RUNE = [
    *("encode", "range", "last", "upper", "lower", "equal_fold", "quote", "quote_ascii", "unquote"),
    *(f"rune/{what}" for what in ("encode", "append", "full", "letter", "punct", "upper", "fold")),
]
#: The rest, which run at the smaller size only.
FURTHER_BY_RUNE = """digit number is_upper is_lower space print graphic symbol mark control lower
    title len quote""".split()
FURTHER = ["title", "quote_append", *(f"rune/{what}" for what in FURTHER_BY_RUNE)]
#: The bytes of text that a workload of BY_RUNE goes through. One of WHOLE gets eight times as many.
BYTES = {"full": 2 << 20, "quick": 1 << 20, "smoke": 1}


def jobs(mode: Mode) -> Iterator[Job]:
    for language in "english", "russian", "chinese":
        for size in [100] if mode == "smoke" else [40, 10_000]:
            by_rune = BY_RUNE + (FURTHER if size <= 100 else [])
            for names, peers, scale in (WHOLE, ["simdutf", "go"], 8), (by_rune, ["go"], 1):
                yield Job(
                    [f"{name}/{language}" for name in names],
                    size,
                    [US, *peers],
                    ops=scale * BYTES[mode] // size + 1,
                    repeats=1 if mode == "smoke" else 3,
                    input=["input", language],
                )


def targets(results: Results) -> Iterator[Target]:
    def worst(pattern: str, peer: str) -> float | None:
        cells = results.cells(pattern, US, peer)
        return max((results.cell_ratio(cell, peer) for cell in cells), default=None)

    for verb, name in zip(("Validate", "Count", "Decode"), WHOLE):
        yield Target(f"{verb} Chinese, against simdutf", worst(f"{name}/chinese", "simdutf"), 1.5)
    yield Target("The worst case, against Go", worst(".*", "go"), 1.0)


SUITE = Suite(jobs, targets)
