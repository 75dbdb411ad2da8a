/* Giving a chain a new entry, and taking overflow buckets from the pool and back. */
#ifndef GOBITS_INTERNAL_MAP_CHAIN_H
#define GOBITS_INTERNAL_MAP_CHAIN_H

#include <gobits/internal/map/lookup.h>

GO_BEGIN_C_
/* Adds a chunk of buckets to the pool. False when out of memory. */
GO_API_ bool go_map_pool_refill_(GoMapCore_ *m);
/* An empty overflow bucket with no successor. The pool must have one. */
GO_API_ GoMapOverflow_ *go_map_pool_take_(GoMapCore_ *m);
GO_API_ void go_map_pool_return_(GoMapCore_ *m, GoMapOverflow_ *overflow);
/* Restores a chain's invariants after a delete from one of its overflow buckets. */
GO_API_ void go_map_tidy_chain_(GoMapCore_ *m, const GoMapTable_ *table, size_t chain);
GO_END_C_

/* Makes sure that the pool has a bucket. False when out of memory. */
GO_INLINE_ bool go_map_pool_ready_(GoMapCore_ *m) {
    const GoMapPool_ *pool = &m->extra->pool;
    return GO_LIKELY_(pool->spare || pool->fresh != pool->end) || go_map_pool_refill_(m);
}

/* Tags the bucket's first free slot, if it has one. */
GO_INLINE_ bool go_map_claim_slot_(GoMapSpot_ *spot, uint64_t hash) {
    GoMatch_ vacant = go_tags_free_(spot->tags);
    if (!vacant)
        return false;
    spot->slot = go_match_slot_(vacant);
    spot->tags[spot->slot] = (uint8_t)go_tag_of_(hash);
    return true;
}

/* Tags the chain's first free slot. If it has none, the pool must have a bucket. */
GO_INLINE_ GoMapSpot_ go_map_claim_(const GoMapType_ *type, GoMapCore_ *m, const GoMapTable_ *table,
                                    uint64_t hash) {
    size_t chain = (size_t)hash & table->mask;
    GoMapSpot_ spot = go_map_first_bucket_(type, table, chain);
    if (go_map_claim_slot_(&spot, hash))
        return spot;
    /* The filter is at hand and tells whether there is a link, which would be a cache miss. */
    GoMapOverflow_ **link = &table->links[chain];
    GoMapOverflow_ *overflow = table->heads[chain].filter ? *link : NULL;
    table->heads[chain].filter |= (uint16_t)go_map_filter_bit_(hash);
    for (;; link = &overflow->next, overflow = *link) {
        if (!overflow) {
            overflow = *link = go_map_pool_take_(m);
            m->extra->noverflow++;
        }
        spot = go_map_overflow_bucket_(type, overflow);
        if (go_map_claim_slot_(&spot, hash))
            return spot;
    }
}

/* Copies what one slot holds to another. Cells stay where they are. */
GO_INLINE_ void go_map_move_entry_(const GoMapType_ *type, GoMapSpot_ to, char *bucket,
                                   size_t slot) {
    memcpy(go_map_stored_(&type->key, to.bucket, to.slot), go_map_stored_(&type->key, bucket, slot),
           go_map_stored_size_(&type->key));
    memcpy(go_map_stored_(&type->val, to.bucket, to.slot), go_map_stored_(&type->val, bucket, slot),
           go_map_stored_size_(&type->val));
}

#endif
