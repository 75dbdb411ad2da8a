/*
 * Loops: each entry that is present throughout is yielded exactly once, however the map changes,
 * with no write to the map and no memory kept alive. Go instead keeps retired arrays and looks
 * their keys up again, which needs a collector. iter.h has the steps over an unchanged map.
 *
 * Descendants. Growth only ever splits a chain, into its *descendants*. Taken in order of their
 * bit-reversed numbers, these cover the chain's hashes at any depth of splitting. So one number,
 * the *cursor*, marks a place among them that no later split disturbs. The loop goes once round the
 * table that it began with, a block at a time, and each descendant of a block is a run.
 *
 * The note. An entry's tag never changes, so the tags in a run's note divide its entries into two
 * sets, present and future ones alike:
 *
 *   1. Entries whose tag is in their chain's note. These are yielded by where they lay when the
 *      note was taken. That is safe for a first bucket, whose entries keep their slot numbers: a
 *      pending slot is looked at in each descendant, and yields if it holds the noted tag.
 *   2. The others. These are yielded by *rank*: by bit-reversed hash, and then by the bits of the
 *      key. Each step searches the chain for the next rank up, so they may lie anywhere.
 *
 * Entries in overflow may move to any slot. So a tag is *struck* from the note, which puts all its
 * entries in set 2, wherever set 1 could go wrong:
 *
 *   - on entering the run, each tag that is part of a tie;
 *   - when the map changes, each tag in overflow that has not been yielded yet.
 *
 * Ranking is slow, so only the chains in `to_rank` are ranked: those with a struck tag, or with
 * more overflow than a head tells of. Other chains have only new entries in set 2, which need not
 * be yielded. A chain's note does not change once its ranking has begun.
 *
 * The first entry is drawn at random from all of them, since programs use it to choose one. An
 * exclusive or with a *salt* reorders descendants and ranks without breaking any of the above. The
 * first entry's chain and hash are the salts, which puts it first.
 *
 * NaNs never move, and are yielded by slot number, before or after all the runs. Emptying the map
 * ends the loop, since all later entries are new.
 */
#include <gobits/hash.h>
#include <gobits/internal/map/iter.h>

#include "../memory/random.h"
#include "../platform/rows.h"
#include "../platform/sanitizer.h"
#include "map.h"

/* Looking 16 to 96 chains ahead measures the same. */
#define PREFETCH_AHEAD_CHAINS ((size_t)32)
/* A smaller table stays in cache. */
#define PREFETCH_FROM_BYTES ((size_t)512 << 10)
/* Loading keys ahead is a second pass over each block. With fewer it costs more than it saves. */
#define PREFETCH_KEYS_FROM_COUNT ((size_t)1 << 14)

/* Reading a block. */

GO_INLINE_ GoMapRunSlots_ read_heads(const GoMapHead_ *heads, unsigned count) {
    _Static_assert(sizeof *heads == ROW_BYTES, "each head is a row");
    RowSummary rows =
        count == GO_BLOCK_CHAINS_ ? rows_summary_of_eight(heads) : rows_summary(heads, count);
    return (GoMapRunSlots_){rows.nonzero_in_first8, rows.nonzero_in_next4,
                            rows.last_words & GO_LINK_TIES_};
}

/* The processor foresees neither the jumps into the pool nor a walk that skips free slots. */
GO_INLINE_ void prefetch_ahead(const GoMapCore_ *m, size_t chain) {
    const GoMapType_ *type = m->type;
    chain = (chain + PREFETCH_AHEAD_CHAINS) & m->table.mask;
    const GoMapHead_ *heads = &m->table.heads[chain];
    /* An empty link reads as one to half 0, which is harmless and saves a branch. */
    if (m->extra->pool.touched) {
        GO_UNROLL_
        for (unsigned place = 0; place < GO_BLOCK_CHAINS_; place++) {
            const char *half = go_map_follow_(type, m, &heads[place].link);
            GO_PREFETCH_(half);
            GO_PREFETCH_(half + GO_CACHE_LINE_);
        }
    }
    const char *buckets = go_map_bucket_(type, &m->table, chain);
    for (size_t at = 0; at < GO_BLOCK_CHAINS_ * go_map_bucket_size_(type);) {
        GO_UNROLL_
        for (int line = 0; line < 4; line++, at += GO_CACHE_LINE_)
            GO_PREFETCH_(buckets + at);
    }
    heads = &m->table.heads[(chain + 2 * PREFETCH_AHEAD_CHAINS) & m->table.mask];
    GO_PREFETCH_(heads);
    GO_PREFETCH_(heads + GO_BLOCK_CHAINS_ / 2);
}

GoMapRunSlots_ go_map_iter_read_block_(const GoMapCore_ *m, size_t chain) {
    GO_ASSERT_(!go_map_is_growing_(m) && m->table.mask >= GO_BLOCK_CHAINS_);
    if (m->table.mask * go_map_bucket_size_(m->type) >= PREFETCH_FROM_BYTES)
        prefetch_ahead(m, chain);
    return read_heads(&m->table.heads[chain], GO_BLOCK_CHAINS_);
}

GO_INLINE_ void prefetch_cell(const char *stored_pointer) {
    const char *cell;
    memcpy(&cell, stored_pointer, sizeof cell);
    GO_PREFETCH_(cell);
}

/* Follows the pointer at `offset` in the stored key of each of these slots. */
GO_INLINE_ void prefetch_cells(const GoMapType_ *type, char *buckets, uint64_t slots,
                               size_t offset) {
    const GoMapType_ layout = {
        .key = type->key, .paired = type->paired, .half_size = type->half_size};
    for (; slots; slots &= slots - 1)
        prefetch_cell(go_map_stored_(&layout, &layout.key, buckets, go_lowest_bit_(slots)) +
                      offset);
}

/* The same for a block's entries, as far as its heads tell of them. */
GO_INLINE_ void prefetch_cells_of_block(const GoMapCore_ *m, size_t chain, size_t offset) {
    const GoMapType_ *type = m->type;
    const GoMapHead_ *heads = &m->table.heads[chain];
    GoMapRunSlots_ slots = read_heads(heads, GO_BLOCK_CHAINS_);
    prefetch_cells(type, go_map_bucket_(type, &m->table, chain), slots.in_buckets, offset);
    for (uint32_t left = slots.in_overflow; left; left &= left - 1) {
        size_t index = go_lowest_bit32_(left);
        char *half = go_map_follow_(type, m, &heads[index / GO_HALF_SLOTS_].link);
        prefetch_cell(half + index % GO_HALF_SLOTS_ * type->key.stride + offset);
    }
}

GoTicket_ go_map_iter_prefetch_keys_(const GoMapCore_ *m, size_t chain) {
    if (m->count < PREFETCH_KEYS_FROM_COUNT)
        return 0;
    const GoMapType_ *type = m->type;
    chain = (chain + GO_BLOCK_CHAINS_) & m->table.mask;
    if (go_map_in_cell_(&type->key)) {
        prefetch_cells_of_block(m, chain, 0);
        return go_ticket_();
    }
    for (size_t i = 0; i < type->field_count; i++)
        if (type->fields[i].kind == GO_KIND_STR_)
            prefetch_cells_of_block(m, chain, type->fields[i].offset + offsetof(GoStr, ptr));
    return go_ticket_();
}

/* The note. */

/* The chains in a run: a whole block, unless the loop began on a smaller table. */
static unsigned run_width(const GoMapIter_ *it) {
    return (unsigned)(it->progress.first_mask & (GO_BLOCK_CHAINS_ - 1)) + 1;
}

/* Strikes these slots of one chain's head from the note, and so from what is pending. */
static void strike(GoMapIter_ *it, unsigned place, unsigned slots) {
    GoMapRun_ *run = &it->run;
    run->pending.in_buckets &= ~((uint64_t)(slots & GO_IN_BUCKET_) << place * GO_SLOTS_);
    run->pending.in_overflow &= ~((uint32_t)(slots >> GO_SLOTS_) << place * GO_HALF_SLOTS_);
    for (; slots; slots &= slots - 1)
        ((uint8_t *)&run->note.heads[place])[go_lowest_bit_(slots)] = 0;
    it->progress.to_rank |= (uint8_t)(1U << place);
}

GO_COLD_ static void strike_pending_overflow(GoMapIter_ *it, unsigned place) {
    unsigned pending = it->run.pending.in_overflow >> place * GO_HALF_SLOTS_ & 0xf;
    if (pending)
        strike(it, place, pending << GO_SLOTS_);
}

GO_COLD_ static void strike_ties_in_chain(GoMapIter_ *it, unsigned place) {
    const GoMapCore_ *m = it->map;
    const GoMapHead_ *head = &it->run.note.heads[place];
    unsigned ties = 0;
    /* Free slots tie with each other here, which `used` undoes. */
    GO_UNROLL_
    for (unsigned index = 0; index < GO_HALF_SLOTS_; index++) {
        unsigned same = go_head_tagged_(head, head->link.tags[index]);
        ties |= same & (same - 1) ? same : 0;
    }
    bool is_long = head->link.to & GO_LINK_LONG_;
    for (const GoMapLink_ *link = &head->link; is_long && go_link_leads_on_(link);) {
        link = go_map_link_after_(m->type, go_map_follow_(m->type, m, link));
        for (unsigned index = 0; index < GO_HALF_SLOTS_; index++)
            ties |= go_head_tagged_(head, link->tags[index]);
    }
    ties &= go_head_used_(head);
    if (ties || is_long)
        strike(it, place, ties);
}

GO_COLD_ static void strike_ties(GoMapIter_ *it) {
    unsigned tied = 0;
    for (unsigned place = 0; place < run_width(it); place++)
        tied |= (it->run.note.heads[place].link.to & GO_LINK_TIES_ ? 1U : 0) << place;
    for (; tied; tied &= tied - 1)
        strike_ties_in_chain(it, go_lowest_bit_(tied));
    it->run.pending.has_ties = false;
}

/* `chain` may name a descendant that does not exist yet, and then stands for its parent. */
static void enter_run(GoMapIter_ *it, size_t chain) {
    const GoMapTable_ *table = go_map_home_(it->map, chain);
    chain &= table->mask;
    GoMapRun_ *run = &it->run;
    if (run_width(it) == GO_BLOCK_CHAINS_) {
        memcpy(&run->note, &table->heads[chain], sizeof run->note);
        run->pending = read_heads(&table->heads[chain], GO_BLOCK_CHAINS_);
    } else {
        for (unsigned place = 0; place < run_width(it); place++)
            run->note.heads[place] = table->heads[chain + place];
        run->pending = read_heads(&table->heads[chain], run_width(it));
    }
    run->chain = chain;
    run->buckets = go_map_bucket_(it->map->type, table, chain);
    it->progress.run_mask = table->mask;
    if (run->pending.has_ties)
        strike_ties(it);
}

/* Steps to the next chain under `mask` that has the same parent, or wraps round. */
static inline bool next_descendant(uint64_t *cursor, size_t parent_mask, size_t mask) {
    *cursor &= mask;
    for (size_t bit = mask - mask / 2; bit > parent_mask; bit /= 2)
        if ((*cursor ^= bit) & bit)
            return true;
    return false;
}

/* Makes the one entry in this slot ready. The next step takes it before the map can change. */
static bool offer(GoMapIter_ *it, char *slots, size_t index) {
    it->ready.bits = (uint64_t)1 << index;
    it->ready.slots = slots;
    return true;
}

/* Set 1. */

/* Brings the run up to date with a map that has changed. */
static void catch_up(GoMapIter_ *it) {
    GoMapRun_ *run = &it->run;
    if (run->ready_in)
        run->pending.in_overflow |= (uint32_t)it->ready.bits
                                    << (run->ready_in - 1) * GO_HALF_SLOTS_;
    else
        run->pending.in_buckets |= it->ready.bits;
    it->ready.bits = 0;
    while (run->pending.in_overflow)
        strike_pending_overflow(it, go_lowest_bit_(run->pending.in_overflow) / GO_HALF_SLOTS_);
    if (!run->pending.in_buckets)
        return;
    const GoMapTable_ *table = go_map_home_(it->map, run->chain);
    if (table->mask != it->progress.run_mask) {
        it->progress.scattered = run->pending.in_buckets;
        run->pending.in_buckets = 0;
        return;
    }
    uint64_t still_there = 0;
    for (unsigned place = 0; place < run_width(it); place++) {
        unsigned same = go_same12_(&table->heads[run->chain + place], &run->note.heads[place]);
        still_there |= (uint64_t)(same & GO_IN_BUCKET_) << place * GO_SLOTS_;
    }
    run->pending.in_buckets &= still_there;
    run->buckets = go_map_bucket_(it->map->type, table, run->chain);
}

/* Looks for each pending slot's entry in each descendant of its chain. */
static bool next_scattered(GoMapIter_ *it) {
    GoMapProgress_ *progress = &it->progress;
    while (progress->scattered) {
        unsigned place = go_lowest_bit_(progress->scattered) / GO_SLOTS_;
        unsigned index = go_lowest_bit_(progress->scattered) % GO_SLOTS_;
        size_t descendant = it->run.chain + place + (size_t)progress->cursor;
        const GoMapTable_ *table = go_map_home_(it->map, descendant);
        if (!next_descendant(&progress->cursor, progress->run_mask, table->mask))
            progress->scattered &= progress->scattered - 1;
        if (table->heads[descendant].tags[index] == it->run.note.heads[place].tags[index])
            return offer(it, go_map_bucket_(it->map->type, table, descendant), index);
    }
    return false;
}

/* Set 2. */

typedef struct Ranked {
    uint64_t hash;   /* after the exclusive or with the salt */
    const void *key; /* its strings' bytes may be gone, so only its own bits are read */
    char *slots;
    size_t index;
} Ranked;

GO_COLD_ static bool ranks_before(const GoMapType_ *type, const Ranked *a, const Ranked *b) {
    if (a->hash != b->hash)
        return b->hash >> go_lowest_bit_(a->hash ^ b->hash) & 1;
    int order = 0;
    for (size_t i = 0; !order && i < type->field_count; i++) {
        const GoField_ *field = &type->fields[i];
        const char *x = (const char *)a->key + field->offset;
        const char *y = (const char *)b->key + field->offset;
        if (field->kind != GO_KIND_FLOAT_) {
            order = go_compare_with_padding_(x, y, field->size);
            continue;
        }
        /* Not by their bytes, since assigning to a key can change the sign of its zero. */
        GoFloatBits_ p = go_float_bits_(x, field->size), q = go_float_bits_(y, field->size);
        order =
            p.word != q.word ? (p.word < q.word ? -1 : 1) : (p.more > q.more) - (p.more < q.more);
    }
    return order < 0;
}

/* The search of one chain for the next rank up. */
typedef struct RankSearch {
    const GoMapIter_ *it;
    const GoMapHead_ *note;
    Ranked last, least; /* each key is NULL if there is none */
    size_t found;       /* entries that rank after `last` */
} RankSearch;

GO_COLD_ static void consider(RankSearch *search, const uint8_t *tags, char *slots,
                              unsigned candidates) {
    const GoMapCore_ *m = search->it->map;
    for (; candidates; candidates &= candidates - 1) {
        size_t index = go_lowest_bit_(candidates);
        if (go_head_tagged_(search->note, tags[index]))
            continue;
        char *key =
            go_map_item_(&m->type->key, go_map_stored_(m->type, &m->type->key, slots, index));
        Ranked entry = {go_map_call_hash_(m->type, m, key) ^ search->it->progress.rank_salt, key,
                        slots, index};
        if (search->last.key && !ranks_before(m->type, &search->last, &entry))
            continue;
        if (!search->found++ || ranks_before(m->type, &entry, &search->least))
            search->least = entry;
    }
}

GO_COLD_ static void search_chain(RankSearch *search, const GoMapTable_ *table, size_t chain) {
    const GoMapCore_ *m = search->it->map;
    const GoMapHead_ *head = &table->heads[chain];
    /* A tag that is still in its noted place is certainly in the note. */
    unsigned candidates = go_head_used_(head) & ~go_same12_(head, search->note);
    consider(search, head->tags, go_map_bucket_(m->type, table, chain), candidates & GO_IN_BUCKET_);
    candidates >>= GO_SLOTS_;
    for (const GoMapLink_ *link = &head->link; go_link_leads_on_(link);
         candidates = go_link_used_(link)) {
        char *half = go_map_follow_(m->type, m, link);
        consider(search, link->tags, half, candidates);
        link = go_map_link_after_(m->type, half);
    }
}

GO_COLD_ static void begin_ranking(GoMapIter_ *it, unsigned place) {
    strike_pending_overflow(it, place);
    it->progress.to_rank &= (uint8_t) ~(1U << place);
    it->progress.ranking = (uint8_t)(place + 1);
    it->progress.has_last = false;
}

/* The next entry of the chain that is being ranked. The cursor, too, is salted here. */
GO_COLD_ static bool next_by_rank(GoMapIter_ *it, unsigned char *last_key) {
    GoMapProgress_ *progress = &it->progress;
    unsigned place = progress->ranking - 1U;
    RankSearch search = {.it = it, .note = &it->run.note.heads[place]};
    search.last = (Ranked){progress->last_hash, progress->has_last ? last_key : NULL, NULL, 0};
    do {
        uint64_t above = (progress->cursor ^ progress->rank_salt) & ~(uint64_t)progress->run_mask;
        uint64_t hash = (it->run.chain + place) | above;
        const GoMapTable_ *table = go_map_home_(it->map, hash);
        search_chain(&search, table, (size_t)hash & table->mask);
        /* With this descendant done, whatever is added to it later is new and may be left out. */
        if (search.found > 1)
            progress->cursor = search.least.hash & ~(uint64_t)progress->run_mask;
        else if (!next_descendant(&progress->cursor, progress->run_mask, table->mask))
            progress->ranking = 0;
    } while (!search.found && progress->ranking);
    if (!search.found)
        return false;
    memcpy(last_key, search.least.key, it->map->type->key.size);
    progress->last_hash = search.least.hash;
    progress->has_last = true;
    return offer(it, search.least.slots, search.least.index);
}

/* The whole loop. */

GO_COLD_ static bool next_nan(GoMapIter_ *it) {
    GoMapProgress_ *progress = &it->progress;
    while (progress->nans_left) {
        size_t index = progress->next_nan;
        progress->nans_left--;
        progress->next_nan = (index + 1) % progress->nan_slots;
        progress->nan_serial = go_map_nan_serial_(it->map, index);
        if (progress->nan_serial) {
            char *slots;
            go_map_nan_bucket_(it->map, index / GO_SLOTS_, &slots);
            return offer(it, slots, index % GO_SLOTS_);
        }
    }
    return false;
}

static bool enter_next_run(GoMapIter_ *it) {
    uint64_t chain = it->run.chain ^ it->progress.run_salt;
    if (!next_descendant(&chain, it->progress.first_mask, it->progress.run_mask)) {
        if (!it->run.blocks_left)
            return false;
        it->run.blocks_left--;
        chain = (chain + GO_BLOCK_CHAINS_) & it->progress.first_mask;
    }
    enter_run(it, (size_t)chain ^ it->progress.run_salt);
    return true;
}

/* Ranking and `scattered` share the cursor, so each is finished before the other is begun. */
static bool next_in_runs(GoMapIter_ *it, unsigned char *last_key) {
    GoMapProgress_ *progress = &it->progress;
    for (;;) {
        if (progress->ranking && next_by_rank(it, last_key))
            return true;
        if (next_scattered(it) || go_map_iter_take_pending_(it->map->type, it))
            return true;
        if (progress->to_rank)
            begin_ranking(it, go_lowest_bit_(progress->to_rank));
        else if (!enter_next_run(it))
            return false;
    }
}

/* Tells iter.h how far it can go on alone. */
static void plan_ahead(GoMapIter_ *it) {
    const GoMapProgress_ *progress = &it->progress;
    bool plain = !progress->ranking && !progress->to_rank && !progress->scattered &&
                 !progress->nans_left && !go_map_is_growing_(it->map) &&
                 it->map->table.mask == progress->first_mask;
    it->run.next_block_follows = plain;
    /* These come before whatever is pending, so the next step must come back here. */
    bool urgent =
        progress->ranking || progress->nan_serial || (progress->nans_first && progress->nans_left);
    it->ready.seen = urgent ? go_map_look_again_(it->map) : go_map_see_(it->map);
}

/* Enters the run that holds this entry, and arranges for the entry to come first. */
static void start_at(GoMapIter_ *it, GoMapPosition_ position) {
    const GoMapCore_ *m = it->map;
    GoMapRun_ *run = &it->run;
    unsigned place = (unsigned)position.chain & (run_width(it) - 1);
    it->progress.run_salt = position.chain & ~it->progress.first_mask;
    enter_run(it, position.chain - place);
    bool noted = position.slot < GO_SLOTS_ + GO_HALF_SLOTS_ &&
                 ((const uint8_t *)&run->note.heads[place])[position.slot];
    GoMapSlot_ slot;
    if (noted && position.slot < GO_SLOTS_) {
        offer(it, run->buckets, place * GO_SLOTS_ + position.slot);
        run->pending.in_buckets &= ~it->ready.bits;
    } else if (noted) {
        offer(it, go_map_follow_(m->type, m, &run->note.heads[place].link),
              position.slot - GO_SLOTS_);
        run->pending.in_overflow &= ~((uint32_t)it->ready.bits << place * GO_HALF_SLOTS_);
        run->ready_in = place + 1;
    } else if (go_map_slot_at_(m, position, &slot)) {
        it->progress.rank_salt = go_map_rehash_(m->type, m, slot.key);
        begin_ranking(it, place);
    }
}

uint64_t go_map_iter_draw_(const GoMapCore_ *m) {
    go_map_loop_refuse_writer_(m);
    /* In a seeded map too the start must vary, or each loop would begin where the last one did. */
    return m->repeatable ? go_int_hash(go_map_see_(m), m->seed) : go_random_();
}

/* The first step. It usually makes the first entry ready too. */
static void start(GoMapIter_ *it) {
    const GoMapCore_ *m = it->map;
    GoMapProgress_ *progress = &it->progress;
    static const GoMapProgress_ none; /* copying it is quicker than what gcc makes of memset */
    *progress = none;
    progress->first_mask = go_map_smallest_mask_(m);
    it->run.blocks_left = progress->first_mask / GO_BLOCK_CHAINS_;
    it->run.ready_in = 0;

    uint64_t random = it->start.random;
    size_t nans = m->extra ? go_map_nan_count_(m) : 0;
    if (nans) {
        progress->nans_left = progress->nan_slots = go_map_nan_slots_(m);
        progress->next_nan = (size_t)(go_map_next_random_(&random) % progress->nan_slots);
        progress->nans_first = go_map_next_random_(&random) % m->count < nans;
    }
    GoMapPosition_ position = {0, 0};
    if (!progress->nans_first && go_map_sample_(m, &random, &position))
        start_at(it, position);
    else
        enter_run(it, position.chain & progress->first_mask & ~(size_t)(GO_BLOCK_CHAINS_ - 1));
}

void go_map_iter_advance_(GoMapIter_ *it, unsigned char *last_key) {
    const GoMapCore_ *m = it->map;
    GoMapProgress_ *progress = &it->progress;
    go_map_loop_refuse_writer_(m);
    bool more = go_map_loop_may_go_on_(m, it->start.origin), offered = false;
    if (more && !it->present) {
        start(it);
        offered = it->ready.bits != 0;
    } else if (more) {
        if (it->run.pending.has_ties)
            strike_ties(it);
        if (go_map_changed_since_(m, it->ready.seen))
            catch_up(it);
    }
    progress->nan_serial = 0;
    if (more && (offered || (progress->nans_first && next_nan(it)) || next_in_runs(it, last_key) ||
                 next_nan(it))) {
        plan_ahead(it);
    } else {
        it->ready.bits = 0;
        it->map = NULL;
    }
}
