/* stb_ds with its own hashes, and its strdup mode for copied keys. It cannot reserve. */
#include <stb/stb_ds.h>

#include "keys.h"

#define VERSION STB_DS_VERSION
#define MAP_GROWS_BY_REALLOC

typedef struct Entry {
    CKey key;
    Value value;
} * Map;

#ifdef KEYS_TEXT
#define table_put shput
#define table_index shgeti
#define table_delete shdel
#else
#define table_put hmput
#define table_index hmgeti
#define table_delete hmdel
#endif

ADAPTER void map_init(Map *map, size_t hint) {
    (void)hint;
    *map = NULL;
#ifdef KEYS_COPIED
    sh_new_strdup(*map);
#endif
}

ADAPTER void map_free(Map *map) {
    hmfree(*map);
}

ADAPTER size_t map_len(Map *map) {
    return hmlenu(*map);
}

/* Its own form needs the keyword typeof, which C11 lacks. Our keys are always lvalues. */
#undef STBDS_ADDRESSOF
#define STBDS_ADDRESSOF(type, value) &(value)

ADAPTER void map_put(Map *map, Key key, Value value) {
    table_put(*map, C_KEY(key), value);
}

ADAPTER uint64_t map_get(Map *map, Key key) {
    ptrdiff_t i = table_index(*map, C_KEY(key));
    return i >= 0 ? NUMBER((*map)[i].value) : 0;
}

ADAPTER void map_count(Map *map, Key key) {
    ptrdiff_t i = table_index(*map, C_KEY(key));
    if (i >= 0)
        NUMBER((*map)[i].value)++;
    else
        map_put(map, key, value_of(1));
}

ADAPTER void map_delete(Map *map, Key key) {
    (void)table_delete(*map, C_KEY(key));
}

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    for (size_t i = 0, len = map_len(map); i < len; i++)
        sum += DIGEST((*map)[i].key) + NUMBER((*map)[i].value);
    return sum;
}

#include "workloads.h"
