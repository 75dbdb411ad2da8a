/* The sorting workloads, for any worker that defines the sorts below. */
#ifndef BENCH_SEQUENCES_SORTING_H
#define BENCH_SEQUENCES_SORTING_H

#include "harness.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Record {
    uint64_t key, place, load[2];
} Record;

void sort_numbers(uint64_t *items, size_t n);
void sort_records(Record *items, size_t n);
void sort_strings(const char **items, size_t n);

BenchResult time_numbers(size_t n, size_t ops);
BenchResult time_records(size_t n, size_t ops);
BenchResult time_records_by(void (*sort)(Record *items, size_t n), size_t n, size_t ops);
BenchResult time_strings(size_t n, size_t ops);

/* The workloads on numbers differ only in their input. */
#define SORTING_WORKLOADS                                                                          \
    {"sort/random", time_numbers}, {"sort/few", time_numbers}, {"sort/nearly", time_numbers},      \
        {"sort/sorted", time_numbers}, {"sort/reversed", time_numbers},                            \
        {"sort/runs", time_numbers}, {"sort/records", time_records}, {                             \
        "sort/strings", time_strings                                                               \
    }

#ifdef __cplusplus
}
#endif

#endif
