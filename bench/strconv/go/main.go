// The number workloads in Go. Each is a whole pass, so that no indirect call is timed with an operation.
package main

import (
	"math"
	"strconv"
	"strings"

	h "bench/harness/goharness"
)

type number struct {
	text    string
	integer int64
	real    float64
}

var (
	buffer [512]byte
	kept   string // a result stored here outlives its statement, as one in an arena does
)

type pass func(numbers []number) (sum uint64)

func measure(run pass) h.Workload {
	return func(n, ops int) h.Result {
		numbers := make([]number, n)
		for i, text := range strings.Split(string(h.Input()), "\x00")[:n] {
			numbers[i].text = text
			numbers[i].integer, _ = strconv.ParseInt(text, 10, 64)
			numbers[i].real, _ = strconv.ParseFloat(text, 64)
		}
		rounds, checksum := h.Rounds(n, ops), uint64(0)
		h.Start()
		for round := 0; round < rounds; round++ {
			checksum += run(numbers)
		}
		h.Stop()
		return h.Done(rounds*n, checksum)
	}
}

func sumText[T string | []byte](text T) uint64 { return uint64(len(text)) + uint64(text[len(text)-1]) }

var onIntegers = map[string]pass{
	"parse/int": func(numbers []number) (sum uint64) {
		for i := range numbers {
			if value, err := strconv.Atoi(numbers[i].text); err == nil {
				sum += uint64(value)
			} else {
				sum += 1
			}
		}
		return
	},
	"parse/hex": func(numbers []number) (sum uint64) {
		for i := range numbers {
			if value, err := strconv.ParseInt(numbers[i].text, 16, 64); err == nil {
				sum += uint64(value)
			} else {
				sum += 1
			}
		}
		return
	},
	"parse/uint": func(numbers []number) (sum uint64) {
		for i := range numbers {
			if value, err := strconv.ParseUint(numbers[i].text, 10, 64); err == nil {
				sum += value
			} else {
				sum += 1
			}
		}
		return
	},
	"append/uint": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendUint(buffer[:0], uint64(numbers[i].integer), 10))
		}
		return
	},
	"format/int": func(numbers []number) (sum uint64) {
		for i := range numbers {
			kept = strconv.Itoa(int(numbers[i].integer))
			sum += sumText(kept)
		}
		return
	},
	"append/int": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendInt(buffer[:0], numbers[i].integer, 10))
		}
		return
	},
	"append/hex": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendInt(buffer[:0], numbers[i].integer, 16))
		}
		return
	},
	"append/base36": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendInt(buffer[:0], numbers[i].integer, 36))
		}
		return
	},
}

var onFloats = map[string]pass{
	"parse/float": func(numbers []number) (sum uint64) {
		for i := range numbers {
			if value, err := strconv.ParseFloat(numbers[i].text, 64); err == nil {
				sum += math.Float64bits(value)
			} else {
				sum += 1
			}
		}
		return
	},
	"parse/float32": func(numbers []number) (sum uint64) {
		for i := range numbers {
			if value, err := strconv.ParseFloat(numbers[i].text, 32); err == nil {
				sum += math.Float64bits(value)
			} else {
				sum += 1
			}
		}
		return
	},
	"format/g": func(numbers []number) (sum uint64) {
		for i := range numbers {
			kept = strconv.FormatFloat(numbers[i].real, 'g', -1, 64)
			sum += sumText(kept)
		}
		return
	},
	"append/e": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendFloat(buffer[:0], numbers[i].real, 'e', -1, 64))
		}
		return
	},
	"append/g32": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendFloat(buffer[:0], numbers[i].real, 'g', -1, 32))
		}
		return
	},
	"append/f2": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendFloat(buffer[:0], numbers[i].real, 'f', 2, 64))
		}
		return
	},
	"append/e16": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendFloat(buffer[:0], numbers[i].real, 'e', 16, 64))
		}
		return
	},
	"append/e30": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendFloat(buffer[:0], numbers[i].real, 'e', 30, 64))
		}
		return
	},
	"append/x": func(numbers []number) (sum uint64) {
		for i := range numbers {
			sum += sumText(strconv.AppendFloat(buffer[:0], numbers[i].real, 'x', -1, 64))
		}
		return
	},
}

func parseBool(numbers []number) (sum uint64) {
	for i := range numbers {
		if value, err := strconv.ParseBool(numbers[i].text); err != nil {
			sum += 2
		} else if value {
			sum++
		}
	}
	return
}

func main() {
	workloads := map[string]h.Workload{"parse/bool": measure(parseBool)}
	for name, run := range onIntegers {
		for _, kind := range []string{"short", "long", "mixed"} {
			workloads[name+"/"+kind] = measure(run)
		}
	}
	for name, run := range onFloats {
		for _, kind := range []string{"price", "17", "wide"} {
			workloads[name+"/"+kind] = measure(run)
		}
	}
	h.Main(workloads)
}
