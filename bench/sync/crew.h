/* Runs a task on several threads at once, under the stopwatch. */
#ifndef BENCH_SYNC_CREW_H
#define BENCH_SYNC_CREW_H

#include "harness.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The workload's count of threads. */
size_t crew_size(void);

/*
 * Calls task(i, ctx) on a new thread for each i below crew_size(), and returns the sum of the
 * results. The stopwatch runs from the first task's start to the last one's end.
 */
uint64_t crew_run(uint64_t (*task)(size_t thread, void *ctx), void *ctx);

#ifdef __cplusplus
}
#endif

#endif
