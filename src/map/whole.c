/* Making, emptying, shrinking and freeing a map, and reading all of it. */
#include <gobits/hash.h>

#include "../memory/random.h"
#include "../memory/traits.h"
#include "../platform/sanitizer.h"
#include "map.h"

/* A first bucket up to this size shares the header's allocation; a larger one waits for a write. */
#define FIRST_TABLE_BUCKET_MAX 256

/* What a map searches until it has a table. It is never written. */
static GoMapTable_ no_table(void) {
    static const GoMapHead_ empty;
    return (GoMapTable_){0, (GoMapHead_ *)&empty, (char *)&empty};
}

/* The table that follows the header, with its one chain made empty. */
GO_INLINE_ GoMapTable_ clear_first_table(GoMapCore_ *m, const GoMapType_ *type) {
    char *bucket = (char *)m + GO_MAP_HEADER_SIZE_;
    GoMapHead_ *head = (GoMapHead_ *)(void *)(bucket + go_map_bucket_size_(type));
    *head = (GoMapHead_){{0}, {{0}, 0}};
    return (GoMapTable_){0, head, bucket};
}

GO_INLINE_ void init_header(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc,
                            uint64_t seed, bool repeatable) {
    static const GoMapCore_ zero; /* copying it is quicker than what gcc makes of memset */
    *m = zero;
    m->seed = seed;
    m->table = no_table();
    m->type = type;
    m->alloc = alloc;
    m->repeatable = repeatable;
}

GO_INLINE_ GoMapCore_ *new_map(const GoMapType_ *type, const GoAlloc *alloc, bool tiny,
                               uint64_t seed, bool repeatable) {
    bool has_first_table = tiny && go_map_bucket_size_(type) <= FIRST_TABLE_BUCKET_MAX &&
                           type->align <= GO_MAP_HEADER_ALIGN_;
    bool collected =
        alloc && go_map_may_hold_pointers_(type) && go_alloc_reclaims_by_itself_(alloc);
    alloc = alloc ? alloc : go_heap();
    GoMapCore_ *m = alloc->resize(alloc->ctx, NULL, 0, go_map_header_bytes_(type, has_first_table),
                                  GO_MAP_HEADER_ALIGN_);
    if (!m)
        return NULL;
    init_header(m, type, alloc, seed, repeatable);
    m->collected = collected;
    if (has_first_table) {
        m->has_first_table = true;
        m->table = clear_first_table(m, type);
        m->limit = GO_SLOTS_;
    }
    return m;
}

GoMapCore_ *go_map_new_(const GoMapType_ *type, const GoAlloc *alloc, bool tiny, uint64_t seed,
                        bool repeatable) {
    return new_map(type, alloc, tiny, seed, repeatable);
}

GoMapCore_ *go_map_make_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                         const uint64_t *seed) {
    if (hint <= GO_SLOTS_ && !seed)
        return new_map(type, alloc, true, go_random_(), false);
    size_t chains = go_map_chains_for_(type, hint);
    /* A user's seed is likely to be a small number, and the string hash multiplies by it. */
    GoMapCore_ *m = go_map_new_(type, alloc, chains <= 1,
                                seed ? go_int_hash(*seed, GO_MIX_FACTOR_) : go_random_(), seed);
    if (m && chains > 1 && !go_map_grow_at_once_(m, chains)) {
        go_map_free_(m);
        return NULL;
    }
    return m;
}

void go_map_drop_values_(const GoMapCore_ *m, size_t count) {
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = m}; count && go_map_walk_entries_(&walk, &slot); count--)
        m->type->owner.drop(go_map_val_(m->type, slot));
}

/* All but the header. */
GO_INLINE_ void free_parts(GoMapCore_ *m) {
    if (m->cells)
        go_map_cells_free_(m);
    if (m->extra) {
        if (go_map_is_growing_(m))
            go_map_end_growth_(m);
        if (m->extra->nans)
            go_map_nans_free_(m);
        if (m->extra->taking)
            go_map_taking_free_(m);
        go_map_pool_free_(m);
    }
    if (go_map_has_table_(m) && !go_map_table_follows_header_(m, &m->table))
        go_map_table_free_(m, &m->table, NULL);
}

void go_map_free_without_dropping_(GoMapCore_ *m) {
    free_parts(m);
    size_t size = go_map_header_bytes_(m->type, m->has_first_table);
    go_unpoison_(m, size);
    go_map_resize_(m, m, size, 0, GO_MAP_HEADER_ALIGN_);
}

void go_map_free_(GoMapCore_ *m) {
    if (!m)
        return;
    go_map_begin_write_(m);
    if (m->type->owner.drop)
        go_map_drop_values_(m, m->count);
    go_map_free_without_dropping_(m);
}

void go_map_init_in_place_(GoMapCore_ *m, const GoMapType_ *type, const GoAlloc *alloc,
                           uint64_t seed) {
    init_header(m, type, alloc, seed, false);
}

void go_map_free_in_place_(GoMapCore_ *m) {
    if (m->type->owner.drop)
        go_map_drop_values_(m, m->count);
    free_parts(m);
}

void go_map_clear_(GoMapCore_ *m) {
    if (!m || (!m->count && !m->cells))
        return;
    go_map_begin_write_(m);
    if (m->count) {
        go_map_note_change_(m);
        if (m->type->owner.drop)
            go_map_drop_values_(m, m->count);
        go_map_reset_growth_(m);
        if (m->collected)
            go_map_wipe_all_(m);
        go_map_table_clear_(&m->table);
        go_map_pool_clear_(m);
        go_map_nans_free_(m);
        go_map_taking_free_(m);
        m->count = 0;
        go_map_note_emptied_(m);
    }
    go_map_cells_clear_(m);
    go_map_end_write_(m);
}

size_t go_map_bytes_(const GoMapCore_ *m) {
    return go_map_header_bytes_(m->type, m->has_first_table) +
           (go_map_has_table_(m) ? go_map_table_held_(m, &m->table, NULL) : 0) +
           go_map_growth_report_(m).old_bytes + go_map_pool_bytes_(m) + go_map_cells_bytes_(m) +
           go_map_nans_bytes_(m) + go_map_taking_bytes_(m);
}

void *go_map_assign_any_(GoMapCore_ *m, const void *key) {
    return go_map_assign_slowly_(m, key, m->type->hash(key, m->seed));
}

bool go_map_put_all_(GoMapCore_ *m, GoMapWalk_ walk) {
    for (GoMapSlot_ slot; go_map_walk_entries_(&walk, &slot);) {
        void *place = go_map_assign_any_(m, go_map_key_(m->type, slot));
        if (!place)
            return false;
        memcpy(place, go_map_val_(m->type, slot), m->type->val.size);
    }
    return true;
}

/* The entries of a map literal. */
typedef struct Literal {
    const char *entries;
    size_t count, stride, val_offset;
} Literal;

/* The last of equal keys gives the value. `repeats`, if any, marks each key that came before. */
static bool put_literal(GoMapCore_ *m, Literal literal, bool *repeats) {
    for (size_t i = 0; i < literal.count; i++) {
        const char *entry = literal.entries + i * literal.stride;
        size_t count = m->count;
        void *place = go_map_assign_any_(m, entry);
        if (!place)
            return false;
        memcpy(place, entry + literal.val_offset, m->type->val.size);
        if (repeats)
            repeats[i] = m->count == count;
    }
    return true;
}

/*
 * Owned values stay the caller's if `from` fails, so those that lose to a later one are dropped
 * only now. The literal may be read-only, so each value passes through its key's slot again.
 */
static void drop_replaced(GoMapCore_ *m, Literal literal, const bool *repeats) {
    for (size_t i = 0; i < literal.count; i++) {
        const char *entry = literal.entries + i * literal.stride;
        void *place = go_map_find_(m->type, m, entry);
        if (!place)
            continue; /* a NaN */
        if (repeats[i])
            m->type->owner.drop(place);
        memcpy(place, entry + literal.val_offset, m->type->val.size);
    }
}

static bool fill_from_literal(GoMapCore_ *m, Literal literal) {
    if (!m->type->owner.drop || literal.count < 2)
        return put_literal(m, literal, NULL);
    bool *repeats = go_allocate_(m->alloc, literal.count * sizeof(bool), _Alignof(bool));
    bool filled = repeats && put_literal(m, literal, repeats);
    if (filled && m->count < literal.count)
        drop_replaced(m, literal, repeats);
    go_release_(m->alloc, repeats, literal.count * sizeof(bool), _Alignof(bool));
    return filled;
}

GoMapCore_ *go_map_from_(const GoMapType_ *type, const GoAlloc *alloc, const void *entries,
                         ptrdiff_t n, size_t stride, size_t val_offset) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "map from: length %td out of range", n);
    GoMapCore_ *m = go_map_chains_for_(type, n) ? go_map_make_(type, alloc, n, NULL) : NULL;
    if (m && !fill_from_literal(m, (Literal){entries, (size_t)n, stride, val_offset})) {
        go_map_free_without_dropping_(m);
        return NULL;
    }
    return m;
}

/* Puts `small`, a copy of the map, in its place behind the handle. */
static void replace_by(GoMapCore_ *m, GoMapCore_ *small, bool into_first_table) {
    free_parts(m);
    go_map_hand_on_marks_(m, small);
    small->state |= GO_MAP_WRITING_;
    small->keeps_seed = m->keeps_seed;
    small->has_first_table = m->has_first_table;
    *m = *small;
    if (!into_first_table)
        return;
    GoMapTable_ first = clear_first_table(m, m->type);
    go_unpoison_(first.buckets, go_map_bucket_size_(m->type));
    if (go_map_has_table_(m)) {
        go_map_table_copy_(m->type, &first, &m->table, 0, 1);
        go_map_table_free_(m, &m->table, NULL);
    }
    go_map_adopt_table_(m, first);
}

/* The entries are copied to a new map, which takes over only if it is smaller. */
bool go_map_shrink_(GoMapCore_ *m) {
    if (!m)
        return true;
    go_map_begin_write_(m);
    go_map_note_change_(m);
    GoMapCore_ small;
    init_header(&small, m->type, m->alloc, m->seed, m->repeatable);
    small.collected = m->collected;
    bool copied = go_map_reserve_(&small, (ptrdiff_t)m->count) &&
                  go_map_put_all_(&small, (GoMapWalk_){.map = m});
    bool into_first_table = m->has_first_table && m->count <= GO_SLOTS_;
    /* The header stays as large as it is, and its table, if that is used, saves an allocation. */
    size_t bytes = go_map_bytes_(&small);
    if (m->has_first_table && !(into_first_table && m->count))
        bytes += go_map_table_bytes_(m->type, 1);
    if (copied && bytes < go_map_bytes_(m))
        replace_by(m, &small, into_first_table);
    else
        free_parts(&small);
    if (copied)
        go_map_note_shrink_(m);
    go_map_end_write_(m);
    return copied;
}

void go_map_collect_(const GoMapCore_ *m, bool values, void *out) {
    if (!m)
        return;
    go_map_refuse_writer_(m);
    const GoMapColumn_ *column = values ? &m->type->val : &m->type->key;
    char *next = out;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_entries_(&walk, &slot); next += column->size)
        memcpy(next, go_map_item_(column, values ? slot.val : slot.key), column->size);
}

/* `val` is not the same as itself. Only by a three-way comparison is it the same as another. */
static void refuse_three_way(const GoMapCore_ *m, const void *val,
                             bool (*same)(const void *a, const void *b)) {
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_entries_(&walk, &slot);)
        if (same(go_map_val_(m->type, slot), val))
            go_map_panic_three_way_();
}

bool go_map_equal_(const GoMapCore_ *a, const GoMapCore_ *b,
                   bool (*same)(const void *a, const void *b)) {
    if (go_map_len_(a) != go_map_len_(b) || !go_map_len_(a))
        return go_map_len_(a) == go_map_len_(b);
    go_map_refuse_writer_(a);
    GoMapSlot_ slot;
    GoMapWalk_ first = {.map = a};
    if (same && go_map_walk_entries_(&first, &slot)) {
        const void *val = go_map_val_(a->type, slot);
        if (!same(val, val)) {
            go_map_refuse_writer_(b);
            refuse_three_way(a, val, same);
            refuse_three_way(b, val, same);
        }
    }
    for (GoMapWalk_ walk = {.map = a}; go_map_walk_entries_(&walk, &slot);) {
        const void *other = go_map_find_(a->type, b, go_map_key_(a->type, slot));
        if (!other || (same && !same(go_map_val_(a->type, slot), other)))
            return false;
    }
    return true;
}
