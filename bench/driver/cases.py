"""A *case* is one cell against one peer. This lists them all, and sums up those that we lose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from driver import text
from driver.model import Results, Suite, is_ours, pages_of, program_of, us_beside

#: A figure within this factor of another is level with it: the difference may be noise.
TIE = 1.05
LOSS_COLUMNS = ["Suite", "Worst case", "Against", "Ratio", "Cases lost", "Of"]


@dataclass(frozen=True)
class Case:
    workload: str
    size: int
    peer: str
    ratio: float
    #: Whether the workload has several sizes, so that naming the case takes the size too.
    is_sized: bool

    def result(self) -> str:
        return "lost" if self.ratio > TIE else "won" if self.ratio < 1 / TIE else "level"

    def name(self) -> str:
        return f"`{self.workload}`" + f" at {text.count(self.size)}" * self.is_sized


def cases(suite: Suite, results: Results) -> Iterator[Case]:
    sizes = Counter(workload for workload, _ in results.figures)
    for peer in results.peers():
        for cell in results.cells(".*", peer, us_beside(peer)):
            if not re.fullmatch(suite.unranked, cell[0]):
                yield Case(*cell, peer, results.cell_ratio(cell, peer), sizes[cell[0]] > 1)


def loss_row(title: str, suite: Suite, results: Results) -> list[str]:
    """For a table with LOSS_COLUMNS."""
    every = list(cases(suite, results))
    lost = [case for case in every if case.result() == "lost"]
    counts = [f"{len(lost):,}", f"{len(every):,}"]
    if not lost:
        return [title, "-", "-", "-", *counts]
    worst = max(lost, key=lambda case: case.ratio)
    return [title, worst.name(), text.label(worst.peer), text.ratio(worst.ratio), *counts]


def data_file(suites: Mapping[str, tuple[Suite, Results]]) -> str:
    """CSV with a row for each figure. A peer's row also has our figure over it, and the result."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow("suite workload size pages contender figure unit ratio result".split())
    for name, (suite, results) in suites.items():
        ranked = {(c.workload, c.size, c.peer): c for c in cases(suite, results)}
        for (workload, size), figures in sorted(results.figures.items()):
            units = (unit for match, unit in suite.units.items() if re.fullmatch(match, workload))
            unit = next(units, "ns")
            for contender in sorted(figures, key=lambda c: (pages_of(c), not is_ours(c), c)):
                case = ranked.get((workload, size, contender))
                row = [name, workload, size, pages_of(contender), program_of(contender)]
                outcome = [f"{case.ratio:.3g}", case.result()] if case else ["", ""]
                writer.writerow([*row, f"{figures[contender]:.12g}", unit, *outcome])
    return output.getvalue()
