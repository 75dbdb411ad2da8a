/* Decoding backwards, inline, for the loops that do it at every rune. */
#ifndef GOBITS_SRC_UTF8_LAST_H
#define GOBITS_SRC_UTF8_LAST_H

#include <gobits/utf8.h>

/* The rune that is exactly the last n bytes of s, or GO_RUNE_ERROR with a width of 1. */
GO_INLINE_ int32_t utf8_decode_exactly(GoStr s, int n, int *width) {
    int32_t rune = go_utf8_decode_(go_str_view_unchecked_(s.ptr + s.len - n, n), 0, width);
    if (GO_LIKELY_(*width == n))
        return rune;
    *width = 1;
    return GO_RUNE_ERROR;
}

/* The last rune of s, which is not empty. */
GO_INLINE_ int32_t utf8_decode_last(GoStr s, int *width) {
    const uint8_t *end = (const uint8_t *)s.ptr + s.len;
    *width = 1;
    if (end[-1] < GO_RUNE_SELF)
        return end[-1];
    if (s.len >= 2 && go_rune_start(end[-2]))
        return utf8_decode_exactly(s, 2, width);
    if (s.len >= 3 && go_rune_start(end[-3]))
        return utf8_decode_exactly(s, 3, width);
    return s.len >= 4 ? utf8_decode_exactly(s, 4, width) : GO_RUNE_ERROR;
}

#endif
