"""The frozen programs are as they were, and between them use every public name."""

import hashlib
import os
import re
import subprocess
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "include"
FROZEN = sorted(path for path in HERE.glob("*/*") if path.is_file())
HEADERS = [path.relative_to(INCLUDE).as_posix() for path in [*INCLUDE.glob("*.h"), *INCLUDE.glob("gobits/*.h")]]


def text_of(*suffixes):
    return "\n".join(path.read_text() for path in FROZEN if path.suffix in suffixes)


def preprocess(*arguments, code=None):
    return subprocess.check_output([os.environ["CC"], "-E", f"-I{INCLUDE}", *arguments], input=code, text=True)


def declared_and_used():
    """The expanded text of our headers and the frozen ones, and that of the programs."""
    declared, used = [], []
    for program in HERE.glob("*/*.c"):
        parts = re.split(r'^# \d+ "(.*?)".*$', preprocess(program), flags=re.M)
        for file, text in zip(parts[1::2], parts[2::2]):
            if file == str(program):
                used.append(text)
            elif file.startswith((str(INCLUDE), str(HERE))):
                declared.append(text)
    return (re.sub(r'"(\\.|[^"\\\n])*"', "", "".join(texts)) for texts in (declared, used))


class Record(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.declared, cls.used = declared_and_used()

    def assert_all_used(self, names, used, at_least):
        public = {name for name in names if not name.endswith("_")}
        self.assertGreaterEqual(len(public), at_least)
        self.assertEqual(sorted(public - set(used)), [], "add a program that uses these")

    def test_the_files_are_unchanged(self):
        sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(HERE)}" for path in FROZEN]
        self.assertCountEqual(sums, (HERE / "SHA256SUMS").read_text().splitlines())

    def test_every_header(self):
        self.assert_all_used(HEADERS, re.findall(r"#include <(.*)>", text_of(".c", ".h")), 25)

    def test_every_macro(self):
        definitions = preprocess("-dM", "-", code="".join(f"#include <{name}>\n" for name in HEADERS))
        macros = re.findall(r"^#define (GO(?:BITS)?_\w+)(?<!_H)\b", definitions, re.M)
        code = re.sub(r"/\*.*?\*/", "", text_of(".c", ".h"), flags=re.S)
        self.assert_all_used(macros, re.findall(r"\w+", code), 60)

    def test_every_function_type_and_enumerator(self):
        names = re.findall(r"\b(?:go_|Go[A-Z]|GO_|[A-Z][a-z]\w*?_[a-z])\w*", self.declared)
        self.assert_all_used(names, re.findall(r"\w+", self.used), 600)

    def test_every_field(self):
        fields = []
        for struct, body in re.findall(r"typedef struct (\w*[^\W_]) \{(.*?)\}", self.declared, re.S):
            body = re.sub(r"\(\*(\w+)\)\(.*?\)", r"\1", re.sub(r"\[.*?\]", "", body))
            fields += [f"{struct}.{name}" for name in re.findall(r"(\w+)\s*[,;]", body)]
        used = re.findall(r"offsetof\s*\(\s*(\w+)\s*,\s*(\w+)\s*\)", self.used)
        self.assert_all_used(fields, map(".".join, used), 90)

    def test_every_command_and_option(self):
        def help_of(*command):
            return subprocess.check_output([os.environ["GOBITS"], *command, "--help"], text=True)

        commands = re.findall(r"^  (\w+)", help_of().split("Commands:")[1].split("\n\n")[0], re.M)
        options = re.findall(r"--[a-z-]+", help_of() + "".join(map(help_of, commands)))
        self.assert_all_used(commands + options, re.findall(r'"([a-z-]+)"', text_of(".py")), 18)


if __name__ == "__main__":
    unittest.main()
