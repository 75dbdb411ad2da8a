/*
 * A stable sort that allocates nothing: insertion sort on short runs, then merges of neighbours.
 * A merge whose left run fits in a buffer on the stack takes one pass. A longer one is cut into two
 * independent merges by one rotation:
 *
 *     [ A1 A2 | B1 B2 ]  ->  [ A1 | B1 ] [ A2 | B2 ]      where B1 < A2, and A1 <= B2
 */
#ifndef GOBITS_INTERNAL_SLICE_MERGESORT_H
#define GOBITS_INTERNAL_SLICE_MERGESORT_H

#include <gobits/internal/slice/quicksort.h>

/* The length of the buffer: about 8 KiB of elements, and at least one. */
#define GO_MERGE_BUFFER_LEN_(T) (8192 / sizeof(T) + 1)

enum { GO_MERGE_FIRST_RUN_ = 8 }; /* a power of two */

typedef struct GoMerge_ {
    char *first;
    ptrdiff_t left, right; /* the lengths of the two runs */
} GoMerge_;

GO_INLINE_ void go_merge_buffered_(const GoRelation_ *less, GoMerge_ merge, void *buffer) {
    char *to = merge.first, *a = (char *)buffer, *a_end = go_nth_(less, a, merge.left);
    char *b = go_nth_(less, to, merge.left), *b_end = go_nth_(less, b, merge.right);
    memcpy(a, to, (size_t)(a_end - a));
    for (; a != a_end && b != b_end; to += less->size) {
        ptrdiff_t take_b = less->holds(b, a);
        less->assign(to, take_b ? b : a);
        b += take_b * less->size;
        a += (1 - take_b) * less->size;
    }
    memcpy(to, a, (size_t)(a_end - a));
}

/* Halves the longer run. Leaves the first of the two merges in *merge, and returns the second. */
GO_INLINE_ GoMerge_ go_merge_cut_(const GoRelation_ *less, GoMerge_ *merge) {
    char *a = merge->first, *b = go_nth_(less, a, merge->left);
    ptrdiff_t a1 = merge->left / 2, b1 = merge->right / 2;
    if (merge->left >= merge->right)
        b1 = go_rank_(less, b, merge->right, go_nth_(less, a, a1), false);
    else
        a1 = go_rank_(less, a, merge->left, go_nth_(less, b, b1), true);
    GoMerge_ second = {go_nth_(less, a, a1 + b1), merge->left - a1, merge->right - b1};
    go_rotate_bytes_(go_nth_(less, a, a1), (size_t)(second.left * less->size),
                     (size_t)(b1 * less->size));
    merge->left = a1;
    merge->right = b1;
    return second;
}

GO_INLINE_ void go_merge_(const GoRelation_ *less, GoMerge_ merge, void *buffer,
                          ptrdiff_t buffer_len) {
    GoMerge_ deferred[2 * sizeof(ptrdiff_t) * 8]; /* each cut halves one of the two runs */
    for (int depth = 0;;) {
        char *b = go_nth_(less, merge.first, merge.left);
        if (merge.left && merge.right && less->holds(b, b - less->size)) {
            if (merge.left > buffer_len) {
                deferred[depth++] = go_merge_cut_(less, &merge);
                continue;
            }
            go_merge_buffered_(less, merge, buffer);
        }
        if (!depth)
            return;
        merge = deferred[--depth];
    }
}

GO_INLINE_ void go_sort_stable_(const GoRelation_ *less, void *ptr, ptrdiff_t len, void *held,
                                void *buffer, ptrdiff_t buffer_len) {
    GoSorter_ s = {less, held, NULL};
    /* Runs merge as the bits of `end` carry, which is while they are still in the cache. */
    for (ptrdiff_t start = 0, end; start < len; start = end) {
        end = len - start > GO_MERGE_FIRST_RUN_ ? start + GO_MERGE_FIRST_RUN_ : len;
        go_insertion_sort_(s, go_nth_(less, ptr, start), end - start, PTRDIFF_MAX);
        while (start) {
            ptrdiff_t left = start & -start;
            if (left > end - start && end < len)
                break;
            GoMerge_ merge = {go_nth_(less, ptr, start - left), left, end - start};
            go_merge_(less, merge, buffer, buffer_len);
            start -= left;
        }
    }
}

#endif
