/**
 * @file
 * The functions of Go's `slices` package that search and edit, for the slice types that ask for
 * them. Results, capacities and panic texts are those of Go 1.23. Sorting is in sort.h,
 * and the forms that take a function are in slice_closures.h.
 *
 * ```c
 * #include <gobits.h>
 *
 * GO_SLICE(Ints, int);
 * GO_SLICE_EQUAL(Ints, GO_EQUAL);
 * GO_SLICE_EDIT(Ints);
 *
 * int main(void) {
 *     Ints s = GO_SLICE_OF(Ints, 7, 8, 9);
 *     ptrdiff_t i = Ints_index(s, 8);
 *     s = Ints_delete(s, i, i + 1);
 * }
 * ```
 */
#ifndef GOBITS_SLICE_OPS_H
#define GOBITS_SLICE_OPS_H

#include <gobits/internal/slice/edit.h>
#include <gobits/internal/slice/search.h>
#include <gobits/slice.h>

/**
 * `==`, as the `equal` for numbers and pointers. NaN equals nothing, and +0 equals -0, under
 * `-ffast-math` too.
 */
#define GO_EQUAL(a, b) GO_IS_EQUAL_(a, b)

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
 */
#define GO_SLICE_EQUAL(Name, equal)                                                                \
    GO_ONLY_ONCE_(Name, GO_SLICE_EQUAL)                                                            \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_RELATION_(Name##_equal_, Name##_elem_, equal)                                               \
    GO_MUST_USE_ GO_FUNC_ ptrdiff_t Name##_index(Name s_, Name##_elem_ x_) {                       \
        return go_index_of_equal_(&Name##_equal_, s_.ptr, s_.len, &x_);                            \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_contains(Name s_, Name##_elem_ x_) {                         \
        return Name##_index(s_, x_) >= 0;                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal(Name s_, Name t_) {                                    \
        return s_.len == t_.len && go_all_equal_(&Name##_equal_, s_.ptr, t_.ptr, s_.len);          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_compact(Name s_) {                                           \
        ptrdiff_t len_ = go_compact_(&Name##_equal_, (void *)s_.ptr, s_.len);                      \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s_), len_));           \
    }                                                                                              \
    GO_END_DECL_

/**
 * Adds the functions below to the slice type `Name`.
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `void Name_reverse(s)` | `Reverse` | In place. |
 * | `Name Name_delete(s, lo, hi)` | `Delete` | In place; zeroes the elements freed at the end. |
 * | `Name Name_insert(arena, s, i, T x)` | `Insert(s, i, x)` | In place if it fits. |
 * | `Name Name_insert_slice(arena, s, i, t)` | `Insert(s, i, t...)` | `t` may overlap `s`. |
 * | `Name Name_clone(arena, s)` | `Clone` | Nil stays nil. Never points into `s`. |
 * | `Name Name_grow(arena, s, n)` | `Grow` | Room to append `n` more. |
 *
 * Each panics, before changing anything, on a place outside `s` or a negative `n`. The last four
 * allocate as `Name_append` does, and likewise have twins: `Name_try_insert` and so on.
 */
#define GO_SLICE_EDIT(Name)                                                                        \
    GO_ONLY_ONCE_(Name, GO_SLICE_EDIT)                                                             \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_FUNC_ void Name##_reverse(Name s_) {                                                        \
        Name##_elem_ spare_;                                                                       \
        go_reverse_(sizeof spare_, (void *)s_.ptr, s_.len, (void *)&spare_);                       \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_delete(Name s_, ptrdiff_t lo_, ptrdiff_t hi_) {              \
        return Name##_typed_(go_slice_delete_(&Name##_type_, Name##_raw_(s_), lo_, hi_));          \
    }                                                                                              \
    GO_SLICE_TWINS_(Name, insert, go_slice_insert_, (, ptrdiff_t i_, Name##_elem_ x_), i_, &x_,    \
                    1, )                                                                           \
    GO_SLICE_TWINS_(Name, insert_slice, go_slice_insert_, (, ptrdiff_t i_, Name t_), i_, t_.ptr,   \
                    t_.len, )                                                                      \
    GO_SLICE_TWINS_(Name, clone, go_slice_clone_, (), )                                            \
    GO_SLICE_TWINS_(Name, grow, go_slice_reserve_, (, ptrdiff_t n_), n_, )                         \
    GO_END_DECL_

/**
 * Adds the functions below, which take parts of slices and join them, to the slice type `Name`.
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `Name Name_slice_from(s, lo)` | `s[lo:]` | Shares storage. |
 * | `Name Name_clip(s)` | `Clip` | Shares storage, with `cap` cut to `len`. |
 * | `bool Name_next_chunk(Name *rest, n, Name *chunk)` | `Chunk` | See below. |
 * | `Name Name_replace(arena, s, lo, hi, t)` | `Replace(s, lo, hi, t...)` | See below. |
 * | `Name Name_concat(arena, const Name *parts, n)` | `Concat(parts...)` | New; nil if empty. |
 * | `Name Name_repeat(arena, s, count)` | `Repeat` | New; never nil. |
 *
 * `Name_next_chunk` moves the first `n` elements of `*rest`, or as many as are left, to `*chunk`,
 * clipped. It returns false if `*rest` is empty, and panics if `n` is less than 1.
 *
 * `Name_replace` works in place if the result fits, and then zeroes any elements freed at the end.
 * `t` may overlap `s`.
 *
 * Each panics where Go does, before changing anything. The last three allocate as `Name_append`
 * does, and likewise have twins: `Name_try_replace` and so on.
 */
#define GO_SLICE_PARTS(Name)                                                                       \
    GO_ONLY_ONCE_(Name, GO_SLICE_PARTS)                                                            \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_MUST_USE_ GO_FUNC_ Name Name##_slice_from(Name s_, ptrdiff_t lo_) {                         \
        return Name##_slice(s_, lo_, s_.len);                                                      \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_clip(Name s_) {                                              \
        s_.cap = s_.len;                                                                           \
        return s_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_next_chunk(Name *rest_, ptrdiff_t n_, Name *chunk_) {                     \
        GoRawSlice_ raw_ = Name##_raw_(*rest_), cut_;                                              \
        if (!go_slice_next_chunk_(&Name##_type_, &raw_, n_, &cut_))                                \
            return false;                                                                          \
        *rest_ = Name##_typed_(raw_);                                                              \
        *chunk_ = Name##_typed_(cut_);                                                             \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ bool Name##_concat_(GoArena *arena_, const Name *parts_, ptrdiff_t n_, Name *out_,    \
                                 GoOnFailure_ on_failure_) {                                       \
        GoRawSlice_ raw_;                                                                          \
        if (!go_slice_concat_(&Name##_type_, arena_, &raw_, parts_, n_, on_failure_))              \
            return false;                                                                          \
        *out_ = Name##_typed_(raw_);                                                               \
        return true;                                                                               \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_concat(GoArena *arena_, const Name *parts_, ptrdiff_t n_) {  \
        Name whole_ = {NULL, 0, 0};                                                                \
        Name##_concat_(arena_, parts_, n_, &whole_, GO_OR_PANIC_);                                 \
        return whole_;                                                                             \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_concat(GoArena *arena_, const Name *parts_, ptrdiff_t n_,             \
                                    Name *out_) {                                                  \
        return Name##_concat_(arena_, parts_, n_, out_, GO_OR_REPORT_);                            \
    }                                                                                              \
    GO_SLICE_TWINS_(Name, replace, go_slice_replace_, (, ptrdiff_t lo_, ptrdiff_t hi_, Name t_),   \
                    lo_, hi_, t_.ptr, t_.len, )                                                    \
    GO_SLICE_TWINS_(Name, repeat, go_slice_repeat_, (, ptrdiff_t count_), count_, )                \
    GO_END_DECL_

#endif
