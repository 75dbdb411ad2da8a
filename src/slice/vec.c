/* The slow paths of vecs that resize or free their one block. */
#include "vec.h"

#include "../memory/traits.h"

GO_STATIC_ASSERT_(offsetof(GoRawVec_, alloc) == GO_VEC_ALLOC_OFFSET_, "owner.h knows the layout");

const GoAlloc *go_vec_allocator_(const GoRawVec_ *v) {
    return v->alloc || v->ptr ? v->alloc : go_allocator_around_(v);
}

bool go_vec_resize_block_(const GoVecType_ *type, GoRawVec_ *v, ptrdiff_t slots,
                          GoOnFailure_ on_failure) {
    GO_ASSERT_(slots > 0);
    const GoAlloc *alloc = go_vec_allocator_(v);
    void *block = go_resize_(alloc, v->ptr, vec_bytes(type, v->cap + (ptrdiff_t)v->doomed),
                             vec_bytes(type, slots), type->align);
    if (!block) {
        go_must_(on_failure == GO_OR_REPORT_);
        return false;
    }
    v->alloc = alloc;
    vec_set_block(v, block);
    return true;
}

static void vec_move_doomed(const GoVecType_ *type, GoRawVec_ *v, ptrdiff_t from, ptrdiff_t to) {
    if (v->doomed)
        memmove(vec_element(type, v, to), vec_element(type, v, from), v->doomed * type->size);
}

bool go_vec_grow_(const GoVecType_ *type, void *vec, ptrdiff_t n, GoOnFailure_ on_failure) {
    GoRawVec_ *v = vec;
    GO_ASSERT_(n > v->cap - v->len);
    ptrdiff_t cap = vec_next_cap(type, v, n);
    if (cap < 0)
        return vec_too_large(on_failure);
    if (!v->ptr && vec_bytes(type, cap) < VEC_FIRST_BYTES)
        cap = (ptrdiff_t)((unsigned)VEC_FIRST_BYTES / (unsigned)type->size);
    if (!go_vec_resize_block_(type, v, cap + (ptrdiff_t)v->doomed, on_failure))
        return false;
    vec_move_doomed(type, v, v->cap, cap);
    v->cap = cap;
    return true;
}

bool go_vec_fit_(const GoVecType_ *type, void *vec, ptrdiff_t n, GoOnFailure_ on_failure) {
    GoRawVec_ *v = vec;
    GO_ASSERT_(v->len <= n && n <= v->cap);
    if (n == v->cap)
        return true;
    if (!n && !v->doomed) {
        go_vec_release_(type, v);
        return true;
    }
    vec_move_doomed(type, v, v->cap, n);
    if (go_vec_resize_block_(type, v, n + (ptrdiff_t)v->doomed, GO_OR_REPORT_)) {
        v->cap = n;
        return true;
    }
    vec_move_doomed(type, v, n, v->cap);
    go_must_(on_failure == GO_OR_REPORT_);
    return false;
}

void go_vec_release_(const GoVecType_ *type, void *vec) {
    GoRawVec_ *v = vec;
    if (!v->ptr)
        return;
    go_release_(v->alloc, v->ptr, vec_bytes(type, v->cap + (ptrdiff_t)v->doomed), type->align);
    vec_set_block(v, NULL);
    v->cap = 0;
}

static uint64_t vec_identity(const void *vec) {
    GoRawVec_ v;
    memcpy(&v, vec, sizeof v);
    return (uint32_t)go_identity_(v.seal, (uintptr_t)v.ptr);
}

void go_vec_free_(const GoVecType_ *type, void *vec, size_t size, void (*free_now)(void *)) {
    GoRawVec_ *v = vec;
    if (!go_lives_on_(v, v, size, vec_identity) && v->ptr) {
        if (free_now && (v->len || v->doomed))
            go_free_nested_(free_now, v, size, v->alloc);
        else
            go_release_(v->alloc, v->ptr, vec_bytes(type, v->cap), type->align);
    }
    *v = (GoRawVec_){.alloc = v->alloc};
    if (size > sizeof *v)
        memset(v + 1, 0, size - sizeof *v);
}
