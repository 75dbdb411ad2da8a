"""The script that gdb loads for gobits, which docs/gdb.md describes. It imports gobits_debug/."""

import importlib
import sys
from pathlib import Path

import gdb  # type: ignore
import gdb.printing  # type: ignore


def load_gobits() -> None:
    # The package is beside this script. The copy that loads with the shared library is deep in
    # share/gdb/auto-load instead, and finds the package in share/gobits.
    script = Path(__file__).resolve()
    shares = [up.parents[1] for up in script.parents if up.match("gdb/auto-load")]
    home = shares[-1] / "gobits" if shares else script.parent
    if not (home / "gobits_debug").is_dir():
        raise gdb.GdbError(f"{script.name} needs the folder {home / 'gobits_debug'}")

    # Leaves gdb's Python as it was, and no compiled files in the installation.
    path, dont_write_bytecode = sys.path, sys.dont_write_bytecode
    sys.path, sys.dont_write_bytecode = [str(home), *path], True
    try:
        printers = importlib.import_module("gobits_debug.printers")
        importlib.import_module("gobits_debug.functions")
        importlib.import_module("gobits_debug.stepping")
    finally:
        sys.path, sys.dont_write_bytecode = path, dont_write_bytecode
    gdb.printing.register_pretty_printer(gdb.current_objfile(), printers.Printers(), replace=True)


load_gobits()
