/*
 * The pool of overflow buckets. It grows by *chunks* of one bucket for every 16 chains, Go's number
 * of spares, and gives memory back only when the map is shrunk or freed. At full load a fifth of
 * the chains overflow, so a table needs about four chunks, and inherits two from its predecessor.
 * The pool is part of the map's `extra`, which is therefore made and freed here.
 */
#include "../platform/sanitizer.h"
#include "map.h"

#define CHAINS_PER_SPARE 16
#define POOL_CHUNK_MIN 2

struct GoMapChunk_ {
    struct GoMapChunk_ *next;
    size_t size; /* this header included */
};

static bool own_extra(GoMapCore_ *m) {
    if (m->has_extra)
        return true;
    GoMapExtra_ *extra = go_allocate_(m->alloc, sizeof *extra, _Alignof(GoMapExtra_));
    if (!extra)
        return false;
    *extra = *m->extra;
    m->extra = extra;
    m->has_extra = true;
    return true;
}

static size_t pool_align(const GoMapType_ *type) {
    return type->bucket_align > sizeof(void *) ? type->bucket_align : sizeof(void *);
}

static size_t pool_stride(const GoMapType_ *type) {
    return GO_ROUND_UP_(type->overflow_offset + type->bucket_size, pool_align(type));
}

static GoMapOverflow_ *pool_carve(GoMapCore_ *m) {
    void *overflow = m->extra->pool.fresh;
    m->extra->pool.fresh += pool_stride(m->type);
    return overflow;
}

static bool pool_add_chunk(GoMapCore_ *m, size_t buckets) {
    size_t header = GO_ROUND_UP_(sizeof(struct GoMapChunk_), pool_align(m->type));
    size_t size = header + buckets * pool_stride(m->type);
    struct GoMapChunk_ *chunk = go_allocate_(m->alloc, size, pool_align(m->type));
    if (!chunk)
        return false;
    GoMapPool_ *pool = &m->extra->pool;
    *chunk = (struct GoMapChunk_){pool->chunks, size};
    pool->chunks = chunk;
    pool->fresh = (char *)chunk + header;
    pool->end = (char *)chunk + size;
    pool->capacity += buckets;
    return true;
}

bool go_map_pool_refill_(GoMapCore_ *m) {
    size_t buckets = (m->table.mask + 1) / CHAINS_PER_SPARE;
    return own_extra(m) && pool_add_chunk(m, buckets > POOL_CHUNK_MIN ? buckets : POOL_CHUNK_MIN);
}

/* What is left of the newest chunk is given up: threading it onto `spare` would be a long pause. */
bool go_map_pool_provide_(GoMapCore_ *m, size_t chains) {
    size_t spares = chains / CHAINS_PER_SPARE;
    return chains == 1 ||
           (own_extra(m) && (m->extra->pool.capacity >= spares || pool_add_chunk(m, spares)));
}

GoMapOverflow_ *go_map_pool_take_(GoMapCore_ *m) {
    GoMapOverflow_ *overflow = m->extra->pool.spare;
    if (overflow) {
        m->extra->pool.spare = overflow->next;
        GO_PREFETCH_(m->extra->pool.spare);
        go_unpoison_(go_map_overflow_slots_(m->type, overflow), m->type->bucket_size);
    } else {
        overflow = pool_carve(m);
    }
    *overflow = (GoMapOverflow_){{0}, NULL};
    return overflow;
}

void go_map_pool_return_(GoMapCore_ *m, GoMapOverflow_ *overflow) {
    overflow->next = m->extra->pool.spare;
    m->extra->pool.spare = overflow;
    go_poison_(go_map_overflow_slots_(m->type, overflow), m->type->bucket_size);
}

size_t go_map_pool_spares_(const GoMapCore_ *m) {
    const GoMapPool_ *pool = &m->extra->pool;
    size_t spares = ((uintptr_t)pool->end - (uintptr_t)pool->fresh) / pool_stride(m->type);
    for (const GoMapOverflow_ *overflow = pool->spare; overflow; overflow = overflow->next)
        spares++;
    return spares;
}

size_t go_map_pool_bytes_(const GoMapCore_ *m) {
    size_t bytes = m->has_extra ? sizeof *m->extra : 0;
    for (const struct GoMapChunk_ *chunk = m->extra->pool.chunks; chunk; chunk = chunk->next)
        bytes += chunk->size;
    return bytes;
}

void go_map_pool_free_(GoMapCore_ *m) {
    for (struct GoMapChunk_ *chunk = m->extra->pool.chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        go_unpoison_(chunk, chunk->size);
        go_release_(m->alloc, chunk, chunk->size, pool_align(m->type));
    }
    if (m->has_extra)
        go_release_(m->alloc, m->extra, sizeof *m->extra, _Alignof(GoMapExtra_));
}
