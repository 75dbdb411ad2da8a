/* Checks that exist only in a program built with AddressSanitizer. */
#ifndef GOBITS_INTERNAL_PLATFORM_SANITIZER_H
#define GOBITS_INTERNAL_PLATFORM_SANITIZER_H

#include <gobits/internal/platform/compiler.h>

#if defined(__SANITIZE_ADDRESS__)
#define GO_UNDER_ASAN_ 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GO_UNDER_ASAN_ 1
#endif
#endif

/* Reads what printf's "%.*s" will, since the sanitizer does not check that conversion itself. */
GO_INLINE_ void go_check_printed_bytes_(const char *ptr, ptrdiff_t len) {
#ifdef GO_UNDER_ASAN_
    const volatile char *bytes = ptr;
    for (ptrdiff_t i = 0; i < len && bytes[i]; i++) {
    }
#else
    (void)ptr, (void)len;
#endif
}

#endif
