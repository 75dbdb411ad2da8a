/*
 * Floating-point numbers from text, exactly. libc's strtod reads the locale, needs a terminator,
 * and in some versions rounds subnormal numbers twice, so the work is done in integers here:
 *
 *     text -> Numeral: digits * base^exponent -> Binary: 64 bits * 2^exponent -> rounded
 *
 * Whatever a step drops is remembered only as "there was more", which is all that rounding needs.
 */
#include <gobits/strconv.h>

#include <float.h>
#include <math.h>

#include "digits.h"
#include "lanes.h"

/* Every number halfway between two doubles has fewer significant digits than this. */
#define DECIMAL_DIGITS_KEPT 800
#define HEX_DIGITS_KEPT 16
/* No string is long enough for its digits to offset an exponent this large. */
#define EXPONENT_CEILING (INT64_C(1) << 56)

typedef struct Numeral {
    unsigned base;
    int count; /* of digits, the first of which is not 0 */
    bool more;
    int64_t exponent; /* of 10, or for base 16 of 2 */
    uint64_t value;   /* of the digits, if it fits */
    uint8_t digits[DECIMAL_DIGITS_KEPT];
} Numeral;

typedef struct Binary {
    uint64_t bits;
    int64_t exponent;
    bool more;
} Binary;

/* Reads digits with at most one point. Returns how many bytes that took, or 0 for no number. */
static ptrdiff_t read_significand(GoStr s, Numeral *numeral) {
    const unsigned base = numeral->base;
    const int kept = base == 16 ? HEX_DIGITS_KEPT : DECIMAL_DIGITS_KEPT;
    bool any_digit = false, after_point = false, more = false;
    int count = 0;
    uint64_t value = 0;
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
                value = value * base + digit;
            }
        } else if (s.ptr[at] == '.' && !after_point) {
            after_point = true;
        } else if (s.ptr[at] != '_' || !underscore_separates(s, at, base, base == 16)) {
            break;
        }
    }
    numeral->count = count;
    numeral->more = more;
    numeral->value = value;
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

/* Room for 64 bits more than 5^(DECIMAL_DIGITS_KEPT - DECIMAL_MAGNITUDE_MIN), and for 10^800. */
#define NATURAL_LIMBS 90

typedef struct Natural {
    int len;
    uint32_t limbs[NATURAL_LIMBS]; /* least significant first; the last is not 0 */
} Natural;

static void natural_multiply_add(Natural *n, uint32_t factor, uint32_t addend) {
    uint64_t carry = addend;
    for (int i = 0; i < n->len; i++) {
        carry += (uint64_t)n->limbs[i] * factor;
        n->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry)
        n->limbs[n->len++] = (uint32_t)carry;
}

/* Returns whether there was a remainder. */
GO_INLINE_ bool natural_divide(Natural *n, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = n->len - 1; i >= 0; i--) {
        rest = rest << 32 | n->limbs[i];
        n->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    if (n->len && !n->limbs[n->len - 1])
        n->len--;
    return rest != 0;
}

static void natural_shift_limbs(Natural *n, int limbs) {
    memmove(n->limbs + limbs, n->limbs, (size_t)n->len * sizeof n->limbs[0]);
    memset(n->limbs, 0, (size_t)limbs * sizeof n->limbs[0]);
    n->len += limbs;
}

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

/* The largest power of five in a limb. */
#define FIVES_PER_LIMB 13
#define FIVE_TO_THE_13 UINT32_C(1220703125)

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

    int fives = (int)numeral->exponent;
    uint32_t odd_fives = 1;
    for (; fives % FIVES_PER_LIMB; fives--)
        odd_fives *= 5;
    natural_multiply_add(&n, odd_fives, 0);
    for (; fives > 0; fives -= FIVES_PER_LIMB)
        natural_multiply_add(&n, FIVE_TO_THE_13, 0);

    /* Each division takes less than a limb, and three must be left to have 64 bits. */
    Binary binary = {0, numeral->exponent, numeral->more};
    int missing = -fives / FIVES_PER_LIMB + 3 - n.len;
    if (missing > 0) {
        natural_shift_limbs(&n, missing);
        binary.exponent -= 32 * missing;
    }
    for (; fives < 0; fives += FIVES_PER_LIMB)
        binary.more |= natural_divide(&n, FIVE_TO_THE_13);
    natural_take_top(&n, &binary);
    return binary;
}

typedef struct FloatFormat {
    int fraction_bits, bias;
} FloatFormat;

/* The encoding of the nearest number, ties to even, or of infinity. binary.bits is not 0. */
static uint64_t round_to_format(Binary binary, FloatFormat format) {
    uint64_t infinity = (uint64_t)(2 * format.bias + 1) << format.fraction_bits;
    int top = (int)bits_highest(binary.bits);
    uint64_t bits = binary.bits << (63 - top);
    int64_t biased = binary.exponent + top + format.bias, dropped = 63 - format.fraction_bits;
    if (biased > 2 * format.bias)
        return infinity;
    if (biased < 1) {
        dropped += 1 - biased;
        biased = 1;
    }
    if (dropped > 64)
        return 0;
    uint64_t kept = bits >> (dropped - 1) >> 1, rest = bits << (64 - dropped);
    uint64_t half = (uint64_t)1 << 63;
    kept += rest > half || (rest == half && (binary.more || kept & 1));
    /* The leading 1, and any carry out of it, add to the exponent. */
    return ((uint64_t)(biased - 1) << format.fraction_bits) + kept;
}

static double round_to_double(Binary binary) {
    uint64_t encoding = round_to_format(binary, (FloatFormat){DBL_MANT_DIG - 1, DBL_MAX_EXP - 1});
    double value;
    memcpy(&value, &encoding, sizeof value);
    return value;
}

static float round_to_float(Binary binary) {
    uint32_t encoding =
        (uint32_t)round_to_format(binary, (FloatFormat){FLT_MANT_DIG - 1, FLT_MAX_EXP - 1});
    float value;
    memcpy(&value, &encoding, sizeof value);
    return value;
}

#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD == 0
#define DOUBLES_ROUND_ONCE true
#else
#define DOUBLES_ROUND_ONCE false
#endif

static double numeral_value(const Numeral *numeral, int bits) {
    static const double tens[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (numeral->count == 0)
        return 0;
    /* When both operands are exact, one operation of the processor rounds correctly. */
    int64_t exponent = numeral->exponent;
    if (DOUBLES_ROUND_ONCE && bits != 32 && numeral->base == 10 && numeral->count <= DBL_DIG &&
        exponent >= -22 && exponent <= 22) {
        double digits = (double)(int64_t)numeral->value;
        return exponent < 0 ? digits / tens[-exponent] : digits * tens[exponent];
    }
    Binary binary = numeral->base == 16 ? (Binary){numeral->value, exponent, numeral->more}
                                        : decimal_to_binary(numeral);
    return bits == 32 ? round_to_float(binary) : round_to_double(binary);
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

GoNumError go_str_parse_float(GoStr s, int bits, double *out) {
    GoStr unsigned_part = s;
    bool negative = take_sign(&unsigned_part);
    Numeral numeral;
    if (read_numeral(unsigned_part, &numeral)) {
        double value = numeral_value(&numeral, bits);
        *out = negative ? -value : value;
        return value > DBL_MAX ? GO_NUM_RANGE : GO_NUM_OK;
    }
    if (spells(unsigned_part, GO_STR("inf")) || spells(unsigned_part, GO_STR("infinity"))) {
        *out = negative ? -INFINITY : INFINITY;
        return GO_NUM_OK;
    }
    bool is_nan = spells(s, GO_STR("nan"));
    *out = is_nan ? NAN : 0;
    return is_nan ? GO_NUM_OK : GO_NUM_SYNTAX;
}
