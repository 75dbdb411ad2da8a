// Values that are reached in every way must outlive the garbage around them.
package main

import (
	"fmt"
	"strings"
)

type link struct {
	label string
	next  *link
}

func litter() int {
	return len(strings.Repeat("x", 1<<20)[1:] + "y")
}

func labelled(n int) (string, []int) {
	return fmt.Sprint("label ", n), []int{n, litter()}
}

func (l *link) String() string { return fmt.Sprint(l.label, litter()) }

func main() {
	var chain *link
	byName := map[string]*[]int{}
	var closures []func() string
	for i := 0; i < 5; i++ {
		label, numbers := labelled(i)
		chain = &link{label + "!", chain}
		byName[label[2:]] = &numbers
		closures = append(closures, func() string { litter(); return label })
		defer func(s []string) { litter(); fmt.Println(s) }([]string{label + "?"})
	}
	fmt.Println([]string{chain.label + "a", fmt.Sprint(litter(), litter()), closures[1]() + "b"})
	s := []int{1, 2, 3}
	s[1:][func() int { s = nil; return litter() - litter() }()] = litter()
	for i, r := range chain.label[5:] + "é" {
		fmt.Print(i, r, litter(), " ")
	}
	fmt.Println(*byName["bel 3"], chain, chain.next.next, s)
}
