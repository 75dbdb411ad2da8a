// The map workloads for Go's own map. ../basic.h and ../gauges.h describe them, and ../input.h the input.
//
// Go compiles a generic function once for each shape of K and V, so these loops call the same
// specialised map routines as plain code would.
package main

import (
	"math"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"sort"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"

	h "bench/harness/goharness"
)

const (
	inserts = iota
	deletes
	hits
	misses
	victims
	repeats
	streamCount
)

type span struct{ offset, len uint32 }

type structKey struct {
	id         uint64
	zone, kind uint32
}

type structValue struct {
	number uint64
	rest   [6]uint64
}

// A bench holds the workloads for one kind of key.
type bench[K comparable, V any] struct {
	isText bool
	own    func(K) K // copies a key; nil if keys are not copied
	count  func(keys []K, own func(K) K) map[K]V

	loaded   [streamCount][]K
	held     map[K]V
	heldKeys *K
	times    []uint32
	longest  time.Duration
	baseline float64
}

func cast[T any](bytes []byte, n int) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), n)
}

// outsideHeap gives memory that the collector neither scans nor counts.
func outsideHeap[T any](n int) []T {
	size := n * int(unsafe.Sizeof(*new(T)))
	flags := syscall.MAP_PRIVATE | syscall.MAP_ANON | syscall.MAP_POPULATE
	return cast[T](h.Must(syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, flags)), n)
}

// number reads the integer that a key or value is, or begins with.
func number[T any](x *T) uint64 {
	if unsafe.Sizeof(*x) == 4 {
		return uint64(*(*uint32)(unsafe.Pointer(x)))
	}
	return *(*uint64)(unsafe.Pointer(x))
}

func valueOf[V any](n int) (value V) {
	if unsafe.Sizeof(value) == 4 {
		*(*uint32)(unsafe.Pointer(&value)) = uint32(n)
	} else {
		*(*uint64)(unsafe.Pointer(&value)) = uint64(n)
	}
	return value
}

func (b *bench[K, V]) stream(which int) []K {
	if b.loaded[which] == nil {
		file := h.Input()
		place := cast[span](file, streamCount)[which]
		if b.isText {
			views := outsideHeap[string](int(place.len))
			for i, s := range cast[span](file[place.offset:], len(views)) {
				bytes := file[s.offset : s.offset+s.len]
				views[i] = *(*string)(unsafe.Pointer(&bytes))
			}
			b.loaded[which] = any(views).([]K)
		} else {
			b.loaded[which] = cast[K](file[place.offset:], int(place.len))
		}
	}
	return b.loaded[which]
}

func (b *bench[K, V]) startAfresh() {
	b.held, b.heldKeys = nil, nil
	runtime.GC()
}

func (b *bench[K, V]) owned(key K) K {
	if b.own != nil {
		return b.own(key)
	}
	return key
}

func (b *bench[K, V]) fill(hint int, keys []K) map[K]V {
	m := make(map[K]V, hint)
	for i, key := range keys {
		m[b.owned(key)] = valueOf[V](i + 1)
	}
	return m
}

func (b *bench[K, V]) grown(n, round int) map[K]V {
	keys := b.stream(inserts)[round*n:][:n]
	if b.heldKeys != &keys[0] {
		b.held = nil
		b.held, b.heldKeys = b.fill(0, keys), &keys[0]
		if round == 0 || n >= 10000 {
			runtime.GC() // or a collection that the filling began would be timed
		}
	}
	return b.held
}

func lookUp[K comparable, V any](m map[K]V, keys []K) (sum uint64) {
	for _, key := range keys {
		value := m[key]
		sum += number(&value)
	}
	return sum
}

func (b *bench[K, V]) sum(m map[K]V) (sum uint64) {
	for key, value := range m {
		if b.isText {
			sum += uint64((*(*string)(unsafe.Pointer(&key)))[0]) + number(&value)
		} else {
			sum += number(&key) + number(&value)
		}
	}
	return sum
}

func (b *bench[K, V]) timeFills(n, hint int) h.Result {
	keys, sum := b.stream(inserts), uint64(0)
	b.startAfresh()
	for set := keys; len(set) > 0; set = set[n:] {
		b.held, b.heldKeys = nil, nil
		h.Start()
		b.held = b.fill(hint, set[:n])
		h.Stop()
		sum += uint64(len(b.held)) + lookUp(b.held, set[n/2:][:1])
		if hint == 0 {
			b.heldKeys = &set[0]
		}
	}
	runtime.GC() // or the next workload, which shares this map, would share the collection too
	return h.Done(len(keys), sum)
}

func (b *bench[K, V]) timeLookups(n, which int) h.Result {
	keys, m := b.stream(which), b.grown(n, 0)
	h.Start()
	sum := lookUp(m, keys)
	h.Stop()
	return h.Done(len(keys), sum)
}

func (b *bench[K, V]) runIterate(n, ops int) h.Result {
	rounds, sum := h.Rounds(n, ops), uint64(0)
	for round := 0; round < rounds; round++ {
		m := b.grown(n, round)
		h.Start()
		sum += b.sum(m)
		h.Stop()
	}
	return h.Done(rounds*n, sum)
}

func (b *bench[K, V]) runDelete(n, ops int) h.Result {
	keys, rounds, sum := b.stream(deletes), h.Rounds(n, ops), uint64(0)
	each := len(keys) / rounds
	for round := 0; round < rounds; round++ {
		m := b.grown(n, round)
		b.heldKeys = nil
		h.Start()
		for _, key := range keys[round*each:][:each] {
			delete(m, key)
		}
		h.Stop()
		sum += uint64(len(m))
	}
	if each < n {
		for i, key := range keys {
			b.held[b.owned(key)] = valueOf[V](i + 1)
		}
		b.heldKeys = &b.stream(inserts)[0]
	}
	return h.Done(len(keys), sum)
}

func (b *bench[K, V]) runChurn(n, _ int) h.Result {
	leaving, coming, m := b.stream(victims), b.stream(misses), b.grown(n, 0)
	b.heldKeys = nil
	h.Start()
	for i, key := range coming {
		delete(m, leaving[i])
		m[b.owned(key)] = valueOf[V](i + 1)
	}
	h.Stop()
	return h.Done(2*len(coming), uint64(len(m))+b.sum(m))
}

// An assignment replaces a string key, so a map that truly owned its keys would copy each one
// counted, or hold pointers. This does less than either: it pays for one copy of each new key.
func countIntegers[K comparable, V uint32 | uint64](keys []K, own func(K) K) map[K]V {
	m := map[K]V{}
	for _, key := range keys {
		before := len(m)
		m[key]++
		if own != nil && len(m) > before {
			m[own(key)] = 1
		}
	}
	return m
}

func countStructs(keys []structKey, _ func(structKey) structKey) map[structKey]structValue {
	m := map[structKey]structValue{}
	for _, key := range keys {
		value := m[key]
		value.number++
		m[key] = value
	}
	return m
}

func (b *bench[K, V]) runCount(_, _ int) h.Result {
	keys := b.stream(repeats)
	b.startAfresh()
	h.Start()
	m := b.count(keys, b.own)
	h.Stop()
	return h.Done(len(keys), uint64(len(m))+b.sum(m)+lookUp(m, keys[:1]))
}

func (b *bench[K, V]) runTiny(n, _ int) h.Result {
	keys, sum, seed := b.stream(inserts), uint64(0), uint64(1)
	b.startAfresh()
	storage, starts := make([]map[K]V, n), outsideHeap[int](n+1)
	for set := keys; len(set) > 0; set = set[n:] {
		starts = starts[:0]
		for start := 0; start < n; start += 1 + int(h.Random(&seed)%8) {
			starts = append(starts, start)
		}
		maps := storage[:len(starts)]
		starts = append(starts, n)
		h.Start()
		for m := range maps {
			maps[m] = b.fill(0, set[starts[m]:starts[m+1]])
		}
		for m := range maps {
			sum += lookUp(maps[m], set[starts[m]:starts[m+1]])
		}
		for m := range maps {
			maps[m] = nil
		}
		h.Stop()
	}
	return h.Done(len(keys), sum)
}

func (b *bench[K, V]) pauseRanked(n, fillings, longer int) h.Result {
	if b.times == nil {
		b.times = outsideHeap[uint32](n)
		for i := range b.times {
			b.times[i] = math.MaxUint32
		}
		for ; fillings > 0; fillings-- {
			b.startAfresh()
			b.held = map[K]V{}
			epoch, before := time.Now(), time.Duration(0)
			for i, key := range b.stream(inserts)[:n] {
				b.held[b.owned(key)] = valueOf[V](i + 1)
				after := time.Since(epoch)
				if after-before < time.Duration(b.times[i]) {
					b.times[i] = uint32(after - before)
				}
				if after-before > b.longest {
					b.longest = after - before
				}
				before = after
			}
		}
	}
	answer := sort.Search(math.MaxInt32, func(limit int) bool {
		above := 0
		for _, t := range b.times {
			if t > uint32(limit) {
				above++
			}
		}
		return above <= longer
	})
	return h.Result{Value: float64(answer), Checksum: uint64(len(b.held))}
}

func (b *bench[K, V]) runRawWorst(n, fillings int) h.Result {
	result := b.pauseRanked(n, fillings, 0)
	result.Value = float64(b.longest)
	return result
}

func readSize(path, field string) float64 {
	lines := string(h.Must(os.ReadFile(path)))
	kib := regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(lines)[1]
	return h.Must(strconv.ParseFloat(kib, 64)) * 1024
}

func memory(field string) float64 { return readSize("/proc/self/status", field) }

func (b *bench[K, V]) runHuge(n, _ int) h.Result {
	const path = "/proc/self/smaps_rollup"
	m := b.grown(n, 0)
	share := 100 * readSize(path, "AnonHugePages") / readSize(path, "Anonymous")
	return h.Result{Value: share, Checksum: uint64(len(m))}
}

func (b *bench[K, V]) memoryGained(n int, field string) h.Result {
	if b.held == nil {
		b.stream(inserts)
		b.baseline = memory("VmRSS")
	}
	m := b.grown(n, 0)
	debug.FreeOSMemory()
	return h.Result{Value: (memory(field) - b.baseline) / float64(n), Checksum: uint64(len(m))}
}

func (b *bench[K, V]) enlist(all map[string]h.Workload, kind string) {
	for name, workload := range map[string]h.Workload{
		"insert":    func(n, _ int) h.Result { return b.timeFills(n, 0) },
		"reserve":   func(n, _ int) h.Result { return b.timeFills(n, n) },
		"hit":       func(n, _ int) h.Result { return b.timeLookups(n, hits) },
		"miss":      func(n, _ int) h.Result { return b.timeLookups(n, misses) },
		"iterate":   b.runIterate,
		"delete":    b.runDelete,
		"churn":     b.runChurn,
		"count":     b.runCount,
		"tiny":      b.runTiny,
		"worst":     func(n, fillings int) h.Result { return b.pauseRanked(n, fillings, 0) },
		"raw_worst": b.runRawWorst,
		"huge":      b.runHuge,
		"p9999":     func(n, fillings int) h.Result { return b.pauseRanked(n, fillings, n/10000) },
		"peak":      func(n, _ int) h.Result { return b.memoryGained(n, "VmHWM") },
		"steady":    func(n, _ int) h.Result { return b.memoryGained(n, "VmRSS") },
	} {
		all[kind+"/"+name] = workload
	}
}

func main() {
	all := map[string]h.Workload{}
	(&bench[uint64, uint64]{count: countIntegers[uint64, uint64]}).enlist(all, "u64")
	(&bench[uint32, uint32]{count: countIntegers[uint32, uint32]}).enlist(all, "u32")
	(&bench[structKey, structValue]{count: countStructs}).enlist(all, "struct")
	for _, kind := range []string{"word", "long"} {
		borrowed := bench[string, uint64]{isText: true, count: countIntegers[string, uint64]}
		copied := borrowed
		copied.own = strings.Clone
		borrowed.enlist(all, kind+"-borrowed")
		copied.enlist(all, kind)
	}
	h.Main(all)
}
