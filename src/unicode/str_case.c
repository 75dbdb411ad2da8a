/* The case of strings. ASCII goes eight bytes at a time. */
#include <gobits/internal/platform/bits.h>
#include <gobits/strings.h>
#include <gobits/utf8.h>

#include "../strings/rewrite.h"
#include "case.h"

#define TOP_BITS GO_EACH_BYTE_(0x80)

/* In a word of ASCII, the case bit of each of the 26 letters that begin at `first`. */
GO_INLINE_ uint64_t case_bits(uint64_t word, uint32_t first) {
    uint64_t from_first = word + GO_EACH_BYTE_(0x80 - first);
    uint64_t past_last = word + GO_EACH_BYTE_(0x80 - first - 26);
    return ((from_first ^ past_last) & TOP_BITS) >> 2;
}

/* The offset of the word at `at`, moved back if need be so that it ends within s. s.len >= 8. */
GO_INLINE_ ptrdiff_t word_within(GoStr s, ptrdiff_t at) {
    return at < s.len - 8 ? at : s.len - 8;
}

/* Whether s is ASCII, and if so whether it holds any of the 26 letters that begin at `first`. */
GO_INLINE_ bool survey_ascii(GoStr s, uint32_t first, bool *has_letters) {
    uint64_t letters = 0;
    for (ptrdiff_t at = 0; at < s.len; at += s.len < 8 ? 1 : 8) {
        uint64_t word = s.len < 8 ? (uint8_t)s.ptr[at] : go_load64_(s.ptr + word_within(s, at));
        if (word & TOP_BITS)
            return false;
        letters |= case_bits(word, first);
    }
    *has_letters = letters != 0;
    return true;
}

GO_INLINE_ void flip_ascii_text(char *to, GoStr s, uint32_t first) {
    if (s.len < 8) {
        for (ptrdiff_t at = 0; at < s.len; at++)
            to[at] = (char)flip_ascii_case(s.ptr[at], first);
        return;
    }
    for (ptrdiff_t at = 0; at < s.len; at += 8) {
        uint64_t word = go_load64_(s.ptr + word_within(s, at));
        go_store64_(to + word_within(s, at), word ^ case_bits(word, first));
    }
}

/* Asking the tables is most of the work, so each rune is mapped once, into a copy that can grow. */
GO_INLINE_ bool map_each_rune(GoArena *arena, GoStr s, GoRuneMapping map, uint32_t first,
                              GoStr *out) {
    Rewrite rewrite = rewrite_start(arena, s);
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        int32_t mapped =
            it.rune < GO_RUNE_SELF ? flip_ascii_case(it.rune, first) : map(it.rune, NULL);
        if (!rewrite.copy) {
            bool invalid = it.rune == GO_RUNE_ERROR && it.width == 1;
            if (mapped == it.rune && !invalid)
                continue;
            if (!rewrite_replace(&rewrite, it.offset, s.len, GO_STR("")))
                return false;
        }
        if (!rewrite_reserve(&rewrite, GO_UTF8_MAX))
            return false;
        rewrite.len += go_utf8_encode_((uint8_t *)rewrite.copy + rewrite.len, mapped);
    }
    return rewrite_finish(&rewrite, out);
}

/* `first` is the first ASCII letter that `map` changes. */
GO_INLINE_ GoStr map_case(GoArena *arena, GoStr s, GoRuneMapping map, uint32_t first,
                          GoOnFailure_ on_failure) {
    bool changes = false;
    if (!survey_ascii(s, first, &changes)) {
        GoStr result = STR_FAILED;
        go_must_(map_each_rune(arena, s, map, first, &result) || on_failure == GO_OR_REPORT_);
        return result;
    }
    if (!changes)
        return str_clone(arena, s, on_failure);
    char *bytes = str_take(arena, (uint64_t)s.len, on_failure);
    if (!bytes)
        return STR_FAILED;
    flip_ascii_text(bytes, s, first);
    return go_str_view_unchecked_(bytes, s.len);
}

static GoStr str_to_upper(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    return map_case(arena, s, go_rune_to_upper, 'a', on_failure);
}

GoStr go_str_to_upper(GoArena *arena, GoStr s) {
    return str_to_upper(arena, s, GO_OR_PANIC_);
}

bool go_str_try_to_upper(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(str_to_upper(arena, s, GO_OR_REPORT_), out);
}

static GoStr str_to_lower(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    return map_case(arena, s, go_rune_to_lower, 'A', on_failure);
}

GoStr go_str_to_lower(GoArena *arena, GoStr s) {
    return str_to_lower(arena, s, GO_OR_PANIC_);
}

bool go_str_try_to_lower(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(str_to_lower(arena, s, GO_OR_REPORT_), out);
}

static GoStr str_to_title(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    return map_case(arena, s, go_rune_to_title, 'a', on_failure);
}

GoStr go_str_to_title(GoArena *arena, GoStr s) {
    return str_to_title(arena, s, GO_OR_PANIC_);
}

bool go_str_try_to_title(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(str_to_title(arena, s, GO_OR_REPORT_), out);
}

/* One rune for all that fold together. */
static int32_t fold_case(int32_t rune) {
    return folds_only_to_itself(rune) ? rune : go_rune_to_lower(go_rune_to_upper(rune));
}

GO_INLINE_ bool runes_fold_together(int32_t a, int32_t b) {
    if ((a | b) < GO_RUNE_SELF)
        return flip_ascii_case(a, 'A') == flip_ascii_case(b, 'A');
    if (a == b)
        return true;
    /* Most pairs are a small letter and its capital, which comes first. That takes one look-up. */
    int32_t lesser = a < b ? a : b, greater = a < b ? b : a;
    if (go_rune_to_upper(greater) == lesser && !folds_only_to_itself(greater))
        return true;
    return fold_case(a) == fold_case(b);
}

bool go_str_equal_fold(GoStr a, GoStr b) {
    ptrdiff_t at = 0;
    for (; a.len - at >= 8 && b.len - at >= 8; at += 8) {
        uint64_t x = go_load64_(a.ptr + at), y = go_load64_(b.ptr + at);
        if ((x | y) & TOP_BITS)
            break;
        if ((x | case_bits(x, 'A')) != (y | case_bits(y, 'A')))
            return false;
    }
    GoRuneIter left = go_str_range(go_str_part_(a, at, a.len));
    GoRuneIter right = go_str_range(go_str_part_(b, at, b.len));
    while (go_rune_next(&left)) {
        if (!go_rune_next(&right) || !runes_fold_together(left.rune, right.rune))
            return false;
    }
    return !go_rune_next(&right);
}
