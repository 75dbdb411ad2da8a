package main

import (
	"go/scanner"
	"go/token"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// formatGroup has the operations that write numbers, runes and literals, and Unicode's tables.
type formatGroup struct{}

func init() { groups = append(groups, formatGroup{}) }

func (formatGroup) reset() {}

var (
	appended []byte // on the heap, whose capacities are the ones that gobits gives

	notRunes      = []rune{-1, -0x20, math.MinInt32, 0xd800, 0xdfff, 0x110000, math.MaxInt32}
	literalPieces = []string{"a", "é", "😀", "'", `"`, `\`, `\'`, `\"`, `\n`, `\xff`, `\377`, `\400`, `\u00e9`,
		`\ud800`, `\U0010ffff`, `\U00110000`, `\x4`, "\n", "\r", "\x00", "\xff", "\ufeff", "\ufffd"}
	quoters        = []func(string) string{strconv.Quote, strconv.QuoteToASCII, strconv.QuoteToGraphic}
	runeQuoters    = []func(rune) string{strconv.QuoteRune, strconv.QuoteRuneToASCII, strconv.QuoteRuneToGraphic}
	quoteAppenders = []func([]byte, string) []byte{strconv.AppendQuote, strconv.AppendQuoteToASCII, strconv.AppendQuoteToGraphic}
	runeAppenders  = []func([]byte, rune) []byte{strconv.AppendQuoteRune, strconv.AppendQuoteRuneToASCII, strconv.AppendQuoteRuneToGraphic}
	classes        = []func(rune) bool{unicode.IsLetter, unicode.IsUpper, unicode.IsLower, unicode.IsDigit,
		unicode.IsNumber, unicode.IsPunct, unicode.IsSymbol, unicode.IsMark, unicode.IsControl,
		unicode.IsGraphic, unicode.IsPrint}
)

// yieldAppended leaves out the capacity where Go appends in pieces, which gobits does at once.
func yieldAppended(bytes []byte, withCapacity bool) {
	appended = bytes
	yieldText(string(appended))
	yield(cap(appended) * asInt(withCapacity))
}

func drawInteger() int {
	nearPowerOfTen := int(uint64(math.Pow10(random.Intn(20)))) + random.Intn(3) - 1
	return pick(1, -1) * pick(int(random.Uint64()>>random.Intn(64)), nearPowerOfTen, math.MinInt64)
}

func drawFloat() float64 {
	short, _ := strconv.ParseFloat(strconv.Itoa(random.Intn(pick(10, 1000, 1<<30)))+"e"+strconv.Itoa(random.Intn(60)-30), 64)
	return pick(1.0, -1.0) * pick(
		math.Float64frombits(random.Uint64()),
		math.Float64frombits(random.Uint64()>>random.Intn(64)),
		float64(math.Float32frombits(random.Uint32()>>pick(0, random.Intn(32)))),
		math.Ldexp(random.Float64(), random.Intn(120)-60),
		math.Ldexp(float64(random.Intn(4096)), -random.Intn(12)), // many are ties
		math.Ldexp(1, random.Intn(2200)-1100),
		short,
		math.Nextafter(short, pick(0, math.Inf(1))),
	)
}

// unquoteRune reads a rune literal as the compiler does, or gives -1.
func unquoteRune(text string) rune {
	var source scanner.Scanner
	source.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	if _, kind, literal := source.Scan(); kind != token.CHAR || literal != text || source.ErrorCount > 0 {
		return -1
	}
	r, _, _, _ := strconv.UnquoteChar(text[1:], '\'')
	return r
}

func (formatGroup) step() {
	value, text, spare := drawInteger(), "", pick(0, 1, 3, 14, 30, 400)
	var options [3]int
	first := append(make([]byte, 0, 2+spare), "ab"...)
	r := assignedRune()
	if oneIn(10) {
		r = pick(notRunes...)
	}
	drawBase := func() int {
		options[0] = pick(10, 10, 10, 2, 16, random.Intn(39)-1)
		return options[0]
	}
	drawText := func() {
		value, options[0] = int(r), random.Intn(len(quoters))
		text = textOf([]string{pick(pieces...), pick(pieces...), "'", "plain", string(r)}, random.Intn(30))
	}
	formatFloat := operation{"format.float", func() {
		f, format := drawFloat(), pick([]byte("eeEfffgggGxXbzF")...)
		precision := pick(-1, -1, -2, random.Intn(4), random.Intn(22), random.Intn(22), random.Intn(pick(60, 1100)))
		bits := pick(32, 64, 64)
		if oneIn(100) {
			bits = 0
		}
		// Go 1.26 rounds the shortest form of this one tie up, where earlier versions round it to even.
		if bits == 32 && float32(math.Abs(f)) == 0x1p-12 {
			f *= 2
		}
		value, options = int(math.Float64bits(f)), [3]int{int(format), precision, bits}
		yieldText(strconv.FormatFloat(f, format, precision, bits))
		yieldAppended(strconv.AppendFloat(first, f, format, precision, bits), false)
	}}
	operations := []operation{
		formatFloat, formatFloat, formatFloat, formatFloat, formatFloat, formatFloat,
		{"format.int", func() {
			base := drawBase()
			yieldText(strconv.FormatInt(int64(value), base))
			yieldAppended(strconv.AppendInt(first, int64(value), base), true)
			yieldText(strconv.Itoa(value))
			yieldText(strconv.FormatBool(value&1 != 0))
		}},
		{"format.uint", func() {
			base := drawBase()
			yieldText(strconv.FormatUint(uint64(value), base))
			yieldAppended(strconv.AppendUint(first, uint64(value), base), true)
		}},
		{"utf8.runes", func() {
			drawText()
			text = text[:random.Intn(len(text)+1)%5]
			yieldAppended(utf8.AppendRune(first, r), true)
			yield(asInt(utf8.RuneStart(byte(r))), asInt(utf8.FullRuneInString(text)))
		}},
		{"unquote.rune", func() {
			text = "'" + textOf(literalPieces, pick(0, 1, 1, 1, 1, 3)) + pick("'", "'", "'", "'", "", "'a")
			yield(asInt(unquoteRune(text) >= 0), int(unquoteRune(text)))
		}},
	}
	if *withUnicode {
		operations = append(operations, []operation{
			{"quote.string", func() {
				drawText()
				yieldText(quoters[options[0]](text))
				yieldAppended(quoteAppenders[options[0]](first, text), false)
			}},
			{"quote.rune", func() {
				drawText()
				yieldText(runeQuoters[options[0]](r))
				yieldAppended(runeAppenders[options[0]](first, r), false)
			}},
			{"unicode.classes", func() {
				value = int(r)
				for _, is := range classes {
					yieldBool(is(r))
				}
				yieldText(categoryOf(r))
			}},
			{"unicode.case", func() {
				drawText()
				yield(int(unicode.ToUpper(r)), int(unicode.ToLower(r)), int(unicode.ToTitle(r)), int(unicode.SimpleFold(r)))
				yieldText(strings.ToTitle(text))
			}},
		}...)
	}
	op := pick(operations...)
	cause := panicOf(op.run)
	operands(value, options[0], options[1], options[2], spare)
	texts = append(texts, text)
	write(op.name, cause)
}
