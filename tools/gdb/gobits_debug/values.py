"""Reading the values and the memory of the program."""

from __future__ import annotations

from typing import Any

import gdb  # type: ignore

# gdb has no type annotations of its own.
Value = Any
Type = Any

MAX_BYTES = 1 << 48  # no block of the library is larger


def field_names(struct: Type) -> list[str]:
    return [field.name for field in struct.fields()]


def is_integer(value: Value) -> bool:
    codes = gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM
    return value.type.strip_typedefs().code in codes


def read_bytes(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def is_readable(address: int, size: int) -> bool:
    """Whether the first and the last of these bytes exist."""
    try:
        for at in (address, address + size - 1) if size else ():
            read_bytes(at, 1)
    except (gdb.MemoryError, OverflowError):
        return False
    return True


def value_at(address: int, pointer: Type) -> Value:
    return gdb.Value(address).cast(pointer).dereference()


def without_reference(value: Value) -> Value:
    is_reference = value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    return value.referenced_value() if is_reference else value
