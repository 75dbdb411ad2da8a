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
#include <gobits/internal/slice/numbers.h>
#include <gobits/internal/slice/quicksort.h>
#include <gobits/options.h>
#include <gobits/slice.h>

/**
 * Go's `cmp.Less`, as the `less` of GO_SLICE_SORT() for numbers: `<`, with NaN before all else,
 * under `-ffast-math` too. It evaluates its operands more than once. Given by name for numbers of 4
 * or 8 bytes, it lets the sort use vector instructions where the processor has them.
 */
#define GO_LESS(a, b) GO_IS_LESS_(a, b)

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
 * If it is a three-way comparison, such as go_str_compare(), each function panics before it changes
 * anything: those belong to GO_SLICE_CLOSURES().
 *
 * With GO_EXTERN(Name) for `Name`, the two sorts are compiled once, by GO_SLICE_SORT_DEFINE().
 */
#define GO_SLICE_SORT(Name, less) GO_SLICE_SORT_AS(Name, GO_BARE_(Name), less)

/**
 * As GO_SLICE_SORT(), for a second order on one type: the functions are `Prefix_sort` and so on.
 * `Prefix` may be GO_EXTERN(Prefix).
 */
#define GO_SLICE_SORT_AS(Prefix, Name, less) GO_SORT_EXPANDED_(GO_BARE_(Prefix), Name, less, Prefix)

/** Compiles the sorts of a GO_SLICE_SORT() or GO_SLICE_SORT_AS() with GO_EXTERN(), in one file. */
#define GO_SLICE_SORT_DEFINE(Prefix)                                                               \
    GO_ONLY_ONCE_(Prefix, GO_SLICE_SORT_DEFINE)                                                    \
    GO_REQUIRE_EXTERN_(Prefix##_must_have_GO_SLICE_SORT_with_GO_EXTERN_, Prefix);                  \
    void Prefix##_sort_(void *ptr_, ptrdiff_t len_) {                                              \
        Prefix##_sort_body_(ptr_, len_);                                                           \
    }                                                                                              \
    void Prefix##_merge_sort_(void *ptr_, ptrdiff_t len_, void *scratch_,                          \
                              ptrdiff_t scratch_len_) {                                            \
        Prefix##_merge_sort_body_(ptr_, len_, scratch_, scratch_len_);                             \
    }                                                                                              \
    GO_END_DECL_

/**
 * Adds `void Prefix_sort_stable_with(s, scratch)` to a GO_SLICE_SORT() or GO_SLICE_SORT_AS(): the
 * same result as `Prefix_sort_stable`, sooner. It overwrites the `len` elements of the slice
 * `scratch`, which may have any length. From half the length of `s`, rounded up, the sort takes
 * O(n log n) moves. It allocates nothing, and panics if the two slices overlap.
 */
#define GO_SLICE_SORT_SCRATCH(Prefix)                                                              \
    GO_ONLY_ONCE_(Prefix, GO_SLICE_SORT_SCRATCH)                                                   \
    GO_STATIC_ASSERT_(sizeof(Prefix##_must_have_GO_SLICE_SORT_first_), "");                        \
    GO_FUNC_ void Prefix##_sort_stable_with(Prefix##_sorted_ s_, Prefix##_sorted_ scratch_) {      \
        go_check_scratch_(sizeof *s_.ptr, s_.ptr, s_.len, scratch_.ptr, scratch_.len);             \
        Prefix##_merge_sort_((void *)s_.ptr, s_.len, (void *)scratch_.ptr, scratch_.len);          \
    }                                                                                              \
    GO_END_DECL_

/* `prefix_arg` is the prefix as the user wrote it, with its option. */
#define GO_SORT_EXPANDED_(Prefix, Name, less, prefix_arg)                                          \
    GO_SORT_FUNCS_(Prefix, Name, less, prefix_arg)
#define GO_SORT_FUNCS_(Prefix, Name, less, prefix_arg)                                             \
    GO_ONLY_ONCE_(Prefix, GO_SLICE_SORT)                                                           \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_MARK_LINKAGE_(Prefix##_must_have_GO_SLICE_SORT_with_GO_EXTERN_, prefix_arg);                \
    enum { Prefix##_must_have_GO_SLICE_SORT_first_ };                                              \
    typedef Name Prefix##_sorted_;                                                                 \
    GO_RELATION_(Prefix##_less_, Name##_elem_, less)                                               \
    GO_LARGE_(prefix_arg, void, Prefix##_sort_, (void *ptr_, ptrdiff_t len_)) {                    \
        Name##_elem_ held_, spare_;                                                                \
        if (!go_sorted_as_numbers_(&Prefix##_less_, GO_KNOWN_ORDER_(Name##_elem_, #less), ptr_,    \
                                   len_))                                                          \
            go_sort_(&Prefix##_less_, ptr_, len_, (void *)&held_, (void *)&spare_);                \
    }                                                                                              \
    GO_LARGE_(prefix_arg, void, Prefix##_merge_sort_,                                              \
              (void *ptr_, ptrdiff_t len_, void *scratch_, ptrdiff_t scratch_len_)) {              \
        /* Equal integers are all alike, so any sort of them is stable. -0 and +0 are not. */      \
        GoNumberKind_ kind_ = GO_KNOWN_ORDER_(Name##_elem_, #less);                                \
        if (kind_ == GO_FLOATING_ || !go_sorted_as_numbers_(&Prefix##_less_, kind_, ptr_, len_))   \
            GO_MERGE_SORT_(&Prefix##_less_, Name##_elem_, ptr_, len_, scratch_, scratch_len_);     \
    }                                                                                              \
    GO_FUNC_ void Prefix##_sort(Name s_) {                                                         \
        Prefix##_sort_((void *)s_.ptr, s_.len);                                                    \
    }                                                                                              \
    GO_FUNC_ void Prefix##_sort_stable(Name s_) {                                                  \
        Prefix##_merge_sort_((void *)s_.ptr, s_.len, NULL, 0);                                     \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Prefix##_is_sorted(Name s_) {                                       \
        go_check_order_(&Prefix##_less_, s_.ptr, s_.len);                                          \
        return go_is_sorted_(&Prefix##_less_, s_.ptr, s_.len);                                     \
    }                                                                                              \
    GO_FUNC_ bool Prefix##_binary_search(Name s_, Name##_elem_ x_, ptrdiff_t *i_) {                \
        return go_binary_search_(&Prefix##_less_, s_.ptr, s_.len, &x_, i_);                        \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ int Prefix##_compare(Name s_, Name t_) {                                 \
        return go_compare_(&Prefix##_less_, Name##_raw_(s_), Name##_raw_(t_));                     \
    }                                                                                              \
    GO_SLICE_EXTREME_(Prefix##_min, Prefix##_less_, Name, #less, false)                            \
    GO_SLICE_EXTREME_(Prefix##_max, Prefix##_less_, Name, #less, true)                             \
    GO_END_DECL_

#define GO_SLICE_EXTREME_(function, less, Name, spelling, greatest)                                \
    GO_MUST_USE_ GO_FUNC_ Name##_elem_ function(Name s_) {                                         \
        Name##_elem_ best_, spare_;                                                                \
        bool floating_ = GO_NUMBER_KIND_(best_) == GO_FLOATING_;                                   \
        if (GO_KNOWN_ORDER_(Name##_elem_, spelling) != GO_NOT_A_NUMBER_TYPE_ && !floating_ &&      \
            s_.len > 0)                                                                            \
            go_extreme_integer_(&less, s_.ptr, s_.len, greatest, (void *)&best_, (void *)&spare_); \
        else                                                                                       \
            go_extreme_(&less, s_.ptr, s_.len, greatest, floating_, (void *)&best_);               \
        return best_;                                                                              \
    }

#endif
