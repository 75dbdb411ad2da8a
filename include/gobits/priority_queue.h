/**
 * @file
 * Priority queues: Go's `container/heap`, over a vec.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_VEC(IntVec, Ints);
 * GO_PRIORITY_QUEUE(Least, IntVec, GO_LESS);
 *
 * int main(void) {
 *     IntVec queue = {0};
 *     Least_push(&queue, 5);
 *     Least_push(&queue, 2);
 *     while (queue.len > 0)
 *         printf("%d\n", Least_pop(&queue));
 *     IntVec_free(&queue);
 * }
 * ```
 */
#ifndef GOBITS_PRIORITY_QUEUE_H
#define GOBITS_PRIORITY_QUEUE_H

#include <gobits/internal/slice/priority_queue.h>
#include <gobits/vec.h>

/**
 * Declares the functions below, which keep a vec of the type `Vec` as a priority queue. `less` is
 * as in GO_SLICE_SORT(). Element 0 is always a least one, and the vec's own functions read,
 * reserve, clear and free the queue. Ties leave in the order that they do in Go.
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `void Prefix_init(Vec *v)` | `heap.Init` | Makes a queue of the vec's elements, in O(n). |
 * | `void Prefix_push(v, T x)` | `heap.Push` | Grows, and panics, as the vec's `push` does. |
 * | `bool Prefix_try_push(v, T x)` | | Returns false, and changes nothing, with no memory. |
 * | `T Prefix_pop(v)` | `heap.Pop` | Removes a least element. Panics if there is none. |
 * | `T Prefix_remove(v, i)` | `heap.Remove` | Removes element `i`. |
 * | `void Prefix_fix(v, i)` | `heap.Fix` | Call it after changing the priority of element `i`. |
 *
 * All but the first take O(log n). The last two panic unless 0 <= i < len. If the vec owns its
 * elements, a push hands one over, a pop or a remove hands it back, and none is dropped.
 */
#define GO_PRIORITY_QUEUE(Prefix, Vec, less)                                                       \
    GO_ONLY_ONCE_(Prefix, GO_PRIORITY_QUEUE)                                                       \
    GO_REQUIRE_VEC_(Vec);                                                                          \
    GO_CLOSURE_RELATION_(Prefix##_first_, Vec##_item_, false,                                      \
                         less(*(Vec##_item_ const *)a_, *(Vec##_item_ const *)b_))                 \
    GO_QUEUE_FUNCS_(Prefix, Vec, Vec##_item_, NULL, (), NULL)

/**
 * As GO_PRIORITY_QUEUE(), for an order that needs a context, or elements that must know their index
 * for `Prefix_fix` and `Prefix_remove`. Each function takes a last argument `void *ctx`, and passes
 * it on to these two functions or macros:
 *
 *     bool less(T a, T b, void *ctx);
 *     void moved(T *element, ptrdiff_t index, void *ctx);
 *
 * `moved` is told each element's index whenever it is placed, and -1 when it leaves the queue: the
 * work of `Swap`, `Push` and `Pop` in Go. It may be left out, and must not change the order.
 */
#define GO_PRIORITY_QUEUE_WITH(Prefix, Vec, ...)                                                   \
    GO_QUEUE_WITH_(Prefix, Vec, __VA_ARGS__, GO_IGNORE_MOVE_, ~)

#define GO_IGNORE_MOVE_(element, index, ctx) ((void)(element), (void)(index), (void)(ctx))

#define GO_QUEUE_WITH_(Prefix, Vec, less, moved, ...)                                              \
    GO_ONLY_ONCE_(Prefix, GO_PRIORITY_QUEUE)                                                       \
    GO_REQUIRE_VEC_(Vec);                                                                          \
    GO_CLOSURE_RELATION_(Prefix##_first_, Vec##_item_, false,                                      \
                         less(*(Vec##_item_ const *)a_, *(Vec##_item_ const *)b_, ctx_))           \
    GO_FUNC_ void Prefix##_moved_(void *element_, ptrdiff_t index_, void *ctx_) {                  \
        moved(((Vec##_item_ *)element_), index_, ctx_);                                            \
    }                                                                                              \
    GO_QUEUE_FUNCS_(Prefix, Vec, Vec##_item_, Prefix##_moved_, (, void *ctx_), ctx_)

/* `more` is the parameters that follow the others, each after a comma; `ctx` is the context. */
#define GO_QUEUE_FUNCS_(Prefix, Vec, T, moved, more, ctx)                                          \
    GO_FUNC_ void Prefix##_init(Vec *v_ GO_UNWRAP_ more) {                                         \
        const GoRelation_ less_ = Prefix##_first_(NULL, ctx);                                      \
        T held_;                                                                                   \
        go_queue_init_(go_queue_(&less_, moved, v_->ptr, v_->len), (void *)&held_);                \
    }                                                                                              \
    GO_INLINE_ bool Prefix##_enqueue_(Vec *v_, T const *x_, void *context_,                        \
                                      GoOnFailure_ on_failure_) {                                  \
        const GoRelation_ less_ = Prefix##_first_(NULL, context_);                                 \
        go_check_relation_(&less_, v_->ptr, v_->len > 0, x_);                                      \
        if (!Vec##_push_(v_, x_, on_failure_))                                                     \
            return false;                                                                          \
        GoQueue_ q_ = go_queue_(&less_, moved, v_->ptr, v_->len);                                  \
        go_queue_put_(q_, go_queue_raise_(q_, q_.len - 1, x_), x_);                                \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ void Prefix##_push(Vec *v_, T x_ GO_UNWRAP_ more) {                                   \
        Prefix##_enqueue_(v_, &x_, ctx, GO_OR_PANIC_);                                             \
    }                                                                                              \
    GO_FUNC_ bool Prefix##_try_push(Vec *v_, T x_ GO_UNWRAP_ more) {                               \
        return Prefix##_enqueue_(v_, &x_, ctx, GO_OR_REPORT_);                                     \
    }                                                                                              \
    GO_INLINE_ T Prefix##_dequeue_(Vec *v_, ptrdiff_t i_, void *context_) {                        \
        const GoRelation_ less_ = Prefix##_first_(NULL, context_);                                 \
        go_check_index_(i_, v_->len);                                                              \
        T last_ = Vec##_pop(v_), removed_;                                                         \
        go_queue_remove_(go_queue_(&less_, moved, v_->ptr, v_->len), i_, &last_,                   \
                         (void *)&removed_);                                                       \
        return removed_;                                                                           \
    }                                                                                              \
    GO_FUNC_ T Prefix##_pop(Vec *v_ GO_UNWRAP_ more) {                                             \
        return Prefix##_dequeue_(v_, 0, ctx);                                                      \
    }                                                                                              \
    GO_FUNC_ T Prefix##_remove(Vec *v_, ptrdiff_t i_ GO_UNWRAP_ more) {                            \
        return Prefix##_dequeue_(v_, i_, ctx);                                                     \
    }                                                                                              \
    GO_FUNC_ void Prefix##_fix(Vec *v_, ptrdiff_t i_ GO_UNWRAP_ more) {                            \
        const GoRelation_ less_ = Prefix##_first_(NULL, ctx);                                      \
        T held_ = *Vec##_at(v_, i_);                                                               \
        go_queue_settle_(go_queue_(&less_, moved, v_->ptr, v_->len), i_, &held_);                  \
    }                                                                                              \
    GO_END_DECL_

#endif
