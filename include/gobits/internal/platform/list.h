/* What a slice's literal and its loop need from the compiler. */
#ifndef GOBITS_INTERNAL_PLATFORM_LIST_H
#define GOBITS_INTERNAL_PLATFORM_LIST_H

#include <gobits/internal/platform/literal.h>

/* The type of a variable that can be assigned the lvalue x, which is not evaluated. */
#ifdef __cplusplus
#define GO_VARIABLE_LIKE_(x) typename std::decay<decltype(x)>::type
#else
#define GO_VARIABLE_LIKE_(x) GO_UNQUALIFIED_(GO_TYPEOF_VALUE_(x))
#endif

/* An expression that compiles only if `has_cap`, which a string has not. Its error says why. */
#ifdef __cplusplus
extern "C++" {
template <bool has_cap> struct GoLoopOver_ {
    static_assert(has_cap, "loop_over_a_string_with_go_str_range");
};
}
#define GO_REQUIRE_NO_STRING_(has_cap) (void)sizeof(GoLoopOver_<(has_cap)>)
#else
#define GO_REQUIRE_NO_STRING_(has_cap)                                                             \
    (void)sizeof(struct { int loop_over_a_string_with_go_str_range : (has_cap) ? 1 : -1; })
#endif

/* An expression that compiles unless both a and b are C strings. Its error says why. */
#ifdef __cplusplus
extern "C++" {
template <class A, class B> struct GoCompared_ {
    template <class T>
    using IsText = std::is_same<const typename std::remove_pointer<T>::type *, const char *>;
    static_assert(!(std::is_pointer<A>::value && IsText<A>::value && IsText<B>::value),
                  "this_would_compare_addresses_so_use_strcmp_or_GoStr");
};
}
#define GO_REQUIRE_NO_TEXT_(a, b)                                                                  \
    (void)sizeof(GoCompared_<typename std::decay<decltype(a)>::type,                               \
                             typename std::decay<decltype(b)>::type>)
#else
/* clang-format off */
#define GO_IS_TEXT_(x) _Generic((x), char *: 1, const char *: 1, default: 0)
#define GO_REQUIRE_NO_TEXT_(a, b) (void)sizeof(struct {                                            \
    int this_would_compare_addresses_so_use_strcmp_or_GoStr : GO_IS_TEXT_(a) && GO_IS_TEXT_(b) ? -1 : 1; })
/* clang-format on */
#endif

/*
 * GO_COUNT_ for a user's list. C takes a string literal for a list of its characters and a NUL. So
 * where T allows that, the list is counted as one of a type that takes every number and no string.
 */
#ifdef __cplusplus
extern "C++" {
struct GoNoLiteralUseAppendStr_ {
    GoNoLiteralUseAppendStr_(long long = 0);
};
template <class T>
using GoListed_ =
    typename std::conditional<std::is_integral<T>::value, GoNoLiteralUseAppendStr_, T>::type;
}
#define GO_COUNT_LIST_(T, ...) GO_COUNT_(GoListed_<T>, __VA_ARGS__)
#else
/* clang-format off */
#define GO_LISTED_(T) __typeof__(_Generic(GO_AN_LVALUE_OF_(T), char: 0.0, signed char: 0.0,        \
    unsigned char: 0.0, unsigned short: 0.0, int: 0.0, unsigned: 0.0, default: GO_AN_LVALUE_OF_(T)))
#define GO_COUNT_LIST_(T, ...) ((ptrdiff_t)(sizeof((GO_LISTED_(T)[])                               \
    {__VA_ARGS__} /* a string literal would bring its NUL: use GoByteSlice_append_str */           \
    ) / sizeof(GO_LISTED_(T))))
/* clang-format on */
#endif

/*
 * GO_SLICE_LIST_(Name, STORAGE, a, b, ...) is a slice of type Name that holds the list. STORAGE is
 * GO_LITERAL_ or GO_TEMPORARY_.
 */
#ifndef __TINYC__

#define GO_SLICE_LIST_(Name, STORAGE, ...)                                                         \
    Name##_from(STORAGE(Name##_elem_, __VA_ARGS__), GO_COUNT_LIST_(Name##_elem_, __VA_ARGS__))

#else

/*
 * tcc cannot count a list of structs. But each element takes at least two characters to write, with
 * its comma, which bounds the count. So the list goes into a zeroed array of that length, followed
 * by a *mark*, an element whose bytes are all 1. The mark's index is the count.
 */
#define GO_SLICE_LIST_(Name, STORAGE, ...)                                                         \
    (*(Name *)go_list_up_to_mark_(&(GoList_){0}, sizeof(Name##_elem_),                             \
                                  GO_COUNTED_(Name##_elem_, sizeof #__VA_ARGS__ / 2 + 1,           \
                                              __VA_ARGS__, GO_LIST_MARK_(Name##_elem_)),           \
                                  sizeof #__VA_ARGS__ / 2 + 1))
#define GO_LIST_MARK_(T) *(T *)memset((char[sizeof(T)]){0}, 1, sizeof(T))

/* Laid out as every slice is. */
typedef struct GoList_ {
    const void *ptr;
    ptrdiff_t len, cap;
} GoList_;

GO_FUNC_ void *go_list_up_to_mark_(GoList_ *list, size_t size, const void *ptr, ptrdiff_t room) {
    while (!((const char *)ptr)[(size_t)--room * size])
        continue;
    *list = (GoList_){ptr, room, room};
    return list;
}

#endif

#endif
