/* Running out of memory, at each allocation in turn. */
#include "boxes.h"
#include "support/test_alloc.h"

/* Enough for shards to double, overflow and take several slabs of cells. */
#define KEYS 6000

static int updates;

static bool put_box(Box *box, GO_UNUSED_ bool loaded, void *ctx) {
    updates++;
    *box = *(const Box *)ctx;
    return true;
}

static bool try_to_insert(Boxes m, GoStr key, Box box) {
    bool loaded = true, kept = false;
    Box actual = {NULL};
    switch (*box.number % 4) {
    case 0:
        return Boxes_try_store(m, key, box);
    case 1:
        return Boxes_try_swap(m, key, box, &actual, &loaded) && !loaded;
    case 2:
        return Boxes_try_load_or_store(m, key, box, &actual, &loaded) && !loaded &&
               unbox(actual) == *box.number;
    default:
        return Boxes_try_update(m, key, put_box, &box, &kept) && kept;
    }
}

static void insert(Boxes m, GoStr key, Box box) {
    switch (*box.number % 4) {
    case 0:
        Boxes_store(m, key, box);
        break;
    case 1:
        Boxes_swap(m, key, box, NULL);
        break;
    case 2:
        Boxes_load_or_store(m, key, box, NULL);
        break;
    default:
        Boxes_update(m, key, put_box, &box);
    }
}

static bool inserts_without_panic(Boxes m, GoStr key, Box box) {
    catch_panic(insert(m, key, box));
    assert_true(!caught_panic.happened || caught_panic.kind == GO_PANIC_OUT_OF_MEMORY);
    return !caught_panic.happened;
}

/* Each insert meets a refusal at its first request, then at its second, until it needs no more. */
static void sweep(bool (*attempt)(Boxes, GoStr, Box), bool keep_failing) {
    TestAlloc test;
    Boxes m = Boxes_make(test_alloc_init(&test));
    Name name;
    updates = 0;
    for (int i = 0; i < KEYS; i++) {
        Box box = box_of(i);
        for (ptrdiff_t nth = 1;; nth++) {
            test_alloc_fail(&test, nth, keep_failing);
            if (attempt(m, name_of(&name, i), box))
                break;
            assert_false(Boxes_load(m, name_of(&name, i), NULL));
            assert_int_equal(live_boxes, i + 1);
        }
    }
    assert_in_range(test.refusals, 4 * GO_SHARDS_, 4 * KEYS);
    assert_int_equal(updates, KEYS / 4);
    assert_int_equal(Boxes_len(m), KEYS);

    test_alloc_fail(&test, 1, true);
    for (int i = 0; i < KEYS / 2; i++) {
        Box box = {NULL};
        assert_true(Boxes_load_and_delete(m, name_of(&name, i), &box));
        assert_int_equal(unbox(box), i);
    }
    Boxes_clear(m);
    Boxes_free(&m);
    assert_int_equal(test.live_bytes, 0);
    assert_int_equal(live_boxes, 0);
}

TEST(a_failed_insert_changes_nothing_and_leaves_the_value_the_callers) {
    sweep(try_to_insert, false);
    sweep(try_to_insert, true);
}

TEST(so_does_one_that_panics) {
    sweep(inserts_without_panic, true);
}

TEST(make_can_fail) {
    TestAlloc test;
    const GoAlloc *alloc = test_alloc_init(&test);
    Boxes m = {NULL};
    test_alloc_fail(&test, 1, true);
    assert_false(Boxes_try_make(alloc, &m));
    assert_out_of_memory(m = Boxes_make(alloc));
    assert_true(Boxes_is_nil(m));
}

TEST(a_failed_copy_gives_nothing_and_stores_nothing) {
    Boxes m = Boxes_make(NULL);
    Box got = {NULL}, other = box_of(2);
    Boxes_store(m, GO_STR("one"), box_of(1));
    copies_fail = true;
    assert_false(Boxes_try_load(m, GO_STR("one"), &got, NULL));
    assert_out_of_memory(Boxes_load(m, GO_STR("one"), &got));
    assert_false(Boxes_try_load_or_store(m, GO_STR("one"), other, &got, NULL));
    assert_false(Boxes_try_load_or_store(m, GO_STR("two"), other, &got, NULL));
    copies_fail = false;
    assert_null(got.number);
    assert_int_equal(Boxes_len(m), 1);
    assert_int_equal(unbox(other), 2);
    Boxes_free(&m);
    assert_int_equal(live_boxes, 0);
}

TEST(a_step_that_fails_can_be_tried_again) {
    TestAlloc test;
    GoArena *arena = go_arena_new(test_alloc_init(&test));
    Boxes m = Boxes_make(NULL);
    Name name;
    for (int i = 0; i < KEYS; i++)
        Boxes_store(m, name_of(&name, i), box_of(i));
    static int seen[KEYS];
    Boxes_iter it = Boxes_range(arena, m);
    test_alloc_fail(&test, 1, true); /* with the arena full, the first step must ask for more */
    for (void *byte; go_arena_try_alloc(arena, 1, 1, &byte);) {
    }
    test.refusals = 0;
    for (int step = 0; step < KEYS; step++) {
        copies_fail = true;
        test_alloc_fail(&test, 1, true);
        assert_false(Boxes_try_next(&it, NULL));
        test_alloc_fail(&test, 0, false);
        assert_out_of_memory(Boxes_next(&it));
        copies_fail = false;
        assert_true(Boxes_next(&it));
        int number = unbox(it.val);
        assert_true(go_str_equal(it.key, name_of(&name, number)));
        assert_int_equal(++seen[number], 1);
    }
    bool more = true;
    assert_true(Boxes_try_next(&it, &more) && !more);
    assert_true(test.refusals > 0);
    Boxes_free(&m);
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_insert_changes_nothing_and_leaves_the_value_the_callers),
        cmocka_unit_test(so_does_one_that_panics),
        cmocka_unit_test(make_can_fail),
        cmocka_unit_test(a_failed_copy_gives_nothing_and_stores_nothing),
        cmocka_unit_test(a_step_that_fails_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
