/*
 * The number parsers and formatters, against libc's. The grammars differ, so each side's acceptance
 * binds the other only where they overlap; the differential test holds the grammar to Go's own.
 */
#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "str/float_checks.h"

#define DIGITS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static bool made_of(GoStr text, const char *bytes) {
    return text.len && !go_str_trim_left(text, go_str(bytes)).len;
}

static const char *without_underscores(GoArena *arena, GoStr text) {
    return go_str_to_cstr(arena, go_str_replace_all(arena, text, GO_STR("_"), GO_STR("")));
}

static void check_float(GoArena *arena, GoStr text, int bits) {
    double value = 1;
    GoNumError error = go_str_parse_float(text, bits, &value);
    const char *plain = without_underscores(arena, text);
    char *end;
    double expected = bits == 32 ? strtof(plain, &end) : strtod(plain, &end);
    bool libc_accepts = end != plain && !*end;
    if (error == GO_NUM_SYNTAX) {
        assert_false(libc_accepts && made_of(text, "0123456789.eE+-"));
        assert_true(value == 0);
        return;
    }
    assert_true(libc_accepts);
    assert_int_equal(error, isinf(expected) && !strpbrk(plain, "iI") ? GO_NUM_RANGE : GO_NUM_OK);
    if (isfinite(expected))
        check_float_formats(arena, expected, (int)text.len, bits);
    if (isnan(expected))
        assert_true(isnan(value));
    else
        assert_memory_equal(&value, &expected, sizeof value);
}

/* Reads a number with no sign. False if libc finds more than digits. It saturates. */
static bool libc_magnitude(const char *digits, int base, uint64_t *magnitude, bool *overflow) {
    const char *prefixes = "bBoOxX";
    const char *prefix = digits[0] == '0' && digits[1] ? strchr(prefixes, digits[1]) : NULL;
    if (!base && prefix) {
        base = (const int[]){2, 8, 16}[(prefix - prefixes) / 2];
        digits += 2;
    } else if (!base) {
        base = digits[0] == '0' ? 8 : 10;
    }
    char *end;
    errno = 0;
    *magnitude = strtoull(digits, &end, base);
    *overflow = errno == ERANGE;
    /* libc takes a prefix that Go does not. */
    bool prefixed = (base == 16 && strpbrk(digits, "xX")) || (base == 2 && strpbrk(digits, "bB"));
    return made_of(go_str(digits), DIGITS) && !*end && !prefixed;
}

/* `limit` is the largest magnitude allowed, and `found` the one that was parsed. */
static void check_magnitude(GoArena *arena, GoStr digits, int base, uint64_t limit,
                            GoNumError error, uint64_t found) {
    uint64_t magnitude;
    bool overflow, underscores = go_str_contains(digits, GO_STR("_"));
    bool valid = libc_magnitude(without_underscores(arena, digits), base, &magnitude, &overflow) &&
                 made_of(digits, base ? DIGITS : DIGITS "_") && digits.ptr[0] != '_';
    if (error == GO_NUM_SYNTAX) {
        assert_true(!valid || underscores);
        assert_int_equal(found, 0);
    } else if (error == GO_NUM_RANGE) {
        /* As in Go, overflow is reported before a later syntax error. */
        assert_true(!valid || overflow || magnitude > limit);
        assert_int_equal(found, limit);
    } else {
        assert_int_equal(error, GO_NUM_OK);
        assert_true(valid && !overflow && magnitude <= limit);
        assert_int_equal(found, magnitude);
    }
}

static void check_integers(GoArena *arena, GoStr text, int base, int bits) {
    uint64_t limit = UINT64_MAX >> (64 - bits), as_unsigned = 1;
    GoNumError error = go_str_parse_uint(text, base, bits, &as_unsigned);
    check_magnitude(arena, text, base, limit, error, as_unsigned);

    int64_t as_signed = 1, by_atoi = 1;
    GoStr digits;
    bool negative = go_str_cut_prefix(text, GO_STR("-"), &digits);
    if (!negative)
        digits = go_str_trim_prefix(text, GO_STR("+"));
    error = go_str_parse_int(text, base, bits, &as_signed);
    check_magnitude(arena, digits, base, limit / 2 + negative, error,
                    negative ? -(uint64_t)as_signed : (uint64_t)as_signed);
    if (base == 10 && bits == 64) {
        assert_int_equal(go_str_atoi(text, &by_atoi), error);
        assert_int_equal(by_atoi, as_signed);
    }
}

/* Takes the first eight bytes as an integer, and as a double. */
static void check_formats(GoArena *arena, GoStr text, int base) {
    uint64_t word = 0, unsigned_back;
    int64_t signed_back;
    double value;
    memcpy(&word, text.ptr, text.len < 8 ? (size_t)text.len : 8);
    memcpy(&value, &word, sizeof value);
    for (int radix = base, round = 0; round < 2; radix = 10, round++) {
        assert_false(
            go_str_parse_uint(go_str_format_uint(arena, word, radix), radix, 64, &unsigned_back));
        assert_false(go_str_parse_int(go_str_format_int(arena, (int64_t)word, radix), radix, 64,
                                      &signed_back));
        assert_true(unsigned_back == word && signed_back == (int64_t)word);
    }
    if (isfinite(value))
        check_float_formats(arena, value, (int)text.len % 24, 64);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Choices in = {data, data + size};
    int base = 2 + choose(&in, 35), bits = 2 + choose(&in, 63);
    GoStr text = go_str_view((const char *)in.next, in.end - in.next);
    GoArena *arena = go_arena_new(NULL);
    check_float(arena, text, 32);
    check_float(arena, text, 64);
    check_integers(arena, text, base, bits);
    check_integers(arena, text, 0, bits);
    check_integers(arena, text, 10, 64);
    check_formats(arena, text, base);
    go_arena_free(arena);
    return 0;
}
