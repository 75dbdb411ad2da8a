/*
 * IEEE 754 numbers as integers. Nothing that converts floats to or from text does floating-point
 * arithmetic, so the rounding mode, flush-to-zero, x87 and -ffast-math change no result.
 *
 * An *encoding* is the bits of a float without its sign: the biased exponent, then the fraction.
 */
#ifndef GOBITS_SRC_NUMBERS_FLOAT_ENCODING_H
#define GOBITS_SRC_NUMBERS_FLOAT_ENCODING_H

#include <gobits/panic.h>

#include "../platform/blocks.h"

GO_STATIC_ASSERT_(sizeof(double) == sizeof(uint64_t), "double must be IEEE 754's binary64");

typedef struct FloatFormat {
    int fraction_bits, bias;
} FloatFormat;

#define FLOAT_32 ((FloatFormat){23, 127})
#define FLOAT_64 ((FloatFormat){52, 1023})

/* bits * 2^exponent. */
typedef struct Binary {
    uint64_t bits;
    int64_t exponent;
    bool more; /* lower bits were dropped, and not all were 0: all that rounding needs of them */
} Binary;

/* Every encoding above this one is a NaN. */
GO_INLINE_ uint64_t float_infinity(FloatFormat format) {
    return (uint64_t)(2 * format.bias + 1) << format.fraction_bits;
}

/* The value of a finite number. */
GO_INLINE_ Binary float_value(uint64_t encoding, FloatFormat format) {
    int64_t biased = (int64_t)(encoding >> format.fraction_bits);
    biased += biased == 0; /* subnormal numbers have the exponent of the least normal ones */
    return (Binary){encoding - ((uint64_t)(biased - 1) << format.fraction_bits),
                    biased - format.bias - format.fraction_bits, false};
}

/* bits / 2^dropped, to the nearest and ties to even. 0 < dropped <= 64. */
GO_INLINE_ uint64_t shift_and_round(uint64_t bits, int64_t dropped, bool more) {
    const uint64_t half = UINT64_C(1) << 63;
    uint64_t kept = bits >> (dropped - 1) >> 1, rest = bits << (64 - dropped);
    return kept + (rest > half - (more | (kept & 1)));
}

/* The encoding of the nearest number, ties to even, or of infinity. */
GO_INLINE_ uint64_t float_round(Binary binary, FloatFormat format) {
    GO_ASSERT_(binary.bits != 0);
    int top = (int)bits_highest(binary.bits);
    int64_t biased = binary.exponent + top + format.bias, dropped = 63 - format.fraction_bits;
    if (biased > 2 * format.bias)
        return float_infinity(format);
    if (biased < 1) {
        dropped += 1 - biased;
        biased = 1;
    }
    if (dropped > 64)
        return 0;
    /* The leading 1, and any carry out of it, add to the exponent. */
    return ((uint64_t)(biased - 1) << format.fraction_bits) +
           shift_and_round(binary.bits << (63 - top), dropped, binary.more);
}

/* What a cast from one format to the other gives when rounding to nearest. */
GO_INLINE_ uint64_t float_convert(uint64_t encoding, FloatFormat from, FloatFormat to) {
    if (encoding >= float_infinity(from))
        return float_infinity(to) + (encoding > float_infinity(from));
    return encoding ? float_round(float_value(encoding, from), to) : 0;
}

#endif
