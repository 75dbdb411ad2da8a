/* The fields of numbers. The digits come from ../numbers, and this adds what the flags ask for. */
#include <gobits/strconv.h>

#include "../numbers/decimal.h"
#include "printer.h"

/* A sign, two prefixes and 64 binary digits. */
#define INTEGER_LEN_MOST 70

/* The sign that the flags give a number that has no minus, or 0. */
GO_INLINE_ char spec_sign(const FmtSpec *spec) {
    return (char)(spec->plus ? '+' : spec->space ? ' ' : 0);
}

GO_INLINE_ bool spec_pads_with_zeros(const FmtSpec *spec) {
    return spec->zero && !spec->minus;
}

GO_INLINE_ int power_of_two_len(uint64_t magnitude, unsigned shift) {
    return (int)((unsigned)bits_highest(magnitude | 1) / shift) + 1;
}

static void write_power_of_two(char *to, uint64_t magnitude, int len, unsigned shift, bool upper) {
    const char *digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
    for (; len--; magnitude >>= shift)
        to[len] = digits[magnitude & ((1U << shift) - 1)];
}

/* The verbs d, b, o, O, x and X. A digit has `shift` bits, or is decimal if that is 0. */
GO_INLINE_ void print_digits(Printer *p, uint64_t bits, bool is_signed, unsigned shift, char verb,
                             bool with_prefix) {
    const FmtSpec *spec = &p->spec;
    bool negative = is_signed && bits >> 63;
    uint64_t magnitude = negative ? 0 - bits : bits;
    char sign = (char)(negative ? '-' : spec_sign(spec));
    int least = spec->precision;
    if (least == NO_PRECISION && spec_pads_with_zeros(spec))
        least = spec->width - (sign != 0);
    int len = shift ? power_of_two_len(magnitude, shift) : decimal_len(magnitude);
    int zeros = least > len ? least - len : 0;

    ptrdiff_t start = p->len;
    char *to = printer_room(p, (uint64_t)zeros + INTEGER_LEN_MOST);
    if (to && (magnitude || spec->precision)) {
        *to = sign;
        to += sign != 0;
        if (verb == 'O') {
            *to++ = '0';
            *to++ = 'o';
        }
        if (with_prefix && shift == 3) {
            zeros += !zeros && magnitude;
        } else if (with_prefix && shift) {
            *to++ = '0';
            *to++ = verb;
        }
        if (zeros)
            memset(to, '0', (size_t)zeros);
        if (shift)
            write_power_of_two(to + zeros, magnitude, len, shift, verb == 'X');
        else
            write_decimal(to + zeros, magnitude, len);
        p->len = to + zeros + len - p->ptr;
    }
    printer_end_field(p, start, false);
}

static void print_power_of_two(Printer *p, uint64_t bits, bool is_signed, unsigned shift, char verb,
                               bool with_prefix) {
    print_digits(p, bits, is_signed, shift, verb, with_prefix);
}

void go_print_address_(Printer *p, uint64_t address, bool with_prefix) {
    print_power_of_two(p, address, false, 4, 'x', with_prefix);
}

static int32_t rune_of_bits(uint64_t bits) {
    return bits <= GO_RUNE_MAX ? (int32_t)bits : GO_RUNE_ERROR;
}

/* %U, as in U+0041, and %#U, as in U+0041 'A'. */
static void print_code_point(Printer *p, uint64_t bits) {
    ptrdiff_t start = p->len;
    int len = power_of_two_len(bits, 4);
    char digits[16];
    write_power_of_two(digits, bits, len, 4, true);
    PRINT_LITERAL(p, "U+");
    go_printer_insert_(p, p->len, '0', (p->spec.precision > 4 ? p->spec.precision : 4) - len);
    go_printer_write_(p, go_str_view_unchecked_(digits, len));
    if (p->spec.sharp && bits <= GO_RUNE_MAX && go_fmt_is_printable_((int32_t)bits)) {
        PRINT_LITERAL(p, " '");
        printer_rune(p, (int32_t)bits);
        printer_byte(p, '\'');
    }
    printer_end_field(p, start, false);
}

bool go_print_integer_(Printer *p, uint64_t bits, bool is_signed, int32_t verb) {
    ptrdiff_t start = p->len;
    if (verb == 'v' && p->spec.syntax && !is_signed) {
        go_print_address_(p, bits, true);
    } else if (verb == 'd' || verb == 'v') {
        print_digits(p, bits, is_signed, 0, 'd', false);
    } else if (verb == 'x' || verb == 'X' || verb == 'o' || verb == 'O' || verb == 'b') {
        unsigned shift = verb == 'b' ? 1 : verb == 'o' || verb == 'O' ? 3 : 4;
        print_power_of_two(p, bits, is_signed, shift, (char)verb, p->spec.sharp);
    } else if (verb == 'c') {
        printer_rune(p, rune_of_bits(bits));
        printer_end_field(p, start, true);
    } else if (verb == 'q') {
        go_print_quoted_rune_(p, rune_of_bits(bits));
    } else if (verb == 'U') {
        print_code_point(p, bits);
    } else {
        return false;
    }
    return true;
}

/*
 * The # flag: the number that begins at `first`, after its sign, keeps its point, and gets zeros
 * until `significant` characters follow its leading zeros. As in Go, the x of 0x counts as one.
 */
static void keep_point(Printer *p, ptrdiff_t first, char format, int significant) {
    const char *exponent_letters = format == 'x' || format == 'X' ? "pP" : "eE";
    bool has_point = false, has_begun = false;
    ptrdiff_t at = first;
    for (; at < p->len && !strchr(exponent_letters, p->ptr[at]); at++) {
        if (p->ptr[at] == '.') {
            has_point = true;
        } else {
            has_begun |= p->ptr[at] != '0';
            significant -= has_begun;
        }
    }
    significant -= !has_point && !has_begun; /* a lone 0 */
    go_printer_insert_(p, at, '0', significant);
    go_printer_insert_(p, at, '.', !has_point);
}

static void print_float_as(Printer *p, double value, int bit_size, char format, int precision) {
    const FmtSpec *spec = &p->spec;
    if (spec->precision != NO_PRECISION)
        precision = spec->precision;
    uint64_t encoding;
    memcpy(&encoding, &value, sizeof encoding);
    const uint64_t infinity = UINT64_C(0x7ff) << 52, magnitude = encoding & UINT64_MAX >> 1;

    /* There is then room for the longest text, so the append needs no arena. */
    ptrdiff_t start = p->len, longest = precision + (format == 'f' ? 320 : 40);
    char *to = printer_room(p, (uint64_t)longest + 1);
    if (!to)
        return;
    char sign = spec_sign(spec);
    bool has_own_sign = magnitude == infinity || (magnitude < infinity && encoding >> 63);
    *to = sign;
    GoByteSlice text = {(uint8_t *)to, sign && !has_own_sign, longest};
    go_append_float_(NULL, &text, value, format, precision, bit_size, GO_OR_PANIC_);
    p->len += text.len;
    if (*to == '+' && sign == ' ')
        *to = ' ';

    if (magnitude < infinity) {
        ptrdiff_t first = start + (sign || has_own_sign);
        if (spec->sharp && format != 'b') {
            bool counts = format == 'g' || format == 'G' || format == 'x';
            keep_point(p, first, format, !counts ? 0 : precision < 0 ? 6 : precision);
        }
        if (spec_pads_with_zeros(spec))
            go_printer_insert_(p, first, '0', spec->width - (p->len - start));
    }
    printer_end_field(p, start, false);
}

bool go_print_float_(Printer *p, double value, size_t size, int32_t verb) {
    int precision = NO_PRECISION;
    switch (verb) {
    case 'v':
        verb = 'g';
        break;
    case 'e':
    case 'E':
        precision = 6;
        break;
    case 'f':
    case 'F':
        verb = 'f';
        precision = 6;
        break;
    case 'b':
    case 'g':
    case 'G':
    case 'x':
    case 'X':
        break;
    default:
        return false;
    }
    print_float_as(p, value, size == sizeof(float) ? 32 : 64, (char)verb, precision);
    return true;
}
