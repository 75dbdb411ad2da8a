/*
 * The map workloads, in the common subset of C and C++, over the adapters that keys.h lists.
 * go/main.go mirrors this file.
 *
 * Filling a large map takes most of a run, so the workloads that need a full one share it, the
 * *held* map. It is always one that was grown from empty, never a reserved one.
 */
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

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

/* Leaves malloc without the free lists of the workload before. */
static void start_afresh(void) {
    release_held();
    malloc_trim(0);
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

static BenchResult time_fills(size_t n, size_t hint) {
    Keys keys = stream(INSERTS);
    uint64_t sum = 0;
    start_afresh();
    for (const Key *set = keys.at; set < keys.at + keys.len; set += n) {
        Map *map = next_held();
        bench_start();
        fill(map, hint, set, n);
        bench_stop();
        sum += map_len(map) + map_get(map, set[n / 2]);
        held_keys = hint ? NULL : set;
    }
    return bench_result(keys.len, sum);
}

static BenchResult run_insert(size_t n, UNUSED size_t ops) {
    return time_fills(n, 0);
}

static BenchResult run_reserve(size_t n, UNUSED size_t ops) {
    return time_fills(n, n);
}

/* Hits and misses each get a loop of their own, as they would in a program. */
ADAPTER BenchResult time_lookups(size_t n, Stream which) {
    Keys keys = stream(which);
    Map *map = grown(n, 0);
    uint64_t sum = 0;
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        sum += map_get(map, keys.at[i]);
    bench_stop();
    return bench_result(keys.len, sum);
}

static BenchResult run_hit(size_t n, UNUSED size_t ops) {
    return time_lookups(n, HITS);
}

static BenchResult run_miss(size_t n, UNUSED size_t ops) {
    return time_lookups(n, MISSES);
}

#ifdef MAP_BATCH
static BenchResult run_find_many(size_t n, UNUSED size_t ops) {
    Keys keys = stream(BATCHED);
    Map *map = grown(n, 0);
    uint64_t sum = 0;
    bench_start();
    for (size_t i = 0; i < keys.len; i += MAP_BATCH)
        sum += map_get_many(map, keys.at + i, keys.len - i < MAP_BATCH ? keys.len - i : MAP_BATCH);
    bench_stop();
    return bench_result(keys.len, sum);
}
#else
static BenchResult run_find_many(size_t n, UNUSED size_t ops) {
    return time_lookups(n, BATCHED);
}
#endif

/* Each pass is over a different map, or the branch predictor would learn a small one's gaps. */
static BenchResult run_iterate(size_t n, size_t ops) {
    size_t rounds = bench_rounds(n, ops);
    uint64_t sum = 0;
    for (size_t round = 0; round < rounds; round++) {
        Map *map = grown(n, round);
        bench_start();
        sum += map_sum(map);
        bench_stop();
    }
    return bench_result(rounds * n, sum);
}

static BenchResult run_delete(size_t n, size_t ops) {
    Keys keys = stream(DELETES);
    size_t rounds = bench_rounds(n, ops), each = keys.len / rounds;
    uint64_t sum = 0;
    for (size_t round = 0; round < rounds; round++) {
        Map *map = grown(n, round);
        held_keys = NULL;
        bench_start();
        for (size_t i = round * each; i < (round + 1) * each; i++)
            map_delete(map, keys.at[i]);
        bench_stop();
        sum += map_len(map);
    }
    if (each < n) { /* cheaper than growing another for the next workload */
        for (size_t i = 0; i < each; i++)
            map_put(held, keys.at[i], value_of(i + 1));
        held_keys = stream(INSERTS).at;
    }
    return bench_result(keys.len, sum);
}

static BenchResult run_churn(size_t n, UNUSED size_t ops) {
    Keys victims = stream(VICTIMS), newcomers = stream(MISSES);
    Map *map = grown(n, 0);
    held_keys = NULL;
    bench_start();
    for (size_t i = 0; i < victims.len; i++) {
        map_delete(map, victims.at[i]);
        map_put(map, newcomers.at[i], value_of(i + 1));
    }
    bench_stop();
    return bench_result(2 * victims.len, map_len(map) + map_sum(map));
}

static BenchResult run_count(UNUSED size_t n, UNUSED size_t ops) {
    Keys keys = stream(REPEATS);
    start_afresh();
    Map *map = next_held();
    bench_start();
    map_init(map, 0);
    for (size_t i = 0; i < keys.len; i++)
        map_count(map, keys.at[i]);
    bench_stop();
    return bench_result(keys.len, map_len(map) + map_sum(map) + map_get(map, keys.at[0]));
}

/* Spreads n keys over maps of 1 to 8 entries, looks each key up, and frees the maps. */
static BenchResult run_tiny(size_t n, UNUSED size_t ops) {
    Keys keys = stream(INSERTS);
    start_afresh();
    Map *maps = (Map *)bench_alloc(n * sizeof(Map));
    size_t *starts = (size_t *)bench_alloc((n + 1) * sizeof *starts);
    uint64_t sum = 0, seed = 1;
    for (const Key *set = keys.at; set < keys.at + keys.len; set += n) {
        size_t count = 0;
        for (size_t start = 0; start < n; start += 1 + bench_random(&seed) % 8)
            starts[count++] = start;
        starts[count] = n;
        bench_start();
        for (size_t m = 0; m < count; m++)
            fill(&maps[m], 0, set + starts[m], starts[m + 1] - starts[m]);
        for (size_t m = 0; m < count; m++) {
            for (size_t i = starts[m]; i < starts[m + 1]; i++)
                sum += map_get(&maps[m], set[i]);
        }
        for (size_t m = 0; m < count; m++)
            map_free(&maps[m]);
        bench_stop();
    }
    free(starts);
    free(maps);
    return bench_result(keys.len, sum);
}

/* Times each insert alone and keeps its least over `repeats` fillings. In nanoseconds. */
static BenchResult pause_ranked(size_t n, size_t repeats, size_t longer) {
    static uint32_t *times;
    if (!times) {
        const Key *keys = stream(INSERTS).at;
        times = (uint32_t *)memset(bench_alloc(n * sizeof *times), 0xff, n * sizeof *times);
        for (size_t repeat = 0; repeat < repeats; repeat++) {
            start_afresh();
            Map *map = next_held();
            map_init(map, 0);
            uint64_t before = bench_now();
            for (size_t i = 0; i < n; i++) {
                map_put(map, keys[i], value_of(i + 1));
                uint64_t after = bench_now();
                if (after - before < times[i])
                    times[i] = (uint32_t)(after - before);
                before = after;
            }
        }
    }
    BenchResult result = {worker_rank(times, n, longer), map_len(held)};
    return result;
}

static BenchResult run_worst(size_t n, size_t repeats) {
    return pause_ranked(n, repeats, 0);
}

static BenchResult run_p9999(size_t n, size_t repeats) {
    return pause_ranked(n, repeats, n / 10000);
}

/* In bytes for each entry. Only these two may run in the process. */
static BenchResult memory_gained(size_t n, const char *field) {
    static double baseline;
    if (!held) {
        stream(INSERTS);
        baseline = worker_memory("VmRSS");
    }
    Map *map = grown(n, 0);
    malloc_trim(0);
    BenchResult result = {(worker_memory(field) - baseline) / (double)n, map_len(map)};
    return result;
}

static BenchResult run_peak(size_t n, UNUSED size_t ops) {
    return memory_gained(n, "VmHWM");
}

static BenchResult run_steady(size_t n, UNUSED size_t ops) {
    return memory_gained(n, "VmRSS");
}

static __attribute__((constructor)) void enlist(void) {
    static const BenchWorkload workloads[] = {
        {KIND "/insert", run_insert}, {KIND "/reserve", run_reserve},
        {KIND "/hit", run_hit},       {KIND "/find_many", run_find_many},
        {KIND "/miss", run_miss},     {KIND "/iterate", run_iterate},
        {KIND "/delete", run_delete}, {KIND "/churn", run_churn},
        {KIND "/count", run_count},   {KIND "/tiny", run_tiny},
        {KIND "/worst", run_worst},   {KIND "/p9999", run_p9999},
        {KIND "/peak", run_peak},     {KIND "/steady", run_steady},
    };
    worker_enlist(VERSION, workloads, sizeof workloads / sizeof *workloads);
}
