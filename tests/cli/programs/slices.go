// Headers, sharing and growth, as tutorials and quizzes show them.
package main

import (
	"fmt"
	"strings"
	"unsafe"
)

type grid [][]string

func show(name string, s []int) {
	fmt.Printf("%s len=%d cap=%d nil=%t %v\n", name, len(s), cap(s), s == nil, s)
}

func addOne(s []int) {
	s = append(s, 100)
	s[0]++
}

func sum(first int, rest ...int) (total, count int) {
	total = first
	for _, n := range rest {
		total += n
	}
	if len(rest) > 0 {
		rest[0] = -1
	}
	return total, len(rest) + 1
}

func capacities() {
	var ints []int
	var words []string
	var bytes []byte
	var odd []struct {
		a int32
		b [3]byte
		c int16
	}
	var pointers []*int
	var nothing []struct{}
	last := [6]int{}
	for i := 0; i < 1500; i++ {
		ints, words, bytes = append(ints, i), append(words, ""), append(bytes, 1)
		odd = append(odd, struct {
			a int32
			b [3]byte
			c int16
		}{})
		pointers, nothing = append(pointers, nil), append(nothing, struct{}{})
		now := [...]int{cap(ints), cap(words), cap(bytes), cap(odd), cap(pointers), 0}
		if now != last {
			fmt.Println(i+1, now, cap(nothing))
		}
		last = now
	}
}

func main() {
	primes := [6]int{2, 3, 5, 7, 11, 13}
	var none []int
	show("none", none)
	show("empty", []int{})
	show("tail", none[0:0])
	s := primes[1:4]
	show("s", s)
	show("wider", s[:cap(s)])
	show("clipped", s[1:2:2])
	addOne(s)
	addOne(s[:2:2])
	fmt.Println(primes, s)

	a := make([]int, 3, 4)
	b, c := append(a, 1), append(a, 2)
	fmt.Println(a, b, c, &b[0] == &c[0])
	d := append(b, 3, 4, 5, 6, 7)
	show("d", d)
	fmt.Println(copy(d[1:], d[3:]), d)
	d = append(d[:2], d[3:]...)
	d = append(d[:1], append([]int{42}, d[1:]...)...)
	show("d", d)
	for i, j := 0, len(d)-1; i < j; i, j = i+1, j-1 {
		d[i], d[j] = d[j], d[i]
	}
	fmt.Println(sum(1))
	fmt.Println(sum(1, d...))
	show("d", d)

	copied := primes
	copied[0] = 99
	for i, p := range primes {
		primes[5] = 0
		if i == 5 {
			fmt.Println(p, copied == primes, len(&primes))
		}
	}
	for i := range s {
		s = append(s, i)
	}
	show("s", s)
	sparse := []string{3: "d", "e", 1: "b"}
	fmt.Printf("%q %d %#v %T\n", sparse, len(sparse), sparse, [...]bool{9: true})

	board := grid{{"_", "_"}, {"_", "_"}}
	board[1][0] = "X"
	for _, row := range board {
		fmt.Println(strings.Join(row, " "))
	}
	var matrix [2][3]float64
	row := matrix[1][:]
	row[2] = 1.5
	fmt.Printf("%v %5.1f %v %T\n", matrix, row, board, board)
	pair := [2]int(d)
	view := (*[2]int)(d)
	view[0] = 8
	fmt.Println(pair, view, d[0], unsafe.Sizeof(s), unsafe.Sizeof(""), unsafe.Sizeof(matrix))
	i := 0
	i, d[i] = 1, 77
	fmt.Println(i, d, append([]byte("go"), "pher"...))
	clear(d[2:])
	show("d", d)
	capacities()
}
