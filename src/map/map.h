/* What the map's source files share, and what inspection reads. Start at internal/map/layout.h. */
#ifndef GOBITS_SRC_MAP_MAP_H
#define GOBITS_SRC_MAP_MAP_H

#include <gobits/internal/map/whole.h>
#include <gobits/internal/map/write.h>

/*
 * The header, and the *inner* parts that may share its allocation: a small table, and in a clone
 * also `extra` with the pool. When the map outgrows one, its place stays unused.
 *
 *     | header | buckets | heads | extra | halves |
 */

#define GO_MAP_HEADER_ALIGN_ (2 * sizeof(void *))
#define GO_MAP_HEADER_SIZE_ GO_ROUND_UP_(sizeof(GoMapCore_), GO_MAP_HEADER_ALIGN_)

/* Go's limits: a full bucket alone, and 6.5 entries a chain from two chains up. */
static inline size_t go_map_limit_for_(size_t chains) {
    return chains == 1 ? GO_SLOTS_ : chains / 2 * 13;
}

static inline size_t go_map_table_bytes_(const GoMapType_ *type, size_t chains) {
    return chains * (go_map_bucket_size_(type) + sizeof(GoMapHead_));
}

static inline bool go_map_is_inner_(const GoMapCore_ *m, const void *part) {
    return (uintptr_t)part - (uintptr_t)m - GO_MAP_HEADER_SIZE_ < m->inner_size;
}

/* Makes a table at the start of the inner parts the map's. It is not initialised. */
static inline void go_map_use_inner_table_(GoMapCore_ *m, size_t chains) {
    char *buckets = (char *)m + GO_MAP_HEADER_SIZE_;
    m->table.mask = chains - 1;
    m->table.heads = (GoMapHead_ *)(void *)(buckets + chains * go_map_bucket_size_(m->type));
    m->table.buckets = buckets;
    m->limit = go_map_limit_for_(chains);
}

static inline bool go_map_has_table_(const GoMapCore_ *m) {
    return m->limit != 0;
}

static inline void go_map_refuse_writer_(const GoMapCore_ *m) {
    if (GO_UNLIKELY_(go_map_is_being_written_(m)))
        go_map_read_met_flag_(m);
}

GO_NORETURN_ static inline void go_map_panic_three_way_(void) {
    go_panic_(GO_PANIC_MISUSE, "equal is a three-way comparison: wrap it, as compare(a, b) == 0");
}

/* allocator.c. A map gets all its memory through these, which return NULL when there is none. */

void *go_map_resize_(GoMapCore_ *m, void *block, size_t old_size, size_t size, size_t align);
void *go_map_resize_dense_(GoMapCore_ *m, void *block, size_t old_size, size_t size, size_t align);
GO_COLD_ GO_NORETURN_ void go_map_panic_changed_by_allocator_(void);
/* Lowers a raised flag, and says so, if it is that of this thread's call of the allocator. */
bool go_map_resume_after_allocator_(GoMapCore_ *m);

static inline void *go_map_allocate_(GoMapCore_ *m, size_t size, size_t align) {
    return go_map_resize_(m, NULL, 0, size, align);
}

/* As go_release_, for a block that is not NULL. */
static inline void go_map_release_(const GoMapCore_ *m, void *block, size_t size, size_t align) {
    m->alloc->resize(m->alloc->ctx, block, size, 0, align);
}

/* table.c. Sizes are in chains, a power of two. Failure leaves the map as it was. */

/* Allocates a table, not initialised. */
bool go_map_table_new_(GoMapCore_ *m, size_t chains, GoMapTable_ *table);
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

/* chain.c */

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
/* The room that such a copy takes as an inner part, and making it there. */
size_t go_map_inner_pool_bytes_(const GoMapCore_ *from);
void go_map_inner_pool_copy_(GoMapCore_ *to, const GoMapCore_ *from, void *room);
/* Makes every half a spare. */
void go_map_pool_clear_(GoMapCore_ *m);
/* These two include `extra`. */
size_t go_map_pool_bytes_(const GoMapCore_ *m);
void go_map_pool_free_(GoMapCore_ *m);

/* grow.c */

/* The chains that n entries need; 0 if Go would find the array too large. */
size_t go_map_chains_for_(const GoMapType_ *type, ptrdiff_t n);
/* Makes `table` the map's current one. */
void go_map_adopt_table_(GoMapCore_ *m, GoMapTable_ table);
/* Evacuates the next block, if the map is growing. The plan is made before the write begins. */
GoMapPlan_ go_map_plan_step_(GoMapCore_ *m);
void go_map_growth_step_(GoMapCore_ *m, GoMapPlan_ plan);
/* Frees the old table, with any entries still in it. */
void go_map_end_growth_(GoMapCore_ *m);
/* Ends any growth and forgets what counted towards the next, in a map that is being cleared. */
void go_map_reset_growth_(GoMapCore_ *m);
/* Gives an empty table to a map that has none. False when out of memory. */
bool go_map_first_table_(GoMapCore_ *m, size_t chains);
void go_map_free_unfinished_(GoMapCore_ *m);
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

/* write.c. These do what go_map_assign_hashed_ and go_map_remove_hashed_ do, for any type. */

void *go_map_assign_slowly_(GoMapCore_ *m, const void *key, uint64_t hash);
bool go_map_remove_slowly_(GoMapCore_ *m, const void *key, uint64_t hash, void *key_out,
                           void *val_out);

/* cells.c */

/* Makes room in one piece for copies of the other map's cells, if they are few. */
bool go_map_cells_prepare_(GoMapCore_ *m, const GoMapCore_ *like);
/*
 * Gives each of these keys, which have gists, a new cell. It reads the old cell only of a long key,
 * and then sets *met_long. False when out of memory.
 */
bool go_map_copy_string_keys_(GoMapCore_ *m, char *slots, uint64_t used, bool *met_long);
/* Returns the free cells that are kept at hand to their slabs. */
void go_map_cells_put_away_(GoMapCore_ *m);
size_t go_map_cells_bytes_(const GoMapCore_ *m);
/* Ends every cell's life, keeping only the first strip. */
void go_map_cells_clear_(GoMapCore_ *m);
void go_map_cells_free_(GoMapCore_ *m);

/* wipe.c, for a map that `wipes` */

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
void go_map_vacate_nan_(GoMapCore_ *m, size_t index, void *key_out, void *val_out);
size_t go_map_nans_bytes_(const GoMapCore_ *m);
void go_map_nans_free_(GoMapCore_ *m);

/* sample.c */

/* Where an entry lies in the chains: slots 0 to 7 are the first bucket, and overflow follows. */
typedef struct GoMapPosition_ {
    size_t chain, slot;
} GoMapPosition_;

uint64_t go_map_next_random_(uint64_t *state);

/* The head of a chain of m->table, or NULL for the Y of an old chain that has not split. */
static inline GoMapHead_ *go_map_head_of_chain_(const GoMapCore_ *m, size_t chain) {
    const GoMapTable_ *table = go_map_home_(m, chain);
    return chain <= table->mask ? &table->heads[chain] : NULL;
}

/* Moves to the first entry of the chain at or after this slot of its head, going round. */
bool go_map_any_in_chain_(const GoMapCore_ *m, GoMapPosition_ *position);
/* The slot at a position, if it holds an entry. */
bool go_map_slot_at_(const GoMapCore_ *m, GoMapPosition_ position, GoMapSlot_ *slot);
/* Looks for an entry at random in a bounded time, giving each much the same chance. */
bool go_map_sample_(const GoMapCore_ *m, uint64_t *random, GoMapPosition_ *position);

/* taking.c */

/* A table is *sparse* with fewer entries than one for this many chains. */
#define GO_SPARSE_CHAINS_ 16

typedef struct GoMapTaking_ {
    size_t chain;      /* of the last entry taken */
    size_t count_left; /* the map's, just after that */
    size_t *list;
    size_t list_len;
} GoMapTaking_;

/* NULL for a small table, and when out of memory, which only makes a take slower. */
GoMapTaking_ *go_map_taking_(GoMapCore_ *m);
/* Makes an empty list, with room for a sparse table's chains, unless it is out of memory. */
void go_map_begin_list_(GoMapCore_ *m);
size_t go_map_taking_bytes_(const GoMapCore_ *m);
void go_map_taking_free_(GoMapCore_ *m);

/* order.c */

size_t go_map_order_bytes_(const GoMapCore_ *m);
void go_map_order_free_(GoMapCore_ *m);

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

/* A *tour* visits the entries of a map that holds still: oldest first if it is ordered. */
typedef struct GoMapTour_ {
    GoMapWalk_ walk;
    const GoMapNode_ *node; /* NULL unless the map has an order */
    char *key, *val;
} GoMapTour_;

static inline GoMapTour_ go_map_tour_(const GoMapCore_ *m) {
    const GoMapOrder_ *order = m && m->extra ? m->extra->order : NULL;
    return (GoMapTour_){.walk.map = m, .node = order ? &order->ends : NULL};
}

/* A tour that leaves out the chains. */
static inline GoMapTour_ go_map_tour_of_nans_(const GoMapCore_ *m) {
    return (GoMapTour_){.walk = {.map = m, .next_chain = m->table.mask + 1}};
}

/* Sets `key` and `val` to those of the next entry, if there is one. */
bool go_map_tour_on_(GoMapTour_ *tour);

bool go_map_find_slot_(const GoMapCore_ *m, const void *key, GoMapSlot_ *slot);

/* Changes whenever an entry comes, goes or moves. It tells whether a callback wrote to the map. */
static inline uint64_t go_map_stamp_(const GoMapCore_ *m) {
    return 2 * go_map_see_(m) + m->count;
}

/* owned.c */

/* Panics if the type owns something that it cannot copy. */
void go_map_refuse_shallow_copy_(const GoMapType_ *type);
/* Replaces a key and a value that `from` owns by copies of them: both, or neither. */
bool go_map_copy_owned_(const GoMapCore_ *from, const GoAlloc *alloc, void *key, void *val);

/* whole.c. NULL or false is out of memory. */

/* An empty map that has no table yet. */
GoMapCore_ *go_map_new_(const GoMapType_ *type, const GoAlloc *alloc, size_t inner_size,
                        uint64_t seed, bool repeatable);
/* An empty map with room for `hint` entries. */
GoMapCore_ *go_map_new_for_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                            uint64_t seed, bool repeatable);
/* An empty map in the caller's own header, which may be moved. It allocates nothing. */
void go_map_init_in_place_(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc,
                           uint64_t seed);
/* Drops the entries of such a map, and frees all but its header. */
void go_map_free_in_place_(GoMapCore_ *m);
/* All that the map holds from its allocator. */
size_t go_map_bytes_(const GoMapCore_ *m);
/* Assigns to a key, for code that is the same for every type. */
void *go_map_assign_any_(GoMapCore_ *m, const void *key);
/* Puts the entries of a tour of another map, with their values copied bit for bit. */
bool go_map_put_all_(GoMapCore_ *m, GoMapTour_ tour);
/* Frees all but the header, and drops nothing. */
void go_map_free_parts_(GoMapCore_ *m);
/* Frees a map whose values are someone else's. */
void go_map_free_without_dropping_(GoMapCore_ *m);

#endif
