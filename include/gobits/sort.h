/**
 * @file
 * The functions of Go's `slices` package that need an order, for the slice types that ask for them.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_SLICE_SORT(Ints, GO_LESS);
 *
 * int main(void) {
 *     Ints s = GO_SLICE_OF(Ints, 3, 1, 2);
 *     Ints_sort(s);
 *     printf("%d\n", Ints_binary_search(s, 2, NULL));
 * }
 * ```
 */
#ifndef GOBITS_SORT_H
#define GOBITS_SORT_H

#include <gobits/internal/slice/declare_sort.h>
#include <gobits/options.h>
#include <gobits/slice.h>

/**
 * Go's `cmp.Less`, as the `less` of GO_SLICE_SORT() for numbers: `<`, with NaN before all else,
 * under `-ffast-math` too. It evaluates its operands more than once. It does not compile
 * for C strings, whose addresses it would compare.
 */
#define GO_LESS(a, b) (GO_REQUIRE_NO_TEXT_(a, b), GO_IS_LESS_(a, b))

/**
 * Adds the functions below to the slice type `Name`. `less` is a function or macro
 * `bool less(T a, T b)`, a strict weak order, and is inlined. None of them allocates.
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `void Name_sort(s)` | `Sort` | O(n log n) at worst. Ties may end in any order. |
 * | `void Name_sort_stable(s)` | `SortStableFunc` | O(n log n) comparisons, O(n log^2 n) moves. |
 * | `void Name_sort_stable_with(s, scratch)` | `SortStableFunc` | Sooner; see below. |
 * | `bool Name_is_sorted(s)` | `IsSorted` | |
 * | `bool Name_binary_search(s, T x, ptrdiff_t *i)` | `BinarySearch` | See below. |
 * | `int Name_compare(s, t)` | `Compare` | -1, 0 or 1; a proper prefix comes first. |
 * | `T Name_min(s)`, `T Name_max(s)` | `Min`, `Max` | The first such. Panics if `s` is empty. |
 *
 * GoStrSlice, GoByteSlice and GoRuneSlice have these already. Numbers of 4 or 8 bytes in their
 * usual order, however `less` is written, are sorted with vector instructions where there are any.
 *
 * `Name_sort_stable_with` overwrites the `len` elements of the slice `scratch`, which may have any
 * length. From half the length of `s`, rounded up, it takes O(n log n) moves. It panics if the two
 * slices overlap.
 *
 * `Name_binary_search` says whether the sorted `s` holds `x`. Unless `i` is NULL, it sets `*i` to
 * the first place where `x` is or would go. For floating-point elements, `Name_min` and `Name_max`
 * give NaN if there is one, and take -0 to be less than +0.
 *
 * Each function panics, before it changes anything, if `less` is `<=`, or a three-way comparison
 * such as go_str_compare(), which belongs to `Name_sort_func` and its kin. So it does if, among a
 * few pairs that it tries, each of two elements is less than the other. With any other inconsistent
 * `less`, a sort still ends in the same time with the same elements, in some order. If `less`
 * panics, throws or jumps out, every element is still in `s` once.
 *
 * With GO_EXTERN(Name) for `Name`, the sorts are compiled once, by GO_SLICE_SORT_DEFINE().
 */
#define GO_SLICE_SORT(Name, less) GO_SLICE_SORT_AS(Name, GO_BARE_(Name), less)

/**
 * As GO_SLICE_SORT(), for a second order on one type: the functions are `Prefix_sort` and so on.
 * `Prefix` may be GO_EXTERN(Prefix).
 */
#define GO_SLICE_SORT_AS(Prefix, Name, less)                                                       \
    GO_EXPANDED_(GO_SORT_CHECKED_, GO_BARE_(Prefix), Name, less, Prefix)

/** Compiles the sorts of a GO_SLICE_SORT() or GO_SLICE_SORT_AS() with GO_EXTERN(), in one file. */
#define GO_SLICE_SORT_DEFINE(Prefix) GO_SORT_DEFINITIONS_(Prefix)

#endif
