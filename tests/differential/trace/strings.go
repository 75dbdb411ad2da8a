package main

import (
	"bytes"
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"
)

type stringGroup struct {
	operations []operation
	builder    strings.Builder
	buffer     bytes.Buffer

	// The operands of the present step.
	s, t, u   string
	lo, hi, n int
	r         rune
}

// What is stored here is on the heap, whose capacities are the ones that gobits gives.
var (
	heapBytes []byte
	heapRunes []rune
)

var pieces = []string{"a", "b", "ab", "aab", "K", "k", "s", "S", "0", ",", " ", "\t", "\n", "\r\n",
	"\x00", "\"", "\\", "\x7f", "é", "É", "ß", "ſ", "\u212a", "İ", "ς", "Σ", "ǅ", "世", "😀", "\u0085",
	"\u00a0", "\u2003", "\u3000", "\ufeff", "\ufffd", "\xff", "\x80", "\xc3", "\xe4\xb8", "\xc0\x80",
	"\xed\xa0\x80", "\xf4\x90\x80\x80"}

// Few kinds of piece make for many matches, and many for every kind of rune.
func textOf(alphabet []string, size int) string {
	var text strings.Builder
	for text.Len() < size {
		text.WriteString(pick(alphabet...))
	}
	return text.String()
}

func address(s string) int { return int((*reflect.StringHeader)(unsafe.Pointer(&s)).Data) }

func yieldText(s string) { yield(len(s), digestOf(s)) }

// view yields where a part of g.s lies in it. Go does not say where an empty string points.
func (g *stringGroup) view(part string) {
	yield(len(part), (address(part)-address(g.s))*asInt(part != ""))
}

func (g *stringGroup) views(parts []string) {
	yield(len(parts), cap(parts), asInt(parts == nil))
	g.eachView(parts)
}

func (g *stringGroup) eachView(parts []string) {
	digest := 0
	for _, part := range parts {
		digest = mix(mix(digest, len(part)), (address(part)-address(g.s))*asInt(part != ""))
	}
	yield(digest)
}

func (g *stringGroup) built() {
	yieldText(g.builder.String())
	// Before Go 1.23, Grow did not round up to a size class.
	yield(g.builder.Cap() * asInt(modern))
	work += g.builder.Len()
}

func newStrings() *stringGroup {
	g := &stringGroup{}
	above := func(r rune) bool { return r > g.r }
	g.operations = []operation{
		{"str.at", func() { yield(int(g.s[g.lo])) }},
		{"str.slice", func() { g.view(g.s[g.lo:g.hi]) }},
		{"str.slice_from", func() { g.view(g.s[g.lo:]) }},
		{"str.compare", func() { yield(strings.Compare(g.s, g.t), asInt(g.s == g.t), asInt(g.s < g.t)) }},
		{"str.concat", func() { yieldText(g.t + g.s + g.u) }},
		{"str.to_bytes", func() {
			heapBytes = []byte(g.s)
			yield(len(heapBytes), asInt(heapBytes == nil))
			yieldText(string(heapBytes[:cap(heapBytes)]))
		}},
		{"str.append_to_bytes", func() {
			heapBytes = []byte(g.s)
			heapBytes = append(heapBytes, g.t...)
			yield(copy(heapBytes, g.u), cap(heapBytes))
			yieldText(string(heapBytes))
		}},
		{"str.to_runes", func() {
			heapRunes = []rune(g.s)
			yield(len(heapRunes), cap(heapRunes))
			yieldText(string(append(heapRunes, g.r)))
		}},
		{"str.range", func() {
			digest := 0
			for offset, r := range g.s {
				digest = mix(mix(digest, offset), int(r))
			}
			yield(digest, utf8.RuneCountInString(g.s), asInt(utf8.ValidString(g.s)))
		}},
		{"str.decode", func() {
			first, width := utf8.DecodeRuneInString(g.s[g.lo:])
			last, lastWidth := utf8.DecodeLastRuneInString(g.s[:g.lo])
			yield(int(first), width, int(last), lastWidth)
		}},
		{"str.rune", func() {
			yield(utf8.RuneLen(g.r), asInt(utf8.ValidRune(g.r)), asInt(unicode.IsSpace(g.r)))
			yieldText(string(g.r))
		}},
		{"str.index", func() {
			yield(strings.Index(g.s, g.t), strings.LastIndex(g.s, g.t), strings.Count(g.s, g.t))
			yieldBool(strings.Contains(g.s, g.t))
		}},
		{"str.index_byte", func() {
			yield(strings.IndexByte(g.s, byte(g.r)), strings.LastIndexByte(g.s, byte(g.r)))
		}},
		{"str.index_rune", func() {
			yield(strings.IndexRune(g.s, g.r), asInt(strings.ContainsRune(g.s, g.r)))
		}},
		{"str.index_any", func() {
			yield(strings.IndexAny(g.s, g.t), strings.LastIndexAny(g.s, g.t))
			yieldBool(strings.ContainsAny(g.s, g.t))
		}},
		{"str.index_func", func() {
			yield(strings.IndexFunc(g.s, above), strings.LastIndexFunc(g.s, above))
			yieldBool(strings.IndexFunc(g.s, above) >= 0) // ContainsFunc, which Go 1.19 lacks
		}},
		{"str.affixes", func() {
			yield(asInt(strings.HasPrefix(g.s, g.t)), asInt(strings.HasSuffix(g.s, g.t)))
			g.eachView([]string{strings.TrimPrefix(g.s, g.t), strings.TrimSuffix(g.s, g.t)})
		}},
		{"str.cut", func() {
			before, after, found := strings.Cut(g.s, g.t)
			yieldBool(found)
			g.eachView([]string{before, after})
		}},
		{"str.trim", func() {
			g.eachView([]string{strings.Trim(g.s, g.t), strings.TrimLeft(g.s, g.t),
				strings.TrimRight(g.s, g.t), strings.TrimSpace(g.s)})
		}},
		{"str.trim_func", func() {
			g.eachView([]string{strings.TrimFunc(g.s, above), strings.TrimLeftFunc(g.s, above),
				strings.TrimRightFunc(g.s, above)})
		}},
		{"str.split", func() { g.views(strings.Split(g.s, g.t)) }},
		{"str.split_n", func() { g.views(strings.SplitN(g.s, g.t, g.n)) }},
		{"str.split_after", func() { g.views(strings.SplitAfter(g.s, g.t)) }},
		{"str.split_after_n", func() { g.views(strings.SplitAfterN(g.s, g.t, g.n)) }},
		{"str.fields", func() { g.views(strings.Fields(g.s)) }},
		{"str.fields_func", func() { g.views(strings.FieldsFunc(g.s, above)) }},
		{"str.split_iterators", func() {
			g.eachView(strings.Split(g.s, g.t))
			g.eachView(strings.SplitAfter(g.s, g.t))
			g.eachView(strings.Fields(g.s))
		}},
		{"str.lines", func() {
			lines := strings.SplitAfter(g.s, "\n")
			g.eachView(lines[:len(lines)-asInt(lines[len(lines)-1] == "")])
		}},
		{"str.join", func() { yieldText(strings.Join(strings.Fields(g.s), g.t)) }},
		{"str.repeat", func() { yieldText(strings.Repeat(g.t, g.n)) }},
		{"str.replace", func() { yieldText(strings.Replace(g.s, g.t, g.u, g.n)) }},
		{"str.builder_write", func() {
			g.builder.WriteString(g.t)
			g.builder.WriteByte(byte(g.n))
			g.built()
		}},
		{"str.builder_write_rune", func() {
			g.builder.WriteRune(g.r)
			g.built()
		}},
		{"str.builder_grow", func() {
			g.builder.Grow(g.n * 20)
			g.built()
		}},
	}
	g.operations = append(append(g.operations, g.bytesOperations()...), g.rewriteOperations()...)
	if *withUnicode {
		g.operations = append(g.operations, []operation{
			{"str.upper", func() { yieldText(strings.ToUpper(g.s)) }},
			{"str.lower", func() { yieldText(strings.ToLower(g.s)) }},
			{"str.quote", func() { yieldText(strconv.Quote(g.s)) }},
			{"str.equal_fold", func() {
				yieldBool(strings.EqualFold(g.s, g.t))
				yieldBool(strings.EqualFold(g.s, strings.ToUpper(g.s)))
				yieldBool(strings.EqualFold(g.s, strings.ToLower(g.s)))
			}},
		}...)
	}
	return g
}

func (g *stringGroup) reset() {
	g.builder.Reset()
	g.buffer.Reset()
}

func (g *stringGroup) step() {
	alphabet := pieces
	if !oneIn(4) {
		start := random.Intn(len(pieces))
		alphabet = []string{pieces[start], pieces[start/2], pick(pieces...), string(assignedRune())}
		alphabet = alphabet[:1+random.Intn(len(alphabet))]
	}
	g.s, g.u = textOf(alphabet, random.Intn(limit)), textOf(pieces, random.Intn(3))
	g.t = textOf(alphabet, random.Intn(pick(3, 8)))
	if start := random.Intn(len(g.s) + 1); oneIn(3) {
		g.t = g.s[start:][:random.Intn(len(g.s)-start+1)%200]
	}
	g.lo = place(0, len(g.s))
	g.hi = place(g.lo, len(g.s))
	g.n = random.Intn(7) - 1
	g.r, _ = utf8.DecodeRuneInString(pick(alphabet...))
	if oneIn(4) {
		g.r = pick(-1, 0xd800, 0xdfff, 0x10ffff, 0x110000, rune(random.Intn(0x3100)))
	}
	op := pick(g.operations...)
	// Here Go 1.19 gives a constant U+FFFD, not a view, for that rune and for invalid bytes.
	if !modern && strings.HasPrefix(op.name, "str.split") && g.t == "" {
		g.s = strings.ReplaceAll(strings.ToValidUTF8(g.s, ""), "\ufffd", "")
	}
	operands(g.lo, g.hi, g.n, int(g.r), asInt(modern))
	texts = append(texts, g.s, g.t, g.u)
	work += len(g.s)
	write(op.name, panicOf(op.run))
}
