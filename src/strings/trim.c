/* Searching and trimming by a test on runes: a set of characters, white space, or the caller's. */
#include <gobits/strings.h>
#include <gobits/utf8.h>

#include "../platform/byte_set.h"
#include "../platform/lanes.h"
#include "../utf8/utf8_last.h"

/* The length of the longest prefix on whose runes `test` gives `verdict`. */
GO_INLINE_ ptrdiff_t leading_run(GoStr s, GoRuneTest test, void *ctx, bool verdict) {
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        if (test(it.rune, ctx) != verdict)
            return it.offset;
    }
    return s.len;
}

/* The offsets of the last rune on which `test` gives `verdict`, or -1 and 0 if there is none. */
typedef struct RuneSpan {
    ptrdiff_t start, end;
} RuneSpan;

GO_INLINE_ RuneSpan last_rune_where(GoStr s, GoRuneTest test, void *ctx, bool verdict) {
    while (s.len > 0) {
        int width;
        int32_t rune = utf8_decode_last(s, &width);
        if (test(rune, ctx) == verdict)
            return (RuneSpan){s.len - width, s.len};
        s.len -= width;
    }
    return (RuneSpan){-1, 0};
}

GO_INLINE_ ptrdiff_t index_where(GoStr s, GoRuneTest test, void *ctx) {
    ptrdiff_t at = leading_run(s, test, ctx, false);
    return at < s.len ? at : -1;
}

GO_INLINE_ GoStr trim_start(GoStr s, GoRuneTest test, void *ctx) {
    return go_str_part_(s, leading_run(s, test, ctx, true), s.len);
}

GO_INLINE_ GoStr trim_end(GoStr s, GoRuneTest test, void *ctx) {
    return go_str_part_(s, 0, last_rune_where(s, test, ctx, false).end);
}

ptrdiff_t go_str_index_func(GoStr s, GoRuneTest test, void *ctx) {
    return index_where(s, test, ctx);
}

ptrdiff_t go_str_last_index_func(GoStr s, GoRuneTest test, void *ctx) {
    return last_rune_where(s, test, ctx, true).start;
}

GoStr go_str_trim_left_func(GoStr s, GoRuneTest test, void *ctx) {
    return trim_start(s, test, ctx);
}

GoStr go_str_trim_right_func(GoStr s, GoRuneTest test, void *ctx) {
    return trim_end(s, test, ctx);
}

GoStr go_str_trim_func(GoStr s, GoRuneTest test, void *ctx) {
    return trim_end(trim_start(s, test, ctx), test, ctx);
}

GO_INLINE_ bool is_visible_ascii(char byte) {
    return (uint8_t)byte > ' ' && (uint8_t)byte < 0x80;
}

GoStr go_str_trim_space(GoStr s) {
    if (s.len > 0 && is_visible_ascii(s.ptr[0]) && is_visible_ascii(s.ptr[s.len - 1]))
        return s;
    return trim_end(trim_start(s, go_rune_is_space, NULL), go_rune_is_space, NULL);
}

typedef struct RuneSet {
    uint64_t ascii[2];
    GoStr others; /* the characters from the first that is not ASCII */
} RuneSet;

static RuneSet rune_set_of(GoStr chars) {
    RuneSet set = {{0, 0}, {NULL, 0}};
    for (ptrdiff_t i = 0; i < chars.len; i++) {
        uint8_t byte = (uint8_t)chars.ptr[i];
        if (byte < 0x80)
            set.ascii[byte / 64] |= (uint64_t)1 << byte % 64;
        else if (!set.others.len)
            set.others = go_str_part_(chars, i, chars.len);
    }
    return set;
}

GO_FUNC_ bool test_in_set(int32_t rune, void *ctx) {
    const RuneSet *set = ctx;
    if (rune < 0x80)
        return set->ascii[(uint32_t)rune / 64] >> (uint32_t)rune % 64 & 1;
    return set->others.len && go_str_contains_rune(set->others, rune);
}

/*
 * A search for any of some characters looks for their last bytes, many at a time, and then checks
 * the rune that ends there. First bytes would say less: all the letters of a script may share one.
 *
 * This fills `set` with those bytes. It returns false if `chars` holds U+FFFD or an invalid byte,
 * either of which matches every invalid byte, and so cannot be looked for in this way.
 */
GO_INLINE_ bool collect_last_bytes(GoStr chars, ByteSet *set) {
    *set = (ByteSet){0};
    for (GoRuneIter it = go_str_range(chars); go_rune_next(&it);) {
        if (it.rune == GO_RUNE_ERROR)
            return false;
        byte_set_add(set, (uint8_t)chars.ptr[it.offset + it.width - 1]);
    }
    return true;
}

/* Where the rune whose last byte is s[last] begins, or -1 if that ends no rune of `chars`. */
GO_INLINE_ ptrdiff_t start_of_member(GoStr s, ptrdiff_t last, GoStr chars) {
    if ((uint8_t)s.ptr[last] < 0x80)
        return last;
    int width;
    if (go_str_decode_last(go_str_part_(s, 0, last + 1), &width) == GO_RUNE_ERROR)
        return -1;
    ptrdiff_t start = last + 1 - width;
    return go_str_contains(chars, go_str_part_(s, start, last + 1)) ? start : -1;
}

ptrdiff_t go_str_index_any(GoStr s, GoStr chars) {
    if (chars.len == 1 && (uint8_t)chars.ptr[0] < 0x80)
        return go_str_index_byte(s, chars.ptr[0]);
    ByteSet last_bytes;
    if (!collect_last_bytes(chars, &last_bytes)) {
        RuneSet set = rune_set_of(chars);
        return index_where(s, test_in_set, &set);
    }
    for (ptrdiff_t at = 0; at < s.len; at++) {
        at += go_byte_set_first_(&last_bytes, s.ptr + at, s.len - at);
        if (at == s.len)
            break;
        ptrdiff_t start = start_of_member(s, at, chars);
        if (start >= 0)
            return start;
    }
    return -1;
}

ptrdiff_t go_str_last_index_any(GoStr s, GoStr chars) {
    ByteSet last_bytes;
    if (!collect_last_bytes(chars, &last_bytes)) {
        RuneSet set = rune_set_of(chars);
        return last_rune_where(s, test_in_set, &set, true).start;
    }
    for (ptrdiff_t at = s.len; (at = go_byte_set_last_(&last_bytes, s.ptr, at)) >= 0;) {
        ptrdiff_t start = start_of_member(s, at, chars);
        if (start >= 0)
            return start;
    }
    return -1;
}

enum { AT_START = 1, AT_END = 2 };

/* Whether a byte is in an ASCII cutset, whose bytes may also be `loaded` in lanes. */
typedef bool (*CutsetTest)(GoStr cutset, Lanes loaded, char byte);

GO_FUNC_ bool is_the_only_byte(GoStr cutset, GO_UNUSED_ Lanes loaded, char byte) {
    return byte == cutset.ptr[0];
}

GO_FUNC_ bool is_in_lanes(GoStr cutset, Lanes loaded, char byte) {
    return lanes_bits(lanes_are(loaded, byte)) & ((1U << cutset.len) - 1);
}

/* No byte of a longer rune is ASCII, so for an ASCII cutset nothing needs decoding. */
GO_INLINE_ GoStr trim_ascii(GoStr s, int ends, CutsetTest is_cut, GoStr cutset, Lanes loaded) {
    ptrdiff_t lo = 0, hi = s.len;
    while (ends & AT_END && hi > 0 && is_cut(cutset, loaded, s.ptr[hi - 1]))
        hi--;
    while (ends & AT_START && lo < hi && is_cut(cutset, loaded, s.ptr[lo]))
        lo++;
    return go_str_part_(s, lo, hi);
}

GO_OUTLINE_ GoStr trim_runes(GoStr s, GoStr cutset, int ends) {
    RuneSet set = rune_set_of(cutset);
    if (ends & AT_END)
        s = trim_end(s, test_in_set, &set);
    return ends & AT_START ? trim_start(s, test_in_set, &set) : s;
}

/* Most calls trim a byte or two, so it would cost more to build a set than to use it. */
GO_INLINE_ GoStr trim_cutset(GoStr s, GoStr cutset, int ends) {
    if (cutset.len == 1 && (uint8_t)cutset.ptr[0] < 0x80)
        return trim_ascii(s, ends, is_the_only_byte, cutset, lanes_splat(0));
    if (cutset.len > 1 && cutset.len <= LANE_COUNT) {
        Lanes loaded = lanes_load_few(cutset.ptr, cutset.len);
        if (!lanes_any(loaded))
            return trim_ascii(s, ends, is_in_lanes, cutset, loaded);
    }
    return trim_runes(s, cutset, ends);
}

GoStr go_str_trim_left(GoStr s, GoStr cutset) {
    return trim_cutset(s, cutset, AT_START);
}

GoStr go_str_trim_right(GoStr s, GoStr cutset) {
    return trim_cutset(s, cutset, AT_END);
}

GoStr go_str_trim(GoStr s, GoStr cutset) {
    return trim_cutset(s, cutset, AT_START | AT_END);
}
