/*
 * Cloning a map.
 *
 * A clone keeps the seed, as in Go. Links hold numbers and not addresses, so its table and its pool
 * are plain copies, and only what lies outside the slots needs work for each entry.
 */
#include "map.h"

/* A clone whose table and pool fit in this many bytes is one allocation, apart from its cells. */
#define CLONE_INNER_MAX ((size_t)6 << 10)

/* Gives an entry cells of its own, in place of the other map's. */
static bool copy_entry_cells(GoMapCore_ *m, GoMapSlot_ slot) {
    const GoMapType_ *type = m->type;
    const char *val = go_map_val_(type, slot);
    GoMapDraft_ draft;
    uint64_t hash = type->key.has_gist ? go_map_rehash_(type, m, slot.key) : 0; /* or not needed */
    GoMapProbe_ probe = go_map_probe_hashed_(type, go_map_key_(type, slot), hash);
    if (!go_map_draft_(type, m, &probe, &draft))
        return false;
    char *place = go_map_place_draft_(type, &draft, slot);
    if (place != val)
        memcpy(place, val, type->val.size);
    return true;
}

/* The same for a block of string keys, of which the short ones are made from their gists. */
static bool copy_strings_of_block(GoMapCore_ *m, size_t first, char *buckets, bool *met_long) {
    const GoMapHead_ *heads = &m->table.heads[first];
    uint64_t used = 0;
    unsigned overflowed = 0;
    for (unsigned place = 0; place < go_map_block_width_(&m->table); place++) {
        used |= (uint64_t)(go_head_used_(&heads[place]) & GO_IN_BUCKET_) << place * GO_SLOTS_;
        overflowed |= (unsigned)go_link_leads_on_(&heads[place].link) << place;
    }
    if (!go_map_copy_string_keys_(m, buckets, used, met_long))
        return false;
    for (; overflowed; overflowed &= overflowed - 1) {
        for (const GoMapLink_ *link = &heads[go_lowest_bit_(overflowed)].link;
             go_link_leads_on_(link);) {
            char *half = go_map_follow_(m->type, m, link);
            if (!go_map_copy_string_keys_(m, half, go_link_used_(link), met_long))
                return false;
            link = go_map_link_after_(m->type, half);
        }
    }
    return true;
}

/* Cells lie all over memory, so if they are read, each block's are loaded during the one before. */

static bool copy_strings(GoMapCore_ *m) {
    bool met_long = false;
    for (size_t first = 0; first <= m->table.mask; first += GO_BLOCK_CHAINS_) {
        GoTicket_ ticket = met_long ? go_map_iter_prefetch_keys_(m, first) : 0;
        char *buckets = go_with_ticket_(go_map_bucket_(m->type, &m->table, first), ticket);
        met_long = false;
        if (!copy_strings_of_block(m, first, buckets, &met_long))
            return false;
    }
    return true;
}

static bool copy_cells(GoMapCore_ *m) {
    const GoMapType_ type = *m->type;
    bool load_ahead = go_map_keys_have_cells_(&type) && !go_map_is_growing_(m);
    if (load_ahead && type.key.has_gist && !go_map_in_cell_(&type.val))
        return copy_strings(m);
    GoTicket_ ticket = 0;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_stretches_(&walk);) {
        if (load_ahead && walk.chain % GO_BLOCK_CHAINS_ == 0 && !walk.halves)
            ticket = go_map_iter_prefetch_keys_(m, walk.chain);
        char *slots = go_with_ticket_(walk.slots, ticket);
        for (unsigned used = walk.used; used; used &= used - 1)
            if (!copy_entry_cells(m, go_map_slot_(&type, walk.tags, slots, go_lowest_bit_(used))))
                return false;
    }
    return true;
}

/* The bytes of the inner parts of a clone of this map, or 0 if it is to have none. */
static size_t inner_size_for(const GoMapCore_ *from, size_t table_bytes) {
    if (table_bytes > CLONE_INNER_MAX || go_map_is_growing_(from) ||
        from->type->align > GO_MAP_HEADER_ALIGN_)
        return 0;
    if (!from->extra)
        return table_bytes;
    size_t size = GO_ROUND_UP_(table_bytes, GO_MAP_HEADER_ALIGN_) + go_map_inner_pool_bytes_(from);
    return size <= CLONE_INNER_MAX && from->extra->pool.touched < GO_CHUNK_HALVES_ ? size : 0;
}

/* Gives a new map the same table and pool as `from`. */
static bool copy_table(GoMapCore_ *m, const GoMapCore_ *from, size_t table_bytes) {
    size_t chains = from->table.mask + 1;
    if (m->inner_size) {
        go_map_use_inner_table_(m, chains);
        memcpy(m->table.buckets, from->table.buckets, table_bytes); /* the heads follow */
        if (from->extra)
            go_map_inner_pool_copy_(
                m, from, m->table.buckets + GO_ROUND_UP_(table_bytes, GO_MAP_HEADER_ALIGN_));
        return true;
    }
    GoMapTable_ table;
    if (!go_map_table_new_(m, chains, &table))
        return false;
    go_map_adopt_table_(m, table);
    if (from->extra && !go_map_pool_copy_(m, from))
        return false;
    go_map_copy_chains_(m, from);
    return true;
}

static bool copy_as_it_lies(GoMapCore_ *m, const GoMapCore_ *from, size_t table_bytes) {
    if (!copy_table(m, from, table_bytes))
        return false;
    size_t nans = from->extra && from->extra->nans ? go_map_nan_count_(from) : 0;
    m->count = from->count - nans;
    return (!go_map_has_cells_(m->type) || (go_map_cells_prepare_(m, from) && copy_cells(m))) &&
           (!nans || go_map_put_all_(m, go_map_tour_of_nans_(from)));
}

static void drop_first_entries(const GoMapCore_ *m, size_t count) {
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = m}; count && go_map_walk_entries_(&walk, &slot); count--) {
        if (m->type->key_owner.drop)
            m->type->key_owner.drop(go_map_key_(m->type, slot));
        if (m->type->owner.drop)
            m->type->owner.drop(go_map_val_(m->type, slot));
    }
}

/* Replaces what is owned, which is still the other map's, by copies. On failure it keeps none. */
static bool copy_owned_entries(GoMapCore_ *m, const GoMapCore_ *from) {
    if (!go_begin_copies_())
        return false;
    size_t copied = 0;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_entries_(&walk, &slot); copied++) {
        if (!go_map_copy_owned_(from, m->alloc, go_map_key_(m->type, slot),
                                go_map_val_(m->type, slot)))
            break;
        go_node_learn_key_(m->type, slot);
    }
    go_end_copies_();
    if (copied < m->count)
        drop_first_entries(m, copied);
    return copied == m->count;
}

GoMapCore_ *go_map_clone_(const GoAlloc *alloc, const GoMapCore_ *from) {
    go_map_refuse_writer_(from);
    const GoMapType_ *type = from->type;
    if (type->drain)
        go_map_refuse_shallow_copy_(type);
    /* A table that is mostly empty is not worth copying, and nodes hold addresses. */
    bool as_it_lies =
        !type->val.in_node && (from->count > from->limit / 4 || (from->count && !from->table.mask));
    size_t table_bytes = go_map_table_bytes_(type, from->table.mask + 1);
    GoMapCore_ *m = as_it_lies ? go_map_new_(type, alloc, inner_size_for(from, table_bytes),
                                             from->seed, from->repeatable)
                               : go_map_new_for_(type, alloc, (ptrdiff_t)from->count, from->seed,
                                                 from->repeatable);
    if (!m)
        return NULL;
    bool copied =
        as_it_lies ? copy_as_it_lies(m, from, table_bytes) : go_map_put_all_(m, go_map_tour_(from));
    if (copied && (!type->drain || copy_owned_entries(m, from)))
        return m;
    go_map_free_without_dropping_(m);
    return NULL;
}
