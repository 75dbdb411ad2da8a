/* What the sync map's source files share. Start at internal/sync/shards.h. */
#ifndef GOBITS_SRC_SYNC_SYNC_H
#define GOBITS_SRC_SYNC_SYNC_H

#include <gobits/internal/sync/keyed.h>

#include "../platform/sanitizer.h"

/* A lock as the library takes it. A program's ThreadSanitizer may not see this code, so tell it. */
static inline void go_lock_take_(GoLock_ *lock) {
    if (GO_UNLIKELY_(!go_lock_try_(lock)))
        go_lock_wait_(lock);
    go_tell_acquired_(&lock->held);
}

static inline void go_lock_give_(GoLock_ *lock) {
    go_tell_releasing_(&lock->held);
    go_unlock_(lock);
}

/* hold.c */

/* Panics if this thread holds one of the map's locks. */
void go_sync_refuse_reentry_(const GoSyncMap_ *m);
/* Takes the shard's lock, or with NULL the map's own. */
void go_sync_take_hold_(GoSyncMap_ *m, GoShard_ *shard, GoSyncHold_ *hold);

/* shards.c. These two are called with no lock held. */

/* Makes the sign's shard, unless another thread does. NULL when out of memory. */
GoShard_ *go_sync_add_shard_(GoSyncMap_ *m, GoShardSign_ *sign);
/* Empties the sign's shard if it is of an older generation. */
void go_sync_catch_up_(GoSyncMap_ *m, GoShardSign_ *sign);

#endif
