/* The part of a map worker that is the same for every contender and kind of key. */
#ifndef BENCH_MAPS_WORKER_H
#define BENCH_MAPS_WORKER_H

#include "harness.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Adds each workload as KIND/NAME, for each of the space-separated kinds. Called before main. */
void worker_enlist(const char *version, const char *kinds, const BenchWorkload *workloads,
                   size_t count);

/* A figure of /proc/self/status in bytes: "VmRSS" is resident memory, and "VmHWM" its peak. */
double worker_memory(const char *field);

/* The percentage of the process's own resident memory that is on huge pages. */
double worker_huge_share(void);

/* The time that only `longer` of the n times exceed. */
double worker_rank(const uint32_t *times, size_t n, size_t longer);

#ifdef __cplusplus
}
#endif

#endif
