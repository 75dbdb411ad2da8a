import json
import random
import subprocess
import unittest

from command import CommandTest, run

SLICES = "abc"
PRELUDE = [
    "z := 0",
    "v := [6]int{1, 4: 5}",
    "w := v",
    "a := []int{1, 2, 3, 4, 5}",
    "b := make([]int, 2, 7)",
    "var c []int",
]


def random_statement(rng):
    s, t, u = (rng.choice(SLICES) for _ in range(3))
    # Adding z keeps Go's compiler from judging the bounds.
    lo, hi, top = (f"z+{n}" for n in sorted(rng.choice((0, 0, 0, 1, 1, 2, 3)) for _ in range(3)))
    n = rng.randrange(100)
    return rng.choice(
        [
            f"{s} = append({t}, {n})",
            f"{s} = append({t}, {n}, -{n}*3%7, len({u})/2)",
            f"{s} = append({t}[:{lo}], {u}...)",
            f"{s} = append({t}[{lo}:], {u}[:cap({u})]...)",
            f"{s} = {t}[{lo}:{hi}]",
            f"{s} = {t}[{lo}:{hi}:{top}]",
            f"{s} = v[{lo}:]",
            f"{s} = w[:{top}*3]",
            f"copy({s}[{lo}:], {t})",
            f"{s}[{lo}] = {n}",
            f"v[{hi}] += {n}",
            f"w[{top}]++",
            "v = w",
            f"{s} = make([]int, {top}, z+{n % 9})",
        ]
    )


def go_function(statements):
    body = "".join(
        f"{s}\n" + (i >= len(PRELUDE) - 1) * "show(a, b, c, v[:], w[:])\n"
        for i, s in enumerate(statements)
    )
    return f"try(func() {{\n{body}_ = z\n}})\n"


GO_PROGRAM = """package main
import "os"
var escaped [][]int
func show(all ...[]int) {
    escaped = all
    for _, s := range all {
        print(s == nil, " ", len(s))
        for _, x := range s[:cap(s)] { print(" ", x) }
        print(";")
    }
    println()
}
func try(f func()) {
    defer func() {
        if e := recover(); e != nil { println(e.(error).Error()) }
        os.Stderr.WriteString("--\\n")
    }()
    f()
}
func main() {
%s}
"""

PROGRAM = """package main
import "fmt"
func grow(t []int) []int {
    fmt.Print("\U0001f600")
    return append(t, 7)
}

func main() {
    var s []int
    for i := 0; i < 2; i++ {
        if i == 1 {
            s = grow(s)
        }
    }
}
"""


def as_go_shows_it(step):
    arrays = {array["id"]: array["elements"] for array in step["arrays"]}
    variables = {v["name"]: v for v in step["variables"]}
    return "".join(
        " ".join(
            [
                json.dumps(v["nil"]),
                str(v["len"]),
                *map(str, arrays.get(v["array"], [])[v["offset"] :][: v["cap"]]),
            ]
        )
        + ";"
        for v in map(variables.get, "abcvw")
    )


class SliceTest(CommandTest):
    def last_step(self, source):
        return self.json("slice", source)["steps"][-1]

    def test_append_overwrites_unless_the_capacity_is_cut(self):
        source = "a := []int{1,2,3,4,5}; b := a[%s]; b = append(b, 9)"
        step = self.last_step(source % "1:3")
        self.assertIn("a[3] overwritten: 4 becomes 9", step["notes"])
        self.assertEqual(
            [(a["elements"], a["written"]) for a in step["arrays"]], [([1, 2, 3, 9, 5], [3])]
        )
        shown = self.text("slice", source % "1:3")
        self.assertIn("-> a[3] overwritten", shown)
        self.assertIn("  value  1 2 3 9 5\n", shown)
        step = self.last_step(source % "1:3:3")
        self.assertEqual([a["elements"] for a in step["arrays"]], [[1, 2, 3, 4, 5], [2, 3, 9, 0]])
        shown = self.text("slice", source % "1:3:3")
        self.assertIn("copies 2 elements to a new array of cap 4", shown)
        self.assertNotIn("overwrit", shown)

    def test_random_programs_do_what_go_does(self):
        rng = random.Random(1)
        programs = [PRELUDE + [random_statement(rng) for _ in range(10)] for _ in range(30)]
        (self.folder / "main.go").write_text(GO_PROGRAM % "".join(map(go_function, programs)))
        go = subprocess.run(
            ["go", "run", "main.go"], cwd=self.folder, capture_output=True, text=True
        )
        self.assertEqual(go.returncode, 0, go.stderr)
        panics = 0
        for statements, output in zip(programs, go.stderr.split("--\n")[:-1], strict=True):
            lines = output.splitlines()
            if lines[-1].startswith("runtime error"):
                panics += 1
                self.refused(f": panic: {lines.pop()}\n", "slice", "\n".join(statements))
            steps = self.json("slice", "\n".join(statements[: len(PRELUDE) - 1 + len(lines)]))[
                "steps"
            ]
            self.assertEqual(
                [as_go_shows_it(step) for step in steps[len(PRELUDE) - 1 :]], lines, statements
            )
        self.assertTrue(0 < panics < len(programs))

    def test_how_literals_are_lowered(self):
        def entries(n):
            return ",".join(f"{i}:1" for i in range(n))

        for source, words in (
            ("v := [100]int{1,2,3,4}", "(at most 4): Go's compiler zeroes"),
            ("v := [...]int{1,2,3,4,5}", "(more than 4): Go's compiler copies a static"),
            ("n := 1; v := [5]int{1,2,3,4,n}", "then stores the computed"),
            (f"m := map[int]int{{{entries(25)}}}", "one assignment for each"),
            (f"m := map[int]int{{{entries(26)}}}", "loops over two static arrays"),
            (
                f"n := 99; m := map[int]int{{n: 1, {entries(25)}}}",
                "hint 26, then emits one assignment",
            ),
        ):
            self.assertIn(words, self.last_step(source)["notes"][0])

    def test_maps_ints_and_clear(self):
        step = self.last_step(
            'm := map[string]int{"a": 1, `b`: 2}; m["c"] += 5; delete(m, "a"); n := m["c"]*10 + len(m); '
            "var big = 9223372036854775807; big++; big /= -1; e := make(map[int]int, 14); "
            "s := []int{1, 2, 3}; t := s[1:]; clear(t)"
        )
        values = {v["name"]: v for v in step["variables"]}
        self.assertEqual(
            (values["n"]["value"], values["big"]["value"], values["e"]["B"]), (52, -(2**63), 2)
        )
        self.assertEqual(step["arrays"][0]["elements"], [1, 0, 0])
        self.assertIn("s[1:3] overwritten", step["notes"])

    def test_source_as_people_write_it(self):
        source = b"\xef\xbb\xbf// \x1b[2J\r\na := []int{\r\n\t0x1, /* \xff */\r\n\t2,\r\n}\r\n\r\n_ = a // end"
        steps = self.json("slice", "-", stdin=source)["steps"]
        self.assertEqual([step["arrays"][0]["elements"] for step in steps], [[1, 2], [1, 2]])
        self.assertIn(r"/* \xff */", self.text("slice", "-", stdin=source))

    def test_long_arrays_are_cut(self):
        array = self.last_step("a := make([]int, 65536)")["arrays"][0]
        self.assertEqual(
            (array["len"], len(array["elements"]), array["truncated"]), (65536, 256, True)
        )

    def test_faults_have_a_place_and_a_cause(self):
        """A caret in each source marks the place."""
        for source, cause in (
            ("^", "expected a statement, found the end"),
            ("a := []int{1, 2^", "expected a comma or }"),
            ("a := []int{1}; b := ^c[1:]", "undefined: c"),
            ("a := []int{1}; ^a := a", "a is already declared"),
            ("a := []int{1}; ^append(a, 1)", "the result is not used"),
            ("a := []int{1}; a = ^5", "cannot use int as []int"),
            (
                "a := []int{1}; a^[1] = 0",
                "panic: runtime error: index out of range [1] with length 1",
            ),
            ("a := []int{1}; b := a[0:^:1]", "middle index required"),
            ("a := ^make([]int, -1)", "panic: runtime error: makeslice: len out of range"),
            ("v := [2]int{}; v = ^[3]int{}", "cannot use [3]int as [2]int"),
            ("v := [1]int{1, ^2}", "index 1 is out of bounds"),
            ("v := []int{1, ^0: 2}", "duplicate index 0"),
            ("v := ^[1]int{}[:]", "cannot slice an array"),
            ("m := map[int]int{1: 1, ^1: 2}", "duplicate key"),
            ('m := map[string]int{"\\^q": 1}', "unknown escape"),
            ("var m map[int]int; ^m[1] = 1", "panic: assignment to entry in nil map"),
            ("a := ^nil", "nil has no type"),
            ("n := 1 ^/ 0", "division by zero"),
            ("n := ^9223372036854775808", "constant 9223372036854775808 overflows int"),
            ("n := 1 ^\x1b", "unexpected byte 0x1b"),
        ):
            with self.subTest(cause):
                self.refused(
                    f"line 1, column {source.index('^') + 1}: {cause}",
                    "slice",
                    source.replace("^", ""),
                )
        self.assertIn(
            b"line 2, column 6: undefined: x\n  b := x\n       ^",
            run("slice", "a := 1\nb := x").stderr,
        )

    def test_steps_follow_loops_and_calls(self):
        trace = self.json("slice", PROGRAM)
        steps = trace["steps"]
        self.assertEqual(
            [(s["kind"], s["line"], s["statement"], s["depth"]) for s in steps],
            [
                ("statement", 9, "var s []int", 1),
                ("turn", 10, "for i := 0; i < 2; i++", 1),
                ("condition", 11, "if i == 1", 1),
                ("turn", 10, "for i := 0; i < 2; i++", 1),
                ("condition", 11, "if i == 1", 1),
                ("call", 3, "func grow(t []int) []int", 2),
                ("statement", 4, 'fmt.Print("\U0001f600")', 2),
                ("return", 5, "return append(t, 7)", 2),
                ("statement", 12, "s = grow(s)", 1),
                ("done", 10, "for i := 0; i < 2; i++", 1),
            ],
        )
        self.assertEqual([s.get("turn") for s in steps[:4]], [None, 1, None, 2])
        self.assertEqual([s["output"] for s in steps[5:7]], [0, 2])
        self.assertEqual([s["number"] for s in steps if s.get("first_append")], [8])
        self.assertEqual(steps[7]["stack"], [{"name": "main", "line": 12}, {"name": "grow", "line": 5}])
        self.assertEqual(
            [(v["name"], v["frame"], v["text"]) for v in steps[7]["variables"]],
            [("s", 0, "[]"), ("i", 0, "1"), ("t", 1, "[]")],
        )
        self.assertEqual([(v["name"], v["text"]) for v in steps[9]["variables"]], [("s", "[7]")])
        shown = self.text("slice", PROGRAM)
        for line in ("4. for i := 0; i < 2; i++  (turn 2)", "output: \U0001f600", "-> returns [7]"):
            self.assertIn(line + "\n", shown)

    def test_a_long_run_comes_in_windows(self):
        source = "m := map[int]int{}; for i := range 1000 { m[i] = i * 3 }"
        first, later = self.json("slice", source), self.json("slice", "--from=1,501", source)
        self.assertEqual([s["number"] for s in first["steps"]][-2:], [first["next"] - 1, 2002])
        self.assertEqual([s["number"] for s in later["steps"]], list(range(1501, 2003)))
        self.assertEqual((later["total_steps"], "next" in later), (2002, False))
        for trace in (first, later):
            (table,) = trace["steps"][-1]["maps"]
            self.assertEqual([r["count"] for r in table["rises"]], [9, 14, 27, 53, 105, 209, 417, 833])
            self.assertEqual(trace["films"][str(table["id"])]["steps"][table["film_step"]]["count"], 1000)
        written = [e for e in later["steps"][0]["maps"][0]["entries"] if e.get("written")]
        self.assertEqual(written, [{"key": 749, "value": 2247, "written": True}])
        self.assertIn("Steps 1001 to 2001 are left out", self.text("slice", source))

    def test_a_very_long_key_ends_the_film(self):
        trace = self.json("slice", 'm := map[string]int{"a": 1}; m[strings.Repeat("k", 1<<20)] = 2')
        before, after = (step["maps"][0] for step in trace["steps"])
        self.assertEqual(("film_step" in before, "film_step" in after, after["len"]), (True, False, 2))
        self.assertEqual(trace["films"][str(after["id"])]["keys"], ['"a"'])

    def test_a_write_at_any_index_is_shown(self):
        steps = self.json("slice", "a := make([]int, 9999); a[1024] = 1<<60; n := 0")["steps"]
        for step, written in ((steps[1], [1024]), (steps[2], [])):
            (array,) = step["arrays"]
            self.assertEqual(array["windows"][0], {"start": 1021, "elements": [0, 0, 0, 1 << 60, 0, 0, 0]})
            self.assertEqual((array["written"], array["texts"]), (written, {"1024": str(1 << 60)}))

    def test_strings_pointers_and_inner_arrays_show_what_they_share(self):
        step = self.last_step(
            'type T struct{ n int; a [3]int }; s := "gopher"; t := s[2:4]; v := T{}; '
            "w := v.a[1:]; p := &v.a[2]; q := new(T); grid := [][]int{w}; *p = 5"
        )
        s, t, v, w, p, q, grid = step["variables"]
        arrays = {array["id"]: array for array in step["arrays"]}
        self.assertEqual((t["array"], t["offset"], t["len"]), (s["array"], 2, 2))
        self.assertEqual(bytes(arrays[s["array"]]["elements"]), b"gopher")
        self.assertEqual((arrays[w["array"]]["elements"], w["offset"]), ([0, 0, 5], 1))
        self.assertEqual((p["target"], p["to"], v["changed"]), (v["home"], "v.a[2]", True))
        self.assertTrue(arrays[q["target"]]["single"])
        self.assertEqual(arrays[grid["array"]]["elements"][0]["array"], w["array"])
        self.assertEqual(step["notes"], ["w[1] overwritten: 0 becomes 5"])

    def test_a_panic_keeps_the_steps_before_it(self):
        result = run("slice", "--format=json", b"a := []int{} // \xff\nprint(`x`)\na[0] = 1")
        trace = json.loads(result.stdout)
        self.assertEqual(result.returncode, 2)
        self.assertEqual([s["kind"] for s in trace["steps"]], ["statement", "statement", "panic"])
        error = trace["error"]
        self.assertEqual((error["line"], error["column"], trace["source"][error["offset"]]), (3, 2, "["))
        self.assertEqual(trace["output"], "x")


unittest.main()
