// Go's append and sorts, on the workloads of ../gobits.c and ../sorting.c.
package main

import (
	"encoding/binary"
	"fmt"

	h "bench/harness/goharness"
)

func appendNumbers(n int) uint64 {
	var s []uint64
	for i := 0; i < n; i++ {
		s = append(s, uint64(i)*3)
	}
	return s[len(s)/2] + uint64(cap(s))
}

var letters = []byte("abcdefghijklmnop")

func appendPieces(n int) uint64 {
	s, source := []byte(nil), letters
	for i := uint(0); i < uint(n); i++ {
		s = append(s, source[i*7%16:16]...)
	}
	return uint64(s[len(s)/2]) + uint64(cap(s))
}

func appendToGroups(n int) uint64 {
	groups, seed := make([][]uint64, n/8+1), uint64(1)
	for i := 0; i < n; i++ {
		group := &groups[(h.Random(&seed)>>32)*uint64(len(groups))>>32]
		*group = append(*group, uint64(i))
	}
	return uint64(len(groups[0]) + cap(groups[len(groups)-1]))
}

func appends(run func(n int) uint64) h.Workload {
	return func(n, ops int) h.Result {
		rounds, checksum := h.Rounds(n, ops), uint64(0)
		h.Start()
		for round := 0; round < rounds; round++ {
			checksum += run(n)
		}
		h.Stop()
		return h.Done(rounds*n, checksum)
	}
}

// sorts times sort on the items that item makes from the input's keys.
func sorts[T any](item func(key uint64, place int) T, sort func([]T), digest func(T) uint64) h.Workload {
	return func(n, ops int) h.Result {
		items, checksum := make([]T, n*h.Rounds(n, ops)), uint64(0)
		for i := range items {
			items[i] = item(binary.LittleEndian.Uint64(h.Input()[8*i:]), i)
		}
		h.Start()
		for i := 0; i < len(items); i += n {
			sort(items[i : i+n])
		}
		h.Stop()
		for _, x := range items {
			checksum = checksum*31 + digest(x)
		}
		return h.Done(len(items), checksum)
	}
}

type record struct {
	key, place uint64
	_          [2]uint64
}

func main() {
	newRecord := func(key uint64, place int) record { return record{key: key >> 44, place: uint64(place)} }
	newString := func(key uint64, _ int) string { return fmt.Sprintf("%016x", key) }
	workloads := map[string]h.Workload{
		"append/u64":       appends(appendNumbers),
		"append/new-arena": appends(appendNumbers),
		"append/pieces":    appends(appendPieces),
		"append/groups":    appends(appendToGroups),
		"sort/records":     sorts(newRecord, sortRecords, func(r record) uint64 { return r.key }),
		"stable/records":   sorts(newRecord, sortRecordsStable, func(r record) uint64 { return r.place }),
		"sort/strings":     sorts(newString, sortStrings, func(s string) uint64 { return uint64(s[15]) }),
	}
	for _, pattern := range []string{"random", "few", "nearly", "sorted", "reversed", "runs"} {
		workloads["sort/"+pattern] = sorts(func(key uint64, _ int) uint64 { return key }, sortNumbers,
			func(key uint64) uint64 { return key })
	}
	addOperations(workloads)
	h.Main(workloads)
}
