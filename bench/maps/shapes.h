/* Workloads shaped as programs are: behind functions of their own, and with two maps at once. */

/* A program's own one-line wrappers. Each has two callers, and the compiler may do as it likes. */
static inline uint64_t wrapped_get(Map *map, Key key) {
    return map_get(map, key);
}

static inline void wrapped_count(Map *map, Key key) {
    map_count(map, key);
}

ADAPTER BenchResult time_wrapped_lookups(size_t n, Stream which) {
    Keys keys = stream(which);
    Map *map = grown(n, 0);
    uint64_t sum = 0;
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        sum += wrapped_get(map, keys.at[i]);
    bench_stop();
    return bench_result(keys.len, sum);
}

static BenchResult run_wrapped_hit(size_t n, UNUSED size_t ops) {
    return time_wrapped_lookups(n, HITS);
}

static BenchResult run_wrapped_miss(size_t n, UNUSED size_t ops) {
    return time_wrapped_lookups(n, MISSES);
}

static BenchResult run_wrapped_update(size_t n, UNUSED size_t ops) {
    Keys keys = stream(OVERWRITES);
    Map *map = grown(n, 0);
    held_keys = NULL;
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        wrapped_count(map, keys.at[i]);
    bench_stop();
    return bench_result(keys.len, map_len(map) + map_sum(map));
}

/* Counts from empty. Half of the keys are new, and nothing tells which. */
static BenchResult run_wrapped_tally(size_t n, UNUSED size_t ops) {
    Keys keys = stream(TALLIES);
    uint64_t sum = 0;
    start_afresh();
    for (const Key *set = keys.at; set < keys.at + keys.len; set += 2 * n) {
        Map *map = next_held();
        bench_start();
        map_init(map, 0);
        for (size_t i = 0; i < 2 * n; i++)
            wrapped_count(map, set[i]);
        bench_stop();
        sum += map_len(map) + map_get(map, set[0]);
    }
    return bench_result(keys.len, sum);
}

static BenchResult run_toggle(size_t n, UNUSED size_t ops) {
    Keys keys = stream(TOGGLES);
    Map *map = grown(n, 0);
    held_keys = NULL;
    bench_start();
    for (size_t i = 0; i < keys.len; i++)
        map_toggle(map, keys.at[i], value_of(i + 1));
    bench_stop();
    return bench_result(keys.len, map_len(map) + map_sum(map));
}

/* Times `operation` on pairs of maps that have half of their keys in common. */
ADAPTER BenchResult time_pairs(size_t n, size_t ops, uint64_t (*operation)(Map *, Map *)) {
    size_t rounds = bench_rounds(n, ops);
    Map *other = (Map *)bench_alloc(sizeof(Map));
    uint64_t sum = 0;
    for (size_t round = 0; round < rounds; round++) {
        Map *map = grown(n, round);
        fill(other, 0, stream(OVERLAPS).at + round * n, n);
        bench_start();
        sum += operation(map, other);
        bench_stop();
        sum += map_len(other);
        map_free(other);
    }
    free(other);
    return bench_result(rounds * n, sum);
}

static uint64_t join(Map *map, Map *other) {
    return map_join(map, other);
}

static uint64_t merge(Map *map, Map *other) {
    map_merge(other, map);
    return 0;
}

static BenchResult run_join(size_t n, size_t ops) {
    return time_pairs(n, ops, join);
}

static BenchResult run_merge(size_t n, size_t ops) {
    return time_pairs(n, ops, merge);
}

static BenchResult run_prune(size_t n, size_t ops) {
    size_t rounds = bench_rounds(n, ops);
    uint64_t sum = 0;
    for (size_t round = 0; round < rounds; round++) {
        Map *map = grown(n, round);
        held_keys = NULL;
        bench_start();
        map_prune(map);
        bench_stop();
        sum += map_len(map);
    }
    return bench_result(rounds * n, sum);
}

static const BenchWorkload shapes[] = {
    {"wrapped_hit", run_wrapped_hit},
    {"wrapped_miss", run_wrapped_miss},
    {"wrapped_update", run_wrapped_update},
    {"wrapped_tally", run_wrapped_tally},
    {"toggle", run_toggle},
    {"join", run_join},
    {"merge", run_merge},
    {"prune", run_prune},
};
ENLIST(shapes)
