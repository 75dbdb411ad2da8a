/* Tests the bytes of a text a *block* of up to 64 at a time, which gives a word of one bit each. */
#ifndef GOBITS_SRC_PLATFORM_BLOCKS_H
#define GOBITS_SRC_PLATFORM_BLOCKS_H

#include "lanes.h"

/* The lowest n bits, 0 < n <= 64. */
GO_INLINE_ uint64_t low_bits(ptrdiff_t n) {
    return UINT64_MAX >> (64 - n);
}

/*
 * A comparison, passed as a constant so that it inlines. Declare it GO_FUNC_: gcc -Og cannot call a
 * GO_INLINE_ function through a pointer.
 */
typedef Lanes (*LanesTest)(Lanes bytes, Lanes operand);

/* A bit for each byte of a block of n, 0 < n <= 64. The last load overlaps the one before. */
GO_INLINE_ uint64_t block_bits(const char *from, ptrdiff_t n, LanesTest test, Lanes operand) {
    if (n == 4 * LANE_COUNT)
        return lanes_bits(test(lanes_load(from), operand)) |
               lanes_bits(test(lanes_load(from + 16), operand)) << 16 |
               lanes_bits(test(lanes_load(from + 32), operand)) << 32 |
               lanes_bits(test(lanes_load(from + 48), operand)) << 48;
    if (n < LANE_COUNT)
        return lanes_bits(test(lanes_load_few(from, n), operand)) & low_bits(n);
    ptrdiff_t last = n - LANE_COUNT;
    uint64_t bits = lanes_bits(test(lanes_load(from + last), operand)) << last;
    for (ptrdiff_t at = 0; at < last; at += LANE_COUNT)
        bits |= lanes_bits(test(lanes_load(from + at), operand)) << at;
    return bits;
}

GO_FUNC_ Lanes lanes_test_equal(Lanes bytes, Lanes operand) {
    return lanes_equal(bytes, operand);
}

/* The length of the block at `at` in a text of `len` bytes. */
GO_INLINE_ ptrdiff_t block_len(ptrdiff_t len, ptrdiff_t at) {
    return len - at < 4 * LANE_COUNT ? len - at : 4 * LANE_COUNT;
}

#endif
