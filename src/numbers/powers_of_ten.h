/*
 * The leading 128 bits of each power of ten, which turn most conversions between binary and decimal
 * into a multiplication:
 *
 *     10^p = (power_of_ten(p) + less than 1) * 2^(log2_of_ten_to(p) - 127)
 *
 * No low word is all ones, so adding 1 to it rounds the power up. scripts/powers_of_ten.py makes
 * the table, and checks this and the three logarithms.
 */
#ifndef GOBITS_SRC_NUMBERS_POWERS_OF_TEN_H
#define GOBITS_SRC_NUMBERS_POWERS_OF_TEN_H

#include <gobits/panic.h>

#include <gobits/internal/platform/bits.h>

#define POWER_OF_TEN_LEAST (-343)
#define POWER_OF_TEN_MOST 343

extern const GoWide_ go_powers_of_ten_[POWER_OF_TEN_MOST - POWER_OF_TEN_LEAST + 1];

GO_INLINE_ bool power_of_ten_is_known(int64_t power) {
    return power >= POWER_OF_TEN_LEAST && power <= POWER_OF_TEN_MOST;
}

GO_INLINE_ GoWide_ power_of_ten(int power) {
    GO_ASSERT_(power_of_ten_is_known(power));
    return go_powers_of_ten_[power - POWER_OF_TEN_LEAST];
}

/* The leading two of the three words of the product. */
GO_INLINE_ GoWide_ multiply_by_power(uint64_t factor, GoWide_ power) {
    GoWide_ product = go_multiply_wide_(factor, power.high);
    uint64_t carried = go_multiply_wide_(factor, power.low).high;
    product.low += carried;
    product.high += product.low < carried;
    return product;
}

/* Logarithms, rounded down. Each multiplies by a fraction whose denominator is a power of two. */
GO_INLINE_ int log2_of_ten_to(int power) {
    return power * 1741647 >> 19;
}

GO_INLINE_ int log10_of_two_to(int power) {
    return power * 1262611 >> 22;
}

GO_INLINE_ int log10_of_three_quarters_of_two_to(int power) {
    return (power * 1262611 - 524031) >> 22;
}

#endif
