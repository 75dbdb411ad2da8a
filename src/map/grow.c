/* When a map grows, and how growth begins, goes on and ends. grow.h moves the entries. */
#include "map.h"

/* Go's limits: a full bucket alone, and 6.5 entries a chain from two chains up. */
size_t go_map_limit_for_(size_t chains) {
    return chains == 1 ? GO_SLOTS_ : chains / 2 * 13;
}

size_t go_map_chains_for_(const GoMapType_ *type, ptrdiff_t n) {
    if (n <= GO_SLOTS_)
        return 1;
    /* Go refuses by the size of its own bucket, which is that of ours and a head. */
    if ((size_t)n > GO_MAX_ALLOC_ / go_map_table_bytes_(type, 1))
        return 0;
    size_t chains = 2;
    while (go_map_limit_for_(chains) < (size_t)n)
        chains *= 2;
    return chains;
}

void go_map_adopt_table_(GoMapCore_ *m, GoMapTable_ table) {
    if (m->extra) {
        m->extra->growth.noverflow = 0;
        if (m->extra->taking && table.mask != m->table.mask)
            go_map_taking_free_(m);
    }
    m->table = table;
    m->limit = go_map_limit_for_(table.mask + 1);
}

/*
 * The Y chains are fresh memory, and heads and buckets reach new pages at the same chains. A page
 * can be slow to arrive, so each write touches the head that the next will begin with. Then no
 * write waits for two pages.
 */
static void touch_next_head(const GoMapCore_ *m) {
    const GoMapGrowthState_ *growth = &m->extra->growth;
    size_t y = growth->nevacuate + growth->old.mask + 1;
    if (y <= m->table.mask)
        m->table.heads[y].link.to = 0;
}

static void begin_growth(GoMapCore_ *m, GoMapTable_ table) {
    GO_ASSERT_(!go_map_is_growing_(m));
    m->extra->growth.old = m->table;
    m->extra->growth.nevacuate = 0;
    m->state |= GO_MAP_GROWING_;
    go_map_adopt_table_(m, table);
    touch_next_head(m);
}

void go_map_begin_same_size_growth_(GoMapCore_ *m) {
    begin_growth(m, m->table);
}

GoMapFound_ go_map_overflow_for_insert_(GoMapCore_ *m, uint64_t hash) {
    if (GO_UNLIKELY_(!go_map_pool_has_spare_(m)) && !go_map_pool_enlarge_(m))
        return (GoMapFound_){NULL, NULL};
    const GoMapTable_ *table = go_map_home_(m, hash);
    GoMapHead_ *head = &table->heads[hash & table->mask];
    /* As in Go, it is due once as many overflow buckets have been linked as there are chains. */
    if (GO_LIKELY_(m->extra->growth.noverflow < m->table.mask) || go_map_is_growing_(m))
        return go_map_claim_further_(m, head, hash);
    GoMapFound_ found = go_map_claim_further_(m, head, hash);
    if (m->extra->growth.noverflow > m->table.mask)
        go_map_begin_same_size_growth_(m);
    return found;
}

void go_map_end_growth_(GoMapCore_ *m) {
    if (go_map_is_growing_(m) && m->extra->growth.old.mask != m->table.mask)
        go_map_table_free_(m, &m->extra->growth.old, &m->table);
    m->state &= ~GO_MAP_GROWING_;
}

void go_map_reset_growth_(GoMapCore_ *m) {
    go_map_end_growth_(m);
    if (m->extra)
        m->extra->growth.noverflow = 0;
}

void go_map_growth_step_(GoMapCore_ *m) {
    if (!go_map_is_growing_(m))
        return;
    GoMapGrowthState_ *growth = &m->extra->growth;
    go_map_note_move_(m);
    m->type->evacuate(m, &growth->old, growth->nevacuate);
    if (GO_UNLIKELY_(m->collected) && growth->old.mask != m->table.mask)
        go_map_wipe_after_split_(m, growth->nevacuate);
    growth->nevacuate += GO_BLOCK_CHAINS_;
    if (growth->nevacuate > growth->old.mask)
        go_map_end_growth_(m);
    else
        touch_next_head(m);
}

/*
 * Doubling takes one write for every eight chains, so it is over long before the next is due.
 * Same-size growth may be under way, and is dropped: doubling packs the chains too.
 */
GO_OUTLINE_ bool begin_doubling(GoMapCore_ *m) {
    size_t chains = m->table.mask + 1;
    if (chains > GO_MAX_ALLOC_ / 2 / go_map_table_bytes_(m->type, 1))
        return false;
    /* Even a failure may move the arrays, so this cannot wait. */
    go_map_end_growth_(m);
    go_map_note_move_(m);
    GoMapTable_ table;
    if (!go_map_table_double_(m, &table))
        return false;
    begin_growth(m, table);
    return true;
}

/* One block is evacuated in one step, which the write that doubles it may as well take. */
GO_OUTLINE_ bool double_one_block(GoMapCore_ *m) {
    GoMapTable_ old = m->table, table;
    if ((old.mask == GO_BLOCK_CHAINS_ - 1 && !go_map_need_extra_(m)) ||
        !go_map_table_new_(m, 2 * (old.mask + 1), &table))
        return false;
    m->state &= ~GO_MAP_GROWING_;
    go_map_note_move_(m);
    go_map_adopt_table_(m, table);
    m->type->evacuate(m, &old, 0);
    if (GO_UNLIKELY_(m->collected))
        go_map_wipe_after_split_(m, 0);
    go_map_table_free_(m, &old, NULL);
    return true;
}

bool go_map_grow_for_insert_(GoMapCore_ *m) {
    if (m->count < m->limit) {
        go_map_growth_step_(m);
        return true;
    }
    if (m->table.mask >= GO_BLOCK_CHAINS_)
        return begin_doubling(m);
    return go_map_has_table_(m) ? double_one_block(m) : go_map_grow_at_once_(m, 1);
}

/* Evacuation into any number of chains. First-bucket entries keep their slots, as loops require. */
static void spread_chain(GoMapCore_ *m, const GoMapTable_ *old, size_t chain) {
    const GoMapType_ *type = m->type;
    GoMapHead_ *head = &old->heads[chain];
    for (unsigned used = go_head_used_(head) & GO_IN_BUCKET_; used; used &= used - 1) {
        unsigned index = go_lowest_bit_(used);
        GoMapSlot_ from = go_map_slot_(type, head->tags, go_map_bucket_(type, old, chain), index);
        size_t new_chain = (size_t)type->hash(go_map_key_(type, from), m->seed) & m->table.mask;
        GoMapSlot_ to = go_map_slot_(type, m->table.heads[new_chain].tags,
                                     go_map_bucket_(type, &m->table, new_chain), index);
        *to.tag = *from.tag;
        go_map_move_entry_(type, to, from);
    }
    go_map_resettle_(type, m, head->link);
}

bool go_map_grow_at_once_(GoMapCore_ *m, size_t chains) {
    GoMapTable_ table;
    if (!go_map_table_new_(m, chains, &table))
        return false;
    if (chains > GO_BLOCK_CHAINS_ && !go_map_need_extra_(m)) {
        go_map_table_free_(m, &table, NULL);
        return false;
    }
    while (go_map_is_growing_(m))
        go_map_growth_step_(m);
    go_map_note_move_(m);
    GoMapTable_ old = m->table;
    bool had_table = go_map_has_table_(m);
    go_map_table_clear_(&table);
    go_map_adopt_table_(m, table);
    for (size_t chain = 0; m->count && chain <= old.mask; chain++)
        spread_chain(m, &old, chain);
    if (had_table)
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

/* The copy's old table lies within its current one, as if its arrays had been extended. */
void go_map_copy_chains_(GoMapCore_ *to, const GoMapCore_ *from) {
    GO_ASSERT_(to->table.mask == from->table.mask && (to->extra || !from->extra));
    if (from->extra)
        to->extra->growth = from->extra->growth;
    if (!go_map_is_growing_(from)) {
        go_map_table_copy_(to->type, &to->table, &from->table, 0, to->table.mask + 1);
        return;
    }
    GoMapGrowthState_ *growth = &to->extra->growth;
    size_t old_chains = growth->old.mask + 1, done = growth->nevacuate;
    go_map_table_copy_(to->type, &to->table, &from->table, 0, done);
    go_map_table_copy_(to->type, &to->table, &growth->old, done, old_chains);
    if (old_chains <= to->table.mask)
        go_map_table_copy_(to->type, &to->table, &from->table, old_chains, old_chains + done);
    growth->old.heads = to->table.heads;
    growth->old.buckets = to->table.buckets;
    to->state |= GO_MAP_GROWING_;
}

size_t go_map_smallest_mask_(const GoMapCore_ *m) {
    return go_map_is_growing_(m) ? m->extra->growth.old.mask : m->table.mask;
}

GoMapGrowthReport_ go_map_growth_report_(const GoMapCore_ *m) {
    GoMapGrowthReport_ report = {.noverflow = m->extra ? m->extra->growth.noverflow : 0};
    if (go_map_is_growing_(m)) {
        GO_ASSERT_(m->extra);
        const GoMapGrowthState_ *growth = &m->extra->growth;
        report.old_chains = growth->old.mask + 1;
        report.evacuated = growth->nevacuate;
        report.old_bytes = go_map_table_held_(m, &growth->old, &m->table);
    }
    return report;
}
