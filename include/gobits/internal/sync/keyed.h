/*
 * The operations on one key. Each hashes it, begins an access to its shard, works on the shard's
 * map, and ends the access.
 *
 * A value that leaves the map is moved to `spare`, the caller's room for one, and is dropped or
 * handed on only when the access has ended. Every `out` may be NULL.
 */
#ifndef GOBITS_INTERNAL_SYNC_KEYED_H
#define GOBITS_INTERNAL_SYNC_KEYED_H

#include <gobits/internal/sync/access.h>

/* What an operation found, or why it failed. */
typedef enum GoSyncResult_ {
    GO_SYNC_ABSENT_,
    GO_SYNC_PRESENT_,
    GO_SYNC_NO_MEMORY_,
    GO_SYNC_NO_COPY_
} GoSyncResult_;

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_sync_panic_cannot_copy_(void);
/* Moves the value at `val` to `out`, and removes its entry, which has this hash or is a NaN. */
GO_API_ void go_sync_remove_entry_(GoShard_ *shard, uint64_t hash, const void *val, void *out);
/* For a vec or buffer that leaves the map. If it has no block, it must not outlive the gate. */
GO_API_ void go_sync_release_zero_(const GoSyncMap_ *m, void *val);
GO_END_C_

GO_INLINE_ bool go_sync_failed_(GoSyncResult_ result) {
    return result >= GO_SYNC_NO_MEMORY_;
}

/* Whether the key was there, for an operation that panics if it fails. */
GO_INLINE_ bool go_sync_must_(GoSyncResult_ result) {
    if (GO_UNLIKELY_(result == GO_SYNC_NO_COPY_))
        go_panic_copy_failed_();
    go_must_(result != GO_SYNC_NO_MEMORY_);
    return result == GO_SYNC_PRESENT_;
}

/* The same for its try_ twin. `present` may be NULL. */
GO_INLINE_ bool go_sync_tried_(GoSyncResult_ result, bool *present) {
    if (present && !go_sync_failed_(result))
        *present = result == GO_SYNC_PRESENT_;
    return !go_sync_failed_(result);
}

/* Comes first in an operation that is to give a value and also keep it. */
GO_INLINE_ void go_sync_require_copy_(const GoMapType_ *type) {
    if (type->owner.drop && !type->owner.copy)
        go_sync_panic_cannot_copy_();
}

/* The copy outlives the access and perhaps the map, so it is on the heap. */
GO_INLINE_ bool go_sync_copy_value_(const GoMapType_ *type, const void *val, void *to) {
    if (!type->owner.copy) {
        memcpy(to, val, type->val.size);
        return true;
    }
    if (!go_begin_copies_())
        return false;
    bool copied = type->owner.copy(go_heap(), val, to);
    go_end_copies_();
    return copied;
}

/*
 * Moves a value that is in no map to `out`, or drops it. `kept` is a copy of the value that the map
 * has in its place, which may be a later state of the same vec or buffer, or NULL.
 */
GO_INLINE_ void go_sync_hand_on_(const GoMapType_ *type, const GoSyncMap_ *m, void *val,
                                 const void *kept, void *out) {
    if (out) {
        if (type->val_alloc_offset)
            go_sync_release_zero_(m, val);
        memcpy(out, val, type->val.size);
    } else if (type->owner.drop && kept) {
        go_drop_replaced_(type->owner.drop, val, kept, type->val.size);
    } else if (type->owner.drop) {
        type->owner.drop(val);
    }
}

/* The key as a shard's map looks for it. It is made before the access, to keep that short. */
GO_INLINE_ GoMapProbe_ go_sync_probe_(const GoMapType_ *type, const GoSyncMap_ *m,
                                      const void *key) {
    return go_map_probe_hashed_(type, key, go_map_hash_(type, key, m->seed));
}

/* Sets *place to that of the key's value, inserting the key if it is absent. */
GO_INLINE_ GoSyncResult_ go_sync_assign_(const GoMapType_ *type, GoSyncMap_ *m, GoShard_ *shard,
                                         GoMapProbe_ probe, void **place) {
    size_t count = go_map_len_(&shard->map);
    *place = go_map_assign_probe_(type, &shard->map, probe, false);
    if (GO_UNLIKELY_(!*place))
        return GO_SYNC_NO_MEMORY_;
    if (go_map_len_(&shard->map) == count)
        return GO_SYNC_PRESENT_;
    go_sync_follow_table_(go_sync_sign_(m, probe.hash), shard);
    return GO_SYNC_ABSENT_;
}

/* Reading. */

/* The key's value, with an access begun, or NULL with none. */
GO_INLINE_ const void *go_sync_find_(const GoMapType_ *type, GoSyncAccess_ *access, GoSyncMap_ *m,
                                     GoMapProbe_ probe, unsigned does) {
    GoShard_ *shard = go_sync_begin_read_(type, access, m, probe.hash, does);
    if (GO_UNLIKELY_(!shard))
        return NULL;
    const void *val = go_map_find_probe_(type, &shard->map, probe);
    if (!val)
        go_sync_end_access_(type, access, does);
    return val;
}

/* Gives a copy of a value that has been found, and ends the access. */
GO_INLINE_ GoSyncResult_ go_sync_give_copy_(const GoMapType_ *type, GoSyncAccess_ *access,
                                            const void *val, void *out, void *spare) {
    bool copied = !out || go_sync_copy_value_(type, val, spare);
    go_sync_end_access_(type, access, 0);
    if (GO_UNLIKELY_(!copied))
        return GO_SYNC_NO_COPY_;
    if (out) {
        GO_FORGET_ORIGIN_(out); /* or gcc -O1 warns that the caller's variable may be unset */
        memcpy(out, spare, type->val.size);
    }
    return GO_SYNC_PRESENT_;
}

GO_INLINE_ GoSyncResult_ go_sync_load_(const GoMapType_ *type, GoSyncAccess_ *access, GoSyncMap_ *m,
                                       const void *key, void *out, void *spare) {
    if (out)
        go_sync_require_copy_(type);
    if (GO_UNLIKELY_(!m))
        return GO_SYNC_ABSENT_;
    const void *val = go_sync_find_(type, access, m, go_sync_probe_(type, m, key), 0);
    return val ? go_sync_give_copy_(type, access, val, out, spare) : GO_SYNC_ABSENT_;
}

/* The first half of a visit. Unless this gives NULL, the typed callback and the end follow. */
GO_INLINE_ const void *go_sync_begin_visit_(const GoMapType_ *type, GoSyncAccess_ *access,
                                            GoSyncMap_ *m, const void *key) {
    if (GO_UNLIKELY_(!m))
        return NULL;
    return go_sync_find_(type, access, m, go_sync_probe_(type, m, key), GO_SYNC_CALLS_BACK_);
}

/* Writing. */

GO_INLINE_ GoSyncResult_ go_sync_swap_(const GoMapType_ *type, GoSyncAccess_ *access, GoSyncMap_ *m,
                                       const void *key, const void *val, void *out, void *spare) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    GoMapProbe_ probe = go_sync_probe_(type, m, key);
    GoShard_ *shard = go_sync_begin_write_(type, access, m, key, probe.hash, GO_SYNC_INSERTS_);
    if (GO_UNLIKELY_(!shard))
        return GO_SYNC_NO_MEMORY_;
    void *place;
    GoSyncResult_ result = go_sync_assign_(type, m, shard, probe, &place);
    if (result == GO_SYNC_PRESENT_)
        memcpy(spare, place, type->val.size);
    if (result != GO_SYNC_NO_MEMORY_)
        memcpy(place, val, type->val.size);
    go_sync_end_access_(type, access, 0);
    if (result == GO_SYNC_PRESENT_)
        go_sync_hand_on_(type, m, spare, val, out);
    return result;
}

/*
 * The part of load_or_store for a key that was absent a moment ago. The copy for `out` is made
 * first, so that a failure has nothing to undo in the map.
 */
GO_INLINE_ GoSyncResult_ go_sync_store_if_absent_(const GoMapType_ *type, GoSyncAccess_ *access,
                                                  GoSyncMap_ *m, GoShard_ *shard, GoMapProbe_ probe,
                                                  const void *val, void *out, void *spare) {
    if (out && !go_sync_copy_value_(type, val, spare)) {
        go_sync_end_access_(type, access, 0);
        return GO_SYNC_NO_COPY_;
    }
    if (out && type->owner.copy) {
        access->hold.orphan = spare;
        access->hold.drop = type->owner.drop;
    }
    void *place;
    GoSyncResult_ result = go_sync_assign_(type, m, shard, probe, &place);
    if (result != GO_SYNC_NO_MEMORY_)
        memcpy(place, val, type->val.size);
    go_sync_end_access_(type, access, 0);
    if (out)
        go_sync_hand_on_(type, m, spare, NULL, result == GO_SYNC_NO_MEMORY_ ? NULL : out);
    return result;
}

/* It only reads if the key is there. `spares` is room for two values, and outlives the access. */
GO_INLINE_ GoSyncResult_ go_sync_load_or_store_(const GoMapType_ *type, GoSyncAccess_ *access,
                                                GoSyncMap_ *m, const void *key, void *val,
                                                void *out, void *spares) {
    if (out)
        go_sync_require_copy_(type);
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    GoMapProbe_ probe = go_sync_probe_(type, m, key);
    const void *found = go_sync_find_(type, access, m, probe, 0);
    if (!found) {
        GoShard_ *shard = go_sync_begin_write_(type, access, m, key, probe.hash, GO_SYNC_INSERTS_);
        if (GO_UNLIKELY_(!shard))
            return GO_SYNC_NO_MEMORY_;
        found = go_map_find_probe_(type, &shard->map, probe);
        if (GO_LIKELY_(!found))
            return go_sync_store_if_absent_(type, access, m, shard, probe, val, out, spares);
    }
    char *kept = (char *)spares + type->val.size;
    if (type->owner.drop)
        memcpy(kept, found, type->val.size);
    GoSyncResult_ result = go_sync_give_copy_(type, access, found, out, spares);
    if (result == GO_SYNC_PRESENT_)
        go_sync_hand_on_(type, m, val, kept, NULL);
    return result;
}

GO_INLINE_ bool go_sync_remove_(const GoMapType_ *type, GoSyncAccess_ *access, GoSyncMap_ *m,
                                const void *key, void *out, void *spare) {
    if (GO_UNLIKELY_(!m))
        return false;
    GoMapProbe_ probe = go_sync_probe_(type, m, key);
    GoShard_ *shard = go_sync_begin_write_(type, access, m, key, probe.hash, 0);
    if (GO_UNLIKELY_(!shard))
        return false;
    bool found = go_map_remove_probe_(type, &shard->map, probe, NULL, spare);
    go_sync_end_access_(type, access, 0);
    if (found)
        go_sync_hand_on_(type, m, spare, NULL, out);
    return found;
}

/* If the key has a value that is the `same` as `old`, puts `val` there, or with NULL removes it. */
GO_INLINE_ bool go_sync_compare_(const GoMapType_ *type, GoSyncAccess_ *access, GoSyncMap_ *m,
                                 const void *key, bool (*same)(const void *a, const void *b),
                                 const void *old, void *val, void *spare) {
    if (GO_UNLIKELY_(!m)) {
        if (val)
            go_sync_hand_on_(type, m, val, NULL, NULL);
        return false;
    }
    GoMapProbe_ probe = go_sync_probe_(type, m, key);
    GoShard_ *shard = go_sync_begin_write_(type, access, m, key, probe.hash, GO_SYNC_CALLS_BACK_);
    void *place = shard ? go_map_find_probe_(type, &shard->map, probe) : NULL;
    bool found = place != NULL, matches = found && same(place, old);
    if (found) {
        go_hold_require_(&access->hold);
        memcpy(spare, place, type->val.size);
        if (matches && val)
            memcpy(place, val, type->val.size);
        else if (matches)
            go_sync_remove_entry_(shard, probe.hash, place, spare);
    }
    if (shard)
        go_sync_end_access_(type, access, GO_SYNC_CALLS_BACK_);
    if (matches)
        go_sync_hand_on_(type, m, spare, val, NULL);
    else if (val)
        go_sync_hand_on_(type, m, val, found ? spare : NULL, NULL);
    return matches;
}

/*
 * An update has the typed callback between its two halves. An absent key is inserted before the
 * callback, so that nothing can fail once that has run. `spare` outlives the access.
 */
GO_INLINE_ GoSyncResult_ go_sync_begin_update_(const GoMapType_ *type, GoSyncAccess_ *access,
                                               GoSyncMap_ *m, const void *key, void *spare,
                                               void **val) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    GoMapProbe_ probe = go_sync_probe_(type, m, key);
    GoShard_ *shard = go_sync_begin_write_(type, access, m, key, probe.hash,
                                           GO_SYNC_INSERTS_ | GO_SYNC_CALLS_BACK_);
    if (GO_UNLIKELY_(!shard))
        return GO_SYNC_NO_MEMORY_;
    GoSyncResult_ result = go_sync_assign_(type, m, shard, probe, val);
    access->new_hash = probe.hash;
    if (result == GO_SYNC_ABSENT_) {
        go_make_zero_(*val, type->val.size, type->val_alloc_offset, m->alloc);
        access->new_val = *val;
        access->spare = spare;
    }
    if (result == GO_SYNC_NO_MEMORY_)
        go_hold_end_(&access->hold);
    return result;
}

/* Says whether the key is there now. */
GO_INLINE_ GoSyncResult_ go_sync_end_update_(const GoMapType_ *type, GoSyncAccess_ *access,
                                             const void *val, bool keep, void *spare) {
    if (GO_LIKELY_(keep)) {
        go_hold_end_inline_(&access->hold);
        return GO_SYNC_PRESENT_;
    }
    go_hold_require_(&access->hold);
    go_sync_remove_entry_(access->shard, access->new_hash, val, spare);
    go_hold_end_(&access->hold);
    if (type->owner.drop)
        type->owner.drop(spare);
    return GO_SYNC_ABSENT_;
}

#endif
