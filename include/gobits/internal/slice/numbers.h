/*
 * Sorting plain numbers by GO_LESS. The order is then known, so the library can sort with vector
 * instructions where the processor has them, and need not call `less` at all.
 */
#ifndef GOBITS_INTERNAL_SLICE_NUMBERS_H
#define GOBITS_INTERNAL_SLICE_NUMBERS_H

#include <gobits/internal/slice/search.h>

/* The kind of T if `spelling`, that of the user's `less`, is GO_LESS. The compiler works it out. */
#define GO_KNOWN_ORDER_(T, spelling)                                                               \
    (strcmp(spelling, "GO_LESS") == 0 ? GO_NUMBER_KIND_(GO_AN_LVALUE_OF_(T))                       \
                                      : GO_NOT_A_NUMBER_TYPE_)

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
GO_END_C_

/* Returns true if it sorted the elements, and false if that is left to the general sort. */
GO_INLINE_ bool go_sorted_as_numbers_(const GoRelation_ *less, GoNumberKind_ kind, void *ptr,
                                      ptrdiff_t len) {
    if (kind == GO_NOT_A_NUMBER_TYPE_ || (less->size != 4 && less->size != 8) ||
        len < GO_SORT_NUMBERS_MIN_BYTES_ / less->size)
        return false;
    return go_is_sorted_(less, ptr, len) || go_sort_numbers_(kind, (size_t)less->size, ptr, len);
}

#endif
