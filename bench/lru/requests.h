/*
 * The workloads. A worker first defines the types NumberCache and WordCache, and for each the
 * functions that make one, serve a request and free it.
 */
#ifndef BENCH_LRU_REQUESTS_H
#define BENCH_LRU_REQUESTS_H

#include <stdlib.h>

#include "harness.h"

typedef struct Word {
    uint8_t len;
    char letters[23];
} Word;

/* Of the keys that are asked for, the one of this rank. */
static uint64_t number_of_rank(uint64_t rank) {
    return bench_random(&rank);
}

static uint64_t draw_rank(uint64_t *seed, size_t n, bool skewed) {
    uint64_t draw = bench_random(seed);
    if (!skewed)
        return draw % (2 * n);
    unsigned doublings = 64 - (unsigned)__builtin_clzll(8 * n);
    uint64_t least = UINT64_C(1) << draw % doublings;
    return (least + (draw >> 16) % least) % (8 * n);
}

/* The first n requests fill the cache, and are not timed. */
static uint64_t *draw_numbers(size_t n, size_t ops, bool skewed) {
    uint64_t *numbers = bench_alloc((n + ops) * sizeof *numbers), seed = 1;
    for (size_t i = 0; i < n + ops; i++)
        numbers[i] = number_of_rank(i < n ? n - 1 - i : draw_rank(&seed, n, skewed));
    return numbers;
}

static Word word_of(uint64_t number) {
    Word word = {(uint8_t)(5 + number % 16), {0}};
    for (size_t i = 0; i < word.len; i++)
        word.letters[i] = (char)('a' + bench_random(&number) % 26);
    return word;
}

static BenchResult serve_numbers(size_t n, size_t ops, bool skewed) {
    uint64_t *numbers = draw_numbers(n, ops, skewed), sum = 0;
    NumberCache cache = number_cache_new();
    for (size_t i = 0; i < n + ops; i++) {
        if (i == n)
            bench_start();
        sum += serve_number(&cache, n, numbers[i], i);
    }
    bench_stop();
    number_cache_free(&cache);
    free(numbers);
    return bench_result(ops, sum);
}

static BenchResult serve_words(size_t n, size_t ops, bool skewed) {
    uint64_t *numbers = draw_numbers(n, ops, skewed), sum = 0;
    Word *words = bench_alloc((n + ops) * sizeof *words);
    for (size_t i = 0; i < n + ops; i++)
        words[i] = word_of(numbers[i]);
    WordCache cache = word_cache_new();
    for (size_t i = 0; i < n + ops; i++) {
        if (i == n)
            bench_start();
        sum += serve_word(&cache, n, words[i].letters, words[i].len, i);
    }
    bench_stop();
    word_cache_free(&cache);
    free(words);
    free(numbers);
    return bench_result(ops, sum);
}

static BenchResult even_numbers(size_t n, size_t ops) {
    return serve_numbers(n, ops, false);
}

static BenchResult skewed_numbers(size_t n, size_t ops) {
    return serve_numbers(n, ops, true);
}

static BenchResult even_words(size_t n, size_t ops) {
    return serve_words(n, ops, false);
}

static BenchResult skewed_words(size_t n, size_t ops) {
    return serve_words(n, ops, true);
}

static const BenchWorkload workloads[] = {{"u64/even", even_numbers},
                                          {"u64/skewed", skewed_numbers},
                                          {"word/even", even_words},
                                          {"word/skewed", skewed_words},
                                          {NULL, NULL}};

#endif
