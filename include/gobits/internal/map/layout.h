/*
 * How a map lies in memory.
 *
 * A *table* has 2^B *chains*, and the low B bits of a hash choose one. A chain is a *first bucket*
 * of eight slots, then any *overflow buckets*. The table keeps first buckets in three arrays, so
 * that a miss reads only the smallest:
 *
 *     heads    | 8 tags, filter | 8 tags, filter | ...      10 bytes a chain
 *     buckets  | 8 slots        | 8 slots        | ...
 *     links    | NULL           | *              | ...
 *                                 `--> overflow bucket: 8 tags, next, 8 slots
 *
 * Invariants
 *   - A chain's *filter* has bit (tag >> 4) set exactly for the tags in its overflow buckets.
 *   - No linked overflow bucket is empty, so filter and link are both zero or both not.
 *   - An entry in a first bucket never changes its slot number, even when the table grows.
 *   - While the map grows, chain i of `old` is still in use if i >= nevacuate. The chains of
 *     `table` that it will become are not initialised, or are the same memory.
 *   - A key that is not equal to itself (NaN) is in no chain, but in the list `nans`.
 *
 * What does not fit in a slot lives in a *cell* of its own, which never moves: the bytes of a
 * copied string, and a key or value over GO_INLINE_MAX_ bytes.
 */
#ifndef GOBITS_INTERNAL_MAP_LAYOUT_H
#define GOBITS_INTERNAL_MAP_LAYOUT_H

#include <gobits/alloc.h>
#include <gobits/internal/map/key.h>
#include <gobits/internal/map/tags.h>
#include <gobits/panic.h>

#define GO_INLINE_MAX_ 128

/* A *block* is eight aligned chains: what one write evacuates, and one bit scan iterates. */
#define GO_BLOCK_CHAINS_ 8

typedef struct GoMapHead_ {
    uint8_t tags[GO_SLOTS_];
    uint16_t filter;
} GoMapHead_;

/* Its slots follow, at the type's overflow_offset. */
typedef struct GoMapOverflow_ {
    uint8_t tags[GO_SLOTS_];
    struct GoMapOverflow_ *next;
} GoMapOverflow_;

typedef struct GoMapTable_ {
    size_t mask; /* 2^B - 1 */
    GoMapHead_ *heads;
    char *buckets;
    GoMapOverflow_ **links;
} GoMapTable_;

/* Overflow buckets belong to the map, not to a table, so that evacuation can reuse them. */
typedef struct GoMapPool_ {
    GoMapOverflow_ *spare; /* unlinked from a chain */
    char *fresh, *end;     /* never used */
    struct GoMapChunk_ *chunks;
    size_t capacity;
} GoMapPool_;

/*
 * What a map needs only once it has two chains or a NaN. Until then it shares a read-only, empty
 * one, which keeps a tiny map a quarter smaller.
 */
typedef struct GoMapExtra_ {
    GoMapTable_ old; /* in same-size growth, `table` again */
    size_t nevacuate;
    size_t noverflow; /* overflow buckets linked since growth last began */
    GoMapPool_ pool;
    GoMapOverflow_ *nans;
    bool links_untouched; /* see go_map_touch_ahead_ */
} GoMapExtra_;

/* The flags of `state`. */
#define GO_MAP_WRITING_ 1U
#define GO_MAP_GROWING_ 2U

/* What is added to `changes`: a rise of exactly 1 is one removal that moved nothing. */
#define GO_MAP_REMOVAL_ 1U
#define GO_MAP_ANY_CHANGE_ 2U

typedef struct GoMapCore_ {
    unsigned state;
    bool repeatable; /* made from the user's seed */
    bool has_room;   /* a table of one bucket follows this header, in the same allocation */
    bool has_extra;  /* of its own */
    uint64_t seed;
    GoMapTable_ table;
    size_t count;
    size_t limit; /* the count past which the table doubles */

    /* Rises with each write that a loop must know of: all but overwrites and first-bucket inserts.
     */
    uint64_t changes;
    const char *removed; /* the slot last vacated */
    const struct GoMapType_ *type;
    const GoAlloc *alloc;
    GoMapExtra_ *extra;
    struct GoMapCells_ *cells;
    uint64_t epoch;   /* counts the times the map was emptied */
    uint64_t shrinks; /* counts calls of shrink */
} GoMapCore_;

/* Where one of a bucket's keys or values lies: at offset + slot * stride. */
typedef struct GoMapColumn_ {
    size_t size, align; /* of the user's type */
    size_t offset, stride;
    unsigned kinds;
} GoMapColumn_;

/* What a declared map type is. It is constant, so inlined code folds it away. */
typedef struct GoMapType_ {
    GoMapColumn_ key, val;
    size_t bucket_size, bucket_align, overflow_offset;
    const GoField_ *fields; /* of the key; a custom key is one field of GO_KIND_OTHER_ */
    size_t field_count;
    uint64_t (*hash)(const void *key, uint64_t seed);
    bool (*equal)(const void *a, const void *b);

    /* The slow paths, each compiled for this type and kept out of line. */

    void *(*assign_slowly)(GoMapCore_ *m, const void *key, uint64_t hash);
    void *(*insert)(GoMapCore_ *m, const void *key, uint64_t hash);
    bool (*remove_slowly)(GoMapCore_ *m, const void *key, uint64_t hash, void *out);
    void (*evacuate)(GoMapCore_ *m);
} GoMapType_;

/* A slot of a first bucket or an overflow bucket. */
typedef struct GoMapSpot_ {
    uint8_t *tags;
    char *bucket;
    size_t slot;
} GoMapSpot_;

GO_INLINE_ bool go_map_indirect_(const GoMapColumn_ *column) {
    return column->size > GO_INLINE_MAX_;
}

GO_INLINE_ size_t go_map_stored_size_(const GoMapColumn_ *column) {
    return go_map_indirect_(column) ? sizeof(void *) : column->size;
}

/* Whether each key lies beside its value. */
GO_INLINE_ bool go_map_paired_(const GoMapType_ *type) {
    return type->key.stride * GO_SLOTS_ == type->bucket_size;
}

GO_INLINE_ bool go_map_keys_outside_(const GoMapType_ *type) {
    return type->key.kinds & GO_KIND_STR_ || go_map_indirect_(&type->key);
}

GO_INLINE_ bool go_map_has_cells_(const GoMapType_ *type) {
    return go_map_keys_outside_(type) || go_map_indirect_(&type->val);
}

/* Whether a key may differ from itself. */
GO_INLINE_ bool go_map_may_hold_nans_(const GoMapType_ *type) {
    return (type->key.kinds & (GO_KIND_FLOAT_ | GO_KIND_OTHER_)) != 0;
}

/* What the slot holds: the key or value, or the pointer to its cell. */
GO_INLINE_ char *go_map_stored_(const GoMapColumn_ *column, char *bucket, size_t slot) {
    return bucket + column->offset + slot * column->stride;
}

/* The key or value itself. */
GO_INLINE_ char *go_map_item_(const GoMapColumn_ *column, char *bucket, size_t slot) {
    char *item = go_map_stored_(column, bucket, slot);
    if (go_map_indirect_(column))
        memcpy(&item, item, sizeof(char *));
    GO_ASSUME_(item != NULL);
    return item;
}

GO_INLINE_ char *go_map_bucket_(const GoMapType_ *type, const GoMapTable_ *table, size_t chain) {
    return table->buckets + chain * type->bucket_size;
}

GO_INLINE_ char *go_map_overflow_slots_(const GoMapType_ *type, GoMapOverflow_ *overflow) {
    return (char *)overflow + type->overflow_offset;
}

GO_INLINE_ unsigned go_map_filter_bit_(uint64_t hash) {
    return 1U << (hash >> 60);
}

GO_INLINE_ bool go_map_may_have_overflowed_(const GoMapHead_ *head, uint64_t hash) {
    return (unsigned)head->filter >> (hash >> 60) & 1;
}

/* The table that holds this hash now. */
GO_INLINE_ const GoMapTable_ *go_map_home_(const GoMapCore_ *m, uint64_t hash) {
    bool unmoved = m->state & GO_MAP_GROWING_ && (hash & m->extra->old.mask) >= m->extra->nevacuate;
    return unmoved ? &m->extra->old : &m->table;
}

#endif
