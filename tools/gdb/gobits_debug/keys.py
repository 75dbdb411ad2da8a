"""Comparing a key that was typed in gdb with those that a map holds, without running its code."""

from __future__ import annotations

from typing import Any, Callable

import gdb  # type: ignore

from .printers import String, Text, choose_printer
from .values import Type, Value, is_integer, read_bytes, without_reference

Test = Callable[[Value], bool]

COMPOUND = (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION, gdb.TYPE_CODE_ARRAY)


def text_of_array(array: Value) -> bytes:
    """All of a string in quotes. An array of the program's may have room to spare after its text."""
    data = bytes(int(array[i]) & 0xFF for i in range(array.type.sizeof))
    if array.type.objfile is None:  # gdb made the type
        return data.removesuffix(b"\0")
    text, _, rest = data.partition(b"\0")
    if any(rest):
        raise gdb.GdbError("the array has more after a NUL: cast it to char *, or quote the whole key")
    return text


def text_of(value: Value) -> bytes:
    """The bytes of one of our strings, a string in quotes or a C string."""
    printer, plain = choose_printer(value), value.type.strip_typedefs()
    if isinstance(printer, String):
        return printer.read()
    if type(printer) is Text:
        raise gdb.GdbError(printer.text)
    if plain.code not in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR) or plain.target().sizeof != 1:
        raise gdb.GdbError(f"the key must be a string, not {value.type}")
    if plain.code == gdb.TYPE_CODE_ARRAY:
        return text_of_array(value)
    return bytes(value.string("latin-1"), "latin-1") if int(value) else b""


def is_c_string(plain: Type) -> bool:
    return bool(plain.code == gdb.TYPE_CODE_PTR and plain.target().unqualified().name == "char")


def text_matcher(key_type: Type, text: bytes) -> Test:
    if is_c_string(key_type):
        return lambda key: text_of(key) == text
    return lambda key: key["len"] == len(text) and read_bytes(int(key["ptr"]), len(text)) == text


def scalar_matcher(key_type: Type, wanted: Value) -> Test:
    """An integer is compared by its value, and never converted: -1 is no unsigned key."""
    code = wanted.type.strip_typedefs().code
    if key_type.code == gdb.TYPE_CODE_FLT and (code == gdb.TYPE_CODE_FLT or is_integer(wanted)):
        rounded = wanted.cast(key_type)
        return lambda key: bool(key == rounded)
    if not is_integer(wanted) and not code == key_type.code == gdb.TYPE_CODE_PTR:
        raise gdb.GdbError(f"the key must be of type {key_type}, not {wanted.type}")
    if max(key_type.sizeof, wanted.type.sizeof) > 8:  # more than gdb can convert
        number = int(wanted.format_string(format="d" if wanted.type.is_signed else "u"))
        form = "d" if key_type.is_signed else "u"
        return lambda key: int(key.format_string(format=form)) == number
    number = int(wanted)
    return lambda key: int(key) == number


def matcher(key_type: Type, wanted: Value) -> Test:
    """A test of whether a stored key equals `wanted` in every part."""
    key_type, wanted = key_type.strip_typedefs().unqualified(), without_reference(wanted)
    is_text = key_type.code == gdb.TYPE_CODE_STRUCT and key_type.tag in ("GoStr", "GoBuffer")
    if is_text or is_c_string(key_type):
        return text_matcher(key_type, text_of(wanted))
    if key_type.code not in COMPOUND:
        return scalar_matcher(key_type, wanted)
    if wanted.type.strip_typedefs().unqualified() != key_type:
        raise gdb.GdbError(f"the key must be of type {key_type}, not {wanted.type}")
    parts: list[Any]
    if key_type.code == gdb.TYPE_CODE_ARRAY:
        parts = list(range(key_type.range()[1] + 1))
    else:
        parts = key_type.fields()
    tests = [(part, matcher(wanted[part].type, wanted[part])) for part in parts]
    return lambda key: all(test(key[part]) for part, test in tests)
