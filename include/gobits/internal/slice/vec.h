/*
 * The untyped core of vecs, and what deques share with them.
 *
 *     ptr -> [ len elements | spare | doomed ]      cap = len + spare
 *
 * An operation that removes several owned elements moves them to the end of the block, out of the
 * user's sight, and is then complete. Those are *doomed*, and are dropped one by one. So a `drop`
 * finds the vec in order and may change it, and if one panics the rest wait for a later call.
 */
#ifndef GOBITS_INTERNAL_SLICE_VEC_H
#define GOBITS_INTERNAL_SLICE_VEC_H

#include <gobits/internal/options.h>
#include <gobits/internal/slice/edit.h>

GO_BEGIN_C_

typedef struct GoVecType_ {
    size_t size, align;
    GoOwner_ owner;
} GoVecType_;

/* Laid out as every vec is, and as every deque begins. */
typedef struct GO_MAY_ALIAS_ GoRawVec_ {
    char *ptr;
    ptrdiff_t len, cap;
    const GoAlloc *alloc;
    uint32_t doomed;
    uint32_t seal; /* the low half of a seal as owner.h has it */
} GoRawVec_;

/* A slow path that may move the block. On failure the vec is as it was. */
typedef bool (*GoVecChange_)(const GoVecType_ *type, void *vec, ptrdiff_t n,
                             GoOnFailure_ on_failure);

/* Makes room for n more elements, which do not fit. */
GO_API_ bool go_vec_grow_(const GoVecType_ *type, void *vec, ptrdiff_t n, GoOnFailure_ on_failure);

/* Makes the capacity n, which is at least the length. */
GO_API_ bool go_vec_fit_(const GoVecType_ *type, void *vec, ptrdiff_t n, GoOnFailure_ on_failure);

/*
 * Frees a vec or deque of `size` bytes, unless it lives on in the item that has replaced it.
 * `free_now` drops the elements and calls go_vec_release_(); it is NULL if they are not owned.
 */
GO_API_ void go_vec_free_(const GoVecType_ *type, void *vec, size_t size, void (*free_now)(void *));
GO_API_ void go_vec_release_(const GoVecType_ *type, void *vec);

/* In the functions that drop or copy, `room` is space for one element, outside the vec. */

/* Removes and drops the elements from lo to hi, which are in range. */
GO_API_ void go_vec_drop_(const GoVecType_ *type, void *vec, ptrdiff_t lo, ptrdiff_t hi,
                          void *room);

/* Removes and drops every element, and any that the drops add. */
GO_API_ void go_vec_drop_all_(const GoVecType_ *type, void *vec, void *room);

/*
 * Adds copies of n elements, made by the owner's `copy`, or of their bytes if it owns nothing. On
 * failure the vec is as it was, in the same block, and each copy that was made has been dropped.
 */
GO_API_ bool go_vec_add_copies_(const GoVecType_ *type, void *vec, const void *from, ptrdiff_t n,
                                void *room, GoOnFailure_ on_failure);

/* Makes the elements from lo to hi a container's zeros. */
GO_INLINE_ void go_vec_zero_(const GoSliceType_ *type, size_t alloc_offset, const GoAlloc *alloc,
                             void *ptr, ptrdiff_t lo, ptrdiff_t hi) {
    if (!alloc_offset)
        go_slice_zero_(type, ptr, lo, hi);
    else
        for (; lo < hi; lo++)
            go_make_zero_(go_element_(type, ptr, lo), type->size, alloc_offset, alloc);
}

GO_END_C_

#endif
