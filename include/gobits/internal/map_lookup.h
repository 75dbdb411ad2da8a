/* Finding a key. Nothing here writes to the map. */
#ifndef GOBITS_INTERNAL_MAP_LOOKUP_H
#define GOBITS_INTERNAL_MAP_LOOKUP_H

#include <gobits/internal/map_layout.h>

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_read_in_write_(void);
GO_END_C_

/* Looks in the bucket that spot names, and on success sets its slot. */
GO_INLINE_ bool go_map_search_bucket_(const GoMapType_ *type, GoMapSpot_ *spot, const void *key,
                                      uint64_t hash) {
    GoMatch_ match = go_tags_match_(spot->tags, hash);
    if (!match)
        return false;
    do {
        spot->slot = go_match_slot_(match);
        if (GO_LIKELY_(type->equal(key, go_map_item_(&type->key, spot->bucket, spot->slot))))
            return true;
    } while (match &= match - 1);
    return false;
}

GO_INLINE_ GoMapSpot_ go_map_first_bucket_(const GoMapType_ *type, const GoMapTable_ *table,
                                           size_t chain) {
    GoMapSpot_ spot = {table->heads[chain].tags, go_map_bucket_(type, table, chain), 0};
    return spot;
}

GO_INLINE_ GoMapSpot_ go_map_overflow_bucket_(const GoMapType_ *type, GoMapOverflow_ *overflow) {
    GoMapSpot_ spot = {overflow->tags, go_map_overflow_slots_(type, overflow), 0};
    return spot;
}

GO_INLINE_ bool go_map_search_chain_(const GoMapType_ *type, const GoMapTable_ *table,
                                     const void *key, uint64_t hash, GoMapSpot_ *spot) {
    size_t chain = (size_t)hash & table->mask;
    *spot = go_map_first_bucket_(type, table, chain);
    if (go_map_search_bucket_(type, spot, key, hash))
        return true;
    if (!go_map_may_have_overflowed_(&table->heads[chain], hash))
        return false;
    for (GoMapOverflow_ *overflow = table->links[chain]; overflow; overflow = overflow->next) {
        *spot = go_map_overflow_bucket_(type, overflow);
        if (go_map_search_bucket_(type, spot, key, hash))
            return true;
    }
    return false;
}

GO_INLINE_ void *go_map_find_slowly_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                     uint64_t hash) {
    if (GO_UNLIKELY_(m->state & GO_MAP_WRITING_))
        go_map_panic_read_in_write_();
    GoMapSpot_ spot;
    if (!go_map_search_chain_(type, go_map_home_(m, hash), key, hash, &spot))
        return NULL;
    return go_map_item_(&type->val, spot.bucket, spot.slot);
}

GO_INLINE_ void *go_map_find_hashed_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                     uint64_t hash) {
    if (GO_LIKELY_(!(m->state & (GO_MAP_WRITING_ | GO_MAP_GROWING_)))) {
        size_t chain = (size_t)hash & m->table.mask;
        GoMapSpot_ spot = go_map_first_bucket_(type, &m->table, chain);
        if (go_map_search_bucket_(type, &spot, key, hash))
            return go_map_item_(&type->val, spot.bucket, spot.slot);
        if (GO_LIKELY_(!go_map_may_have_overflowed_(&m->table.heads[chain], hash)))
            return NULL;
    }
    return type->find_slowly(m, key, hash);
}

/* The key's value, or NULL. */
GO_INLINE_ void *go_map_find_(const GoMapType_ *type, const GoMapCore_ *m, const void *key) {
    if (GO_UNLIKELY_(!m))
        return NULL;
    return go_map_find_hashed_(type, m, key, type->hash(key, m->seed));
}

GO_INLINE_ void go_map_get_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                            void *out) {
    const void *val = go_map_find_(type, m, key);
    if (val)
        memcpy(out, val, type->val.size);
    else
        memset(out, 0, type->val.size);
}

/* Keys looked up together: enough to keep the processor's queue of cache misses full. */
#define GO_MAP_BATCH_ 64

/*
 * Each pass over a batch starts the loads that the next pass needs: the heads, then the slots whose
 * tags match. `out` is an array of value pointers, or for a set, of bool.
 */
GO_INLINE_ void go_map_find_many_(const GoMapType_ *type, const GoMapCore_ *m, const void *keys,
                                  ptrdiff_t n, void *out) {
    uint64_t hashes[GO_MAP_BATCH_];
    for (size_t start = 0; (ptrdiff_t)start < n; start += GO_MAP_BATCH_) {
        size_t size = (size_t)n - start < GO_MAP_BATCH_ ? (size_t)n - start : GO_MAP_BATCH_;
        const char *batch = (const char *)keys + start * type->key.size;
        for (size_t i = 0; m && i < size; i++) {
            hashes[i] = type->hash(batch + i * type->key.size, m->seed);
            const GoMapTable_ *table = go_map_home_(m, hashes[i]);
            GO_PREFETCH_(&table->heads[hashes[i] & table->mask]);
        }
        for (size_t i = 0; m && i < size; i++) {
            const GoMapTable_ *table = go_map_home_(m, hashes[i]);
            GoMapSpot_ spot = go_map_first_bucket_(type, table, (size_t)hashes[i] & table->mask);
            GoMatch_ match = go_tags_match_(spot.tags, hashes[i]);
            if (match)
                GO_PREFETCH_(go_map_stored_(&type->key, spot.bucket, go_match_slot_(match)));
        }
        for (size_t i = 0; i < size; i++) {
            void *val =
                m ? go_map_find_hashed_(type, m, batch + i * type->key.size, hashes[i]) : NULL;
            if (type->val.size)
                memcpy((char *)out + (start + i) * sizeof val, &val, sizeof val);
            else
                ((bool *)out)[start + i] = val != NULL;
        }
    }
}

#endif
