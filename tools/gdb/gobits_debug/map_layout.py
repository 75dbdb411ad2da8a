"""Finding the entries of a map in memory. No other file here knows how a map is laid out."""

from __future__ import annotations

import itertools
from typing import Iterator

from .values import MAX_BYTES, Type, Value, field_names, is_readable, read_bytes, value_at

Stretch = tuple[bytes, int]  # some tags, and the address of their slots

# These follow include/gobits/internal/map/, whose layout.h has the glossary.
SLOTS = 8
HALF_SLOTS = 4
INLINE_MAX = 128
LINK_FLAG_BITS = 2
CHUNK_HALVES = 256
WRITING = 1
GROWING = 2
FREED = 0x7EED0F01
KIND_OTHER = 64  # of platform/kind.h
# These follow src/map/nans.c, whose types a program's debugging information may lack.
NANS_LEN_WORD = 2
NANS_BUCKETS_WORD = 4
NAN_BUCKET_BYTES, NAN_BUCKET_WORDS = 72, 3  # what comes before the slots

HEADS_PER_READ = 512


def round_up(size: int, align: int) -> int:
    return (size + align - 1) // align * align


def is_ordered(map_type: Value) -> bool:
    return bool(map_type["val"]["in_node"])


def offset_in_node(map_type: Value, column: str) -> int:
    """As order.h has it: two links and two words, the value, and then the key."""
    val = round_up(2 * map_type["fields"].type.sizeof + 2 * 8, int(map_type["val"]["align"]))
    key = round_up(val + int(map_type["val"]["size"]), int(map_type["align"]))
    return key if column == "key" else val


class Column:
    """Where the keys, or the values, lie among a map's slots, or in an ordered map's node."""

    def __init__(self, map_type: Value, name: str, item_type: Type) -> None:
        self.offset = int(map_type[name]["offset"])
        self.stride = int(map_type[name]["stride"])
        self.in_cell = int(map_type[name]["size"]) > INLINE_MAX
        self.has_gist = bool(map_type[name]["has_gist"])
        if is_ordered(map_type):
            self.offset = offset_in_node(map_type, name)
            self.in_cell &= name == "key"
        self.half_size = int(map_type["half_size"])
        self.type = item_type
        self.pointer = item_type.pointer()

    def item(self, slots: int, index: int) -> Value:
        half, index = divmod(index, HALF_SLOTS)
        address = slots + half * self.half_size + self.offset + index * self.stride
        if self.in_cell:
            return value_at(address, self.pointer.pointer()).dereference()
        item = value_at(address, self.pointer)
        if self.has_gist and item["len"] < 0:  # it is packed: the true GoStr lies before its bytes
            return value_at(int(item["ptr"]) - self.type.sizeof, self.pointer)
        return item


def columns_of(impl: Value) -> list[Column]:
    """The keys, and unless it is a set the values, of what a handle points to."""
    map_type = impl["core_"]["type"].dereference()
    iterator = impl.type["types_"].type.target().strip_typedefs()
    return [
        Column(map_type, column, iterator[column].type)
        for column in ("key", "val")
        if column in field_names(iterator)
    ]


def has_custom_key(impl: Value) -> bool:
    return int(impl["core_"]["type"]["key"]["kinds"]) == KIND_OTHER


class MapLayout:
    """A map, a set, or one shard of a sync map. Its layout comes from its own type descriptor."""

    def __init__(self, core: Value) -> None:
        self.core = core
        self.state = int(self.core["state"])
        self.count = int(self.core["count"])
        self.type = self.core["type"].dereference()
        self.half_size = int(self.type["half_size"])

    def summary(self) -> str:
        text = f"len {self.count}, B {int(self.core['table']['mask']).bit_length()}"
        if self.state & GROWING:
            growth = self.core["extra"]["growth"]
            text += f", growing ({int(growth['nevacuate'])} of {int(growth['old']['mask']) + 1} moved)"
        return text + (", in mid-write" if self.state & WRITING else "")

    def is_sound(self) -> bool:
        """False for most maps that were freed or never made."""
        table = self.core["table"]
        chains = int(table["mask"]) + 1
        if self.state == FREED or chains & (chains - 1) or chains > MAX_BYTES:
            return False
        size = chains * table["heads"].type.target().sizeof
        return not self.count or is_readable(int(table["heads"]), size)

    def overflow(self, link: Value) -> Iterator[Stretch]:
        seen = set()
        while any(tags := read_bytes(int(link.address), HALF_SLOTS)):
            number = int(link["to"]) >> LINK_FLAG_BITS
            if number in seen:
                return
            seen.add(number)
            chunk, index = divmod(number, CHUNK_HALVES)
            half = int(self.core["extra"]["pool"]["chunks"][chunk])
            half += index * int(self.type["linked_half_size"])
            yield tags, half
            link = value_at(half + self.half_size, link.address.type)

    def chains(self, table: Value, first: int, end: int) -> Iterator[Stretch]:
        head_size, buckets = table["heads"].type.target().sizeof, int(table["buckets"])
        for start in range(first, end, HEADS_PER_READ):
            count = min(HEADS_PER_READ, end - start)
            heads = read_bytes(int(table["heads"] + start), count * head_size)
            for chain in range(start, start + count):
                at = (chain - start) * head_size
                yield heads[at : at + SLOTS], buckets + chain * 2 * self.half_size
                if any(heads[at + SLOTS : at + SLOTS + HALF_SLOTS]):
                    yield from self.overflow(table["heads"][chain]["link"])

    def nans(self) -> Iterator[Stretch]:
        extra = self.core["extra"]
        if not int(extra) or not int(extra["nans"]):
            return
        words = extra["nans"].cast(self.core["count"].type.pointer())
        header = NAN_BUCKET_BYTES + NAN_BUCKET_WORDS * words.type.sizeof
        header = round_up(header, max(int(self.type["align"]), 8))
        for i in range(int(words[NANS_LEN_WORD])):
            bucket = int(words[NANS_BUCKETS_WORD + i])
            yield read_bytes(bucket, SLOTS), bucket + header

    def stretches(self) -> Iterator[Stretch]:
        """Each bucket and each half of overflow that is in use."""
        table = self.core["table"]
        chains = int(table["mask"]) + 1
        if self.state & GROWING:
            growth = self.core["extra"]["growth"]
            moved, old_chains = int(growth["nevacuate"]), int(growth["old"]["mask"]) + 1
            for x_or_y in range(0, chains, old_chains):
                yield from self.chains(table, x_or_y, x_or_y + moved)
            yield from self.chains(growth["old"], moved, old_chains)
        else:
            yield from self.chains(table, 0, chains)
        yield from self.nans()

    def entries(self) -> Iterator[tuple[int, int]]:
        """Where each entry is, as Column.item takes it."""
        found = (
            (slots, index)
            for tags, slots in self.stretches()
            for index, tag in enumerate(tags)
            if tag
        )
        return itertools.islice(found, min(self.count, MAX_BYTES))


class OrderedLayout(MapLayout):
    """An ordered map. Its entries are its nodes, oldest first."""

    def entries(self) -> Iterator[tuple[int, int]]:
        if not self.count:
            return
        # The order begins with its ends, and a node with its link to the next newer one.
        node = ends = int(self.core["extra"]["order"])
        link = self.core["count"].type.pointer()
        for _ in range(self.count):
            node = int(value_at(node, link))
            if node == ends:
                return
            yield node, 0


class SyncLayout:
    """A sync map, as include/gobits/internal/sync/shards.h describes it. No lock is taken."""

    def __init__(self, core: Value) -> None:
        signs = [core["signs"][i] for i in range(core["signs"].type.range()[1] + 1)]
        signs = [sign for sign in signs if int(sign["shard"])]
        self.locked = sum(int(sign["shard"]["lock"]["held"]) != 0 for sign in signs)
        # A shard of an older generation has been cleared, though it still holds its entries.
        self.shards = [
            MapLayout(sign["shard"]["map"])
            for sign in signs
            if sign["generation"] == core["generation"]
        ]
        self.type_address = int(core["type"])

    def summary(self) -> str:
        text = f"len {sum(shard.count for shard in self.shards)}"
        return text + (f", {self.locked} of its shards locked" if self.locked else "")

    def is_sound(self) -> bool:
        return all(
            int(shard.type.address) == self.type_address and shard.is_sound()
            for shard in self.shards
        )

    def entries(self) -> Iterator[tuple[int, int]]:
        return itertools.chain.from_iterable(shard.entries() for shard in self.shards)


def layout_of(impl: Value) -> MapLayout | SyncLayout:
    core = impl["core_"]
    if "signs" in field_names(core.type.strip_typedefs()):
        return SyncLayout(core)
    return OrderedLayout(core) if is_ordered(core["type"]) else MapLayout(core)
