/* sync-input u64|string N OPS: prints the draws of draws.h. A string is 8 to 24 letters. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draws.h"
#include "harness.h"

/* YCSB's exponent. Of 10,000 keys, the commonest gets a tenth of the draws. */
#define ZIPF_EXPONENT 0.99

static bool string_keys;

static Draw key_of(uint32_t index) {
    uint64_t seed = index;
    if (!string_keys)
        return (Draw){.number = bench_random(&seed), .index = index};
    char text[24];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (char)('a' + bench_random(&seed) % 26);
    /* Seven letters spell a shuffle of the index, so that no two keys are equal. */
    uint32_t shuffled = index * 0x9e3779b1U;
    for (size_t i = 0; i < 7; i++, shuffled /= 26)
        text[i] = (char)('a' + shuffled % 26);
    Draw draw = {.index = index, .len = (uint16_t)(8 + bench_random(&seed) % 17)};
    memcpy(&draw, text, sizeof text);
    return draw;
}

static size_t first_above(const double *sums, size_t n, double point) {
    size_t lo = 0, hi = n - 1;
    while (lo < hi) {
        size_t middle = lo + (hi - lo) / 2;
        if (sums[middle] > point)
            hi = middle;
        else
            lo = middle + 1;
    }
    return lo;
}

static void print_draw(size_t index, uint64_t *seed) {
    Draw draw = key_of((uint32_t)index);
    draw.percent = (uint8_t)(bench_random(seed) % 100);
    draw.coin = (uint8_t)(bench_random(seed) % 2);
    fwrite(&draw, sizeof draw, 1, stdout);
}

int main(int argc, char **argv) {
    size_t n = argc == 4 ? strtoul(argv[2], NULL, 10) : 0;
    size_t ops = argc == 4 ? strtoul(argv[3], NULL, 10) : 0;
    string_keys = n && strcmp(argv[1], "string") == 0;
    if (!n || n > UINT32_MAX || !ops || (!string_keys && strcmp(argv[1], "u64") != 0)) {
        fprintf(stderr, "usage: %s u64|string N OPS\n", argv[0]);
        return 2;
    }
    uint64_t seed = 1;
    double *sums = bench_alloc(n * sizeof *sums), total = 0;
    for (size_t i = 0; i < n; i++) {
        sums[i] = total += pow((double)i + 1, -ZIPF_EXPONENT);
        print_draw(i, &seed);
    }
    for (size_t i = 0; i < ops; i++)
        print_draw((size_t)(bench_random(&seed) % n), &seed);
    for (size_t i = 0; i < ops; i++)
        print_draw(first_above(sums, n, total * ldexp((double)bench_random(&seed), -64)), &seed);
    free(sums);
    return fflush(stdout) != 0 || ferror(stdout);
}
