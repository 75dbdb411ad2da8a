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

#include <gobits/internal/slice/mergesort.h>
#include <gobits/slice.h>

/**
 * Go's `cmp.Less`, as the `less` of GO_SLICE_SORT() for numbers: `<`, with NaN before all else.
 * Only for passing by name, since it evaluates its operands more than once.
 */
#define GO_LESS(a, b) (((a) < (b)) | (((a) != (a)) & ((b) == (b))))

/**
 * Adds the functions below to the slice type `Name`. `less` is a function or macro
 * `bool less(T a, T b)`, a strict weak order, and is inlined. None of them allocates.
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `void Name_sort(s)` | `Sort` | O(n log n) at worst. Ties may end in any order. |
 * | `void Name_sort_stable(s)` | `SortStableFunc` | O(n log n) comparisons, O(n log^2 n) moves. |
 * | `bool Name_is_sorted(s)` | `IsSorted` | |
 * | `bool Name_binary_search(s, T x, ptrdiff_t *i)` | `BinarySearch` | See below. |
 * | `int Name_compare(s, t)` | `Compare` | -1, 0 or 1; a proper prefix comes first. |
 * | `T Name_min(s)`, `T Name_max(s)` | `Min`, `Max` | The first such. Panics if `s` is empty. |
 *
 * `Name_binary_search` says whether the sorted `s` holds `x`. Unless `i` is NULL, it sets `*i` to
 * the first place where `x` is or would go. For floating-point elements, `Name_min` and `Name_max`
 * give NaN if there is one, and take -0 to be less than +0.
 *
 * If `less` is not a strict weak order, a sort still ends in the same time with the same elements,
 * in some order. If `less` leaves by `longjmp`, copies of some elements may have replaced others.
 */
#define GO_SLICE_SORT(Name, less) GO_SLICE_SORT_AS(Name, Name, less)

/** As GO_SLICE_SORT(), for a second order on one type: the functions are `Prefix_sort` and so on.
 */
#define GO_SLICE_SORT_AS(Prefix, Name, less)                                                       \
    GO_RELATION_(Prefix##_less_, Name##_elem_, less)                                               \
    GO_FUNC_ void Prefix##_sort(Name s_) {                                                         \
        Name##_elem_ held_, spare_;                                                                \
        go_sort_(&Prefix##_less_, (void *)s_.ptr, s_.len, (void *)&held_, (void *)&spare_);        \
    }                                                                                              \
    GO_FUNC_ void Prefix##_sort_stable(Name s_) {                                                  \
        Name##_elem_ held_, buffer_[GO_MERGE_BUFFER_LEN_(Name##_elem_)];                           \
        go_sort_stable_(&Prefix##_less_, (void *)s_.ptr, s_.len, (void *)&held_, (void *)buffer_,  \
                        GO_MERGE_BUFFER_LEN_(Name##_elem_));                                       \
    }                                                                                              \
    GO_FUNC_ bool Prefix##_is_sorted(Name s_) {                                                    \
        return go_is_sorted_(&Prefix##_less_, s_.ptr, s_.len);                                     \
    }                                                                                              \
    GO_FUNC_ bool Prefix##_binary_search(Name s_, Name##_elem_ x_, ptrdiff_t *i_) {                \
        return go_binary_search_(&Prefix##_less_, s_.ptr, s_.len, &x_, i_);                        \
    }                                                                                              \
    GO_FUNC_ int Prefix##_compare(Name s_, Name t_) {                                              \
        return go_compare_(&Prefix##_less_, Name##_raw_(s_), Name##_raw_(t_));                     \
    }                                                                                              \
    GO_SLICE_EXTREME_(Prefix##_min, Prefix##_less_, Name, false)                                   \
    GO_SLICE_EXTREME_(Prefix##_max, Prefix##_less_, Name, true)                                    \
    GO_END_DECL_

#define GO_SLICE_EXTREME_(function, less, Name, greatest)                                          \
    GO_FUNC_ Name##_elem_ function(Name s_) {                                                      \
        Name##_elem_ best_;                                                                        \
        go_extreme_(&less, s_.ptr, s_.len, greatest, GO_IS_FLOATING_(Name##_elem_),                \
                    (void *)&best_);                                                               \
        return best_;                                                                              \
    }

#endif
