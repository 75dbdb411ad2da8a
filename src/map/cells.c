/*
 * Cells: the bytes of copied strings, and large keys and values.
 *
 * A map's first cells are cut from its *first slab*, which has room for a bucket of cells like the
 * very first, and no bookkeeping. The rest come from its *store*, which a tiny map never makes.
 *
 * In the store, each *slab* holds small cells of one size, and goes back to the allocator when the
 * last of them is freed. So memory follows the keys even when their lengths drift. A cell's last
 * byte is its number in its slab, by which it finds the slab's header:
 *
 *     | header | bytes ... 0 | bytes ... 1 | free        | bytes ... 3 | never used ...
 *
 * A large or over-aligned cell is an allocation of its own.
 *
 * Where the allocator reclaims memory by itself, `m->cells` stays NULL. Each cell is then an
 * allocation that is never freed, so a key outlives its entry for as long as it is used, as in Go.
 */
#include <gobits/internal/platform/copy.h>

#include "../platform/sanitizer.h"
#include "map.h"

#define CELL_ALIGN ((size_t)16)
#define CELL_LEAST ((size_t)16)
#define CELL_SMALL_MAX ((size_t)256)
/* Cells come in steps of 8 bytes from 16 to 64, and in steps of 16 from there to 272. */
#define CELL_SIZES 20
#define FIRST_SLAB_MAX ((size_t)512)
/* The slabs of one size double from the least, up to as many cells as a byte can number. */
#define SLAB_LEAST_BYTES ((size_t)384)
#define SLAB_DOUBLINGS 5
#define SLAB_MOST_CELLS 256

/* A member of a list that it can leave without a search. */
typedef struct Listed {
    struct Listed *next, **link_to_this;
} Listed;

typedef struct Slab {
    Listed among_open; /* only while it has a free cell */
    Listed among_all;
    char *freed; /* a list, through the first bytes of each cell */
    uint16_t cell_size, capacity, touched, live;
} Slab;

#define SLAB_HEADER GO_ROUND_UP_(sizeof(Slab), CELL_ALIGN)

/* Ends where the cell begins. */
typedef struct LargeCell {
    Listed among_all;
    size_t size, align;
} LargeCell;

typedef struct GoMapCellStore_ {
    Listed *open[CELL_SIZES], *slabs, *large;
    Slab *last_emptied; /* kept, or a cell that came and went would get and free a slab each time */
    uint32_t slab_count[CELL_SIZES];
} CellStore;

static void enlist(Listed **list, Listed *member) {
    *member = (Listed){*list, list};
    if (member->next)
        member->next->link_to_this = &member->next;
    *list = member;
}

static void unlist(Listed *member) {
    *member->link_to_this = member->next;
    if (member->next)
        member->next->link_to_this = member->link_to_this;
}

/* Large cells. */

static bool cell_is_small(size_t size, size_t align) {
    return size <= CELL_SMALL_MAX && align <= CELL_ALIGN;
}

static size_t large_cell_lead(size_t align) {
    return GO_ROUND_UP_(sizeof(LargeCell), align);
}

static char *large_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    align = align > sizeof(void *) ? align : sizeof(void *);
    char *memory =
        size > GO_MAX_ALLOC_ ? NULL : go_allocate_(m->alloc, large_cell_lead(align) + size, align);
    if (!memory)
        return NULL;
    LargeCell *cell = (LargeCell *)(void *)(memory + large_cell_lead(align)) - 1;
    cell->size = size;
    cell->align = align;
    enlist(&m->cells->store->large, &cell->among_all);
    return (char *)(cell + 1);
}

static void large_cell_free(GoMapCore_ *m, LargeCell *cell) {
    unlist(&cell->among_all);
    size_t lead = large_cell_lead(cell->align);
    go_release_(m->alloc, (char *)(cell + 1) - lead, lead + cell->size, cell->align);
}

/* Slabs. */

/* With room for its number. Whatever needs more alignment than 8 is over 128 bytes. */
static inline size_t small_cell_size(size_t size) {
    return ((size | (size < 64 ? 7 : 15)) | (size < 8 ? 8 : 0)) + 1;
}

static inline size_t size_index(size_t cell_size) {
    return cell_size <= 64 ? cell_size / 8 - 2 : cell_size / 16 + 2;
}

static Slab *slab_among_all(const Listed *member) {
    return (Slab *)(void *)((char *)member - offsetof(Slab, among_all));
}

static size_t slab_bytes(size_t cell_size, size_t capacity) {
    return SLAB_HEADER + cell_size * capacity;
}

GO_OUTLINE_ Slab *slab_new(GoMapCore_ *m, size_t cell_size) {
    GO_ASSERT_(cell_size > 0);
    CellStore *store = m->cells->store;
    uint32_t *count = &store->slab_count[size_index(cell_size)];
    size_t capacity =
        (SLAB_LEAST_BYTES << (*count < SLAB_DOUBLINGS ? *count : SLAB_DOUBLINGS)) / cell_size;
    capacity = capacity < SLAB_MOST_CELLS ? capacity : SLAB_MOST_CELLS;
    Slab *slab = go_allocate_(m->alloc, slab_bytes(cell_size, capacity), CELL_ALIGN);
    if (!slab)
        return NULL;
    *slab = (Slab){.cell_size = (uint16_t)cell_size, .capacity = (uint16_t)capacity};
    enlist(&store->slabs, &slab->among_all);
    enlist(&store->open[size_index(cell_size)], &slab->among_open);
    ++*count;
    go_poison_((char *)slab + SLAB_HEADER, cell_size * capacity);
    return slab;
}

static void slab_release(GoMapCore_ *m, Slab *slab) {
    size_t bytes = slab_bytes(slab->cell_size, slab->capacity);
    go_unpoison_(slab, bytes);
    go_release_(m->alloc, slab, bytes, CELL_ALIGN);
}

GO_OUTLINE_ void slab_emptied(GoMapCore_ *m, Slab *slab) {
    CellStore *store = m->cells->store;
    Slab *earlier = store->last_emptied;
    store->last_emptied = slab;
    if (!earlier || earlier == slab || earlier->live)
        return;
    unlist(&earlier->among_open);
    unlist(&earlier->among_all);
    store->slab_count[size_index(earlier->cell_size)]--;
    slab_release(m, earlier);
}

/* Takes a cell from an open slab. */
GO_INLINE_ char *slab_take(Slab *slab, size_t cell_size) {
    GO_ASSERT_(slab->cell_size == cell_size && slab->live < slab->capacity);
    char *cell = slab->freed;
    if (cell) {
        go_unpoison_(cell, cell_size);
        memcpy(&slab->freed, cell, sizeof slab->freed);
    } else {
        cell = (char *)slab + SLAB_HEADER + slab->touched * cell_size;
        go_unpoison_(cell, cell_size);
        ((uint8_t *)cell)[cell_size - 1] = (uint8_t)slab->touched++;
    }
    if (++slab->live == slab->capacity)
        unlist(&slab->among_open);
    return cell;
}

GO_INLINE_ char *small_cell_new(GoMapCore_ *m, size_t size) {
    size_t cell_size = small_cell_size(size);
    Slab *slab = (Slab *)m->cells->store->open[size_index(cell_size)];
    if (GO_UNLIKELY_(!slab) && !(slab = slab_new(m, cell_size)))
        return NULL;
    return slab_take(slab, cell_size);
}

GO_INLINE_ void small_cell_free(GoMapCore_ *m, char *cell, size_t cell_size) {
    size_t number = ((uint8_t *)cell)[cell_size - 1];
    Slab *slab = (Slab *)(void *)(cell - number * cell_size - SLAB_HEADER);
    GO_ASSERT_(slab->cell_size == cell_size && slab->live);
    memcpy(cell, &slab->freed, sizeof slab->freed);
    slab->freed = cell;
    go_poison_(cell, cell_size);
    if (slab->live-- == slab->capacity)
        enlist(&m->cells->store->open[size_index(cell_size)], &slab->among_open);
    if (GO_UNLIKELY_(!slab->live))
        slab_emptied(m, slab);
}

/* The first slab, which shares an allocation with the header and the removed key. */

static size_t first_slab_offset(const GoMapCore_ *m) {
    return GO_ROUND_UP_(sizeof *m->cells + go_map_stored_size_(&m->type->key), CELL_ALIGN);
}

static void first_slab_clear(GoMapCore_ *m) {
    GoMapCells_ *cells = m->cells;
    cells->first_free = (uint16_t)first_slab_offset(m);
    cells->holds_removed_key = false;
    go_poison_((char *)cells + cells->first_free, (size_t)(cells->first_end - cells->first_free));
}

static bool first_slab_new(GoMapCore_ *m, size_t cell_size) {
    size_t size = cell_size * GO_SLOTS_ < FIRST_SLAB_MAX ? cell_size * GO_SLOTS_ : FIRST_SLAB_MAX;
    size_t end = first_slab_offset(m) + size;
    m->cells = go_map_resize_(m, NULL, 0, end, CELL_ALIGN);
    if (!m->cells)
        return false;
    m->cells->store = NULL;
    m->cells->first_end = (uint16_t)end;
    first_slab_clear(m);
    return true;
}

/* Any cell. */

GO_INLINE_ char *stored_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    return cell_is_small(size, align) ? small_cell_new(m, size) : large_cell_new(m, size, align);
}

/* For a map that has no store yet. */
GO_OUTLINE_ char *early_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    size_t cut = cell_is_small(size, align) ? GO_ROUND_UP_(size, CELL_ALIGN) : 0;
    if (m->collected)
        return go_allocate_(m->alloc, size, align);
    if (!m->cells && !first_slab_new(m, cut))
        return NULL;
    GoMapCells_ *cells = m->cells;
    if (cut && cut <= (size_t)(cells->first_end - cells->first_free)) {
        char *cell = (char *)cells + cells->first_free;
        cells->first_free = (uint16_t)(cells->first_free + cut);
        go_unpoison_(cell, cut);
        return cell;
    }
    cells->store = go_allocate_(m->alloc, sizeof(CellStore), _Alignof(CellStore));
    if (!cells->store)
        return NULL;
    static const CellStore empty;
    *cells->store = empty;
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

GO_OUTLINE_ char *any_cell_of_bytes(GoMapCore_ *m, const char *bytes, size_t size) {
    char *cell = cell_new(m, size, 1);
    if (cell)
        go_copy_short_(cell, bytes, size);
    return cell;
}

/* Most strings fit the least cell. Apart from all else, and from a sanitizer, they need no call. */
GO_INLINE_ char *cell_of_bytes(GoMapCore_ *m, const char *bytes, size_t size) {
    const CellStore *store = m->cells ? m->cells->store : NULL;
    if (size >= CELL_LEAST || !store || !store->open[size_index(CELL_LEAST)] || go_asan_present_())
        return any_cell_of_bytes(m, bytes, size);
    char *cell = slab_take((Slab *)store->open[size_index(CELL_LEAST)], CELL_LEAST);
    go_copy_short_(cell, bytes, size);
    return cell;
}

char *go_map_cell_of_bytes_(GoMapCore_ *m, const char *bytes, size_t size) {
    return cell_of_bytes(m, bytes, size);
}

bool go_map_copy_string_keys_(GoMapCore_ *m, char *slots, unsigned used) {
    const GoMapType_ layout = {.key.stride = m->type->key.stride,
                               .paired = m->type->paired,
                               .half_size = m->type->half_size};
    for (; used; used &= used - 1) {
        char *stored = go_map_stored_(&layout, &layout.key, slots, go_lowest_bit32_(used));
        GoStr key = go_field_str_(stored);
        if (key.len && !(key.ptr = cell_of_bytes(m, key.ptr, (size_t)key.len)))
            return false;
        memcpy(stored + offsetof(GoStr, ptr), &key.ptr, sizeof key.ptr);
    }
    return true;
}

static bool cell_is_in_first_slab(const GoMapCells_ *cells, const void *cell) {
    return (uintptr_t)cell - (uintptr_t)cells < cells->first_end;
}

/* A cell of the first slab is not used again until the map is cleared. */
GO_OUTLINE_ void any_cell_free(GoMapCore_ *m, void *cell, size_t size, size_t align) {
    if (!m->cells)
        return;
    if (cell_is_in_first_slab(m->cells, cell))
        go_poison_(cell, GO_ROUND_UP_(size, CELL_ALIGN));
    else if (cell_is_small(size, align))
        small_cell_free(m, cell, small_cell_size(size));
    else
        large_cell_free(m, (LargeCell *)cell - 1);
}

void go_map_cell_free_(GoMapCore_ *m, void *cell, size_t size, size_t align) {
    if (size >= CELL_LEAST || !m->cells || cell_is_in_first_slab(m->cells, cell) ||
        go_asan_present_())
        any_cell_free(m, cell, size, align);
    else
        small_cell_free(m, cell, CELL_LEAST);
}

size_t go_map_cells_bytes_(const GoMapCore_ *m) {
    if (!m->cells)
        return 0;
    size_t bytes = m->cells->first_end;
    const CellStore *store = m->cells->store;
    if (!store)
        return bytes;
    for (const Listed *member = store->large; member; member = member->next) {
        const LargeCell *cell = (const LargeCell *)member;
        bytes += large_cell_lead(cell->align) + cell->size;
    }
    for (const Listed *member = store->slabs; member; member = member->next)
        bytes += slab_bytes(slab_among_all(member)->cell_size, slab_among_all(member)->capacity);
    return bytes + sizeof *store;
}

static void store_free(GoMapCore_ *m) {
    CellStore *store = m->cells->store;
    while (store->large)
        large_cell_free(m, (LargeCell *)store->large);
    for (Listed *member = store->slabs, *next; member; member = next) {
        next = member->next;
        slab_release(m, slab_among_all(member));
    }
    go_release_(m->alloc, store, sizeof *store, _Alignof(CellStore));
    m->cells->store = NULL;
}

void go_map_cells_clear_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    if (m->cells->store)
        store_free(m);
    first_slab_clear(m);
}

void go_map_cells_free_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    if (m->cells->store)
        store_free(m);
    go_unpoison_(m->cells, m->cells->first_end);
    go_map_resize_(m, m->cells, m->cells->first_end, 0, CELL_ALIGN);
}
