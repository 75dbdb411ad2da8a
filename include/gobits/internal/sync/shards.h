/*
 * How a sync map lies in memory. Start here.
 *
 * Glossary
 *   shard       A lock and an ordinary map. A key's hash chooses its shard, and is then the hash
 *               that the shard's map uses. A shard is allocated for its first key, and stays.
 *   sign        Points the way to a shard and to its table. Signs are seldom written, so every core
 *               keeps them in its cache, and can load a chain while the lock is still on its way.
 *   seat        A cache line on which one thread at a time says which shard it is reading.
 *   shared      Of a shard: so seldom written that it may be read from a seat, without its lock.
 *   access      One operation's use of a shard, to read it or to write it.
 *   generation  The number of times that the map has been cleared. Raising it is what clears the
 *               map, in one step: a shard of an older one reads as empty, and is emptied before it
 *               is next written.
 *
 *     map    | seat 0 | ... | seat 63 | sign 0 | sign 1 | ... | sign 255 | seed, generation |
 *                                           |
 *     shard                                 `-> | lock | map header | -> heads, buckets
 *
 * Reading order. Each file needs only those before it. The slower parts of each are in the source
 * of the same name under src/sync/.
 *   lock.h      the lock
 *   hold.h      giving up locks after a panic or an exception
 *   shards.h    the structures, and the map as a whole
 *   access.h    getting at a shard: how readers and writers keep out of each other's way
 *   keyed.h     the operations on one key
 *   cursor.h    loops, sweeps and samples
 *   declare.h   the macros that make a type and its typed functions
 */
#ifndef GOBITS_INTERNAL_SYNC_SHARDS_H
#define GOBITS_INTERNAL_SYNC_SHARDS_H

#include <gobits/internal/map/write.h>
#include <gobits/internal/sync/hold.h>

#define GO_SHARDS_ 256
/* A map takes the low bits of a hash for the chain, and the top byte for the tag. */
#define GO_SHARD_SHIFT_ 48
/* A set of seats is one word. */
#define GO_SEATS_ (8 * sizeof(uintptr_t))

/* It starts a cache line, so the lock brings with it what a lookup reads of the header. */
typedef struct GoShard_ {
    GoLock_ lock;
    uint16_t reads_in_a_row; /* under the lock, with no write between them */
    uint16_t shared_writes;  /* since it became shared */
    uint32_t shrink_below;   /* a write that finds fewer entries takes a step of shrink.c */
    GoMapCore_ map;
    struct GoShardCopy_ *copy; /* the smaller one that shrink.c is making, or NULL */
    size_t shrink_pause;       /* the steps to leave out, after a failure */
} GoShard_;

typedef struct GoShardSign_ {
    GoShard_ *shard;   /* or NULL */
    uintptr_t readers; /* the seats from which the shard may be read; none unless it is shared */
    /* The table as it was lately. They are read without the lock, and only as hints. */
    uintptr_t heads, buckets;
    uint32_t mask;
    uint32_t generation; /* of the shard's entries; it changes as they do */
} GoShardSign_;

typedef struct GoSeat_ {
    GoLock_ lock; /* `held` is 1 + the number of the shard */
    char rest_of_line[GO_CACHE_LINE_ - sizeof(GoLock_)];
} GoSeat_;

typedef struct GoSyncMap_ {
    GoSeat_ seats[GO_SEATS_];
    GoShardSign_ signs[GO_SHARDS_];
    uint64_t seed;
    uint32_t generation;
    bool on_heap;           /* if not, allocating may panic, or run the user's code */
    const GoMapType_ *type; /* NULL once the map has been freed */
    const GoAlloc *given_alloc;
    const GoAlloc *alloc; /* the given one, behind a gate unless any thread may call it */
    GoLock_ lock;         /* for setting a sign's shard, and the generation */
} GoSyncMap_;

GO_BEGIN_C_
/* NULL when out of memory. */
GO_API_ GoSyncMap_ *go_sync_make_(const GoMapType_ *type, const GoAlloc *alloc);
/* `handle` is where the caller keeps `m`. The hold is in no list before or after. */
GO_API_ void go_sync_free_(GoHold_ *hold, GoSyncMap_ *m, const void *handle);
GO_API_ void go_sync_clear_(GoHold_ *hold, GoSyncMap_ *m);
GO_API_ size_t go_sync_len_(GoSyncMap_ *m);
/* Brings the sign up to date with its shard's table, under the lock. */
GO_API_ void go_sync_renew_sign_(GoShardSign_ *sign, GoShard_ *shard);
GO_END_C_

GO_INLINE_ uint32_t go_sync_shard_number_(uint64_t hash) {
    return (uint32_t)(hash >> GO_SHARD_SHIFT_) & (GO_SHARDS_ - 1);
}

GO_INLINE_ GoShardSign_ *go_sync_sign_(GoSyncMap_ *m, uint64_t hash) {
    return &m->signs[go_sync_shard_number_(hash)];
}

/* During an access: whether the shard's entries are from since the last clear. */
GO_INLINE_ bool go_sync_is_current_(GoSyncMap_ *m, const GoShardSign_ *sign) {
    return sign->generation == GO_OBSERVE_(m->generation);
}

/* Call it after an insert, which may have given the shard a new table. */
GO_INLINE_ void go_sync_follow_table_(GoShardSign_ *sign, GoShard_ *shard) {
    const GoMapTable_ *table = &shard->map.table;
    if (GO_UNLIKELY_(GO_PEEK_(sign->buckets) != (uintptr_t)table->buckets ||
                     GO_PEEK_(sign->mask) != (uint32_t)table->mask))
        go_sync_renew_sign_(sign, shard);
}

/* Four lines are a whole bucket of strings and words. */
#define GO_SYNC_PREFETCH_MAX_ (4 * GO_CACHE_LINE_)

/*
 * No load can pass an atomic instruction, so the misses must be under way before the lock's. Nor
 * can they overlap those of the next operation, so this loads more of a bucket than an ordinary map
 * does.
 */
GO_INLINE_ void go_sync_prefetch_(const GoMapType_ *type, GoShardSign_ *sign, uint64_t hash) {
    size_t chain = (size_t)hash & GO_PEEK_(sign->mask), size = go_map_bucket_size_(type);
    uintptr_t head = GO_PEEK_(sign->heads) + chain * sizeof(GoMapHead_);
    uintptr_t bucket = GO_PEEK_(sign->buckets) + chain * size;
    size_t most = size < GO_SYNC_PREFETCH_MAX_ ? size : GO_SYNC_PREFETCH_MAX_;
    /* NOLINTBEGIN(performance-no-int-to-ptr): the table may be gone, so these are not pointers */
    GO_PREFETCH_((const char *)head);
    GO_UNROLL_
    for (size_t at = 0; at < most; at += GO_CACHE_LINE_)
        GO_PREFETCH_((const char *)(bucket + at));
    /* NOLINTEND(performance-no-int-to-ptr) */
}

#endif
