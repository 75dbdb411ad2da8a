/*
 * The heap's blocks that have a mapping of their own. These functions change errno, and but for
 * go_mapped_lead_ exist only where GO_HAVE_PAGES_ is 1.
 */
#ifndef GOBITS_SRC_MEMORY_MAPPED_H
#define GOBITS_SRC_MEMORY_MAPPED_H

#include "pages.h"

/* Which pages a block should have. */
typedef enum GoPaging_ {
    GO_SMALL_PAGES_,
    GO_HUGE_IF_FILLED_, /* it is filled from its start, and perhaps not far */
    GO_HUGE_PAGES_      /* it is dense */
} GoPaging_;

/* Linux allows a process 65,530 mappings, and a block takes one or two. */
#define GO_MAPPED_BLOCKS_ 4096

/* How much of a block that is GO_HUGE_IF_FILLED_ may be on small pages. */
size_t go_mapped_lead_(void);

/* A block that starts on a page. NULL if the kernel refuses, or GO_MAPPED_BLOCKS_ exist. */
void *go_mapped_new_(size_t size, GoPaging_ paging);

/* Shrinks in place, or grows by remapping. NULL if the kernel refuses that; the block lives on. */
void *go_mapped_resize_(void *block, size_t old_size, size_t new_size, GoPaging_ paging);

void go_mapped_free_(void *block, size_t size, GoPaging_ paging);

/* False if the block is known to have been freed. */
bool go_mapped_is_live_(void *block, size_t size);

#endif
