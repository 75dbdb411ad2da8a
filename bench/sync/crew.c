#include "crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Crew {
    uint64_t (*task)(size_t thread, void *ctx);
    void *ctx;
    cpu_set_t cores;
    atomic_size_t named, ready, finished;
    atomic_bool started;
    _Atomic uint64_t sum;
} Crew;

size_t crew_size(void) {
    return bench_parameter ? bench_parameter : 1;
}

static void must(int error) {
    if (error) {
        fprintf(stderr, "threads: %s\n", strerror(error));
        exit(1);
    }
}

/* Left to itself, the system may keep new threads on one core for longer than a workload lasts. */
static void start_on_own_core(const Crew *crew, size_t thread) {
    size_t turn = thread % (size_t)CPU_COUNT(&crew->cores), core = 0;
    while (!CPU_ISSET(core, &crew->cores) || turn--)
        core++;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(core, &one);
    must(pthread_setaffinity_np(pthread_self(), sizeof one, &one));
}

static void *work(void *argument) {
    Crew *crew = argument;
    size_t thread = crew->named++;
    start_on_own_core(crew, thread);
    if (++crew->ready == crew_size()) {
        bench_start();
        crew->started = true;
    }
    while (!crew->started)
        sched_yield();
    must(pthread_setaffinity_np(pthread_self(), sizeof crew->cores, &crew->cores));
    crew->sum += crew->task(thread, crew->ctx);
    if (++crew->finished == crew_size())
        bench_stop();
    return NULL;
}

uint64_t crew_run(uint64_t (*task)(size_t thread, void *ctx), void *ctx) {
    Crew crew = {.task = task, .ctx = ctx};
    must(pthread_getaffinity_np(pthread_self(), sizeof crew.cores, &crew.cores));
    size_t count = crew_size();
    pthread_t *threads = bench_alloc(count * sizeof *threads);
    for (size_t i = 0; i < count; i++)
        must(pthread_create(&threads[i], NULL, work, &crew));
    for (size_t i = 0; i < count; i++)
        must(pthread_join(threads[i], NULL));
    free(threads);
    return crew.sum;
}
