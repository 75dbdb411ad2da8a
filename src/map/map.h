/* What the map's source files share, and what inspection reads. */
#ifndef GOBITS_SRC_MAP_MAP_H
#define GOBITS_SRC_MAP_MAP_H

#include <gobits/internal/map/evacuate.h>
#include <gobits/internal/map/whole.h>
#include <gobits/internal/map/write.h>

#include "../memory/random.h"
#include "../memory/traits.h"

/* table.c. Sizes are in chains, a power of two. Failure leaves the map as it was. */

/* The table of a map that has no bucket yet. It is never written. */
GoMapTable_ go_map_no_table_(void);
bool go_map_table_exists_(const GoMapTable_ *table);
size_t go_map_table_bytes_(const GoMapType_ *type, size_t chains);
/* Lays a table out in one block of go_map_table_bytes_. */
GoMapTable_ go_map_table_in_(const GoMapType_ *type, char *block, size_t chains);
/* Allocates a table, not initialised. */
bool go_map_table_new_(const GoMapCore_ *m, size_t chains, GoMapTable_ *table);
/* Allocates one of twice the size of m->table, whose arrays it may extend, and so move. */
bool go_map_table_double_(GoMapCore_ *m, GoMapTable_ *table);
void go_map_table_empty_(const GoMapTable_ *table);
/* Frees the arrays of `table` that `successor` has not taken over. That may be NULL. */
void go_map_table_free_(const GoMapCore_ *m, const GoMapTable_ *table,
                        const GoMapTable_ *successor);

/* grow.c */

/* The chains that n entries need; 0 if Go would find the array too large. */
size_t go_map_chains_for_(const GoMapType_ *type, ptrdiff_t n);
/* Makes `table` the map's current one. */
void go_map_adopt_table_(GoMapCore_ *m, GoMapTable_ table);
/* Moves every entry to a new, larger table. False when out of memory. */
bool go_map_grow_at_once_(GoMapCore_ *m, size_t chains);

/* pool.c */

/* Provides the spares, and the `extra`, for a table of this size. False when out of memory. */
bool go_map_pool_provide_(GoMapCore_ *m, size_t chains);
size_t go_map_pool_spares_(const GoMapCore_ *m);
size_t go_map_pool_bytes_(const GoMapCore_ *m);
/* Frees `extra` too. */
void go_map_pool_free_(GoMapCore_ *m);

/* cells.c */

size_t go_map_cells_bytes_(const GoMapCore_ *m);
/* Ends every cell's life, keeping the slabs. */
void go_map_cells_reset_(GoMapCore_ *m);
void go_map_cells_free_(GoMapCore_ *m);

/* walk.c: every bucket in use, by chain number and then the NaNs, in a map that holds still. */

typedef struct GoMapWalk_ {
    const GoMapCore_ *map;
    GoMapSpot_ spot;          /* the present bucket; `slot` is set by go_map_walk_entries_ */
    const GoMapTable_ *table; /* its table, or NULL among the NaNs */
    size_t chain;
    GoMapOverflow_ *overflow; /* the bucket itself, unless it is a first bucket */
    GoMapOverflow_ *next_overflow;
    size_t next_chain;
    unsigned slots_left;
} GoMapWalk_;

/* Start either walk from {.map = m}. The present overflow bucket may be returned to the pool. */
bool go_map_walk_buckets_(GoMapWalk_ *walk);
bool go_map_walk_entries_(GoMapWalk_ *walk);

/* The header, and the room that may follow it for a table of one bucket. */
#define GO_MAP_HEADER_ALIGN_ (2 * sizeof(void *))
#define GO_MAP_HEADER_SIZE_ GO_ROUND_UP_(sizeof(GoMapCore_), GO_MAP_HEADER_ALIGN_)

static inline bool go_map_table_in_header_(const GoMapCore_ *m, const GoMapTable_ *table) {
    return m->has_room && table->buckets == (const char *)m + GO_MAP_HEADER_SIZE_;
}

static inline size_t go_map_header_bytes_(const GoMapType_ *type, bool has_room) {
    return GO_MAP_HEADER_SIZE_ + (has_room ? go_map_table_bytes_(type, 1) : 0);
}

static inline bool go_map_doubling_(const GoMapCore_ *m) {
    return m->state & GO_MAP_GROWING_ && m->extra->old.mask != m->table.mask;
}

#endif
