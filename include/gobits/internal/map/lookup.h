/*
 * Finding a key. Nothing here writes to the map.
 *
 * The quick path settles about 19 lookups in 20. For the rest, and while any flag is raised, it
 * calls go_map_search_, which is compiled once for each type.
 */
#ifndef GOBITS_INTERNAL_MAP_LOOKUP_H
#define GOBITS_INTERNAL_MAP_LOOKUP_H

#include <gobits/internal/map/changes.h>
#include <gobits/internal/map/grow.h>

GO_INLINE_ const void *go_map_key_for_call_(const GoMapType_ *type, const void *key,
                                            GoSmallCopy_ *copy) {
    return go_for_cold_call_(key, type->key.size, type->key.align, copy);
}

/* Compares the key with that in each of the `candidates`, and sets *slot to the equal one. */
GO_INLINE_ bool go_map_search_among_(const GoMapType_ *type, uint8_t *tags, char *slots,
                                     unsigned candidates, const void *key, GoMapSlot_ *slot) {
    for (; candidates; candidates &= candidates - 1) {
        *slot = go_map_slot_(type, tags, slots, go_lowest_bit32_(candidates));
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

/*
 * Sets *slot to the key's, if it finds that in this chain's first bucket. *matches is the head's
 * set, and loses slots that have been tried. Keys in cells take long to compare, and get one try.
 */
GO_INLINE_ bool go_map_search_bucket_(const GoMapType_ *type, const GoMapTable_ *table,
                                      size_t chain, unsigned *matches, const void *key,
                                      bool prefetched, GoMapSlot_ *slot) {
    if (!(*matches & GO_IN_BUCKET_))
        return false;
    /*
     * The processor guesses that branch before the head has arrived from memory. So in a loop that
     * mostly finds its keys, and only there, the bucket is loaded alongside the head.
     */
    char *bucket = go_map_bucket_(type, table, chain);
    if (!prefetched)
        go_map_prefetch_bucket_(type, bucket);
    size_t index = go_lowest_bit32_(*matches);
    if (GO_UNLIKELY_(!go_map_same_key_(type, key, go_map_key_at_(type, bucket, index)))) {
        /* Another key has this tag. A loop from the first try on would slow that one down. */
        if (go_map_keys_have_cells_(type))
            return false;
        do {
            *matches &= *matches - 1;
            if (!(*matches & GO_IN_BUCKET_))
                return false;
            index = go_lowest_bit32_(*matches);
        } while (!type->equal(key, go_map_key_at_(type, bucket, index)));
    }
    *slot = go_map_slot_(type, table->heads[chain].tags, bucket, index);
    return true;
}

/* Whether the key could be where go_map_search_bucket_ has not looked. */
GO_INLINE_ bool go_map_may_be_elsewhere_(const GoMapHead_ *head, unsigned matches) {
    return GO_UNLIKELY_(matches & GO_IN_HEAD_) || GO_UNLIKELY_(head->link.to & GO_LINK_LONG_);
}

/* Searches the key's whole chain, in its home. */
GO_INLINE_ GoMapFound_ go_map_search_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                      uint64_t hash) {
    const GoMapTable_ *table = go_map_home_(m, hash);
    size_t chain = (size_t)hash & table->mask;
    GoMapHead_ *head = &table->heads[chain];
    GoMapSlot_ slot;
    if (go_map_search_among_(type, head->tags, go_map_bucket_(type, table, chain),
                             go_head_matches_(head, hash) & GO_IN_BUCKET_, key, &slot))
        return go_map_found_(slot);
    for (GoMapLink_ *link = &head->link; go_link_leads_on_(link);) {
        char *half = go_map_follow_(type, m, link);
        if (go_map_search_among_(type, link->tags, half, go_link_matches_(link, hash), key, &slot))
            return go_map_found_(slot);
        link = go_map_link_after_(type, half);
    }
    GoMapFound_ absent = {NULL, NULL};
    return absent;
}

/* The key's value, or NULL. */
GO_INLINE_ void *go_map_find_hashed_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                     uint64_t hash) {
    if (GO_LIKELY_(!m->state)) {
        size_t chain = (size_t)hash & m->table.mask;
        const GoMapHead_ *head = &m->table.heads[chain];
        unsigned matches = go_head_matches_unmasked_(head, hash);
        GoMapSlot_ slot;
        if (go_map_search_bucket_(type, &m->table, chain, &matches, key, false, &slot))
            return go_map_val_(type, slot);
        if (!go_map_may_be_elsewhere_(head, matches))
            return NULL;
    } else if (go_map_is_being_written_(m)) {
        go_map_panic_read_in_write_();
    }
    GoSmallCopy_ copy;
    GoMapFound_ found = type->search(m, go_map_key_for_call_(type, key, &copy), hash);
    return found.tag ? go_map_item_(&type->val, found.val) : NULL;
}

GO_INLINE_ void *go_map_find_(const GoMapType_ *type, const GoMapCore_ *m, const void *key) {
    if (GO_UNLIKELY_(!m))
        return NULL;
    return go_map_find_hashed_(type, m, key, go_map_hash_(type, key, m->seed));
}

/* Copies a value that a lookup gave, or a zero if it gave none. */
GO_INLINE_ void go_map_value_or_zero_(const GoMapType_ *type, const void *val, void *out) {
    if (val)
        memcpy(out, val, type->val.size);
    else
        memset(out, 0, type->val.size);
}

#endif
