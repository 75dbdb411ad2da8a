#include <gobits.h>

#include "keys.h"

#define VERSION GOBITS_VERSION
#define MAP_BATCH 256

#if defined(KEYS_BORROWED)
GO_MAP_CUSTOM(Table, GoStr, Value, go_str_hash, go_str_equal);
#elif defined(KEYS_STRUCT)
GO_MAP_STRUCT(Table, Key, Value, id, zone, kind);
#else
GO_MAP(Table, Key, Value);
#endif
typedef Table Map;

ADAPTER void map_init(Map *map, size_t hint) {
#ifdef SMALL_PAGES
    *map = Table_make(go_heap_small_pages(), (ptrdiff_t)hint);
#else
    *map = Table_make(NULL, (ptrdiff_t)hint);
#endif
}

ADAPTER void map_free(Map *map) {
    Table_free(map);
}

ADAPTER size_t map_len(Map *map) {
    return (size_t)Table_len(*map);
}

ADAPTER void map_put(Map *map, Key key, Value value) {
    Table_put(*map, key, value);
}

ADAPTER uint64_t map_get(Map *map, Key key) {
    const Value *value = Table_find(*map, key);
    return value ? NUMBER(*value) : 0;
}

ADAPTER uint64_t map_get_many(Map *map, const Key *keys, size_t n) {
    Value *values[MAP_BATCH];
    Table_find_many(*map, keys, (ptrdiff_t)n, values);
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += values[i] ? NUMBER(*values[i]) : 0;
    return sum;
}

ADAPTER void map_count(Map *map, Key key) {
    NUMBER(*Table_slot(*map, key))++;
}

ADAPTER void map_delete(Map *map, Key key) {
    Table_delete(*map, key);
}

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    for (Table_iter it = Table_range(*map); Table_next(&it);) {
#ifdef KEYS_TEXT
        sum += DIGEST(it.key.ptr) + it.val;
#else
        sum += DIGEST(it.key) + NUMBER(it.val);
#endif
    }
    return sum;
}

#include "workloads.h"
