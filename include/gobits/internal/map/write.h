/*
 * Writing. To *assign* is to find the place of a key's value, and to *insert* the key first if it
 * is absent. put, slot and add all do that. To *remove* is what delete and take do.
 *
 *     Name_put                        declare.h
 *       go_map_assign_                the quick path: tries one slot of the first bucket, or
 *         |                           inserts the key in a free slot there
 *         `- go_map_assign_anywhere_  all else, in one call: searches the whole chain
 *              `- go_map_insert_      any other insert, with the growth that it owes
 *
 * Nothing here drops: a removal moves out what the caller asks for. src/map/owned.c does the rest.
 *
 * A key's strings may be views of the map's own values, so no entry moves until the write has
 * finished reading those.
 */
#ifndef GOBITS_INTERNAL_MAP_WRITE_H
#define GOBITS_INTERNAL_MAP_WRITE_H

#include <gobits/internal/map/cells.h>

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_nil_(void);
/* Assigns to a key that has been found, with the growth that that owes. */
GO_API_ void *go_map_assign_again_(GoMapCore_ *m, const void *key, uint64_t hash,
                                   GoMapFound_ found);
GO_API_ bool go_map_remove_anywhere_(GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash, void *key_out,
                                     void *val_out);
/* Tags a slot for a new NaN (see nans.c), and gives its number. False when out of memory. */
GO_API_ bool go_map_claim_nan_(GoMapCore_ *m, GoMapSlot_ *slot, uint64_t *index);
/* Before a custom NaN is inserted. Panics if `equal` is no equality. */
GO_API_ void go_map_check_custom_nan_(GoMapCore_ *m, const void *key);
/* While GO_MAP_LISTING_ is raised, a key with this hash is being inserted. */
GO_API_ void go_map_list_insert_(GoMapCore_ *m, uint64_t hash);
/*
 * For AddressSanitizer, after an insert. It often moves the table, so that a pointer which should
 * have died with this write is reported now, and not only at a doubling. Returns where `val` is.
 */
GO_API_ void *go_map_expose_stale_pointers_(GoMapCore_ *m, void *val);
GO_END_C_

GO_INLINE_ bool go_map_is_nan_(const GoMapType_ *type, const GoMapCore_ *m, const void *key) {
    return type->key.kinds & (GO_KIND_FLOAT_ | GO_KIND_OTHER_) &&
           !go_map_call_equal_(type, m, key, key);
}

/* `m` may be nil. */
GO_INLINE_ void go_map_zero_val_(const GoMapType_ *type, const GoMapCore_ *m, void *val) {
    go_make_zero_(val, type->val.size, type->val_alloc_offset, m ? m->alloc : NULL);
}

/*
 * Finds a slot for a new key, growing the map as it needs. False when out of memory. The hash of a
 * NaN becomes the number of its slot.
 */
GO_INLINE_ bool go_map_find_room_(const GoMapType_ *type, GoMapCore_ *m, uint64_t *hash, bool nan,
                                  GoMapPlan_ plan, GoMapSlot_ *slot) {
    if (GO_UNLIKELY_(go_map_is_growing_(m) || m->count >= m->limit) &&
        !go_map_grow_for_insert_(m, plan))
        return false;
    if (GO_UNLIKELY_(nan))
        return go_map_claim_nan_(m, slot, hash);
    if (go_map_claim_near_(type, m, go_map_home_(m, *hash), *hash, slot))
        return true;
    GoMapFound_ found = go_map_overflow_for_insert_(m, *hash);
    if (GO_UNLIKELY_(!found.tag))
        return false;
    *slot = go_map_found_slot_(type, found);
    return true;
}

/*
 * Inserts an absent key with a zero value. Returns the value's place, or NULL when out of memory,
 * and then the contents are as they were.
 */
GO_INLINE_ void *go_map_insert_(const GoMapType_ *type, GoMapCore_ *m, GoMapProbe_ probe) {
    bool nan = go_map_is_nan_(type, m, probe.key);
    GoMapPlan_ plan = 0;
    if (go_map_has_custom_keys_(type) && GO_UNLIKELY_(nan))
        go_map_check_custom_nan_(m, probe.key);
    if (go_map_has_custom_keys_(type) && GO_UNLIKELY_(m->state || m->count >= m->limit))
        plan = go_map_plan_for_insert_(m);

    go_map_begin_write_(m);
    go_map_note_change_(m);
    if (GO_UNLIKELY_(m->state & GO_MAP_LISTING_))
        go_map_list_insert_(m, probe.hash);
    void *val = NULL;
    GoMapDraft_ draft;
    if (go_map_draft_(type, m, &probe, &draft)) {
        go_map_free_removed_key_(type, m);
        GoMapSlot_ slot;
        if (GO_LIKELY_(go_map_find_room_(type, m, &probe.hash, nan, plan, &slot))) {
            val = go_map_place_draft_(type, &draft, slot);
            go_node_join_order_(type, m, slot, probe.hash, nan);
            go_map_zero_val_(type, m, val);
            m->count++;
        } else {
            go_map_discard_draft_(type, m, &draft);
        }
    }
    go_map_end_write_(m);
    return val;
}

/* Assigns, whatever state the map is in and wherever the key is. A new value is zero. */
GO_INLINE_ void *go_map_assign_anywhere_(const GoMapType_ *type, GoMapCore_ *m, GoMapKeyArg_ arg,
                                         uint64_t hash) {
    go_map_refuse_other_writer_(m);
    const void *key = go_map_key_of_arg_(type, &arg);
    const GoMapTable_ *table = go_map_home_(m, hash);
    const GoMapHead_ *head = &table->heads[hash & table->mask];
    if (go_map_may_have_(head, go_head_matches_unmasked_(head, hash))) {
        GoMapFound_ found = type->search(m, key, hash);
        if (found.tag && (m->state || type->key.kinds & GO_KIND_FLOAT_))
            return go_map_assign_again_(m, key, hash, found);
        if (found.tag)
            return go_map_item_(&type->val, found.val);
    }
    return go_map_insert_(type, m, go_map_probe_hashed_(type, key, hash));
}

/* The value of a key that is assigned to again. As in Go, the latest sign of a zero wins. */
GO_INLINE_ char *go_map_reassign_(const GoMapType_ *type, GoMapSlot_ slot, const void *key) {
    for (size_t i = 0; type->key.kinds & GO_KIND_FLOAT_ && i < type->field_count; i++) {
        const GoField_ *field = &type->fields[i];
        if (field->kind == GO_KIND_FLOAT_)
            memcpy(go_map_key_(type, slot) + field->offset, (const char *)key + field->offset,
                   field->size);
    }
    if (type->key.kinds & GO_KIND_FLOAT_)
        go_node_learn_key_(type, slot);
    return go_map_val_(type, slot);
}

/* Inserts an absent key, which no slot of its chain shares a tag with, in a `vacant` slot. */
GO_INLINE_ void *go_map_insert_quickly_(const GoMapType_ *type, GoMapCore_ *m,
                                        const GoMapProbe_ *probe, GoMapGlance_ glance,
                                        unsigned vacant, bool zero) {
    char *val = NULL, *bucket = go_map_bucket_(type, &m->table, glance.chain);
    GoMapDraft_ draft;
    go_map_begin_quick_write_(m);
    if (GO_LIKELY_(go_map_draft_(type, m, probe, &draft))) {
        m->count++;
        GoMapSlot_ slot = go_map_claim_in_bucket_(type, glance.head, bucket, vacant, probe->hash);
        val = go_map_place_draft_(type, &draft, slot);
        go_node_join_order_(type, m, slot, probe->hash, false);
        go_map_free_removed_key_(type, m);
        if (zero)
            go_map_zero_val_(type, m, val);
    }
    go_map_end_quick_write_(m);
    return val;
}

/*
 * The place of the key's value, inserting the key if it is absent; NULL when out of memory. With
 * `zero` a new value is zero, and without, the caller must fill the place.
 */
GO_INLINE_ void *go_map_assign_probe_(const GoMapType_ *type, GoMapCore_ *m, GoMapProbe_ probe,
                                      bool zero) {
    if (go_map_allows_quick_write_(m)) {
        GoMapGlance_ glance = go_map_glance_(m, probe.hash);
        /* Found or not, the key is almost sure to lie in this bucket. */
        go_map_prefetch_glanced_(type, m, glance);
        if (glance.matches & GO_IN_BUCKET_) {
            GoMapSlot_ slot = go_map_first_match_(type, m, glance);
            if (GO_LIKELY_(go_map_slot_has_(type, m, slot, &probe))) {
                go_map_begin_quick_write_(m);
                char *val = go_map_reassign_(type, slot, probe.key);
                go_map_end_quick_write_(m);
                return val;
            }
        } else if (!(glance.matches & GO_IN_LINK_)) {
            unsigned vacant = go_head_free_(glance.head) & GO_IN_BUCKET_;
            if (GO_LIKELY_(vacant && !(glance.head->link.to & GO_LINK_LONG_) &&
                           m->count < m->limit && !go_map_is_nan_(type, m, probe.key)))
                return go_map_insert_quickly_(type, m, &probe, glance, vacant, zero);
        }
    }
    return type->assign_anywhere(m, go_map_key_arg_(type, probe.key), probe.hash);
}

GO_INLINE_ void *go_map_assign_hashed_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                       uint64_t hash, bool zero) {
    return go_map_assign_probe_(type, m, go_map_probe_hashed_(type, key, hash), zero);
}

GO_INLINE_ void *go_map_assign_(const GoMapType_ *type, GoMapCore_ *m, const void *key, bool zero) {
    if (GO_UNLIKELY_(!m))
        go_map_panic_nil_();
    size_t count = m->count;
    void *val = go_map_assign_probe_(type, m, go_map_probe_(type, m, key), zero);
    return m->count != count && GO_UNDER_ASAN_ ? go_map_expose_stale_pointers_(m, val) : val;
}

/* Copies a value that a lookup gave, or a zero if it gave none. */
GO_INLINE_ void go_map_value_or_zero_(const GoMapType_ *type, const GoMapCore_ *m, const void *val,
                                      void *out) {
    if (val)
        memcpy(out, val, type->val.size);
    else
        go_map_zero_val_(type, m, out);
}

/* The stored key of a set's entry, from the place of its empty value. That of NULL is NULL. */
GO_INLINE_ const void *go_set_key_at_(const GoMapType_ *type, void *place) {
    return place ? go_map_item_(&type->key, (char *)place - type->val.offset) : NULL;
}

GO_INLINE_ void go_map_wipe_slot_(const GoMapType_ *type, GoMapSlot_ slot) {
    memset(slot.key, 0, go_map_stored_size_(&type->key));
    memset(slot.val, 0, go_map_stored_size_(&type->val));
}

/* Copies a slot's key and value to those of the two places that are not NULL. */
GO_INLINE_ void go_map_copy_out_(const GoMapType_ *type, GoMapSlot_ slot, void *key_out,
                                 void *val_out) {
    GoStr room;
    if (key_out)
        memmove(key_out, go_map_key_to_copy_(type, slot.key, &room), type->key.size);
    if (val_out)
        memmove(val_out, go_map_val_(type, slot), type->val.size);
}

/* All of a removal but clearing the tag. */
GO_INLINE_ void go_map_end_entry_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot,
                                  void *key_out, void *val_out) {
    GO_ASSERT_(*slot.tag && m->count);
    go_map_note_removal_(m, slot.key);
    go_map_copy_out_(type, slot, key_out, val_out);
    go_map_retire_cells_(type, m, slot);
    if (go_map_may_hold_pointers_(type) && GO_UNLIKELY_(m->wipes))
        go_map_wipe_slot_(type, slot);
    m->count--;
}

/* Removes the entry in any slot. */
GO_INLINE_ void go_map_vacate_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot,
                               void *key_out, void *val_out) {
    go_map_end_entry_(type, m, slot, key_out, val_out);
    *slot.tag = 0;
    if (GO_UNLIKELY_(!m->count))
        go_map_note_emptied_(m);
}

/* The same, for a slot in the chain of this head. */
GO_INLINE_ void go_map_vacate_in_chain_(const GoMapType_ *type, GoMapCore_ *m, GoMapHead_ *head,
                                        GoMapSlot_ slot, void *key_out, void *val_out) {
    go_map_vacate_(type, m, slot, key_out, val_out);
    bool in_overflow = (uintptr_t)slot.tag - (uintptr_t)head->tags >= GO_SLOTS_;
    if (in_overflow)
        go_map_shorten_chain_(m, head, slot.tag);
}

/* Removes the entry in a slot of a first bucket. It is not the map's last, and no flag is raised.
 */
GO_INLINE_ void go_map_remove_quickly_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot,
                                       void *key_out, void *val_out) {
    go_map_begin_quick_write_(m);
    go_map_end_entry_(type, m, slot, key_out, val_out);
    *slot.tag = 0;
    go_map_end_quick_write_(m);
}

/* Removes the entry whose key is stored there, if the quick path can, and says whether it did. */
GO_INLINE_ bool go_map_remove_in_place_(const GoMapType_ *type, GoMapCore_ *m, const char *stored) {
    size_t offset = (uintptr_t)stored - (uintptr_t)m->table.buckets;
    size_t chain = offset / go_map_bucket_size_(type), within = offset % go_map_bucket_size_(type);
    if (!go_map_allows_quick_write_(m) || GO_UNLIKELY_(chain > m->table.mask || m->count == 1))
        return false;
    size_t index = type->paired ? within / type->key.stride
                                : within / type->half_size * GO_HALF_SLOTS_ +
                                      within % type->half_size / type->key.stride;
    char *bucket = go_map_bucket_(type, &m->table, chain);
    go_map_remove_quickly_(type, m, go_map_slot_(type, m->table.heads[chain].tags, bucket, index),
                           NULL, NULL);
    return true;
}

/* Says whether the key was there. Until it is found, this only reads. */
GO_INLINE_ bool go_map_remove_probe_(const GoMapType_ *type, GoMapCore_ *m, GoMapProbe_ probe,
                                     void *key_out, void *val_out) {
    if (go_map_allows_quick_write_(m)) {
        GoMapGlance_ glance = go_map_glance_(m, probe.hash);
        if (glance.matches & GO_IN_BUCKET_) {
            go_map_prefetch_glanced_(type, m, glance);
            GoMapSlot_ slot = go_map_first_match_(type, m, glance);
            if (GO_LIKELY_(go_map_slot_has_(type, m, slot, &probe) && m->count > 1)) {
                go_map_remove_quickly_(type, m, slot, key_out, val_out);
                return true;
            }
        } else if (!go_map_may_have_(glance.head, glance.matches)) {
            return false;
        }
    }
    return go_map_remove_anywhere_(m, go_map_key_arg_(type, probe.key), probe.hash, key_out,
                                   val_out);
}

GO_INLINE_ bool go_map_remove_hashed_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                                      uint64_t hash, void *key_out, void *val_out) {
    return go_map_remove_probe_(type, m, go_map_probe_hashed_(type, key, hash), key_out, val_out);
}

GO_INLINE_ bool go_map_remove_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                               void *key_out, void *val_out) {
    return GO_LIKELY_(m) &&
           go_map_remove_probe_(type, m, go_map_probe_(type, m, key), key_out, val_out);
}

#endif
