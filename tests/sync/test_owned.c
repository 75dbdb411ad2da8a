/* Each owned value is dropped exactly once, or handed back. */
#include "boxes.h"

GO_MAP(UniqueMap, int, GO_OWNED(Box, drop_box));
GO_SYNC_MAP(Uniques, UniqueMap);

static bool replace_or_remove(Box *box, bool loaded, void *ctx) {
    assert_int_equal(loaded, box->number != NULL);
    drop_box(box);
    *box = box_of(*(const int *)ctx);
    return *box->number != 0;
}

TEST(what_is_given_is_the_callers) {
    Boxes m = Boxes_make(NULL);
    GoStr key = GO_STR("key");
    Box got = {NULL}, copy = {NULL};
    assert_false(Boxes_load_or_store(m, key, box_of(1), &got));
    assert_int_equal(unbox(got), 1);
    assert_true(Boxes_load(m, key, &copy));
    assert_true(Boxes_swap(m, key, box_of(2), &got));
    assert_int_equal(unbox(got), 1);
    assert_true(Boxes_load_and_delete(m, key, &got));
    Boxes_free(&m);
    assert_int_equal(unbox(got), 2);
    assert_int_equal(unbox(copy), 1);
    assert_int_equal(live_boxes, 0);
}

TEST(what_is_replaced_removed_or_not_stored_is_dropped) {
    Boxes m = Boxes_make(NULL);
    GoStr key = GO_STR("key");
    Box two = box_of(2), got = {NULL};
    int five = 5, zero = 0;
    Boxes_store(m, key, box_of(1));
    Boxes_store(m, key, box_of(1));
    assert_true(Boxes_swap(m, key, box_of(2), NULL));
    assert_true(Boxes_load_or_store(m, key, box_of(3), &got));
    assert_int_equal(unbox(got), 2);
    assert_true(Boxes_compare_and_swap(m, key, two, box_of(4)));
    assert_false(Boxes_compare_and_swap(m, key, two, box_of(5)));
    assert_false(Boxes_compare_and_swap(m, GO_STR("absent"), two, box_of(5)));
    assert_false(Boxes_compare_and_delete(m, key, two));
    assert_true(Boxes_update(m, key, replace_or_remove, &five));
    assert_int_equal(live_boxes, 2);
    assert_false(Boxes_update(m, key, replace_or_remove, &zero));
    assert_false(Boxes_update(m, key, replace_or_remove, &zero));
    Boxes_store(m, key, box_of(2));
    assert_true(Boxes_compare_and_delete(m, key, two));
    Boxes_store(m, key, two);
    assert_true(Boxes_delete(m, key));
    assert_int_equal(live_boxes, 0);
    Boxes_free(&m);
}

TEST(a_loop_gives_copies_and_clear_and_free_drop_the_rest) {
    Boxes m = Boxes_make(NULL);
    GoArena *arena = go_arena_new(NULL);
    Name name;
    for (int i = 0; i < 3000; i++)
        Boxes_store(m, name_of(&name, i), box_of(i));
    Boxes_iter it = Boxes_range(arena, m);
    for (int i = 0; i < 100 && Boxes_next(&it); i++)
        assert_true(go_str_equal(it.key, name_of(&name, unbox(it.val))));
    assert_int_equal(live_boxes, 3000);
    Boxes_clear(m);
    assert_int_equal(live_boxes, 0);
    Boxes_store(m, it.key, box_of(1));
    Boxes_free(&m);
    assert_int_equal(live_boxes, 0);
    go_arena_free(arena);
}

TEST(without_copy_a_value_can_only_be_moved) {
    Uniques m = Uniques_make(NULL);
    GoArena *arena = go_arena_new(NULL);
    Box got = {NULL};
    const char *text = "this copies owned values: give GO_OWNED a copy function";
    assert_panics(GO_PANIC_MISUSE, text, Uniques_load(m, 1, &got));
    assert_panics(GO_PANIC_MISUSE, text, Uniques_load_or_store(m, 1, got, &got));
    assert_panics(GO_PANIC_MISUSE, text, (void)Uniques_range(arena, m));
    assert_false(Uniques_load_or_store(m, 1, box_of(10), NULL));
    assert_true(Uniques_load(m, 1, NULL));
    for (Uniques_iter it = Uniques_range_keys(arena, m); Uniques_next(&it);)
        assert_true(Uniques_load_and_delete(m, it.key, &got));
    assert_int_equal(unbox(got), 10);
    assert_int_equal(live_boxes, 0);
    Uniques_free(&m);
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_given_is_the_callers),
        cmocka_unit_test(what_is_replaced_removed_or_not_stored_is_dropped),
        cmocka_unit_test(a_loop_gives_copies_and_clear_and_free_drop_the_rest),
        cmocka_unit_test(without_copy_a_value_can_only_be_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
