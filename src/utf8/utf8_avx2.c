/* UTF-8, 32 bytes at a time. utf8_wide.h explains the methods. */
#include <gobits/utf8.h>

#include "../platform/blocks.h"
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

/* For each byte, the places of the bits that are set in it, each in a byte of its own, lowest
 * first. */
#define PLACE_BEFORE(later, byte, bit)                                                             \
    ((later) << 8 * ((byte) >> (bit)&1) | ((byte) >> (bit)&1) * (bit))
#define TWO_PLACES_BEFORE(later, byte, bit)                                                        \
    PLACE_BEFORE(PLACE_BEFORE(later, byte, (bit) + 1), byte, bit)
#define FOUR_PLACES_BEFORE(later, byte, bit)                                                       \
    TWO_PLACES_BEFORE(TWO_PLACES_BEFORE(later, byte, (bit) + 2), byte, bit)
#define PLACES_1(byte) FOUR_PLACES_BEFORE(FOUR_PLACES_BEFORE(UINT64_C(0), byte, 4), byte, 0)
#define PLACES_4(n) PLACES_1(n), PLACES_1((n) + 1), PLACES_1((n) + 2), PLACES_1((n) + 3)
#define PLACES_16(n) PLACES_4(n), PLACES_4((n) + 4), PLACES_4((n) + 8), PLACES_4((n) + 12)
#define PLACES_64(n) PLACES_16(n), PLACES_16((n) + 16), PLACES_16((n) + 32), PLACES_16((n) + 48)
static const uint64_t places_of_bits[256] = {PLACES_64(0U), PLACES_64(64U), PLACES_64(128U),
                                             PLACES_64(192U)};

/* Text is decoded a *stretch* at a time, which is short enough for a byte to hold any offset in it.
 */
#define STRETCH_BYTES 256

/*
 * Lists the offsets at which runes begin in a stretch of n bytes, a multiple of 16, and returns how
 * many there are. Eight zeros follow them.
 */
GO_TARGET_AVX2_ GO_INLINE_ ptrdiff_t list_leads(const char *from, ptrdiff_t n, uint8_t *leads) {
    uint8_t *to = leads;
    uint64_t offsets = 0;
    for (const char *end = from + n; from < end; from += LANE_COUNT, offsets += GO_EACH_BYTE_(16)) {
        uint64_t bits =
            lanes_bits(_mm_cmpgt_epi8(lanes_load(from), lanes_splat(LEAST_SIGNED_LEAD - 1)));
        go_store64_(to, places_of_bits[bits & 0xFF] + offsets);
        go_store64_(to + _mm_popcnt_u64(bits & 0xFF),
                    places_of_bits[bits >> 8] + offsets + GO_EACH_BYTE_(8));
        to += _mm_popcnt_u64(bits);
    }
    go_store64_(to, 0);
    return to - leads;
}

/* The runes at eight offsets. Four runes fit in 16 bytes, so each half loads from its first lead.
 */
GO_TARGET_AVX2_ GO_INLINE_ __m256i decode_8_leads(const char *from, const uint8_t *leads) {
    const __m256i own_lead = _mm256_setr_epi32(0, 0x01010101, 0x02020202, 0x03030303, 0x04040404,
                                               0x05050505, 0x06060606, 0x07070707);
    const __m256i first_lead = _mm256_set_m128i(lanes_splat(4), lanes_splat(0));
    __m256i bytes = _mm256_set_m128i(lanes_load(from + leads[4]), lanes_load(from + leads[0]));
    __m256i offsets = _mm256_set1_epi64x((long long)go_load64_(leads));
    __m256i starts = _mm256_sub_epi8(_mm256_shuffle_epi8(offsets, own_lead),
                                     _mm256_shuffle_epi8(offsets, first_lead));
    return decode_8_lanes(
        _mm256_shuffle_epi8(bytes, _mm256_add_epi8(starts, _mm256_set1_epi32(0x03020100))));
}

/* Widens blocks of 16 bytes for as long as they are ASCII, and returns how many bytes that was. */
GO_TARGET_AVX2_ GO_INLINE_ ptrdiff_t widen_ascii(const char *from, ptrdiff_t n, int32_t *to) {
    ptrdiff_t at = 0;
    for (; n - at >= LANE_COUNT && !lanes_any(lanes_load(from + at)); at += LANE_COUNT) {
        __m256i *runes = (__m256i *)(void *)(to + at);
        _mm256_storeu_si256(runes, _mm256_cvtepu8_epi32(lanes_of_words(go_load64_(from + at), 0)));
        _mm256_storeu_si256(runes + 1,
                            _mm256_cvtepu8_epi32(lanes_of_words(go_load64_(from + at + 8), 0)));
    }
    return at;
}

/*
 * A stretch takes two passes: one lists its leads, and the other decodes eight of them at a step.
 * The last step may write too many runes, which the next stretch overwrites.
 */
GO_TARGET_AVX2_ GoStr go_utf8_decode_avx2_(GoStr s, int32_t **out, const int32_t *end) {
    if (s.len < LANE_COUNT)
        return s;
    uint8_t leads[STRETCH_BYTES + 8];
    int32_t *to = *out;
    ptrdiff_t at = 0;
    for (;;) {
        ptrdiff_t ascii = widen_ascii(s.ptr + at, s.len - at, to);
        at += ascii;
        to += ascii;
        /* A load at the last lead must stay within the text. */
        ptrdiff_t n = (s.len - at - (LANE_COUNT - 1)) / LANE_COUNT * LANE_COUNT;
        if (n <= 0 || end - to < 8)
            break;
        n = n < STRETCH_BYTES ? n : STRETCH_BYTES;
        ptrdiff_t count = list_leads(s.ptr + at, n, leads), done = 0;
        ptrdiff_t fitting = count < end - to - 7 ? count : end - to - 7;
        for (; done < fitting; done += 8)
            _mm256_storeu_si256((__m256i *)(void *)(to + done),
                                decode_8_leads(s.ptr + at, leads + done));
        at += done < count ? leads[done] : n;
        to += done < count ? done : count;
    }
    /* The last rune may have reached past its stretch. */
    while (at < s.len && !go_rune_start(s.ptr[at]))
        at++;
    *out = to;
    return go_str_part_(s, at, s.len);
}

#endif
