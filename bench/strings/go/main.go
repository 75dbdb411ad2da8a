// The string workloads in Go. ../README.md describes them.
package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"reflect"
	"runtime"
	"strings"
	"unsafe"

	h "bench/harness/goharness"
)

var needles = [8]string{
	"information", "timeout", "ERROR", "the server closed the connection",
	"mémoire", "ошибка", "ありがとう", "2048",
}

var (
	runes = [4]rune{',', 'é', '。', '€'}
	sets  = [4]string{"\r\n", ",;:", "&<>\"'", "0123456789"}
	space = []byte(" ")
	comma = []byte(",")

	escaper    = replacerOf("&|&amp;|<|&lt;|>|&gt;|\n|<br>|,|&#44;")
	translator = replacerOf("the|THE|server|host|time|date|été|hiver|это|то|です|だ")
	swapper    = replacerOf("a|e|e|a| |_")

	words  [][]string // of each text
	buffer bytes.Buffer
	sink   = bufio.NewWriter(h.Must(os.OpenFile(os.DevNull, os.O_WRONLY, 0)))
)

func replacerOf(list string) *strings.Replacer {
	return strings.NewReplacer(strings.Split(list, "|")...)
}

// A result stored here outlives its statement, as one in an arena does.
var (
	kept      string
	keptBytes []byte
)

// A pass is given the number of operations before it, and the text of the last one.
type pass func(texts []string, turn uint, previous string) (sum uint64)

func measure(run pass) h.Workload {
	return func(n, ops int) h.Result {
		input := h.Input()
		texts := strings.Split(string(input[:len(input)-1]), "\x00")
		words, buffer = make([][]string, len(texts)), bytes.Buffer{}
		for i, text := range texts {
			words[i] = strings.Split(text, " ")
		}
		rounds, previous, checksum := h.Rounds(len(texts), ops), texts[0], uint64(0)
		runtime.GC() // of what was left by the set-up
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

func sumSlices(pieces [][]byte) uint64 { return uint64(len(pieces) + cap(pieces[len(pieces)/2])) }

func keep(s string) uint64 {
	kept = s
	return uint64(len(s)) + uint64(s[len(s)/2])
}

func keepBytes(b []byte) uint64 {
	keptBytes = b
	return uint64(len(b)) + uint64(b[len(b)/2])
}

func asBytes(s string) []byte {
	data := unsafe.Pointer((*reflect.StringHeader)(unsafe.Pointer(&s)).Data)
	return (*[1 << 30]byte)(data)[:len(s):len(s)]
}

func asInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func isGap(r rune) bool { return r == ' ' || r == ',' }

func isInWord(r rune) bool { return r != ' ' }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func underscore(r rune) rune {
	if r == ' ' {
		return '_'
	}
	return r
}

func cutAfterComma(text string) int {
	_, after, _ := strings.Cut(text, ",")
	return len(after)
}

func cutBytesAfterComma(b []byte) int {
	_, after, _ := bytes.Cut(b, comma)
	return len(after)
}

// longestPiece loops over Cut, since SplitSeq came only with Go 1.24.
func longestPiece(text string) (longest int) {
	for piece, more := "", true; more; {
		piece, text, more = strings.Cut(text, " ")
		if len(piece) > longest {
			longest = len(piece)
		}
	}
	return longest
}

func buildByRunes(text string) uint64 {
	var out strings.Builder
	for _, r := range text {
		out.WriteRune(r)
	}
	return keep(out.String())
}

func build(words []string) uint64 {
	var out strings.Builder
	for _, word := range words {
		out.WriteString(word)
		out.WriteByte(' ')
	}
	return keep(out.String())
}

func writeWords(words []string) int {
	buffer.Reset()
	for _, word := range words {
		buffer.WriteString(word)
	}
	return buffer.Len()
}

func writeAndReadBytes(text string) (sum uint64) {
	for i := 0; i < len(text); i++ {
		buffer.WriteByte(text[i])
	}
	for {
		b, err := buffer.ReadByte()
		if err != nil {
			return sum
		}
		sum += uint64(b)
	}
}

func writeAndReadRunes(text string) (sum uint64) {
	for _, r := range text {
		buffer.WriteRune(r)
	}
	for {
		r, _, err := buffer.ReadRune()
		if err != nil {
			return sum
		}
		sum += uint64(r)
	}
}

func writeAndReadWords(text string) (sum uint64) {
	buffer.WriteString(text)
	for {
		word, err := buffer.ReadString(' ')
		if err != nil {
			return sum
		}
		sum += uint64(len(word))
	}
}

func queueLines(text string) int {
	buffer.WriteString(text)
	for {
		at := bytes.IndexByte(buffer.Bytes(), '\n')
		if at < 0 {
			return buffer.Len()
		}
		buffer.Next(at + 1)
	}
}

// Here an operation is one pass over the whole input, which standard input is a file of.
func measureInput(run func(input []byte) uint64) h.Workload {
	return func(_, ops int) h.Result {
		input, checksum := h.Input(), uint64(0)
		h.Start()
		for i := 0; i < ops; i++ {
			checksum += run(input)
		}
		h.Stop()
		return h.Done(ops, checksum)
	}
}

func sumLines(from io.Reader) (sum uint64) {
	for lines := bufio.NewScanner(from); lines.Scan(); {
		sum += uint64(len(lines.Bytes()))
	}
	return sum
}

func main() {
	workloads := map[string]h.Workload{
		"io/scan_string": measureInput(func(input []byte) uint64 { return sumLines(bytes.NewReader(input)) }),
		"io/scan_file": measureInput(func([]byte) uint64 {
			h.Must(os.Stdin.Seek(0, io.SeekStart))
			return sumLines(os.Stdin)
		}),
		"io/read_file": measureInput(func([]byte) uint64 {
			all := h.Must(os.ReadFile("/dev/stdin"))
			return uint64(len(all)) + uint64(all[len(all)/2])
		}),
	}
	for name, run := range passes {
		workloads[name+"/ascii"] = measure(run)
		workloads[name+"/mixed"] = measure(run)
	}
	h.Main(workloads)
}
