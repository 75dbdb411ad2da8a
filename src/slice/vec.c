/* The slow paths of vecs: everything that resizes their one block. */
#include <gobits/internal/slice/vec.h>

/* The first block is a cache line, which skips the smallest and least useful doublings. */
#define VEC_FIRST_BYTES ((size_t)64)

static void *vec_reallocate(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr,
                            ptrdiff_t old_cap, ptrdiff_t cap, GoOnFailure_ on_failure) {
    ptr =
        go_resize_(alloc, ptr, (size_t)old_cap * type->size, (size_t)cap * type->size, type->align);
    if (!ptr && on_failure == GO_OR_PANIC_)
        go_panic_out_of_memory_();
    return ptr;
}

/* The capacity to grow to, for `added` more elements. Past the limit it reports with -1. */
static ptrdiff_t vec_next_cap(const GoSliceType_ *type, ptrdiff_t len, ptrdiff_t cap,
                              ptrdiff_t added, GoOnFailure_ on_failure) {
    GO_ASSERT_(added > cap - len);
    ptrdiff_t limit = go_max_elements_(type->size);
    if (added > limit - len) {
        if (on_failure == GO_OR_PANIC_)
            go_panic_grow_();
        return -1;
    }
    ptrdiff_t doubled = cap <= limit / 2 ? 2 * cap : limit;
    return doubled < len + added ? len + added : doubled;
}

GoStorage_ go_vec_grow_(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr, ptrdiff_t len,
                        ptrdiff_t cap, ptrdiff_t added, GoOnFailure_ on_failure) {
    GoStorage_ grown = {NULL, vec_next_cap(type, len, cap, added, on_failure)};
    if (grown.cap < 0)
        return grown;
    if (!cap && (size_t)grown.cap * type->size < VEC_FIRST_BYTES)
        grown.cap = (ptrdiff_t)(VEC_FIRST_BYTES / type->size);
    grown.ptr = vec_reallocate(type, alloc, ptr, cap, grown.cap, on_failure);
    return grown;
}

/* Copies all n elements, or none. */
static bool vec_copy_all(const GoSliceType_ *type, GoOwner_ owner, const GoAlloc *alloc, void *to,
                         const void *from, ptrdiff_t n) {
    if (!owner.drop) {
        memcpy(to, from, (size_t)n * type->size);
        return true;
    }
    for (ptrdiff_t i = 0; i < n; i++) {
        if (!owner.copy(alloc, go_element_(type, from, i), go_element_(type, to, i))) {
            go_vec_drop_(type, owner, to, 0, i);
            return false;
        }
    }
    return true;
}

/*
 * If the vec must grow, the copies go into a second block, and the first is given up only once they
 * are all made. So a failure moves nothing, and `from` may point into the vec.
 */
bool go_vec_add_copies_(const GoSliceType_ *type, GoOwner_ owner, const GoAlloc *alloc,
                        GoRawSlice_ *v, const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    if (owner.drop && !owner.copy)
        go_panic_(GO_PANIC_MISUSE, "this copies owned items: give GO_OWNED a copy function");
    if (n <= 0)
        return true;
    GoStorage_ to = {v->ptr, v->cap};
    bool grows = !go_slice_fits_(v, n);
    if (grows) {
        to.cap = vec_next_cap(type, v->len, v->cap, n, on_failure);
        to.ptr = to.cap < 0 ? NULL : vec_reallocate(type, alloc, NULL, 0, to.cap, on_failure);
        if (!to.ptr)
            return false;
    }
    if (!vec_copy_all(type, owner, alloc, go_element_(type, to.ptr, v->len), from, n)) {
        if (grows)
            go_release_(alloc, to.ptr, (size_t)to.cap * type->size, type->align);
        go_must_(on_failure == GO_OR_REPORT_);
        return false;
    }
    if (grows && v->ptr) {
        memcpy(to.ptr, v->ptr, (size_t)v->len * type->size);
        go_release_(alloc, v->ptr, (size_t)v->cap * type->size, type->align);
    }
    *v = go_slice_raw_(to.ptr, v->len + n, to.cap);
    return true;
}

void *go_vec_shrink_(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr, ptrdiff_t len,
                     ptrdiff_t cap, GoOnFailure_ on_failure) {
    GO_ASSERT_(0 < len && len < cap);
    return vec_reallocate(type, alloc, ptr, cap, len, on_failure);
}
