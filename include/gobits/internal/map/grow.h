/*
 * Growth. While it lasts, each write evacuates the next block of old chains. An old chain is in use
 * until then, and the chains that it will become are not initialised, or are the same memory.
 *
 * In doubling, old chain i splits into X, which is chain i, and Y, which is chain i + 2^oldB. One
 * more bit of its hash says where each entry goes. Those of the first bucket keep their slot
 * numbers, and those from overflow then fill the holes.
 *
 *     old  | a b c d e f g h | -> | i j |        X  | a i c . . f . h |
 *                                                Y  | j b . d e . g . |
 *
 * Where the allocator has extended the arrays, X is in its place already. Same-size growth is
 * always in place, and only fills holes.
 *
 * Evacuation allocates nothing: the chains that it makes need no more halves than it gives back.
 */
#ifndef GOBITS_INTERNAL_MAP_GROW_H
#define GOBITS_INTERNAL_MAP_GROW_H

#include <gobits/internal/map/overflow.h>

/* Up to this size, copying a whole bucket costs less than picking out its entries. */
#define GO_COPY_WHOLE_BUCKET_MAX_ 256

/* The cells of a smaller table stay in cache. */
#define GO_PREFETCH_KEYS_FROM_CHAINS_ 2048

GO_BEGIN_C_
/*
 * What an insert owes to growth: a step of any that is under way, and at the limit, the first table
 * or the start of doubling. False when out of memory.
 */
GO_API_ bool go_map_grow_for_insert_(GoMapCore_ *m);
/*
 * go_map_claim_further_ for an insert, which may enlarge the pool first and begin same-size growth
 * after. The result has no tag when out of memory.
 */
GO_API_ GoMapFound_ go_map_overflow_for_insert_(GoMapCore_ *m, uint64_t hash);
void go_map_begin_same_size_growth_(GoMapCore_ *m);
GO_END_C_

GO_INLINE_ bool go_map_is_growing_(const GoMapCore_ *m) {
    return (m->state & GO_MAP_GROWING_) != 0;
}

/* The table in which this hash has its chain now. */
GO_INLINE_ const GoMapTable_ *go_map_home_(const GoMapCore_ *m, uint64_t hash) {
    if (!go_map_is_growing_(m))
        return &m->table;
    GO_ASSERT_(m->extra);
    const GoMapGrowthState_ *growth = &m->extra->growth;
    return (hash & growth->old.mask) >= growth->nevacuate ? &growth->old : &m->table;
}

/* Same-size growth is due by this count. */
GO_INLINE_ void go_map_count_overflow_bucket_(GoMapCore_ *m) {
    m->extra->growth.noverflow++;
}

/* Starts loading what comparing or hashing a stored key will read, if that lies in a cell. */
GO_INLINE_ void go_map_prefetch_key_(const GoMapType_ *type, char *stored) {
    if (go_map_in_cell_(&type->key)) {
        GO_PREFETCH_(go_map_item_(&type->key, stored));
        return;
    }
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < type->field_count; i++)
        if (type->fields[i].kind == GO_KIND_STR_)
            GO_PREFETCH_(go_field_str_(stored + type->fields[i].offset).ptr);
}

GO_INLINE_ uint64_t go_map_hash_at_(const GoMapType_ *type, char *slots, size_t index,
                                    uint64_t seed) {
    return type->hash(go_map_key_at_(type, slots, index), seed);
}

/* Gives the entries of a list of halves, which no chain leads to any more, slots in m->table. */
GO_INLINE_ void go_map_resettle_(const GoMapType_ *type, GoMapCore_ *m, GoMapLink_ link) {
    while (go_link_leads_on_(&link)) {
        uint64_t hashes[GO_HALF_SLOTS_];
        char copy[GO_HALF_SLOTS_ * 2 * GO_INLINE_MAX_];
        char *half = go_map_follow_(type, m, &link);
        unsigned used = go_link_used_(&link);
        for (unsigned left = used; left; left &= left - 1)
            hashes[go_lowest_bit_(left)] =
                go_map_hash_at_(type, half, go_lowest_bit_(left), m->seed);
        /* The half goes back to the pool first, since its own entries may need it. */
        memcpy(copy, half, type->half_size);
        GoMapLink_ next = *go_map_link_after_(type, half);
        go_map_pool_return_(m, link);
        for (; used; used &= used - 1) {
            unsigned index = go_lowest_bit_(used);
            uint64_t hash = hashes[index];
            GoMapSlot_ slot;
            if (GO_UNLIKELY_(!go_map_claim_near_(type, m, &m->table, hash, &slot)))
                slot = go_map_found_slot_(
                    type, go_map_claim_further_(m, &m->table.heads[hash & m->table.mask], hash));
            go_map_move_entry_(type, slot, go_map_slot_(type, link.tags, copy, index));
        }
        link = next;
    }
}

/* A word with 0xff in the byte of each entry of a first bucket whose hash has this bit. */
GO_INLINE_ uint64_t go_map_bound_for_y_(const GoMapType_ *type, const GoMapHead_ *head,
                                        char *bucket, uint64_t seed, uint64_t bit) {
    uint64_t bits = 0; /* a byte a slot, all turned left by the bit's position */
    if (!(type->key.kinds & ~GO_KINDS_BITWISE_) && type->key.size <= 16) {
        /* Hashing the free slots too is cheaper than a loop whose end cannot be predicted. */
        GO_UNROLL_
        for (unsigned index = 0; index < GO_SLOTS_; index++)
            bits |= go_rotate_(go_map_hash_at_(type, bucket, index, seed) & bit, 8 * index);
    } else {
        for (unsigned used = go_head_used_(head) & GO_IN_BUCKET_; used; used &= used - 1) {
            unsigned index = go_lowest_bit_(used);
            uint64_t hash = go_map_hash_(type, go_map_key_at_(type, bucket, index), seed);
            bits |= go_rotate_(hash & bit, 8 * index);
        }
    }
    /* Free slots are dropped before the multiply, or Valgrind would see their garbage spread. */
    uint64_t in_use = ~go_zero_bytes_(go_load64_(head->tags)) >> 7;
    return (go_rotate_(bits, 64 - go_lowest_bit_(bit)) & in_use) * 0xff;
}

/* Starts a chain of the new table with these tags, and their entries from an old first bucket. */
GO_INLINE_ void go_map_start_chain_(const GoMapType_ *type, const GoMapTable_ *table, size_t chain,
                                    uint64_t tags, char *from) {
    GoMapHead_ *head = &table->heads[chain];
    char *bucket = go_map_bucket_(type, table, chain);
    go_store64_(head->tags, tags);
    memset(&head->link, 0, sizeof head->link);
    if (bucket == from)
        return;
    if (go_map_bucket_size_(type) <= GO_COPY_WHOLE_BUCKET_MAX_) {
        memcpy(bucket, from, go_map_bucket_size_(type));
        return;
    }
    for (uint64_t used = go_zero_bytes_(tags) ^ GO_EACH_BYTE_(0x80); used; used &= used - 1) {
        unsigned index = go_lowest_bit_(used) / 8;
        go_map_move_entry_(type, go_map_slot_(type, head->tags, bucket, index),
                           go_map_slot_(type, head->tags, from, index));
    }
}

/* Starts loading the cells of the keys in a first bucket. */
GO_INLINE_ void go_map_prefetch_keys_of_(const GoMapType_ *type, const GoMapTable_ *table,
                                         size_t chain) {
    char *bucket = go_map_bucket_(type, table, chain);
    unsigned used = go_head_used_(&table->heads[chain]) & GO_IN_BUCKET_;
    /* A free slot stands in for a used one, so that the loop's end can be predicted. */
    for (unsigned index = 0; used && index < GO_SLOTS_; index++)
        go_map_prefetch_key_(type,
                             go_map_stored_(type, &type->key, bucket,
                                            used >> index & 1 ? index : go_lowest_bit_(used)));
}

/* Evacuates the block of `old` that starts at chain `first`, into m->table. */
GO_INLINE_ void go_map_evacuate_(const GoMapType_ *type, GoMapCore_ *m, const GoMapTable_ *old,
                                 size_t first) {
    const GoMapTable_ from = *old, to = m->table;
    const uint64_t seed = m->seed;
    size_t chains = from.mask + 1;
    size_t end = chains < GO_BLOCK_CHAINS_ ? chains : first + GO_BLOCK_CHAINS_;
    bool doubling = to.mask != from.mask;
    GO_ASSERT_(first % GO_BLOCK_CHAINS_ == 0 && end <= chains);

    GoMapLink_ overflow[GO_BLOCK_CHAINS_];
    size_t overflowed = 0;
    for (size_t chain = first; chain < end; chain++) {
        overflow[overflowed] = from.heads[chain].link;
        overflowed += go_link_leads_on_(&from.heads[chain].link);
        if (go_map_keys_have_cells_(type) && doubling && chains >= GO_PREFETCH_KEYS_FROM_CHAINS_)
            go_map_prefetch_keys_of_(type, &from, chain);
    }
    for (size_t i = 0; i < overflowed; i++)
        GO_PREFETCH_(go_map_follow_(type, m, &overflow[i]));

    for (size_t x = first; x < end; x++) {
        char *bucket = go_map_bucket_(type, &from, x);
        uint64_t tags = go_load64_(from.heads[x].tags), to_y = 0;
        if (doubling) {
            to_y = go_map_bound_for_y_(type, &from.heads[x], bucket, seed, chains);
            go_map_start_chain_(type, &to, x + chains, tags & to_y, bucket);
        }
        go_map_start_chain_(type, &to, x, tags & ~to_y, bucket);
    }
    for (size_t i = 0; i < overflowed; i++)
        go_map_resettle_(type, m, overflow[i]);
}

#endif
