"""What a run prints when a suite has ended."""

from driver import text
from driver.model import Results, Suite
from driver.record import Record


def figures(suite: Suite, record: Record, is_part: bool) -> str:
    """A suite's own tables stand in for its cells, unless only a part was run."""
    results = Results(record.samples)
    named = suite.tables(results) if suite.tables else {}
    parts = [markdown for markdown in named.values() if text.is_table(markdown)]
    if is_part or not parts:
        parts.insert(0, text.cell_table(results))
    parts.append(text.target_table(t for t in suite.targets(results) if t.figure or not is_part))
    return "\n\n".join(filter(None, parts))


def verdict(name: str, record: Record) -> str:
    done = f"{name}: {len(record.samples):,} measurements in {record.seconds:.0f} s"
    missing = text.listing(map(text.label, record.skipped))
    outcome = f"{len(record.failures)} FAILED" if record.failures else "all checksums agree"
    return f"{done}; {outcome}." + f" Not installed: {missing}." * bool(record.skipped)
