/* The fields of an arena, which arena.c explains and the collected arena also fills in. */
#ifndef GOBITS_SRC_MEMORY_ARENA_H
#define GOBITS_SRC_MEMORY_ARENA_H

#include <gobits/arena.h>

#include "pool.h"
#include "traits.h"

struct GoArena {
    GoPool_ pool; /* first, so that an arena works where its allocator was meant */
    char *next, *end;
    char *home_end;
    struct ArenaChunk *used, *spare;
    const GoAlloc *locked; /* set by a sync map, until a reset: the allocator behind a lock */
    uint32_t resets;       /* how many there have been */
    uint32_t lock;         /* of a stand-in */
    uint8_t chunk_shift;   /* gives the size of the next chunk, unless a request needs more */
    bool in_callers_buffer;
    bool is_stand_in; /* as in regions.h. Any thread may use its allocator. */
    bool collected;   /* it has no room, and its allocator, the collector, serves each request */
};

/* The arena whose allocator this is, or NULL. */
GO_INLINE_ GoArena *go_arena_of_(const GoAlloc *alloc) {
    return go_alloc_is_arena_(alloc) ? (GoArena *)((char *)alloc->ctx - 1) : NULL;
}

#endif
