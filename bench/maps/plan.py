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
    "cstring": Kind("word", 80),
    "text": Kind("text", 160),
}
INTEGERS = ["u64", "u32", "ids", "custom", "wide"]
#: The kinds that run every operation, and those of them that every peer has.
GENERAL = [kind for kind in KINDS if kind not in ("ids", "text")]
COMMON = [kind for kind in GENERAL if kind not in ("custom", "wide", "cstring")]
STRINGS = ["word", "word-borrowed", "long", "long-borrowed", "cstring", "text"]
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
SHAPES = [
    *("wrapped_hit", "wrapped_miss", "join", "merge"),
    *("wrapped_update", "toggle", "prune", "wrapped_tally"),
]
SHORT_LIVED = ["small", "small_clone"]
TIMED = [*BASIC, *FURTHER, *SHAPES, *SHORT_LIVED]
#: These loop over a map and read its keys.
LOOPS = ["iterate", "join", "merge", "prune"]
BATCHES = ["put_many", "find_many", "count_many"]
PAUSES, MEMORY = ["worst", "raw_worst", "p9999"], ["peak", "steady"]
SIDE_BY_SIDE = ["many_peak", "many_held"]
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
    return [BOOST_DEFAULT] if kind in ON_DEFAULT_PAGES and size in (10 * K, M) else []


def other_peers(kind: str, size: int) -> list[str]:
    """The peers beside Boost, where the run has time for them."""
    if size >= M:
        return COMPACT if (kind, size) == ("u64", M) else []
    return OTHERS if kind in CHARTED or (kind in COMMON and size == 10 * K) else []


def timed(kind: str, size: int) -> Iterator[Job]:
    """All that a kind runs at one size."""
    basic, further, shapes = BASIC, FURTHER, SHAPES
    if size >= M:
        basic = [operation for operation in BASIC if operation != "tiny"]
    if size >= M and kind not in ("u64", "u32", "custom", "word"):
        further = shapes = []
    if (kind, size) == ("u64", M):
        basic.insert(1, "huge")
    if kind == "ids":
        basic, further, shapes = ["insert", "hit"], ["window"], []
    elif kind == "text":
        basic, further, shapes = ["hit", "iterate", "count"], [], []
    ops = 200 * K if kind in (*INTEGERS, "text") else 50 * K if is_long(kind) else 100 * K
    for operations, streams in ((basic, "basic"), (further, "further"), (shapes, "shapes")):
        peers = default_pages(kind, size) + other_peers(kind, size) if streams == "basic" else []
        if operations:
            one = job(kind, operations, streams, size, peers)
            yield replace(one, ops=ops if size < M else 2 * ops)


def small(kind: str, size: int) -> Job:
    """The worker itself spreads the sizes over one doubling, so one point is enough."""
    return replace(job(kind, SHORT_LIVED, "inserts", size, []), ops=100 * K)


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


def side_by_side(size: int) -> Job:
    """On default pages, as a program would run. `size` is the keys of all 1,024 maps together."""
    one = job("u64", SIDE_BY_SIDE, "inserts", size, [])
    return replace(one, contenders=[us_beside(BOOST_DEFAULT), BOOST_DEFAULT], item_bytes=0)


def sizes_of(kind: str) -> list[int]:
    """Up to 1M. The text has only some 65,000 different words."""
    return [K, 10 * K, 40 * K] if kind == "text" else [K, 10 * K, 100 * K, M]


def timed_jobs(points: int) -> Iterator[Job]:
    """All that is timed up to 1M keys. Points stand in for repeats, and cover more."""
    for kind in KINDS:
        for size in SMALL_SIZES if kind in GENERAL else []:
            yield replace(small(kind, size), repeats=3)
        for size in sizes_of(kind):
            for one in timed(kind, size):
                yield replace(one, points=points if size < M else max(2, points - 2))


def tuning_jobs(points: int) -> Iterator[Job]:
    yield from timed_jobs(points)
    for kind in ("u64", "u32"):
        yield replace(batches(kind, 6 * M), points=2)
    yield replace(memory("u64", M, COMPACT), points=6)
    for kind in ("word", "struct"):
        yield replace(memory(kind, M), points=6)
    yield replace(side_by_side(8 * M), points=3)


def full_jobs() -> Iterator[Job]:
    yield from tuning_jobs(points=5)
    large = job("u64", CORE, "basic", 10 * M, []), job("word", ["hit"], "basic", 4 * M, [])
    for one in large:
        yield replace(one, ops=400 * K, points=2)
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
    yield side_by_side(100 * K)
    yield job("u64", ["huge"], "inserts", 300 * K, [BOOST_DEFAULT, *OTHERS])
    yield memory("u64", 300 * K, OTHERS)
    yield faults(4)
    yield pauses(K)


def jobs(mode: Mode) -> Iterator[Job]:
    if mode == "quick":
        return tuning_jobs(points=3)
    return full_jobs() if mode == "full" else smoke_jobs()
