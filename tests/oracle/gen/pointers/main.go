// Command pointers prints the capacities that append gives to elements that hold pointers.
// It needs Go 1.22 or later.
package main

import (
	"fmt"
	"unsafe"
)

// Storing a slice here puts it on the heap.
var sink any

func record[T any](length, capacity, added int) int {
	s := make([]T, length, capacity)
	sink = &s
	s = append(s, make([]T, added)...)
	fmt.Printf("go1.22-pointers\t%d\t%d\t%d\t%d\t%d\n", unsafe.Sizeof(s[0]), length, capacity, added, cap(s))
	return cap(s)
}

func table[T any]() {
	size := int(unsafe.Sizeof(*new(T)))
	// One element at a time from nil.
	for capacity := 0; capacity*size < 1<<20; {
		capacity = record[T](capacity, capacity, 1)
	}
	// Both ends of every size class, and the first pages above them.
	for need := 1; need*size <= 1<<16; need++ {
		if capacity := record[T](0, 0, need); capacity > need {
			need = capacity
			record[T](0, 0, need)
		}
	}
}

func main() {
	fmt.Println("rule\telem_size\told_len\told_cap\tadded\tnew_cap")
	table[*int]()
	table[string]()
	table[[]int]()
	table[[5]*int]()
	table[[13]*int]()
	table[[65]*int]()
	table[[4095]*int]()
}
