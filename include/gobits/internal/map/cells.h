/* Which parts of an entry live in cells: getting those for a new entry, and freeing them. */
#ifndef GOBITS_INTERNAL_MAP_CELLS_H
#define GOBITS_INTERNAL_MAP_CELLS_H

#include <gobits/internal/map/layout.h>

GO_BEGIN_C_
/* Sizes are not 0. NULL is out of memory. */
GO_API_ char *go_map_cell_new_(GoMapCore_ *m, size_t size, size_t align);
GO_API_ char *go_map_cell_of_bytes_(GoMapCore_ *m, const char *bytes, size_t size);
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
            go_map_cell_free_(m, (void *)s.ptr, (size_t)s.len, 1);
    }
}

/* Points each string of the key at a copy of its bytes. */
GO_INLINE_ bool go_map_copy_strings_(const GoMapType_ *type, GoMapCore_ *m, char *key) {
    for (size_t i = 0; type->key.kinds & GO_KIND_STR_ && i < type->field_count; i++) {
        if (type->fields[i].kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(key + type->fields[i].offset);
        s.ptr = s.len ? go_map_cell_of_bytes_(m, s.ptr, (size_t)s.len) : "";
        if (!s.ptr) {
            go_map_free_strings_(type, m, key, i);
            return false;
        }
        memcpy(key + type->fields[i].offset, &s, sizeof s);
    }
    return true;
}

GO_INLINE_ void go_map_free_item_(const GoMapColumn_ *column, GoMapCore_ *m, char *item) {
    if (go_map_indirect_(column))
        go_map_cell_free_(m, item, column->size, column->align);
}

/* A new entry before it has a slot. */
typedef struct GoMapStaged_ {
    char *key_cell, *val_cell; /* for those that are indirect */
    char key[GO_INLINE_MAX_];  /* otherwise */
} GoMapStaged_;

/* Copies the key and allocates all of the entry's cells, or none. */
GO_INLINE_ bool go_map_stage_(const GoMapType_ *type, GoMapCore_ *m, const void *key,
                              GoMapStaged_ *staged) {
    char *copy = staged->key;
    staged->key_cell = staged->val_cell = NULL;
    if (go_map_indirect_(&type->val)) {
        staged->val_cell = go_map_cell_new_(m, type->val.size, type->val.align);
        if (!staged->val_cell)
            return false;
    }
    if (go_map_indirect_(&type->key))
        copy = staged->key_cell = go_map_cell_new_(m, type->key.size, type->key.align);
    if (copy) {
        memcpy(copy, key, type->key.size);
        if (go_map_copy_strings_(type, m, copy))
            return true;
        go_map_free_item_(&type->key, m, copy);
    }
    go_map_free_item_(&type->val, m, staged->val_cell);
    return false;
}

GO_INLINE_ void go_map_free_entry_(const GoMapType_ *type, GoMapCore_ *m, char *key, char *val) {
    go_map_free_strings_(type, m, key, type->field_count);
    go_map_free_item_(&type->key, m, key);
    go_map_free_item_(&type->val, m, val);
}

GO_INLINE_ void go_map_discard_(const GoMapType_ *type, GoMapCore_ *m, GoMapStaged_ *staged) {
    char *key = staged->key_cell ? staged->key_cell : staged->key;
    go_map_free_entry_(type, m, key, staged->val_cell);
}

/* Puts a staged entry in its slot, with a zero value, and returns that value. */
GO_INLINE_ char *go_map_unstage_(const GoMapType_ *type, const GoMapStaged_ *staged,
                                 GoMapSpot_ spot) {
    char *key = go_map_stored_(&type->key, spot.bucket, spot.slot);
    if (go_map_indirect_(&type->key))
        memcpy(key, &staged->key_cell, sizeof staged->key_cell);
    else
        memcpy(key, staged->key, type->key.size);
    if (go_map_indirect_(&type->val))
        memcpy(go_map_stored_(&type->val, spot.bucket, spot.slot), &staged->val_cell,
               sizeof staged->val_cell);
    return (char *)memset(go_map_item_(&type->val, spot.bucket, spot.slot), 0, type->val.size);
}

GO_INLINE_ void go_map_free_cells_(const GoMapType_ *type, GoMapCore_ *m, GoMapSpot_ spot) {
    go_map_free_entry_(type, m, go_map_item_(&type->key, spot.bucket, spot.slot),
                       go_map_item_(&type->val, spot.bucket, spot.slot));
}

#endif
