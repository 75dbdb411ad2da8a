/* The workloads on many maps: small ones that come and go, and large ones that grow together. */

enum { SIZE_STEPS = 16, SIDE_BY_SIDE = 1024 };

/* Sizes from n/√2 to n√2, evenly spread in log scale. */
static void spread_sizes(size_t n, size_t sizes[SIZE_STEPS]) {
    const double root_of_two = 1.4142136, step = 1.0472941; /* SIZE_STEPS - 1 of them make 2 */
    double size = (double)n / root_of_two;
    for (size_t i = 0; i < SIZE_STEPS; i++) {
        sizes[i] = (size_t)(2 * size + 1) / 2;
        size *= step;
    }
}

/* Makes, fills, loops over and frees one map after another. */
static BenchResult run_small(size_t n, UNUSED size_t ops) {
    size_t sizes[SIZE_STEPS];
    spread_sizes(n, sizes);
    Keys keys = stream(INSERTS);
    start_afresh();
    Map *map = (Map *)bench_alloc(sizeof(Map));
    uint64_t sum = 0, seed = 1;
    size_t done = 0;
    bench_start();
    while (done + sizes[SIZE_STEPS - 1] <= keys.len) {
        size_t entries = sizes[bench_random(&seed) % SIZE_STEPS];
        fill(map, 0, keys.at + done, entries);
        sum += map_sum(map);
        map_free(map);
        done += entries;
    }
    bench_stop();
    free(map);
    return bench_result(done, sum);
}

/* Clones one of some small maps, looks a key up in the clone and frees it, again and again. */
static BenchResult run_small_clone(size_t n, size_t ops) {
    enum { ORIGINALS = SIZE_STEPS };
    size_t sizes[SIZE_STEPS];
    spread_sizes(n, sizes);
    const Key *keys = stream(INSERTS).at;
    start_afresh();
    Map *maps = (Map *)bench_alloc((ORIGINALS + 1) * sizeof(Map)), *copy = maps + ORIGINALS;
    for (size_t i = 0; i < ORIGINALS; i++)
        fill(&maps[i], 0, keys + i * n, sizes[i]);
    uint64_t sum = 0, seed = 1;
    size_t done = 0;
    bench_start();
    while (done < ops) {
        size_t i = bench_random(&seed) % ORIGINALS;
        map_clone(copy, &maps[i]);
        sum += map_get(copy, keys[i * n]) + map_len(copy);
        map_free(copy);
        done += sizes[i];
    }
    bench_stop();
    for (size_t i = 0; i < ORIGINALS; i++)
        map_free(&maps[i]);
    free(maps);
    return bench_result(done, sum);
}

/* What maps that grow side by side cost, in bytes for each entry. */
typedef struct Footprint {
    double peak, held;
} Footprint;

/* Deals n keys out to the maps in turn. Only the first call measures, in a fresh process. */
static Footprint measure_side_by_side(size_t n) {
    static Footprint measured;
    if (measured.held > 0)
        return measured;
    const Key *keys = stream(INSERTS).at;
    Map *maps = (Map *)bench_alloc(SIDE_BY_SIDE * sizeof(Map));
    double baseline = worker_memory("VmRSS");
    for (size_t m = 0; m < SIDE_BY_SIDE; m++)
        map_init(&maps[m], 0);
    for (size_t i = 0; i < n; i++)
        map_put(&maps[i % SIDE_BY_SIDE], keys[i], value_of(i + 1));
    measured.peak = (worker_memory("VmHWM") - baseline) / (double)n;
    for (size_t m = 0; m < SIDE_BY_SIDE; m++) {
        measured.held += (double)map_bytes(&maps[m]) / (double)n;
        map_free(&maps[m]);
    }
    free(maps);
    return measured;
}

static BenchResult run_many_peak(size_t n, UNUSED size_t ops) {
    BenchResult result = {measure_side_by_side(n).peak, n};
    return result;
}

static BenchResult run_many_held(size_t n, UNUSED size_t ops) {
    BenchResult result = {measure_side_by_side(n).held, n};
    return result;
}

static const BenchWorkload many[] = {
    {"small", run_small},
    {"small_clone", run_small_clone},
    {"many_peak", run_many_peak},
    {"many_held", run_many_held},
};
ENLIST(many)
