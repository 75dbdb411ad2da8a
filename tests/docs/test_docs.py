"""test_docs.py BUILD_DIR: compiles and runs the C in the manual and in the headers' comments.

A block fenced as `c` is a whole program that exits with status 0. If the line "It prints:" and
another block follow it, that block is its output.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv.pop(1)).resolve()
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("bench/*.md")])
MANUAL = [page for page in PAGES if page.parent.name != "bench"]
HEADERS = sorted(ROOT.glob("include/**/*.h"))
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror".split()
EXAMPLE = re.compile(r"^```c\n(.*?)^```\n(?:\nIt prints:\n\n```\w*\n(.*?)^```)?", re.S | re.M)
BESIDE = (ROOT / "docs/go-beside-c.md").read_text()


def run_c(code, flags):
    libraries = [BUILD / f"lib{name}.a" for name in ("gobits-gc", "gobits-unicode", "gobits")]
    with tempfile.TemporaryDirectory() as work:
        command = [os.environ.get("CC", "cc"), *flags, f"-I{ROOT}/include", "-xc", "-", "-xnone"]
        command += [*libraries, "-lgc", "-lutf8proc", "-o", f"{work}/example"]
        subprocess.run(command, input=code, text=True, check=True)
        return subprocess.check_output("./example", cwd=work, text=True, stdin=subprocess.DEVNULL)


def c_column(text):
    cells = re.findall(r"^\|.*\|(.*)\|$", text, re.M)
    return [code for cell in cells for code in re.findall(r"`(.*?)`", cell)]


class Docs(unittest.TestCase):
    def test_examples_run(self):
        count = 0
        for path in MANUAL + HEADERS:
            text = path.read_text()
            if path.suffix == ".h":
                text = re.sub(r"^ \* ?", "", text, flags=re.M)
            for match in EXAMPLE.finditer(text):
                count += 1
                line = text.count("\n", 0, match.start(1)) + 1
                with self.subTest(f"{path.relative_to(ROOT)}:{line}"):
                    output = run_c(f'#line {line} "{path}"\n{match[1]}', STRICT)
                    if match[2] is not None:
                        self.assertEqual(output, match[2])
        self.assertGreater(count, 10)

    def test_go_beside_c_runs(self):
        declarations, operations = map(c_column, BESIDE.split("## Arrays"))
        code = ['#include "beside.h"', *declarations, "AFTER_DECLARATIONS"]
        for i, operation in enumerate(operations):
            code += [f"static void line{i}(GoArena *arena, ...) {{ VARIABLES; va_list args;"]
            code += [f"va_start(args, arena); {{ {operation}; }} va_end(args); go_arena_free(arena); }}"]
        calls = "".join(f"line{i}(go_arena_new(NULL), 7);" for i in range(len(operations)))
        code += [f"int main(void) {{ {calls} }}"]
        lenient = ["-Wno-shadow", "-Wno-unused", "-Wno-unused-result"]  # most cells are expressions
        output = run_c("\n".join(code), [*STRICT, *lenient, f"-I{ROOT}/tests/docs"])
        self.assertEqual(output, "a,b" + "a,b\n")

    def test_go_beside_c_is_complete(self):
        shown = set(re.findall(r"\w+", " ".join(c_column(BESIDE))))
        shown_verbs = {name.partition("_")[2] for name in shown}
        for path in HEADERS:
            text = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
            functions = re.findall(r"^GO_(?:API|FUNC|INLINE)_[^;(]*?(\w+)\(", text, re.M)
            verbs = re.findall(r"##_(\w+)\(", text) + re.findall(r"_TWINS_\(Name, (?:Slice, )?(\w+)", text)
            missing = (set(functions) - shown) | (set(verbs) - shown_verbs - {"verb"})
            if path.name != "inspect.h":
                self.assertEqual([n for n in missing if not re.search("try_|_$", n)], [], path.name)

    def test_public_enumerators_are_documented(self):
        """Doxygen before 1.9.6 does not check these."""
        for path in HEADERS:
            for body in re.findall(r"^typedef enum \w*[^\W_] \{(.*?)\}", path.read_text(), re.S | re.M):
                self.assertEqual([line for line in body.strip().splitlines() if "/**<" not in line], [])

    def test_the_index_names_every_header(self):
        listed = re.findall(r"^\| gobits/(\S+) ", (ROOT / "docs/api.md").read_text(), re.M)
        self.assertCountEqual(listed, [path.name for path in ROOT.glob("include/gobits/*.h")])

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\(([^)#:]+)[#)]", prose):
                with self.subTest(f"{page.relative_to(ROOT)}: {target}"):
                    self.assertTrue((page.parent / target).exists())


if __name__ == "__main__":
    unittest.main()
