/*
 * The workloads, and a worker's main. go/main.go mirrors this file. A contender is compiled once
 * with STRING_KEYS 0 and once with 1, and first defines VERSION, the types Map and Key, and:
 *
 *     Key key_of(const Draw *)
 *     Map *map_new(void);  void map_free(Map *);  size_t map_len(Map *)
 *     uint64_t map_load(Map *, Key)           the value, or 0
 *     void map_store(Map *, Key, uint64_t);  void map_delete(Map *, Key)
 *     uint64_t map_add_one(Map *, Key)        the new count
 */
#include <stdlib.h>
#include <string.h>

#include "crew.h"

/* With more threads, each still does this share of the draws, so as to outlast a time slice. */
#define LEAST_SHARE 4

/* Loads of hot keys are so quick that the draws must stay in cache, so each is used many times. */
#define HOT_ROUNDS 500

typedef struct Task {
    Map *map;
    const Draw *draws;
    size_t ops;
    unsigned load_percent;
    size_t rounds; /* over its share of the draws */
} Task;

static size_t share_of(size_t ops) {
    return ops / (crew_size() < LEAST_SHARE ? crew_size() : LEAST_SHARE);
}

static const Draw *first_draw_of(const Task *task, size_t thread) {
    size_t gaps = crew_size() > 1 ? crew_size() - 1 : 1;
    return task->draws + (task->ops - share_of(task->ops)) * thread / gaps;
}

static const Draw *draws(size_t n, size_t ops, bool skewed) {
    return (const Draw *)bench_input(NULL) + n + (skewed ? ops : 0);
}

/* Only keys that are always there count in the sum, so it does not depend on the threads' turns. */
static uint64_t load_and_write(size_t thread, void *ctx) {
    const Task task = *(const Task *)ctx;
    const Draw *first = first_draw_of(&task, thread), *end = first + share_of(task.ops);
    uint64_t sum = 0;
    for (size_t round = 0; round < task.rounds; round++) {
        for (const Draw *draw = first; draw < end; draw++) {
            if (draw->percent < task.load_percent)
                sum += map_load(task.map, key_of(draw)) * (~draw->index & 1);
            else if (draw->index & draw->coin)
                map_delete(task.map, key_of(draw));
            else
                map_store(task.map, key_of(draw), draw->index + 1);
        }
    }
    return sum;
}

/* One map serves all the mixes of a process. Three quarters of the keys are in it. */
static Map *filled_map(size_t n) {
    static Map *map;
    if (!map) {
        map = map_new();
        const Draw *keys = (const Draw *)bench_input(NULL);
        for (const Draw *key = keys; key < keys + n; key++)
            if (!(key->index & key->coin))
                map_store(map, key_of(key), key->index + 1);
    }
    return map;
}

static BenchResult mix(size_t n, size_t ops, bool skewed, unsigned load_percent, size_t rounds) {
    static bool raced; /* and so the length may differ between contenders */
    Task task = {filled_map(n), draws(n, ops, skewed), ops, load_percent, rounds};
    uint64_t sum = crew_run(load_and_write, &task);
    raced = raced || crew_size() > 1;
    return bench_result(crew_size() * share_of(ops) * rounds,
                        sum + (raced ? 0 : map_len(task.map)));
}

static uint64_t add_ones(size_t thread, void *ctx) {
    const Task task = *(const Task *)ctx;
    const Draw *draw = first_draw_of(&task, thread), *end = draw + share_of(task.ops);
    uint64_t sum = 0;
    for (; draw < end; draw++)
        sum += map_add_one(task.map, key_of(draw));
    return sum;
}

static BenchResult count(size_t n, size_t ops, bool skewed) {
    Task task = {map_new(), draws(n, ops, skewed), ops, 0, 1};
    uint64_t sum = crew_run(add_ones, &task);
    sum += map_len(task.map);
    map_free(task.map);
    return bench_result(crew_size() * share_of(ops), sum);
}

#define WORKLOADS_FOR(spread, skewed)                                                              \
    static BenchResult read_##spread(size_t n, size_t ops) {                                       \
        return mix(n, ops, skewed, 95, 1);                                                         \
    }                                                                                              \
    static BenchResult write_##spread(size_t n, size_t ops) {                                      \
        return mix(n, ops, skewed, 20, 1);                                                         \
    }                                                                                              \
    static BenchResult count_##spread(size_t n, size_t ops) {                                      \
        return count(n, ops, skewed);                                                              \
    }
WORKLOADS_FOR(uniform, false)
WORKLOADS_FOR(skewed, true)

static BenchResult hot_loads(size_t n, size_t ops) {
    return mix(n, ops, false, 100, HOT_ROUNDS);
}

static BenchResult hot_mixed(size_t n, size_t ops) {
    return mix(n, ops, false, 99, HOT_ROUNDS);
}

#define HOT_ROWS_FOR(keys)                                                                         \
    {"hot/" keys "/loads", hot_loads}, {                                                           \
        "hot/" keys "/mixed", hot_mixed                                                            \
    }
#define ROWS_FOR(keys, spread)                                                                     \
    {keys "/" #spread "/read", read_##spread}, {keys "/" #spread "/write", write_##spread}, {      \
        keys "/" #spread "/count", count_##spread                                                  \
    }
#define ROWS 8

extern const BenchWorkload string_workloads[ROWS];

#if STRING_KEYS

const BenchWorkload string_workloads[ROWS] = {ROWS_FOR("string", uniform),
                                              ROWS_FOR("string", skewed), HOT_ROWS_FOR("string")};

#else

typedef struct Filling {
    Map *map;
    size_t n;
    uint64_t *longest; /* for each thread */
} Filling;

static uint64_t fill_timing_each(size_t thread, void *ctx) {
    const Filling filling = *(const Filling *)ctx;
    uint64_t seed = (uint64_t)thread << 32, longest = 0, before = bench_now();
    for (size_t i = thread, step = crew_size(); i < filling.n; i += step) {
        map_store(filling.map, bench_random(&seed), i);
        uint64_t after = bench_now();
        longest = after - before > longest ? after - before : longest;
        before = after;
    }
    filling.longest[thread] = longest;
    return 0;
}

/* The longest that one insert takes while the threads fill an empty map with n keys. */
static BenchResult fill_once(size_t n) {
    Filling filling = {map_new(), n, (uint64_t *)bench_alloc(crew_size() * sizeof(uint64_t))};
    crew_run(fill_timing_each, &filling);
    uint64_t longest = 0;
    for (size_t thread = 0; thread < crew_size(); thread++)
        longest = filling.longest[thread] > longest ? filling.longest[thread] : longest;
    BenchResult result = {(double)longest, map_len(filling.map)};
    free(filling.longest);
    map_free(filling.map);
    return result;
}

/* A pause of the map's own comes in every filling, and one of the machine's need not. */
static BenchResult longest_wait(size_t n, size_t fillings) {
    BenchResult least = fill_once(n);
    for (size_t i = 1; i < fillings; i++) {
        BenchResult next = fill_once(n);
        least = next.value < least.value ? next : least;
    }
    return least;
}

int main(int argc, char **argv) {
    BenchWorkload workloads[2 * ROWS + 2] = {ROWS_FOR("u64", uniform),
                                             ROWS_FOR("u64", skewed),
                                             HOT_ROWS_FOR("u64"),
                                             {"wait", longest_wait}};
    memcpy(&workloads[ROWS + 1], string_workloads, sizeof string_workloads);
    return bench_main(argc, argv, VERSION, workloads);
}

#endif
