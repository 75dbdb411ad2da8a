#include "traits.h"

#include "arena.h"
#include "heap.h"

/* No system has smaller huge pages. Below this, we need not read their size from a file. */
#define LEAST_HUGE_PAGE ((size_t)1 << 20)

static bool alloc_is(const GoAlloc *alloc, const GoAlloc *heap) {
    return (alloc ? alloc : go_heap())->resize == heap->resize;
}

void *go_resize_dense_(const GoAlloc *alloc, void *ptr, size_t old_size, size_t new_size,
                       size_t align) {
    if (alloc_is(alloc, go_heap()))
        return go_heap_resize_(ptr, old_size, new_size, align, GO_HUGE_PAGES_);
    GoArena *arena = go_arena_of_(alloc);
    if (arena)
        return go_arena_resize_block_(arena, ptr, old_size, new_size, align, true);
    return go_resize_(alloc, ptr, old_size, new_size, align);
}

bool go_alloc_grows_without_copying_(const GoAlloc *alloc, size_t size) {
    if (alloc_is(alloc, go_heap()))
        return go_heap_is_large_(size, GO_HUGE_PAGES_);
    return alloc_is(alloc, go_heap_small_pages()) && go_heap_is_large_(size, GO_SMALL_PAGES_);
}

/* Its blocks double in size, so in all it has filled twice as much. */
bool go_alloc_worth_huge_pages_(size_t filled) {
    return filled >= LEAST_HUGE_PAGE && filled >= go_mapped_lead_() / 2;
}

bool go_alloc_reclaims_by_itself_(const GoAlloc *alloc) {
    const GoArena *arena = alloc ? go_arena_of_(alloc) : NULL;
    return arena && arena->collected;
}
