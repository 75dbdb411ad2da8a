/* The slow paths of deques. */
#include <gobits/internal/slice/deque.h>

#include "../memory/traits.h"
#include "vec.h"

/* A ring this small is kept, since giving it back would cost more time than it saves memory. */
#define DEQUE_KEPT_BYTES ((size_t)4096)

GO_STATIC_ASSERT_(sizeof(GoRawDeque_) <= 2 * sizeof(GoRawVec_), "go_vec_free_ has room for one");

/* The least power of two that is at least n, or -1 past the limit. */
static ptrdiff_t deque_cap_for(const GoVecType_ *type, ptrdiff_t n) {
    ptrdiff_t limit = go_max_elements_(type->size), cap = 1;
    for (; cap < n; cap *= 2)
        if (cap > limit / 2)
            return -1;
    return cap;
}

static void deque_set_cap(const GoVecType_ *type, GoRawDeque_ *d, ptrdiff_t cap) {
    d->vec.cap = cap;
    d->low = vec_bytes(type, cap) > DEQUE_KEPT_BYTES ? cap / 4 : 0;
}

/* How many elements lie from the head to the end of the ring. The others have wrapped round. */
static ptrdiff_t deque_unwrapped(const GoRawDeque_ *d) {
    ptrdiff_t to_end = d->vec.cap - d->head;
    return d->vec.len < to_end ? d->vec.len : to_end;
}

static void deque_move(const GoVecType_ *type, GoRawDeque_ *d, ptrdiff_t to, ptrdiff_t from,
                       ptrdiff_t n) {
    memmove(vec_element(type, &d->vec, to), vec_element(type, &d->vec, from), vec_bytes(type, n));
}

/* Wipes what a move has left behind, which a collector would take for live. */
static void deque_wipe(const GoVecType_ *type, GoRawDeque_ *d, ptrdiff_t from, ptrdiff_t n) {
    if (go_alloc_reclaims_by_itself_(d->vec.alloc))
        memset(vec_element(type, &d->vec, from), 0, vec_bytes(type, n));
}

bool go_deque_grow_(const GoVecType_ *type, void *deque, ptrdiff_t n, GoOnFailure_ on_failure) {
    GoRawDeque_ *d = deque;
    ptrdiff_t old_cap = d->vec.cap, cap = deque_cap_for(type, d->vec.len + n);
    if (cap < 0)
        return vec_too_large(on_failure);
    while (vec_bytes(type, cap) <= VEC_FIRST_BYTES / 2)
        cap *= 2;
    if (!go_vec_resize_block_(type, &d->vec, cap, on_failure))
        return false;
    /* The shorter part moves: what has wrapped, to follow the rest, or the rest to the new end. */
    ptrdiff_t first = deque_unwrapped(d), wrapped = d->vec.len - first;
    if (wrapped <= first) {
        deque_move(type, d, old_cap, 0, wrapped);
        deque_wipe(type, d, 0, wrapped);
    } else {
        deque_move(type, d, cap - first, d->head, first);
        deque_wipe(type, d, d->head, first);
        d->head = cap - first;
    }
    deque_set_cap(type, d, cap);
    return true;
}

bool go_deque_reserve_(const GoVecType_ *type, void *deque, ptrdiff_t n, GoOnFailure_ on_failure) {
    GoRawDeque_ *d = deque;
    if (n < 0)
        go_panic_grow_();
    if (n > d->vec.cap && !go_deque_grow_(type, d, n - d->vec.len, on_failure))
        return false;
    if (n)
        d->low = 0;
    return true;
}

/* Moves the elements to the start of the ring, at most half of which they fill. */
static void deque_gather(const GoVecType_ *type, GoRawDeque_ *d) {
    ptrdiff_t first = deque_unwrapped(d);
    deque_move(type, d, first, 0, d->vec.len - first);
    deque_move(type, d, 0, d->head, first);
    deque_wipe(type, d, d->vec.len, d->vec.cap - d->vec.len);
    d->head = 0;
}

bool go_deque_fit_(const GoVecType_ *type, void *deque, ptrdiff_t n, GoOnFailure_ on_failure) {
    GoRawDeque_ *d = deque;
    ptrdiff_t cap = n ? deque_cap_for(type, n) : 0;
    GO_ASSERT_(0 <= cap && cap <= d->vec.cap);
    if (!cap) {
        go_vec_release_(type, d);
        d->head = 0;
    } else if (cap < d->vec.cap) {
        deque_gather(type, d);
        if (!go_vec_resize_block_(type, &d->vec, cap, on_failure))
            return false;
    }
    deque_set_cap(type, d, cap);
    return true;
}

bool go_deque_ebb_(const GoVecType_ *type, void *deque, ptrdiff_t n,
                   GO_UNUSED_ GoOnFailure_ on_failure) {
    GoRawDeque_ *d = deque;
    if (d->vec.len < n)
        go_panic_index_(0, 0);
    ptrdiff_t cap = d->vec.cap / 2;
    while (vec_bytes(type, cap) > DEQUE_KEPT_BYTES && d->vec.len <= cap / 4 && cap >= 4)
        cap /= 2;
    if (!go_deque_fit_(type, d, cap, GO_OR_REPORT_))
        d->low = d->vec.len / 2; /* so that the tries, and their moves, stay amortised */
    return true;
}

void go_deque_drop_all_(const GoVecType_ *type, void *deque, void *room) {
    GoRawDeque_ *d = deque;
    for (size_t drops_left = go_most_drops_((size_t)d->vec.len); d->vec.len; drops_left--) {
        if (!drops_left)
            go_panic_refilled_();
        go_move_(room, go_deque_at_(d, type->size, 0), type->size);
        d->head = (d->head + 1) & (d->vec.cap - 1);
        d->vec.len--;
        type->owner.drop(room);
    }
}

bool go_deque_clone_(const GoVecType_ *type, void *to, const void *from, void *room,
                     GoOnFailure_ on_failure) {
    const GoRawDeque_ *source = from;
    GoRawDeque_ *d = to;
    ptrdiff_t len = source->vec.len, first = deque_unwrapped(source);
    /* Without a `copy`, this panics while there is nothing to lose. */
    go_vec_add_copies_(type, d, NULL, 0, room, on_failure);
    if (!len)
        return true;
    if (!go_deque_grow_(type, d, len, on_failure))
        return false;
    /* With its head at the start, the deque is a vec. */
    if (go_vec_add_copies_(type, d, go_deque_at_(source, type->size, 0), first, room,
                           GO_OR_REPORT_) &&
        go_vec_add_copies_(type, d, source->vec.ptr, len - first, room, GO_OR_REPORT_))
        return true;
    if (type->owner.drop)
        go_deque_drop_all_(type, d, room);
    go_vec_release_(type, d);
    if (on_failure == GO_OR_PANIC_)
        go_panic_copy_failed_();
    return false;
}
