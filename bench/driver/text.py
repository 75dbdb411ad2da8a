"""Figures as Markdown that also lines up in a terminal."""

from collections.abc import Iterable, Sequence

from driver.model import US, Cell, Results, Target, is_ours, us_beside

LABELS = {
    "gobits-small": "gobits, small pages",
    "boost": "Boost",
    "absl": "Abseil",
    "stb": "stb_ds",
    "glib": "GLib",
    "go": "Go",
    "std": "C++ std",
}
#: A ratio up to this is not listed as a loss: it is within the noise.
TIE = 1.05


def label(contender: str) -> str:
    return LABELS.get(contender, contender)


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


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is set left and the others right. No rows give no table."""
    lines = [header, *rows]
    if len(lines) == 1:
        return ""
    widths = [max(3, *map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    return "\n".join(
        "| " + " | ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]) + " |"
        for line in lines
    )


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


def target_table(targets: Iterable[Target]) -> str:
    def verdict(target: Target) -> str:
        if target.figure is None:
            return "not run"
        return "met" if target.figure <= target.limit else "**missed**"

    rows = ([t.what, ratio(t.figure), ratio(t.limit), verdict(t)] for t in targets)
    return table(["Ours over the peer's", "Figure", "At most", "Result"], rows)


def cell_losses(results: Results, pattern: str = ".*") -> list[str]:
    """For each workload, the sizes at which some peer beats us."""
    lost: dict[str, list[str]] = {}
    for workload, size in results.cells(pattern, US):
        figures = results.figures[workload, size]
        best = min((n for n in figures if not is_ours(n)), key=figures.__getitem__, default=US)
        if (behind := results.cell_ratio((workload, size), best)) > TIE:
            case = f"{label(best)} at {count(size)} ({ratio(behind)})"
            lost.setdefault(workload, []).append(case)
    return [f"`{workload}`: {', '.join(cases)}" for workload, cases in lost.items()]
