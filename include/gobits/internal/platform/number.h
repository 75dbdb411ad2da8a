/*
 * Telling number types apart, and comparing floating-point numbers by their bits. Under -ffast-math
 * the compiler takes it that no number is NaN, and the processor that subnormals are zero. Neither
 * can affect a comparison of integers.
 */
#ifndef GOBITS_INTERNAL_PLATFORM_NUMBER_H
#define GOBITS_INTERNAL_PLATFORM_NUMBER_H

#include <gobits/internal/platform/compiler.h>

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

/* A floating-point number's *rank* is an integer in the same order. -0 and +0 both have rank 0. */
#define GO_RANK_OF_NAN_ INT64_MIN

GO_INLINE_ int64_t go_rank_of_bits_(bool negative, uint64_t magnitude, uint64_t infinity) {
    if (magnitude > infinity)
        return GO_RANK_OF_NAN_;
    return negative ? -(int64_t)magnitude : (int64_t)magnitude;
}

/*
 * The rank of the float, double or long double at `from`, and its sign bit. A long double is ranked
 * as the nearest double, so two that differ may tie.
 */
GO_INLINE_ int64_t go_floating_rank_(const void *from, size_t size, bool *negative) {
    union {
        uint32_t narrow_bits;
        uint64_t bits;
        double plain;
        long double wide;
    } x;
    memcpy(&x, from, size < sizeof x ? size : sizeof x);
    if (size == sizeof x.narrow_bits) {
        *negative = x.narrow_bits >> 31;
        return go_rank_of_bits_(*negative, x.narrow_bits & INT32_MAX, 0x7f800000);
    }
    if (size != sizeof x.bits)
        x.plain = (double)x.wide;
    *negative = x.bits >> 63;
    return go_rank_of_bits_(*negative, x.bits & INT64_MAX, (uint64_t)0x7ff << 52);
}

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
        bool negative;                                                                             \
        int64_t x = go_floating_rank_(&a, sizeof a, &negative),                                    \
                y = go_floating_rank_(&b, sizeof b, &negative);                                    \
        if (x != y || x == GO_RANK_OF_NAN_)                                                        \
            return x < y ? -1 : 1;                                                                 \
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
