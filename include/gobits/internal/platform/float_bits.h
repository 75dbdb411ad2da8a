/*
 * Floats compared by their bits. Options such as -ffast-math let the compiler assume that there is
 * no NaN, and make the processor read tiny numbers as 0. Integer arithmetic is safe from both.
 */
#ifndef GOBITS_INTERNAL_PLATFORM_FLOAT_BITS_H
#define GOBITS_INTERNAL_PLATFORM_FLOAT_BITS_H

#include <gobits/internal/platform/bits.h>

/* <float.h> is the last resort, since its names could clash with those of the user's program. */
#ifdef __LDBL_MANT_DIG__
#define GO_LONG_DOUBLE_DIGITS_ __LDBL_MANT_DIG__
#else
#include <float.h>
#define GO_LONG_DOUBLE_DIGITS_ LDBL_MANT_DIG
#endif

/* Two floats of one type are equal exactly when these words are, and neither is NaN. */
typedef struct GoFloatBits_ {
    uint64_t word, more; /* `more` is 0 unless the type is wider than double */
    bool nan;
    bool negative; /* the sign bit, which -0 has too */
    int64_t rank;  /* in the order of GO_LESS, with NaN first. Those wider than double may tie. */
} GoFloatBits_;

/* `word` has the sign and the exponent, and `infinity` is its value for that number. */
GO_INLINE_ GoFloatBits_ go_float_bits_from_(uint64_t word, uint64_t more, uint64_t sign,
                                            uint64_t infinity) {
    uint64_t magnitude = word & (sign - 1);
    bool nan = magnitude > infinity || (magnitude == infinity && more), negative = word & sign;
    int64_t rank = nan ? INT64_MIN : negative ? -(int64_t)magnitude : (int64_t)magnitude;
    GoFloatBits_ bits = {magnitude | more ? word : 0, more, nan, negative, rank};
    return bits;
}

GO_INLINE_ GoFloatBits_ go_double_bits_(const void *from) {
    uint64_t word;
    memcpy(&word, from, sizeof word);
    return go_float_bits_from_(word, 0, UINT64_C(1) << 63, UINT64_C(0x7ff) << 52);
}

GO_INLINE_ GoFloatBits_ go_long_double_bits_(const void *from) {
    const char *bytes = (const char *)from;
#if GO_LONG_DOUBLE_DIGITS_ ==                                                                      \
    64 /* x87: ten bytes and padding. The exponent implies the leading bit. */
    uint16_t top;
    memcpy(&top, bytes + 8, sizeof top);
    return go_float_bits_from_(top, go_load64_(bytes) << 1, 0x8000, 0x7fff);
#elif GO_LONG_DOUBLE_DIGITS_ == 113 /* IEEE quadruple */
    uint64_t words[2];
    size_t top = GO_LITTLE32_(1U) == 1;
    memcpy(words, bytes, sizeof words);
    return go_float_bits_from_(words[top], words[!top], UINT64_C(1) << 63, UINT64_C(0x7fff) << 48);
#elif GO_LONG_DOUBLE_DIGITS_ == 106 /* the sum of two doubles */
    GoFloatBits_ bits = go_double_bits_(bytes);
    bits.more = go_double_bits_(bytes + 8).word;
    return bits;
#else
    return go_double_bits_(bytes);
#endif
}

/* Reads a float, a double or a long double, by its size. */
GO_INLINE_ GoFloatBits_ go_float_bits_(const void *from, size_t size) {
    if (size == sizeof(float)) {
        uint32_t word;
        memcpy(&word, from, sizeof word);
        return go_float_bits_from_(word, 0, 0x80000000U, 0x7f800000U);
    }
    return size == sizeof(double) ? go_double_bits_(from) : go_long_double_bits_(from);
}

#endif
