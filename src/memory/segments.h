/*
 * The heap's *middle* blocks: too large to leave to malloc, and too small for a mapping each. They
 * share *segments*. Any thread may call these, and any copy of the library on any other's block.
 * They change errno, and exist only where GO_HAVE_PAGES_ is 1.
 */
#ifndef GOBITS_SRC_MEMORY_SEGMENTS_H
#define GOBITS_SRC_MEMORY_SEGMENTS_H

#include "pages.h"

/* A middle block is smaller than this, and starts this far into a page. */
#define GO_MIDDLE_LIMIT_ ((size_t)2 << 20)
#define GO_MIDDLE_OFFSET_ ((size_t)GO_CACHE_LINE_)

/* The most freed bytes that stay resident for reuse, besides a sixteenth of those in use. */
#define GO_MIDDLE_KEPT_BYTES_ ((size_t)8 << 20)

/* A dense block is on huge pages. Returns NULL if the kernel refuses. */
void *go_middle_new_(size_t size, bool dense);

/* Whether this is a block of that size that has not been freed. */
bool go_middle_is_live_(const void *block, size_t size);

/* Resizes the block in place, if it can. Shrinking always can. */
bool go_middle_resize_(void *block, size_t size);

/* Why a block is given up, which says how likely its memory is to be wanted again. */
typedef enum GoMiddleEnd_ {
    GO_MIDDLE_FREED_,
    GO_MIDDLE_MOVED_,   /* its contents are now in another block that is below the limit */
    GO_MIDDLE_OUTGROWN_ /* or in one that is not */
} GoMiddleEnd_;

void go_middle_free_(void *block, GoMiddleEnd_ how);

/* Gives back all freed memory, and the addresses of segments that are empty. */
void go_middle_drop_kept_(void);

#endif
