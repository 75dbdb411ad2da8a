/* Making, emptying, shrinking and freeing a map. */
#include <gobits/hash.h>

#include "../memory/heap.h"
#include "../memory/random.h"
#include "../memory/traits.h"
#include "../platform/sanitizer.h"
#include "map.h"

/*
 * A new map's table is inner if it has at most this many chains, of buckets up to this size. A
 * lone larger bucket waits for a write.
 */
#define INNER_CHAINS_MAX 4
#define INNER_BUCKET_MAX 256

/* What a map searches until it has a table. It is never written. */
static GoMapTable_ no_table(void) {
    static const GoMapHead_ empty;
    return (GoMapTable_){0, (GoMapHead_ *)&empty, (char *)&empty};
}

GO_INLINE_ void init_header(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc,
                            uint64_t seed, bool repeatable) {
    static const GoMapCore_ zero; /* copying it is quicker than what gcc makes of memset */
    *m = zero;
    m->seed = seed;
    m->table = no_table();
    m->type = type;
    m->alloc = alloc;
    m->repeatable = repeatable;
}

GO_INLINE_ GoMapCore_ *new_map(const GoMapType_ *type, const GoAlloc *alloc, size_t inner_size,
                               uint64_t seed, bool repeatable) {
    bool collected =
        alloc && go_map_may_hold_pointers_(type) && go_alloc_reclaims_by_itself_(alloc);
    bool on_heap = !alloc || go_alloc_is_heap_(alloc);
    alloc = alloc ? alloc : go_heap();
    GoMapCore_ *m =
        alloc->resize(alloc->ctx, NULL, 0, GO_MAP_HEADER_SIZE_ + inner_size, GO_MAP_HEADER_ALIGN_);
    if (!m)
        return NULL;
    init_header(m, type, alloc, seed, repeatable);
    m->inner_size = (uint16_t)inner_size;
    m->on_heap = on_heap;
    m->collected = collected;
    m->wipes = collected || (go_map_may_hold_pointers_(type) && go_heap_is_watched_());
    return m;
}

GoMapCore_ *go_map_new_(const GoMapType_ *type, const GoAlloc *alloc, size_t inner_size,
                        uint64_t seed, bool repeatable) {
    return new_map(type, alloc, inner_size, seed, repeatable);
}

GoMapCore_ *go_map_new_for_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                            uint64_t seed, bool repeatable) {
    size_t chains = hint <= GO_SLOTS_ ? 1 : go_map_chains_for_(type, hint);
    chains += !chains; /* as in Go, an impossible hint counts as none */
    bool inner = chains <= INNER_CHAINS_MAX && go_map_bucket_size_(type) <= INNER_BUCKET_MAX &&
                 type->align <= GO_MAP_HEADER_ALIGN_;
    GoMapCore_ *m =
        new_map(type, alloc, inner ? go_map_table_bytes_(type, chains) : 0, seed, repeatable);
    if (m && inner) {
        go_map_use_inner_table_(m, chains);
        go_store8_of16_(m->table.heads, 0);
        if (chains > 1)
            go_map_table_clear_(&m->table);
    } else if (m && chains > 1 && !go_map_first_table_(m, chains)) {
        go_map_free_without_dropping_(m);
        return NULL;
    }
    return m;
}

GoMapCore_ *go_map_make_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                         const uint64_t *seed) {
    /* A user's seed is likely to be a small number, and the hashes multiply by it. */
    return go_map_new_for_(type, alloc, hint,
                           seed ? go_int_hash(*seed, GO_MIX_FACTOR_) : go_random_(), seed);
}

GO_INLINE_ void free_parts(GoMapCore_ *m) {
    if (m->cells)
        go_map_cells_free_(m);
    if (m->extra) {
        if (go_map_is_growing_(m))
            go_map_end_growth_(m);
        if (m->extra->nans)
            go_map_nans_free_(m);
        if (m->extra->taking)
            go_map_taking_free_(m);
        if (m->extra->order)
            go_map_order_free_(m);
        if (m->extra->unfinished.heads)
            go_map_free_unfinished_(m);
        go_map_pool_free_(m);
    }
    if (go_map_has_table_(m) && !go_map_is_inner_(m, m->table.buckets))
        go_map_table_free_(m, &m->table, NULL);
}

void go_map_free_parts_(GoMapCore_ *m) {
    free_parts(m);
}

void go_map_free_without_dropping_(GoMapCore_ *m) {
    free_parts(m);
    size_t size = GO_MAP_HEADER_SIZE_ + m->inner_size;
    go_unpoison_(m, size);
    go_map_note_freed_(m);
    go_map_release_(m, m, size, GO_MAP_HEADER_ALIGN_);
}

static void drain_and_free(void *handle) {
    GoMapCore_ *m = *(GoMapCore_ **)handle;
    m->type->drain(m);
    go_map_free_without_dropping_(m);
}

/* Begins the write that frees a map, unless there is none or it lives on in a new item. */
GO_INLINE_ bool begin_freeing(GoMapCore_ *m, const void *handle) {
    if (go_lives_on_(handle, &m, sizeof m, go_handle_identity_) || !m)
        return false;
    go_map_begin_write_(m);
    return true;
}

void go_map_free_(GoMapCore_ *m, const void *handle) {
    if (begin_freeing(m, handle))
        go_map_free_without_dropping_(m);
}

void go_map_drop_and_free_(GoMapCore_ *m, const void *handle) {
    if (!begin_freeing(m, handle))
        return;
    if (m->count) {
        go_map_end_write_(m);
        go_free_nested_(drain_and_free, &m, sizeof m, m->alloc);
    } else {
        go_map_free_without_dropping_(m);
    }
}

void go_map_init_in_place_(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc,
                           uint64_t seed) {
    init_header(m, type, alloc, seed, false);
    m->on_heap = go_alloc_is_heap_(alloc);
}

void go_map_free_in_place_(GoMapCore_ *m) {
    if (m->type->drain)
        m->type->drain(m);
    free_parts(m);
}

void go_map_clear_(GoMapCore_ *m) {
    if (!m)
        return;
    go_map_begin_write_(m);
    bool had_entries = m->count;
    if (m->type->drain) {
        go_map_end_write_(m);
        m->type->drain(m);
        go_map_begin_write_(m);
    }
    if (had_entries) {
        go_map_note_change_(m);
        go_map_reset_growth_(m);
        if (m->wipes)
            go_map_wipe_all_(m);
        go_map_table_clear_(&m->table);
        go_map_pool_clear_(m);
        go_map_nans_free_(m);
        go_map_taking_free_(m);
        go_map_order_free_(m);
        m->count = 0;
        go_map_note_emptied_(m);
    }
    go_map_cells_clear_(m);
    go_map_end_write_(m);
}

size_t go_map_bytes_(const GoMapCore_ *m) {
    const GoMapTable_ *unfinished =
        m->extra && m->extra->unfinished.heads ? &m->extra->unfinished : NULL;
    return GO_MAP_HEADER_SIZE_ + m->inner_size +
           (unfinished ? go_map_table_held_(m, unfinished, NULL) : 0) +
           (go_map_has_table_(m) ? go_map_table_held_(m, &m->table, NULL) : 0) +
           go_map_growth_report_(m).old_bytes + go_map_pool_bytes_(m) + go_map_cells_bytes_(m) +
           go_map_nans_bytes_(m) + go_map_taking_bytes_(m) + go_map_order_bytes_(m);
}

void *go_map_assign_any_(GoMapCore_ *m, const void *key) {
    return go_map_assign_slowly_(m, key, go_map_call_hash_(m->type, m, key));
}

bool go_map_put_all_(GoMapCore_ *m, GoMapTour_ tour) {
    GoMapBefore_ before = go_map_before_(tour.walk.map);
    while (go_map_tour_on_(&tour)) {
        void *place = go_map_assign_any_(m, tour.key);
        go_map_require_unchanged_(m->type, tour.walk.map, before);
        if (!m->on_heap && go_map_changed_after_(tour.walk.map, before))
            go_map_panic_changed_by_allocator_();
        if (!place)
            return false;
        memcpy(place, tour.val, m->type->val.size);
    }
    return true;
}

/* Puts `small`, a copy of the map, in its place behind the handle. */
static void replace_by(GoMapCore_ *m, GoMapCore_ *small, bool into_inner_table) {
    free_parts(m);
    go_map_hand_on_marks_(m, small);
    small->state |= GO_MAP_WRITING_;
    small->keeps_seed = m->keeps_seed;
    uint16_t inner_size = m->inner_size;
    *m = *small;
    m->inner_size = inner_size;
    if (!into_inner_table)
        return;
    go_map_use_inner_table_(m, small->table.mask + 1);
    go_unpoison_(m->table.buckets, inner_size);
    go_map_table_clear_(&m->table);
    if (go_map_has_table_(small)) {
        go_map_table_copy_(m->type, &m->table, &small->table, 0, small->table.mask + 1);
        go_map_table_free_(small, &small->table, NULL);
    }
}

/* The entries are copied to a new map, which takes over only if it is smaller. */
bool go_map_shrink_(GoMapCore_ *m) {
    if (!m)
        return true;
    go_map_begin_write_(m);
    go_map_note_change_(m);
    GoMapCore_ small;
    init_header(&small, m->type, m->alloc, m->seed, m->repeatable);
    small.on_heap = m->on_heap;
    small.collected = m->collected;
    small.wipes = m->wipes;
    bool runs_users_code = go_map_has_custom_keys_(m->type) || !m->on_heap;
    if (runs_users_code)
        go_map_end_write_(m);
    bool copied =
        go_map_reserve_(&small, (ptrdiff_t)m->count) && go_map_put_all_(&small, go_map_tour_(m));
    if (runs_users_code)
        go_map_begin_write_(m);
    /* The inner parts stay as large as they are, and a table that fits there costs nothing. */
    size_t table_bytes = go_map_table_bytes_(m->type, small.table.mask + 1);
    bool into_inner_table = table_bytes <= m->inner_size;
    size_t bytes = go_map_bytes_(&small) + m->inner_size;
    if (into_inner_table && go_map_has_table_(&small))
        bytes -= table_bytes;
    if (copied && bytes < go_map_bytes_(m))
        replace_by(m, &small, into_inner_table);
    else
        free_parts(&small);
    if (copied)
        go_map_note_shrink_(m);
    go_map_end_write_(m);
    return copied;
}
