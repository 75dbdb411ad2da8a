// Trace runs seeded random operations in real Go, and writes each with its results for replay.c to
// repeat. Operations come in episodes, each of which starts from empty variables.
//
// A record is its length in four little-endian bytes, then: the operation's name, its numbers, its
// texts, its results, and the text of its panic. A number is a zigzag varint, and a text or a list
// starts with its length.
package main

import (
	"bufio"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand"
	"os"
	"runtime"
)

var (
	count       = flag.Int64("ops", 1000, "operations to run")
	seed        = flag.Int64("seed", 1, "seed of the trace")
	narrow      = flag.Bool("narrow", false, "keep indexes and sizes within 32 bits")
	withUnicode = flag.Bool("unicode", true, "include what needs gobits::unicode")
	output      = flag.String("o", "", "file to write, in place of standard output")
)

// A group is a set of operations on the same variables.
type group interface {
	reset()
	step()
}

var (
	groups []group
	random *rand.Rand
	modern bool // Go 1.23 or later, whose behaviour gobits follows
	limit  int  // the size that this episode's containers stay near
	work   int  // elements visited in this episode

	out     *bufio.Writer
	record  []byte
	numbers []int64
	texts   []string
	results []int64
)

func pick[T any](from ...T) T { return from[random.Intn(len(from))] }

func oneIn(n int) bool { return random.Intn(n) == 0 }

// place is mostly from lo to hi, and sometimes just outside or far outside.
func place(lo, hi int) int {
	switch {
	case oneIn(100) && *narrow:
		return pick(math.MinInt32, math.MaxInt32)
	case oneIn(100) && !*narrow:
		return pick(math.MinInt64, math.MaxInt64, 1<<50)
	case lo < 0 || lo > hi || hi > 1<<30 || oneIn(20):
		return pick(-1, hi%(1<<30)+1)
	}
	return pick(lo, hi, lo+random.Intn(hi-lo+1), lo+random.Intn(hi-lo+1))
}

func operands(list ...int) {
	for _, n := range list {
		numbers = append(numbers, int64(n))
	}
}

func yield(list ...int) {
	for _, n := range list {
		results = append(results, int64(n))
	}
}

func asInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func yieldBool(b bool) { yield(asInt(b)) }

// mix adds a number to a digest, which stands for contents in the results.
func mix(digest, n int) int { return (digest+n+1)*0x5851f42d4c957f2d ^ int(uint(digest)>>32) }

func digestOf(s string) int {
	digest := 0
	for i := 0; i < len(s); i++ {
		digest = mix(digest, int(s[i]))
	}
	return digest
}

func appendText(to []byte, s string) []byte {
	return append(binary.AppendVarint(to, int64(len(s))), s...)
}

func appendNumbers(to []byte, list []int64) []byte {
	to = binary.AppendVarint(to, int64(len(list)))
	for _, n := range list {
		to = binary.AppendVarint(to, n)
	}
	return to
}

func panicOf(operation func()) (text string) {
	defer func() {
		if cause := recover(); cause != nil {
			text = fmt.Sprint(cause)
			results = results[:0]
		}
	}()
	operation()
	return ""
}

func write(name, panicText string) {
	record = appendNumbers(appendText(append(record[:0], 0, 0, 0, 0), name), numbers)
	record = binary.AppendVarint(record, int64(len(texts)))
	for _, text := range texts {
		record = appendText(record, text)
	}
	record = appendText(appendNumbers(record, results), panicText)
	binary.LittleEndian.PutUint32(record, uint32(len(record)-4))
	if _, err := out.Write(record); err != nil {
		log.Fatal(err)
	}
	numbers, texts, results = numbers[:0], texts[:0], results[:0]
}

// An operation is known to replay.c by its name.
type operation struct {
	name string
	run  func()
}

func main() {
	flag.Parse()
	file := os.Stdout
	if *output != "" {
		var err error
		if file, err = os.Create(*output); err != nil {
			log.Fatal(err)
		}
	}
	out = bufio.NewWriterSize(file, 1<<16)
	random = rand.New(rand.NewSource(*seed))
	groups = append(groups, newStrings(), newNumbers())

	for done := int64(0); done < *count; {
		write("reset", "")
		g := pick(groups...)
		g.reset()
		limit, work = pick(4, 4, 12, 12, 40, 40, 150, 1500, 40000), 0
		for left := 1000; left > 0 && work < 400000 && done < *count; left-- {
			g.step()
			done++
		}
	}
	numbers, texts = append(numbers, *count), append(texts, runtime.Version())
	write("end", "")
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
