#include "atomic.h"

#include "sleep.h"

/* A holder that is running is done in well under this. One that is not needs our core. */
#define BRIEF_LOCK_SPINS 1024

GO_COLD_ void go_brief_pause_(void) {
    go_sleep_on_(&(uint32_t){1}, 1, 1, go_microseconds_() + 1000);
}

GO_COLD_ void go_brief_lock_wait_(uint32_t *lock) {
    for (unsigned tries = 1; GO_PEEK_(*lock) || go_exchange_(lock, 1); tries++) {
        go_spin_pause_();
        if (tries % BRIEF_LOCK_SPINS == 0)
            go_brief_pause_();
    }
}
