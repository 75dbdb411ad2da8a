/* What every fuzz target includes: its entry point, and the input as a stream of choices. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "support/testing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Choices {
    const uint8_t *next, *end;
} Choices;

static inline bool choices_left(const Choices *in) {
    return in->next < in->end;
}

/* A number below n, from as few bytes as can hold it. A spent input gives 0. */
static inline int choose(Choices *in, int n) {
    unsigned number = 0;
    for (unsigned span = (unsigned)n - 1; span && choices_left(in); span >>= 8)
        number = number << 8 | *in->next++;
    return (int)(number % (unsigned)n);
}

#endif
