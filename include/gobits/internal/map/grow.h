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
 * Nor does it run the user's code. With custom keys, a write first makes a *plan* of its step, by
 * hashing what the step will move. With other keys the plan is 0, and the step does the hashing.
 */
#ifndef GOBITS_INTERNAL_MAP_GROW_H
#define GOBITS_INTERNAL_MAP_GROW_H

#include <gobits/internal/map/chain.h>

/* Up to this size, copying a whole bucket costs less than picking out its entries. */
#define GO_COPY_WHOLE_BUCKET_MAX_ 256

/* The cells of a smaller table stay in cache. */
#define GO_PREFETCH_KEYS_FROM_CHAINS_ 2048

GO_BEGIN_C_
/*
 * What an insert owes to growth: a step of any that is under way, and at the limit, the first table
 * or the start of doubling. False when out of memory.
 */
GO_API_ bool go_map_grow_for_insert_(GoMapCore_ *m, GoMapPlan_ plan);
/* The plan for that, with custom keys. */
GO_API_ GoMapPlan_ go_map_plan_for_insert_(GoMapCore_ *m);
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

/* With custom keys, a half has room after its link for the low bits of its entries' hashes. */
#define GO_PLANNED_HASHES_SIZE_ (GO_HALF_SLOTS_ * sizeof(uint32_t))

GO_INLINE_ char *go_map_planned_hash_(const GoMapType_ *type, char *half, size_t index) {
    return half + type->half_size + sizeof(GoMapLink_) + index * sizeof(uint32_t);
}

/* Fills that room, in each half that a link leads to. */
GO_INLINE_ void go_map_plan_overflow_(const GoMapType_ *type, GoMapCore_ *m, GoMapLink_ link) {
    while (go_link_leads_on_(&link)) {
        char *half = go_map_follow_(type, m, &link);
        for (unsigned used = go_link_used_(&link); used; used &= used - 1) {
            size_t index = go_lowest_bit32_(used);
            uint64_t hash = go_map_call_hash_(type, m, go_map_key_at_(type, half, index));
            go_store32_(go_map_planned_hash_(type, half, index), (uint32_t)hash);
        }
        link = *go_map_link_after_(type, half);
    }
}

/* As much of the hash of an entry in overflow as tells its chain and its tag. */
GO_INLINE_ uint64_t go_map_hash_in_half_(const GoMapType_ *type, const GoMapCore_ *m,
                                         const GoMapLink_ *link, char *half, size_t index) {
    if (!go_map_has_custom_keys_(type))
        return go_map_rehash_(type, m, go_map_stored_(type, &type->key, half, index));
    return (uint64_t)link->tags[index] << 56 | go_load32_(go_map_planned_hash_(type, half, index));
}

/* Room for any half, with what follows it in the pool. Keys are read from it only by memcpy. */
typedef struct GoMapHalfCopy_ {
    char bytes[(2 * GO_HALF_SLOTS_ + 1) * GO_INLINE_MAX_];
} GoMapHalfCopy_;

/* Gives the entries of a list of halves, which no chain leads to any more, slots in m->table. */
GO_INLINE_ void go_map_resettle_(const GoMapType_ *type, GoMapCore_ *m, GoMapLink_ link) {
    while (go_link_leads_on_(&link)) {
        GoMapHalfCopy_ copy;
        /* The half goes back to the pool first, since its own entries may need it. */
        char *half = (char *)memcpy(&copy, go_map_follow_(type, m, &link), type->linked_half_size);
        go_map_pool_return_(m, link);
        for (unsigned used = go_link_used_(&link); used; used &= used - 1) {
            size_t index = go_lowest_bit32_(used);
            uint64_t hash = go_map_hash_in_half_(type, m, &link, half, index);
            GoMapSlot_ slot;
            if (GO_UNLIKELY_(!go_map_claim_near_(type, m, &m->table, hash, &slot)))
                slot = go_map_found_slot_(
                    type, go_map_claim_further_(m, &m->table.heads[hash & m->table.mask], hash));
            go_map_move_entry_(type, slot, go_map_slot_(type, link.tags, half, index));
        }
        memcpy(&link, half + type->half_size, sizeof link);
    }
}

/* A word with 1 in the byte of each entry of a first bucket whose hash has this bit. */
GO_INLINE_ uint64_t go_map_bound_for_y_(const GoMapType_ *type, const GoMapCore_ *m,
                                        const GoMapHead_ *head, char *bucket, uint64_t bit) {
    uint64_t bits = 0; /* a byte a slot, all turned left by the bit's position */
    if (type->key.has_gist || (!(type->key.kinds & ~GO_KINDS_BITWISE_) && type->key.size <= 16)) {
        /* Hashing the free slots too is cheaper than a loop whose end cannot be predicted. */
        GO_UNROLL_
        for (unsigned index = 0; index < GO_SLOTS_; index++) {
            char *stored = go_map_stored_(type, &type->key, bucket, index);
            bits |= go_rotate_(go_map_rehash_(type, m, stored) & bit, 8 * index);
        }
    } else {
        for (unsigned used = go_head_used_(head) & GO_IN_BUCKET_; used; used &= used - 1) {
            unsigned index = go_lowest_bit_(used);
            uint64_t hash = go_map_call_hash_(type, m, go_map_key_at_(type, bucket, index));
            bits |= go_rotate_(hash & bit, 8 * index);
        }
    }
    /* Free slots are dropped before any multiply, or Valgrind would see their garbage spread. */
    uint64_t in_use = ~go_zero_bytes_(go_load64_(head->tags)) >> 7 & GO_EACH_BYTE_(1);
    return go_rotate_(bits, 64 - go_lowest_bit_(bit)) & in_use;
}

/* The chains in one block of a table. */
GO_INLINE_ size_t go_map_block_width_(const GoMapTable_ *table) {
    return (table->mask & (GO_BLOCK_CHAINS_ - 1)) + 1;
}

/* The plan for evacuating the block of `old` that starts at chain `first`. */
GO_INLINE_ GoMapPlan_ go_map_plan_(const GoMapType_ *type, GoMapCore_ *m, const GoMapTable_ *old,
                                   size_t first) {
    GoMapPlan_ plan = 0;
    for (size_t place = 0; go_map_has_custom_keys_(type) && place < go_map_block_width_(old);
         place++) {
        const GoMapHead_ *head = &old->heads[first + place];
        char *bucket = go_map_bucket_(type, old, first + place);
        plan |= go_map_bound_for_y_(type, m, head, bucket, old->mask + 1) << place;
        go_map_plan_overflow_(type, m, head->link);
    }
    return plan;
}

/* Starts a chain of the new table with these tags, and their entries from an old first bucket. */
GO_INLINE_ void go_map_start_chain_(const GoMapType_ *type, const GoMapTable_ *table, size_t chain,
                                    uint64_t tags, char *from) {
    GoMapHead_ *head = &table->heads[chain];
    char *bucket = go_map_bucket_(type, table, chain);
    go_store8_of16_(head, tags);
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
                                 size_t first, GoMapPlan_ plan) {
    const GoMapTable_ from = *old, to = m->table;
    size_t chains = from.mask + 1;
    size_t end = first + go_map_block_width_(old);
    bool doubling = to.mask != from.mask;
    GO_ASSERT_(first % GO_BLOCK_CHAINS_ == 0 && end <= chains);

    GoMapLink_ overflow[GO_BLOCK_CHAINS_];
    size_t overflowed = 0;
    for (size_t chain = first; chain < end; chain++) {
        overflow[overflowed] = from.heads[chain].link;
        overflowed += go_link_leads_on_(&from.heads[chain].link);
        if (go_map_keys_have_cells_(type) && !type->key.has_gist &&
            !go_map_has_custom_keys_(type) && doubling && chains >= GO_PREFETCH_KEYS_FROM_CHAINS_)
            go_map_prefetch_keys_of_(type, &from, chain);
    }
    for (size_t i = 0; i < overflowed; i++)
        GO_PREFETCH_(go_map_follow_(type, m, &overflow[i]));

    for (size_t x = first; x < end; x++) {
        char *bucket = go_map_bucket_(type, &from, x);
        uint64_t tags = go_load64_(from.heads[x].tags), to_y = 0;
        if (doubling) {
            to_y = 0xff * (go_map_has_custom_keys_(type)
                               ? plan >> (x - first) & GO_EACH_BYTE_(1)
                               : go_map_bound_for_y_(type, m, &from.heads[x], bucket, chains));
            go_map_start_chain_(type, &to, x + chains, tags & to_y, bucket);
        }
        go_map_start_chain_(type, &to, x, tags & ~to_y, bucket);
    }
    for (size_t i = 0; i < overflowed; i++)
        go_map_resettle_(type, m, overflow[i]);
}

#endif
