/*
 * The untyped core of vecs. It takes a vec's fields by value and returns the new storage, so a
 * local vec's address never escapes and the compiler can keep all of it in registers.
 */
#ifndef GOBITS_INTERNAL_SLICE_VEC_H
#define GOBITS_INTERNAL_SLICE_VEC_H

#include <gobits/internal/options.h>
#include <gobits/internal/slice/edit.h>

GO_BEGIN_C_

/* Storage for at least len + added elements, which is more than cap. */
GO_API_ GoStorage_ go_vec_grow_(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr,
                                ptrdiff_t len, ptrdiff_t cap, ptrdiff_t added,
                                GoOnFailure_ on_failure);

/* Storage for exactly len elements, where 0 < len < cap. */
GO_API_ void *go_vec_shrink_(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr,
                             ptrdiff_t len, ptrdiff_t cap, GoOnFailure_ on_failure);

/*
 * Adds copies of n elements, made by the owner's `copy`, or of their bytes if it owns nothing. On
 * failure the vec is as it was, in the same block, and each copy that was made has been dropped.
 */
GO_API_ bool go_vec_add_copies_(const GoSliceType_ *type, GoOwner_ owner, const GoAlloc *alloc,
                                GoRawSlice_ *v, const void *from, ptrdiff_t n,
                                GoOnFailure_ on_failure);

GO_INLINE_ void go_vec_drop_(const GoSliceType_ *type, GoOwner_ owner, void *ptr, ptrdiff_t lo,
                             ptrdiff_t hi) {
    if (owner.drop)
        for (ptrdiff_t i = lo; i < hi; i++)
            owner.drop(go_element_(type, ptr, i));
}

/* Removes the elements from lo to hi, which are in range, without dropping them. */
GO_INLINE_ ptrdiff_t go_vec_remove_(const GoSliceType_ *type, GoRawSlice_ v, ptrdiff_t lo,
                                    ptrdiff_t hi) {
    return go_slice_drop_tail_(type, v, go_slice_close_gap_(type, v.ptr, v.len, lo, hi)).len;
}

GO_INLINE_ bool go_vec_make_room_(const GoSliceType_ *type, const GoAlloc *alloc, GoRawSlice_ *v,
                                  ptrdiff_t n, GoOnFailure_ on_failure) {
    if (GO_LIKELY_(go_slice_fits_(v, n)))
        return true;
    GoStorage_ grown = go_vec_grow_(type, alloc, v->ptr, v->len, v->cap, n, on_failure);
    return go_slice_adopt_(v, grown, on_failure);
}

GO_INLINE_ bool go_vec_reserve_(const GoSliceType_ *type, const GoAlloc *alloc, GoRawSlice_ *v,
                                ptrdiff_t n, GoOnFailure_ on_failure) {
    if (GO_UNLIKELY_(n < 0))
        go_panic_grow_();
    return n <= v->cap || go_vec_make_room_(type, alloc, v, n - v->len, on_failure);
}

GO_INLINE_ bool go_vec_resize_(const GoSliceType_ *type, const GoAlloc *alloc, GoRawSlice_ *v,
                               ptrdiff_t len, GoOnFailure_ on_failure) {
    if (!go_vec_reserve_(type, alloc, v, len, on_failure))
        return false;
    go_slice_zero_(type, v->ptr, v->len, len);
    v->len = len;
    return true;
}

GO_INLINE_ bool go_vec_extend_(const GoSliceType_ *type, const GoAlloc *alloc, GoRawSlice_ *v,
                               const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    if (n <= 0)
        return true;
    if (GO_UNLIKELY_(n > v->cap - v->len)) {
        size_t offset = (uintptr_t)from - (uintptr_t)v->ptr;
        bool from_itself = offset < (size_t)v->cap * type->size;
        if (!go_vec_make_room_(type, alloc, v, n, on_failure))
            return false;
        if (from_itself)
            from = (char *)v->ptr + offset;
    }
    go_move_(go_element_(type, v->ptr, v->len), from, (size_t)n * type->size);
    v->len += n;
    return true;
}

GO_INLINE_ bool go_vec_insert_(const GoSliceType_ *type, const GoAlloc *alloc, GoRawSlice_ *v,
                               ptrdiff_t index, const void *element, GoOnFailure_ on_failure) {
    go_check_slice_(index, v->len, v->len, GO_LIMIT_LENGTH_);
    if (!go_vec_make_room_(type, alloc, v, 1, on_failure))
        return false;
    char *at = (char *)go_element_(type, v->ptr, index);
    memmove(at + type->size, at, (size_t)(v->len++ - index) * type->size);
    memcpy(at, element, type->size);
    return true;
}

GO_INLINE_ bool go_vec_fit_(const GoSliceType_ *type, const GoAlloc *alloc, GoRawSlice_ *v,
                            GoOnFailure_ on_failure) {
    if (!v->len) {
        go_release_(alloc, v->ptr, (size_t)v->cap * type->size, type->align);
        v->ptr = NULL;
    } else if (v->len < v->cap) {
        void *ptr = go_vec_shrink_(type, alloc, v->ptr, v->len, v->cap, on_failure);
        if (!ptr)
            return false;
        v->ptr = ptr;
    }
    v->cap = v->len;
    return true;
}

GO_END_C_

#endif
