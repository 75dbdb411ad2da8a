/* Defining what <gobits/internal/slice/built_in.h> declares. */
#ifndef GOBITS_SRC_BUILT_IN_DEFINE_H
#define GOBITS_SRC_BUILT_IN_DEFINE_H

#include <gobits.h>

/*
 * The functions of GO_BUILT_IN_ORDER_ that each type does alike. `Order` is the prefix of a
 * GO_SLICE_SORT_AS(), and `same` a relation.
 */
#define DEFINE_SEARCHES(Name, T, Order, same)                                                      \
    bool Name##_contains(Name s, T x) {                                                            \
        return Name##_index(s, x) >= 0;                                                            \
    }                                                                                              \
    Name Name##_compact(Name s) {                                                                  \
        T spare;                                                                                   \
        ptrdiff_t len = go_compact_(&(same), s.ptr, s.len, &spare);                                \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s), len));             \
    }                                                                                              \
    bool Name##_is_sorted(Name s) {                                                                \
        return Order##_is_sorted(s);                                                               \
    }                                                                                              \
    bool Name##_binary_search(Name s, T x, ptrdiff_t *i) {                                         \
        return Order##_binary_search(s, x, i);                                                     \
    }                                                                                              \
    T Name##_min(Name s) {                                                                         \
        return Order##_min(s);                                                                     \
    }                                                                                              \
    T Name##_max(Name s) {                                                                         \
        return Order##_max(s);                                                                     \
    }

/* Equal integers are all alike, so any sort of them is stable, and their bytes are equal too. */
#define DEFINE_FOR_INTEGERS(Name)                                                                  \
    void Name##_sort_stable(Name s) {                                                              \
        Name##_sort(s);                                                                            \
    }                                                                                              \
    void Name##_sort_stable_with(Name s, Name scratch) {                                           \
        go_check_scratch_(sizeof *s.ptr, s.ptr, s.len, scratch.ptr, scratch.len);                  \
        Name##_sort(s);                                                                            \
    }                                                                                              \
    bool Name##_equal(Name s, Name t) {                                                            \
        return s.len == t.len && (!s.len || !memcmp(s.ptr, t.ptr, (size_t)s.len * sizeof *s.ptr)); \
    }

#endif
