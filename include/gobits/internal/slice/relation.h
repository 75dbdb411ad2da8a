/*
 * A *relation* is a user's `less` or `equal` on one element type. Its descriptor is a constant, so
 * an algorithm that is inlined beside it is compiled for that type, with the calls inlined too.
 * This file has the algorithms that make a single pass.
 */
#ifndef GOBITS_INTERNAL_SLICE_RELATION_H
#define GOBITS_INTERNAL_SLICE_RELATION_H

#include <gobits/internal/slice/core.h>

typedef struct GoRelation_ {
    ptrdiff_t size;
    bool (*holds)(const void *a, const void *b);
    void (*assign)(void *to, const void *from); /* to may equal from */
} GoRelation_;

/* Declares the descriptor `name`. `relation` is a function or a macro of two values. */
#define GO_RELATION_(name, T, relation)                                                            \
    GO_FUNC_ bool name##holds_(const void *a_, const void *b_) {                                   \
        return relation(*(T const *)a_, *(T const *)b_);                                           \
    }                                                                                              \
    GO_FUNC_ void name##assign_(void *to_, const void *from_) {                                    \
        *(T *)to_ = *(T const *)from_;                                                             \
    }                                                                                              \
    static const GoRelation_ name GO_UNUSED_ = {sizeof(T), name##holds_, name##assign_};

#ifdef __cplusplus
extern "C++" {
template <class T> struct GoFloating_ { static const bool value = false; };
template <> struct GoFloating_<float> { static const bool value = true; };
template <> struct GoFloating_<double> { static const bool value = true; };
template <> struct GoFloating_<long double> { static const bool value = true; };
}
#define GO_IS_FLOATING_(T) GoFloating_<T>::value
#else
#define GO_IS_FLOATING_(T)                                                                         \
    _Generic((T *)0, float * : 1, double * : 1, long double * : 1, default : 0)
#endif

GO_INLINE_ char *go_nth_(const GoRelation_ *relation, const void *ptr, ptrdiff_t index) {
    return (char *)ptr + index * relation->size;
}

GO_INLINE_ ptrdiff_t go_index_of_(const GoRelation_ *equal, const void *ptr, ptrdiff_t len,
                                  const void *x) {
    for (ptrdiff_t i = 0; i < len; i++)
        if (equal->holds(go_nth_(equal, ptr, i), x))
            return i;
    return -1;
}

GO_INLINE_ bool go_all_equal_(const GoRelation_ *equal, const void *a, const void *b,
                              ptrdiff_t len) {
    for (ptrdiff_t i = 0; i < len; i++)
        if (!equal->holds(go_nth_(equal, a, i), go_nth_(equal, b, i)))
            return false;
    return true;
}

/* Returns the new length. Like Go, it compares each element with the one that stood before it. */
GO_INLINE_ ptrdiff_t go_compact_(const GoRelation_ *equal, void *ptr, ptrdiff_t len) {
    ptrdiff_t kept = len > 0;
    for (ptrdiff_t i = 1; i < len; i++)
        if (!equal->holds(go_nth_(equal, ptr, i), go_nth_(equal, ptr, i - 1)))
            equal->assign(go_nth_(equal, ptr, kept++), go_nth_(equal, ptr, i));
    return kept;
}

GO_INLINE_ bool go_is_sorted_(const GoRelation_ *less, const void *ptr, ptrdiff_t len) {
    for (ptrdiff_t i = 1; i < len; i++)
        if (less->holds(go_nth_(less, ptr, i), go_nth_(less, ptr, i - 1)))
            return false;
    return true;
}

/* Whether an element belongs before x: if it is less, or with `ties_first` if it is not greater. */
GO_INLINE_ bool go_precedes_(const GoRelation_ *less, const void *element, const void *x,
                             bool ties_first) {
    return ties_first ? !less->holds(x, element) : less->holds(element, x);
}

/* How many elements of a sorted run precede x. No branch depends on a comparison. */
GO_INLINE_ ptrdiff_t go_rank_(const GoRelation_ *less, const void *ptr, ptrdiff_t len,
                              const void *x, bool ties_first) {
    if (!len)
        return 0;
    ptrdiff_t rank = 0;
    for (; len > 1; len -= len / 2) {
        ptrdiff_t before = go_precedes_(less, go_nth_(less, ptr, rank + len / 2), x, ties_first);
        rank += -before & len / 2;
    }
    return rank + go_precedes_(less, go_nth_(less, ptr, rank), x, ties_first);
}

GO_INLINE_ bool go_binary_search_(const GoRelation_ *less, const void *ptr, ptrdiff_t len,
                                  const void *x, ptrdiff_t *index) {
    ptrdiff_t rank = go_rank_(less, ptr, len, x, false);
    if (index)
        *index = rank;
    return rank < len && !less->holds(x, go_nth_(less, ptr, rank));
}

GO_INLINE_ int go_compare_(const GoRelation_ *less, GoRawSlice_ a, GoRawSlice_ b) {
    for (ptrdiff_t i = 0; i < a.len && i < b.len; i++) {
        if (less->holds(go_nth_(less, a.ptr, i), go_nth_(less, b.ptr, i)))
            return -1;
        if (less->holds(go_nth_(less, b.ptr, i), go_nth_(less, a.ptr, i)))
            return 1;
    }
    return (a.len > b.len) - (a.len < b.len);
}

GO_INLINE_ double go_load_floating_(const void *from, ptrdiff_t size) {
    union {
        float narrow;
        double plain;
        long double wide;
    } x;
    memcpy(&x, from, (size_t)size < sizeof x ? (size_t)size : sizeof x);
    return size == sizeof(float) ? x.narrow : size == sizeof(double) ? x.plain : (double)x.wide;
}

/* Whether a is -0 and b is +0. */
GO_INLINE_ bool go_zeros_ascend_(double a, double b) {
    uint64_t a_bits, b_bits;
    memcpy(&a_bits, &a, sizeof a);
    memcpy(&b_bits, &b, sizeof b);
    return a_bits == (uint64_t)1 << 63 && !b_bits;
}

/* Sets *best to the first least or greatest element. With `floating`, NaN wins and -0 < +0. */
GO_INLINE_ void go_extreme_(const GoRelation_ *less, const void *ptr, ptrdiff_t len, bool greatest,
                            bool floating, void *best) {
    if (len <= 0)
        go_panic_(GO_PANIC_MISUSE, "slices.%s: empty list", greatest ? "Max" : "Min");
    less->assign(best, ptr);
    for (ptrdiff_t i = floating ? 0 : 1; i < len; i++) {
        const void *x = go_nth_(less, ptr, i), *a = greatest ? best : x, *b = greatest ? x : best;
        double value = floating ? go_load_floating_(x, less->size) : 0;
        if (value != value) {
            less->assign(best, x);
            return;
        }
        if (less->holds(a, b) || (floating && go_zeros_ascend_(go_load_floating_(a, less->size),
                                                               go_load_floating_(b, less->size))))
            less->assign(best, x);
    }
}

#endif
