/*
 * Sorting plain numbers with vector instructions, without calling `less`. That is right only for
 * their *usual* order, which is recognised by what `less` does, never by how it is written:
 *
 *   by proof  the optimiser finds that it gives the answer of `<` for any two numbers;
 *   by trial  it agrees with `<`, or with `>`, on a sample. The numbers are sorted on that guess,
 *             and the general sort then confirms the result in one pass, or else mends it.
 */
#ifndef GOBITS_INTERNAL_SLICE_NUMBERS_H
#define GOBITS_INTERNAL_SLICE_NUMBERS_H

#include <gobits/internal/platform/steer.h>
#include <gobits/internal/slice/search.h>

/*
 * Defines a function that is true if `less` is proved usual. It asks about one pair of elements,
 * but the optimiser cannot know that. So it has no proof for those two alone, nor for one branch of
 * `less`.
 */
#define GO_USUAL_ORDER_FUNC_(function, T, less)                                                    \
    GO_INLINE_ bool function(const void *ptr_, ptrdiff_t len_) {                                   \
        T const *x_ = (T const *)ptr_;                                                             \
        if (GO_NUMBER_KIND_(*x_) == GO_NOT_A_NUMBER_TYPE_ || !go_suits_vectors_(sizeof *x_, len_)) \
            return false;                                                                          \
        bool same_ = true;                                                                         \
        size_t pairs_ = go_unknown_(1);                                                            \
        do {                                                                                       \
            bool usual_ = GO_PLAINLY_LESS_(GO_NUMBER_OR_0_(x_[0]), GO_NUMBER_OR_0_(x_[1])) != 0;   \
            same_ = same_ & (usual_ == !!(less(x_[0], x_[1])));                                    \
        } while (x_++, --pairs_);                                                                  \
        return GO_IS_PROVED_(same_);                                                               \
    }

enum { GO_SORT_NUMBERS_MIN_BYTES_ = 512 };

GO_BEGIN_C_
/*
 * Sorts at least GO_SORT_NUMBERS_MIN_BYTES_ of numbers that have 4 or 8 bytes each. Returns false,
 * having changed nothing, if the processor lacks the instructions or the numbers are in order, or
 * in reverse, but for about one in 1,024. The general sort is quick to finish those.
 */
GO_API_ bool go_sort_numbers_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len);

/* The same, but heapsort finishes any range that is still long after `steps` partitions. */
bool go_sort_numbers_within_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len, int steps);

/*
 * As go_sort_numbers_(), in the direction that `ask`, that of a `less`, takes on a sample. Does
 * nothing if it takes neither.
 */
GO_API_ void go_sort_numbers_on_trial_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len,
                                       GoAsk_ ask);
GO_END_C_

GO_INLINE_ bool go_suits_vectors_(size_t size, ptrdiff_t len) {
    return (size == 4 || size == 8) && (size_t)len * size >= GO_SORT_NUMBERS_MIN_BYTES_;
}

/* Returns true if it sorted the elements, and false if that is left to the general sort. */
GO_INLINE_ bool go_sorted_as_numbers_(const GoRelation_ *less, GoNumberKind_ kind, bool proved,
                                      void *ptr, ptrdiff_t len) {
    if (kind == GO_NOT_A_NUMBER_TYPE_ || !go_suits_vectors_((size_t)less->size, len))
        return false;
    go_check_order_(less, ptr, len);
    if (go_is_sorted_(less, ptr, len))
        return true;
    if (proved)
        return go_sort_numbers_(kind, (size_t)less->size, ptr, len);
    go_sort_numbers_on_trial_(kind, (size_t)less->size, ptr, len, less->ask);
    return false;
}

#endif
