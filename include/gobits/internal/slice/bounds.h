/* Go's bounds checks, shared by arrays, slices, vecs and strings. */
#ifndef GOBITS_INTERNAL_SLICE_BOUNDS_H
#define GOBITS_INTERNAL_SLICE_BOUNDS_H

#include <gobits/panic.h>

GO_BEGIN_C_

/* What a slice expression is limited by, which its panic text names. */
typedef enum GoLimit_ { GO_LIMIT_CAPACITY_, GO_LIMIT_LENGTH_ } GoLimit_;

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_index_(ptrdiff_t index, ptrdiff_t len);
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_slice_(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t limit,
                                                   GoLimit_ kind);
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_slice3_(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t max,
                                                    ptrdiff_t limit, GoLimit_ kind);

/* Compared as unsigned, a negative number is too large. */

GO_INLINE_ void go_check_index_(ptrdiff_t index, ptrdiff_t len) {
    if (GO_UNLIKELY_((size_t)index >= (size_t)len))
        go_panic_index_(index, len);
}

GO_INLINE_ void go_check_slice_(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t limit, GoLimit_ kind) {
    if (GO_UNLIKELY_((size_t)hi > (size_t)limit || (size_t)lo > (size_t)hi))
        go_panic_slice_(lo, hi, limit, kind);
}

GO_INLINE_ void go_check_slice3_(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t max, ptrdiff_t limit,
                                 GoLimit_ kind) {
    if (GO_UNLIKELY_((size_t)max > (size_t)limit || (size_t)hi > (size_t)max ||
                     (size_t)lo > (size_t)hi))
        go_panic_slice3_(lo, hi, max, limit, kind);
}

GO_END_C_

#endif
