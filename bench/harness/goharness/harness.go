// Package goharness is harness.h for workers written in Go.
package goharness

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A Result is in nanoseconds per operation, unless the suite says otherwise.
type Result struct {
	Value    float64
	Checksum uint64
}

// A Workload times at least ops operations on data of size n.
type Workload func(n, ops int) Result

// Parameter is the number after the colon in the running workload's name, or 0.
var Parameter int

var (
	started time.Time
	elapsed time.Duration
	input   []byte
)

// Start starts the stopwatch, which is zero when a workload begins.
func Start() { started = time.Now() }

// Stop adds the time since Start to the stopwatch.
func Stop() { elapsed += time.Since(started) }

// Done divides the stopwatch's total by the operations done.
func Done(ops int, checksum uint64) Result {
	return Result{float64(elapsed) / float64(ops), checksum}
}

// Rounds says how many passes over n items make at least ops operations.
func Rounds(n, ops int) int { return (ops + n - 1) / n }

// Random is SplitMix64: the same sequence as bench_random.
func Random(state *uint64) uint64 {
	*state += 0x9e3779b97f4a7c15
	x := *state
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Must ends the worker on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// Input returns the job's input file, mapped read-only and already resident.
func Input() []byte {
	if input == nil {
		size := int(Must(os.Stdin.Stat()).Size())
		flags := syscall.MAP_SHARED | syscall.MAP_POPULATE
		input = Must(syscall.Mmap(syscall.Stdin, 0, size, syscall.PROT_READ, flags))
	}
	return input
}

func turnHugePagesOff() {
	const disable = 41 // PR_SET_THP_DISABLE
	if _, _, err := syscall.Syscall6(syscall.SYS_PRCTL, disable, 1, 0, 0, 0, 0); err != 0 {
		log.Fatalf("turning huge pages off: %v", err)
	}
}

// Main is the whole of a worker's main.
func Main(workloads map[string]Workload) {
	if len(os.Args) == 2 && os.Args[1] == "--version" {
		fmt.Println(strings.TrimPrefix(runtime.Version(), "go"))
		return
	}
	if len(os.Args) < 4 {
		log.Fatalf("usage: %s N OPS WORKLOAD... [<input]", os.Args[0])
	}
	n, ops := Must(strconv.Atoi(os.Args[1])), Must(strconv.Atoi(os.Args[2]))
	switch os.Getenv("BENCH_PAGES") {
	case "huge":
		askForHugePages()
	case "small":
		turnHugePagesOff()
	}
	for _, name := range os.Args[3:] {
		base, parameter, hasParameter := strings.Cut(name, ":")
		Parameter = 0
		if hasParameter {
			Parameter = Must(strconv.Atoi(parameter))
		}
		run, known := workloads[base]
		if !known {
			log.Fatalf("no workload named %s", name)
		}
		runtime.GC() // no workload pays for the garbage of the one before
		elapsed = 0
		result := run(n, ops)
		fmt.Println(name, result.Value, result.Checksum)
	}
}
