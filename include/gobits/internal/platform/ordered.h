/*
 * Operations on one aligned word that threads share, with the ordering that a lock needs.
 *
 *   GO_PEEK_, GO_POKE_   A load and a store that order nothing else.
 *   GO_PUBLISH_          A store. Whoever observes its value sees all that was written before it.
 *   GO_OBSERVE_          The load that goes with it.
 *   go_exchange_         Stores a value and gives the one before, in one step. It does both jobs.
 *   go_replace_          The same, but only if the word is as expected. Says whether it was.
 *
 * tcc and MSVC get loads and stores from volatile, which is enough on x86. Elsewhere they have
 * GO_HAS_ORDERED_ 0, and none of this can be relied on.
 */
#ifndef GOBITS_INTERNAL_PLATFORM_ORDERED_H
#define GOBITS_INTERNAL_PLATFORM_ORDERED_H

#include <gobits/internal/platform/compiler.h>

#if GO_GNU_
#define GO_PEEK_(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define GO_POKE_(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)
#define GO_OBSERVE_(word) __atomic_load_n(&(word), __ATOMIC_SEQ_CST)
#define GO_PUBLISH_(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELEASE)
#else
#define GO_PEEK_(word) (*(GO_TYPEOF_VALUE_(word) volatile *)&(word))
#define GO_POKE_(word, value) ((void)(GO_PEEK_(word) = (value)))
#define GO_OBSERVE_(word) GO_PEEK_(word)
#define GO_PUBLISH_(word, value) GO_POKE_(word, value)
#endif

#if GO_GNU_
#define GO_HAS_ORDERED_ 1
/* NOLINTNEXTLINE(readability-non-const-parameter) */
GO_INLINE_ uint32_t go_exchange_(uint32_t *word, uint32_t value) {
    return __atomic_exchange_n(word, value, __ATOMIC_SEQ_CST);
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
GO_INLINE_ bool go_replace_(uint32_t *word, uint32_t expected, uint32_t value) {
    return __atomic_compare_exchange_n(word, &expected, value, false, __ATOMIC_SEQ_CST,
                                       __ATOMIC_SEQ_CST);
}
#elif defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
#include <intrin.h>
#define GO_HAS_ORDERED_ 1
GO_INLINE_ uint32_t go_exchange_(uint32_t *word, uint32_t value) {
    return (uint32_t)_InterlockedExchange((volatile long *)word, (long)value);
}

GO_INLINE_ bool go_replace_(uint32_t *word, uint32_t expected, uint32_t value) {
    return _InterlockedCompareExchange((volatile long *)word, (long)value, (long)expected) ==
           (long)expected;
}
#elif defined(__TINYC__) && (defined(__x86_64__) || defined(__i386__))
#define GO_HAS_ORDERED_ 1
GO_INLINE_ uint32_t go_exchange_(uint32_t *word, uint32_t value) {
    __asm__ volatile("xchgl %0, (%2)" : "=r"(value) : "0"(value), "r"(word) : "memory");
    return value;
}

GO_INLINE_ bool go_replace_(uint32_t *word, uint32_t expected, uint32_t value) {
    uint32_t before;
    __asm__ volatile("lock; cmpxchgl %2, (%3)"
                     : "=a"(before)
                     : "0"(expected), "c"(value), "d"(word)
                     : "memory");
    return before == expected;
}
#else
#define GO_HAS_ORDERED_ 0
GO_INLINE_ uint32_t go_exchange_(uint32_t *word, uint32_t value) {
    uint32_t before = *word;
    *word = value;
    return before;
}

GO_INLINE_ bool go_replace_(uint32_t *word, uint32_t expected, uint32_t value) {
    bool as_expected = *word == expected;
    if (as_expected)
        *word = value;
    return as_expected;
}
#endif

/*
 * Declares a variable of each thread's own that a library may export, where there is a way. It is
 * one instruction away in a program, and a call away in a shared library: the faster model there
 * draws on a small reserve of the loader's, and a plugin that overdraws it fails to load.
 */
#if GO_GNU_ && !defined(_WIN32)
#define GO_THREAD_LOCAL_ __thread
#endif

/* Starts fetching a cache line that is about to be written, taking it from any other core. */
GO_INLINE_ void go_prefetch_to_write_(const void *address) {
#if GO_GNU_ && defined(__x86_64__)
    __asm__("prefetchw (%0)" : : "r"(address)); /* the builtin is a read, without -mprfchw */
#elif GO_GNU_
    __builtin_prefetch(address, 1);
#else
    (void)address;
#endif
}

#endif
