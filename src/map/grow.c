/* When a map grows, and how growth begins, goes on and ends. grow.h moves the entries. */
#include "map.h"

/* The plan for a custom key in overflow has 32 bits of its hash. */
static size_t most_chains(const GoMapType_ *type) {
    uint64_t most = GO_MAX_ALLOC_ / go_map_table_bytes_(type, 1), planned = UINT64_C(1) << 32;
    return (size_t)(go_map_has_custom_keys_(type) && most > planned ? planned : most);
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

GoMapPlan_ go_map_plan_step_(GoMapCore_ *m) {
    if (!go_map_has_custom_keys_(m->type) || !go_map_is_growing_(m))
        return 0;
    return m->type->plan(m, &m->extra->growth.old, m->extra->growth.nevacuate);
}

void go_map_growth_step_(GoMapCore_ *m, GoMapPlan_ plan) {
    if (!go_map_is_growing_(m))
        return;
    GoMapGrowthState_ *growth = &m->extra->growth;
    go_map_note_move_(m);
    m->type->evacuate(m, &growth->old, growth->nevacuate, plan);
    if (GO_UNLIKELY_(m->wipes) && growth->old.mask != m->table.mask)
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
    if (chains > most_chains(m->type) / 2)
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
GO_OUTLINE_ bool double_one_block(GoMapCore_ *m, GoMapPlan_ plan) {
    GoMapTable_ old = m->table, table;
    if ((old.mask == GO_BLOCK_CHAINS_ - 1 && !go_map_need_extra_(m)) ||
        !go_map_table_new_(m, 2 * (old.mask + 1), &table))
        return false;
    m->state &= ~GO_MAP_GROWING_;
    go_map_note_move_(m);
    go_map_adopt_table_(m, table);
    m->type->evacuate(m, &old, 0, plan);
    if (GO_UNLIKELY_(m->wipes))
        go_map_wipe_after_split_(m, 0);
    go_map_table_free_(m, &old, NULL);
    return true;
}

GoMapPlan_ go_map_plan_for_insert_(GoMapCore_ *m) {
    if (m->count < m->limit)
        return go_map_plan_step_(m);
    return m->count && m->table.mask < GO_BLOCK_CHAINS_ ? m->type->plan(m, &m->table, 0) : 0;
}

/* An empty table. The map gets `extra` too, if a table of that size needs it. */
static bool empty_table_new(GoMapCore_ *m, size_t chains, GoMapTable_ *table) {
    if (chains > most_chains(m->type) || !go_map_table_new_(m, chains, table))
        return false;
    if (chains > GO_BLOCK_CHAINS_ && !go_map_need_extra_(m)) {
        go_map_table_free_(m, table, NULL);
        return false;
    }
    go_map_table_clear_(table);
    return true;
}

bool go_map_first_table_(GoMapCore_ *m, size_t chains) {
    GO_ASSERT_(!go_map_has_table_(m));
    GoMapTable_ table;
    if (!empty_table_new(m, chains, &table))
        return false;
    go_map_adopt_table_(m, table);
    return true;
}

bool go_map_grow_for_insert_(GoMapCore_ *m, GoMapPlan_ plan) {
    if (m->count < m->limit) {
        go_map_growth_step_(m, plan);
        return true;
    }
    if (m->table.mask >= GO_BLOCK_CHAINS_)
        return begin_doubling(m);
    return go_map_has_table_(m) ? double_one_block(m, plan) : go_map_first_table_(m, 1);
}

/*
 * Reserving is evacuation into any number of chains. It has two passes. The first does all of the
 * hashing and changes nothing that the map uses, so a custom hash may panic in it. The new table is
 * meanwhile `unfinished`, so that it is freed even then.
 */

void go_map_free_unfinished_(GoMapCore_ *m) {
    if (m->extra && m->extra->unfinished.heads) {
        go_map_table_free_(m, &m->extra->unfinished, NULL);
        m->extra->unfinished.heads = NULL;
    }
}

/* Entries of a first bucket keep their slots, as loops require. */
static void copy_first_bucket(GoMapCore_ *m, const GoMapTable_ *table, size_t chain) {
    const GoMapType_ *type = m->type;
    GoMapHead_ *head = &m->table.heads[chain];
    char *bucket = go_map_bucket_(type, &m->table, chain);
    for (unsigned used = go_head_used_(head) & GO_IN_BUCKET_; used; used &= used - 1) {
        unsigned index = go_lowest_bit_(used);
        GoMapSlot_ from = go_map_slot_(type, head->tags, bucket, index);
        size_t new_chain = (size_t)go_map_rehash_(type, m, from.key) & table->mask;
        GoMapSlot_ to = go_map_slot_(type, table->heads[new_chain].tags,
                                     go_map_bucket_(type, table, new_chain), index);
        *to.tag = *from.tag;
        go_map_move_entry_(type, to, from);
    }
}

static void finish_growth(GoMapCore_ *m) {
    while (go_map_is_growing_(m)) {
        GoMapPlan_ plan = go_map_plan_step_(m);
        go_map_begin_write_(m);
        go_map_growth_step_(m, plan);
        go_map_end_write_(m);
    }
}

static bool grow_at_once(GoMapCore_ *m, size_t chains) {
    const GoMapType_ *type = m->type;
    bool may_panic = go_map_has_custom_keys_(type) && m->count;
    finish_growth(m);
    go_map_begin_write_(m);
    go_map_free_unfinished_(m);
    GoMapTable_ table;
    if ((may_panic && !go_map_need_extra_(m)) || !empty_table_new(m, chains, &table)) {
        go_map_end_write_(m);
        return false;
    }
    if (may_panic) {
        m->extra->unfinished = table;
        go_map_end_write_(m);
    }
    GoMapTable_ old = m->table;
    for (size_t chain = 0; m->count && chain <= old.mask; chain++) {
        copy_first_bucket(m, &table, chain);
        if (may_panic)
            go_map_plan_overflow_(type, m, old.heads[chain].link);
    }
    if (may_panic) {
        go_map_begin_write_(m);
        m->extra->unfinished.heads = NULL;
    }

    bool had_table = go_map_has_table_(m);
    go_map_note_move_(m);
    go_map_adopt_table_(m, table);
    for (size_t chain = 0; m->count && chain <= old.mask; chain++)
        go_map_resettle_(type, m, old.heads[chain].link);
    if (had_table)
        go_map_table_free_(m, &old, NULL);
    go_map_end_write_(m);
    return true;
}

bool go_map_reserve_(GoMapCore_ *m, ptrdiff_t n) {
    if (!m)
        go_map_panic_nil_();
    go_map_refuse_other_writer_(m);
    if (n < 0)
        go_map_panic_reserve_(m, n);
    if ((size_t)n <= m->limit)
        return true;
    size_t chains = go_map_chains_for_(m->type, n);
    return chains && grow_at_once(m, chains);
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
