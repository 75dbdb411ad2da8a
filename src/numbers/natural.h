/* Long natural numbers, for the conversions of floats that 128 bits cannot settle. */
#ifndef GOBITS_SRC_NUMBERS_NATURAL_H
#define GOBITS_SRC_NUMBERS_NATURAL_H

#include <gobits/panic.h>

/* Room for 64 bits more than 5^1130, which parsing 800 digits near 10^-330 needs, and for 10^800.
 */
#define NATURAL_LIMBS 90

typedef struct Natural {
    int len;
    uint32_t limbs[NATURAL_LIMBS]; /* least significant first; the last is not 0 */
} Natural;

GO_FUNC_ void natural_multiply_add(Natural *n, uint32_t factor, uint32_t addend) {
    uint64_t carry = addend;
    for (int i = 0; i < n->len; i++) {
        carry += (uint64_t)n->limbs[i] * factor;
        n->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry) {
        GO_ASSERT_(n->len < NATURAL_LIMBS);
        n->limbs[n->len++] = (uint32_t)carry;
    }
}

/* Returns the remainder. */
GO_INLINE_ uint32_t natural_divide(Natural *n, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = n->len - 1; i >= 0; i--) {
        rest = rest << 32 | n->limbs[i];
        n->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    if (n->len && !n->limbs[n->len - 1])
        n->len--;
    return (uint32_t)rest;
}

/* Multiplies by 2^(32 * limbs). */
GO_FUNC_ void natural_shift_limbs(Natural *n, int limbs) {
    GO_ASSERT_(n->len + limbs <= NATURAL_LIMBS);
    memmove(n->limbs + limbs, n->limbs, (size_t)n->len * sizeof n->limbs[0]);
    memset(n->limbs, 0, (size_t)limbs * sizeof n->limbs[0]);
    n->len += limbs;
}

/* Multiplies by 2^bits, which must leave at least 1. Returns whether that dropped a fraction. */
GO_FUNC_ bool natural_shift(Natural *n, int bits) {
    int odd_bits = (int)((unsigned)bits % 32), limbs = (bits - odd_bits) / 32;
    natural_multiply_add(n, UINT32_C(1) << odd_bits, 0);
    if (limbs >= 0) {
        natural_shift_limbs(n, limbs);
        return false;
    }
    GO_ASSERT_(n->len > -limbs);
    uint32_t dropped = 0;
    for (int i = 0; i < -limbs && i < n->len; i++)
        dropped |= n->limbs[i];
    n->len += limbs;
    memmove(n->limbs, n->limbs - limbs, (size_t)n->len * sizeof n->limbs[0]);
    return dropped != 0;
}

/* The largest power of five in a limb. */
#define FIVES_PER_LIMB 13
#define FIVE_TO_THE_13 UINT32_C(1220703125)

GO_FUNC_ void natural_multiply_by_fives(Natural *n, int fives) {
    for (; fives >= FIVES_PER_LIMB; fives -= FIVES_PER_LIMB)
        natural_multiply_add(n, FIVE_TO_THE_13, 0);
    uint32_t rest = 1;
    for (; fives > 0; fives--)
        rest *= 5;
    natural_multiply_add(n, rest, 0);
}

#endif
