/* What each declaring macro generates. */
#include "declarations.h"
#include "expect.h"

#define SLICE(S, T)                                                                                \
    FIELD_AT(0, S, ptr, T *);                                                                      \
    FIELD_AT(WORD, S, len, ptrdiff_t);                                                             \
    FIELD_AT(2 * WORD, S, cap, ptrdiff_t);                                                         \
    CONSTANT(sizeof(struct S), 3 * WORD);                                                          \
    SIGNATURE(S, S##_make, GoArena *, ptrdiff_t, ptrdiff_t);                                       \
    SIGNATURE(bool, S##_try_make, GoArena *, ptrdiff_t, ptrdiff_t, S *);                           \
    SIGNATURE(S, S##_from, T *, ptrdiff_t);                                                        \
    SIGNATURE(T *, S##_at, S, ptrdiff_t);                                                          \
    SIGNATURE(S, S##_slice, S, ptrdiff_t, ptrdiff_t);                                              \
    SIGNATURE(S, S##_slice3, S, ptrdiff_t, ptrdiff_t, ptrdiff_t);                                  \
    SIGNATURE(S, S##_append, GoArena *, S, T);                                                     \
    SIGNATURE(bool, S##_try_append, GoArena *, S, T, S *);                                         \
    SIGNATURE(S, S##_append_slice, GoArena *, S, S);                                               \
    SIGNATURE(bool, S##_try_append_slice, GoArena *, S, S, S *);                                   \
    SIGNATURE(ptrdiff_t, S##_copy, S, S);                                                          \
    SIGNATURE(void, S##_clear, S)

SLICE(GoByteSlice, uint8_t);
SLICE(GoRuneSlice, int32_t);
SLICE(GoStrSlice, GoStr);
SLICE(Ints, int);
SLICE(OldInts, int);
SLICE(Nodes, struct node);
SLICE(Links, struct node *);

SIGNATURE(ptrdiff_t, Ints_index, Ints, int);
SIGNATURE(bool, Ints_contains, Ints, int);
SIGNATURE(bool, Ints_equal, Ints, Ints);
SIGNATURE(Ints, Ints_compact, Ints);

SIGNATURE(void, Ints_reverse, Ints);
SIGNATURE(Ints, Ints_delete, Ints, ptrdiff_t, ptrdiff_t);
SIGNATURE(Ints, Ints_insert, GoArena *, Ints, ptrdiff_t, int);
SIGNATURE(bool, Ints_try_insert, GoArena *, Ints, ptrdiff_t, int, Ints *);
SIGNATURE(Ints, Ints_insert_slice, GoArena *, Ints, ptrdiff_t, Ints);
SIGNATURE(bool, Ints_try_insert_slice, GoArena *, Ints, ptrdiff_t, Ints, Ints *);
SIGNATURE(Ints, Ints_clone, GoArena *, Ints);
SIGNATURE(bool, Ints_try_clone, GoArena *, Ints, Ints *);
SIGNATURE(Ints, Ints_grow, GoArena *, Ints, ptrdiff_t);
SIGNATURE(bool, Ints_try_grow, GoArena *, Ints, ptrdiff_t, Ints *);

#define ORDER(Prefix)                                                                              \
    SIGNATURE(void, Prefix##_sort, Ints);                                                          \
    SIGNATURE(void, Prefix##_sort_stable, Ints);                                                   \
    SIGNATURE(bool, Prefix##_is_sorted, Ints);                                                     \
    SIGNATURE(bool, Prefix##_binary_search, Ints, int, ptrdiff_t *);                               \
    SIGNATURE(int, Prefix##_compare, Ints, Ints);                                                  \
    SIGNATURE(int, Prefix##_min, Ints);                                                            \
    SIGNATURE(int, Prefix##_max, Ints)

ORDER(Ints);
ORDER(Descending);

FIELD_AT(0, Int4, v, int[4]);
SIGNATURE(int *, Int4_at, Int4 *, ptrdiff_t);
SIGNATURE(Ints, Int4_view, Int4 *);
SIGNATURE(Ints, Int4_slice, Int4 *, ptrdiff_t, ptrdiff_t);
SIGNATURE(Ints, Int4_slice3, Int4 *, ptrdiff_t, ptrdiff_t, ptrdiff_t);
SIGNATURE(Int4, Int4_from_slice, Ints);
SIGNATURE(bool, Int4_equal, Int4, Int4);

#define TWINS(Name, verb, ...)                                                                     \
    SIGNATURE(void, Name##_##verb, __VA_ARGS__);                                                   \
    SIGNATURE(bool, Name##_try_##verb, __VA_ARGS__)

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
    TWINS(V, push, V *, T);                                                                        \
    TWINS(V, extend, V *, S);                                                                      \
    TWINS(V, insert, V *, ptrdiff_t, T);                                                           \
    TWINS(V, reserve, V *, ptrdiff_t);                                                             \
    TWINS(V, resize, V *, ptrdiff_t);                                                              \
    TWINS(V, shrink, V *)

VEC(IntVec, Ints, int);
VEC(NodeVec, Nodes, struct node);

#define MAP_OR_SET(M, K, Item)                                                                     \
    CONSTANT(sizeof(M), WORD);                                                                     \
    FIELD(M##_iter, key, K);                                                                       \
    SIGNATURE(M, M##_make, const GoAlloc *, ptrdiff_t);                                            \
    SIGNATURE(bool, M##_try_make, const GoAlloc *, ptrdiff_t, M *);                                \
    SIGNATURE(M, M##_make_seeded, const GoAlloc *, ptrdiff_t, uint64_t);                           \
    SIGNATURE(bool, M##_try_make_seeded, const GoAlloc *, ptrdiff_t, uint64_t, M *);               \
    SIGNATURE(M, M##_from, const GoAlloc *, const Item *, ptrdiff_t);                              \
    SIGNATURE(bool, M##_try_from, const GoAlloc *, const Item *, ptrdiff_t, M *);                  \
    SIGNATURE(M, M##_clone, const GoAlloc *, M);                                                   \
    SIGNATURE(bool, M##_try_clone, const GoAlloc *, M, M *);                                       \
    SIGNATURE(void, M##_free, M *);                                                                \
    SIGNATURE(ptrdiff_t, M##_len, M);                                                              \
    SIGNATURE(bool, M##_is_nil, M);                                                                \
    SIGNATURE(bool, M##_has, M, K);                                                                \
    SIGNATURE(bool, M##_delete, M, K);                                                             \
    SIGNATURE(void, M##_clear, M);                                                                 \
    TWINS(M, reserve, M, ptrdiff_t);                                                               \
    TWINS(M, shrink, M);                                                                           \
    SIGNATURE(M##_iter, M##_range, M);                                                             \
    SIGNATURE(bool, M##_next, M##_iter *)

#define MAP(M, K, V)                                                                               \
    MAP_OR_SET(M, K, M##_entry);                                                                   \
    FIELD_AT(0, M##_entry, key, K);                                                                \
    FIELD(M##_entry, val, V);                                                                      \
    FIELD(M##_iter, val, V);                                                                       \
    SIGNATURE(V, M##_get, M, K);                                                                   \
    SIGNATURE(V *, M##_find, M, K);                                                                \
    SIGNATURE(void, M##_find_many, M, const K *, ptrdiff_t, V **);                                 \
    TWINS(M, put, M, K, V);                                                                        \
    SIGNATURE(V *, M##_slot, M, K);                                                                \
    SIGNATURE(bool, M##_try_slot, M, K, V **);                                                     \
    SIGNATURE(bool, M##_take, M, K, V *)

MAP(Counts, GoStr, int);
MAP(Grid, struct point, double);
MAP(Names, GoStr, void *);
MAP(Children, int, struct node);
MAP(ChildrenAt, struct point, struct node);
MAP(ChildrenNamed, GoStr, struct node);

#define SET(S, K)                                                                                  \
    MAP_OR_SET(S, K, K);                                                                           \
    SIGNATURE(bool, S##_add, S, K);                                                                \
    SIGNATURE(bool, S##_try_add, S, K, bool *);                                                    \
    SIGNATURE(void, S##_has_many, S, const K *, ptrdiff_t, bool *)

SET(Seen, int);
SET(Visited, struct point);
SET(Words, GoStr);
SET(Marks, int);
SET(Places, struct point);
SET(Labels, GoStr);

SIGNATURE(GoStrSlice, Counts_keys, GoArena *, Counts);
SIGNATURE(bool, Counts_try_keys, GoArena *, Counts, GoStrSlice *);
SIGNATURE(Ints, Counts_values, GoArena *, Counts);
SIGNATURE(bool, Counts_try_values, GoArena *, Counts, Ints *);
SIGNATURE(Ints, Seen_keys, GoArena *, Seen);
SIGNATURE(bool, Seen_try_keys, GoArena *, Seen, Ints *);

/* Types do not tell two arguments of one type apart; these do. */
int main(void) {
    GoArena *arena = go_arena_new(NULL);
    Ints s = Ints_make(arena, 2, 8);
    EXPECT(s.len == 2 && s.cap == 8);
    Ints part = Ints_slice3(s, 1, 3, 6);
    EXPECT(part.ptr == s.ptr + 1 && part.len == 2 && part.cap == 5);
    EXPECT(Ints_copy(s, GO_SLICE_OF(Ints, 7, 8, 9)) == 2 && *Ints_at(s, 1) == 8);
    EXPECT(Ints_equal(Ints_insert(arena, s, 1, 5), GO_SLICE_OF(Ints, 7, 5, 8)));

    Counts counts = Counts_make(go_arena_allocator(arena), 0);
    Counts_put(counts, GO_STR("a"), 1);
    Counts_iter it = Counts_range(counts);
    EXPECT(Counts_next(&it) && go_str_equal(it.key, GO_STR("a")) && it.val == 1);
    go_arena_free(arena);
}
