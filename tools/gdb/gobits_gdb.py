"""gobits in gdb: printers, functions that index and look up, and `step` that stays in your code.

All of it only reads memory, so it works on a core file. It is one file because gdb loads one for
each library. docs/gdb.md is its manual.
"""

from __future__ import annotations

import itertools
import re
from typing import Any, Callable, Iterable, Iterator

import gdb  # type: ignore
import gdb.printing  # type: ignore

Value = Any
Type = Any
Block = Any
Children = Iterator[tuple[str, Value]]
Stretch = tuple[bytes, int]  # some tags, and the address of their slots

MAX_BYTES = 1 << 48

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


def field_names(struct: Type) -> list[str]:
    return [field.name for field in struct.fields()]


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


# ---- Printers ----


class MaxChildren(gdb.Parameter):  # type: ignore
    """Editors ask for all the elements of a container at once, which must not hang them."""

    set_doc = "Set how many elements or entries of one gobits container are listed."
    show_doc = "Show how many elements or entries of one gobits container are listed."

    def __init__(self) -> None:
        super().__init__("gobits-max-children", gdb.COMMAND_DATA, gdb.PARAM_ZUINTEGER_UNLIMITED)
        self.value = 10000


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

    def display_hint(self) -> str:
        return "string"

    def to_string(self) -> Value:
        return self.pointer.lazy_string(length=self.length) if self.length else ""


class Slice:
    """A slice or a vec."""

    def __init__(self, name: str, pointer: Value, length: int, cap: int) -> None:
        self.name = name
        self.pointer = pointer
        self.length = length
        self.cap = cap

    def display_hint(self) -> str:
        return "array"

    def to_string(self) -> str:
        if not int(self.pointer):
            return f"{self.name} nil"
        return f"{self.name} len {self.length}, cap {self.cap}"

    def children(self) -> Children:
        return as_children([self.pointer[i]] for i in range(self.length))


class Vec(Slice):
    def to_string(self) -> str:
        return f"{self.name} len {self.length}, cap {self.cap}"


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


class Map:
    """A map or a set. Its layout comes from its own type descriptor."""

    def __init__(self, name: str, impl: Value) -> None:
        self.name = name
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
        self.summary = self.summarize()

    def summarize(self) -> str:
        text = f"{self.name} len {self.count}, B {int(self.core['table']['mask']).bit_length()}"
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

    def display_hint(self) -> str:
        return "map" if len(self.columns) == 2 else "array"

    def to_string(self) -> str:
        return self.summary

    def children(self) -> Children:
        return as_children([column.item(*at) for column in self.columns] for at in self.entries())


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
        if printer.is_sound():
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
SEQUENCE_KINDS = {("ptr", "len", "cap"): Slice, ("ptr", "len", "cap", "alloc_"): Vec}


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
    elif tuple(fields) in SEQUENCE_KINDS and str(struct["ptr"].type).endswith("_elem_ *"):
        kind = SEQUENCE_KINDS[tuple(fields)]
    elif fields == ["impl_"] and str(struct["impl_"].type).endswith(f"{name}_impl_ *"):
        kind = Map
    else:
        return None
    parts = [value[field] for field in fields[:3]]
    # gdb's own display shows which fields the optimiser dropped.
    if any(part.is_optimized_out for part in parts):
        return None
    if kind is Map:
        return map_printer(name, parts[0])
    return view_printer(name, parts[0], int(parts[1]), int(parts[2]), kind)


class Printers:
    """What `info pretty-printer` lists, and `disable pretty-printer` turns off."""

    name = "gobits"
    enabled = True
    __call__ = staticmethod(choose_printer)


# ---- Indexing and looking up ----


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
    printer = container(value, (Map, NilMap), "a map or a set")
    if isinstance(printer, NilMap):
        return []
    keys = printer.columns[0]
    matches = matcher(keys.type, key)
    for at in printer.entries():
        if matches(keys.item(*at)):
            return [column.item(*at) for column in printer.columns]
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


# ---- Stepping ----

# Where the library's own go_ functions are. A program's functions of such names are not skipped.
LIBRARY_FILES = [
    "gobits.[hc]",
    "gobits/*.h",
    "gobits/internal/*.h",
    "gobits/internal/*/*.h",
    "src/panic.c",
    *(f"src/{part}/*.c" for part in "gc inspect map memory slice str sync unicode".split()),
]


def is_generated(block: Block) -> bool:
    """Whether a declaring macro made this function. Its parameters' names then all end in `_`."""
    parameters = [symbol.name for symbol in block if symbol.is_argument]
    if not parameters or not all(name.endswith("_") for name in parameters):
        return False
    if not block.superblock.is_static:
        return True  # it is inlined, so its lines are mixed with its caller's
    # All the code of a macro counts as its first line, while a person's function goes on below.
    function = block.function
    return not any(
        entry.line > function.line and block.start <= entry.pc < block.end
        for entry in function.symtab.linetable()
    )


def outermost_function(block: Block) -> Block:
    while block.superblock and not block.is_static and not block.superblock.is_static:
        block = block.superblock
    return block


def functions_of_file(static_block: Block) -> Iterator[Block]:
    for symbol in itertools.chain(static_block, static_block.superblock):
        block = symbol.is_function and gdb.block_for_pc(int(symbol.value().address))
        if block and outermost_function(block).function:
            yield outermost_function(block)


def functions_inlined_in(function: Block, architecture: Any) -> Iterator[Block]:
    for instruction in architecture.disassemble(function.start, function.end - 1):
        block = gdb.block_for_pc(instruction["addr"])
        while block and not block.is_static:
            if block.function:
                yield block
            block = block.superblock


class StepOver(gdb.Parameter):  # type: ignore
    """`step` goes over the library's functions, and those that its macros generate."""

    set_doc = "Set whether `step` goes over gobits."
    show_doc = "Show whether `step` goes over gobits."

    def __init__(self) -> None:
        super().__init__("gobits-step-over", gdb.COMMAND_RUNNING, gdb.PARAM_BOOLEAN)
        self.value = True
        self.skips: list[str] = []  # the numbers of our entries in `info skip`
        self.skipped: set[str] = set()
        self.searched: set[tuple[str, int, int]] = set()
        for pattern in LIBRARY_FILES:
            self.skip(f"-gfile {pattern} -rfunction ^go_")
        gdb.events.stop.connect(self.skip_generated)
        self.skip_generated()

    def get_set_string(self) -> str:
        gdb.execute(f"skip {'enable' if self.value else 'disable'} {' '.join(self.skips)}")
        self.skip_generated()
        return ""

    def skip(self, what: str) -> None:
        gdb.execute(f"skip {what}", to_string=True)
        listing = gdb.execute("info skip", to_string=True)
        self.skips.append(re.findall(r"^\d+", listing, re.MULTILINE)[-1])

    def is_new(self, kind: str, block: Block) -> bool:
        size = len(self.searched)
        self.searched.add((kind, block.start, block.end))
        return len(self.searched) > size

    def skip_generated(self, _event: object = None) -> None:
        """Generated functions lie in the user's files, so each stop looks for those nearby."""
        try:
            frame = gdb.selected_frame()
            function = outermost_function(frame.block())
        except RuntimeError:  # no process, or no debugging information
            return
        if not self.value:
            return
        blocks: list[Block] = []
        if self.is_new("file", function.static_block):
            blocks += functions_of_file(function.static_block)
        if function.function and self.is_new("function", function):
            blocks += functions_inlined_in(function, frame.architecture())
        by_name = {block.function.name.split("(")[0]: block for block in blocks}
        names = {
            name
            for name, block in by_name.items()
            if re.fullmatch(r"\w+_\w+", name) and name not in self.skipped and is_generated(block)
        }
        if names:
            self.skipped |= names
            self.skip(f"-rfunction ^({'|'.join(sorted(names))})([(]|$)")


gdb.printing.register_pretty_printer(gdb.current_objfile(), Printers(), replace=True)
At("go_at")
Get("go_get")
Has("go_has")
# Each run of a program that links the shared library loads this file again.
if "step_over" not in globals():
    max_children = MaxChildren()
    step_over = StepOver()
