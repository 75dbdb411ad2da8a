/* The workloads on batches of keys. A contender that has no batches runs these plain loops. */

#ifndef MAP_BATCHES
/* The sum of the values' numbers. */
ADAPTER uint64_t map_get_many(Map *map, const Key *keys, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += map_get(map, keys[i]);
    return sum;
}

/* The values are numbered in turn. */
ADAPTER void map_put_many(Map *map, const Key *keys, size_t n, size_t first_number) {
    for (size_t i = 0; i < n; i++)
        map_put(map, keys[i], value_of(first_number + i));
}

ADAPTER void map_count_many(Map *map, const Key *keys, size_t n) {
    for (size_t i = 0; i < n; i++)
        map_count(map, keys[i]);
}
#endif

ADAPTER size_t batch_length(size_t keys_left) {
    return keys_left < BATCH ? keys_left : (size_t)BATCH;
}

static void fill_by_batches(Map *map, size_t hint, const Key *keys, size_t n) {
    map_init(map, hint);
    for (size_t i = 0; i < n; i += BATCH)
        map_put_many(map, keys + i, batch_length(n - i), i + 1);
}

static BenchResult run_put_many(size_t n, UNUSED size_t ops) {
    return time_fills(fill_by_batches, n, 0);
}

static BenchResult run_find_many(size_t n, UNUSED size_t ops) {
    Keys keys = stream(HITS);
    Map *map = grown(n, 0);
    uint64_t sum = 0;
    bench_start();
    for (size_t i = 0; i < keys.len; i += BATCH)
        sum += map_get_many(map, keys.at + i, batch_length(keys.len - i));
    bench_stop();
    return bench_result(keys.len, sum);
}

static BenchResult run_count_many(UNUSED size_t n, UNUSED size_t ops) {
    Keys keys = stream(TALLIES);
    start_afresh();
    Map *map = next_held();
    bench_start();
    map_init(map, 0);
    for (size_t i = 0; i < keys.len; i += BATCH)
        map_count_many(map, keys.at + i, batch_length(keys.len - i));
    bench_stop();
    return bench_result(keys.len, map_len(map) + map_sum(map) + map_get(map, keys.at[0]));
}

static const BenchWorkload batches[] = {
    {"put_many", run_put_many},
    {"find_many", run_find_many},
    {"count_many", run_count_many},
};
ENLIST(batches)
