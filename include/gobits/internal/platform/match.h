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
 * go_match4_    looks at 4 bytes.
 * go_match12_   looks at 12, and may read 16. Bits 12 to 15 of its result mean nothing. Where a
 *               caller masks the first 8 or the last 4 away, the compiler drops that part of the
 * work. go_same12_    compares 12 bytes with 12 others, place by place, and may read 16 of each.
 */
#ifdef GO_SSE2_

#include <emmintrin.h>

#define GO_MATCH_METHOD_ "SSE2"

GO_INLINE_ unsigned go_equal_lanes_(__m128i a, __m128i b) {
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(a, b));
}

GO_INLINE_ unsigned go_match4_(const void *bytes, GoFourTimes_ wanted) {
    __m128i held = _mm_cvtsi32_si128((int)go_load32_(bytes));
    return go_equal_lanes_(held, _mm_set1_epi32((int)wanted)) & 0xf;
}

GO_INLINE_ unsigned go_match12_(const void *bytes, GoFourTimes_ wanted) {
    __m128i held = _mm_loadu_si128((const __m128i *)bytes);
    return go_equal_lanes_(held, _mm_set1_epi32((int)wanted));
}

GO_INLINE_ unsigned go_same12_(const void *a, const void *b) {
    __m128i x = _mm_loadu_si128((const __m128i *)a), y = _mm_loadu_si128((const __m128i *)b);
    return go_equal_lanes_(x, y) & 0xfff;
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

#endif

/* The byte in each of four, with 0 raised to 1. With SSE2, one load replaces four instructions. */
#ifdef GO_SSE2_
#define GO_RAISED1_(n) GO_FOUR_TIMES_((n) + !(n))
#define GO_RAISED4_(n) GO_RAISED1_(n), GO_RAISED1_(n + 1), GO_RAISED1_(n + 2), GO_RAISED1_(n + 3)
#define GO_RAISED16_(n) GO_RAISED4_(n), GO_RAISED4_(n + 4), GO_RAISED4_(n + 8), GO_RAISED4_(n + 12)
#define GO_RAISED64_(n)                                                                            \
    GO_RAISED16_(n), GO_RAISED16_(n + 16), GO_RAISED16_(n + 32), GO_RAISED16_(n + 48)
static const GoFourTimes_ go_raised_bytes_[256] GO_UNUSED_ = {
    GO_RAISED64_(0U), GO_RAISED64_(64U), GO_RAISED64_(128U), GO_RAISED64_(192U)};

GO_INLINE_ GoFourTimes_ go_four_times_nonzero_(size_t byte) {
    return go_raised_bytes_[byte];
}
#else
GO_INLINE_ GoFourTimes_ go_four_times_nonzero_(size_t byte) {
    return GO_FOUR_TIMES_((uint32_t)(byte + !byte));
}
#endif

#endif
