// Go's sync.Map. It mirrors ../workloads.h, but for the workload `wait`.
package main

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"bench/harness/goharness"
)

const (
	leastShare = 4
	hotRounds  = 500
)

type draw struct {
	text          [24]byte
	index         uint32
	length        uint16
	percent, coin uint8
}

func numberOf(d *draw) uint64 { return *(*uint64)(unsafe.Pointer(&d.text)) }

// stringOf is a view of the input, so unlike the others Go never copies a key's bytes.
func stringOf(d *draw) string {
	bytes := d.text[:d.length]
	return *(*string)(unsafe.Pointer(&bytes))
}

func input() []draw {
	bytes := goharness.Input()
	return unsafe.Slice((*draw)(unsafe.Pointer(&bytes[0])), len(bytes)/int(unsafe.Sizeof(draw{})))
}

func threads() int {
	if goharness.Parameter == 0 {
		return 1
	}
	return goharness.Parameter
}

// runCrew runs task on each goroutine, under the stopwatch, and returns the sum of the results.
func runCrew(task func(thread int) uint64) uint64 {
	var sum atomic.Uint64
	var finished sync.WaitGroup
	finished.Add(threads())
	goharness.Start()
	for thread := 0; thread < threads(); thread++ {
		go func(thread int) {
			sum.Add(task(thread))
			finished.Done()
		}(thread)
	}
	finished.Wait()
	goharness.Stop()
	return sum.Load()
}

// runShares gives each goroutine its share of the draws. It returns the total of draws and of sums.
func runShares(draws []draw, task func(share []draw) uint64) (int, uint64) {
	share, gaps := len(draws)/threads(), threads()-1
	if threads() > leastShare {
		share = len(draws) / leastShare
	}
	if gaps == 0 {
		gaps = 1
	}
	return threads() * share, runCrew(func(thread int) uint64 {
		return task(draws[(len(draws)-share)*thread/gaps:][:share])
	})
}

func length(m *sync.Map) (count uint64) {
	m.Range(func(_, _ any) bool { count++; return true })
	return count
}

func addWorkloads[Key comparable](all map[string]goharness.Workload, keys string, keyOf func(*draw) Key) {
	var filled *sync.Map
	raced := false
	mix := func(n int, draws []draw, loadPercent uint8, rounds int) goharness.Result {
		if filled == nil {
			filled = new(sync.Map)
			for i, all := 0, input(); i < n; i++ {
				if key := &all[i]; key.index&uint32(key.coin) == 0 {
					filled.Store(keyOf(key), uint64(key.index+1))
				}
			}
		}
		ops, sum := runShares(draws, func(share []draw) (sum uint64) {
			for round := 0; round < rounds; round++ {
				for i := range share {
					if d := &share[i]; d.percent < loadPercent {
						if val, ok := filled.Load(keyOf(d)); ok {
							sum += val.(uint64) * uint64(^d.index&1)
						}
					} else if d.index&uint32(d.coin) != 0 {
						filled.Delete(keyOf(d))
					} else {
						filled.Store(keyOf(d), uint64(d.index+1))
					}
				}
			}
			return sum
		})
		if raced = raced || threads() > 1; !raced {
			sum += length(filled)
		}
		return goharness.Done(ops*rounds, sum)
	}
	count := func(draws []draw) goharness.Result {
		var counts sync.Map
		ops, sum := runShares(draws, func(share []draw) (sum uint64) {
			for i := range share {
				counter, ok := counts.Load(keyOf(&share[i]))
				if !ok {
					counter, _ = counts.LoadOrStore(keyOf(&share[i]), new(atomic.Uint64))
				}
				sum += counter.(*atomic.Uint64).Add(1)
			}
			return sum
		})
		return goharness.Done(ops, sum+length(&counts))
	}
	for name, loadPercent := range map[string]uint8{"loads": 100, "mixed": 99} {
		loadPercent := loadPercent
		all["hot/"+keys+"/"+name] = func(n, ops int) goharness.Result {
			return mix(n, input()[n:][:ops], loadPercent, hotRounds)
		}
	}
	for i, spread := range []string{"uniform", "skewed"} {
		before, prefix := i, keys+"/"+spread
		draws := func(n, ops int) []draw { return input()[n+before*ops:][:ops] }
		all[prefix+"/read"] = func(n, ops int) goharness.Result { return mix(n, draws(n, ops), 95, 1) }
		all[prefix+"/write"] = func(n, ops int) goharness.Result { return mix(n, draws(n, ops), 20, 1) }
		all[prefix+"/count"] = func(n, ops int) goharness.Result { return count(draws(n, ops)) }
	}
}

func main() {
	all := map[string]goharness.Workload{}
	addWorkloads(all, "u64", numberOf)
	addWorkloads(all, "string", stringOf)
	goharness.Main(all)
}
