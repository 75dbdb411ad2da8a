/*
 * A binary heap, laid out as Go's container/heap lays it out, ties included: element i is never
 * less than its parent, (i - 1) / 2. The user's functions need not return, so elements are only
 * ever exchanged. A push finds its element's place before it adds it.
 */
#ifndef GOBITS_INTERNAL_SLICE_PRIORITY_QUEUE_H
#define GOBITS_INTERNAL_SLICE_PRIORITY_QUEUE_H

#include <gobits/internal/slice/relation.h>

/* Tells the user an element's new index. */
typedef void (*GoMoved_)(void *element, ptrdiff_t index, void *ctx);

typedef struct GoQueue_ {
    const GoRelation_ *less;
    GoMoved_ moved;  /* or NULL */
    const void *vec; /* which begins with its ptr and len, */
    void *ptr;       /* and must keep these */
    ptrdiff_t len;
    void *held; /* room for one element */
} GoQueue_;

/* A push checks a `less` that returns bool only while the queue is shorter than this. */
enum { GO_QUEUE_CHECKED_ = 8 };

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_queue_changed_(void);
GO_END_C_

GO_INLINE_ char *go_queue_at_(const GoQueue_ *q, ptrdiff_t i) {
    return go_nth_(q->less, q->ptr, i);
}

GO_INLINE_ ptrdiff_t go_queue_parent_(ptrdiff_t i) {
    return (ptrdiff_t)((size_t)(i - 1) / 2);
}

/* Follows each call to the user. Nothing is left of it after one that writes to no memory. */
GO_INLINE_ void go_queue_check_(const GoQueue_ *q) {
    void *ptr;
    ptrdiff_t len;
    memcpy(&ptr, q->vec, sizeof ptr);
    memcpy(&len, (const char *)q->vec + sizeof ptr, sizeof len);
    if (GO_UNLIKELY_(ptr != q->ptr || len != q->len))
        go_panic_queue_changed_();
}

GO_INLINE_ int go_queue_ask_(const GoQueue_ *q, const void *a, const void *b) {
    int answer = go_ask_(q->less, a, b);
    go_queue_check_(q);
    return answer;
}

GO_INLINE_ bool go_queue_less_(const GoQueue_ *q, const void *a, const void *b) {
    return go_queue_ask_(q, a, b) != 0;
}

GO_INLINE_ void go_queue_tell_(const GoQueue_ *q, ptrdiff_t place, ptrdiff_t index) {
    if (q->moved) {
        q->moved(go_queue_at_(q, place), index, q->less->ctx);
        go_queue_check_(q);
    }
}

/* What go_check_order_ does for a sort, on one pair of elements. */
GO_INLINE_ void go_queue_check_order_(const GoQueue_ *q, const void *a, const void *b) {
    int forth = go_queue_ask_(q, a, b), back = go_queue_ask_(q, b, a);
    go_check_answers_(q->less, forth, back);
    if (GO_UNLIKELY_((forth && back) || go_queue_less_(q, a, a)))
        go_panic_not_strict_();
}

/* Where x belongs, from place i upwards. */
GO_INLINE_ ptrdiff_t go_queue_place_above_(const GoQueue_ *q, ptrdiff_t i, const void *x) {
    while (i > 0 && go_queue_less_(q, x, go_queue_at_(q, go_queue_parent_(i))))
        i = go_queue_parent_(i);
    return i;
}

/* Moves element `from` up to the place `to`, and those on the way down by one. */
GO_INLINE_ void go_queue_raise_(const GoQueue_ *q, ptrdiff_t from, ptrdiff_t to) {
    go_assign_(q->less, q->held, go_queue_at_(q, from));
    for (ptrdiff_t i = from; i != to; i = go_queue_parent_(i))
        go_assign_(q->less, go_queue_at_(q, i), go_queue_at_(q, go_queue_parent_(i)));
    go_assign_(q->less, go_queue_at_(q, to), q->held);
    for (ptrdiff_t i = from; q->moved && i != to; i = go_queue_parent_(i))
        go_queue_tell_(q, i, i);
    go_queue_tell_(q, to, to);
}

/* Moves element i down among the first `len`, and returns where it ends up. */
GO_INLINE_ ptrdiff_t go_queue_lower_(const GoQueue_ *q, ptrdiff_t i, ptrdiff_t len) {
    go_queue_tell_(q, i, i);
    while (i < len / 2) {
        ptrdiff_t parent = i, child = 2 * i + 1;
        if (GO_LIKELY_(child + 1 < len))
            child += go_queue_less_(q, go_queue_at_(q, child + 1), go_queue_at_(q, child));
        if (!go_queue_less_(q, go_queue_at_(q, child), go_queue_at_(q, parent)))
            break;
        go_swap_(q->less, go_queue_at_(q, parent), go_queue_at_(q, child), q->held);
        go_queue_tell_(q, parent, parent);
        go_queue_tell_(q, child, child);
        i = child;
    }
    return i;
}

/* Moves element i to where it belongs among the first `len`. */
GO_INLINE_ void go_queue_settle_(const GoQueue_ *q, ptrdiff_t i, ptrdiff_t len) {
    if (go_queue_lower_(q, i, len) == i && i > 0)
        go_queue_raise_(q, i, go_queue_place_above_(q, i, go_queue_at_(q, i)));
}

/* With `moved`, the leaves too are placed, so that each element learns its index. */
GO_INLINE_ void go_queue_init_(const GoQueue_ *q) {
    for (ptrdiff_t i = 1; i < q->len && i <= GO_QUEUE_CHECKED_; i++)
        go_queue_check_order_(q, go_queue_at_(q, i), q->ptr);
    for (ptrdiff_t i = q->moved ? q->len : q->len / 2; i-- > 0;)
        go_queue_lower_(q, i, q->len);
}

/* Leaves element i in the last place, for the caller to pop. */
GO_INLINE_ void go_queue_remove_(const GoQueue_ *q, ptrdiff_t i) {
    go_check_index_(i, q->len);
    ptrdiff_t last = q->len - 1;
    if (i < last) {
        go_swap_(q->less, go_queue_at_(q, i), go_queue_at_(q, last), q->held);
        go_queue_tell_(q, last, last);
        go_queue_settle_(q, i, last);
    }
    go_queue_tell_(q, last, -1);
}

/* The bodies of the macros of <gobits/priority_queue.h>. */

#define GO_QUEUE_(Prefix, Vec, less)                                                               \
    GO_ONLY_ONCE_(Prefix, GO_PRIORITY_QUEUE)                                                       \
    GO_REQUIRE_VEC_(Vec);                                                                          \
    GO_RELATION_WITH_(Prefix##_first_, Vec##_item_,                                                \
                      less(*(Vec##_item_ const *)a_, *(Vec##_item_ const *)b_))                    \
    GO_QUEUE_FUNCS_(Prefix, Vec, Vec##_item_, NULL, (), NULL)

#define GO_IGNORE_MOVE_(element, index, ctx) ((void)(element), (void)(index), (void)(ctx))

#define GO_QUEUE_WITH_(Prefix, Vec, less, moved, ...)                                              \
    GO_ONLY_ONCE_(Prefix, GO_PRIORITY_QUEUE)                                                       \
    GO_REQUIRE_VEC_(Vec);                                                                          \
    GO_RELATION_WITH_(Prefix##_first_, Vec##_item_,                                                \
                      less(*(Vec##_item_ const *)a_, *(Vec##_item_ const *)b_, ctx_))              \
    GO_FUNC_ void Prefix##_moved_(void *element_, ptrdiff_t index_, void *ctx_) {                  \
        moved(((Vec##_item_ *)element_), index_, ctx_);                                            \
    }                                                                                              \
    GO_QUEUE_FUNCS_(Prefix, Vec, Vec##_item_, Prefix##_moved_, (, void *ctx_), ctx_)

/* `more` is the parameters that follow the others, each after a comma; `ctx` is the context. */
#define GO_QUEUE_FUNCS_(Prefix, Vec, T, moved, more, ctx)                                          \
    GO_FUNC_ void Prefix##_init(Vec *v_ GO_UNWRAP_ more) {                                         \
        GO_QUEUE_OF_(Prefix, T, moved, ctx);                                                       \
        go_queue_init_(&q_);                                                                       \
    }                                                                                              \
    GO_INLINE_ bool Prefix##_enqueue_(Vec *v_, T const *x_, void *context_,                        \
                                      GoOnFailure_ on_failure_) {                                  \
        GO_QUEUE_OF_(Prefix, T, moved, context_);                                                  \
        if (q_.len && (q_.len < GO_QUEUE_CHECKED_ || go_may_be_wrong_kind_(&less_)))               \
            go_queue_check_order_(&q_, q_.ptr, x_);                                                \
        ptrdiff_t place_ = go_queue_place_above_(&q_, q_.len, x_);                                 \
        if (!Vec##_push_(v_, *x_, on_failure_))                                                    \
            return false;                                                                          \
        q_.ptr = (void *)v_->ptr;                                                                  \
        go_queue_raise_(&q_, q_.len++, place_);                                                    \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ void Prefix##_push(Vec *v_, T x_ GO_UNWRAP_ more) {                                   \
        Prefix##_enqueue_(v_, &x_, ctx, GO_OR_PANIC_);                                             \
    }                                                                                              \
    GO_FUNC_ bool Prefix##_try_push(Vec *v_, T x_ GO_UNWRAP_ more) {                               \
        return Prefix##_enqueue_(v_, &x_, ctx, GO_OR_REPORT_);                                     \
    }                                                                                              \
    GO_INLINE_ T Prefix##_dequeue_(Vec *v_, ptrdiff_t i_, void *context_) {                        \
        GO_QUEUE_OF_(Prefix, T, moved, context_);                                                  \
        go_queue_remove_(&q_, i_);                                                                 \
        v_->len = q_.len - 1;                                                                      \
        return ((T *)q_.ptr)[q_.len - 1];                                                          \
    }                                                                                              \
    GO_FUNC_ T Prefix##_pop(Vec *v_ GO_UNWRAP_ more) {                                             \
        return Prefix##_dequeue_(v_, 0, ctx);                                                      \
    }                                                                                              \
    GO_FUNC_ T Prefix##_remove(Vec *v_, ptrdiff_t i_ GO_UNWRAP_ more) {                            \
        return Prefix##_dequeue_(v_, i_, ctx);                                                     \
    }                                                                                              \
    GO_FUNC_ void Prefix##_fix(Vec *v_, ptrdiff_t i_ GO_UNWRAP_ more) {                            \
        GO_QUEUE_OF_(Prefix, T, moved, ctx);                                                       \
        go_check_index_(i_, q_.len);                                                               \
        go_queue_settle_(&q_, i_, q_.len);                                                         \
    }                                                                                              \
    GO_END_DECL_

/* Declares q_, for the vec v_. */
#define GO_QUEUE_OF_(Prefix, T, moved, ctx)                                                        \
    const GoRelation_ less_ = Prefix##_first_(ctx);                                                \
    GO_ROOM_(T, held_, 1);                                                                         \
    GoQueue_ q_ = {&less_, moved, v_, (void *)v_->ptr, v_->len, (void *)held_}

#endif
