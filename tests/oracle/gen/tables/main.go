// Command tables prints one oracle table, as answered by the toolchain that built it.
//
//	tables growth|bounds|utf8|literals SEED
package main

import (
	"bufio"
	"encoding/hex"
	"math/rand"
	"os"
	"strconv"
)

var (
	out  = bufio.NewWriter(os.Stdout)
	rng  *rand.Rand
	seen = map[string]bool{}
)

// claim reports whether the input is new.
func claim(key string) bool {
	if seen[key] {
		return false
	}
	seen[key] = true
	return true
}

// retry draws variants of one scenario until one is accepted.
func retry(f func() bool) {
	for t := 0; t < 24 && !f(); t++ {
	}
}

func hx(s string) string {
	if s == "" {
		return "-"
	}
	return hex.EncodeToString([]byte(s))
}

func between(lo, hi int) int     { return lo + rng.Intn(hi-lo+1) }
func pick(v ...int) int          { return v[rng.Intn(len(v))] }
func pickStr(v ...string) string { return v[rng.Intn(len(v))] }

func main() {
	seed, _ := strconv.ParseInt(os.Args[2], 10, 64)
	rng = rand.New(rand.NewSource(seed))
	map[string]func(){"growth": growth, "bounds": bounds, "utf8": utf8Table,
		"literals": literals}[os.Args[1]]()
	out.Flush()
}
