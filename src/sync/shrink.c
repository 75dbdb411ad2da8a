/*
 * Giving memory back as a shard empties, with no long hold and no way for a write to fail.
 *
 * Once a shard's table is sparse, each write first copies a few of its chains, bit for bit, to a
 * smaller map, the *copy*. The shard's own map stays whole and is the only one that anybody reads.
 * When the copy is complete the two change places, and the large one is freed outside the lock.
 *
 * Writes go on meanwhile. Each takes its key out of the copy beforehand, and the next step copies
 * that key's chain again. So all the work on the copy comes before the write's own, and if it runs
 * out of memory or a callback panics, the copy is just thrown away.
 *
 * Loops find NaNs by their slot numbers, so a shard that has one keeps its table.
 */
#include "sync.h"

/* A sparse chain has less than one entry on average, so a step takes a few microseconds. */
#define SHRINK_STEP_CHAINS 64

static bool shrink_copy_chain(GoShardCopy_ *copy, const GoMapCore_ *map, uint64_t hash) {
    const GoMapType_ *type = map->type;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = go_sync_walk_chain_(map, hash); go_sync_next_in_chain_(&walk, &slot);) {
        void *place = go_map_assign_slowly_(&copy->map, go_map_key_(type, slot),
                                            go_map_rehash_(type, map, slot.key));
        if (!place)
            return false;
        memcpy(place, go_map_val_(type, slot), type->val.size);
    }
    return true;
}

/* Growth only moves an entry to a chain of a higher number, so none is missed. */
static bool shrink_copy_some(GoShardCopy_ *copy, const GoMapCore_ *map) {
    bool copied = copy->next_chain ? shrink_copy_chain(copy, map, copy->stale_hash)
                                   : go_map_reserve_(&copy->map, (ptrdiff_t)go_map_len_(map));
    for (int i = 0; copied && i < SHRINK_STEP_CHAINS && copy->next_chain <= map->table.mask; i++)
        copied = shrink_copy_chain(copy, map, copy->next_chain++);
    return copied;
}

/* After a failure, the next try waits for about half as many writes as there are entries. */
static void shrink_put_off(GoShard_ *shard) {
    shard->shrink_pause = go_map_len_(&shard->map) / 2 + 1;
}

GoShardCopy_ *go_sync_shrink_(const GoSyncMap_ *m, GoShardSign_ *sign, GoShard_ *shard) {
    GoShardCopy_ *copy = shard->copy;
    bool has_nans = go_map_nan_count_(&shard->map) != 0;
    if (shard->shrink_pause) {
        shard->shrink_pause--;
        return NULL;
    }
    if (!copy) {
        copy = has_nans ? NULL : go_allocate_(m->alloc, sizeof *copy, _Alignof(GoShardCopy_));
        if (!copy) {
            shrink_put_off(shard);
            return NULL;
        }
        memset(copy, 0, sizeof *copy);
        go_sync_init_map_(m, &copy->map);
        shard->copy = copy;
        go_sync_renew_sign_(sign, shard);
    }
    bool usable = !copy->spoiled && !has_nans;
    copy->spoiled = true; /* in case of a panic */
    copy->spoiled = !(usable && shrink_copy_some(copy, &shard->map));
    if (!copy->spoiled && copy->next_chain <= shard->map.table.mask)
        return NULL;

    shard->copy = NULL;
    if (copy->spoiled) {
        shrink_put_off(shard);
    } else {
        GO_ASSERT_(go_map_len_(&copy->map) == go_map_len_(&shard->map));
        GoMapCore_ large = shard->map;
        go_map_hand_on_marks_(&large, &copy->map);
        go_map_note_move_(&copy->map);
        shard->map = copy->map;
        copy->map = large;
    }
    go_sync_renew_sign_(sign, shard);
    return copy;
}

void go_sync_will_write_(GoShard_ *shard, const void *key, uint64_t hash) {
    GoShardCopy_ *copy = shard->copy;
    if (!copy)
        return;
    copy->spoiled = true; /* in case of a panic */
    go_map_remove_slowly_(&copy->map, key, hash, NULL, NULL);
    copy->stale_hash = hash;
    copy->spoiled = false;
}
