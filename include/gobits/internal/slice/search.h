/* The algorithms that make a single pass with a relation, or a binary search. */
#ifndef GOBITS_INTERNAL_SLICE_SEARCH_H
#define GOBITS_INTERNAL_SLICE_SEARCH_H

#include <gobits/internal/slice/relation.h>

/* The first element that the relation holds for, with x as the second operand, or -1. */
GO_INLINE_ ptrdiff_t go_index_of_(const GoRelation_ *relation, const void *ptr, ptrdiff_t len,
                                  const void *x) {
    ptrdiff_t i = 0;
    for (; i < len - 3; i += 4) {
        GO_UNROLL_
        for (int k = 0; k < 4; k++)
            if (GO_UNLIKELY_(go_holds_(relation, go_nth_(relation, ptr, i + k), x)))
                return i + k;
    }
    for (; i < len; i++)
        if (go_holds_(relation, go_nth_(relation, ptr, i), x))
            return i;
    return -1;
}

GO_INLINE_ ptrdiff_t go_index_of_equal_(const GoRelation_ *equal, const void *ptr, ptrdiff_t len,
                                        const void *x) {
    go_check_equal_(equal, ptr, len, x);
    return go_index_of_(equal, ptr, len, x);
}

/* The first i for which go_holds_(a[i], b[i]) is `wanted`, or len. */
GO_INLINE_ ptrdiff_t go_first_pair_(const GoRelation_ *relation, const void *a, const void *b,
                                    ptrdiff_t len, bool wanted) {
    ptrdiff_t i = 0;
    for (; i < len - 3; i += 4) {
        GO_UNROLL_
        for (int k = 0; k < 4; k++)
            if (GO_UNLIKELY_(go_holds_(relation, go_nth_(relation, a, i + k),
                                       go_nth_(relation, b, i + k)) == wanted))
                return i + k;
    }
    while (i < len &&
           go_holds_(relation, go_nth_(relation, a, i), go_nth_(relation, b, i)) != wanted)
        i++;
    return i;
}

GO_INLINE_ bool go_all_equal_(const GoRelation_ *equal, const void *a, const void *b,
                              ptrdiff_t len) {
    go_check_equal_(equal, a, len, b);
    return go_first_pair_(equal, a, b, len, false) == len;
}

/*
 * The next two gather the elements that stay, and return their number. They only exchange elements,
 * so none is lost if the user's function does not return. Each is exchanged whether or not it
 * stays, so that no branch depends on the answer. `spare` has room for one.
 */

/* Like Go, it compares each element with the one that stood before it, which `spare` holds. */
GO_INLINE_ ptrdiff_t go_compact_(const GoRelation_ *equal, void *ptr, ptrdiff_t len, void *spare) {
    if (len < 2)
        return len;
    go_check_equal_(equal, ptr, len, ptr);
    ptrdiff_t kept = 1 + go_first_pair_(equal, go_nth_(equal, ptr, 1), ptr, len - 1, true);
    if (kept == len)
        return len;
    go_assign_(equal, spare, go_nth_(equal, ptr, kept));
    GO_UNROLL_
    for (ptrdiff_t i = kept + 1; i < len; i++) {
        bool stays = !go_holds_(equal, go_nth_(equal, ptr, i), spare);
        go_swap_(equal, go_nth_(equal, ptr, i), go_nth_(equal, ptr, kept), spare);
        kept += stays;
    }
    return kept;
}

/* It asks once about each element, and keeps those that `test` does not hold for. */
GO_INLINE_ ptrdiff_t go_delete_where_(const GoRelation_ *test, void *ptr, ptrdiff_t len,
                                      void *spare) {
    ptrdiff_t kept = go_index_of_(test, ptr, len, NULL);
    if (kept < 0)
        return len;
    for (ptrdiff_t i = kept + 1; i < len; i++) {
        bool stays = !go_holds_(test, go_nth_(test, ptr, i), NULL);
        go_swap_(test, go_nth_(test, ptr, i), go_nth_(test, ptr, kept), spare);
        kept += stays;
    }
    return kept;
}

GO_INLINE_ bool go_is_sorted_(const GoRelation_ *less, const void *ptr, ptrdiff_t len) {
    return len < 2 || go_first_pair_(less, go_nth_(less, ptr, 1), ptr, len - 1, true) == len - 1;
}

/* Whether an element belongs before x: if it is less, or with `ties_first` if it is not greater. */
GO_INLINE_ bool go_precedes_(const GoRelation_ *less, const void *element, const void *x,
                             bool ties_first) {
    return ties_first ? !go_holds_(less, x, element) : go_holds_(less, element, x);
}

/* From this many bytes a run is unlikely to be in the nearest caches. */
enum { GO_SEARCH_PREFETCH_BYTES_ = 1 << 18 };

/* Halves the run of `len` elements at `first` in which x belongs, and returns where it starts. */
GO_INLINE_ ptrdiff_t go_half_for_(const GoRelation_ *less, const void *ptr, ptrdiff_t first,
                                  ptrdiff_t len, const void *x, bool ties_first) {
    ptrdiff_t half = len >> 1;
    ptrdiff_t before = go_precedes_(less, go_nth_(less, ptr, first + half), x, ties_first);
    return first + (-before & half);
}

/*
 * How many elements of a sorted run precede x. No branch depends on a comparison. The processor
 * then cannot guess which element comes next, so in a large run both candidates are fetched early.
 */
GO_INLINE_ ptrdiff_t go_count_preceding_(const GoRelation_ *less, const void *ptr, ptrdiff_t len,
                                         const void *x, bool ties_first) {
    if (!len)
        return 0;
    ptrdiff_t count = 0;
    if (len * less->size >= GO_SEARCH_PREFETCH_BYTES_) {
        for (; len > 1; len -= len / 2) {
            GO_PREFETCH_(go_nth_(less, ptr, count + len / 4));
            GO_PREFETCH_(go_nth_(less, ptr, count + len / 2 + len / 4));
            count = go_half_for_(less, ptr, count, len, x, ties_first);
        }
    }
    for (; len > 1; len -= len / 2)
        count = go_half_for_(less, ptr, count, len, x, ties_first);
    return count + go_precedes_(less, go_nth_(less, ptr, count), x, ties_first);
}

/* The turns are as many whatever the answers, so the processor has no branch to mispredict. */
GO_INLINE_ ptrdiff_t go_first_passing_(ptrdiff_t n, bool (*test)(ptrdiff_t i, void *ctx),
                                       void *ctx) {
    ptrdiff_t first = 0;
    for (ptrdiff_t left = n; left > 0; left /= 2)
        first += ((ptrdiff_t)test(first + left / 2, ctx) - 1) & (left - left / 2);
    return first;
}

/* A three-way comparison is always asked about an element and then x, as in Go. */
GO_INLINE_ bool go_binary_search_(const GoRelation_ *less, const void *ptr, ptrdiff_t len,
                                  const void *x, ptrdiff_t *index) {
    if (len > 0 && !less->three_way) { /* if x ties with both ends, it ties with all */
        go_check_relation_(less, ptr, 1, x);
        go_check_relation_(less, go_nth_(less, ptr, len - 1), 1, x);
    }
    ptrdiff_t place = go_count_preceding_(less, ptr, len, x, false);
    bool found = false;
    if (place < len) {
        const void *element = go_nth_(less, ptr, place);
        found = less->three_way ? !go_ask_(less, element, x) : !go_holds_(less, x, element);
    }
    if (!found && place > 0 && !less->three_way) /* an order that is not strict goes past x */
        go_check_strict_(less, x, go_nth_(less, ptr, place - 1));
    if (index)
        *index = place;
    return found;
}

/* Negative, zero or positive, as a comes before, ties with or comes after b. */
GO_INLINE_ int go_order_of_(const GoRelation_ *less, const void *a, const void *b) {
    if (less->three_way)
        return go_ask_(less, a, b);
    return go_holds_(less, a, b) ? -1 : go_holds_(less, b, a);
}

GO_INLINE_ int go_compare_(const GoRelation_ *less, GoRawSlice_ a, GoRawSlice_ b) {
    ptrdiff_t len = a.len < b.len ? a.len : b.len;
    GO_UNROLL_
    for (ptrdiff_t i = 0; i < len; i++) {
        const void *x = go_nth_(less, a.ptr, i), *y = go_nth_(less, b.ptr, i);
        int order = go_order_of_(less, x, y);
        if (GO_UNLIKELY_(order)) {
            if (!less->three_way) {
                go_check_relation_(less, x, 1, y);
                go_check_strict_(less, x, y);
            }
            return order;
        }
    }
    return (a.len > b.len) - (a.len < b.len);
}

GO_INLINE_ bool go_is_nan_(const void *x, ptrdiff_t size) {
    return go_float_bits_(x, (size_t)size).nan;
}

/* Whether a is -0 and b is +0. */
GO_INLINE_ bool go_zeros_ascend_(const void *a, const void *b, ptrdiff_t size) {
    GoFloatBits_ x = go_float_bits_(a, (size_t)size), y = go_float_bits_(b, (size_t)size);
    return !(x.word | x.more | y.word | y.more) && x.negative && !y.negative;
}

GO_INLINE_ void go_keep_better_(const GoRelation_ *less, bool greatest, void *best, const void *x) {
    if (greatest ? go_holds_(less, best, x) : go_holds_(less, x, best))
        go_assign_(less, best, x);
}

/*
 * Sets *best to the least or greatest of one or more integers. It finds the best of each four
 * in *spare first, so that only one comparison in four has to wait for the one before.
 */
GO_INLINE_ void go_extreme_integer_(const GoRelation_ *less, const void *ptr, ptrdiff_t len,
                                    bool greatest, void *best, void *spare) {
    go_check_order_(less, ptr, len);
    go_assign_(less, best, ptr);
    for (ptrdiff_t i = 1; i < len % 4; i++)
        go_keep_better_(less, greatest, best, go_nth_(less, ptr, i));
    for (ptrdiff_t i = len % 4; i < len; i += 4) {
        const char *four = go_nth_(less, ptr, i);
        go_assign_(less, spare, four);
        GO_UNROLL_
        for (int k = 1; k < 4; k++)
            go_keep_better_(less, greatest, spare, go_nth_(less, four, k));
        go_keep_better_(less, greatest, best, spare);
    }
}

/* Sets *best to the first least or greatest element. With `floating`, NaN wins and -0 < +0. */
GO_INLINE_ void go_extreme_(const GoRelation_ *less, const void *ptr, ptrdiff_t len, bool greatest,
                            bool floating, void *best) {
    if (len <= 0)
        go_panic_(GO_PANIC_MISUSE, "slices.%s%s: empty list", greatest ? "Max" : "Min",
                  less->three_way ? "Func" : "");
    go_check_order_(less, ptr, len);
    go_assign_(less, best, ptr);
    GO_UNROLL_
    for (ptrdiff_t i = floating ? 0 : 1; i < len; i++) {
        const void *x = go_nth_(less, ptr, i), *a = greatest ? best : x, *b = greatest ? x : best;
        if (floating && go_is_nan_(x, less->size)) {
            go_assign_(less, best, x);
            return;
        }
        if (go_holds_(less, a, b) || (floating && go_zeros_ascend_(a, b, less->size)))
            go_assign_(less, best, x);
    }
}

#endif
