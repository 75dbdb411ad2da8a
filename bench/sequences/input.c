/* input PATTERN N OPS: writes the keys to sort, a different N for each round. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

static const char *const patterns[] = {"random", "few", "nearly", "sorted", "reversed", "runs"};
enum { PATTERNS = sizeof patterns / sizeof *patterns };

static uint64_t key_at(size_t pattern, uint64_t i, uint64_t n, uint64_t *seed) {
    uint64_t random = bench_random(seed), noise = bench_random(seed), run = n / 16 + 1;
    const uint64_t keys[PATTERNS] = {random, random % 16, noise % 100 ? i : random % n,
                                     i,      n - i,       i % run * 1000 + random % 1000};
    return keys[pattern];
}

int main(int argc, char **argv) {
    size_t pattern = 0;
    while (argc == 4 && pattern < PATTERNS && strcmp(argv[1], patterns[pattern]) != 0)
        pattern++;
    size_t n = argc == 4 ? strtoull(argv[2], NULL, 10) : 0;
    if (!n || pattern == PATTERNS) {
        fprintf(stderr, "usage: %s random|few|nearly|sorted|reversed|runs N OPS\n", argv[0]);
        return 2;
    }
    uint64_t seed = n;
    for (size_t i = 0, total = n * bench_rounds(n, strtoull(argv[3], NULL, 10)); i < total; i++) {
        uint64_t key = key_at(pattern, i % n, n, &seed);
        fwrite(&key, sizeof key, 1, stdout);
    }
    return fflush(stdout) || ferror(stdout);
}
