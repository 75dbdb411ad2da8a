/* What the operating system knows of this process. None of these changes errno. */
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

/* Secret bits, at the cost of a system call, or 0 if the system refuses. */
uint64_t go_system_random_(void);

/* A positive number that differs between a forked process and its parent. */
long go_process_id_(void);

/*
 * Asks that every forked child find zeros in these bytes. Returns false if the system cannot do
 * that. `start` and `size` are multiples of GO_WIPE_UNIT_, within a static that has no initializer.
 */
bool go_wipe_on_fork_(void *start, size_t size);

#endif
