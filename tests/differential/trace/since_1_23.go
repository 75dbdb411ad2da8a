//go:build go1.23

package main

import (
	"maps"
	"reflect"
	"slices"
)

var pointees [256]int

func init() {
	modern = true
	for n := range pointees {
		pointees[n] = n
	}
	groups = append(groups, newSliceGroup(3,
		func(n int) *int {
			if n == 0 {
				return nil
			}
			return &pointees[n]
		},
		func(p *int) int {
			if p == nil {
				return 0
			}
			return *p
		}))
}

func addModernSliceOperations[T comparable](g *sliceGroup[T]) {
	compare := func(a, b T) int { return max(-1, min(1, g.number(a)-g.number(b))) }
	g.operations = append(g.operations, []operation{
		{"slice.clear", func() { clear(g.s) }},
		{"slice.to_array", func() { g.array = [8]T(g.s) }},
		{"slice.insert", func() { *g.to = slices.Insert(g.s, g.lo, g.of(g.x)) }},
		{"slice.insert_slice", func() { *g.to = slices.Insert(g.s, g.lo, g.t...) }},
		{"slice.delete", func() { *g.to = slices.Delete(g.s, g.lo, g.hi) }},
		{"slice.clone", func() { *g.to = slices.Clone(g.s) }},
		{"slice.grow", func() { *g.to = slices.Grow(g.s, g.hi) }},
		{"slice.compact", func() { *g.to = slices.Compact(g.s) }},
		{"slice.reverse", func() { slices.Reverse(g.s) }},
		{"slice.search", func() {
			yield(slices.Index(g.s, g.of(g.x)), asInt(slices.Contains(g.s, g.of(g.x))))
			yield(asInt(slices.Equal(g.s, g.t)), slices.CompareFunc(g.s, g.t, compare))
			yieldBool(slices.IsSortedFunc(g.s, compare))
		}},
		{"slice.binary_search", func() {
			slices.SortFunc(g.s, compare)
			at, found := slices.BinarySearchFunc(g.s, g.of(g.x), compare)
			yield(at, asInt(found))
		}},
		{"slice.min", func() { yield(slices.Min(g.numbers())) }},
		{"slice.max", func() { yield(slices.Max(g.numbers())) }},
	}...)
}

func (g *sliceGroup[T]) numbers() (list []int) {
	for _, x := range g.s {
		list = append(list, g.number(x))
	}
	return list
}

func modernMapOperations[K comparable](g *mapGroup[K]) []operation {
	return []operation{
		{"map.clear", func() { clear(g.m) }},
		{"map.clone", func() { *g.to = maps.Clone(g.m) }},
		{"map.equal", func() { yieldBool(maps.Equal(*g.to, g.m)) }},
		{"map.copy", func() {
			// Copied onto itself, a map with NaNs would grow by chance.
			if reflect.ValueOf(*g.to).Pointer() != reflect.ValueOf(g.m).Pointer() {
				maps.Copy(*g.to, g.m)
			}
		}},
		{"map.delete_func", func() {
			before := len(g.m)
			maps.DeleteFunc(g.m, func(_ K, v int) bool { return v%4 <= g.x%4 })
			yield(before - len(g.m))
		}},
		{"map.take_all", func() {
			g.yieldContents()
			clear(g.m)
		}},
		{"map.delete_all_at", func() {
			yield(len(g.m))
			clear(g.m)
		}},
	}
}
