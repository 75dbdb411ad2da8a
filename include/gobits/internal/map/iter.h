/* The iterator's state and its fast path, a bit scan. src/map/iterate.c explains the method. */
#ifndef GOBITS_INTERNAL_MAP_ITER_H
#define GOBITS_INTERNAL_MAP_ITER_H

#include <gobits/internal/map/layout.h>

#define GO_PREFETCH_FROM_BYTES_ ((size_t)1 << 20)

GO_BEGIN_C_

/* Bit i of `ready` is slot i counted from `buckets`. */
typedef struct GoMapSlots_ {
    uint64_t ready;
    char *buckets;
} GoMapSlots_;

/* What the fast path uses. The slots are good while the map's `changes` equals this one. */
typedef struct GoMapScan_ {
    const GoMapCore_ *map;
    uint64_t changes;
    GoMapSlots_ slots;
    size_t zero; /* from go_map_prefetch_keys_ */
} GoMapScan_;

/* Where the loop has got to, which only the slow path uses. */
typedef struct GoMapPlace_ {
    uint64_t changes;        /* the map's, when the present run was entered */
    uint64_t epoch, shrinks; /* the map's, when the loop began */
    size_t base_mask;        /* of the smallest table in use then */
    size_t runs_left;        /* blocks of that table not yet begun */
    size_t run, run_mask;    /* the present run's first chain, and its table's mask */
    uint64_t pending;        /* slots of the run that are neither ready nor done */
    uint64_t cursor;         /* the hash reached within one chain's descendants */
    uint64_t last_hash;      /* of the last entry yielded by rank */
    GoMapOverflow_ *nans;    /* the present bucket of NaNs */
    uint8_t tags[GO_BLOCK_CHAINS_][GO_SLOTS_]; /* of the entries walked by slot */
    uint8_t spill_tags[GO_SLOTS_];             /* of the overflow entries walked by bit scan */
    uint8_t overflowed, tied;                  /* sets of the run's chains */
    uint8_t chain;                             /* the one whose overflow is being walked */
    uint8_t phase;
    bool has_last;
} GoMapPlace_;

typedef struct GoMapIter_ {
    GoMapScan_ scan;
    GoMapPlace_ place;
} GoMapIter_;

/* These give the slots to scan next. */

GO_API_ GoMapSlots_ go_map_iter_start_(const GoMapCore_ *m, GoMapPlace_ *it);
/* Gives none at the end. `left` were not scanned; `last_key` is room for one key's bytes. */
GO_API_ GoMapSlots_ go_map_iter_advance_(const GoMapCore_ *m, GoMapPlace_ *it, uint64_t left,
                                         unsigned char *last_key);

/*
 * Starts loading the cells of the next run's keys, and gives 0. Each step adds that to its key's
 * address, so the compiler drops the call from a loop that reads no key, which it would only slow.
 */
GO_API_ GO_PURE_ size_t go_map_prefetch_keys_(const GoMapCore_ *m, size_t run);

GO_END_C_

/* A small table stays in cache, and a growing one is in two places. */
GO_INLINE_ bool go_map_worth_prefetching_(const GoMapType_ *type, const GoMapCore_ *m) {
    return m->table.mask * type->bucket_size >= GO_PREFETCH_FROM_BYTES_ && !m->state;
}

GO_INLINE_ void go_map_range_(const GoMapCore_ *m, GoMapIter_ *it) {
    GoMapPlace_ place;
    it->scan.map = m;
    it->scan.zero = 0;
    it->scan.changes = m ? m->changes : 0;
    it->scan.slots = go_map_iter_start_(m, &place);
    it->place = place;
}

/*
 * The commonest change in a loop is one deletion, which leaves the ready slots good unless it was
 * of one of them. An address in other buckets gives any `slot`, and at worst a needless false.
 */
GO_INLINE_ bool go_map_scan_survives_(const GoMapType_ *type, const GoMapScan_ *scan) {
    if (scan->map->changes - scan->changes != GO_MAP_REMOVAL_)
        return false;
    size_t at = (uintptr_t)scan->map->removed - (uintptr_t)scan->slots.buckets - type->key.offset;
    size_t slot = go_map_paired_(type) ? at / type->key.stride
                                       : at / type->bucket_size * GO_SLOTS_ +
                                             at % type->bucket_size / type->key.stride;
    return slot >= 64 || !(scan->slots.ready >> slot & 1);
}

/*
 * Sets the bucket and slot of the next entry.
 *
 * The slow path works on a copy. The user's iterator then never has its address taken, and the
 * compiler keeps the scan in registers: 9 instructions a step in place of 15.
 */
GO_INLINE_ bool go_map_next_(const GoMapType_ *type, GoMapIter_ *it, unsigned char *last_key,
                             unsigned char *scratch_key, GoMapSpot_ *spot) {
    GoMapScan_ *scan = &it->scan;
    if (GO_UNLIKELY_(!scan->slots.ready || scan->changes != scan->map->changes)) {
        if (!scan->slots.ready || !go_map_scan_survives_(type, scan)) {
            GoMapPlace_ place = it->place;
            memcpy(scratch_key, last_key, type->key.size);
            scan->slots = go_map_iter_advance_(scan->map, &place, scan->slots.ready, scratch_key);
            memcpy(last_key, scratch_key, type->key.size);
            if (go_map_keys_outside_(type) && place.run != it->place.run &&
                go_map_worth_prefetching_(type, scan->map))
                scan->zero = go_map_prefetch_keys_(scan->map, place.run);
            it->place = place;
            if (!scan->slots.ready)
                return false;
        }
        scan->changes = scan->map->changes;
    }
    spot->slot = go_lowest_bit_(scan->slots.ready);
    spot->bucket = scan->slots.buckets;
    scan->slots.ready &= scan->slots.ready - 1;
    /* With key beside value, slot numbers run on from one bucket into the next. */
    if (!go_map_paired_(type)) {
        spot->bucket += spot->slot / GO_SLOTS_ * type->bucket_size;
        spot->slot %= GO_SLOTS_;
    }
    return true;
}

#endif
