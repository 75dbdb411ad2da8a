/*
 * The sources that have AVX-512 code, compiled on SIMDe's portable intrinsics, so that any x86-64
 * machine can test them. This file stands in for src/platform/cpu.h, and always chooses AVX-512.
 */
#define GOBITS_SRC_PLATFORM_CPU_H
#define GO_WIDE_VECTORS_ 1
#define GO_TARGET_AVX2_
#define GO_TARGET_AVX512_
#define go_cpu_has_(level) true

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

#include <stdbool.h>
#include <string.h>

/* The tests call this for go_cpu_use_, and so make one pass, at the first level that they try. */
bool emulated_cpu_use(int level) {
    return level == 1;
}

/* What SIMDe 0.7 lacks, from Intel's description of each. A masked lane's memory is not touched. */

static uint64_t zero_high_bits(uint64_t bits, unsigned from) {
    return (from & 0xFF) < 64 ? bits & ((UINT64_C(1) << (from & 0xFF)) - 1) : bits;
}

static __m512i load_masked_bytes(uint64_t mask, const char *from) {
    char bytes[64];
    for (int i = 0; i < 64; i++)
        bytes[i] = (char)(mask >> i & 1 ? from[i] : 0);
    return _mm512_loadu_si512(bytes);
}

static void store_masked_words(int32_t *to, unsigned mask, __m512i vector) {
    int32_t words[16];
    _mm512_storeu_si512(words, vector);
    for (int i = 0; i < 16; i++) {
        if (mask >> i & 1)
            to[i] = words[i];
    }
}

static __m512i compress_bytes(__m512i others, uint64_t mask, __m512i vector) {
    char from[64], to[64];
    _mm512_storeu_si512(from, vector);
    _mm512_storeu_si512(to, others);
    for (int i = 0, count = 0; i < 64; i++) {
        if (mask >> i & 1)
            to[count++] = from[i];
    }
    return _mm512_loadu_si512(to);
}

static __m512i widen_bytes(__m128i vector) {
    uint8_t bytes[16];
    int32_t words[16];
    memcpy(bytes, &vector, sizeof bytes);
    for (int i = 0; i < 16; i++)
        words[i] = bytes[i];
    return _mm512_loadu_si512(words);
}

/* In each part of `width` bytes, puts `high` after `low` and skips the first `shift` bytes. */
static __m512i align_right(__m512i high, __m512i low, int shift, int width) {
    char both[128], to[64];
    _mm512_storeu_si512(both, low);
    _mm512_storeu_si512(both + 64, high);
    for (int i = 0; i < 64; i++)
        to[i] = both[i + shift + (i % width + shift < width ? 0 : 64 - width)];
    return _mm512_loadu_si512(to);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-suspicious-include) */
#undef _mm512_maskz_loadu_epi8
#undef _mm512_mask_storeu_epi32
#undef _mm512_mask_compress_epi8
#undef _mm512_cvtepu8_epi32
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16 /* its own alias has the wrong parameters */
#define _mm512_maskz_loadu_epi8 load_masked_bytes
#define _mm512_mask_storeu_epi32 store_masked_words
#define _mm512_mask_compress_epi8 compress_bytes
#define _mm512_cvtepu8_epi32 widen_bytes
#define _mm512_alignr_epi8(high, low, bytes) align_right(high, low, bytes, 16)
#define _mm512_alignr_epi64(high, low, words) align_right(high, low, 8 * (words), 64)
#define _bzhi_u32 zero_high_bits
#define _bzhi_u64 zero_high_bits
#define _mm_popcnt_u32 __builtin_popcount
#define _mm_popcnt_u64 __builtin_popcountll
#define __mmask16 uint16_t
#define __mmask64 uint64_t

#include "../../src/strings/index.c"
#include "../../src/utf8/utf8_avx2.c"
#include "../../src/utf8/utf8_avx512.c"
#include "../../src/utf8/utf8_text.c"
/* NOLINTEND(bugprone-reserved-identifier,bugprone-suspicious-include) */
