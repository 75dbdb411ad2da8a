/* The iterator's state and its fast path, a bit scan. src/map/iterate.c explains the method. */
#ifndef GOBITS_INTERNAL_MAP_ITER_H
#define GOBITS_INTERNAL_MAP_ITER_H

#include <gobits/internal/map_layout.h>

GO_BEGIN_C_

typedef struct GoMapIter_ {
    /* While the map's state equals this one, bit i of `ready` is slot i counted from `buckets`. */
    const GoMapCore_ *map;
    uint64_t state;
    uint64_t ready;
    char *buckets;

    uint64_t epoch, shrinks; /* the map's, when the loop began */
    size_t base_mask;        /* of the smallest table in use then */
    size_t runs_left;        /* blocks of that table not yet begun */
    size_t run, run_mask;    /* the present run's first chain, and its table's mask */
    uint64_t pending;        /* slots of the run that are neither ready nor done */
    uint64_t cursor;         /* the hash reached within one chain's descendants */
    uint64_t last_hash;      /* of the last entry yielded by rank */
    GoMapOverflow_ *nans;    /* the next bucket of NaNs */
    uint8_t tags[GO_BLOCK_CHAINS_][GO_SLOTS_]; /* of the entries walked by slot */
    uint8_t spill_tags[GO_SLOTS_];             /* of the overflow entries walked by bit scan */
    uint8_t overflowed, tied;                  /* sets of the run's chains */
    uint8_t chain;                             /* the one whose overflow is being walked */
    uint8_t phase;
    bool has_last;
} GoMapIter_;

GO_API_ void go_map_iter_start_(GoMapIter_ *it, const GoMapCore_ *m);
/* Makes at least one slot ready, or returns false. `last_key` is room for one key's bytes. */
GO_API_ bool go_map_iter_advance_(GoMapIter_ *it, unsigned char *last_key);

GO_END_C_

GO_INLINE_ bool go_map_next_(const GoMapType_ *type, GoMapIter_ *it, unsigned char *last_key,
                             void *key, void *val) {
    if (GO_UNLIKELY_(!it->ready || it->state != it->map->state) &&
        !go_map_iter_advance_(it, last_key))
        return false;
    size_t slot = go_lowest_bit_(it->ready);
    char *bucket = it->buckets;
    it->ready &= it->ready - 1;
    /* With key beside value, slot numbers run on from one bucket into the next. */
    if (type->key.stride * GO_SLOTS_ != type->bucket_size) {
        bucket += slot / GO_SLOTS_ * type->bucket_size;
        slot %= GO_SLOTS_;
    }
    memcpy(key, go_map_item_(&type->key, bucket, slot), type->key.size);
    if (val)
        memcpy(val, go_map_item_(&type->val, bucket, slot), type->val.size);
    return true;
}

#endif
