/*
 * What take_any remembers, so that it is quick however few entries are left.
 *
 * While a map is drained, each take goes on from the chain of the last. Once the table is nearly
 * empty, a take makes a *list* of the chains that have entries, and inserts add theirs to it. A
 * full list is thrown away. That took as many inserts as the next list will cost to make, so a take
 * needs constant time on average.
 */
#include "map.h"

/* A smaller table is simply searched. */
#define TAKING_FROM_CHAINS 64

static size_t taking_list_bytes(const GoMapCore_ *m) {
    return (m->table.mask + 1) / GO_SPARSE_CHAINS_ * 2 * sizeof(size_t);
}

GoMapTaking_ *go_map_taking_(GoMapCore_ *m) {
    if (m->table.mask < TAKING_FROM_CHAINS - 1)
        return NULL;
    if (!m->extra->taking) {
        m->extra->taking = go_map_allocate_(m, sizeof(GoMapTaking_), _Alignof(GoMapTaking_));
        if (m->extra->taking)
            *m->extra->taking = (GoMapTaking_){0, 0, NULL, 0};
    }
    return m->extra->taking;
}

void go_map_begin_list_(GoMapCore_ *m) {
    GoMapTaking_ *taking = m->extra->taking;
    taking->list = go_map_allocate_(m, taking_list_bytes(m), _Alignof(size_t));
    taking->list_len = 0;
    if (taking->list)
        m->state |= GO_MAP_LISTING_;
}

static void end_taking_list(GoMapCore_ *m) {
    go_release_(m->alloc, m->extra->taking->list, taking_list_bytes(m), _Alignof(size_t));
    m->extra->taking->list = NULL;
    m->state &= ~GO_MAP_LISTING_;
}

void go_map_list_insert_(GoMapCore_ *m, uint64_t hash) {
    GoMapTaking_ *taking = m->extra->taking;
    if (taking->list_len * sizeof(size_t) == taking_list_bytes(m))
        end_taking_list(m);
    else
        taking->list[taking->list_len++] = (size_t)hash & m->table.mask;
}

size_t go_map_taking_bytes_(const GoMapCore_ *m) {
    const GoMapTaking_ *taking = m->extra ? m->extra->taking : NULL;
    return taking ? sizeof *taking + (taking->list ? taking_list_bytes(m) : 0) : 0;
}

void go_map_taking_free_(GoMapCore_ *m) {
    if (!m->extra || !m->extra->taking)
        return;
    end_taking_list(m);
    go_release_(m->alloc, m->extra->taking, sizeof(GoMapTaking_), _Alignof(GoMapTaking_));
    m->extra->taking = NULL;
}
