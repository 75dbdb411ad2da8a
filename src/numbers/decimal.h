/* Writing a word in decimal or hexadecimal, eight digits at a time. */
#ifndef GOBITS_SRC_NUMBERS_DECIMAL_H
#define GOBITS_SRC_NUMBERS_DECIMAL_H

#include <gobits/panic.h>

#include "../platform/blocks.h"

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

/* Stores the last 1 to 4 of four digits. Any before those go to to[0], and are overwritten. */
GO_INLINE_ void store_few_digits(char *to, uint32_t digits, int len) {
    to[0] = (char)digits;
    to[len / 4] = (char)(digits >> 8);
    to[len - 1 - (len > 1)] = (char)(digits >> 16);
    to[len - 1] = (char)(digits >> 24);
}

GO_INLINE_ uint32_t two_digits_of(uint32_t value) {
    const uint8_t *pair = (const uint8_t *)go_digit_pairs_ + 2 * (size_t)value;
    return pair[0] | (uint32_t)pair[1] << 8;
}

/* Writes 1 to 4 digits. */
GO_INLINE_ void write_short_decimal(char *to, uint32_t value, int len) {
    store_few_digits(to, two_digits_of(value / 100) | two_digits_of(value % 100) << 16, len);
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

/* As eight_digits_of(), for a value below 2^32 in hexadecimal, in the case of `format`: x or X. */
GO_INLINE_ uint64_t eight_hex_digits_of(uint64_t value, char format) {
    value = (value >> 16 | value << 32) & UINT64_C(0x0000FFFF0000FFFF);
    value = (value >> 8 | value << 16) & UINT64_C(0x00FF00FF00FF00FF);
    value = (value >> 4 | value << 8) & GO_EACH_BYTE_(0x0F);
    uint64_t letters = (value + GO_EACH_BYTE_(16 - 10)) >> 4 & GO_EACH_BYTE_(1);
    return value + GO_EACH_BYTE_('0') +
           letters * (uint64_t)((format == 'x' ? 'a' : 'A') - '0' - 10);
}

#endif
