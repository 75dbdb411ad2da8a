"""Figures as Markdown that also lines up in a terminal."""

from collections.abc import Iterable, Sequence

from driver.model import Cell, Results, Target, is_ours, pages_of, program_of, us_beside

LABELS = {
    "boost": "Boost",
    "absl": "Abseil",
    "stb": "stb_ds",
    "glib": "GLib",
    "go": "Go",
    "std": "C++ std",
    "rust": "Rust",
    "tbb": "oneTBB",
}


def label(contender: str) -> str:
    name, pages = program_of(contender), pages_of(contender)
    return LABELS.get(name, name) + ("" if pages == "huge" else f" on {pages} pages")


def listing(items: Iterable[str]) -> str:
    """Such as "a, b and c"."""
    *most, last = [*items] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def count(n: int) -> str:
    for unit, suffix in ((10**6, "M"), (10**3, "K"), (2**20, "Mi"), (2**10, "Ki")):
        if n % unit == 0:
            return f"{n // unit}{suffix}"
    return f"{n:,}"


def number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def ratio(value: float | None) -> str:
    if value is None:
        return "-"
    return f"1/{1 / value:.0f}" if value < 0.05 else f"{value:.2f}"


def duration(nanoseconds: float | None) -> str:
    if nanoseconds is None:
        return "-"
    units = ((1e9, "s"), (1e6, "ms"), (1e3, "µs"))
    scale, unit = next((unit for unit in units if nanoseconds >= unit[0]), (1, "ns"))
    return f"{number(nanoseconds / scale)} {unit}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> str:
    """The first `left` columns are set left and the others right. No rows give no table."""
    lines = [header, *rows]
    if len(lines) == 1:
        return ""
    widths = [max(3, *map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * (w - 1) + ("-" if i < left else ":") for i, w in enumerate(widths)])
    return "\n".join(
        " | ".join(
            entry.ljust(width) if i < left else entry.rjust(width)
            for i, (entry, width) in enumerate(zip(line, widths))
        )
        for line in lines
    )


def is_table(markdown: str) -> bool:
    return " | " in markdown


def cell_table(results: Results, pattern: str = ".*") -> str:
    """A row for each cell: each contender's figure and, after a peer's, ours over it."""
    contenders = results.contenders(pattern)

    def entry(cell: Cell, name: str) -> str:
        figures, us = results.figures[cell], us_beside(name)
        if not figures.get(name) or not figures.get(us) or is_ours(name):
            return number(figures.get(name))
        return f"{number(figures[name])} ({ratio(results.cell_ratio(cell, name, us))})"

    rows = (
        [workload, count(size), *(entry((workload, size), n) for n in contenders)]
        for workload in results.workloads(pattern)
        for size in results.sizes(pattern)
        if (workload, size) in results.figures
    )
    return table(["Workload", "Size", *map(label, contenders)], rows)


def figure_table(targets: Iterable[Target]) -> str:
    """The targets' figures alone, for readers."""
    return table(["Measure", "Figure"], ([t.what, ratio(t.figure)] for t in targets))


def target_table(targets: Iterable[Target]) -> str:
    def figure(target: Target) -> str:
        if target.figure is None:
            return "not run"
        if target.figure <= target.limit:
            return ratio(target.figure)
        looks_met = ratio(target.figure) == ratio(target.limit)
        return f"**{'just ' * looks_met}missed:** {ratio(target.figure)}"

    def limit(target: Target) -> str:
        return ratio(target.limit) + (f" (goal {ratio(target.goal)})" if target.goal else "")

    return table(["Target", "Figure", "Limit"], ([t.what, figure(t), limit(t)] for t in targets))
