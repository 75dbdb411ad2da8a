package main

import (
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"
)

type numberGroup struct {
	operations []operation

	// The operands of the present step.
	text       string
	base, bits int
}

var numberPieces = []string{"0", "0", "1", "7", "9", "00000", "12345", "f", "Z", "_", "_", ".", ".", "-",
	"+", "e", "E", "p", "0x", "0X", "0b", "0o", "inf", "Infinity", "NaN", " ", "308", "1074", "t", "true",
	"FALSE", "\x00", "٣"}

// yieldError yields the GoNumError that stands for err.
func yieldError(err error) {
	switch {
	case err == nil:
		yield(0)
	case errors.Is(err, strconv.ErrSyntax):
		yield(1)
	case errors.Is(err, strconv.ErrRange):
		yield(2)
	case strings.HasPrefix(errors.Unwrap(err).Error(), "invalid base"):
		yield(3)
	default:
		yield(4)
	}
}

func newNumbers() *numberGroup {
	g := &numberGroup{}
	parseFloat := operation{"number.float", func() {
		f, err := strconv.ParseFloat(g.text, g.bits)
		yieldError(err)
		yield(floatBits(f))
	}}
	g.operations = []operation{
		parseFloat, parseFloat, parseFloat,
		{"number.int", func() {
			n, err := strconv.ParseInt(g.text, g.base, g.bits)
			yieldError(err)
			yield(int(n))
		}},
		{"number.uint", func() {
			n, err := strconv.ParseUint(g.text, g.base, g.bits)
			yieldError(err)
			yield(int(n))
		}},
		{"number.atoi", func() {
			n, err := strconv.Atoi(g.text)
			yieldError(err)
			yield(n)
		}},
		{"number.bool", func() {
			b, err := strconv.ParseBool(g.text)
			yieldError(err)
			yieldBool(b)
		}},
	}
	return g
}

// halfway is exactly between two floats, where rounding is hardest.
func halfway(bits int) string {
	low := math.Ldexp(1+random.Float64(), random.Intn(200)-100)
	high := math.Nextafter(low, math.Inf(1))
	if bits == 32 {
		low = float64(float32(low))
		high = float64(math.Nextafter32(float32(low), math.MaxFloat32))
	}
	sum := new(big.Float).SetPrec(64).Add(big.NewFloat(low), big.NewFloat(high))
	return sum.SetMantExp(sum, -1).Text('f', 160) + pick("", "1")
}

func (g *numberGroup) wellFormed(float bool) string {
	switch {
	case float && oneIn(20):
		return halfway(g.bits)
	case float:
		f := math.Float64frombits(random.Uint64())
		if oneIn(2) {
			f = math.Ldexp(random.Float64(), random.Intn(300)-160)
		}
		return strconv.FormatFloat(f, pick[byte]('e', 'g', 'x'), random.Intn(22)-1, 64)
	}
	base, prefix := g.base, ""
	if base < 2 || base > 36 {
		base = pick(2, 8, 10, 16)
		prefix = map[int]string{2: "0b", 8: pick("0", "0o"), 16: "0x"}[base]
	}
	nearLimit := uint64(1)<<pick(7, 8, 15, 31, 32, 63, 64) + uint64(random.Intn(3)) - 1
	magnitude := pick(nearLimit, random.Uint64()>>random.Intn(64))
	return pick("", "", "-", "+") + prefix + strconv.FormatUint(magnitude, base)
}

func (g *numberGroup) reset() {}

func (g *numberGroup) step() {
	op := pick(g.operations...)
	g.base = pick(0, 0, 10, 10, 16, random.Intn(40)-1)
	g.bits = pick(0, 8, 32, 32, 64, 64, random.Intn(68)-1)
	// With a bit size of 1, ParseInt takes a negative number out of range for -1, with no error.
	if g.bits == 1 {
		g.bits = 2
	}
	g.text = textOf(numberPieces, random.Intn(9))
	if !oneIn(3) {
		g.text = g.wellFormed(op.name == "number.float")
	}
	if at := random.Intn(len(g.text) + 1); oneIn(3) {
		g.text = g.text[:at] + pick(numberPieces...) + g.text[at:]
	}
	operands(g.base, g.bits)
	texts = append(texts, g.text)
	write(op.name, panicOf(op.run))
}
