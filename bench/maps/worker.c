#include "worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { WORKLOAD_LIMIT = 1024 };

static BenchWorkload enlisted[WORKLOAD_LIMIT + 1];
static char enlisted_names[WORKLOAD_LIMIT][40];
static size_t enlisted_count;
static const char *enlisted_version;

void worker_enlist(const char *version, const char *kinds, const BenchWorkload *workloads,
                   size_t count) {
    enlisted_version = version;
    for (const char *kind = kinds; *kind; kind += strspn(kind, " ")) {
        int length = (int)strcspn(kind, " ");
        for (size_t i = 0; i < count; i++) {
            if (enlisted_count == WORKLOAD_LIMIT)
                abort();
            char *name = enlisted_names[enlisted_count];
            snprintf(name, sizeof *enlisted_names, "%.*s/%s", length, kind, workloads[i].name);
            enlisted[enlisted_count++] = (BenchWorkload){name, workloads[i].run};
        }
        kind += length;
    }
}

/* Reads a line such as "VmRSS: 12 kB", and gives bytes. */
static double read_size(const char *path, const char *field) {
    FILE *file = fopen(path, "r");
    for (char line[256]; file && fgets(line, sizeof line, file);) {
        if (strncmp(line, field, strlen(field)) == 0) {
            fclose(file);
            return strtod(line + strlen(field) + 1, NULL) * 1024;
        }
    }
    fprintf(stderr, "cannot read %s from %s\n", field, path);
    exit(1);
}

double worker_memory(const char *field) {
    return read_size("/proc/self/status", field);
}

double worker_huge_share(void) {
    const char *path = "/proc/self/smaps_rollup";
    return 100 * read_size(path, "AnonHugePages") / read_size(path, "Anonymous");
}

/* Finds the answer a bit at a time, which is far quicker than a sort. */
double worker_rank(const uint32_t *times, size_t n, size_t longer) {
    uint32_t answer = 0;
    for (uint32_t bit = 1U << 31; bit; bit >>= 1) {
        size_t reached = 0;
        for (size_t i = 0; i < n; i++)
            reached += times[i] >= (answer | bit);
        if (reached > longer)
            answer |= bit;
    }
    return answer;
}

/* Times the first touch of each of n huge pages, which no map that takes them can avoid. */
static BenchResult fault_ranked(size_t n, size_t longer) {
    static uint32_t *times;
    if (!times) {
        times = bench_alloc(n * sizeof *times);
        size_t page = (size_t)read_size("/proc/meminfo", "Hugepagesize"), size = (n + 1) * page;
        char *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr) */
            abort();
        madvise(block, size, MADV_HUGEPAGE);
        volatile char *first = block + -(uintptr_t)block % page;
        for (size_t i = 0; i < n; i++) {
            uint64_t before = bench_now();
            first[i * page] = 1;
            times[i] = (uint32_t)(bench_now() - before);
        }
        munmap(block, size);
    }
    return (BenchResult){worker_rank(times, n, longer), n};
}

static BenchResult run_median_fault(size_t n, size_t ops) {
    (void)ops;
    return fault_ranked(n, n / 2);
}

static BenchResult run_longest_fault(size_t n, size_t ops) {
    (void)ops;
    return fault_ranked(n, 0);
}

int main(int argc, char **argv) {
    static const BenchWorkload faults[] = {{"median", run_median_fault},
                                           {"longest", run_longest_fault}};
    worker_enlist(enlisted_version, "fault", faults, sizeof faults / sizeof *faults);
    return bench_main(argc, argv, enlisted_version, enlisted);
}
