"""$go_at, $go_get and $go_has, which index and look up in an expression."""

from __future__ import annotations

from typing import Any, Callable

import gdb  # type: ignore

from .printers import Map, NilMap, Printer, Slice, String, Text, choose_printer
from .values import Type, Value, read_bytes, without_reference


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


def text_of(value: Value) -> bytes:
    """The bytes of one of our strings, a string in quotes or a C string."""
    printer, plain = choose_printer(value), value.type.strip_typedefs()
    if isinstance(printer, String):
        return read_bytes(int(printer.pointer), printer.length)
    if plain.code not in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR) or plain.target().sizeof != 1:
        raise gdb.GdbError(f"the key must be a string, not {value.type}")
    return bytes(value.string("latin-1"), "latin-1")


def matcher(key_type: Type, wanted: Value) -> Callable[[Value], bool]:
    """A test of whether a stored key equals `wanted`, as Go's == has it."""
    key_type, wanted = key_type.strip_typedefs().unqualified(), without_reference(wanted)
    if key_type.code == gdb.TYPE_CODE_STRUCT and key_type.tag == "GoStr":
        text = text_of(wanted)
        return lambda key: key["len"] == len(text) and read_bytes(int(key["ptr"]), len(text)) == text
    if key_type.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION, gdb.TYPE_CODE_ARRAY):
        if wanted.type.strip_typedefs().unqualified() != key_type:
            raise gdb.GdbError(f"the key must be of type {key_type}, not {wanted.type}")
        parts: list[tuple[Any, Type]]
        if key_type.code == gdb.TYPE_CODE_ARRAY:
            parts = [(i, key_type.target()) for i in range(key_type.range()[1] + 1)]
        else:
            parts = [(field, field.type) for field in key_type.fields()]
        tests = [(part, matcher(part_type, wanted[part])) for part, part_type in parts]
        return lambda key: all(test(key[part]) for part, test in tests)
    if wanted.type.strip_typedefs().code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_ARRAY):
        raise gdb.GdbError(f"the key must be of type {key_type}, not {wanted.type}")
    if key_type.code == gdb.TYPE_CODE_FLT:
        wanted = wanted.cast(key_type)
    return lambda key: bool(key == wanted)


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
    return []


class At(gdb.Function):  # type: ignore
    """$go_at(s, i): element i of a slice, a vec or a string, with its bounds checked."""

    def invoke(self, value: Value, index: Value) -> Value:
        printer = container(value, (Slice, String), "a slice, a vec or a string")
        if not 0 <= int(index) < printer.length:
            raise gdb.GdbError(f"index out of range [{int(index)}] with length {printer.length}")
        return printer.pointer[int(index)]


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
