/**
 * @file
 * Deques: queues that grow and shrink at both ends, in memory that follows their contents.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_DEQUE(Queue, Ints);
 *
 * int main(void) {
 *     Queue waiting = {0};
 *     for (int i = 0; i < 3; i++)
 *         Queue_push_back(&waiting, i);
 *     while (waiting.len > 0)
 *         printf("%d\n", Queue_pop_front(&waiting));
 *     Queue_free(&waiting);
 * }
 * ```
 */
#ifndef GOBITS_DEQUE_H
#define GOBITS_DEQUE_H

#include <gobits/internal/slice/deque.h>
#include <gobits/options.h>
#include <gobits/slice.h>

/**
 * Declares `Name` as a double-ended queue of the elements `T` of the slice type `Slice`, kept in
 * one block that is used as a ring. Its fields `len` and `cap` may be read. As with GO_VEC(), `{0}`
 * is empty, and assigning a deque moves it. Below, `d` is a `Name *`.
 *
 * | Function | Contract |
 * |---|---|
 * | `void Name_init(d, const GoAlloc *)` | Makes `*d` an empty deque on that allocator. |
 * | `void Name_free(d)` | Frees the block; `*d` is then empty, on the same allocator. |
 * | `T *Name_at(d, i)` | Element `i` from the front. Panics unless 0 <= i < len. |
 * | `void Name_set(d, i, T x)` | Puts `x` in the place of element `i`. Panics as `at`. |
 * | `T Name_pop_front(d)` | Removes and returns the first element. Panics if there is none. |
 * | `T Name_pop_back(d)` | The same for the last. |
 * | `void Name_clear(d)` | Removes every element. |
 * | `void Name_push_front(d, T x)` | Adds `x` before the first element. |
 * | `void Name_push_back(d, T x)` | Adds `x` after the last. |
 * | `void Name_reserve(d, n)` | Makes `cap` at least `n`. Panics if `n` is negative. |
 * | `void Name_shrink(d)` | Makes `cap` the least power of two that holds the elements, or 0. |
 * | `Name Name_clone(const GoAlloc *, Name from)` | A new deque on that allocator. |
 *
 * The last five panic with no memory, or a size past the limit of GO_SLICE(). Their twins
 * `bool Name_try_push_back(d, x)` and so on return false instead, and `Name_try_clone` takes a last
 * argument `Name *out`. Either way the deque is as it was.
 *
 * Pushes and pops take amortised constant time. A block of more than 4 KiB halves once three
 * quarters of it are unused, so a pop or a clear, like a push, ends the life of every element
 * pointer. Neither can fail. After `Name_reserve` the block is kept, until it grows or is shrunk.
 *
 * GO_OWNED() and GO_EXTERN() work as in GO_VEC(). `Name_set`, `Name_clear` and `Name_free` drop
 * what they remove, first to last, and a pop hands its element to the caller. Each element leaves
 * the deque before it is dropped, so `drop` may use and change the deque.
 */
#define GO_DEQUE(Name, Slice)                                                                      \
    GO_DEQUE_TYPE(Name, Slice);                                                                    \
    GO_DEQUE_FUNCS(Name, Slice)

/** The first half of GO_DEQUE(), for recursive types, as GO_VEC_TYPE() is of GO_VEC(). */
#define GO_DEQUE_TYPE(Name, Slice)                                                                 \
    GO_EXPANDED_(GO_DEQUE_STRUCT_, GO_BARE_(Name), GO_BARE_(Slice), Slice)

/** The second half of GO_DEQUE(), as GO_VEC_FUNCS() is of GO_VEC(). */
#define GO_DEQUE_FUNCS(Name, Slice)                                                                \
    GO_EXPANDED_(GO_DEQUE_ALL_FUNCS_, GO_BARE_(Name), GO_BARE_(Slice), Name, Slice)

/** Completes a GO_DEQUE() with GO_EXTERN(), in one file of the program. */
#define GO_DEQUE_DEFINE(Name) GO_EXPANDED_(GO_VEC_LIKE_DEFINITIONS_, Name, GO_DEQUE)

#endif
