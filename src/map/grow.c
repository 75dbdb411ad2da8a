/* When a map grows, and how growth begins and ends. map_evacuate.h moves the entries. */
#include "map.h"

/* Go's limits: a full bucket alone, and 6.5 entries a chain from two chains up. */
static size_t limit_for_chains(size_t chains) {
    return chains == 1 ? GO_SLOTS_ : chains / 2 * 13;
}

size_t go_map_chains_for_(const GoMapType_ *type, ptrdiff_t n) {
    if (n <= GO_SLOTS_)
        return 1;
    /* Go multiplies by its own bucket, which has tags and a link. */
    if ((size_t)n > GO_MAX_ALLOC_ / (type->bucket_size + 16))
        return 0;
    size_t chains = 2;
    while (limit_for_chains(chains) < (size_t)n)
        chains *= 2;
    return chains;
}

void go_map_adopt_table_(GoMapCore_ *m, GoMapTable_ table) {
    m->table = table;
    m->limit = limit_for_chains(table.mask + 1);
    if (m->has_extra)
        m->extra->noverflow = 0;
}

static void begin_growth(GoMapCore_ *m, GoMapTable_ table) {
    m->extra->old = m->table;
    m->extra->nevacuate = 0;
    m->extra->links_untouched = false;
    m->state |= GO_MAP_GROWING_;
    go_map_adopt_table_(m, table);
}

void go_map_begin_same_size_growth_(GoMapCore_ *m) {
    if (!(m->state & GO_MAP_GROWING_))
        begin_growth(m, m->table);
}

void go_map_end_growth_(GoMapCore_ *m) {
    if (go_map_doubling_(m))
        go_map_table_free_(m, &m->extra->old, &m->table);
    m->state &= ~GO_MAP_GROWING_;
}

/*
 * Doubling takes one write for every eight chains, so it is over long before the next is due.
 * Same-size growth may be under way, and is dropped: doubling packs the chains too.
 */
bool go_map_make_room_(GoMapCore_ *m) {
    if (!go_map_table_exists_(&m->table))
        return go_map_grow_at_once_(m, 1);
    size_t chains = m->table.mask + 1;
    GoMapTable_ table;
    if (chains > GO_MAX_ALLOC_ / 2 / go_map_table_bytes_(m->type, 1) ||
        !go_map_pool_provide_(m, 2 * chains))
        return false;
    go_map_end_growth_(m);
    if (!go_map_table_double_(m, &table))
        return false;
    begin_growth(m, table);
    if (go_alloc_first_touch_is_slow_(m->alloc, 2 * chains * sizeof(GoMapHead_))) {
        table.heads[chains].filter = 0;
        m->extra->links_untouched = true;
    }
    /* A lone bucket is full by now: splitting it at once saves linking an overflow bucket. */
    if (chains == 1)
        m->type->evacuate(m);
    return true;
}

/* Evacuation into any number of chains. First-bucket entries keep their slots, as loops require. */
static void spread_chain(GoMapCore_ *m, const GoMapTable_ *old, size_t chain) {
    const GoMapType_ *type = m->type;
    GoMapSpot_ from = go_map_first_bucket_(type, old, chain);
    for (unsigned used = go_tags_used_(from.tags); used; used &= used - 1) {
        unsigned slot = go_lowest_bit_(used);
        uint64_t hash = type->hash(go_map_item_(&type->key, from.bucket, slot), m->seed);
        GoMapSpot_ to = go_map_first_bucket_(type, &m->table, (size_t)hash & m->table.mask);
        to.slot = slot;
        to.tags[slot] = from.tags[slot];
        go_map_move_entry_(type, to, from.bucket, slot);
    }
    go_map_resettle_(type, m, old->links[chain]);
}

bool go_map_grow_at_once_(GoMapCore_ *m, size_t chains) {
    GoMapTable_ table;
    if (!go_map_table_new_(m, chains, &table))
        return false;
    if (!go_map_pool_provide_(m, chains)) {
        go_map_table_free_(m, &table, NULL);
        return false;
    }
    while (m->state & GO_MAP_GROWING_)
        m->type->evacuate(m);
    GoMapTable_ old = m->table;
    go_map_table_empty_(&table);
    go_map_adopt_table_(m, table);
    for (size_t chain = 0; m->count && chain <= old.mask; chain++)
        spread_chain(m, &old, chain);
    go_map_table_free_(m, &old, NULL);
    return true;
}

bool go_map_reserve_(GoMapCore_ *m, ptrdiff_t n) {
    if (!m)
        go_map_panic_nil_();
    if (n < 0)
        go_map_panic_reserve_(m, n);
    if ((size_t)n <= m->limit)
        return true;
    size_t chains = go_map_chains_for_(m->type, n);
    go_map_begin_write_(m);
    bool grown = chains && go_map_grow_at_once_(m, chains);
    go_map_end_write_(m);
    return grown;
}

void go_map_panic_reserve_(const GoMapCore_ *m, ptrdiff_t n) {
    if (n < 0 || !go_map_chains_for_(m->type, n))
        go_panic_(GO_PANIC_SIZE, "map reserve: size %td out of range", n);
    go_panic_out_of_memory_();
}
