/* Integers as text. */
#include <gobits/strconv.h>

#include "../strings/output.h"
#include "decimal.h"

static const char digit_letters[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* For a base of 2^shift. */
GO_INLINE_ GoStr format_by_shifting(Output output, bool negative, uint64_t magnitude,
                                    unsigned shift) {
    unsigned len = negative + (unsigned)bits_highest(magnitude | 1) / shift + 1;
    char *text = output_take(output, len);
    if (!text)
        return STR_FAILED;
    text[0] = '-'; /* or else the first digit overwrites it */
    for (char *to = text + len; to > text + negative; magnitude >>= shift)
        *--to = digit_letters[magnitude & ((1U << shift) - 1)];
    return go_str_view_unchecked_(text, (ptrdiff_t)len);
}

/* Eight digits are made at once, and the stores overlap. */
GO_INLINE_ GoStr format_in_hex(Output output, bool negative, uint64_t magnitude) {
    int digits = (int)bits_highest(magnitude | 1) / 4 + 1, len = negative + digits;
    char *text = output_take(output, (uint64_t)len);
    if (!text)
        return STR_FAILED;
    text[0] = '-'; /* or else the first digit overwrites it */
    char *first = text + negative, *end = text + len;
    uint64_t last = eight_hex_digits_of(magnitude & UINT32_MAX, 'x');
    if (digits > 8) {
        go_store64_(first, eight_hex_digits_of(magnitude >> 4 * (digits - 8), 'x'));
        go_store64_(end - 8, last);
    } else if (digits > 4) {
        store_four_digits(first, last >> 8 * (8 - digits));
        store_four_digits(end - 4, last >> 32);
    } else {
        store_few_digits(first, (uint32_t)(last >> 32), digits);
    }
    return go_str_view_unchecked_(text, len);
}

/* Each slow division gives two digits. They come last first, so they wait in a buffer. */
GO_INLINE_ GoStr format_by_dividing(Output output, bool negative, uint64_t magnitude,
                                    unsigned base) {
    char buffer[64], *end = buffer + sizeof buffer, *first = end;
    const unsigned square = base * base, reciprocal = (1U << 20) / base + 1;
    unsigned upper;
    do {
        unsigned pair = (unsigned)(magnitude % square);
        magnitude /= square;
        upper = pair * reciprocal >> 20;
        *--first = digit_letters[pair - upper * base];
        *--first = digit_letters[upper];
    } while (magnitude);
    first += upper == 0;
    first[-1] = '-';
    first -= negative;
    char *text = output_take(output, (uint64_t)(end - first));
    if (!text)
        return STR_FAILED;
    return go_str_view_unchecked_(text,
                                  str_put(text, go_str_view_unchecked_(first, end - first)) - text);
}

GO_OUTLINE_ GoStr format_in_base(GoArena *arena, GoByteSlice *bytes, GoOnFailure_ on_failure,
                                 bool negative, uint64_t magnitude, int base) {
    Output output = {arena, bytes, on_failure};
    if (base == 16)
        return format_in_hex(output, negative, magnitude);
    if (base < 2 || base > 36)
        go_panic_(GO_PANIC_MISUSE, "strconv: illegal AppendInt/FormatInt base");
    return base & (base - 1)
               ? format_by_dividing(output, negative, magnitude, (unsigned)base)
               : format_by_shifting(output, negative, magnitude, go_lowest_bit_((unsigned)base));
}

GO_INLINE_ GoStr format_integer(Output output, bool negative, uint64_t magnitude, int base) {
    if (base != 10)
        return format_in_base(output.arena, output.bytes, output.on_failure, negative, magnitude,
                              base);
    if (!output.bytes && (magnitude < 100) & !negative)
        return go_str_view_unchecked_(go_digit_pairs_ + 2 * magnitude + (magnitude < 10),
                                      2 - (magnitude < 10));
    int digits = decimal_len(magnitude), len = negative + digits;
    char *text = output_take(output, (uint64_t)len);
    if (!text)
        return STR_FAILED;
    text[0] = '-'; /* or else the first digit overwrites it */
    write_decimal(text + negative, magnitude, digits);
    return go_str_view_unchecked_(text, len);
}

GO_INLINE_ GoStr format_signed(Output output, int64_t value, int base) {
    /* Negates by arithmetic, since a branch on the sign is often mispredicted. */
    uint64_t sign = 0 - (uint64_t)(value < 0);
    return format_integer(output, value < 0, ((uint64_t)value ^ sign) - sign, base);
}

GoStr go_str_format_int(GoArena *arena, int64_t value, int base) {
    return format_signed((Output){arena, NULL, GO_OR_PANIC_}, value, base);
}

bool go_str_try_format_int(GoArena *arena, int64_t value, int base, GoStr *out) {
    Output output = {arena, NULL, GO_OR_REPORT_};
    return str_deliver(format_signed(output, value, base), out);
}

bool go_append_int_(GoArena *arena, GoByteSlice *bytes, int64_t value, int base,
                    GoOnFailure_ on_failure) {
    Output output = {arena, bytes, on_failure};
    return format_signed(output, value, base).len >= 0;
}

GoStr go_str_format_uint(GoArena *arena, uint64_t value, int base) {
    return format_integer((Output){arena, NULL, GO_OR_PANIC_}, false, value, base);
}

bool go_str_try_format_uint(GoArena *arena, uint64_t value, int base, GoStr *out) {
    Output output = {arena, NULL, GO_OR_REPORT_};
    return str_deliver(format_integer(output, false, value, base), out);
}

bool go_append_uint_(GoArena *arena, GoByteSlice *bytes, uint64_t value, int base,
                     GoOnFailure_ on_failure) {
    Output output = {arena, bytes, on_failure};
    return format_integer(output, false, value, base).len >= 0;
}
