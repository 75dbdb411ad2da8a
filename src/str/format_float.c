/*
 * Floating-point numbers as text. float_digits.c finds the decimal digits, and this lays them out.
 * Every format is a case of one layout:
 *
 *     sign  prefix  whole part  .  places  suffix
 *      -      0x        1       .   8000    p+03
 */
#include <gobits/strconv.h>

#include "decimal.h"
#include "digits.h"
#include "float_digits.h"
#include "output.h"

typedef struct FloatText {
    char sign;            /* or 0 */
    char hex_letter;      /* the x of the prefix, or 0 */
    int64_t places;       /* after the point; with none there is no point */
    char exponent_letter; /* or 0 for no suffix */
    int exponent, exponent_len;
    FloatDigits digits; /* zeros fill the whole part and the places where these run out */
} FloatText;

GO_INLINE_ void lay_out_suffix(FloatText *text, int letter, int exponent, int least_len) {
    int len = decimal_len((uint64_t)(exponent < 0 ? -exponent : exponent));
    text->exponent_letter = (char)letter;
    text->exponent = exponent;
    text->exponent_len = len > least_len ? len : least_len;
}

static void lay_out_word(FloatText *text, GoStr word) {
    str_put(text->digits.at, word);
    text->digits.count = text->digits.point = (int)word.len;
}

/* The formats e, f and g. */
GO_INLINE_ void lay_out_decimal(FloatText *text, uint64_t encoding, FloatFormat size, char format,
                                int64_t precision) {
    FloatDigits *digits = &text->digits;
    bool general = either_case(format) == 'g', scientific = either_case(format) == 'e';
    precision += general && precision == 0;
    if (encoding == 0)
        lay_out_word(text, GO_STR("0"));
    else if (precision < 0)
        go_shortest_digits_(encoding, size, digits);
    else if (format == 'f')
        go_digits_to_places_(float_value(encoding, size), precision, digits);
    else
        go_digits_to_count_(float_value(encoding, size), precision + scientific, digits);

    int exponent = digits->point - 1;
    if (general)
        scientific = exponent < -4 || exponent >= (precision < 0 ? 6 : precision);
    if (scientific) {
        lay_out_suffix(text, format < 'a' ? 'E' : 'e', exponent, 2);
        digits->point = 1;
    }
    int needed = digits->count > digits->point ? digits->count - digits->point : 0;
    text->places = general || precision < 0 ? needed : precision;
}

/* The format x. The whole part is 1, for subnormal numbers too, unless the number is 0. */
static void lay_out_hex(FloatText *text, Binary value, char format, int precision) {
    const int point_bit = 60;
    uint64_t bits = value.bits;
    int exponent = 0;
    if (bits) {
        int top = (int)bits_highest(bits);
        bits <<= point_bit - top;
        exponent = (int)value.exponent + top;
    }
    if (precision >= 0 && precision < point_bit / 4) {
        int dropped = point_bit - 4 * precision;
        bits = shift_and_round(bits, dropped, false) << dropped;
        int carried = (int)(bits >> (point_bit + 1));
        bits >>= carried;
        exponent += carried;
    }
    const char *letters = format == 'x' ? "0123456789abcdef" : "0123456789ABCDEF";
    int count = 0;
    do {
        text->digits.at[count++] = letters[bits >> point_bit];
        bits <<= 4;
    } while (bits);
    text->digits.count = count;
    text->digits.point = 1;
    text->hex_letter = format;
    text->places = precision < 0 ? count - 1 : precision;
    lay_out_suffix(text, format == 'x' ? 'p' : 'P', exponent, 2);
}

/* The format b: an integer in decimal, and a power of two. */
static void lay_out_binary(FloatText *text, Binary value) {
    text->digits.count = text->digits.point = decimal_len(value.bits);
    write_decimal(text->digits.at, value.bits, text->digits.count);
    lay_out_suffix(text, 'p', (int)value.exponent, 1);
}

GO_INLINE_ void lay_out_float(FloatText *text, double value, char format, int precision,
                              int bit_size) {
    if (bit_size != 32 && bit_size != 64)
        go_panic_(GO_PANIC_MISUSE, "strconv: illegal AppendFloat/FormatFloat bitSize");
    uint64_t encoding;
    memcpy(&encoding, &value, sizeof encoding);
    text->sign = (char)((encoding >> 63) * '-');
    text->hex_letter = text->exponent_letter = 0;
    text->places = text->exponent = text->exponent_len = 0;
    encoding &= UINT64_MAX >> 1;
    FloatFormat size = bit_size == 32 ? FLOAT_32 : FLOAT_64;
    if (bit_size == 32)
        encoding = float_convert(encoding, FLOAT_64, FLOAT_32);

    if (encoding > float_infinity(size)) {
        text->sign = 0;
        lay_out_word(text, GO_STR("NaN"));
    } else if (encoding == float_infinity(size)) {
        lay_out_word(text, text->sign ? GO_STR("Inf") : GO_STR("+Inf"));
    } else if (format == 'f' || either_case(format) == 'g' || either_case(format) == 'e') {
        lay_out_decimal(text, encoding, size, format, precision);
    } else if (either_case(format) == 'x') {
        lay_out_hex(text, float_value(encoding, size), format, precision);
    } else if (format == 'b') {
        lay_out_binary(text, float_value(encoding, size));
    } else {
        const char unknown[] = {'%', format};
        text->sign = 0;
        lay_out_word(text, go_str_view_unchecked_(unknown, 2));
    }
}

GO_INLINE_ uint64_t float_text_len(const FloatText *text) {
    int whole = text->digits.point > 0 ? text->digits.point : 1;
    int suffix = text->exponent_letter ? 2 + text->exponent_len : 0;
    return (uint64_t)((text->sign != 0) + (text->hex_letter ? 2 : 0) + whole + (text->places > 0) +
                      text->places + suffix);
}

GO_INLINE_ char *put_zeros(char *to, ptrdiff_t count) {
    if (count > 0)
        memset(to, '0', (size_t)count);
    return to + count;
}

GO_INLINE_ void write_float_text(char *to, const FloatText *text) {
    const FloatDigits *digits = &text->digits;
    *to = text->sign; /* if there is none, what follows overwrites this */
    to += text->sign != 0;
    if (text->hex_letter) {
        *to++ = '0';
        *to++ = text->hex_letter;
    }
    int before_point = 0, leading_zeros = 0;
    if (digits->point > 0) {
        before_point = digits->point < digits->count ? digits->point : digits->count;
        to = str_put(to, go_str_view_unchecked_(digits->at, before_point));
        to = put_zeros(to, digits->point - before_point);
    } else {
        *to++ = '0';
        leading_zeros = -digits->point;
    }
    int after_point = digits->count - before_point;
    GO_ASSERT_(leading_zeros + after_point <= text->places);
    if (text->places > 0) {
        *to++ = '.';
        to = put_zeros(to, leading_zeros);
        to = str_put(to, go_str_view_unchecked_(digits->at + before_point, after_point));
        to = put_zeros(to, (ptrdiff_t)text->places - leading_zeros - after_point);
    }
    if (text->exponent_letter) {
        to[0] = text->exponent_letter;
        to[1] = text->exponent < 0 ? '-' : '+';
        write_decimal(to + 2, (uint64_t)(text->exponent < 0 ? -text->exponent : text->exponent),
                      text->exponent_len);
    }
}

static GoStr format_float(Output output, double value, char format, int precision, int bit_size) {
    FloatText text;
    lay_out_float(&text, value, format, precision, bit_size);
    uint64_t len = float_text_len(&text);
    char *to = output_take(output, len);
    if (!to)
        return STR_FAILED;
    write_float_text(to, &text);
    return go_str_view_unchecked_(to, (ptrdiff_t)len);
}

GoStr go_str_format_float(GoArena *arena, double value, char format, int precision, int bit_size) {
    return format_float((Output){arena, NULL, GO_OR_PANIC_}, value, format, precision, bit_size);
}

bool go_str_try_format_float(GoArena *arena, double value, char format, int precision, int bit_size,
                             GoStr *out) {
    Output output = {arena, NULL, GO_OR_REPORT_};
    return str_deliver(format_float(output, value, format, precision, bit_size), out);
}

GoByteSlice GoByteSlice_append_float(GoArena *arena, GoByteSlice bytes, double value, char format,
                                     int precision, int bit_size) {
    format_float((Output){arena, &bytes, GO_OR_PANIC_}, value, format, precision, bit_size);
    return bytes;
}

bool GoByteSlice_try_append_float(GoArena *arena, GoByteSlice bytes, double value, char format,
                                  int precision, int bit_size, GoByteSlice *out) {
    Output output = {arena, &bytes, GO_OR_REPORT_};
    return output_deliver(format_float(output, value, format, precision, bit_size), &bytes, out);
}
