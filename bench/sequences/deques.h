/*
 * The deque workloads, written once for C and C++. The worker first defines the type Deque of
 * uint64_t, with deque_init, deque_free, deque_is_empty, deque_get, and a push and a pop for each
 * end.
 */
#ifndef BENCH_SEQUENCES_DEQUES_H
#define BENCH_SEQUENCES_DEQUES_H

#include "vectors.h"

/* Each does n steps, and leaves the deque about as long as it found it. */
typedef uint64_t (*DequeLoop)(Deque *d, const uint32_t *random, size_t n);

TIMED_LOOP uint64_t pass_through(Deque *d, const uint32_t *random, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        deque_push_back(d, random[i]);
        sum += deque_pop_front(d) ^ i;
    }
    return sum;
}

TIMED_LOOP uint64_t fill_and_drain(Deque *d, const uint32_t *random, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        deque_push_back(d, random[i]);
    for (size_t i = 0; !deque_is_empty(d); i++)
        sum += deque_pop_front(d) ^ i;
    return sum;
}

TIMED_LOOP uint64_t use_both_ends(Deque *d, const uint32_t *random, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        if (random[i] & 1)
            deque_push_back(d, i);
        else
            deque_push_front(d, i);
        sum += random[i] & 2 ? deque_pop_back(d) : deque_pop_front(d);
    }
    return sum;
}

TIMED_LOOP uint64_t read_places(Deque *d, const uint32_t *random, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += deque_get(d, random[i]);
    return sum;
}

static BenchResult time_deque(DequeLoop loop, size_t len, size_t n, size_t ops) {
    uint32_t *random = (uint32_t *)bench_alloc(n * sizeof *random);
    uint64_t seed = 1, checksum = 0;
    for (size_t i = 0; i < n; i++)
        random[i] = (uint32_t)(bench_random(&seed) % n);
    Deque d;
    deque_init(&d);
    for (size_t i = 0; i < len; i++)
        deque_push_back(&d, i * 3);
    size_t rounds = bench_rounds(n, ops);
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        bench_escape(&d);
        checksum += loop(&d, random, n);
    }
    bench_stop();
    deque_free(&d);
    free(random);
    return bench_result(rounds * n, checksum);
}

static BenchResult deque_steady(size_t n, size_t ops) {
    return time_deque(pass_through, n, n, ops);
}

static BenchResult deque_bursts(size_t n, size_t ops) {
    return time_deque(fill_and_drain, 0, n, ops);
}

static BenchResult deque_both_ends(size_t n, size_t ops) {
    return time_deque(use_both_ends, n, n, ops);
}

static BenchResult deque_read(size_t n, size_t ops) {
    return time_deque(read_places, n, n, ops);
}

/* clang-format off */
#define DEQUE_WORKLOADS                                                                            \
    {"deque/steady", deque_steady}, {"deque/bursts", deque_bursts},                                \
    {"deque/both-ends", deque_both_ends}, {"deque/read", deque_read}
/* clang-format on */

#endif
