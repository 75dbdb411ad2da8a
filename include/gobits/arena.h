/**
 * @file
 * Arenas: many allocations that end together. They hold the storage of slices and strings.
 *
 * An arena is for one thread at a time. Passing a NULL arena to an operation that needs memory is
 * misuse, and panics. So is passing an allocator, such as go_heap(), in its place.
 */
#ifndef GOBITS_ARENA_H
#define GOBITS_ARENA_H

#include <gobits/alloc.h>

GO_BEGIN_C_

/** An arena. Its size and fields are private. */
typedef struct GoArena GoArena;

/** Makes an arena that takes memory from `alloc`. Panics when out of memory. */
GO_MUST_USE_ GO_API_ GoArena *go_arena_new(const GoAlloc *alloc);
/** As go_arena_new(), but returns false when out of memory. */
GO_API_ bool go_arena_try_new(const GoAlloc *alloc, GoArena **out);

/**
 * Makes an arena inside `buf`, which may be on the stack: Go's "does not escape".
 *
 * The arena keeps about 170 bytes of the buffer for itself, and turns to `spill` (NULL is the heap)
 * when the rest is used up. go_arena_free() returns what spilled, and what zero vecs and buffers
 * inside its containers took, which is from the heap. A buffer too small to hold the
 * arena is ignored, and only then can this call run out of memory and panic.
 */
GO_MUST_USE_ GO_API_ GoArena *go_arena_in(void *buf, size_t size, const GoAlloc *spill);
/** As go_arena_in(), but returns false when out of memory. */
GO_API_ bool go_arena_try_in(void *buf, size_t size, const GoAlloc *spill, GoArena **out);

/**
 * Ends the life of everything in the arena. The memory used since the previous reset is kept for
 * reuse, so a loop that resets each time round soon stops allocating.
 */
GO_API_ void go_arena_reset(GoArena *arena);

/** Ends the life of the arena and everything in it. NULL is ignored. */
GO_API_ void go_arena_free(GoArena *arena);

/**
 * An allocator for maps and vecs that should end with the arena. They then need no `_free`. What
 * one of them does free or outgrow serves later blocks of any size, or goes back to the allocator
 * that the arena was made with, so the memory they hold follows their contents.
 *
 * A zero vec or buffer inside one of them, even as a field of a struct, ends with the arena too.
 */
GO_MUST_USE_ GO_API_ const GoAlloc *go_arena_allocator(GoArena *arena);

/** Returns `size` zero bytes, aligned to `align`, a power of two. Panics when out of memory. */
GO_API_ void *go_arena_alloc(GoArena *arena, size_t size, size_t align);
/** As go_arena_alloc(), but returns false when out of memory. */
GO_API_ bool go_arena_try_alloc(GoArena *arena, size_t size, size_t align, void **out);

/** Go's `new(T)`: a pointer to a zeroed `T` in the arena. */
#define GO_NEW(arena, T) ((GO_TYPEOF_(T) *)go_arena_alloc(arena, sizeof(T), GO_ALIGNOF_(T)))

/* Bytes that are not zeroed, or NULL when out of memory. A size of 0 gives a pointer too. */
GO_API_ void *go_arena_take_(GoArena *arena, size_t size, size_t align);

GO_END_C_

#endif
