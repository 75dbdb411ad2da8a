/*
 * Cells: the bytes of copied strings, and large keys and values.
 *
 * A map's first cells are cut one after another from *strips*, which need no bookkeeping and whose
 * cells are never used again. The first strip has room for a bucket of cells like the very first,
 * and each later one is twice as large. Once they pass STRIP_MOST_BYTES, or any cell has been
 * freed, further cells come from the map's *store*, which a small map that only grows never makes.
 *
 * In the store, each *slab* holds small cells of one size, and goes back to the allocator when the
 * last of them is freed. So memory follows the keys even when their lengths drift. A cell's last
 * byte is its number in its slab, by which it finds the slab's header, or else IN_A_STRIP:
 *
 *     | header | bytes ... 0 | bytes ... 1 | free        | bytes ... 3 | never used ...
 *
 * The store keeps a few free cells of each of the least sizes *at hand*, and takes them from a slab
 * many at a time. Most short strings then come and go without a look at any slab or cell. A cell at
 * hand holds its slab back, so once a slab has emptied, none of its size is kept there until the
 * next is asked for.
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
#define CELL_SMALL_MAX ((size_t)256)
/* Cells come in steps of 8 bytes up to 64, and in steps of 16 from there to 272. */
#define CELL_SIZES 21
#define FIRST_STRIP_LEAST_BYTES ((size_t)128)
#define FIRST_STRIP_MOST_BYTES ((size_t)512)
#define STRIP_MOST_BYTES ((size_t)2048)
/* The slabs of one size double from the least, up to as many cells as a byte can number. */
#define SLAB_LEAST_BYTES ((size_t)384)
#define SLAB_DOUBLINGS 5
#define SLAB_MOST_CELLS 255
#define IN_A_STRIP 255
/* The sizes that are kept at hand are those of short strings. */
#define HANDY_SIZES ((size_t)5)
#define HANDY_MOST 16
#define HANDY_AT_A_TIME 12

/* The header of each strip but the first, which follows m->cells. */
typedef struct GoMapStrip_ {
    struct GoMapStrip_ *earlier;
    size_t size; /* with this header */
} Strip;

#define STRIP_HEADER GO_ROUND_UP_(sizeof(Strip), CELL_ALIGN)

/* A member of a list that it can leave without a search. */
typedef struct Listed {
    struct Listed *next, **link_to_this;
} Listed;

typedef struct Slab {
    Listed among_open; /* only while it has a free cell */
    Listed among_all;
    uint8_t
        freed; /* the number of the cell last freed, whose first byte is that of the one before */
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
    uint32_t handy_count[HANDY_SIZES], handy_limit[HANDY_SIZES];
    char *handy[HANDY_SIZES][HANDY_MOST];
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
        size > GO_MAX_ALLOC_ ? NULL : go_map_allocate_(m, large_cell_lead(align) + size, align);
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

/* With room for its number. */
static inline size_t small_cell_size(size_t size, size_t align) {
    return (size | (size < 64 && align <= 8 ? 7 : 15)) + 1;
}

static inline size_t size_index(size_t cell_size) {
    return cell_size <= 64 ? cell_size / 8 - 1 : cell_size / 16 + 3;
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
    Slab *slab = go_map_allocate_(m, slab_bytes(cell_size, capacity), CELL_ALIGN);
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

static void slab_emptied(GoMapCore_ *m, Slab *slab) {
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

/* Takes cells from an open slab that has as many, and lists them with the first last. */
GO_INLINE_ void slab_take(Slab *slab, char **cells, size_t count) {
    size_t cell_size = slab->cell_size, touched = slab->touched, live = slab->live;
    char *first = (char *)slab + SLAB_HEADER;
    GO_ASSERT_(count && live + count <= slab->capacity);
    for (; count && live < touched; live++) {
        char *cell = cells[--count] = first + slab->freed * cell_size;
        go_unpoison_(cell, cell_size);
        slab->freed = (uint8_t)cell[0];
    }
    go_unpoison_(first + touched * cell_size, count * cell_size);
    for (; count; live++, touched++) {
        char *cell = cells[--count] = first + touched * cell_size;
        ((uint8_t *)cell)[cell_size - 1] = (uint8_t)touched;
    }
    slab->touched = (uint16_t)touched;
    slab->live = (uint16_t)live;
    if (live == slab->capacity)
        unlist(&slab->among_open);
}

/* Gives a cell back to its slab, and returns the slab if that leaves it empty. */
GO_INLINE_ Slab *small_cell_return(GoMapCore_ *m, char *cell, size_t cell_size) {
    size_t number = ((uint8_t *)cell)[cell_size - 1];
    if (number == IN_A_STRIP) {
        m->cells->has_freed = true;
        go_poison_(cell, cell_size);
        return NULL;
    }
    Slab *slab = (Slab *)(void *)(cell - number * cell_size - SLAB_HEADER);
    GO_ASSERT_(slab->cell_size == cell_size && slab->live);
    *(uint8_t *)cell = slab->freed;
    slab->freed = (uint8_t)number;
    go_poison_(cell, cell_size);
    if (slab->live-- == slab->capacity)
        enlist(&m->cells->store->open[size_index(cell_size)], &slab->among_open);
    return slab->live ? NULL : slab;
}

static void put_away(GoMapCore_ *m, size_t index) {
    CellStore *store = m->cells->store;
    store->handy_limit[index] = 0;
    while (store->handy_count[index]) {
        char *cell = store->handy[index][--store->handy_count[index]];
        Slab *empty = small_cell_return(m, cell, 8 * index + 8);
        if (empty)
            slab_emptied(m, empty);
    }
}

GO_COLD_ GO_OUTLINE_ void size_is_draining(GoMapCore_ *m, Slab *empty) {
    size_t index = size_index(empty->cell_size);
    slab_emptied(m, empty);
    if (index < HANDY_SIZES)
        put_away(m, index);
}

GO_INLINE_ void small_cell_free(GoMapCore_ *m, char *cell, size_t cell_size) {
    Slab *empty = small_cell_return(m, cell, cell_size);
    if (GO_UNLIKELY_(empty))
        size_is_draining(m, empty);
}

/* Strips. The first shares an allocation with the header and the removed key. */

static size_t first_strip_offset(const GoMapCore_ *m) {
    return GO_ROUND_UP_(sizeof *m->cells + go_map_stored_size_(&m->type->key), CELL_ALIGN);
}

static void cut_from(GoMapCells_ *cells, void *block, size_t offset, size_t size) {
    cells->uncut = (char *)block + offset;
    cells->uncut_size = (uint16_t)(size - offset);
    go_poison_(cells->uncut, cells->uncut_size);
}

static void start_cells(GoMapCore_ *m, size_t size) {
    *m->cells = (GoMapCells_){.size = (uint16_t)size};
    cut_from(m->cells, m->cells, first_strip_offset(m), size);
}

static bool first_strip_new(GoMapCore_ *m, size_t room) {
    size_t size = first_strip_offset(m) + room;
    m->cells = go_map_allocate_(m, size, CELL_ALIGN);
    if (m->cells)
        start_cells(m, size);
    return m->cells != NULL;
}

/* The size of the next strip, or 0 if there is to be none. */
static size_t next_strip_size(const GoMapCells_ *cells) {
    size_t size = 2 * (cells->strips ? cells->strips->size : cells->size);
    return cells->has_freed || size > 2 * STRIP_MOST_BYTES ? 0 : size;
}

static bool strip_new(GoMapCore_ *m, size_t size) {
    Strip *strip = go_map_allocate_(m, size, CELL_ALIGN);
    if (!strip)
        return false;
    *strip = (Strip){m->cells->strips, size};
    m->cells->strips = strip;
    cut_from(m->cells, strip, STRIP_HEADER, size);
    return true;
}

GO_INLINE_ char *strip_take(GoMapCells_ *cells, size_t cell_size) {
    char *cell = cells->uncut;
    cells->uncut += cell_size;
    cells->uncut_size = (uint16_t)(cells->uncut_size - cell_size);
    go_unpoison_(cell, cell_size);
    ((uint8_t *)cell)[cell_size - 1] = IN_A_STRIP;
    return cell;
}

/* Any cell. */

GO_COLD_ static bool store_new(GoMapCore_ *m) {
    CellStore *store = go_map_allocate_(m, sizeof(CellStore), _Alignof(CellStore));
    if (store)
        memset(store, 0, offsetof(CellStore, handy));
    m->cells->store = store;
    return store != NULL;
}

static size_t first_strip_room(size_t cell_size) {
    size_t room = cell_size * GO_SLOTS_;
    return !room                            ? 0
           : room < FIRST_STRIP_LEAST_BYTES ? FIRST_STRIP_LEAST_BYTES
           : room < FIRST_STRIP_MOST_BYTES  ? room
                                            : FIRST_STRIP_MOST_BYTES;
}

/* If this size is kept at hand, more cells of the same slab are put there. */
GO_INLINE_ char *stored_cell_new(GoMapCore_ *m, size_t cell_size, size_t align) {
    CellStore *store = m->cells->store;
    size_t index = size_index(cell_size);
    Slab *slab = (Slab *)store->open[index];
    if (GO_UNLIKELY_(!slab) && !(slab = slab_new(m, cell_size)))
        return NULL;
    if (index >= HANDY_SIZES || align > 8 || go_asan_present_()) {
        char *cell;
        slab_take(slab, &cell, 1);
        return cell;
    }
    size_t count = (size_t)(slab->capacity - slab->live);
    count = count < HANDY_AT_A_TIME ? count : HANDY_AT_A_TIME;
    GO_ASSERT_(!store->handy_count[index]);
    slab_take(slab, store->handy[index], count);
    store->handy_count[index] = (uint32_t)count - 1;
    store->handy_limit[index] = HANDY_MOST;
    return store->handy[index][count - 1];
}

GO_OUTLINE_ char *any_cell_new(GoMapCore_ *m, size_t size, size_t align) {
    if (m->collected)
        return go_map_allocate_(m, size, align);
    size_t cell_size = cell_is_small(size, align) ? small_cell_size(size, align) : 0;
    if (!m->cells && !first_strip_new(m, first_strip_room(cell_size)))
        return NULL;
    GoMapCells_ *cells = m->cells;
    if (cell_size && !cells->store) {
        size_t gap = -(uintptr_t)cells->uncut & (align - 1);
        if (gap + cell_size <= cells->uncut_size) {
            cells->uncut += gap;
            cells->uncut_size = (uint16_t)(cells->uncut_size - gap);
            return strip_take(cells, cell_size);
        }
        if (next_strip_size(cells) >= STRIP_HEADER + cell_size)
            return strip_new(m, next_strip_size(cells)) ? strip_take(cells, cell_size) : NULL;
    }
    if (!cells->store && !store_new(m))
        return NULL;
    if (!cell_size)
        return large_cell_new(m, size, align);
    return stored_cell_new(m, cell_size, align);
}

/* A cell of a size that is kept at hand, if it takes no call; otherwise NULL. */
GO_INLINE_ char *handy_cell(GoMapCells_ *cells, size_t size) {
    if (GO_UNLIKELY_(!cells))
        return NULL;
    CellStore *store = cells->store;
    if (store) {
        uint32_t *count = &store->handy_count[size / 8];
        return GO_LIKELY_(*count) ? store->handy[size / 8][--*count] : NULL;
    }
    size_t cell_size = (size | 7) + 1;
    return cell_size <= cells->uncut_size && !go_asan_present_() ? strip_take(cells, cell_size)
                                                                 : NULL;
}

char *go_map_cell_new_(GoMapCore_ *m, size_t size, size_t align) {
    char *cell = size < 8 * HANDY_SIZES && align <= 8 ? handy_cell(m->cells, size) : NULL;
    return cell ? cell : any_cell_new(m, size, align);
}

void go_map_cells_put_away_(GoMapCore_ *m) {
    for (size_t index = 0; m->cells && m->cells->store && index < HANDY_SIZES; index++)
        put_away(m, index);
}

GO_OUTLINE_ void any_cell_free(GoMapCore_ *m, char *cell, size_t size, size_t align) {
    if (!m->cells)
        return;
    if (cell_is_small(size, align))
        small_cell_free(m, cell, small_cell_size(size, align));
    else
        large_cell_free(m, (LargeCell *)(void *)cell - 1);
}

/* AddressSanitizer should see each cell's death, so under it none is kept at hand. */
GO_INLINE_ void cell_free(GoMapCore_ *m, char *cell, size_t size, size_t align) {
    CellStore *store = m->cells ? m->cells->store : NULL;
    if (GO_UNLIKELY_(!store || size >= 8 * HANDY_SIZES || align > 8 || go_asan_present_()))
        any_cell_free(m, cell, size, align);
    else if (store->handy_count[size / 8] < store->handy_limit[size / 8])
        store->handy[size / 8][store->handy_count[size / 8]++] = cell;
    else
        small_cell_free(m, cell, small_cell_size(size, 8));
}

void go_map_cell_free_(GoMapCore_ *m, void *cell, size_t size, size_t align) {
    cell_free(m, cell, size, align);
}

/* Strings. */

char *go_map_copy_string_(GoMapCore_ *m, const char *bytes, size_t len) {
    char *cell = go_map_cell_new_(m, len + 1, 1);
    if (cell) {
        go_copy_short_(cell, bytes, len);
        cell[len] = '\0';
    }
    return cell;
}

/* The size of a short string's cell, before rounding. */
GO_INLINE_ size_t short_string_size(GoGist_ gist, size_t len) {
    return go_map_cell_lead_(gist.rest) + len + 1;
}

/* Undoes go_short_gist_. A string's length is hard to predict, so this has few branches. */
GO_INLINE_ char *fill_from_gist(char *cell, GoGist_ gist, size_t len) {
    char *bytes = cell + go_map_cell_lead_(gist.rest);
    bytes[len] = '\0';
    if (GO_UNLIKELY_(len < 4)) {
        unsigned char *few = (unsigned char *)bytes;
        few[0] = (unsigned char)gist.first;
        few[len / 2] = (unsigned char)(gist.first >> 8);
        few[len - 1] = (unsigned char)(gist.first >> 16);
        return bytes;
    }
    /* Unless it is packed, the GoStr goes nowhere, and the last two stores cover the two before. */
    GoStr unused, *places[2] = {&unused, (GoStr *)(void *)cell};
    *places[go_gist_is_packed_(gist.rest)] = (GoStr){bytes, (ptrdiff_t)len};
    size_t front = len < 8 ? len : 8;
    uint64_t last = (uint64_t)gist.rest << (64 - GO_GIST_REST_BITS_);
    go_store32_(bytes + len - front, (uint32_t)last);
    go_store32_(bytes + len - 4, (uint32_t)(last >> 32));
    go_store32_(bytes + front - 4, (uint32_t)(gist.first >> 32));
    go_store32_(bytes, (uint32_t)gist.first);
    return bytes;
}

GO_OUTLINE_ char *copy_gist_to_any_cell(GoMapCore_ *m, size_t rest, uint64_t first, size_t len) {
    GoGist_ gist = {rest, first};
    char *cell = any_cell_new(m, short_string_size(gist, len), _Alignof(GoStr));
    return cell ? fill_from_gist(cell, gist, len) : NULL;
}

GO_INLINE_ char *copy_gist(GoMapCore_ *m, GoGist_ gist, size_t len) {
    char *cell = handy_cell(m->cells, short_string_size(gist, len));
    return GO_LIKELY_(cell) ? fill_from_gist(cell, gist, len)
                            : copy_gist_to_any_cell(m, gist.rest, gist.first, len);
}

char *go_map_copy_short_string_(GoMapCore_ *m, GoGist_ gist, size_t len) {
    return copy_gist(m, gist, len);
}

void go_map_free_string_(GoMapCore_ *m, const char *bytes, size_t rest) {
    size_t lead = go_map_cell_lead_(rest);
    if (rest)
        cell_free(m, (char *)bytes - lead, lead + go_gist_len_(rest) + 1, 1);
}

bool go_map_copy_string_keys_(GoMapCore_ *m, char *slots, uint64_t used, bool *met_long) {
    const GoMapType_ layout = {.key.stride = m->type->key.stride,
                               .paired = m->type->paired,
                               .half_size = m->type->half_size};
    for (; used; used &= used - 1) {
        char *stored = go_map_stored_(&layout, &layout.key, slots, go_lowest_bit_(used));
        GoMapString_ key = go_map_string_at_(stored);
        size_t len = go_gist_len_(key.gist.rest);
        if (GO_LIKELY_(len - 1 < GO_GIST_SHORT_MAX_)) {
            key.ptr = copy_gist(m, key.gist, len);
        } else if (len) {
            key.ptr = go_map_copy_string_(m, key.ptr, len);
            *met_long = true;
        }
        if (!key.ptr)
            return false;
        memcpy(stored, &key.ptr, sizeof key.ptr);
    }
    return true;
}

/* All of a map's cells. */

bool go_map_cells_prepare_(GoMapCore_ *m, const GoMapCore_ *like) {
    const GoMapCells_ *cells = like->cells;
    if (m->collected || !cells || cells->store)
        return true;
    size_t room = cells->size - first_strip_offset(like);
    for (const Strip *strip = cells->strips; strip; strip = strip->earlier)
        room += strip->size - STRIP_HEADER;
    return first_strip_new(m, room - cells->uncut_size);
}

size_t go_map_cells_bytes_(const GoMapCore_ *m) {
    if (!m->cells)
        return 0;
    size_t bytes = m->cells->size;
    for (const Strip *strip = m->cells->strips; strip; strip = strip->earlier)
        bytes += strip->size;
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

GO_COLD_ static void store_free(GoMapCore_ *m) {
    CellStore *store = m->cells->store;
    while (store->large)
        large_cell_free(m, (LargeCell *)store->large);
    for (Listed *member = store->slabs, *next; member; member = next) {
        next = member->next;
        slab_release(m, slab_among_all(member));
    }
    go_release_(m->alloc, store, sizeof *store, _Alignof(CellStore));
}

GO_INLINE_ void free_all_but_the_first_strip(GoMapCore_ *m) {
    if (m->cells->store)
        store_free(m);
    for (Strip *strip = m->cells->strips, *earlier; strip; strip = earlier) {
        earlier = strip->earlier;
        go_unpoison_(strip, strip->size);
        go_map_release_(m, strip, strip->size, CELL_ALIGN);
    }
}

void go_map_cells_clear_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    free_all_but_the_first_strip(m);
    start_cells(m, m->cells->size);
}

void go_map_cells_free_(GoMapCore_ *m) {
    if (!m->cells)
        return;
    free_all_but_the_first_strip(m);
    go_unpoison_(m->cells, m->cells->size);
    go_map_release_(m, m->cells, m->cells->size, CELL_ALIGN);
}
