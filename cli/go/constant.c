#include "constant.h"

#include <math.h>

#define LIMBS 80 /* enough for the product of any two floats */
#define MAX_BITS (32 * LIMBS - 80)
#define MAX_INTEGER_BITS 512 /* as in Go's compiler */
#define CONSTANT_EFFORT 300

/* In two's complement, with the lowest limb first. */
typedef struct Big {
    uint32_t limb[LIMBS];
} Big;

/* The denominator is positive, and 1 if the number is whole. Other fractions are not reduced. */
struct Constant {
    bool is_string;
    GoStr string;
    Big numerator, denominator;
};

static const Big one = {{1}};

static bool is_negative(const Big *a) {
    return a->limb[LIMBS - 1] >> 31;
}

static Big big(int64_t value) {
    Big a;
    memset(&a, value < 0 ? 0xFF : 0, sizeof a);
    a.limb[0] = (uint32_t)value;
    a.limb[1] = (uint32_t)((uint64_t)value >> 32);
    return a;
}

/* Not counting the sign. */
static int bit_length(const Big *a) {
    uint32_t fill = is_negative(a) ? UINT32_MAX : 0;
    int top = LIMBS - 1, bits = 0;
    while (top && a->limb[top] == fill)
        top--;
    for (uint32_t limb = a->limb[top] ^ fill; limb; limb >>= 1)
        bits++;
    return 32 * top + bits;
}

static int sign(const Big *a) {
    return is_negative(a) ? -1 : bit_length(a) > 0;
}

static Big add(const Big *a, const Big *b, bool subtract) {
    Big sum;
    uint64_t carry = subtract;
    for (int i = 0; i < LIMBS; i++, carry >>= 32) {
        carry += (uint64_t)a->limb[i] + (subtract ? ~b->limb[i] : b->limb[i]);
        sum.limb[i] = (uint32_t)carry;
    }
    return sum;
}

static Big negated_if(bool negate, const Big *a) {
    return add(&(Big){{0}}, a, negate);
}

static void need_room(Site site, int64_t bits) {
    if (bits > MAX_BITS)
        fail(site.source, FAULT_LIMIT, site.at, "a constant has at most %d bits", MAX_BITS);
}

static Big multiply(Site site, const Big *a, const Big *b) {
    need_room(site, bit_length(a) + bit_length(b));
    Big product = {{0}};
    for (int i = 0; i < LIMBS; i++) {
        if (!b->limb[i])
            continue;
        spend_effort(site.source, site.at, 2);
        uint64_t carry = 0;
        for (int j = 0; i + j < LIMBS; j++, carry >>= 32) {
            carry += (uint64_t)b->limb[i] * a->limb[j] + product.limb[i + j];
            product.limb[i + j] = (uint32_t)carry;
        }
    }
    return product;
}

static uint32_t limb_at(const Big *a, int i) {
    return i < 0 ? 0 : i < LIMBS ? a->limb[i] : is_negative(a) ? UINT32_MAX : 0;
}

/* To the left, or to the right if `bits` is negative. */
static Big shift(const Big *a, int bits) {
    int part = (bits % 32 + 32) % 32, whole = (bits - part) / 32;
    Big shifted;
    for (int i = 0; i < LIMBS; i++) {
        uint64_t pair = (uint64_t)limb_at(a, i - whole) << 32 | limb_at(a, i - whole - 1);
        shifted.limb[i] = (uint32_t)(pair >> (32 - part));
    }
    return shifted;
}

/* Rounds towards zero, as Go does. */
static Big divide(Site site, const Big *a, const Big *b, Big *remainder) {
    Big rest = negated_if(is_negative(a), a), divisor = negated_if(is_negative(b), b);
    Big quotient = {{0}};
    for (int bit = bit_length(&rest) - bit_length(&divisor); bit >= 0; bit--) {
        spend_effort(site.source, site.at, 20);
        Big part = shift(&divisor, bit), less = add(&rest, &part, true);
        if (!is_negative(&less)) {
            rest = less;
            quotient.limb[bit / 32] |= (uint32_t)1 << bit % 32;
        }
    }
    *remainder = negated_if(is_negative(a), &rest);
    return negated_if(is_negative(a) != is_negative(b), &quotient);
}

static Constant *new_constant(Site site) {
    spend_effort(site.source, site.at, CONSTANT_EFFORT);
    return GO_NEW(site.source->arena, Constant);
}

static const Constant *fraction(Site site, const Big *numerator, const Big *denominator) {
    need_room(site, bit_length(numerator));
    Constant *c = new_constant(site);
    c->numerator = negated_if(is_negative(denominator), numerator);
    c->denominator = negated_if(is_negative(denominator), denominator);
    if (is_whole(c))
        return c;
    Big remainder, quotient = divide(site, numerator, denominator, &remainder);
    if (!sign(&remainder)) {
        c->numerator = quotient;
        c->denominator = one;
    }
    return c;
}

const Constant *integer_constant(Site site, int64_t value) {
    Big numerator = big(value);
    return fraction(site, &numerator, &one);
}

const Constant *string_constant(Site site, GoStr value) {
    spend_effort(site.source, site.at, value.len);
    Constant *c = new_constant(site);
    *c = (Constant){true, value, {{0}}, one};
    return c;
}

/* The number times base to the power of the exponent. */
static const Constant *scaled(Site site, Big numerator, int base, int64_t exponent) {
    Big power = one, factor = big(base);
    for (int64_t i = 0; sign(&numerator) && (i < exponent || i < -exponent); i++)
        power = multiply(site, &power, &factor);
    if (exponent < 0)
        return fraction(site, &numerator, &power);
    numerator = multiply(site, &numerator, &power);
    return fraction(site, &numerator, &one);
}

const Constant *number_constant(Site site, GoStr literal) {
    GoArena *arena = site.source->arena;
    GoStr text =
        go_str_to_lower(arena, go_str_replace_all(arena, literal, GO_STR("_"), GO_STR("")));
    int base = go_str_cut_prefix(text, GO_STR("0x"), &text)                     ? 16
               : go_str_cut_prefix(text, GO_STR("0b"), &text)                   ? 2
               : go_str_cut_prefix(text, GO_STR("0o"), &text)                   ? 8
               : text.ptr[0] == '0' && !go_str_contains_any(text, GO_STR(".e")) ? 8
                                                                                : 10;
    GoStr digits, power;
    int64_t exponent = 0;
    if (go_str_cut(text, go_str(base == 16 ? "p" : "e"), &digits, &power))
        go_str_parse_int(power, 10, 32, &exponent);
    Big number = {{0}}, radix = big(base);
    bool past_point = false;
    for (ptrdiff_t i = 0; i < digits.len; i++) {
        if (digits.ptr[i] == '.') {
            past_point = true;
            continue;
        }
        Big digit = big(go_str_index_byte(go_str_view("0123456789abcdef", base), digits.ptr[i]));
        if (is_negative(&digit))
            fail(site.source, FAULT_SYNTAX, site.at, "malformed number");
        number = multiply(site, &number, &radix);
        number = add(&number, &digit, false);
        exponent -= past_point ? base == 16 ? 4 : 1 : 0;
    }
    return scaled(site, number, base == 16 ? 2 : 10, exponent);
}

bool is_whole(const Constant *c) {
    return bit_length(&c->denominator) == 1;
}

int constant_sign(const Constant *c) {
    return sign(&c->numerator);
}

bool constant_fits(const Constant *c, int bits, bool is_signed) {
    return is_whole(c) && (is_signed || !is_negative(&c->numerator)) &&
           bit_length(&c->numerator) <= bits - is_signed;
}

static uint64_t low_bits(const Big *a) {
    return (uint64_t)a->limb[1] << 32 | a->limb[0];
}

uint64_t constant_bits(const Constant *c) {
    return low_bits(&c->numerator);
}

GoStr constant_string(const Constant *c) {
    return c->string;
}

/* A quotient of over 60 bits, with its last set if it is inexact, rounds as the fraction would. */
double constant_float(Site site, const Constant *c, int bits) {
    Big top = negated_if(is_negative(&c->numerator), &c->numerator), remainder;
    int exponent = bit_length(&top) - bit_length(&c->denominator) - 62;
    Big bottom = shift(&c->denominator, exponent > 0 ? exponent : 0);
    top = shift(&top, exponent < 0 ? -exponent : 0);
    Big quotient = divide(site, &top, &bottom, &remainder);
    uint64_t digits = low_bits(&quotient) | (sign(&remainder) != 0);
    /* A subnormal float has fewer digits, and must not be rounded twice. */
    int drop = (bits == 32 ? -149 : -1074) - exponent;
    if (drop > bit_length(&quotient) - (bits == 32 ? 24 : 53) && digits) {
        uint64_t half = drop > 0 && drop < 64 ? UINT64_C(1) << (drop - 1) : 0;
        digits = half ? (digits + half - 1 + (digits >> drop & 1)) >> drop : 0;
        exponent += drop;
    }
    double size = bits == 32 ? ldexpf((float)digits, exponent) : ldexp((double)digits, exponent);
    return size != 0 && is_negative(&c->numerator) ? -size : size;
}

const Constant *round_constant(Site site, const Constant *c, int bits) {
    if (constant_fits(c, 24, true))
        return c;
    double value = constant_float(site, c, bits);
    if (isinf(value))
        return NULL;
    int exponent;
    Big digits = big((int64_t)ldexp(frexp(value, &exponent), 53));
    exponent -= 53;
    Big top = shift(&digits, exponent > 0 ? exponent : 0);
    Big bottom = shift(&one, exponent < 0 ? -exponent : 0);
    return fraction(site, &top, &bottom);
}

int compare_constants(Site site, const Constant *a, const Constant *b) {
    if (a->is_string)
        return go_str_compare(a->string, b->string);
    Big left = multiply(site, &a->numerator, &b->denominator);
    Big right = multiply(site, &b->numerator, &a->denominator);
    Big difference = add(&left, &right, true);
    return sign(&difference);
}

static Big combine_integers(Site site, Operator op, const Big *a, const Big *b) {
    Big result, other;
    if (op == OP_ADD || op == OP_SUB)
        return add(a, b, op == OP_SUB);
    if (op == OP_MUL)
        return multiply(site, a, b);
    if (op == OP_DIV || op == OP_REM) {
        result = divide(site, a, b, &other);
        return op == OP_DIV ? result : other;
    }
    if (is_shift(op)) {
        int count = bit_length(b) > 12 ? 1 << 12 : (int)b->limb[0];
        if (op == OP_SHL && sign(a) && bit_length(a) + count > MAX_INTEGER_BITS)
            fail(site.source, FAULT_TYPE, site.at, "constant shift overflow");
        return shift(a, op == OP_SHL ? count : -count);
    }
    for (int i = 0; i < LIMBS; i++) {
        uint32_t x = a->limb[i], y = b->limb[i];
        result.limb[i] = op == OP_AND ? x & y : op == OP_OR ? x | y : op == OP_XOR ? x ^ y : x & ~y;
    }
    return result;
}

const Constant *combine_constants(Site site, Operator op, const Constant *a, const Constant *b,
                                  bool integers) {
    if (a->is_string)
        return string_constant(site, GO_CONCAT(site.source->arena, a->string, b->string));
    if (integers) {
        Big result = combine_integers(site, op, &a->numerator, &b->numerator);
        return fraction(site, &result, &one);
    }
    Big top = multiply(site, &a->numerator, op == OP_MUL ? &b->numerator : &b->denominator);
    Big bottom = multiply(site, &a->denominator, op == OP_DIV ? &b->numerator : &b->denominator);
    if (op == OP_ADD || op == OP_SUB) {
        Big other = multiply(site, &b->numerator, &a->denominator);
        top = add(&top, &other, op == OP_SUB);
    }
    return fraction(site, &top, &bottom);
}
