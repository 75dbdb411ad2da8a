/*
 * GHashTable with GLib's hashes. Integers are stored in the pointers themselves, its fastest form,
 * and a struct key shares one allocation with its value. It cannot reserve.
 */
#include <glib.h>

#include "keys.h"

#define VERSION BENCH_TEXT(GLIB_MAJOR_VERSION) "." BENCH_TEXT(GLIB_MINOR_VERSION)
#define MAP_GROWS_BY_REALLOC

typedef GHashTable *Map;

#ifdef KEYS_STRUCT
typedef struct Entry {
    Key key;
    Value value;
} Entry;

static guint entry_hash(gconstpointer key) {
    return struct_hash(*(const Key *)key);
}

static gboolean entry_equal(gconstpointer a, gconstpointer b) {
    return struct_equal(*(const Key *)a, *(const Key *)b);
}

#define NEW_TABLE() g_hash_table_new_full(entry_hash, entry_equal, free, NULL)
#define PROBE(key) (&(key))
#define STORED_DIGEST(stored) DIGEST(*(const Key *)(stored))
#define STORED_NUMBER(stored) ((stored) ? NUMBER(((const Entry *)(stored))->value) : 0)
#else
#define STORED_NUMBER(stored) GPOINTER_TO_SIZE(stored)
#ifdef KEYS_TEXT
#define NEW_TABLE() g_hash_table_new(g_str_hash, g_str_equal)
#define PROBE(key) C_KEY(key)
#define STORED_DIGEST(stored) DIGEST((const char *)(stored))
#else
#define NEW_TABLE() g_hash_table_new(NULL, NULL)
#define PROBE(key) GSIZE_TO_POINTER(key)
#define STORED_DIGEST(stored) GPOINTER_TO_SIZE(stored)
#endif
#endif

/* NOLINTBEGIN(performance-no-int-to-ptr) */
ADAPTER void map_init(Map *map, size_t hint) {
    (void)hint;
    *map = NEW_TABLE();
}

/* With a destructor for its keys, the table would need a new copy of the key for each update. */
ADAPTER void map_free(Map *map) {
#ifdef KEYS_COPIED
    GHashTableIter it;
    g_hash_table_iter_init(&it, *map);
    for (gpointer key; g_hash_table_iter_next(&it, &key, NULL);)
        free(key);
#endif
    g_hash_table_destroy(*map);
}

ADAPTER size_t map_len(Map *map) {
    return g_hash_table_size(*map);
}

ADAPTER void map_put(Map *map, Key key, Value value) {
#if defined(KEYS_STRUCT)
    Entry *entry = malloc(sizeof *entry);
    *entry = (Entry){key, value};
    g_hash_table_add(*map, entry);
#elif defined(KEYS_COPIED)
    char *copy = copy_of(key);
    if (!g_hash_table_insert(*map, copy, GSIZE_TO_POINTER(value)))
        free(copy);
#else
    g_hash_table_insert(*map, PROBE(key), GSIZE_TO_POINTER(value));
#endif
}

ADAPTER uint64_t map_get(Map *map, Key key) {
    gpointer found = g_hash_table_lookup(*map, PROBE(key));
    return STORED_NUMBER(found);
}

ADAPTER void map_count(Map *map, Key key) {
    gpointer found = g_hash_table_lookup(*map, PROBE(key));
    if (!found) {
        map_put(map, key, value_of(1));
        return;
    }
#ifdef KEYS_STRUCT
    NUMBER(((Entry *)found)->value)++;
#else
    g_hash_table_insert(*map, PROBE(key), GSIZE_TO_POINTER(STORED_NUMBER(found) + 1));
#endif
}

ADAPTER void map_delete(Map *map, Key key) {
#ifdef KEYS_COPIED
    gpointer copy;
    if (g_hash_table_steal_extended(*map, PROBE(key), &copy, NULL))
        free(copy);
#else
    g_hash_table_remove(*map, PROBE(key));
#endif
}
/* NOLINTEND(performance-no-int-to-ptr) */

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    GHashTableIter it;
    g_hash_table_iter_init(&it, *map);
    for (gpointer key, value; g_hash_table_iter_next(&it, &key, &value);)
        sum += STORED_DIGEST(key) + STORED_NUMBER(value);
    return sum;
}

#include "workloads.h"
