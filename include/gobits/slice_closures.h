/**
 * @file
 * The functions of Go's `slices` package that take a function, and `sort.Search`. A *closure* is a
 * function and a `void *ctx`, which is passed on to it and holds what Go's would capture.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_SLICE_CLOSURES(Ints);
 *
 * static int by_age(int a, int b, void *ages) {
 *     return ((int *)ages)[a] - ((int *)ages)[b];
 * }
 *
 * int main(void) {
 *     int ages[] = {41, 7, 23};
 *     Ints people = GO_SLICE_OF(Ints, 0, 1, 2);
 *     Ints_sort_func(people, by_age, ages);
 *     printf("%d\n", *Ints_at(people, 0));
 * }
 * ```
 */
#ifndef GOBITS_SLICE_CLOSURES_H
#define GOBITS_SLICE_CLOSURES_H

#include <gobits/internal/slice/mergesort.h>
#include <gobits/internal/slice/quicksort.h>
#include <gobits/slice.h>

/**
 * Go's `sort.Search`: the least `i` from 0 to `n - 1` that passes `test`, or `n` if none does.
 * Every index after one that passes must pass too. It asks about log2(n) + 1 indexes.
 */
GO_MUST_USE_ GO_FUNC_ ptrdiff_t go_search(ptrdiff_t n, bool (*test)(ptrdiff_t i, void *ctx),
                                          void *ctx) {
    ptrdiff_t first = 0;
    /* The turns are as many whatever the answers, so the processor has no branch to mispredict. */
    for (ptrdiff_t left = n; left > 0; left /= 2)
        first += ((ptrdiff_t)test(first + left / 2, ctx) - 1) & (left - left / 2);
    return first;
}

/**
 * Adds the functions below to the slice type `Name`. None of them allocates. They take one of:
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
 * Each has the contract of its namesake in GO_SLICE_SORT() or GO_SLICE_EQUAL(), except that NaN and
 * -0 are left to the closure. `Name_binary_search_func` always passes `x` second, and
 * `Name_compare_func` returns the first answer that is not 0. `Name_delete_func` tests each element
 * once, in order, keeps those that fail, in place, and zeroes the rest.
 *
 * The sorts, `Name_is_sorted_func`, `Name_min_func` and `Name_max_func` panic, before changing
 * anything, if they find that `compare` is a `less`, whose answers are only 0 and 1.
 *
 * The sorts call `compare` through its address. An order that needs no context is about twice as
 * fast with GO_SLICE_SORT(), which inlines it.
 */
#define GO_SLICE_CLOSURES(Name)                                                                    \
    GO_ONLY_ONCE_(Name, GO_SLICE_CLOSURES)                                                         \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_COMPARE_CLOSURE_FUNCS_(Name, Name##_elem_)                                                  \
    GO_EQUAL_CLOSURE_FUNCS_(Name, Name##_elem_)                                                    \
    GO_TEST_CLOSURE_FUNCS_(Name, Name##_elem_)                                                     \
    GO_END_DECL_

#define GO_COMPARE_CLOSURE_FUNCS_(Name, T)                                                         \
    typedef int (*Name##_comparer_)(T, T, void *);                                                 \
    GO_CLOSURE_RELATION_(Name##_by_compare_, T, true,                                              \
                         ((Name##_comparer_)function_)(*(T const *)a_, *(T const *)b_, ctx_))      \
    GO_FUNC_ void Name##_sort_func(Name s_, Name##_comparer_ compare_, void *ctx_) {               \
        const GoRelation_ less_ = Name##_by_compare_((GoAnyFunction_)compare_, ctx_);              \
        T held_, spare_;                                                                           \
        go_sort_(&less_, (void *)s_.ptr, s_.len, (void *)&held_, (void *)&spare_);                 \
    }                                                                                              \
    GO_FUNC_ void Name##_sort_stable_func(Name s_, Name##_comparer_ compare_, void *ctx_) {        \
        const GoRelation_ less_ = Name##_by_compare_((GoAnyFunction_)compare_, ctx_);              \
        GO_MERGE_SORT_(&less_, T, (void *)s_.ptr, s_.len, NULL, 0);                                \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_is_sorted_func(Name s_, Name##_comparer_ compare_,           \
                                                     void *ctx_) {                                 \
        const GoRelation_ less_ = Name##_by_compare_((GoAnyFunction_)compare_, ctx_);              \
        go_check_order_(&less_, s_.ptr, s_.len);                                                   \
        return go_is_sorted_(&less_, s_.ptr, s_.len);                                              \
    }                                                                                              \
    GO_FUNC_ bool Name##_binary_search_func(Name s_, T x_, Name##_comparer_ compare_, void *ctx_,  \
                                            ptrdiff_t *i_) {                                       \
        const GoRelation_ less_ = Name##_by_compare_((GoAnyFunction_)compare_, ctx_);              \
        return go_binary_search_(&less_, s_.ptr, s_.len, &x_, i_);                                 \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ int Name##_compare_func(Name s_, Name t_, Name##_comparer_ compare_,     \
                                                  void *ctx_) {                                    \
        const GoRelation_ less_ = Name##_by_compare_((GoAnyFunction_)compare_, ctx_);              \
        return go_compare_(&less_, Name##_raw_(s_), Name##_raw_(t_));                              \
    }                                                                                              \
    GO_EXTREME_CLOSURE_FUNC_(Name##_min_func, Name, T, false)                                      \
    GO_EXTREME_CLOSURE_FUNC_(Name##_max_func, Name, T, true)

#define GO_EXTREME_CLOSURE_FUNC_(function, Name, T, greatest)                                      \
    GO_MUST_USE_ GO_FUNC_ T function(Name s_, Name##_comparer_ compare_, void *ctx_) {             \
        const GoRelation_ less_ = Name##_by_compare_((GoAnyFunction_)compare_, ctx_);              \
        T best_;                                                                                   \
        go_extreme_(&less_, s_.ptr, s_.len, greatest, false, (void *)&best_);                      \
        return best_;                                                                              \
    }

#define GO_EQUAL_CLOSURE_FUNCS_(Name, T)                                                           \
    typedef bool (*Name##_matcher_)(T, T, void *);                                                 \
    GO_CLOSURE_RELATION_(Name##_by_equal_, T, false,                                               \
                         ((Name##_matcher_)function_)(*(T const *)a_, *(T const *)b_, ctx_))       \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal_func(Name s_, Name t_, Name##_matcher_ equal_,         \
                                                 void *ctx_) {                                     \
        const GoRelation_ same_ = Name##_by_equal_((GoAnyFunction_)equal_, ctx_);                  \
        return s_.len == t_.len && go_all_equal_(&same_, s_.ptr, t_.ptr, s_.len);                  \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_compact_func(Name s_, Name##_matcher_ equal_, void *ctx_) {  \
        const GoRelation_ same_ = Name##_by_equal_((GoAnyFunction_)equal_, ctx_);                  \
        ptrdiff_t len_ = go_compact_(&same_, (void *)s_.ptr, s_.len);                              \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s_), len_));           \
    }

/* A test is a relation that ignores its second operand. */
#define GO_TEST_CLOSURE_FUNCS_(Name, T)                                                            \
    typedef bool (*Name##_tester_)(T, void *);                                                     \
    GO_CLOSURE_RELATION_(Name##_by_test_, T, false,                                                \
                         ((Name##_tester_)function_)(*(T const *)a_, ctx_))                        \
    GO_MUST_USE_ GO_FUNC_ ptrdiff_t Name##_index_func(Name s_, Name##_tester_ test_, void *ctx_) { \
        const GoRelation_ passes_ = Name##_by_test_((GoAnyFunction_)test_, ctx_);                  \
        return go_index_of_(&passes_, s_.ptr, s_.len, NULL);                                       \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_contains_func(Name s_, Name##_tester_ test_, void *ctx_) {   \
        return Name##_index_func(s_, test_, ctx_) >= 0;                                            \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_delete_func(Name s_, Name##_tester_ test_, void *ctx_) {     \
        const GoRelation_ passes_ = Name##_by_test_((GoAnyFunction_)test_, ctx_);                  \
        ptrdiff_t len_ = go_delete_where_(&passes_, (void *)s_.ptr, s_.len);                       \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s_), len_));           \
    }

#endif
