// squeeze compresses its input by the method of Lempel, Ziv and Welch, prints the codes, expands
// them again, and counts the input's bytes and runes.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
)

func compress(data []byte) []int {
	codeOf := map[string]int{}
	for b := 0; b < 256; b++ {
		codeOf[string([]byte{byte(b)})] = b
	}
	var codes []int
	var word []byte
	for _, b := range data {
		word = append(word, b)
		if _, ok := codeOf[string(word)]; !ok {
			codes = append(codes, codeOf[string(word[:len(word)-1])])
			next := len(codeOf)
			codeOf[string(word)] = next
			word = append(word[:0], b)
		}
	}
	if len(word) > 0 {
		codes = append(codes, codeOf[string(word)])
	}
	return codes
}

func expand(codes []int, out *bytes.Buffer) {
	var words [][]byte
	for b := 0; b < 256; b++ {
		words = append(words, []byte{byte(b)})
	}
	var last []byte
	for _, code := range codes {
		if last != nil {
			next := last
			if code < len(words) {
				next = words[code]
			}
			words = append(words, append(last[:len(last):len(last)], next[0]))
		}
		last = words[code]
		out.Write(last)
	}
}

func main() {
	data, _ := io.ReadAll(os.Stdin)
	codes := compress(bytes.TrimSpace(data))
	var line []byte
	line = append(line, "codes:"...)
	for _, code := range codes {
		line = strconv.AppendInt(append(line, ' '), int64(code), 36)
	}
	os.Stdout.Write(append(line, '\n'))

	var out bytes.Buffer
	expand(codes, &out)
	fmt.Println("same again:", bytes.Equal(out.Bytes(), bytes.TrimSpace(data)))

	text := out.String()
	var counts [256]int
	for i := 0; i < len(text); i++ {
		counts[text[i]]++
	}
	commonest := 0
	for b, count := range counts {
		if count > counts[commonest] {
			commonest = b
		}
	}
	runes := map[rune]bool{}
	for _, r := range text {
		runes[r] = true
	}
	fmt.Printf("%d different runes, commonest byte %02x\n", len(runes), commonest)
}
