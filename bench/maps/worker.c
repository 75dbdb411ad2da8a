#include "worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORKLOAD_LIMIT = 128 };

static BenchWorkload enlisted[WORKLOAD_LIMIT + 1];
static size_t enlisted_count;
static const char *enlisted_version;

void worker_enlist(const char *version, const BenchWorkload *workloads, size_t count) {
    if (enlisted_count + count > WORKLOAD_LIMIT)
        abort();
    memcpy(enlisted + enlisted_count, workloads, count * sizeof *workloads);
    enlisted_count += count;
    enlisted_version = version;
}

double worker_memory(const char *field) {
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[256]; status && fgets(line, sizeof line, status);) {
        if (strncmp(line, field, strlen(field)) == 0) {
            fclose(status);
            return strtod(line + strlen(field) + 1, NULL) * 1024;
        }
    }
    fprintf(stderr, "cannot read %s from /proc/self/status\n", field);
    exit(1);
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

int main(int argc, char **argv) {
    return bench_main(argc, argv, enlisted_version, enlisted);
}
