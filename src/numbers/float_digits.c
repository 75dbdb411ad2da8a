/*
 * Each way *scales* the float: it multiplies by the power of ten that leaves the wanted digits
 * before the point. More digits than a word holds, and a number all but halfway between two
 * results, take long arithmetic instead.
 */
#include "float_digits.h"

#include "decimal.h"
#include "natural.h"
#include "powers_of_ten.h"

/* The most digits that scaling gives. Twice 10^18 leaves the two spare bits that it needs. */
#define SCALED_DIGITS_MOST 18

/* Divides by 10^zeros if that leaves no remainder. */
GO_INLINE_ void drop_zeros(uint64_t *integer, int *power, uint64_t divisor, int zeros) {
    uint64_t quotient = *integer / divisor;
    bool exact = quotient * divisor == *integer;
    *integer = exact ? quotient : *integer;
    *power += exact ? zeros : 0;
}

/* Sets the digits to those of integer * 10^power. With `trim`, it drops trailing zeros. */
GO_INLINE_ void digits_of_integer(uint64_t integer, int power, bool trim, FloatDigits *out) {
    if (integer == 0) {
        out->at[0] = '0';
        power = 0;
    } else if (trim && integer % 10 == 0) {
        drop_zeros(&integer, &power, UINT64_C(10000000000000000), 16);
        drop_zeros(&integer, &power, 100000000, 8);
        drop_zeros(&integer, &power, 10000, 4);
        drop_zeros(&integer, &power, 100, 2);
        drop_zeros(&integer, &power, 10, 1);
    }
    out->integer = integer;
    out->count = decimal_len(integer);
    out->point = out->count + power;
}

/*
 * The whole part of a scaled number, made odd if there was a fraction. It then compares with any
 * even number as the exact product would. The power has been rounded up, which can add 1 to the
 * fraction of a whole number; no true fraction is that small.
 */
GO_INLINE_ uint64_t scale_to_odd(uint64_t factor, GoWide_ power) {
    GoWide_ product = multiply_by_power(factor, power);
    return product.high | (product.low > 1);
}

/*
 * This is Giulietti's method, Schubfach. The numbers that read back as a float form an interval
 * around it, which reaches halfway to each neighbour. Scale so that the interval is from 1 to 10
 * wide. Then it holds at most one multiple of ten, which if present is the shortest; and otherwise
 * at least one of the two integers on either side of the float.
 */
void go_shortest_digits_(uint64_t encoding, FloatFormat format, FloatDigits *out) {
    Binary value = float_value(encoding, format);
    int exponent = (int)value.exponent;
    /* Below a power of two, floats are twice as dense, unless they are subnormal. */
    uint64_t leading_one = UINT64_C(1) << format.fraction_bits;
    bool lopsided = value.bits == leading_one && encoding != leading_one;
    int power = lopsided ? log10_of_three_quarters_of_two_to(exponent) : log10_of_two_to(exponent);
    GoWide_ scale = power_of_ten(-power);
    scale.low++;
    int shift = exponent + log2_of_ten_to(-power) + 1;
    GO_ASSERT_(shift >= 1 && shift <= 4);

    /* These count quarters. The interval's ends are ties, which read back only as an even float. */
    uint64_t quarters = 4 * value.bits, odd = value.bits & 1;
    uint64_t least = scale_to_odd((quarters - 2 + lopsided) << shift, scale) + odd;
    uint64_t middle = scale_to_odd(quarters << shift, scale);
    uint64_t most = scale_to_odd((quarters + 2) << shift, scale) - odd;

    uint64_t below = middle / 4, tens = most / 40;
    bool above_is_nearer = middle % 4 + (below & 1) > 2;
    bool go_up = (4 * below < least) | (above_is_nearer & (4 * below + 4 <= most));
    bool shorter = (below >= 10) & (40 * tens >= least);
    uint64_t choice = 0 - (uint64_t)shorter; /* a mask, since a branch would be a coin toss */
    digits_of_integer((tens & choice) | ((below + go_up) & ~choice), power + shorter, true, out);
}

/* The exponent of the first digit, or one less if that digit is 1. */
GO_INLINE_ int estimate_magnitude(Binary value) {
    return log10_of_two_to((int)(value.exponent + bits_highest(value.bits)));
}

/* Rounds value * 10^power, which is below 2^61, to an integer. Declines if it is about halfway. */
GO_INLINE_ bool scale_and_round(Binary value, int power, uint64_t *integer) {
    int spare = 63 - (int)bits_highest(value.bits);
    GoWide_ product = multiply_by_power(value.bits << spare, power_of_ten(power));
    int64_t shift = spare - value.exponent - log2_of_ten_to(power) - 1;
    GO_ASSERT_(shift > 0);
    *integer = 0;
    if (shift > 64)
        return true;
    /* The true fraction is less than 2 above this one. */
    const uint64_t half = UINT64_C(1) << 63;
    uint64_t fraction = product.high << (64 - shift) | product.low >> (shift - 1) >> 1;
    *integer = (product.high >> (shift - 1) >> 1) + (fraction > half);
    return half - fraction >= 2;
}

/*
 * The digits down to `places` after the point, or to the first if that is further. If any after
 * them is not 0, a 1 follows, which is all that rounding needs of them.
 */
static void long_digits(Binary value, int64_t places, FloatDigits *out) {
    int exponent = (int)value.exponent, to_first = -estimate_magnitude(value);
    places = places > to_first ? places : to_first;
    /* A float has as many places in decimal as in binary, and past those only zeros. */
    places = places < -exponent ? places : -exponent;
    int power = places > 0 ? (int)places : 0;

    /* Scaling by 10^power is a multiplication by fives, and then a shift. */
    Natural n;
    n.limbs[0] = (uint32_t)value.bits;
    n.limbs[1] = (uint32_t)(value.bits >> 32);
    n.len = n.limbs[1] ? 2 : 1;
    natural_multiply_by_fives(&n, power);
    bool more = natural_shift(&n, exponent + power);

    char *end = out->at + FLOAT_DIGITS_ROOM, *first = end;
    while (n.len) {
        GO_ASSERT_(first - out->at >= 9);
        first -= 9;
        write_decimal(first, natural_divide(&n, 1000000000), 9);
    }
    while (*first == '0')
        first++;
    out->count = (int)(end - first);
    out->point = out->count - power;
    out->integer = 0;
    memmove(out->at, first, (size_t)out->count);
    if (more)
        out->at[out->count++] = '1';
    while (out->at[out->count - 1] == '0')
        out->count--;
}

/* Rounds the result of long_digits to its first `count` digits, where count may be 0 or less. */
static void round_digits(FloatDigits *digits, int64_t count) {
    if (count >= digits->count)
        return;
    bool up = false;
    if (count >= 0) {
        bool more = count + 1 < digits->count, odd = count > 0 && digits->at[count - 1] & 1;
        up = digits->at[count] + (more || odd) > '5';
    }
    while (count > 0 && digits->at[count - 1] == (up ? '9' : '0'))
        count--;
    if (count <= 0) {
        digits_of_integer(up, digits->point, false, digits);
        return;
    }
    digits->at[count - 1] = (char)(digits->at[count - 1] + up);
    digits->count = (int)count;
}

void go_digits_to_count_(Binary value, int64_t count, bool trim, FloatDigits *out) {
    if (count <= SCALED_DIGITS_MOST) {
        int power = (int)count - 1 - estimate_magnitude(value);
        uint64_t integer;
        bool settled = scale_and_round(value, power, &integer);
        if (integer > go_tens_[count]) /* the estimate was low, and gave a digit too many */
            settled = scale_and_round(value, --power, &integer);
        if (settled) {
            /* Rounding up from 99.5 or the like also gives a digit too many. */
            digits_of_integer(integer, -power, trim || integer == go_tens_[count], out);
            return;
        }
    }
    long_digits(value, count - estimate_magnitude(value), out);
    round_digits(out, count);
}

void go_digits_to_places_(Binary value, int64_t places, FloatDigits *out) {
    uint64_t integer;
    if (estimate_magnitude(value) + 1 + places <= SCALED_DIGITS_MOST &&
        scale_and_round(value, (int)places, &integer)) {
        digits_of_integer(integer, -(int)places, false, out);
        return;
    }
    long_digits(value, places + 1, out);
    round_digits(out, out->point + places);
}
