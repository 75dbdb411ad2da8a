import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from command import CommandTest, run
from random_go import PRELUDE, Generator

PROGRAMS = Path(__file__).parent / "programs"
FIRST_SEED = int(os.environ.get("SEED", 1))
RANDOM_PROGRAMS = int(os.environ.get("RANDOM_PROGRAMS", 8))


def whole(body):
    return "package main; func main() { %s }" % body


class RunTest(CommandTest):
    maxDiff = None

    def printed(self, source, *options):
        result = run("run", *options, "-", stdin=source.encode())
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout.decode()

    def go(self, source):
        (self.folder / "main.go").write_text(source)
        command = ["go", "run", "-gcflags=-N", "main.go"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        return result.stdout

    def faults(self, kind, cases):
        """An @ in each source marks the place."""
        for marked, message in cases:
            with self.subTest(marked[:80]):
                result = run("slice", "--format=json", "--", marked.replace("@", ""))
                self.assertEqual(result.returncode, 2, result.stderr)
                error = json.loads(self.harmless(result.stdout))["error"]
                self.assertIn(message, error["message"])
                self.assertEqual(error["kind"], kind)
                if "@" in marked:
                    self.assertEqual(error["offset"], marked.index("@"))

    def test_programs_print_what_go_printed(self):
        """Each .txt is the output of `go run -gcflags=-N`, from Go 1.23 or later."""
        programs = sorted(PROGRAMS.glob("*.go"))
        self.assertTrue(programs)
        for program in programs:
            with self.subTest(program.name):
                result = run("run", program)
                self.assertEqual((result.returncode, result.stderr), (0, b""))
                self.assertEqual(result.stdout.decode(), program.with_suffix(".txt").read_text())

    def test_a_trace_has_the_same_output(self):
        for name in ("control", "maps", "packages", "strings"):
            trace = self.json("slice", PROGRAMS / f"{name}.go")
            self.assertEqual(trace["output"], (PROGRAMS / f"{name}.txt").read_text())

    def test_random_programs_print_what_go_prints(self):
        seeds = range(FIRST_SEED, FIRST_SEED + RANDOM_PROGRAMS)
        bodies = {seed: Generator(seed).body(40) for seed in seeds}
        functions = "".join(f"func program{seed}() {body}" for seed, body in bodies.items())
        calls = "".join(f'program{seed}(); fmt.Print("<end>")\n' for seed in seeds)
        expected = self.go(f"{PRELUDE}{functions}func main() {{\n{calls}}}\n")
        self.assertIn(b"panic: runtime error: slice bounds", expected)
        for (seed, body), output in zip(bodies.items(), expected.split(b"<end>")[:-1], strict=True):
            result = run("run", "-", stdin=f"{PRELUDE}func main() {body}".encode())
            self.assertEqual(result.stderr, b"", f"seed {seed}")
            self.assertEqual(result.stdout.splitlines(), output.splitlines(), f"seed {seed}")

    def test_panics_have_the_text_of_go(self):
        statements = [
            f"_ = {sliced}[{bounds}]"
            for sliced in ("s", "a", "p", "text")
            for bounds in ("big", "minus", "huge", ":big", ":minus", "big:", "minus:", "two:one")
            + (":one:big", ":one:minus", ":two:one", ":minus:one", "two:one:two", "minus:one:two")
            * (sliced != "text")
        ]
        statements += [
            "_ = make([]int, minus)",
            "_ = make([]int, two, one)",
            "_ = make([]int, one, big<<20)",
            "_ = one / (one - one)",
            "_ = one << minus",
            "var m map[int]int; m[1]++",
            "var q *[2]int; _ = q[one]",
            "var f func(); f()",
            "var e error; _ = e.Error()",
            '_ = strings.Repeat("x", minus)',
            'var b strings.Builder; b.WriteString("x"); c := b; c.WriteString("y")',
        ]
        source = PRELUDE + (
            "func main() {\n"
            's, a, text := make([]int, 2, 3), [2]int{}, "ab"; p := &a\n'
            "one, two, minus, big, huge := 1, 2, -1, 1<<40, uint64(1<<63)\n"
            + "".join(f"try(func() {{ {s} }})\n" for s in statements)
            + "}\n"
        )
        expected = self.go(source).decode()
        self.assertEqual(expected.count("panic:"), len(statements))
        self.assertEqual(self.printed(source), expected)

    def test_a_panic_ends_the_output_with_its_place(self):
        source = 'defer fmt.Println("last")\nfmt.Print("first ")\n\ts := []int{1}; s[1] = 2'
        result = run("run", "-", stdin=source.encode())
        self.assertEqual((result.returncode, result.stdout), (2, b"first last\n"))
        self.assertEqual(
            result.stderr.decode(),
            "panic: runtime error: index out of range [1] with length 1\n\n"
            "gobits: line 3, column 18: the program panicked here\n"
            "   s := []int{1}; s[1] = 2\n" + " " * 19 + "^\n",
        )
        self.faults(
            "panic",
            (
                ('@panic(fmt.Errorf("code %d", 7))', "panic: code 7"),
                ('@panic("a\\x1b[2J\\n")', r"panic: a\x1b[2J\n"),
                ("n := @slices.Max([]int{})", "panic: slices.Max: empty list"),
                ("s := []int{1}; s = @slices.Delete(s, 0, 2)", "out of range [:2:1]"),
                ("s := []int{1}; a := @[2]int(s)", "cannot convert slice with length 1"),
                (
                    "func all(f func() bool) { f(); @f() }; for range all { break }",
                    "range function continued iteration",
                ),
            ),
        )

    def test_print_goes_to_standard_error(self):
        result = run("run", "-", stdin=b'println("a", 1, true); print("b", 2)')
        self.assertEqual((result.stdout, result.stderr), (b"", b"a 1 true\nb2"))

    def test_addresses_show_what_is_shared(self):
        words = self.printed(
            'a := []int{1, 2}; b := append(a, 3); fmt.Printf("%p %p %p %p", a, &a[0], a[1:], b)'
        ).split()
        a, first, tail, b = (int(word, 16) for word in words)
        self.assertEqual((first, tail), (a, a + 8))
        self.assertNotEqual(a, b)
        self.assertRegex(words[0], r"^0xc000[0-9a-f]{6}$")

    def test_a_seed_repeats_the_order_of_maps(self):
        source = "m := map[int]int{}; for i := range 50 { m[i] = i }; for k := range m { fmt.Println(k) }"
        self.assertEqual(self.printed(source, "--seed=5"), self.printed(source, "--seed=5"))
        self.assertNotEqual(self.printed(source), self.printed(source))

    def test_files_as_people_save_them(self):
        source = 'package main\n\nimport "fmt"\n\n// c\nfunc main() {\n\tfmt.Print(`a\nb`)\n}\n'
        for variant in (
            source.replace("\n", "\r\n"),
            source.replace("\n", "\r"),
            "\ufeff" + source.rstrip(),
            source.replace(" ", "\u00a0").replace("\t", "\u200b    "),
        ):
            self.assertEqual(self.printed(variant), "a\nb")
        self.refused("UTF-16", "run", "-", stdin=source.encode("utf-16"))
        self.refused("cannot read", "run", self.folder / "absent.go")
        self.refused("no file", "run")
        self.refused("use gobits slice", "run", "--format=json", "-")

    def test_snippets_mix_declarations_and_statements(self):
        self.assertEqual(
            self.printed(
                'import "fmt"\nvar n int\ntype T struct{ x int }\nfunc (t T) get() int { return t.x + n }\n'
                "n = 2\nunused := 1\nfunc(x int) { fmt.Print(T{x}.get()) }(5)"
            ),
            "7",
        )
        self.assertEqual(self.printed("func main() { fmt.Print(one) }\nvar one = 1"), "1")

    def test_iota_reaches_into_a_function_literal(self):
        source = "const (a = iota; b = len([2]func(){func() { _ = [1]int{}[iota-1] }})); fmt.Print(b)"
        self.assertEqual(self.printed(source), "2")

    def test_other_valid_go_is_named_as_unsupported(self):
        self.faults(
            "unsupported",
            (
                ("@go f()", "goroutines are not supported"),
                ("c := make(@chan<- <-chan int, 1); c <- <-d", "channels"),
                ("x := @<-c", "channels"),
                ("@select { case v, ok := <-c: case c <- 1: default: }", "select"),
                ("type S @interface { Area() float64; ~int | string; fmt.Stringer }", "interfaces"),
                ("var x @any", "interfaces"),
                ("func f(x ...@interface{}) {}", "interfaces"),
                ("switch v := x@.(type) { case []int, nil: default: }", "type assertions"),
                ("s, ok := x@.(*T)", "type assertions"),
                ("func F@[S ~[]E, E comparable](s S) {}", "generics"),
                ("type L@[T any] struct{ next *L[T] }; func (l *L[T]) f() {}", "generics"),
                ("type P@[K, V any] = map[K]V", "generics"),
                ("var p Pair@[int, string]", "generics"),
                ("func f(s iter.Seq@[int]) {}", "generics"),
                ("f := @slices.Max", "generics"),
                ("x := 1 + @2i", "complex numbers"),
                ("var z @complex128", "complex numbers"),
                ("@time.Sleep(1)", "time.Sleep is not supported"),
                ("var wg @sync.WaitGroup", "sync.WaitGroup is not supported"),
                ('import r "math/rand/v2"; n := @r.IntN(5)', "math/rand/v2.IntN is not supported"),
                ("var s @sort.Interface", "sort.Interface is not supported"),
                ("r := strings.NewReplacer(); r.@WriteString(nil, ``)", "Replacer.WriteString"),
                ("type T int; func (T) m() {}; f := T(1).@m", "methods as values"),
                ("defer @recover()", "wrap it in a function literal"),
                ("package @shapes", "packages other than main"),
                ('import @. "fmt"', "imports with a dot"),
            ),
        )

    def test_syntax_errors(self):
        self.faults(
            "syntax",
            (
                ("x := @)", "expected an expression, found )"),
                ("s := []int{\n1,\n2@\n}", "expected a comma or }, found the end of the line"),
                ("func f()@\n{\n}", "expected { on the same line"),
                ("if true {\n}\n@else {}", "else must be on the line"),
                ("if @x := 1 {}", "expected a condition"),
                ("s := @\u201ca\u201d", "straight"),
                ("x := @0x", "malformed number"),
                ("@/* open", "comment not terminated"),
                ("package main; @x := 1", "outside function body"),
                ("go f(); x := @;", "expected an expression"),
                ("func f(a, b int, @[]int) {}", "mixed named and unnamed"),
            ),
        )

    def test_what_go_would_not_compile(self):
        self.faults(
            "type",
            (
                (whole("@x := 1; x = 2"), "declared and not used: x"),
                ('package main; import @"fmt"; func main() {}', '"fmt" imported and not used'),
                (whole("@fmt.Println()"), "undefined: fmt"),
                (whole("_ = @make([]int, 2, 1)"), "length and capacity swapped"),
                ("@package main", "function main is undeclared"),
                ("fmt.@println()", "begin with a capital"),
                ("func f() int { for range 2 { return 1 } @}", "missing return"),
                ("s := `go`; @s[0] = 'G'", "strings are immutable"),
                ("m := map[int]struct{ x int }{}; @m[0].x = 1", "can only be replaced whole"),
                ("m := map[int]int{}; p := @&m[0]", "cannot take the address"),
                ("var m @map[[]int]int", "invalid map key type []int"),
                ("a, b := []int{}, []int{}; _ = a @== b", "can only be compared to nil"),
                ("a := [2]int{}; a[@2] = 1", "index 2 out of bounds [0:2]"),
                ("n := 2; var a [@n]int", "must be constant"),
                ("var b byte = @256", "constant 256 overflows uint8"),
                ("n := 1; n = @1.5", "truncated"),
                ("n, x := 1, 1.5; _ = n @* x", "mismatched types int and float64"),
                ("@a, b := 1", "assignment mismatch: 2 variables but 1 value"),
                ("s := append([]int{}, @[]int{})", "cannot use []int as int"),
                ("s := @strings.Repeat(`a`)", "not enough arguments"),
                ("@slices.Sort([2]int{})", "slices.Sort takes a slice, not [2]int"),
                ("@slices.Sort([]bool{})", "operator < is not defined on bool"),
                ("type @T struct{ t [1]T }", "invalid recursive type main.T"),
                ("const a = b; const b = @a", "initialization cycle"),
                ("var @v = f(); func f() int { return v }; func main() {}", "initialization cycle"),
                ("type T int; func (*T) m() {}; @T(1).m()", "cannot call pointer method m"),
                ("switch 1 { case 1: case @1: }", "duplicate case 1"),
                ("@break", "not in a loop"),
                ("@goto in; { in: }", "label in is not defined"),
                ("switch { default: @fallthrough }", "out of place"),
                ("for _, @_ = range 3 {}", "permits only 1 variable"),
                ("if @1 {}", "non-boolean condition"),
                ("var e error = @`x`", "it has no method Error"),
            ),
        )

    def test_limits(self):
        embedding = "".join(f"type T{i} struct{{ T{i + 1} }}; " for i in range(9))
        steps, memory = "limit of 500000 steps", "memory is past the limit of 64 MB"
        chain = "".join(f"type T{i} [1]T{i + 1};" for i in range(2000)) + "type T2000 int"
        self.faults(
            "limit",
            (
                ("@for {}", steps),
                ("s := make([]byte, 1<<20); for { clear(s) }", steps),
                ("fmt.Print(make([]struct{}, 1<<40))", steps),
                ("m := make(map[int]int, 1<<17); for { for range m {} }", steps),
                ("type S []S; s := make(S, 2); s[0], s[1] = s, s; _ = fmt.Sprint(s)", "limit of"),
                ("s := @make([]int, 1<<30)", memory),
                ("s := `x`; for { s += s }", memory),
                ("s := @strings.Repeat(`x`, 1<<40)", memory),
                ("m := @make(map[int]int, 1<<40)", memory),
                ("var all [][]byte; for { all = append(all, make([]byte, 1<<20)) }", memory),
                ("s := strings.Repeat(`x`, 1<<16); for { print(s) }", "output is past the limit"),
                ("func f() { @f() }; f()", "calls nest past the limit of 250"),
                ("func f() { defer f() }; f()", "calls nest past"),
                ("func f() int { return " + "-(" * 90 + "f()" + ")" * 90 + " }; f()", "calls nest"),
                ("type T int; func (t T) String() string { return fmt.Sprint(t) }; T(1).String()", "String methods"),
                ("var a @[1 << 40]int", "a value has at most"),
                (embedding + "type T9 struct{ x int }; var t T0; _ = t.@x", "limit of 8 embedded fields"),
                ("n := " + "(" * 300, "nests at most 200 deep"),
                ("n := 1" + "+1" * 500, "chain at most 400 deep"),
                (chain, "chain at most 400 deep"),
                ("const c = @1e9999", "a constant has at most"),
                ("const (a = 1" + "+iota" * 300 + ";_" * 9000 + ")", "what can be compiled"),
                (" " * 65536 + "@ ", "longer than 65536 bytes"),
            ),
        )
        result = run("run", "-", stdin=b"func f(n int) int { return f(n+1) + 1 }; f(0)")
        self.assertIn(b"stack overflow: calls nest past the limit of 2500", result.stderr)

    def test_garbage_does_not_count_towards_the_limit(self):
        source = "n := 0; for range 600 { n += len(make([]byte, 1<<20)) }; fmt.Print(n >> 20)"
        self.assertEqual(self.printed(source), "600")

    def test_the_manual_lists_every_function(self):
        root = Path(__file__).parents[2]
        code = "".join(path.read_text() for path in root.glob("cli/go/library_*.c"))
        manual = (root / "docs/run.md").read_text()
        rows = dict(re.findall(r"^\| `(?:unicode/)?(\w+)` \| (.*) \|$", manual, re.M))
        listed = {(p, name) for p, row in rows.items() for name in re.findall(r"\b[A-Z]\w*", row)}
        members = re.findall(r'\{"(\w+)\.(?:[A-Z]\w*\.)?([A-Z]\w*)",', code)
        members += re.findall(r'SORTABLE\("(\w+)\.(\w+)"', code)
        methods = [("sort", name) for name in ("Len", "Less", "Swap")]
        self.assertEqual(listed, {*members, *methods, ("unsafe", "Sizeof")})


unittest.main()
