/*
 * Cells: the bytes of copied strings, and indirect keys and values.
 *
 * A small cell is cut from the slabs of a private arena. When freed it waits, on a list for its
 * size, for the next cell of that size, so a map in steady churn stops growing. A large or
 * over-aligned cell is a block of its own, on a list by which clear and free find it.
 */
#include <gobits/arena.h>

#include "../sanitizer.h"
#include "map.h"

#define CELL_UNIT ((size_t)8)
#define CELL_SMALL_MAX ((size_t)256)

/* Ends where the cell begins. */
typedef struct LargeCell {
    struct LargeCell *next, **link_to_this;
    size_t size, align;
} LargeCell;

/* Lives in its own arena. */
struct GoMapCells_ {
    GoArena *slabs;
    LargeCell *large;
    void *freed[CELL_SMALL_MAX / CELL_UNIT];
};

static bool cell_is_small(size_t size, size_t align) {
    return size <= CELL_SMALL_MAX && align <= CELL_UNIT;
}

static size_t large_cell_lead(size_t align) {
    return GO_ROUND_UP_(sizeof(LargeCell), align);
}

static char *large_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    align = align > sizeof(void *) ? align : sizeof(void *);
    char *block =
        size > GO_MAX_ALLOC_ ? NULL : go_allocate_(m->alloc, large_cell_lead(align) + size, align);
    if (!block)
        return NULL;
    LargeCell *cell = (LargeCell *)(void *)(block + large_cell_lead(align)) - 1;
    *cell = (LargeCell){m->cells->large, &m->cells->large, size, align};
    if (cell->next)
        cell->next->link_to_this = &cell->next;
    m->cells->large = cell;
    return (char *)(cell + 1);
}

static void large_cell_free(GoMapCore_ *m, LargeCell *cell) {
    *cell->link_to_this = cell->next;
    if (cell->next)
        cell->next->link_to_this = cell->link_to_this;
    size_t lead = large_cell_lead(cell->align);
    go_release_(m->alloc, (char *)(cell + 1) - lead, lead + cell->size, cell->align);
}

/* size is not 0. */
static inline char *cell_new(GoMapCore_ *m, size_t size, size_t align) {
    if (!cell_is_small(size, align))
        return large_cell_new(m, size, align);
    void **freed = &m->cells->freed[(size - 1) / CELL_UNIT], *cell = *freed;
    if (!cell)
        return go_arena_take_(m->cells->slabs, GO_ROUND_UP_(size, CELL_UNIT), CELL_UNIT);
    go_unpoison_(cell, GO_ROUND_UP_(size, CELL_UNIT));
    memcpy(freed, cell, sizeof *freed);
    return cell;
}

static inline void cell_free(GoMapCore_ *m, void *cell, size_t size, size_t align) {
    if (!cell_is_small(size, align)) {
        large_cell_free(m, (LargeCell *)cell - 1);
        return;
    }
    void **freed = &m->cells->freed[(size - 1) / CELL_UNIT];
    memcpy(cell, freed, sizeof *freed);
    *freed = cell;
    go_poison_(cell, GO_ROUND_UP_(size, CELL_UNIT));
}

/* An empty arena has room for this without allocating. */
static void cells_start(GoMapCore_ *m, GoArena *slabs) {
    m->cells = GO_NEW(slabs, struct GoMapCells_);
    m->cells->slabs = slabs;
}

/* Frees the copied strings among a key's first `count` fields. */
static void free_key_strings(GoMapCore_ *m, const char *key, size_t count) {
    for (const GoField_ *field = m->type->fields; count--; field++) {
        if (field->kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(key + field->offset);
        if (s.len)
            cell_free(m, (void *)s.ptr, (size_t)s.len, 1);
    }
}

/* Points each string of the key at a copy of its bytes. */
static bool copy_key_strings(GoMapCore_ *m, char *key) {
    for (size_t i = 0; i < m->type->field_count; i++) {
        const GoField_ *field = &m->type->fields[i];
        if (field->kind != GO_KIND_STR_)
            continue;
        GoStr s = go_field_str_(key + field->offset);
        char *cell = s.len ? cell_new(m, (size_t)s.len, 1) : NULL;
        if (s.len && !cell) {
            free_key_strings(m, key, i);
            return false;
        }
        s.ptr = cell ? memcpy(cell, s.ptr, (size_t)s.len) : "";
        memcpy(key + field->offset, &s, sizeof s);
    }
    return true;
}

static bool stage_key(GoMapCore_ *m, const void *key, char *stored) {
    const GoMapColumn_ *column = &m->type->key;
    if (!go_map_indirect_(column))
        return copy_key_strings(m, memcpy(stored, key, column->size));
    char *cell = cell_new(m, column->size, column->align);
    if (!cell)
        return false;
    memcpy(stored, &cell, sizeof cell);
    if (copy_key_strings(m, memcpy(cell, key, column->size)))
        return true;
    cell_free(m, cell, column->size, column->align);
    return false;
}

bool go_map_stage_(GoMapCore_ *m, const void *key, GoMapStaged_ *staged) {
    if (GO_UNLIKELY_(!m->cells)) {
        GoArena *slabs;
        if (!go_arena_try_new(m->alloc, &slabs))
            return false;
        cells_start(m, slabs);
    }
    const GoMapColumn_ *val = &m->type->val;
    if (!go_map_indirect_(val))
        return stage_key(m, key, staged->key);
    staged->val = cell_new(m, val->size, val->align);
    if (!staged->val)
        return false;
    if (stage_key(m, key, staged->key))
        return true;
    cell_free(m, staged->val, val->size, val->align);
    return false;
}

void go_map_free_cells_(GoMapCore_ *m, char *bucket, unsigned slot) {
    const GoMapType_ *type = m->type;
    char *key = go_map_item_(&type->key, bucket, slot);
    free_key_strings(m, key, type->field_count);
    if (go_map_indirect_(&type->key))
        cell_free(m, key, type->key.size, type->key.align);
    if (go_map_indirect_(&type->val))
        cell_free(m, go_map_item_(&type->val, bucket, slot), type->val.size, type->val.align);
}

size_t go_map_cells_bytes_(const GoMapCore_ *m) {
    if (!m->cells)
        return 0;
    size_t bytes = go_arena_bytes_(m->cells->slabs);
    for (const LargeCell *cell = m->cells->large; cell; cell = cell->next)
        bytes += large_cell_lead(cell->align) + cell->size;
    return bytes;
}

static GoArena *free_large_cells(GoMapCore_ *m) {
    while (m->cells->large)
        large_cell_free(m, m->cells->large);
    return m->cells->slabs;
}

void go_map_cells_reset_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    GoArena *slabs = free_large_cells(m);
    go_arena_reset(slabs);
    cells_start(m, slabs);
}

void go_map_cells_free_(GoMapCore_ *m) {
    if (m->cells)
        go_arena_free(free_large_cells(m));
}
