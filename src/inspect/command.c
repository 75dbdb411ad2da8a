/* Reads from a map what the gobits command shows and the public walk does not give. */
#include <gobits/internal/command.h>

#include "../map/map.h"

uint64_t go_map_hash_of_(const GoMapCore_ *m, const void *key) {
    return m->type->hash(key, m->seed);
}

/* Takes the steps of go_map_search_chain_, and counts the buckets. */
GoMapRoute_ go_map_route_of_(const GoMapCore_ *m, const void *key) {
    uint64_t hash = go_map_hash_of_(m, key);
    const GoMapTable_ *table = go_map_home_(m, hash);
    size_t chain = (size_t)hash & table->mask;
    GoMapRoute_ route = {hash, (uint8_t)go_tag_of_(hash), table != &m->table, (ptrdiff_t)chain, 0,
                         -1};
    if (!go_map_table_exists_(table))
        return route;
    GoMapSpot_ spot = go_map_first_bucket_(m->type, table, chain);
    GoMapOverflow_ *next =
        go_map_may_have_overflowed_(&table->heads[chain], hash) ? table->links[chain] : NULL;
    for (route.buckets_read = 1; !go_map_search_bucket_(m->type, &spot, key, hash);
         route.buckets_read++) {
        if (!next)
            return route;
        spot = go_map_overflow_bucket_(m->type, next);
        next = next->next;
    }
    route.slot = (int)spot.slot;
    return route;
}

GoMapTriggers_ go_map_triggers_of_(const GoMapCore_ *m) {
    /* A map without a table has no limit of its own yet. */
    size_t limit = go_map_table_exists_(&m->table) ? m->limit : GO_SLOTS_;
    return (GoMapTriggers_){(ptrdiff_t)limit, (ptrdiff_t)m->extra->noverflow,
                            (ptrdiff_t)m->table.mask + 1};
}
