"""test_differences.py BUILD_DIR: each wrong line of docs/differences.md goes wrong, and draws no
warning; each right line works."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(sys.argv.pop(1)).resolve()
CC = os.environ.get("CC", "cc")
ROWS = re.findall(
    r"^\| (.*) \| `(.*?)`.* \| `(.*)` \| `(.*)` \|$", (ROOT / "docs/differences.md").read_text(), re.M
)

# For each line of Go, the body of a function that returns whether all went well. LINE is the C.
# What stands before a `@@` goes at file scope.
SETTINGS = {
    "rows = append(rows, []int{x})": """
        Rows rows = {0}; for (x = 0; x < 2; x++) { LINE } return rows.ptr[0].ptr[0] == 0;""",
    "kept = lines.Text()": r"""
        FILE *file = tmpfile(); fputs("the first line\nthe second\n", file); rewind(file);
        GoScanner lines = go_scanner_from_file(NULL, file);
        go_scanner_next(&lines); LINE go_scanner_next(&lines); return is_kept("the first line");""",
    "kept = buf.String()": """
        GoBuffer buf = go_buffer_from(NULL, GO_STR("one"));
        LINE go_buffer_reset(&buf); go_buffer_write(&buf, GO_STR("two")); return is_kept("one");""",
    "names[key] = string(bytes)": """
        Names names = Names_make(NULL, 0); GoByteSlice bytes = go_str_to_bytes(arena, GO_STR("one"));
        LINE bytes.ptr[0] = '?'; kept = Names_get(names, key); return is_kept("one");""",
    "for kept = range names": """
        const char *text = "a key of more bytes than a slot has"; Names names = Names_make(NULL, 0);
        Names_put(names, go_str(text), key);
        for (Names_iter it = Names_range(names); Names_next(&it);) LINE
        Names_free(&names); return is_kept(text);""",
    "owned[2] = owned[1]; delete(owned, 1)": """
        Owned owned = Owned_make(NULL, 0); IntVec_push(Owned_slot(owned, 1), 7);
        LINE return Owned_get(owned, 2).ptr[0] == 7;""",
    "for _, e := range v { v = append(v, e) }": """
        IntVec_resize(&v, 100); v.ptr[99] = 7; LINE return v.len == 200 && v.ptr[199] == 7;""",
    "groups[key] = append(groups[key], x)": """
        Groups groups = Groups_make(NULL, 0); LINE return Groups_get(groups, key).len == 1;""",
    "memo[n] = fib(n)": """
        int n = 20; memo = Memo_make(NULL, 0); LINE return Memo_get(memo, n) == 6765;""",
    "v[0] = grow()": "IntVec_push(&v, 1); LINE return v.ptr[0] == 7;",
    "x = apply(pop(), pop())": "IntVec_push(&v, 1); IntVec_push(&v, 3); LINE return x == 2;",
    "for _, e := range s { add(e) }": "add(1); LINE return s.len == 2;",
    "slices.SortFunc(s, byAge)": """
        for (int i = 0; i < 99; i++) add(i);
        LINE for (int i = 0; i < 33; i++) x += s.ptr[i] == 3 * i + 1;
        return x == 33;""",
    "return age[s[i]] < age[s[j]]": """
        static int compare(int a, int b, void *ctx) { (void)ctx; LINE } @@
        add(2); add(0); add(1); Ints_sort_func(s, compare, NULL);
        return s.ptr[0] == 1 && s.ptr[1] == 2;""",
    "return a.size - b.size": """
        static int compare(File a, File b) { LINE } @@
        return compare((File){INT64_C(1) << 32}, (File){0}) > 0;""",
    "type Sums []int": """LINE @@
        int64_t sum = INT64_C(1) << 32; return Sums_append(arena, (Sums){0}, sum).ptr[0] == sum;""",
    "x = int(str[0])": r'GoStr str = GO_STR("\xC3"); LINE return x == 0xC3;',
    "if s[0] != 0 { x++ }": "add(0); LINE return x == 0;",
}
# A compiler may happen to choose Go's order for these.
RIGHT_BY_LUCK = {"memo[n] = fib(n)", "v[0] = grow()", "x = apply(pop(), pop())"}


def program(lines):
    """Runs the line whose number is its argument, and exits with 0 if all went well."""
    code = ['#include "differences.h"', "#include <stdlib.h>"]
    for i, ((_, go, _, _), line) in enumerate(zip(ROWS, lines)):
        outside, _, inside = SETTINGS[go].replace("LINE", line).rpartition("@@")
        code += [f"#define compare compare{i}", outside, f"static bool row{i}(void) {{{inside}\n}}"]
        code += ["#undef compare"]
    rows = ", ".join(f"row{i}" for i in range(len(ROWS)))
    code += [f"int main(int argc, char **argv) {{ bool (*rows[])(void) = {{{rows}}};"]
    code += ["arena = go_arena_new(NULL); return !rows[atoi(argv[argc - 1])](); }"]
    return "\n".join(code)


def outcomes(lines):
    flags = "-std=c11 -Wall -Wextra -Werror -Wno-misleading-indentation -fsigned-char -fsanitize=address"
    environment = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0:symbolize=0"}
    with tempfile.TemporaryDirectory() as work:
        command = [CC, *flags.split(), f"-I{ROOT}/include", f"-I{HERE}", "-xc", "-", "-xnone"]
        command += [BUILD / "libgobits.a", "-o", f"{work}/rows"]
        subprocess.run(command, input=program(lines), text=True, check=True)
        return [
            subprocess.run([f"{work}/rows", str(i)], capture_output=True, text=True, env=environment)
            for i in range(len(ROWS))
        ]


class Differences(unittest.TestCase):
    def test_every_row_has_a_setting(self):
        self.assertCountEqual([go for _, go, _, _ in ROWS], SETTINGS)

    def test_the_right_lines_work(self):
        for (_, go, _, _), done in zip(ROWS, outcomes([right for *_, right in ROWS])):
            with self.subTest(go):
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_the_wrong_lines_go_wrong(self):
        for (why, go, _, _), done in zip(ROWS, outcomes([wrong for *_, wrong, _ in ROWS])):
            if done.returncode == 0 and go in RIGHT_BY_LUCK:
                continue
            with self.subTest(go):
                self.assertNotEqual(done.returncode, 0)
                if why.endswith("†"):
                    self.assertIn("AddressSanitizer", done.stderr)


if __name__ == "__main__":
    unittest.main()
