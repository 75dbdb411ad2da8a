/* What a container may ask about its allocator, beyond GoAlloc. NULL means the heap here too. */
#ifndef GOBITS_SRC_MEMORY_TRAITS_H
#define GOBITS_SRC_MEMORY_TRAITS_H

#include <gobits/alloc.h>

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
 * Whether it grows a block of this size without copying, unless the system refuses to. Either way
 * it can shrink the block to this size again, in place and without failing.
 */
bool go_alloc_grows_without_copying_(const GoAlloc *alloc, size_t size);

/* Whether an owner that has filled a block of this size should call its next one dense. */
bool go_alloc_worth_huge_pages_(size_t filled);

/* Whether a block that is never freed is reclaimed once nothing points to it. */
bool go_alloc_reclaims_by_itself_(const GoAlloc *alloc);

#endif
