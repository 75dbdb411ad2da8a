#include "traits.h"

#include "../platform/atomic.h"
#include "../platform/process.h"
#include "arena.h"
#include "heap.h"

/* No system has smaller huge pages. Below this, we need not read their size from a file. */
#define LEAST_HUGE_PAGE ((size_t)1 << 20)

GO_ONE_PER_PROCESS_ const GoCollector_ *go_collector_ = NULL;

static bool alloc_is(const GoAlloc *alloc, const GoAlloc *heap) {
    return (alloc ? alloc : go_heap())->resize == heap->resize;
}

bool go_alloc_is_heap_(const GoAlloc *alloc) {
    return alloc_is(alloc, go_heap()) || alloc_is(alloc, go_heap_small_pages());
}

void *go_resize_dense_(const GoAlloc *alloc, void *ptr, size_t old_size, size_t new_size,
                       size_t align) {
    if (alloc_is(alloc, go_heap()))
        return go_heap_resize_(ptr, old_size, new_size, align, GO_HUGE_PAGES_);
    if (go_alloc_is_arena_(alloc))
        return alloc->resize((char *)alloc->ctx + 1, ptr, old_size, new_size, align);
    return go_resize_(alloc, ptr, old_size, new_size, align);
}

bool go_alloc_grows_without_copying_(const GoAlloc *alloc, size_t size) {
    return go_alloc_is_heap_(alloc) && go_heap_is_large_(size) && !go_heap_is_watched_();
}

/* Its blocks double in size, so in all it has filled twice as much. */
bool go_alloc_worth_huge_pages_(size_t filled) {
    return filled >= LEAST_HUGE_PAGE && filled >= go_mapped_lead_() / 2;
}

/* The allocator may be a copy of the collector's, or that of another copy of the library. */
bool go_alloc_reclaims_by_itself_(const GoAlloc *alloc) {
    if (go_alloc_is_arena_(alloc))
        return ((const GoArena *)alloc)->collected;
    const GoCollector_ *collector = GO_OBSERVE_(go_collector_);
    return collector && alloc_is(alloc, collector->allocator);
}

void go_set_collector_(const GoCollector_ *collector) {
    GO_PUBLISH_(go_collector_, collector);
}

const GoAlloc *go_collector_around_(const void *address) {
    const GoCollector_ *collector = GO_OBSERVE_(go_collector_);
    return collector && collector->holds(address) ? collector->allocator : NULL;
}
