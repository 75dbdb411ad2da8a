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
 *      *rank*: bit-reversed hash, then the key's bits. Each step finds the least rank after the
 * last.
 *
 * A new entry falls in one of the sets by its tag, and so is seen at most once too.
 *
 * Shortcuts. While the map is as it was on entering the run, set 1 is a scan of a 64-bit mask. So
 * is set 2 in a chain with one overflow bucket and no ties. If the map changes during that scan,
 * the tags already yielded are noted too, and ranking takes over for the others.
 *
 * NaNs never move, and come last. Once the map has been empty every entry is new, and the loop
 * ends.
 */
#include <gobits/hash.h>
#include <gobits/internal/map_iter.h>

#include "map.h"

enum { ITER_SLOTS, ITER_SPILL, ITER_RANKS, ITER_NANS, ITER_DONE };

/* Steps to the next chain under `mask` that shares its bits under `base_mask`. Wraps to the first.
 */
static bool next_descendant(uint64_t *cursor, size_t base_mask, size_t mask) {
    *cursor &= mask;
    for (size_t bit = mask - mask / 2; bit > base_mask; bit /= 2)
        if ((*cursor ^= bit) & bit)
            return true;
    return false;
}

static size_t run_width(const GoMapIter_ *it) {
    return (it->base_mask & (GO_BLOCK_CHAINS_ - 1)) + 1;
}

static bool offer(GoMapIter_ *it, char *bucket, uint64_t slots) {
    it->buckets = bucket;
    it->ready = slots;
    return true;
}

/* Takes a chain's ties out of the note. */
static void drop_ties(GoMapIter_ *it, unsigned chain, const GoMapOverflow_ *overflow) {
    bool tied = overflow->next != NULL;
    do {
        for (unsigned used = go_tags_used_(overflow->tags); used; used &= used - 1) {
            uint64_t hash = go_hash_with_tag_(overflow->tags[go_lowest_bit_(used)]);
            GoMatch_ twins = go_tags_match_(overflow->tags, hash);
            tied |= (twins & (twins - 1)) != 0;
            for (twins = go_tags_match_(it->tags[chain], hash); twins; twins &= twins - 1) {
                go_tags_clear_(it->tags[chain], go_match_slot_(twins));
                it->pending &= ~((uint64_t)1 << (chain * GO_SLOTS_ + go_match_slot_(twins)));
                tied = true;
            }
        }
    } while ((overflow = overflow->next));
    it->tied |= (uint8_t)((unsigned)tied << chain);
}

static void enter_run(GoMapIter_ *it) {
    const GoMapCore_ *m = it->map;
    const GoMapTable_ *table = go_map_home_(m, it->run);
    const GoMapHead_ *heads = &table->heads[it->run];
    uint64_t used = 0;
    unsigned overflowed = 0;
    for (size_t chain = run_width(it); chain--;) {
        memcpy(it->tags[chain], heads[chain].tags, GO_SLOTS_);
        used = used << GO_SLOTS_ | go_tags_used_(heads[chain].tags);
        overflowed = overflowed << 1 | (heads[chain].filter != 0);
    }
    it->state = m->state;
    it->run_mask = table->mask;
    it->buckets = go_map_bucket_(m->type, table, it->run);
    it->pending = used;
    it->overflowed = (uint8_t)overflowed;
    it->tied = 0;
    it->phase = ITER_SLOTS;
    for (; overflowed; overflowed &= overflowed - 1) {
        unsigned chain = go_lowest_bit_(overflowed);
        drop_ties(it, chain, table->links[it->run + chain]);
    }
}

static bool enter_next_run(GoMapIter_ *it) {
    uint64_t run = it->run;
    if (!next_descendant(&run, it->base_mask, it->run_mask)) {
        if (!it->runs_left)
            return false;
        it->runs_left--;
        run = (run + GO_BLOCK_CHAINS_) & it->base_mask;
    }
    it->run = (size_t)run;
    enter_run(it);
    return true;
}

/* Set 1, in a map that has changed. */
static bool next_by_slot(GoMapIter_ *it) {
    while (it->pending) {
        unsigned chain = go_lowest_bit_(it->pending) / GO_SLOTS_;
        unsigned slot = go_lowest_bit_(it->pending) % GO_SLOTS_;
        size_t descendant = it->run + chain + (size_t)it->cursor;
        const GoMapTable_ *table = go_map_home_(it->map, descendant);
        if (!next_descendant(&it->cursor, it->run_mask, table->mask))
            it->pending &= it->pending - 1;
        if (table->heads[descendant].tags[slot] == it->tags[chain][slot])
            return offer(it, go_map_bucket_(it->map->type, table, descendant), 1U << slot);
    }
    return false;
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

/* The least rank after `last` among a chain's entries of set 2. Its key is NULL if there is none.
 */
static Rank least_rank(const GoMapIter_ *it, const GoMapTable_ *table, size_t chain, Rank last,
                       GoMapSpot_ *where) {
    const GoMapType_ *type = it->map->type;
    Rank least = {0, NULL};
    GoMapSpot_ spot = go_map_first_bucket_(type, table, chain);
    for (GoMapOverflow_ *next = table->links[chain];; next = next->next) {
        for (unsigned used = go_tags_used_(spot.tags); used; used &= used - 1) {
            spot.slot = go_lowest_bit_(used);
            uint64_t like = go_hash_with_tag_(spot.tags[spot.slot]);
            if (go_tags_match_(it->tags[it->chain], like) | go_tags_match_(it->spill_tags, like))
                continue;
            const void *key = go_map_item_(&type->key, spot.bucket, spot.slot);
            Rank rank = {type->hash(key, it->map->seed), key};
            if ((!last.key || rank_before(type, last, rank)) &&
                (!least.key || rank_before(type, rank, least))) {
                least = rank;
                *where = spot;
            }
        }
        if (!next)
            return least;
        spot = go_map_overflow_bucket_(type, next);
    }
}

/* Set 2 of one chain. */
static bool next_by_rank(GoMapIter_ *it, unsigned char *last_key) {
    const GoMapTable_ *table;
    do {
        uint64_t hash = it->run + it->chain + it->cursor;
        table = go_map_home_(it->map, hash);
        GoMapSpot_ spot = {NULL, NULL, 0};
        Rank last = {it->last_hash, it->has_last ? last_key : NULL};
        Rank least = least_rank(it, table, (size_t)hash & table->mask, last, &spot);
        if (least.key) {
            memcpy(last_key, least.key, it->map->type->key.size);
            it->last_hash = least.hash;
            it->has_last = true;
            it->cursor = least.hash & ~(uint64_t)it->run_mask;
            return offer(it, spot.bucket, 1U << spot.slot);
        }
    } while (next_descendant(&it->cursor, it->run_mask, table->mask));
    return false;
}

/* Begins set 2 of the next chain that had overflow. True if its bucket is ready for a bit scan. */
static bool begin_overflow(GoMapIter_ *it, bool changed) {
    it->chain = (uint8_t)go_lowest_bit_(it->overflowed);
    it->overflowed &= (uint8_t)(it->overflowed - 1);
    it->has_last = false;
    if (changed || it->tied >> it->chain & 1) {
        go_store64_(it->spill_tags, 0);
        it->phase = ITER_RANKS;
        return false;
    }
    GoMapOverflow_ *overflow = go_map_home_(it->map, it->run)->links[it->run + it->chain];
    memcpy(it->spill_tags, overflow->tags, GO_SLOTS_);
    it->phase = ITER_SPILL;
    return offer(it, go_map_overflow_slots_(it->map->type, overflow),
                 go_tags_used_(overflow->tags));
}

/* Calls off the bit scan that was under way when the map changed. */
static void notice_change(GoMapIter_ *it) {
    const GoMapCore_ *m = it->map;
    if (m->state & GO_MAP_WRITING_)
        go_panic_(GO_PANIC_CONCURRENT, "concurrent map iteration and map write");
    if (m->shrinks != it->shrinks)
        go_panic_(GO_PANIC_MISUSE, "map shrunk during iteration");
    if (m->epoch != it->epoch) {
        it->phase = ITER_DONE;
    } else if (it->phase == ITER_NANS) {
        it->state = m->state;
        return;
    } else if (it->phase == ITER_SLOTS) {
        it->pending |= it->ready;
    } else if (it->ready) {
        for (; it->ready; it->ready &= it->ready - 1)
            go_tags_clear_(it->spill_tags, go_lowest_bit_(it->ready));
        it->phase = ITER_RANKS;
    }
    it->ready = 0;
}

static bool next_in_chains(GoMapIter_ *it, unsigned char *last_key) {
    do {
        bool changed = it->state != it->map->state;
        if (it->pending && !changed) {
            offer(it, it->buckets, it->pending);
            it->pending = 0;
            return true;
        }
        if (next_by_slot(it) || (it->phase == ITER_RANKS && next_by_rank(it, last_key)))
            return true;
        while (it->overflowed)
            if (begin_overflow(it, changed) || next_by_rank(it, last_key))
                return true;
    } while (enter_next_run(it));
    return false;
}

bool go_map_iter_advance_(GoMapIter_ *it, unsigned char *last_key) {
    if (it->phase != ITER_DONE && it->state != it->map->state)
        notice_change(it);
    if (it->phase < ITER_NANS) {
        if (next_in_chains(it, last_key))
            return true;
        it->phase = ITER_NANS;
        it->nans = it->map->nans;
    }
    if (it->phase == ITER_NANS && !it->ready && it->nans) {
        offer(it, go_map_overflow_slots_(it->map->type, it->nans), go_tags_used_(it->nans->tags));
        it->nans = it->nans->next;
    }
    if (!it->ready)
        it->phase = ITER_DONE;
    return it->ready != 0;
}

void go_map_iter_start_(GoMapIter_ *it, const GoMapCore_ *m) {
    it->map = m;
    it->ready = 0;
    it->phase = ITER_DONE;
    if (!m || !m->count)
        return;
    it->epoch = m->epoch;
    it->shrinks = m->shrinks;
    it->cursor = it->last_hash = 0;
    if (m->state & GO_MAP_WRITING_)
        notice_change(it);

    /* The start moves with each change, or taking any one entry until none is left is quadratic. */
    uint64_t start = m->repeatable ? go_int_hash(m->state, m->seed) : go_random_();
    it->base_mask = m->state & GO_MAP_GROWING_ ? m->old.mask : m->table.mask;
    it->runs_left = it->base_mask / GO_BLOCK_CHAINS_;
    it->run = (size_t)start & it->base_mask & ~(size_t)(GO_BLOCK_CHAINS_ - 1);
    enter_run(it);
    /* The slots before a random one wait their turn in `pending`. */
    it->ready = it->pending & UINT64_MAX << (start >> 58 & (run_width(it) * GO_SLOTS_ - 1));
    it->pending ^= it->ready;
}
