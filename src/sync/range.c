/*
 * Loops over a sync map. An ordinary map's loop may yield a key again if it is removed and put
 * back, which Go's sync.Map rules out. So this one goes by hashes, and not by where entries lie.
 *
 * It takes the shards in turn, and each shard a block of chains at a time, copying the block's keys
 * to a *batch* under the lock. Growth only ever splits a block, and the *cursor* counts through the
 * blocks with its bits reversed, so the blocks that it has passed split only into others that it
 * has passed. Each hash thus belongs to exactly one batch. A shard's NaNs follow, by slot number.
 *
 * A step takes the batch's next key, and locks the shard again to read its value, or to find it
 * gone. So nothing in a batch needs dropping, and a loop needs no closing. Only `clear` makes a
 * table smaller, and that ends the loop, since all later entries are new.
 */
#include <gobits/internal/sync/range.h>

#include "../map/map.h"
#include "sync.h"

/* How to find a batch's key again. */
typedef struct GoSyncMark_ {
    uint64_t hash; /* for a NaN, its serial */
    size_t nan;    /* 1 + a NaN's slot number, or 0 */
} SyncMark;

void go_sync_range_(GoArena *arena, GoSyncMap_ *m, bool gives_values, GoSyncIter_ *it) {
    if (!arena)
        go_panic_(GO_PANIC_MISUSE, "sync map range: the arena is NULL");
    *it = (GoSyncIter_){.map = m, .arena = arena, .gives_values = gives_values};
    if (!m)
        return;
    go_sync_refuse_reentry_(m);
    it->generation = GO_OBSERVE_(m->generation);
}

/* Filling a batch. Each of these returns false when out of memory. */

static bool batch_reserve(GoSyncIter_ *it, size_t count) {
    if (count <= it->cap)
        return true;
    const GoMapColumn_ *key = &it->map->type->key;
    size_t cap = count > 2 * it->cap ? count : 2 * it->cap;
    SyncMark *marks = go_arena_take_(it->arena, cap * sizeof *marks, _Alignof(SyncMark));
    char *keys = marks ? go_arena_take_(it->arena, cap * key->size, key->align) : NULL;
    if (!keys)
        return false;
    it->marks = marks;
    it->keys = keys;
    it->cap = cap;
    return true;
}

static bool batch_set(GoSyncIter_ *it, size_t index, const void *key, SyncMark mark) {
    const GoMapType_ *type = it->map->type;
    char *copy = memcpy(it->keys + index * type->key.size, key, type->key.size);
    it->marks[index] = mark;
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < type->field_count; i++) {
        if (type->fields[i].kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(copy + type->fields[i].offset);
        if (!s.len)
            continue;
        char *bytes = go_arena_take_(it->arena, (size_t)s.len, 1);
        if (!bytes)
            return false;
        s.ptr = memcpy(bytes, s.ptr, (size_t)s.len);
        memcpy(copy + type->fields[i].offset, &s, sizeof s);
    }
    return true;
}

/* The next entry of a walk, unless that lies in chain `end` or beyond. */
static bool walk_before(GoMapWalk_ *walk, size_t end, GoMapSlot_ *slot) {
    while (!walk->used)
        if (!go_map_walk_stretches_(walk) || !walk->table || walk->chain >= end)
            return false;
    return go_map_walk_entries_(walk, slot);
}

/* Adds 1 at the mask's top bit, carrying downwards. False if that has passed every block. */
static bool advance_cursor(size_t *cursor, size_t mask) {
    for (size_t bit = mask - mask / 2; bit >= GO_BLOCK_CHAINS_; bit /= 2)
        if ((*cursor ^= bit) & bit)
            return true;
    return false;
}

static bool batch_from_block(GoSyncIter_ *it, const GoMapCore_ *map) {
    const GoMapWalk_ start = {.map = map, .next_chain = it->cursor};
    size_t mask = go_map_home_(map, it->cursor)->mask, end = it->cursor + GO_BLOCK_CHAINS_;
    GO_ASSERT_(it->cursor <= mask);
    size_t count = 0;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = start; walk_before(&walk, end, &slot);)
        count++;
    if (!batch_reserve(it, count))
        return false;
    count = 0;
    for (GoMapWalk_ walk = start; walk_before(&walk, end, &slot); count++) {
        const char *key = go_map_key_(map->type, slot);
        if (!batch_set(it, count, key, (SyncMark){map->type->hash(key, map->seed), 0}))
            return false;
    }
    it->next = 0;
    it->len = count;
    if (!advance_cursor(&it->cursor, mask)) {
        it->among_nans = true;
        it->next_nan = 0;
        it->nan_slots = go_map_nan_slots_(map);
    }
    return true;
}

static bool batch_from_nan(GoSyncIter_ *it, const GoMapCore_ *map) {
    SyncMark mark = {go_map_nan_serial_(map, it->next_nan), it->next_nan + 1};
    if (mark.hash) {
        const char *key = go_map_key_(map->type, go_map_nan_slot_(map, it->next_nan));
        if (!batch_reserve(it, 1) || !batch_set(it, 0, key, mark))
            return false;
        it->next = 0;
        it->len = 1;
    }
    it->next_nan++;
    return true;
}

/* Steps. */

/* What a custom key points to may have gone with its entry, so only its own bits are compared. */
static const void *find_by_bits(const GoMapCore_ *map, const void *key, uint64_t hash) {
    size_t chain = (size_t)hash & go_map_home_(map, hash)->mask;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = map, .next_chain = chain}; walk_before(&walk, chain + 1, &slot);)
        if (memcmp(go_map_key_(map->type, slot), key, map->type->key.size) == 0)
            return go_map_val_(map->type, slot);
    return NULL;
}

static const void *find_marked(const GoMapCore_ *map, const void *key, SyncMark mark) {
    if (mark.nan)
        return go_map_nan_serial_(map, mark.nan - 1) == mark.hash
                   ? go_map_val_(map->type, go_map_nan_slot_(map, mark.nan - 1))
                   : NULL;
    return map->type->key.kinds & GO_KIND_OTHER_
               ? find_by_bits(map, key, mark.hash)
               : go_map_find_hashed_(map->type, map, key, mark.hash);
}

/* What a step does under one lock. Unless it yields an entry or fails, another must follow. */
static GoSyncResult_ step_in_shard(GoSyncIter_ *it, const GoMapCore_ *map, void *key, void *val) {
    if (it->next == it->len &&
        !(it->among_nans ? batch_from_nan(it, map) : batch_from_block(it, map)))
        return GO_SYNC_NO_MEMORY_;
    for (; it->next < it->len; it->next++) {
        const char *candidate = it->keys + it->next * map->type->key.size;
        const void *found = find_marked(map, candidate, it->marks[it->next]);
        if (!found)
            continue;
        if (it->gives_values && !go_sync_copy_value_(map->type, found, val))
            return GO_SYNC_NO_MEMORY_;
        memcpy(key, candidate, map->type->key.size);
        it->next++;
        return GO_SYNC_PRESENT_;
    }
    return GO_SYNC_ABSENT_;
}

static bool shard_is_done(const GoSyncIter_ *it) {
    return it->next == it->len && it->among_nans && it->next_nan == it->nan_slots;
}

GoSyncResult_ go_sync_next_(GoSyncIter_ *it, void *key, void *val) {
    GoSyncResult_ result = GO_SYNC_ABSENT_;
    while (it->map && result == GO_SYNC_ABSENT_) {
        GoSyncHold_ hold;
        GoShardSign_ *sign = &it->map->signs[it->shard];
        GoShard_ *shard =
            shard_is_done(it) ? NULL : go_sync_lock_with_hold_(it->map, sign, false, &hold);
        if (!shard) {
            it->among_nans = false;
            if (++it->shard == GO_SHARDS_)
                it->map = NULL;
            continue;
        }
        if (sign->generation == it->generation)
            result = step_in_shard(it, &shard->map, key, val);
        else
            it->map = NULL;
        go_sync_let_go_(&hold);
    }
    return result;
}
