/* Sorts a type, at compile time, into the kinds that the map can hash, compare and show. */
#ifndef GOBITS_INTERNAL_PLATFORM_KIND_H
#define GOBITS_INTERNAL_PLATFORM_KIND_H

#include <gobits/str.h>

/* One bit each, so that a struct key's kinds can be united. */
#define GO_KIND_SIGNED_ 1U
#define GO_KIND_UNSIGNED_ 2U
#define GO_KIND_POINTER_ 4U /* any but char *, which is too often meant as text */
#define GO_KIND_ARRAY_ 8U   /* of integers other than char, for the same reason */
#define GO_KIND_FLOAT_ 16U
#define GO_KIND_STR_ 32U
#define GO_KIND_OTHER_ 64U

/* Equal exactly when their bits are. */
#define GO_KINDS_BITWISE_ (GO_KIND_SIGNED_ | GO_KIND_UNSIGNED_ | GO_KIND_POINTER_ | GO_KIND_ARRAY_)

/*
 * GO_KIND_OF_(x) is the kind of the lvalue x, which is not evaluated. GO_KIND_OF_KEY_(x) is the
 * same, but may fail to compile for a struct, which is no plain key anyway. That lets it recognise
 * a pointer to any type, where GO_KIND_OF_ needs a GNU builtin to do so.
 */
#ifdef __cplusplus

extern "C++" {
template <typename T> constexpr bool go_is_char_() {
    return std::is_same<typename std::remove_cv<T>::type, char>::value;
}

template <typename T, typename Element = typename std::remove_extent<T>::type>
constexpr unsigned go_kind_of_() {
    return std::is_same<const T, const GoStr>::value                     ? GO_KIND_STR_
           : std::is_floating_point<T>::value                            ? GO_KIND_FLOAT_
           : std::is_unsigned<T>::value                                  ? GO_KIND_UNSIGNED_
           : std::is_integral<T>::value || std::is_enum<T>::value        ? GO_KIND_SIGNED_
           : std::is_integral<Element>::value && !go_is_char_<Element>() ? GO_KIND_ARRAY_
           : std::is_pointer<T>::value && !go_is_char_<typename std::remove_pointer<T>::type>()
               ? GO_KIND_POINTER_
               : GO_KIND_OTHER_;
}
}

#define GO_IS_OF_TYPE_(x, T) (std::is_same<decltype(&(x)), T *>::value)
#define GO_IS_ARRAY_(x) std::is_array<GO_TYPEOF_VALUE_(x)>::value
#define GO_KIND_OF_(x) go_kind_of_<GO_TYPEOF_VALUE_(x)>()
#define GO_KIND_OF_KEY_(x) GO_KIND_OF_(x)

#else

#define GO_IS_OF_TYPE_(x, T) _Generic(&(x), T * : 1, default : 0)

/* The "rest" are the types that GO_KIND_OF_DECAYED_, below, does not list. */
#if GO_GNU_
/* Class 1 is the integers, of which only the 128-bit ones get this far; class 5 is the pointers. */
#define GO_KIND_OF_REST_(x)                                                                        \
    (GO_IS_ARRAY_(x)                   ? GO_KIND_OTHER_                                            \
     : __builtin_classify_type(x) == 1 ? GO_KIND_UNSIGNED_                                         \
     : __builtin_classify_type(x) == 5 ? GO_KIND_POINTER_                                          \
                                       : GO_KIND_OTHER_)
#define GO_KIND_OF_REST_OF_KEY_(x) GO_KIND_OF_REST_(x)
#else
#define GO_KIND_OF_REST_(x) GO_KIND_OTHER_
/* Of the types that are left, `!` takes only pointers and arrays. It must compile for GoStr too. */
#define GO_KIND_OF_REST_OF_KEY_(x)                                                                 \
    (sizeof(!_Generic((x), GoStr : 0, default                                                      \
                      : (x))) &&                                                                   \
             !GO_IS_ARRAY_(x)                                                                      \
         ? GO_KIND_POINTER_                                                                        \
         : GO_KIND_OTHER_)
#endif

/* clang-format off */
/* An array changes its type when it is used as a value, and unlike an atomic, as a parameter too. */
#ifdef __TINYC__
#define GO_IS_ARRAY_(x) _Generic((x), GO_UNQUALIFIED_(__typeof__(x)): 0, default: 1)
#else
#define GO_IS_ARRAY_(x) GO_DECAYS_TO_(__typeof__(x), __typeof__((void)0, (x)))
#define GO_DECAYS_TO_(T, Value) _Generic((const volatile T *)0, const volatile Value *: 0,         \
    default: _Generic((void (*)(T))0, void (*)(Value): 1, default: 0))
#endif

#define GO_KIND_OF_INTEGER_(T, kind) T: (kind), T *: 0U, const T *: 0U
#define GO_KIND_OF_DECAYED_(x, REST) _Generic((x),                                                 \
    GO_KIND_OF_INTEGER_(signed char, GO_KIND_SIGNED_),                                             \
    GO_KIND_OF_INTEGER_(short, GO_KIND_SIGNED_),                                                   \
    GO_KIND_OF_INTEGER_(int, GO_KIND_SIGNED_),                                                     \
    GO_KIND_OF_INTEGER_(long, GO_KIND_SIGNED_),                                                    \
    GO_KIND_OF_INTEGER_(long long, GO_KIND_SIGNED_),                                               \
    GO_KIND_OF_INTEGER_(_Bool, GO_KIND_UNSIGNED_),                                                 \
    GO_KIND_OF_INTEGER_(unsigned char, GO_KIND_UNSIGNED_),                                         \
    GO_KIND_OF_INTEGER_(unsigned short, GO_KIND_UNSIGNED_),                                        \
    GO_KIND_OF_INTEGER_(unsigned, GO_KIND_UNSIGNED_),                                              \
    GO_KIND_OF_INTEGER_(unsigned long, GO_KIND_UNSIGNED_),                                         \
    GO_KIND_OF_INTEGER_(unsigned long long, GO_KIND_UNSIGNED_),                                    \
    char: (char)-1 < 0 ? GO_KIND_SIGNED_ : GO_KIND_UNSIGNED_,                                      \
    float: GO_KIND_FLOAT_, double: GO_KIND_FLOAT_, long double: GO_KIND_FLOAT_,                    \
    void *: GO_KIND_POINTER_, const void *: GO_KIND_POINTER_,                                      \
    char *: GO_KIND_OTHER_, const char *: GO_KIND_OTHER_,                                          \
    GoStr: GO_KIND_STR_,                                                                           \
    default: REST(x))
/* clang-format on */

/* 0 above is a pointer to an integer, which may be an array in disguise. */
#define GO_KIND_BY_(x, REST)                                                                       \
    (GO_KIND_OF_DECAYED_(x, REST) != 0 ? GO_KIND_OF_DECAYED_(x, REST)                              \
     : GO_IS_ARRAY_(x)                 ? GO_KIND_ARRAY_                                            \
                                       : GO_KIND_POINTER_)
#define GO_KIND_OF_(x) GO_KIND_BY_(x, GO_KIND_OF_REST_)
#define GO_KIND_OF_KEY_(x) GO_KIND_BY_(x, GO_KIND_OF_REST_OF_KEY_)

#endif

#endif
