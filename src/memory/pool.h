/*
 * A *pool* is what lies behind an arena's allocator: blocks that can be freed one by one, and that
 * all end when the pool is reset. It knows nothing of the arena, which gives it the rest of its
 * *home* and may take bytes back from the top.
 *
 *     home:   | a run (runs.h) ->       free        <- taken back |
 *             home_start      run_end            home_top
 */
#ifndef GOBITS_SRC_MEMORY_POOL_H
#define GOBITS_SRC_MEMORY_POOL_H

#include "loans.h"
#include "regions.h"
#include "runs.h"

/* All zeros but for the first two fields is an empty pool. */
typedef struct GoPool_ {
    GoAlloc allocator; /* the one through which its blocks are handed out */
    const GoAlloc *parent;
    GoHoles_ holes;
    GoLoans_ *loans;
    size_t run_bytes;                      /* of the loans that are runs */
    char *home_start, *run_end, *home_top; /* NULL while it has no home */
    GoRegion_ *home_region;
} GoPool_;

/* Gives the pool these bytes, until its next reset. They lie in home_region, if there is one. */
void go_pool_give_home_(GoPool_ *pool, char *start, char *end);

/* Takes bytes back from the top of the home, or returns NULL. */
char *go_pool_take_back_(GoPool_ *pool, size_t size, size_t align);

/* How go_pool_resize_ treats a block. */
typedef struct GoBlockWay_ {
    size_t align;
    bool dense;        /* as in go_resize_dense_ */
    bool poisons_home; /* for AddressSanitizer. A loan's dead bytes always are poisoned. */
} GoBlockWay_;

/* As GoAlloc's resize. */
void *go_pool_resize_(GoPool_ *pool, void *ptr, size_t old_size, size_t new_size, GoBlockWay_ way);

/* Ends every block. With `again`, keeps the memory that the same job would need once more. */
void go_pool_reset_(GoPool_ *pool, bool again);

#endif
