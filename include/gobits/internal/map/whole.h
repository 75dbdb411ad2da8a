/*
 * The operations that are not worth specialising: one copy of each serves every type. Those that
 * fail leave the map as it was, and return NULL or false.
 *
 * An `entry` is laid out as a Name_entry is, and in a set it is just a key. A `spare` is room for
 * one, where an entry waits to be dropped. It may be NULL if the map owns nothing.
 */
#ifndef GOBITS_INTERNAL_MAP_WHOLE_H
#define GOBITS_INTERNAL_MAP_WHOLE_H

#include <gobits/arena.h>
#include <gobits/internal/map/iter.h>

GO_BEGIN_C_

/* whole.c */

/* A NULL seed draws a random one. */
GO_API_ GoMapCore_ *go_map_make_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                                 const uint64_t *seed);
GO_API_ bool go_map_reserve_(GoMapCore_ *m, ptrdiff_t n);
/* Says why reserve failed. */
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_reserve_(const GoMapCore_ *m, ptrdiff_t n);
GO_API_ bool go_map_shrink_(GoMapCore_ *m);
GO_API_ void go_map_clear_(GoMapCore_ *m);
/* `handle` is where the map's handle lies, for go_lives_on_. */
GO_API_ void go_map_free_(GoMapCore_ *m, const void *handle);
/* The same for a map that owns something. It is apart so that other programs need not link it. */
GO_API_ void go_map_drop_and_free_(GoMapCore_ *m, const void *handle);

/* clone.c */

GO_API_ GoMapCore_ *go_map_clone_(const GoAlloc *alloc, const GoMapCore_ *m);

/* collect.c */

typedef enum GoMapPart_ { GO_MAP_ALL_KEYS_, GO_MAP_ALL_VALUES_ } GoMapPart_;

/* Sets *slice to a new slice of the keys or the values. */
GO_API_ bool go_map_collect_(GoArena *arena, const GoMapCore_ *m, GoMapPart_ part, void *slice);
/* The same for keys of this kind, a number's or a string's, in ascending order. */
GO_API_ bool go_map_sorted_keys_(GoArena *arena, const GoMapCore_ *m, unsigned kind, void *slice);
/* Whether both have the same keys, with values that `same` accepts. It is NULL for sets. */
GO_API_ bool go_map_equal_(const GoMapCore_ *a, const GoMapCore_ *b,
                           bool (*same)(const void *a, const void *b));

/* owned.c */

/* Which parts of the entry that is there a write replaces. The map keeps the others. */
#define GO_MAP_NEW_VAL_ 1U
#define GO_MAP_NEW_KEY_ 2U

/*
 * Ends a write of `entry` that found its key, with its value at `place`. Drops the key and the
 * value that the map does not keep.
 */
GO_API_ void go_map_overwrite_(GoMapCore_ *m, void *place, unsigned parts, void *entry,
                               void *spare);
/*
 * The same for a write that gives only a key, in a map that owns its keys. Returns the place of the
 * value, which the drop may have moved.
 */
GO_API_ void *go_map_drop_second_key_(GoMapCore_ *m, void *place, void *key, void *spare_key);
/* Drops an entry that has left the map, but for its value if that is wanted in `val_out`. */
GO_API_ void go_map_drop_removed_(const GoMapCore_ *m, void *entry, void *val_out);

/* Batches for a map that owns something, with the arguments of those in batch.h. */
GO_API_ bool go_map_assign_each_(GoMapCore_ *m, const void *keys, ptrdiff_t n, const void *vals,
                                 void *places, bool *added, ptrdiff_t *done);
GO_API_ ptrdiff_t go_map_delete_each_(GoMapCore_ *m, const void *keys, ptrdiff_t n, void *spare);

GO_API_ GoMapCore_ *go_map_from_(const GoMapType_ *type, const GoAlloc *alloc, const void *entries,
                                 ptrdiff_t n);
/* Puts each entry of `from`. If it fails, `to` has some of them. */
GO_API_ bool go_map_copy_(GoMapCore_ *to, const GoMapCore_ *from);

/* pick.c. A NULL `out` deletes the entry. False means that there was none. */

GO_API_ bool go_map_take_any_(GoMapCore_ *m, void *out, void *spare);
GO_API_ bool go_map_random_(const GoMapCore_ *m, uint64_t *seed, void *key, void *val);
/* Removes and drops every entry, also those that the drops add. */
GO_API_ void go_map_drain_(GoMapCore_ *m, void *spare);
/* Deletes the NaN with this serial from this slot. */
GO_API_ bool go_map_delete_nan_(GoMapCore_ *m, size_t index, uint64_t serial, void *spare);
/* Whether a key with this hash and these very bits is there. It reads nothing that they point to.
 */
GO_API_ bool go_map_still_holds_(const GoMapCore_ *m, uint64_t hash, const void *key_bits);
/* The stored key that is equal to this one, or NULL. */
GO_API_ const void *go_map_find_key_(const GoMapCore_ *m, const void *key);

GO_END_C_

/* Stores a map in a handle, unless making it failed. */
GO_INLINE_ bool go_map_hand_out_(GoMapCore_ *m, void *handle) {
    return m && memcpy(handle, &m, sizeof m);
}

/* The clone of nil is nil. */
GO_INLINE_ bool go_map_clone_into_(const GoAlloc *alloc, const GoMapCore_ *m, void *handle) {
    return m ? go_map_hand_out_(go_map_clone_(alloc, m), handle) : !!memcpy(handle, &m, sizeof m);
}

/*
 * Stores an entry, given the `place` that assigning to its key gave. `count` is from before that,
 * so if it is unchanged, the key was there.
 */
GO_INLINE_ bool go_map_store_(const GoMapType_ *type, GoMapCore_ *m, size_t count, void *place,
                              unsigned parts, void *entry, void *spare) {
    if (GO_UNLIKELY_(!place))
        return false;
    if (go_map_len_(m) == count)
        go_map_overwrite_(m, place, parts, entry, spare);
    else
        memcpy(place, (char *)entry + type->item_val_offset, type->val.size);
    return true;
}

#endif
