/* A lock as the library takes it. A program's ThreadSanitizer may not see this code, so tell it. */
#ifndef GOBITS_SRC_SYNC_LOCK_H
#define GOBITS_SRC_SYNC_LOCK_H

#include <gobits/internal/sync/lock.h>

#include "../platform/sanitizer.h"

/* Spins for a moment, and says whether it saw the lock free. */
bool go_lock_frees_soon_(GoLock_ *lock);
/* Waits for the lock and takes it. */
void go_lock_wait_(GoLock_ *lock);
/* Waits until `held` has another value. It takes nothing, and so is for seats, which have no line.
 */
void go_lock_wait_while_(GoLock_ *lock, uint32_t held);

static inline void go_lock_take_(GoLock_ *lock) {
    if (GO_UNLIKELY_(!go_lock_try_(lock)))
        go_lock_wait_(lock);
    go_tell_acquired_(&lock->held);
}

static inline void go_lock_give_(GoLock_ *lock) {
    go_tell_releasing_(&lock->held);
    go_unlock_(lock);
}

#endif
