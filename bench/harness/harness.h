/*
 * What every C and C++ worker links. A *worker* is one contender's program for one suite:
 *
 *     worker N OPS WORKLOAD... [<input]     prints "workload value checksum" for each workload
 *     worker --version                      prints the version of what it measures
 *
 * N is the size of the data, and OPS the least number of operations to time. Neither depends on the
 * contender or the clock, so all do the same work and must give the same checksum.
 *
 * A WORKLOAD may end in a colon and a number, such as a count of threads: "read:16" runs the
 * workload "read" with bench_parameter set to 16.
 */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BenchResult {
    double value; /* nanoseconds per operation, unless the suite says otherwise */
    uint64_t checksum;
} BenchResult;

typedef struct BenchWorkload {
    const char *name;
    BenchResult (*run)(size_t n, size_t ops);
} BenchWorkload;

/* The whole of a worker's main. The table ends with a NULL name. */
int bench_main(int argc, char **argv, const char *version, const BenchWorkload *workloads);

/* The number after the colon in the running workload's name, or 0. */
extern size_t bench_parameter;

/* Whether BENCH_PAGES=small was set. If so, bench_main has turned huge pages off. */
extern bool bench_small_pages;

/* The stopwatch: it is zero when a workload begins, and adds up each start-to-stop span. */
void bench_start(void);
void bench_stop(void);

/* The stopwatch's total, divided by the operations done. */
BenchResult bench_result(size_t ops_done, uint64_t checksum);

/* The monotonic clock, in nanoseconds. */
uint64_t bench_now(void);

/* The job's input file, mapped read-only and already resident. size may be NULL. */
const void *bench_input(size_t *size);

/* malloc that exits on failure and has touched every page. */
void *bench_alloc(size_t size);

/* How many passes over n items make at least ops operations. */
static inline size_t bench_rounds(size_t n, size_t ops) {
    return (ops + n - 1) / n;
}

/* SplitMix64: the same sequence as goharness.Random. */
static inline uint64_t bench_random(uint64_t *state) {
    uint64_t x = *state += 0x9e3779b97f4a7c15U;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

/* Makes the compiler assume that *ptr was read and written, so that no pass is hoisted or cut. */
static inline void bench_escape(const void *ptr) {
    __asm__ volatile("" : : "r"(ptr) : "memory");
}

#define BENCH_TEXT_(x) #x
#define BENCH_TEXT(x) BENCH_TEXT_(x)

#ifdef __cplusplus
}
#endif

#endif
