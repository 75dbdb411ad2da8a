/*
 * Sixteen bytes at a time: SSE2, NEON, or a pair of words elsewhere. Lane 0 is the first byte.
 *
 * A comparison sets the top bit of each lane where it holds and clears it in the others. Only top
 * bits of its result mean anything, and lanes_bits() gathers them. No load passes the end of the
 * bytes it is given.
 */
#ifndef GOBITS_SRC_PLATFORM_LANES_H
#define GOBITS_SRC_PLATFORM_LANES_H

#include <gobits/internal/platform/bits.h>

#define LANE_COUNT 16

#if defined(GO_SSE2_)
#include <emmintrin.h>

#define LANES_ARE_VECTORS 1
typedef __m128i Lanes;

GO_INLINE_ Lanes lanes_of_words(uint64_t low, uint64_t high) {
    return _mm_set_epi64x((long long)high, (long long)low);
}
GO_INLINE_ Lanes lanes_load(const char *from) {
    return _mm_loadu_si128((const __m128i *)(const void *)from);
}
GO_INLINE_ Lanes lanes_splat(int byte) {
    return _mm_set1_epi8((char)byte);
}
GO_INLINE_ Lanes lanes_and(Lanes a, Lanes b) {
    return _mm_and_si128(a, b);
}
GO_INLINE_ Lanes lanes_or(Lanes a, Lanes b) {
    return _mm_or_si128(a, b);
}
GO_INLINE_ Lanes lanes_xor(Lanes a, Lanes b) {
    return _mm_xor_si128(a, b);
}
GO_INLINE_ Lanes lanes_equal(Lanes a, Lanes b) {
    return _mm_cmpeq_epi8(a, b);
}
GO_INLINE_ Lanes lanes_at_least(Lanes a, int least) {
    return least > 0x80 ? _mm_subs_epu8(a, lanes_splat(least - 0x80))
                        : _mm_adds_epu8(a, lanes_splat(0x80 - least));
}
GO_INLINE_ uint64_t lanes_bits(Lanes a) {
    return (unsigned)_mm_movemask_epi8(a);
}
GO_INLINE_ bool lanes_any(Lanes a) {
    return lanes_bits(a) != 0;
}
/* What stood n bytes before each lane of `now`, given the 16 bytes before it. */
#define LANES_BACK(before, now, n)                                                                 \
    _mm_or_si128(_mm_slli_si128(now, n), _mm_srli_si128(before, LANE_COUNT - (n)))

#elif defined(GO_NEON_)
#include <arm_neon.h>

#define LANES_ARE_VECTORS 1
typedef uint8x16_t Lanes;

GO_INLINE_ Lanes lanes_of_words(uint64_t low, uint64_t high) {
    return vcombine_u8(vcreate_u8(low), vcreate_u8(high));
}
GO_INLINE_ Lanes lanes_load(const char *from) {
    return vld1q_u8((const uint8_t *)from);
}
GO_INLINE_ Lanes lanes_splat(int byte) {
    return vdupq_n_u8((uint8_t)byte);
}
GO_INLINE_ Lanes lanes_and(Lanes a, Lanes b) {
    return vandq_u8(a, b);
}
GO_INLINE_ Lanes lanes_or(Lanes a, Lanes b) {
    return vorrq_u8(a, b);
}
GO_INLINE_ Lanes lanes_xor(Lanes a, Lanes b) {
    return veorq_u8(a, b);
}
GO_INLINE_ Lanes lanes_equal(Lanes a, Lanes b) {
    return vceqq_u8(a, b);
}
GO_INLINE_ Lanes lanes_at_least(Lanes a, int least) {
    return vcgeq_u8(a, lanes_splat(least));
}
GO_INLINE_ uint64_t lanes_bits(Lanes a) {
    const uint64_t weights = UINT64_C(0x8040201008040201);
    Lanes weighted = vandq_u8(vtstq_u8(a, lanes_splat(0x80)), lanes_of_words(weights, weights));
    return vaddv_u8(vget_low_u8(weighted)) | (uint64_t)vaddv_u8(vget_high_u8(weighted)) << 8;
}
GO_INLINE_ bool lanes_any(Lanes a) {
    return vmaxvq_u8(a) >= 0x80;
}
#define LANES_BACK(before, now, n) vextq_u8(before, now, LANE_COUNT - (n))

#else

#define LANES_ARE_VECTORS 0
typedef struct Lanes {
    uint64_t low, high;
} Lanes;

GO_INLINE_ Lanes lanes_of_words(uint64_t low, uint64_t high) {
    Lanes lanes = {low, high};
    return lanes;
}
GO_INLINE_ Lanes lanes_load(const char *from) {
    return lanes_of_words(go_load64_(from), go_load64_(from + 8));
}
GO_INLINE_ Lanes lanes_splat(int byte) {
    return lanes_of_words(GO_EACH_BYTE_((uint8_t)byte), GO_EACH_BYTE_((uint8_t)byte));
}
GO_INLINE_ Lanes lanes_and(Lanes a, Lanes b) {
    return lanes_of_words(a.low & b.low, a.high & b.high);
}
GO_INLINE_ Lanes lanes_or(Lanes a, Lanes b) {
    return lanes_of_words(a.low | b.low, a.high | b.high);
}
GO_INLINE_ Lanes lanes_xor(Lanes a, Lanes b) {
    return lanes_of_words(a.low ^ b.low, a.high ^ b.high);
}
/* The low seven bits are added alone, so that no carry leaves its byte. */
GO_INLINE_ uint64_t word_at_least(uint64_t word, int least) {
    uint64_t sum = (word & GO_EACH_BYTE_(0x7F)) + GO_EACH_BYTE_((uint8_t)(0x80 - (least & 0x7F)));
    return least >= 0x80 ? sum & word : sum | word;
}
GO_INLINE_ Lanes lanes_equal(Lanes a, Lanes b) {
    return lanes_of_words(~word_at_least(a.low ^ b.low, 1), ~word_at_least(a.high ^ b.high, 1));
}
GO_INLINE_ Lanes lanes_at_least(Lanes a, int least) {
    return lanes_of_words(word_at_least(a.low, least), word_at_least(a.high, least));
}
GO_INLINE_ uint64_t word_top_bits(uint64_t word) {
    return go_gather_top_bits_(word & GO_EACH_BYTE_(0x80));
}
GO_INLINE_ uint64_t lanes_bits(Lanes a) {
    return word_top_bits(a.low) | word_top_bits(a.high) << 8;
}
GO_INLINE_ bool lanes_any(Lanes a) {
    return ((a.low | a.high) & GO_EACH_BYTE_(0x80)) != 0;
}

#endif

GO_INLINE_ Lanes lanes_are(Lanes a, int byte) {
    return lanes_equal(a, lanes_splat(byte));
}

/* Where least <= byte <= most, for most < 0xFF. */
GO_INLINE_ Lanes lanes_within(Lanes a, int least, int most) {
    return lanes_xor(lanes_at_least(a, least), lanes_at_least(a, most + 1));
}

/* Loads n bytes, 0 < n <= 16, and zeroes the other lanes. */
GO_INLINE_ Lanes lanes_load_few(const char *from, ptrdiff_t n) {
    if (n > 8)
        return lanes_of_words(go_load64_(from), go_load64_(from + n - 8) >> (16 - n) * 8);
    if (n >= 4)
        return lanes_of_words(go_load32_(from) | (uint64_t)go_load32_(from + n - 4) << (n - 4) * 8,
                              0);
    const uint8_t *bytes = (const uint8_t *)from;
    return lanes_of_words(
        bytes[0] | (uint64_t)bytes[n / 2] << n / 2 * 8 | (uint64_t)bytes[n - 1] << (n - 1) * 8, 0);
}

/* The number of set bits. */
GO_INLINE_ ptrdiff_t bits_count(uint64_t bits) {
    bits -= bits >> 1 & GO_EACH_BYTE_(0x55);
    bits = (bits & GO_EACH_BYTE_(0x33)) + (bits >> 2 & GO_EACH_BYTE_(0x33));
    return (ptrdiff_t)(((bits + (bits >> 4)) & GO_EACH_BYTE_(0x0F)) * GO_EACH_BYTE_(1) >> 56);
}

/* The index of the highest set bit; bits is not 0. */
GO_INLINE_ ptrdiff_t bits_highest(uint64_t bits) {
#if GO_GNU_
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return bits_count(bits) - 1;
#endif
}

#endif
