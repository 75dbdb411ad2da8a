/*
 * Freed pages that are kept for the heap's next large block, which then takes no page faults. Sizes
 * are multiples of the page size. `huge` is the advice that the pages have. Any thread may call.
 */
#ifndef GOBITS_SRC_MEMORY_KEPT_H
#define GOBITS_SRC_MEMORY_KEPT_H

#include "pages.h"

/* The most that the whole process keeps: enough for a map of 400,000 pairs of words. */
#define GO_KEPT_BYTES_ ((size_t)16 << 20)

/* Takes the pages over, and unmaps whichever there is no room for. */
void go_kept_put_(char *start, size_t size, bool huge);

/* Gives up to `size` bytes for a new block. Returns how many; if any, they begin at *start. */
size_t go_kept_take_(size_t size, bool huge, char **start);

/* Gives up to `size` bytes that begin at `end`, for a block to grow over. Returns how many. */
size_t go_kept_take_at_(const char *end, size_t size);

/* Whether any of these bytes is known to be kept. */
bool go_kept_overlaps_(const char *start, size_t size);

/* Unmaps all that is kept. */
void go_kept_drop_(void);

#endif
