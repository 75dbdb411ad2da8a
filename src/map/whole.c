/* Making, copying, emptying and freeing a map. */
#include <gobits/hash.h>

#include "../platform/sanitizer.h"
#include "map.h"

/* A first bucket up to this size shares the header's allocation; a larger one waits for a write. */
#define HEADER_ROOM_MAX 256

static void init_core(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc, uint64_t seed,
                      bool repeatable) {
    static const GoMapCore_ zero; /* copying it is quicker than the `rep stos` that gcc would use */
    static const GoMapExtra_ no_extra;
    *m = zero;
    m->seed = seed;
    m->table = go_map_no_table_();
    m->type = type;
    m->extra = (GoMapExtra_ *)&no_extra;
    m->alloc = alloc;
    m->repeatable = repeatable;
}

static void free_contents(GoMapCore_ *m) {
    go_map_end_growth_(m);
    go_map_cells_free_(m);
    go_map_pool_free_(m);
    go_map_table_free_(m, &m->table, NULL);
}

GoMapCore_ *go_map_make_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                         const uint64_t *seed) {
    size_t chains = go_map_chains_for_(type, hint);
    bool has_room = chains <= 1 && type->bucket_size <= HEADER_ROOM_MAX &&
                    type->bucket_align <= GO_MAP_HEADER_ALIGN_;
    alloc = alloc ? alloc : go_heap();
    GoMapCore_ *m = go_allocate_(alloc, go_map_header_bytes_(type, has_room), GO_MAP_HEADER_ALIGN_);
    if (!m)
        return NULL;
    /* A user's seed is likely to be a small number, and the string hash multiplies by it. */
    init_core(m, type, alloc, seed ? go_int_hash(*seed, GO_MIX_FACTOR_) : go_random_(), seed);
    m->has_room = has_room;
    if (has_room) {
        go_map_adopt_table_(m, go_map_table_in_(type, (char *)m + GO_MAP_HEADER_SIZE_, 1));
        m->table.heads[0] = (GoMapHead_){{0}, 0};
        m->table.links[0] = NULL;
    } else if (chains > 1 && !go_map_grow_at_once_(m, chains)) {
        go_map_free_(m);
        return NULL;
    }
    return m;
}

void go_map_free_(GoMapCore_ *m) {
    if (!m)
        return;
    go_map_begin_write_(m);
    if (!go_map_table_in_header_(m, &m->table) || m->cells || m->has_extra)
        free_contents(m);
    size_t size = go_map_header_bytes_(m->type, m->has_room);
    go_unpoison_(m, size);
    go_release_(m->alloc, m, size, GO_MAP_HEADER_ALIGN_);
}

static bool put_entry(GoMapCore_ *m, const void *key, const void *val) {
    void *place = m->type->assign_slowly(m, key, m->type->hash(key, m->seed));
    if (place)
        memcpy(place, val, m->type->val.size);
    return place != NULL;
}

static bool put_all(GoMapCore_ *m, const GoMapCore_ *from) {
    for (GoMapWalk_ walk = {.map = from}; go_map_walk_entries_(&walk);)
        if (!put_entry(m, go_map_item_(&m->type->key, walk.spot.bucket, walk.spot.slot),
                       go_map_item_(&m->type->val, walk.spot.bucket, walk.spot.slot)))
            return false;
    return true;
}

GoMapCore_ *go_map_from_(const GoMapType_ *type, const GoAlloc *alloc, const void *entries,
                         ptrdiff_t n, size_t stride, size_t val_offset) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "map from: length %td out of range", n);
    GoMapCore_ *m = go_map_chains_for_(type, n) ? go_map_make_(type, alloc, n, NULL) : NULL;
    for (const char *entry = entries; m && n--; entry += stride) {
        if (!put_entry(m, entry, entry + val_offset)) {
            go_map_free_(m);
            return NULL;
        }
    }
    return m;
}

static void check_no_write(const GoMapCore_ *m) {
    if (m->state & GO_MAP_WRITING_)
        go_map_panic_read_in_write_();
}

GoMapCore_ *go_map_clone_(const GoAlloc *alloc, const GoMapCore_ *m) {
    check_no_write(m);
    GoMapCore_ *clone =
        go_map_make_(m->type, alloc, (ptrdiff_t)m->count, m->repeatable ? &m->seed : NULL);
    if (clone && !put_all(clone, m)) {
        go_map_free_(clone);
        return NULL;
    }
    return clone;
}

/* The entries are copied to a new map, which then takes the old one's place behind the handle. */
bool go_map_shrink_(GoMapCore_ *m) {
    if (!m)
        return true;
    go_map_begin_write_(m);
    GoMapCore_ small;
    init_core(&small, m->type, m->alloc, m->seed, m->repeatable);
    bool copied = go_map_reserve_(&small, (ptrdiff_t)m->count) && put_all(&small, m);
    free_contents(copied ? m : &small);
    if (copied) {
        small.state = m->state | (small.state & GO_MAP_GROWING_);
        small.changes = m->changes;
        small.epoch = m->epoch;
        small.shrinks = m->shrinks + 1;
        small.has_room = m->has_room;
        *m = small;
    }
    go_map_end_write_(m);
    return copied;
}

void go_map_clear_(GoMapCore_ *m) {
    if (!m || !m->count)
        return;
    go_map_begin_write_(m);
    for (GoMapWalk_ walk = {.map = m}; m->extra->pool.chunks && go_map_walk_buckets_(&walk);)
        if (walk.overflow)
            go_map_pool_return_(m, walk.overflow);
    go_map_end_growth_(m);
    go_map_table_empty_(&m->table);
    go_map_cells_reset_(m);
    if (m->has_extra) {
        m->extra->nans = NULL;
        m->extra->noverflow = 0;
    }
    m->count = 0;
    go_map_emptied_(m);
    go_map_end_write_(m);
}

void go_map_collect_(const GoMapCore_ *m, bool values, void *out) {
    if (!m)
        return;
    check_no_write(m);
    const GoMapColumn_ *column = values ? &m->type->val : &m->type->key;
    char *next = out;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_entries_(&walk); next += column->size)
        memcpy(next, go_map_item_(column, walk.spot.bucket, walk.spot.slot), column->size);
}
