/* Numbers as text. The differential test compares them with Go's. */
#include <limits.h>
#include <math.h>

#include "str/float_checks.h"
#include "str/helpers.h"

static double double_of(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void check_integer(uint64_t value) {
    GoStr expected = go_str_printf(arena, "%lld", (long long)value);
    assert_str(go_str_itoa(arena, (int64_t)value), expected);
    assert_str(go_str_format_uint(arena, value, 10),
               go_str_printf(arena, "%llu", (unsigned long long)value));
    assert_str(go_str_format_uint(arena, value, 16),
               go_str_printf(arena, "%llx", (unsigned long long)value));

    /* An append in place writes its own bytes and no others. */
    uint8_t buffer[32];
    memset(buffer, '#', sizeof buffer);
    GoByteSlice bytes = {buffer, 1, sizeof buffer};
    bytes = GoByteSlice_append_int(NULL, bytes, (int64_t)value, 10);
    assert_int_equal(bytes.len, 1 + expected.len);
    assert_str(go_str_trim(go_str_view((const char *)buffer, sizeof buffer), S("#")), expected);
}

TEST(integers_of_every_length) {
    for (uint64_t value = 0; value < 11000; value++, go_arena_reset(arena))
        check_integer(value * (value % 2 ? 1 : 10001));
    for (uint64_t base = 2; base <= 10; base += 8) {
        for (uint64_t power = 1, i = 0; i < 64; i++, power *= base) {
            check_integer(power - 1);
            check_integer(power);
            check_integer(0 - power);
        }
    }
    assert_str(go_str_format_int(arena, INT64_MIN, 36), S("-1y2p0ij32e8e8"));
    assert_int_equal(go_str_format_int(arena, INT64_MIN, 2).len, 65);
    assert_str(go_str_itoa(NULL, 99), S("99"));
    assert_str(go_str_format_bool(false), S("false"));
}

TEST(floats_are_rounded_exactly_and_read_back) {
    uint64_t seed = 1;
    for (uint64_t exponent = 0; exponent < 2047; exponent++, go_arena_reset(arena)) {
        int precision = (int)below(&seed, exponent % 16 ? 22 : 1100);
        check_float_formats(arena, double_of(exponent << 52), precision, 64);
        check_float_formats(arena, double_of(exponent << 52 | test_random(&seed) >> 12), precision,
                            64);
        check_float_formats(arena, (double)exponent / 64, precision % 7, 64);
        volatile float single = ldexpf((float)below(&seed, 1 << 24), (int)below(&seed, 254) - 149);
        check_float_formats(arena, single, precision, 32);
    }
    check_float_formats(arena, double_of((UINT64_C(1) << 53) - 1), 800, 64); /* the most digits */
}

static void check_float(double value, char format, int precision, int bits, const char *expected) {
    assert_str(go_str_format_float(arena, value, format, precision, bits), go_str(expected));
}

TEST(floats_where_go_and_printf_differ) {
    check_float(1234.5, 'x', -1, 64, "0x1.34ap+10");
    check_float(1234.5, 'b', 3, 64, "5429388417957888p-42");
    check_float(1.96875, 'X', 1, 64, "0X1.0P+01");
    check_float(1.5, 'x', 16, 32, "0x1.8000000000000000p+00");
    check_float(double_of(1), 'x', -1, 64, "0x1p-1074");
    check_float(double_of(1), 'G', -1, 64, "5E-324");
    check_float(-0.0, 'x', -1, 64, "-0x0p+00");
    check_float(0, 'b', -1, 32, "0p-149");
    check_float(100000, 'g', -1, 64, "100000");
    check_float(1000000, 'g', -1, 64, "1e+06");
    check_float(0.1, 'f', 10, 32, "0.1000000015");
    check_float(1e39, 'g', -1, 32, "+Inf");
    check_float(-INFINITY, 'f', 2, 64, "-Inf");
    check_float(-NAN, 'e', 2, 32, "NaN");
    check_float(-1, 'z', 2, 64, "%z");
    check_float(0.1, 'g', INT_MAX, 64, "0.1000000000000000055511151231257827021181583404541015625");
}

TEST(misuse_panics) {
    const char *bad_base = "strconv: illegal AppendInt/FormatInt base";
    GoStr out;
    assert_panics(GO_PANIC_MISUSE, bad_base, (void)go_str_format_int(arena, 1, 1));
    assert_panics(GO_PANIC_MISUSE, bad_base, go_str_try_format_uint(arena, 1, 37, &out));
    assert_panics(GO_PANIC_MISUSE, "strconv: illegal AppendFloat/FormatFloat bitSize",
                  (void)go_str_format_float(arena, 1, 'g', -1, 0));
}

TEST(no_memory_is_reported) {
    static TestAlloc memory;
    GoArena *full = exhausted_arena(&memory);
    GoStr out = S("kept");
    GoByteSlice bytes = {NULL, 0, 0};
    assert_false(go_str_try_itoa(full, 100, &out));
    assert_false(go_str_try_format_uint(full, 100, 7, &out));
    assert_false(go_str_try_format_uint(full, 100, 8, &out));
    assert_false(go_str_try_format_float(full, 1, 'e', INT_MAX, 64, &out));
    assert_false(GoByteSlice_try_append_int(full, bytes, 1, 10, &bytes));
    assert_false(GoByteSlice_try_append_uint(full, bytes, 1, 10, &bytes));
    assert_false(GoByteSlice_try_append_float(full, bytes, 1, 'f', INT_MAX, 64, &bytes));
    assert_false(GoByteSlice_try_append_rune(full, bytes, 'a', &bytes));
    assert_str(out, S("kept"));
    assert_true(!bytes.ptr && !bytes.len);
    assert_out_of_memory((void)go_str_itoa(full, 100));
    assert_out_of_memory((void)go_str_format_uint(full, 100, 10));
    assert_out_of_memory((void)go_str_format_float(full, 1, 'g', -1, 64));
    assert_out_of_memory((void)GoByteSlice_append_int(full, bytes, 1, 10));
    assert_out_of_memory((void)GoByteSlice_append_uint(full, bytes, 1, 10));
    assert_out_of_memory((void)GoByteSlice_append_float(full, bytes, 1, 'g', -1, 64));
    assert_out_of_memory((void)GoByteSlice_append_rune(full, bytes, 'a'));
    go_arena_free(full);
}

static bool format_much(GoArena *scarce) {
    GoByteSlice bytes = {NULL, 0, 0};
    for (int i = 0; i < 1000; i++) {
        GoStr a, b, c;
        if (!go_str_try_format_int(scarce, -255, 16, &a) ||
            !go_str_try_format_uint(scarce, 255, 10, &b) ||
            !go_str_try_format_float(scarce, 0.25, 'f', 1, 64, &c) ||
            !GoByteSlice_try_append_int(scarce, bytes, -255, 16, &bytes) ||
            !GoByteSlice_try_append_uint(scarce, bytes, 255, 10, &bytes) ||
            !GoByteSlice_try_append_float(scarce, bytes, 0.25, 'f', 1, 64, &bytes) ||
            !GoByteSlice_try_append_rune(scarce, bytes, 0xE9, &bytes))
            return false;
        assert_str(GO_CONCAT(arena, a, b, c), S("-ff2550.2"));
    }
    assert_str(go_str_view_bytes(bytes), go_str_repeat(arena, S("-ff2550.2é"), 1000));
    return true;
}

TEST(each_allocation_may_fail) {
    fail_each_allocation(format_much);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_of_every_length),
        cmocka_unit_test(floats_are_rounded_exactly_and_read_back),
        cmocka_unit_test(floats_where_go_and_printf_differ),
        cmocka_unit_test(misuse_panics),
        cmocka_unit_test(no_memory_is_reported),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return RUN_STRING_TESTS(tests);
}
