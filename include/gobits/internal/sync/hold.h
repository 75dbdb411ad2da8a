/*
 * A *hold* is a note, on a thread's stack, of a lock that it has while the user's code may run.
 * Each thread has a list of its holds, innermost first. With it a panic gives up the thread's
 * locks, and an operation sees that it was called from within another.
 */
#ifndef GOBITS_INTERNAL_SYNC_HOLD_H
#define GOBITS_INTERNAL_SYNC_HOLD_H

#include <gobits/internal/platform/move.h>
#include <gobits/internal/sync/lock.h>

typedef struct GoSyncHold_ {
    const struct GoSyncMap_ *map; /* NULL if the lock was taken without a hold; then all is unset */
    struct GoSyncHold_ *outer;
    GoLock_ *lock;          /* NULL once a panic has given it up */
    struct GoShard_ *shard; /* or NULL for the map's own lock */
    /* The entry that an update has inserted and a panic must remove, if `new_val` is not NULL. */
    void *new_val;
    const void *new_key;
    uint64_t new_hash;
} GoSyncHold_;

/* Ends a list. A thread starts with NULL instead, so that its first operation calls the library. */
#define GO_NO_HOLDS_ ((GoSyncHold_ *)1) /* NOLINT(performance-no-int-to-ptr) */

GO_BEGIN_C_
/* Gives up the innermost hold, and its lock. */
GO_API_ void go_sync_let_go_(GoSyncHold_ *hold);
GO_API_ GO_COLD_ GO_NORETURN_ void go_sync_panic_resumed_(void);
#ifdef GO_THREAD_LOCAL_
GO_API_ extern GO_THREAD_LOCAL_ GoSyncHold_ *go_sync_holds_;
#endif
GO_END_C_

/* Whether inlined code may lock by itself. Where it cannot see the list, it never may. */
GO_INLINE_ bool go_sync_holds_nothing_(void) {
#ifdef GO_THREAD_LOCAL_
    return go_sync_holds_ == GO_NO_HOLDS_;
#else
    return false;
#endif
}

/* Comes after a callback, which has no lock any more if a panic's handler jumped back into it. */
GO_INLINE_ void go_sync_require_lock_(const GoSyncHold_ *hold) {
    if (GO_UNLIKELY_(!hold->lock))
        go_sync_panic_resumed_();
}

/* Starts the list of a thread that holds nothing. */
GO_INLINE_ void go_sync_list_first_hold_(GoSyncHold_ *hold) {
    hold->outer = GO_NO_HOLDS_;
#ifdef GO_THREAD_LOCAL_
    GO_FORGET_ORIGIN_(hold); /* or gcc warns that the address of a local may outlive it */
    go_sync_holds_ = hold;
#endif
}

/* As go_sync_let_go_. Without the two calls, a small update takes a quarter less time. */
GO_INLINE_ void go_sync_let_go_inline_(GoSyncHold_ *hold) {
#ifdef GO_THREAD_LOCAL_
    go_sync_require_lock_(hold);
    go_sync_holds_ = hold->outer;
    go_unlock_(hold->lock);
#else
    go_sync_let_go_(hold);
#endif
}

#endif
