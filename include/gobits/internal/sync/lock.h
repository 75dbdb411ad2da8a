/*
 * A lock that takes one atomic instruction to get and a plain store to give up. All zeros is free.
 *
 * Whoever comes first gets a free lock, which keeps it busy. A thread that finds it held spins for
 * a moment, and then sleeps in the operating system. After a millisecond it joins the *line*. While
 * anyone is in line the lock is never set free: it is *handed* to the first of them.
 *
 * Unlocking reads `waiting` without a fence, which would double the lock's cost, and so can miss a
 * thread that is just going to sleep. Every sleep therefore has a time limit.
 */
#ifndef GOBITS_INTERNAL_SYNC_LOCK_H
#define GOBITS_INTERNAL_SYNC_LOCK_H

#include <gobits/internal/platform/ordered.h>

typedef struct GoLock_ {
    uint32_t held;    /* 0 if it is free */
    uint32_t waiting; /* 0 if nobody sleeps or is in line; lock.c has its parts */
} GoLock_;

GO_BEGIN_C_
GO_API_ GO_COLD_ void go_unlock_for_waiters_(GoLock_ *lock);
GO_END_C_

GO_INLINE_ bool go_lock_try_(GoLock_ *lock) {
    return go_replace_(&lock->held, 0, 1);
}

GO_INLINE_ void go_unlock_(GoLock_ *lock) {
    if (GO_UNLIKELY_(GO_PEEK_(lock->waiting)))
        go_unlock_for_waiters_(lock);
    else
        GO_PUBLISH_(lock->held, 0);
}

#endif
