/*
 * Assigning and removing. What is inlined at each call deals with a map that is not growing, and
 * inserts only into a first bucket; the rest is out of line.
 *
 * A write raises GO_MAP_WRITING_ and expects to find the state unchanged when it ends. As in Go,
 * this uses no atomics and catches concurrent use only by luck, which is usually quick to come.
 *
 * A key's strings may be views of the map's own values, so no entry moves until the write has
 * finished reading those.
 */
#ifndef GOBITS_INTERNAL_MAP_WRITE_H
#define GOBITS_INTERNAL_MAP_WRITE_H

#include <gobits/internal/map/cells.h>
#include <gobits/internal/map/chain.h>

GO_BEGIN_C_

GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_two_writes_(void);
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_nil_(void);

/* Makes the first table, or begins doubling. False when out of memory. */
GO_API_ bool go_map_make_room_(GoMapCore_ *m);
GO_API_ void go_map_begin_same_size_growth_(GoMapCore_ *m);
/* Tags a slot in the list of NaNs. The pool must have a bucket. */
GO_API_ GoMapSpot_ go_map_claim_nan_(GoMapCore_ *m);
/* Draws a new seed and ends every loop. */
GO_API_ void go_map_emptied_(GoMapCore_ *m);

GO_END_C_

/* Volatile, or the compiler would drop the flag as a store that nothing reads. */
#define GO_MAP_STATE_(m) (*(volatile unsigned *)&(m)->state)

/* `changes` rises before anything moves, so that another thread's loop checks the flag at once. */
GO_INLINE_ void go_map_begin_write_(GoMapCore_ *m) {
    unsigned state = GO_MAP_STATE_(m);
    if (GO_UNLIKELY_(state & GO_MAP_WRITING_))
        go_map_panic_two_writes_();
    GO_MAP_STATE_(m) = state | GO_MAP_WRITING_;
    m->changes += GO_MAP_ANY_CHANGE_;
}

GO_INLINE_ void go_map_end_write_(GoMapCore_ *m) {
    unsigned state = GO_MAP_STATE_(m);
    if (GO_UNLIKELY_(!(state & GO_MAP_WRITING_)))
        go_map_panic_two_writes_();
    GO_MAP_STATE_(m) = state & ~GO_MAP_WRITING_;
}

/* A quick write is to a map with no flag raised. It stores constants, so none waits for the last.
 */

GO_INLINE_ bool go_map_begin_quick_write_(GoMapCore_ *m) {
    if (GO_UNLIKELY_(GO_MAP_STATE_(m)))
        return false;
    GO_MAP_STATE_(m) = GO_MAP_WRITING_;
    return true;
}

GO_INLINE_ void go_map_end_quick_write_(GoMapCore_ *m) {
    if (GO_UNLIKELY_(GO_MAP_STATE_(m) != GO_MAP_WRITING_))
        go_map_panic_two_writes_();
    GO_MAP_STATE_(m) = 0;
}

/* A slow path gets a copy of a small key, so that the caller's own can stay in registers. */
typedef union GoMapSmallKey_ {
    uint64_t words[4];
    void *pointer;
} GoMapSmallKey_;

GO_INLINE_ const void *go_map_key_for_call_(const GoMapType_ *type, const void *key,
                                            GoMapSmallKey_ *copy) {
    if (type->key.size > sizeof *copy || type->key.align > GO_ALIGNOF_(GoMapSmallKey_))
        return key;
    memcpy(copy, key, type->key.size);
    return copy;
}

/* The value of an entry that is assigned to again. As in Go, the latest sign of a zero wins. */
GO_INLINE_ char *go_map_reassign_(const GoMapType_ *type, GoMapSpot_ spot, const void *key) {
    for (size_t i = 0; type->key.kinds & GO_KIND_FLOAT_ && i < type->field_count; i++) {
        const GoField_ *field = &type->fields[i];
        if (field->kind == GO_KIND_FLOAT_)
            memcpy(go_map_item_(&type->key, spot.bucket, spot.slot) + field->offset,
                   (const char *)key + field->offset, field->size);
    }
    return go_map_item_(&type->val, spot.bucket, spot.slot);
}

GO_INLINE_ bool go_map_is_nan_(const GoMapType_ *type, const void *key) {
    return go_map_may_hold_nans_(type) && !type->equal(key, key);
}

/* The table that is to take a new entry, with all that it needs. NULL when out of memory. */
GO_INLINE_ const GoMapTable_ *go_map_prepare_(const GoMapType_ *type, GoMapCore_ *m, uint64_t hash,
                                              bool nan) {
    const GoMapTable_ *table = &m->table;
    if (GO_UNLIKELY_(m->state & GO_MAP_GROWING_ || m->count >= m->limit)) {
        if (m->state & GO_MAP_GROWING_)
            type->evacuate(m);
        if (m->count >= m->limit && !go_map_make_room_(m))
            return NULL;
        table = go_map_home_(m, hash);
    }
    bool spills = nan || !go_tags_free_(table->heads[hash & table->mask].tags);
    return !spills || go_map_pool_ready_(m) ? table : NULL;
}

/* Adds an absent key with a zero value. All that can fail comes before the first change. */
GO_INLINE_ char *go_map_add_entry_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                   uint64_t hash) {
    bool nan = go_map_is_nan_(type, key);
    GoMapStaged_ staged;
    if (!go_map_stage_(type, m, key, &staged))
        return NULL;
    const GoMapTable_ *table = go_map_prepare_(type, m, hash, nan);
    if (GO_UNLIKELY_(!table)) {
        go_map_discard_(type, m, &staged);
        return NULL;
    }

    GoMapSpot_ spot;
    if (GO_UNLIKELY_(nan))
        spot = go_map_claim_nan_(m);
    else
        spot = go_map_claim_(type, m, table, hash);
    m->count++;
    if (GO_UNLIKELY_(m->extra->noverflow > m->table.mask))
        go_map_begin_same_size_growth_(m);
    return go_map_unstage_(type, &staged, spot);
}

/* Adds an absent key and ends the write, which may have begun as a quick one. */
GO_INLINE_ void *go_map_insert_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                uint64_t hash) {
    m->changes += GO_MAP_ANY_CHANGE_;
    char *val = go_map_add_entry_(type, m, key, hash);
    go_map_end_write_(m);
    return val;
}

/* Takes a step of growth, and finds again the entry that was at `spot`. */
GO_INLINE_ void go_map_evacuate_past_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                      uint64_t hash, GoMapSpot_ *spot) {
    char own_key[GO_INLINE_MAX_];
    if (type->key.kinds & GO_KIND_STR_) {
        key = go_map_item_(&type->key, spot->bucket, spot->slot);
        if (!go_map_indirect_(&type->key))
            key = memcpy(own_key, key, type->key.size);
    }
    type->evacuate(m);
    go_map_search_chain_(type, go_map_home_(m, hash), key, hash, spot);
}

GO_INLINE_ void *go_map_assign_slowly_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                       uint64_t hash) {
    go_map_begin_write_(m);
    GoMapSpot_ spot;
    if (!go_map_search_chain_(type, go_map_home_(m, hash), key, hash, &spot))
        return type->insert(m, key, hash);
    if (m->state & GO_MAP_GROWING_)
        go_map_evacuate_past_(type, m, key, hash, &spot);
    char *val = go_map_reassign_(type, spot, key);
    go_map_end_write_(m);
    return val;
}

/*
 * The place of the key's value, inserting the key if it is absent; NULL when out of memory.
 * Without `zero`, the caller must fill that place.
 */
GO_INLINE_ void *go_map_assign_(const GoMapType_ *type, GoMapCore_ *m, const void *key, bool zero) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    uint64_t hash = type->hash(key, m->seed);
    GoMapSmallKey_ copy;
    if (!go_map_begin_quick_write_(m))
        return type->assign_slowly(m, go_map_key_for_call_(type, key, &copy), hash);

    char *val;
    GoMapSpot_ spot, first = go_map_first_bucket_(type, &m->table, (size_t)hash & m->table.mask);
    if (go_map_search_chain_(type, &m->table, key, hash, &spot)) {
        val = go_map_reassign_(type, spot, key);
    } else if (GO_LIKELY_(!go_map_has_cells_(type) && m->count < m->limit &&
                          !go_map_is_nan_(type, key) && go_map_claim_slot_(&first, hash))) {
        val = go_map_item_(&type->val, first.bucket, first.slot);
        memcpy(go_map_item_(&type->key, first.bucket, first.slot), key, type->key.size);
        if (zero)
            memset(val, 0, type->val.size);
        m->count++;
    } else {
        return type->insert(m, go_map_key_for_call_(type, key, &copy), hash);
    }
    go_map_end_quick_write_(m);
    return val;
}

GO_INLINE_ bool go_map_put_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                            const void *val) {
    void *place = go_map_assign_(type, m, key, false);
    if (place)
        memcpy(place, val, type->val.size);
    return place != NULL;
}

/* For sets. `added` may be NULL. */
GO_INLINE_ bool go_map_add_(const GoMapType_ *type, GoMapCore_ *m, const void *key, bool *added) {
    size_t before = m ? m->count : 0;
    if (!go_map_assign_(type, m, key, false))
        return false;
    GO_ASSUME_(m != NULL);
    if (added)
        *added = m->count != before;
    return true;
}

/* Removes the key from its chain, first copying its value to `out` unless that is NULL. */
GO_INLINE_ bool go_map_remove_from_(const GoMapType_ *type, GoMapCore_ *m, const GoMapTable_ *table,
                                    const void *key, uint64_t hash, void *out) {
    size_t chain = (size_t)hash & table->mask;
    const uint8_t *first_tags = table->heads[chain].tags;
    GoMapSpot_ spot;
    if (!go_map_search_chain_(type, table, key, hash, &spot))
        return false;
    if (out)
        memmove(out, go_map_item_(&type->val, spot.bucket, spot.slot), type->val.size);
    go_map_free_cells_(type, m, spot);
    spot.tags[spot.slot] = 0;
    if (GO_UNLIKELY_(spot.tags != first_tags))
        go_map_tidy_chain_(m, table, chain);
    m->changes += GO_MAP_REMOVAL_;
    m->removed = go_map_stored_(&type->key, spot.bucket, spot.slot);
    if (GO_UNLIKELY_(--m->count == 0))
        go_map_emptied_(m);
    return true;
}

GO_INLINE_ bool go_map_remove_slowly_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                      uint64_t hash, void *out) {
    go_map_begin_write_(m);
    bool found = go_map_remove_from_(type, m, go_map_home_(m, hash), key, hash, out);
    if (m->state & GO_MAP_GROWING_)
        type->evacuate(m);
    go_map_end_write_(m);
    return found;
}

GO_INLINE_ bool go_map_remove_(const GoMapType_ *type, GoMapCore_ *m, const void *key, void *out) {
    if (GO_UNLIKELY_(!m))
        return false;
    uint64_t hash = type->hash(key, m->seed);
    GoMapSmallKey_ copy;
    if (!go_map_begin_quick_write_(m))
        return type->remove_slowly(m, go_map_key_for_call_(type, key, &copy), hash, out);
    bool found = go_map_remove_from_(type, m, &m->table, key, hash, out);
    go_map_end_quick_write_(m);
    return found;
}

#endif
