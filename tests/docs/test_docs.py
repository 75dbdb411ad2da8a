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


def run_tables(page, heading, header):
    """Runs the last column of a page's tables. Those before the heading hold declarations."""
    declarations, operations = map(c_column, page.split(heading))
    code = [f'#include "{header}"', *declarations, "AFTER_DECLARATIONS"]
    for i, operation in enumerate(operations):
        code += [f"static void line{i}(GoArena *arena, ...) {{ VARIABLES; va_list args;"]
        code += [f"va_start(args, arena); {{ {operation}; }} va_end(args); go_arena_free(arena); }}"]
    calls = "".join(f"line{i}(go_arena_new(NULL), 7);" for i in range(len(operations)))
    code += [f"int main(void) {{ {calls} }}"]
    lenient = ["-Wno-shadow", "-Wno-unused", "-Wno-unused-result"]  # most cells are expressions
    return run_c("\n".join(code), [*STRICT, *lenient, f"-I{ROOT}/tests/docs"])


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
        output = run_tables(BESIDE, "## Arrays", "beside.h")
        self.assertEqual(output, "a,b\n" + "7 [4 3 2 1] map[a:7] [4 3 2 1]\n" + "a,b")

    def test_coming_from_runs(self):
        page = (ROOT / "docs/coming-from.md").read_text()
        self.assertEqual(run_tables(page, "## Using", "coming.h"), "key")

    def test_go_beside_c_is_complete(self):
        """Each function has a line. A generated one may have it under any type's name."""
        shown = set(re.findall(r"\w+", " ".join(c_column(BESIDE))))
        shown_verbs = {name.partition("_")[2] for name in shown}
        inspection = set(re.findall(r"\w+", (ROOT / "include/gobits/inspect.h").read_text()))
        names = (ROOT / "tests/names/names.txt").read_text().splitlines()
        functions = {name for name in names if re.fullmatch(r"go_\w+", name)} - inspection
        verbs = {match[1] for name in names if (match := re.fullmatch(r"[A-Z][a-z]\w*?_([a-z_3]+)", name))}
        self.assertGreater(min(len(functions), len(verbs)), 100)
        missing = (functions - shown) | (verbs - shown_verbs - {"key_slice"})
        self.assertEqual(sorted(name for name in missing if "try_" not in name), [])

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
