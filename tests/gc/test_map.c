/* The model of a map that owns its keys and values, on the collector. */
#include <gc/gc.h>
#include <gobits/gc.h>

#include "map/owning_model.h"

static void collect(void) {
    GC_gcollect();
}

TEST(each_key_and_value_is_dropped_once_whatever_the_callbacks_do) {
    run_owning_model(go_gc_allocator(), 4, collect);
}

GO_VEC(Strs, GoStrSlice);
GO_MAP(Groups, int, Strs);
GO_ORDERED_MAP(OrderedGroups, Groups);

typedef struct Team {
    int size;
    Strs members;
} Team;

GO_MAP(Teams, int, Team);

static GoStr name_of(int n) {
    return GO_SPRINTF(go_gc_arena(), "member %d", n);
}

TEST(what_is_pushed_on_a_zero_vec_in_a_collected_map_stays_alive) {
    Groups groups = Groups_make_in(go_gc_arena());
    OrderedGroups ordered = OrderedGroups_make_in(go_gc_arena());
    Teams teams = Teams_make_in(go_gc_arena());
    for (int n = 0; n < 3000; n++) {
        Strs_push(Groups_slot(groups, n % 10), name_of(n));
        Strs_push(&Teams_slot(teams, n % 10)->members, name_of(n));
        Strs group = OrderedGroups_get(ordered, n % 10);
        Strs_push(&group, name_of(n));
        OrderedGroups_put(ordered, n % 10, group);
    }
    collect();
    for (int n = 0; n < 100000; n++)
        name_of(-n);
    for (int n = 0; n < 3000; n++) {
        GoStr name = name_of(n);
        assert_true(go_str_equal(*Strs_at(Groups_find(groups, n % 10), n / 10), name));
        assert_true(go_str_equal(*Strs_at(&Teams_find(teams, n % 10)->members, n / 10), name));
        assert_true(go_str_equal(*Strs_at(OrderedGroups_find(ordered, n % 10), n / 10), name));
    }
    assert_true(OrderedGroups_take_oldest(ordered, NULL));
}

GO_MAP(Blocks, int, void *);

TEST(a_map_on_the_heap_lets_go_of_what_is_deleted) {
    enum { COUNT = 1000, BYTES = 20000 };
    Blocks blocks = Blocks_make(NULL, 0);
    for (int n = 0; n < COUNT; n++)
        Blocks_put(blocks, n, go_arena_alloc(go_gc_arena(), BYTES, 1));
    collect();
    size_t full = GC_get_memory_use();
    for (int n = 0; n < COUNT; n++)
        Blocks_delete(blocks, n);
    collect();
    assert_true(GC_get_memory_use() < full - COUNT * BYTES / 2);
    Blocks_free(&blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_and_value_is_dropped_once_whatever_the_callbacks_do),
        cmocka_unit_test(what_is_pushed_on_a_zero_vec_in_a_collected_map_stays_alive),
        cmocka_unit_test(a_map_on_the_heap_lets_go_of_what_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
