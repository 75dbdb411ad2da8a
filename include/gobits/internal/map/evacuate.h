/*
 * Evacuation: while the map grows, each write moves the next block of old chains.
 *
 * In doubling, old chain i splits into X, chain i, and Y, chain i + 2^oldB. Both get a copy of the
 * whole first bucket, and the tags say which half of it is theirs. Overflow entries fill the holes.
 *
 *     old  | a b c d e f g h | -> | i j |        X  | a i c . . f . h |
 *                                                Y  | j b . d e . g . |
 *
 * Where the heap has extended the arrays in place, X is there already. Same-size growth is always
 * in place, and is the second step alone.
 *
 * Evacuation allocates nothing: the chains it makes need no more overflow buckets than it frees.
 */
#ifndef GOBITS_INTERNAL_MAP_EVACUATE_H
#define GOBITS_INTERNAL_MAP_EVACUATE_H

#include <gobits/internal/map/chain.h>

GO_BEGIN_C_
GO_API_ void go_map_end_growth_(GoMapCore_ *m);
GO_END_C_

/* Puts the entries of an unlinked list of overflow buckets where they belong in m->table. */
GO_INLINE_ void go_map_resettle_(const GoMapType_ *type, GoMapCore_ *m, GoMapOverflow_ *overflow) {
    while (overflow) {
        uint64_t hashes[GO_SLOTS_];
        char copy[GO_SLOTS_ * 2 * GO_INLINE_MAX_];
        char *bucket = go_map_overflow_slots_(type, overflow);
        unsigned used = go_tags_used_(overflow->tags);
        for (unsigned left = used; left; left &= left - 1) {
            unsigned slot = go_lowest_bit_(left);
            hashes[slot] = type->hash(go_map_item_(&type->key, bucket, slot), m->seed);
        }
        /* The bucket goes back first, since its own entries may need it. */
        memcpy(copy, bucket, type->bucket_size);
        GoMapOverflow_ *next = overflow->next;
        go_map_pool_return_(m, overflow);
        for (; used; used &= used - 1) {
            unsigned slot = go_lowest_bit_(used);
            go_map_move_entry_(type, go_map_claim_(type, m, &m->table, hashes[slot]), copy, slot);
        }
        overflow = next;
    }
}

/* 0xff in the byte of each slot whose hash has this bit. */
GO_INLINE_ uint64_t go_map_bound_for_y_(const GoMapType_ *type, GoMapSpot_ from, uint64_t seed,
                                        uint64_t bit) {
    uint64_t bits = 0; /* a byte a slot, all turned left by the bit's position */
    if (!(type->key.kinds & ~GO_KINDS_BITWISE_) && type->key.size <= 16) {
        /* Hashing the free slots too is cheaper than a loop whose end cannot be predicted. */
        GO_UNROLL_
        for (unsigned slot = 0; slot < GO_SLOTS_; slot++) {
            uint64_t hash = type->hash(go_map_item_(&type->key, from.bucket, slot), seed);
            bits |= go_rotate_(hash & bit, 8 * slot);
        }
    } else {
        for (unsigned used = go_tags_used_(from.tags); used; used &= used - 1) {
            unsigned slot = go_lowest_bit_(used);
            uint64_t hash = type->hash(go_map_item_(&type->key, from.bucket, slot), seed);
            bits |= go_rotate_(hash & bit, 8 * slot);
        }
    }
    /* Free slots are dropped before the multiply, or Valgrind would see their garbage spread. */
    uint64_t in_use = ~go_zero_bytes_(go_load64_(from.tags)) >> 7;
    return (go_rotate_(bits, 64 - go_lowest_bit_(bit)) & in_use) * 0xff;
}

GO_INLINE_ void go_map_split_first_bucket_(const GoMapType_ *type, GoMapCore_ *m,
                                           const GoMapTable_ *old, size_t x) {
    size_t y = x + old->mask + 1;
    GoMapSpot_ from = go_map_first_bucket_(type, old, x);
    uint64_t tags = go_load64_(from.tags);
    uint64_t to_y = go_map_bound_for_y_(type, from, m->seed, old->mask + 1);
    GoMapTable_ table = m->table;
    if (table.buckets != old->buckets)
        memcpy(go_map_bucket_(type, &table, x), from.bucket, type->bucket_size);
    memcpy(go_map_bucket_(type, &table, y), from.bucket, type->bucket_size);
    go_store64_(table.heads[x].tags, tags & ~to_y);
    go_store64_(table.heads[y].tags, tags & to_y);
    table.heads[y].filter = 0;
    table.links[y] = NULL;
}

/*
 * The Y chains are fresh memory, and a table's three arrays reach new pages at the same chains. So
 * that no write waits for three huge pages to be zeroed, heads are touched two writes early and
 * links one. A large table gets that lead from its first two writes, which move nothing.
 */
GO_INLINE_ void go_map_touch_ahead_(const GoMapTable_ *table, size_t next_y) {
    if (next_y + GO_BLOCK_CHAINS_ > table->mask)
        return;
    table->links[next_y] = NULL;
    table->heads[next_y + GO_BLOCK_CHAINS_].filter = 0;
}

GO_INLINE_ void go_map_evacuate_(const GoMapType_ *type, GoMapCore_ *m) {
    const GoMapTable_ *old = &m->extra->old;
    size_t first = m->extra->nevacuate, chains = old->mask + 1;
    size_t end = chains < GO_BLOCK_CHAINS_ ? chains : first + GO_BLOCK_CHAINS_;
    bool doubling = m->table.mask != old->mask;
    if (GO_UNLIKELY_(m->extra->links_untouched)) {
        m->extra->links_untouched = false;
        go_map_touch_ahead_(&m->table, chains);
        return;
    }
    go_map_touch_ahead_(&m->table, chains + end);
    GoMapOverflow_ *overflowed[GO_BLOCK_CHAINS_];
    size_t overflowed_count = 0;
    for (size_t chain = first; chain < end; chain++) {
        GoMapOverflow_ *overflow = old->links[chain];
        overflowed[overflowed_count] = overflow;
        overflowed_count += overflow != NULL;
        GO_PREFETCH_(overflow ? (void *)overflow : (void *)m);
        for (size_t slot = 0; doubling && slot < GO_SLOTS_; slot++)
            go_map_prefetch_key_(
                type, go_map_stored_(&type->key, go_map_bucket_(type, old, chain), slot));
    }
    for (size_t chain = first; chain < end; chain++) {
        if (doubling)
            go_map_split_first_bucket_(type, m, old, chain);
        m->table.heads[chain].filter = 0;
        m->table.links[chain] = NULL;
    }
    for (size_t i = 0; i < overflowed_count; i++)
        go_map_resettle_(type, m, overflowed[i]);
    m->extra->nevacuate = end;
    if (end == chains)
        go_map_end_growth_(m);
}

#endif
