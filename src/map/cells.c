/*
 * Cells: the bytes of copied strings, and indirect keys and values.
 *
 * A map's first cells are cut from its *first slab*, which has room for a bucket of cells like the
 * very first, and no bookkeeping. The rest come from its *store*, which a tiny map never makes.
 *
 * In the store, a small cell is cut from the slabs of a private arena. When freed it waits, on a
 * list for its size, for the next cell of that size, so a map in steady churn stops growing. A
 * large or over-aligned cell is a block of its own, on a list by which clear and free find it.
 *
 * Under the collector `m->cells` stays NULL: each cell is a block that is never freed, so that a
 * key outlives its entry for as long as it is in use, as in Go.
 */
#include <gobits/arena.h>

#include "../platform/sanitizer.h"
#include "map.h"

#define CELL_UNIT ((size_t)16)
#define CELL_SMALL_MAX ((size_t)256)
#define FIRST_SLAB_MAX ((size_t)512)

/* Ends where the cell begins. */
typedef struct LargeCell {
    struct LargeCell *next, **link_to_this;
    size_t size, align;
} LargeCell;

/* Lives in its own arena. */
typedef struct CellStore {
    GoArena *slabs;
    LargeCell *large;
    void *freed[CELL_SMALL_MAX / CELL_UNIT];
} CellStore;

/* The first slab follows, at CELL_UNIT. */
struct GoMapCells_ {
    CellStore *store;
    uint32_t used, size; /* of the first slab */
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
    LargeCell **first = &m->cells->store->large;
    *cell = (LargeCell){*first, first, size, align};
    if (cell->next)
        cell->next->link_to_this = &cell->next;
    *first = cell;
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
static void store_start(GoMapCore_ *m, GoArena *slabs) {
    m->cells->store = GO_NEW(slabs, CellStore);
    m->cells->store->slabs = slabs;
}

GO_INLINE_ char *stored_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    if (!cell_is_small(size, align))
        return large_cell_new(m, size, align);
    CellStore *store = m->cells->store;
    void **freed = &store->freed[(size - 1) / CELL_UNIT], *cell = *freed;
    if (!cell)
        return go_arena_take_(store->slabs, GO_ROUND_UP_(size, CELL_UNIT), CELL_UNIT);
    go_unpoison_(cell, GO_ROUND_UP_(size, CELL_UNIT));
    memcpy(freed, cell, sizeof *freed);
    return cell;
}

static char *first_slab(const GoMapCore_ *m) {
    return (char *)m->cells + CELL_UNIT;
}

static bool first_slab_create(GoMapCore_ *m, size_t cell_size) {
    size_t size = cell_size * GO_SLOTS_ < FIRST_SLAB_MAX ? cell_size * GO_SLOTS_ : FIRST_SLAB_MAX;
    m->cells = go_allocate_(m->alloc, CELL_UNIT + size, CELL_UNIT);
    if (!m->cells)
        return false;
    *m->cells = (struct GoMapCells_){NULL, 0, (uint32_t)size};
    go_poison_(first_slab(m), size);
    return true;
}

/* For a map that has no store yet. */
GO_OUTLINE_ char *early_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    size_t cut = cell_is_small(size, align) ? GO_ROUND_UP_(size, CELL_UNIT) : 0;
    if (!m->cells && go_alloc_reclaims_by_itself_(m->alloc))
        return go_allocate_(m->alloc, size, align);
    if (!m->cells && !first_slab_create(m, cut))
        return NULL;
    if (cut && cut <= m->cells->size - m->cells->used) {
        char *cell = first_slab(m) + m->cells->used;
        m->cells->used += (uint32_t)cut;
        go_unpoison_(cell, cut);
        return cell;
    }
    GoArena *slabs;
    if (!go_arena_try_new(m->alloc, &slabs))
        return NULL;
    store_start(m, slabs);
    return stored_cell_new(m, size, align);
}

GO_INLINE_ char *cell_new(GoMapCore_ *m, size_t size, size_t align) {
    if (GO_UNLIKELY_(!m->cells || !m->cells->store))
        return early_cell_new(m, size, align);
    return stored_cell_new(m, size, align);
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

/* A cell that is freed before there is a store is not used again until the map is cleared. */
void go_map_cell_free_(GoMapCore_ *m, void *cell, size_t size, size_t align) {
    if (!m->cells)
        return;
    if (!cell_is_small(size, align)) {
        large_cell_free(m, (LargeCell *)cell - 1);
        return;
    }
    if (m->cells->store) {
        void **freed = &m->cells->store->freed[(size - 1) / CELL_UNIT];
        memcpy(cell, freed, sizeof *freed);
        *freed = cell;
    }
    go_poison_(cell, GO_ROUND_UP_(size, CELL_UNIT));
}

size_t go_map_cells_bytes_(const GoMapCore_ *m) {
    if (!m->cells)
        return 0;
    size_t bytes = CELL_UNIT + m->cells->size;
    const CellStore *store = m->cells->store;
    if (!store)
        return bytes;
    for (const LargeCell *cell = store->large; cell; cell = cell->next)
        bytes += large_cell_lead(cell->align) + cell->size;
    return bytes + go_arena_bytes_(store->slabs);
}

static GoArena *free_large_cells(GoMapCore_ *m) {
    while (m->cells->store->large)
        large_cell_free(m, m->cells->store->large);
    return m->cells->store->slabs;
}

void go_map_cells_reset_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    m->cells->used = 0;
    go_poison_(first_slab(m), m->cells->size);
    if (!m->cells->store)
        return;
    GoArena *slabs = free_large_cells(m);
    go_arena_reset(slabs);
    store_start(m, slabs);
}

void go_map_cells_free_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    if (m->cells->store)
        go_arena_free(free_large_cells(m));
    go_unpoison_(first_slab(m), m->cells->size);
    go_release_(m->alloc, m->cells, CELL_UNIT + m->cells->size, CELL_UNIT);
}
