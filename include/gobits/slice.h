/**
 * @file
 * Slices: views of an array with a length and a capacity, which `append` grows as Go does.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 *
 * int main(void) {
 *     GoArena *arena = go_arena_new(NULL);
 *     Ints squares = {0};
 *     for (int i = 0; i < 10; i++)
 *         squares = Ints_append(arena, squares, i * i);
 *     printf("%d\n", *Ints_at(Ints_slice(squares, 2, 5), 1));
 *     go_arena_free(arena);
 * }
 * ```
 *
 * A slice never owns its elements and is never freed: it lives as long as the arena, array or vec
 * that holds them. Growing leaves the old array in the arena, so large data belongs in a vec.
 */
#ifndef GOBITS_SLICE_H
#define GOBITS_SLICE_H

#include <gobits/growth.h>
#include <gobits/internal/slice/built_in.h>

/**
 * Declares `Name` as Go's `[]T`: `struct { T *ptr; ptrdiff_t len, cap; }`, passed by value. `{0}`
 * is nil, and `s.ptr == NULL` tests for it. `s.ptr[i]` is the unchecked form of indexing. A `const`
 * on `T` lets a slice view constants; it does not stop the functions below from writing.
 * In C++, `T` must be plain data, which copying its bytes copies: `std::string` does not compile.
 *
 * Results, capacities and panic texts are those of Go 1.23 and its `slices` package. Each function
 * panics where Go does, before changing anything. None invalidates a slice or a pointer.
 * GO_SLICE_EQUAL() and GO_SLICE_SORT() add those that need an equality or an order.
 *
 * **Views and changes in place**
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `Name Name_from(T *ptr, len)` | `unsafe.Slice(ptr, len)` | Borrows the elements. |
 * | `T *Name_at(s, i)` | `&s[i]` | |
 * | `Name Name_slice(s, lo, hi)` | `s[lo:hi]` | Shares storage; `hi` may reach `cap`. |
 * | `Name Name_slice_from(s, lo)` | `s[lo:]` | Shares storage. |
 * | `Name Name_slice3(s, lo, hi, max)` | `s[lo:hi:max]` | Shares storage. |
 * | `Name Name_clip(s)` | `Clip` | Shares storage, with `cap` cut to `len`. |
 * | `bool Name_next_chunk(Name *rest, n, Name *chunk)` | `Chunk` | See below. |
 * | `ptrdiff_t Name_copy(dst, src)` | `copy(dst, src)` | They may overlap. |
 * | `void Name_clear(s)` | `clear(s)` | Zeroes `len` elements. |
 * | `void Name_reverse(s)` | `Reverse` | |
 * | `Name Name_delete(s, lo, hi)` | `Delete` | Zeroes the elements freed at the end. |
 *
 * `Name_next_chunk` moves the first `n` elements of `*rest`, or as many as are left, to `*chunk`,
 * clipped. It returns false if `*rest` is empty, and panics if `n` is less than 1.
 *
 * **Functions that take an arena**
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `Name Name_make(arena, len, cap)` | `make([]T, len, cap)` | Zeroed to `cap`; never nil. |
 * | `Name Name_append(arena, s, T x)` | `append(s, x)` | |
 * | `Name Name_append_slice(arena, s, t)` | `append(s, t...)` | |
 * | `Name Name_insert(arena, s, i, T x)` | `Insert(s, i, x)` | |
 * | `Name Name_insert_slice(arena, s, i, t)` | `Insert(s, i, t...)` | |
 * | `Name Name_replace(arena, s, lo, hi, t)` | `Replace` | Zeroes any elements freed at the end. |
 * | `Name Name_grow(arena, s, n)` | `Grow` | Room to append `n` more. |
 * | `Name Name_clone(arena, s)` | `Clone` | Nil stays nil. Never points into `s`. |
 * | `Name Name_concat(arena, const Name *parts, n)` | `Concat(parts...)` | New; nil if empty. |
 * | `Name Name_repeat(arena, s, count)` | `Repeat` | New; never nil. |
 *
 * An append, insert or replace that fits writes into the spare capacity, where other slices can see
 * it, and does not use the arena. One that does not fit copies to new storage in the arena, with a
 * zeroed tail; the old array stays valid and unchanged. `t` may always overlap `s`.
 *
 * Each panics when out of memory. Its twin, `bool Name_try_make` and so on, takes a last argument
 * `Name *out`. With no memory, or a size past the limit of 2^48 bytes (`PTRDIFF_MAX` on a 32-bit
 * platform), the twin returns false and changes nothing.
 *
 * **Functions that take a closure**
 *
 * A *closure* is one of these functions and a `void *ctx`, which is passed on to it and holds what
 * Go's would capture:
 *
 *     int compare(T a, T b, void *ctx);   // negative if a comes first, 0 for a tie, else positive
 *     bool equal(T a, T b, void *ctx);
 *     bool test(T x, void *ctx);
 *
 * | Function | Go |
 * |---|---|
 * | `void Name_sort_func(s, compare, ctx)` | `SortFunc` |
 * | `void Name_sort_stable_func(s, compare, ctx)` | `SortStableFunc` |
 * | `bool Name_is_sorted_func(s, compare, ctx)` | `IsSortedFunc` |
 * | `bool Name_binary_search_func(s, T x, compare, ctx, ptrdiff_t *i)` | `BinarySearchFunc` |
 * | `int Name_compare_func(s, t, compare, ctx)` | `CompareFunc` |
 * | `T Name_min_func(s, compare, ctx)`, `T Name_max_func(s, compare, ctx)` | `MinFunc`, `MaxFunc` |
 * | `bool Name_equal_func(s, t, equal, ctx)` | `EqualFunc` |
 * | `Name Name_compact_func(s, equal, ctx)` | `CompactFunc` |
 * | `ptrdiff_t Name_index_func(s, test, ctx)` | `IndexFunc` |
 * | `bool Name_contains_func(s, test, ctx)` | `ContainsFunc` |
 * | `Name Name_delete_func(s, test, ctx)` | `DeleteFunc` |
 *
 * None allocates. Each has the contract of its namesake in GO_SLICE_SORT() or GO_SLICE_EQUAL(),
 * except that NaN and -0 are left to the closure. `Name_binary_search_func` always passes `x`
 * second, and `Name_compare_func` returns the first answer that is not 0. `Name_delete_func` tests
 * each element once, in order, keeps those that fail, in place, and zeroes the rest.
 *
 * The sorts, `Name_is_sorted_func`, `Name_min_func` and `Name_max_func` panic, before changing
 * anything, if they find that `compare` is a `less`, whose answers are only 0 and 1, or is negative
 * for a tie. If a closure panics, throws or jumps out, every element is still in `s` once.
 *
 * The sorts call `compare` through its address. An order that needs no context is about twice as
 * fast with GO_SLICE_SORT(), which inlines it.
 */
#define GO_SLICE(Name, T) GO_SLICE_WITH(Name, T, GO_GROWTH_OF_(Name##_elem_))

/** As GO_SLICE(), with the capacities of this GoGrowth rule. */
#define GO_SLICE_WITH(Name, T, growth)                                                             \
    GO_SLICE_TYPE(Name, T);                                                                        \
    GO_SLICE_FUNCS_WITH(Name, T, growth)

/** The first half of GO_SLICE(), for recursive types: `T` may still be incomplete. */
#define GO_SLICE_TYPE(Name, T) GO_SLICE_STRUCT_(Name, T)

/** The second half of GO_SLICE(), once `T` is complete. */
#define GO_SLICE_FUNCS(Name, T) GO_SLICE_FUNCS_WITH(Name, T, GO_GROWTH_OF_(Name##_elem_))

/** The second half of GO_SLICE_WITH(). */
#define GO_SLICE_FUNCS_WITH(Name, T, growth) GO_SLICE_ALL_FUNCS_(Name, T, growth)

/**
 * `==`, as the `equal` for numbers and pointers. NaN equals nothing, and +0 equals -0, under
 * `-ffast-math` too. It does not compile for C strings, whose addresses it would compare.
 */
#define GO_EQUAL(a, b) (GO_REQUIRE_NO_TEXT_(a, b), GO_IS_EQUAL_(a, b))

/**
 * Adds the functions below to the slice type `Name`. `equal` is a function or macro
 * `bool equal(T a, T b)`, such as GO_EQUAL() or go_str_equal(). None of them allocates. They
 * panic if they find `equal` to be a three-way comparison, such as go_str_compare().
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `ptrdiff_t Name_index(s, T x)` | `Index` | The first place, or -1. |
 * | `bool Name_contains(s, T x)` | `Contains` | |
 * | `bool Name_equal(s, t)` | `Equal` | Nil equals empty. |
 * | `Name Name_compact(s)` | `Compact` | Keeps the first of each run, in place; zeroes the rest. |
 *
 * GoStrSlice, GoByteSlice and GoRuneSlice have these already.
 */
#define GO_SLICE_EQUAL(Name, equal) GO_UNLESS_BUILT_IN_(Name, GO_SLICE_EQUAL_FUNCS_)(Name, equal)

/**
 * Go's `for _, v := range s`, before a statement or block. It declares `v`, a copy of each element
 * in turn. `s` is evaluated once, and `break` and `continue` work as usual. `s` may be a vec too,
 * which must then keep its block and its elements until the loop ends. For a string, which does not
 * compile here, use go_str_range().
 */
#define GO_FOR_EACH(v, s) GO_FOR_EACH_ELEMENT_(v, s)

/**
 * Go's `[]T{a, b, c}`, with at least one element. The elements are on the stack, and last to the
 * end of the enclosing block; to keep them longer, use GO_APPEND() on a nil slice. In C++ their
 * space is held until the function returns, so keep this out of long loops there. With tcc the list
 * must not end in a comma. A string literal does not compile as a list of bytes or runes.
 */
#define GO_SLICE_OF(Name, ...) GO_SLICE_LIST_(Name, GO_LITERAL_, __VA_ARGS__)

/** Go's `append(s, a, b, c)`, which grows at most once. As `Name_append_slice`. */
#define GO_APPEND(Name, arena, s, ...)                                                             \
    Name##_append_slice(arena, s, GO_SLICE_LIST_(Name, GO_TEMPORARY_, __VA_ARGS__))

/**
 * Go's `sort.Search`: the least `i` from 0 to `n - 1` that passes `test`, or `n` if none does.
 * Every index after one that passes must pass too. It asks about log2(n) + 1 indexes.
 */
GO_MUST_USE_ GO_FUNC_ ptrdiff_t go_search(ptrdiff_t n, bool (*test)(ptrdiff_t i, void *ctx),
                                          void *ctx) {
    return go_first_passing_(n, test, ctx);
}

/** Go's `[]byte`, with the functions of GO_SLICE(), GO_SLICE_EQUAL() and GO_SLICE_SORT(). */
GO_BUILT_IN_SLICE_(GoByteSlice, uint8_t, GO_GROWTH_1_18);
GO_BUILT_IN_ORDER_(GoByteSlice, uint8_t);

#endif
