/**
 * @file
 * Vecs: the owner's form of `s = append(s, x)`. A vec has one block, which it resizes and frees.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_VEC(IntVec, Ints);
 *
 * int main(void) {
 *     IntVec squares = {0};
 *     for (int i = 0; i < 10; i++)
 *         IntVec_push(&squares, i * i);
 *     printf("%d\n", *IntVec_at(&squares, 3));
 *     IntVec_free(&squares);
 * }
 * ```
 */
#ifndef GOBITS_VEC_H
#define GOBITS_VEC_H

#include <gobits/internal/slice/declare_vec.h>
#include <gobits/options.h>
#include <gobits/slice.h>

/**
 * Declares `Name` as a growable array of the elements `T` of the slice type `Slice`.
 * Its fields `ptr`, `len` and `cap` may be read. `{0}` is an empty vec on the heap, or on the
 * allocator of the container that it lies in. Assigning a vec moves it: use only one of
 * the two afterwards. Below, `v` is a `Name *`.
 *
 * | Function | Contract |
 * |---|---|
 * | `void Name_init(v, const GoAlloc *)` | Makes `*v` an empty vec on that allocator. |
 * | `void Name_free(v)` | Frees the block; `*v` is then empty, on the same allocator. |
 * | `T *Name_at(v, i)` | Panics unless 0 <= i < len. |
 * | `Slice Name_view(v)` | The elements, as a slice with cap == len. |
 * | `T Name_pop(v)` | Removes and returns the last element. Panics if there is none. |
 * | `T Name_take(v, i)` | Removes and returns element `i`, keeping the order. Panics as `at`. |
 * | `void Name_set(v, i, T x)` | Puts `x` in the place of element `i`. Panics as `at`. |
 * | `void Name_delete(v, lo, hi)` | Removes `[lo, hi)`. Panics unless 0 <= lo <= hi <= len. |
 * | `void Name_truncate(v, n)` | Keeps the first `n`. Panics unless 0 <= n <= len. |
 * | `void Name_clear(v)` | Removes every element and keeps the block. |
 * | `void Name_push(v, T x)` | Adds `x` at the end, in amortised constant time. |
 * | `void Name_extend(v, Slice s)` | Adds the elements of `s`, which may be a view of `v`. |
 * | `void Name_insert(v, i, T x)` | Adds `x` before element `i`. Panics unless 0 <= i <= len. |
 * | `void Name_reserve(v, n)` | Makes `cap` at least `n`. Panics if `n` is negative. |
 * | `void Name_resize(v, n)` | Makes `len` `n`, adding zeros. Panics if `n` is negative. |
 * | `void Name_shrink(v)` | Makes `cap` equal `len`. |
 *
 * The last six may move the block. That, like `Name_free`, ends the life of every view and element
 * pointer. They panic with no memory, or a size past the limit of GO_SLICE(); their twins
 * `bool Name_try_push(v, x)` and so on return false instead. Either way the vec is as it was.
 *
 * `Name Name_clone(const GoAlloc *, Name from)` makes a new vec on that allocator, with cap == len,
 * and panics when out of memory. Its twin `bool Name_try_clone(const GoAlloc *, Name from, Name
 * *out)` returns false instead, having kept nothing, and can be the `copy` of GO_OWNED().
 *
 * With GO_OWNED(Slice, drop) or GO_OWNED(Slice, drop, copy) for `Slice`, the vec also owns what its
 * elements point to. `Name_free`, `Name_set`, `Name_delete`, `Name_truncate`, `Name_clear` and
 * `Name_resize` drop each element that they remove, first to last. `Name_pop` and `Name_take` hand
 * theirs to the caller. `Name_extend` and `Name_clone` make copies, by `copy` on the allocator of
 * the vec that gets them, and are refused without `copy`.
 *
 * An operation finishes before it drops anything, so `drop` may use and change the vec;
 * `Name_clear` and `Name_free` also drop what it adds. If a `drop` does not return, the elements
 * still to go are out of the vec, and the next `Name_clear` or `Name_free` drops them.
 *
 * With GO_EXTERN(Name) for `Name`, `drop` and `copy` are compiled once, by GO_VEC_DEFINE().
 */
#define GO_VEC(Name, Slice)                                                                        \
    GO_VEC_TYPE(Name, Slice);                                                                      \
    GO_VEC_FUNCS(Name, Slice)

/**
 * The first half of GO_VEC(), for recursive types. It needs only GO_SLICE_TYPE(). Options may be
 * given here too, but it is those of GO_VEC_FUNCS() that count.
 */
#define GO_VEC_TYPE(Name, Slice)                                                                   \
    GO_EXPANDED_(GO_VEC_STRUCT_, GO_BARE_(Name), GO_BARE_(Slice), Slice)

/** The second half of GO_VEC(), after GO_SLICE_FUNCS() and the declarations of `drop` and `copy`.
 */
#define GO_VEC_FUNCS(Name, Slice)                                                                  \
    GO_EXPANDED_(GO_VEC_ALL_FUNCS_, GO_BARE_(Name), GO_BARE_(Slice), Name, Slice)

/** Completes a GO_VEC() with GO_EXTERN(), in one file of the program. */
#define GO_VEC_DEFINE(Name) GO_EXPANDED_(GO_VEC_LIKE_DEFINITIONS_, Name, GO_VEC)

#endif
