//go:build !go1.23

package main

import "sort"

// Before 1.23 Go lacks some or all of the slices package, and its programs use loops such as these.
// The closures of the other file change no result, so each _func form is timed as the plain one.
var operations = map[string]func(d *data) uint64{
	"index": index, "index_func": index,
	"equal": equal, "equal_func": equal,
	"compare": compare, "compare_func": compare,
	"is_sorted": isSorted, "is_sorted_func": isSorted,
	"min": least, "min_func": least,
	"compact": compact, "compact_func": compact,
	"binary_search": searchEach, "binary_search_func": searchEach,
	"max":      func(d *data) uint64 { return extreme(d.random, 1) },
	"max_func": func(d *data) uint64 { return extreme(d.random, 1) },
	"grow": func(d *data) uint64 {
		n := len(d.random)
		return digest(append(d.random[:n:n], 0)[:n])
	},
	"chunk": func(d *data) (sum uint64) {
		rest := d.random
		for ; len(rest) > 4; rest = rest[4:] {
			sum += digest(rest[:4])
		}
		return sum + digest(rest)
	},
	"reverse": func(d *data) uint64 {
		for s, i, j := d.work, 0, len(d.work)-1; i < j; i, j = i+1, j-1 {
			s[i], s[j] = s[j], s[i]
		}
		return digest(d.work)
	},
	"insert_delete": func(d *data) uint64 { return digest(splice(splice(d.work, 1, 1, 7), 2, 3)) },
	"replace": func(d *data) uint64 {
		return digest(splice(splice(d.work, 1, 3, d.random[:5]...), 1, 6, d.random[:2]...))
	},
	"clone":  func(d *data) uint64 { return digest(append([]uint64(nil), d.random...)) },
	"concat": func(d *data) uint64 { return digest(append(d.random[:len(d.random):len(d.random)], d.sorted...)) },
	"repeat": func(d *data) uint64 {
		s := make([]uint64, len(d.random)/4*4)
		for done := copy(s, d.random[:4]); done < len(s); {
			done += copy(s[done:], s[:done])
		}
		return digest(s)
	},
	"delete_func": func(d *data) uint64 {
		kept := d.work[:0]
		for _, x := range d.fresh(d.random) {
			if x&1 == 0 {
				kept = append(kept, x)
			}
		}
		return digest(kept)
	},
	"sort_func": func(d *data) uint64 {
		sort.Sort(queue(d.fresh(d.random)))
		return digest(d.work)
	},
	"sort_stable_func": func(d *data) uint64 {
		sort.Stable(queue(d.fresh(d.random)))
		return digest(d.work)
	},
}

func index(d *data) uint64 {
	for i, x := range d.random {
		if x == d.absent {
			return uint64(i)
		}
	}
	return ^uint64(0)
}

func compare(d *data) uint64 {
	for i, x := range d.random {
		if x != d.twin[i] {
			return uint64(order(x, d.twin[i]))
		}
	}
	return 0
}

func equal(d *data) uint64    { return one(compare(d) == 0) }
func isSorted(d *data) uint64 { return one(sort.IsSorted(queue(d.sorted))) }
func least(d *data) uint64    { return extreme(d.random, -1) }

func extreme(s []uint64, sign int) uint64 {
	best := s[0]
	for _, x := range s {
		if order(x, best) == sign {
			best = x
		}
	}
	return best
}

func compact(d *data) uint64 {
	kept := d.work[:1]
	for _, x := range d.fresh(d.few) {
		if x != kept[len(kept)-1] {
			kept = append(kept, x)
		}
	}
	return digest(kept)
}

func splice(s []uint64, lo, hi int, with ...uint64) []uint64 {
	result := s[:len(s)+len(with)-(hi-lo)]
	copy(result[lo+len(with):], s[hi:])
	copy(result[lo:], with)
	return result
}
