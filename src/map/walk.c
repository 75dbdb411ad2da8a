/* Visits the buckets and entries of a map that does not change meanwhile. */
#include "map.h"

static void walk_to_link(GoMapWalk_ *walk, GoMapLink_ *link) {
    walk->link = go_link_leads_on_(link) ? link : NULL;
}

bool go_map_walk_stretches_(GoMapWalk_ *walk) {
    const GoMapCore_ *m = walk->map;
    if (walk->link) {
        walk->halves++;
        walk->tags = walk->link->tags;
        walk->slots = go_map_follow_(m->type, m, walk->link);
        walk->used = go_link_used_(walk->link);
        walk_to_link(walk, go_map_link_after_(m->type, walk->slots));
        return true;
    }
    walk->halves = 0;
    while (go_map_has_table_(m) && walk->next_chain <= m->table.mask) {
        walk->chain = walk->next_chain++;
        walk->table = go_map_home_(m, walk->chain);
        if (walk->chain > walk->table->mask)
            continue; /* the Y of an old chain that has not split yet */
        GoMapHead_ *head = &walk->table->heads[walk->chain];
        walk->tags = head->tags;
        walk->slots = go_map_bucket_(m->type, walk->table, walk->chain);
        walk->used = go_head_used_(head) & GO_IN_BUCKET_;
        walk_to_link(walk, &head->link);
        return true;
    }
    /* A map with NaNs has a table, and their buckets are numbered on from its chains. */
    walk->table = NULL;
    walk->chain = walk->next_chain - m->table.mask - 1;
    if (!go_map_nan_slots_(m) || walk->chain >= go_map_nan_slots_(m) / GO_SLOTS_)
        return false;
    walk->next_chain++;
    walk->tags = go_map_nan_bucket_(m, walk->chain, &walk->slots);
    walk->used = go_gather_top_bits_(go_zero_bytes_(go_load64_(walk->tags))) ^ GO_IN_BUCKET_;
    return true;
}

bool go_map_tour_on_(GoMapTour_ *tour) {
    const GoMapCore_ *m = tour->walk.map;
    GoMapSlot_ slot;
    if (tour->node) {
        const GoMapNode_ *next = tour->node->to[GO_TO_NEWER_];
        if (!next->age)
            return false;
        tour->node = next;
        tour->key = go_node_key_(m->type, next);
        tour->val = go_node_val_(m->type, next);
    } else if (m && go_map_walk_entries_(&tour->walk, &slot)) {
        tour->key = go_map_key_(m->type, slot);
        tour->val = go_map_val_(m->type, slot);
    } else {
        return false;
    }
    return true;
}

bool go_map_find_slot_(const GoMapCore_ *m, const void *key, GoMapSlot_ *slot) {
    go_map_refuse_writer_(m);
    GoMapFound_ found = m->type->search(m, key, go_map_call_hash_(m->type, m, key));
    if (found.tag)
        *slot = go_map_found_slot_(m->type, found);
    return found.tag != NULL;
}

const void *go_map_find_key_(const GoMapCore_ *m, const void *key) {
    GoMapSlot_ slot;
    return m && go_map_find_slot_(m, key, &slot) ? go_map_key_(m->type, slot) : NULL;
}
