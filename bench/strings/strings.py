"""The operations of Go's strings, bytes and bufio packages, beside Go."""

from collections.abc import Iterator

from driver.model import Job, Mode, Results, Suite, Target

KINDS = {
    "split": "byte string fields func bytes cut",
    "search": "index rare last count count_byte byte last_byte rune any any_wide last_any "
    "func prefix compare",
    "trim": "space set byte bytes",
    "concat": "two five join repeat builder",
    "rewrite": "replace escape words bytes map valid",
    "io": "buffer_words buffer_bytes buffer_lines",
}
WORKLOADS = [f"{group}/{kind}" for group in KINDS for kind in KINDS[group].split()] + ["valid"]
#: These share their inner loops with one of the above, or are seldom given long texts: one size.
FURTHER_KINDS = {
    "split": "after n iter",
    "search": "last_func suffix",
    "trim": "func affixes",
    "concat": "runes printf clone",
    "bytes": "from_string to_string cut trim fields fields_func join repeat replace",
    "io": "buffer_runes buffer_until write",
}
FURTHER = [f"{group}/{kind}" for group in FURTHER_KINDS for kind in FURTHER_KINDS[group].split()]
#: These look at a few bytes however long the text is, so long texts would only time cache misses.
SHORT_ONLY = ("trim/", "split/cut", "search/prefix", "search/compare")
#: These take the whole input at once.
INPUT_WORKLOADS = ["io/scan_string", "io/scan_file", "io/read_file"]
INPUT_BYTES = 512 << 10
#: The bytes of text that each workload goes through.
BYTES = {"full": 3 << 20, "quick": 2 << 20, "smoke": 1}


def jobs(mode: Mode) -> Iterator[Job]:
    for text in ("ascii", "mixed"):
        for size in [100] if mode == "smoke" else [20, 100, 10_000]:
            chosen = [w for w in WORKLOADS if size <= 100 or not w.startswith(SHORT_ONLY)]
            chosen += FURTHER if size == 100 else []
            yield Job(
                [f"{workload}/{text}" for workload in chosen],
                size,
                ["gobits", "go"],
                ops=BYTES[mode] // size + 1,
                repeats=1 if mode == "smoke" else 3,
                input=["input", text],
            )
    yield Job(
        INPUT_WORKLOADS,
        100,
        ["gobits", "go"],
        ops=8 * BYTES[mode] // INPUT_BYTES + 1,
        repeats=1 if mode == "smoke" else 3,
        input=["input", "ascii"],
    )


def targets(results: Results) -> Iterator[Target]:
    for what, pattern in (
        ("Split, and byte slices", "(split|bytes)/.*"),
        ("Search, trim and validate", "(search|trim|valid)/.*"),
        ("Concatenate and replace", "(concat|rewrite)/.*"),
        ("Buffers, lines and files", "io/.*"),
    ):
        yield Target(f"{what}, against Go", results.ratio(pattern, "go"), 0.8)
    ratios = [results.cell_ratio(cell, "go") for cell in results.cells(".*", "gobits", "go")]
    yield Target("Worst string operation, against Go", max(ratios, default=None), 1.0)


SUITE = Suite(jobs, targets)
