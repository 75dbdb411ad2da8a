/* The fields of an arena, which arena.c explains and the collected arena also fills in. */
#ifndef GOBITS_SRC_MEMORY_ARENA_H
#define GOBITS_SRC_MEMORY_ARENA_H

#include <gobits/arena.h>

struct GoArena {
    char *next, *end;
    char *home_end;
    struct ArenaChunk *used, *spare;
    size_t chunk_size; /* of the next chunk, unless a request needs more */
    char *freed;       /* what `allocator` has been given back, smallest first */
    const GoAlloc *parent;
    GoAlloc allocator;
    bool in_callers_buffer;
    bool collected; /* it has no room, and `parent`, the collector, serves each request */
};

#endif
