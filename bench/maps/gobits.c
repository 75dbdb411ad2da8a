#include <gobits.h>

#include "keys.h"

#define VERSION GOBITS_VERSION
#define MAP_FURTHER

#if defined(KEYS_BORROWED)
GO_MAP_CUSTOM(Table, GoStr, Value, go_str_hash, go_str_equal);
#elif defined(KEYS_CSTRING)
static inline uint64_t key_hash(const char *key, uint64_t seed) {
    (void)seed;
    return cstring_hash(key);
}

static inline bool key_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

GO_MAP_CUSTOM(Table, const char *, Value, key_hash, key_equal);
#elif defined(KEYS_STRUCT)
GO_MAP_STRUCT(Table, Key, Value, id, zone, kind);
#elif defined(KEYS_CUSTOM)
static inline uint64_t key_hash(Key key, uint64_t seed) {
    (void)seed;
    return custom_hash(key);
}

static inline bool key_equal(Key a, Key b) {
    return a == b;
}

GO_MAP_CUSTOM(Table, Key, Value, key_hash, key_equal);
#else
GO_MAP(Table, Key, Value);
#endif
typedef Table Map;

/* A key of the input as the map takes it. */
#ifdef KEYS_CSTRING
#define PROBE(key) (key).ptr
#else
#define PROBE(key) (key)
#endif

ADAPTER const GoAlloc *heap(void) {
    return bench_small_pages ? go_heap_small_pages() : NULL;
}

ADAPTER void map_init(Map *map, size_t hint) {
    *map = Table_make(heap(), (ptrdiff_t)hint);
}

ADAPTER void map_free(Map *map) {
    Table_free(map);
}

ADAPTER size_t map_len(Map *map) {
    return (size_t)Table_len(*map);
}

ADAPTER void map_put(Map *map, Key key, Value value) {
    Table_put(*map, PROBE(key), value);
}

ADAPTER uint64_t map_get(Map *map, Key key) {
    const Value *value = Table_find(*map, PROBE(key));
    return value ? NUMBER(*value) : 0;
}

ADAPTER void map_count(Map *map, Key key) {
    NUMBER(*Table_slot(*map, PROBE(key)))++;
}

ADAPTER void map_delete(Map *map, Key key) {
    Table_delete(*map, PROBE(key));
}

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    for (Table_iter it = Table_range(*map); Table_next(&it);) {
#if defined(KEYS_TEXT) && !defined(KEYS_CSTRING)
        sum += DIGEST(it.key.ptr) + it.val;
#else
        sum += DIGEST(it.key) + NUMBER(it.val);
#endif
    }
    return sum;
}

ADAPTER void map_assign(Map *map, Key key, Value value) {
    Table_put(*map, PROBE(key), value);
}

ADAPTER void map_clear(Map *map) {
    Table_clear(*map);
}

ADAPTER void map_clone(Map *copy, Map *map) {
    *copy = Table_clone(heap(), *map);
}

ADAPTER void map_toggle(Map *map, Key key, Value value) {
    if (!Table_delete(*map, PROBE(key)))
        Table_put(*map, PROBE(key), value);
}

ADAPTER uint64_t map_join(Map *map, Map *other) {
    uint64_t sum = 0;
    for (Table_iter it = Table_range(*map); Table_next(&it);) {
        const Value *value = Table_find(*other, it.key);
        if (value)
            sum += NUMBER(*value);
    }
    return sum;
}

ADAPTER void map_merge(Map *map, Map *other) {
    for (Table_iter it = Table_range(*other); Table_next(&it);)
        NUMBER(*Table_slot(*map, it.key)) += NUMBER(it.val);
}

ADAPTER void map_prune(Map *map) {
    for (Table_iter it = Table_range(*map); Table_next(&it);)
        if (NUMBER(it.val) % 2)
            Table_delete_at(&it);
}

ADAPTER size_t map_bytes(Map *map) {
    return GO_MAP_STATS(*map).bytes;
}

/* A batch takes an array of the map's own keys. */
#ifndef KEYS_CSTRING
#define MAP_BATCHES

ADAPTER uint64_t map_get_many(Map *map, const Key *keys, size_t n) {
    Value *values[BATCH];
    Table_find_many(*map, keys, (ptrdiff_t)n, values);
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += values[i] ? NUMBER(*values[i]) : 0;
    return sum;
}

ADAPTER void map_put_many(Map *map, const Key *keys, size_t n, size_t first_number) {
    Value values[BATCH];
    for (size_t i = 0; i < n; i++)
        values[i] = value_of(first_number + i);
    Table_put_many(*map, keys, values, (ptrdiff_t)n);
}

ADAPTER void map_count_many(Map *map, const Key *keys, size_t n) {
    Value *values[BATCH];
    Table_slot_many(*map, keys, (ptrdiff_t)n, values);
    for (size_t i = 0; i < n; i++)
        NUMBER(*values[i])++;
}
#endif

#include "workloads.h"
