/*
 * How a sync map lies in memory, and how an operation gets at its part of it. Start here.
 *
 * Glossary
 *   shard       A lock and an ordinary map. A key's hash chooses its shard, and is then the hash
 *               that the shard's map uses. A shard is allocated for its first key, and stays.
 *   sign        Points the way to a shard and to its table. Signs are seldom written, so every core
 *               keeps them in its cache, and can load a chain while the lock is still on its way.
 *   generation  The number of times that the map has been cleared. Raising it is what clears the
 *               map, in one step: whoever next locks a shard of an older one empties that first.
 *
 *     map    | seed, generation | sign 0 | sign 1 | ... | sign 255 |
 *                                    |
 *     shard                          `-> | lock | map header | -> heads, buckets
 *
 * Reading order: lock.h, hold.h, this file, keyed.h, range.h, declare.h. The slower parts of each
 * are in the source of the same name under src/sync/.
 */
#ifndef GOBITS_INTERNAL_SYNC_SHARDS_H
#define GOBITS_INTERNAL_SYNC_SHARDS_H

#include <gobits/internal/map/write.h>
#include <gobits/internal/sync/hold.h>

#define GO_SHARDS_ 256

/* It starts a cache line, so the lock brings with it what a lookup reads of the header. */
typedef struct GoShard_ {
    GoLock_ lock;
    GoMapCore_ map;
} GoShard_;

typedef struct GoShardSign_ {
    GoShard_ *shard; /* or NULL */
    /* The table as it was lately. They are read without the lock, and only to prefetch. */
    uintptr_t heads, buckets;
    uint32_t mask;
    uint32_t generation; /* of the shard's entries; under its lock */
} GoShardSign_;

typedef struct GoSyncMap_ {
    GoShardSign_ signs[GO_SHARDS_];
    uint64_t seed;
    uint32_t generation;
    bool on_heap; /* if not, the allocator is the user's code */
    const GoMapType_ *type;
    const GoAlloc *given_alloc;
    const GoAlloc *alloc; /* the given one if it is the heap, and otherwise `locked_alloc` */
    GoAlloc locked_alloc; /* calls the given one under `lock` */
    GoLock_ lock;         /* also for setting a sign's shard, and the generation */
} GoSyncMap_;

/* What an operation found. */
typedef enum GoSyncResult_ { GO_SYNC_ABSENT_, GO_SYNC_PRESENT_, GO_SYNC_NO_MEMORY_ } GoSyncResult_;

GO_BEGIN_C_
/* NULL when out of memory. */
GO_API_ GoSyncMap_ *go_sync_make_(const GoMapType_ *type, const GoAlloc *alloc);
GO_API_ void go_sync_free_(GoSyncMap_ *m);
GO_API_ void go_sync_clear_(GoSyncMap_ *m);
GO_API_ size_t go_sync_len_(GoSyncMap_ *m);

/* As go_sync_lock_, always with a hold. */
GO_API_ GoShard_ *go_sync_lock_with_hold_(GoSyncMap_ *m, GoShardSign_ *sign, bool creates,
                                          GoSyncHold_ *hold);
GO_END_C_

/* A map takes the low bits of a hash for the chain, and the top byte for the tag. */
GO_INLINE_ GoShardSign_ *go_sync_sign_(GoSyncMap_ *m, uint64_t hash) {
    return &m->signs[hash >> 48 & (GO_SHARDS_ - 1)];
}

/* Under a shard's lock: whether its entries are from since the last clear. */
GO_INLINE_ bool go_sync_is_current_(GoSyncMap_ *m, const GoShardSign_ *sign) {
    return sign->generation == GO_OBSERVE_(m->generation);
}

/* Call it under the lock, after anything that may have given the shard a new table. */
GO_INLINE_ void go_sync_renew_sign_(GoShardSign_ *sign, const GoShard_ *shard) {
    const GoMapTable_ *table = &shard->map.table;
    if (GO_UNLIKELY_(GO_PEEK_(sign->buckets) != (uintptr_t)table->buckets ||
                     GO_PEEK_(sign->mask) != (uint32_t)table->mask)) {
        GO_POKE_(sign->heads, (uintptr_t)table->heads);
        GO_POKE_(sign->buckets, (uintptr_t)table->buckets);
        GO_POKE_(sign->mask, (uint32_t)table->mask);
    }
}

/* No load can pass an atomic instruction, so the misses must be under way before the lock's. */
GO_INLINE_ void go_sync_prefetch_(const GoMapType_ *type, GoShardSign_ *sign, uint64_t hash) {
    size_t chain = (size_t)hash & GO_PEEK_(sign->mask);
    uintptr_t head = GO_PEEK_(sign->heads) + chain * sizeof(GoMapHead_);
    uintptr_t bucket = GO_PEEK_(sign->buckets) + chain * go_map_bucket_size_(type);
    /* NOLINTBEGIN(performance-no-int-to-ptr): the table may be gone, so these are not pointers */
    GO_PREFETCH_((const char *)head);
    go_map_prefetch_bucket_(type, (const char *)bucket);
    /* NOLINTEND(performance-no-int-to-ptr) */
}

/* All but its place in the list. `shard` is NULL for the map's own lock. */
GO_INLINE_ void go_sync_fill_hold_(GoSyncMap_ *m, GoShard_ *shard, GoSyncHold_ *hold) {
    hold->map = m;
    hold->lock = shard ? &shard->lock : &m->lock;
    hold->shard = shard;
    hold->new_val = NULL;
}

/* What an operation may do under its lock. */
#define GO_SYNC_INSERTS_ 1U
#define GO_SYNC_CALLS_BACK_ 2U

GO_INLINE_ bool go_sync_needs_hold_(const GoMapType_ *type, unsigned does) {
    return does & GO_SYNC_CALLS_BACK_ || type->key.kinds & GO_KIND_OTHER_ || type->owner.copy;
}

/*
 * Locks the shard of this hash. Returns NULL, with nothing locked, if there is no such shard: for
 * an insert, that means out of memory. Panics if the thread is within an operation on this map.
 */
GO_INLINE_ GoShard_ *go_sync_lock_(const GoMapType_ *type, GoSyncMap_ *m, uint64_t hash,
                                   unsigned does, GoSyncHold_ *hold) {
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    bool needs_hold = go_sync_needs_hold_(type, does);
    if (GO_LIKELY_(shard)) {
        go_prefetch_to_write_(shard);
        go_sync_prefetch_(type, sign, hash);
        if (GO_LIKELY_((needs_hold || m->on_heap) && go_sync_holds_nothing_() &&
                       go_lock_try_(&shard->lock))) {
            if (GO_LIKELY_(go_sync_is_current_(m, sign))) {
                hold->map = NULL;
                if (needs_hold) {
                    go_sync_fill_hold_(m, shard, hold);
                    go_sync_list_first_hold_(hold);
                }
                return shard;
            }
            go_unlock_(&shard->lock);
        }
    }
    return go_sync_lock_with_hold_(m, sign, does & GO_SYNC_INSERTS_, hold);
}

/* For an operation that does not call back. One that does has a hold for certain. */
GO_INLINE_ void go_sync_unlock_(const GoMapType_ *type, GoShard_ *shard, GoSyncHold_ *hold) {
    if (go_sync_needs_hold_(type, 0) && hold->map)
        go_sync_let_go_inline_(hold);
    else if (GO_LIKELY_(!hold->map))
        go_unlock_(&shard->lock);
    else
        go_sync_let_go_(hold);
}

/* Whether the key was there, for an operation that panics when out of memory. */
GO_INLINE_ bool go_sync_must_(GoSyncResult_ result) {
    go_must_(result != GO_SYNC_NO_MEMORY_);
    return result == GO_SYNC_PRESENT_;
}

/* The same for its try_ twin. `present` may be NULL. */
GO_INLINE_ bool go_sync_tried_(GoSyncResult_ result, bool *present) {
    if (present && result != GO_SYNC_NO_MEMORY_)
        *present = result == GO_SYNC_PRESENT_;
    return result != GO_SYNC_NO_MEMORY_;
}

#endif
