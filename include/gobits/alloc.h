/**
 * @file
 * The allocator interface and the heap.
 *
 * Slices and strings are views and are never freed. Arenas, vecs and maps own memory, and each gets
 * it from the allocator it was made with. A NULL `const GoAlloc *` always means the heap.
 */
#ifndef GOBITS_ALLOC_H
#define GOBITS_ALLOC_H

#include <gobits/internal/platform/compiler.h>

GO_BEGIN_C_

/** A source of memory. It must outlive everything that was made with it. */
typedef struct GoAlloc {
    /**
     * Allocates if `ptr` is NULL, frees if `new_size` is 0, and otherwise resizes as `realloc`
     * does. Returns NULL when out of memory, leaving the block as it was. `old_size` and `align`, a
     * power of two, are those the block was last given. New bytes need not be zero.
     *
     * A request for memory may also panic, throw or jump out. The container is then whole, though
     * what that one operation had already been given may never be freed. The same thread must be
     * the next to use a map, or that is taken for a race.
     */
    void *(*resize)(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align);
    void *ctx; /**< Passed to `resize`. */
} GoAlloc;

/**
 * The heap, which is what a NULL allocator means; useful for wrapping it.
 *
 * It is `malloc`, except that on Linux blocks from 120 KiB are mapped, so that they seldom grow by
 * copying and `malloc` is left as it was. They are on huge pages where that wastes little. Freed
 * memory goes back to the system, but for up to 28 MiB and a sixteenth of what is in use. Such a
 * block that is freed twice panics. A map on an allocator that wraps the heap gets fewer huge
 * pages, and grows by copying.
 */
GO_MUST_USE_ GO_API_ const GoAlloc *go_heap(void);

/** The heap without huge pages: slower on large containers, with the shortest pauses. */
GO_MUST_USE_ GO_API_ const GoAlloc *go_heap_small_pages(void);

GO_INLINE_ void *go_resize_(const GoAlloc *alloc, void *ptr, size_t old_size, size_t new_size,
                            size_t align) {
    if (!alloc)
        alloc = go_heap();
    return alloc->resize(alloc->ctx, ptr, old_size, new_size, align);
}

/* size is not 0. Returns NULL when out of memory. */
GO_INLINE_ void *go_allocate_(const GoAlloc *alloc, size_t size, size_t align) {
    return go_resize_(alloc, NULL, 0, size, align);
}

GO_INLINE_ void go_release_(const GoAlloc *alloc, void *ptr, size_t size, size_t align) {
    if (ptr)
        go_resize_(alloc, ptr, size, 0, align);
}

GO_END_C_

#endif
