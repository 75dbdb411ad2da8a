/* The writes that find a flag raised. They are rare, so one copy serves every type. */
#include "map.h"

/* Under the sanitizer, a table up to the first size moves at every insert, one up to the second at
 * every sixteenth, and a larger one only when it grows. */
#define ALWAYS_EXPOSED_BYTES ((size_t)4 << 10)
#define OFTEN_EXPOSED_BYTES ((size_t)64 << 10)

void *go_map_assign_slowly_(GoMapCore_ *m, const void *key, uint64_t hash) {
    return m->type->assign_anywhere(m, go_map_key_arg_(m->type, key), hash);
}

void *go_map_assign_again_(GoMapCore_ *m, const void *key, uint64_t hash, GoMapFound_ found) {
    const GoMapType_ *type = m->type;
    GoMapSlot_ slot = go_map_found_slot_(type, found);
    GoMapPlan_ plan = go_map_plan_step_(m);
    go_map_begin_write_(m);
    char *val = go_map_reassign_(type, slot, key);
    if (!go_map_is_growing_(m)) {
        go_map_end_write_(m);
        return val;
    }
    /* The caller's key may be a view of something that is about to move, so use the entry's own. */
    _Alignas(GO_INLINE_MAX_) char stored[GO_INLINE_MAX_];
    memcpy(stored, slot.key, go_map_stored_size_(&type->key));
    go_map_growth_step_(m, plan);
    go_map_end_write_(m);
    found = type->search(m, go_map_item_(&type->key, stored), hash);
    GO_ASSERT_(found.tag);
    return go_map_item_(&type->val, found.val);
}

bool go_map_remove_slowly_(GoMapCore_ *m, const void *key, uint64_t hash, void *key_out,
                           void *val_out) {
    go_map_refuse_other_writer_(m);
    GoMapFound_ found = m->type->search(m, key, hash);
    bool growing = go_map_is_growing_(m);
    GoMapPlan_ plan = growing ? go_map_plan_step_(m) : 0;
    go_map_begin_write_(m);
    if (found.tag) {
        const GoMapTable_ *table = go_map_home_(m, hash);
        go_map_vacate_in_chain_(m->type, m, &table->heads[hash & table->mask],
                                go_map_found_slot_(m->type, found), key_out, val_out);
    }
    if (growing)
        go_map_growth_step_(m, plan);
    go_map_end_write_(m);
    return found.tag != NULL;
}

bool go_map_remove_anywhere_(GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash, void *key_out,
                             void *val_out) {
    return go_map_remove_slowly_(m, go_map_key_of_arg_(m->type, &key), hash, key_out, val_out);
}

/* Only on the heap: a user's allocator would see the extra requests, and might count them. */
void *go_map_expose_stale_pointers_(GoMapCore_ *m, void *val) {
    GoMapTable_ old = m->table, table;
    size_t chains = old.mask + 1, bytes = go_map_table_bytes_(m->type, chains);
    bool due = bytes <= ALWAYS_EXPOSED_BYTES || (bytes <= OFTEN_EXPOSED_BYTES && !(m->count % 16));
    if (!due || m->state || m->alloc != go_heap() || !go_map_table_new_(m, chains, &table))
        return val;
    go_map_note_move_(m);
    go_map_table_copy_(m->type, &table, &old, 0, chains);
    size_t offset = (uintptr_t)val - (uintptr_t)old.buckets;
    m->table = table;
    go_map_table_free_(m, &old, NULL);
    /* The empty value of a set's last slot lies just past the buckets. */
    return offset <= chains * go_map_bucket_size_(m->type) ? table.buckets + offset : val;
}

void go_map_panic_nil_(void) {
    go_panic_(GO_PANIC_NIL_MAP, "assignment to entry in nil map");
}
