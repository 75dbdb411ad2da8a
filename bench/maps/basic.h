/* The basic workloads, which every contender runs. go/main.go mirrors this file. */

typedef void Filler(Map *map, size_t hint, const Key *keys, size_t n);

static BenchResult time_fills(Filler *filler, size_t n, size_t hint) {
    Keys keys = stream(INSERTS);
    uint64_t sum = 0;
    start_afresh();
    for (const Key *set = keys.at; set < keys.at + keys.len; set += n) {
        Map *map = next_held();
        bench_start();
        filler(map, hint, set, n);
        bench_stop();
        sum += map_len(map) + map_get(map, set[n / 2]);
        held_keys = hint ? NULL : set;
    }
    return bench_result(keys.len, sum);
}

static BenchResult run_insert(size_t n, UNUSED size_t ops) {
    return time_fills(fill, n, 0);
}

static BenchResult run_reserve(size_t n, UNUSED size_t ops) {
    return time_fills(fill, n, n);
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

static const BenchWorkload basic[] = {
    {"insert", run_insert}, {"reserve", run_reserve}, {"hit", run_hit},
    {"miss", run_miss},     {"iterate", run_iterate}, {"delete", run_delete},
    {"churn", run_churn},   {"count", run_count},     {"tiny", run_tiny},
};
ENLIST(basic)
