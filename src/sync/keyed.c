/* The rare steps of the operations on one key. */
#include "../map/map.h"
#include "sync.h"

void go_sync_remove_entry_(GoShard_ *shard, const void *key, uint64_t hash, const void *val,
                           void *out) {
    GoMapCore_ *map = &shard->map;
    if (go_map_remove_slowly_(map, key, hash, out))
        return;
    /* No lookup finds a NaN, but its value never moves. */
    for (size_t index = 0; index < go_map_nan_slots_(map); index++) {
        if (go_map_nan_serial_(map, index) &&
            go_map_val_(map->type, go_map_nan_slot_(map, index)) == val) {
            go_map_begin_write_(map);
            go_map_vacate_nan_(map, index, out);
            go_map_end_write_(map);
            return;
        }
    }
    go_panic_(GO_PANIC_MISUSE, "sync map key changed during a callback");
}

void go_sync_panic_no_copy_(void) {
    go_panic_(GO_PANIC_MISUSE, "this copies owned values: give GO_OWNED a copy function");
}
