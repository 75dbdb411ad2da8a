/* Compiler differences, each behind one name. Nothing here is public. */
#ifndef GOBITS_INTERNAL_PLATFORM_COMPILER_H
#define GOBITS_INTERNAL_PLATFORM_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
#define GO_BEGIN_C_ extern "C" {
#define GO_END_C_ }
#define GO_STATIC_ASSERT_(condition, message) static_assert(condition, message)
#define GO_ALIGNOF_(T) alignof(T)
#else
#define GO_BEGIN_C_
#define GO_END_C_
#define GO_STATIC_ASSERT_(condition, message) _Static_assert(condition, message)
#define GO_ALIGNOF_(T) _Alignof(T)
#endif

#if defined(__GNUC__) || defined(__clang__)
#define GO_GNU_ 1
#define GO_UNUSED_ __attribute__((unused))
#define GO_COLD_ __attribute__((cold))
#define GO_PURE_ __attribute__((pure))
#define GO_NORETURN_ __attribute__((noreturn))
#define GO_LIKELY_(condition) __builtin_expect(!!(condition), 1)
#define GO_UNLIKELY_(condition) __builtin_expect(!!(condition), 0)
#define GO_PREFETCH_(address) __builtin_prefetch(address)
#define GO_ASSUME_(condition) ((condition) ? (void)0 : __builtin_unreachable())
#else
#define GO_GNU_ 0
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
 */
#define GO_FUNC_ static inline GO_UNUSED_
#if GO_GNU_ && defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
#define GO_INLINE_ static inline __attribute__((always_inline, unused))
#define GO_OUTLINE_ static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define GO_INLINE_ static __forceinline
#define GO_OUTLINE_ static __declspec(noinline)
#else
#define GO_INLINE_ GO_FUNC_
#define GO_OUTLINE_ GO_FUNC_
#endif

/* Before a loop of at most eight turns. clang unrolls those unasked. */
#if GO_GNU_ && !defined(__clang__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define GO_UNROLL_ _Pragma("GCC unroll 8")
#else
#define GO_UNROLL_
#endif

#if GO_GNU_ && defined(__MINGW32__) && !defined(__clang__)
#define GO_PRINTF_(format_at, args_at) __attribute__((format(gnu_printf, format_at, args_at)))
#elif GO_GNU_
#define GO_PRINTF_(format_at, args_at) __attribute__((format(printf, format_at, args_at)))
#else
#define GO_PRINTF_(format_at, args_at)
#endif

#define GO_AN_LVALUE_OF_(T) (*(T *)(void *)0)

/* The complete type T, without a `const` on the whole of it. */
#ifdef __cplusplus
extern "C++" {
template <class T> struct GoUnqualified_ { typedef T type; };
template <class T> struct GoUnqualified_<const T> { typedef T type; };
}
#define GO_UNQUALIFIED_(T) GoUnqualified_<T>::type
#elif defined(__TINYC__)
#define GO_UNQUALIFIED_(T) __typeof__(((T(*)(void))0)())
#else
/* clang-format off */
#define GO_UNQUALIFIED_(T) __typeof__(_Generic((T *)0,                                             \
    const T *: ((void)0, GO_AN_LVALUE_OF_(T)), default: GO_AN_LVALUE_OF_(T)))
/* clang-format on */
#endif

/* Whether copying the bytes of the complete type T copies its value, as it always does in C. */
#ifdef __cplusplus
extern "C++" {
#include <type_traits>

template <class T, class Element = typename std::remove_all_extents<T>::type>
constexpr bool go_is_plain_data_() {
    return std::is_trivially_destructible<Element>::value &&
           (std::is_trivially_copyable<Element>::value ||
            std::is_trivially_copy_constructible<Element>::value);
}
}
#define GO_IS_PLAIN_DATA_(T) go_is_plain_data_<T>()
#else
#define GO_IS_PLAIN_DATA_(T) 1
#endif

/* Whether the address of the function `f` has this type. */
#ifdef __cplusplus
#define GO_IS_FUNCTION_(f, Pointer) (std::is_convertible<decltype(&f), Pointer>::value)
#else
#define GO_IS_FUNCTION_(f, Pointer) _Generic(&f, Pointer : 1, default : 0)
#endif

/* Ends a declaring macro, so that the user's semicolon is needed and draws no warning. */
#define GO_END_DECL_ struct GoEndOfDeclaration_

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
