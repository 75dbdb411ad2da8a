/* Reads from a map what the gobits command shows and the public walk does not give. */
#include <gobits/internal/command.h>

#include "../map/map.h"

uint64_t go_map_hash_of_(const GoMapCore_ *m, const void *key) {
    return m->type->hash(key, m->seed);
}

/* Counts the buckets up to the one with the key, or all that the head's tags do not rule out. */
GoMapRoute_ go_map_route_of_(const GoMapCore_ *m, const void *key) {
    uint64_t hash = go_map_hash_of_(m, key);
    const GoMapTable_ *table = go_map_home_(m, hash);
    size_t chain = (size_t)hash & table->mask;
    GoMapRoute_ route = {hash, go_tag_of_(hash), table != &m->table, (ptrdiff_t)chain, 0, -1};
    if (!go_map_has_table_(m))
        return route;
    const GoMapHead_ *head = &table->heads[chain];
    bool reads_overflow = go_map_may_have_(head, go_head_matches_(head, hash) & GO_IN_LINK_);
    const uint8_t *tag = m->type->search(m, key, hash).tag;
    for (GoMapWalk_ walk = {.map = m, .next_chain = chain}; go_map_walk_stretches_(&walk);) {
        route.buckets_read = (ptrdiff_t)(walk.halves + 1) / 2 + 1;
        size_t index = tag ? (uintptr_t)tag - (uintptr_t)walk.tags : SIZE_MAX;
        if (index < (walk.halves ? GO_HALF_SLOTS_ : GO_SLOTS_))
            route.slot = (int)index + (walk.halves && walk.halves % 2 == 0 ? GO_HALF_SLOTS_ : 0);
        if (route.slot >= 0 || !walk.link || !reads_overflow)
            break;
    }
    return route;
}

GoMapTriggers_ go_map_triggers_of_(const GoMapCore_ *m) {
    size_t chains = m->table.mask + 1;
    return (GoMapTriggers_){(ptrdiff_t)go_map_limit_for_(chains),
                            (ptrdiff_t)go_map_growth_report_(m).noverflow, (ptrdiff_t)chains};
}
