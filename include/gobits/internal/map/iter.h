/*
 * A loop's state, and its steps while the map does not change. iter.c has the rest, and the
 * argument that each entry is yielded once.
 *
 * A loop visits one block at a time, and calls the visit a *run*. On entering a run it takes a
 * *note*, a copy of the block's heads. The entries of the run then pass through three stages:
 *
 *     pending  ->  ready  ->  yielded
 *
 * The ready ones lie side by side, in the run's first buckets or one half of overflow, so
 * a step only has to take the lowest bit of a word.
 */
#ifndef GOBITS_INTERNAL_MAP_ITER_H
#define GOBITS_INTERNAL_MAP_ITER_H

#include <gobits/internal/map/chain.h>
#include <gobits/internal/map/changes.h>

GO_BEGIN_C_

/* Entries of one run: 8 bits for each chain's first bucket, and 4 for its first half. */
typedef struct GoMapRunSlots_ {
    uint64_t in_buckets;
    uint32_t in_overflow;
    bool has_ties; /* some chain has GO_LINK_TIES_, and iter.c has yet to deal with it */
} GoMapRunSlots_;

/* What every step uses. */
typedef struct GoMapReady_ {
    uint64_t bits; /* bit i is slot i, counted from `slots` */
    char *slots;
    GoMapSeen_ seen; /* the whole iterator describes the map as it was then */
} GoMapReady_;

/* A struct, so that it can be copied by assignment. */
typedef struct GoMapNote_ {
    GoMapHead_ heads[GO_BLOCK_CHAINS_];
} GoMapNote_;

/* What a step uses when nothing is ready. */
typedef struct GoMapRun_ {
    GoMapNote_ note;
    GoMapRunSlots_ pending;
    size_t chain;       /* the run's first */
    char *buckets;      /* its first buckets */
    size_t blocks_left; /* of the table that the loop began with */
    unsigned ready_in; /* 0 for the first buckets; for overflow, 1 + the chain's place in the run */
    bool next_block_follows; /* or the end, once nothing is pending; if not, only iter.c can tell */
} GoMapRun_;

/* What only iter.c uses. */
typedef struct GoMapProgress_ {
    size_t first_mask;  /* of the smallest table in use when the loop began */
    size_t run_mask;    /* of the table in which the present run was entered */
    uint64_t scattered; /* pending slots of first buckets that have split since */
    uint64_t cursor;    /* how far the loop is among the descendants of one chain */
    size_t run_salt;
    uint64_t rank_salt, last_hash;
    size_t next_nan, nans_left, nan_slots;
    uint64_t nan_serial; /* of the entry last yielded, if that was a NaN; else 0 */
    uint8_t to_rank;     /* a set of the run's chains */
    uint8_t ranking;     /* 1 + the place of the chain that is being ranked, or 0 */
    bool has_last, nans_first;
} GoMapProgress_;

/* What `range` records. The first step does the rest. */
typedef struct GoMapStart_ {
    GoMapOrigin_ origin;
    uint64_t random; /* decides the order */
} GoMapStart_;

typedef struct GoMapIter_ {
    const GoMapCore_ *map; /* NULL once the loop has ended */
    GoMapReady_ ready;
    const char *present; /* the stored key of the entry last yielded; NULL before the first step */
    GoTicket_ keys_ticket; /* so that only a loop that reads its keys loads them ahead */
    GoMapStart_ start;
    /* These mean nothing before the first step. */
    GO_WITH_WORDS_(GoMapRun_, run);
    GO_WITH_WORDS_(GoMapProgress_, progress);
} GoMapIter_;

/* The random number for a loop over this map, which is not empty. */
GO_API_ uint64_t go_map_iter_draw_(const GoMapCore_ *m);
/*
 * Makes some entry ready, or ends the loop. `last_key` is the iterator's room for one key, where
 * iter.c remembers its place in a chain whose entries may move.
 */
GO_API_ void go_map_iter_advance_(GoMapIter_ *it, unsigned char *last_key);
/* Reads a whole block of m->table, and starts loading the ones that follow. */
GO_API_ GoMapRunSlots_ go_map_iter_read_block_(const GoMapCore_ *m, size_t chain);
/* In a large map, starts loading the cells of the next block's keys. */
GO_API_ GO_PURE_ GoTicket_ go_map_iter_prefetch_keys_(const GoMapCore_ *m, size_t chain);

GO_END_C_

/* Makes pending entries ready, if there are any. The map must be as the loop last saw it. */
GO_INLINE_ bool go_map_iter_take_pending_(const GoMapType_ *type, GoMapIter_ *it) {
    GoMapRun_ *run = &it->run;
    if (run->pending.in_buckets) {
        it->ready.bits = run->pending.in_buckets;
        it->ready.slots = run->buckets;
        run->pending.in_buckets = 0;
        run->ready_in = 0;
        return true;
    }
    if (!run->pending.in_overflow)
        return false;
    unsigned place = go_lowest_bit_(run->pending.in_overflow) / GO_HALF_SLOTS_;
    it->ready.bits = run->pending.in_overflow >> place * GO_HALF_SLOTS_ & 0xf;
    GoMapLink_ link = run->note.heads[place].link;
    it->ready.slots = go_map_follow_(type, it->map, &link);
    run->pending.in_overflow &= ~(0xfU << place * GO_HALF_SLOTS_);
    run->ready_in = place + 1;
    return true;
}

/* Makes entries ready, or ends the loop, if that takes no more than going on to the next blocks. */
GO_INLINE_ bool go_map_iter_advance_quickly_(const GoMapType_ *type, GoMapIter_ *it) {
    const GoMapCore_ *m = it->map;
    GoMapRun_ *run = &it->run;
    while (!go_map_iter_take_pending_(type, it)) {
        if (!run->next_block_follows || go_map_is_being_written_(m))
            return false;
        if (!run->blocks_left) {
            it->map = NULL;
            return true;
        }
        run->blocks_left--;
        run->chain = (run->chain + GO_BLOCK_CHAINS_) & m->table.mask;
        run->buckets = go_map_bucket_(type, &m->table, run->chain);
        run->pending = go_map_iter_read_block_(m, run->chain);
        run->note = *(const GoMapNote_ *)(const void *)&m->table.heads[run->chain];
        if (go_map_keys_have_cells_(type))
            it->keys_ticket = go_map_iter_prefetch_keys_(m, run->chain);
        if (run->pending.has_ties)
            return false;
    }
    return true;
}

GO_INLINE_ void go_map_range_(const GoMapCore_ *m, GoMapIter_ *it) {
    GoMapReady_ nothing = {0, NULL, 0};
    GoMapStart_ start = {{0, 0}, 0};
    it->map = go_map_len_(m) ? m : NULL;
    if (it->map) {
        start.random = go_map_iter_draw_(m);
        start.origin = go_map_origin_(m);
        nothing.seen = go_map_look_again_(m);
    }
    it->ready = nothing;
    it->present = NULL;
    it->keys_ticket = 0;
    it->start = start;
    /* gcc keeps these in registers, and would warn of a copy of the iterator if they were unset. */
    memset(&it->run.pending, 0, sizeof it->run - offsetof(GoMapRun_, pending));
}

/*
 * iter.c works on a copy of the iterator. The user's own then never has its address taken, so the
 * compiler keeps what a step needs in registers, and drops what the loop never reads.
 */
GO_INLINE_ void go_map_iter_copy_(GoMapIter_ *to, const GoMapIter_ *from, bool started) {
    to->map = from->map;
    to->ready = from->ready;
    to->present = from->present;
    if (started) {
        GO_COPY_WORDS_(to->run, from->run);
        GO_COPY_WORDS_(to->progress, from->progress);
    }
}

/* Makes entries ready, or returns false at the end. `key_copy` is as large as `last_key`. */
GO_INLINE_ bool go_map_iter_refill_(const GoMapType_ *type, GoMapIter_ *it, unsigned char *last_key,
                                    unsigned char *key_copy) {
    if (!it->map)
        return false;
    if (go_map_only_removed_since_(it->map, it->ready.seen, it->present))
        it->ready.seen = go_map_see_(it->map);
    if (GO_UNLIKELY_(go_map_changed_since_(it->map, it->ready.seen) ||
                     (!it->ready.bits && !go_map_iter_advance_quickly_(type, it)))) {
        GoMapIter_ copy;
        go_map_iter_copy_(&copy, it, it->present != NULL);
        copy.start = it->start;
        memcpy(key_copy, last_key, type->key.size);
        go_map_iter_advance_(&copy, key_copy);
        memcpy(last_key, key_copy, type->key.size);
        go_map_iter_copy_(it, &copy, true);
    }
    return it->map != NULL;
}

/* One step. Gives the addresses of the next entry's key, which may be in `room`, and value. */
GO_INLINE_ bool go_map_next_(const GoMapType_ *type, GoMapIter_ *it, unsigned char *last_key,
                             unsigned char *key_copy, GoStr *room, char **key, char **val) {
    if (GO_UNLIKELY_(!it->ready.bits || go_map_changed_since_(it->map, it->ready.seen)) &&
        !go_map_iter_refill_(type, it, last_key, key_copy))
        return false;
    GO_ASSERT_(it->ready.bits);
    size_t index = go_lowest_bit_(it->ready.bits);
    it->ready.bits &= it->ready.bits - 1;
    char *stored = go_map_stored_(type, &type->key, it->ready.slots, index);
    it->present = stored;
    if (go_map_keys_have_cells_(type))
        stored = go_with_ticket_(stored, it->keys_ticket);
    *key = (char *)go_map_key_to_copy_(type, stored, room);
    *val = go_map_item_(&type->val, go_map_stored_(type, &type->val, it->ready.slots, index));
    return true;
}

#endif
