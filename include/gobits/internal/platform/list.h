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

/*
 * GO_SLICE_LIST_(Name, STORAGE, a, b, ...) is a slice of type Name that holds the list. STORAGE is
 * GO_LITERAL_ or GO_TEMPORARY_.
 */
#ifndef __TINYC__

#define GO_SLICE_LIST_(Name, STORAGE, ...)                                                         \
    Name##_from(STORAGE(Name##_elem_, __VA_ARGS__), GO_COUNT_(Name##_elem_, __VA_ARGS__))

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
