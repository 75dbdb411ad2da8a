/* Checks the invariants that map_layout.h states. */
#include <gobits/inspect.h>

#include "../map/map.h"

static const char *check_header(const GoMapCore_ *m) {
    if (m->state & GO_MAP_WRITING_)
        return "a write is under way";
    if (m->count > m->limit)
        return "the count is past the load limit";
    if (m->state & GO_MAP_GROWING_ &&
        (m->extra->nevacuate > m->extra->old.mask || m->extra->nevacuate % GO_BLOCK_CHAINS_))
        return "the evacuation mark is not at a block of the old table";
    return NULL;
}

static const char *check_entry(const GoMapWalk_ *walk, unsigned slot) {
    const GoMapCore_ *m = walk->map;
    const void *key = go_map_item_(&m->type->key, walk->spot.bucket, slot);
    if (go_map_is_nan_(m->type, key) != !walk->table)
        return "a key's equality with itself has changed";
    if (!walk->table)
        return NULL;
    uint64_t hash = m->type->hash(key, m->seed);
    if (((size_t)hash & walk->table->mask) != walk->chain)
        return "a key is in the wrong chain for its hash";
    if (go_tag_of_(hash) != walk->spot.tags[slot])
        return "a tag does not match its key's hash";
    GoMapSpot_ found;
    if (!go_map_search_chain_(m->type, walk->table, key, hash, &found))
        return "a key cannot be found";
    if (found.bucket != walk->spot.bucket || found.slot != slot)
        return "a key is in the map twice";
    return NULL;
}

const char *go_map_check_(const GoMapCore_ *m) {
    if (!m)
        return NULL;
    const char *fault = check_header(m);
    size_t count = 0, overflow_buckets = 0;
    unsigned filter = 0;
    for (GoMapWalk_ walk = {.map = m}; !fault && go_map_walk_buckets_(&walk);) {
        unsigned used = go_tags_used_(walk.spot.tags);
        if (walk.overflow && !used)
            return "an empty overflow bucket is linked";
        if (walk.overflow && ++overflow_buckets > m->extra->pool.capacity)
            return "more overflow buckets are linked than were allocated";
        for (; used && !fault; used &= used - 1, count++) {
            unsigned slot = go_lowest_bit_(used);
            filter |= go_map_filter_bit_(go_hash_with_tag_(walk.spot.tags[slot]));
            fault = check_entry(&walk, slot);
        }
        if (!walk.overflow)
            filter = 0;
        if (!fault && walk.table && !walk.next_overflow &&
            filter != walk.table->heads[walk.chain].filter)
            return "a filter does not match its chain's overflow";
    }
    return !fault && count != m->count ? "the count is not the number of entries" : fault;
}
