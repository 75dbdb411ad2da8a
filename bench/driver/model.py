"""What a suite declares, and the results that it is given back.

A *cell* is one workload at one nominal size. It is measured at one or more *points*, actual sizes
around the nominal one, and each point several times. A contender's figure for a cell is the
geometric mean over the points of the median of the repeats. Unlike the least, the median does not
favour a contender that has more repeats, or one whose seed is sometimes lucky. A figure is rounded
to the three digits that are printed, so that each ratio is exactly that of the figures beside it.

A contender runs on huge pages. As `NAME@default` it gets the pages that it would get unasked, and
as `NAME@small` only small ones.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import geometric_mean, median
from typing import Literal

Mode = Literal["full", "quick", "smoke"]
Cell = tuple[str, int]
US = "gobits"


@dataclass(frozen=True)
class Job:
    """Workloads that one worker process runs in a row, for each contender, point and repeat."""

    workloads: Sequence[str]
    size: int
    contenders: Sequence[str]
    ops: int = 1
    points: int = 1
    repeats: int = 3
    #: Repeats for particular contenders, such as slow ones, in place of `repeats`.
    repeats_for: tuple[tuple[str, int], ...] = ()
    #: A program of the suite and its arguments. Given N and OPS too, it prints the workers' input.
    input: Sequence[str] = ()
    #: About how many bytes a worker allocates for each of the N items, for `runner.warm_memory`.
    item_bytes: int = 0

    def sizes(self) -> list[int]:
        """The points: evenly spread in log scale over one doubling, centred on `size`."""
        steps = ((i + 0.5) / self.points - 0.5 for i in range(self.points))
        return [round(self.size * 2**step) for step in steps]


@dataclass(frozen=True)
class Sample:
    """One line of a worker's output."""

    workload: str
    size: int
    n: int
    contender: str
    value: float


class Results:
    """One suite's figures. A `pattern` is a regular expression for whole workload names."""

    def __init__(self, samples: Iterable[Sample]) -> None:
        runs: dict[tuple[Cell, str], dict[int, list[float]]] = defaultdict(dict)
        for sample in samples:
            points = runs[(sample.workload, sample.size), sample.contender]
            points.setdefault(sample.n, []).append(sample.value)
        self.figures: dict[Cell, dict[str, float]] = {}
        for (cell, contender), points in runs.items():
            medians = [median(repeats) for repeats in points.values()]
            figure = geometric_mean(medians) if min(medians) > 0 else 0
            self.figures.setdefault(cell, {})[contender] = float(f"{figure:.3g}")

    def cell_ratio(self, cell: Cell, peer: str, us: str | None = None) -> float:
        """Our figure over the peer's. By default, ours is that on the same pages."""
        return self.figures[cell][us or us_beside(peer)] / self.figures[cell][peer]

    def cells(self, pattern: str = ".*", *contenders: str) -> list[Cell]:
        """The matching cells in which all those contenders have a figure above zero."""
        return [
            cell
            for cell, figures in self.figures.items()
            if re.fullmatch(pattern, cell[0]) and all(figures.get(name) for name in contenders)
        ]

    def workloads(self, pattern: str = ".*") -> list[str]:
        return list(dict.fromkeys(workload for workload, _ in self.cells(pattern)))

    def sizes(self, pattern: str = ".*") -> list[int]:
        return sorted({size for _, size in self.cells(pattern)})

    def contenders(self, pattern: str = ".*") -> list[str]:
        return list(dict.fromkeys(n for cell in self.cells(pattern) for n in self.figures[cell]))

    def value(self, workload: str, size: int, contender: str) -> float | None:
        return self.figures.get((workload, size), {}).get(contender)

    def peers(self, pattern: str = ".*") -> list[str]:
        return [name for name in self.contenders(pattern) if not is_ours(name)]

    def ratio(
        self, pattern: str, peer: str, size: int | None = None, us: str | None = None
    ) -> float | None:
        """Our figure over the peer's: the geometric mean of the matching cells that both ran."""
        us = us or us_beside(peer)
        return mean(
            self.cell_ratio(cell, peer, us)
            for cell in self.cells(pattern, us, peer)
            if size in (None, cell[1])
        )


@dataclass(frozen=True)
class Target:
    """A figure, usually a ratio, that should be at most `limit`. Only a run prints the limit."""

    what: str
    figure: float | None
    limit: float
    #: A lower figure that we hope for, beyond the limit.
    goal: float | None = None


@dataclass(frozen=True)
class Headline:
    """A row of the table that opens the performance page. `ratio` is one figure."""

    work: str
    against: str
    ratio: str


@dataclass(frozen=True)
class Suite:
    """The value of `SUITE` in bench/NAME/NAME.py."""

    jobs: Callable[[Mode], Iterable[Job]]
    targets: Callable[[Results], Iterable[Target]]
    #: Markdown by name, for `$name` in the suite's templates. The terminal shows the tables.
    tables: Callable[[Results], dict[str, str]] | None = None
    #: SVG charts by name.
    charts: Callable[[Results], dict[str, str]] | None = None
    #: The default is a row for each peer, with the mean over all cells.
    headlines: Callable[[Results], Iterable[Headline]] | None = None
    #: The unit of the workloads that match each pattern. All others are in nanoseconds.
    units: Mapping[str, str] = field(default_factory=dict)
    #: A pattern for the workloads that describe the run, and that nobody wins or loses.
    unranked: str = ""


def mean(values: Iterable[float | None]) -> float | None:
    """The geometric mean of the values that exist."""
    present = [value for value in values if value is not None]
    return geometric_mean(present) if present else None


def is_ours(contender: str) -> bool:
    return contender.startswith(US)


def program_of(contender: str) -> str:
    return contender.partition("@")[0]


def pages_of(contender: str) -> str:
    return contender.partition("@")[2] or "huge"


def us_beside(peer: str) -> str:
    """The contender that is gobits with the same setting of pages as the peer."""
    return US + peer.removeprefix(program_of(peer))
