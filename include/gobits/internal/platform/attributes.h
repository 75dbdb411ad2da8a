/* What we tell the compiler about functions and branches. Each is empty where it is unknown. */
#ifndef GOBITS_INTERNAL_PLATFORM_ATTRIBUTES_H
#define GOBITS_INTERNAL_PLATFORM_ATTRIBUTES_H

#include <gobits/internal/platform/language.h>

#if GO_GNU_
#define GO_UNUSED_ __attribute__((unused))
#define GO_COLD_ __attribute__((cold))
#define GO_PURE_ __attribute__((pure))
#define GO_NORETURN_ __attribute__((noreturn))
#define GO_LIKELY_(condition) __builtin_expect(!!(condition), 1)
#define GO_UNLIKELY_(condition) __builtin_expect(!!(condition), 0)
#define GO_PREFETCH_(address) __builtin_prefetch(address)
#define GO_ASSUME_(condition) ((condition) ? (void)0 : __builtin_unreachable())
#else
#define GO_UNUSED_
#define GO_COLD_
#define GO_PURE_
#ifdef _MSC_VER
#define GO_NORETURN_ __declspec(noreturn)
#else
#define GO_NORETURN_
#endif
#define GO_LIKELY_(condition) (condition)
#define GO_UNLIKELY_(condition) (condition)
#define GO_PREFETCH_(address) ((void)(address))
#define GO_ASSUME_(condition) ((void)0)
#endif

/*
 * Stands first in the declaration of a function whose only effect is its result, so that dropping
 * the result draws a warning. gcc's own attribute would warn of a cast to void too.
 */
#if defined(__clang__)
#define GO_MUST_USE_ __attribute__((warn_unused_result))
#elif GO_GNU_ && __GNUC__ >= 11
#define GO_MUST_USE_ __extension__ [[nodiscard]]
#else
#define GO_MUST_USE_
#endif

/* Makes any use of a function a compile error, where the compiler can. Its body should panic. */
#if defined(__clang__) || (GO_GNU_ && __GNUC__ >= 12)
#define GO_REFUSED_(why) __attribute__((unavailable(why)))
#else
#define GO_REFUSED_(why)
#endif

/* Marks what the shared library exports. */
#if defined(_WIN32) && defined(GO_BUILDING_SHARED_)
#define GO_API_ __declspec(dllexport)
#elif GO_GNU_ && !defined(_WIN32)
#define GO_API_ __attribute__((visibility("default")))
#else
#define GO_API_
#endif

/*
 * Three kinds of function live in headers:
 *   GO_FUNC_     the compiler decides. The only kind whose address may be stored in a descriptor
 *                and then called directly: gcc -Og fails on an always_inline one.
 *   GO_INLINE_   a hot path that must inline, so that its constant descriptor folds away.
 *   GO_OUTLINE_  a slow path specialised for one type, kept out of its callers.
 * Forced inlining is most of the time that a compile takes. Builds that test something other than
 * speed leave it out: those under gcc's AddressSanitizer, and any that defines GO_COMPILE_QUICKLY_.
 */
#define GO_FUNC_ static inline GO_UNUSED_
#if GO_GNU_ && defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) &&                          \
    !defined(GO_COMPILE_QUICKLY_)
#define GO_INLINE_ static inline __attribute__((always_inline, unused))
#define GO_OUTLINE_ static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define GO_INLINE_ static __forceinline
#define GO_OUTLINE_ static __declspec(noinline)
#else
#define GO_INLINE_ GO_FUNC_
#define GO_OUTLINE_ GO_FUNC_
#endif

/* Unrolls the loop that follows up to eight times. clang is left to decide for itself. */
#if GO_GNU_ && !defined(__clang__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define GO_UNROLL_ _Pragma("GCC unroll 8")
#else
#define GO_UNROLL_
#endif

/* Has the compiler check a function's arguments against its format, as it does for printf. */
#if GO_GNU_ && defined(__MINGW32__) && !defined(__clang__)
#define GO_PRINTF_(format_at, args_at) __attribute__((format(gnu_printf, format_at, args_at)))
#elif GO_GNU_
#define GO_PRINTF_(format_at, args_at) __attribute__((format(printf, format_at, args_at)))
#else
#define GO_PRINTF_(format_at, args_at)
#endif

#endif
