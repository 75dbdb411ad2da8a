/* What we ask of the system and the C library for this process. None of these changes errno. */
#ifndef GOBITS_SRC_PLATFORM_PROCESS_H
#define GOBITS_SRC_PLATFORM_PROCESS_H

#include <gobits/internal/platform/ordered.h>

/* Only where a process can fork need it tell itself from its parent. */
#if defined(_WIN32) || defined(__wasm__)
#define GO_CAN_FORK_ 0
#else
#define GO_CAN_FORK_ 1
#include <pthread.h>
#endif

/* What go_wipe_on_fork_ works in: a multiple of the page size, on every kernel that has it. */
#if !defined(__linux__)
#define GO_WIPE_UNIT_ ((size_t)GO_CACHE_LINE_)
#elif defined(__x86_64__) || defined(__i386__)
#define GO_WIPE_UNIT_ ((size_t)4 << 10)
#else
#define GO_WIPE_UNIT_ ((size_t)64 << 10)
#endif

/*
 * Before a private name that all copies of the library must share if they share any function. On
 * ELF a host that exports its symbols lends a plugin those that it happens to have, and no others.
 */
#if GO_GNU_ && defined(__ELF__)
#define GO_ONE_PER_PROCESS_ __attribute__((visibility("default")))
#else
#define GO_ONE_PER_PROCESS_
#endif

/*
 * Before a function that should also run when the library is loaded; or when it is unloaded or the
 * program ends. On ELF the user's own such functions run in between. tcc runs neither.
 */
#if GO_GNU_ && defined(__ELF__)
#define GO_AT_LOAD_ __attribute__((constructor(101)))
#define GO_EARLY_AT_UNLOAD_ __attribute__((destructor)) /* among the user's own */
#define GO_AT_UNLOAD_ __attribute__((destructor(101)))
#elif GO_GNU_
#define GO_AT_LOAD_ __attribute__((constructor))
#define GO_EARLY_AT_UNLOAD_ __attribute__((destructor))
#define GO_AT_UNLOAD_ __attribute__((destructor))
#else
#define GO_AT_LOAD_
#define GO_EARLY_AT_UNLOAD_
#define GO_AT_UNLOAD_
#endif

/* Secret bits, at the cost of a system call, or 0 if the system refuses. */
uint64_t go_system_random_(void);

/* A positive number that differs between a forked process and its parent. */
GO_API_ long go_process_id_(void);

/*
 * Asks that every forked child find zeros in these bytes. Returns false if the system cannot do
 * that. `start` and `size` are multiples of GO_WIPE_UNIT_, within a static that has no initializer.
 */
bool go_wipe_on_fork_(void *start, size_t size);

/*
 * Has `before` called ahead of every fork, and `after` in both processes, until the caller's
 * library is unloaded. Only the first call with each `asked`, which starts as 0, counts. Under tcc,
 * which cannot link that, it does nothing.
 */
GO_INLINE_ void go_around_fork_(uint32_t *asked, void (*before)(void), void (*after)(void)) {
#if GO_CAN_FORK_ && GO_GNU_
    if (!GO_PEEK_(*asked) && !go_exchange_(asked, 1))
        pthread_atfork(before, after, after);
#else
    (void)asked, (void)before, (void)after;
#endif
}

#endif
