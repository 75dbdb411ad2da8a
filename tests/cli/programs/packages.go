// The packages slices, sort and cmp, and what there is of bytes and reflect.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sort"
	"strings"
)

type person struct {
	Name string
	Age  int
}

type scores []float64

type byLength []string

func (s byLength) Len() int           { return len(s) }
func (s byLength) Less(i, j int) bool { return len(s[i]) < len(s[j]) }
func (s byLength) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

var kept []int

func show(s []int) {
	kept = s
	fmt.Println(s, len(s), cap(s), s == nil)
}

func countdown(n int) func(func(int, string) bool) {
	return func(yield func(int, string) bool) {
		defer fmt.Println("iterator ends")
		for ; n > 0 && yield(n, strings.Repeat("*", n)); n-- {
		}
	}
}

func firstBelow(limit int) int {
	for n := range countdown(5) {
		if n < limit {
			return n
		}
	}
	return -1
}

func main() {
	s := []int{5, 2, 8, 2, 2, 9, 1}
	fmt.Println(slices.Index(s, 8), slices.Contains(s, 7), slices.Min(s), slices.Max(s), slices.IsSorted(s))
	fmt.Println(slices.IndexFunc(s, func(n int) bool { return n > 5 }), slices.Equal(s, s[:3]), slices.Compare(s, s[:3]))
	show(slices.Clone(s))
	show(slices.Clone([]int(nil)))
	show(slices.Insert(s, 2, 0, 0))
	show(slices.Insert(s[:3], 1, s[4:6]...))
	show(slices.Compact(s))
	show(slices.Delete(s, 1, 3))
	show(s)
	show(slices.Replace(s, 0, 1, 7, 7, 7))
	show(slices.DeleteFunc(s, func(n int) bool { return n == 0 }))
	show(slices.Grow(s[:2], 9))
	show(slices.Clip(s[:2]))
	show(slices.Concat(s[:2], s, s[:1]))
	show(slices.Repeat(s[:2], 3))
	slices.SortFunc(s, cmp.Compare[int])
	slices.Reverse(s)
	sort.Ints(s)
	fmt.Println(slices.BinarySearch(s, 5))
	fmt.Println(s, sort.SearchInts(s, 100), sort.Search(100, func(i int) bool { return i*i >= 50 }))

	people := []person{{"Jo", 37}, {"Al", 25}, {"Bea", 37}, {"Cy", 25}}
	sort.Slice(people, func(i, j int) bool { return people[i].Age < people[j].Age })
	fmt.Println(people)
	slices.SortFunc(people, func(a, b person) int {
		return cmp.Or(cmp.Compare(b.Age, a.Age), strings.Compare(a.Name, b.Name))
	})
	fmt.Printf("%+v\n", people)
	fmt.Println(slices.BinarySearchFunc(people, 25, func(p person, age int) int { return age - p.Age }))
	fmt.Println(slices.MaxFunc(people, func(a, b person) int { return cmp.Compare(a.Name, b.Name) }))

	var many []person
	var marks scores
	for i := range 60 {
		many = append(many, person{string(rune('A' + i%26)), i * 7 % 5})
		marks = append(marks, float64(i*37%61)/4)
	}
	slices.SortStableFunc(many, func(a, b person) int { return a.Age - b.Age })
	slices.Sort(marks)
	fmt.Printf("%v\n%v %T\n", many, marks, slices.Clone(marks))
	words := []string{"b", "C", "a", "A"}
	slices.SortFunc(words, strings.Compare)
	fmt.Println(slices.CompactFunc([]string{"a", "A", "b"}, strings.EqualFold), words)

	fruit := []string{"peach", "fig", "banana", "kiwi", "lime"}
	sort.Sort(byLength(fruit))
	sort.Stable(sort.Reverse(sort.Float64Slice(marks)))
	sort.StringSlice(words).Sort()
	fmt.Println(fruit, marks[:9], sort.IsSorted(byLength(fruit)), sort.IsSorted(sort.IntSlice{2, 1}))

	var buffer bytes.Buffer
	fmt.Fprint(&buffer, "a/b")
	buffer.WriteByte('/')
	path := []byte(buffer.String())
	fmt.Println(&buffer, bytes.LastIndex(path, []byte("/")), bytes.Equal(nil, path[:0]))
	table := map[string][]*person{"a": {{"Jo", 37}, nil}}
	fmt.Println(reflect.DeepEqual(table, map[string][]*person{"a": {&person{"Jo", 37}, nil}}),
		reflect.DeepEqual(table, map[string][]*person{"a": {{"Jo", 38}, nil}}),
		reflect.DeepEqual([]int{}, []int(nil)), reflect.DeepEqual([1]int{}, []int{0}),
		reflect.DeepEqual(s, s[:2]), reflect.DeepEqual(nil, nil), reflect.TypeOf(table))

	for i, word := range slices.Backward(words) {
		fmt.Print(i, word, " ")
	}
	for part := range slices.Chunk(s, 3) {
		show(part)
	}
	show(slices.Collect(slices.Values(s)))
outer:
	for range 2 {
		for n, stars := range countdown(4) {
			if n == 3 {
				continue
			}
			if n == 1 {
				continue outer
			}
			fmt.Println(stars)
		}
	}
	fmt.Println(firstBelow(3), min(3, 1.5, 2), max("a", "b"), min(s[0], 4, len(s)))
}
