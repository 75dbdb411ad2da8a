/* The two steps in which the builder and the buffer format text of a length not yet known. */
#ifndef GOBITS_SRC_STRINGS_PRINTF_H
#define GOBITS_SRC_STRINGS_PRINTF_H

#include <gobits/internal/slice/core.h>

#include <stdarg.h>
#include <stdio.h>

/* Most output fits in this much stack, and is then formatted only once. */
#define PRINTF_SHORT 256

/* clang-tidy 14 loses track of va_start when it checks several files in one run. */
/* NOLINTBEGIN(clang-analyzer-valist.*) */

/*
 * Formats what fits in PRINTF_SHORT bytes, and returns the length of the whole output, or -1 on
 * failure. `args` can be used again.
 */
GO_FUNC_ GO_PRINTF_(2, 0) int printf_short(char *to, const char *format, va_list args,
                                           GoOnFailure_ on_failure) {
    va_list copy;
    va_copy(copy, args);
    int len = vsnprintf(to, PRINTF_SHORT, format, copy);
    va_end(copy);
    if (len < 0 && on_failure == GO_OR_PANIC_)
        go_panic_(GO_PANIC_MISUSE, "printf output is too long or cannot be encoded");
    return len;
}

/* Formats the whole output, whose length printf_short() gave, and then a NUL. */
GO_FUNC_ GO_PRINTF_(3, 0) void printf_long(char *to, int len, const char *format, va_list args) {
    vsnprintf(to, (size_t)len + 1, format, args);
}

/* NOLINTEND(clang-analyzer-valist.*) */

#endif
