/* Looking through eight rows of 16 bytes at once, for the map's loops. */
#ifndef GOBITS_SRC_PLATFORM_ROWS_H
#define GOBITS_SRC_PLATFORM_ROWS_H

#include <gobits/internal/platform/match.h>

#define ROW_BYTES ((size_t)16)

typedef struct RowSummary {
    uint64_t nonzero_in_first8; /* a bit for each of those bytes, row by row */
    uint32_t nonzero_in_next4;
    uint32_t last_words; /* of all rows, ored together */
} RowSummary;

/* For any number of rows up to eight. */
GO_INLINE_ RowSummary rows_summary(const void *rows, unsigned count) {
    RowSummary summary = {0, 0, 0};
    for (unsigned i = 0; i < count; i++) {
        const char *row = (const char *)rows + i * ROW_BYTES;
        unsigned nonzero = ~go_match12_(row, 0);
        uint32_t last_word;
        memcpy(&last_word, row + ROW_BYTES - sizeof last_word, sizeof last_word);
        summary.nonzero_in_first8 |= (uint64_t)(nonzero & 0xff) << 8 * i;
        summary.nonzero_in_next4 |= (uint32_t)(nonzero >> 8 & 0xf) << 4 * i;
        summary.last_words |= last_word;
    }
    return summary;
}

#ifdef GO_SSE2_

#include <emmintrin.h>

GO_INLINE_ uint64_t rows_zero_lanes(__m128i bytes) {
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128()));
}

/* Turning the rows into columns first halves the instructions. */
GO_INLINE_ RowSummary rows_summary_of_eight(const void *rows) {
    uint64_t zero_in_first8 = 0, zero_in_next4 = 0;
    __m128i last = _mm_setzero_si128();
    GO_UNROLL_
    for (unsigned i = 0; i < 8; i += 4) {
        const __m128i *row = (const __m128i *)rows + i;
        __m128i a = _mm_loadu_si128(row), b = _mm_loadu_si128(row + 1);
        __m128i c = _mm_loadu_si128(row + 2), d = _mm_loadu_si128(row + 3);
        zero_in_first8 |= rows_zero_lanes(_mm_unpacklo_epi64(a, b)) << 8 * i;
        zero_in_first8 |= rows_zero_lanes(_mm_unpacklo_epi64(c, d)) << 8 * (i + 2);
        __m128i ab = _mm_unpackhi_epi32(a, b), cd = _mm_unpackhi_epi32(c, d);
        zero_in_next4 |= rows_zero_lanes(_mm_unpacklo_epi64(ab, cd)) << 4 * i;
        last = _mm_or_si128(last, _mm_or_si128(ab, cd));
    }
    last = _mm_or_si128(_mm_srli_si128(last, 8), _mm_srli_si128(last, 12));
    return (RowSummary){~zero_in_first8, (uint32_t)~zero_in_next4,
                        (uint32_t)_mm_cvtsi128_si32(last)};
}

#else

GO_INLINE_ RowSummary rows_summary_of_eight(const void *rows) {
    return rows_summary(rows, 8);
}

#endif

#endif
