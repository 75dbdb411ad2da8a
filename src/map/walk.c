/* Visits the buckets of a map that does not change meanwhile. */
#include "map.h"

static bool walk_next_chain(GoMapWalk_ *walk) {
    const GoMapCore_ *m = walk->map;
    while (walk->next_chain <= m->table.mask) {
        walk->chain = walk->next_chain++;
        walk->table = go_map_home_(m, walk->chain);
        /* Otherwise this is the Y of an old chain that has not split yet. */
        if (walk->chain <= walk->table->mask)
            return true;
    }
    return false;
}

bool go_map_walk_buckets_(GoMapWalk_ *walk) {
    const GoMapCore_ *m = walk->map;
    if (!walk->next_overflow && walk_next_chain(walk)) {
        walk->spot = go_map_first_bucket_(m->type, walk->table, walk->chain);
        walk->overflow = NULL;
        walk->next_overflow = walk->table->links[walk->chain];
        return true;
    }
    if (!walk->next_overflow && walk->table) {
        walk->table = NULL;
        walk->next_overflow = m->extra->nans;
    }
    walk->overflow = walk->next_overflow;
    if (!walk->overflow)
        return false;
    walk->spot = go_map_overflow_bucket_(m->type, walk->overflow);
    walk->next_overflow = walk->overflow->next;
    return true;
}

bool go_map_walk_entries_(GoMapWalk_ *walk) {
    while (!walk->slots_left) {
        if (!go_map_walk_buckets_(walk))
            return false;
        walk->slots_left = go_tags_used_(walk->spot.tags);
    }
    walk->spot.slot = go_lowest_bit_(walk->slots_left);
    walk->slots_left &= walk->slots_left - 1;
    return true;
}
