/* Integers as text. */
#include <gobits/strconv.h>

#include "decimal.h"
#include "output.h"

static const char digit_letters[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* The digits come last first, so they are written backwards into a buffer and then copied. */
GO_OUTLINE_ GoStr format_in_base(Output output, bool negative, uint64_t magnitude, int base) {
    if (base < 2 || base > 36)
        go_panic_(GO_PANIC_MISUSE, "strconv: illegal AppendInt/FormatInt base");
    char buffer[1 + 64], *end = buffer + sizeof buffer, *first = end;
    unsigned radix = (unsigned)base;
    if (radix & (radix - 1)) {
        for (; magnitude >= radix; magnitude /= radix)
            *--first = digit_letters[magnitude % radix];
    } else {
        for (unsigned shift = go_lowest_bit_(radix); magnitude >= radix; magnitude >>= shift)
            *--first = digit_letters[magnitude & (radix - 1)];
    }
    *--first = digit_letters[magnitude];
    first[-1] = '-';
    first -= negative;
    char *text = output_take(output, (uint64_t)(end - first));
    if (!text)
        return STR_FAILED;
    return go_str_view_unchecked_(text,
                                  str_put(text, go_str_view_unchecked_(first, end - first)) - text);
}

#define TEN_PAIRS(d) d "0" d "1" d "2" d "3" d "4" d "5" d "6" d "7" d "8" d "9"
/* clang-format off */
static const char two_digit_numbers[] =
    TEN_PAIRS("0") TEN_PAIRS("1") TEN_PAIRS("2") TEN_PAIRS("3") TEN_PAIRS("4")
    TEN_PAIRS("5") TEN_PAIRS("6") TEN_PAIRS("7") TEN_PAIRS("8") TEN_PAIRS("9");
/* clang-format on */

GO_INLINE_ GoStr format_integer(Output output, bool negative, uint64_t magnitude, int base) {
    if (base != 10)
        return format_in_base(output, negative, magnitude, base);
    if (!output.bytes && (magnitude < 100) & !negative)
        return go_str_view_unchecked_(two_digit_numbers + 2 * magnitude + (magnitude < 10),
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

GoByteSlice GoByteSlice_append_int(GoArena *arena, GoByteSlice bytes, int64_t value, int base) {
    format_signed((Output){arena, &bytes, GO_OR_PANIC_}, value, base);
    return bytes;
}

bool GoByteSlice_try_append_int(GoArena *arena, GoByteSlice bytes, int64_t value, int base,
                                GoByteSlice *out) {
    Output output = {arena, &bytes, GO_OR_REPORT_};
    return output_deliver(format_signed(output, value, base), &bytes, out);
}

GoStr go_str_format_uint(GoArena *arena, uint64_t value, int base) {
    return format_integer((Output){arena, NULL, GO_OR_PANIC_}, false, value, base);
}

bool go_str_try_format_uint(GoArena *arena, uint64_t value, int base, GoStr *out) {
    Output output = {arena, NULL, GO_OR_REPORT_};
    return str_deliver(format_integer(output, false, value, base), out);
}

GoByteSlice GoByteSlice_append_uint(GoArena *arena, GoByteSlice bytes, uint64_t value, int base) {
    format_integer((Output){arena, &bytes, GO_OR_PANIC_}, false, value, base);
    return bytes;
}

bool GoByteSlice_try_append_uint(GoArena *arena, GoByteSlice bytes, uint64_t value, int base,
                                 GoByteSlice *out) {
    Output output = {arena, &bytes, GO_OR_REPORT_};
    return output_deliver(format_integer(output, false, value, base), &bytes, out);
}
