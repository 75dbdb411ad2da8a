/*
 * The untyped core of slices. A *raw* slice has the same header as a typed one, and its *type*
 * describes the elements, whose size may be 0.
 *
 *     ptr -> [ len elements | spare ]      cap = len + spare
 */
#ifndef GOBITS_INTERNAL_SLICE_CORE_H
#define GOBITS_INTERNAL_SLICE_CORE_H

#include <gobits/arena.h>
#include <gobits/growth.h>
#include <gobits/internal/platform/copy.h>
#include <gobits/internal/slice/bounds.h>

GO_BEGIN_C_

typedef struct GoSliceType_ {
    size_t size, align;
    GoGrowth growth;
} GoSliceType_;

typedef struct GoRawSlice_ {
    void *ptr;
    ptrdiff_t len, cap;
} GoRawSlice_;

/* What a slow path returns: two words, which travel in registers. A NULL ptr is failure. */
typedef struct GoStorage_ {
    void *ptr;
    ptrdiff_t cap;
} GoStorage_;

/* The response to no memory, or to a size past the limit. Misuse panics under both. */
typedef enum GoOnFailure_ { GO_OR_PANIC_, GO_OR_REPORT_ } GoOnFailure_;

/* Zeroed storage for cap elements, after the checks of Go's make. */
GO_API_ void *go_slice_allocate_(const GoSliceType_ *type, GoArena *arena, ptrdiff_t len,
                                 ptrdiff_t cap, GoOnFailure_ on_failure);

/* The same, not zeroed. */
void *go_slice_take_(const GoSliceType_ *type, GoArena *arena, ptrdiff_t len, ptrdiff_t cap,
                     GoOnFailure_ on_failure);

/* New storage holding the len elements, then `added` that are not initialised, then zeros. */
GO_API_ GoStorage_ go_slice_grow_(const GoSliceType_ *type, GoArena *arena, const void *ptr,
                                  ptrdiff_t len, ptrdiff_t cap, ptrdiff_t added,
                                  GoOnFailure_ on_failure);

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_slice_from_(bool is_nil, ptrdiff_t len);

GO_INLINE_ GoRawSlice_ go_slice_raw_(void *ptr, ptrdiff_t len, ptrdiff_t cap) {
    GoRawSlice_ s = {ptr, len, cap};
    return s;
}

GO_INLINE_ void *go_element_(const GoSliceType_ *type, const void *ptr, ptrdiff_t index) {
    return (char *)ptr + (size_t)index * type->size;
}

/* The most elements that one allocation may hold. */
GO_INLINE_ ptrdiff_t go_max_elements_(size_t size) {
    return size ? (ptrdiff_t)(GO_MAX_ALLOC_ / size) : PTRDIFF_MAX;
}

GO_INLINE_ GoRawSlice_ go_slice_from_(const GoSliceType_ *type, void *ptr, ptrdiff_t len) {
    if (GO_UNLIKELY_((size_t)len > (size_t)go_max_elements_(type->size) || (!ptr && len > 0)))
        go_panic_slice_from_(!ptr, len);
    return go_slice_raw_(ptr, len, len);
}

/* With no capacity left the pointer stays put, so that it never leaves its allocation. */
GO_INLINE_ GoRawSlice_ go_slice_window_(const GoSliceType_ *type, void *ptr, ptrdiff_t lo,
                                        ptrdiff_t hi, ptrdiff_t max) {
    return go_slice_raw_(lo < max ? go_element_(type, ptr, lo) : ptr, hi - lo, max - lo);
}

GO_INLINE_ GoRawSlice_ go_slice2_(const GoSliceType_ *type, GoRawSlice_ s, ptrdiff_t lo,
                                  ptrdiff_t hi, GoLimit_ kind) {
    go_check_slice_(lo, hi, s.cap, kind);
    return go_slice_window_(type, s.ptr, lo, hi, s.cap);
}

GO_INLINE_ GoRawSlice_ go_slice3_(const GoSliceType_ *type, GoRawSlice_ s, ptrdiff_t lo,
                                  ptrdiff_t hi, ptrdiff_t max, GoLimit_ kind) {
    go_check_slice3_(lo, hi, max, s.cap, kind);
    return go_slice_window_(type, s.ptr, lo, hi, max);
}

/* Whether n more elements fit. For one, the common case, that takes no subtraction. */
GO_INLINE_ bool go_slice_fits_(const GoRawSlice_ *s, ptrdiff_t n) {
    return n == 1 ? s->len < s->cap : n <= s->cap - s->len;
}

/* Switches *s to the storage that a slow path returned. False if that path reported failure. */
GO_INLINE_ bool go_slice_adopt_(GoRawSlice_ *s, GoStorage_ grown, GoOnFailure_ on_failure) {
    if (on_failure == GO_OR_REPORT_ && !grown.ptr)
        return false;
    s->ptr = grown.ptr;
    s->cap = grown.cap;
    return true;
}

/* Makes room for n more elements, which the caller must then write. len does not change. */
GO_INLINE_ bool go_slice_make_room_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                                    ptrdiff_t n, GoOnFailure_ on_failure) {
    if (GO_LIKELY_(go_slice_fits_(s, n)))
        return true;
    GoStorage_ grown = go_slice_grow_(type, arena, s->ptr, s->len, s->cap, n, on_failure);
    return go_slice_adopt_(s, grown, on_failure);
}

GO_INLINE_ bool go_slice_append_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                                 const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    if (n <= 0)
        return true;
    if (!go_slice_make_room_(type, arena, s, n, on_failure))
        return false;
    go_move_(go_element_(type, s->ptr, s->len), from, (size_t)n * type->size);
    s->len += n;
    return true;
}

GO_INLINE_ ptrdiff_t go_slice_copy_(const GoSliceType_ *type, GoRawSlice_ dst, GoRawSlice_ src) {
    ptrdiff_t n = dst.len < src.len ? dst.len : src.len;
    if (n > 0)
        memmove(dst.ptr, src.ptr, (size_t)n * type->size);
    return n;
}

GO_INLINE_ void go_slice_zero_(const GoSliceType_ *type, void *ptr, ptrdiff_t lo, ptrdiff_t hi) {
    if (lo < hi)
        memset(go_element_(type, ptr, lo), 0, (size_t)(hi - lo) * type->size);
}

/* Moves the elements from hi on down to lo, and returns the new length. */
GO_INLINE_ ptrdiff_t go_slice_close_gap_(const GoSliceType_ *type, void *ptr, ptrdiff_t len,
                                         ptrdiff_t lo, ptrdiff_t hi) {
    if (lo < hi)
        memmove(go_element_(type, ptr, lo), go_element_(type, ptr, hi),
                (size_t)(len - hi) * type->size);
    return len - (hi - lo);
}

GO_END_C_

#endif
