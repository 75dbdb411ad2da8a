/* What lies behind go_heap() and go_heap_small_pages(). */
#ifndef GOBITS_SRC_MEMORY_HEAP_H
#define GOBITS_SRC_MEMORY_HEAP_H

#include <gobits/alloc.h>

#include "mapped.h"

/* The most bytes of freed blocks, from 32 KiB up, that the heap leaves resident with malloc. */
#define GO_MALLOC_SURPLUS_BYTES_ ((size_t)4 << 20)

/* As GoAlloc's resize. GO_SMALL_PAGES_ must be given in every call on a block, or in none. */
void *go_heap_resize_(void *block, size_t old_size, size_t new_size, size_t align,
                      GoPaging_ paging);

/* Whether the heap tries to keep a block of this size from malloc. */
bool go_heap_is_large_(size_t size);

/* Gives back all the freed memory that is kept for reuse. */
void go_heap_drop_kept_(void);

/* For a block that one of our allocators finds to have been freed already. */
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_freed_twice_(void);

/* Hears of each block that is aligned for pointers, while it lives. Any thread may call it. */
typedef struct GoHeapWatcher_ {
    bool (*add)(const void *block, size_t size); /* false when out of memory */
    void (*remove)(const void *block);           /* it may not have been added */
} GoHeapWatcher_;

/* Sets the one watcher, or with NULL takes it away. */
GO_API_ void go_watch_heap_(const GoHeapWatcher_ *watcher);

bool go_heap_is_watched_(void);

/*
 * What a new owner should keep in place of a NULL allocator. A watched block must come back to this
 * copy of the library, where NULL would take it to whichever copy frees it.
 */
GO_INLINE_ const GoAlloc *go_heap_to_keep_(void) {
    return go_heap_is_watched_() ? go_heap() : NULL;
}

#endif
