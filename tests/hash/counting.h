/* Makes every map declared after this header count its key comparisons. */
#ifndef TESTS_HASH_COUNTING_H
#define TESTS_HASH_COUNTING_H

#include "support/testing.h"

static int64_t comparisons;

static bool count_comparison(const GoField_ *field, const void *a, const void *b) {
    comparisons += field->offset == 0;
    return go_field_equal_(field, a, b);
}

/* A custom equality could count too, but its map would not use the built-in hash as it stands. */
#define go_field_equal_ count_comparison

#endif
