/* Finding a key. Nothing here writes to the map. */
#ifndef GOBITS_INTERNAL_MAP_LOOKUP_H
#define GOBITS_INTERNAL_MAP_LOOKUP_H

#include <gobits/internal/map/layout.h>

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_read_in_write_(void);
GO_END_C_

/* Looks in the bucket that spot names, and on success sets its slot. */
GO_INLINE_ bool go_map_search_bucket_(const GoMapType_ *type, GoMapSpot_ *spot, const void *key,
                                      uint64_t hash) {
    GoMatch_ match = go_tags_match_(spot->tags, hash);
    if (!match)
        return false;
    /*
     * The branch above is guessed before the tags arrive, so these loads overlap theirs, and only
     * in loops that mostly hit. A hit among a million keys takes a quarter less time. Of a
     * large bucket one line is enough, to look its page up.
     */
    GO_PREFETCH_(spot->bucket);
    if (type->bucket_size > GO_CACHE_LINE_ && type->bucket_size <= 3 * GO_CACHE_LINE_)
        GO_PREFETCH_(spot->bucket + GO_CACHE_LINE_);
    if (type->bucket_size > 2 * GO_CACHE_LINE_ && type->bucket_size <= 3 * GO_CACHE_LINE_)
        GO_PREFETCH_(spot->bucket + 2 * GO_CACHE_LINE_);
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
    if (GO_LIKELY_(!go_map_may_have_overflowed_(&table->heads[chain], hash)))
        return false;
    GoMapOverflow_ *overflow = table->links[chain];
    do {
        *spot = go_map_overflow_bucket_(type, overflow);
        if (go_map_search_bucket_(type, spot, key, hash))
            return true;
    } while ((overflow = overflow->next));
    return false;
}

/* No call here returns, which leaves the caller's loop all its registers. */
GO_INLINE_ void *go_map_find_hashed_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                     uint64_t hash) {
    const GoMapTable_ *table = &m->table;
    if (GO_UNLIKELY_(m->state)) {
        if (m->state & GO_MAP_WRITING_)
            go_map_panic_read_in_write_();
        table = go_map_home_(m, hash);
    }
    GoMapSpot_ spot;
    if (!go_map_search_chain_(type, table, key, hash, &spot))
        return NULL;
    return go_map_item_(&type->val, spot.bucket, spot.slot);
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

/* Starts loading what comparing or hashing a stored key will read, if that lies outside its slot.
 */
GO_INLINE_ void go_map_prefetch_key_(const GoMapType_ *type, const char *stored) {
    if (go_map_indirect_(&type->key)) {
        const char *cell;
        memcpy(&cell, stored, sizeof cell);
        GO_PREFETCH_(cell);
        return;
    }
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < type->field_count; i++)
        if (type->fields[i].kind == GO_KIND_STR_)
            GO_PREFETCH_(go_field_str_(stored + type->fields[i].offset).ptr);
}

#endif
