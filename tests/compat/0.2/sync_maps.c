/* What the macros of sync maps generate. */
#include "sync_maps.h"
#include "../0.1/expect.h"

GO_MAP_DEFINE(Ages);
GO_MAP_DEFINE(Ids);
GO_SYNC_MAP_DEFINE(Visits);

typedef bool (*Change)(int *, bool, void *);

CONSTANT(sizeof(Visits), WORD);
FIELD(Visits_iter, key, GoStr);
FIELD(Visits_iter, val, int);
SIGNATURE(Visits, Visits_make, const GoAlloc *);
SIGNATURE(bool, Visits_try_make, const GoAlloc *, Visits *);
SIGNATURE(void, Visits_free, Visits *);
SIGNATURE(bool, Visits_is_nil, Visits);
SIGNATURE(ptrdiff_t, Visits_len, Visits);
SIGNATURE(void, Visits_clear, Visits);
SIGNATURE(bool, Visits_load, Visits, GoStr, int *);
SIGNATURE(bool, Visits_try_load, Visits, GoStr, int *, bool *);
SIGNATURE(void, Visits_store, Visits, GoStr, int);
SIGNATURE(bool, Visits_try_store, Visits, GoStr, int);
SIGNATURE(bool, Visits_swap, Visits, GoStr, int, int *);
SIGNATURE(bool, Visits_try_swap, Visits, GoStr, int, int *, bool *);
SIGNATURE(bool, Visits_load_or_store, Visits, GoStr, int, int *);
SIGNATURE(bool, Visits_try_load_or_store, Visits, GoStr, int, int *, bool *);
SIGNATURE(bool, Visits_delete, Visits, GoStr);
SIGNATURE(bool, Visits_load_and_delete, Visits, GoStr, int *);
SIGNATURE(bool, Visits_update, Visits, GoStr, Change, void *);
SIGNATURE(bool, Visits_try_update, Visits, GoStr, Change, void *, bool *);
SIGNATURE(bool, Visits_compare_and_swap, Visits, GoStr, int, int);
SIGNATURE(bool, Visits_compare_and_delete, Visits, GoStr, int);
SIGNATURE(Visits_iter, Visits_range, GoArena *, Visits);
SIGNATURE(Visits_iter, Visits_range_keys, GoArena *, Visits);
SIGNATURE(bool, Visits_next, Visits_iter *);
SIGNATURE(bool, Visits_try_next, Visits_iter *, bool *);

static bool doubled(int *val, bool loaded, void *ctx) {
    (void)ctx;
    *val *= 2;
    return loaded;
}

int main(void) {
    Visits visits = Visits_make(NULL);
    GoStr home = GO_STR("home");
    int got = -1;
    EXPECT(!Visits_load(visits, home, &got) && got == -1);
    EXPECT(!Visits_update(visits, home, doubled, NULL) && Visits_len(visits) == 0);
    EXPECT(!Visits_load_or_store(visits, home, 1, &got) && got == 1);
    EXPECT(Visits_swap(visits, home, 2, &got) && got == 1);
    EXPECT(Visits_update(visits, home, doubled, NULL));
    EXPECT(Visits_compare_and_swap(visits, home, 4, 5));
    GoArena *arena = go_arena_new(NULL);
    Visits_iter it = Visits_range(arena, visits);
    EXPECT(Visits_next(&it) && it.val == 5);
    Visits_free(&visits);
    EXPECT(go_str_equal(it.key, home));
    go_arena_free(arena);
    return 0;
}
