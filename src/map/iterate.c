/*
 * Iteration: each entry that is present throughout is yielded exactly once, however the map
 * changes, with no write to the map and no memory kept alive. Go instead keeps retired arrays and
 * looks their keys up again, which needs a collector.
 *
 * Ranges. The hashes of a chain stay together: growth only splits it into *descendants*. Taken in
 * order of their bit-reversed numbers, these tile the chain's hashes at any depth, so one number,
 * the *cursor*, marks a place among them that no later split disturbs. The loop goes once round the
 * table it began with, a block at a time. Each descendant of a block is a *run*.
 *
 * A run. On entering one, the iterator notes the tags of its first buckets, leaving out any tag
 * that also occurs in the same chain's overflow (a *tie*). An entry's tag never changes, so the
 * note divides the entries into two sets for good:
 *
 *   1. Noted tags. These entries keep their slot numbers. Each noted slot is visited in every
 *      descendant, and yields if it holds the noted tag.
 *   2. The rest, in chains that had overflow. These may move to any slot, so they are yielded by
 *      *rank*: bit-reversed hash, then the key's bits. Each step finds the next rank up.
 *
 * A new entry falls in one of the sets by its tag, and so is seen at most once too.
 *
 * Shortcuts. While the map is as it was on entering the run, set 1 is a scan of a 64-bit mask. So
 * is set 2 in a chain with one overflow bucket, but for its ties. The tags that this scan yields
 * are noted too, and ranking takes the others: the ties, and whatever a change kept it from
 * reaching. An insert into a free slot of a first bucket disturbs neither scan, and is not counted
 * as a change.
 *
 * NaNs never move, and come last. Emptying the map ends the loop: all later entries are new.
 */
#include <gobits/hash.h>
#include <gobits/internal/map/iter.h>

#include "map.h"
#include "run_tags.h"

/* Looking 16 to 96 chains ahead measures the same. */
#define PREFETCH_AHEAD_CHAINS ((size_t)32)
#define PREFETCH_LINES_A_TURN ((size_t)4)

enum { ITER_SLOTS, ITER_SPILL, ITER_RANKS, ITER_NANS, ITER_DONE };

static const GoMapSlots_ no_slots = {0, NULL};

/* Steps to the next chain under `mask` that shares its bits under `base_mask`. Wraps to the first.
 */
static inline bool next_descendant(uint64_t *cursor, size_t base_mask, size_t mask) {
    *cursor &= mask;
    for (size_t bit = mask - mask / 2; bit > base_mask; bit /= 2)
        if ((*cursor ^= bit) & bit)
            return true;
    return false;
}

static unsigned run_width(const GoMapPlace_ *it) {
    return (unsigned)(it->base_mask & (GO_BLOCK_CHAINS_ - 1)) + 1;
}

/* Takes a chain's ties out of the note. */
static void drop_ties(GoMapPlace_ *it, unsigned chain, const GoMapOverflow_ *overflow) {
    bool tied = overflow->next != NULL;
    do {
        for (unsigned used = go_tags_used_(overflow->tags); used; used &= used - 1) {
            uint64_t hash = go_hash_with_tag_(overflow->tags[go_lowest_bit_(used)]);
            GoMatch_ twins = go_tags_match_(overflow->tags, hash);
            tied |= (twins & (twins - 1)) != 0;
            for (twins = go_tags_match_(it->tags[chain], hash); twins; twins &= twins - 1) {
                it->tags[chain][go_match_slot_(twins)] = 0;
                it->pending &= ~((uint64_t)1 << (chain * GO_SLOTS_ + go_match_slot_(twins)));
                tied = true;
            }
        }
    } while ((overflow = overflow->next));
    it->tied |= (uint8_t)((unsigned)tied << chain);
}

/* The first chain of the block that lies so many chains ahead. */
static inline size_t block_ahead(const GoMapCore_ *m, size_t run, size_t chains) {
    return (run + chains) & m->table.mask & ~(size_t)(GO_BLOCK_CHAINS_ - 1);
}

/*
 * The processor foresees neither the jumps to overflow buckets nor a walk that skips free slots.
 * This must inline: gcc deletes calls to a function that only prefetches.
 */
GO_INLINE_ void prefetch_run(const GoMapCore_ *m, size_t run) {
    if (!go_map_worth_prefetching_(m->type, m))
        return;
    run = block_ahead(m, run, PREFETCH_AHEAD_CHAINS);
    GoMapOverflow_ **links = &m->table.links[run];
    GO_UNROLL_
    for (unsigned chain = 0; chain < GO_BLOCK_CHAINS_; chain++) {
        const char *overflow = (const char *)(links[chain] ? (const void *)links[chain] : links);
        GO_PREFETCH_(overflow);
        GO_PREFETCH_(overflow + GO_CACHE_LINE_);
    }
    const char *buckets = go_map_bucket_(m->type, &m->table, run);
    for (size_t at = 0; at < GO_BLOCK_CHAINS_ * m->type->bucket_size;) {
        GO_UNROLL_
        for (size_t line = 0; line < PREFETCH_LINES_A_TURN; line++, at += GO_CACHE_LINE_)
            GO_PREFETCH_(buckets + at);
    }
    run = block_ahead(m, run, 2 * PREFETCH_AHEAD_CHAINS);
    GO_PREFETCH_(&m->table.links[run]);
    GO_PREFETCH_(&m->table.heads[run]);
}

/* Follows the pointer at `offset` in the key of each of these slots. */
GO_INLINE_ void prefetch_cells(const GoMapType_ *type, GoMapSlots_ slots, size_t offset) {
    for (; slots.ready; slots.ready &= slots.ready - 1) {
        size_t slot = go_lowest_bit_(slots.ready);
        char *bucket = slots.buckets + slot / GO_SLOTS_ * type->bucket_size;
        const char *cell;
        memcpy(&cell, go_map_stored_(&type->key, bucket, slot % GO_SLOTS_) + offset, sizeof cell);
        GO_PREFETCH_(cell);
    }
}

/*
 * go_map_prefetch_key_ for a whole block. The type is no constant here, so its fields are read once
 * and not for each key. Taking in the overflow buckets' keys too costs more than it saves.
 */
size_t go_map_prefetch_keys_(const GoMapCore_ *m, size_t run) {
    const GoMapType_ *type = m->type;
    run = block_ahead(m, run, GO_BLOCK_CHAINS_);
    GoMapPlace_ next;
    note_tags(&next, &m->table.heads[run], GO_BLOCK_CHAINS_);
    GoMapSlots_ slots = {next.pending, go_map_bucket_(type, &m->table, run)};
    if (go_map_indirect_(&type->key)) {
        prefetch_cells(type, slots, 0);
        return 0;
    }
    for (size_t i = 0; i < type->field_count; i++)
        if (type->fields[i].kind == GO_KIND_STR_)
            prefetch_cells(type, slots, type->fields[i].offset + offsetof(GoStr, ptr));
    return 0;
}

/* Set 1, as one bit scan. */
GO_INLINE_ GoMapSlots_ take_pending(const GoMapCore_ *m, GoMapPlace_ *it,
                                    const GoMapTable_ *table) {
    GoMapSlots_ slots = {it->pending, go_map_bucket_(m->type, table, it->run)};
    it->pending = 0;
    return slots;
}

/* Notes the run's tags, and gives its set 1. */
GO_INLINE_ GoMapSlots_ enter_run(const GoMapCore_ *m, GoMapPlace_ *it, size_t run) {
    const GoMapTable_ *table = go_map_home_(m, run);
    unsigned overflowed = note_tags(it, &table->heads[run], run_width(it));
    prefetch_run(m, run);
    it->changes = m->changes;
    it->run = run;
    it->run_mask = table->mask;
    it->overflowed = (uint8_t)overflowed;
    it->tied = 0;
    it->phase = ITER_SLOTS;
    for (; overflowed; overflowed &= overflowed - 1) {
        size_t chain = go_lowest_bit_(overflowed);
        const GoMapOverflow_ *overflow = table->links[run + chain];
        if (overflow->next || tied_slots(table->heads[run + chain].tags, overflow->tags))
            drop_ties(it, (unsigned)chain, overflow);
    }
    return take_pending(m, it, table);
}

/* Set 1, a slot at a time. */
static GoMapSlots_ next_by_slot(const GoMapCore_ *m, GoMapPlace_ *it) {
    while (it->pending) {
        unsigned chain = go_lowest_bit_(it->pending) / GO_SLOTS_;
        unsigned slot = go_lowest_bit_(it->pending) % GO_SLOTS_;
        size_t descendant = it->run + chain + (size_t)it->cursor;
        const GoMapTable_ *table = go_map_home_(m, descendant);
        if (!next_descendant(&it->cursor, it->run_mask, table->mask))
            it->pending &= it->pending - 1;
        if (table->heads[descendant].tags[slot] == it->tags[chain][slot])
            return (GoMapSlots_){1U << slot, go_map_bucket_(m->type, table, descendant)};
    }
    return no_slots;
}

typedef struct Rank {
    uint64_t hash;
    const void *key; /* its strings' bytes may be gone: only its own bits are read */
} Rank;

/* Floats go by value, since assigning to a key can change the sign of its zero. */
static long double float_for_rank(const char *field, size_t size) {
    GoFloat_ as = go_field_float_(field, size);
    return size == sizeof(float) ? as.f : size == sizeof(double) ? as.d : as.ld;
}

static bool rank_before(const GoMapType_ *type, Rank a, Rank b) {
    if (a.hash != b.hash)
        return b.hash >> go_lowest_bit_(a.hash ^ b.hash) & 1;
    int order = 0;
    for (size_t i = 0; !order && i < type->field_count; i++) {
        const GoField_ *field = &type->fields[i];
        const char *x = (const char *)a.key + field->offset,
                   *y = (const char *)b.key + field->offset;
        if (field->kind == GO_KIND_FLOAT_) {
            long double p = float_for_rank(x, field->size), q = float_for_rank(y, field->size);
            order = (p > q) - (p < q);
        } else {
            order = memcmp(x, y, field->size);
        }
    }
    return order < 0;
}

/* The slots of a bucket whose tags are in neither note. */
static unsigned slots_to_rank(const GoMapPlace_ *it, const uint8_t *tags) {
    return go_tags_used_(tags) & ~slots_among(tags, it->tags[it->chain], it->spill_tags);
}

/* The least rank after `last` among a chain's entries of set 2. Its key is NULL if there is none.
 */
static Rank least_rank(const GoMapCore_ *m, const GoMapPlace_ *it, uint64_t hash, Rank last,
                       GoMapSlots_ *where) {
    const GoMapType_ *type = m->type;
    const GoMapTable_ *table = go_map_home_(m, hash);
    Rank least = {0, NULL};
    GoMapSpot_ spot = go_map_first_bucket_(type, table, (size_t)hash & table->mask);
    for (GoMapOverflow_ *next = table->links[hash & table->mask];; next = next->next) {
        for (unsigned slots = slots_to_rank(it, spot.tags); slots; slots &= slots - 1) {
            const void *key = go_map_item_(&type->key, spot.bucket, go_lowest_bit_(slots));
            Rank rank = {type->hash(key, m->seed), key};
            if ((!last.key || rank_before(type, last, rank)) &&
                (!least.key || rank_before(type, rank, least))) {
                least = rank;
                *where = (GoMapSlots_){slots & ~(slots - 1), spot.bucket};
            }
        }
        if (!next)
            return least;
        spot = go_map_overflow_bucket_(type, next);
    }
}

/* Set 2 of one chain, an entry at a time. */
static GoMapSlots_ next_by_rank(const GoMapCore_ *m, GoMapPlace_ *it, unsigned char *last_key) {
    GoMapSlots_ where = no_slots;
    uint64_t hash;
    do {
        hash = it->run + it->chain + it->cursor;
        Rank last = {it->last_hash, it->has_last ? last_key : NULL};
        Rank least = least_rank(m, it, hash, last, &where);
        if (least.key) {
            memcpy(last_key, least.key, m->type->key.size);
            it->last_hash = least.hash;
            it->has_last = true;
            it->cursor = least.hash & ~(uint64_t)it->run_mask;
            break;
        }
    } while (next_descendant(&it->cursor, it->run_mask, go_map_home_(m, hash)->mask));
    return where;
}

static GoMapSlots_ rank_all(const GoMapCore_ *m, GoMapPlace_ *it, unsigned char *last_key) {
    go_store64_(it->spill_tags, 0);
    it->phase = ITER_RANKS;
    return next_by_rank(m, it, last_key);
}

/* These slots of the overflow bucket will not be reached by its bit scan. */
static void leave_to_ranks(GoMapPlace_ *it, uint64_t slots) {
    for (; slots; slots &= slots - 1) {
        it->spill_tags[go_lowest_bit_(slots)] = 0;
        it->phase = ITER_RANKS;
    }
}

static GoMapSlots_ slots_of_overflow(const GoMapCore_ *m, GoMapOverflow_ *overflow) {
    return (GoMapSlots_){go_tags_used_(overflow->tags), go_map_overflow_slots_(m->type, overflow)};
}

/* Begins set 2 of the next chain that had overflow. */
GO_INLINE_ GoMapSlots_ enter_overflow(const GoMapCore_ *m, GoMapPlace_ *it,
                                      unsigned char *last_key) {
    unsigned chain = go_lowest_bit_(it->overflowed);
    it->chain = (uint8_t)chain;
    it->overflowed &= (uint8_t)(it->overflowed - 1);
    it->has_last = false;
    if (GO_UNLIKELY_(it->changes != m->changes))
        return rank_all(m, it, last_key);
    const GoMapTable_ *table = go_map_home_(m, it->run);
    GoMapOverflow_ *overflow = table->links[it->run + chain];
    GoMapSlots_ slots = slots_of_overflow(m, overflow);
    memcpy(it->spill_tags, overflow->tags, GO_SLOTS_);
    it->phase = ITER_SPILL;
    if (GO_UNLIKELY_(it->tied >> chain & 1)) {
        unsigned ties = tied_slots(table->heads[it->run + chain].tags, overflow->tags);
        if (overflow->next || ties == slots.ready)
            return rank_all(m, it, last_key);
        leave_to_ranks(it, ties);
        slots.ready ^= ties;
    }
    return slots;
}

static GoMapSlots_ enter_nans(const GoMapCore_ *m, GoMapPlace_ *it, GoMapOverflow_ *nans) {
    it->nans = nans;
    it->phase = nans ? ITER_NANS : ITER_DONE;
    return nans ? slots_of_overflow(m, nans) : no_slots;
}

/* Goes on with what one bit scan could not finish: `left` are the slots it did not reach. */
GO_OUTLINE_ GoMapSlots_ resume(const GoMapCore_ *m, GoMapPlace_ *it, uint64_t left,
                               unsigned char *last_key) {
    if (m->shrinks != it->shrinks)
        go_panic_(GO_PANIC_MISUSE, "map shrunk during iteration");
    if (m->epoch != it->epoch) {
        it->phase = ITER_DONE;
        return no_slots;
    }
    if (it->phase == ITER_NANS)
        return left ? (GoMapSlots_){left, go_map_overflow_slots_(m->type, it->nans)}
                    : enter_nans(m, it, it->nans->next);
    if (it->phase == ITER_SLOTS) {
        it->pending |= left;
        return it->changes == m->changes ? take_pending(m, it, go_map_home_(m, it->run))
                                         : next_by_slot(m, it);
    }
    leave_to_ranks(it, left);
    return it->phase == ITER_RANKS ? next_by_rank(m, it, last_key) : no_slots;
}

static void refuse_writer(const GoMapCore_ *m) {
    if (GO_UNLIKELY_(m->state & GO_MAP_WRITING_))
        go_panic_(GO_PANIC_CONCURRENT, "concurrent map iteration and map write");
}

GoMapSlots_ go_map_iter_advance_(const GoMapCore_ *m, GoMapPlace_ *it, uint64_t left,
                                 unsigned char *last_key) {
    GoMapSlots_ slots = no_slots;
    if (it->phase == ITER_DONE)
        return slots;
    refuse_writer(m);
    if (it->changes != m->changes || it->pending || it->phase >= ITER_RANKS) {
        slots = resume(m, it, left, last_key);
        if (it->phase == ITER_DONE)
            return slots;
    }
    while (!slots.ready) {
        if (it->overflowed) {
            slots = enter_overflow(m, it, last_key);
            continue;
        }
        uint64_t run = it->run;
        if (!next_descendant(&run, it->base_mask, it->run_mask)) {
            if (!it->runs_left)
                return enter_nans(m, it, m->extra->nans);
            it->runs_left--;
            run = (run + GO_BLOCK_CHAINS_) & it->base_mask;
        }
        slots = enter_run(m, it, (size_t)run);
    }
    return slots;
}

GoMapSlots_ go_map_iter_start_(const GoMapCore_ *m, GoMapPlace_ *it) {
    static const GoMapPlace_ finished = {.phase = ITER_DONE};
    *it = finished;
    if (!m || !m->count)
        return no_slots;
    refuse_writer(m);
    it->epoch = m->epoch;
    it->shrinks = m->shrinks;
    it->base_mask = m->state & GO_MAP_GROWING_ ? m->extra->old.mask : m->table.mask;
    it->runs_left = it->base_mask / GO_BLOCK_CHAINS_;

    /* The start moves with each change, or taking any one entry until none is left is quadratic. */
    uint64_t start = m->repeatable ? go_int_hash(m->changes, m->seed) : go_random_();
    GoMapSlots_ slots =
        enter_run(m, it, (size_t)start & it->base_mask & ~(size_t)(GO_BLOCK_CHAINS_ - 1));
    /* The slots before a random one wait their turn. */
    it->pending = slots.ready & ~(UINT64_MAX << (start >> 58 & (run_width(it) * GO_SLOTS_ - 1)));
    slots.ready ^= it->pending;
    return slots;
}
