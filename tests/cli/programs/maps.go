// Maps, with keys of each kind.
package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"
)

type point struct{ X, Y int }

type set map[string]struct{}

func (s set) add(words ...string) {
	for _, word := range words {
		s[word] = struct{}{}
	}
}

func fill(m map[int]int, n int) {
	for i := range n {
		m[i] = i * 3
	}
	m = nil
}

func main() {
	var none map[string]int
	v, ok := none["x"]
	delete(none, "x")
	for range none {
		panic("a nil map has no entries")
	}
	fmt.Printf("%v %v %v %d %#v\n", v, ok, none, len(none), none)

	counts := map[string]int{}
	for _, word := range strings.Fields("the cat and the hat and the bat") {
		counts[word]++
	}
	words := make([]string, 0, len(counts))
	for word := range counts {
		words = append(words, word)
	}
	sort.Strings(words)
	sort.SliceStable(words, func(i, j int) bool { return counts[words[i]] > counts[words[j]] })
	fmt.Println(words, counts, slices.Sorted(maps.Keys(counts)), slices.Sorted(maps.Values(counts)))

	big := make(map[int]int, 10)
	fill(big, 1000)
	total := 0
	for k, v := range big {
		total += v
		if k%10 != 0 {
			delete(big, k)
		}
	}
	fmt.Println(total, len(big), big[990], big[991])
	clone := maps.Clone(big)
	maps.DeleteFunc(clone, func(k, _ int) bool { return k > 20 })
	fmt.Println(clone, maps.Equal(clone, big), maps.Clone(none) == nil)
	clear(big)
	maps.Copy(big, clone)
	fmt.Println(maps.Equal(clone, big), maps.Collect(slices.All([]string{"a", "b"})))

	groups := map[int][]string{}
	for _, word := range words {
		groups[int(word[0])%2] = append(groups[int(word[0])%2], word)
	}
	nested := map[string]map[string]float64{"a": {"x": 1.5}}
	nested["a"]["y"] += 2
	places := map[point]*point{{1, 2}: {3, 4}}
	places[point{1, 2}].X = 9
	fmt.Println(groups, nested, nested["b"]["z"], *places[point{1, 2}], places[point{}] == nil)
	fmt.Printf("%+v %#v\n", map[[2]string]point{{"a", "bc"}: {1, 2}, {"ab", "c"}: {}}, map[bool]int8{true: 1})

	floats := map[float64]string{0: "zero"}
	zero := 0.0
	floats[-zero] += "!"
	floats[math.NaN()], floats[math.NaN()] = "lost", "lost"
	_, found := floats[math.NaN()]
	fmt.Println(floats, len(floats), found)

	seen := set{}
	seen.add("b", "a", "b")
	x, y := new(int), new(int)
	byAddress := map[*int]rune{x: 'x', y: 'y'}
	fmt.Println(seen, len(byAddress), byAddress[y])
	actions := map[string]func(int) int{"double": func(n int) int { return 2 * n }}
	if f, ok := actions["double"]; ok {
		fmt.Println(f(21), actions["none"] == nil)
	}
}
