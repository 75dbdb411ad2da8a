/* Telling number types apart, and comparing numbers in a way that -ffast-math cannot change. */
#ifndef GOBITS_INTERNAL_PLATFORM_NUMBER_H
#define GOBITS_INTERNAL_PLATFORM_NUMBER_H

#include <gobits/internal/platform/float_bits.h>

typedef enum GoNumberKind_ {
    GO_NOT_A_NUMBER_TYPE_,
    GO_SIGNED_,
    GO_UNSIGNED_,
    GO_FLOATING_
} GoNumberKind_;

/* clang-format off */
/*
 * GO_NUMBER_KIND_(x)  the kind of the expression x, a constant. bool is unsigned.
 * GO_ANSWER_(x)       the result x of a user's predicate as an int, which is 0 only if x is false
 *                     and negative only if x is
 */
#ifdef __cplusplus
extern "C++" {
template <class T> constexpr GoNumberKind_ go_number_kind_() {
    return std::is_floating_point<T>::value ? GO_FLOATING_
           : !std::is_integral<T>::value    ? GO_NOT_A_NUMBER_TYPE_
           : std::is_signed<T>::value       ? GO_SIGNED_
                                            : GO_UNSIGNED_;
}
template <class T> inline int go_answer_(const T &x, std::true_type) { return x < 0 ? -1 : x > 0; }
template <class T> inline int go_answer_(const T &x, std::false_type) { return x ? 1 : 0; }
template <class T> inline int go_answer_(const T &x) { return go_answer_(x, std::is_signed<T>()); }
inline int go_answer_(int x) { return x; }
}
#define GO_NUMBER_KIND_(x) go_number_kind_<typename std::decay<decltype(x)>::type>()
#define GO_ANSWER_(x) go_answer_(x)
#else
#define GO_NUMBER_KIND_(x) _Generic((x),                                                           \
    signed char: GO_SIGNED_, short: GO_SIGNED_, int: GO_SIGNED_, long: GO_SIGNED_,                 \
    long long: GO_SIGNED_, _Bool: GO_UNSIGNED_, unsigned char: GO_UNSIGNED_,                       \
    unsigned short: GO_UNSIGNED_, unsigned: GO_UNSIGNED_, unsigned long: GO_UNSIGNED_,             \
    unsigned long long: GO_UNSIGNED_, float: GO_FLOATING_, double: GO_FLOATING_,                   \
    long double: GO_FLOATING_, default: GO_NOT_A_NUMBER_TYPE_)
GO_FUNC_ int go_answer_of_int_(int x) { return x; }
GO_FUNC_ int go_answer_of_long_(long long x) { return x < 0 ? -1 : x > 0; }
GO_FUNC_ int go_answer_of_double_(double x) { return x < 0 ? -1 : x > 0; }
GO_FUNC_ int go_answer_of_bool_(bool x) { return x; }
#define GO_ANSWER_(x) _Generic((x),                                                                \
    signed char: go_answer_of_int_, short: go_answer_of_int_, int: go_answer_of_int_,              \
    long: go_answer_of_long_, long long: go_answer_of_long_, float: go_answer_of_double_,          \
    double: go_answer_of_double_, default: go_answer_of_bool_)(x)
#endif
/* clang-format on */

/* x if it is a number, and otherwise 0, so that arithmetic on it compiles for any x. */
/* clang-format off */
#ifdef __cplusplus
extern "C++" {
template <class T> inline T go_number_or_0_(const T &x, std::true_type) { return x; }
template <class T> inline int go_number_or_0_(const T &, std::false_type) { return 0; }
}
#define GO_NUMBER_OR_0_(x)                                                                         \
    go_number_or_0_(x, std::is_arithmetic<typename std::decay<decltype(x)>::type>())
#else
#define GO_NUMBER_OR_0_(x) _Generic((x), int: (x), long: (x), long long: (x), unsigned: (x),       \
    unsigned long: (x), unsigned long long: (x), float: (x), double: (x), default: 0)
#endif
/* clang-format on */

/* Whether the optimiser has found the variable to be true, whatever the program's input. */
#if GO_GNU_
#define GO_IS_PROVED_(variable) (__builtin_constant_p(variable) && (variable))
#else
#define GO_IS_PROVED_(variable) ((void)(variable), false)
#endif

/*
 * GO_IS_LESS_ is `<` with NaN before all else, and GO_IS_EQUAL_ is `==`, whatever the flags. The
 * comments beside the operators are for the user, to whom an error about a struct quotes the line.
 */
#define GO_PLAINLY_LESS_(a, b)                                                                     \
    ((int)((a) < (b) /* for a GoStr use go_str_less */) | ((int)((a) != (a)) & (int)((b) == (b))))

#if !defined(__FAST_MATH__) && !defined(__ASSOCIATIVE_MATH__) &&                                   \
    !(defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)

#define GO_IS_LESS_(a, b) GO_PLAINLY_LESS_(a, b)
#define GO_IS_EQUAL_(a, b) ((a) == (b)) /* for a GoStr use go_str_equal */

#else

/* Defines a function that gives -1 if a is less than b, 0 if they are equal, and otherwise 1. */
#define GO_FLOATING_ORDER_FUNC_(function, T)                                                       \
    GO_FUNC_ int function(T a, T b) {                                                              \
        GoFloatBits_ x = go_float_bits_(&a, sizeof a), y = go_float_bits_(&b, sizeof b);           \
        if (x.rank != y.rank || x.nan)                                                             \
            return x.rank < y.rank ? -1 : 1;                                                       \
        return sizeof a > sizeof(double) ? (a > b) - (a < b) : 0;                                  \
    }
GO_FLOATING_ORDER_FUNC_(go_float_order_, float)
GO_FLOATING_ORDER_FUNC_(go_double_order_, double)
GO_FLOATING_ORDER_FUNC_(go_long_double_order_, long double)

/* clang-format off */
/* GO_FLOATING_OR_0_(x) is x if that is floating-point, so that what follows compiles for any x. */
#ifdef __cplusplus
extern "C++" {
template <class T> inline float go_floating_or_0_(const T &) { return 0; }
inline float go_floating_or_0_(float x) { return x; }
inline double go_floating_or_0_(double x) { return x; }
inline long double go_floating_or_0_(long double x) { return x; }
}
#define GO_FLOATING_OR_0_(x) go_floating_or_0_(x)
#else
#define GO_FLOATING_OR_0_(x)                                                                       \
    _Generic((x), float: (x), double: (x), long double: (x), default: 0.0F)
#endif
/* clang-format on */

#define GO_BOTH_FLOATING_(a, b)                                                                    \
    (GO_NUMBER_KIND_(a) == GO_FLOATING_ && GO_NUMBER_KIND_(b) == GO_FLOATING_)
#define GO_FLOATING_ORDER_(a, b) GO_ORDER_BY_WIDTH_(GO_FLOATING_OR_0_(a), GO_FLOATING_OR_0_(b))
#define GO_ORDER_BY_WIDTH_(a, b)                                                                   \
    (sizeof((a) + (b)) == sizeof(float)    ? go_float_order_((float)(a), (float)(b))               \
     : sizeof((a) + (b)) == sizeof(double) ? go_double_order_((double)(a), (double)(b))            \
                                           : go_long_double_order_(a, b))
#define GO_IS_LESS_(a, b)                                                                          \
    (GO_BOTH_FLOATING_(a, b) ? GO_FLOATING_ORDER_(a, b) < 0 : GO_PLAINLY_LESS_(a, b) != 0)
#define GO_IS_EQUAL_(a, b) (GO_BOTH_FLOATING_(a, b) ? GO_FLOATING_ORDER_(a, b) == 0 : (a) == (b))

#endif

#endif
