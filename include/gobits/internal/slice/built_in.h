/*
 * The *built-in* slice types are those that the library itself declares. Every file sees them, so
 * all but their hottest functions are only declared here, and compiled in src/built_in/.
 */
#ifndef GOBITS_INTERNAL_SLICE_BUILT_IN_H
#define GOBITS_INTERNAL_SLICE_BUILT_IN_H

#include <gobits/internal/slice/declare_slice.h>

/* Has the effect of GO_SLICE_WITH(). */
#define GO_BUILT_IN_SLICE_(Name, T, growth)                                                        \
    GO_SLICE_STRUCT_(Name, T);                                                                     \
    GO_BUILT_IN_FUNCS_(Name, T, growth)
#define GO_BUILT_IN_FUNCS_(Name, T, growth)                                                        \
    typedef T Name##_plain_;                                                                       \
    enum { Name##_alloc_offset_ };                                                                 \
    GO_SLICE_HOT_FUNCS_(Name, T, growth)                                                           \
    GO_BEGIN_C_                                                                                    \
    GO_BUILT_IN_TWINS_(Name, make, ptrdiff_t, ptrdiff_t)                                           \
    GO_API_ void Name##_clear(Name);                                                               \
    GO_API_ bool Name##_next_chunk(Name *, ptrdiff_t, Name *);                                     \
    GO_MUST_USE_ GO_API_ ptrdiff_t Name##_index_func(Name, Name##_tester_, void *);                \
    GO_MUST_USE_ GO_API_ bool Name##_contains_func(Name, Name##_tester_, void *);                  \
    GO_MUST_USE_ GO_API_ Name Name##_delete_func(Name, Name##_tester_, void *);                    \
    GO_API_ void Name##_reverse(Name);                                                             \
    GO_MUST_USE_ GO_API_ Name Name##_delete(Name, ptrdiff_t, ptrdiff_t);                           \
    GO_BUILT_IN_TWINS_(Name, insert, Name, ptrdiff_t, T)                                           \
    GO_BUILT_IN_TWINS_(Name, insert_slice, Name, ptrdiff_t, Name)                                  \
    GO_BUILT_IN_TWINS_(Name, replace, Name, ptrdiff_t, ptrdiff_t, Name)                            \
    GO_BUILT_IN_TWINS_(Name, grow, Name, ptrdiff_t)                                                \
    GO_BUILT_IN_TWINS_(Name, clone, Name)                                                          \
    GO_BUILT_IN_TWINS_(Name, concat, const Name *, ptrdiff_t)                                      \
    GO_BUILT_IN_TWINS_(Name, repeat, Name, ptrdiff_t)                                              \
    GO_API_ void Name##_sort_func(Name, Name##_comparer_, void *);                                 \
    GO_API_ void Name##_sort_stable_func(Name, Name##_comparer_, void *);                          \
    GO_MUST_USE_ GO_API_ bool Name##_is_sorted_func(Name, Name##_comparer_, void *);               \
    GO_API_ bool Name##_binary_search_func(Name, T, Name##_comparer_, void *, ptrdiff_t *);        \
    GO_MUST_USE_ GO_API_ int Name##_compare_func(Name, Name, Name##_comparer_, void *);            \
    GO_MUST_USE_ GO_API_ T Name##_min_func(Name, Name##_comparer_, void *);                        \
    GO_MUST_USE_ GO_API_ T Name##_max_func(Name, Name##_comparer_, void *);                        \
    GO_MUST_USE_ GO_API_ bool Name##_equal_func(Name, Name, Name##_matcher_, void *);              \
    GO_MUST_USE_ GO_API_ Name Name##_compact_func(Name, Name##_matcher_, void *);                  \
    GO_END_C_                                                                                      \
    GO_END_DECL_

#define GO_BUILT_IN_TWINS_(Name, verb, ...)                                                        \
    GO_MUST_USE_ GO_API_ Name Name##_##verb(GoArena *, __VA_ARGS__);                               \
    GO_API_ bool Name##_try_##verb(GoArena *, __VA_ARGS__, Name *);

/* Has the effect of GO_SLICE_EQUAL() and GO_SLICE_SORT(), with Go's `==` and `<`. */
#define GO_BUILT_IN_ORDER_(Name, T)                                                                \
    GO_BEGIN_C_                                                                                    \
    GO_MUST_USE_ GO_API_ ptrdiff_t Name##_index(Name, T);                                          \
    GO_MUST_USE_ GO_API_ bool Name##_contains(Name, T);                                            \
    GO_MUST_USE_ GO_API_ bool Name##_equal(Name, Name);                                            \
    GO_MUST_USE_ GO_API_ Name Name##_compact(Name);                                                \
    GO_API_ void Name##_sort(Name);                                                                \
    GO_API_ void Name##_sort_stable(Name);                                                         \
    GO_API_ void Name##_sort_stable_with(Name, Name);                                              \
    GO_MUST_USE_ GO_API_ bool Name##_is_sorted(Name);                                              \
    GO_API_ bool Name##_binary_search(Name, T, ptrdiff_t *);                                       \
    GO_MUST_USE_ GO_API_ int Name##_compare(Name, Name);                                           \
    GO_MUST_USE_ GO_API_ T Name##_min(Name);                                                       \
    GO_MUST_USE_ GO_API_ T Name##_max(Name);                                                       \
    GO_END_C_                                                                                      \
    GO_END_DECL_

/* Gives `macro`, or for a type with that order a macro that makes one error in place of hundreds.
 */
#define GO_UNLESS_BUILT_IN_(Name, macro) GO_FOURTH_(GO_BUILT_IN_##Name, ~, ~, macro, ~)
#define GO_BUILT_IN_GoByteSlice ~, ~, ~, GO_REFUSE_BUILT_IN_
#define GO_BUILT_IN_GoRuneSlice ~, ~, ~, GO_REFUSE_BUILT_IN_
#define GO_BUILT_IN_GoStrSlice ~, ~, ~, GO_REFUSE_BUILT_IN_
#define GO_REFUSE_BUILT_IN_(Name, ...)                                                             \
    GO_STATIC_ASSERT_(false, #Name " has sorting, searching and equality built in: delete this "   \
                                   "line, or for another order use GO_SLICE_SORT_AS")

#endif
