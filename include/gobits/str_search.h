/**
 * @file
 * Searching, cutting and trimming strings, as Go's `strings` package does. Nothing here allocates
 * or panics, and each string returned is a view of `s`.
 *
 * An index is a byte offset, or -1 for no match. A search for a substring takes time linear in the
 * two lengths, whatever they hold. In a set of characters, an invalid byte stands for U+FFFD.
 */
#ifndef GOBITS_STR_SEARCH_H
#define GOBITS_STR_SEARCH_H

#include <gobits/str.h>

GO_BEGIN_C_

/** A test on runes. `ctx` is whatever the caller passed beside it. */
typedef bool (*GoRuneTest)(int32_t rune, void *ctx);

/** The first `sub` in `s`. An empty one is at 0. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_index(GoStr s, GoStr sub);
/** The last `sub` in `s`. An empty one is at `s.len`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_last_index(GoStr s, GoStr sub);

/** The first `byte` in `s`. It is converted to `unsigned char`, as by `memchr`. */
GO_MUST_USE_ GO_INLINE_ ptrdiff_t go_str_index_byte(GoStr s, int byte) {
    const char *found = s.len ? (const char *)memchr(s.ptr, byte, (size_t)s.len) : NULL;
    return found ? found - s.ptr : -1;
}
/** The last `byte` in `s`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_last_index_byte(GoStr s, int byte);

/** The first `rune` in `s`. GO_RUNE_ERROR also finds invalid bytes; an invalid rune finds none. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_index_rune(GoStr s, int32_t rune);

/** The first rune of `s` that is one of `chars`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_index_any(GoStr s, GoStr chars);
/** The last rune of `s` that is one of `chars`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_last_index_any(GoStr s, GoStr chars);

/** The first rune of `s` that passes `test`. */
GO_API_ ptrdiff_t go_str_index_func(GoStr s, GoRuneTest test, void *ctx);
/** The last rune of `s` that passes `test`. */
GO_API_ ptrdiff_t go_str_last_index_func(GoStr s, GoRuneTest test, void *ctx);

/** Whether go_str_index() finds `sub`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains(GoStr s, GoStr sub) {
    return go_str_index(s, sub) >= 0;
}

/** Whether go_str_index_rune() finds `rune`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains_rune(GoStr s, int32_t rune) {
    return go_str_index_rune(s, rune) >= 0;
}

/** Whether go_str_index_any() finds one of `chars`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains_any(GoStr s, GoStr chars) {
    return go_str_index_any(s, chars) >= 0;
}

/** Whether go_str_index_func() finds a rune that passes `test`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains_func(GoStr s, GoRuneTest test, void *ctx) {
    return go_str_index_func(s, test, ctx) >= 0;
}

/** How often `sub` occurs without overlap. An empty one counts the runes, plus 1. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_count(GoStr s, GoStr sub);

/** Whether `s` begins with `prefix`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_has_prefix(GoStr s, GoStr prefix) {
    return s.len >= prefix.len && go_str_equal(go_str_part_(s, 0, prefix.len), prefix);
}

/** Whether `s` ends with `suffix`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_has_suffix(GoStr s, GoStr suffix) {
    return s.len >= suffix.len && go_str_equal(go_str_part_(s, s.len - suffix.len, s.len), suffix);
}

/**
 * Cuts `s` around the first `sep`, and returns whether there is one. If not, `*before` is all of
 * `s` and `*after` is empty. Either pointer may be NULL.
 */
GO_FUNC_ bool go_str_cut(GoStr s, GoStr sep, GoStr *before, GoStr *after) {
    ptrdiff_t at = go_str_index(s, sep);
    if (before)
        *before = go_str_part_(s, 0, at < 0 ? s.len : at);
    if (after)
        *after = go_str_part_(s, at < 0 ? s.len : at + sep.len, s.len);
    return at >= 0;
}

/** `s` without `prefix`, or all of `s` if it does not begin so. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_trim_prefix(GoStr s, GoStr prefix) {
    return go_str_has_prefix(s, prefix) ? go_str_part_(s, prefix.len, s.len) : s;
}

/** `s` without `suffix`, or all of `s` if it does not end so. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_trim_suffix(GoStr s, GoStr suffix) {
    return go_str_has_suffix(s, suffix) ? go_str_part_(s, 0, s.len - suffix.len) : s;
}

/** Sets `*after` to go_str_trim_prefix(), and returns whether `s` had the prefix. */
GO_INLINE_ bool go_str_cut_prefix(GoStr s, GoStr prefix, GoStr *after) {
    *after = go_str_trim_prefix(s, prefix);
    return after->len == s.len - prefix.len;
}

/** Sets `*before` to go_str_trim_suffix(), and returns whether `s` had the suffix. */
GO_INLINE_ bool go_str_cut_suffix(GoStr s, GoStr suffix, GoStr *before) {
    *before = go_str_trim_suffix(s, suffix);
    return before->len == s.len - suffix.len;
}

/** `s` without the white space, by go_rune_is_space(), at either end. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim_space(GoStr s);

/** `s` without the runes at either end that are in `cutset`. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim(GoStr s, GoStr cutset);
/** As go_str_trim(), at the start only. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim_left(GoStr s, GoStr cutset);
/** As go_str_trim(), at the end only. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim_right(GoStr s, GoStr cutset);

/** `s` without the runes at either end that pass `test`. */
GO_API_ GoStr go_str_trim_func(GoStr s, GoRuneTest test, void *ctx);
/** As go_str_trim_func(), at the start only. */
GO_API_ GoStr go_str_trim_left_func(GoStr s, GoRuneTest test, void *ctx);
/** As go_str_trim_func(), at the end only. */
GO_API_ GoStr go_str_trim_right_func(GoStr s, GoRuneTest test, void *ctx);

GO_END_C_

#endif
