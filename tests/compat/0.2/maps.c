/* What the options and the opt-in macros of maps and sets generate. */
#include "maps.h"
#include "../0.1/expect.h"

GO_MAP_DEFINE(Ages);
GO_MAP_DEFINE(Ids);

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
    SIGNATURE(void, M##_reserve, M, ptrdiff_t);                                                    \
    SIGNATURE(bool, M##_try_reserve, M, ptrdiff_t);                                                \
    SIGNATURE(void, M##_shrink, M);                                                                \
    SIGNATURE(bool, M##_try_shrink, M);                                                            \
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
    SIGNATURE(void, M##_put, M, K, V);                                                             \
    SIGNATURE(bool, M##_try_put, M, K, V);                                                         \
    SIGNATURE(V *, M##_slot, M, K);                                                                \
    SIGNATURE(bool, M##_try_slot, M, K, V **);                                                     \
    SIGNATURE(bool, M##_take, M, K, V *)

#define OPTED_IN(M, K, Item)                                                                       \
    SIGNATURE(ptrdiff_t, M##_delete_many, M, const K *, ptrdiff_t);                                \
    SIGNATURE(bool, M##_take_any, M, Item *);                                                      \
    SIGNATURE(bool, M##_random, M, uint64_t *, Item *);                                            \
    SIGNATURE(bool, M##_delete_at, M##_iter *);                                                    \
    SIGNATURE(ptrdiff_t, M##_delete_func, M, bool (*)(Item, void *), void *);                      \
    SIGNATURE(void, M##_copy, M, M);                                                               \
    SIGNATURE(bool, M##_try_copy, M, M);                                                           \
    SIGNATURE(bool, M##_equal, M, M)

MAP(Teams, int, Ages);

MAP(Ages, GoStr, int);
OPTED_IN(Ages, GoStr, Ages_entry);
SIGNATURE(void, Ages_put_many, Ages, const GoStr *, const int *, ptrdiff_t);
SIGNATURE(bool, Ages_try_put_many, Ages, const GoStr *, const int *, ptrdiff_t, ptrdiff_t *);
SIGNATURE(void, Ages_slot_many, Ages, const GoStr *, ptrdiff_t, int **);
SIGNATURE(bool, Ages_try_slot_many, Ages, const GoStr *, ptrdiff_t, int **, ptrdiff_t *);

MAP_OR_SET(Ids, int, int);
OPTED_IN(Ids, int, int);
SIGNATURE(bool, Ids_add, Ids, int);
SIGNATURE(bool, Ids_try_add, Ids, int, bool *);
SIGNATURE(void, Ids_has_many, Ids, const int *, ptrdiff_t, bool *);
SIGNATURE(ptrdiff_t, Ids_add_many, Ids, const int *, ptrdiff_t, bool *);
SIGNATURE(bool, Ids_try_add_many, Ids, const int *, ptrdiff_t, bool *, ptrdiff_t *);

/* Types do not tell the two arguments of copy apart; this does. */
int main(void) {
    Teams teams = Teams_make(NULL, 0);
    Teams_put(teams, 1, Ages_make(NULL, 0));
    Teams_put(teams, 2, Ages_make(NULL, 0));
    Ages_put(Teams_get(teams, 1), GO_STR("gopher"), 17);
    Ages_copy(Teams_get(teams, 2), Teams_get(teams, 1));
    EXPECT(Ages_get(Teams_get(teams, 2), GO_STR("gopher")) == 17);
    Teams_free(&teams);
}
