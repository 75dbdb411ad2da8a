/* Digits, letters and signs in ASCII, whatever the locale. */
#ifndef GOBITS_SRC_NUMBERS_DIGITS_H
#define GOBITS_SRC_NUMBERS_DIGITS_H

#include <gobits/internal/platform/bits.h>
#include <gobits/str.h>

#define NOT_A_DIGIT 36U
/* Every number of this many decimal digits fits in 64 bits. */
#define WORD_DIGITS 19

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

/* Adds the decimal digits at `at` to the end of *value, which may wrap. Returns where they stop. */
GO_INLINE_ const char *read_digits(const char *at, const char *end, uint64_t *value) {
    for (; at < end; at++) {
        unsigned digit = (unsigned)(uint8_t)*at - '0';
        if (digit > 9)
            break;
        *value = *value * 10 + digit;
    }
    return at;
}

/* Whether each byte is from 0 to 9. Adding 0x76 takes any other past 0x7F, unless it already is. */
GO_INLINE_ bool are_eight_digits(uint64_t digits) {
    return !((digits | (digits + GO_EACH_BYTE_(0x76))) & GO_EACH_BYTE_(0x80));
}

/* Joins neighbours into pairs, those into fours, and those into one. The lowest byte leads. */
GO_INLINE_ uint64_t value_of_eight_digits(uint64_t digits) {
    uint64_t pairs = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    uint64_t fours = (pairs * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    return fours * (1 + (UINT64_C(10000) << 32)) >> 32;
}

/* As read_digits, and faster where there are eight or more. */
GO_INLINE_ const char *read_many_digits(const char *at, const char *end, uint64_t *value) {
    for (; end - at >= 8; at += 8) {
        uint64_t digits = go_load64_(at) ^ GO_EACH_BYTE_('0');
        if (!are_eight_digits(digits))
            break;
        *value = *value * 100000000 + value_of_eight_digits(digits);
    }
    return read_digits(at, end, value);
}

#endif
