"""Makes `step` go over the library, and over the functions that its macros generate."""

from __future__ import annotations

import itertools
import re
from typing import Any, Iterator

import gdb  # type: ignore

Block = Any

LOOSE_SOURCES = "owner panic signature"
SOURCE_FOLDERS = (
    "built_in fmt gc inspect io map memory numbers platform slice strings sync unicode utf8"
)

# Where the library's own go_ functions are. A program's functions of such names are not skipped.
LIBRARY_FILES = [
    "gobits.[hc]",
    "gobits/*.h",
    "gobits/internal/*.h",
    "gobits/internal/*/*.h",
    *(f"src/{name}.c" for name in LOOSE_SOURCES.split()),
    *(f"src/{folder}/*.[ch]" for folder in SOURCE_FOLDERS.split()),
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


StepOver()
