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
 *   gist       Two words that determine a short string, or hold a long one's hash (key.h). A slot
 *              has the gist of a GoStr key, so that searching and growing seldom read its cell.
 *   draft      A new entry that has its cells but no slot yet.
 *   growth     Going from the *old* table to the current one, which has twice as many chains or
 *              just as many. Moving a block of old chains over is to *evacuate* it. In doubling, an
 *              old chain splits into *X*, which keeps its number, and *Y*.
 *   home       The table, old or current, in which a hash has its chain now.
 *   tie        An entry in overflow whose tag occurs twice in its chain. Loops take care over ties.
 *   type       The constant description of one declared map: sizes, hash and equality. It has two
 *              *columns*, which say where the keys and where the values lie.
 *   light      Of a key: so quick to hash and compare that a call would be much of an operation.
 *   probe      A key that is being looked for, with its hash and its gist.
 *   quick path The inlined part of an operation, which looks at the head and tries one slot.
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
 *   key.h       hashing and comparing keys
 *   layout.h    the structures
 *   changes.h   how a write tells other threads and open loops what it does
 *   chain.h     finding slots by their tags, and giving an entry a slot in its chain
 *   grow.h      growth
 *   lookup.h    finding a key
 *   order.h     the nodes of an ordered map
 *   cells.h     what lies outside the slots
 *   write.h     assigning and removing: follow one insert from go_map_assign_
 *   iter.h      loops: follow one step from go_map_next_
 *   batch.h     one operation on many keys
 *   whole.h     the operations that are the same for every type
 *   pick.h      deleting the entry that a loop is at
 *   describe.h, forward.h, declare.h   the macros that make a type and its typed functions
 *
 * Invariants, which GO_MAP_CHECK verifies
 *   - No linked half is empty, so a link leads somewhere exactly when one of its tags is not 0.
 *   - A head's link has GO_LINK_LONG_ exactly when a second half follows the first.
 *   - It has GO_LINK_TIES_ if the chain is long or has a tie, and may keep it when neither holds.
 *   - An entry in a first bucket never changes its slot number, even when the table grows.
 *   - A gist is that of its string.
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
    GoMapTable_ unfinished; /* what a reserve was filling when a custom hash panicked; see grow.c */
    struct GoMapNans_ *nans;
    struct GoMapTaking_ *taking; /* see taking.c */
    struct GoMapOrder_ *order;   /* see order.h */
} GoMapExtra_;

/* The flags of `state`. Any of them takes a write off its quick path. */
#define GO_MAP_WRITING_ 1U
#define GO_MAP_GROWING_ 2U
#define GO_MAP_LISTING_ 4U /* inserts must be reported to pick.c */
/* The whole state of a map that has been freed. It includes GO_MAP_WRITING_. */
#define GO_MAP_FREED_ 0x7eed0f01U

/*
 * What a handle points to. A lookup reads only as far as `state`, which lies beyond the words that
 * malloc writes in a freed block.
 */
typedef struct GoMapCore_ {
    uint64_t seed;
    GoMapTable_ table;
    unsigned state;
    uint16_t inner_size; /* the bytes of *inner* parts, which follow in the same allocation */
    bool repeatable : 1; /* its seeds follow from the user's */
    bool keeps_seed : 1; /* it draws no new seed on becoming empty, so callers may keep hashes */
    bool on_heap : 1;    /* so its allocator runs none of the user's code: see allocator.c */
    bool collected : 1;  /* it may hold pointers, and its allocator reclaims memory by itself */
    bool wipes : 1;      /* it may hold pointers, and a collector looks in it: see wipe.c */
    size_t count;
    size_t limit; /* the count past which the table doubles; 0 while there is no table */

    /* Only changes.h, changes.c and allocator.c touch these five. */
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
    bool in_node;  /* of the values of an ordered map: see order.h */
    bool has_gist; /* it is a key that is just a GoStr, and is stored as a GoMapString_ */
} GoMapColumn_;

/*
 * A GoStr key as its slot stores it. It begins with a true GoStr, unless its gist is packed. Then
 * the true one, which a user may be given the address of, lies in the cell before the bytes.
 */
typedef struct GoMapString_ {
    const char *ptr;
    GoGist_ gist;
} GoMapString_;

/* The three words lie with no padding. */
#define GO_MAP_STRING_SIZE_ (sizeof(GoStr) + sizeof(uint64_t))

/* A key as an argument of a call that leaves a quick path; see lookup.h. */
typedef union GoMapKeyArg_ {
    uint64_t words[2];
    unsigned char bytes[2 * sizeof(uint64_t)];
    const void *address;
} GoMapKeyArg_;

/* Which entries of a block's first buckets go to Y: bit 8 * slot + the chain's place in the block.
 */
typedef uint64_t GoMapPlan_;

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
    GoOwner_ owner, key_owner; /* of the values, and of the keys */
    size_t item_val_offset;    /* in a Name_entry, which begins with the key */
    size_t val_alloc_offset;   /* see GO_ALLOC_OFFSET_ */
    /* Removes and drops every entry, one at a time. NULL if the map owns nothing. */
    void (*drain)(GoMapCore_ *m);

    /* The go_map_ functions of these names, compiled for this type and kept out of line. */
    GoMapFound_ (*search)(const GoMapCore_ *m, const void *key, uint64_t hash);
    void *(*assign_anywhere)(GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash);
    void (*evacuate)(GoMapCore_ *m, const GoMapTable_ *old, size_t first, GoMapPlan_ plan);
    GoMapPlan_ (*plan)(GoMapCore_ *m, const GoMapTable_ *old, size_t first); /* of custom keys */
} GoMapType_;

GO_INLINE_ size_t go_map_len_(const GoMapCore_ *m) {
    return m ? m->count : 0;
}

GO_INLINE_ bool go_map_in_cell_(const GoMapColumn_ *column) {
    return column->size > GO_INLINE_MAX_ || column->in_node;
}

/* What a key or a value takes in its slot. */
GO_INLINE_ size_t go_map_stored_size_(const GoMapColumn_ *column) {
    return go_map_in_cell_(column) ? sizeof(void *)
           : column->has_gist      ? GO_MAP_STRING_SIZE_
                                   : column->size;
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

/* Whether hashing and comparing keys run the user's code, which may panic or use the map. */
GO_INLINE_ bool go_map_has_custom_keys_(const GoMapType_ *type) {
    return (type->key.kinds & GO_KIND_OTHER_) != 0;
}

/* type->hash, which the compiler would not inline for a string. */
GO_INLINE_ uint64_t go_map_hash_(const GoMapType_ *type, const void *key, uint64_t seed) {
    if (type->key.has_gist)
        return go_mix_finish_(go_mix_string_(go_field_str_(key), seed));
    GO_ASSUME_(type->hash != NULL);
    return type->hash(key, seed);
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

GO_INLINE_ GoMapString_ go_map_string_at_(const char *stored) {
    GoMapString_ string;
    memcpy(&string.ptr, stored, sizeof string.ptr);
    memcpy(&string.gist.rest, stored + sizeof string.ptr, sizeof string.gist.rest);
    memcpy(&string.gist.first, stored + sizeof(GoStr), sizeof string.gist.first);
    return string;
}

/* How far into its cell the bytes of a string with this gist lie. */
GO_INLINE_ size_t go_map_cell_lead_(size_t rest) {
    return (size_t)go_gist_is_packed_(rest) * sizeof(GoStr);
}

/* The key or value itself, given where it is stored. */
GO_INLINE_ char *go_map_item_(const GoMapColumn_ *column, char *stored) {
    if (go_map_in_cell_(column))
        memcpy(&stored, stored, sizeof(char *));
    else if (column->has_gist && go_gist_is_packed_(go_map_string_at_(stored).gist.rest))
        stored = (char *)go_map_string_at_(stored).ptr - sizeof(GoStr);
    GO_ASSUME_(stored != NULL);
    return stored;
}

GO_INLINE_ char *go_map_key_(const GoMapType_ *type, GoMapSlot_ slot) {
    return go_map_item_(&type->key, slot.key);
}

GO_INLINE_ char *go_map_key_at_(const GoMapType_ *type, char *slots, size_t index) {
    return go_map_item_(&type->key, go_map_stored_(type, &type->key, slots, index));
}

/* Where to copy a stored key from. A GoStr is made in `room`, to save reading its cell. */
GO_INLINE_ const void *go_map_key_to_copy_(const GoMapType_ *type, char *stored, GoStr *room) {
    if (!type->key.has_gist)
        return go_map_item_(&type->key, stored);
    GoMapString_ key = go_map_string_at_(stored);
    room->ptr = key.ptr;
    room->len = (ptrdiff_t)go_gist_len_(key.gist.rest);
    return room;
}

GO_INLINE_ char *go_map_val_(const GoMapType_ *type, GoMapSlot_ slot) {
    return go_map_item_(&type->val, slot.val);
}

#endif
