/* The input: every key once, then OPS uniform draws of them, then OPS skewed ones. */
#ifndef BENCH_SYNC_DRAWS_H
#define BENCH_SYNC_DRAWS_H

#include <stdint.h>

/* Each carries its key, so that getting the key costs no cache miss. go/main.go mirrors it. */
typedef struct Draw {
    uint64_t number; /* the key, if keys are integers; otherwise the start of the string */
    char rest[16];
    uint32_t index; /* of the key. Even ones are always in the map, and odd ones come and go. */
    uint16_t len;   /* of the string */
    uint8_t percent, coin; /* random, below 100 and below 2 */
} Draw;

#endif
