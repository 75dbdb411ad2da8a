/* The untyped core of the operations that rearrange a slice without comparing its elements. */
#ifndef GOBITS_INTERNAL_SLICE_EDIT_H
#define GOBITS_INTERNAL_SLICE_EDIT_H

#include <gobits/internal/slice/core.h>

GO_BEGIN_C_

/* An empty range overlaps one that it lies inside. */
GO_INLINE_ bool go_bytes_overlap_(const void *a, size_t a_size, const void *b, size_t b_size) {
    return (uintptr_t)a - (uintptr_t)b < b_size || (uintptr_t)b - (uintptr_t)a < a_size;
}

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
GO_API_ bool go_slice_replace_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                               ptrdiff_t lo, ptrdiff_t hi, const void *from, ptrdiff_t n,
                               GoOnFailure_ on_failure);
GO_API_ bool go_slice_repeat_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                              ptrdiff_t count, GoOnFailure_ on_failure);
/* `parts` is an array of n typed slices. *s is only written. */
GO_API_ bool go_slice_concat_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                              const void *parts, ptrdiff_t n, GoOnFailure_ on_failure);

/* Moves up to n elements from the front of *rest to *chunk. False if there are none. */
GO_INLINE_ bool go_slice_next_chunk_(const GoSliceType_ *type, GoRawSlice_ *rest, ptrdiff_t n,
                                     GoRawSlice_ *chunk) {
    if (GO_UNLIKELY_(n < 1))
        go_panic_(GO_PANIC_SIZE, "cannot be less than 1");
    if (GO_LIKELY_(n < rest->len)) {
        *chunk = go_slice_raw_(rest->ptr, n, n);
        *rest = go_slice_raw_(go_element_(type, rest->ptr, n), rest->len - n, rest->cap - n);
        return true;
    }
    *chunk = go_slice_raw_(rest->ptr, rest->len, rest->len);
    *rest = go_slice_window_(type, rest->ptr, rest->len, rest->len, rest->cap);
    return chunk->len > 0;
}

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
