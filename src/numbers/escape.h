/* The escapes of Go's string and rune literals. */
#ifndef GOBITS_SRC_NUMBERS_ESCAPE_H
#define GOBITS_SRC_NUMBERS_ESCAPE_H

#include <gobits/utf8.h>

#define ESCAPE_LEN_MOST 10

GO_INLINE_ int write_hex_escape(char *to, char letter, int digits, int32_t value) {
    to[0] = '\\';
    to[1] = letter;
    for (int i = digits - 1; i >= 0; i--, value >>= 4)
        to[2 + i] = "0123456789abcdef"[value & 0xF];
    return 2 + digits;
}

/* Escapes the rune that a loop over `s` has reached, and returns how many bytes that took. */
GO_INLINE_ int write_escape(char *to, GoStr s, const GoRuneIter *it) {
    int32_t rune = it->rune;
    if (it->width > 1)
        return rune <= 0xFFFF ? write_hex_escape(to, 'u', 4, rune)
                              : write_hex_escape(to, 'U', 8, rune);
    bool has_letter = rune >= '\a' && rune <= '\r';
    if (!has_letter && (rune < ' ' || rune > '~'))
        return write_hex_escape(to, 'x', 2, (uint8_t)s.ptr[it->offset]);
    to[0] = '\\';
    to[1] = (char)(has_letter ? "abtnvfr"[rune - '\a'] : rune);
    return 2;
}

#endif
