"""Seeded random Go programs, in the Go of 1.19, whose output the language or its heap settles."""

import random

INTEGERS = {
    f"{sign}int{bits}": (bits or 64, not sign) for sign in ("", "u") for bits in ("", 8, 16, 32, 64)
}
NUMBERS = [*INTEGERS, "float32", "float64"]
SLICES = ["[]int", "[]uint8", "[]int32", "[]cell", "[][3]int16"]
MAPS = ["map[string]int", "map[int8][]int", "map[cell]string"]
TYPES = [*NUMBERS, "bool", "string", "cell", "[3]int16", "*cell", *SLICES, *MAPS]
WORDS = ["", "a", "go", "Go pher", "h\u00e9", "\u4e16\u754c", "a,b,,c", r"\xff\t", " x "]
VERBS = ["%v", "%+v", "%#v", "%d", "%x", "%q", "%s", "%6v", "%-5d", "%08.3f", "%T", "%c", "%g"]

PRELUDE = """package main

import (
	"fmt"
	"sort"
	"strings"
)

type cell struct {
	N int8
	F bool
	W uint16
}

func (c *cell) bump(by int8) { c.N += by }
func (c cell) flipped() cell { c.F = !c.F; return c }

func try(f func()) {
	defer func() {
		if r := recover(); r != nil {
			fmt.Println("panic:", r)
		}
	}()
	f()
}

func extend(s []int, more ...int) ([]int, int) {
	s = append(s, more...)
	if len(s) > 0 {
		s[0]++
	}
	return s, len(more)
}

func within(n, limit int) int { return int(uint(n) % uint(limit+1)) }

var _, _ = sort.Ints, strings.Count
"""


def element(kind):
    return kind[kind.index("]") + 1 :]


class Generator:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.names = 0

    def one(self, *choices):
        choice = self.rng.choice(choices)
        return choice() if callable(choice) else choice

    def variable(self, kind):
        return f"v{TYPES.index(kind)}{self.one(*'ab')}"

    def constant(self, kind):
        if kind in INTEGERS:
            bits, signed = INTEGERS[kind]
            least, most = -(signed << bits - 1), (1 << bits - signed) - 1
            return str(self.one(0, 1, 2, 3, 7, least, most, self.rng.randint(least, most)))
        if kind in NUMBERS:
            return self.one("0.5", "3", "-1e10", "0.1", "1.0/3", "2.5e-7")
        if kind == "bool":
            return self.one("true", "false")
        return f'"{self.one(*WORDS)}"'

    def literal(self, kind, depth=0):
        if kind in [*NUMBERS, "bool", "string"]:
            return self.constant(kind)
        part = self.value if depth else lambda kind, _: self.literal(kind)
        if kind.endswith("cell") and kind not in SLICES:
            fields = f"{part('int8', depth - 1)}, {part('bool', depth - 1)}, 9"
            return "&" * (kind == "*cell") + f"cell{{{self.one(fields, 'W: 4', '')}}}"
        if kind in MAPS:
            key = self.literal(kind[4 : kind.index("]")])
            return f"{kind}{{{key}: {part(element(kind), depth - 1)}}}"
        count = self.rng.randrange(4 if kind == "[3]int16" else 6)
        return f"{kind}{{{', '.join(part(element(kind), depth - 1) for _ in range(count))}}}"

    def operand(self, kind, depth):
        return self.one(lambda: self.value(kind, depth), lambda: self.constant(kind))

    def number(self, kind, depth):
        x, y = self.value(kind, depth), self.operand(kind, depth)
        choices = [f"({x} {self.one(*'+-*')} {y})", f"(-{x})"]
        choices.append(f"{kind}({self.value(self.one(*INTEGERS), depth)})")
        if kind not in INTEGERS:
            other = self.value(self.one("float32", "float64"), depth)
            # The conversions keep the compiler from fusing a product with a sum.
            choices += [f"({x} / {self.value(kind, depth)})", f"{kind}({other})"]
            return f"{kind}({self.one(*choices)})"
        count = self.one(lambda: f"({self.value('uint8', depth)} % 70)", "3")
        choices += [
            f"({x} {self.one('&', '|', '^', '&^')} {y})",
            f"({x} {self.one('<<', '>>')} {count})",
            f"({x} {self.one('/', '%')} ({self.value(kind, depth)} | 1))",
            f"(^{x})",
        ]
        text, sized = self.value("string", depth), self.variable(self.one(*SLICES))
        if kind == "int":
            choices += [f"len({text})", f"cap({sized})", f"len({self.variable(self.one(*MAPS))})"]
            choices += [f"{self.variable(MAPS[0])}[{text}]", f'strings.Count({text}, "o")']
        if kind == "int8":
            choices.append(f"{self.value('cell', depth)}.N")
        return self.one(*choices)

    def condition(self, depth):
        ordered, other = self.one(*NUMBERS, "string"), self.one("cell", "[3]int16", "bool")
        sign = self.one("<", "<=", "==", "!=", ">", ">=")
        return self.one(
            lambda: f"({self.value(ordered, depth)} {sign} {self.operand(ordered, depth)})",
            lambda: f"({self.value(other, depth)} == {self.value(other, depth)})",
            lambda: f"({self.condition(0)} {self.one('&&', '||')} !{self.value('bool', depth)})",
            lambda: f"({self.variable(self.one(*SLICES, *MAPS, '*cell'))} != nil)",
        )

    def text(self, depth):
        s, t, v = self.value("string", depth), self.operand("string", depth), self.variable("string")
        return self.one(
            f"({s} + {self.constant('string')})",
            f"{v}[within({self.value('int', depth)}, len({v})):]",
            f"string({self.variable(self.one('[]uint8', '[]int32'))})",
            f"string({self.value('int32', depth)} % 400)",
            f"strings.{self.one('ToUpper', 'TrimSpace')}({s})",
            f"strings.Replace({s}, {t}, {self.constant('string')}, 2)",
            f"strings.Join(strings.Split({s}, `{self.one(*',o ')}`), `|`)",
            f"{self.variable(MAPS[2])}[{self.value('cell', depth)}]",
        )

    def value(self, kind, depth):
        """Never a constant, and it neither panics nor writes."""
        if depth <= 0 or self.rng.random() < 0.2:
            return self.variable(kind)
        if kind in NUMBERS:
            return self.number(kind, depth - 1)
        if kind == "bool":
            return self.condition(depth - 1)
        if kind == "string":
            return self.text(depth - 1)
        if kind == "cell" and self.rng.random() < 0.5:
            return f"{self.value(kind, depth - 1)}.flipped()"
        if kind in SLICES and self.rng.random() < 0.7:
            v = self.variable(kind)
            return f"{v}[within({self.value('int', depth - 1)}, len({v})):]"
        return f"({self.literal(kind, depth)})"

    def index(self):
        return f"zero+{self.one(0, 0, 1, 1, 2, 3, 5, -1)}"

    def slice_statement(self):
        kind = self.one(*SLICES)
        s, t, x = self.variable(kind), self.variable(kind), self.value(element(kind), 1)
        ints = self.variable("[]int")
        return self.one(
            f"{s} = append({t}, {', '.join([x] * self.one(1, 1, 2, 5))})",
            f"{s} = append({t}[:len({t})/2], {s}...)",
            f"{s} = {t}[{self.index()}:{self.one('', self.index())}]",
            f"{s} = {t}[{self.index()}:{self.index()}:{self.index()}]",
            f"{s} = {t}[:cap({t})]",
            f"{s} = make({kind}, {self.index()}, {self.index()}+2)",
            f"{s}[{self.index()}] = {x}",
            f"fmt.Println(copy({s}[len({s})/2:], {t}))",
            f"{ints}, {self.variable('int')} = extend({self.variable('[]int')}, {self.one('', '1, 2', ints + '...')})",
            f"sort.Slice({ints}, func(i, j int) bool {{ return {ints}[i] > {ints}[j] }})",
            f"{self.variable('*cell')} = &{self.variable('[]cell')}[{self.index()}]",
            f"{self.variable('[]uint8')} = append({self.variable('[]uint8')}, {self.variable('string')}...)",
            f"{self.variable('[]int32')} = []rune({self.variable('string')})",
            f"{self.variable('[]uint8')} = []byte({self.variable('string')})",
        )

    def simple(self):
        kind, number, table = self.one(*TYPES), self.one(*INTEGERS), self.one(*MAPS)
        a, b, n = self.variable(kind), self.variable(kind), self.variable(number)
        m, key = self.variable(table), self.value(table[4 : table.index("]")], 1)
        shown = self.one(*(k for k in TYPES if k != "*cell"))
        text, pointer = self.variable("string"), self.variable("*cell")
        return self.one(
            *[self.slice_statement] * 6,
            *[lambda: f"{a} = {self.value(kind, 3)}"] * 4,
            lambda: f"{a}, {b} = {b}, {self.value(kind, 1)}",
            lambda: f"{n} {self.one(*'+-*/%^', '&^')}= {self.value(number, 2)}",
            lambda: f"{n} {self.one('<<', '>>')}= {self.variable('int8')}",
            f"{n}{self.one('++', '--')}",
            lambda: f"{m}[{key}] = {self.value(element(table), 1)}",
            f"{self.variable(MAPS[0])}[{text}]++",
            f"delete({m}, {key})",
            f"if x, ok := {m}[{key}]; ok {{ fmt.Println(x) }}",
            f"{self.variable(self.one(*SLICES, *MAPS, '*cell'))} = nil",
            f"{pointer} = &{self.variable('cell')}",
            f"{self.variable(self.one('cell', '*cell'))}.bump({self.variable('int8')})",
            f"{self.variable('[3]int16')}[{self.index()}]--",
            f"fmt.Println({text}[{self.index()}{self.one('', ':', ':zero+2')}])",
            lambda: f'fmt.Printf("{self.one(*VERBS)}\\n", {self.value(shown, 2)})',
        )

    def block(self, depth, in_loop):
        return "{\n" + "".join(self.statement(depth - 1, in_loop) + "\n" for _ in range(2)) + "}"

    def statement(self, depth, in_loop=False):
        if depth <= 0 or self.rng.random() < 0.6:
            if in_loop and self.rng.random() < 0.2:
                return f"if {self.condition(1)} {{ {self.one('break', 'continue')} }}"
            return self.simple()
        self.names += 1
        i, kind = f"i{self.names}", self.one(*NUMBERS, "string", "cell")
        ranged = self.variable(self.one("[]int", "[]cell", "[3]int16", "string"))
        return self.one(
            lambda: f"if {self.condition(2)} {self.block(depth, in_loop)} else {self.block(depth, in_loop)}",
            lambda: f"for {i} := 0; {i} < 3; {i}++ {self.block(depth, True)}",
            lambda: f"for {i}, x := range {ranged} {{ if {i} > 3 {{ break }}; fmt.Print({i}, x); {self.block(depth, True)} }}",
            lambda: f"switch {self.variable('uint8')} % 4 {{\ncase 0, 2: {self.block(depth, in_loop)}; fallthrough\n"
            f"default: {self.block(depth, in_loop)}\ncase 1: }}",
            lambda: f"{{ {self.variable(kind)} := {self.value(kind, 2)}; {self.block(depth, in_loop)}; "
            f"fmt.Println(v{TYPES.index(kind)}a, v{TYPES.index(kind)}b) }}",
            lambda: f"func() {{ defer func() {self.block(depth, False)}(); {self.simple()} }}()",
        )

    def body(self, statements):
        lines = ["zero := 0", "_ = zero"]
        shown = []
        for number, kind in enumerate(TYPES):
            for name in (f"v{number}a", f"v{number}b"):
                lines.append(f"var {name} {kind} = {self.literal(kind)}")
                shown += [name, f"cap({name})"] if kind in SLICES else [name]
        lines.append(f"show := func() {{ fmt.Println({', '.join(shown)}) }}")
        for number in range(statements):
            lines.append(f"try(func() {{ {self.statement(2)} }})" + "; show()" * (number % 5 == 4))
        return "{\n" + "\n".join(lines) + "\n}\n"
