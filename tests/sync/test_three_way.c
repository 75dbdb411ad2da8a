/* With a three-way comparison for its `equal`, an entry would change when the values differ. */
#include <gobits/sync_map.h>

#include "support/testing.h"

GO_MAP(Names, int, GoStr);
GO_SYNC_MAP(Shared, Names);
GO_SYNC_MAP_COMPARE(Shared, go_str_compare);

TEST(compare_and_swap_panics_and_changes_nothing) {
    Shared m = Shared_make(NULL);
    Shared_store(m, 1, GO_STR("one"));
    catch_panic(Shared_compare_and_swap(m, 1, GO_STR("two"), GO_STR("three")));
    assert_non_null(strstr(caught_panic.message, "is a three-way comparison"));
    GoStr name = {NULL, 0};
    assert_true(Shared_load(m, 1, &name));
    assert_true(go_str_equal(name, GO_STR("one")));
    Shared_free(&m);
}

TEST(the_stored_value_shows_it_when_the_arguments_do_not) {
    Shared m = Shared_make(NULL);
    Shared_store(m, 1, GO_STR("one"));
    catch_panic(Shared_compare_and_swap(m, 1, GO_STR("two"), GO_STR("two")));
    assert_non_null(strstr(caught_panic.message, "is a three-way comparison"));
    catch_panic(Shared_compare_and_delete(m, 1, GO_STR("two")));
    assert_non_null(strstr(caught_panic.message, "is a three-way comparison"));
    GoStr name = {NULL, 0};
    assert_true(Shared_load(m, 1, &name));
    assert_true(go_str_equal(name, GO_STR("one")));
    Shared_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_value_shows_it_when_the_arguments_do_not),
        cmocka_unit_test(compare_and_swap_panics_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
