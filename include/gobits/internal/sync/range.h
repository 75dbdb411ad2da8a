/* The state of a loop over a sync map. range.c has its steps, and the argument for them. */
#ifndef GOBITS_INTERNAL_SYNC_RANGE_H
#define GOBITS_INTERNAL_SYNC_RANGE_H

#include <gobits/arena.h>
#include <gobits/internal/sync/shards.h>

typedef struct GoSyncIter_ {
    GoSyncMap_ *map; /* NULL once the loop has ended */
    GoArena *arena;
    uint32_t generation; /* when the loop began */
    bool gives_values;

    /* How far the loop has come. */
    size_t shard;
    size_t cursor;
    bool among_nans; /* the shard's chains are done */
    size_t next_nan, nan_slots;

    /* The batch: two arrays in the arena. */
    struct GoSyncMark_ *marks;
    char *keys;
    size_t next, len, cap;
} GoSyncIter_;

GO_BEGIN_C_
GO_API_ void go_sync_range_(GoArena *arena, GoSyncMap_ *m, bool gives_values, GoSyncIter_ *it);
/* One step: copies out a key and its value, or finds none left. It can be tried again. */
GO_API_ GoSyncResult_ go_sync_next_(GoSyncIter_ *it, void *key, void *val);
GO_END_C_

#endif
