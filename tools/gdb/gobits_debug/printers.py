"""How `print` and editors show strings, slices, vecs, deques, maps and sets."""

from __future__ import annotations

import itertools
from typing import Any, Iterable, Iterator

import gdb  # type: ignore

from .map_layout import columns_of, has_custom_key, layout_of
from .values import MAX_BYTES, Value, field_names, is_readable, read_bytes, without_reference

Children = Iterator[tuple[str, Value]]

MAX_VALUE_BYTES = 1 << 16  # gdb's default limit on one value


class MaxChildren(gdb.Parameter):  # type: ignore
    """Editors ask for all the elements of a container at once, which must not hang them."""

    set_doc = "Set how many elements or entries of one gobits container are listed."
    show_doc = "Show how many elements or entries of one gobits container are listed."

    def __init__(self) -> None:
        super().__init__("gobits-max-children", gdb.COMMAND_DATA, gdb.PARAM_ZUINTEGER_UNLIMITED)
        self.value = 10000


max_children = MaxChildren()


def as_children(rows: Iterable[list[Value]]) -> Children:
    """Lists each row's element, or its key and value. A row of dots stands for those left out."""
    names = (f"[{i}]" for i in itertools.count())
    limit = max_children.value
    for number, row in enumerate(rows):
        for item in row:
            yield next(names), "..." if number == limit else item
        if number == limit:
            return


class Text:
    """Stands for a value that has nothing to list."""

    def __init__(self, text: str) -> None:
        self.text = text

    def to_string(self) -> str:
        return self.text


class String:
    """A GoStr, or the contents of a GoBuffer or a GoBuilder."""

    def __init__(self, pointer: Value, length: int) -> None:
        self.pointer = pointer
        self.length = length

    def at(self, index: int) -> Value:
        return self.pointer[index].cast(gdb.lookup_type("unsigned char"))

    def read(self) -> bytes:
        return read_bytes(int(self.pointer), self.length)

    def display_hint(self) -> str:
        return "string"

    def to_string(self) -> Value:
        if not self.length:
            return ""
        if self.length < MAX_VALUE_BYTES and not int(self.at(self.length - 1)):
            # gdb takes a last NUL for a terminator and hides it, so it is given one more.
            return gdb.Value(self.read() + b"\0", gdb.lookup_type("char").array(self.length))
        return self.pointer.lazy_string(length=self.length)


class Slice:
    """A slice or a vec."""

    def __init__(self, name: str, pointer: Value, length: int, cap: int) -> None:
        self.name = name
        self.pointer = pointer
        self.length = length
        self.cap = cap

    def at(self, index: int) -> Value:
        return self.pointer[index]

    def display_hint(self) -> str:
        return "array"

    def to_string(self) -> str:
        if not int(self.pointer):
            return f"{self.name} nil"
        return f"{self.name} len {self.length}, cap {self.cap}"

    def children(self) -> Children:
        return as_children([self.at(i)] for i in range(self.length))


class Vec(Slice):
    def to_string(self) -> str:
        return f"{self.name} len {self.length}, cap {self.cap}"


class Deque(Vec):
    """Its elements start at the head of a ring, and wrap round."""

    head = 0

    def at(self, index: int) -> Value:
        return self.pointer[(self.head + index) % self.cap]


class Map:
    """A map, a set, an ordered map or a sync map."""

    def __init__(self, name: str, impl: Value) -> None:
        self.layout = layout_of(impl)
        self.columns = columns_of(impl)
        self.has_custom_key = has_custom_key(impl)
        self.summary = f"{name} {self.layout.summary()}"

    def row(self, entry: tuple[int, int]) -> list[Value]:
        """An entry's key, and unless this is a set its value."""
        return [column.item(*entry) for column in self.columns]

    def display_hint(self) -> str:
        return "map" if len(self.columns) == 2 else "array"

    def to_string(self) -> str:
        return self.summary

    def children(self) -> Children:
        return as_children(map(self.row, self.layout.entries()))


class NilMap(Text):
    pass


Printer = Any  # one of the classes above


def view_printer(name: str, pointer: Value, length: int, cap: int, kind: type) -> Printer:
    """A stale view is named as such, rather than read for as long as its length says."""
    size = length * pointer.type.strip_typedefs().target().sizeof
    if not (0 <= length <= cap <= MAX_BYTES and is_readable(int(pointer), size)):
        return Text(f"<invalid {name}: ptr {int(pointer):#x}, len {length}, cap {cap}>")
    return String(pointer, length) if kind is String else kind(name, pointer, length, cap)


def map_printer(name: str, impl: Value) -> Printer:
    # A file that has only the first of a declaration's two steps does not know the entry's type.
    if not field_names(impl.type.target().strip_typedefs()):
        return None
    if not int(impl):
        return NilMap(f"{name} nil")
    try:
        printer = Map(name, impl.dereference())
        if printer.layout.is_sound():
            return printer
    except gdb.MemoryError:
        pass
    return Text(f"<invalid {name}: {int(impl):#x}>")


# The fields that hold the pointer, the length and the capacity of each kind of text.
TEXT_FIELDS = {
    "GoStr": ["ptr", "len", "len"],
    "GoBuffer": ["ptr", "len", "cap"],
    "GoBuilder": ["ptr_", "len_", "cap_"],
}
VEC_TAG = "GoVec_"  # what the struct tag of a vec or a deque has before the name


def choose_printer(value: Value) -> Printer:
    """Our types are known by their fields, since the user chooses their names."""
    value = without_reference(value)
    struct = value.type.strip_typedefs().unqualified()
    if struct.code != gdb.TYPE_CODE_STRUCT or not struct.tag:
        return None
    name, fields = struct.tag, field_names(struct)
    kind: type
    if name in TEXT_FIELDS and set(TEXT_FIELDS[name]) <= set(fields):
        kind, fields = String, TEXT_FIELDS[name]
    elif name.startswith(VEC_TAG) and fields[1:3] == ["len", "cap"]:
        kind, name = Deque if "head_" in fields else Vec, name.removeprefix(VEC_TAG)
    elif fields == ["ptr", "len", "cap"] and str(struct["ptr"].type).endswith("_elem_ *"):
        kind = Slice
    elif fields == ["impl_"] and str(struct["impl_"].type).endswith(f"{name}_impl_ *"):
        kind = Map
    else:
        return None
    parts = [value[field] for field in fields[:3] + ["head_"] * (kind is Deque)]
    # gdb's own display shows which fields the optimiser dropped.
    if any(part.is_optimized_out for part in parts):
        return None
    if kind is Map:
        return map_printer(name, parts[0])
    printer = view_printer(name, parts[0], int(parts[1]), int(parts[2]), kind)
    if isinstance(printer, Deque):
        printer.head = int(parts[3])
    return printer


class Printers:
    """What `info pretty-printer` lists, and `disable pretty-printer` turns off."""

    name = "gobits"
    enabled = True
    __call__ = staticmethod(choose_printer)
