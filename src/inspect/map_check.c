/* Checks the invariants that internal/map/layout.h states. */
#include <gobits/inspect.h>

#include "../map/map.h"

static const char *check_header(const GoMapCore_ *m) {
    if (go_map_is_being_written_(m) && !go_map_resume_after_allocator_((GoMapCore_ *)m))
        return "a write is under way";
    if (m->count > m->limit)
        return "the count is past the load limit";
    GoMapGrowthReport_ growth = go_map_growth_report_(m);
    if (growth.old_chains &&
        (growth.evacuated >= growth.old_chains || growth.evacuated % GO_BLOCK_CHAINS_))
        return "the evacuation mark is not at a block of the old table";
    return NULL;
}

static bool node_leads_back(const GoMapType_ *type, GoMapSlot_ slot, uint64_t hash) {
    const GoMapNode_ *node = go_node_of_(type, go_map_val_(type, slot));
    return node->hash == hash && type->equal(go_node_key_(type, node), go_map_key_(type, slot));
}

static const char *check_entry(const GoMapWalk_ *walk, unsigned index) {
    const GoMapCore_ *m = walk->map;
    GoMapSlot_ slot = go_map_slot_(m->type, walk->tags, walk->slots, index);
    const void *key = go_map_key_(m->type, slot);
    if (go_map_is_nan_(m->type, m, key) != !walk->table)
        return "a key's equality with itself has changed";
    if (!walk->table)
        return NULL;
    uint64_t hash = m->type->hash(key, m->seed);
    if (m->type->val.in_node && !node_leads_back(m->type, slot, hash))
        return "a node does not lead back to its slot";
    if (((size_t)hash & walk->table->mask) != walk->chain)
        return "a key is in the wrong chain for its hash";
    if (go_tag_of_(hash) != *slot.tag)
        return "a tag does not match its key's hash";
    if (go_map_rehash_(m->type, m, slot.key) != hash)
        return "a string's gist does not match its bytes";
    GoMapFound_ found = m->type->search(m, key, hash);
    if (!found.tag)
        return "a key cannot be found";
    if (found.tag != slot.tag)
        return "a key is in the map twice";
    const GoMapHead_ *head = &walk->table->heads[walk->chain];
    unsigned same_tag = go_head_matches_(head, hash);
    if (walk->halves && (walk->halves > 1 || same_tag & (same_tag - 1)) &&
        !(head->link.to & GO_LINK_TIES_))
        return "a chain with ties is not marked";
    return NULL;
}

/* Before the walk follows the chain, so that it cannot stray or go round in a circle. */
static const char *check_links(const GoMapCore_ *m, const GoMapHead_ *head) {
    size_t halves = 0;
    for (const GoMapLink_ *link = &head->link; go_link_leads_on_(link); halves++) {
        if (!m->extra || link->to >> GO_LINK_FLAG_BITS_ >= m->extra->pool.touched)
            return "a link leads outside the pool";
        if (halves == m->extra->pool.longest)
            return "a chain is longer than any that was made";
        link = go_map_link_after_(m->type, go_map_follow_(m->type, m, link));
    }
    if (!halves && head->link.to)
        return "an empty half is linked";
    return (halves > 1) != (head->link.to & GO_LINK_LONG_) ? "a long chain is wrongly marked"
                                                           : NULL;
}

/* An ordered map's ring has a node for each entry, in rising ages. */
static const char *check_ring(const GoMapCore_ *m) {
    const GoMapOrder_ *order = m->extra ? m->extra->order : NULL;
    if (!order)
        return m->count ? "the entries have no order" : NULL;
    const GoMapNode_ *node = &order->ends;
    for (size_t left = m->count; left; left--) {
        const GoMapNode_ *newer = node->to[GO_TO_NEWER_];
        if (newer->to[GO_TO_OLDER_] != node || newer->age <= node->age)
            return "the order is broken";
        node = newer;
    }
    bool closes = node->to[GO_TO_NEWER_] == &order->ends && order->ends.to[GO_TO_OLDER_] == node;
    return closes ? NULL : "the order is broken";
}

const char *go_map_check_(const GoMapCore_ *m) {
    if (!m)
        return NULL;
    const char *fault = check_header(m);
    size_t count = 0;
    for (GoMapWalk_ walk = {.map = m}; !fault && go_map_walk_stretches_(&walk);) {
        if (walk.table && !walk.halves)
            fault = check_links(m, &walk.table->heads[walk.chain]);
        for (unsigned used = walk.used; used && !fault; used &= used - 1, count++)
            fault = check_entry(&walk, go_lowest_bit_(used));
    }
    if (!fault && count != m->count)
        return "the count is not the number of entries";
    return !fault && m->type->val.in_node ? check_ring(m) : fault;
}
