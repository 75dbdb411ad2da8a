/*
 * Deleting the entry that a loop is at.
 *
 * That frees its slot if the map has not changed, and is otherwise a delete of the iterator's copy
 * of the key. But a key may point to memory that ends with its entry, and that another key then
 * reuses. A loop over such keys *marks* each that it yields, by its hash and its bits, or by its
 * gist. The compiler drops that work from a loop that never deletes.
 */
#ifndef GOBITS_INTERNAL_MAP_PICK_H
#define GOBITS_INTERNAL_MAP_PICK_H

#include <gobits/internal/map/whole.h>
#include <gobits/internal/map/write.h>

/* The map of a loop that is at an entry, or NULL if it has been emptied since the last step. */
GO_INLINE_ GoMapCore_ *go_map_of_present_entry_(const GoMapIter_ *it) {
    if (GO_UNLIKELY_(!it->map || !it->present))
        go_map_panic_no_entry_();
    return go_map_loop_may_go_on_(it->map, it->start.origin) ? (GoMapCore_ *)it->map : NULL;
}

/* While the map is as the loop saw it, the entry is still in its slot, and needs no search. */
GO_INLINE_ bool go_map_delete_present_quickly_(const GoMapType_ *type, const GoMapIter_ *it) {
    return GO_LIKELY_(!go_map_changed_since_(it->map, it->ready.seen)) &&
           go_map_remove_in_place_(type, (GoMapCore_ *)it->map, it->present);
}

/* Whether the entry that a loop is at is a NaN, which no lookup of its key would find. */
GO_INLINE_ bool go_map_present_is_nan_(const GoMapIter_ *it) {
    return it->progress.nan_serial != 0;
}

GO_INLINE_ bool go_map_delete_present_nan_(GoMapCore_ *m, const GoMapIter_ *it, void *spare) {
    size_t after = it->progress.next_nan ? it->progress.next_nan : it->progress.nan_slots;
    return m && go_map_delete_nan_(m, after - 1, it->progress.nan_serial, spare);
}

/* Whether the marked key is still alive. `copy` is room for it, so that `bits` never escapes. */
GO_INLINE_ bool go_map_marked_key_lives_(const GoMapType_ *type, const GoMapCore_ *m,
                                         const GoMapIter_ *it, uint64_t hash, unsigned char *bits,
                                         void *copy) {
    if (!m || !go_map_changed_since_(m, it->ready.seen))
        return m != NULL;
    GoStr room;
    const void *key = type->key.has_gist ? go_map_key_to_copy_(type, (char *)bits, &room) : bits;
    if (type->key.has_gist)
        hash = go_map_rehash_(type, m, (const char *)bits);
    return go_map_still_holds_(m, hash, memcpy(copy, key, type->key.size));
}

#endif
