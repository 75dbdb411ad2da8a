/* uthash with its default hash. A copied key shares its entry's allocation. It cannot reserve. */
#include <uthash.h>

#include "keys.h"

#define VERSION BENCH_TEXT(UTHASH_VERSION)

typedef struct Entry {
    UT_hash_handle hh;
    Value value;
#ifdef KEYS_COPIED
    char key[];
#else
    CKey key;
#endif
} Entry, *Map;

#ifdef KEYS_TEXT
#define KEY_BYTES(key) ((key).ptr)
#define KEY_SIZE(key) ((unsigned)(key).len)
#define STORED_BYTES(entry) ((entry)->key)
#else
#define KEY_BYTES(key) (&(key))
#define KEY_SIZE(key) ((unsigned)sizeof(key))
#define STORED_BYTES(entry) (&(entry)->key)
#endif

ADAPTER void map_init(Map *map, size_t hint) {
    (void)hint;
    *map = NULL;
}

ADAPTER void map_free(Map *map) {
    Entry *entry = *map;
    HASH_CLEAR(hh, *map);
    while (entry) {
        Entry *next = entry->hh.next;
        free(entry);
        entry = next;
    }
}

ADAPTER size_t map_len(Map *map) {
    return HASH_COUNT(*map);
}

ADAPTER Entry *map_find(Map map, Key key) {
    Entry *entry;
    HASH_FIND(hh, map, KEY_BYTES(key), KEY_SIZE(key), entry);
    return entry;
}

/* Finds or adds, hashing once. */
ADAPTER Value *map_slot(Map *map, Key key) {
    unsigned hash;
    Entry *entry;
    HASH_VALUE(KEY_BYTES(key), KEY_SIZE(key), hash);
    HASH_FIND_BYHASHVALUE(hh, *map, KEY_BYTES(key), KEY_SIZE(key), hash, entry);
    if (!entry) {
#ifdef KEYS_COPIED
        entry = malloc(sizeof *entry + key.len);
        memcpy(entry->key, key.ptr, key.len);
#else
        entry = malloc(sizeof *entry);
        entry->key = C_KEY(key);
#endif
        entry->value = value_of(0);
        HASH_ADD_KEYPTR_BYHASHVALUE(hh, *map, STORED_BYTES(entry), KEY_SIZE(key), hash, entry);
    }
    return &entry->value;
}

ADAPTER void map_put(Map *map, Key key, Value value) {
    *map_slot(map, key) = value;
}

ADAPTER uint64_t map_get(Map *map, Key key) {
    const Entry *entry = map_find(*map, key);
    return entry ? NUMBER(entry->value) : 0;
}

ADAPTER void map_count(Map *map, Key key) {
    NUMBER(*map_slot(map, key))++;
}

ADAPTER void map_delete(Map *map, Key key) {
    Entry *entry = map_find(*map, key);
    if (entry) {
        HASH_DEL(*map, entry);
        free(entry);
    }
}

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    for (const Entry *entry = *map; entry; entry = entry->hh.next)
        sum += DIGEST(entry->key) + NUMBER(entry->value);
    return sum;
}

#include "workloads.h"
