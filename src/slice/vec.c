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

GoStorage_ go_vec_grow_(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr, ptrdiff_t len,
                        ptrdiff_t cap, ptrdiff_t added, GoOnFailure_ on_failure) {
    GoStorage_ grown = {NULL, 0};
    ptrdiff_t limit = go_max_elements_(type->size);
    if (added > limit - len) {
        if (on_failure == GO_OR_PANIC_)
            go_panic_grow_();
        return grown;
    }
    if (!cap)
        grown.cap = (ptrdiff_t)(VEC_FIRST_BYTES / type->size);
    else
        grown.cap = cap <= limit / 2 ? 2 * cap : limit;
    if (grown.cap < len + added)
        grown.cap = len + added;
    grown.ptr = vec_reallocate(type, alloc, ptr, cap, grown.cap, on_failure);
    return grown;
}

void *go_vec_shrink_(const GoSliceType_ *type, const GoAlloc *alloc, void *ptr, ptrdiff_t len,
                     ptrdiff_t cap, GoOnFailure_ on_failure) {
    return vec_reallocate(type, alloc, ptr, cap, len, on_failure);
}
