/*
 * Substring search. A *place* is an offset at which the pattern could begin, and a *candidate* is a
 * place where its first and last bytes match. Candidates are found 64 places at a time and then
 * compared in full. Repetitive input can make that quadratic, so the bytes compared in vain are
 * counted, and once they outrun the places passed the two-way search takes over.
 */
#include <gobits/strings.h>
#include <gobits/utf8.h>

#include "../platform/blocks.h"
#include "../platform/wide_lanes.h"
#include "two_way.h"

#define SEARCH_BLOCK (4 * LANE_COUNT)

/*
 * libc's memchr looks for one byte faster than we can for two, so in a long text the search *leaps*
 * with it to the pattern's first byte. After a leap too short to repay the call, none is tried for
 * a while.
 */
#define LEAP_WORTHWHILE 512
#define LEAP_PAUSE 4096

typedef struct Search {
    const char *text;
    GoStr sub;
    Lanes first, last;
    int64_t wasted; /* bytes compared at candidates that failed */
} Search;

GO_INLINE_ Search search_for(GoStr s, GoStr sub) {
    return (Search){s.ptr, sub, lanes_splat(sub.ptr[0]), lanes_splat(sub.ptr[sub.len - 1]), 0};
}

GO_INLINE_ Lanes search_lanes(const Search *search, ptrdiff_t place) {
    const char *at = search->text + place;
    return lanes_and(lanes_equal(lanes_load(at), search->first),
                     lanes_equal(lanes_load(at + search->sub.len - 1), search->last));
}

GO_INLINE_ ptrdiff_t lesser_offset(ptrdiff_t a, ptrdiff_t b) {
    return a < b ? a : b;
}

/* The candidates among 16 to 64 places. The loads overlap as needed, so no branch depends on n. */
GO_INLINE_ uint64_t candidates_in_four_loads(const Search *search, ptrdiff_t place, ptrdiff_t n) {
    ptrdiff_t fourth = n - LANE_COUNT, second = lesser_offset(16, fourth),
              third = lesser_offset(32, fourth);
    Lanes a = search_lanes(search, place), b = search_lanes(search, place + second);
    Lanes c = search_lanes(search, place + third), d = search_lanes(search, place + fourth);
    if (GO_LIKELY_(!lanes_any(lanes_or(lanes_or(a, b), lanes_or(c, d)))))
        return 0;
    return lanes_bits(a) | lanes_bits(b) << second | lanes_bits(c) << third |
           lanes_bits(d) << fourth;
}

/*
 * Gives a bit for each candidate among n places, 0 < n <= 64. The searches below take one of these
 * as a constant, and so are compiled once for each kind of vector.
 */
typedef uint64_t (*FindCandidates)(const Search *search, ptrdiff_t place, ptrdiff_t n);

GO_FUNC_ uint64_t candidates_by_lanes(const Search *search, ptrdiff_t place, ptrdiff_t n) {
    if (GO_LIKELY_(n == SEARCH_BLOCK))
        return candidates_in_four_loads(search, place, SEARCH_BLOCK);
    /* Fewer places than lanes are reached by going back over some that have been passed. */
    ptrdiff_t back = n < LANE_COUNT ? LANE_COUNT - n : 0;
    if (place >= back)
        return candidates_in_four_loads(search, place - back, n + back) >> back;
    const char *at = search->text + place;
    return block_bits(at, n, lanes_test_equal, search->first) &
           block_bits(at + search->sub.len - 1, n, lanes_test_equal, search->last);
}

/* Whether the pattern is at a candidate, whose first and last bytes are known to match. */
GO_INLINE_ bool search_confirm(Search *search, ptrdiff_t candidate) {
    const char *at = search->text + candidate, *sub = search->sub.ptr;
    ptrdiff_t len = search->sub.len;
    if (len < 4)
        return at[len / 2] == sub[len / 2];
    if (len <= 8)
        return go_load32_(at) == go_load32_(sub) &&
               go_load32_(at + len - 4) == go_load32_(sub + len - 4);
    ptrdiff_t same = 0;
    while (same < len - 8 && go_load64_(at + same) == go_load64_(sub + same))
        same += 8;
    search->wasted += same;
    return same >= len - 8 && go_load64_(at + len - 8) == go_load64_(sub + len - 8);
}

/*
 * Whether the two-way search, which takes about one step a place, would have been quicker so far.
 * The bytes compared in vain count for an eighth of a step each, since they go eight at a time.
 */
GO_INLINE_ bool search_is_losing(const Search *search, ptrdiff_t places_passed) {
    return search->wasted / 8 - search->sub.len > places_passed;
}

GO_INLINE_ ptrdiff_t search_forward(GoStr s, GoStr sub, FindCandidates find_candidates) {
    Search search = search_for(s, sub);
    ptrdiff_t places = s.len - sub.len + 1;
    ptrdiff_t last_leap = SEARCH_BLOCK - LEAP_PAUSE; /* so the first is tried after one block */
    for (ptrdiff_t place = 0, n; place < places; place += n) {
        if (GO_UNLIKELY_(place - LEAP_PAUSE >= last_leap) && places - place >= LEAP_WORTHWHILE) {
            ptrdiff_t leap = go_str_index_byte(go_str_part_(s, place, places), sub.ptr[0]);
            if (leap < 0)
                return -1;
            place += leap;
            last_leap = leap < LEAP_WORTHWHILE ? place : place - LEAP_PAUSE;
        }
        n = block_len(places, place);
        uint64_t bits = find_candidates(&search, place, n);
        for (; bits; bits &= bits - 1) {
            ptrdiff_t candidate = place + (ptrdiff_t)go_lowest_bit_(bits);
            if (search_confirm(&search, candidate))
                return candidate;
            if (search_is_losing(&search, place))
                return go_two_way_(s, sub, false);
        }
    }
    return -1;
}

GO_INLINE_ ptrdiff_t search_backward(GoStr s, GoStr sub, FindCandidates find_candidates) {
    Search search = search_for(s, sub);
    ptrdiff_t places = s.len - sub.len + 1;
    for (ptrdiff_t place = places; place > 0;) {
        ptrdiff_t n = block_len(place, 0);
        place -= n;
        for (uint64_t bits = find_candidates(&search, place, n); bits;) {
            ptrdiff_t bit = bits_highest(bits);
            if (search_confirm(&search, place + bit))
                return place + bit;
            if (search_is_losing(&search, places - place))
                return go_two_way_(s, sub, true);
            bits ^= (uint64_t)1 << bit;
        }
    }
    return -1;
}

/*
 * A *short* text, of 8 to 32 bytes, is searched with no loop and no branch on its length. Lengths
 * vary from call to call, and one mispredicted branch costs more than the whole search.
 */
GO_INLINE_ bool text_is_short(GoStr s) {
    return (size_t)s.len - 8 <= 32 - 8;
}

/* The eight bytes from `at` in a short text. Those past its end may be anything. */
GO_INLINE_ uint64_t short_text_word(GoStr s, ptrdiff_t at) {
    ptrdiff_t from = lesser_offset(at, s.len - 8);
    return go_load64_(s.ptr + from) >> (8 * (at - from) & 63);
}

/* A bit for each candidate in a short text. The pattern is not empty, and may be the longer. */
GO_INLINE_ uint64_t short_text_candidates(const Search *search, GoStr s) {
    Lanes low = lanes_of_words(go_load64_(s.ptr), short_text_word(s, 8));
    Lanes high = lanes_of_words(short_text_word(s, 16), short_text_word(s, 24));
    uint64_t firsts = lanes_bits(lanes_equal(low, search->first)) |
                      lanes_bits(lanes_equal(high, search->first)) << 16;
    uint64_t lasts = lanes_bits(lanes_equal(low, search->last)) |
                     lanes_bits(lanes_equal(high, search->last)) << 16;
    return firsts & (lasts & low_bits(s.len)) >> lesser_offset(search->sub.len - 1, 32);
}

GO_INLINE_ ptrdiff_t search_short_text(GoStr s, GoStr sub, bool backward) {
    Search search = search_for(s, sub);
    for (uint64_t bits = short_text_candidates(&search, s); bits;) {
        ptrdiff_t candidate = backward ? bits_highest(bits) : (ptrdiff_t)go_lowest_bit_(bits);
        if (search_confirm(&search, candidate))
            return candidate;
        bits ^= (uint64_t)1 << candidate;
    }
    return -1;
}

static ptrdiff_t count_byte_by_lanes(GoStr s, char byte) {
    if (text_is_short(s)) {
        Search search = search_for(s, go_str_view_unchecked_(&byte, 1));
        return bits_count(short_text_candidates(&search, s));
    }
    Lanes wanted = lanes_splat(byte);
    ptrdiff_t count = 0;
    for (ptrdiff_t at = 0, n; at < s.len; at += n) {
        n = block_len(s.len, at);
        count += bits_count(block_bits(s.ptr + at, n, lanes_test_equal, wanted));
    }
    return count;
}

#if GO_WIDE_VECTORS_

GO_TARGET_AVX2_ GO_INLINE_ __m256i search_wide_lanes(const Search *search, ptrdiff_t place) {
    const char *at = search->text + place;
    return _mm256_and_si256(wide_lanes_equal(at, search->first),
                            wide_lanes_equal(at + search->sub.len - 1, search->last));
}

GO_TARGET_AVX2_ GO_INLINE_ uint64_t candidates_among_32(const Search *search, ptrdiff_t place) {
    return wide_bits(search_wide_lanes(search, place));
}

/* As candidates_by_lanes, for a text that has at least 32 places. */
GO_TARGET_AVX2_ GO_FUNC_ uint64_t candidates_by_avx2(const Search *search, ptrdiff_t place,
                                                     ptrdiff_t n) {
    ptrdiff_t second = place + n - 32, first = lesser_offset(place, second);
    uint64_t bits = candidates_among_32(search, first) | candidates_among_32(search, second)
                                                             << (second - first);
    return bits >> (place - first);
}

GO_TARGET_AVX2_ GO_OUTLINE_ ptrdiff_t search_blocks_avx2(GoStr s, GoStr sub) {
    return search_forward(s, sub, candidates_by_avx2);
}

/* Whether any of 128 places is a candidate. No vector starts after `last`, so they may overlap. */
GO_TARGET_AVX2_ GO_INLINE_ bool any_candidate_in_128(const Search *search, ptrdiff_t place,
                                                     ptrdiff_t last) {
    __m256i any = _mm256_setzero_si256();
    GO_UNROLL_
    for (ptrdiff_t offset = 0; offset < 128; offset += 32)
        any = _mm256_or_si256(any, search_wide_lanes(search, lesser_offset(place + offset, last)));
    return wide_bits(any) != 0;
}

/*
 * A text that is too short to leap in, such as a line, mostly has no candidate at all. Finding that
 * out in larger steps leaves fewer loop ends to mispredict.
 */
GO_TARGET_AVX2_ static ptrdiff_t search_forward_avx2(GoStr s, GoStr sub) {
    ptrdiff_t places = s.len - sub.len + 1;
    if (places < SEARCH_BLOCK + LEAP_WORTHWHILE) {
        Search search = search_for(s, sub);
        for (ptrdiff_t place = 0; !any_candidate_in_128(&search, place, places - 32);)
            if ((place += 128) >= places)
                return -1;
    }
    return search_blocks_avx2(s, sub);
}

GO_TARGET_AVX512_ GO_FUNC_ uint64_t candidates_by_avx512(const Search *search, ptrdiff_t place,
                                                         ptrdiff_t n) {
    const char *at = search->text + place;
    ptrdiff_t last = search->sub.len - 1;
    return wide_bits_equal(at, n, search->sub.ptr[0]) &
           wide_bits_equal(at + last, n, search->sub.ptr[last]);
}

GO_TARGET_AVX512_ static ptrdiff_t search_forward_avx512(GoStr s, GoStr sub) {
    return search_forward(s, sub, candidates_by_avx512);
}

GO_TARGET_AVX512_ static ptrdiff_t search_backward_avx512(GoStr s, GoStr sub) {
    return search_backward(s, sub, candidates_by_avx512);
}

GO_TARGET_AVX512_ static ptrdiff_t count_byte_avx512(GoStr s, char byte) {
    ptrdiff_t count = 0, at = 0;
    for (; s.len - at > SEARCH_BLOCK; at += SEARCH_BLOCK)
        count += wide_bits_count(wide_bits_equal(s.ptr + at, SEARCH_BLOCK, byte));
    return count + wide_bits_count(wide_bits_equal(s.ptr + at, s.len - at, byte));
}

/* The last block goes back over bytes that have been counted, and shifts their bits out. */
GO_TARGET_AVX2_ static ptrdiff_t count_byte_avx2(GoStr s, char byte) {
    GO_ASSERT_(s.len >= SEARCH_BLOCK);
    ptrdiff_t count = 0, at = 0, last = s.len - SEARCH_BLOCK;
    for (; at < last; at += SEARCH_BLOCK)
        count += wide_bits_count(wide_block_bits_equal(s.ptr + at, byte));
    return count + wide_bits_count(wide_block_bits_equal(s.ptr + last, byte) >> (at - last));
}

#endif

/* These are kept out of their callers, which then need no stack frame to choose a version. */

GO_OUTLINE_ ptrdiff_t search_forward_by_lanes(GoStr s, GoStr sub) {
    return search_forward(s, sub, candidates_by_lanes);
}

GO_OUTLINE_ ptrdiff_t search_backward_by_lanes(GoStr s, GoStr sub) {
    return search_backward(s, sub, candidates_by_lanes);
}

GO_OUTLINE_ ptrdiff_t search_short_forward(GoStr s, GoStr sub) {
    return search_short_text(s, sub, false);
}

GO_OUTLINE_ ptrdiff_t search_short_backward(GoStr s, GoStr sub) {
    return search_short_text(s, sub, true);
}

ptrdiff_t go_str_index(GoStr s, GoStr sub) {
    if (sub.len <= 1)
        return sub.len ? go_str_index_byte(s, sub.ptr[0]) : 0;
#if GO_WIDE_VECTORS_
    if (go_cpu_has_(GO_CPU_AVX512_))
        return search_forward_avx512(s, sub);
    if (s.len - sub.len >= 32 && go_cpu_has_(GO_CPU_AVX2_))
        return search_forward_avx2(s, sub);
#endif
    return text_is_short(s) ? search_short_forward(s, sub) : search_forward_by_lanes(s, sub);
}

ptrdiff_t go_str_last_index(GoStr s, GoStr sub) {
    if (sub.len == 0)
        return s.len;
#if GO_WIDE_VECTORS_
    if (go_cpu_has_(GO_CPU_AVX512_))
        return search_backward_avx512(s, sub);
#endif
    return text_is_short(s) ? search_short_backward(s, sub) : search_backward_by_lanes(s, sub);
}

ptrdiff_t go_str_last_index_byte(GoStr s, int byte) {
    char wanted = (char)byte;
    return go_str_last_index(s, go_str_view_unchecked_(&wanted, 1));
}

ptrdiff_t go_str_index_rune(GoStr s, int32_t rune) {
    if ((uint32_t)rune < 0x80)
        return go_str_index_byte(s, rune);
    if (rune == GO_RUNE_ERROR) {
        for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
            if (it.rune == GO_RUNE_ERROR)
                return it.offset;
        }
        return -1;
    }
    if (!go_rune_valid(rune))
        return -1;
    char encoded[GO_UTF8_MAX];
    return go_str_index(s, go_str_view_unchecked_(encoded, go_rune_encode(encoded, rune)));
}

static ptrdiff_t count_byte(GoStr s, char byte) {
#if GO_WIDE_VECTORS_
    if (s.len > 0 && go_cpu_has_(GO_CPU_AVX512_))
        return count_byte_avx512(s, byte);
    if (s.len >= SEARCH_BLOCK && go_cpu_has_(GO_CPU_AVX2_))
        return count_byte_avx2(s, byte);
#endif
    return count_byte_by_lanes(s, byte);
}

ptrdiff_t go_str_count(GoStr s, GoStr sub) {
    if (sub.len <= 1)
        return sub.len ? count_byte(s, sub.ptr[0]) : go_str_rune_count(s) + 1;
    ptrdiff_t count = 0;
    while (go_str_cut(s, sub, NULL, &s))
        count++;
    return count;
}
