"""Parsing and formatting numbers, beside Go's strconv and C++'s <charconv>."""

from collections.abc import Iterator

from driver.model import US, Job, Mode, Results, Suite, Target

#: For each kind of input: the workloads that C++ has too, and those that only Go has.
INTEGERS = (
    ["parse/int", "format/int", "append/int", "append/hex"],
    ["parse/hex", "parse/uint", "append/uint", "append/base36"],
)
FLOATS = (
    ["parse/float", "append/e", "append/f2", "append/e16", "append/e30"],
    ["parse/float32", "format/g", "append/g32", "append/x"],
)
KINDS = {
    **dict.fromkeys(("short", "long", "mixed"), INTEGERS),
    **dict.fromkeys(("price", "17", "wide"), FLOATS),
}
#: Long arithmetic takes microseconds, so these get one pass.
SLOW = {"append/e30/price", "append/e30/17", "append/e30/wide", "append/f2/wide"}
#: So does this, which takes Go as long.
SLOW.add("parse/float32/wide")


def jobs(mode: Mode) -> Iterator[Job]:
    size, repeats = (100, 1) if mode == "smoke" else (50_000, 3)
    ops = size * {"full": 6, "quick": 4, "smoke": 1}[mode]
    for kind, (with_std, without) in KINDS.items():
        for names, peers in (with_std, ["std", "go"]), (without, ["go"]):
            workloads = [f"{name}/{kind}" for name in names]
            for slow in False, True:
                if chosen := [name for name in workloads if (name in SLOW) == slow]:
                    count = size if slow else ops
                    source = ["input", kind]
                    yield Job(chosen, size, [US, *peers], count, repeats=repeats, input=source)
    yield Job(["parse/bool"], size, [US, "go"], ops, repeats=repeats, input=["input", "bool"])


def targets(results: Results) -> Iterator[Target]:
    for what, pattern in (
        ("Parse 17 digits, against `std::from_chars`", "parse/float/(17|wide)"),
        ("Format an integer, against `std::to_chars`", "(format|append)/int/.*"),
    ):
        yield Target(what, results.ratio(pattern, "std"), 1.3)
    ratios = [results.cell_ratio(cell, "go") for cell in results.cells(".*", US, "go")]
    yield Target("The worst case, against Go", max(ratios, default=None), 1.0)


SUITE = Suite(jobs, targets)
