/*
 * An arena hands out the *room* between `next` and `end`. The first room is its *home*, the bytes
 * that follow the arena itself; later ones are *chunks* from the parent allocator.
 *
 *     [GoArena | home]      used:  newest chunk -> ... -> oldest
 *                           spare: the chunks in use before the last reset, oldest first
 *
 * Under AddressSanitizer every byte that is not handed out is poisoned, except in a caller's
 * buffer: that may go out of scope with no call to us, and the poison would outlive it.
 */
#include "arena.h"

#include <gobits/panic.h>

#include "../platform/sanitizer.h"
#include "traits.h"

#define ARENA_ALIGN (2 * sizeof(void *))
#define ARENA_FIRST_SIZE ((size_t)512)
#define ARENA_CHUNK_MIN ((size_t)1 << 10)
#define ARENA_CHUNK_MAX ((size_t)32 << 20)
#define ASAN_GRANULE ((size_t)8)

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t size; /* this header included */
} ArenaChunk;

static size_t padding_for(const void *ptr, size_t align) {
    return -(uintptr_t)ptr & (align - 1);
}

static void arena_poison(GoArena *arena, char *start, size_t size) {
    bool in_home = (uintptr_t)start - (uintptr_t)arena <= (size_t)(arena->home_end - (char *)arena);
    if (!(in_home && arena->in_callers_buffer))
        go_poison_(start, size);
}

static void arena_release_chunk(GoArena *arena, ArenaChunk **list) {
    ArenaChunk *chunk = *list;
    *list = chunk->next;
    go_unpoison_(chunk, chunk->size);
    go_release_(arena->parent, chunk, chunk->size, ARENA_ALIGN);
}

/* A chunk of at least `need` bytes. Spares are met in the order a repeated job asks for them. */
static ArenaChunk *arena_get_chunk(GoArena *arena, size_t need) {
    while (arena->spare && arena->spare->size < need)
        arena_release_chunk(arena, &arena->spare);
    ArenaChunk *chunk = arena->spare;
    if (chunk) {
        arena->spare = chunk->next;
    } else {
        size_t size = need > arena->chunk_size ? need : arena->chunk_size;
        chunk = go_allocate_(arena->parent, size, ARENA_ALIGN);
        if (!chunk)
            return NULL;
        chunk->size = size;
        go_poison_(chunk + 1, size - sizeof *chunk);
    }
    if (arena->chunk_size < ARENA_CHUNK_MAX)
        arena->chunk_size *= 2;
    chunk->next = arena->used;
    arena->used = chunk;
    return chunk;
}

static void *arena_take_from_chunk(GoArena *arena, size_t size, size_t align) {
    if (arena->collected)
        return go_allocate_(arena->parent, size ? size : 1, align);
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
    go_unpoison_(block, size);
    return block;
}

void *go_arena_take_(GoArena *arena, size_t size, size_t align) {
    if (GO_UNLIKELY_(!arena))
        go_panic_(GO_PANIC_MISUSE, "allocation in nil arena");
    if (GO_UNLIKELY_(go_asan_present_()) && align < ASAN_GRANULE)
        align = ASAN_GRANULE;
    size_t room = (size_t)(arena->end - arena->next), padding = padding_for(arena->next, align);
    if (GO_UNLIKELY_(padding >= room || size > room - padding))
        return arena_take_from_chunk(arena, size, align);
    char *block = arena->next + padding;
    arena->next = block + size;
    go_unpoison_(block, size);
    return block;
}

/*
 * Maps and vecs free what they no longer need, and in steady churn must stop growing. So each of
 * their blocks takes the size of its *class*, and when freed waits for the next request of that
 * class and alignment. These links lie in the waiting block.
 */
typedef struct FreedLinks {
    char *alike, *larger; /* `larger` counts only in the first of its kind */
    size_t size, align;
} FreedLinks;

/* Eight classes to each doubling. */
static size_t freed_class(size_t size) {
    if (size <= sizeof(FreedLinks))
        return size ? sizeof(FreedLinks) : 0;
    size_t unit = ARENA_ALIGN;
    while (size / 16 > unit)
        unit *= 2;
    return GO_ROUND_UP_(size, unit);
}

static FreedLinks freed_load(GoArena *arena, char *block) {
    FreedLinks links;
    go_unpoison_(block, sizeof links);
    memcpy(&links, block, sizeof links);
    arena_poison(arena, block, sizeof links);
    return links;
}

static void freed_store(GoArena *arena, char *block, FreedLinks links) {
    go_unpoison_(block, sizeof links);
    memcpy(block, &links, sizeof links);
    arena_poison(arena, block, sizeof links);
}

/* Adds `block` to those of its kind that wait. If it is NULL, removes and returns one, or NULL. */
static char *freed_exchange(GoArena *arena, char *block, size_t size, size_t align) {
    char *smaller = NULL, *first = NULL, *larger = arena->freed, *alike = NULL;
    while (larger && !first) {
        FreedLinks links = freed_load(arena, larger);
        if (links.size > size)
            break;
        if (links.size == size && links.align == align)
            first = larger, alike = links.alike;
        else
            smaller = larger;
        larger = links.larger;
    }
    char *leader = block ? block : alike;
    if (leader)
        freed_store(
            arena, leader,
            (FreedLinks){block ? first : freed_load(arena, alike).alike, larger, size, align});
    if (smaller) {
        FreedLinks links = freed_load(arena, smaller);
        links.larger = leader ? leader : larger;
        freed_store(arena, smaller, links);
    } else {
        arena->freed = leader ? leader : larger;
    }
    return first;
}

/* The newest block can also grow, shrink and be given back in place. */
void *go_arena_resize_(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    GoArena *arena = ctx;
    if (arena->collected)
        return go_resize_(arena->parent, ptr, old_size, new_size, align);
    if (new_size > GO_MAX_ALLOC_)
        return NULL;
    size_t old_class = ptr ? freed_class(old_size) : 0, new_class = freed_class(new_size);
    char *block = ptr, *result = NULL;
    if (new_class > old_class)
        result = freed_exchange(arena, NULL, new_class, align);

    bool newest = block && block + old_class == arena->next;
    if (!result && newest && new_class <= (size_t)(arena->end - block)) {
        arena->next = block + new_class;
        result = block;
    } else if (new_size && new_class <= old_class) {
        result = block;
    } else if (!result && new_size && !(result = go_arena_take_(arena, new_class, align))) {
        return NULL;
    }

    if (block && result != block) {
        if (result) {
            go_unpoison_(result, old_size);
            memcpy(result, block, old_size);
        }
        freed_exchange(arena, block, old_class, align);
    }
    if (block)
        arena_poison(arena, block, old_class);
    if (!new_size)
        return NULL;
    arena_poison(arena, result, new_class);
    go_unpoison_(result, new_size);
    return result;
}

static GoArena *arena_init(void *at, size_t size, const GoAlloc *parent, bool in_callers_buffer) {
    GoArena *arena = at;
    *arena = (GoArena){.home_end = (char *)at + size,
                       .parent = parent,
                       .allocator = {go_arena_resize_, arena},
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

void go_arena_reset(GoArena *arena) {
    if (arena->collected)
        return;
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
    arena->freed = NULL;
    arena->chunk_size = ARENA_CHUNK_MIN;
    arena_poison(arena, arena->next, (size_t)(arena->end - arena->next));
}

void go_arena_free(GoArena *arena) {
    if (!arena || arena->collected)
        return;
    while (arena->used)
        arena_release_chunk(arena, &arena->used);
    while (arena->spare)
        arena_release_chunk(arena, &arena->spare);
    go_unpoison_(arena, (size_t)(arena->home_end - (char *)arena));
    if (!arena->in_callers_buffer)
        go_release_(arena->parent, arena, ARENA_FIRST_SIZE, ARENA_ALIGN);
}

static size_t chunk_list_bytes(const ArenaChunk *chunk) {
    size_t bytes = 0;
    for (; chunk; chunk = chunk->next)
        bytes += chunk->size;
    return bytes;
}

size_t go_arena_bytes_(const GoArena *arena) {
    return (arena->in_callers_buffer ? 0 : ARENA_FIRST_SIZE) + chunk_list_bytes(arena->used) +
           chunk_list_bytes(arena->spare);
}

const GoAlloc *go_arena_allocator(GoArena *arena) {
    if (!arena)
        go_panic_(GO_PANIC_MISUSE, "allocation in nil arena");
    return &arena->allocator;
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

bool go_alloc_reclaims_by_itself_(const GoAlloc *alloc) {
    return alloc && alloc->resize == go_arena_resize_ && ((const GoArena *)alloc->ctx)->collected;
}
