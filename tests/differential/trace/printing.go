package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unsafe"
)

// printingGroup has the operations of fmt. Each one's last text is what Go printed.
type printingGroup struct{}

func init() { groups = append(groups, printingGroup{}) }

func (printingGroup) reset() {}

var formatPieces = []string{"%", "%", "%", "%", "[", "]", "[1]", "[2]", "[3]", "[0]", "[9]", "*", ".",
	"0", "3", "12", "+", "-", "#", " ", "d", "v", "s", "x", "f", "T", "!", "é", "\xff", "\x00", "99999999"}

func drawDirective(verbs string) string {
	text := "%"
	for _, flag := range random.Perm(5) {
		if oneIn(5) {
			text += "+-# 0"[flag : flag+1]
		}
	}
	if oneIn(2) {
		text += strconv.Itoa(1 + random.Intn(pick(8, 30, 30, 1500)))
	}
	if oneIn(3) {
		text += "." + pick("", "0", strconv.Itoa(random.Intn(pick(4, 8, 30, 1500))))
	}
	return text + string(pick([]rune(pick(verbs, verbs, verbs, "v", "bcdeEfFgGoOqstTUvxXz%世"))...))
}

// settled avoids the integers that print differently: as runes, with another version of Unicode,
// and under %t, which takes C's 0 and 1.
func settled(n int, format string) int {
	if n >= 0x100 && n <= unicode.MaxRune && unicode.Version != "15.0.0" && strings.ContainsAny(format, "qU") {
		return n & 0xff
	}
	if (n == 0 || n == 1) && strings.Contains(format, "t") {
		return 2
	}
	return n
}

func drawPrintedFloat() float64 {
	f := pick(drawFloat(), drawFloat(), drawFloat(), pick(0, math.Copysign(0, -1), 1, 100, 1e6, math.NaN(), math.Inf(1), math.Inf(-1)))
	if float32(math.Abs(f)) == 0x1p-12 { // see format.float
		return 1
	}
	return f
}

const (
	integerVerbs = "dddbcoOqxXU"
	floatVerbs   = "beEfFgGxX"
	stringVerbs  = "sqxX"
)

// The verbs that suit each kind of argument, as printing.c numbers them.
var verbsOfKind = []string{integerVerbs, integerVerbs, integerVerbs, integerVerbs, integerVerbs,
	integerVerbs, integerVerbs, integerVerbs, integerVerbs, integerVerbs,
	floatVerbs, floatVerbs, "t", stringVerbs, stringVerbs, stringVerbs, "pdxb", "v"}

// drawArgument adds its kind and its bits to the operands.
func drawArgument(kind int, format, text string) any {
	n := pick(drawInteger(), random.Intn(40)-20, random.Intn(300), random.Intn(0x110000), int(assignedRune()))
	if strings.Contains(format, "*") && n > 2000 && n <= 1e6 || n < -2000 && n >= -1e6 {
		n %= 2000
	}
	narrowed := []int{int(int8(n)), int(int16(n)), int(int32(n)), n, int(uint8(n)), int(uint16(n)), int(uint32(n)), n, n, n}
	if kind < len(narrowed) {
		n = settled(narrowed[kind], format)
	}
	f := drawPrintedFloat()
	if kind == 10 || kind == 11 {
		n = int(math.Float64bits(f))
	}
	if kind == 16 {
		n = pick(0, 1<<28+random.Intn(1<<28))
	}
	operands(kind, n)
	beforeNul, _, _ := strings.Cut(text, "\x00")
	switch kind {
	case 15:
		return text
	case 16:
		return unsafe.Add(nil, n)
	}
	return []any{int8(n), int16(n), n, int64(n), uint8(n), uint16(n), uint(n), uint64(n), int64(n), uint64(n),
		float32(f), f, n&1 != 0, text, beforeNul, nil, nil, nil}[kind]
}

func printScalars(text string) (format, printed string) {
	kinds := make([]int, pick(1, 1, 1, 2, random.Intn(5)))
	for i := range kinds {
		kinds[i] = pick(random.Intn(len(verbsOfKind)), random.Intn(len(verbsOfKind)), 11, 13)
		format += pick("", "", "a ", "世") + drawDirective(verbsOfKind[kinds[i]])
	}
	if oneIn(3) {
		format = textOf(formatPieces, random.Intn(16))
	}
	style := pick(0, 0, 0, 0, 0, 0, 0, 0, 1, 2)
	operands(style)
	var arguments []any
	for _, kind := range kinds {
		if kind == 14 && strings.Contains(format, "p") { // a C string has an address
			kind = 13
		}
		arguments = append(arguments, drawArgument(kind, format, text))
	}
	switch style {
	case 1:
		return format, fmt.Sprint(arguments...)
	case 2:
		return format, fmt.Sprintln(arguments...)
	}
	return format, fmt.Sprintf(format, arguments...)
}

// printContainer fills one with pairs of a number and a word of the text, as printing.c does.
func printContainer(text string) (format, printed string) {
	format = drawDirective(pick(integerVerbs, stringVerbs, floatVerbs, "v", "v"))
	var (
		bytes  []byte
		ints   []int
		words  []string
		array  [3]uint8
		grid   [][]int
		counts map[string]int
		groups map[string][]int
		reals  map[float64]bool
		set    map[int64]struct{}
		nested map[uint8]map[string][]int
	)
	kind, parts := random.Intn(10), strings.Split(text, ",")
	operands(kind)
	for i, count := 0, pick(0, 1, 3, random.Intn(30)); i < count; i++ {
		if i == 0 {
			bytes, counts, groups = append([]byte{}, text...), map[string]int{}, map[string][]int{}
			reals, set, nested = map[float64]bool{}, map[int64]struct{}{}, map[uint8]map[string][]int{}
		}
		n, word := settled(int(int32(pick(drawInteger(), random.Intn(200)-50))), format), parts[i%len(parts)]
		operands(n)
		ints, words, array[i%3] = append(ints, n), append(words, word), uint8(n)
		grid = append(grid, ints[:i%4])
		counts[word], groups[word] = n, append(groups[word], n)
		reals[float64(n)/8], set[int64(n)] = i%2 == 0, struct{}{}
		if i == 1 {
			reals[math.NaN()] = true
		}
		nested[uint8(n)] = map[bool]map[string][]int{true: groups}[i%2 == 0]
	}
	return format, fmt.Sprintf(format, []any{bytes, ints, words, array, grid, counts, groups, reals, set, nested}[kind])
}

func (printingGroup) step() {
	text := textOf([]string{pick(pieces...), pick(pieces...), "`", "plain", ",", string(assignedRune())}, random.Intn(pick(12, 12, 40, 400)))
	name, run := "fmt.scalars", printScalars
	if oneIn(4) {
		name, run = "fmt.container", printContainer
	}
	format, printed := run(text)
	work += len(printed)
	texts = append(texts, format, text, printed)
	yieldText(printed)
	write(name, "")
}
