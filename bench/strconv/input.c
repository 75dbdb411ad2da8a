/* strconv-input KIND N OPS: prints N numbers, each ended by a NUL. README.md describes the kinds.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

static void print_number(const char *kind, uint64_t *seed) {
    static const char *const booleans[] = {"true", "false", "true", "false", "1", "0", "True", "F"};
    uint64_t bits = bench_random(seed), other = bench_random(seed);
    if (strcmp(kind, "short") == 0) {
        printf("%" PRIu64, bits % 10000);
    } else if (strcmp(kind, "long") == 0) {
        printf("%" PRIu64, bits >> 1);
    } else if (strcmp(kind, "mixed") == 0) {
        printf("%" PRId64, (int64_t)bits >> other % 64);
    } else if (strcmp(kind, "price") == 0) {
        printf("%.2f", (double)(bits % 1000000) / 100);
    } else if (strcmp(kind, "17") == 0) {
        printf("%.17g", (double)(bits >> 11) * 0x1p-53 * 360 - 180);
    } else if (strcmp(kind, "wide") == 0) {
        double value;
        bits = bits >> 12 | other % 2047 << 52;
        memcpy(&value, &bits, sizeof value);
        printf("%.16e", value);
    } else {
        printf("%s", booleans[bits % 8]);
    }
    putchar('\0');
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: %s short|long|mixed|price|17|wide|bool N OPS\n", argv[0]);
        return 2;
    }
    uint64_t seed = 1;
    for (size_t n = strtoul(argv[2], NULL, 10); n > 0; n--)
        print_number(argv[1], &seed);
    return fflush(stdout) != 0;
}
