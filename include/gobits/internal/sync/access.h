/*
 * Getting at a shard. A writer takes its lock, and so at first does a reader. But cores that take
 * one lock pass its cache line to and fro, so a shard that is mostly read becomes shared. A reader
 * then writes only to its own seat, and it is the rare writer who looks at the others' lines:
 *
 *     reader                                  writer
 *     1. sit: name the shard in my seat       1. take the lock
 *     2. see that the lock is free            2. for each seat among the sign's `readers`,
 *     3. see my seat among the `readers`         wait until it does not name the shard
 *     4. read, and leave the seat             3. write, and give up the lock
 *
 * All threads agree on the order of those steps. So either the reader sees the lock held, and
 * leaves, or the writer sees the reader. Only a holder of the lock changes `readers`. A reader adds
 * its seat; a writer empties the set, and only after step 2. The reader's step 3 must come last, or
 * it could pass by a set that a whole write has emptied since. tests/sync/lock.pml checks all this.
 *
 * The idea is that of Dice and Kogan's BRAVO (2019). Nothing is freed late, and a thread leaves
 * nothing behind, since it has a seat only while it reads.
 */
#ifndef GOBITS_INTERNAL_SYNC_ACCESS_H
#define GOBITS_INTERNAL_SYNC_ACCESS_H

#include <gobits/internal/platform/unwind.h>
#include <gobits/internal/sync/shards.h>

/*
 * A shard becomes shared after so many reads in a row, and stays so for so many writes. It is then
 * nearly always shared where 5% of the work is writes, and hardly ever where 25% is. In between,
 * the two ways move about as many cache lines.
 */
#define GO_READS_TO_SHARE_ 32
#define GO_WRITES_TO_UNSHARE_ 64

typedef struct GoSyncAccess_ {
    GoHold_ hold;
    /* The rest is for undoing a write, and is set only if that has a hold in the list. */
    GoShard_ *shard;
    void *new_val; /* of an entry that an update has inserted, or NULL; if so, the rest is unset */
    uint64_t new_hash;
    void *spare; /* room for one value */
} GoSyncAccess_;

/* What a write may do. Its hold is listed in any case if the user's code may run. */
#define GO_SYNC_INSERTS_ 1U
#define GO_SYNC_CALLS_BACK_ 2U
#define GO_SYNC_HAS_LOCK_ 4U /* the inlined part has taken it already */

GO_BEGIN_C_
/* These are as the two inlined functions below, and always list the hold. */
GO_API_ GoShard_ *go_sync_read_slowly_(GoSyncAccess_ *access, GoSyncMap_ *m, uint64_t hash);
GO_API_ GoShard_ *go_sync_write_slowly_(GoSyncAccess_ *access, GoSyncMap_ *m, const void *key,
                                        uint64_t hash, unsigned does);
/* The writer's step 2, for a shard that is shared. It may make the shard private again. */
GO_API_ void go_sync_write_shared_(GoSyncMap_ *m, GoShardSign_ *sign);
GO_API_ void go_sync_undo_write_(GoHold_ *hold);
GO_END_C_

/*
 * Declares `access_`. It stands in the function that the user calls, which is compiled in the
 * caller's language and so sees an exception pass, whatever C code the callback was reached
 * through.
 */
#define GO_SYNC_ACCESS_                                                                            \
    GoSyncAccess_ access_ GO_ON_UNWIND_(go_sync_leave_block_);                                     \
    access_.hold.outer = 0

GO_FUNC_ void go_sync_leave_block_(GoSyncAccess_ *access) {
    if (GO_UNLIKELY_(access->hold.outer))
        go_hold_unwind_(&access->hold);
}

GO_INLINE_ bool go_sync_needs_hold_(const GoMapType_ *type, unsigned does) {
    return does & GO_SYNC_CALLS_BACK_ || type->key.kinds & GO_KIND_OTHER_ || type->owner.copy;
}

GO_INLINE_ bool go_sync_is_reader_(uintptr_t readers, size_t seat) {
    return readers >> seat & 1;
}

/* The reader's steps 2 and 3. */
GO_INLINE_ bool go_sync_may_stay_seated_(GoShardSign_ *sign, GoShard_ *shard, size_t seat) {
    return GO_LIKELY_(!GO_OBSERVE_(shard->lock.held)) &&
           GO_LIKELY_(go_sync_is_reader_(GO_OBSERVE_(sign->readers), seat));
}

/* One try. Returns what the reader must unlock afterwards, its seat or the shard's lock, or NULL.
 */
GO_INLINE_ GoLock_ *go_sync_try_to_read_(GoSyncMap_ *m, uint64_t hash, GoShard_ *shard,
                                         size_t seat) {
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    GoLock_ *lock;
    bool allowed;
    if (go_sync_is_reader_(GO_PEEK_(sign->readers), seat)) {
        lock = &m->seats[seat].lock;
        if (GO_UNLIKELY_(!go_replace_(&lock->held, 0, 1 + go_sync_shard_number_(hash))))
            return NULL;
        allowed = go_sync_may_stay_seated_(sign, shard, seat);
    } else {
        lock = &shard->lock;
        go_prefetch_to_write_(lock);
        if (GO_UNLIKELY_(!go_lock_try_(lock)))
            return NULL;
        allowed = shard->reads_in_a_row < GO_READS_TO_SHARE_;
        shard->reads_in_a_row = (uint16_t)(shard->reads_in_a_row + allowed);
    }
    if (GO_LIKELY_(allowed && go_sync_is_current_(m, sign)))
        return lock;
    go_unlock_(lock);
    return NULL;
}

/*
 * Begins to read the shard of this hash. Returns NULL, with no access begun, if there is nothing to
 * read. Panics if the thread is within an access to this map.
 */
GO_INLINE_ GoShard_ *go_sync_begin_read_(const GoMapType_ *type, GoSyncAccess_ *access,
                                         GoSyncMap_ *m, uint64_t hash, unsigned does) {
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    GoHoldLink_ holds = go_peek_at_holds_();
    if (GO_LIKELY_(shard && go_link_is_end_(holds))) {
        go_sync_prefetch_(type, sign, hash);
        GoLock_ *lock = go_sync_try_to_read_(m, hash, shard, go_thread_number_(holds) % GO_SEATS_);
        if (GO_LIKELY_(lock)) {
            access->hold.lock = lock;
            if (go_sync_needs_hold_(type, does))
                go_hold_begin_first_(&access->hold, holds, m, lock);
            return shard;
        }
    }
    return go_sync_read_slowly_(access, m, hash);
}

/* For a writer that has the lock. */
GO_INLINE_ void go_sync_exclude_readers_(GoSyncMap_ *m, GoShardSign_ *sign, GoShard_ *shard) {
    if (GO_PEEK_(sign->readers))
        go_sync_write_shared_(m, sign);
    else
        shard->reads_in_a_row = 0;
}

GO_INLINE_ void go_sync_prepare_undo_(GoSyncAccess_ *access, GoShard_ *shard) {
    access->hold.undo = go_sync_undo_write_;
    access->shard = shard;
    access->new_val = NULL;
}

/*
 * The same, to write this key and no other. NULL means that there is no such shard, and for an
 * insert, that there is no memory for one.
 */
GO_INLINE_ GoShard_ *go_sync_begin_write_(const GoMapType_ *type, GoSyncAccess_ *access,
                                          GoSyncMap_ *m, const void *key, uint64_t hash,
                                          unsigned does) {
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    GoHoldLink_ holds = go_peek_at_holds_();
    bool needs_hold = go_sync_needs_hold_(type, does);
    if (GO_LIKELY_(shard)) {
        go_prefetch_to_write_(shard);
        go_sync_prefetch_(type, sign, hash);
        if (GO_LIKELY_((needs_hold || m->on_heap) && go_link_is_end_(holds) &&
                       go_lock_try_(&shard->lock))) {
            if (GO_LIKELY_(go_sync_is_current_(m, sign) &&
                           go_map_len_(&shard->map) >= shard->shrink_below)) {
                go_sync_exclude_readers_(m, sign, shard);
                access->hold.lock = &shard->lock;
                if (needs_hold) {
                    go_hold_begin_first_(&access->hold, holds, m, &shard->lock);
                    go_sync_prepare_undo_(access, shard);
                }
                return shard;
            }
            does |= GO_SYNC_HAS_LOCK_;
        }
    }
    return go_sync_write_slowly_(access, m, key, hash, does);
}

/* `does` is as at the beginning. */
GO_INLINE_ void go_sync_end_access_(const GoMapType_ *type, GoSyncAccess_ *access, unsigned does) {
    if (go_sync_needs_hold_(type, does))
        go_hold_end_inline_(&access->hold);
    else if (GO_LIKELY_(!access->hold.outer))
        go_unlock_(access->hold.lock);
    else
        go_hold_end_(&access->hold);
}

#endif
