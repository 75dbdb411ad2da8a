// The string workloads in Go. ../gobits.c describes them.
//
// Each is a whole pass over the texts, so that no indirect call is timed with an operation.
package main

import (
	"strings"
	"unicode/utf8"

	h "bench/harness/goharness"
)

var needles = [8]string{
	"information", "timeout", "ERROR", "the server closed the connection",
	"mémoire", "ошибка", "ありがとう", "2048",
}

// A result stored here outlives its statement, as one in an arena does.
var kept string

// A pass is given the number of operations before it, and the text of the last one.
type pass func(texts []string, turn uint, previous string) (sum uint64)

func measure(run pass) h.Workload {
	return func(n, ops int) h.Result {
		input := h.Input()
		texts := strings.Split(string(input[:len(input)-1]), "\x00")
		rounds, previous, checksum := h.Rounds(len(texts), ops), texts[0], uint64(0)
		h.Start()
		for round := 0; round < rounds; round++ {
			checksum += run(texts, uint(round*len(texts)), previous)
			previous = texts[len(texts)-1]
		}
		h.Stop()
		return h.Done(rounds*len(texts), checksum)
	}
}

func sumPieces(pieces []string) uint64 { return uint64(len(pieces) + len(pieces[len(pieces)/2])) }

func sumText(s string) uint64 { return uint64(len(s)) + uint64(s[len(s)/2]) }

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
	"search/byte": func(texts []string, turn uint, _ string) (sum uint64) {
		for _, text := range texts {
			sum += uint64(strings.IndexByte(text, "\n,=Q"[turn%4]))
			turn++
		}
		return
	},
	"concat/two": func(texts []string, _ uint, previous string) (sum uint64) {
		for _, text := range texts {
			kept = previous + text
			sum += sumText(kept)
			previous = text
		}
		return
	},
	"concat/five": func(texts []string, _ uint, previous string) (sum uint64) {
		for _, text := range texts {
			kept = "<" + previous + ">: " + text + "\n"
			sum += sumText(kept)
			previous = text
		}
		return
	},
	"valid": func(texts []string, _ uint, _ string) (sum uint64) {
		for _, text := range texts {
			if utf8.ValidString(text) {
				sum++
			}
		}
		return
	},
}

func main() {
	workloads := map[string]h.Workload{}
	for name, run := range passes {
		workloads[name+"/ascii"] = measure(run)
		workloads[name+"/mixed"] = measure(run)
	}
	h.Main(workloads)
}
