/* The C library's sort. It does not promise to be stable, so it sits that workload out. */
#include <stdlib.h>
#include <string.h>

#include "sorting.h"

/* A record starts with its key. */
static int by_key(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_numbers(uint64_t *items, size_t n) {
    qsort(items, n, sizeof *items, by_key);
}

void sort_records(Record *items, size_t n) {
    qsort(items, n, sizeof *items, by_key);
}

void sort_strings(const char **items, size_t n) {
    qsort(items, n, sizeof *items, by_text);
}

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {SORTING_WORKLOADS, {NULL, NULL}};
    return bench_main(argc, argv, "glibc " BENCH_TEXT(__GLIBC__) "." BENCH_TEXT(__GLIBC_MINOR__),
                      workloads);
}
