/* Ways to make the optimiser do what it would not do of itself. */
#ifndef GOBITS_INTERNAL_PLATFORM_STEER_H
#define GOBITS_INTERNAL_PLATFORM_STEER_H

#include <gobits/internal/platform/compiler.h>

/* Reads or writes the word for certain, even where no other code in sight would notice. */
#define GO_NEVER_ELIDED_(word) (*(volatile unsigned *)&(word))

/*
 * GO_PURE_ for a function that may panic, so that a loop around a rare call of it can keep what it
 * has read in registers. In C++ the handler may throw, which clang takes a pure function not to do.
 */
#if defined(__cplusplus) && defined(__clang__)
#define GO_PURE_BUT_PANICS_
#else
#define GO_PURE_BUT_PANICS_ GO_PURE_
#endif

/* The same number, though the compiler no longer knows it. */
GO_INLINE_ size_t go_unknown_(size_t number) {
#if GO_GNU_
    __asm__("" : "+r"(number));
#endif
    return number;
}

/*
 * Prefetching only for callers that go on to use the data. The prefetching function is declared
 * GO_PURE_ and returns a *ticket*, which is always 0, though the caller's compiler cannot know
 * that. Each use of the data goes through go_with_ticket_. Where no use is left after inlining,
 * the ticket is unused too, and the compiler drops the call.
 */
typedef size_t GoTicket_;

/* Where gcc can see both functions, it would drop a call that only prefetches and returns 0. */
GO_INLINE_ GoTicket_ go_ticket_(void) {
    return go_unknown_(0);
}

GO_INLINE_ char *go_with_ticket_(char *address, GoTicket_ ticket) {
    return address + ticket;
}

/*
 * Copying a large member of a struct whose other members should stay in registers. memcpy would
 * take its address, which pins the whole struct in memory, and an assignment becomes hundreds of
 * bytes of code. So GO_WITH_WORDS_ declares the member along with a view of it as words, and
 * GO_COPY_WORDS_ is a loop over those, which the compiler makes a call of memcpy once registers
 * have been chosen.
 */
#define GO_WITH_WORDS_(Type, member)                                                               \
    union {                                                                                        \
        Type member;                                                                               \
        uint32_t member##_words[sizeof(Type) / sizeof(uint32_t)];                                  \
    }
#define GO_COPY_WORDS_(to, from)                                                                   \
    for (size_t i_ = 0, n_ = go_unknown_(sizeof(to) / sizeof(uint32_t)); i_ < n_; i_++)            \
    to##_words[i_] = from##_words[i_]

/* 1 where this file is being compiled under AddressSanitizer, and otherwise 0. */
#if defined(__SANITIZE_ADDRESS__)
#define GO_UNDER_ASAN_ 1
#elif defined(__has_feature)
#define GO_UNDER_ASAN_ __has_feature(address_sanitizer)
#else
#define GO_UNDER_ASAN_ 0
#endif

#endif
