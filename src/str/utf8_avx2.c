/* UTF-8, 32 bytes at a time. utf8_wide.h explains the methods. */
#include <gobits/utf8.h>

#include "lanes.h"
#include "utf8_wide.h"

#if GO_WIDE_VECTORS_

GO_TARGET_AVX2_ GO_INLINE_ __m256i look_up_32(const uint8_t *table, __m256i nibbles) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_nibble_table(table)),
                               _mm256_and_si256(nibbles, _mm256_set1_epi8(0x0F)));
}

/* Loads n bytes, or 32 if there are more, and zeroes the other lanes. */
GO_TARGET_AVX2_ GO_INLINE_ __m256i load_up_to_32(const char *from, ptrdiff_t n) {
    if (n >= 32)
        return _mm256_loadu_si256((const __m256i *)(const void *)from);
    if (n > 16)
        return _mm256_set_m128i(lanes_load_few(from + 16, n - 16), lanes_load(from));
    return _mm256_set_m128i(lanes_splat(0), n ? lanes_load_few(from, n) : lanes_splat(0));
}

GO_TARGET_AVX2_ GO_INLINE_ int count_continuations_in_32(__m256i bytes) {
    __m256i continuations = _mm256_cmpgt_epi8(_mm256_set1_epi8(LEAST_SIGNED_LEAD), bytes);
    return _mm_popcnt_u32((unsigned)_mm256_movemask_epi8(continuations));
}

/* Not 0 in the lanes of `now` that break a rule, given the 32 bytes before them. */
GO_TARGET_AVX2_ GO_INLINE_ __m256i faults_in_32(__m256i before, __m256i now) {
    __m256i back16 = _mm256_permute2x128_si256(before, now, 0x21);
    __m256i back1 = _mm256_alignr_epi8(now, back16, 15),
            back2 = _mm256_alignr_epi8(now, back16, 14),
            back3 = _mm256_alignr_epi8(now, back16, 13);
    __m256i pairs = _mm256_and_si256(
        _mm256_and_si256(look_up_32(pairs_by_first_high, _mm256_srli_epi16(back1, 4)),
                         look_up_32(pairs_by_first_low, back1)),
        look_up_32(pairs_by_second_high, _mm256_srli_epi16(now, 4)));
    /* Each subtraction leaves the top bit set only in a lead that reaches this far. */
    __m256i called_for = _mm256_or_si256(_mm256_subs_epu8(back2, _mm256_set1_epi8(0xE0 - 0x80)),
                                         _mm256_subs_epu8(back3, _mm256_set1_epi8(0xF0 - 0x80)));
    return _mm256_xor_si256(
        pairs, _mm256_and_si256(called_for, _mm256_set1_epi8((char)PAIR_CONTINUATIONS)));
}

GO_TARGET_AVX2_ GO_INLINE_ bool any_in_32(__m256i bytes) {
    return !_mm256_testz_si256(bytes, bytes);
}

/* Inlined, so that a caller with no use for the count does not pay for it. */
GO_TARGET_AVX2_ GO_INLINE_ bool check_by_32(GoStr s, ptrdiff_t *continuations) {
    __m256i before = _mm256_setzero_si256();
    const char *at = s.ptr, *end = s.ptr + s.len;
    for (; end - at >= 64; at += 64) {
        __m256i first = load_up_to_32(at, 32), second = load_up_to_32(at + 32, 32);
        if (_mm256_movemask_epi8(_mm256_or_si256(_mm256_or_si256(before, first), second))) {
            if (any_in_32(
                    _mm256_or_si256(faults_in_32(before, first), faults_in_32(first, second))))
                return false;
            *continuations += count_continuations_in_32(first) + count_continuations_in_32(second);
        }
        before = second;
    }
    /* The last load has at least one zero, which shows up a sequence that is cut short. */
    for (;; at += 32) {
        __m256i now = load_up_to_32(at, end - at);
        if (any_in_32(faults_in_32(before, now)))
            return false;
        *continuations += count_continuations_in_32(now);
        if (end - at < 32)
            return true;
        before = now;
    }
}

GO_TARGET_AVX2_ bool go_utf8_valid_avx2_(GoStr s) {
    ptrdiff_t unused = 0;
    return check_by_32(s, &unused);
}

GO_TARGET_AVX2_ ptrdiff_t go_utf8_continuations_avx2_(GoStr s) {
    ptrdiff_t count = 0;
    return check_by_32(s, &count) ? count : -1;
}

/* The runes whose leads are in the lowest bytes of the eight lanes. */
GO_TARGET_AVX2_ GO_INLINE_ __m256i decode_8_lanes(__m256i lanes) {
    const __m256i lowest_byte = _mm256_set1_epi32(0xFF);
    __m256i nibbles = _mm256_srli_epi32(lanes, 4);
    __m256i masks = _mm256_or_si256(_mm256_and_si256(look_up_32(lead_masks, nibbles), lowest_byte),
                                    _mm256_set1_epi32(CONTINUATION_MASKS));
    __m256i bits =
        _mm256_maddubs_epi16(_mm256_and_si256(lanes, masks), _mm256_set1_epi32(JOIN_BYTES));
    bits = _mm256_madd_epi16(bits, _mm256_set1_epi32(JOIN_PAIRS));
    return _mm256_srlv_epi32(bits, _mm256_and_si256(look_up_32(lead_shifts, nibbles), lowest_byte));
}

/* The places of the bits that are set in a byte, each in a byte of its own, lowest first. */
GO_TARGET_AVX2_ GO_INLINE_ uint64_t places_of_bits(unsigned byte) {
    static const uint32_t in_nibble[16] = {0x00,   0x00,     0x01,     0x0100,    0x02,   0x0200,
                                           0x0201, 0x020100, 0x03,     0x0300,    0x0301, 0x030100,
                                           0x0302, 0x030200, 0x030201, 0x03020100};
    return in_nibble[byte & 15] | (uint64_t)(in_nibble[byte >> 4] + 0x04040404)
                                      << 8 * _mm_popcnt_u32(byte & 15);
}

/* Each step decodes the runes that begin in eight bytes. It reads sixteen, and writes eight runes.
 */
GO_TARGET_AVX2_ GoStr go_utf8_decode_avx2_(GoStr s, int32_t **out, const int32_t *end) {
    const __m256i lane_of_byte =
        _mm256_mullo_epi32(_mm256_set_epi32(7, 6, 5, 4, 3, 2, 1, 0), _mm256_set1_epi32(0x01010101));
    int32_t *to = *out;
    ptrdiff_t at = 0;
    for (; s.len - at >= LANE_COUNT && end - to >= 8; at += 8) {
        Lanes bytes = lanes_load(s.ptr + at);
        if (!lanes_any(bytes)) {
            _mm256_storeu_si256((__m256i *)(void *)to, _mm256_cvtepu8_epi32(bytes));
            to += 8;
            continue;
        }
        unsigned leads =
            ~(unsigned)lanes_bits(_mm_cmplt_epi8(bytes, lanes_splat(LEAST_SIGNED_LEAD))) & 0xFF;
        __m256i starts = _mm256_set1_epi64x((long long)places_of_bits(leads));
        __m256i sources = _mm256_add_epi8(_mm256_shuffle_epi8(starts, lane_of_byte),
                                          _mm256_set1_epi32(0x03020100));
        __m256i lanes = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), sources);
        _mm256_storeu_si256((__m256i *)(void *)to, decode_8_lanes(lanes));
        to += _mm_popcnt_u32(leads);
    }
    /* The last rune may have reached past its eight bytes. */
    while (at < s.len && !go_rune_start(s.ptr[at]))
        at++;
    *out = to;
    return go_str_part_(s, at, s.len);
}

#endif
