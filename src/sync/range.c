/*
 * Loops over a sync map. An ordinary map's loop may yield a key again if it is removed and put
 * back, which Go's sync.Map rules out. So each step here yields the next entry in the order of
 * cursor.c. All that the loop needs is its place, so it needs no closing, and its arena may be
 * reset.
 *
 * One more thing is needed for custom keys. One that is put back with other bits, such as a pointer
 * to a new copy of its text, has the same rank but a new tiebreak. So on coming to entries of equal
 * rank, a loop lists their tiebreaks in the arena, and passes over any that are not on the list.
 */
#include "../memory/arena.h"
#include "sync.h"

void go_sync_range_(GoArena *arena, GoSyncMap_ *m, bool gives_values, GoSyncIter_ *it) {
    if (!arena)
        go_panic_(GO_PANIC_MISUSE, "sync map range: the arena is NULL");
    *it = (GoSyncIter_){.map = m, .arena = arena, .gives_values = gives_values};
    if (!m)
        return;
    go_sync_check_use_(m);
    it->generation = GO_OBSERVE_(m->generation);
}

/* Whether the loop has a list for this rank. A reset of the arena ends any list. */
static bool range_has_ties(GoSyncIter_ *it, uint64_t rank) {
    if (it->ties.cap && it->ties.resets != it->arena->resets)
        it->ties.len = it->ties.cap = 0;
    return it->ties.len && it->ties.rank == rank;
}

/* False when out of memory. */
static bool range_list_ties(GoSyncIter_ *it, const GoMapCore_ *map, GoSyncPlace_ place) {
    GoSyncTies_ *ties = &it->ties;
    ties->len = 0;
    size_t count;
    while ((count = go_sync_list_ties_(map, place, ties->tiebreaks, ties->cap)) > ties->cap) {
        uint64_t *room = go_arena_take_(it->arena, 2 * count * sizeof *room, _Alignof(uint64_t));
        if (!room)
            return false;
        *ties = (GoSyncTies_){.tiebreaks = room, .cap = 2 * count, .resets = it->arena->resets};
    }
    ties->rank = place.rank;
    ties->len = count;
    return true;
}

static bool range_is_listed(const GoSyncTies_ *ties, uint64_t tiebreak) {
    for (size_t i = 0; i < ties->len; i++)
        if (ties->tiebreaks[i] == tiebreak)
            return true;
    return false;
}

/* Counts the bytes of a key's strings. If `bytes` is not NULL, it moves the strings there. */
static size_t range_move_strings(const GoMapType_ *type, char *key, char *bytes) {
    size_t size = 0;
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < type->field_count; i++) {
        if (type->fields[i].kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(key + type->fields[i].offset);
        if (bytes) {
            s.ptr = memcpy(bytes + size, s.ptr, (size_t)s.len);
            bytes[size + (size_t)s.len] = '\0';
            memcpy(key + type->fields[i].offset, &s, sizeof s);
        }
        size += (size_t)s.len + 1;
    }
    return size;
}

/* The value is copied after all else that can fail, since a copy would have to be dropped. */
static GoSyncResult_ range_yield(GoSyncIter_ *it, const GoMapType_ *type, GoMapSlot_ slot,
                                 void *key, void *val) {
    size_t size = range_move_strings(type, go_map_key_(type, slot), NULL);
    char *bytes = size ? go_arena_take_(it->arena, size, 1) : NULL;
    if (size && !bytes)
        return GO_SYNC_NO_MEMORY_;
    if (it->gives_values && !go_sync_copy_value_(type, go_map_val_(type, slot), val))
        return GO_SYNC_NO_COPY_;
    range_move_strings(type, memcpy(key, go_map_key_(type, slot), type->key.size), bytes);
    return GO_SYNC_PRESENT_;
}

/* What a step does in one access. Unless it yields an entry or fails, another must follow. */
static GoSyncResult_ range_step(GoSyncIter_ *it, const GoMapCore_ *map, void *key, void *val) {
    if (it->next == it->count || go_map_changed_since_(map, it->seen)) {
        it->count = go_sync_gather_(it->map, map, it->place, GO_SYNC_GATHERED_, it->met);
        for (size_t i = 0; i < it->count; i++)
            go_map_prefetch_key_(map->type, it->met[i].slot.key);
        it->next = 0;
        it->seen = go_map_see_(map);
    }
    const GoSyncMet_ *met = &it->met[it->next];
    bool there = it->count != 0, yields = there;
    if (yields && range_has_ties(it, met[0].place.rank))
        yields = range_is_listed(&it->ties, go_sync_tiebreak_(map, met[0].slot));
    else if (yields && met[1].place.rank == met[0].place.rank &&
             !range_list_ties(it, map, met[0].place))
        return GO_SYNC_NO_MEMORY_;
    GoSyncResult_ result =
        yields ? range_yield(it, map->type, met[0].slot, key, val) : GO_SYNC_ABSENT_;
    if (!go_sync_failed_(result)) {
        it->place = met[there].place;
        it->next += there;
    }
    return result;
}

/* A clear ends the loop, since all later entries are new. */
GoSyncResult_ go_sync_next_(GoSyncAccess_ *access, GoSyncIter_ *it, void *key, void *val) {
    GoSyncResult_ result = GO_SYNC_ABSENT_;
    while (it->map && result == GO_SYNC_ABSENT_) {
        GoSyncMap_ *m = it->map;
        uint64_t hash = go_sync_hash_at_(it->place);
        GoShard_ *shard = go_sync_read_slowly_(access, m, hash);
        if (it->generation != GO_OBSERVE_(m->generation))
            it->map = NULL;
        else if (shard)
            result = range_step(it, &shard->map, key, val);
        else
            it->place = go_sync_after_shard_(it->place);
        if (shard)
            go_hold_end_(&access->hold);
        if (go_sync_is_past_end_(it->place))
            it->map = NULL;
    }
    return result;
}
