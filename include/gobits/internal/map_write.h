/*
 * Assigning and removing. Each fast path handles a first bucket in a map that is not growing, and
 * leaves all else to the type's slow path, which starts again from the hash.
 *
 * A write raises GO_MAP_WRITING_ and expects to find the state unchanged when it ends. As in Go,
 * this uses no atomics and catches concurrent use only by luck, which is usually quick to come.
 */
#ifndef GOBITS_INTERNAL_MAP_WRITE_H
#define GOBITS_INTERNAL_MAP_WRITE_H

#include <gobits/internal/map_chain.h>

GO_BEGIN_C_

GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_two_writes_(void);
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_nil_(void);

/* A new entry as its slot will hold it. */
typedef struct GoMapStaged_ {
    char key[GO_INLINE_MAX_];
    char *val; /* its cell, if values are indirect */
} GoMapStaged_;

/* These return false when out of memory, with the contents unchanged. */

/* Makes the first table, or begins doubling. */
GO_API_ bool go_map_make_room_(GoMapCore_ *m);
/* Copies the key and allocates the entry's cells. */
GO_API_ bool go_map_stage_(GoMapCore_ *m, const void *key, GoMapStaged_ *staged);

GO_API_ void go_map_free_cells_(GoMapCore_ *m, char *bucket, unsigned slot);
GO_API_ void go_map_begin_same_size_growth_(GoMapCore_ *m);
/* Tags a slot in the list of NaNs. The pool must have a bucket. */
GO_API_ void go_map_claim_nan_(GoMapCore_ *m, GoMapSpot_ *spot);
/* Draws a new seed and ends every loop. */
GO_API_ void go_map_emptied_(GoMapCore_ *m);

GO_END_C_

/* Volatile, or the compiler would drop the flag as a store that nothing reads. */
#define GO_MAP_STATE_(m) (*(volatile uint64_t *)&(m)->state)

GO_INLINE_ void go_map_begin_write_(GoMapCore_ *m) {
    uint64_t state = GO_MAP_STATE_(m);
    if (GO_UNLIKELY_(state & GO_MAP_WRITING_))
        go_map_panic_two_writes_();
    GO_MAP_STATE_(m) = state + GO_MAP_WRITING_;
}

/* `change` is GO_MAP_CHANGE_, or 0 if no entry came, went or moved. */
GO_INLINE_ void go_map_end_write_(GoMapCore_ *m, unsigned change) {
    uint64_t state = GO_MAP_STATE_(m);
    if (GO_UNLIKELY_(!(state & GO_MAP_WRITING_)))
        go_map_panic_two_writes_();
    GO_MAP_STATE_(m) = state - GO_MAP_WRITING_ + change;
}

/* Begins a write, unless the map is growing or being written: the slow paths deal with those. */
GO_INLINE_ bool go_map_begin_quick_write_(GoMapCore_ *m) {
    uint64_t state = GO_MAP_STATE_(m);
    if (GO_UNLIKELY_(state & (GO_MAP_WRITING_ | GO_MAP_GROWING_)))
        return false;
    GO_MAP_STATE_(m) = state + GO_MAP_WRITING_;
    return true;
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

/* Adds an absent key with a zero value. All that can fail comes before the first change. */
GO_INLINE_ char *go_map_insert_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                uint64_t hash) {
    if (GO_UNLIKELY_(m->count >= m->limit) && !go_map_make_room_(m))
        return NULL;
    const GoMapTable_ *table = go_map_home_(m, hash);
    bool nan = go_map_is_nan_(type, key);
    bool spills = nan || !go_tags_free_(table->heads[hash & table->mask].tags);
    if (spills && !go_map_pool_ready_(m))
        return NULL;
    GoMapStaged_ staged;
    if (go_map_has_cells_(type)) {
        if (!go_map_stage_(m, key, &staged))
            return NULL;
        key = staged.key;
    }

    GoMapSpot_ spot;
    if (GO_UNLIKELY_(nan))
        go_map_claim_nan_(m, &spot);
    else
        spot = go_map_claim_(type, m, table, hash);
    memcpy(go_map_stored_(&type->key, spot.bucket, spot.slot), key,
           go_map_stored_size_(&type->key));
    if (go_map_indirect_(&type->val))
        memcpy(go_map_stored_(&type->val, spot.bucket, spot.slot), &staged.val, sizeof staged.val);
    m->count++;
    if (spills && GO_UNLIKELY_(m->noverflow > m->table.mask))
        go_map_begin_same_size_growth_(m);
    return (char *)memset(go_map_item_(&type->val, spot.bucket, spot.slot), 0, type->val.size);
}

GO_INLINE_ void *go_map_assign_slowly_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                       uint64_t hash) {
    go_map_begin_write_(m);
    bool growing = m->state & GO_MAP_GROWING_;
    if (GO_UNLIKELY_(growing))
        type->evacuate(m);
    GoMapSpot_ spot;
    bool found = go_map_search_chain_(type, go_map_home_(m, hash), key, hash, &spot);
    char *val = found ? go_map_reassign_(type, spot, key) : go_map_insert_(type, m, key, hash);
    go_map_end_write_(m, growing || !found ? GO_MAP_CHANGE_ : 0);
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
    if (go_map_begin_quick_write_(m)) {
        size_t chain = (size_t)hash & m->table.mask;
        GoMapSpot_ spot = go_map_first_bucket_(type, &m->table, chain);
        if (go_map_search_bucket_(type, &spot, key, hash)) {
            char *val = go_map_reassign_(type, spot, key);
            go_map_end_write_(m, 0);
            return val;
        }
        if (GO_LIKELY_(!go_map_has_cells_(type) && m->count < m->limit &&
                       !go_map_may_have_overflowed_(&m->table.heads[chain], hash) &&
                       !go_map_is_nan_(type, key) && go_map_claim_slot_(&spot, hash))) {
            char *val = go_map_item_(&type->val, spot.bucket, spot.slot);
            memcpy(go_map_item_(&type->key, spot.bucket, spot.slot), key, type->key.size);
            if (zero)
                memset(val, 0, type->val.size);
            m->count++;
            go_map_end_write_(m, GO_MAP_CHANGE_);
            return val;
        }
        go_map_end_write_(m, 0);
    }
    return type->assign_slowly(m, key, hash);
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
    if (added)
        *added = m->count != before;
    return true;
}

/* Removes the entry at spot, first copying its value to `out` unless that is NULL. */
GO_INLINE_ void go_map_vacate_(const GoMapType_ *type, GoMapCore_ *m, GoMapSpot_ spot, void *out) {
    if (out)
        memmove(out, go_map_item_(&type->val, spot.bucket, spot.slot), type->val.size);
    if (go_map_has_cells_(type))
        go_map_free_cells_(m, spot.bucket, spot.slot);
    go_tags_clear_(spot.tags, spot.slot);
    if (GO_UNLIKELY_(--m->count == 0))
        go_map_emptied_(m);
}

GO_INLINE_ bool go_map_remove_slowly_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                      uint64_t hash, void *out) {
    go_map_begin_write_(m);
    if (GO_UNLIKELY_(m->state & GO_MAP_GROWING_))
        type->evacuate(m);
    const GoMapTable_ *table = go_map_home_(m, hash);
    size_t chain = (size_t)hash & table->mask;
    GoMapSpot_ spot;
    bool found = go_map_search_chain_(type, table, key, hash, &spot);
    if (found) {
        go_map_vacate_(type, m, spot, out);
        if (spot.tags != table->heads[chain].tags)
            go_map_tidy_chain_(m, table, chain);
    }
    go_map_end_write_(m, GO_MAP_CHANGE_);
    return found;
}

GO_INLINE_ bool go_map_remove_(const GoMapType_ *type, GoMapCore_ *m, const void *key, void *out) {
    if (GO_UNLIKELY_(!m))
        return false;
    uint64_t hash = type->hash(key, m->seed);
    if (go_map_begin_quick_write_(m)) {
        size_t chain = (size_t)hash & m->table.mask;
        GoMapSpot_ spot = go_map_first_bucket_(type, &m->table, chain);
        if (go_map_search_bucket_(type, &spot, key, hash)) {
            go_map_vacate_(type, m, spot, out);
            go_map_end_write_(m, GO_MAP_CHANGE_);
            return true;
        }
        go_map_end_write_(m, 0);
        if (GO_LIKELY_(!go_map_may_have_overflowed_(&m->table.heads[chain], hash)))
            return false;
    }
    return type->remove_slowly(m, key, hash, out);
}

#endif
