/*
 * The vector workloads, written once for C and C++. The worker first defines the type Vector of
 * uint64_t, with vector_init, vector_free, vector_reserve, vector_push, vector_len and vector_get.
 * Each timed loop is a function that is handed the vector, as it would be in a program.
 */
#ifndef BENCH_SEQUENCES_VECTORS_H
#define BENCH_SEQUENCES_VECTORS_H

#include <stdlib.h>

#include "harness.h"

#define TIMED_LOOP static __attribute__((noinline, aligned(64)))

TIMED_LOOP void fill(Vector *v, size_t n) {
    for (size_t i = 0; i < n; i++)
        vector_push(v, i * 3);
}

TIMED_LOOP uint64_t sum_in_order(const Vector *v) {
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < vector_len(v); i++)
        sum += vector_get(v, i);
    return sum;
}

TIMED_LOOP uint64_t sum_at(const Vector *v, const uint32_t *places, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += vector_get(v, places[i]);
    return sum;
}

static BenchResult time_pushes(size_t n, size_t ops, size_t reserved) {
    size_t rounds = bench_rounds(n, ops);
    uint64_t checksum = 0;
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        Vector v;
        vector_init(&v);
        vector_reserve(&v, reserved);
        fill(&v, n);
        checksum += vector_get(&v, (ptrdiff_t)(round % n)) + (uint64_t)vector_len(&v);
        vector_free(&v);
    }
    bench_stop();
    return bench_result(rounds * n, checksum);
}

/* Reads in order if places is NULL. */
static BenchResult time_reads(size_t n, size_t ops, const uint32_t *places) {
    size_t rounds = bench_rounds(n, ops);
    uint64_t checksum = 0;
    Vector v;
    vector_init(&v);
    fill(&v, n);
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        bench_escape(&v);
        checksum += places ? sum_at(&v, places, n) : sum_in_order(&v);
    }
    bench_stop();
    vector_free(&v);
    return bench_result(rounds * n, checksum);
}

static BenchResult push_growing(size_t n, size_t ops) {
    return time_pushes(n, ops, 0);
}

static BenchResult push_reserved(size_t n, size_t ops) {
    return time_pushes(n, ops, n);
}

static BenchResult read_in_order(size_t n, size_t ops) {
    return time_reads(n, ops, NULL);
}

static BenchResult read_at_random(size_t n, size_t ops) {
    uint32_t *places = (uint32_t *)bench_alloc(n * sizeof *places);
    uint64_t seed = 1;
    for (size_t i = 0; i < n; i++)
        places[i] = (uint32_t)(bench_random(&seed) % n);
    BenchResult result = time_reads(n, ops, places);
    free(places);
    return result;
}

#define VECTOR_WORKLOADS                                                                           \
    {"push/growing", push_growing}, {"push/reserved", push_reserved},                              \
        {"read/in-order", read_in_order}, {                                                        \
        "read/random", read_at_random                                                              \
    }

#endif
