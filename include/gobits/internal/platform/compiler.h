/*
 * Differences between compilers, each behind one name, and what we assume of the processor and its
 * address space. Include this, not its parts. Nothing is public.
 */
#ifndef GOBITS_INTERNAL_PLATFORM_COMPILER_H
#define GOBITS_INTERNAL_PLATFORM_COMPILER_H

#include <gobits/internal/platform/attributes.h>
#include <gobits/internal/platform/language.h>
#include <gobits/internal/platform/types.h>

/* Go's maxAlloc on amd64, or half of a smaller address space. No allocation is larger. */
#if PTRDIFF_MAX > INT32_MAX
#define GO_MAX_ALLOC_ ((size_t)1 << 48)
#else
#define GO_MAX_ALLOC_ ((size_t)PTRDIFF_MAX)
#endif

#define GO_CACHE_LINE_ 64

/* Rounds n up to a multiple of a power of two. */
#define GO_ROUND_UP_(n, unit) (((n) + (unit)-1) & ~((size_t)(unit)-1))

/* The vector instructions in use: at most one of these is defined. */
#if defined(GO_FORCE_SWAR) || defined(__TINYC__)
#elif defined(__SSE2__) || defined(_M_X64)
#define GO_SSE2_ 1
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define GO_NEON_ 1
#endif

#endif
