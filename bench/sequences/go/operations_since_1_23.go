//go:build go1.23

package main

import "slices"

// Each closure is written in place, where Go can inline it.
var operations = map[string]func(d *data) uint64{
	"index":     func(d *data) uint64 { return uint64(slices.Index(d.random, d.absent)) },
	"equal":     func(d *data) uint64 { return one(slices.Equal(d.random, d.twin)) },
	"compare":   func(d *data) uint64 { return uint64(slices.Compare(d.random, d.twin)) },
	"is_sorted": func(d *data) uint64 { return one(slices.IsSorted(d.sorted)) },
	"min":       func(d *data) uint64 { return slices.Min(d.random) },
	"max":       func(d *data) uint64 { return slices.Max(d.random) },
	"compact":   func(d *data) uint64 { return digest(slices.Compact(d.fresh(d.few))) },
	"clone":     func(d *data) uint64 { return digest(slices.Clone(d.random)) },
	"grow":      func(d *data) uint64 { return digest(slices.Grow(slices.Clip(d.random), 1)) },
	"concat":    func(d *data) uint64 { return digest(slices.Concat(d.random, d.sorted)) },
	"repeat":    func(d *data) uint64 { return digest(slices.Repeat(d.random[:4], len(d.random)/4)) },
	"chunk": func(d *data) (sum uint64) {
		for chunk := range slices.Chunk(d.random, 4) {
			sum += digest(chunk)
		}
		return sum
	},
	"reverse": func(d *data) uint64 {
		slices.Reverse(d.work)
		return digest(d.work)
	},
	"insert_delete": func(d *data) uint64 { return digest(slices.Delete(slices.Insert(d.work, 1, 7), 2, 3)) },
	"replace": func(d *data) uint64 {
		return digest(slices.Replace(slices.Replace(d.work, 1, 3, d.random[:5]...), 1, 6, d.random[:2]...))
	},
	"index_func": func(d *data) uint64 {
		return uint64(slices.IndexFunc(d.random, func(x uint64) bool { return x == d.absent }))
	},
	"equal_func": func(d *data) uint64 {
		return one(slices.EqualFunc(d.random, d.twin, func(a, b uint64) bool { return (a^b)&d.mask == 0 }))
	},
	"compare_func": func(d *data) uint64 {
		return uint64(slices.CompareFunc(d.random, d.twin, func(a, b uint64) int { return order(a&d.mask, b&d.mask) }))
	},
	"is_sorted_func": func(d *data) uint64 {
		return one(slices.IsSortedFunc(d.sorted, func(a, b uint64) int { return order(a&d.mask, b&d.mask) }))
	},
	"min_func": func(d *data) uint64 {
		return slices.MinFunc(d.random, func(a, b uint64) int { return order(a&d.mask, b&d.mask) })
	},
	"max_func": func(d *data) uint64 {
		return slices.MaxFunc(d.random, func(a, b uint64) int { return order(a&d.mask, b&d.mask) })
	},
	"compact_func": func(d *data) uint64 {
		return digest(slices.CompactFunc(d.fresh(d.few), func(a, b uint64) bool { return (a^b)&d.mask == 0 }))
	},
	"delete_func": func(d *data) uint64 {
		return digest(slices.DeleteFunc(d.fresh(d.random), func(x uint64) bool { return x&d.mask&1 != 0 }))
	},
	"binary_search": func(d *data) (sum uint64) {
		for _, key := range d.random {
			if at, found := slices.BinarySearch(d.sorted, key); found {
				sum += uint64(at)
			}
		}
		return sum
	},
	"binary_search_func": func(d *data) (sum uint64) {
		for _, key := range d.random {
			at, found := slices.BinarySearchFunc(d.sorted, key, func(a, b uint64) int { return order(a&d.mask, b&d.mask) })
			if found {
				sum += uint64(at)
			}
		}
		return sum
	},
	"sort_func": func(d *data) uint64 {
		slices.SortFunc(d.fresh(d.random), func(a, b uint64) int { return order(a&d.mask, b&d.mask) })
		return digest(d.work)
	},
	"sort_stable_func": func(d *data) uint64 {
		slices.SortStableFunc(d.fresh(d.random), func(a, b uint64) int { return order(a&d.mask, b&d.mask) })
		return digest(d.work)
	},
}
