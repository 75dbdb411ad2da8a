#include <gobits.h>
#include <gobits/sync_map.h>
#include <stdlib.h>

#include "draws.h"
#include "harness.h"

#define VERSION GOBITS_VERSION

#if STRING_KEYS
typedef GoStr Key;

static Key key_of(const Draw *draw) {
    return (GoStr){(const char *)draw, draw->len};
}
#else
typedef uint64_t Key;

static Key key_of(const Draw *draw) {
    return draw->number;
}
#endif

GO_MAP(Plain, Key, uint64_t);
GO_SYNC_MAP(Map, Plain);

static Map *map_new(void) {
    Map *map = bench_alloc(sizeof *map);
    *map = Map_make(bench_small_pages ? go_heap_small_pages() : NULL);
    return map;
}

static void map_free(Map *map) {
    Map_free(map);
    free(map);
}

static size_t map_len(Map *map) {
    return (size_t)Map_len(*map);
}

static uint64_t map_load(Map *map, Key key) {
    uint64_t val = 0;
    Map_load(*map, key, &val);
    return val;
}

static void map_store(Map *map, Key key, uint64_t val) {
    Map_store(*map, key, val);
}

static void map_delete(Map *map, Key key) {
    Map_delete(*map, key);
}

static bool add_one(uint64_t *count, bool loaded, void *result) {
    (void)loaded;
    *(uint64_t *)result = ++*count;
    return true;
}

static uint64_t map_add_one(Map *map, Key key) {
    uint64_t count = 0;
    Map_update(*map, key, add_one, &count);
    return count;
}

#include "workloads.h"
