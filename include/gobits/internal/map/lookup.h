/* Finding a key. Nothing here writes to the map. */
#ifndef GOBITS_INTERNAL_MAP_LOOKUP_H
#define GOBITS_INTERNAL_MAP_LOOKUP_H

#include <gobits/internal/map/changes.h>
#include <gobits/internal/map/grow.h>

/* Compares the key with that in each of the `candidates`, and sets *slot to the equal one. */
GO_INLINE_ bool go_map_search_among_(const GoMapType_ *type, uint8_t *tags, char *slots,
                                     unsigned candidates, const void *key, GoMapSlot_ *slot) {
    for (; candidates; candidates &= candidates - 1) {
        *slot = go_map_slot_(type, tags, slots, go_lowest_bit_(candidates));
        if (GO_LIKELY_(type->equal(key, go_map_key_(type, *slot))))
            return true;
    }
    return false;
}

/* Starts loading a first bucket. Of a large one, one line is enough to look its page up. */
GO_INLINE_ void go_map_prefetch_bucket_(const GoMapType_ *type, const char *bucket) {
    size_t size = go_map_bucket_size_(type);
    GO_PREFETCH_(bucket);
    if (size > GO_CACHE_LINE_ && size <= 3 * GO_CACHE_LINE_)
        GO_PREFETCH_(bucket + GO_CACHE_LINE_);
    if (size > 2 * GO_CACHE_LINE_ && size <= 3 * GO_CACHE_LINE_)
        GO_PREFETCH_(bucket + 2 * GO_CACHE_LINE_);
}

/* Sets *slot to the key's, if the key is in its chain of this table. */
GO_INLINE_ bool go_map_search_(const GoMapType_ *type, const GoMapCore_ *m,
                               const GoMapTable_ *table, const void *key, uint64_t hash,
                               GoMapSlot_ *slot) {
    size_t chain = (size_t)hash & table->mask;
    GoMapHead_ *head = &table->heads[chain];
    unsigned matches = go_head_matches_(head, hash);
    if (matches & GO_IN_BUCKET_) {
        /*
         * The processor guesses this branch before the head has arrived from memory. So in a loop
         * that mostly finds its keys, and only there, the bucket is loaded alongside the head.
         */
        char *bucket = go_map_bucket_(type, table, chain);
        go_map_prefetch_bucket_(type, bucket);
        if (go_map_search_among_(type, head->tags, bucket, matches & GO_IN_BUCKET_, key, slot))
            return true;
    }
    if (GO_LIKELY_(!((matches & GO_IN_LINK_) | (head->link.to & GO_LINK_LONG_))))
        return false;
    GoMapLink_ *link = &head->link;
    do {
        char *half = go_map_follow_(type, m, link);
        if (go_map_search_among_(type, link->tags, half, go_link_matches_(link, hash), key, slot))
            return true;
        link = go_map_link_after_(type, half);
    } while (go_link_leads_on_(link));
    return false;
}

/* The key's value, or NULL. It makes no call that returns, so a caller keeps all its registers. */
GO_INLINE_ void *go_map_find_hashed_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                     uint64_t hash) {
    const GoMapTable_ *table = &m->table;
    if (GO_UNLIKELY_(m->state)) {
        if (go_map_is_being_written_(m))
            go_map_panic_read_in_write_();
        table = go_map_home_(m, hash);
    }
    GoMapSlot_ slot;
    return go_map_search_(type, m, table, key, hash, &slot) ? go_map_val_(type, slot) : NULL;
}

GO_INLINE_ void *go_map_find_(const GoMapType_ *type, const GoMapCore_ *m, const void *key) {
    if (GO_UNLIKELY_(!m))
        return NULL;
    return go_map_find_hashed_(type, m, key, type->hash(key, m->seed));
}

/* Copies a value that a lookup gave, or a zero if it gave none. */
GO_INLINE_ void go_map_value_or_zero_(const GoMapType_ *type, const void *val, void *out) {
    if (val)
        memcpy(out, val, type->val.size);
    else
        memset(out, 0, type->val.size);
}

#endif
