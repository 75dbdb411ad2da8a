/* Lists of elements written in place, which C and C++ spell differently. */
#ifndef GOBITS_INTERNAL_PLATFORM_LITERAL_H
#define GOBITS_INTERNAL_PLATFORM_LITERAL_H

#include <gobits/internal/platform/compiler.h>

/*
 * GO_COUNT_      the number of elements in a list, a constant; evaluates nothing
 * GO_TEMPORARY_  a pointer to the elements, which last at least to the end of the statement
 * GO_COUNTED_    the same, given their number, which tcc cannot work out for a list of structs
 * GO_LITERAL_    as GO_TEMPORARY_, lasting at least to the end of the block
 */
#ifdef __cplusplus

#ifdef _MSC_VER
#include <malloc.h>
#define GO_ALLOCA_(size) _alloca(size)
#else
#define GO_ALLOCA_(size) __builtin_alloca(size)
#endif

extern "C++" {
template <class T, size_t N> char (&go_count_(const T (&list)[N]))[N];

template <class T, size_t N> T *go_temporary_(T (&&list)[N]) {
    return list;
}

/* C++ has no temporary that outlives its statement, so the elements move into the frame. */
template <class T, size_t N> T *go_literal_(void *space, const T (&list)[N]) {
    size_t padding = (0 - reinterpret_cast<uintptr_t>(space)) % alignof(T);
    return static_cast<T *>(memcpy(static_cast<char *>(space) + padding, list, sizeof list));
}
}

#define GO_COUNT_(T, ...) ((ptrdiff_t)sizeof(go_count_<T>({__VA_ARGS__})))
#define GO_TEMPORARY_(T, ...) go_temporary_<T>({__VA_ARGS__})
#define GO_COUNTED_(T, count, ...) GO_TEMPORARY_(T, __VA_ARGS__)
#define GO_LITERAL_(T, ...)                                                                        \
    go_literal_<T>(GO_ALLOCA_(sizeof(T) * GO_COUNT_(T, __VA_ARGS__) + alignof(T)), {__VA_ARGS__})

#else

#define GO_COUNT_(T, ...) ((ptrdiff_t)(sizeof((T[]){__VA_ARGS__}) / sizeof(T)))
#define GO_TEMPORARY_(T, ...) ((T[]){__VA_ARGS__})
#define GO_COUNTED_(T, count, ...) ((T[count]){__VA_ARGS__})
#define GO_LITERAL_(T, ...) ((T[]){__VA_ARGS__})

#endif

/*
 * A list of structs as two arguments of a call, `pointer, count`. The elements may be followed by
 * some of all zeros, which are counted too, so the function that is called must make nothing of
 * those.
 */
#ifndef __TINYC__
#define GO_PADDED_LIST_(T, ...) GO_TEMPORARY_(T, __VA_ARGS__), GO_COUNT_(T, __VA_ARGS__)
#else
/* tcc cannot count a list of structs, but each takes at least two characters with its comma. */
#define GO_PADDED_LIST_(T, ...) (T[sizeof #__VA_ARGS__ / 2]){__VA_ARGS__}, sizeof #__VA_ARGS__ / 2
#endif

#endif
