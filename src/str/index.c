/*
 * Substring search. A *place* is an offset at which the pattern could begin, and a *candidate* is a
 * place where its first and last bytes match. Candidates are found 64 places at a time and then
 * compared in full. Repetitive input can make that quadratic, so the bytes compared in vain are
 * counted, and once they outrun the places passed the two-way search takes over.
 */
#include <gobits/str_search.h>
#include <gobits/utf8.h>

#include "lanes.h"
#include "two_way.h"

#define SEARCH_BLOCK (4 * LANE_COUNT)

/*
 * libc's memchr has wider vectors than we may assume, so in a long text it *leaps* to the pattern's
 * first byte. After a leap too short to repay the call, none is tried for a while.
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

/* The candidates among n places, 0 < n <= 64. */
GO_INLINE_ uint64_t search_candidates(const Search *search, ptrdiff_t place, ptrdiff_t n) {
    if (GO_LIKELY_(n == SEARCH_BLOCK)) {
        Lanes a = search_lanes(search, place), b = search_lanes(search, place + 16);
        Lanes c = search_lanes(search, place + 32), d = search_lanes(search, place + 48);
        if (GO_LIKELY_(!lanes_any(lanes_or(lanes_or(a, b), lanes_or(c, d)))))
            return 0;
        return lanes_bits(a) | lanes_bits(b) << 16 | lanes_bits(c) << 32 | lanes_bits(d) << 48;
    }
    const char *at = search->text + place;
    return block_bits(at, n, lanes_test_equal, search->first) &
           block_bits(at + search->sub.len - 1, n, lanes_test_equal, search->last);
}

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

/* Comparing words is about eight times as fast as the two-way search's bytes. */
GO_INLINE_ bool search_is_losing(const Search *search, ptrdiff_t places_passed) {
    return search->wasted / 8 - search->sub.len > places_passed;
}

ptrdiff_t go_str_index(GoStr s, GoStr sub) {
    if (sub.len <= 1)
        return sub.len ? go_str_index_byte(s, sub.ptr[0]) : 0;
    Search search = search_for(s, sub);
    ptrdiff_t places = s.len - sub.len + 1, last_leap = -LEAP_PAUSE + SEARCH_BLOCK;
    for (ptrdiff_t place = 0, n; place < places; place += n) {
        if (GO_UNLIKELY_(place - LEAP_PAUSE >= last_leap) && places - place >= LEAP_WORTHWHILE) {
            ptrdiff_t leap = go_str_index_byte(go_str_part_(s, place, places), sub.ptr[0]);
            if (leap < 0)
                return -1;
            place += leap;
            last_leap = leap < LEAP_WORTHWHILE ? place : place - LEAP_PAUSE;
        }
        n = block_len(places, place);
        uint64_t bits = search_candidates(&search, place, n);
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

ptrdiff_t go_str_last_index(GoStr s, GoStr sub) {
    if (sub.len == 0)
        return s.len;
    Search search = search_for(s, sub);
    ptrdiff_t places = s.len - sub.len + 1;
    for (ptrdiff_t place = places; place > 0;) {
        ptrdiff_t n = block_len(place, 0);
        place -= n;
        for (uint64_t bits = search_candidates(&search, place, n); bits;) {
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

ptrdiff_t go_str_last_index_byte(GoStr s, int byte) {
    char wanted = (char)byte;
    return go_str_last_index(s, go_str_view_unchecked_(&wanted, 1));
}

ptrdiff_t go_str_index_rune(GoStr s, int32_t rune) {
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
    Lanes wanted = lanes_splat(byte);
    ptrdiff_t count = 0;
    for (ptrdiff_t at = 0, n; at < s.len; at += n) {
        n = block_len(s.len, at);
        count += bits_count(block_bits(s.ptr + at, n, lanes_test_equal, wanted));
    }
    return count;
}

ptrdiff_t go_str_count(GoStr s, GoStr sub) {
    if (sub.len <= 1)
        return sub.len ? count_byte(s, sub.ptr[0]) : go_str_rune_count(s) + 1;
    ptrdiff_t count = 0;
    while (go_str_cut(s, sub, NULL, &s))
        count++;
    return count;
}
