/* The loop that the C and C++ workers share. An operation is one call on one number. */
#ifndef BENCH_NUMBERS_H
#define BENCH_NUMBERS_H

#include <stdlib.h>
#include <string.h>

#include "harness.h"

typedef struct Number {
    const char *text;
    ptrdiff_t len;
    int64_t integer;
    double real;
} Number;

/* Room for any one result. */
#define BUFFER_SIZE 512
/* New strings are dropped after this many, as a server does after a request. */
#define BATCH 1024

static inline uint64_t sum_text(const void *text, ptrdiff_t len) {
    const uint8_t *bytes = (const uint8_t *)text;
    return (uint64_t)len + bytes[len - 1];
}

static inline uint64_t sum_real(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline Number *read_numbers(size_t n) {
    Number *numbers = (Number *)bench_alloc(n * sizeof *numbers);
    const char *text = (const char *)bench_input(NULL);
    for (Number *at = numbers; at < numbers + n; at++) {
        at->text = text;
        at->len = (ptrdiff_t)strlen(text);
        at->integer = strtoll(text, NULL, 10);
        at->real = strtod(text, NULL);
        text += at->len + 1;
    }
    return numbers;
}

/* `result` is an expression of `number`. The worker defines drop_strings(). */
#define WORKLOAD(name, result)                                                                     \
    static BenchResult name(size_t n, size_t ops) {                                                \
        Number *numbers = read_numbers(n);                                                         \
        size_t rounds = bench_rounds(n, ops);                                                      \
        uint64_t checksum = 0;                                                                     \
        bench_start();                                                                             \
        for (size_t round = 0; round < rounds; round++) {                                          \
            for (size_t first = 0; first < n; first += BATCH, drop_strings()) {                    \
                const Number *end = numbers + (n - first < BATCH ? n : first + BATCH);             \
                for (const Number *number = numbers + first; number < end; number++)               \
                    checksum += (result);                                                          \
            }                                                                                      \
        }                                                                                          \
        bench_stop();                                                                              \
        free(numbers);                                                                             \
        return bench_result(rounds * n, checksum);                                                 \
    }

/* clang-format off */
#define ON_INTEGERS(name, run) {name "/short", run}, {name "/long", run}, {name "/mixed", run}
#define ON_FLOATS(name, run) {name "/price", run}, {name "/17", run}, {name "/wide", run}
/* clang-format on */

#endif
