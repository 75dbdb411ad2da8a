/* The untyped core of the operations that rearrange a slice without comparing its elements. */
#ifndef GOBITS_INTERNAL_SLICE_EDIT_H
#define GOBITS_INTERNAL_SLICE_EDIT_H

#include <gobits/internal/slice/core.h>

GO_BEGIN_C_

/* Exchanges the `left` bytes at ptr with the `right` bytes that follow them, in linear time. */
GO_API_ void go_rotate_bytes_(void *ptr, size_t left, size_t right);

/* Each is the function of Go's slices package. On failure *s and its elements are unchanged. */
GO_API_ bool go_slice_insert_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                              ptrdiff_t index, const void *from, ptrdiff_t n,
                              GoOnFailure_ on_failure);
GO_API_ bool go_slice_clone_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                             GoOnFailure_ on_failure);
GO_API_ bool go_slice_reserve_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                               ptrdiff_t n, GoOnFailure_ on_failure);

/* Cuts s to len elements and zeroes the others, so that they keep nothing alive in a collector. */
GO_INLINE_ GoRawSlice_ go_slice_drop_tail_(const GoSliceType_ *type, GoRawSlice_ s, ptrdiff_t len) {
    go_slice_zero_(type, s.ptr, len, s.len);
    return go_slice_raw_(s.ptr, len, s.cap);
}

GO_INLINE_ GoRawSlice_ go_slice_delete_(const GoSliceType_ *type, GoRawSlice_ s, ptrdiff_t lo,
                                        ptrdiff_t hi) {
    go_check_slice3_(lo, hi, s.len, s.cap, GO_LIMIT_CAPACITY_);
    return go_slice_drop_tail_(type, s, go_slice_close_gap_(type, s.ptr, s.len, lo, hi));
}

/* `spare` has room for one element. */
GO_INLINE_ void go_reverse_(ptrdiff_t size, void *ptr, ptrdiff_t len, void *spare) {
    if (len < 2)
        return;
    for (char *a = (char *)ptr, *b = a + (len - 1) * size; a < b; a += size, b -= size) {
        memcpy(spare, a, (size_t)size);
        memcpy(a, b, (size_t)size);
        memcpy(b, spare, (size_t)size);
    }
}

GO_END_C_

#endif
