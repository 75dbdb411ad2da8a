/*
 * Cloning a map, and copying one into another.
 *
 * A clone keeps the seed, as in Go. Links hold numbers and not addresses, so its table and its pool
 * are plain copies, and only what lies outside the slots needs work for each entry.
 */
#include <gobits/internal/map/clone.h>
#include <gobits/internal/map/iter.h>

#include "map.h"

static void refuse_shallow_copy(const GoMapType_ *type) {
    if (type->owner.drop && !type->owner.copy)
        go_panic_(GO_PANIC_MISUSE, "map owns its values, and GO_OWNED has no copy function");
}

/* Gives an entry cells of its own, in place of the other map's. */
static bool copy_entry_cells(GoMapCore_ *m, GoMapSlot_ slot) {
    const GoMapType_ *type = m->type;
    const char *val = go_map_val_(type, slot);
    GoMapDraft_ draft;
    if (!go_map_draft_(type, m, go_map_key_(type, slot), &draft))
        return false;
    char *place = go_map_place_draft_(type, &draft, slot);
    if (place != val)
        memcpy(place, val, type->val.size);
    return true;
}

/* The cells lie all over memory, so each block's are loaded while the block before is copied. */
static bool copy_cells(GoMapCore_ *m) {
    const GoMapType_ type = *m->type;
    bool only_a_string = go_map_key_is_one_string_(&type) && type.key.size == sizeof(GoStr) &&
                         !go_map_in_cell_(&type.val);
    bool load_ahead = go_map_keys_have_cells_(&type) && !go_map_is_growing_(m);
    GoTicket_ ticket = 0;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_stretches_(&walk);) {
        if (load_ahead && walk.chain % GO_BLOCK_CHAINS_ == 0 && !walk.halves)
            ticket = go_map_iter_prefetch_keys_(m, walk.chain);
        char *slots = go_with_ticket_(walk.slots, ticket);
        if (only_a_string && !go_map_copy_string_keys_(m, slots, walk.used))
            return false;
        for (unsigned used = only_a_string ? 0 : walk.used; used; used &= used - 1)
            if (!copy_entry_cells(m, go_map_slot_(&type, walk.tags, slots, go_lowest_bit_(used))))
                return false;
    }
    return true;
}

/* Fills a new map with the same table as `from`. */
static bool copy_as_it_lies(GoMapCore_ *m, const GoMapCore_ *from) {
    GoMapTable_ table;
    if (!go_map_has_table_(m)) {
        if (!go_map_table_new_(m, from->table.mask + 1, &table))
            return false;
        go_map_adopt_table_(m, table);
    }
    if (from->extra && !go_map_pool_copy_(m, from))
        return false;
    go_map_copy_chains_(m, from);
    m->count = from->count - go_map_nan_count_(from);
    return (!go_map_has_cells_(m->type) || copy_cells(m)) &&
           go_map_put_all_(m, go_map_walk_nans_(from));
}

/* Replaces each value, which is still the other map's, by a copy. On failure it keeps none. */
static bool copy_owned_values(GoMapCore_ *m) {
    const GoMapType_ *type = m->type;
    size_t copied = 0;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_entries_(&walk, &slot); copied++) {
        char *val = go_map_val_(type, slot);
        if (!type->owner.copy(m->alloc, val, val)) {
            go_map_drop_values_(m, copied);
            return false;
        }
    }
    return true;
}

GoMapCore_ *go_map_clone_(const GoAlloc *alloc, const GoMapCore_ *from) {
    go_map_refuse_writer_(from);
    const GoMapType_ *type = from->type;
    refuse_shallow_copy(type);
    /* A table that deletes have left mostly empty is not worth copying. */
    bool as_it_lies = from->count > from->limit / 4 || (from->count && !from->table.mask);
    bool tiny = as_it_lies ? !from->table.mask : from->count <= GO_SLOTS_;
    GoMapCore_ *m = go_map_new_(type, alloc, tiny, from->seed, from->repeatable);
    if (!m)
        return NULL;
    bool copied = as_it_lies ? copy_as_it_lies(m, from)
                             : go_map_reserve_(m, (ptrdiff_t)from->count) &&
                                   go_map_put_all_(m, (GoMapWalk_){.map = from});
    if (copied && (!type->owner.copy || copy_owned_values(m)))
        return m;
    go_map_free_without_dropping_(m);
    return NULL;
}

bool go_map_copy_(GoMapCore_ *to, const GoMapCore_ *from, void *spare) {
    if (!go_map_len_(from) || to == from)
        return true;
    if (!to)
        go_map_panic_nil_();
    go_map_refuse_writer_(from);
    const GoMapType_ *type = to->type;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = from}; go_map_walk_entries_(&walk, &slot);) {
        const void *val = go_map_val_(type, slot);
        if (type->owner.copy && !type->owner.copy(to->alloc, val, spare))
            return false;
        size_t count = to->count;
        void *place = go_map_assign_any_(to, go_map_key_(type, slot));
        if (!go_map_store_(type, to, count, place, type->owner.copy ? spare : val)) {
            if (type->owner.copy)
                type->owner.drop(spare);
            return false;
        }
    }
    return true;
}
