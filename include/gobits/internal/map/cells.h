/* Which parts of an entry live in cells: getting those for a new entry, and freeing them. */
#ifndef GOBITS_INTERNAL_MAP_CELLS_H
#define GOBITS_INTERNAL_MAP_CELLS_H

#include <gobits/internal/map/lookup.h>
#include <gobits/internal/map/order.h>

/*
 * A removed key keeps its cells until the next insert or removal, so that a loop can delete its
 * present entry and still read the key. Meanwhile what its slot held lies just after this header.
 * cells.c describes the other fields.
 */
typedef struct GoMapCells_ {
    struct GoMapCellStore_ *store;
    struct GoMapStrip_ *strips; /* the later ones, last first */
    char *uncut;                /* in the last strip */
    uint16_t uncut_size;
    uint16_t size; /* of this allocation, which ends with the first strip */
    bool has_freed;
    bool holds_removed_key;
} GoMapCells_;

GO_BEGIN_C_
/* Sizes are not 0. NULL is out of memory. */
GO_API_ char *go_map_cell_new_(GoMapCore_ *m, size_t size, size_t align);
/* These copy a string that is not empty to a new cell, with a NUL, and give where its bytes lie. */
GO_API_ char *go_map_copy_string_(GoMapCore_ *m, const char *bytes, size_t len);
GO_API_ char *go_map_copy_short_string_(GoMapCore_ *m, GoGist_ gist, size_t len);
/* Frees the cell of a key that has a gist. */
GO_API_ void go_map_free_string_(GoMapCore_ *m, const char *bytes, size_t rest);
GO_API_ void go_map_cell_free_(GoMapCore_ *m, void *cell, size_t size, size_t align);
GO_END_C_

/* Frees the copied strings among a key's first `count` fields. */
GO_INLINE_ void go_map_free_strings_(const GoMapType_ *type, GoMapCore_ *m, const char *key,
                                     size_t count) {
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < count; i++) {
        if (type->fields[i].kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(key + type->fields[i].offset);
        if (s.len)
            go_map_cell_free_(m, (void *)s.ptr, (size_t)s.len + 1, 1);
    }
}

/* Points each string of the key at a copy of its bytes. On failure it keeps none. */
GO_INLINE_ bool go_map_copy_strings_(const GoMapType_ *type, GoMapCore_ *m, char *key) {
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < type->field_count; i++) {
        if (type->fields[i].kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(key + type->fields[i].offset);
        s.ptr = s.len ? go_map_copy_string_(m, s.ptr, (size_t)s.len) : "";
        if (!s.ptr) {
            go_map_free_strings_(type, m, key, i);
            return false;
        }
        memcpy(key + type->fields[i].offset, &s, sizeof s);
    }
    return true;
}

/* Frees the cell of a key or value, if it has one. */
GO_INLINE_ void go_map_free_item_(const GoMapColumn_ *column, GoMapCore_ *m, char *stored) {
    if (column->in_node)
        go_map_node_free_(m, go_map_item_(column, stored));
    else if (go_map_in_cell_(column))
        go_map_cell_free_(m, go_map_item_(column, stored), column->size, column->align);
}

GO_INLINE_ void go_map_free_key_(const GoMapType_ *type, GoMapCore_ *m, char *stored) {
    if (type->key.has_gist) {
        GoMapString_ key = go_map_string_at_(stored);
        go_map_free_string_(m, key.ptr, key.gist.rest);
        return;
    }
    go_map_free_strings_(type, m, go_map_item_(&type->key, stored), type->field_count);
    go_map_free_item_(&type->key, m, stored);
}

GO_INLINE_ void go_map_free_removed_key_(const GoMapType_ *type, GoMapCore_ *m) {
    if (go_map_keys_have_cells_(type) && m->cells && m->cells->holds_removed_key) {
        m->cells->holds_removed_key = false;
        go_map_free_key_(type, m, (char *)(m->cells + 1));
    }
}

/* Ends the life of an entry's cells, those of its key not quite yet. */
GO_INLINE_ void go_map_retire_cells_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot) {
    go_map_free_item_(&type->val, m, slot.val);
    go_map_free_removed_key_(type, m);
    if (go_map_keys_have_cells_(type) && m->cells) {
        memcpy(m->cells + 1, slot.key, go_map_stored_size_(&type->key));
        m->cells->holds_removed_key = true;
        if (type->key.has_gist) /* the search did not read the cell, and freeing it will */
            GO_PREFETCH_(go_map_string_at_(slot.key).ptr);
    }
}

/* A new entry that has its cells but no slot yet. Each part is as the slot will store it. */
typedef struct GoMapDraft_ {
    char key[GO_INLINE_MAX_];
    char val[sizeof(void *)]; /* used only for a value in a cell */
} GoMapDraft_;

/* Gives a key or value its cell, if it needs one. False when out of memory. */
GO_INLINE_ bool go_map_new_item_(const GoMapColumn_ *column, GoMapCore_ *m, char *stored) {
    if (!go_map_in_cell_(column))
        return true;
    char *cell =
        column->in_node ? go_map_node_new_(m) : go_map_cell_new_(m, column->size, column->align);
    memcpy(stored, &cell, sizeof cell);
    return cell != NULL;
}

/* Makes what a slot stores of the probe's key. On failure it keeps no cell. */
GO_INLINE_ bool go_map_copy_key_(const GoMapType_ *type, GoMapCore_ *m, const GoMapProbe_ *probe,
                                 char *stored) {
    if (type->key.has_gist) {
        GoGist_ gist = probe->gist;
        GoStr s = go_field_str_(probe->key);
        const char *ptr = probe->is_long ? go_map_copy_string_(m, s.ptr, (size_t)s.len)
                          : s.len        ? go_map_copy_short_string_(m, gist, (size_t)s.len)
                                         : "";
        memcpy(stored, &ptr, sizeof ptr);
        memcpy(stored + sizeof ptr, &gist.rest, sizeof gist.rest);
        memcpy(stored + sizeof(GoStr), &gist.first, sizeof gist.first);
        return ptr != NULL;
    }
    if (!go_map_new_item_(&type->key, m, stored))
        return false;
    char *copy = stored;
    if (go_map_in_cell_(&type->key))
        memcpy(&copy, stored, sizeof copy);
    memcpy(copy, probe->key, type->key.size);
    if (go_map_copy_strings_(type, m, copy))
        return true;
    go_map_free_item_(&type->key, m, stored);
    return false;
}

/* Copies the key and allocates all of the entry's cells, or none. */
GO_INLINE_ bool go_map_draft_(const GoMapType_ *type, GoMapCore_ *m, const GoMapProbe_ *probe,
                              GoMapDraft_ *draft) {
    if (!go_map_new_item_(&type->val, m, draft->val))
        return false;
    if (go_map_copy_key_(type, m, probe, draft->key))
        return true;
    go_map_free_item_(&type->val, m, draft->val);
    return false;
}

GO_INLINE_ void go_map_discard_draft_(const GoMapType_ *type, GoMapCore_ *m, GoMapDraft_ *draft) {
    go_map_free_key_(type, m, draft->key);
    go_map_free_item_(&type->val, m, draft->val);
}

/* Puts a draft in its slot, and returns the place of its value, which is not initialised. */
GO_INLINE_ char *go_map_place_draft_(const GoMapType_ *type, const GoMapDraft_ *draft,
                                     GoMapSlot_ slot) {
    memcpy(slot.key, draft->key, go_map_stored_size_(&type->key));
    if (go_map_in_cell_(&type->val))
        memcpy(slot.val, draft->val, sizeof draft->val);
    return go_map_val_(type, slot);
}

#endif
