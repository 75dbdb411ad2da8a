"""Runs the command that $GOBITS names."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

GOBITS = os.path.abspath(os.environ["GOBITS"])
FORMATS = ("text", "json", "html")
AWKWARD_KEYS = [
    b"</script><img src=x onerror=alert(1)>",
    b"<!--<script>",
    b"{{data}} $PAGE %s%n",
    b"\x1b[2J\x7f\x07",
    "\u009b31m\u202e\u2028".encode(),
    b"\xff\xc3(",
    b"nul\0inside",
    'caf\u00e9 "\\" \U0001f600'.encode(),
]


def oracle(name):
    with open(Path(__file__).parent.parent / "oracle" / name) as file:
        return list(csv.DictReader(file, delimiter="\t"))


def run(*args, stdin=b"", **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([GOBITS, *args], input=stdin, timeout=300, **streams)


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def text(self, *args, stdin=b""):
        result = run(*args, stdin=stdin)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return self.harmless(result.stdout)

    def json(self, *args, stdin=b""):
        return json.loads(self.text(*args, "--format", "json", stdin=stdin))

    def refused(self, message, *args, stdin=b""):
        result = run(*args, stdin=stdin)
        self.assertEqual((result.returncode, result.stdout), (2, b""), result.stderr)
        self.assertIn(message, self.harmless(result.stderr))

    def harmless(self, output):
        """All output is valid UTF-8 with no control character but the newline."""
        text = output.decode()
        self.assertTrue(text.replace("\n", "").isprintable(), text)
        return text
