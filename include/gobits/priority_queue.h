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
 *
 * If `less` panics, throws or jumps out, every element is still in the vec once, as in Go, and
 * `Prefix_init` restores the order. The element of a push is then still the caller's. `less` may
 * read the queue; if it adds or removes an element, the call panics.
 */
#define GO_PRIORITY_QUEUE(Prefix, Vec, less) GO_QUEUE_(Prefix, Vec, less)

/**
 * As GO_PRIORITY_QUEUE(), for an order that needs a context, or elements that must know their index
 * for `Prefix_fix` and `Prefix_remove`. Each function takes a last argument `void *ctx`, and passes
 * it on to these two functions or macros:
 *
 *     bool less(T a, T b, void *ctx);
 *     void moved(T *element, ptrdiff_t index, void *ctx);
 *
 * `moved` is told each element's index whenever it is placed, and -1 when it leaves the queue: the
 * work of `Swap`, `Push` and `Pop` in Go. It may be left out, and must not change the order. If
 * it does not return, every element is in the vec once, that of a push, pop or remove included.
 */
#define GO_PRIORITY_QUEUE_WITH(Prefix, Vec, ...)                                                   \
    GO_QUEUE_WITH_(Prefix, Vec, __VA_ARGS__, GO_IGNORE_MOVE_, ~)

#endif
