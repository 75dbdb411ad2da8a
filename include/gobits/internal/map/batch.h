/*
 * Looking up many keys. A lookup in a large map is a series of cache misses, each needing the one
 * before. Each pass over a *batch* of keys starts one kind of load for all of them, with no branch
 * on what is loaded, and the last pass finds everything in cache.
 */
#ifndef GOBITS_INTERNAL_MAP_BATCH_H
#define GOBITS_INTERNAL_MAP_BATCH_H

#include <gobits/internal/map/lookup.h>

/* Among a million keys, 256 takes a tenth less time than 128 or 64. */
#define GO_MAP_BATCH_ 256

/* Smaller tables stay in cache, where the passes only add work. Keys in cells leave it sooner. */
#define GO_MAP_BATCH_FROM_BYTES_(type) ((size_t)(go_map_has_cells_(type) ? 1 : 4) << 20)

/* Hashes the keys, and loads their heads, likely slots, overflow buckets and key bytes. */
GO_INLINE_ void go_map_warm_batch_(const GoMapType_ *type, const GoMapCore_ *m, const char *keys,
                                   size_t count, uint64_t *hashes) {
    const GoMapTable_ table = m->table;
    const uint64_t seed = m->seed;
    for (size_t i = 0; i < count; i++) {
        hashes[i] = type->hash(keys + i * type->key.size, seed);
        GO_PREFETCH_(&table.heads[hashes[i] & table.mask]);
    }
    if (m->state)
        return;

    const char *likely[GO_MAP_BATCH_];
    GoMapOverflow_ **links[GO_MAP_BATCH_];
    size_t likely_count = 0, link_count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t chain = (size_t)hashes[i] & table.mask;
        GoMapSpot_ spot = go_map_first_bucket_(type, &table, chain);
        unsigned match = go_match_bits_(go_tags_match_(spot.tags, hashes[i]));
        size_t slot = go_lowest_bit_(match | 1U << (GO_SLOTS_ - 1));
        const char *key = go_map_stored_(&type->key, spot.bucket, slot);
        GO_PREFETCH_(match ? key : keys);
        if (type->key.stride > 16 || !go_map_paired_(type))
            GO_PREFETCH_(match ? go_map_stored_(&type->val, spot.bucket, slot) : keys);
        likely[likely_count] = key;
        likely_count += match != 0;
        links[link_count] = &table.links[chain];
        link_count += !match & go_map_may_have_overflowed_(&table.heads[chain], hashes[i]);
    }
    for (size_t i = 0; i < link_count; i++) {
        GO_PREFETCH_(*links[i]);
        GO_PREFETCH_((const char *)*links[i] + type->overflow_offset + 2 * type->key.stride);
    }
    for (size_t i = 0; i < likely_count; i++)
        go_map_prefetch_key_(type, likely[i]);
}

/* `out` is an array of value pointers, or of bool for a set, whose values alone have no kind. */
GO_INLINE_ void go_map_find_many_(const GoMapType_ *type, const GoMapCore_ *m, const void *keys,
                                  ptrdiff_t n, void *out) {
    if (GO_UNLIKELY_(n < 0))
        go_panic_(GO_PANIC_SIZE, "map lookup: count %td out of range", n);
    uint64_t hashes[GO_MAP_BATCH_];
    bool large = m && (m->table.mask + 1) * type->bucket_size >= GO_MAP_BATCH_FROM_BYTES_(type);
    for (size_t start = 0; (ptrdiff_t)start < n; start += GO_MAP_BATCH_) {
        size_t count = (size_t)n - start < GO_MAP_BATCH_ ? (size_t)n - start : GO_MAP_BATCH_;
        const char *key = (const char *)keys + start * type->key.size;
        if (large)
            go_map_warm_batch_(type, m, key, count, hashes);
        for (size_t i = 0; i < count; i++, key += type->key.size) {
            void *val =
                large ? go_map_find_hashed_(type, m, key, hashes[i]) : go_map_find_(type, m, key);
            if (type->val.kinds)
                memcpy((char *)out + (start + i) * sizeof val, &val, sizeof val);
            else
                ((bool *)out)[start + i] = val != NULL;
        }
    }
}

#endif
