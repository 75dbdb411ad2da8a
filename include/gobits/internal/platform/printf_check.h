/* Lets AddressSanitizer see the bytes that printf reads for "%.*s". */
#ifndef GOBITS_INTERNAL_PLATFORM_PRINTF_CHECK_H
#define GOBITS_INTERNAL_PLATFORM_PRINTF_CHECK_H

#include <gobits/internal/platform/steer.h>

/*
 * The sanitizer's own check of printf skips a string whose precision is an argument. So under the
 * sanitizer this reads the same bytes first, in code that it watches. Otherwise it does nothing.
 */
GO_INLINE_ void go_check_printed_bytes_(const char *ptr, ptrdiff_t len) {
    const volatile char *bytes = ptr;
    for (ptrdiff_t i = 0; GO_UNDER_ASAN_ && i < len && bytes[i]; i++)
        continue;
}

#endif
