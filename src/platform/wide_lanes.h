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

/* The same for exactly 64 bytes. */
GO_TARGET_AVX2_ GO_INLINE_ uint64_t wide_block_bits_equal(const char *from, char byte) {
    const __m256i *halves = (const __m256i *)(const void *)from, wanted = _mm256_set1_epi8(byte);
    int low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), wanted));
    int high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), wanted));
    return (uint32_t)low | (uint64_t)(uint32_t)high << 32;
}

/* The number of set bits, in one instruction. */
GO_TARGET_AVX2_ GO_INLINE_ ptrdiff_t wide_bits_count(uint64_t bits) {
    return (ptrdiff_t)_mm_popcnt_u64(bits);
}

#endif

#endif
