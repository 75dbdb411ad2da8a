/*
 * A binary heap, laid out as Go's container/heap lays it out, ties included: element i is never
 * less than its parent, (i - 1) / 2. An element on its way to a new place is *held* outside the
 * array, and the *hole* that it leaves moves up or down until the element belongs there.
 */
#ifndef GOBITS_INTERNAL_SLICE_PRIORITY_QUEUE_H
#define GOBITS_INTERNAL_SLICE_PRIORITY_QUEUE_H

#include <gobits/internal/slice/relation.h>

/* Tells the user an element's new index. */
typedef void (*GoMoved_)(void *element, ptrdiff_t index, void *ctx);

typedef struct GoQueue_ {
    const GoRelation_ *less;
    GoMoved_ moved; /* or NULL */
    void *ptr;
    ptrdiff_t len;
} GoQueue_;

GO_INLINE_ GoQueue_ go_queue_(const GoRelation_ *less, GoMoved_ moved, void *ptr, ptrdiff_t len) {
    GoQueue_ q = {less, moved, ptr, len};
    return q;
}

GO_INLINE_ char *go_queue_at_(GoQueue_ q, ptrdiff_t i) {
    return go_nth_(q.less, q.ptr, i);
}

GO_INLINE_ void go_queue_put_(GoQueue_ q, ptrdiff_t i, const void *element) {
    q.less->assign(go_queue_at_(q, i), element);
    if (q.moved)
        q.moved(go_queue_at_(q, i), i, q.less->ctx);
}

/* Each returns where the hole ends up. */

GO_INLINE_ ptrdiff_t go_queue_raise_(GoQueue_ q, ptrdiff_t hole, const void *held) {
    while (hole > 0) {
        ptrdiff_t parent = (ptrdiff_t)((size_t)(hole - 1) / 2);
        if (!go_holds_(q.less, held, go_queue_at_(q, parent)))
            break;
        go_queue_put_(q, hole, go_queue_at_(q, parent));
        hole = parent;
    }
    return hole;
}

GO_INLINE_ ptrdiff_t go_queue_lower_(GoQueue_ q, ptrdiff_t hole, const void *held) {
    while (hole < q.len / 2) {
        ptrdiff_t child = 2 * hole + 1;
        if (GO_LIKELY_(child + 1 < q.len))
            child += go_holds_(q.less, go_queue_at_(q, child + 1), go_queue_at_(q, child));
        if (!go_holds_(q.less, go_queue_at_(q, child), held))
            break;
        go_queue_put_(q, hole, go_queue_at_(q, child));
        hole = child;
    }
    return hole;
}

/* Puts the held element into the heap, starting from a hole at index i. */
GO_INLINE_ void go_queue_settle_(GoQueue_ q, ptrdiff_t i, const void *held) {
    ptrdiff_t hole = go_queue_lower_(q, i, held);
    go_queue_put_(q, hole == i ? go_queue_raise_(q, i, held) : hole, held);
}

/* `held` has room for one element. Every element is put, so that each learns its index. */
GO_INLINE_ void go_queue_init_(GoQueue_ q, void *held) {
    go_check_order_(q.less, q.ptr, q.len);
    for (ptrdiff_t i = q.moved ? q.len : q.len / 2; i-- > 0;) {
        q.less->assign(held, go_queue_at_(q, i));
        go_queue_put_(q, go_queue_lower_(q, i, held), held);
    }
}

/* Takes element i out into *removed. `last` has been popped already, and is not counted in len. */
GO_INLINE_ void go_queue_remove_(GoQueue_ q, ptrdiff_t i, const void *last, void *removed) {
    q.less->assign(removed, i < q.len ? go_queue_at_(q, i) : last);
    if (i < q.len)
        go_queue_settle_(q, i, last);
    if (q.moved)
        q.moved(removed, -1, q.less->ctx);
}

#endif
