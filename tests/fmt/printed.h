/* What the formatter's tests share. */
#ifndef TESTS_FMT_PRINTED_H
#define TESTS_FMT_PRINTED_H

#include "support/test_alloc.h"

/* Checks that the buffer holds this text, and frees it. */
static inline void assert_holds(GoBuffer *buffer, const char *expected) {
    assert_string_equal(go_buffer_cstr(*buffer), expected);
    assert_int_equal(buffer->len, strlen(expected));
    go_buffer_free(buffer);
}

static GoBuffer printed GO_UNUSED_;

#define assert_prints(expected, ...)                                                               \
    (GO_FPRINTF(&printed, __VA_ARGS__), assert_holds(&printed, expected))

#endif
