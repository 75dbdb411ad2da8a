/*
 * What the workloads start from: the input's keys, and a full map.
 *
 * Filling a large map takes most of a run, so the workloads that need a full one share it, the
 * *held* map. It is always one that was grown from empty, never a reserved one.
 */
#include <malloc.h>
#include <stdlib.h>

#include "worker.h"

#define UNUSED __attribute__((unused))

typedef struct Keys {
    const Key *at;
    size_t len;
} Keys;

static Keys stream(Stream which) {
    static Keys loaded[STREAM_COUNT];
    Keys *keys = &loaded[which];
    if (!keys->at) {
        const char *file = (const char *)bench_input(NULL);
        Span place = ((const InputHeader *)file)->streams[which];
        keys->len = place.len;
#ifdef KEYS_TEXT
        const Span *spans = (const Span *)(file + place.offset);
        Key *views = (Key *)bench_alloc(keys->len * sizeof *views);
        for (size_t i = 0; i < keys->len; i++) {
            views[i].ptr = file + spans[i].offset;
            views[i].len = spans[i].len;
        }
        keys->at = views;
#else
        keys->at = (const Key *)(file + place.offset);
#endif
    }
    return *keys;
}

static Map *held;
static const Key *held_keys; /* the set that it was grown from, or NULL if it has changed since */

static void release_held(void) {
    if (held) {
        map_free(held);
        free(held);
    }
    held = NULL;
    held_keys = NULL;
}

/*
 * realloc moves a mapped block with mremap, which splits its huge pages. So a map that grows by
 * realloc gets all its blocks from malloc's main heap, where they stay whole.
 */
static void keep_pages_whole(void) {
#ifdef MAP_GROWS_BY_REALLOC
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 64 << 20); /* malloc no longer raises it to this by itself */
#endif
}

/* Leaves malloc without the free lists of the workload before. */
static void start_afresh(void) {
    release_held();
    malloc_trim(0);
    keep_pages_whole();
}

/* Frees the held map and gives storage for the next. */
static Map *next_held(void) {
    release_held();
    return held = (Map *)bench_alloc(sizeof(Map));
}

static __attribute__((noinline)) void fill(Map *map, size_t hint, const Key *keys, size_t n) {
    map_init(map, hint);
    for (size_t i = 0; i < n; i++)
        map_put(map, keys[i], value_of(i + 1));
}

static Map *grown(size_t n, size_t round) {
    const Key *keys = stream(INSERTS).at + round * n;
    if (held_keys != keys) {
        if (round == 0)
            start_afresh();
        fill(next_held(), 0, keys, n);
        held_keys = keys;
    }
    return held;
}

/* Makes a table of workloads known to the worker, under each name in KINDS. */
#define ENLIST(table)                                                                              \
    static __attribute__((constructor)) void enlist_##table(void) {                                \
        worker_enlist(VERSION, KINDS, table, sizeof table / sizeof *table);                        \
    }
