/*
 * Up to 64 bytes at a time, with the instructions that cpu.h chooses at run time. Only a function
 * that has the same target as one of these, or a higher one, may call it.
 */
#ifndef GOBITS_SRC_PLATFORM_WIDE_LANES_H
#define GOBITS_SRC_PLATFORM_WIDE_LANES_H

#include "cpu.h"

#if GO_WIDE_VECTORS_

/*
 * A bit for each of n bytes, 0 < n <= 64, that equals `byte`. It takes no branch on n, and touches
 * nothing past those bytes.
 */
GO_TARGET_AVX512_ GO_INLINE_ uint64_t wide_bits_equal(const char *from, ptrdiff_t n, char byte) {
    __mmask64 wanted = _bzhi_u64(UINT64_MAX, (unsigned)n);
    return _mm512_mask_cmpeq_epi8_mask(wanted, _mm512_maskz_loadu_epi8(wanted, from),
                                       _mm512_set1_epi8(byte));
}

/* Compares 32 bytes with the byte that fills `wanted`. */
GO_TARGET_AVX2_ GO_INLINE_ __m256i wide_lanes_equal(const char *from, __m128i wanted) {
    return _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)(const void *)from),
                             _mm256_broadcastb_epi8(wanted));
}

/* A bit for each lane where a comparison held. */
GO_TARGET_AVX2_ GO_INLINE_ uint64_t wide_bits(__m256i lanes) {
    return (uint32_t)_mm256_movemask_epi8(lanes);
}

/* A bit for each of exactly 64 bytes that equals `byte`. */
GO_TARGET_AVX2_ GO_INLINE_ uint64_t wide_block_bits_equal(const char *from, char byte) {
    __m128i wanted = _mm_set1_epi8(byte);
    return wide_bits(wide_lanes_equal(from, wanted)) |
           wide_bits(wide_lanes_equal(from + 32, wanted)) << 32;
}

/* The number of set bits, in one instruction. */
GO_TARGET_AVX2_ GO_INLINE_ ptrdiff_t wide_bits_count(uint64_t bits) {
    return (ptrdiff_t)_mm_popcnt_u64(bits);
}

#endif

#endif
