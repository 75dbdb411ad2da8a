/*
 * The pool of halves, and linking them into chains.
 *
 * The pool is a row of *chunks*. The first shares an allocation with the map's `extra`, and doubles
 * until it is as large as the others, so a small map pays little and no insert copies much. Later
 * chunks never move. The pool gives memory back only when the map is shrunk or freed.
 *
 * A half that is given back goes on a list, through the `to` of the link that follows its slots.
 */
#include "map.h"

#define POOL_FIRST_HALVES 4
/* Every half's number must fit in a link. */
#define POOL_MOST_HALVES (UINT32_C(1) << (32 - GO_LINK_FLAG_BITS_))

static size_t pool_align(const GoMapType_ *type) {
    return type->align > sizeof(void *) ? type->align : sizeof(void *);
}

static size_t first_chunk_offset(const GoMapType_ *type) {
    return GO_ROUND_UP_(sizeof(GoMapExtra_), pool_align(type));
}

/* The size of the allocation that starts with `extra`, in a pool of this many halves. */
static size_t extra_bytes(const GoMapType_ *type, size_t capacity) {
    size_t halves = capacity < GO_CHUNK_HALVES_ ? capacity : GO_CHUNK_HALVES_;
    return first_chunk_offset(type) + halves * type->linked_half_size;
}

static size_t chunk_bytes(const GoMapType_ *type) {
    return GO_CHUNK_HALVES_ * type->linked_half_size;
}

/* The size of the array `chunks`. A lone chunk needs none: `first_chunk` serves. */
static size_t directory_bytes(size_t chunks) {
    size_t length = chunks > 1 ? 8 : 0;
    while (length && length < chunks)
        length *= 2;
    return length * sizeof(char *);
}

static const GoMapExtra_ no_extra; /* copying it is quicker than what gcc makes of memset */

static void adopt_extra(GoMapCore_ *m, GoMapExtra_ *extra, uint32_t capacity) {
    extra->pool.first_chunk = (char *)extra + first_chunk_offset(m->type);
    extra->pool.chunks = &extra->pool.first_chunk;
    extra->pool.capacity = capacity;
    m->extra = extra;
}

static bool resize_first_chunk(GoMapCore_ *m, uint32_t capacity) {
    size_t old_size = m->extra ? extra_bytes(m->type, m->extra->pool.capacity) : 0;
    bool inner = m->extra && go_map_is_inner_(m, m->extra);
    GoMapExtra_ *extra = go_map_resize_(m, inner ? NULL : m->extra, inner ? 0 : old_size,
                                        extra_bytes(m->type, capacity), pool_align(m->type));
    if (!extra)
        return false;
    if (inner)
        memcpy(extra, m->extra, old_size);
    if (m->extra)
        go_map_note_move_(m);
    else
        *extra = no_extra;
    adopt_extra(m, extra, capacity);
    return true;
}

GO_COLD_ static bool add_chunk(GoMapCore_ *m) {
    GoMapPool_ *pool = &m->extra->pool;
    size_t count = pool->capacity / GO_CHUNK_HALVES_;
    char *chunk = pool->capacity == POOL_MOST_HALVES
                      ? NULL
                      : go_map_allocate_(m, chunk_bytes(m->type), pool_align(m->type));
    if (!chunk)
        return false;
    size_t old_size = directory_bytes(count), size = directory_bytes(count + 1);
    if (size != old_size) {
        char **chunks =
            go_map_resize_(m, old_size ? pool->chunks : NULL, old_size, size, sizeof(char *));
        if (!chunks) {
            go_release_(m->alloc, chunk, chunk_bytes(m->type), pool_align(m->type));
            return false;
        }
        chunks[0] = pool->first_chunk;
        pool->chunks = chunks;
    }
    pool->chunks[count] = chunk;
    pool->capacity += GO_CHUNK_HALVES_;
    return true;
}

bool go_map_need_extra_(GoMapCore_ *m) {
    return m->extra || resize_first_chunk(m, POOL_FIRST_HALVES);
}

bool go_map_pool_enlarge_(GoMapCore_ *m) {
    if (!m->extra)
        return go_map_need_extra_(m);
    uint32_t capacity = m->extra->pool.capacity;
    if (capacity >= GO_CHUNK_HALVES_)
        return add_chunk(m);
    uint32_t larger = POOL_FIRST_HALVES;
    while (larger <= capacity)
        larger *= 2;
    return resize_first_chunk(m, larger);
}

bool go_map_pool_copy_(GoMapCore_ *to, const GoMapCore_ *from) {
    const GoMapPool_ *source = &from->extra->pool;
    uint32_t first = POOL_FIRST_HALVES;
    while (first < source->touched && first < GO_CHUNK_HALVES_)
        first *= 2;
    if (!resize_first_chunk(to, first))
        return false;
    GoMapPool_ *pool = &to->extra->pool;
    for (size_t done = 0; done < source->touched; done += GO_CHUNK_HALVES_) {
        size_t left = source->touched - done, chunk = done / GO_CHUNK_HALVES_;
        if (chunk && !add_chunk(to))
            return false;
        memcpy(pool->chunks[chunk], source->chunks[chunk],
               (left < GO_CHUNK_HALVES_ ? left : GO_CHUNK_HALVES_) * to->type->linked_half_size);
    }
    pool->touched = source->touched;
    pool->returned = source->returned;
    pool->longest = source->longest;
    return true;
}

size_t go_map_inner_pool_bytes_(const GoMapCore_ *from) {
    return first_chunk_offset(from->type) +
           from->extra->pool.touched * from->type->linked_half_size;
}

void go_map_inner_pool_copy_(GoMapCore_ *to, const GoMapCore_ *from, void *room) {
    const GoMapPool_ *source = &from->extra->pool;
    GO_ASSERT_(source->touched <= GO_CHUNK_HALVES_);
    GoMapExtra_ *extra = room;
    *extra = no_extra;
    extra->pool = *source;
    extra->growth.noverflow = from->extra->growth.noverflow;
    adopt_extra(to, extra, source->touched);
    memcpy(extra->pool.first_chunk, source->first_chunk,
           source->touched * to->type->linked_half_size);
}

void go_map_pool_clear_(GoMapCore_ *m) {
    if (m->extra)
        m->extra->pool.touched = m->extra->pool.returned = m->extra->pool.longest = 0;
}

size_t go_map_pool_bytes_(const GoMapCore_ *m) {
    if (!m->extra || go_map_is_inner_(m, m->extra))
        return 0;
    size_t capacity = m->extra->pool.capacity, chunks = capacity / GO_CHUNK_HALVES_;
    return extra_bytes(m->type, capacity) + directory_bytes(chunks) +
           (chunks ? chunks - 1 : 0) * chunk_bytes(m->type);
}

void go_map_pool_free_(GoMapCore_ *m) {
    if (!m->extra || go_map_is_inner_(m, m->extra))
        return;
    const GoMapPool_ *pool = &m->extra->pool;
    size_t chunks = pool->capacity / GO_CHUNK_HALVES_;
    for (size_t i = 1; i < chunks; i++)
        go_release_(m->alloc, pool->chunks[i], chunk_bytes(m->type), pool_align(m->type));
    if (chunks > 1)
        go_release_(m->alloc, pool->chunks, directory_bytes(chunks), sizeof(char *));
    go_release_(m->alloc, m->extra, extra_bytes(m->type, pool->capacity), pool_align(m->type));
}

static GoMapLink_ *next_link(const GoMapCore_ *m, const GoMapLink_ *link) {
    return go_map_link_after_(m->type, go_map_follow_(m->type, m, link));
}

/* Returned halves lie all over the pool, so each is loaded while the one before is put to use. */
GO_INLINE_ void prefetch_spare(const GoMapCore_ *m, uint32_t number) {
    char *half = go_map_pool_half_(m->type, m, number);
    GO_PREFETCH_(half);
    GO_PREFETCH_(go_map_link_after_(m->type, half));
}

/* Has an empty link lead to a spare half, and returns that. */
GO_INLINE_ char *link_spare(GoMapCore_ *m, GoMapLink_ *link) {
    GO_ASSERT_(go_map_pool_has_spare_(m) && !go_link_leads_on_(link));
    GoMapPool_ *pool = &m->extra->pool;
    uint32_t returned = pool->returned, number = returned ? returned - 1 : pool->touched++;
    char *half = go_map_pool_half_(m->type, m, number);
    GoMapLink_ *after = go_map_link_after_(m->type, half);
    if (returned) {
        pool->returned = after->to;
        if (pool->returned)
            prefetch_spare(m, pool->returned - 1);
    }
    *after = (GoMapLink_){{0}, 0};
    link->to = number << GO_LINK_FLAG_BITS_;
    return half;
}

GO_INLINE_ GoMapFound_ claim_in_half(const GoMapType_ *type, GoMapLink_ *link, char *half,
                                     size_t index, uint64_t hash) {
    link->tags[index] = go_tag_of_(hash);
    return (GoMapFound_){&link->tags[index], half + type->val.offset + index * type->val.stride};
}

/* The same as go_map_claim_further_, where the first half is linked already, and full. */
GO_COLD_ GO_OUTLINE_ GoMapFound_ claim_in_long_chain(GoMapCore_ *m, GoMapHead_ *head,
                                                     uint64_t hash) {
    GoMapLink_ *link = &head->link;
    uint32_t full_halves = 0;
    for (; !go_link_free_(link); full_halves++)
        link = next_link(m, link);
    head->link.to |= GO_LINK_LONG_ | GO_LINK_TIES_;
    if (go_link_leads_on_(link))
        return claim_in_half(m->type, link, go_map_follow_(m->type, m, link),
                             go_lowest_bit32_(go_link_free_(link)), hash);
    if (full_halves >= m->extra->pool.longest)
        m->extra->pool.longest = full_halves + 1;
    if (full_halves % 2 == 0)
        go_map_count_overflow_bucket_(m);
    return claim_in_half(m->type, link, link_spare(m, link), 0, hash);
}

GoMapFound_ go_map_claim_further_(GoMapCore_ *m, GoMapHead_ *head, uint64_t hash) {
    if (GO_UNLIKELY_(go_link_leads_on_(&head->link)))
        return claim_in_long_chain(m, head, hash);
    bool ties = go_head_matches_(head, hash) != 0;
    char *half = link_spare(m, &head->link);
    head->link.to |= ties ? GO_LINK_TIES_ : 0;
    if (GO_UNLIKELY_(!m->extra->pool.longest))
        m->extra->pool.longest = 1;
    go_map_count_overflow_bucket_(m);
    return claim_in_half(m->type, &head->link, half, 0, hash);
}

void go_map_pool_return_(GoMapCore_ *m, GoMapLink_ link) {
    GoMapPool_ *pool = &m->extra->pool;
    char *half = go_map_follow_(m->type, m, &link);
    go_map_link_after_(m->type, half)->to = pool->returned;
    pool->returned = (link.to >> GO_LINK_FLAG_BITS_) + 1;
    if (GO_UNLIKELY_(m->wipes))
        memset(half, 0, m->type->half_size);
}

void go_map_shorten_chain_(GoMapCore_ *m, GoMapHead_ *head, const uint8_t *tag) {
    /* A link's tags are its first four bytes, and it is aligned to four. */
    GoMapLink_ *link = (GoMapLink_ *)(void *)(tag - (uintptr_t)tag % GO_HALF_SLOTS_);
    if (go_link_leads_on_(link))
        return;
    bool was_long = head->link.to & GO_LINK_LONG_;
    GoMapLink_ emptied = *link;
    *link = was_long ? *next_link(m, link) : (GoMapLink_){{0}, 0};
    go_map_pool_return_(m, emptied);
    if (was_long) {
        bool is_long = go_link_leads_on_(next_link(m, &head->link));
        head->link.to = (head->link.to & ~GO_LINK_LONG_) | GO_LINK_TIES_ | is_long * GO_LINK_LONG_;
    }
}
