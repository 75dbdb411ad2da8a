/*
 * Tells AddressSanitizer which of our own bytes are dead. On ELF the calls are weak references, so
 * a library built without the sanitizer still reports in a program built with it.
 */
#ifndef GOBITS_SRC_PLATFORM_SANITIZER_H
#define GOBITS_SRC_PLATFORM_SANITIZER_H

#include <gobits/internal/platform/compiler.h>

#if GO_GNU_ && defined(__ELF__)

/* NOLINTBEGIN(bugprone-reserved-identifier) */
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __tsan_acquire(void *address);
/* NOLINTEND(bugprone-reserved-identifier) */

GO_INLINE_ bool go_asan_present_(void) {
    return __asan_poison_memory_region != NULL;
}

GO_INLINE_ bool go_sanitizer_present_(void) {
    return go_asan_present_() || __tsan_acquire != NULL;
}

GO_INLINE_ void go_poison_(void *start, size_t size) {
    if (GO_UNLIKELY_(go_asan_present_()))
        __asan_poison_memory_region(start, size);
}

GO_INLINE_ void go_unpoison_(void *start, size_t size) {
    if (GO_UNLIKELY_(go_asan_present_()))
        __asan_unpoison_memory_region(start, size);
}

#else

#define go_asan_present_() false
#define go_sanitizer_present_() false
#define go_poison_(start, size) ((void)(start), (void)(size))
#define go_unpoison_(start, size) ((void)(start), (void)(size))

#endif

#endif
