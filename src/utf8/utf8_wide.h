/*
 * What the AVX2 and AVX-512 forms of UTF-8 share. Both look up nibbles in tables of 16 bytes.
 *
 * Validating uses Keiser and Lemire's method. Nearly every fault shows in a pair of neighbours, and
 * then in three nibbles: both of the first byte, and the high one of the second. Each kind of pair
 * has a bit. A table for each nibble says which kinds it could be part of, so a pair is of the
 * kinds that all three allow. One kind, two continuations, is right exactly where a lead two or
 * three bytes back calls for it; the rest are faults.
 *
 * Decoding puts the four bytes that start at each lead in a 32-bit lane, masks their markers, joins
 * them as if the rune took all four, and shifts out those that it did not take.
 */
#ifndef GOBITS_SRC_UTF8_WIDE_H
#define GOBITS_SRC_UTF8_WIDE_H

#include <gobits/str.h>

#include "../platform/cpu.h"

#if GO_WIDE_VECTORS_

enum {
    PAIR_CUT_SHORT = 0x01,     /* C0..FF, then no continuation */
    PAIR_STRAY = 0x02,         /* ASCII, then a continuation */
    PAIR_OVERLONG_2 = 0x04,    /* C0..C1, then 80..BF */
    PAIR_OVERLONG_3 = 0x08,    /* E0, then 80..9F */
    PAIR_SURROGATE = 0x10,     /* ED, then A0..BF */
    PAIR_BAD_FOUR_LOW = 0x20,  /* F0 or F5..FF, then 80..8F: overlong, or too large */
    PAIR_BAD_FOUR_HIGH = 0x40, /* F4..FF, then 90..BF: too large */
    PAIR_CONTINUATIONS = 0x80, /* 80..BF, then 80..BF */

    PAIR_BAD_FOUR = PAIR_BAD_FOUR_LOW | PAIR_BAD_FOUR_HIGH,
    PAIR_ANY_LOW_NIBBLE = PAIR_CUT_SHORT | PAIR_STRAY | PAIR_CONTINUATIONS,
    PAIR_ANY_CONTINUATION = PAIR_STRAY | PAIR_OVERLONG_2 | PAIR_CONTINUATIONS
};

#define FOUR_TIMES(entry) entry, entry, entry, entry

/* clang-format off */
static const uint8_t pairs_by_first_high[16] = {
    /* 0..7 */ FOUR_TIMES(PAIR_STRAY), FOUR_TIMES(PAIR_STRAY),
    /* 8..B */ FOUR_TIMES(PAIR_CONTINUATIONS),
    /* C    */ PAIR_CUT_SHORT | PAIR_OVERLONG_2,
    /* D    */ PAIR_CUT_SHORT,
    /* E    */ PAIR_CUT_SHORT | PAIR_OVERLONG_3 | PAIR_SURROGATE,
    /* F    */ PAIR_CUT_SHORT | PAIR_BAD_FOUR};

static const uint8_t pairs_by_first_low[16] = {
    /* 0    */ PAIR_ANY_LOW_NIBBLE | PAIR_OVERLONG_2 | PAIR_OVERLONG_3 | PAIR_BAD_FOUR_LOW,
    /* 1    */ PAIR_ANY_LOW_NIBBLE | PAIR_OVERLONG_2,
    /* 2..3 */ PAIR_ANY_LOW_NIBBLE, PAIR_ANY_LOW_NIBBLE,
    /* 4    */ PAIR_ANY_LOW_NIBBLE | PAIR_BAD_FOUR_HIGH,
    /* 5..8 */ FOUR_TIMES(PAIR_ANY_LOW_NIBBLE | PAIR_BAD_FOUR),
    /* 9..C */ FOUR_TIMES(PAIR_ANY_LOW_NIBBLE | PAIR_BAD_FOUR),
    /* D    */ PAIR_ANY_LOW_NIBBLE | PAIR_BAD_FOUR | PAIR_SURROGATE,
    /* E..F */ PAIR_ANY_LOW_NIBBLE | PAIR_BAD_FOUR, PAIR_ANY_LOW_NIBBLE | PAIR_BAD_FOUR};

static const uint8_t pairs_by_second_high[16] = {
    /* 0..7 */ FOUR_TIMES(PAIR_CUT_SHORT), FOUR_TIMES(PAIR_CUT_SHORT),
    /* 8    */ PAIR_ANY_CONTINUATION | PAIR_OVERLONG_3 | PAIR_BAD_FOUR_LOW,
    /* 9    */ PAIR_ANY_CONTINUATION | PAIR_OVERLONG_3 | PAIR_BAD_FOUR_HIGH,
    /* A    */ PAIR_ANY_CONTINUATION | PAIR_SURROGATE | PAIR_BAD_FOUR_HIGH,
    /* B    */ PAIR_ANY_CONTINUATION | PAIR_SURROGATE | PAIR_BAD_FOUR_HIGH,
    /* C..F */ FOUR_TIMES(PAIR_CUT_SHORT)};

/* By the high nibble of a lead: its bits that belong to the rune, and the final shift. */
static const uint8_t lead_masks[16] = {
    FOUR_TIMES(0x7F), FOUR_TIMES(0x7F), FOUR_TIMES(0), 0x1F, 0x1F, 0x0F, 0x07};
static const uint8_t lead_shifts[16] = {
    FOUR_TIMES(18), FOUR_TIMES(18), FOUR_TIMES(0), 12, 12, 6, 0};
/* clang-format on */

/* In a lane: the rune's bits of three continuations, and the factors that join bytes, then pairs.
 */
#define CONTINUATION_MASKS 0x3F3F3F00
#define JOIN_BYTES 0x01400140
#define JOIN_PAIRS 0x00011000

/* Read as signed bytes, the continuations are those below this. */
#define LEAST_SIGNED_LEAD (-0x40)

GO_INLINE_ __m128i load_nibble_table(const uint8_t *table) {
    return _mm_loadu_si128((const __m128i *)(const void *)table);
}

bool go_utf8_valid_avx2_(GoStr s);
bool go_utf8_valid_avx512_(GoStr s);

/* The number of continuation bytes, or -1 if s is not valid. */
ptrdiff_t go_utf8_continuations_avx2_(GoStr s);
ptrdiff_t go_utf8_continuations_avx512_(GoStr s);

/* Decodes all of valid text. */
void go_utf8_decode_avx512_(GoStr s, int32_t *out);
/* Decodes valid text, whose runes will reach from *out to `end`. Returns the little that it left.
 */
GoStr go_utf8_decode_avx2_(GoStr s, int32_t **out, const int32_t *end);

#endif

#endif
