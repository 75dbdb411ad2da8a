/*
 * An arena hands out the *room* between `next` and `end`. The first room is its *home*, the bytes
 * that follow the arena itself; later ones are *chunks* from the parent allocator.
 *
 *     [GoArena | home]      used:  newest chunk -> ... -> oldest
 *                           spare: the chunks in use before the last reset, oldest first
 *
 * Blocks that can be freed before the arena is, those of maps and vecs, come from its pool
 * (pool.h). The first such block gives the pool the rest of the home.
 *
 * Under AddressSanitizer every byte that is not handed out is poisoned, but in a caller's buffer.
 */
#include "arena.h"

#include <gobits/panic.h>

#include "../platform/atomic.h"
#include "../platform/sanitizer.h"
#include "heap.h"

#define ARENA_ALIGN (2 * sizeof(void *))
#define ARENA_FIRST_SIZE ((size_t)512)
#define ARENA_FIRST_CHUNK_SHIFT 10
#define ARENA_LAST_CHUNK_SHIFT 25
#define ASAN_GRANULE ((size_t)8)

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t size; /* this header included */
    bool dense;  /* as in go_resize_dense_ */
} ArenaChunk;

static size_t padding_for(const void *ptr, size_t align) {
    return -(uintptr_t)ptr & (align - 1);
}

static void arena_check(const GoArena *arena) {
    if (GO_UNLIKELY_(!arena))
        go_panic_(GO_PANIC_MISUSE, "allocation in nil arena");
    if (GO_UNLIKELY_(arena->pool.allocator.ctx != GO_ARENA_CTX_(arena)))
        go_panic_(GO_PANIC_MISUSE, "not an arena: make one from an allocator with go_arena_new");
}

static void arena_release_chunk(GoArena *arena, ArenaChunk **list) {
    ArenaChunk *chunk = *list;
    *list = chunk->next;
    go_unpoison_(chunk, chunk->size);
    go_resize_as_(chunk->dense, arena->pool.parent, chunk, chunk->size, 0, ARENA_ALIGN);
}

/* A chunk of at least `need` bytes. Spares are met in the order a repeated job asks for them. */
static ArenaChunk *arena_get_chunk(GoArena *arena, size_t need) {
    while (arena->spare && arena->spare->size < need)
        arena_release_chunk(arena, &arena->spare);
    ArenaChunk *chunk = arena->spare;
    if (chunk) {
        arena->spare = chunk->next;
    } else {
        size_t size = (size_t)1 << arena->chunk_shift;
        size = need > size ? need : size;
        bool dense = arena->used && go_alloc_worth_huge_pages_(arena->used->size);
        chunk = go_resize_as_(dense, arena->pool.parent, NULL, 0, size, ARENA_ALIGN);
        if (!chunk)
            return NULL;
        chunk->size = size;
        chunk->dense = dense;
        go_poison_(chunk + 1, size - sizeof *chunk);
    }
    if (arena->chunk_shift < ARENA_LAST_CHUNK_SHIFT)
        arena->chunk_shift++;
    chunk->next = arena->used;
    arena->used = chunk;
    return chunk;
}

static void *arena_take_from_chunk(GoArena *arena, size_t size, size_t align) {
    if (size > GO_MAX_ALLOC_ || align > GO_MAX_ALLOC_ - size)
        return NULL;
    ArenaChunk *chunk = arena_get_chunk(arena, sizeof *chunk + align + size);
    if (!chunk)
        return NULL;
    char *block = (char *)(chunk + 1) + padding_for(chunk + 1, align);
    char *end = (char *)chunk + chunk->size;
    /* A request that fills its chunk leaves the present room in use. */
    if (end - (block + size) > arena->end - arena->next) {
        arena->next = block + size;
        arena->end = end;
    }
    return block;
}

GO_OUTLINE_ void *arena_take_slowly(GoArena *arena, size_t size, size_t align) {
    if (arena->collected)
        return go_allocate_(&arena->pool.allocator, size ? size : 1, align);
    void *block = go_pool_take_back_(&arena->pool, size, align);
    if (!block)
        block = arena_take_from_chunk(arena, size, align);
    if (block)
        go_unpoison_(block, size);
    return block;
}

void *go_arena_take_(GoArena *arena, size_t size, size_t align) {
    arena_check(arena);
    if (GO_UNLIKELY_(go_asan_present_()) && align < ASAN_GRANULE)
        align = ASAN_GRANULE;
    size_t room = (size_t)(arena->end - arena->next), padding = padding_for(arena->next, align);
    if (GO_UNLIKELY_(padding >= room || size > room - padding))
        return arena_take_slowly(arena, size, align);
    char *block = arena->next + padding;
    arena->next = block + size;
    go_unpoison_(block, size);
    return block;
}

static void arena_give_home_to_pool(GoArena *arena) {
    GoPool_ *pool = &arena->pool;
    size_t size = (size_t)(arena->home_end - (char *)arena);
    if (!pool->home_region && arena->in_callers_buffer) {
        bool spill_is_collected =
            go_alloc_is_arena_(pool->parent) && go_alloc_reclaims_by_itself_(pool->parent);
        pool->home_region =
            go_region_add_doubtful_(spill_is_collected ? pool->parent : NULL, arena, size);
    } else if (!pool->home_region) {
        pool->home_region = go_region_add_(&pool->allocator, pool->parent, arena, size);
    }
    go_pool_give_home_(pool, arena->next, arena->end);
    arena->next = arena->end;
}

static void *arena_resize(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    size_t offset = (uintptr_t)ctx % ARENA_ALIGN; /* see GO_ARENA_CTX_ */
    GoArena *arena = (GoArena *)((char *)ctx - offset);
    if (GO_UNLIKELY_(arena->is_stand_in))
        go_brief_lock_(&arena->lock);
    if (!ptr && !arena->pool.home_start && arena->end == arena->home_end)
        arena_give_home_to_pool(arena);
    /* A caller's buffer may go out of scope with no call to us, and poison would outlive it. */
    GoBlockWay_ way = {
        .align = align, .dense = offset > 1, .poisons_home = !arena->in_callers_buffer};
    ptr = go_pool_resize_(&arena->pool, ptr, old_size, new_size, way);
    if (GO_UNLIKELY_(arena->is_stand_in))
        go_brief_unlock_(&arena->lock);
    return ptr;
}

static GoArena *arena_init(void *at, size_t size, const GoAlloc *parent, bool in_callers_buffer) {
    GoArena *arena = at;
    *arena = (GoArena){.home_end = (char *)at + size,
                       .pool = {.allocator = {arena_resize, GO_ARENA_CTX_(arena)},
                                .parent = parent ? parent : go_heap_to_keep_()},
                       .in_callers_buffer = in_callers_buffer};
    go_arena_reset(arena);
    return arena;
}

bool go_arena_try_new(const GoAlloc *alloc, GoArena **out) {
    void *block = go_allocate_(alloc, ARENA_FIRST_SIZE, ARENA_ALIGN);
    if (block)
        *out = arena_init(block, ARENA_FIRST_SIZE, alloc, false);
    return block != NULL;
}

bool go_arena_try_in(void *buf, size_t size, const GoAlloc *spill, GoArena **out) {
    size_t padding = padding_for(buf, ARENA_ALIGN);
    if (!buf || size < padding + sizeof(GoArena))
        return go_arena_try_new(spill, out);
    *out = arena_init((char *)buf + padding, size - padding, spill, true);
    return true;
}

GoArena *go_arena_in(void *buf, size_t size, const GoAlloc *spill) {
    GoArena *arena;
    go_must_(go_arena_try_in(buf, size, spill, &arena));
    return arena;
}

GoArena *go_arena_new(const GoAlloc *alloc) {
    return go_arena_in(NULL, 0, alloc);
}

/* NOLINTBEGIN(misc-no-recursion): a stand-in has none of its own */

static void arena_reset_pool(GoArena *arena, bool again) {
    if (!arena->pool.loans && !arena->pool.home_start)
        return;
    go_arena_free((GoArena *)go_region_take_stand_in_(arena->pool.home_region));
    go_pool_reset_(&arena->pool, again);
}

void go_arena_reset(GoArena *arena) {
    arena_check(arena);
    if (arena->collected)
        return;
    arena_reset_pool(arena, true);
    while (arena->spare)
        arena_release_chunk(arena, &arena->spare);
    while (arena->used) {
        ArenaChunk *chunk = arena->used;
        arena->used = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
        go_poison_(chunk + 1, chunk->size - sizeof *chunk);
    }
    arena->next = (char *)(arena + 1);
    arena->end = arena->home_end;
    arena->locked = NULL;
    arena->resets++;
    arena->chunk_shift = ARENA_FIRST_CHUNK_SHIFT;
    if (!arena->in_callers_buffer)
        go_poison_(arena->next, (size_t)(arena->end - arena->next));
}

void go_arena_free(GoArena *arena) {
    if (!arena)
        return;
    arena_check(arena);
    if (arena->collected)
        return;
    arena_reset_pool(arena, false);
    go_region_remove_(arena->pool.home_region);
    arena->pool.home_region = NULL;
    arena->next = arena->end = arena->home_end; /* one in a caller's buffer can still be reached */
    while (arena->used)
        arena_release_chunk(arena, &arena->used);
    while (arena->spare)
        arena_release_chunk(arena, &arena->spare);
    go_unpoison_(arena, (size_t)(arena->home_end - (char *)arena));
    if (!arena->in_callers_buffer)
        go_release_(arena->pool.parent, arena, ARENA_FIRST_SIZE, ARENA_ALIGN);
}

/* NOLINTEND(misc-no-recursion) */

const GoAlloc *go_arena_allocator(GoArena *arena) {
    arena_check(arena);
    return &arena->pool.allocator;
}

bool go_arena_try_alloc(GoArena *arena, size_t size, size_t align, void **out) {
    if (!align || align & (align - 1))
        go_panic_(GO_PANIC_MISUSE, "alignment %zu is not a power of two", align);
    void *block = go_arena_take_(arena, size, align);
    if (block)
        *out = memset(block, 0, size);
    return block != NULL;
}

void *go_arena_alloc(GoArena *arena, size_t size, size_t align) {
    void *block;
    go_must_(go_arena_try_alloc(arena, size, align, &block));
    return block;
}

static const GoAlloc *arena_new_stand_in(void) {
    GoArena *arena;
    if (!go_arena_try_new(NULL, &arena))
        return NULL;
    arena->is_stand_in = true;
    return &arena->pool.allocator;
}

const GoAlloc *go_allocator_around_(const void *address) {
    const GoAlloc *collector = go_collector_around_(address);
    if (collector)
        return collector;
    const GoAlloc *alloc = go_region_allocator_(address, arena_new_stand_in);
    if (!alloc)
        return go_heap_to_keep_();
    const GoAlloc *locked = GO_PEEK_(go_arena_of_(alloc)->locked);
    return locked ? locked : alloc;
}
