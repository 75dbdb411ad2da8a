/* Searching and trimming by a test on runes: a set of characters, white space, or the caller's. */
#include <gobits/str_search.h>
#include <gobits/utf8.h>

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
        int width = 1;
        int32_t rune = (uint8_t)s.ptr[s.len - 1];
        if (rune >= 0x80)
            rune = go_str_decode_last(s, &width);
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

GO_FUNC_ bool test_is_space(int32_t rune, GO_UNUSED_ void *ctx) {
    return go_rune_is_space(rune);
}

GoStr go_str_trim_space(GoStr s) {
    return trim_end(trim_start(s, test_is_space, NULL), test_is_space, NULL);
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

ptrdiff_t go_str_index_any(GoStr s, GoStr chars) {
    if (chars.len == 1)
        return go_str_index_rune(s, go_str_decode(chars, 0, NULL));
    RuneSet set = rune_set_of(chars);
    return index_where(s, test_in_set, &set);
}

ptrdiff_t go_str_last_index_any(GoStr s, GoStr chars) {
    RuneSet set = rune_set_of(chars);
    return last_rune_where(s, test_in_set, &set, true).start;
}

GoStr go_str_trim_left(GoStr s, GoStr cutset) {
    RuneSet set = rune_set_of(cutset);
    return trim_start(s, test_in_set, &set);
}

GoStr go_str_trim_right(GoStr s, GoStr cutset) {
    RuneSet set = rune_set_of(cutset);
    return trim_end(s, test_in_set, &set);
}

GoStr go_str_trim(GoStr s, GoStr cutset) {
    RuneSet set = rune_set_of(cutset);
    return trim_start(trim_end(s, test_in_set, &set), test_in_set, &set);
}
