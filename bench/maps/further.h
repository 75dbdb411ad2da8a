/* The further workloads, which gobits and Boost run. */

static BenchResult run_mixed(size_t n, UNUSED size_t ops) {
    return time_lookups(n, MIXED);
}

/* Each value chooses the next key, so no lookup can start before the last has ended. */
static BenchResult run_dependent(size_t n, UNUSED size_t ops) {
    Keys keys = stream(PAIRS);
    Map *map = grown(n, 0);
    uint64_t sum = 0, value = 0;
    bench_start();
    for (size_t pair = 0; pair < keys.len / 2; pair++) {
        value = map_get(map, keys.at[2 * pair + value % 2]);
        sum += value;
    }
    bench_stop();
    return bench_result(keys.len / 2, sum);
}

static BenchResult run_delete_absent(size_t n, UNUSED size_t ops) {
    Keys keys = stream(MISSES);
    Map *map = grown(n, 0);
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        map_delete(map, keys.at[i]);
    bench_stop();
    return bench_result(keys.len, map_len(map));
}

static BenchResult run_overwrite(size_t n, UNUSED size_t ops) {
    Keys keys = stream(OVERWRITES);
    Map *map = grown(n, 0);
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        map_assign(map, keys.at[i], value_of(i + 1));
    bench_stop();
    return bench_result(keys.len, map_len(map) + map_sum(map));
}

static BenchResult run_window(size_t n, UNUSED size_t ops) {
    Keys oldest = stream(OLDEST), newest = stream(NEWEST);
    Map *map = grown(n, 0);
    held_keys = NULL;
    bench_start();
    for (size_t i = 0; i < newest.len; i++) {
        map_put(map, newest.at[i], value_of(i + 1));
        map_delete(map, oldest.at[i]);
    }
    bench_stop();
    return bench_result(2 * newest.len, map_len(map) + map_sum(map));
}

static BenchResult run_refill(size_t n, UNUSED size_t ops) {
    Keys keys = stream(INSERTS);
    Map *map = grown(n, 0);
    bench_start();
    for (const Key *set = keys.at; set < keys.at + keys.len; set += n) {
        map_clear(map);
        for (size_t i = 0; i < n; i++)
            map_put(map, set[i], value_of(i + 1));
        held_keys = set;
    }
    bench_stop();
    return bench_result(keys.len, map_len(map) + map_sum(map));
}

/* Each clone is of a different map, or the branch predictor would learn a small one's gaps. */
static BenchResult run_clone(size_t n, size_t ops) {
    size_t rounds = bench_rounds(n, ops);
    Map *copy = (Map *)bench_alloc(sizeof(Map));
    uint64_t sum = 0;
    for (size_t round = 0; round < rounds; round++) {
        Map *map = grown(n, round);
        bench_start();
        map_clone(copy, map);
        bench_stop();
        sum += map_len(copy) + map_sum(copy);
        map_free(copy);
    }
    free(copy);
    return bench_result(rounds * n, sum);
}

static uint64_t get_one(Map *map, const Key *key) {
    return map_get(map, *key);
}

static void put_one(Map *map, const Key *key, size_t number) {
    map_put(map, *key, value_of(number));
}

/* The compiler cannot see through these, so it can move no part of an operation out of the loop. */
static uint64_t (*volatile const call_get)(Map *, const Key *) = get_one;
static void (*volatile const call_put)(Map *, const Key *, size_t) = put_one;

static BenchResult run_called_hit(size_t n, UNUSED size_t ops) {
    Keys keys = stream(CALLED_HITS);
    Map *map = grown(n, 0);
    uint64_t sum = 0;
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        sum += call_get(map, &keys.at[i]);
    bench_stop();
    return bench_result(keys.len, sum);
}

static __attribute__((noinline)) void fill_by_calls(Map *map, size_t hint, const Key *keys,
                                                    size_t n) {
    map_init(map, hint);
    for (size_t i = 0; i < n; i++)
        call_put(map, &keys[i], i + 1);
}

static BenchResult run_called_insert(size_t n, UNUSED size_t ops) {
    return time_fills(fill_by_calls, n, 0);
}

static const BenchWorkload further[] = {
    {"mixed", run_mixed},
    {"dependent", run_dependent},
    {"delete_absent", run_delete_absent},
    {"overwrite", run_overwrite},
    {"window", run_window},
    {"refill", run_refill},
    {"clone", run_clone},
    {"called_hit", run_called_hit},
    {"called_insert", run_called_insert},
};
ENLIST(further)
