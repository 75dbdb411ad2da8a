/* Holds as the library uses them. Start at internal/sync/hold.h. */
#ifndef GOBITS_SRC_SYNC_HOLD_H
#define GOBITS_SRC_SYNC_HOLD_H

#include <gobits/internal/sync/hold.h>

#include "lock.h"

/* The start of the thread's list, which is never 0. */
GoHoldLink_ go_first_hold_link_(void);

/* The hold that a link leads to, or NULL at the end of the list. */
static inline GoHold_ *go_hold_at_(GoHoldLink_ link) {
    return go_link_is_end_(link) ? NULL : (GoHold_ *)link; /* NOLINT(performance-no-int-to-ptr) */
}

/* Lists a hold that has no lock yet. */
void go_hold_begin_(GoHold_ *hold, const void *subject);

static inline void go_hold_take_(GoHold_ *hold, GoLock_ *lock) {
    go_lock_take_(lock);
    hold->lock = lock;
}

/* Gives up the lock, and leaves the hold in the list. */
static inline void go_hold_give_(GoHold_ *hold) {
    go_hold_require_(hold);
    go_lock_give_(hold->lock);
    hold->lock = NULL;
    hold->undo = NULL;
}

/* The thread's number, from the end of the list that this hold starts. */
uintptr_t go_hold_thread_number_(GoHold_ *hold);
/* Gives the thread another. */
void go_hold_renumber_thread_(GoHold_ *hold);

#endif
