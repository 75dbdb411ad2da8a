/*
 * Finding entries by position, and at random. Nothing here writes to the map.
 *
 * A random entry is found by trying random positions until one is in use. Choosing a chain first
 * and then one of its entries would favour those of short chains. A cache that evicted by such a
 * choice would let its long chains grow without bound.
 */
#include "../memory/random.h"
#include "map.h"

uint64_t go_map_next_random_(uint64_t *state) {
    return go_mix_finish_(go_mix_finish_(*state += GO_MIX_FACTOR_));
}

static size_t random_below(uint64_t *random, size_t n) {
    return (size_t)(go_map_next_random_(random) % n);
}

bool go_map_slot_at_(const GoMapCore_ *m, GoMapPosition_ position, GoMapSlot_ *slot) {
    GoMapHead_ *head = go_map_head_of_chain_(m, position.chain);
    if (!head)
        return false;
    uint8_t *tags = head->tags;
    char *slots = go_map_bucket_(m->type, go_map_home_(m, position.chain), position.chain);
    size_t index = position.slot, width = GO_SLOTS_;
    for (GoMapLink_ *link = &head->link; index >= width;
         link = go_map_link_after_(m->type, slots)) {
        if (!go_link_leads_on_(link))
            return false;
        index -= width;
        width = GO_HALF_SLOTS_;
        tags = link->tags;
        slots = go_map_follow_(m->type, m, link);
    }
    *slot = go_map_slot_(m->type, tags, slots, index);
    return *slot->tag != 0;
}

/* One try, which finds each entry of the chains with the same chance. */
static inline bool try_position(const GoMapCore_ *m, uint64_t *random, GoMapPosition_ *position) {
    uint64_t positions =
        GO_SLOTS_ + (m->extra ? (uint64_t)m->extra->pool.longest * GO_HALF_SLOTS_ : 0);
    uint64_t draw = go_map_next_random_(random);
    *position =
        (GoMapPosition_){(size_t)draw & m->table.mask, (size_t)((draw >> 32) * positions >> 32)};
    const GoMapHead_ *head = go_map_head_of_chain_(m, position->chain);
    if (!head)
        return false;
    /* Most tries fail, so this decides without a branch wherever the head alone can tell. */
    size_t in_head = GO_SLOTS_ + GO_HALF_SLOTS_;
    unsigned hopes = go_head_used_(head) | (head->link.to & GO_LINK_LONG_) << in_head;
    GoMapSlot_ slot;
    return hopes >> (position->slot < in_head ? position->slot : in_head) & 1 &&
           (position->slot < in_head || go_map_slot_at_(m, *position, &slot));
}

bool go_map_any_in_chain_(const GoMapCore_ *m, GoMapPosition_ *position) {
    const GoMapHead_ *head = go_map_head_of_chain_(m, position->chain);
    unsigned used = head ? go_head_used_(head) : 0, later = used & ~0U << position->slot;
    if (used)
        position->slot = go_lowest_bit_(later ? later : used);
    return used != 0;
}

/* In a thin table few chains have two entries, so any chain that is not empty will do. */
bool go_map_sample_(const GoMapCore_ *m, uint64_t *random, GoMapPosition_ *position) {
    bool thin = m->count <= m->table.mask;
    for (size_t tries = 128 + m->table.mask / 64; tries; tries--) {
        if (thin) {
            uint64_t draw = go_map_next_random_(random);
            *position = (GoMapPosition_){(size_t)draw & m->table.mask, (size_t)(draw >> 61)};
        }
        if (thin ? go_map_any_in_chain_(m, position) : try_position(m, random, position))
            return true;
    }
    return false;
}

bool go_map_random_(const GoMapCore_ *m, uint64_t *seed, void *key, void *val) {
    if (!go_map_len_(m))
        return false;
    go_map_refuse_writer_(m);
    uint64_t random = seed ? go_map_next_random_(seed) : go_random_();
    size_t nans = go_map_nan_count_(m);
    GoMapSlot_ slot;
    if (nans && random_below(&random, m->count) < nans) {
        do
            slot = go_map_nan_slot_(m, random_below(&random, go_map_nan_slots_(m)));
        while (!*slot.tag);
    } else {
        GoMapPosition_ position;
        while (!try_position(m, &random, &position) || !go_map_slot_at_(m, position, &slot)) {
        }
    }
    go_map_copy_out_(m->type, slot, key, val);
    return true;
}
