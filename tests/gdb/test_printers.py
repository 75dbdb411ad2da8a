"""Runs the printers and the functions in gdb."""

import re
import tempfile
import unittest

from debugger import SUBJECT, run_gdb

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
    "buffer": '"unread"',
    "no_buffer": '""',
    "builder": '"built"',
    "logins": 'Logins len 1, B 0 = {["ann"] = Lines len 1, cap 1 = {"tty1"}}',
    "nil_shared": "SharedSquares nil",
    "cleared": "SharedSquares len 0",
    "shared_groups": 'SharedGroups len 1, 1 of its shards locked = {["odd"] = Ints len 2, cap 4 = {2, 3}}',
    "$go_get(shared, 2999)": str(2999 * 2999),
    "$go_has(shared, 3000)": "0",
    "$go_has(cleared, 1)": "0",
    "$go_at(part, 1)": "3",
    "$go_at(&vec, 0)": "7",
    "$go_at(word, 1)": "111 'o'",
    '$go_get(groups, "odd")': "Ints len 2, cap 4 = {2, 3}",
    '$go_at($go_get(logins, "ann"), 0)': '"tty1"',
    "$go_get(doubling, 399)": str(399 * 399),
    "$go_get(floats, 1.5)": "102 'f'",
    "$go_get(grid, point).first": "42",
    "$go_get(seen, 9)": "9",
    "$go_has(seen, 9)": "1",
    "$go_has(seen, 10)": "0",
    "$go_has(doubling, 0x100000001)": "0",
    '$go_has(groups, "od")': "0",
    "$go_has(groups, word)": "0",
    "$go_has(nil_map, 1)": "0",
    "no_queue": "Queue len 0, cap 0",
    "$go_at(queue, 0)": "1",
    "$go_at(&queue, 1)": "2",
    "recent": 'Recent len 3, B 0 = {["ten bytes!"] = 3, ["b"] = 2, ["a"] = 1}',
    "no_recent": "Recent len 0, B 0",
    '$go_get(recent, "b")': "2",
    '$go_has(recent, "gone")': "0",
    "$go_get(trail, point).first": "43",
    **{f'$go_get(lengths, "{"abcdefghijklmnopqrst"[:n]}")': str(n) for n in range(21)},
    "ends_in_nul": r'"a\000"',
    "$go_at(word, 4) == 255": "1",
    '$go_get(counts, "a")': "1",
    r'$go_get(counts, "a\0b")': "2",
    r'$go_get(counts, "a\0")': "3",
    r'$go_get(counts, "\377\303\251")': "4",
    '$go_get(counts, "a key that is too long to lie in its slot")': "5",
    r'$go_has(counts, "a\0c")': "0",
    "$go_get(counts, ends_in_nul)": "3",
    "$go_get(counts, roomy)": "1",
    "$go_get(counts, *roomy@8)": "1",
    "$go_get(counts, no_text)": "0",
    "$go_has(visits, like_a_visit)": "1",
    "$go_has(visits, unlike_a_visit)": "0",
    '$go_get(letters, "a")': "1",
    "$go_has(masks, 0xffffffffffffffff)": "1",
    "$go_has(masks, -1)": "0",
}
ERRORS = {
    "$go_at(part, 2)": "index out of range [2] with length 2",
    "$go_at(queue, 3)": "index out of range [3] with length 2",
    "$go_at(part, -1)": "index out of range [-1] with length 2",
    "$go_at(nil_ints, 0)": "index out of range [0] with length 0",
    "$go_at(broken, 0)": "<invalid Ints",
    "$go_at(groups, 0)": "Groups is not a slice, a vec, a deque or a string",
    "$go_get(part, 0)": "Ints is not a map or a set",
    '$go_get(groups, "even")': 'no entry has the key "even"',
    "$go_get(groups, 1)": "the key must be a string, not int",
    "$go_get(grid, 1)": "the key must be of type struct Point, not int",
    '$go_get(doubling, "a")': "the key must be of type int, not char [2]",
    "$go_get(doubling, 2.5)": "the key must be of type int, not double",
    "$go_at(part, 1.5)": "the index must be an integer, not double",
    "$go_get(counts, *two_parts@4)": "the array has more after a NUL",
    "$go_get(counts, stale_word)": "<invalid GoStr",
    '$go_has(letters, "A")': 'no key is identical to "A"',
}
NAMES = [*EXPECTED, "vec", "queue", "doubling", "same_size", "oldest_key", "shared"]


class PrintersTest(unittest.TestCase):
    def check_in_gdb(self, files, before, after):
        commands = [
            *before,
            "set print elements unlimited",
            *(f"print {name}" for name in NAMES),
            *after,
        ]
        result = run_gdb(commands, *files)
        values = re.findall(r"^\$\d+ = (.*)", result.stdout, re.MULTILINE)
        self.assertEqual(len(values), len(NAMES), result.stdout + result.stderr)
        self.assertNotIn("Python Exception", result.stderr)
        shown = dict(zip(NAMES, values))
        for name, text in EXPECTED.items():
            self.assertEqual(shown[name], text)
        self.assertRegex(shown["vec"], r"^IntVec len 1, cap \d+ = \{7\}$")
        self.assertRegex(shown["queue"], r"^Queue len 2, cap \d+ = \{1, 2\}$")
        self.check_squares(shown["doubling"], 0)
        self.check_squares(shown["same_size"], int(shown["oldest_key"]))
        self.assertRegex(shown["shared"], "^SharedSquares len 3000 = ")
        self.check_entries(shown["shared"], range(3000))

    def check_squares(self, text, first):
        header = re.match(r"Squares len (\d+), B \d+, growing \([1-9]\d* of \d+ moved\) = ", text)
        self.assertTrue(header, text)
        self.check_entries(text, range(first, first + int(header[1])))

    def check_entries(self, text, keys):
        entries = sorted((int(k), int(v)) for k, v in re.findall(r"\[(\d+)\] = (\d+)", text))
        self.assertEqual(entries, [(k, k * k) for k in keys])

    def test_a_live_process_and_its_core_file(self):
        with tempfile.TemporaryDirectory() as folder:
            self.check_in_gdb(
                [SUBJECT], ["break ready", "run"], [f"generate-core-file {folder}/core"]
            )
            self.check_in_gdb([SUBJECT, f"{folder}/core"], [], [])

    def test_mistakes_are_named(self):
        result = run_gdb(["break ready", "run", *(f"print {e}" for e in ERRORS)], SUBJECT)
        self.assertNotIn("Python Exception", result.stderr)
        for text in ERRORS.values():
            self.assertIn(text, result.stderr)

    def ask_as_an_editor(self, name, *settings):
        """The value and the number of children that gdb/MI gives for a variable."""
        requests = ["-enable-pretty-printing", f"-var-create v * {name}", "-var-list-children v"]
        commands = [f'interpreter-exec mi "{request}"' for request in requests]
        output = run_gdb(
            ["break ready", "run", "set print elements unlimited", *settings, *commands], SUBJECT
        ).stdout
        return re.search(r'value="(.*?)",type', output)[1], output.count("child={")

    def test_an_editor_gets_a_bounded_answer(self):
        for name in "stale", "stale_word", "stale_map", "stale_shared", "freed_map":
            value, children = self.ask_as_an_editor(name)
            self.assertRegex(value, "^<invalid ")
            self.assertEqual(children, 0)
        self.assertEqual(self.ask_as_an_editor("many")[1], 10000 + 1)
        self.assertEqual(self.ask_as_an_editor("doubling", "set gobits-max-children 3")[1], 2 * 4)
        self.assertEqual(self.ask_as_an_editor("part", "set gobits-max-children unlimited")[1], 2)


unittest.main()
