/*
 * A stable sort that allocates nothing. It works with a *buffer* of any length, and is faster the
 * longer that is. The input is cut into equal *blocks* that fit the buffer twice. Each block is
 * sorted by merging back and forth between the buffer's halves, and then the blocks are merged.
 *
 * Comparisons only ever lead to writes in the buffer, and a whole result is then copied back. So
 * every element is in the input once, if `less` does not return.
 *
 * A merge whose left run is not much longer than the buffer takes one pass. A longer one is cut
 * into two independent merges by one rotation:
 *
 *     [ A1 A2 | B1 B2 ]  ->  [ A1 | B1 ] [ A2 | B2 ]      where B1 < A2, and A1 <= B2
 */
#ifndef GOBITS_INTERNAL_SLICE_MERGESORT_H
#define GOBITS_INTERNAL_SLICE_MERGESORT_H

#include <gobits/internal/slice/edit.h>
#include <gobits/internal/slice/search.h>

/* The length of the buffer on the stack: about 16 KiB of elements, and at least two. */
#define GO_MERGE_BUFFER_LEN_(T) ((ptrdiff_t)(16384 / (sizeof(T) + !sizeof(T)) + 2))

enum {
    GO_MERGE_LEAF_ = 4,     /* a block's first runs, its *leaves*, are at most this long */
    GO_MERGE_UNCUT_ = 4,    /* a left run up to this many buffers long is merged without a cut */
    GO_MERGE_CHECKED_ = 32, /* from this length a merge first asks if it is needed at all */
    GO_MERGE_PREFETCH_FROM_ = 1 << 16, /* a merge of this many bytes fetches its input early, */
    GO_MERGE_PREFETCH_AHEAD_ = 512,    /* by this many */
    GO_MERGE_MAX_BLOCK_ = 1 << 30 /* so that a length times a count of leaves fits in 64 bits */
};

typedef struct GoMerge_ {
    char *first;
    ptrdiff_t left, right; /* the lengths of the two runs */
} GoMerge_;

/* Copies 2 to 4 elements in order. Each goes to the place that the count of those before it gives.
 */
GO_INLINE_ void go_sort_leaf_(const GoRelation_ *less, char *to, const char *from, ptrdiff_t len) {
    ptrdiff_t place[GO_MERGE_LEAF_] = {0, 1, 2, 3};
    GO_UNROLL_
    for (int late = 1; late < GO_MERGE_LEAF_; late++) {
        if (late < len) {
            GO_UNROLL_
            for (int early = 0; early < late; early++) {
                ptrdiff_t cross =
                    go_holds_(less, go_nth_(less, from, late), go_nth_(less, from, early));
                place[early] += cross;
                place[late] -= cross;
            }
        }
    }
    /* An inconsistent `less` can give two elements one place. Then they stay as they are. */
    bool distinct = (1 << place[0] | 1 << place[1] | 1 << place[2] | 1 << place[3]) == 15;
    if (GO_UNLIKELY_(!distinct)) {
        memcpy(to, from, (size_t)(len * less->size));
        return;
    }
    GO_UNROLL_
    for (int i = 0; i < GO_MERGE_LEAF_; i++)
        if (i < len)
            go_assign_(less, go_nth_(less, to, place[i]), go_nth_(less, from, i));
}

/* The address may be outside the runs, which a prefetch allows but pointer arithmetic does not. */
GO_INLINE_ void go_fetch_ahead_(const char *a, const char *b, ptrdiff_t bytes) {
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    GO_PREFETCH_((const void *)((uintptr_t)a + (uintptr_t)bytes));
    GO_PREFETCH_((const void *)((uintptr_t)b + (uintptr_t)bytes));
    /* NOLINTEND(performance-no-int-to-ptr) */
}

/*
 * Merges two runs whose lengths differ by at most one into `to`. It takes the least element from
 * the front and the greatest from the back in each turn. The processor overlaps the two, and since
 * each end takes only half of the elements, neither can run off the end of a run.
 */
GO_INLINE_ void go_merge_from_ends_(const GoRelation_ *less, char *to, GoMerge_ merge) {
    GO_ASSERT_(merge.left - merge.right <= 1 && merge.right - merge.left <= 1);
    ptrdiff_t size = less->size, len = merge.left + merge.right;
    const char *a = merge.first, *b = a + merge.left * size;
    if (len < GO_MERGE_CHECKED_ || go_holds_(less, b, b - size)) {
        const char *a_end = b, *b_end = a + len * size;
        char *front = to, *back = to + len * size;
        for (char *middle = to + len / 2 * size; front != middle; front += size, back -= size) {
            if (len * size >= GO_MERGE_PREFETCH_FROM_) {
                go_fetch_ahead_(a, b, GO_MERGE_PREFETCH_AHEAD_);
                go_fetch_ahead_(a_end, b_end, -GO_MERGE_PREFETCH_AHEAD_);
            }
            ptrdiff_t take_b = go_holds_(less, b, a);
            go_assign_(less, front, take_b ? b : a);
            b += take_b * size;
            a += size - take_b * size;
            ptrdiff_t take_a = go_holds_(less, b_end - size, a_end - size);
            go_assign_(less, back - size, (take_a ? a_end : b_end) - size);
            a_end -= take_a * size;
            b_end -= size - take_a * size;
        }
        /* The two ends pass each other only if `less` is inconsistent. */
        if (GO_LIKELY_(a <= a_end && b <= b_end)) {
            if (len % 2)
                go_assign_(less, front, a < a_end ? a : b);
            return;
        }
    }
    memcpy(to, merge.first, (size_t)(len * size));
}

/* Where leaf i starts, of 2^levels. Any two equal numbers of leaves differ by one element at most.
 */
GO_INLINE_ ptrdiff_t go_leaf_start_(ptrdiff_t i, ptrdiff_t len, int levels) {
    return (ptrdiff_t)((uint64_t)i * (uint64_t)len >> levels);
}

/*
 * Sorts a block, given a buffer twice as long. Each level of merges moves the elements to the other
 * half. Runs merge as soon as both are ready, which is while they are still in the cache.
 */
GO_INLINE_ void go_sort_block_(const GoRelation_ *less, char *block, ptrdiff_t len, char *buffer) {
    if (go_is_sorted_(less, block, len))
        return;
    int levels = 0;
    while ((len - 1) >> levels >= GO_MERGE_LEAF_)
        levels++;
    char *to = buffer;
    for (ptrdiff_t leaves = 1, end = 0; end < len; leaves++) {
        char *from = go_nth_(less, buffer, len);
        to = buffer;
        ptrdiff_t middle = end;
        end = go_leaf_start_(leaves, len, levels);
        go_sort_leaf_(less, go_nth_(less, to, middle), go_nth_(less, block, middle), end - middle);
        /* Each zero at the end of the number of leaves done stands for two runs to merge. */
        for (ptrdiff_t span = 1; !(leaves & span); span *= 2) {
            char *other = from;
            from = to;
            to = other;
            ptrdiff_t start = go_leaf_start_(leaves - 2 * span, len, levels);
            GoMerge_ merge = {go_nth_(less, from, start), middle - start, end - middle};
            go_merge_from_ends_(less, go_nth_(less, to, start), merge);
            middle = start;
        }
    }
    memcpy(block, to, (size_t)(len * less->size));
}

/*
 * Merges a buffer's worth at a time. What is left of the first run then moves up into the places of
 * those taken from the second, and the buffer goes in front of it.
 */
GO_INLINE_ void go_merge_buffered_(const GoRelation_ *less, GoMerge_ merge, char *buffer,
                                   ptrdiff_t buffer_len) {
    ptrdiff_t size = less->size, len = merge.left + merge.right;
    if (len <= buffer_len && merge.left - merge.right <= 1 && merge.right - merge.left <= 1) {
        go_merge_from_ends_(less, buffer, merge);
        memcpy(merge.first, buffer, (size_t)(len * size));
        return;
    }
    char *first = merge.first, *b = first + merge.left * size, *b_end = first + len * size;
    while (first != b && b != b_end) {
        char *a = first, *a_end = b, *to = buffer;
        for (char *full = buffer + buffer_len * size; to != full && a != a_end && b != b_end;
             to += size) {
            ptrdiff_t take_b = go_holds_(less, b, a);
            go_assign_(less, to, take_b ? b : a);
            b += take_b * size;
            a += (1 - take_b) * size;
        }
        memmove(b - (a_end - a), a, (size_t)(a_end - a));
        memcpy(first, buffer, (size_t)(to - buffer));
        first += to - buffer;
    }
}

/* Halves the longer run. Leaves the first of the two merges in *merge, and returns the second. */
GO_INLINE_ GoMerge_ go_merge_cut_(const GoRelation_ *less, GoMerge_ *merge) {
    char *a = merge->first, *b = go_nth_(less, a, merge->left);
    ptrdiff_t a1 = merge->left / 2, b1 = merge->right / 2;
    if (merge->left >= merge->right)
        b1 = go_count_preceding_(less, b, merge->right, go_nth_(less, a, a1), false);
    else
        a1 = go_count_preceding_(less, a, merge->left, go_nth_(less, b, b1), true);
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
        if (merge.left && merge.right && go_holds_(less, b, b - less->size)) {
            if (merge.left / GO_MERGE_UNCUT_ > buffer_len) {
                deferred[depth++] = go_merge_cut_(less, &merge);
                continue;
            }
            go_merge_buffered_(less, merge, (char *)buffer, buffer_len);
        }
        if (!depth)
            return;
        merge = deferred[--depth];
    }
}

GO_INLINE_ void go_sort_stable_(const GoRelation_ *less, void *ptr, ptrdiff_t len, void *buffer,
                                ptrdiff_t buffer_len) {
    GO_ASSERT_(buffer_len >= 2);
    if (!less->size)
        return;
    go_check_order_(less, ptr, len);
    ptrdiff_t block = len;
    while (block > buffer_len / 2 || block > GO_MERGE_MAX_BLOCK_)
        block -= block / 2;
    for (ptrdiff_t blocks = 1, end = 0; end < len; blocks++) {
        ptrdiff_t middle = end;
        end = len - middle > block ? middle + block : len;
        go_sort_block_(less, go_nth_(less, ptr, middle), end - middle, (char *)buffer);
        /* The runs that wait to be merged are as long as the set bits of `waiting`, in blocks. */
        for (ptrdiff_t waiting = blocks - 1, span = 1; waiting; waiting -= span, span *= 2) {
            if (!(waiting & span) && end < len)
                break;
            span = waiting & -waiting;
            GoMerge_ merge = {go_nth_(less, ptr, middle - span * block), span * block,
                              end - middle};
            go_merge_(less, merge, buffer, buffer_len);
            middle -= merge.left;
        }
    }
}

GO_BEGIN_C_
/* Panics if the elements of the two slices overlap. */
GO_API_ void go_check_scratch_(size_t size, const void *ptr, ptrdiff_t len, const void *scratch,
                               ptrdiff_t scratch_len);
GO_END_C_

#endif
