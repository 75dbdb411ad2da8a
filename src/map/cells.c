/*
 * Cells: the bytes of copied strings, and indirect keys and values.
 *
 * A small cell is cut from the slabs of a private arena. When freed it waits, on a list for its
 * size, for the next cell of that size, so a map in steady churn stops growing. A large or
 * over-aligned cell is a block of its own, on a list by which clear and free find it.
 *
 * Under the collector `m->cells` stays NULL: each cell is a block that is never freed, so that a
 * key outlives its entry for as long as it is in use, as in Go.
 */
#include "../arena.h"
#include "../sanitizer.h"
#include "map.h"

#define CELL_UNIT ((size_t)16)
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

/* An empty arena has room for this without allocating. */
static void cells_start(GoMapCore_ *m, GoArena *slabs) {
    m->cells = GO_NEW(slabs, struct GoMapCells_);
    m->cells->slabs = slabs;
}

static GO_COLD_ bool cells_create(GoMapCore_ *m) {
    GoArena *slabs;
    if (!go_arena_try_new(m->alloc, &slabs))
        return false;
    cells_start(m, slabs);
    return true;
}

GO_INLINE_ char *cell_new(GoMapCore_ *m, size_t size, size_t align) {
    if (GO_UNLIKELY_(!m->cells)) {
        if (go_is_collected_(m->alloc))
            return go_allocate_(m->alloc, size, align);
        if (!cells_create(m))
            return NULL;
    }
    if (!cell_is_small(size, align))
        return large_cell_new(m, size, align);
    void **freed = &m->cells->freed[(size - 1) / CELL_UNIT], *cell = *freed;
    if (!cell)
        return go_arena_take_(m->cells->slabs, GO_ROUND_UP_(size, CELL_UNIT), CELL_UNIT);
    go_unpoison_(cell, GO_ROUND_UP_(size, CELL_UNIT));
    memcpy(freed, cell, sizeof *freed);
    return cell;
}

char *go_map_cell_new_(GoMapCore_ *m, size_t size, size_t align) {
    return cell_new(m, size, align);
}

char *go_map_cell_of_bytes_(GoMapCore_ *m, const char *bytes, size_t size) {
    char *cell = cell_new(m, size, 1);
    if (!cell)
        return NULL;
    if (size < 4 || size > GO_SHORT_BYTES_)
        return memcpy(cell, bytes, size);
    /* The same four pieces as go_short_bytes_ reads: memcpy would branch on the length. */
    size_t inset = size / 8 * 4, last = size - 4;
    memcpy(cell, bytes, 4);
    memcpy(cell + inset, bytes + inset, 4);
    memcpy(cell + last - inset, bytes + last - inset, 4);
    memcpy(cell + last, bytes + last, 4);
    return cell;
}

void go_map_cell_free_(GoMapCore_ *m, void *cell, size_t size, size_t align) {
    if (!m->cells)
        return;
    if (!cell_is_small(size, align)) {
        large_cell_free(m, (LargeCell *)cell - 1);
        return;
    }
    void **freed = &m->cells->freed[(size - 1) / CELL_UNIT];
    memcpy(cell, freed, sizeof *freed);
    *freed = cell;
    go_poison_(cell, GO_ROUND_UP_(size, CELL_UNIT));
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
