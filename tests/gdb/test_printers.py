"""Runs the printers in gdb, on $SUBJECT. With $PREFIX, they must load from that installation."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SUBJECT = os.environ["SUBJECT"]
PREFIX = os.environ.get("PREFIX")
PRINTERS = Path(__file__).parents[2] / "tools/gdb/gobits_gdb.py"
AUTO_LOAD = [
    f"add-auto-load-{what} {PREFIX}/share/gdb/auto-load"
    for what in ("scripts-directory", "safe-path")
]
SET_UP = AUTO_LOAD if PREFIX else [f"source {PRINTERS}"]

EXPECTED = {
    "word": r'"go\000\033\377"',
    "no_word": '""',
    "part": "Ints len 2, cap 4 = {2, 3}",
    "part.cap": "4",
    "nil_ints": "Ints nil",
    "broken": "<invalid Ints: ptr 0x0, len 5, cap 2>",
    "lookalike": "{ptr = 0x0, len = 0, cap = 0}",
    "nil_map": "Squares nil",
    "empty_map": "Squares len 0, B 0",
    "groups": 'Groups len 1, B 0 = {["odd"] = Ints len 2, cap 4 = {2, 3}}',
    "floats": "Floats len 2, B 0 = {[1.5] = 102 'f', [nan(0x8000000000000)] = 110 'n'}",
    "grid": r"Grid len 1, B 0 = {[{x = 120 'x', y = 2}] = {first = 42, rest = '\000' <repeats 199 times>}}",
    "seen": "Seen len 1, B 0 = {9}",
}
NAMES = [*EXPECTED, "vec", "doubling", "same_size", "oldest_key"]


class PrintersTest(unittest.TestCase):
    def check_in_gdb(self, files, before, after):
        commands = [
            *before,
            "set print elements unlimited",
            *(f"print {name}" for name in NAMES),
            *after,
        ]
        arguments = [f"-iex={c}" for c in SET_UP] + [f"-ex={c}" for c in commands]
        result = subprocess.run(
            ["gdb", "-nx", "-batch", *arguments, *files],
            capture_output=True,
            text=True,
            env={**os.environ, "DEBUGINFOD_URLS": ""},
            timeout=120,
        )
        values = re.findall(r"^\$\d+ = (.*)", result.stdout, re.MULTILINE)
        self.assertEqual(len(values), len(NAMES), result.stdout + result.stderr)
        self.assertNotIn("Python Exception", result.stderr)
        shown = dict(zip(NAMES, values))
        for name, text in EXPECTED.items():
            self.assertEqual(shown[name], text)
        self.assertRegex(shown["vec"], r"^IntVec len 1, cap \d+ = \{7\}$")
        self.check_squares(shown["doubling"], 0)
        self.check_squares(shown["same_size"], int(shown["oldest_key"]))

    def check_squares(self, text, first):
        header = re.match(r"Squares len (\d+), B \d+, growing \([1-9]\d* of \d+ moved\) = ", text)
        self.assertTrue(header, text)
        entries = sorted((int(k), int(v)) for k, v in re.findall(r"\[(\d+)\] = (\d+)", text))
        self.assertEqual(entries, [(k, k * k) for k in range(first, first + int(header[1]))])

    def test_a_live_process_and_its_core_file(self):
        with tempfile.TemporaryDirectory() as folder:
            self.check_in_gdb(
                [SUBJECT], ["break ready", "run"], [f"generate-core-file {folder}/core"]
            )
            self.check_in_gdb([SUBJECT, f"{folder}/core"], [], [])


unittest.main()
