/*
 * A pattern-defeating quicksort. It works on one *range* at a time, and defers the others to a
 * stack. A step moves a pivot to the front of the range and partitions the rest:
 *
 *     [ less than the pivot | pivot | not less ]
 *
 * Each pattern has its own answer:
 *   no pattern      partitions, then sorting networks, with no branch on a comparison to mispredict
 *   nearly in order a partition from both ends, whose branches are then predictable and which keeps
 *                   the order; if it moves nothing, insertion sort gets a short try at finishing
 *   descending      the range is reversed first
 *   many ties       a pivot that ties with the element before the range is the range's minimum, so
 *                   its ties are gathered on the left and never looked at again
 *   hostile         a lopsided step scrambles the next samples; after log2(n), heapsort takes over
 *
 * No loop relies on a comparison to stay in bounds, and at each comparison every element is in the
 * array once. So a `less` that is inconsistent, or never returns, costs the order and nothing else.
 */
#ifndef GOBITS_INTERNAL_SLICE_QUICKSORT_H
#define GOBITS_INTERNAL_SLICE_QUICKSORT_H

#include <gobits/internal/slice/edit.h>
#include <gobits/internal/slice/search.h>

enum {
    GO_SORT_SHORT_ = 16,        /* ranges up to this length are not partitioned */
    GO_SORT_NINTHER_ = 64,      /* from this length the pivot is drawn from nine samples */
    GO_SORT_HOPEFUL_MOVES_ = 8, /* what a try at finishing by insertion may spend */
    /*
     * Branchless code moves more elements, so each kind has a largest size. On random keys the
     * partition halves the time of a sort at 64 bytes and breaks even at 128; the networks save
     * 15-25% at 8 bytes and nothing from 48.
     */
    GO_SORT_BRANCHLESS_SIZE_ = 96,
    GO_SORT_NETWORK_SIZE_ = 32
};

/* `held` and `spare` each have room for one element. */
typedef struct GoSorter_ {
    const GoRelation_ *less;
    void *held, *spare;
} GoSorter_;

typedef struct GoSortRange_ {
    char *first;
    ptrdiff_t len;
    int lopsided_left; /* how many more lopsided steps it may take */
    bool orderly;      /* its samples, or those of its parent, were in order */
    bool after_ties;   /* the last step gathered ties, which cannot be of use twice running */
} GoSortRange_;

GO_BEGIN_C_
/* The pairs of indexes to put in order, a hex digit each and ending in 0, to sort a short range. */
GO_API_ const uint8_t *go_sort_network_(ptrdiff_t len);
GO_END_C_

GO_INLINE_ void go_sort_swap_(GoSorter_ s, void *a, void *b) {
    go_swap_(s.less, a, b, s.spare);
}

/* Gives up, and returns false, once it has moved more than `moves` elements. */
GO_INLINE_ bool go_insertion_sort_(GoSorter_ s, char *first, ptrdiff_t len, ptrdiff_t moves) {
    const GoRelation_ *less = s.less;
    for (ptrdiff_t i = 1; i < len; i++) {
        char *place = go_nth_(less, first, i);
        if (!go_holds_(less, place, place - less->size))
            continue;
        if (moves < 0)
            return false;
        go_assign_(less, s.held, place);
        do {
            go_assign_(less, place, place - less->size);
            place -= less->size;
            go_assign_(less, place, s.held);
            moves--;
        } while (place != first && go_holds_(less, s.held, place - less->size));
    }
    return true;
}

/* Takes the same steps whatever the elements are, so no branch depends on a comparison. */
GO_INLINE_ void go_network_sort_(GoSorter_ s, char *first, ptrdiff_t len) {
    const GoRelation_ *less = s.less;
    for (const uint8_t *pair = go_sort_network_(len); *pair; pair++) {
        char *a = go_nth_(less, first, *pair >> 4), *b = go_nth_(less, first, *pair & 15);
        ptrdiff_t cross = (b - a) & -(ptrdiff_t)go_holds_(less, b, a);
        go_assign_(less, s.held, a + cross);
        go_assign_(less, b, b - cross);
        go_assign_(less, a, s.held);
    }
}

/* The first len / 2 rounds build the heap, and each later one takes its top. */
GO_INLINE_ void go_heapsort_(GoSorter_ s, char *first, ptrdiff_t len) {
    const GoRelation_ *less = s.less;
    for (ptrdiff_t root = len / 2; len > 1;) {
        if (root)
            root--;
        else
            go_sort_swap_(s, first, go_nth_(less, first, --len));
        for (ptrdiff_t parent = root, child; parent < len / 2; parent = child) {
            child = 2 * parent + 1;
            if (child + 1 < len)
                child +=
                    go_holds_(less, go_nth_(less, first, child), go_nth_(less, first, child + 1));
            if (!go_holds_(less, go_nth_(less, first, parent), go_nth_(less, first, child)))
                break;
            go_sort_swap_(s, go_nth_(less, first, parent), go_nth_(less, first, child));
        }
    }
}

/* Adds to *descents how many of the three pairs are out of order. */
GO_INLINE_ char *go_median_(const GoRelation_ *less, char *a, char *b, char *c, int *descents) {
    bool ab = go_holds_(less, b, a), bc = go_holds_(less, c, b), ac = go_holds_(less, c, a);
    *descents += ab + bc + ac;
    char *outer = ab == ac ? c : a;
    return ab == bc ? b : outer;
}

/*
 * Moves a pivot to the front, and judges from the samples whether the range is orderly. Returns
 * false, with no pivot, if the range is the `whole` input and turns out to be sorted.
 */
GO_INLINE_ bool go_choose_pivot_(GoSorter_ s, GoSortRange_ *range, bool whole) {
    const GoRelation_ *less = s.less;
    ptrdiff_t len = range->len;
    char *sample[3] = {go_nth_(less, range->first, len / 6), go_nth_(less, range->first, len / 2),
                       go_nth_(less, range->first, len - 1 - len / 6)};
    int descents = 0;
    if (len >= GO_SORT_NINTHER_) {
        ptrdiff_t step = len / 9 * less->size;
        for (int i = 0; i < 3; i++)
            sample[i] = go_median_(less, sample[i] - step, sample[i], sample[i] + step, &descents);
    }
    char *pivot = go_median_(less, sample[0], sample[1], sample[2], &descents);
    if (descents == 4 * 3) {
        go_reverse_(less->size, range->first, len, s.spare);
        pivot = go_nth_(less, range->first, len - 1 - len / 2);
        descents = 0;
    }
    if (len >= GO_SORT_NINTHER_)
        range->orderly = !descents;
    if (whole && range->orderly && go_is_sorted_(less, range->first, len))
        return false;
    go_sort_swap_(s, range->first, pivot);
    return true;
}

/*
 * Returns where the pivot ends up. Each element is exchanged whether or not it precedes the pivot:
 *
 *     [ pivot | precede it | do not | unseen ]
 *                           ^boundary ^next
 */
GO_INLINE_ char *go_partition_branchless_(GoSorter_ s, char *first, ptrdiff_t len,
                                          bool ties_first) {
    const GoRelation_ *less = s.less;
    char *boundary = first + less->size, *end = go_nth_(less, first, len);
    go_assign_(less, s.held, first);
    for (char *next = boundary; next != end; next += less->size) {
        ptrdiff_t precedes = go_precedes_(less, next, s.held, ties_first);
        go_sort_swap_(s, next, boundary);
        boundary += precedes * less->size;
    }
    go_sort_swap_(s, first, boundary - less->size);
    return boundary - less->size;
}

/* Returns where the pivot ends up, and counts the pairs that it exchanged. */
GO_INLINE_ char *go_partition_from_ends_(GoSorter_ s, char *first, ptrdiff_t len,
                                         ptrdiff_t *swaps) {
    const GoRelation_ *less = s.less;
    char *left = first + less->size, *right = go_nth_(less, first, len - 1);
    go_assign_(less, s.held, first);
    for (*swaps = 0;; ++*swaps, left += less->size, right -= less->size) {
        while (left <= right && go_holds_(less, left, s.held))
            left += less->size;
        while (left < right && !go_holds_(less, right, s.held))
            right -= less->size;
        if (left >= right)
            break;
        go_sort_swap_(s, left, right);
    }
    go_sort_swap_(s, first, left - less->size);
    return left - less->size;
}

/* Exchanges the elements that go_choose_pivot_ will sample with others from all over the range. */
GO_INLINE_ void go_scramble_samples_(GoSorter_ s, char *first, ptrdiff_t len) {
    uint64_t state = (uint64_t)len;
    ptrdiff_t centre[3] = {len / 6, len / 2, len - 1 - len / 6};
    for (int i = 0; i < 9; i++) {
        state = state * 6364136223846793005U + 1;
        go_sort_swap_(s, go_nth_(s.less, first, centre[i / 3] + (i % 3 - 1) * (len / 9)),
                      go_nth_(s.less, first, (ptrdiff_t)((size_t)(state >> 24) % (size_t)len)));
    }
}

/* Partitions *range, leaving the shorter side there and the longer in *deferred. */
GO_INLINE_ void go_sort_split_(GoSorter_ s, GoSortRange_ *range, GoSortRange_ *deferred) {
    ptrdiff_t size = s.less->size, len = range->len, swaps = -1;
    char *pivot = range->orderly || size > GO_SORT_BRANCHLESS_SIZE_
                      ? go_partition_from_ends_(s, range->first, len, &swaps)
                      : go_partition_branchless_(s, range->first, len, false);
    range->orderly = range->orderly && swaps <= len / 8;
    range->after_ties = false;
    GoSortRange_ left = *range, right = *range;
    left.len = (pivot - range->first) / size;
    right.first = pivot + size;
    right.len = len - 1 - left.len;
    *range = left.len < right.len ? left : right;
    *deferred = left.len < right.len ? right : left;

    if (range->len < len / 8) {
        range->lopsided_left = --deferred->lopsided_left;
        go_scramble_samples_(s, deferred->first, deferred->len);
    } else if (range->orderly && !swaps) {
        if (go_insertion_sort_(s, range->first, range->len, GO_SORT_HOPEFUL_MOVES_))
            range->len = 0;
        if (go_insertion_sort_(s, deferred->first, deferred->len, GO_SORT_HOPEFUL_MOVES_))
            deferred->len = 0;
    }
}

GO_INLINE_ void go_sort_(const GoRelation_ *less, void *ptr, ptrdiff_t len, void *held,
                         void *spare) {
    if (!less->size)
        return;
    go_check_order_(less, ptr, len);
    GoSorter_ s = {less, held, spare};
    /* The range in hand at least halves each time one is deferred. */
    GoSortRange_ deferred[sizeof len * 8], range = {(char *)ptr, len, 0, false, false};
    for (ptrdiff_t rest = len; rest; rest /= 2)
        range.lopsided_left++;

    for (int depth = 0;;) {
        if (range.len > GO_SORT_SHORT_ && range.lopsided_left) {
            if (!go_choose_pivot_(s, &range, range.len == len))
                return;
            if (range.first == ptr || range.after_ties ||
                go_holds_(less, range.first - less->size, range.first)) {
                go_sort_split_(s, &range, &deferred[depth++]);
            } else {
                char *rest = go_partition_branchless_(s, range.first, range.len, true) + less->size;
                range.len -= (rest - range.first) / less->size;
                range.first = rest;
                range.after_ties = true;
            }
            continue;
        }
        if (range.len > GO_SORT_SHORT_)
            go_heapsort_(s, range.first, range.len);
        else if (range.orderly || less->size > GO_SORT_NETWORK_SIZE_)
            go_insertion_sort_(s, range.first, range.len, PTRDIFF_MAX);
        else
            go_network_sort_(s, range.first, range.len);
        if (!depth)
            return;
        range = deferred[--depth];
    }
}

#endif
