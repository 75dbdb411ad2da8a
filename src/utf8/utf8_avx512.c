/* UTF-8, 64 bytes at a time. utf8_wide.h explains the methods. */
#include "../platform/blocks.h"
#include "utf8_wide.h"

#if GO_WIDE_VECTORS_

/* Truth tables for the instruction that combines three vectors bit by bit. */
#define A_AND_B_AND_C 0x80
#define A_OR_B_AND_THEN_C 0xA8

/* The lookup reads six bits of each index, so with four copies of the table the nibble needs no
 * mask. */
GO_TARGET_AVX512_ GO_INLINE_ __m512i look_up_64(const uint8_t *table, __m512i nibbles) {
    return _mm512_permutexvar_epi8(nibbles, _mm512_broadcast_i32x4(load_nibble_table(table)));
}

/* Loads n bytes, or 64 if there are more, and zeroes the other lanes. */
GO_TARGET_AVX512_ GO_INLINE_ __m512i load_up_to_64(const char *from, ptrdiff_t n) {
    return n >= 64 ? _mm512_loadu_si512(from)
                   : _mm512_maskz_loadu_epi8(_bzhi_u64(UINT64_MAX, (unsigned)n), from);
}

GO_TARGET_AVX512_ GO_INLINE_ uint64_t continuations_in_64(__m512i bytes) {
    return _mm512_cmplt_epi8_mask(bytes, _mm512_set1_epi8(LEAST_SIGNED_LEAD));
}

/* Not 0 in the lanes of `now` that break a rule, given the 64 bytes before them. */
GO_TARGET_AVX512_ GO_INLINE_ __m512i faults_in_64(__m512i before, __m512i now) {
    __m512i back16 = _mm512_alignr_epi64(now, before, 6);
    __m512i back1 = _mm512_alignr_epi8(now, back16, 15),
            back2 = _mm512_alignr_epi8(now, back16, 14),
            back3 = _mm512_alignr_epi8(now, back16, 13);
    __m512i pairs = _mm512_ternarylogic_epi32(
        look_up_64(pairs_by_first_high, _mm512_srli_epi16(back1, 4)),
        look_up_64(pairs_by_first_low, back1),
        look_up_64(pairs_by_second_high, _mm512_srli_epi16(now, 4)), A_AND_B_AND_C);
    /* Each subtraction leaves the top bit set only in a lead that reaches this far. */
    __m512i called_for =
        _mm512_ternarylogic_epi32(_mm512_subs_epu8(back2, _mm512_set1_epi8(0xE0 - 0x80)),
                                  _mm512_subs_epu8(back3, _mm512_set1_epi8(0xF0 - 0x80)),
                                  _mm512_set1_epi8((char)PAIR_CONTINUATIONS), A_OR_B_AND_THEN_C);
    return _mm512_xor_si512(pairs, called_for);
}

GO_TARGET_AVX512_ GO_INLINE_ bool any_in_64(__m512i bytes) {
    return _mm512_test_epi64_mask(bytes, bytes) != 0;
}

/* Inlined, so that a caller with no use for the count does not pay for it. */
GO_TARGET_AVX512_ GO_INLINE_ bool check_by_64(GoStr s, ptrdiff_t *continuations) {
    __m512i before = _mm512_setzero_si512();
    const char *at = s.ptr, *end = s.ptr + s.len;
    for (; end - at >= 128; at += 128) {
        __m512i first = _mm512_loadu_si512(at), second = _mm512_loadu_si512(at + 64);
        if (_mm512_movepi8_mask(_mm512_or_si512(_mm512_or_si512(before, first), second))) {
            if (any_in_64(
                    _mm512_or_si512(faults_in_64(before, first), faults_in_64(first, second))))
                return false;
            *continuations += _mm_popcnt_u64(continuations_in_64(first)) +
                              _mm_popcnt_u64(continuations_in_64(second));
        }
        before = second;
    }
    /* The last load has at least one zero, which shows up a sequence that is cut short. */
    for (;; at += 64) {
        __m512i now = load_up_to_64(at, end - at);
        if (any_in_64(faults_in_64(before, now)))
            return false;
        *continuations += _mm_popcnt_u64(continuations_in_64(now));
        if (end - at < 64)
            return true;
        before = now;
    }
}

GO_TARGET_AVX512_ bool go_utf8_valid_avx512_(GoStr s) {
    ptrdiff_t unused = 0;
    return check_by_64(s, &unused);
}

GO_TARGET_AVX512_ ptrdiff_t go_utf8_continuations_avx512_(GoStr s) {
    ptrdiff_t count = 0;
    return check_by_64(s, &count) ? count : -1;
}

/* The runes whose leads are in the lowest bytes of the sixteen lanes. */
GO_TARGET_AVX512_ GO_INLINE_ __m512i decode_16_lanes(__m512i lanes) {
    __m512i masks = _mm512_or_si512(_mm512_cvtepu8_epi32(load_nibble_table(lead_masks)),
                                    _mm512_set1_epi32(CONTINUATION_MASKS));
    __m512i shifts = _mm512_cvtepu8_epi32(load_nibble_table(lead_shifts));
    __m512i nibbles = _mm512_srli_epi32(lanes, 4);
    __m512i bits = _mm512_and_si512(lanes, _mm512_permutexvar_epi32(nibbles, masks));
    bits = _mm512_maddubs_epi16(bits, _mm512_set1_epi32(JOIN_BYTES));
    bits = _mm512_madd_epi16(bits, _mm512_set1_epi32(JOIN_PAIRS));
    return _mm512_srlv_epi32(bits, _mm512_permutexvar_epi32(nibbles, shifts));
}

GO_TARGET_AVX512_ GO_INLINE_ bool widen_64_if_ascii(const char *from, int32_t *out) {
    if (_mm512_movepi8_mask(_mm512_loadu_si512(from)))
        return false;
    GO_UNROLL_
    for (int at = 0; at < 64; at += LANE_COUNT)
        _mm512_storeu_si512(out + at, _mm512_cvtepu8_epi32(lanes_load(from + at)));
    return true;
}

/* A rune that begins in this much of a load ends within it. */
#define DECODE_STRIDE 61

GO_TARGET_AVX512_ void go_utf8_decode_avx512_(GoStr s, int32_t *out) {
    /* Byte i of these holds i / 4, i % 4 and i. */
    const __m512i lane_of_byte =
        _mm512_mullo_epi32(_mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0),
                           _mm512_set1_epi32(0x01010101));
    const __m512i place_in_lane = _mm512_set1_epi32(0x03020100);
    const __m512i offsets = _mm512_or_si512(_mm512_slli_epi32(lane_of_byte, 2), place_in_lane);

    for (ptrdiff_t left = s.len; left > 0; left -= DECODE_STRIDE) {
        for (; left >= 64 && widen_64_if_ascii(s.ptr + s.len - left, out); left -= 64)
            out += 64;
        __m512i bytes = load_up_to_64(s.ptr + s.len - left, left);
        uint64_t leads = _bzhi_u64(~continuations_in_64(bytes),
                                   left < DECODE_STRIDE ? (unsigned)left : DECODE_STRIDE);
        /* Merging into `offsets` is as good as zeroing, which on Zen 4 waits for the old register.
         */
        __m512i starts = _mm512_mask_compress_epi8(offsets, leads, offsets), which = lane_of_byte;
        ptrdiff_t count = _mm_popcnt_u64(leads);
        for (ptrdiff_t done = 0; done < count; done += 16) {
            __m512i sources =
                _mm512_add_epi8(_mm512_permutexvar_epi8(which, starts), place_in_lane);
            _mm512_mask_storeu_epi32(out + done,
                                     (__mmask16)_bzhi_u32(0xFFFF, (unsigned)(count - done)),
                                     decode_16_lanes(_mm512_permutexvar_epi8(sources, bytes)));
            which = _mm512_add_epi8(which, _mm512_set1_epi8(16));
        }
        out += count;
    }
}

#endif
