// Statements, functions, structs, pointers and methods.
package main

import (
	"errors"
	"fmt"
)

var (
	first       = second + 1
	second, why = setUp()
	calls       int
)

var sum, early, late = late2 + early2, early2, late2
var early2 = ticket()
var late2 = ticket()
var tickets = 3

func ticket() int { tickets++; return tickets }

type visit = func(walker)
type walker struct{ next visit }

func setUp() (int, string) { calls++; return 10, "set up" }

func init() { fmt.Println("init", first, why, calls, sum, early, late, walker{}.next == nil) }

type node struct {
	value int
	next  *node
}

type base struct{ ID int }

func (b base) String() string { return fmt.Sprint("base ", b.ID) }
func (b *base) bump()         { b.ID++ }

type item struct {
	base
	Name  string
	Tags  []string `json:"tags"`
	inner struct{ a, b [2]int }
}

type record struct {
	Shown  base
	hidden base
	Err    error
	Next   *record
}

type stack []int

func (s *stack) push(n int) { *s = append(*s, n) }
func (s *stack) pop() int {
	top := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return top
}

type tree map[string]tree

type failure struct{ code int }

func (f *failure) Error() string { return fmt.Sprintf("failure %d", f.code) }

var errEmpty = errors.New("empty")

func check(n int) (half int, err error) {
	switch {
	case n == 0:
		err = errEmpty
	case n < 0:
		return 0, &failure{n}
	case n%2 == 1:
		return 0, fmt.Errorf("100%% odd: %w", errEmpty)
	default:
		half = n / 2
	}
	return
}

func counter() func() int {
	count := 0
	return func() int { count++; return count }
}

func deferred() (n int) {
	for i := 0; i < 3; i++ {
		defer fmt.Print(i, " ")
	}
	defer func() { n *= 2 }()
	return 4
}

func safely(f func()) (caught string) {
	defer func() {
		if r := recover(); r != nil {
			caught = fmt.Sprint(r)
		}
	}()
	defer func() { func() { recover() }() }()
	f()
	return "fine"
}

func main() {
	var list *node
	for i := 1; i <= 3; i++ {
		list = &node{i, list}
	}
	for n := list; n != nil; n = n.next {
		fmt.Print(n.value, " ")
	}
	it := item{base: base{1}, Name: "it"}
	alias, copied := &it, it
	alias.bump()
	alias.inner.b[1] = 5
	p := &it.inner.a[0]
	*p += 3
	fmt.Println(it, copied.ID, it.inner, &it.inner, it.inner == copied.inner)
	fmt.Printf("%v %+v %#v\n", record{Err: errEmpty}.Err, record{}, node{})
	fmt.Println(&record{Shown: base{1}}, tree{"a": {"b": nil}}, (*base)(nil), struct{}{})

	var s stack
	s.push(1)
	s.push(2)
	fmt.Println(len(s), s.pop(), s, s.pop()+len(s))
	for _, n := range []int{0, -1, 3, 8} {
		half, err := check(n)
		fmt.Println(half, err, err == errEmpty, err == nil)
	}
	next := counter()
	var all []func() int
	for i := 0; i < 3; i++ {
		all = append(all, func() int { i += 10; return i })
	}
	var fib func(int) int
	fib = func(n int) int {
		if n < 2 {
			return n
		}
		return fib(n-1) + fib(n-2)
	}
	fmt.Println(next(), next(), counter()(), all[0](), all[2](), all[0](), fib(15), deferred())
	fmt.Println(safely(func() {}), safely(func() { panic(errEmpty) }), safely(func() { _ = list.next.next.next.value }))
	fmt.Println(safely(func() { defer func() { panic("second") }(); panic("first") }))
	table := map[int]int{}
	fmt.Println(safely(func() { table[1], s[len(table)+9], table[2] = 1, 2, 3 }), table)

rows:
	for i := 0; ; i++ {
		for j := range 4 {
			switch x := i * j; x {
			case 0:
				continue
			case 1, 2:
				fmt.Print("small ")
				fallthrough
			case 3:
				fmt.Print(x, " ")
				break
			case 4:
				continue rows
			default:
				break rows
			}
		}
	}
	n := 0
again:
	if n++; n < 3 {
		goto again
	} else if n := n * 2; n > 5 {
		fmt.Println(n)
	}
	x := 1
	{
		x, y := x+1, x
		x, y = y, x
		fmt.Println(x, y)
	}
	change := func() int { x *= 10; return 1 }
	fmt.Println(x + change())
	fmt.Println([]int{x, change()})
}
