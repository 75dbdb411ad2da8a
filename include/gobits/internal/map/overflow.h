/* Giving an entry a slot in its chain, and following a chain into the pool. */
#ifndef GOBITS_INTERNAL_MAP_OVERFLOW_H
#define GOBITS_INTERNAL_MAP_OVERFLOW_H

#include <gobits/internal/map/tags.h>

#define GO_CHUNK_HALVES_ 256

GO_BEGIN_C_
/*
 * Tags a slot for a new entry in a chain whose head shows no free slot. It links a new half if need
 * be, so the pool must have a spare.
 */
GO_API_ GoMapFound_ go_map_claim_further_(GoMapCore_ *m, GoMapHead_ *head, uint64_t hash);
/* Makes a half a spare again. Nothing may lead to it any longer. */
GO_API_ void go_map_pool_return_(GoMapCore_ *m, GoMapLink_ link);
/* Unlinks the half, if any, that a removal has just left empty. `tag` is the removed entry's. */
GO_API_ void go_map_shorten_chain_(GoMapCore_ *m, GoMapHead_ *head, const uint8_t *tag);
GO_END_C_

GO_INLINE_ char *go_map_pool_half_(const GoMapType_ *type, const GoMapCore_ *m, size_t number) {
    GO_ASSERT_(m->extra && number < m->extra->pool.touched);
    return m->extra->pool.chunks[number / GO_CHUNK_HALVES_] +
           number % GO_CHUNK_HALVES_ * type->linked_half_size;
}

/* The slots that a link leads to. */
GO_INLINE_ char *go_map_follow_(const GoMapType_ *type, const GoMapCore_ *m,
                                const GoMapLink_ *link) {
    return go_map_pool_half_(type, m, link->to >> GO_LINK_FLAG_BITS_);
}

/* The link that comes after a half of overflow. */
GO_INLINE_ GoMapLink_ *go_map_link_after_(const GoMapType_ *type, char *half) {
    return (GoMapLink_ *)(void *)(half + type->half_size);
}

/* Tags the lowest of the `vacant` slots for a new entry. */
GO_INLINE_ GoMapSlot_ go_map_claim_among_(const GoMapType_ *type, uint8_t *tags, char *slots,
                                          unsigned vacant, uint64_t hash) {
    GoMapSlot_ slot = go_map_slot_(type, tags, slots, go_lowest_bit32_(vacant));
    GO_ASSERT_(!*slot.tag);
    *slot.tag = go_tag_of_(hash);
    return slot;
}

/* Tags a slot for a new entry, if the head of its chain shows one that is free. */
GO_INLINE_ bool go_map_claim_near_(const GoMapType_ *type, GoMapCore_ *m, const GoMapTable_ *table,
                                   uint64_t hash, GoMapSlot_ *slot) {
    size_t chain = (size_t)hash & table->mask;
    GoMapHead_ *head = &table->heads[chain];
    unsigned vacant = go_head_free_(head), same_tag = go_head_matches_unmasked_(head, hash);
    if (vacant & GO_IN_BUCKET_) {
        if (GO_UNLIKELY_(same_tag & GO_IN_LINK_))
            head->link.to |= GO_LINK_TIES_;
        *slot =
            go_map_claim_among_(type, head->tags, go_map_bucket_(type, table, chain), vacant, hash);
        return true;
    }
    if (!vacant || !go_link_leads_on_(&head->link))
        return false;
    head->link.to |= same_tag & GO_IN_HEAD_ ? GO_LINK_TIES_ : 0;
    *slot = go_map_claim_among_(type, head->link.tags, go_map_follow_(type, m, &head->link),
                                vacant >> GO_SLOTS_, hash);
    return true;
}

/* Copies what one slot holds to another. Cells stay where they are. */
GO_INLINE_ void go_map_move_entry_(const GoMapType_ *type, GoMapSlot_ to, GoMapSlot_ from) {
    memcpy(to.key, from.key, go_map_stored_size_(&type->key));
    memcpy(to.val, from.val, go_map_stored_size_(&type->val));
}

#endif
