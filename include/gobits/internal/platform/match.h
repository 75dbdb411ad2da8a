/*
 * Comparing a few bytes with one value all at once, by SSE2, NEON or word arithmetic. Each result
 * has one bit for each byte, the lowest for the first.
 */
#ifndef GOBITS_INTERNAL_PLATFORM_MATCH_H
#define GOBITS_INTERNAL_PLATFORM_MATCH_H

#include <gobits/internal/platform/bits.h>

/* The value to look for, in each of four bytes. */
typedef uint32_t GoFourTimes_;
#define GO_FOUR_TIMES_(byte) (0x01010101U * (byte))

/*
 * The top bit of each byte that is 0. The usual shorter formula can also mark the byte after a
 * zero, which is not good enough here.
 */
GO_INLINE_ uint64_t go_zero_bytes_(uint64_t word) {
    uint64_t low = GO_EACH_BYTE_(0x7f);
    return ~(((word & low) + low) | word | low);
}

/*
 * go_match4_ looks at 4 bytes.
 *
 * go_match12_ looks at 12, and may read 16. Bits 12 to 15 of its result mean nothing. Where a
 * caller masks the first 8 or the last 4 away, the compiler drops that part of the work.
 *
 * go_same12_ compares 12 bytes with 12 others, place by place, and may read 16 of each.
 *
 * A load that needs part of a recent store waits until that has reached the cache. So these two
 * may write all 16 bytes, as go_match12_ reads them:
 *   go_fill_byte_    gives a value to a byte that is 0
 *   go_store8_of16_  stores a word, and eight zero bytes after it
 */
#ifdef GO_SSE2_

#define GO_MATCH_METHOD_ "SSE2"

#if GO_GNU_

/*
 * <emmintrin.h> would add a tenth to the time that a small file takes to compile. It does bring in
 * <stdlib.h>, on which programs may have come to rely.
 */
#include <stdlib.h>

typedef char GoLanes_ __attribute__((vector_size(16)));
typedef uint32_t GoWordLanes_ __attribute__((vector_size(16)));

GO_INLINE_ GoLanes_ go_lanes_of_words_(uint32_t first, uint32_t others) {
    GoWordLanes_ words = {first, others, others, others};
    return (GoLanes_)words;
}

GO_INLINE_ unsigned go_equal_lanes_(GoLanes_ a, GoLanes_ b) {
    return (unsigned)__builtin_ia32_pmovmskb128((GoLanes_)(a == b));
}

GO_INLINE_ GoLanes_ go_lanes_of_word_(uint64_t low) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    Halves halves = {low, 0};
    return (GoLanes_)halves;
}

GO_INLINE_ GoLanes_ go_flip_lanes_(GoLanes_ lanes, GoLanes_ by, GoLanes_ where) {
    return lanes ^ (by & where);
}

#else

#include <emmintrin.h>

typedef __m128i GoLanes_;

GO_INLINE_ GoLanes_ go_lanes_of_words_(uint32_t first, uint32_t others) {
    return _mm_set_epi32((int)others, (int)others, (int)others, (int)first);
}

GO_INLINE_ unsigned go_equal_lanes_(GoLanes_ a, GoLanes_ b) {
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(a, b));
}

GO_INLINE_ GoLanes_ go_lanes_of_word_(uint64_t low) {
    return _mm_set_epi64x(0, (int64_t)low);
}

GO_INLINE_ GoLanes_ go_flip_lanes_(GoLanes_ lanes, GoLanes_ by, GoLanes_ where) {
    return _mm_xor_si128(lanes, _mm_and_si128(by, where));
}

#endif

GO_INLINE_ GoLanes_ go_load_lanes_(const void *bytes) {
    GoLanes_ lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

GO_INLINE_ unsigned go_match4_(const void *bytes, GoFourTimes_ wanted) {
    return go_equal_lanes_(go_lanes_of_words_(go_load32_(bytes), 0),
                           go_lanes_of_words_(wanted, wanted)) &
           0xf;
}

GO_INLINE_ unsigned go_match12_(const void *bytes, GoFourTimes_ wanted) {
    return go_equal_lanes_(go_load_lanes_(bytes), go_lanes_of_words_(wanted, wanted));
}

GO_INLINE_ unsigned go_same12_(const void *a, const void *b) {
    return go_equal_lanes_(go_load_lanes_(a), go_load_lanes_(b)) & 0xfff;
}

GO_INLINE_ void go_fill_byte_(void *bytes, size_t index, GoFourTimes_ value) {
    static const unsigned char one_lane[32] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff};
    GoLanes_ lanes = go_flip_lanes_(go_load_lanes_(bytes), go_lanes_of_words_(value, value),
                                    go_load_lanes_(one_lane + 15 - index));
    memcpy(bytes, &lanes, sizeof lanes);
}

GO_INLINE_ void go_store8_of16_(void *bytes, uint64_t word) {
    GoLanes_ lanes = go_lanes_of_word_(word);
    memcpy(bytes, &lanes, sizeof lanes);
}

#else

#ifdef GO_NEON_

#include <arm_neon.h>

#define GO_MATCH_METHOD_ "NEON"

GO_INLINE_ unsigned go_match8_(const void *bytes, uint64_t wanted) {
    uint8x8_t equal = vceq_u8(vld1_u8((const uint8_t *)bytes), vcreate_u8(wanted));
    return vaddv_u8(vand_u8(equal, vcreate_u8(UINT64_C(0x8040201008040201))));
}

#else

#define GO_MATCH_METHOD_ "SWAR"

GO_INLINE_ unsigned go_match8_(const void *bytes, uint64_t wanted) {
    return go_gather_top_bits_(go_zero_bytes_(go_load64_(bytes) ^ wanted));
}

#endif

GO_INLINE_ unsigned go_match4_(const void *bytes, GoFourTimes_ wanted) {
    uint32_t word = go_load32_(bytes) ^ wanted, low = GO_FOUR_TIMES_(0x7fU);
    return (uint32_t)(~(((word & low) + low) | word | low) * 0x00204081U) >> 28;
}

GO_INLINE_ unsigned go_match12_(const void *bytes, GoFourTimes_ wanted) {
    return go_match8_(bytes, (uint64_t)wanted << 32 | wanted) |
           go_match4_((const char *)bytes + 8, wanted) << 8;
}

GO_INLINE_ unsigned go_same12_(const void *a, const void *b) {
    return go_match8_(a, go_load64_(b)) |
           go_match4_((const char *)a + 8, go_load32_((const char *)b + 8)) << 8;
}

GO_INLINE_ void go_fill_byte_(void *bytes, size_t index, GoFourTimes_ value) {
    ((uint8_t *)bytes)[index] = (uint8_t)value;
}

GO_INLINE_ void go_store8_of16_(void *bytes, uint64_t word) {
    go_store64_(bytes, word);
    go_store64_((char *)bytes + 8, 0);
}

#endif

/* The byte in each of four, with 0 raised to 1. With SSE2, one load replaces four instructions. */
#ifdef GO_SSE2_
GO_BEGIN_C_
GO_API_ extern const GoFourTimes_ go_raised_bytes_[256];
GO_END_C_

GO_INLINE_ GoFourTimes_ go_four_times_nonzero_(size_t byte) {
    return go_raised_bytes_[byte];
}
#else
GO_INLINE_ GoFourTimes_ go_four_times_nonzero_(size_t byte) {
    return GO_FOUR_TIMES_((uint32_t)(byte + !byte));
}
#endif

#endif
