/*
 * A lock that takes one atomic instruction to get and a plain store to give up. All zeros is free.
 *
 * A thread that finds it held spins for a moment, then raises `has_sleepers` and sleeps in the
 * operating system. Unlocking reads that flag without a fence, which would double the lock's cost,
 * and so can miss a thread that is just going to sleep. Every sleep therefore has a time limit.
 */
#ifndef GOBITS_INTERNAL_SYNC_LOCK_H
#define GOBITS_INTERNAL_SYNC_LOCK_H

#include <gobits/internal/platform/ordered.h>

typedef struct GoLock_ {
    uint32_t held, has_sleepers;
} GoLock_;

GO_BEGIN_C_
/* Waits for the lock and takes it. */
void go_lock_wait_(GoLock_ *lock);
GO_API_ GO_COLD_ void go_lock_wake_(GoLock_ *lock);
GO_END_C_

GO_INLINE_ bool go_lock_try_(GoLock_ *lock) {
    return !go_exchange_(&lock->held, 1);
}

GO_INLINE_ void go_unlock_(GoLock_ *lock) {
    GO_PUBLISH_(lock->held, 0);
    if (GO_UNLIKELY_(GO_PEEK_(lock->has_sleepers)))
        go_lock_wake_(lock);
}

#endif
