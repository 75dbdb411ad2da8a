/*
 * Floating-point numbers as text. float_digits.c finds the decimal digits, and this lays them out.
 * Every format is a case of one layout:
 *
 *     sign  prefix  whole part  .  places  suffix
 *      -      0x        1       .   8000    p+03
 */
#include <gobits/strconv.h>

#include <stdlib.h>

#include "../strings/output.h"
#include "decimal.h"
#include "digits.h"
#include "float_digits.h"

typedef struct FloatText {
    char sign;            /* or 0 */
    char hex_letter;      /* the x of the prefix, or 0 */
    int64_t places;       /* after the point; with none there is no point */
    char exponent_letter; /* or 0 for no suffix */
    int exponent, exponent_len;
    FloatDigits digits; /* zeros fill the whole part and the places where these run out */
} FloatText;

GO_INLINE_ void lay_out_suffix(FloatText *text, int letter, int exponent, int least_len) {
    int size = abs(exponent);
    text->exponent_letter = (char)letter;
    text->exponent = exponent;
    text->exponent_len = 1 + ((size >= 10) | (least_len > 1)) + (size >= 100) + (size >= 1000);
}

GO_INLINE_ void lay_out_word(FloatText *text, GoStr word) {
    memcpy(text->digits.at, word.ptr, (size_t)word.len);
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
        go_digits_to_count_(float_value(encoding, size), precision + scientific, general, digits);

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
GO_INLINE_ void lay_out_hex(FloatText *text, Binary value, char format, int precision) {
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
    go_store64_(text->digits.at, eight_hex_digits_of(bits >> 32, format));
    go_store64_(text->digits.at + 8, eight_hex_digits_of(bits & UINT32_MAX, format));
    int count = 16 - (int)go_lowest_bit_(bits | UINT64_C(1) << point_bit) / 4;
    text->digits.count = count;
    text->digits.point = 1;
    text->hex_letter = format;
    text->places = precision < 0 ? count - 1 : precision;
    lay_out_suffix(text, format == 'x' ? 'p' : 'P', exponent, 2);
}

/* The format b: an integer in decimal, and a power of two. */
GO_INLINE_ void lay_out_binary(FloatText *text, Binary value) {
    text->digits.count = text->digits.point = decimal_len(value.bits);
    text->digits.integer = value.bits;
    text->digits.at[0] = '0';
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
    text->digits.integer = 0;
    encoding &= UINT64_MAX >> 1;
    FloatFormat size = bit_size == 32 ? FLOAT_32 : FLOAT_64;
    if (bit_size == 32)
        encoding = float_convert(encoding, FLOAT_64, FLOAT_32);

    if (encoding > float_infinity(size)) {
        text->sign = 0;
        lay_out_word(text, GO_STR("NaN"));
    } else if (encoding == float_infinity(size)) {
        text->sign = text->sign ? '-' : '+';
        lay_out_word(text, GO_STR("Inf"));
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

GO_INLINE_ void put_zeros(char *to, ptrdiff_t count) {
    if (count > 0)
        memset(to, '0', (size_t)count);
}

/* Writes the whole part, the point and the places, and returns their end. */
GO_INLINE_ char *write_significand(char *to, const FloatDigits *digits, ptrdiff_t places) {
    int count = digits->count, point = digits->point;
    GO_ASSERT_(count - point <= places);
    char *whole_end = to + (point > 0 ? point : 1), *end = whole_end + (places > 0) + places;

    /* Digits on both sides of the point go one byte too far, and those before it then move back. */
    char *first = point <= 0 ? to + 2 - point : to + (point < count);
    if (digits->integer)
        write_decimal(first, digits->integer, count);
    else
        str_put(first, go_str_view_unchecked_(digits->at, count));
    if (point <= 0) {
        to[0] = '0';
        put_zeros(to + 2, -point);
    } else if (point < count) {
        *to = *first;
        for (to++; to < whole_end; to++)
            *to = to[1];
    }
    put_zeros(first + count, end - first - count);
    if (places > 0)
        *whole_end = '.';
    return end;
}

GO_INLINE_ void write_float_text(char *to, const FloatText *text) {
    *to = text->sign; /* if there is none, what follows overwrites this */
    to += text->sign != 0;
    if (text->hex_letter) {
        *to++ = '0';
        *to++ = text->hex_letter;
    }
    to = write_significand(to, &text->digits, (ptrdiff_t)text->places);
    if (text->exponent_letter) {
        to[0] = text->exponent_letter;
        to[1] = (char)('+' + (text->exponent < 0) * ('-' - '+'));
        write_short_decimal(to + 2, (uint32_t)abs(text->exponent), text->exponent_len);
    }
}

static GoStr format_float(GoArena *arena, GoByteSlice *bytes, GoOnFailure_ on_failure, double value,
                          char format, int precision, int bit_size) {
    FloatText text;
    lay_out_float(&text, value, format, precision, bit_size);
    uint64_t len = float_text_len(&text);
    char *to = output_take((Output){arena, bytes, on_failure}, len);
    if (!to)
        return STR_FAILED;
    write_float_text(to, &text);
    return go_str_view_unchecked_(to, (ptrdiff_t)len);
}

GoStr go_str_format_float(GoArena *arena, double value, char format, int precision, int bit_size) {
    return format_float(arena, NULL, GO_OR_PANIC_, value, format, precision, bit_size);
}

bool go_str_try_format_float(GoArena *arena, double value, char format, int precision, int bit_size,
                             GoStr *out) {
    return str_deliver(format_float(arena, NULL, GO_OR_REPORT_, value, format, precision, bit_size),
                       out);
}

bool go_append_float_(GoArena *arena, GoByteSlice *bytes, double value, char format, int precision,
                      int bit_size, GoOnFailure_ on_failure) {
    return format_float(arena, bytes, on_failure, value, format, precision, bit_size).len >= 0;
}
