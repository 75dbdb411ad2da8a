/* The workloads that measure pauses and memory instead of speed. go/main.go mirrors this file. */
#include <string.h>

/* In nanoseconds. */
typedef struct Pauses {
    uint32_t *least;  /* for each insert, its least time in any filling */
    uint64_t longest; /* of all inserts in all fillings */
} Pauses;

/* Times each insert alone. Only the first call measures. */
static Pauses measure_pauses(size_t n, size_t fillings) {
    static Pauses measured;
    if (measured.least)
        return measured;
    const Key *keys = stream(INSERTS).at;
    uint32_t *least = (uint32_t *)memset(bench_alloc(n * sizeof *least), 0xff, n * sizeof *least);
    for (size_t filling = 0; filling < fillings; filling++) {
        start_afresh();
        Map *map = next_held();
        map_init(map, 0);
        uint64_t before = bench_now();
        for (size_t i = 0; i < n; i++) {
            map_put(map, keys[i], value_of(i + 1));
            uint64_t after = bench_now(), took = after - before;
            if (took < least[i])
                least[i] = (uint32_t)took;
            if (took > measured.longest)
                measured.longest = took;
            before = after;
        }
    }
    measured.least = least;
    return measured;
}

static BenchResult reading(double value) {
    BenchResult result = {value, map_len(held)};
    return result;
}

static BenchResult run_worst(size_t n, size_t fillings) {
    return reading(worker_rank(measure_pauses(n, fillings).least, n, 0));
}

static BenchResult run_raw_worst(size_t n, size_t fillings) {
    return reading((double)measure_pauses(n, fillings).longest);
}

static BenchResult run_p9999(size_t n, size_t fillings) {
    return reading(worker_rank(measure_pauses(n, fillings).least, n, n / 10000));
}

/* In bytes for each entry. Only `peak` and `steady` may run in the process. */
static BenchResult memory_gained(size_t n, const char *field) {
    static double baseline;
    if (!held) {
        const Key *keys = stream(INSERTS).at;
        baseline = worker_memory("VmRSS");
        fill(next_held(), 0, keys, n); /* not grown(), since keep_pages_whole() costs memory */
    }
    malloc_trim(0);
    return reading((worker_memory(field) - baseline) / (double)n);
}

static BenchResult run_peak(size_t n, UNUSED size_t ops) {
    return memory_gained(n, "VmHWM");
}

static BenchResult run_steady(size_t n, UNUSED size_t ops) {
    return memory_gained(n, "VmRSS");
}

/* Run among the timed workloads, this shows which pages they really had. */
static BenchResult run_huge(size_t n, UNUSED size_t ops) {
    grown(n, 0);
    return reading(worker_huge_share());
}

static const BenchWorkload gauges[] = {
    {"worst", run_worst}, {"raw_worst", run_raw_worst}, {"p9999", run_p9999},
    {"peak", run_peak},   {"steady", run_steady},       {"huge", run_huge},
};
ENLIST(gauges)
