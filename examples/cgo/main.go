// Passes Go strings and slices to C and back with no copy. With gobits installed: go run .
//
// A gobits header is Go's, word for word, so a conversion is a cast. cgo's rules leave four things
// to mind:
//   - Pass headers by value. A pointer to one would point to a Go pointer.
//   - Pass only elements that hold no Go pointer: []int64, but not a []string made in Go.
//   - C may not keep a Go pointer after the call, in an arena or anywhere else.
//   - Return an empty string as {NULL, 0}. An empty view may point just past its allocation, which
//     Go's collector does not allow.
package main

/*
#cgo pkg-config: gobits
#include "text.h"
*/
import "C"

import (
	"fmt"
	"log"
	"reflect"
	"strings"
	"unsafe"
)

// cast gives the same header as the other language's type.
func cast[To, From any](header From) To {
	return *(*To)(unsafe.Pointer(&header))
}

func check(ok bool, claim string) {
	if !ok {
		log.Fatal("false: ", claim)
	}
}

// sameLayout says whether two structs have the same size, and fields of the same sizes and offsets.
func sameLayout(a, b any) bool {
	s, t := reflect.TypeOf(a), reflect.TypeOf(b)
	same := s.Size() == t.Size() && s.NumField() == t.NumField()
	for i := 0; same && i < s.NumField(); i++ {
		same = s.Field(i).Offset == t.Field(i).Offset && s.Field(i).Type.Size() == t.Field(i).Type.Size()
	}
	return same
}

func checkHeaders() {
	check(sameLayout(C.GoStr{}, reflect.StringHeader{}), "GoStr is laid out as a string")
	check(sameLayout(C.Int64s{}, reflect.SliceHeader{}), "Int64s is laid out as a slice")

	numbers := make([]int64, 2, 5)
	header := cast[C.Int64s](numbers)
	check(unsafe.Pointer(header.ptr) == unsafe.Pointer(&numbers[0]) && header.len == 2 && header.cap == 5,
		"ptr, len and cap are in Go's order")
}

func stringToCAndBack() {
	text := strings.Join([]string{"to be", "or not", "to see"}, " ")
	word := C.commonest_word(cast[C.GoStr](text))
	check(word == cast[C.GoStr](text[13:15]), "the word is a view of Go's bytes")
	fmt.Println("commonest:", cast[string](word))
}

func sliceToCAndBack(arena *C.GoArena) {
	numbers := []int64{3, 1, 3, 2}
	unique := cast[[]int64](C.sort_unique(cast[C.Int64s](numbers)))
	check(&unique[0] == &numbers[0] && cap(unique) == 4, "the result is a reslice of Go's array")
	fmt.Println("unique:", unique)

	fits := cast[[]int64](C.append_number(arena, cast[C.Int64s](unique), 4))
	check(&fits[3] == &numbers[3], "an append that fits writes to Go's array")
	grown := cast[[]int64](C.append_number(arena, cast[C.Int64s](fits), 5))
	check(&grown[0] != &numbers[0] && cap(grown) == cap(append(fits, 5)),
		"one that does not fit moves, to the capacity that Go gives")
	fmt.Println("appended:", numbers, grown)
}

func stringsFromC(arena *C.GoArena) {
	labels := cast[[]string](C.make_labels(arena, 3))
	fmt.Println("labels:", strings.Join(labels, ", "))
}

func main() {
	arena := C.go_arena_new(nil)
	defer C.go_arena_free(arena) // views of the arena end here, in Go too

	checkHeaders()
	stringToCAndBack()
	sliceToCAndBack(arena)
	stringsFromC(arena)
}
