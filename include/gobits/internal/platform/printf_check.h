/* Lets AddressSanitizer see the bytes that printf reads for "%.*s". */
#ifndef GOBITS_INTERNAL_PLATFORM_PRINTF_CHECK_H
#define GOBITS_INTERNAL_PLATFORM_PRINTF_CHECK_H

#include <gobits/internal/platform/compiler.h>

#if defined(__SANITIZE_ADDRESS__)
#define GO_CHECKS_PRINTED_BYTES_ 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GO_CHECKS_PRINTED_BYTES_ 1
#endif
#endif

/*
 * The sanitizer's own check of printf skips a string whose precision is an argument. So under the
 * sanitizer this reads the same bytes first, in code that it watches. Otherwise it does nothing.
 */
GO_INLINE_ void go_check_printed_bytes_(GO_UNUSED_ const char *ptr, GO_UNUSED_ ptrdiff_t len) {
#ifdef GO_CHECKS_PRINTED_BYTES_
    const volatile char *bytes = ptr;
    for (ptrdiff_t i = 0; i < len && bytes[i]; i++)
        continue;
#endif
}

#endif
