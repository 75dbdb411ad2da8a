/*
 * Dropping and copying the elements of vecs. The user's `drop` and `copy` may change the vec, or
 * never return. So the vec is whole at each call, and is read afresh after it.
 */
#include "vec.h"

static void vec_drop_doomed(const GoVecType_ *type, GoRawVec_ *v, void *room) {
    while (v->doomed) {
        v->doomed--;
        go_move_(room, vec_element(type, v, v->cap++), type->size);
        type->owner.drop(room);
    }
}

static void vec_doom(const GoVecType_ *type, GoRawVec_ *v, ptrdiff_t lo, ptrdiff_t n) {
    if (lo + n < v->len)
        go_rotate_bytes_(vec_element(type, v, lo), vec_bytes(type, n),
                         vec_bytes(type, v->len - lo - n));
    v->len -= n;
    v->cap -= n;
    v->doomed += (uint32_t)n;
    memmove(vec_element(type, v, v->cap), vec_element(type, v, v->len), vec_bytes(type, n));
}

/* How many of n more elements the count of the doomed has room for. */
static ptrdiff_t vec_can_doom(const GoRawVec_ *v, ptrdiff_t n) {
    size_t most = UINT32_MAX - v->doomed;
    return (size_t)n < most ? n : (ptrdiff_t)most;
}

void go_vec_drop_(const GoVecType_ *type, void *vec, ptrdiff_t lo, ptrdiff_t hi, void *room) {
    GoRawVec_ *v = vec;
    if (hi - lo == 1) { /* it leaves the doomed alone, so drops that each delete one do not nest */
        char *place = vec_element(type, v, lo);
        go_move_(room, place, type->size);
        memmove(place, place + type->size, vec_bytes(type, --v->len - lo));
        memset(vec_element(type, v, v->len), 0, type->size);
        type->owner.drop(room);
        return;
    }
    /* More than one turn is needed only for 2^32 elements. */
    for (ptrdiff_t n; lo < hi && hi <= v->len; hi -= n) {
        n = vec_can_doom(v, hi - lo);
        vec_doom(type, v, lo, n);
        vec_drop_doomed(type, v, room);
    }
}

void go_vec_drop_all_(const GoVecType_ *type, void *vec, void *room) {
    GoRawVec_ *v = vec;
    size_t drops_left = go_most_drops_((size_t)v->len + v->doomed);
    vec_drop_doomed(type, v, room);
    while (v->len) {
        if ((size_t)v->len > drops_left)
            go_panic_refilled_();
        drops_left -= (size_t)v->len;
        go_vec_drop_(type, v, 0, v->len, room);
    }
}

static bool vec_is_unchanged(const GoRawVec_ *v, const GoRawVec_ *before) {
    return v->ptr == before->ptr && v->len == before->len && v->cap == before->cap;
}

typedef enum VecCopied { VEC_COPIED, VEC_COPY_FAILED, VEC_CHANGED_BY_COPY } VecCopied;

/* Copies one element for the vec v. Unless that goes well, nothing is left at `to`. */
static VecCopied vec_copy_one(const GoVecType_ *type, const GoRawVec_ *v, const GoAlloc *alloc,
                              const void *from, void *to) {
    const GoRawVec_ before = *v;
    if (!type->owner.copy(alloc, from, to))
        return VEC_COPY_FAILED;
    if (vec_is_unchanged(v, &before))
        return VEC_COPIED;
    type->owner.drop(to);
    return VEC_CHANGED_BY_COPY;
}

/* The copies wait among the doomed, out of sight, and so are not lost if a `copy` never returns. */
static VecCopied vec_copy_in_place(const GoVecType_ *type, GoRawVec_ *v, const char *from,
                                   ptrdiff_t n, void *room) {
    for (ptrdiff_t i = 0; i < n; i++) {
        VecCopied result = vec_copy_one(type, v, v->alloc, from + vec_bytes(type, i), room);
        if (result != VEC_COPIED) {
            vec_drop_doomed(type, v, room);
            return result;
        }
        v->doomed++;
        go_move_(vec_element(type, v, --v->cap), room, type->size);
    }
    char *copies = vec_element(type, v, v->cap);
    go_reverse_((ptrdiff_t)type->size, copies, n, room);
    memmove(vec_element(type, v, v->len), copies, vec_bytes(type, n));
    v->len += n;
    v->cap += n;
    v->doomed -= (uint32_t)n;
    return VEC_COPIED;
}

/* Copies all n elements to memory outside the vec, or none. */
static VecCopied vec_copy_outside(const GoVecType_ *type, const GoRawVec_ *v, const GoAlloc *alloc,
                                  char *to, const char *from, ptrdiff_t n) {
    if (!type->owner.drop) {
        memcpy(to, from, vec_bytes(type, n));
        return VEC_COPIED;
    }
    for (ptrdiff_t i = 0; i < n; i++) {
        VecCopied result =
            vec_copy_one(type, v, alloc, from + vec_bytes(type, i), to + vec_bytes(type, i));
        if (result != VEC_COPIED) {
            for (ptrdiff_t made = 0; made < i; made++)
                type->owner.drop(to + vec_bytes(type, made));
            return result;
        }
    }
    return VEC_COPIED;
}

/*
 * The copies go into a second block, and the first is given up only once they are all made. So a
 * failure moves nothing, and `from` may point into the vec.
 */
static VecCopied vec_copy_growing(const GoVecType_ *type, GoRawVec_ *v, const char *from,
                                  ptrdiff_t n, ptrdiff_t cap) {
    const GoAlloc *alloc = go_vec_allocator_(v);
    size_t size = vec_bytes(type, cap + (ptrdiff_t)v->doomed);
    char *block = go_allocate_(alloc, size, type->align);
    if (!block)
        return VEC_COPY_FAILED;
    VecCopied result = vec_copy_outside(type, v, alloc, block + vec_bytes(type, v->len), from, n);
    if (result != VEC_COPIED) {
        go_release_(alloc, block, size, type->align);
        return result;
    }
    if (v->ptr) {
        memcpy(block, v->ptr, vec_bytes(type, v->len));
        memcpy(block + vec_bytes(type, cap), vec_element(type, v, v->cap), v->doomed * type->size);
        go_vec_release_(type, v);
    }
    vec_set_block(v, block);
    v->alloc = alloc;
    v->len += n;
    v->cap = cap;
    return VEC_COPIED;
}

bool go_vec_add_copies_(const GoVecType_ *type, void *vec, const void *from, ptrdiff_t n,
                        void *room, GoOnFailure_ on_failure) {
    GoRawVec_ *v = vec;
    if (type->owner.drop && !type->owner.copy)
        go_panic_(GO_PANIC_MISUSE, "this copies owned items: give GO_OWNED a copy function");
    if (n <= 0)
        return true;
    bool fits = n <= v->cap - v->len;
    if (fits && !type->owner.drop) {
        memmove(vec_element(type, v, v->len), from, vec_bytes(type, n));
        v->len += n;
        return true;
    }
    bool in_place = fits && vec_can_doom(v, n) == n;
    ptrdiff_t cap = fits ? v->cap : vec_next_cap(type, v, n);
    if (cap < 0)
        return vec_too_large(on_failure);
    VecCopied result = VEC_COPY_FAILED;
    if (go_begin_copies_()) {
        result = in_place ? vec_copy_in_place(type, v, from, n, room)
                          : vec_copy_growing(type, v, from, n, cap);
        go_end_copies_();
    }
    if (result == VEC_CHANGED_BY_COPY)
        go_panic_(GO_PANIC_MISUSE, "a copy function changed the vec that is being extended: "
                                   "clone the elements first, or change it afterwards");
    if (result != VEC_COPIED && on_failure == GO_OR_PANIC_)
        go_panic_copy_failed_();
    return result == VEC_COPIED;
}
