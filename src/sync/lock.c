/* Waiting for a lock, and waking those who wait. */
#include <gobits/internal/sync/lock.h>

#include "../platform/sleep.h"

/* A holder that is running is done in well under this. One that is not needs our core. */
#define LOCK_SPINS 128
/* The limit on a sleep doubles, so a missed wake costs about as much as the wait so far. */
#define LOCK_FIRST_SLEEP_MS 1
#define LOCK_LONGEST_SLEEP_MS 64

static bool lock_by_spinning(GoLock_ *lock) {
    for (int spin = 0; spin < LOCK_SPINS; spin++) {
        go_spin_pause_();
        if (!GO_PEEK_(lock->held) && go_lock_try_(lock))
            return true;
    }
    return false;
}

/* A wake lowers the flag and may not reach every sleeper, so those it does raise it again. */
void go_lock_wait_(GoLock_ *lock) {
    if (lock_by_spinning(lock))
        return;
    for (unsigned limit = LOCK_FIRST_SLEEP_MS;; limit *= limit < LOCK_LONGEST_SLEEP_MS ? 2 : 1) {
        go_exchange_(&lock->has_sleepers, 1);
        if (go_lock_try_(lock))
            return;
        go_sleep_on_(&lock->has_sleepers, limit);
    }
}

void go_lock_wake_(GoLock_ *lock) {
    if (go_exchange_(&lock->has_sleepers, 0))
        go_wake_on_(&lock->has_sleepers);
}
