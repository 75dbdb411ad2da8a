/*
 * Tells AddressSanitizer which of our own bytes are dead. On ELF the calls are weak references, so
 * a library built without the sanitizer still reports in a program built with it.
 */
#ifndef GOBITS_SRC_PLATFORM_SANITIZER_H
#define GOBITS_SRC_PLATFORM_SANITIZER_H

#include <string.h>

#include <gobits/internal/platform/compiler.h>

#if GO_GNU_ && defined(__ELF__)

/* NOLINTBEGIN(bugprone-reserved-identifier) */
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __tsan_acquire(void *address);
__attribute__((weak)) void __tsan_release(void *address);
__attribute__((weak)) void __lsan_ignore_object(const void *block);
__attribute__((weak)) void __msan_unpoison(const volatile void *start, size_t size);
__attribute__((weak)) void __hwasan_enable_allocator_tagging(void);
/* NOLINTEND(bugprone-reserved-identifier) */

GO_INLINE_ bool go_asan_present_(void) {
    return __asan_poison_memory_region != NULL;
}

/* Whether any sanitizer is watching malloc's blocks. */
GO_INLINE_ bool go_sanitizer_present_(void) {
    return go_asan_present_() || __tsan_acquire != NULL || __lsan_ignore_object != NULL ||
           __msan_unpoison != NULL || __hwasan_enable_allocator_tagging != NULL;
}

GO_INLINE_ void go_poison_(void *start, size_t size) {
    if (GO_UNLIKELY_(go_asan_present_()))
        __asan_poison_memory_region(start, size);
}

GO_INLINE_ void go_unpoison_(void *start, size_t size) {
    if (GO_UNLIKELY_(go_asan_present_()))
        __asan_unpoison_memory_region(start, size);
}

/* Tells MemorySanitizer that these bytes may be read, though it did not see them set. */
GO_INLINE_ void go_tell_set_(const void *start, size_t size) {
    if (GO_UNLIKELY_(__msan_unpoison))
        __msan_unpoison(start, size);
}

#else

#define go_asan_present_() false
#define go_sanitizer_present_() false
#define go_poison_(start, size) ((void)(start), (void)(size))
#define go_unpoison_(start, size) ((void)(start), (void)(size))
#define go_tell_set_(start, size) ((void)(start), (void)(size))

#endif

/* Tell a program's ThreadSanitizer of an ordering by this word, if it cannot see our atomics. */
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define GO_UNDER_TSAN_
#endif
#endif
#if GO_GNU_ && defined(__ELF__) && !defined(__SANITIZE_THREAD__) && !defined(GO_UNDER_TSAN_)
#define go_tell_acquired_(word) (GO_UNLIKELY_(__tsan_acquire) ? __tsan_acquire(word) : (void)0)
#define go_tell_releasing_(word) (GO_UNLIKELY_(__tsan_release) ? __tsan_release(word) : (void)0)
#else
#define go_tell_acquired_(word) ((void)(word))
#define go_tell_releasing_(word) ((void)(word))
#endif

/* Read and write a word of our own among poisoned bytes, whatever type those last had. */
#if GO_GNU_
typedef uintptr_t __attribute__((may_alias)) GoHiddenWord_;
#define GO_UNCHECKED_ __attribute__((no_sanitize_address))
#else
typedef uintptr_t GoHiddenWord_;
#define GO_UNCHECKED_
#endif

GO_UNCHECKED_ GO_FUNC_ uintptr_t go_load_hidden_(const void *at) {
    return *(const volatile GoHiddenWord_ *)at;
}

GO_UNCHECKED_ GO_FUNC_ void go_store_hidden_(void *at, uintptr_t word) {
    *(volatile GoHiddenWord_ *)at = word;
}

/* As memcmp, for copies of a user's struct, whose padding may never have been set. */
GO_INLINE_ int go_compare_with_padding_(const void *a, const void *b, size_t size) {
    go_tell_set_(a, size);
    go_tell_set_(b, size);
    return memcmp(a, b, size);
}

/* Marks a function that searches bytes of which some may never have been set. */
#ifdef __clang__
#define GO_READS_UNSET_BYTES_ __attribute__((no_sanitize("memory"), noinline))
#else
#define GO_READS_UNSET_BYTES_
#endif

#endif
