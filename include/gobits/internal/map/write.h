/*
 * Writing. To *assign* is to find the place of a key's value, and to *insert* the key first if it
 * is absent. put, slot and add all do that. To *remove* is what delete and take do.
 *
 *     Name_put                      declare.h
 *       go_map_assign_              the quick path: finds the key in its first bucket, or
 *         |                         inserts it in a free slot there
 *         |- go_map_assign_slowly_  if the key may be elsewhere, or a flag is raised: searches
 *         |    |                    the whole chain. One copy serves every type.
 *         `----`- go_map_insert_    any other insert, with the growth that it owes
 *       the value is stored         by go_map_store_, if an old one may have to be dropped
 *
 * A key's strings may be views of the map's own values, so no entry moves until the write has
 * finished reading those.
 */
#ifndef GOBITS_INTERNAL_MAP_WRITE_H
#define GOBITS_INTERNAL_MAP_WRITE_H

#include <gobits/internal/map/cells.h>
#include <gobits/internal/map/lookup.h>
#include <gobits/internal/map/nans.h>

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_nil_(void);
GO_API_ void *go_map_assign_slowly_(GoMapCore_ *m, const void *key, uint64_t hash);
GO_API_ bool go_map_remove_slowly_(GoMapCore_ *m, const void *key, uint64_t hash, void *out);
/*
 * For AddressSanitizer, after an insert. It often moves the table, so that a pointer which should
 * have died with this write is reported now, and not only at a doubling. Returns where `val` is.
 */
GO_API_ void *go_map_expose_stale_pointers_(GoMapCore_ *m, void *val);
GO_END_C_

/* Finds a slot for a new key, growing the map as it needs. False when out of memory. */
GO_INLINE_ bool go_map_find_room_(const GoMapType_ *type, GoMapCore_ *m, uint64_t hash, bool nan,
                                  GoMapSlot_ *slot) {
    if (GO_UNLIKELY_(go_map_is_growing_(m) || m->count >= m->limit) && !go_map_grow_for_insert_(m))
        return false;
    if (GO_UNLIKELY_(nan))
        return go_map_claim_nan_(m, slot);
    if (go_map_claim_near_(type, m, go_map_home_(m, hash), hash, slot))
        return true;
    GoMapFound_ found = go_map_overflow_for_insert_(m, hash);
    if (GO_UNLIKELY_(!found.tag))
        return false;
    *slot = go_map_found_slot_(type, found);
    return true;
}

/*
 * Inserts an absent key with a zero value, and ends the write that the caller began. Returns the
 * value's place, or NULL when out of memory, and then the contents are as they were.
 */
GO_INLINE_ void *go_map_insert_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                uint64_t hash) {
    go_map_note_change_(m);
    bool nan = go_map_is_nan_(type, key);
    if (type->key.kinds & GO_KIND_OTHER_ && GO_UNLIKELY_(nan))
        go_map_check_custom_nan_(m, key);
    void *val = NULL;
    GoMapDraft_ draft;
    if (go_map_draft_(type, m, key, &draft)) {
        go_map_free_removed_key_(type, m);
        GoMapSlot_ slot;
        if (GO_LIKELY_(go_map_find_room_(type, m, hash, nan, &slot))) {
            val = memset(go_map_place_draft_(type, &draft, slot), 0, type->val.size);
            m->count++;
        } else {
            go_map_discard_draft_(type, m, &draft);
        }
    }
    go_map_end_write_(m);
    return val;
}

/* The value of a key that is assigned to again. As in Go, the latest sign of a zero wins. */
GO_INLINE_ char *go_map_reassign_(const GoMapType_ *type, GoMapSlot_ slot, const void *key) {
    for (size_t i = 0; type->key.kinds & GO_KIND_FLOAT_ && i < type->field_count; i++) {
        const GoField_ *field = &type->fields[i];
        if (field->kind == GO_KIND_FLOAT_)
            memcpy(go_map_key_(type, slot) + field->offset, (const char *)key + field->offset,
                   field->size);
    }
    return go_map_val_(type, slot);
}

/*
 * The place of the key's value, inserting the key if it is absent; NULL when out of memory. With
 * `zero` a new value is zero, and without, the caller must fill the place.
 */
GO_INLINE_ void *go_map_assign_hashed_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                       uint64_t hash, bool zero) {
    GoSmallCopy_ copy;
    if (!go_map_allows_quick_write_(m))
        return go_map_assign_slowly_(m, go_map_key_for_call_(type, key, &copy), hash);

    char *val;
    GoMapSlot_ slot;
    size_t chain = (size_t)hash & m->table.mask;
    GoMapHead_ *head = &m->table.heads[chain];
    unsigned matches = go_head_matches_unmasked_(head, hash);
    /* Found or not, the key is almost sure to lie in this bucket. */
    go_map_prefetch_bucket_(type, go_map_bucket_(type, &m->table, chain));
    go_map_begin_quick_write_(m);
    if (go_map_search_bucket_(type, &m->table, chain, &matches, key, true, &slot)) {
        val = go_map_reassign_(type, slot, key);
    } else if (go_map_may_be_elsewhere_(head, matches)) {
        go_map_end_quick_write_(m);
        return go_map_assign_slowly_(m, go_map_key_for_call_(type, key, &copy), hash);
    } else {
        /* No slot in overflow has this tag, so the new entry makes no tie. */
        unsigned vacant = go_head_free_(head) & GO_IN_BUCKET_;
        if (GO_UNLIKELY_(!vacant || m->count >= m->limit || go_map_is_nan_(type, key)))
            return type->insert(m, go_map_key_for_call_(type, key, &copy), hash);
        GoMapDraft_ draft;
        if (GO_UNLIKELY_(!go_map_draft_(type, m, key, &draft))) {
            go_map_end_quick_write_(m);
            return NULL;
        }
        m->count++;
        slot = go_map_claim_among_(type, head->tags, go_map_bucket_(type, &m->table, chain), vacant,
                                   hash);
        val = go_map_place_draft_(type, &draft, slot);
        go_map_free_removed_key_(type, m);
        if (zero)
            memset(val, 0, type->val.size);
    }
    go_map_end_quick_write_(m);
    GO_ASSUME_(val != NULL);
    return val;
}

GO_INLINE_ void *go_map_assign_(const GoMapType_ *type, GoMapCore_ *m, const void *key, bool zero) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    size_t count = m->count;
    void *val = go_map_assign_hashed_(type, m, key, go_map_hash_(type, key, m->seed), zero);
    return m->count != count && GO_UNDER_ASAN_ ? go_map_expose_stale_pointers_(m, val) : val;
}

/*
 * Fills the place that an assignment gave, which is NULL if it failed. `count` is from before that,
 * so if it is unchanged, the key was there and had a value to drop.
 */
GO_INLINE_ bool go_map_store_(const GoMapType_ *type, const GoMapCore_ *m, size_t count,
                              void *place, const void *val) {
    if (GO_UNLIKELY_(!place))
        return false;
    if (type->owner.drop && go_map_len_(m) == count)
        type->owner.drop(place);
    memcpy(place, val, type->val.size);
    return true;
}

GO_INLINE_ void go_map_wipe_slot_(const GoMapType_ *type, GoMapSlot_ slot) {
    memset(slot.key, 0, go_map_stored_size_(&type->key));
    memset(slot.val, 0, go_map_stored_size_(&type->val));
}

/* Frees a slot. Its value is moved to `out`, or dropped if that is NULL. */
GO_INLINE_ void go_map_free_slot_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot,
                                  void *out) {
    GO_ASSERT_(*slot.tag && m->count);
    go_map_note_removal_(m, slot.key);
    if (out)
        memmove(out, go_map_val_(type, slot), type->val.size);
    else if (type->owner.drop)
        type->owner.drop(go_map_val_(type, slot));
    go_map_retire_cells_(type, m, slot);
    if (go_map_may_hold_pointers_(type) && GO_UNLIKELY_(m->collected))
        go_map_wipe_slot_(type, slot);
    m->count--;
    *slot.tag = 0;
}

/* The same, for an entry that may be the map's last. */
GO_INLINE_ void go_map_vacate_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot, void *out) {
    go_map_free_slot_(type, m, slot, out);
    if (GO_UNLIKELY_(!m->count))
        go_map_note_emptied_(m);
}

/* The same, for a slot in the chain of this head. */
GO_INLINE_ void go_map_vacate_in_chain_(const GoMapType_ *type, GoMapCore_ *m, GoMapHead_ *head,
                                        GoMapSlot_ slot, void *out) {
    go_map_vacate_(type, m, slot, out);
    bool in_overflow = (uintptr_t)slot.tag - (uintptr_t)head->tags >= GO_SLOTS_;
    if (in_overflow)
        go_map_shorten_chain_(m, head, slot.tag);
}

/* Says whether the key was there. Until it is found, this only reads. */
GO_INLINE_ bool go_map_remove_hashed_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                      uint64_t hash, void *out) {
    if (go_map_allows_quick_write_(m)) {
        size_t chain = (size_t)hash & m->table.mask;
        const GoMapHead_ *head = &m->table.heads[chain];
        unsigned matches = go_head_matches_unmasked_(head, hash);
        GoMapSlot_ slot;
        if (!go_map_search_bucket_(type, &m->table, chain, &matches, key, false, &slot)) {
            if (!go_map_may_be_elsewhere_(head, matches))
                return false;
        } else if (GO_LIKELY_(m->count > 1)) {
            go_map_begin_quick_write_(m);
            go_map_free_slot_(type, m, slot, out);
            go_map_end_quick_write_(m);
            return true;
        }
    }
    GoSmallCopy_ copy;
    return go_map_remove_slowly_(m, go_map_key_for_call_(type, key, &copy), hash, out);
}

GO_INLINE_ bool go_map_remove_(const GoMapType_ *type, GoMapCore_ *m, const void *key, void *out) {
    if (GO_UNLIKELY_(!m))
        return false;
    return go_map_remove_hashed_(type, m, key, go_map_hash_(type, key, m->seed), out);
}

#endif
