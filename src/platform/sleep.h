/* Waiting for another thread, with no threads library. None of these changes errno. */
#ifndef GOBITS_SRC_PLATFORM_SLEEP_H
#define GOBITS_SRC_PLATFORM_SLEEP_H

#include <gobits/internal/platform/compiler.h>

/* Tells the processor that this is a turn of a loop that spins. */
GO_INLINE_ void go_spin_pause_(void) {
#if GO_GNU_ && (defined(__x86_64__) || defined(__i386__))
    __builtin_ia32_pause();
#elif GO_GNU_ && defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

/* The time on a clock that is never set. */
uint64_t go_microseconds_(void);

/*
 * Sleeps if the word is as it was `seen`, until that time or until one of its `bells`, a set of
 * bits, is rung. It may end early.
 */
void go_sleep_on_(uint32_t *word, uint32_t seen, uint32_t bells, uint64_t until);

/* Wakes all who wait for one of these bells on this word, which the caller has just changed. */
void go_wake_on_(uint32_t *word, uint32_t bells);

#endif
