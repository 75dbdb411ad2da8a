/* Digits, letters and signs in ASCII, whatever the locale. */
#ifndef GOBITS_SRC_STR_DIGITS_H
#define GOBITS_SRC_STR_DIGITS_H

#include <gobits/str.h>

#define NOT_A_DIGIT 36U

/* Equal to a lower-case letter exactly when `c` is that letter in either case. */
GO_INLINE_ int either_case(char c) {
    return (uint8_t)c | 0x20;
}

/* The value of a digit in bases up to 36, or NOT_A_DIGIT. */
GO_INLINE_ unsigned digit_value(char c) {
    unsigned decimal = (unsigned)(c - '0'), letter = (unsigned)(either_case(c) - 'a');
    return decimal < 10 ? decimal : letter < 26 ? letter + 10 : NOT_A_DIGIT;
}

/* Removes a leading sign, and returns whether it was a minus. */
GO_INLINE_ bool take_sign(GoStr *s) {
    if (!s->len || (s->ptr[0] != '+' && s->ptr[0] != '-'))
        return false;
    *s = go_str_part_(*s, 1, s->len);
    return s->ptr[-1] == '-';
}

/* Whether the underscore at s[at] stands between two digits, of which a base prefix may be one. */
GO_INLINE_ bool underscore_separates(GoStr s, ptrdiff_t at, unsigned base, bool after_prefix) {
    return (at ? digit_value(s.ptr[at - 1]) < base : after_prefix) && at + 1 < s.len &&
           digit_value(s.ptr[at + 1]) < base;
}

#endif
