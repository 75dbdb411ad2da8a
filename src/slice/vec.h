/* What deques use of the slow paths of vecs. */
#ifndef GOBITS_SRC_SLICE_VEC_H
#define GOBITS_SRC_SLICE_VEC_H

#include <gobits/internal/slice/vec.h>

/* The first block is a cache line, which skips the smallest and least useful doublings. */
#define VEC_FIRST_BYTES ((size_t)64)

GO_INLINE_ size_t vec_bytes(const GoVecType_ *type, ptrdiff_t count) {
    return (size_t)count * type->size;
}

GO_INLINE_ char *vec_element(const GoVecType_ *type, const GoRawVec_ *v, ptrdiff_t i) {
    return v->ptr + vec_bytes(type, i);
}

GO_INLINE_ void vec_set_block(GoRawVec_ *v, void *block) {
    /* The caller may load the two as one word, which would stall after a store of only one. */
    uint32_t both[2] = {v->doomed,
                        (uint32_t)go_reseal_(v->seal, (uintptr_t)v->ptr, (uintptr_t)block)};
    memcpy((char *)v + offsetof(GoRawVec_, doomed), both, sizeof both);
    v->ptr = block;
}

/* A vec that is still all zeros takes the allocator of the container that it lies in. */
const GoAlloc *go_vec_allocator_(const GoRawVec_ *v);

/* Gives the block room for `slots` elements, at least one. It sets neither cap nor len. */
bool go_vec_resize_block_(const GoVecType_ *type, GoRawVec_ *v, ptrdiff_t slots,
                          GoOnFailure_ on_failure);

/* The capacity to grow to for n more elements, or -1 past the limit. */
GO_INLINE_ ptrdiff_t vec_next_cap(const GoVecType_ *type, const GoRawVec_ *v, ptrdiff_t n) {
    /* Most vecs are so far from the limit that it is not worth a division. */
    bool far_below = (type->size | (size_t)v->cap | (size_t)n | v->doomed) < 1 << 14;
    ptrdiff_t limit = far_below ? 1 << 16 : go_max_elements_(type->size) - (ptrdiff_t)v->doomed;
    if (n > limit - v->len)
        return -1;
    ptrdiff_t doubled = v->cap <= limit / 2 ? 2 * v->cap : limit;
    return doubled < v->len + n ? v->len + n : doubled;
}

/* Responds to a size past the limit. */
GO_INLINE_ bool vec_too_large(GoOnFailure_ on_failure) {
    if (on_failure == GO_OR_PANIC_)
        go_panic_grow_();
    return false;
}

#endif
