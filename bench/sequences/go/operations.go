package main

import (
	"container/heap"
	"sort"

	h "bench/harness/goharness"
)

// data is that of ../operations.c.
type data struct {
	random, twin, sorted, few, work []uint64
	absent, mask                    uint64
}

func (d *data) fresh(from []uint64) []uint64 {
	copy(d.work, from)
	return d.work
}

func digest(s []uint64) uint64 { return s[len(s)/3] + uint64(len(s)) }

func one(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func order(a, b uint64) int {
	if a < b {
		return -1
	}
	return int(one(a > b))
}

type queue []uint64

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i] < q[j] }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(uint64)) }
func (q *queue) Pop() (x any) {
	x, *q = (*q)[len(*q)-1], (*q)[:len(*q)-1]
	return x
}

func sumByRange(d *data) (sum uint64) {
	for _, key := range d.random {
		sum += key
	}
	return sum
}

func searchEach(d *data) (sum uint64) {
	sorted := d.sorted
	for _, key := range d.random {
		sum += uint64(sort.Search(len(sorted), func(i int) bool { return sorted[i] >= key }))
	}
	return sum
}

func fillAndDrain(d *data) (sum uint64) {
	var q queue
	for _, key := range d.random {
		heap.Push(&q, key)
	}
	for len(q) > 0 {
		sum = sum*31 + heap.Pop(&q).(uint64)
	}
	return sum
}

func fixAndRemove(d *data) (sum uint64) {
	q := append(queue(nil), d.random...)
	heap.Init(&q)
	for i := 0; i < len(q); i++ {
		q[i] = d.sorted[i]
		heap.Fix(&q, i)
		sum = sum*31 + heap.Remove(&q, i/2).(uint64)
	}
	return sum
}

func timeOperation(run func(*data) uint64) h.Workload {
	return func(n, ops int) h.Result {
		d := &data{work: make([]uint64, n, n+8), mask: ^uint64(0)}
		for seed := uint64(1); len(d.random) < n; {
			key := h.Random(&seed)
			d.random, d.few = append(d.random, key), append(d.few, key%4)
		}
		d.twin, d.sorted = append(d.twin, d.random...), append(d.sorted, d.random...)
		sortNumbers(d.sorted)
		copy(d.work, d.random)
		rounds, checksum := h.Rounds(n, ops), uint64(0)
		h.Start()
		for round := 0; round < rounds; round++ {
			checksum += run(d)
		}
		h.Stop()
		return h.Done(rounds*n, checksum)
	}
}

func addOperations(workloads map[string]h.Workload) {
	operations["range"], operations["search"], operations["heap"] = sumByRange, searchEach, fillAndDrain
	operations["heap_edit"] = fixAndRemove
	operations["copy"] = func(d *data) uint64 { return digest(d.fresh(d.random)) }
	for name, run := range operations {
		workloads["op/"+name] = timeOperation(run)
	}
}
