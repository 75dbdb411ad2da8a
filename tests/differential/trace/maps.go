package main

import (
	"math"
	"strconv"
	"strings"
)

// mapGroup holds maps with one key type. Each key is made from a number.
type mapGroup[K comparable] struct {
	id         int
	operations []operation
	vars       [variables]map[K]int
	digest     func(K) int

	// The operands of the present step.
	to   *map[K]int
	m    map[K]int
	n, x int
}

type compound struct {
	small int8
	name  string
	ratio float32
}

// The first keys are the two zeros, NaN and the infinities.
func floatKey(n int) float64 {
	special := [...]float64{0, math.Copysign(0, -1), math.NaN(), math.Inf(1), math.Inf(-1)}
	if n < len(special) {
		return special[n]
	}
	return float64(n) / 4
}

func floatBits(f float64) int {
	if f != f {
		return 1
	}
	return int(math.Float64bits(f))
}

func stringKey(n int) string {
	if n == 0 {
		return ""
	}
	return strings.Repeat("\x00", n%7*(n%11)) + strconv.Itoa(n)
}

func newMapGroup[K comparable](id int, key func(int) K, digest func(K) int) *mapGroup[K] {
	g := &mapGroup[K]{id: id, digest: digest}
	rare := []operation{
		{"map.nil", func() { *g.to = nil }},
		{"map.share", func() { *g.to = g.m }},
		{"map.reserve", func() {}},
		{"map.shrink", func() {}},
		{"map.put_range", func() {
			for n := g.x % 5; n < g.n; n += 1 + g.x%3 {
				g.m[key(n)] = g.x + n
			}
			work += g.n
		}},
		{"map.delete_in_loop", func() {
			for k, v := range g.m {
				if v%4 <= g.x%4 {
					delete(g.m, k)
				}
			}
		}},
		{"map.add_in_loop", func() {
			for k, v := range g.m {
				if k == k {
					g.m[k] = v + g.x
				}
			}
		}},
		{"map.take_and_put_back", func() {}},
		{"map.random", func() { yield(asInt(len(g.m) > 0), asInt(len(g.m) > 0)) }},
		{"map.put_many", func() { g.inBatch(key, func(k K, v int) { g.m[k] = v }) }},
		{"map.slot_many", func() { g.inBatch(key, func(k K, v int) { g.m[k] += v }) }},
		{"map.delete_many", func() {
			before := len(g.m)
			g.inBatch(key, func(k K, _ int) { delete(g.m, k) })
			yield(before - len(g.m))
		}},
		{"map.find_many", func() {
			g.inBatch(key, func(k K, _ int) {
				v, found := g.m[k]
				yield(v - asInt(!found))
			})
		}},
	}
	rare = append(rare, modernMapOperations(g)...)
	common := []operation{
		{"map.put", func() { g.m[key(g.n)] = g.x }},
		{"map.add", func() { g.m[key(g.n)] += g.x }},
		{"map.delete", func() { delete(g.m, key(g.n)) }},
		{"map.get", func() {
			v, found := g.m[key(g.n)]
			yield(v, asInt(found))
		}},
	}
	contents := operation{"map.contents", g.yieldContents}
	g.operations = append(rare, contents, contents, contents)
	for i := 0; i < 30; i++ {
		g.operations = append(g.operations, common...)
	}
	return g
}

const batch = 24

// inBatch visits the keys and values of the present step's batch, in which some keys repeat.
func (g *mapGroup[K]) inBatch(key func(int) K, visit func(K, int)) {
	for i := 0; i < g.x%(batch+1); i++ {
		visit(key(g.n+i*i%17), g.x+i)
	}
}

func (g *mapGroup[K]) yieldContents() {
	sum := 0
	for k, v := range g.m {
		sum += mix(mix(0, g.digest(k)), v)
	}
	yield(sum)
}

func init() {
	groups = append(groups,
		newMapGroup(0, func(n int) int { return n << 20 }, func(k int) int { return k }),
		newMapGroup(1, floatKey, floatBits),
		newMapGroup(2, stringKey, digestOf),
		newMapGroup(3,
			func(n int) compound { return compound{int8(n % 2), stringKey(n / 64), float32(floatKey(n / 2 % 32))} },
			func(k compound) int {
				return mix(mix(int(k.small), digestOf(k.name)), floatBits(float64(k.ratio)))
			}))
}

func (g *mapGroup[K]) reset() { g.vars = [variables]map[K]int{} }

func (g *mapGroup[K]) step() {
	to, from := random.Intn(variables), random.Intn(variables)
	g.to, g.m = &g.vars[to], g.vars[from]
	g.n, g.x = random.Intn(limit+4), random.Intn(1000)
	op := pick(g.operations...)
	if *g.to == nil && oneIn(4) {
		g.n = pick(0, 0, -1, g.n)
		op = operation{"map.make", func() { *g.to = make(map[K]int, g.n) }}
	}
	operands(g.id, to, from, g.n, g.x)
	panicText := panicOf(op.run)
	for _, m := range g.vars {
		yield(len(m), asInt(m == nil))
	}
	work += len(g.m) / 8
	write(op.name, panicText)
}
