/*
 * How a map lies in memory. Start here.
 *
 * Glossary
 *   entry      A key and its value.
 *   slot       The room for one entry.
 *   tag        One byte for each slot: the top byte of its key's hash, or 0 if it is free. Go calls
 *              it tophash.
 *   bucket     Eight slots. It is stored as two *halves* of four.
 *   chain      The entries whose hashes end in the same B bits: a *first bucket*, and then
 *              *overflow* buckets if that fills up. Those are added and removed a half at a time.
 *   link       Leads to a half of overflow, and holds that half's four tags.
 *   head       The first bucket's tags and the chain's first link: 16 bytes, compared all at once.
 *   table      The heads and the first buckets of 2^B chains.
 *   block      Eight chains whose numbers differ only in the last three bits. It is what one write
 *              evacuates and what a loop reads at a time.
 *   pool       Where a map keeps its halves of overflow, which it numbers from 0. A half that is in
 *              no chain is a *spare*.
 *   cell       Memory for what does not fit in a slot: the bytes of a copied string, or a key or
 *              value over GO_INLINE_MAX_ bytes. A cell never moves.
 *   draft      A new entry that has its cells but no slot yet.
 *   growth     Going from the *old* table to the current one, which has twice as many chains or
 *              just as many. Moving a block of old chains over is to *evacuate* it. In doubling, an
 *              old chain splits into *X*, which keeps its number, and *Y*.
 *   home       The table, old or current, in which a hash has its chain now.
 *   tie        An entry in overflow whose tag occurs twice in its chain. Loops take care over ties.
 *   type       The constant description of one declared map: sizes, hash and equality. It has two
 *              *columns*, which say where the keys and where the values lie.
 *   light      Of a key: so quick to hash and compare that a call would be much of an operation.
 *   quick path The inlined part of an operation, which looks at the head and the first bucket.
 *
 *                   chain 0                   chain 1
 *     heads    | 8 tags | empty link |   | 8 tags | link: 4 tags, * |
 *     buckets  | 8 slots             |   | 8 slots               |  |
 *                        .---------------------------------------'
 *                        v
 *     pool             | 4 slots | link: 4 tags, * |-> | 4 slots | empty link |
 *
 * Reading order. Each file needs only those before it. Its slower parts are in the source of the
 * same name under src/map/.
 *   key.h       hashing and comparing keys (on mix.h)
 *   layout.h    the structures
 *   tags.h      finding slots by their tags
 *   changes.h   how a write tells other threads and open loops what it does
 *   overflow.h  giving an entry a slot in its chain
 *   grow.h      growth
 *   lookup.h    finding a key
 *   cells.h     what lies outside the slots
 *   nans.h      keys that are not equal to themselves
 *   write.h     assigning and removing: follow one insert from go_map_assign_
 *   iter.h      loops: follow one step from go_map_next_
 *   batch.h     one operation on many keys
 *   pick.h      reaching an entry without its key
 *   whole.h, clone.h        the map as a whole
 *   describe.h, declare.h   the macros that make a type and its typed functions
 *
 * Invariants, which GO_MAP_CHECK verifies
 *   - No linked half is empty, so a link leads somewhere exactly when one of its tags is not 0.
 *   - A head's link has GO_LINK_LONG_ exactly when a second half follows the first.
 *   - It has GO_LINK_TIES_ if the chain is long or has a tie, and may keep it when neither holds.
 *   - An entry in a first bucket never changes its slot number, even when the table grows.
 *   - A key that is not equal to itself (NaN) is in no chain.
 */
#ifndef GOBITS_INTERNAL_MAP_LAYOUT_H
#define GOBITS_INTERNAL_MAP_LAYOUT_H

#include <gobits/internal/map/key.h>
#include <gobits/internal/options.h>
#include <gobits/panic.h>

#define GO_SLOTS_ 8
#define GO_HALF_SLOTS_ 4
#define GO_BLOCK_CHAINS_ 8
#define GO_INLINE_MAX_ 128

/* The flags of a link, which only a head's link uses. The half's number stands above them. */
#define GO_LINK_LONG_ 1U
#define GO_LINK_TIES_ 2U
#define GO_LINK_FLAG_BITS_ 2

typedef struct GoMapLink_ {
    uint8_t tags[GO_HALF_SLOTS_];
    uint32_t to;
} GoMapLink_;

typedef struct GoMapHead_ {
    uint8_t tags[GO_SLOTS_];
    GoMapLink_ link;
} GoMapHead_;

typedef struct GoMapTable_ {
    size_t mask; /* 2^B - 1 */
    GoMapHead_ *heads;
    char *buckets;
} GoMapTable_;

/* The state of growth, which only grow.h and grow.c touch. */
typedef struct GoMapGrowthState_ {
    GoMapTable_ old;  /* in same-size growth, the current table again */
    size_t nevacuate; /* old chains below this number have been evacuated */
    size_t noverflow; /* overflow buckets linked since growth last began */
} GoMapGrowthState_;

/* The pool belongs to the map and not to a table, so that evacuation can reuse its halves. */
typedef struct GoMapPool_ {
    char **chunks; /* where each GO_CHUNK_HALVES_ halves lie */
    char *first_chunk;
    uint32_t capacity; /* in halves */
    uint32_t touched;  /* halves from this number up have not been used */
    uint32_t returned; /* 1 + the number of the half last given back, or 0 */
    uint32_t longest;  /* no chain has had more halves than this */
} GoMapPool_;

/* What a map needs only once it has overflow, more than one block, or a NaN. */
typedef struct GoMapExtra_ {
    GoMapPool_ pool;
    GoMapGrowthState_ growth;
    struct GoMapNans_ *nans;
    struct GoMapTaking_ *taking; /* see pick.c */
} GoMapExtra_;

/* The flags of `state`. Any of them takes a write off its quick path. */
#define GO_MAP_WRITING_ 1U
#define GO_MAP_GROWING_ 2U
#define GO_MAP_LISTING_ 4U /* inserts must be reported to pick.c */

/* What a handle points to. */
typedef struct GoMapCore_ {
    unsigned state;
    bool repeatable;      /* its seeds follow from the user's */
    bool keeps_seed;      /* it draws no new seed on becoming empty, so callers may keep hashes */
    bool has_first_table; /* a table of one bucket follows this header, in the same allocation */
    bool collected;       /* it may hold pointers, and its allocator reclaims memory by itself */
    uint64_t seed;
    GoMapTable_ table;
    size_t count;
    size_t limit; /* the count past which the table doubles; 0 while there is no table */

    /* Only changes.h and changes.c touch these five. */
    uint64_t changes;
    const char *removed;
    uint64_t epoch, shrinks, moves;

    const struct GoMapType_ *type;
    const GoAlloc *alloc;
    GoMapExtra_ *extra;        /* or NULL */
    struct GoMapCells_ *cells; /* or NULL */
} GoMapCore_;

/* The keys, or the values. In a half, that of slot i lies at offset + i * stride. */
typedef struct GoMapColumn_ {
    size_t size, align; /* of the user's type */
    size_t offset, stride;
    unsigned kinds;
} GoMapColumn_;

/* The addresses of one slot's parts. `key` and `val` hold a pointer if the item is in a cell. */
typedef struct GoMapSlot_ {
    uint8_t *tag;
    char *key, *val;
} GoMapSlot_;

/* The result of a search: enough of a slot to tell the rest, and it fits in two registers. */
typedef struct GoMapFound_ {
    uint8_t *tag; /* NULL if the key is absent */
    char *val;
} GoMapFound_;

/* A type is constant, so inlined code folds it away. */
typedef struct GoMapType_ {
    GoMapColumn_ key, val;
    bool paired; /* each key lies beside its value; if not, four keys come before four values */
    size_t half_size, align;
    size_t linked_half_size; /* in the pool, where a link follows the slots */
    const GoField_ *fields;  /* of the key; a custom key is one field of GO_KIND_OTHER_ */
    size_t field_count;
    uint64_t (*hash)(const void *key, uint64_t seed);
    bool (*equal)(const void *a, const void *b);
    GoOwner_ owner; /* of the values */

    /* The go_map_ functions of these names, compiled for this type and kept out of line. */
    GoMapFound_ (*search)(const GoMapCore_ *m, const void *key, uint64_t hash);
    void *(*insert)(GoMapCore_ *m, const void *key, uint64_t hash);
    void (*evacuate)(GoMapCore_ *m, const GoMapTable_ *old, size_t first);
} GoMapType_;

GO_INLINE_ size_t go_map_len_(const GoMapCore_ *m) {
    return m ? m->count : 0;
}

GO_INLINE_ bool go_map_in_cell_(const GoMapColumn_ *column) {
    return column->size > GO_INLINE_MAX_;
}

/* What a key or a value takes in its slot. */
GO_INLINE_ size_t go_map_stored_size_(const GoMapColumn_ *column) {
    return go_map_in_cell_(column) ? sizeof(void *) : column->size;
}

GO_INLINE_ bool go_map_keys_have_cells_(const GoMapType_ *type) {
    return type->key.kinds & GO_KIND_STR_ || go_map_in_cell_(&type->key);
}

GO_INLINE_ bool go_map_has_cells_(const GoMapType_ *type) {
    return go_map_keys_have_cells_(type) || go_map_in_cell_(&type->val);
}

GO_INLINE_ bool go_map_may_hold_pointers_(const GoMapType_ *type) {
    unsigned numbers = GO_KIND_SIGNED_ | GO_KIND_UNSIGNED_ | GO_KIND_FLOAT_;
    return go_map_has_cells_(type) || ((type->key.kinds | type->val.kinds) & ~numbers) != 0;
}

GO_INLINE_ bool go_map_key_is_one_string_(const GoMapType_ *type) {
    return type->key.kinds == GO_KIND_STR_ && type->field_count == 1;
}

/*
 * type->hash and type->equal. The compiler would not inline those for a string, and only inlined do
 * the two share their loads of the key's bytes.
 */
GO_INLINE_ uint64_t go_map_hash_(const GoMapType_ *type, const void *key, uint64_t seed) {
    if (!go_map_key_is_one_string_(type))
        return type->hash(key, seed);
    GoKeyMixer_ mixer = {seed, 0, 0};
    go_mixer_add_(&mixer, type->fields, key);
    return go_mixer_finish_(&mixer);
}

GO_INLINE_ bool go_map_same_key_(const GoMapType_ *type, const void *a, const void *b) {
    return go_map_key_is_one_string_(type) ? go_field_equal_(type->fields, a, b)
                                           : type->equal(a, b);
}

GO_INLINE_ size_t go_map_bucket_size_(const GoMapType_ *type) {
    return 2 * type->half_size;
}

GO_INLINE_ char *go_map_bucket_(const GoMapType_ *type, const GoMapTable_ *table, size_t chain) {
    return table->buckets + chain * go_map_bucket_size_(type);
}

/* Where the key or value of a slot is stored. `index` may run on through several halves. */
GO_INLINE_ char *go_map_stored_(const GoMapType_ *type, const GoMapColumn_ *column, char *slots,
                                size_t index) {
    if (!type->paired) {
        slots += index / GO_HALF_SLOTS_ * type->half_size;
        index %= GO_HALF_SLOTS_;
    }
    return slots + column->offset + index * column->stride;
}

GO_INLINE_ GoMapSlot_ go_map_slot_(const GoMapType_ *type, uint8_t *tags, char *slots,
                                   size_t index) {
    GoMapSlot_ slot = {tags + index, go_map_stored_(type, &type->key, slots, index),
                       go_map_stored_(type, &type->val, slots, index)};
    return slot;
}

GO_INLINE_ GoMapFound_ go_map_found_(GoMapSlot_ slot) {
    GoMapFound_ found = {slot.tag, slot.val};
    return found;
}

/* The tags of a half are aligned to four, so a tag's address tells its slot's place in the half. */
GO_INLINE_ GoMapSlot_ go_map_found_slot_(const GoMapType_ *type, GoMapFound_ found) {
    size_t index = (uintptr_t)found.tag % GO_HALF_SLOTS_;
    char *half = found.val - type->val.offset - index * type->val.stride;
    GoMapSlot_ slot = {found.tag, half + index * type->key.stride, found.val};
    return slot;
}

/* The key or value itself, given where it is stored. */
GO_INLINE_ char *go_map_item_(const GoMapColumn_ *column, char *stored) {
    if (go_map_in_cell_(column))
        memcpy(&stored, stored, sizeof(char *));
    GO_ASSUME_(stored != NULL);
    return stored;
}

GO_INLINE_ char *go_map_key_(const GoMapType_ *type, GoMapSlot_ slot) {
    return go_map_item_(&type->key, slot.key);
}

GO_INLINE_ char *go_map_key_at_(const GoMapType_ *type, char *slots, size_t index) {
    return go_map_item_(&type->key, go_map_stored_(type, &type->key, slots, index));
}

GO_INLINE_ char *go_map_val_(const GoMapType_ *type, GoMapSlot_ slot) {
    return go_map_item_(&type->val, slot.val);
}

#endif
