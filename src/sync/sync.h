/* What the sync map's source files share. Start at internal/sync/shards.h. */
#ifndef GOBITS_SRC_SYNC_SYNC_H
#define GOBITS_SRC_SYNC_SYNC_H

#include <gobits/internal/sync/cursor.h>

#include "../map/map.h"
#include "hold.h"

/* Walking one chain of a shard's map. The chain's number is good for the table that is its home. */

static inline GoMapWalk_ go_sync_walk_chain_(const GoMapCore_ *map, uint64_t hash) {
    GoMapWalk_ walk = {.map = map, .next_chain = (size_t)hash & go_map_home_(map, hash)->mask};
    if (go_map_len_(map))
        go_map_walk_stretches_(&walk);
    return walk;
}

static inline bool go_sync_next_in_chain_(GoMapWalk_ *walk, GoMapSlot_ *slot) {
    return (walk->used || walk->link) && go_map_walk_entries_(walk, slot);
}

/* shards.c */

/* Panics if the map has been freed, or if this thread holds one of its locks. */
void go_sync_check_use_(const GoSyncMap_ *m);
/* Starts an empty map for a shard. */
void go_sync_init_map_(const GoSyncMap_ *m, GoMapCore_ *map);
/* Makes the sign's shard, unless another thread does. NULL when out of memory. */
GoShard_ *go_sync_add_shard_(GoSyncMap_ *m, GoShardSign_ *sign);
/* The writer's step 2, in access.h. The caller has the lock. */
void go_sync_wait_for_readers_(GoSyncMap_ *m, GoShardSign_ *sign);
/* Empties the sign's shard if it is of an older generation. The caller has no lock. */
void go_sync_catch_up_(GoSyncMap_ *m, GoShardSign_ *sign);
/* Frees a copy, but not the values in it. NULL is ignored. */
void go_sync_free_copy_(const GoSyncMap_ *m, struct GoShardCopy_ *copy);

/* A smaller map with a shard's entries. shrink.c explains it. */
typedef struct GoShardCopy_ {
    GoMapCore_ map;
    size_t next_chain;   /* of the shard's map; those before it have been copied */
    uint64_t stale_hash; /* of the key that was last written */
    bool spoiled;        /* it lacks something for good, and can only be thrown away */
} GoShardCopy_;

/* shrink.c. These are for a writer. */

/* Takes a step. If it returns a copy, that must be freed once the lock is given up. */
GoShardCopy_ *go_sync_shrink_(const GoSyncMap_ *m, GoShardSign_ *sign, GoShard_ *shard);
/* Comes after the step, and before the entry of this key is written. */
void go_sync_will_write_(GoShard_ *shard, const void *key, uint64_t hash);

/* cursor.c */

/* A hash that leads to the shard and the chain of this place. */
uint64_t go_sync_hash_at_(GoSyncPlace_ place);
bool go_sync_is_past_end_(GoSyncPlace_ place);
GoSyncPlace_ go_sync_after_shard_(GoSyncPlace_ place);
uint64_t go_sync_tiebreak_(const GoMapCore_ *map, GoMapSlot_ slot);
/*
 * Finds the first entries from `from` on, in order: up to `most`, and perhaps none. Returns their
 * count. `met` has room for one more, which gets the place that follows them.
 */
size_t go_sync_gather_(GoSyncMap_ *m, const GoMapCore_ *map, GoSyncPlace_ from, size_t most,
                       GoSyncMet_ *met);
/* Writes up to `most` tiebreaks of the entries that have this place's rank, and counts them all. */
size_t go_sync_list_ties_(const GoMapCore_ *map, GoSyncPlace_ place, uint64_t *tiebreaks,
                          size_t most);

#endif
