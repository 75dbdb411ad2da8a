//go:build go1.23

package main

import "slices"

func addClosuresAndParts[T comparable](g *sliceGroup[T]) {
	divisor := func() int { return g.x%16 + 1 }
	byQuotient := func(a, b T) int { return g.number(a)/divisor() - g.number(b)/divisor() }
	sameQuotient := func(a, b T) bool { return byQuotient(a, b) == 0 }
	isMultiple := func(x T) bool { return g.number(x)%divisor() == 0 }
	g.operations = append(g.operations, []operation{
		{"slice.sort_func", func() {
			slices.SortFunc(g.s, func(a, b T) int { return g.number(a) - g.number(b) })
		}},
		{"slice.sort_stable_func", func() {
			slices.SortStableFunc(g.s, byQuotient)
			at, found := slices.BinarySearchFunc(g.s, g.of(g.x), byQuotient)
			yield(at, asInt(found))
		}},
		{"slice.search_func", func() {
			yield(slices.IndexFunc(g.s, isMultiple), asInt(slices.ContainsFunc(g.s, isMultiple)))
			yield(asInt(slices.EqualFunc(g.s, g.t, sameQuotient)), slices.CompareFunc(g.s, g.t, byQuotient))
			yieldBool(slices.IsSortedFunc(g.s, byQuotient))
		}},
		{"slice.min_func", func() { yield(g.number(slices.MinFunc(g.s, byQuotient))) }},
		{"slice.max_func", func() { yield(g.number(slices.MaxFunc(g.s, byQuotient))) }},
		{"slice.compact_func", func() { *g.to = slices.CompactFunc(g.s, sameQuotient) }},
		{"slice.delete_func", func() { *g.to = slices.DeleteFunc(g.s, isMultiple) }},
		{"slice.clip", func() { *g.to = slices.Clip(g.s) }},
		{"slice.replace", func() { *g.to = slices.Replace(g.s, g.lo, g.hi, g.t...) }},
		{"slice.concat", func() { *g.to = slices.Concat(g.s, g.t) }},
		{"slice.repeat", func() { *g.to = slices.Repeat(g.s, g.x%5-1) }},
		{"slice.chunk", func() {
			digest := 0
			slices.Chunk(g.s, g.lo)(func(chunk []T) bool {
				digest, *g.to = mix(mix(digest, len(chunk)), cap(chunk)), chunk
				return true
			})
			yield(digest)
		}},
	}...)
}
