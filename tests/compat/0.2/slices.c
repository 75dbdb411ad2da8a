/* What 0.2 added for slices, vecs and sorts. */
#include "slices.h"
#include "../0.1/expect.h"

GO_SLICE_SORT_DEFINE(Digits);
GO_VEC_DEFINE(Table);

#define SLICE(S, T)                                                                                \
    FIELD(S, ptr, T *);                                                                            \
    FIELD(S, len, ptrdiff_t);                                                                      \
    FIELD(S, cap, ptrdiff_t);                                                                      \
    SIGNATURE(S, S##_make, GoArena *, ptrdiff_t, ptrdiff_t);                                       \
    SIGNATURE(bool, S##_try_make, GoArena *, ptrdiff_t, ptrdiff_t, S *);                           \
    SIGNATURE(S, S##_from, T *, ptrdiff_t);                                                        \
    SIGNATURE(T *, S##_at, S, ptrdiff_t);                                                          \
    SIGNATURE(S, S##_slice, S, ptrdiff_t, ptrdiff_t);                                              \
    SIGNATURE(S, S##_slice3, S, ptrdiff_t, ptrdiff_t, ptrdiff_t);                                  \
    SIGNATURE(ptrdiff_t, S##_copy, S, S);                                                          \
    SIGNATURE(void, S##_clear, S);                                                                 \
    SLICE_TWINS(S, append, S, T);                                                                  \
    SLICE_TWINS(S, append_slice, S, S)
#define SLICE_TWINS(S, verb, ...)                                                                  \
    SIGNATURE(S, S##_##verb, GoArena *, __VA_ARGS__);                                              \
    SIGNATURE(bool, S##_try_##verb, GoArena *, __VA_ARGS__, S *)

SLICE(Digits, int);
SLICE(Rows, Row);
SLICE(Lines, GoStr);
HAS_TYPE((Lines *)0, GoStrSlice *);

SIGNATURE(Digits, Digits_slice_from, Digits, ptrdiff_t);
SIGNATURE(Digits, Digits_clip, Digits);
SIGNATURE(bool, Digits_next_chunk, Digits *, ptrdiff_t, Digits *);
SLICE_TWINS(Digits, replace, Digits, ptrdiff_t, ptrdiff_t, Digits);
SLICE_TWINS(Digits, concat, const Digits *, ptrdiff_t);
SLICE_TWINS(Digits, repeat, Digits, ptrdiff_t);

#define COMPARE int (*)(int, int, void *), void *
#define EQUAL bool (*)(int, int, void *), void *
#define TEST bool (*)(int, void *), void *
SIGNATURE(void, Digits_sort_func, Digits, COMPARE);
SIGNATURE(void, Digits_sort_stable_func, Digits, COMPARE);
SIGNATURE(bool, Digits_is_sorted_func, Digits, COMPARE);
SIGNATURE(bool, Digits_binary_search_func, Digits, int, COMPARE, ptrdiff_t *);
SIGNATURE(int, Digits_compare_func, Digits, Digits, COMPARE);
SIGNATURE(int, Digits_min_func, Digits, COMPARE);
SIGNATURE(int, Digits_max_func, Digits, COMPARE);
SIGNATURE(bool, Digits_equal_func, Digits, Digits, EQUAL);
SIGNATURE(Digits, Digits_compact_func, Digits, EQUAL);
SIGNATURE(ptrdiff_t, Digits_index_func, Digits, TEST);
SIGNATURE(bool, Digits_contains_func, Digits, TEST);
SIGNATURE(Digits, Digits_delete_func, Digits, TEST);
SIGNATURE(ptrdiff_t, go_search, ptrdiff_t, bool (*)(ptrdiff_t, void *), void *);

SIGNATURE(void, Digits_sort, Digits);
SIGNATURE(void, Digits_sort_stable, Digits);
SIGNATURE(void, Digits_sort_stable_with, Digits, Digits);
SIGNATURE(bool, Digits_is_sorted, Digits);
SIGNATURE(bool, Digits_binary_search, Digits, int, ptrdiff_t *);
SIGNATURE(int, Digits_compare, Digits, Digits);
SIGNATURE(int, Digits_min, Digits);
SIGNATURE(int, Digits_max, Digits);

#define VEC(V, S, T)                                                                               \
    FIELD(V, ptr, T *);                                                                            \
    FIELD(V, len, ptrdiff_t);                                                                      \
    FIELD(V, cap, ptrdiff_t);                                                                      \
    SIGNATURE(void, V##_init, V *, const GoAlloc *);                                               \
    SIGNATURE(void, V##_free, V *);                                                                \
    SIGNATURE(T *, V##_at, const V *, ptrdiff_t);                                                  \
    SIGNATURE(S, V##_view, const V *);                                                             \
    SIGNATURE(T, V##_pop, V *);                                                                    \
    SIGNATURE(void, V##_delete, V *, ptrdiff_t, ptrdiff_t);                                        \
    SIGNATURE(void, V##_truncate, V *, ptrdiff_t);                                                 \
    SIGNATURE(void, V##_clear, V *);                                                               \
    VEC_TWINS(V, push, V *, T);                                                                    \
    VEC_TWINS(V, extend, V *, S);                                                                  \
    VEC_TWINS(V, insert, V *, ptrdiff_t, T);                                                       \
    VEC_TWINS(V, reserve, V *, ptrdiff_t);                                                         \
    VEC_TWINS(V, resize, V *, ptrdiff_t);                                                          \
    VEC_TWINS(V, shrink, V *)
#define VEC_TWINS(V, verb, ...)                                                                    \
    SIGNATURE(void, V##_##verb, __VA_ARGS__);                                                      \
    SIGNATURE(bool, V##_try_##verb, __VA_ARGS__)

VEC(Row, Digits, int);
VEC(Table, Rows, Row);
SIGNATURE(Row, Row_clone, const GoAlloc *, Row);
SIGNATURE(bool, Row_try_clone, const GoAlloc *, Row, Row *);
SIGNATURE(void, Table_set, Table *, ptrdiff_t, Row);
SIGNATURE(Row, Table_take, Table *, ptrdiff_t);

SIGNATURE(void, Least_init, Row *);
VEC_TWINS(Least, push, Row *, int);
SIGNATURE(int, Least_pop, Row *);
SIGNATURE(int, Least_remove, Row *, ptrdiff_t);
SIGNATURE(void, Least_fix, Row *, ptrdiff_t);
SIGNATURE(void, Lightest_init, Row *, void *);
VEC_TWINS(Lightest, push, Row *, int, void *);
SIGNATURE(int, Lightest_pop, Row *, void *);
SIGNATURE(int, Lightest_remove, Row *, ptrdiff_t, void *);
SIGNATURE(void, Lightest_fix, Row *, ptrdiff_t, void *);

int main(void) {
    int weights[] = {9, 4, 0, 0};
    Digits digits = GO_SLICE_OF(Digits, 1, 0);
    Digits_sort(digits);
    Table table = {0};
    Table_resize(&table, 1);
    GO_FOR_EACH(digit, digits)
    Lightest_push(Table_at(&table, 0), digit, weights);
    EXPECT(weights[2] == 1 && weights[3] == 0);
    Table_extend(&table, Table_view(&table));
    EXPECT(Lightest_pop(Table_at(&table, 1), weights) == 1 && Table_at(&table, 0)->len == 2);
    Table_free(&table);
    return 0;
}
