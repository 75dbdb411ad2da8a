"""What the map suite runs. A workload is named KIND/OPERATION; README.md describes each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from driver.model import US, Job, Mode, us_beside

K, M = 1000, 1000_000


@dataclass(frozen=True)
class Kind:
    #: The keys that maps-input writes for it.
    keys: str
    #: About the most bytes that an entry takes while a map grows.
    item_bytes: int


KINDS = {
    "u64": Kind("u64", 80),
    "u32": Kind("u32", 50),
    "ids": Kind("ids", 80),
    "custom": Kind("u64", 80),
    "wide": Kind("u64", 240),
    "struct": Kind("struct", 260),
    "word": Kind("word", 160),
    "word-borrowed": Kind("word", 120),
    "long": Kind("long", 240),
    "long-borrowed": Kind("long", 120),
    "text": Kind("text", 160),
}
INTEGERS = ["u64", "u32", "ids", "custom", "wide"]
#: The kinds that run every operation, and those of them that every peer has.
GENERAL = [kind for kind in KINDS if kind not in ("ids", "text")]
COMMON = [kind for kind in GENERAL if kind not in ("custom", "wide")]
ON_DEFAULT_PAGES = ["u64", "word"]
#: The kinds that have a chart by size, so that the other peers run them at several.
CHARTED = ["u64", "word"]

# Each list is in the order of running, which lets one filled map serve many operations.
CORE = ["insert", "hit", "miss", "iterate", "delete"]
BASIC = [*CORE, "churn", "reserve", "count", "tiny"]
FURTHER = [
    *("called_insert", "called_hit", "mixed", "dependent", "delete_absent"),
    *("clone", "refill", "overwrite", "window"),
]
TIMED = [*BASIC, *FURTHER, "small"]
BATCHES = ["put_many", "find_many", "count_many"]
PAUSES, MEMORY = ["worst", "raw_worst", "p9999"], ["peak", "steady"]
FAULTS = ["fault/median", "fault/longest"]
#: Each stands for one doubling, and together they cover 12 to 160 entries.
SMALL_SIZES = [17, 32, 60, 113]

BOOST, BOOST_DEFAULT, BOOST_SMALL = "boost", "boost@default", "boost@small"
C_PEERS = ["khash", "stb", "uthash", "glib"]
OTHERS = ["absl", *C_PEERS, "go"]
#: Without stb_ds and uthash, which take the most time and memory to fill.
COMPACT = ["absl", "khash", "glib", "go"]
GO_SMALL = "go@small"


def pattern(kinds: Sequence[str] = (".*",), operations: Sequence[str] = TIMED) -> str:
    """For the workloads of those kinds and operations."""
    return f"({'|'.join(kinds)})/({'|'.join(operations)})"


def is_long(kind: str) -> bool:
    return KINDS[kind].keys == "long"


def job(kind: str, operations: Sequence[str], streams: str, size: int, peers: Sequence[str]) -> Job:
    """One run at one point: Boost, those peers, and gobits on each setting of pages among them."""
    peers = [BOOST, *peers]
    return Job(
        [f"{kind}/{operation}" for operation in operations],
        size,
        [*dict.fromkeys(map(us_beside, peers)), *peers],
        repeats=1,
        input=["input", KINDS[kind].keys, streams],
        item_bytes=KINDS[kind].item_bytes,
    )


def default_pages(kind: str, size: int) -> list[str]:
    """Boost on its default pages, where the run has time for it."""
    return [BOOST_DEFAULT] if kind in ON_DEFAULT_PAGES and size <= M else []


def other_peers(kind: str, size: int) -> list[str]:
    """The peers beside Boost, where the run has time for them."""
    if size >= M:
        return {("u64", M): COMPACT, ("word", M): ["absl"]}.get((kind, size), [])
    return OTHERS if kind in CHARTED or (kind in COMMON and size == 10 * K) else []


def timed(kind: str, size: int) -> Iterator[Job]:
    """All that a kind runs at one size."""
    basic, further = BASIC, FURTHER
    if size >= M:
        basic = [operation for operation in BASIC if operation != "tiny"]
    if size > M or (size == M and kind not in (*INTEGERS, "word")):
        further = []
    if (kind, size) == ("u64", M):
        basic.insert(1, "huge")
    if kind == "ids":
        basic, further = ["insert", "hit"], ["window"]
    elif kind == "text":
        basic, further = ["hit", "iterate", "count"], []
    ops = 200 * K if kind in (*INTEGERS, "text") else 50 * K if is_long(kind) else 100 * K
    for operations, streams, peers in (
        (basic, "basic", default_pages(kind, size) + other_peers(kind, size)),
        (further, "further", default_pages(kind, size)),
    ):
        if operations:
            one = job(kind, operations, streams, size, peers)
            yield replace(one, ops=ops if size < M else 2 * ops)


def small(kind: str, size: int) -> Job:
    """The worker itself spreads the sizes over one doubling, so one point is enough."""
    return replace(job(kind, ["small"], "inserts", size, default_pages(kind, size)), ops=100 * K)


def batches(kind: str, size: int) -> Job:
    return replace(job(kind, BATCHES, "batches", size, []), ops=min(size, M))


def pauses(size: int) -> Job:
    """Here `ops` is the number of fillings."""
    return replace(job("u64", PAUSES, "inserts", size, [BOOST_SMALL, GO_SMALL]), ops=3)


def faults(pages: int) -> Job:
    """On memory that is warmed as it is for the pauses."""
    return Job(FAULTS, pages, [US], repeats=1, item_bytes=2 << 20)


def memory(kind: str, size: int, others: Sequence[str] = ()) -> Job:
    return replace(job(kind, MEMORY, "inserts", size, others), item_bytes=0)


def spread(one: Job, points: int, repeats: int = 1) -> Job:
    """gobits and Boost on huge pages get the repeats, and all others one run at each point."""
    return replace(one, points=points, repeats_for=((US, repeats), (BOOST, repeats)))


def sizes_of(kind: str) -> list[int]:
    """Up to 1M. The text has only some 65,000 different words."""
    return [K, 10 * K, 40 * K] if kind == "text" else [K, 10 * K, 100 * K, M]


def tuning_jobs(repeats: int) -> Iterator[Job]:
    """All that is timed up to 1M keys, the batches and the memory."""
    for kind in KINDS:
        for size in SMALL_SIZES if kind in GENERAL else []:
            yield spread(small(kind, size), 1, 3)
        for size in sizes_of(kind):
            points = 4 if size < M else 3
            is_short = size < (M if kind in INTEGERS else 100 * K)
            for one in timed(kind, size):
                yield spread(one, points, repeats if is_short else 1)
    for kind, points in (("u64", 3), ("u32", 2)):
        yield spread(batches(kind, 6 * M), points)
    yield spread(memory("u64", M, COMPACT), 8)
    for kind in ("word", "struct"):
        yield spread(memory(kind, M), 8)


def full_jobs() -> Iterator[Job]:
    yield from tuning_jobs(repeats=3)
    for one in timed("u64", 10 * M):
        yield spread(one, 2)
    yield faults(256)
    yield pauses(10 * M)


def smoke_jobs() -> Iterator[Job]:
    for kind in KINDS:
        # More operations than keys, and fewer: the workloads take different paths.
        for size, ops in ((K, 3 * K), (10 * K, K)):
            yield from (replace(one, ops=ops) for one in timed(kind, size))
    for kind in GENERAL:
        yield replace(small(kind, SMALL_SIZES[0]), ops=K)
        yield batches(kind, K)
    yield job("u64", ["huge"], "inserts", 300 * K, [BOOST_DEFAULT, *OTHERS])
    yield memory("u64", 300 * K, OTHERS)
    yield faults(4)
    yield pauses(K)


def jobs(mode: Mode) -> Iterator[Job]:
    if mode == "quick":
        return tuning_jobs(repeats=1)
    return full_jobs() if mode == "full" else smoke_jobs()
