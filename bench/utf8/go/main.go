// The text workloads in Go. Each is a whole pass, so that no indirect call is timed with an operation.
package main

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	h "bench/harness/goharness"
)

type text struct {
	s, upper, quoted string
	runes            []rune
}

// A result stored in kept or keptRunes outlives its statement, as one in an arena does.
var (
	kept      string
	keptRunes []rune
	buffer    []byte
)

type pass func(texts []text) (sum uint64)

func measure(run pass) h.Workload {
	return func(n, ops int) h.Result {
		input := h.Input()
		var texts []text
		for _, s := range strings.Split(string(input[:len(input)-1]), "\x00") {
			texts = append(texts, text{s, strings.ToUpper(s), strconv.Quote(s), []rune(s)})
		}
		buffer = make([]byte, len(input))
		rounds, checksum := h.Rounds(len(texts), ops), uint64(0)
		h.Start()
		for round := 0; round < rounds; round++ {
			checksum += run(texts)
		}
		h.Stop()
		return h.Done(rounds*len(texts), checksum)
	}
}

func count(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

func keep(s string) uint64 {
	kept = s
	return uint64(len(s)) + uint64(s[len(s)/2])
}

var passes = map[string]pass{
	"valid": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += count(utf8.ValidString(texts[i].s))
		}
		return
	},
	"count": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += uint64(utf8.RuneCountInString(texts[i].s))
		}
		return
	},
	"decode": func(texts []text) (sum uint64) {
		for i := range texts {
			keptRunes = []rune(texts[i].s)
			sum += uint64(len(keptRunes)) + uint64(keptRunes[len(keptRunes)/2])
		}
		return
	},
	"encode": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(string(texts[i].runes))
		}
		return
	},
	"range": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].s {
				sum += uint64(r)
			}
		}
		return
	},
	"last": func(texts []text) (sum uint64) {
		for i := range texts {
			for s := texts[i].s; len(s) > 0; {
				r, width := utf8.DecodeLastRuneInString(s)
				sum += uint64(r)
				s = s[:len(s)-width]
			}
		}
		return
	},
	"rune/encode": func(texts []text) (sum uint64) {
		for i := range texts {
			at := 0
			for _, r := range texts[i].runes {
				at += utf8.EncodeRune(buffer[at:], r)
			}
			sum += uint64(at) + uint64(buffer[at/2])
		}
		return
	},
	"rune/append": func(texts []text) (sum uint64) {
		for i := range texts {
			bytes := buffer[:0]
			for _, r := range texts[i].runes {
				bytes = utf8.AppendRune(bytes, r)
			}
			sum += uint64(len(bytes)) + uint64(bytes[len(bytes)/2])
		}
		return
	},
	"rune/full": func(texts []text) (sum uint64) {
		for i := range texts {
			s := texts[i].s
			for at := 0; at+2 <= len(s); at++ {
				sum += count(utf8.FullRuneInString(s[at : at+2]))
			}
		}
		return
	},
	"rune/letter": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsLetter(r))
			}
		}
		return
	},
	"rune/punct": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsPunct(r))
			}
		}
		return
	},
	"rune/upper": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += uint64(unicode.ToUpper(r))
			}
		}
		return
	},
	"rune/fold": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += uint64(unicode.SimpleFold(r))
			}
		}
		return
	},
	"rune/digit": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsDigit(r))
			}
		}
		return
	},
	"rune/number": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsNumber(r))
			}
		}
		return
	},
	"rune/is_upper": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsUpper(r))
			}
		}
		return
	},
	"rune/is_lower": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsLower(r))
			}
		}
		return
	},
	"rune/space": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsSpace(r))
			}
		}
		return
	},
	"rune/print": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsPrint(r))
			}
		}
		return
	},
	"rune/graphic": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsGraphic(r))
			}
		}
		return
	},
	"rune/symbol": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsSymbol(r))
			}
		}
		return
	},
	"rune/mark": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsMark(r))
			}
		}
		return
	},
	"rune/control": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += count(unicode.IsControl(r))
			}
		}
		return
	},
	"rune/lower": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += uint64(unicode.ToLower(r))
			}
		}
		return
	},
	"rune/title": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += uint64(unicode.ToTitle(r))
			}
		}
		return
	},
	"rune/len": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += uint64(utf8.RuneLen(r))
			}
		}
		return
	},
	"rune/quote": func(texts []text) (sum uint64) {
		for i := range texts {
			for _, r := range texts[i].runes {
				sum += uint64(len(strconv.AppendQuoteRune(buffer[:0], r)))
			}
		}
		return
	},
	"title": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(strings.ToTitle(texts[i].s))
		}
		return
	},
	"quote_append": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += uint64(len(strconv.AppendQuote(buffer[:0], texts[i].s)))
		}
		return
	},
	"upper": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(strings.ToUpper(texts[i].s))
		}
		return
	},
	"lower": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(strings.ToLower(texts[i].s))
		}
		return
	},
	"equal_fold": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += count(strings.EqualFold(texts[i].s, texts[i].upper))
		}
		return
	},
	"quote": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(strconv.Quote(texts[i].s))
		}
		return
	},
	"quote_ascii": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(strconv.QuoteToASCII(texts[i].s))
		}
		return
	},
	"unquote": func(texts []text) (sum uint64) {
		for i := range texts {
			sum += keep(h.Must(strconv.Unquote(texts[i].quoted)))
		}
		return
	},
}

func main() {
	workloads := map[string]h.Workload{}
	for name, run := range passes {
		for _, language := range []string{"english", "russian", "chinese"} {
			workloads[name+"/"+language] = measure(run)
		}
	}
	h.Main(workloads)
}
