/* The decimal digits of a finite float above 0. All rounding is to nearest, ties to even. */
#ifndef GOBITS_SRC_NUMBERS_FLOAT_DIGITS_H
#define GOBITS_SRC_NUMBERS_FLOAT_DIGITS_H

#include "float_encoding.h"

/* A double has at most 767 significant digits, and they are written nine at a time. */
#define FLOAT_DIGITS_ROOM 774

/* 0.digits * 10^point. The first digit is not 0, except in 0 itself. */
typedef struct FloatDigits {
    int count, point;
    uint64_t integer;           /* the digits, or 0 if they are in `at` */
    char at[FLOAT_DIGITS_ROOM]; /* in ASCII */
} FloatDigits;

/* The fewest digits that read back as this float. Of several such, the nearest to it. */
void go_shortest_digits_(uint64_t encoding, FloatFormat format, FloatDigits *out);

/* Rounded to `count` > 0 significant digits. With `trim`, none of those given is a trailing zero.
 */
void go_digits_to_count_(Binary value, int64_t count, bool trim, FloatDigits *out);

/* Rounded to `places` >= 0 after the point, which may leave 0. */
void go_digits_to_places_(Binary value, int64_t places, FloatDigits *out);

#endif
