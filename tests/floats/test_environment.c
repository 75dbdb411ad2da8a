/* Floats to and from text under every rounding mode, and with subnormal numbers flushed to zero. */
#include <fenv.h>

#include "str/helpers.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

static const struct {
    const char *text, *shortest, *two_places;
    int bits;
    uint64_t encoding;
} cases[] = {
    {"0.3", "0.3", "3.00e-01", 64, 0x3FD3333333333333},
    {"-0.1", "-0.1", "-1.00e-01", 64, 0xBFB999999999999A},
    {"0.1", "0.1", "1.00e-01", 32, 0x3FB99999A0000000},
    {"1.125", "1.125", "1.12e+00", 64, 0x3FF2000000000000},
    {"1e23", "1e+23", "1.00e+23", 64, 0x44B52D02C7E14AF6},
    {"9007199254740993", "9.007199254740992e+15", "9.01e+15", 64, 0x4340000000000000},
    {"16777217", "1.6777216e+07", "1.68e+07", 32, 0x4170000000000000},
    {"4e-324", "5e-324", "4.94e-324", 64, 1},
    {"1e-45", "1e-45", "1.40e-45", 32, 0x36A0000000000000},
    {"-0", "-0", "-0.00e+00", 64, 0x8000000000000000},
    {"-inf", "-Inf", "-Inf", 64, 0xFFF0000000000000},
    {"nan", "NaN", "NaN", 32, 0x7FF8000000000000},
};

static void check_cases(void) {
    double value;
    for (ptrdiff_t i = 0; i < COUNT_OF(cases); i++) {
        int bits = cases[i].bits;
        assert_int_equal(go_str_parse_float(go_str(cases[i].text), bits, &value), GO_NUM_OK);
        assert_memory_equal(&value, &cases[i].encoding, sizeof value);
        assert_str(go_str_format_float(arena, value, 'g', -1, bits), go_str(cases[i].shortest));
        assert_str(go_str_format_float(arena, value, 'e', 2, bits), go_str(cases[i].two_places));
    }
    assert_int_equal(go_str_parse_float(S("1e309"), 64, &value), GO_NUM_RANGE);
    assert_int_equal(go_str_parse_float(S("1e39"), 32, &value), GO_NUM_RANGE);
    assert_int_equal(go_str_parse_float(S("0.7"), 64, &value), GO_NUM_OK);
    assert_str(go_str_format_float(arena, value, 'x', -1, 32), S("0x1.666666p-01"));
}

TEST(under_each_rounding_mode) {
    check_cases();
#ifdef FE_UPWARD
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
    for (ptrdiff_t i = 0; i < COUNT_OF(modes); i++) {
        fesetround(modes[i]);
        check_cases();
    }
#endif
}

TEST(with_subnormal_numbers_flushed) {
#ifdef __SSE2__
    const unsigned flush_results = 0x8000, flush_operands = 0x40, before = _mm_getcsr();
    _mm_setcsr(before | flush_results | flush_operands);
    check_cases();
    _mm_setcsr(before);
#else
    skip();
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_each_rounding_mode),
        cmocka_unit_test(with_subnormal_numbers_flushed),
    };
    return RUN_STRING_TESTS(tests);
}
