/* What the map's source files share, and what inspection reads. Start at internal/map/layout.h. */
#ifndef GOBITS_SRC_MAP_MAP_H
#define GOBITS_SRC_MAP_MAP_H

#include <gobits/internal/map/whole.h>
#include <gobits/internal/map/write.h>

/* The header, and the table of one bucket that may follow it. */

#define GO_MAP_HEADER_ALIGN_ (2 * sizeof(void *))
#define GO_MAP_HEADER_SIZE_ GO_ROUND_UP_(sizeof(GoMapCore_), GO_MAP_HEADER_ALIGN_)

static inline size_t go_map_table_bytes_(const GoMapType_ *type, size_t chains) {
    return chains * (go_map_bucket_size_(type) + sizeof(GoMapHead_));
}

static inline size_t go_map_header_bytes_(const GoMapType_ *type, bool has_first_table) {
    return GO_MAP_HEADER_SIZE_ + (has_first_table ? go_map_table_bytes_(type, 1) : 0);
}

static inline bool go_map_table_follows_header_(const GoMapCore_ *m, const GoMapTable_ *table) {
    return m->has_first_table && table->buckets == (const char *)m + GO_MAP_HEADER_SIZE_;
}

static inline bool go_map_has_table_(const GoMapCore_ *m) {
    return m->limit != 0;
}

static inline void go_map_refuse_writer_(const GoMapCore_ *m) {
    if (GO_UNLIKELY_(go_map_is_being_written_(m)))
        go_map_panic_read_in_write_();
}

/* go_resize_ with the map's allocator, which is never NULL. */
static inline void *go_map_resize_(const GoMapCore_ *m, void *block, size_t old_size, size_t size,
                                   size_t align) {
    return m->alloc->resize(m->alloc->ctx, block, old_size, size, align);
}

GO_NORETURN_ static inline void go_map_panic_three_way_(void) {
    go_panic_(GO_PANIC_MISUSE, "equal is a three-way comparison: wrap it, as compare(a, b) == 0");
}

/* table.c. Sizes are in chains, a power of two. Failure leaves the map as it was. */

/* Allocates a table, not initialised. */
bool go_map_table_new_(const GoMapCore_ *m, size_t chains, GoMapTable_ *table);
/* Allocates one of twice the size of m->table, whose arrays it may extend, and so move. */
bool go_map_table_double_(GoMapCore_ *m, GoMapTable_ *table);
void go_map_table_clear_(const GoMapTable_ *table);
/* Copies the chains from `first` up to `end`. Their overflow is then shared. */
void go_map_table_copy_(const GoMapType_ *type, const GoMapTable_ *to, const GoMapTable_ *from,
                        size_t first, size_t end);
/* These leave out any array that `successor`, which may be NULL, has taken over. */
void go_map_table_free_(const GoMapCore_ *m, const GoMapTable_ *table,
                        const GoMapTable_ *successor);
size_t go_map_table_held_(const GoMapCore_ *m, const GoMapTable_ *table,
                          const GoMapTable_ *successor);

/* overflow.c */

static inline bool go_map_pool_has_spare_(const GoMapCore_ *m) {
    return m->extra &&
           (m->extra->pool.returned || m->extra->pool.touched < m->extra->pool.capacity);
}

/* Makes the pool larger, which may move it and `extra`. False when out of memory. */
bool go_map_pool_enlarge_(GoMapCore_ *m);
/* Makes sure that m->extra exists. False when out of memory. */
bool go_map_need_extra_(GoMapCore_ *m);
/* Gives `to`, which has no pool yet or an unused one, a copy of the other's. */
bool go_map_pool_copy_(GoMapCore_ *to, const GoMapCore_ *from);
/* Makes every half a spare. */
void go_map_pool_clear_(GoMapCore_ *m);
/* These two include `extra`. */
size_t go_map_pool_bytes_(const GoMapCore_ *m);
void go_map_pool_free_(GoMapCore_ *m);

/* grow.c */

/* The chains that n entries need; 0 if Go would find the array too large. */
size_t go_map_chains_for_(const GoMapType_ *type, ptrdiff_t n);
size_t go_map_limit_for_(size_t chains);
/* Makes `table` the map's current one. */
void go_map_adopt_table_(GoMapCore_ *m, GoMapTable_ table);
/* Evacuates the next block, if the map is growing. */
void go_map_growth_step_(GoMapCore_ *m);
/* Frees the old table, with any entries still in it. */
void go_map_end_growth_(GoMapCore_ *m);
/* Ends any growth and forgets what counted towards the next, in a map that is being cleared. */
void go_map_reset_growth_(GoMapCore_ *m);
/* Moves every entry to a new, larger table. False when out of memory. */
bool go_map_grow_at_once_(GoMapCore_ *m, size_t chains);
/* Copies every chain, and any unfinished growth, to a map with a table of the same size. */
void go_map_copy_chains_(GoMapCore_ *to, const GoMapCore_ *from);

/* How growth stands, for loops and for inspection. */
typedef struct GoMapGrowthReport_ {
    size_t old_chains, evacuated; /* 0 unless the map is growing */
    size_t old_bytes;             /* what the old table holds besides the current one */
    size_t noverflow;
} GoMapGrowthReport_;

GoMapGrowthReport_ go_map_growth_report_(const GoMapCore_ *m);
size_t go_map_smallest_mask_(const GoMapCore_ *m);

/* cells.c */

/* Gives each of these keys, which are plain strings, a new cell. False when out of memory. */
bool go_map_copy_string_keys_(GoMapCore_ *m, char *slots, unsigned used);
size_t go_map_cells_bytes_(const GoMapCore_ *m);
/* Ends every cell's life, keeping only the first slab. */
void go_map_cells_clear_(GoMapCore_ *m);
void go_map_cells_free_(GoMapCore_ *m);

/* wipe.c, for a map that is `collected` */

/* Wipes the copies that splitting the block at chain `first` has left in free slots of X and Y. */
void go_map_wipe_after_split_(const GoMapCore_ *m, size_t first);
/* Wipes every slot of a map that has a table, and is not growing. */
void go_map_wipe_all_(const GoMapCore_ *m);

/* nans.c. NaN slots are numbered from 0, and some of them are free. */

size_t go_map_nan_count_(const GoMapCore_ *m);
size_t go_map_nan_slots_(const GoMapCore_ *m);
/* The tags of the bucket of slots 8 * bucket and up, and where its slots lie. */
uint8_t *go_map_nan_bucket_(const GoMapCore_ *m, size_t bucket, char **slots);
/* A number that no other NaN of this map has had, or 0 if there is none in this slot. */
uint64_t go_map_nan_serial_(const GoMapCore_ *m, size_t index);
GoMapSlot_ go_map_nan_slot_(const GoMapCore_ *m, size_t index);
/* As go_map_vacate_. */
void go_map_vacate_nan_(GoMapCore_ *m, size_t index, void *out);
size_t go_map_nans_bytes_(const GoMapCore_ *m);
void go_map_nans_free_(GoMapCore_ *m);

/* pick.c */

/* Where an entry lies in the chains: slots 0 to 7 are the first bucket, and overflow follows. */
typedef struct GoMapPosition_ {
    size_t chain, slot;
} GoMapPosition_;

uint64_t go_map_next_random_(uint64_t *state);
/* The slot at a position, if it holds an entry. */
bool go_map_slot_at_(const GoMapCore_ *m, GoMapPosition_ position, GoMapSlot_ *slot);
/* Looks for an entry at random in a bounded time, giving each much the same chance. */
bool go_map_sample_(const GoMapCore_ *m, uint64_t *random, GoMapPosition_ *position);
/* While GO_MAP_LISTING_ is raised, a key with this hash has been inserted. */
void go_map_list_insert_(GoMapCore_ *m, uint64_t hash);
size_t go_map_taking_bytes_(const GoMapCore_ *m);
void go_map_taking_free_(GoMapCore_ *m);

/* walk.c: visits a map that holds still, by chain number and then the NaNs. */

typedef struct GoMapWalk_ {
    const GoMapCore_ *map;
    /* The present *stretch*: a first bucket, a half of overflow, or a bucket of NaNs. */
    const GoMapTable_ *table; /* NULL among the NaNs */
    size_t chain;             /* or the number of the bucket of NaNs */
    size_t halves;            /* 0 for a bucket; otherwise its place in the overflow, from 1 */
    uint8_t *tags;
    char *slots;
    unsigned used;    /* its entries that go_map_walk_entries_ has not yet given */
    GoMapLink_ *link; /* to the next stretch of this chain, or NULL */
    size_t next_chain;
} GoMapWalk_;

/* Start either walk from {.map = m}. */
bool go_map_walk_stretches_(GoMapWalk_ *walk);

static inline bool go_map_walk_entries_(GoMapWalk_ *walk, GoMapSlot_ *slot) {
    while (!walk->used)
        if (!go_map_walk_stretches_(walk))
            return false;
    *slot = go_map_slot_(walk->map->type, walk->tags, walk->slots, go_lowest_bit_(walk->used));
    walk->used &= walk->used - 1;
    return true;
}

/* The start of a walk that leaves out the chains. */
static inline GoMapWalk_ go_map_walk_nans_(const GoMapCore_ *m) {
    return (GoMapWalk_){.map = m, .next_chain = m->table.mask + 1};
}

/* whole.c. NULL or false is out of memory. */

/* An empty map. Unless it is to be `tiny`, it has no table yet. */
GoMapCore_ *go_map_new_(const GoMapType_ *type, const GoAlloc *alloc, bool tiny, uint64_t seed,
                        bool repeatable);
/* The same in the caller's own header, which may be moved. It allocates nothing. */
void go_map_init_in_place_(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc,
                           uint64_t seed);
/* Drops the values of such a map, and frees all but its header. */
void go_map_free_in_place_(GoMapCore_ *m);
/* All that the map holds from its allocator. */
size_t go_map_bytes_(const GoMapCore_ *m);
/* Assigns to a key, for code that is the same for every type. */
void *go_map_assign_any_(GoMapCore_ *m, const void *key);
/* Inserts the entries of a walk over another map, with their values copied bit for bit. */
bool go_map_put_all_(GoMapCore_ *m, GoMapWalk_ walk);
/* Drops the first `count` owned values that a walk meets. */
void go_map_drop_values_(const GoMapCore_ *m, size_t count);
/* Frees a map whose values are someone else's. */
void go_map_free_without_dropping_(GoMapCore_ *m);

#endif
