/*
 * The operations on one key. Each hashes it, locks its shard, works on the shard's map, and
 * unlocks.
 *
 * A value that leaves the map is moved to `spare`, the caller's room for one, and is dropped or
 * handed on only when the lock is free again. Every `out` may be NULL.
 */
#ifndef GOBITS_INTERNAL_SYNC_KEYED_H
#define GOBITS_INTERNAL_SYNC_KEYED_H

#include <gobits/internal/sync/shards.h>

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_sync_panic_no_copy_(void);
/* Removes the entry whose value lies at `val`, even a NaN's, as go_map_vacate_ does. */
GO_API_ void go_sync_remove_entry_(GoShard_ *shard, const void *key, uint64_t hash, const void *val,
                                   void *out);
GO_END_C_

/* Comes first in an operation that is to give a value and also keep it. */
GO_INLINE_ void go_sync_require_copy_(const GoMapType_ *type) {
    if (type->owner.drop && !type->owner.copy)
        go_sync_panic_no_copy_();
}

/* The copy outlives the lock and perhaps the map, so it is on the heap. False if that is full. */
GO_INLINE_ bool go_sync_copy_value_(const GoMapType_ *type, const void *val, void *to) {
    if (type->owner.copy)
        return type->owner.copy(go_heap(), val, to);
    memcpy(to, val, type->val.size);
    return true;
}

/* Moves a value that is in no map to `out`, or drops it. */
GO_INLINE_ void go_sync_hand_on_(const GoMapType_ *type, void *val, void *out) {
    if (out)
        memcpy(out, val, type->val.size);
    else if (type->owner.drop)
        type->owner.drop(val);
}

/* Sets *place to that of the key's value, inserting the key if it is absent. */
GO_INLINE_ GoSyncResult_ go_sync_assign_(const GoMapType_ *type, GoSyncMap_ *m, GoShard_ *shard,
                                         const void *key, uint64_t hash, bool zero, void **place) {
    size_t count = go_map_len_(&shard->map);
    *place = go_map_assign_hashed_(type, &shard->map, key, hash, zero);
    if (GO_UNLIKELY_(!*place))
        return GO_SYNC_NO_MEMORY_;
    if (go_map_len_(&shard->map) == count)
        return GO_SYNC_PRESENT_;
    go_sync_renew_sign_(go_sync_sign_(m, hash), shard);
    return GO_SYNC_ABSENT_;
}

GO_INLINE_ GoSyncResult_ go_sync_load_(const GoMapType_ *type, GoSyncMap_ *m, const void *key,
                                       void *out, void *spare) {
    if (out)
        go_sync_require_copy_(type);
    if (GO_UNLIKELY_(!m))
        return GO_SYNC_ABSENT_;
    GoSyncHold_ hold;
    uint64_t hash = go_map_hash_(type, key, m->seed);
    GoShard_ *shard = go_sync_lock_(type, m, hash, 0, &hold);
    if (GO_UNLIKELY_(!shard))
        return GO_SYNC_ABSENT_;
    const void *val = go_map_find_hashed_(type, &shard->map, key, hash);
    if (!val) {
        go_sync_unlock_(type, shard, &hold);
        return GO_SYNC_ABSENT_;
    }
    bool copied = !out || go_sync_copy_value_(type, val, spare);
    go_sync_unlock_(type, shard, &hold);
    if (GO_UNLIKELY_(!copied))
        return GO_SYNC_NO_MEMORY_;
    if (out) {
        GO_FORGET_ORIGIN_(out); /* or gcc -O1 warns that the caller's variable may be unset */
        memcpy(out, spare, type->val.size);
    }
    return GO_SYNC_PRESENT_;
}

GO_INLINE_ GoSyncResult_ go_sync_swap_(const GoMapType_ *type, GoSyncMap_ *m, const void *key,
                                       const void *val, void *out, void *spare) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    GoSyncHold_ hold;
    uint64_t hash = go_map_hash_(type, key, m->seed);
    GoShard_ *shard = go_sync_lock_(type, m, hash, GO_SYNC_INSERTS_, &hold);
    if (GO_UNLIKELY_(!shard))
        return GO_SYNC_NO_MEMORY_;
    void *place;
    GoSyncResult_ result = go_sync_assign_(type, m, shard, key, hash, false, &place);
    if (result == GO_SYNC_PRESENT_)
        memcpy(spare, place, type->val.size);
    if (result != GO_SYNC_NO_MEMORY_)
        memcpy(place, val, type->val.size);
    go_sync_unlock_(type, shard, &hold);
    if (result == GO_SYNC_PRESENT_)
        go_sync_hand_on_(type, spare, out);
    return result;
}

/* The copy for `out` is made first, so that a failure has nothing to undo in the map. */
GO_INLINE_ GoSyncResult_ go_sync_load_or_store_(const GoMapType_ *type, GoSyncMap_ *m,
                                                const void *key, void *val, void *out,
                                                void *spare) {
    if (out)
        go_sync_require_copy_(type);
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    GoSyncHold_ hold;
    uint64_t hash = go_map_hash_(type, key, m->seed);
    GoShard_ *shard = go_sync_lock_(type, m, hash, GO_SYNC_INSERTS_, &hold);
    if (GO_UNLIKELY_(!shard))
        return GO_SYNC_NO_MEMORY_;
    void *place = go_map_find_hashed_(type, &shard->map, key, hash);
    GoSyncResult_ result = GO_SYNC_PRESENT_;
    if (out && !go_sync_copy_value_(type, place ? place : val, spare)) {
        go_sync_unlock_(type, shard, &hold);
        return GO_SYNC_NO_MEMORY_;
    }
    if (!place) {
        result = go_sync_assign_(type, m, shard, key, hash, false, &place);
        if (result != GO_SYNC_NO_MEMORY_)
            memcpy(place, val, type->val.size);
    }
    go_sync_unlock_(type, shard, &hold);
    if (out)
        go_sync_hand_on_(type, spare, result == GO_SYNC_NO_MEMORY_ ? NULL : out);
    if (result == GO_SYNC_PRESENT_)
        go_sync_hand_on_(type, val, NULL);
    return result;
}

GO_INLINE_ bool go_sync_remove_(const GoMapType_ *type, GoSyncMap_ *m, const void *key, void *out,
                                void *spare) {
    if (GO_UNLIKELY_(!m))
        return false;
    GoSyncHold_ hold;
    uint64_t hash = go_map_hash_(type, key, m->seed);
    GoShard_ *shard = go_sync_lock_(type, m, hash, 0, &hold);
    if (GO_UNLIKELY_(!shard))
        return false;
    bool found = go_map_remove_hashed_(type, &shard->map, key, hash, spare);
    go_sync_unlock_(type, shard, &hold);
    if (found)
        go_sync_hand_on_(type, spare, out);
    return found;
}

/* If the key has a value that is the `same` as `old`, puts `val` there, or with NULL removes it. */
GO_INLINE_ bool go_sync_compare_(const GoMapType_ *type, GoSyncMap_ *m, const void *key,
                                 bool (*same)(const void *a, const void *b), const void *old,
                                 void *val, void *spare) {
    GoSyncHold_ hold;
    GoShard_ *shard = NULL;
    uint64_t hash = 0;
    bool matches = false;
    if (GO_LIKELY_(m)) {
        hash = go_map_hash_(type, key, m->seed);
        shard = go_sync_lock_(type, m, hash, GO_SYNC_CALLS_BACK_, &hold);
    }
    if (GO_LIKELY_(shard)) {
        void *place = go_map_find_hashed_(type, &shard->map, key, hash);
        matches = place && same(place, old);
        go_sync_require_lock_(&hold);
        if (matches && val) {
            memcpy(spare, place, type->val.size);
            memcpy(place, val, type->val.size);
        } else if (matches) {
            go_sync_remove_entry_(shard, key, hash, place, spare);
        }
        go_sync_let_go_inline_(&hold);
    }
    if (matches || val)
        go_sync_hand_on_(type, matches ? spare : val, NULL);
    return matches;
}

/*
 * An update has the typed callback between its two halves. An absent key is inserted before the
 * callback, so that nothing can fail once that has run.
 */
typedef struct GoSyncUpdate_ {
    GoSyncHold_ hold;
    void *val;
} GoSyncUpdate_;

GO_INLINE_ GoSyncResult_ go_sync_begin_update_(const GoMapType_ *type, GoSyncMap_ *m,
                                               const void *key, GoSyncUpdate_ *update) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    GoSyncHold_ *hold = &update->hold;
    uint64_t hash = go_map_hash_(type, key, m->seed);
    GoShard_ *shard = go_sync_lock_(type, m, hash, GO_SYNC_INSERTS_ | GO_SYNC_CALLS_BACK_, hold);
    if (GO_UNLIKELY_(!shard))
        return GO_SYNC_NO_MEMORY_;
    GoSyncResult_ result = go_sync_assign_(type, m, shard, key, hash, true, &update->val);
    hold->new_key = key;
    hold->new_hash = hash;
    if (result == GO_SYNC_ABSENT_)
        hold->new_val = update->val;
    if (result == GO_SYNC_NO_MEMORY_)
        go_sync_let_go_(hold);
    return result;
}

/* Says whether the key is there now. */
GO_INLINE_ GoSyncResult_ go_sync_end_update_(const GoMapType_ *type, GoSyncUpdate_ *update,
                                             bool keep, void *spare) {
    GoSyncHold_ *hold = &update->hold;
    if (GO_LIKELY_(keep)) {
        go_sync_let_go_inline_(hold);
        return GO_SYNC_PRESENT_;
    }
    go_sync_require_lock_(hold);
    hold->new_val = NULL;
    go_sync_remove_entry_(hold->shard, hold->new_key, hold->new_hash, update->val, spare);
    go_sync_let_go_(hold);
    go_sync_hand_on_(type, spare, NULL);
    return GO_SYNC_ABSENT_;
}

#endif
