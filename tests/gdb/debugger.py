"""Runs gdb on $SUBJECT with our script. With $PREFIX, that must load from that installation."""

import os
import subprocess
from pathlib import Path

SUBJECT = os.environ["SUBJECT"]
PREFIX = os.environ.get("PREFIX")
SCRIPT = Path(__file__).parents[2] / "tools/gdb/gobits_gdb.py"
AUTO_LOAD = [
    f"add-auto-load-{what} {PREFIX}/share/gdb/auto-load"
    for what in ("scripts-directory", "safe-path")
]
SET_UP = AUTO_LOAD if PREFIX else [f"source {SCRIPT}"]


def run_gdb(commands, *files):
    arguments = [f"-iex={c}" for c in SET_UP] + [f"-ex={c}" for c in commands]
    return subprocess.run(
        ["gdb", "-nx", "-batch", *arguments, *files],
        capture_output=True,
        text=True,
        errors="replace",
        env={**os.environ, "DEBUGINFOD_URLS": ""},
        timeout=120,
    )
