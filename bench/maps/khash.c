/* khash with its own hashes. As its manual shows, a key is copied only once it proves to be new. */
#include <htslib/khash.h>

#include "keys.h"

#define VERSION AC_VERSION_KHASH_H
#define MAP_GROWS_BY_REALLOC

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion" /* in the code that its macros expand to */
#if defined(KEYS_TEXT)
KHASH_MAP_INIT_STR(table, Value)
#elif defined(KEYS_STRUCT)
KHASH_INIT(table, Key, Value, 1, struct_hash, struct_equal)
#elif defined(KEYS_U32)
KHASH_MAP_INIT_INT(table, Value)
#else
KHASH_MAP_INIT_INT64(table, Value)
#endif
#pragma GCC diagnostic pop
typedef khash_t(table) * Map;

ADAPTER void map_init(Map *map, size_t hint) {
    *map = kh_init(table);
    if (hint) /* it counts buckets, not entries */
        kh_resize(table, *map, (khint_t)((double)hint / __ac_HASH_UPPER) + 1);
}

ADAPTER void map_free(Map *map) {
#ifdef KEYS_COPIED
    for (khint_t i = kh_begin(*map); i != kh_end(*map); i++) {
        if (kh_exist(*map, i))
            free((char *)kh_key(*map, i));
    }
#endif
    kh_destroy(table, *map);
}

ADAPTER size_t map_len(Map *map) {
    return kh_size(*map);
}

ADAPTER Value *map_slot(Map map, Key key, int *is_new) {
    khint_t i = kh_put(table, map, C_KEY(key), is_new);
#ifdef KEYS_COPIED
    if (*is_new)
        kh_key(map, i) = copy_of(key);
#endif
    return &kh_val(map, i);
}

ADAPTER void map_put(Map *map, Key key, Value value) {
    int is_new;
    *map_slot(*map, key, &is_new) = value;
}

ADAPTER uint64_t map_get(Map *map, Key key) {
    khint_t i = kh_get(table, *map, C_KEY(key));
    return i != kh_end(*map) ? NUMBER(kh_val(*map, i)) : 0;
}

ADAPTER void map_count(Map *map, Key key) {
    int is_new;
    Value *value = map_slot(*map, key, &is_new);
    if (is_new)
        *value = value_of(1);
    else
        NUMBER(*value)++;
}

ADAPTER void map_delete(Map *map, Key key) {
    khint_t i = kh_get(table, *map, C_KEY(key));
    if (i == kh_end(*map))
        return;
#ifdef KEYS_COPIED
    free((char *)kh_key(*map, i));
#endif
    kh_del(table, *map, i);
}

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    for (khint_t i = kh_begin(*map); i != kh_end(*map); i++) {
        if (kh_exist(*map, i))
            sum += DIGEST(kh_key(*map, i)) + NUMBER(kh_val(*map, i));
    }
    return sum;
}

#include "workloads.h"
