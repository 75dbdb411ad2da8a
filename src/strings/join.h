/*
 * Joining, repeating and replacing, for strings and byte slices alike. Each function measures its
 * result, allocates once, and copies. No result shares a byte with an argument.
 */
#ifndef GOBITS_SRC_STRINGS_JOIN_H
#define GOBITS_SRC_STRINGS_JOIN_H

#include <gobits/strings.h>

#include "result.h"

/* base + count * each, or -1 if that overflows. None is negative. */
GO_FUNC_ ptrdiff_t checked_len(ptrdiff_t base, ptrdiff_t count, ptrdiff_t each) {
    bool small = (base | count | each) <= INT16_MAX; /* then there is no need to divide */
    return small || !each || count <= (PTRDIFF_MAX - base) / each ? base + count * each : -1;
}

GO_INLINE_ GoStr text_at(TextKind kind, const void *parts, ptrdiff_t i) {
    return kind == TEXT_STRING ? ((const GoStr *)parts)[i]
                               : go_str_view_bytes(((const GoByteSlice *)parts)[i]);
}

/* The sum of the lengths, or -1 if that overflows. */
GO_INLINE_ ptrdiff_t total_len(TextKind kind, const void *parts, ptrdiff_t count) {
    size_t total = 0, all_totals = 0; /* a total sets the top bit before it can wrap round */
    for (ptrdiff_t i = 0; i < count; i++) {
        total += (size_t)text_at(kind, parts, i).len;
        all_totals |= total;
    }
    return all_totals > PTRDIFF_MAX ? -1 : (ptrdiff_t)total;
}

GO_INLINE_ GoStr text_join(TextKind kind, GoArena *arena, const void *parts, ptrdiff_t count,
                           GoStr sep, GoOnFailure_ on_failure) {
    if (count <= 0)
        return GO_STR("");
    ptrdiff_t len = total_len(kind, parts, count);
    if (len >= 0)
        len = checked_len(len, count - 1, sep.len);
    if (len < 0)
        return str_too_long(kind == TEXT_STRING ? "strings: Join output length overflow"
                                                : "bytes: Join output length overflow",
                            on_failure);

    char *bytes = str_take(arena, (uint64_t)len, on_failure);
    if (!bytes)
        return STR_FAILED;
    char *end = str_put(bytes, text_at(kind, parts, 0));
    for (ptrdiff_t i = 1; i < count; i++)
        end = str_put(str_put(end, sep), text_at(kind, parts, i));
    return go_str_view_unchecked_(bytes, len);
}

/* The kind only picks the texts of the panics. */
GoStr go_text_repeat_(TextKind kind, GoArena *arena, GoStr s, ptrdiff_t count,
                      GoOnFailure_ on_failure);

/* How many replacements there are to make: the count of `sub`, but at most n unless n < 0. */
GO_FUNC_ ptrdiff_t text_count_up_to(GoStr s, GoStr sub, ptrdiff_t n) {
    ptrdiff_t found = n == 0 ? 0 : go_str_count(s, sub);
    return n < 0 || n > found ? found : n;
}

/* Replaces the first n of `from`, where n is what text_count_up_to() gave and is not 0. */
GoStr go_text_replace_(GoArena *arena, GoStr s, GoStr from, GoStr to, ptrdiff_t n,
                       GoOnFailure_ on_failure);

#endif
