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
# These follow src/map/nans.c, whose types a program's debugging information may lack.
NANS_LEN_WORD = 2
NANS_BUCKETS_WORD = 4
NAN_BUCKET_HEADER = 72

HEADS_PER_READ = 512


class Column:
    """Where the keys, or the values, lie among a map's slots."""

    def __init__(self, map_type: Value, name: str, item_type: Type) -> None:
        self.offset = int(map_type[name]["offset"])
        self.stride = int(map_type[name]["stride"])
        self.in_cell = int(map_type[name]["size"]) > INLINE_MAX
        self.half_size = int(map_type["half_size"])
        self.type = item_type
        self.pointer = item_type.pointer()

    def item(self, slots: int, index: int) -> Value:
        half, index = divmod(index, HALF_SLOTS)
        address = slots + half * self.half_size + self.offset + index * self.stride
        if self.in_cell:
            return value_at(address, self.pointer.pointer()).dereference()
        return value_at(address, self.pointer)


class MapLayout:
    """A map or a set. Its layout comes from its own type descriptor."""

    def __init__(self, impl: Value) -> None:
        self.core = impl["core_"]
        self.state = int(self.core["state"])
        self.count = int(self.core["count"])
        self.type = self.core["type"].dereference()
        self.half_size = int(self.type["half_size"])
        iterator = impl.type["types_"].type.target().strip_typedefs()
        self.columns = [
            Column(self.type, column, iterator[column].type)
            for column in ("key", "val")
            if column in field_names(iterator)
        ]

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
        if chains & (chains - 1) or chains > MAX_BYTES:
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
        align = int(self.type["align"])
        header = (NAN_BUCKET_HEADER + align - 1) // align * align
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

    def row(self, entry: tuple[int, int]) -> list[Value]:
        """An entry's key, and in a map its value."""
        return [column.item(*entry) for column in self.columns]
