/* What we ask of the system and the C library for this process. None of these changes errno. */
#ifndef GOBITS_SRC_PLATFORM_PROCESS_H
#define GOBITS_SRC_PLATFORM_PROCESS_H

#include <gobits/internal/platform/compiler.h>

/* Only where a process can fork need it tell itself from its parent. */
#if defined(_WIN32) || defined(__wasm__)
#define GO_CAN_FORK_ 0
#else
#define GO_CAN_FORK_ 1
#endif

/* What go_wipe_on_fork_ works in: a multiple of the page size, on every kernel that has it. */
#if !defined(__linux__)
#define GO_WIPE_UNIT_ ((size_t)GO_CACHE_LINE_)
#elif defined(__x86_64__) || defined(__i386__)
#define GO_WIPE_UNIT_ ((size_t)4 << 10)
#else
#define GO_WIPE_UNIT_ ((size_t)64 << 10)
#endif

/* Before a function that should also run when the program ends or the library is unloaded. */
#if GO_GNU_
#define GO_AT_UNLOAD_ __attribute__((destructor))
#else
#define GO_AT_UNLOAD_
#endif

/* Secret bits, at the cost of a system call, or 0 if the system refuses. */
uint64_t go_system_random_(void);

/* A positive number that differs between a forked process and its parent. */
long go_process_id_(void);

/*
 * Asks that every forked child find zeros in these bytes. Returns false if the system cannot do
 * that. `start` and `size` are multiples of GO_WIPE_UNIT_, within a static that has no initializer.
 */
bool go_wipe_on_fork_(void *start, size_t size);

/*
 * Lets malloc keep twice this many freed bytes for reuse, where it would give them back and fault
 * them in again. Only the first call counts, and limits that the program set with mallopt stand.
 */
void go_let_malloc_keep_(size_t size);

#endif
