/* Ways to name a type and to ask about one, which C, C++ and tcc each spell differently. */
#ifndef GOBITS_INTERNAL_PLATFORM_TYPES_H
#define GOBITS_INTERNAL_PLATFORM_TYPES_H

#include <gobits/internal/platform/language.h>

#ifdef __cplusplus
extern "C++" {
#include <type_traits>
}
#endif

/*
 * GO_TYPEOF_(T) is the type T as one word, so that a name or a `*` can follow it even if T is such
 * as `void (*)(int)`. GO_TYPEOF_VALUE_(x) is the type of the expression x, which is not evaluated.
 * MSVC has __typeof__ in C only.
 */
#if defined(__cplusplus) && !GO_GNU_
extern "C++" {
template <class T> using GoSameType_ = T;
template <class T> using GoWithoutReference_ = typename std::remove_reference<T>::type;
}
#define GO_TYPEOF_(T) GoSameType_<T>
#define GO_TYPEOF_VALUE_(x) GoWithoutReference_<decltype(x)>
#else
#define GO_TYPEOF_(T) __typeof__(T)
#define GO_TYPEOF_VALUE_(x) __typeof__(x)
#endif

/*
 * An object of type T, for sizeof, _Generic and the like, which do not evaluate it. Its address is
 * not null, since clang warns of following a null pointer even there.
 */
#define GO_AN_LVALUE_OF_(T) (*(T *)(void *)1)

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

/* Stands after `struct`, for a type through which objects of other types are read and written. */
#if GO_GNU_
#define GO_MAY_ALIAS_ __attribute__((may_alias))
#else
#define GO_MAY_ALIAS_
#endif

/* Declares `name` as n elements of type T that are not initialised, and need no constructor. */
#ifdef __cplusplus
extern "C++" {
template <class T, size_t n> union GoRoom_ {
    GoRoom_() {}
    T elements[n];
};
}
#define GO_ROOM_(T, name, n)                                                                       \
    GoRoom_<T, (n)> name##room_;                                                                   \
    T *const name = name##room_.elements
#else
#define GO_ROOM_(T, name, n) T name[n]
#endif

/*
 * Whether the type T, a typedef's name, is a pointer or a GoStr. C has no way to ask that of every
 * pointer, so without GNU's builtin only those to void and to char are known.
 */
struct GoStr;
/* clang-format off */
#ifdef __cplusplus
#define GO_IS_POINTER_OR_STRING_(T)                                                                \
    (std::is_pointer<T>::value || std::is_same<const T, const struct GoStr>::value)
#elif GO_GNU_
#define GO_IS_POINTER_OR_STRING_(T) _Generic((T *)0, struct GoStr *: 1, const struct GoStr *: 1,   \
    default: __builtin_classify_type(GO_AN_LVALUE_OF_(T)) == 5)
#else
#define GO_IS_POINTER_OR_STRING_(T) _Generic((GO_UNQUALIFIED_(T) *)0, struct GoStr *: 1,           \
    void **: 1, const void **: 1, char **: 1, const char **: 1, default: 0)
#endif
/* clang-format on */

/* The type A if the constant condition holds, and otherwise B. */
#ifdef __cplusplus
#define GO_TYPE_IF_(condition, A, B) std::conditional<(condition), A, B>::type
#else
/* clang-format off */
#define GO_TYPE_IF_(condition, A, B)                                                               \
    __typeof__(*_Generic((char (*)[(condition) ? 2 : 1])0, char (*)[2]: (A *)0, default: (B *)0))
/* clang-format on */
#endif

/* Whether the address of the function `f` has this type. */
#ifdef __cplusplus
#define GO_IS_FUNCTION_(f, Pointer) (std::is_convertible<decltype(&f), Pointer>::value)
#else
#define GO_IS_FUNCTION_(f, Pointer) _Generic(&f, Pointer : 1, default : 0)
#endif

#endif
