/* Reaching an entry without its key: any one, a random one, or the one that a loop is at. */
#ifndef GOBITS_INTERNAL_MAP_PICK_H
#define GOBITS_INTERNAL_MAP_PICK_H

#include <gobits/internal/map/iter.h>

GO_BEGIN_C_

/* These copy the entry's key and value out, and return false if the map is empty. */
GO_API_ bool go_map_take_any_(GoMapCore_ *m, void *key, void *val);
GO_API_ bool go_map_random_(const GoMapCore_ *m, uint64_t *seed, void *key, void *val);

/* Removes the NaN with this serial from this slot, unless it has gone already. */
GO_API_ bool go_map_remove_nan_(GoMapCore_ *m, size_t index, uint64_t serial);

GO_END_C_

/* The map of a loop that is at an entry, or NULL if it has been emptied since the last step. */
GO_INLINE_ GoMapCore_ *go_map_of_present_entry_(const GoMapIter_ *it) {
    if (GO_UNLIKELY_(!it->map || !it->present))
        go_panic_(GO_PANIC_MISUSE, "map delete_at: the loop is not at an entry");
    return go_map_loop_may_go_on_(it->map, it->start.origin) ? (GoMapCore_ *)it->map : NULL;
}

/* Whether the entry that a loop is at is a NaN, which no lookup of its key would find. */
GO_INLINE_ bool go_map_present_is_nan_(const GoMapIter_ *it) {
    return it->progress.nan_serial != 0;
}

GO_INLINE_ bool go_map_remove_present_nan_(GoMapCore_ *m, const GoMapIter_ *it) {
    size_t after = it->progress.next_nan ? it->progress.next_nan : it->progress.nan_slots;
    return m && go_map_remove_nan_(m, after - 1, it->progress.nan_serial);
}

#endif
