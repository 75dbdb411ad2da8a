/* The accesses that have to wait, or to do something first. access.h has the protocol. */
#include "sync.h"

/* A reader that has met so many writes in a row takes the lock, where nobody starves. */
#define ACCESS_SEATED_TRIES 4

/* The reader's step 1. A thread that finds its seat taken uses another from then on. */
static bool access_sit(GoHold_ *hold, GoSeat_ *seat, uint64_t hash) {
    if (!go_replace_(&seat->lock.held, 0, 1 + go_sync_shard_number_(hash))) {
        go_hold_renumber_thread_(hold);
        return false;
    }
    go_tell_acquired_(&seat->lock.held);
    hold->lock = &seat->lock;
    return true;
}

static bool access_read_seated(GoHold_ *hold, GoSyncMap_ *m, GoShard_ *shard, uint64_t hash) {
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    size_t seat = go_hold_thread_number_(hold) % GO_SEATS_;
    for (int tries = 0; tries < ACCESS_SEATED_TRIES; tries++) {
        if (!go_sync_is_reader_(GO_PEEK_(sign->readers), seat) ||
            !go_lock_frees_soon_(&shard->lock) || !access_sit(hold, &m->seats[seat], hash))
            break;
        if (go_sync_may_stay_seated_(sign, shard, seat)) {
            go_tell_acquired_(&shard->lock.held);
            go_tell_acquired_(&sign->readers);
            return true;
        }
        go_hold_give_(hold);
    }
    return false;
}

/* It moves to its seat at once if it may, or slow readers would keep driving each other here. */
static void access_read_locked(GoHold_ *hold, GoSyncMap_ *m, GoShard_ *shard, uint64_t hash) {
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    go_hold_take_(hold, &shard->lock);
    if (shard->reads_in_a_row < GO_READS_TO_SHARE_) {
        shard->reads_in_a_row++;
        return;
    }
    size_t seat = go_hold_thread_number_(hold) % GO_SEATS_;
    uintptr_t readers = GO_PEEK_(sign->readers);
    if (!go_sync_is_reader_(readers, seat)) {
        go_tell_releasing_(&sign->readers);
        GO_PUBLISH_(sign->readers, readers | (uintptr_t)1 << seat);
    }
    if (access_sit(hold, &m->seats[seat], hash))
        go_lock_give_(&shard->lock);
}

GoShard_ *go_sync_read_slowly_(GoSyncAccess_ *access, GoSyncMap_ *m, uint64_t hash) {
    go_sync_check_use_(m);
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    if (!shard)
        return NULL;
    go_hold_begin_(&access->hold, m);
    if (!access_read_seated(&access->hold, m, shard, hash))
        access_read_locked(&access->hold, m, shard, hash);
    if (GO_LIKELY_(go_sync_is_current_(m, sign)))
        return shard;
    go_hold_end_(&access->hold);
    return NULL;
}

/* `reads_in_a_row` stays at its limit while the shard is shared, so that any reader may join. */
void go_sync_write_shared_(GoSyncMap_ *m, GoShardSign_ *sign) {
    GoShard_ *shard = GO_PEEK_(sign->shard);
    go_sync_wait_for_readers_(m, sign);
    if (++shard->shared_writes < GO_WRITES_TO_UNSHARE_)
        return;
    GO_PUBLISH_(sign->readers, 0);
    shard->reads_in_a_row = shard->shared_writes = 0;
}

/*
 * Gets a locked shard ready for a write. If that leaves something to free, it gives up the lock for
 * that, and returns false.
 */
static bool access_prepare_write(GoSyncAccess_ *access, GoSyncMap_ *m, GoShardSign_ *sign,
                                 GoShard_ *shard) {
    if (GO_UNLIKELY_(!go_sync_is_current_(m, sign))) {
        go_hold_give_(&access->hold);
        go_sync_catch_up_(m, sign);
        return false;
    }
    go_sync_exclude_readers_(m, sign, shard);
    go_sync_prepare_undo_(access, shard);
    GoShardCopy_ *retired =
        go_map_len_(&shard->map) < shard->shrink_below ? go_sync_shrink_(m, sign, shard) : NULL;
    if (retired) {
        go_hold_give_(&access->hold);
        go_sync_free_copy_(m, retired);
    }
    return !retired;
}

/* A sweep passes no key, and tells shrink.c itself once it has chosen one. */
GoShard_ *go_sync_write_slowly_(GoSyncAccess_ *access, GoSyncMap_ *m, const void *key,
                                uint64_t hash, unsigned does) {
    GoHold_ *hold = &access->hold;
    if (!(does & GO_SYNC_HAS_LOCK_))
        go_sync_check_use_(m);
    go_hold_begin_(hold, m);
    GoShardSign_ *sign = go_sync_sign_(m, hash);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    if (!shard && does & GO_SYNC_INSERTS_)
        shard = go_sync_add_shard_(m, sign);
    if (!shard) {
        go_hold_end_(hold);
        return NULL;
    }
    if (does & GO_SYNC_HAS_LOCK_)
        hold->lock = &shard->lock;
    else
        go_hold_take_(hold, &shard->lock);
    while (!access_prepare_write(access, m, sign, shard)) {
        go_hold_require_(hold);
        go_hold_take_(hold, &shard->lock);
    }
    if (key)
        go_sync_will_write_(shard, key, hash);
    return shard;
}

size_t go_sync_len_(GoSyncMap_ *m) {
    size_t len = 0;
    for (uint64_t number = 0; m && number < GO_SHARDS_; number++) {
        GoSyncAccess_ access;
        GoShard_ *shard = go_sync_read_slowly_(&access, m, number << GO_SHARD_SHIFT_);
        if (shard) {
            len += go_map_len_(&shard->map);
            go_hold_end_(&access.hold);
        }
    }
    return len;
}

/* The key is taken from the entry, since the caller's may have changed or gone. */
void go_sync_remove_entry_(GoShard_ *shard, uint64_t hash, const void *val, void *out) {
    GoMapCore_ *map = &shard->map;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = go_sync_walk_chain_(map, hash); go_sync_next_in_chain_(&walk, &slot);) {
        if (go_map_val_(map->type, slot) == val) {
            go_map_remove_slowly_(map, go_map_key_(map->type, slot), hash, NULL, out);
            return;
        }
    }
    /* No lookup finds a NaN, but its value never moves. */
    size_t index = go_map_nan_slots_(map);
    do {
        GO_ASSERT_(index);
        index--;
    } while (!go_map_nan_serial_(map, index) ||
             go_map_val_(map->type, go_map_nan_slot_(map, index)) != val);
    go_map_begin_write_(map);
    go_map_vacate_nan_(map, index, NULL, out);
    go_map_end_write_(map);
}

/* A key's equality runs before anything moves, so the shard's map is whole. */
void go_sync_undo_write_(GoHold_ *hold) {
    GoSyncAccess_ *access = (GoSyncAccess_ *)hold;
    GoMapCore_ *map = &access->shard->map;
    if (go_map_is_being_written_(map))
        go_map_end_write_(map);
    void *new_val = access->new_val;
    if (!new_val)
        return;
    access->new_val = NULL;
    go_sync_remove_entry_(access->shard, access->new_hash, new_val, access->spare);
    hold->drop = map->type->owner.drop;
    hold->orphan = hold->drop ? access->spare : NULL;
}

void go_sync_panic_cannot_copy_(void) {
    go_panic_(GO_PANIC_MISUSE, "this copies owned values: give GO_OWNED a copy function");
}
