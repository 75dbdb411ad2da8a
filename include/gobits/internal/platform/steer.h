/* Ways to make the optimiser do what it would not do of itself. */
#ifndef GOBITS_INTERNAL_PLATFORM_STEER_H
#define GOBITS_INTERNAL_PLATFORM_STEER_H

#include <gobits/internal/platform/compiler.h>

/* Reads or writes the word for certain, even where no other code in sight would notice. */
#define GO_NEVER_ELIDED_(word) (*(volatile unsigned *)&(word))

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
 * An argument for a call off the hot path. Passing the address of a variable makes the compiler
 * keep it in memory everywhere, so a small one is copied to `copy`, whose address is passed
 * instead.
 */
typedef union GoSmallCopy_ {
    uint64_t words[4];
    void *pointer;
} GoSmallCopy_;

GO_INLINE_ const void *go_for_cold_call_(const void *item, size_t size, size_t align,
                                         GoSmallCopy_ *copy) {
    if (size > sizeof *copy || align > GO_ALIGNOF_(GoSmallCopy_))
        return item;
    return memcpy(copy, item, size);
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

/*
 * Has gcc inline a function into a loop that does little else, and not where it stands many times.
 * That makes a loop of a map's writes some 7% faster than calls do.
 *
 * gcc inlines a function of middling size only where that should save 30% of the caller's time. So
 * the function is declared GO_INLINE_IN_LOOPS_, takes a parameter that is always 1, and passes it
 * to go_seem_slow_. In gcc's estimate those divisions cost about as much as the real work, and
 * vanish on inlining. No code is ever made for them. GO_PASSES_ONE_ declares the public function,
 * which only forwards.
 *
 * Other compilers, and gcc 16, inline such a function only where it has one caller.
 */
#if GO_GNU_ && !defined(__clang__) && defined(__OPTIMIZE__)
#define GO_INLINE_IN_LOOPS_ GO_FUNC_ __attribute__((noclone))
#define GO_PASSES_ONE_ GO_INLINE_
GO_INLINE_ void go_seem_slow_(unsigned one) {
    GO_ASSUME_(2 / (3 / (5 / (7 / (11 / (13 / one + 1) + 1) + 1) + 1) + 1) != 1000 * one);
}
#else
#define GO_INLINE_IN_LOOPS_ GO_FUNC_
#define GO_PASSES_ONE_ GO_FUNC_
#define go_seem_slow_(one) ((void)(one))
#endif

/* 1 where this file is being compiled under AddressSanitizer, and otherwise 0. */
#if defined(__SANITIZE_ADDRESS__)
#define GO_UNDER_ASAN_ 1
#elif defined(__has_feature)
#define GO_UNDER_ASAN_ __has_feature(address_sanitizer)
#else
#define GO_UNDER_ASAN_ 0
#endif

#endif
