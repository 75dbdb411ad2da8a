/*
 * A thread's list of holds. It has more than one while a callback uses another sync map, or a shard
 * calls the allocator.
 */
#include "../panic.h"
#include "sync.h"

#ifdef GO_THREAD_LOCAL_
GO_THREAD_LOCAL_ GoSyncHold_ *go_sync_holds_;
#define PREPARE_LISTS() true
#define GET_LIST() go_sync_holds_
#define SET_LIST(hold) (go_sync_holds_ = (hold))
#else
#include "../platform/per_thread.h"
#define PREPARE_LISTS() go_per_thread_prepare_()
#define GET_LIST() go_per_thread_get_()
#define SET_LIST(hold) go_per_thread_set_(hold)
#endif

static uint32_t holds_prepared;

/* Undoes what the interrupted operation had begun. A key's equality runs before anything moves. */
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
    for (GoSyncHold_ *hold; (hold = GET_LIST()) && hold != GO_NO_HOLDS_;)
        hold_abandon(hold);
}

/* Making a map is too early for this: a plugin may use it through another copy of the library. */
static void holds_prepare(void) {
    static GoLock_ lock;
    go_lock_take_(&lock);
    bool prepared = GO_PEEK_(holds_prepared) || PREPARE_LISTS();
    if (prepared) {
        go_before_panic_handler_(holds_abandon_all);
        GO_PUBLISH_(holds_prepared, 1);
    }
    go_lock_give_(&lock);
    if (!prepared)
        go_panic_(GO_PANIC_OUT_OF_MEMORY, "sync map: out of thread-local storage");
}

static GoSyncHold_ *innermost_hold(void) {
    if (GO_UNLIKELY_(!GO_OBSERVE_(holds_prepared)))
        holds_prepare();
    GoSyncHold_ *hold = GET_LIST();
    return hold ? hold : GO_NO_HOLDS_;
}

void go_sync_refuse_reentry_(const GoSyncMap_ *m) {
    for (const GoSyncHold_ *hold = innermost_hold(); hold != GO_NO_HOLDS_; hold = hold->outer)
        if (hold->map == m)
            go_panic_(GO_PANIC_MISUSE, "sync map used from within its own callback");
}

void go_sync_take_hold_(GoSyncMap_ *m, GoShard_ *shard, GoSyncHold_ *hold) {
    hold->outer = innermost_hold();
    go_sync_fill_hold_(m, shard, hold);
    go_lock_take_(hold->lock);
    SET_LIST(hold);
}

void go_sync_let_go_(GoSyncHold_ *hold) {
    go_sync_require_lock_(hold);
    GO_ASSERT_(GET_LIST() == hold);
    SET_LIST(hold->outer);
    go_lock_give_(hold->lock);
}

GoShard_ *go_sync_lock_with_hold_(GoSyncMap_ *m, GoShardSign_ *sign, bool creates,
                                  GoSyncHold_ *hold) {
    go_sync_refuse_reentry_(m);
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    if (!shard && creates)
        shard = go_sync_add_shard_(m, sign);
    while (shard) {
        go_sync_take_hold_(m, shard, hold);
        if (GO_LIKELY_(go_sync_is_current_(m, sign)))
            break;
        go_sync_let_go_(hold);
        go_sync_catch_up_(m, sign);
    }
    return shard;
}

void go_sync_panic_resumed_(void) {
    go_panic_(GO_PANIC_MISUSE, "sync map callback went on after a panic");
}
