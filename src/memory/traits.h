/* What a container may ask about its allocator, beyond GoAlloc. NULL means the heap here too. */
#ifndef GOBITS_SRC_MEMORY_TRAITS_H
#define GOBITS_SRC_MEMORY_TRAITS_H

#include <gobits/alloc.h>

#include "../platform/process.h"

/*
 * The allocator for a zero vec or buffer that lies at this address. In a collected block that is
 * the collector's. In a block from an arena's allocator it is one that ends with that arena: the
 * arena's own, except within a caller's buffer. Anywhere else it is the heap, which
 * is mostly given as NULL. Any thread may call.
 */
GO_ONE_PER_PROCESS_ const GoAlloc *go_allocator_around_(const void *address);

/*
 * The `ctx` of an arena's allocator. No other allocator points at its own second byte, so this
 * tells an arena from an allocator, even one made by another copy of the library. Its `resize`
 * takes the byte after that to mean a dense block.
 */
#define GO_ARENA_CTX_(arena) ((char *)(arena) + 1)

GO_INLINE_ bool go_alloc_is_arena_(const GoAlloc *alloc) {
    return alloc && alloc->ctx == GO_ARENA_CTX_(alloc);
}

/* Whether it is either of this copy of the library's heaps. */
bool go_alloc_is_heap_(const GoAlloc *alloc);

/*
 * As go_resize_, for a *dense* block: one that will soon be touched all over, as a hash table is.
 * The heap then gives it huge pages from its first byte, and may keep them for the next such block
 * when it is freed. So use this for every call on the block, the one that frees it too.
 */
void *go_resize_dense_(const GoAlloc *alloc, void *ptr, size_t old_size, size_t new_size,
                       size_t align);

GO_INLINE_ void *go_resize_as_(bool dense, const GoAlloc *alloc, void *ptr, size_t old_size,
                               size_t new_size, size_t align) {
    return dense ? go_resize_dense_(alloc, ptr, old_size, new_size, align)
                 : go_resize_(alloc, ptr, old_size, new_size, align);
}

/*
 * Whether it grows a block of this size without copying, unless the system refuses to, or the copy
 * takes no longer than the first touch of a huge page. Either way it can shrink the block to this
 * size again, in place and without failing.
 */
bool go_alloc_grows_without_copying_(const GoAlloc *alloc, size_t size);

/* Whether an owner that has filled a block of this size should call its next one dense. */
bool go_alloc_worth_huge_pages_(size_t filled);

/* Whether a block that is never freed is reclaimed once nothing points to it. */
bool go_alloc_reclaims_by_itself_(const GoAlloc *alloc);

/* What the core asks of the collector, which is in a library of its own. */
typedef struct GoCollector_ {
    const GoAlloc *allocator;
    bool (*holds)(const void *address);
} GoCollector_;

/* Tells the core that the collector has started, or with NULL that its library is going. */
GO_API_ void go_set_collector_(const GoCollector_ *collector);

/* The collector's allocator if the address is in a collected block, and otherwise NULL. */
const GoAlloc *go_collector_around_(const void *address);

#endif
