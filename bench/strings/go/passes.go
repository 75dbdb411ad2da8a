// The loop of each workload that takes one text at a time. Each is written out, so that no indirect
// call is timed with an operation.

package main

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	h "bench/harness/goharness"
)

var passes = map[string]pass{
	"split/byte": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumPieces(strings.Split(text, " "))
		}
		return
	},
	"split/string": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumPieces(strings.Split(text, ", "))
		}
		return
	},
	"split/fields": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumPieces(strings.Fields(text))
		}
		return
	},
	"split/func": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumPieces(strings.FieldsFunc(text, isGap))
		}
		return
	},
	"split/bytes": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumSlices(bytes.Split(asBytes(text), space))
		}
		return
	},
	"split/cut": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(cutAfterComma(text))
		}
		return
	},
	"search/index": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.Index(text, needles[turn%8]))
			turn++
		}
		return
	},
	"search/rare": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.Index(text, "ERROR"))
		}
		return
	},
	"search/last": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.LastIndex(text, needles[turn%8]))
			turn++
		}
		return
	},
	"search/count": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.Count(text, needles[turn%8]))
			turn++
		}
		return
	},
	"search/count_byte": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.Count(text, "\n"))
		}
		return
	},
	"search/byte": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.IndexByte(text, "\n,=Q"[turn%4]))
			turn++
		}
		return
	},
	"search/last_byte": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.LastIndexByte(text, "\n,=Q"[turn%4]))
			turn++
		}
		return
	},
	"search/rune": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.IndexRune(text, runes[turn%4]))
			turn++
		}
		return
	},
	"search/any": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.IndexAny(text, sets[turn%4]))
			turn++
		}
		return
	},
	"search/any_wide": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.IndexAny(text, "。«!"))
		}
		return
	},
	"search/last_any": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.LastIndexAny(text, sets[turn%4]))
			turn++
		}
		return
	},
	"search/func": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.IndexFunc(text, isDigit))
		}
		return
	},
	"search/prefix": func(texts []string, _ uint, _ string) (sum uint64) {
		for i, text := range texts {
			sum += uint64(asInt(strings.HasPrefix(text, words[i][len(words[i])-1])))
		}
		return
	},
	"search/compare": func(texts []string, _ uint, previous string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.Compare(text, previous))
			previous = text
		}
		return
	},
	"trim/space": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(len(strings.TrimSpace(text)))
		}
		return
	},
	"trim/set": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(len(strings.Trim(text, "aeiou ,.")))
		}
		return
	},
	"trim/byte": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(len(strings.TrimRight(text, "e")))
		}
		return
	},
	"trim/bytes": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(len(bytes.TrimSpace(asBytes(text))))
		}
		return
	},
	"concat/two": func(texts []string, _ uint, previous string) (sum uint64) {
		for _, text := range texts {
			sum += keep(previous + text)
			previous = text
		}
		return
	},
	"concat/five": func(texts []string, _ uint, previous string) (sum uint64) {
		for _, text := range texts {
			sum += keep("<" + previous + ">: " + text + "\n")
			previous = text
		}
		return
	},
	"concat/join": func(texts []string, _ uint, _ string) (sum uint64) {
		for i := range texts {
			sum += keep(strings.Join(words[i], ", "))
		}
		return
	},
	"concat/repeat": func(texts []string, _ uint, _ string) (sum uint64) {
		for i := range texts {
			sum += keep(strings.Repeat(words[i][0], len(words[i])))
		}
		return
	},
	"concat/builder": func(texts []string, _ uint, _ string) (sum uint64) {
		for i := range texts {
			sum += build(words[i])
		}
		return
	},
	"rewrite/replace": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(strings.ReplaceAll(text, ", ", " and "))
		}
		return
	},
	"rewrite/escape": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(escaper.Replace(text))
		}
		return
	},
	"rewrite/words": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(translator.Replace(text))
		}
		return
	},
	"rewrite/bytes": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(swapper.Replace(text))
		}
		return
	},
	"rewrite/map": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(strings.Map(underscore, text))
		}
		return
	},
	"rewrite/valid": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(strings.ToValidUTF8(text, "?"))
		}
		return
	},
	"io/buffer_words": func(texts []string, _ uint, _ string) (sum uint64) {
		for i := range texts {
			sum += uint64(writeWords(words[i]))
		}
		return
	},
	"io/buffer_bytes": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += writeAndReadBytes(text)
		}
		return
	},
	"io/buffer_lines": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(queueLines(text))
		}
		return
	},
	"split/after": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumPieces(strings.SplitAfter(text, " "))
		}
		return
	},
	"split/n": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumPieces(strings.SplitN(text, " ", 3))
		}
		return
	},
	"split/iter": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(longestPiece(text))
		}
		return
	},
	"search/last_func": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.LastIndexFunc(text, isDigit))
		}
		return
	},
	"search/suffix": func(texts []string, _ uint, _ string) (sum uint64) {
		for i, text := range texts {
			sum += uint64(asInt(strings.HasSuffix(text, words[i][0])))
		}
		return
	},
	"trim/func": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(len(strings.TrimFunc(text, isInWord)))
		}
		return
	},
	"trim/affixes": func(texts []string, _ uint, _ string) (sum uint64) {
		for i, text := range texts {
			sum += uint64(len(strings.TrimSuffix(strings.TrimPrefix(text, words[i][0]), "e")))
		}
		return
	},
	"concat/runes": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += buildByRunes(text)
		}
		return
	},
	"concat/printf": func(texts []string, _ uint, _ string) (sum uint64) {
		for i, text := range texts {
			sum += keep(fmt.Sprintf("%d: %s", len(words[i]), text))
		}
		return
	},
	"concat/clone": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(strings.Clone(text))
		}
		return
	},
	"bytes/from_string": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keepBytes([]byte(text))
		}
		return
	},
	"bytes/to_string": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keep(string(asBytes(text)))
		}
		return
	},
	"bytes/cut": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(cutBytesAfterComma(asBytes(text)))
		}
		return
	},
	"bytes/trim": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(len(bytes.Trim(asBytes(text), "aeiou ,.")))
		}
		return
	},
	"bytes/fields": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumSlices(bytes.Fields(asBytes(text)))
		}
		return
	},
	"bytes/fields_func": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += sumSlices(bytes.FieldsFunc(asBytes(text), isGap))
		}
		return
	},
	"bytes/join": func(texts []string, _ uint, _ string) (sum uint64) {
		for i, text := range texts {
			sum += keepBytes(bytes.Join([][]byte{asBytes(words[i][0]), asBytes(text)}, space))
		}
		return
	},
	"bytes/repeat": func(texts []string, _ uint, _ string) (sum uint64) {
		for i := range texts {
			sum += keepBytes(bytes.Repeat(asBytes(words[i][0]), len(words[i])))
		}
		return
	},
	"bytes/replace": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += keepBytes(bytes.ReplaceAll(asBytes(text), comma, space))
		}
		return
	},
	"io/buffer_runes": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += writeAndReadRunes(text)
		}
		return
	},
	"io/buffer_until": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += writeAndReadWords(text)
		}
		return
	},
	"io/write": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(h.Must(sink.WriteString(text)))
		}
		return
	},
	"valid": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(asInt(utf8.ValidString(text)))
		}
		return
	},
}
