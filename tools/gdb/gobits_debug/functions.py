"""$go_at, $go_get and $go_has, which index and look up in an expression."""

from __future__ import annotations

import gdb  # type: ignore

from .keys import matcher
from .printers import Map, NilMap, Printer, Slice, String, Text, choose_printer
from .values import Value, is_integer, without_reference


def container(value: Value, kinds: tuple[type, ...], wanted: str) -> Printer:
    """The printer of a value, or of what it points to, which must be of one of these kinds."""
    value = without_reference(value)
    if value.type.strip_typedefs().code == gdb.TYPE_CODE_PTR:
        value = value.dereference()
    printer = choose_printer(value)
    if isinstance(printer, kinds):
        return printer
    if type(printer) is Text:
        raise gdb.GdbError(printer.text)
    raise gdb.GdbError(f"{value.type} is not {wanted}")


def find(value: Value, key: Value) -> list[Value]:
    """The entry with this key, or an empty list. It is searched for, since hashing runs code."""
    printer: Map | NilMap = container(value, (Map, NilMap), "a map or a set")
    if isinstance(printer, NilMap):
        return []
    keys = printer.columns[0]
    matches = matcher(keys.type, key)
    for at in printer.layout.entries():
        if matches(keys.item(*at)):
            return printer.row(at)
    if printer.has_custom_key and any(True for _ in printer.layout.entries()):
        raise gdb.GdbError(f"no key is identical to {key}, and gdb does not run this map's equal")
    return []


class At(gdb.Function):  # type: ignore
    """$go_at(s, i): element i of a slice, a vec, a deque or a string, with its bounds checked."""

    def invoke(self, value: Value, index: Value) -> Value:
        printer = container(value, (Slice, String), "a slice, a vec, a deque or a string")
        if not is_integer(index := without_reference(index)):
            raise gdb.GdbError(f"the index must be an integer, not {index.type}")
        if not 0 <= int(index) < printer.length:
            raise gdb.GdbError(f"index out of range [{int(index)}] with length {printer.length}")
        return printer.at(int(index))


class Get(gdb.Function):  # type: ignore
    """$go_get(m, key): the value under a key in a map, or the key itself in a set."""

    def invoke(self, value: Value, key: Value) -> Value:
        entry = find(value, key)
        if not entry:
            raise gdb.GdbError(f"no entry has the key {key}")
        return entry[-1]


class Has(gdb.Function):  # type: ignore
    """$go_has(m, key): whether a map or a set has a key."""

    def invoke(self, value: Value, key: Value) -> bool:
        return bool(find(value, key))


At("go_at")
Get("go_get")
Has("go_has")
