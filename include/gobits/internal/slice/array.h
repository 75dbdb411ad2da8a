/* The checks on arrays that are made at run time. */
#ifndef GOBITS_INTERNAL_SLICE_ARRAY_H
#define GOBITS_INTERNAL_SLICE_ARRAY_H

#include <gobits/internal/platform/constant.h>
#include <gobits/internal/slice/bounds.h>

GO_BEGIN_C_

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_array_from_(ptrdiff_t slice_len, ptrdiff_t array_len);

GO_INLINE_ ptrdiff_t go_checked_index_(ptrdiff_t index, ptrdiff_t len) {
    go_check_index_(index, len);
    return index;
}

GO_INLINE_ void go_array_from_(void *array, size_t size, ptrdiff_t len, const void *from,
                               ptrdiff_t from_len) {
    if (GO_UNLIKELY_(from_len < len))
        go_panic_array_from_(from_len, len);
    memcpy(array, from, size);
}

GO_END_C_

#endif
