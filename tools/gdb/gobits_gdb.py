"""gdb pretty-printers for gobits strings, slices, vecs, maps and sets.

They only read memory, so they work on a core file. A map's layout comes from its own descriptor,
as include/gobits/internal/map_layout.h describes it.
"""

from __future__ import annotations

from typing import Any, Iterator

import gdb  # type: ignore
import gdb.printing  # type: ignore

Value = Any
Type = Any
Children = Iterator[tuple[str, Value]]

SLOTS = 8
INLINE_MAX = 128
WRITING = 1
GROWING = 2
MAX_BYTES = 1 << 48
HEADS_PER_READ = 512


def field_names(struct: Type) -> list[str]:
    return [field.name for field in struct.fields()]


def read_bytes(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size))


class Text:
    """Stands for a value that has nothing to list."""

    def __init__(self, text: str) -> None:
        self.text = text

    def to_string(self) -> str:
        return self.text


class String:
    def __init__(self, value: Value) -> None:
        self.value = value

    def display_hint(self) -> str:
        return "string"

    def to_string(self) -> Value:
        length = int(self.value["len"])
        return self.value["ptr"].lazy_string(length=length) if length else ""


class Slice:
    def __init__(self, name: str, value: Value) -> None:
        self.name = name
        self.value = value

    def display_hint(self) -> str:
        return "array"

    def to_string(self) -> str:
        return f"{self.name} len {int(self.value['len'])}, cap {int(self.value['cap'])}"

    def children(self) -> Children:
        for i in range(int(self.value["len"])):
            yield f"[{i}]", self.value["ptr"][i]


class Column:
    """The keys or the values of a bucket."""

    def __init__(self, descriptor: Value, item_type: Type) -> None:
        self.offset = int(descriptor["offset"])
        self.stride = int(descriptor["stride"])
        self.indirect = int(descriptor["size"]) > INLINE_MAX
        self.pointer = item_type.pointer()

    def item(self, bucket: int, slot: int) -> Value:
        address = gdb.Value(bucket + self.offset + slot * self.stride)
        if self.indirect:
            address = address.cast(self.pointer.pointer()).dereference()
        return address.cast(self.pointer).dereference()


class Map:
    def __init__(self, name: str, impl: Value) -> None:
        self.name = name
        self.core = impl["core_"]
        self.state = int(self.core["state"])
        descriptor = self.core["type"]
        self.bucket_size = int(descriptor["bucket_size"])
        self.overflow_offset = int(descriptor["overflow_offset"])
        iterator = impl.type["types_"].type.target().strip_typedefs()
        self.columns = [
            Column(descriptor[column], iterator[column].type)
            for column in ("key", "val")
            if column in field_names(iterator)
        ]

    def display_hint(self) -> str:
        return "map" if len(self.columns) == 2 else "array"

    def to_string(self) -> str:
        core = self.core
        text = f"{self.name} len {int(core['count'])}, B {int(core['table']['mask']).bit_length()}"
        if self.state & GROWING:
            moved, old = core["extra"]["nevacuate"], core["extra"]["old"]
            text += f", growing ({int(moved)} of {int(old['mask']) + 1} moved)"
        return text + (", in mid-write" if self.state & WRITING else "")

    def overflow_buckets(self, link: Value) -> Iterator[tuple[bytes, int]]:
        seen = set()
        while int(link) and int(link) not in seen:
            seen.add(int(link))
            yield read_bytes(int(link["tags"].address), SLOTS), int(link) + self.overflow_offset
            link = link["next"]

    def table_buckets(self, table: Value, first: int, end: int) -> Iterator[tuple[bytes, int]]:
        head_size = table["heads"].type.target().sizeof
        for start in range(first, end, HEADS_PER_READ):
            count = min(HEADS_PER_READ, end - start)
            heads = read_bytes(int(table["heads"] + start), count * head_size)
            for i in range(count):
                head = heads[i * head_size : (i + 1) * head_size]
                # With no tag and no filter, there is no overflow either.
                if any(head):
                    yield head[:SLOTS], int(table["buckets"]) + (start + i) * self.bucket_size
                    yield from self.overflow_buckets(table["links"][start + i])

    def buckets(self) -> Iterator[tuple[bytes, int]]:
        """The tags and the address of the slots of each bucket in use."""
        table, extra = self.core["table"], self.core["extra"].dereference()
        old = extra["old"]
        chains = int(table["mask"]) + 1
        if self.state & GROWING:
            moved, old_chains = int(extra["nevacuate"]), int(old["mask"]) + 1
            for half in range(0, chains, old_chains):
                yield from self.table_buckets(table, half, half + moved)
            yield from self.table_buckets(old, moved, old_chains)
        else:
            yield from self.table_buckets(table, 0, chains)
        yield from self.overflow_buckets(extra["nans"])

    def children(self) -> Children:
        items = (
            column.item(bucket, slot)
            for tags, bucket in self.buckets()
            for slot in range(SLOTS)
            if tags[slot]
            for column in self.columns
        )
        return ((f"[{i}]", item) for i, item in enumerate(items))


def view_printer(name: str, value: Value, fields: list[str]) -> Text | String | Slice:
    pointer, length = int(value["ptr"]), int(value["len"])
    cap = int(value["cap"]) if "cap" in fields else length
    if not 0 <= length <= cap <= MAX_BYTES or (cap and not pointer):
        return Text(f"<invalid {name}: ptr {pointer:#x}, len {length}, cap {cap}>")
    if name == "GoStr":
        return String(value)
    return Slice(name, value) if pointer or "alloc_" in fields else Text(f"{name} nil")


def map_printer(name: str, impl: Value) -> Text | Map:
    if not int(impl):
        return Text(f"{name} nil")
    try:
        return Map(name, impl.dereference())
    except gdb.MemoryError:
        return Text(f"<invalid {name}: {int(impl):#x}>")


def choose_printer(value: Value) -> Text | String | Slice | Map | None:
    if value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        value = value.referenced_value()
    struct = value.type.strip_typedefs().unqualified()
    if struct.code != gdb.TYPE_CODE_STRUCT or not struct.tag:
        return None
    name, fields = struct.tag, field_names(struct)
    is_string = name == "GoStr" and fields == ["ptr", "len"]
    is_slice = fields in (["ptr", "len", "cap"], ["ptr", "len", "cap", "alloc_"]) and str(
        struct["ptr"].type
    ).endswith("_elem_ *")
    is_map = fields == ["impl_"] and str(struct["impl_"].type).endswith(f"{name}_impl_ *")
    if not (is_string or is_slice or is_map):
        return None
    # gdb's own display shows which fields the optimiser dropped.
    if any(value[field].is_optimized_out for field in fields):
        return None
    if not is_map:
        return view_printer(name, value, fields)
    # A file that has only the first of the two steps does not know the entry's type.
    known = field_names(struct["impl_"].type.target().strip_typedefs())
    return map_printer(name, value["impl_"]) if known else None


class Printers:
    """What `info pretty-printer` lists, and `disable pretty-printer` turns off."""

    name = "gobits"
    enabled = True
    __call__ = staticmethod(choose_printer)


gdb.printing.register_pretty_printer(gdb.current_objfile(), Printers(), replace=True)
