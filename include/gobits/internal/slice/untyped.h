/* Sorts that are compiled in the library, for elements whose type is known only at run time. */
#ifndef GOBITS_INTERNAL_SLICE_UNTYPED_H
#define GOBITS_INTERNAL_SLICE_UNTYPED_H

#include <gobits/internal/platform/number.h>

enum { GO_SORT_BY_MAX_SIZE_ = 64 };

GO_BEGIN_C_

/* Sorts elements of up to GO_SORT_BY_MAX_SIZE_ bytes. Ties may end in any order. */
void go_sort_by_(void *ptr, ptrdiff_t len, size_t size,
                 int (*compare)(const void *a, const void *b, void *ctx), void *ctx);

/* Go's cmp.Compare, for integers of 1, 2, 4 or 8 bytes and the three floating-point types. */
int go_compare_numbers_(GoNumberKind_ kind, size_t size, const void *a, const void *b);

/* Sorts such numbers, in that order. */
void go_sort_any_numbers_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len);

void go_sort_strings_(struct GoStr *ptr, ptrdiff_t len);

GO_END_C_

#endif
