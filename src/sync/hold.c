/*
 * Holds. Each thread has a list of its own, innermost first, which runs through its stack. There is
 * more than one on it while a callback uses another sync map, or a shard calls the allocator.
 */
#include "../panic.h"
#include "../platform/per_thread.h"
#include "sync.h"

static uint32_t holds_prepared;

/* Undoes what the interrupted operation had begun. A key's functions run before anything moves. */
static void hold_abandon(GoSyncHold_ *hold) {
    GoMapCore_ *map = hold->shard ? &hold->shard->map : NULL;
    if (map && go_map_is_being_written_(map))
        go_map_end_write_(map);
    void *new_val = hold->new_val;
    hold->new_val = NULL;
    if (map && new_val)
        go_sync_remove_entry_(hold->shard, hold->new_key, hold->new_hash, new_val, NULL);
    go_sync_let_go_(hold);
    hold->lock = NULL;
}

static void holds_abandon_all(void) {
    for (GoSyncHold_ *hold; (hold = go_per_thread_get_());)
        hold_abandon(hold);
}

/* Making a map is too early for this: a plugin may use it through another copy of the library. */
GO_OUTLINE_ void holds_prepare(void) {
    static GoLock_ lock;
    go_lock_take_(&lock);
    bool prepared = GO_PEEK_(holds_prepared) || go_per_thread_prepare_();
    if (prepared) {
        go_before_panic_handler_(holds_abandon_all);
        GO_PUBLISH_(holds_prepared, 1);
    }
    go_lock_give_(&lock);
    if (!prepared)
        go_panic_(GO_PANIC_OUT_OF_MEMORY, "sync map: out of thread-local storage");
}

GO_INLINE_ GoSyncHold_ *innermost_hold(void) {
    if (GO_UNLIKELY_(!GO_OBSERVE_(holds_prepared)))
        holds_prepare();
    return go_per_thread_get_();
}

GO_INLINE_ void refuse_reentry(const GoSyncMap_ *m, const GoSyncHold_ *innermost) {
    for (const GoSyncHold_ *hold = innermost; GO_UNLIKELY_(hold); hold = hold->outer)
        if (hold->map == m)
            go_panic_(GO_PANIC_MISUSE, "sync map used from within its own callback");
}

GO_INLINE_ void take_hold(GoSyncMap_ *m, GoShard_ *shard, GoSyncHold_ *outer, GoSyncHold_ *hold) {
    GoLock_ *lock = shard ? &shard->lock : &m->lock;
    go_lock_take_(lock);
    hold->map = m;
    hold->outer = outer;
    hold->lock = lock;
    hold->shard = shard;
    hold->new_val = NULL;
    go_per_thread_set_(hold);
}

void go_sync_refuse_reentry_(const GoSyncMap_ *m) {
    refuse_reentry(m, innermost_hold());
}

void go_sync_take_hold_(GoSyncMap_ *m, GoShard_ *shard, GoSyncHold_ *hold) {
    take_hold(m, shard, innermost_hold(), hold);
}

void go_sync_let_go_(GoSyncHold_ *hold) {
    go_sync_require_lock_(hold);
    GO_ASSERT_(go_per_thread_get_() == hold);
    go_per_thread_set_(hold->outer);
    go_lock_give_(hold->lock);
}

GoShard_ *go_sync_lock_slowly_(GoSyncMap_ *m, GoShardSign_ *sign, bool creates, GoSyncHold_ *hold) {
    GoSyncHold_ *outer = innermost_hold();
    refuse_reentry(m, outer);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    if (GO_UNLIKELY_(!shard)) {
        shard = creates ? go_sync_add_shard_(m, sign) : NULL;
        if (!shard)
            return NULL;
    }
    for (;;) {
        take_hold(m, shard, outer, hold);
        if (GO_LIKELY_(sign->generation == GO_OBSERVE_(m->generation)))
            return shard;
        go_sync_let_go_(hold);
        go_sync_catch_up_(m, sign);
    }
}
