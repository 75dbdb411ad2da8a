"""Merges the suites' records into the performance page, its data and charts, and the README."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import Template

from driver import cases, text
from driver.model import Headline, Results, Suite, is_ours, pages_of
from driver.record import Record
from driver.runner import Failure
from maps import plan

BENCH = Path(__file__).resolve().parent.parent
WORD_LIMIT = 1500
README_BEGIN = "<!-- speed: written by `make bench-report` -->"
README_END = "<!-- end of speed -->"
#: The README's rows: the work, its suite, a pattern for its workloads, and the peer.
README_ROWS = [
    ("Maps", "maps", plan.pattern(), "boost"),
    ("Maps, with clang", "maps_clang", plan.pattern(), "boost"),
    ("Maps", "maps", plan.pattern(), "go"),
    ("Slices and sorting", "sequences", ".*", "go"),
    ("Strings", "strings", ".*", "go"),
]


def refill(markdown: str) -> str:
    """Wraps the prose again, now that the figures are in it. Tables and pictures are left."""

    def wrap(item: str) -> str:
        indent = "  " if item.startswith("- ") else ""
        words = " ".join(item.split())
        return textwrap.fill(
            words, 100, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )

    blocks = re.split(r"\n{2,}", markdown.strip())
    return "\n\n".join(
        block
        if text.is_table(block) or block.startswith(("![", "<!--"))
        else "\n".join(map(wrap, re.split(r"\n(?=- )", block)))
        for block in blocks
    )


class Part:
    """What one suite gives to the report."""

    def __init__(self, name: str, suite: Suite, saved: Path) -> None:
        if not (path := saved / f"{name}.json").exists():
            raise Failure(f"there is no {path}: run that suite first, with SUITES={name}")
        self.name, self.suite, self.record = name, suite, Record.load(path)
        self.results = Results(self.record.samples)
        self.template = (BENCH / name / "section.md.in").read_text()
        self.title = self.template.splitlines()[0].lstrip("# ")

    def fill(self, template: str) -> str:
        tables = self.suite.tables
        values = tables(self.results) if tables and self.record.samples else {}
        figures = text.figure_table(self.suite.targets(self.results))
        try:
            return Template(template).substitute(values, figures=figures).strip()
        except KeyError as error:
            raise Failure(f"the suite {self.name} gives no {error} for its template") from error

    def section(self) -> str:
        """The heading links to the suite's README. The figures come last, unless it places them."""
        heading = f"## [{self.title}](../bench/{self.name}/README.md)"
        body = self.template.partition("\n")[2]
        body += "\n\n$figures" * ("$figures" not in body)
        return self.fill("\n\n".join([heading, self.warning(), body * bool(self.record.samples)]))

    def warning(self) -> str:
        if not (failures := len(self.record.failures)):
            return ""
        return f"**{self.title}: {failures} part{'s' * (failures > 1)} failed, with no figure.**"

    def headlines(self) -> Iterable[Headline]:
        if not self.record.samples:
            return []
        if self.suite.headlines:
            return self.suite.headlines(self.results)
        peers = [peer for peer in self.results.peers() if pages_of(peer) == "huge"]
        return [
            Headline(self.title, text.label(peer), text.ratio(self.results.ratio(".*", peer)))
            for peer in peers
        ]

    def charts(self) -> dict[str, str]:
        return self.suite.charts(self.results) if self.suite.charts and self.record.samples else {}


def conditions(records: Sequence[Record]) -> dict[str, str]:
    """How the figures were made, on one machine and with one compiler for all suites."""
    shared = {"command": text.listing(dict.fromkeys(f"`{r.command}`" for r in records))}
    for field in ("machine", "compiler"):
        shared[field], *others = dict.fromkeys(getattr(record, field) for record in records)
        if others:
            raise Failure(f"the suites were not run alike: '{shared[field]}' and '{others[0]}'")
    versions = dict.fromkeys(
        f"{text.label(name)} {version if version[:1].isdigit() else f'({version})'}"
        for record in records
        for name, version in record.versions.items()
        # NAME-VARIANT is the library NAME used in another way.
        if not is_ours(name) and name.rpartition("-")[0] not in record.versions
    )
    peers = ", ".join(versions) + "."
    if missing := dict.fromkeys(text.label(name) for r in records for name in r.skipped):
        peers += f" Not installed, so not run: {text.listing(missing)}."
    processor = re.split(r",| \(family", shared["machine"])[0]
    return {**shared, "peers": peers, "processor": processor, "tie": f"{cases.TIE - 1:.0%}"}


def page(parts: Sequence[Part], values: Mapping[str, str]) -> str:
    means = ([h.work, h.against, h.ratio] for part in parts for h in part.headlines())
    losses = (cases.loss_row(part.title, part.suite, part.results) for part in parts)
    whole = Template((BENCH / "performance.md.in").read_text()).substitute(
        values,
        sections="\n\n".join(part.section() for part in parts),
        means=text.table(["Work", "Against", "Ratio"], means, left=2),
        losses=text.table(cases.LOSS_COLUMNS, losses, left=3),
    )
    return refill(whole) + "\n"


def readme(parts: Sequence[Part], values: Mapping[str, str]) -> str:
    """The project's README, with all between its two markers written anew."""
    before, begin, rest = (BENCH.parent / "README.md").read_text().partition(README_BEGIN)
    _, end, after = rest.partition(README_END)
    if not end:
        raise Failure(f"README.md lacks the line '{README_END if begin else README_BEGIN}'")
    results = {part.name: part.results for part in parts}
    rows = (
        [work, text.label(peer), text.ratio(results[suite].ratio(pattern, peer))]
        for work, suite, pattern, peer in README_ROWS
    )
    speed = Template((BENCH / "summary.md.in").read_text()).substitute(
        values, table=text.table(["Work", "Against", "Our time over theirs"], rows, left=2)
    )
    speed = "\n\n".join([speed, *(part.warning() for part in parts)])
    return f"{before}{begin}\n\n{refill(speed)}\n\n{end}{after}"


def count_words(markdown: str) -> int:
    """The rules and bars of a table do not count."""
    return sum(any(map(str.isalnum, word)) for word in markdown.split())


def write(suites: Mapping[str, Suite], saved: Path, root: Path) -> None:
    """Reads the records in `saved`, and writes under `root`: every file or none.

    A page that is too long is a failure, but is written first, to show what must be cut.
    """
    parts = [Part(name, suite, saved) for name, suite in suites.items()]
    values = conditions([part.record for part in parts])
    files = {
        "README.md": readme(parts, values),
        "docs/performance.md": page(parts, values),
        "docs/performance.csv": cases.data_file({p.name: (p.suite, p.results) for p in parts}),
    }
    for part in parts:
        files |= {f"docs/charts/{name}.svg": svg for name, svg in part.charts().items()}
    (root / "docs/charts").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (root / name).write_text(content)
    words = count_words(files["docs/performance.md"])
    print(f"Wrote {root / 'docs/performance.md'} ({words:,} words), its data, charts and README.md")
    if words > WORD_LIMIT:
        shares = (f"{p.name} {count_words(p.section())}" for p in parts)
        raise Failure(f"the page has over {WORD_LIMIT:,} words: {', '.join(shares)}")
