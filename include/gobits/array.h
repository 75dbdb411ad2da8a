/**
 * @file
 * Arrays: a fixed number of elements that copy by value, with the length as part of the type.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_ARRAY(Int4, Ints, 4);
 *
 * int main(void) {
 *     Int4 a = {{1, 2, 3, 4}}, b = a;
 *     GO_ARRAY_AT(b, 0) = 9;
 *     Ints middle = Int4_slice(&a, 1, 3);
 *     printf("%d %d\n", GO_ARRAY_AT(a, 0), *Ints_at(middle, 0));
 * }
 * ```
 */
#ifndef GOBITS_ARRAY_H
#define GOBITS_ARRAY_H

#include <gobits/internal/slice/array.h>
#include <gobits/slice.h>

/**
 * Declares `Name` as Go's `[N]T`: `struct { T v[N]; }`, where `T` is the element of the slice type
 * `Slice` and `N` is at least 1. `a.v[i]` is the unchecked form of indexing.
 *
 * | Function | Go |
 * |---|---|
 * | `T *Name_at(Name *a, i)` | `&a[i]`; GO_ARRAY_AT() also checks constants as it compiles |
 * | `Slice Name_view(Name *a)` | `a[:]` |
 * | `Slice Name_slice(Name *a, lo, hi)` | `a[lo:hi]` |
 * | `Slice Name_slice3(Name *a, lo, hi, max)` | `a[lo:hi:max]` |
 * | `Name Name_from_slice(Slice s)` | `[N]T(s)`: a copy of the first `N` |
 *
 * Each panics where Go does, with Go's text. The slices share the array's storage and end with it.
 */
#define GO_ARRAY(Name, Slice, N) GO_ARRAY_FUNCS_(Name, Slice, N)

/**
 * Adds `bool Name_equal(Name a, Name b)`, Go's `a == b`, to an array type. It compares element by
 * element with `equal`: GO_EQUAL() for numbers and pointers, go_str_equal(), or a function or macro
 * `bool equal(T a, T b)` of your own.
 */
#define GO_ARRAY_EQUAL(Name, equal) GO_ARRAY_EQUAL_FUNC_(Name, equal)

/**
 * Go's `variable := [...]T{a, b, c}`: declares an array as long as the list. In C, `[5] = 1` gives
 * an element its index. The array has a type of its own, `__typeof__(variable)`, and is used
 * through GO_ARRAY_LEN(), GO_ARRAY_AT() and GO_ARRAY_SLICE(). tcc 0.9.27 needs each struct in the
 * list to be written in braces.
 */
#define GO_ARRAY_OF(Slice, variable, ...) GO_ARRAY_OF_WITH(, Slice, variable, __VA_ARGS__)

/** As GO_ARRAY_OF(), for a variable that is to be `static`, `const` or both. */
#define GO_ARRAY_OF_WITH(specifiers, Slice, variable, ...)                                         \
    typedef Slice##_elem_ variable##_elements_[GO_COUNT_LIST_(Slice##_elem_, __VA_ARGS__)];        \
    specifiers struct { variable##_elements_ v; } variable = {{__VA_ARGS__}}

/** Go's `len(a)` for any array: a constant. `a` is not evaluated. */
#define GO_ARRAY_LEN(a) ((ptrdiff_t)(sizeof((a).v) / sizeof((a).v[0])))

/**
 * Go's `a[i]` for any array, to read or to assign to. A constant index out of range does not
 * compile (MSVC's C++ excepted); any other panics.
 */
#define GO_ARRAY_AT(a, i)                                                                          \
    ((a).v[(GO_REQUIRE_IN_RANGE_((uintmax_t)GO_CONSTANT_OR_0_(i) < (uintmax_t)GO_ARRAY_LEN(a)),    \
            go_checked_index_(i, GO_ARRAY_LEN(a)))])

/** Go's `a[lo:hi]` for any array that is not `const`: a `Slice` that shares its storage. */
#define GO_ARRAY_SLICE(Slice, a, lo, hi)                                                           \
    Slice##_typed_(go_slice2_(&Slice##_type_, Slice##_raw_(Slice##_from((a).v, GO_ARRAY_LEN(a))),  \
                              lo, hi, GO_LIMIT_LENGTH_))

#endif
