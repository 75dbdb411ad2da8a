/*
 * Floating-point numbers from text, exactly. libc's strtod reads the locale and the rounding mode,
 * needs a terminator, and in some versions rounds subnormal numbers twice. So all the work is done
 * in integers here:
 *
 *     text -> Numeral: digits * base^exponent -> Binary: 64 bits * 2^exponent -> rounded
 *
 * There are three ways through, each for what the one before cannot settle:
 *
 *     parse_plain_float   up to 19 digits, times the leading 64 bits of a power of ten
 *     round_by_bounds     any decimal numeral, between two products with 128 bits of the power
 *     decimal_to_binary   long arithmetic, for numbers all but halfway between two floats
 */
#include <gobits/strconv.h>

#include "digits.h"
#include "float_encoding.h"
#include "natural.h"
#include "powers_of_ten.h"

/* Every number halfway between two doubles has fewer significant digits than this. */
#define DECIMAL_DIGITS_KEPT 800
#define HEX_DIGITS_KEPT 16
/* No string is long enough for its digits to offset an exponent this large. */
#define EXPONENT_CEILING (INT64_C(1) << 56)

typedef struct Numeral {
    unsigned base;
    int count;        /* of digits, the first of which is not 0 */
    bool more;        /* a digit that was not kept is not 0 */
    int64_t exponent; /* of 10, or for base 16 of 2 */
    uint8_t digits[DECIMAL_DIGITS_KEPT];
} Numeral;

/* Reads digits with at most one point. Returns how many bytes that took, or 0 for no number. */
static ptrdiff_t read_significand(GoStr s, Numeral *numeral) {
    const unsigned base = numeral->base;
    const int kept = base == 16 ? HEX_DIGITS_KEPT : DECIMAL_DIGITS_KEPT;
    bool any_digit = false, after_point = false, more = false;
    int count = 0;
    ptrdiff_t at = 0, places = 0;
    for (; at < s.len; at++) {
        unsigned digit = digit_value(s.ptr[at]);
        if (digit < base) {
            any_digit = true;
            places -= after_point;
            if (count == kept) {
                more |= digit != 0;
                places++;
            } else if (count || digit) {
                numeral->digits[count++] = (uint8_t)digit;
            }
        } else if (s.ptr[at] == '.' && !after_point) {
            after_point = true;
        } else if (s.ptr[at] != '_' || !underscore_separates(s, at, base, base == 16)) {
            break;
        }
    }
    numeral->count = count;
    numeral->more = more;
    numeral->exponent = (int64_t)places * (base == 16 ? 4 : 1);
    return any_digit ? at : 0;
}

static bool read_exponent(GoStr s, Numeral *numeral) {
    bool negative = take_sign(&s);
    int64_t value = 0;
    for (ptrdiff_t at = 0; at < s.len; at++) {
        unsigned digit = digit_value(s.ptr[at]);
        if (digit < 10)
            value = value < EXPONENT_CEILING ? value * 10 + digit : value;
        else if (s.ptr[at] != '_' || !underscore_separates(s, at, 10, false))
            return false;
    }
    numeral->exponent += negative ? -value : value;
    return s.len > 0;
}

static bool read_numeral(GoStr s, Numeral *numeral) {
    bool hex = s.len > 2 && s.ptr[0] == '0' && either_case(s.ptr[1]) == 'x';
    numeral->base = hex ? 16 : 10;
    s = go_str_part_(s, hex ? 2 : 0, s.len);
    ptrdiff_t at = read_significand(s, numeral);
    if (at == 0 || at == s.len)
        return at > 0 && !hex;
    return either_case(s.ptr[at]) == (hex ? 'p' : 'e') &&
           read_exponent(go_str_part_(s, at + 1, s.len), numeral);
}

/* Past these powers of ten, every format has overflowed or reached 0. */
#define DECIMAL_MAGNITUDE_MAX 310
#define DECIMAL_MAGNITUDE_MIN (-330)

/* Moves the leading 64 bits of n into `binary`. */
static void natural_take_top(const Natural *n, Binary *binary) {
    int i = n->len - 1;
    for (; i >= 0 && !(binary->bits >> 32); i--)
        binary->bits = binary->bits << 32 | n->limbs[i];
    if (i < 0)
        return;
    int room = 63 - (int)bits_highest(binary->bits);
    uint64_t next = (uint64_t)n->limbs[i] << room;
    binary->bits = binary->bits << room | next >> 32;
    binary->exponent += 32 * (i + 1) - room;
    binary->more |= (uint32_t)next != 0;
    while (i-- > 0)
        binary->more |= n->limbs[i] != 0;
}

/* digits * 10^e is digits * 5^e * 2^e, and only the fives take arithmetic. */
static Binary decimal_to_binary(const Numeral *numeral) {
    int64_t magnitude = numeral->count + numeral->exponent;
    if (magnitude > DECIMAL_MAGNITUDE_MAX || magnitude < DECIMAL_MAGNITUDE_MIN)
        return (Binary){1, magnitude > 0 ? INT16_MAX : INT16_MIN, false};

    Natural n;
    n.len = 0;
    for (int i = 0; i < numeral->count;) {
        uint32_t scale = 1, group = 0;
        for (; i < numeral->count && scale < 1000000000; i++, scale *= 10)
            group = group * 10 + numeral->digits[i];
        natural_multiply_add(&n, scale, group);
    }

    /* Dividing goes by whole limbs of fives, so first multiply by those that it takes too many. */
    int fives = (int)numeral->exponent;
    int divisions = fives < 0 ? (FIVES_PER_LIMB - 1 - fives) / FIVES_PER_LIMB : 0;
    natural_multiply_by_fives(&n, fives + divisions * FIVES_PER_LIMB);

    /* Each division takes less than a limb, and three must be left to have 64 bits. */
    Binary binary = {0, numeral->exponent, numeral->more};
    int missing = divisions + 3 - n.len;
    if (missing > 0) {
        natural_shift_limbs(&n, missing);
        binary.exponent -= 32 * missing;
    }
    for (; divisions > 0; divisions--)
        binary.more |= natural_divide(&n, FIVE_TO_THE_13) != 0;
    natural_take_top(&n, &binary);
    return binary;
}

/* The value of the first `count` digits, which fits in a word. */
static uint64_t leading_digits(const Numeral *numeral, int count) {
    uint64_t value = 0;
    for (int i = 0; i < count; i++)
        value = value * numeral->base + numeral->digits[i];
    return value;
}

/* A number at most digits * 10^power, or if `above` at least that. It is off by 2^-125 at most. */
static Binary bound_product(uint64_t digits, int power, bool above) {
    int spare = 63 - (int)bits_highest(digits);
    GoWide_ factor = power_of_ten(power);
    factor.low += above;
    GoWide_ product = multiply_by_power(digits << spare, factor);
    return (Binary){product.high, log2_of_ten_to(power) + 1 - spare, above || product.low};
}

/* If numbers just below and just above the numeral round alike, it rounds as they do. */
static bool round_by_bounds(const Numeral *numeral, FloatFormat format, uint64_t *encoding) {
    int count = numeral->count < WORD_DIGITS ? numeral->count : WORD_DIGITS;
    int64_t power = numeral->exponent + numeral->count - count;
    if (!power_of_ten_is_known(power))
        return false;
    uint64_t below = leading_digits(numeral, count), above = below + (count < numeral->count);
    *encoding = float_round(bound_product(below, (int)power, false), format);
    return *encoding == float_round(bound_product(above, (int)power, true), format);
}

static uint64_t round_numeral(const Numeral *numeral, FloatFormat format) {
    if (numeral->count == 0)
        return 0;
    if (numeral->base == 16) {
        uint64_t bits = leading_digits(numeral, numeral->count);
        return float_round((Binary){bits, numeral->exponent, numeral->more}, format);
    }
    uint64_t encoding;
    return round_by_bounds(numeral, format, &encoding)
               ? encoding
               : float_round(decimal_to_binary(numeral), format);
}

static bool spells(GoStr s, GoStr lower_case_word) {
    if (s.len != lower_case_word.len)
        return false;
    for (ptrdiff_t i = 0; i < s.len; i++) {
        if (either_case(s.ptr[i]) != lower_case_word.ptr[i])
            return false;
    }
    return true;
}

GO_INLINE_ void store_double(double *out, bool negative, uint64_t magnitude) {
    uint64_t encoding = (uint64_t)negative << 63 | magnitude;
    memcpy(out, &encoding, sizeof *out);
}

GO_OUTLINE_ GoNumError parse_any_float(GoStr s, int bits, double *out) {
    const uint64_t infinity = float_infinity(FLOAT_64), quiet_nan = infinity | UINT64_C(1) << 51;
    GoStr unsigned_part = s;
    bool negative = take_sign(&unsigned_part);
    Numeral numeral;
    if (read_numeral(unsigned_part, &numeral)) {
        uint64_t encoding = round_numeral(&numeral, bits == 32 ? FLOAT_32 : FLOAT_64);
        if (bits == 32)
            encoding = float_convert(encoding, FLOAT_32, FLOAT_64);
        store_double(out, negative, encoding);
        return encoding == infinity ? GO_NUM_RANGE : GO_NUM_OK;
    }
    if (spells(unsigned_part, GO_STR("inf")) || spells(unsigned_part, GO_STR("infinity"))) {
        store_double(out, negative, infinity);
        return GO_NUM_OK;
    }
    bool is_nan = spells(s, GO_STR("nan"));
    store_double(out, false, is_nan ? quiet_nan : 0);
    return is_nan ? GO_NUM_OK : GO_NUM_SYNTAX;
}

/*
 * Rounds digits * 10^power to `format`, and gives it in the encoding of a double. It declines if
 * the result is too near halfway between two floats, or near either end of the format's range.
 */
GO_INLINE_ bool round_plain_float(uint64_t digits, int power, FloatFormat format,
                                  uint64_t *encoding) {
    int spare = 63 - (int)bits_highest(digits);
    uint64_t bits = go_multiply_wide_(digits << spare, power_of_ten(power).high).high;
    int top = (int)(bits >> 63), exponent = log2_of_ten_to(power) + 63 + top - spare;
    bits >>= top;

    /* The leading 1 is now bit 62, and the true product is less than 2 above `bits`. */
    int dropped = 62 - format.fraction_bits;
    uint64_t half = UINT64_C(1) << (dropped - 1), rest = bits & (2 * half - 1);
    if (half - rest < 2 || exponent <= -format.bias || exponent >= format.bias)
        return false;
    uint64_t kept = (bits + half) >> dropped << (FLOAT_64.fraction_bits - format.fraction_bits);
    *encoding = ((uint64_t)(exponent + FLOAT_64.bias - 1) << FLOAT_64.fraction_bits) + kept;
    return true;
}

/* Reads an exponent such as e-07, which must be all of the text from `at` to `end`. */
GO_INLINE_ bool read_plain_exponent(const char *at, const char *end, ptrdiff_t *power) {
    if (either_case(*at++) != 'e' || at == end)
        return false;
    ptrdiff_t sign = 1 - 2 * (*at == '-');
    at += (*at == '-') | (*at == '+');
    uint64_t value = 0;
    if (at == end || end - at > 4 || read_digits(at, end, &value) != end)
        return false;
    *power += sign * (ptrdiff_t)value;
    return true;
}

/* Declines all but the decimal numbers that programs usually print. s is not empty. */
GO_INLINE_ bool parse_plain_float(GoStr s, int bits, double *out) {
    bool negative = s.ptr[0] == '-';
    const char *first = s.ptr + negative, *end = s.ptr + s.len;
    uint64_t digits = 0, encoding = 0;
    const char *at = read_digits(first, end, &digits);
    ptrdiff_t count = at - first, power = 0;
    if (at < end && *at == '.') {
        const char *fraction = at + 1;
        at = read_many_digits(fraction, end, &digits);
        power = fraction - at;
        count -= power;
    }
    if (count == 0 || (at < end && !read_plain_exponent(at, end, &power)))
        return false;
    /* Leading zeros take no room in the word. */
    for (; GO_UNLIKELY_(count > WORD_DIGITS); first++) {
        if (*first != '0' && *first != '.')
            return false;
        count -= *first == '0';
    }
    if (digits && !(power_of_ten_is_known(power) &&
                    (bits == 32 ? round_plain_float(digits, (int)power, FLOAT_32, &encoding)
                                : round_plain_float(digits, (int)power, FLOAT_64, &encoding))))
        return false;
    store_double(out, negative, encoding);
    return true;
}

GoNumError go_str_parse_float(GoStr s, int bits, double *out) {
    return s.len && parse_plain_float(s, bits, out) ? GO_NUM_OK : parse_any_float(s, bits, out);
}
