"""The map suite's sentences and tables. Every claim in them is worked out from the figures."""

from collections.abc import Iterator

from driver.cases import TIE
from driver.model import US, Headline, Results, mean, pages_of, program_of, us_beside
from driver.text import count, duration, label, listing, ratio, table
from maps.plan import (
    BATCHES,
    BOOST,
    BOOST_DEFAULT,
    BOOST_SMALL,
    C_PEERS,
    FAULTS,
    GO_SMALL,
    INTEGERS,
    MEMORY,
    ON_DEFAULT_PAGES,
    OTHERS,
    TIMED,
    pattern,
)

PAUSE_NAMES = {"raw_worst": "raw worst", "worst": "worst", "p9999": "99.99th percentile"}
US_SMALL = us_beside(BOOST_SMALL)
#: The most losses that one sentence names.
NAMED = 6


def figure(results: Results, workload: str, contender: str) -> float | None:
    """At the largest size that the contender ran."""
    cells = [cell for cell in results.cells(workload) if contender in results.figures[cell]]
    return results.figures[max(cells)][contender] if cells else None


def pause_size(results: Results) -> str:
    return listing(map(count, results.sizes("u64/worst")))


def pause_table(results: Results) -> str:
    rows = (
        [
            f"{label(program_of(name))}, {pages_of(name)}",
            *(duration(figure(results, f"u64/{pause}", name)) for pause in PAUSE_NAMES),
        ]
        for name in sorted(results.contenders("u64/worst"), key=pages_of)
    )
    return table(["Map, pages", *map(str.capitalize, PAUSE_NAMES.values())], rows)


def fault(results: Results) -> str:
    median, longest = (duration(figure(results, workload, US)) for workload in FAULTS)
    return f"{median} (at worst {longest})"


def go_pauses(results: Results) -> str:
    """Go is on small pages, which is all that today's Go asks for."""
    if GO_SMALL not in results.contenders("u64/worst"):
        return ""
    sentences = []
    for us, subject in ((US, "Go's insert pauses on small pages"), (US_SMALL, "they")):
        shorter = []
        for pause, name in PAUSE_NAMES.items():
            ours, theirs = (figure(results, f"u64/{pause}", c) for c in (us, GO_SMALL))
            if ours and theirs and theirs < ours:
                shorter.append(f"the {name} ({duration(theirs)} against {duration(ours)})")
        verdict = f"shorter at {listing(shorter)}" if shorter else "no shorter"
        sentences.append(f"Beside ours on {pages_of(us)} pages, {subject} are {verdict}.")
    return " ".join(sentences)


def unequal_pages(results: Results) -> str:
    """A warning, if a peer had less than half our share of huge pages."""
    ours = figure(results, "u64/huge", US) or 0
    shares = {peer: figure(results, "u64/huge", peer) for peer in (BOOST, *OTHERS)}
    short = [label(p) for p, share in shares.items() if share is not None and share < ours / 2]
    return f"**Pages were not equal: {listing(short)} got few huge ones.**" if short else ""


def pages(results: Results) -> str:
    def share(*names: str) -> str:
        shares = [s for name in names if (s := figure(results, "u64/huge", name)) is not None]
        return f"{min(shares):.0f}%" if shares else "-"

    rest = [name for name in ("absl", *C_PEERS) if name in results.contenders("u64/huge")]
    return (
        f"The share of memory found on huge pages, with u64 keys, was {share(US)} for us, "
        f"{share(BOOST)} for Boost, {share('go')} for Go and at least {share(*rest)} for "
        f"{listing(map(label, rest))}; by default, {share(us_beside(BOOST_DEFAULT))} for us and "
        f"{share(BOOST_DEFAULT)} for Boost. {unequal_pages(results)}"
    )


def worst_first(lost: dict[str, float]) -> str:
    """Names the worst few, each with its ratio in place of {}, and counts the rest."""
    named = [name.format(ratio(lost[name])) for name in sorted(lost, key=lambda n: -lost[n])]
    if len(named) > NAMED:
        named[NAMED:] = [f"{len(named) - NAMED} more"]
    return listing(named)


def behind(results: Results, peer: str) -> dict[str, float]:
    """The operations at which the peer leads, averaged over all kinds of key and all sizes."""
    names = {name: f"{name} memory" for name in MEMORY}
    names |= {name: f"the {words} pause" for name, words in PAUSE_NAMES.items()}
    ratios = {name: results.ratio(f".*/{name}", peer) for name in (*TIMED, *BATCHES, *names)}
    return {names.get(o, f"`{o}`"): r for o, r in ratios.items() if r and r > TIE}


def lost_to_boost(results: Results) -> str:
    if BOOST not in results.contenders():
        return ""
    lost = {f"{what} ({{}})": r for what, r in behind(results, BOOST).items()}
    where = worst_first(lost) if lost else "no operation"
    return f"Averaged over keys and sizes, Boost's map leads at {where}."


def lost_to_others(results: Results) -> str:
    best: dict[str, tuple[float, str]] = {}
    for peer in OTHERS:
        for what, lead in behind(results, peer).items():
            best[what] = max(best.get(what, (lead, peer)), (lead, peer))
    lost = {f"{what} ({label(peer)}, {{}})": lead for what, (lead, peer) in best.items()}
    return f"Other maps lead at {worst_first(lost)}." if lost else ""


def losses(results: Results) -> list[str]:
    return [lost_to_boost(results), lost_to_others(results)]


def best_c_ratio(results: Results) -> float | None:
    """Against the fastest C library in each cell."""
    return mean(
        max(results.cell_ratio(cell, peer) for peer in peers)
        for cell in results.cells(pattern(), US)
        if (peers := results.figures[cell].keys() & C_PEERS)
    )


def equal_and_default(results: Results) -> list[str]:
    """Our time over Boost's on equal pages and on default ones, in the cells that have both."""
    cells = results.cells(pattern(), BOOST_DEFAULT)
    peers = (BOOST, BOOST_DEFAULT)
    return [ratio(mean(results.cell_ratio(cell, peer) for cell in cells)) for peer in peers]


def headlines(results: Results) -> Iterator[Headline]:
    def row(work: str, workloads: str, peer: str = BOOST, against: str = "Boost") -> Headline:
        return Headline(work, against, ratio(results.ratio(workloads, peer)))

    def pause(work: str, workload: str, peer: str) -> Headline:
        theirs, ours = (duration(figure(results, workload, c)) for c in (peer, us_beside(peer)))
        return row(work, workload, peer, f"Boost: {theirs} against our {ours}")

    largest = count(max(results.sizes(pattern()), default=0))
    everything = f"Maps: {len(results.workloads(pattern()))} workloads, up to {largest} keys"
    yield row(everything, pattern(), against="`boost::unordered_flat_map`")
    yield row("Integer keys alone", pattern(INTEGERS))
    work = f"{listing(ON_DEFAULT_PAGES)} keys: equal pages; the pages that each gets by default"
    yield Headline(work, "Boost", "; ".join(equal_and_default(results)))
    batched = listing(map(count, results.sizes(".*/put_many")))
    work = f"Batched counting and inserting, about {batched} keys"
    yield row(work, ".*/(count|put)_many", against="Boost's plain loop")
    c_peers = listing(label(peer) for peer in C_PEERS if peer in results.contenders())
    against = f"The fastest of {c_peers} in each case"
    yield Headline("The basic map workloads", against, ratio(best_c_ratio(results)))
    yield row("The same", pattern(), "go", "Go's map")
    yield pause(f"The longest of {pause_size(results)} inserts, raw", "u64/raw_worst", BOOST)
    yield pause("With each insert's least time of three", "u64/worst", BOOST)
    yield pause("The same, on small pages", "u64/worst", BOOST_SMALL)


def phrases(results: Results) -> dict[str, str]:
    """For section.md.in and summary.md.in."""
    equal, default = equal_and_default(results)
    return {
        "default_kinds": listing(ON_DEFAULT_PAGES),
        "equal": equal,
        "default": default,
        "pages": pages(results),
        "warning": unequal_pages(results),
        "inserts": pause_size(results),
        "pauses": pause_table(results),
        "fault": fault(results),
        "go_pauses": go_pauses(results),
        "lost_to_boost": lost_to_boost(results),
        "lost_to_others": lost_to_others(results),
    }
