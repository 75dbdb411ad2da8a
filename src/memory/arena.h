/* The fields of an arena, which arena.c explains and the collected arena also fills in. */
#ifndef GOBITS_SRC_MEMORY_ARENA_H
#define GOBITS_SRC_MEMORY_ARENA_H

#include <gobits/arena.h>

#include "../platform/sanitizer.h"
#include "loans.h"
#include "runs.h"

struct GoArena {
    GoAlloc allocator; /* first, so that an arena works where its allocator was meant */
    char *next, *end;
    char *home_end;
    struct ArenaChunk *used, *spare;
    const GoAlloc *parent;
    uint32_t chunk_size; /* of the next chunk, unless a request needs more */
    bool in_callers_buffer;
    bool collected; /* it has no room, and `parent`, the collector, serves each request */

    /* These belong to the allocator, in arena_allocator.c. */
    GoHoles_ holes;
    char *home_run_end; /* of the newest run in the home, or NULL */
    GoLoans_ *loans;
    size_t run_bytes; /* of the loans that are runs */
};

/*
 * The `ctx` of an arena's allocator. No other allocator points at its own second byte, so this
 * tells an arena from an allocator, even one made by another copy of the library.
 */
#define GO_ARENA_CTX_(arena) ((char *)(arena) + 1)

/* The arena whose allocator this is, or NULL. */
GO_INLINE_ GoArena *go_arena_of_(const GoAlloc *alloc) {
    bool is_arena = alloc->ctx == GO_ARENA_CTX_(alloc) || alloc->resize == go_arena_resize_;
    return is_arena ? (GoArena *)((char *)alloc->ctx - 1) : NULL;
}

GO_INLINE_ bool go_arena_in_home_(const GoArena *arena, const char *byte) {
    return (uintptr_t)byte - (uintptr_t)arena <= (size_t)(arena->home_end - (const char *)arena);
}

/* A caller's buffer may go out of scope with no call to us, and poison would outlive it. */
GO_INLINE_ void go_arena_poison_(const GoArena *arena, char *start, size_t size) {
    if (go_asan_present_() && !(arena->in_callers_buffer && go_arena_in_home_(arena, start)))
        go_poison_(start, size);
}

/* As GoAlloc's resize. `dense` is as in go_resize_dense_. */
void *go_arena_resize_block_(GoArena *arena, void *ptr, size_t old_size, size_t new_size,
                             size_t align, bool dense);

#endif
