/**
 * @file
 * Collected memory, so that a port from Go frees nothing. This is a library of its own, on the
 * Boehm-Demers-Weiser collector (bdwgc): link `gobits::gc`, or ask pkg-config for `gobits-gc`.
 *
 * ```c
 * #include <gobits.h>
 * #include <gobits/gc.h>
 * #include <stdio.h>
 *
 * GO_MAP(Owners, GoStr, GoStr);
 *
 * int main(void) {
 *     Owners owners = Owners_make(go_gc_allocator(), 0);
 *     for (int i = 0; i < 100000; i++) {
 *         GoStr key = go_str_printf(go_gc_arena(), "seat %d", i % 10);
 *         Owners_put(owners, key, go_str_printf(go_gc_arena(), "guest %d", i));
 *     }
 *     go_str_write(stdout, Owners_get(owners, GO_STR("seat 9")));
 * }
 * ```
 *
 * **What keeps a block alive** is a pointer to any of its bytes from a stack, a global, another
 * collected block, or a map, vec or arena on the heap. On Linux the program's thread-local
 * variables count too, but not a shared library's. The collector does not look in what you take
 * from `malloc` yourself, nor in a block aligned to less than a pointer, such as a string's bytes.
 *
 * So that it can look in the heap, linking this library makes containers there grow by copying.
 *
 * **String keys.** A map's copy of a key is collected too, so `it.key` may be kept after its entry
 * is deleted.
 *
 * **Threads.** Make the first call on the main thread; on Linux any other panics. The collector
 * learns of each further thread when that allocates from it, or calls either function below. So a
 * thread that is only handed collected memory should start by calling go_gc_arena().
 *
 * bdwgc does not work under AddressSanitizer or ThreadSanitizer.
 */
#ifndef GOBITS_GC_H
#define GOBITS_GC_H

#include <gobits/arena.h>

GO_BEGIN_C_

/**
 * The collected arena. Each allocation in it lives for as long as it is reachable, whatever becomes
 * of the others. go_arena_reset() and go_arena_free() do nothing to it.
 *
 * Starts the collector if need be. Panics if the program started it without interior pointers.
 */
GO_API_ GoArena *go_gc_arena(void);

/**
 * The allocator of go_gc_arena(), for maps and vecs. They need no `_free`; calling it returns their
 * blocks of 4 KiB or more at once.
 */
GO_API_ const GoAlloc *go_gc_allocator(void);

GO_END_C_

#endif
