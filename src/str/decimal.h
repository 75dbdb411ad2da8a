/* Writing a word in decimal, eight digits at a time. */
#ifndef GOBITS_SRC_STR_DECIMAL_H
#define GOBITS_SRC_STR_DECIMAL_H

#include <gobits/panic.h>

#include "lanes.h"

#define DECIMAL_LEN_MOST 20

/* 10^0 to 10^19. */
extern const uint64_t go_tens_[DECIMAL_LEN_MOST];
/* "00" to "99", end to end. */
extern const char go_digit_pairs_[];

GO_INLINE_ int decimal_len(uint64_t value) {
    /* 1233 / 4096 is just under log10(2). The count of bits leaves two lengths to choose from. */
    int shorter = ((int)bits_highest(value | 1) + 1) * 1233 >> 12;
    return shorter + ((value | 1) >= go_tens_[shorter]);
}

/*
 * The text of a value below 10^8, with leading zeros, and its first digit in the lowest byte. Each
 * step splits all the parts of the word at once, dividing by a multiplication and a shift.
 */
GO_INLINE_ uint64_t eight_digits_of(uint64_t value) {
    uint64_t upper = (uint32_t)value / 10000;
    uint64_t fours = upper | (value - upper * 10000) << 32;
    upper = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    uint64_t pairs = upper | (fours - upper * 100) << 16;
    upper = (pairs * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    return (upper | (pairs - upper * 10) << 8) + GO_EACH_BYTE_('0');
}

/* The same without its leading zeros, for a value of 1 to 8 digits. */
GO_INLINE_ uint64_t few_digits_of(uint64_t value, int len) {
    return eight_digits_of(value) >> 8 * (8 - len);
}

GO_INLINE_ void store_four_digits(char *to, uint64_t digits) {
    uint32_t word = GO_LITTLE32_((uint32_t)digits);
    memcpy(to, &word, sizeof word);
}

/* Writes 1 to 4 digits. Any leading zeros beyond those go to to[0], where the next overwrites them.
 */
GO_INLINE_ void write_short_decimal(char *to, uint32_t value, int len) {
    const char *upper = go_digit_pairs_ + value / 100 * 2,
               *lower = go_digit_pairs_ + value % 100 * 2;
    to[0] = upper[0];
    to[len / 4] = upper[1];
    to[len - 1 - (len > 1)] = lower[0];
    to[len - 1] = lower[1];
}

/* Writes exactly `len` digits, which is at least decimal_len(value). The stores overlap. */
GO_INLINE_ void write_decimal(char *to, uint64_t value, int len) {
    const uint64_t group = 100000000;
    GO_ASSERT_(len >= decimal_len(value) && len <= DECIMAL_LEN_MOST);
    if (len > 16) {
        go_store64_(to, few_digits_of(value / group / group, len - 16));
        go_store64_(to + len - 16, eight_digits_of(value / group % group));
        go_store64_(to + len - 8, eight_digits_of(value % group));
    } else if (len > 8) {
        go_store64_(to, few_digits_of(value / group, len - 8));
        go_store64_(to + len - 8, eight_digits_of(value % group));
    } else if (len > 4) {
        uint64_t digits = eight_digits_of(value);
        store_four_digits(to, digits >> 8 * (8 - len));
        store_four_digits(to + len - 4, digits >> 32);
    } else {
        write_short_decimal(to, (uint32_t)value, len);
    }
}

#endif
