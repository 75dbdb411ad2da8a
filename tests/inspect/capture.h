/* Collects what a call prints to `out`. */
#ifndef TESTS_INSPECT_CAPTURE_H
#define TESTS_INSPECT_CAPTURE_H

#include "support/testing.h"

static char captured[1 << 16];

static void end_capture(FILE *out) {
    rewind(out);
    captured[fread(captured, 1, sizeof captured - 1, out)] = '\0';
    assert_true(feof(out));
    fclose(out);
}

#define capture(call)                                                                              \
    do {                                                                                           \
        FILE *out = tmpfile();                                                                     \
        assert_non_null(out);                                                                      \
        bool printed = (call);                                                                     \
        assert_true(printed);                                                                      \
        end_capture(out);                                                                          \
    } while (0)

#define assert_captured(part)                                                                      \
    do {                                                                                           \
        if (!strstr(captured, part))                                                               \
            fail_msg("no '%s' in:\n%s", part, captured);                                           \
    } while (0)

#endif
