/* Integers and booleans from text. */
#include <gobits/strconv.h>

#include "digits.h"

const char *go_num_error_text(GoNumError error) {
    switch (error) {
    case GO_NUM_OK:
        return "no error";
    case GO_NUM_SYNTAX:
        return "invalid syntax";
    case GO_NUM_RANGE:
        return "value out of range";
    case GO_NUM_BASE:
        return "invalid base";
    case GO_NUM_BIT_SIZE:
        return "invalid bit size";
    }
    return "unknown error";
}

/* Removes a prefix such as 0x, and returns the base that it names. s is not empty. */
static unsigned take_base_prefix(GoStr *s) {
    if (s->ptr[0] != '0')
        return 10;
    int letter = s->len > 2 ? either_case(s->ptr[1]) : 0;
    *s = go_str_part_(*s, letter == 'b' || letter == 'o' || letter == 'x' ? 2 : 1, s->len);
    return letter == 'b' ? 2 : letter == 'x' ? 16 : 8;
}

/* Below this, one more digit of any base cannot wrap. */
#define SAFE_TO_SCALE (UINT64_MAX / 64)

/* As in Go, an overflow outranks a later bad digit, and any misplaced underscore. */
GO_INLINE_ GoNumError parse_magnitude(GoStr s, int base, int bits, uint64_t *out) {
    *out = 0;
    if (s.len == 0)
        return GO_NUM_SYNTAX;
    if (base != 0 && (base < 2 || base > 36))
        return GO_NUM_BASE;
    if (bits < 0 || bits > 64)
        return GO_NUM_BIT_SIZE;
    unsigned radix = base ? (unsigned)base : take_base_prefix(&s);
    uint64_t value = 0, most = bits ? UINT64_MAX >> (64 - bits) : UINT64_MAX;
    bool misplaced = false;
    for (ptrdiff_t i = 0; i < s.len; i++) {
        unsigned digit = digit_value(s.ptr[i]);
        if (digit >= radix) {
            if (s.ptr[i] != '_' || base)
                return GO_NUM_SYNTAX;
            misplaced |= !underscore_separates(s, i, radix, radix != 10);
            continue;
        }
        bool wraps = value > SAFE_TO_SCALE && value > (UINT64_MAX - digit) / radix;
        value = value * radix + digit;
        if (wraps || value > most) {
            *out = most;
            return GO_NUM_RANGE;
        }
    }
    if (misplaced)
        return GO_NUM_SYNTAX;
    *out = value;
    return GO_NUM_OK;
}

GoNumError go_str_parse_uint(GoStr s, int base, int bits, uint64_t *out) {
    return parse_magnitude(s, base, bits, out);
}

GO_INLINE_ GoNumError parse_signed(GoStr s, int base, int bits, int64_t *out) {
    bool negative = take_sign(&s);
    uint64_t magnitude;
    GoNumError error = parse_magnitude(s, base, bits, &magnitude);
    if (magnitude) {
        uint64_t most = ((uint64_t)1 << (bits ? bits - 1 : 63)) - !negative;
        if (magnitude > most) {
            magnitude = most;
            error = GO_NUM_RANGE;
        }
    }
    *out = negative && magnitude ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
    return error;
}

GoNumError go_str_parse_int(GoStr s, int base, int bits, int64_t *out) {
    return parse_signed(s, base, bits, out);
}

GoNumError go_str_atoi(GoStr s, int64_t *out) {
    return parse_signed(s, 10, 64, out);
}

GoNumError go_str_parse_bool(GoStr s, bool *out) {
    static const char *const spellings[][2] = {{"0", "1"},        {"f", "t"},
                                               {"F", "T"},        {"false", "true"},
                                               {"False", "True"}, {"FALSE", "TRUE"}};
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++) {
        *out = go_str_equal(s, go_str(spellings[i][1]));
        if (*out || go_str_equal(s, go_str(spellings[i][0])))
            return GO_NUM_OK;
    }
    return GO_NUM_SYNTAX;
}
