/* The float formatter against printf, for a C library that prints exactly. */
#ifndef TESTS_STR_FLOAT_CHECKS_H
#define TESTS_STR_FLOAT_CHECKS_H

#include "support/testing.h"

GO_FUNC_ bool reads_back(GoStr text, double value, int bits) {
    double back;
    return go_str_parse_float(text, bits, &back) == GO_NUM_OK &&
           go_load64_(&back) == go_load64_(&value);
}

/* `value` is finite, and if `bits` is 32 it is a float's. */
GO_FUNC_ void check_float_formats(GoArena *memory, double value, int precision, int bits) {
    GoStr printed[3]; /* tcc cannot take structs from calls in a list */
    printed[0] = go_str_printf(memory, "%.*e", precision, value);
    printed[1] = go_str_printf(memory, "%.*f", precision, value);
    printed[2] = go_str_printf(memory, "%.*g", precision, value);
    for (int i = 0; i < 3; i++) {
        GoStr formatted = go_str_format_float(memory, value, "efg"[i], precision, bits);
        assert_string_equal(go_str_to_cstr(memory, formatted), go_str_to_cstr(memory, printed[i]));
    }
    for (const char *format = "efgx"; *format; format++)
        assert_true(reads_back(go_str_format_float(memory, value, *format, -1, bits), value, bits));

    /* The shortest is the nearest of its length, if that reads back, and one digit less does not.
     */
    GoStr shortest = go_str_format_float(memory, value, 'e', -1, bits);
    ptrdiff_t point = go_str_index_byte(shortest, '.');
    int places = point < 0 ? 0 : (int)(go_str_index_byte(shortest, 'e') - point - 1);
    GoStr nearest = go_str_printf(memory, "%.*e", places, value);
    assert_true(go_str_equal(nearest, shortest) || !reads_back(nearest, value, bits));
    if (places > 0)
        assert_false(reads_back(go_str_printf(memory, "%.*e", places - 1, value), value, bits));
}

#endif
