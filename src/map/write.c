/* The writes that find a flag raised. They are rare, so one copy serves every type. */
#include "map.h"

/* Under the sanitizer, a table up to the first size moves at every insert, one up to the second at
 * every sixteenth, and a larger one only when it grows. */
#define ALWAYS_EXPOSED_BYTES ((size_t)4 << 10)
#define OFTEN_EXPOSED_BYTES ((size_t)64 << 10)

/* Takes a step of growth, and finds again the entry that was in `slot`. */
GO_OUTLINE_ GoMapFound_ step_and_find_again(GoMapCore_ *m, uint64_t hash, GoMapFound_ found) {
    const GoMapType_ *type = m->type;
    /* The caller's key may be a view of something that is about to move, so use the entry's own. */
    _Alignas(GO_INLINE_MAX_) char stored[GO_INLINE_MAX_];
    memcpy(stored, go_map_found_slot_(type, found).key, go_map_stored_size_(&type->key));
    go_map_growth_step_(m);
    found = type->search(m, go_map_item_(&type->key, stored), hash);
    GO_ASSERT_(found.tag);
    return found;
}

void *go_map_assign_slowly_(GoMapCore_ *m, const void *key, uint64_t hash) {
    go_map_begin_write_(m);
    GoMapFound_ found = m->type->search(m, key, hash);
    if (!found.tag) {
        if (m->state & GO_MAP_LISTING_)
            go_map_list_insert_(m, hash);
        return m->type->insert(m, key, hash);
    }
    if (m->type->key.kinds & GO_KIND_FLOAT_)
        go_map_reassign_(m->type, go_map_found_slot_(m->type, found), key);
    if (go_map_is_growing_(m))
        found = step_and_find_again(m, hash, found);
    go_map_end_write_(m);
    return go_map_item_(&m->type->val, found.val);
}

bool go_map_remove_slowly_(GoMapCore_ *m, const void *key, uint64_t hash, void *out) {
    go_map_begin_write_(m);
    GoMapFound_ found = m->type->search(m, key, hash);
    if (found.tag) {
        const GoMapTable_ *table = go_map_home_(m, hash);
        go_map_vacate_in_chain_(m->type, m, &table->heads[hash & table->mask],
                                go_map_found_slot_(m->type, found), out);
    }
    if (go_map_is_growing_(m))
        go_map_growth_step_(m);
    go_map_end_write_(m);
    return found.tag != NULL;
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
    return offset < chains * go_map_bucket_size_(m->type) ? table.buckets + offset : val;
}

void go_map_panic_nil_(void) {
    go_panic_(GO_PANIC_NIL_MAP, "assignment to entry in nil map");
}
