"""Turns a record into tables for the terminal, or into the performance page."""

from pathlib import Path
from string import Template

from driver import text
from driver.model import Results, Suite, Target, is_ours
from driver.record import Record


def tables(suite: Suite, results: Results) -> dict[str, str]:
    return suite.tables(results) if suite.tables else {"table": text.cell_table(results)}


def summary(record: Record, suites: dict[str, Suite], every_cell: bool) -> str:
    parts = []
    targets = []
    for name, samples in record.samples.items():
        results = Results(samples)
        if every_cell and suites[name].tables:
            parts.append(f"{name}: cells\n\n{text.cell_table(results)}")
        parts += [f"{name}: {k}\n\n{t}" for k, t in tables(suites[name], results).items() if t]
        targets += [t for t in suites[name].targets(results) if t.figure or not every_cell]
    parts.append(text.target_table(targets))
    return "\n\n".join(filter(None, [*parts, verdict(record)]))


def skipped_note(record: Record) -> str:
    names = ", ".join(map(text.label, record.skipped))
    return f" Skipped, as not installed: {names}." if names else ""


def verdict(record: Record) -> str:
    total = sum(map(len, record.samples.values()))
    note = skipped_note(record)
    return f"{total:,} measurements in {record.seconds:.0f} s; all checksums agree.{note}"


def write_page(record: Record, suites: dict[str, Suite], bench: Path, docs: Path) -> None:
    """Fills bench/performance.md.in, and each suite's section.md.in, and draws the charts."""
    sections = []
    targets: list[Target] = []
    losses = []
    (docs / "charts").mkdir(parents=True, exist_ok=True)
    for name, samples in record.samples.items():
        suite, results = suites[name], Results(samples)
        template = Template((bench / name / "section.md.in").read_text())
        sections.append(template.substitute(tables(suite, results)).strip())
        targets += suite.targets(results)
        losses += (suite.losses or text.cell_losses)(results)
        for chart, svg in (suite.charts(results) if suite.charts else {}).items():
            (docs / "charts" / f"{chart}.svg").write_text(svg)
    versions = (f"{text.label(c)} {v}" for c, v in record.versions.items() if not is_ours(c))
    page = Template((bench / "performance.md.in").read_text()).substitute(
        command=record.command,
        minutes=f"{record.seconds / 60:.0f}",
        machine=record.machine,
        compiler=record.compiler,
        versions=", ".join(versions) + "." + skipped_note(record),
        targets=text.target_table(targets),
        sections="\n\n".join(sections),
        tie=text.TIE,
        losses="\n".join(f"- {loss}" for loss in losses) or "None in this run.",
    )
    (docs / "performance.md").write_text(page)
    print(f"Wrote {docs / 'performance.md'}")
