/*
 * A chain: finding its slots by their tags, following it into the pool, and giving an entry a slot.
 *
 * A search by tag gives a set of slots, one bit for each. In a head's set, bits 0 to 7 are the
 * first bucket and bits 8 to 11 are the first half of overflow. To go through a set, take its
 * lowest slot with go_lowest_bit_ and drop that with `set &= set - 1`.
 *
 * A hash whose top byte is 0 gets the tag 1, so a free slot never matches a key.
 */
#ifndef GOBITS_INTERNAL_MAP_CHAIN_H
#define GOBITS_INTERNAL_MAP_CHAIN_H

#include <gobits/internal/map/layout.h>
#include <gobits/internal/platform/match.h>

/* Parts of a head's set. */
#define GO_IN_BUCKET_ 0xffU
#define GO_IN_LINK_ 0xf00U
#define GO_IN_HEAD_ 0xfffU

GO_INLINE_ GoFourTimes_ go_tag_four_times_(uint64_t hash) {
    return go_four_times_nonzero_((size_t)(hash >> 56));
}

GO_INLINE_ uint8_t go_tag_of_(uint64_t hash) {
    return (uint8_t)go_tag_four_times_(hash);
}

/* For the quick paths, which test one part at a time. Bits 12 and up mean nothing. */
GO_INLINE_ unsigned go_head_matches_unmasked_(const GoMapHead_ *head, uint64_t hash) {
    return go_match12_(head, go_tag_four_times_(hash));
}

GO_INLINE_ unsigned go_head_tagged_(const GoMapHead_ *head, uint8_t tag) {
    return go_match12_(head, GO_FOUR_TIMES_(tag)) & GO_IN_HEAD_;
}

GO_INLINE_ unsigned go_head_matches_(const GoMapHead_ *head, uint64_t hash) {
    return go_head_matches_unmasked_(head, hash) & GO_IN_HEAD_;
}

GO_INLINE_ unsigned go_head_free_(const GoMapHead_ *head) {
    return go_head_tagged_(head, 0);
}

GO_INLINE_ unsigned go_head_used_(const GoMapHead_ *head) {
    return go_head_free_(head) ^ GO_IN_HEAD_;
}

GO_INLINE_ unsigned go_link_matches_(const GoMapLink_ *link, uint64_t hash) {
    return go_match4_(link->tags, go_tag_four_times_(hash));
}

GO_INLINE_ unsigned go_link_free_(const GoMapLink_ *link) {
    return go_match4_(link->tags, 0);
}

GO_INLINE_ unsigned go_link_used_(const GoMapLink_ *link) {
    return go_link_free_(link) ^ 0xf;
}

GO_INLINE_ bool go_link_leads_on_(const GoMapLink_ *link) {
    return go_load32_(link->tags) != 0;
}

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

/* Tags the lowest of the head's `vacant` slots, which is in the first bucket, for a new entry. */
GO_INLINE_ GoMapSlot_ go_map_claim_in_bucket_(const GoMapType_ *type, GoMapHead_ *head,
                                              char *bucket, unsigned vacant, uint64_t hash) {
    size_t index = go_lowest_bit32_(vacant);
    GO_ASSERT_(index < GO_SLOTS_ && !head->tags[index]);
    go_fill_byte_(head, index, go_tag_four_times_(hash));
    return go_map_slot_(type, head->tags, bucket, index);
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
            go_map_claim_in_bucket_(type, head, go_map_bucket_(type, table, chain), vacant, hash);
        return true;
    }
    if (!vacant || !go_link_leads_on_(&head->link))
        return false;
    head->link.to |= same_tag & GO_IN_HEAD_ ? GO_LINK_TIES_ : 0;
    *slot = go_map_slot_(type, head->link.tags, go_map_follow_(type, m, &head->link),
                         go_lowest_bit32_(vacant >> GO_SLOTS_));
    *slot->tag = go_tag_of_(hash);
    return true;
}

/* Copies what one slot holds to another. Cells stay where they are. */
GO_INLINE_ void go_map_move_entry_(const GoMapType_ *type, GoMapSlot_ to, GoMapSlot_ from) {
    memcpy(to.key, from.key, go_map_stored_size_(&type->key));
    memcpy(to.val, from.val, go_map_stored_size_(&type->val));
}

#endif
