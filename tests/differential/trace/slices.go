package main

import (
	"container/heap"
	"sort"
	"unsafe"
)

const variables = 4

// sliceGroup holds slices of one element type. Each element stands for a number below 256.
type sliceGroup[T comparable] struct {
	id         int
	of         func(int) T
	number     func(T) int
	operations []operation

	vars  [variables][]T
	array [8]T

	// The operands of the present step.
	to             *[]T
	s, t           []T
	lo, hi, max, x int
}

type triple struct{ a, b, c int64 }

func newSliceGroup[T comparable](id int, of func(int) T, number func(T) int) *sliceGroup[T] {
	g := &sliceGroup[T]{id: id, of: of, number: number}
	g.operations = []operation{
		{"slice.nil", func() { *g.to = nil }},
		{"slice.make", func() { *g.to = make([]T, g.hi, g.max) }},
		{"slice.set", func() { g.s[g.lo] = of(g.x) }},
		{"slice.get", func() { yield(number(g.s[g.lo])) }},
		{"slice.fill", func() {
			for i := range g.s {
				g.s[i] = of((g.x + i*g.x/3) % 256)
			}
		}},
		{"slice.slice", func() { *g.to = g.s[g.lo:g.hi] }},
		{"slice.slice3", func() { *g.to = g.s[g.lo:g.hi:g.max] }},
		{"slice.append", func() { *g.to = append(g.s, of(g.x)) }},
		{"slice.append_each", func() {
			for *g.to = g.s; len(*g.to) < len(g.s)+g.x%(limit+1); {
				*g.to = append(*g.to, of(len(*g.to)%256))
			}
		}},
		{"slice.append_slice", func() { *g.to = append(g.s, g.t...) }},
		{"slice.copy", func() { yield(copy(g.s, g.t)) }},
		{"slice.sort", func() {
			sort.Slice(g.s, func(i, j int) bool { return number(g.s[i]) < number(g.s[j]) })
		}},
		{"slice.sort_stable", g.sortRoughly},
		{"slice.sort_stable_with", g.sortRoughly},
		{"slice.sort_search", func() {
			g.sortRoughly()
			yield(sort.Search(len(g.s), func(i int) bool { return number(g.s[i]) >= 128 }))
		}},
		{"slice.slice_from", func() { *g.to = g.s[g.lo:] }},
		{"slice.range", func() { yield(g.digest(g.s)) }},
		{"slice.heap", g.useQueue},
		{"slice.of_array", func() { *g.to = g.array[g.lo:g.hi] }},
		{"slice.of_array3", func() { *g.to = g.array[g.lo:g.hi:g.max] }},
	}
	addModernSliceOperations(g)
	addClosuresAndParts(g)
	return g
}

func (g *sliceGroup[T]) roughlyLess(a, b T) bool { return g.number(a)/16 < g.number(b)/16 }

func (g *sliceGroup[T]) sortRoughly() {
	sort.SliceStable(g.s, func(i, j int) bool { return g.roughlyLess(g.s[i], g.s[j]) })
}

func (g *sliceGroup[T]) digest(s []T) (digest int) {
	for _, x := range s {
		digest = mix(digest, g.number(x))
	}
	return digest
}

type queue[T any] struct {
	items []T
	less  func(a, b T) bool
}

func (q *queue[T]) Len() int           { return len(q.items) }
func (q *queue[T]) Less(i, j int) bool { return q.less(q.items[i], q.items[j]) }
func (q *queue[T]) Swap(i, j int)      { q.items[i], q.items[j] = q.items[j], q.items[i] }
func (q *queue[T]) Push(x any)         { q.items = append(q.items, x.(T)) }
func (q *queue[T]) Pop() (x any) {
	x, q.items = q.items[q.Len()-1], q.items[:q.Len()-1]
	return x
}

// useQueue makes a queue of a copy of s, changes it in each way, and yields how it is then laid out.
func (g *sliceGroup[T]) useQueue() {
	q := &queue[T]{append([]T(nil), g.s...), g.roughlyLess}
	heap.Init(q)
	for i := 0; i < 3; i++ {
		heap.Push(q, g.of(g.x*(i+1)%256))
	}
	at := g.x * 7
	q.items[at%q.Len()] = g.of(g.x)
	heap.Fix(q, at%q.Len())
	least := heap.Pop(q).(T)
	removed := heap.Remove(q, at%q.Len()).(T)
	yield(g.number(least), g.number(removed), g.digest(q.items))
}

func init() {
	groups = append(groups,
		newSliceGroup(0, func(n int) byte { return byte(n) }, func(x byte) int { return int(x) }),
		newSliceGroup(1, func(n int) int32 { return int32(n) }, func(x int32) int { return int(x) }),
		newSliceGroup(2, func(n int) triple { return triple{int64(n), 0, int64(n)} },
			func(x triple) int { return int(x.a+x.c) / 2 }))
}

func (g *sliceGroup[T]) reset() { g.vars, g.array = [variables][]T{}, [8]T{} }

// distance is from a's first element to b's, if their capacities overlap.
func distance[T any](a, b []T) (elements int, overlap bool) {
	if cap(a) == 0 || cap(b) == 0 {
		return 0, false
	}
	bytes := int(uintptr(unsafe.Pointer(&b[:1][0])) - uintptr(unsafe.Pointer(&a[:1][0])))
	elements = bytes / int(unsafe.Sizeof(a[0]))
	if elements <= -cap(b) || elements >= cap(a) {
		return 0, false
	}
	return elements, true
}

// observe yields each variable's header and where it lies, and a digest up to its capacity.
func (g *sliceGroup[T]) observe() {
	for _, s := range g.vars {
		elements, overlap := distance(*g.to, s)
		yield(len(s), cap(s), asInt(s == nil), asInt(overlap), elements, g.digest(s[:cap(s)]))
		work += cap(s)
	}
}

func (g *sliceGroup[T]) step() {
	to, s, t := random.Intn(variables), random.Intn(variables), random.Intn(variables)
	g.to, g.s, g.t = &g.vars[to], g.vars[s], g.vars[t]
	op := pick(g.operations...)
	if len(g.s) > 2*limit {
		op = g.operations[0]
	}
	room := pick(len(g.s), cap(g.s))
	switch op.name {
	case "slice.make", "slice.grow":
		room = limit
	case "slice.of_array", "slice.of_array3":
		room = len(g.array)
	}
	g.lo = place(0, room/pick(1, 4))
	g.hi = place(g.lo, room)
	g.max = place(g.hi, room)
	g.x = random.Intn(256)
	// Within 32 bits, the largest size would really be allocated.
	if *narrow && room == limit && (g.hi > 1<<30 || g.max > 1<<30) {
		g.hi, g.max = -1, -1
	}
	operands(g.id, to, s, t, g.lo, g.hi, g.max, g.x, limit)
	panicText := panicOf(op.run)
	g.observe()
	write(op.name, panicText)
}
