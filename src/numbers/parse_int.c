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

/* For a size from 0 to 64 bits, where 0 means 64. */
GO_INLINE_ uint64_t largest_unsigned(int bits) {
    return UINT64_MAX >> (-bits & 63);
}

/* Below this, one more digit of any base cannot wrap. */
#define SAFE_TO_SCALE (UINT64_MAX / 64)

/* As in Go, an overflow outranks a later bad digit, and any misplaced underscore. */
GO_OUTLINE_ GoNumError parse_any_unsigned(GoStr s, int base, int bits, uint64_t *out) {
    *out = 0;
    if (s.len == 0)
        return GO_NUM_SYNTAX;
    if (base != 0 && (base < 2 || base > 36))
        return GO_NUM_BASE;
    if (bits < 0 || bits > 64)
        return GO_NUM_BIT_SIZE;
    unsigned radix = base ? (unsigned)base : take_base_prefix(&s);
    uint64_t value = 0, most = largest_unsigned(bits);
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

GO_OUTLINE_ GoNumError parse_any_signed(GoStr s, int base, int bits, int64_t *out) {
    bool negative = take_sign(&s);
    uint64_t magnitude;
    GoNumError error = parse_any_unsigned(s, base, bits, &magnitude);
    if (magnitude && magnitude > largest_unsigned(bits) / 2 + negative) {
        magnitude = largest_unsigned(bits) / 2 + negative;
        error = GO_NUM_RANGE;
    }
    *out = negative && magnitude ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
    return error;
}

/* Declines all but decimal digits, too few to wrap, with a base and a size that allow them. */
GO_INLINE_ bool parse_plain_digits(GoStr s, int base, int bits, uint64_t *value) {
    if (s.len < 1 || s.len > WORD_DIGITS || (unsigned)bits > 64 ||
        (base != 10 && (base != 0 || s.ptr[0] == '0')))
        return false;
    *value = 0;
    return read_many_digits(s.ptr, s.ptr + s.len, value) == s.ptr + s.len;
}

GoNumError go_str_parse_uint(GoStr s, int base, int bits, uint64_t *out) {
    uint64_t value;
    if (!parse_plain_digits(s, base, bits, &value) || value > largest_unsigned(bits))
        return parse_any_unsigned(s, base, bits, out);
    *out = value;
    return GO_NUM_OK;
}

GO_INLINE_ GoNumError parse_signed(GoStr s, int base, int bits, int64_t *out) {
    bool negative = s.len && s.ptr[0] == '-';
    uint64_t magnitude;
    if (!parse_plain_digits(go_str_part_(s, negative, s.len), base, bits, &magnitude) ||
        magnitude > largest_unsigned(bits) / 2)
        return parse_any_signed(s, base, bits, out);
    *out = (int64_t)magnitude * (1 - 2 * negative);
    return GO_NUM_OK;
}

GoNumError go_str_parse_int(GoStr s, int base, int bits, int64_t *out) {
    return parse_signed(s, base, bits, out);
}

GoNumError go_str_atoi(GoStr s, int64_t *out) {
    return parse_signed(s, 10, 64, out);
}

/* Whether the first four bytes of s are those of one of three spellings. */
GO_INLINE_ bool starts_as_one_of(GoStr s, const char *a, const char *b, const char *c) {
    uint32_t start = go_load32_(s.ptr);
    return (start == go_load32_(a)) + (start == go_load32_(b)) + (start == go_load32_(c));
}

GoNumError go_str_parse_bool(GoStr s, bool *out) {
    bool is_true = false, is_false = false;
    if (s.len == 1) {
        is_true = (s.ptr[0] == '1') | (either_case(s.ptr[0]) == 't');
        is_false = (s.ptr[0] == '0') | (either_case(s.ptr[0]) == 'f');
    } else if (s.len == 4) {
        is_true = starts_as_one_of(s, "true", "True", "TRUE");
    } else if (s.len == 5) {
        /* The last letter has the case of the one before. */
        is_false =
            starts_as_one_of(s, "false", "False", "FALSE") && s.ptr[4] - s.ptr[3] == 'e' - 's';
    }
    *out = is_true;
    return is_true || is_false ? GO_NUM_OK : GO_NUM_SYNTAX;
}
