/* Callbacks that panic, or that use the map which called them. */
#include "boxes.h"

#define REENTRY "sync map used from within its own callback"

/* Where a callback misbehaves, it calls this, unless it is NULL. */
static void (*mischief)(void);

static void make_mischief(void) {
    void (*once)(void) = mischief;
    mischief = NULL;
    if (once)
        once();
}

static void run_out_of_bounds(void) {
    (void)go_str_at(GO_STR(""), 0);
}

static uint64_t hash_int(int key, uint64_t seed) {
    return go_int_hash((uint64_t)key, seed);
}

static bool equal_with_mischief(int a, int b) {
    make_mischief();
    return a == b;
}

static bool set_with_mischief(int *val, GO_UNUSED_ bool loaded, GO_UNUSED_ void *ctx) {
    *val = 99;
    make_mischief();
    return true;
}

static void look_with_mischief(GO_UNUSED_ const int *val, GO_UNUSED_ void *ctx) {
    make_mischief();
}

static void draw_with_mischief(GO_UNUSED_ int key, const int *val, void *ctx) {
    look_with_mischief(val, ctx);
}

static bool test_with_mischief(GO_UNUSED_ int key, const int *val, void *ctx) {
    look_with_mischief(val, ctx);
    return true;
}

static void *resize_with_mischief(GO_UNUSED_ void *ctx, void *ptr, size_t old_size, size_t new_size,
                                  size_t align) {
    make_mischief();
    return go_heap()->resize(go_heap()->ctx, ptr, old_size, new_size, align);
}

GO_MAP(Plain, int, int);
GO_SYNC_MAP(Ints, Plain);
GO_SYNC_MAP_COMPARE(Ints, equal_with_mischief);
GO_MAP_CUSTOM(CustomMap, int, int, hash_int, equal_with_mischief);
GO_SYNC_MAP(Customs, CustomMap);

static Ints ints, others;
static GoArena *arena;

static int set_up(GO_UNUSED_ void **state) {
    ints = Ints_make(NULL);
    others = Ints_make(NULL);
    arena = go_arena_new(NULL);
    Ints_store(ints, 1, 10);
    return 0;
}

static int tear_down(GO_UNUSED_ void **state) {
    Ints_free(&ints);
    Ints_free(&others);
    go_arena_free(arena);
    return 0;
}

static void assert_panics_within(void (*what)(void), GoPanicKind kind, void (*operation)(void)) {
    mischief = what;
    catch_panic(operation());
    assert_true(caught_panic.happened);
    assert_int_equal(caught_panic.kind, kind);
    assert_true(is_idle(GO_SYNC_CORE_(ints)));
    assert_true(is_idle(GO_SYNC_CORE_(others)));
}

static void update_new_key(void) {
    Ints_update(ints, 2, set_with_mischief, NULL);
}

static void update_old_key(void) {
    Ints_update(ints, 1, set_with_mischief, NULL);
}

static void compare_old_key(void) {
    Ints_compare_and_swap(ints, 1, 10, 20);
}

static void visit_old_key(void) {
    Ints_visit(ints, 1, look_with_mischief, NULL);
}

static void sweep_all(void) {
    GoSyncCursor cursor = ZEROS;
    Ints_sweep(ints, &cursor, 100, test_with_mischief, NULL);
}

static void sample_one(void) {
    Ints_sample(ints, 1, draw_with_mischief, NULL);
}

TEST(a_panic_in_a_callback_frees_the_lock_and_takes_back_an_insert) {
    int got = 0;
    assert_panics_within(run_out_of_bounds, GO_PANIC_BOUNDS, compare_old_key);
    assert_true(Ints_load(ints, 1, &got) && got == 10);
    assert_panics_within(run_out_of_bounds, GO_PANIC_BOUNDS, update_new_key);
    assert_false(Ints_load(ints, 2, NULL));
    assert_panics_within(run_out_of_bounds, GO_PANIC_BOUNDS, update_old_key);
    assert_true(Ints_load(ints, 1, &got) && got == 99);
}

static bool box_then_panic(Box *box, GO_UNUSED_ bool loaded, GO_UNUSED_ void *ctx) {
    *box = box_of(1);
    run_out_of_bounds();
    return true;
}

TEST(the_value_of_that_insert_is_dropped) {
    Boxes m = Boxes_make(NULL);
    catch_panic(Boxes_update(m, GO_STR("key"), box_then_panic, NULL));
    assert_int_equal(Boxes_len(m), 0);
    assert_int_equal(live_boxes, 0);
    Boxes_free(&m);
}

static int reentry_key, reentry_verb;

static void reenter(void) {
    switch (reentry_verb) {
    case 0:
        Ints_load(ints, reentry_key, NULL);
        break;
    case 1:
        Ints_store(ints, reentry_key, 0);
        break;
    case 2:
        Ints_load_or_store(ints, reentry_key, 0, NULL);
        break;
    case 3:
        Ints_delete(ints, reentry_key);
        break;
    case 4:
        Ints_update(ints, reentry_key, set_with_mischief, NULL);
        break;
    case 5:
        Ints_compare_and_delete(ints, reentry_key, 0);
        break;
    case 6:
        (void)Ints_len(ints);
        break;
    case 7:
        Ints_clear(ints);
        break;
    case 8:
        (void)Ints_range(arena, ints);
        break;
    case 9:
        visit_old_key();
        break;
    case 10:
        sweep_all();
        break;
    case 11:
        sample_one();
        break;
    default:
        Ints_free(&ints);
    }
}

TEST(reentry_panics_whatever_the_operation_and_whatever_the_shard) {
    /* In the last part, the shard has been read for long enough to be shared. */
    void (*const outer[])(void) = {update_new_key, sweep_all, sample_one, visit_old_key};
    for (reentry_verb = 0; reentry_verb < 13; reentry_verb++) {
        for (reentry_key = 0; reentry_key < 80; reentry_key++) {
            assert_panics_within(reenter, GO_PANIC_MISUSE,
                                 outer[reentry_key / 10 < 3 ? reentry_key / 10 : 3]);
            assert_string_equal(caught_panic.message, REENTRY);
        }
    }
    assert_int_equal(Ints_len(ints), 1);
}

static void update_others(void) {
    Ints_update(others, 5, set_with_mischief, NULL);
}

static void reenter_through_others(void) {
    mischief = update_old_key;
    update_others();
}

TEST(a_callback_may_use_another_map_but_not_come_back_through_it) {
    assert_panics_within(reenter_through_others, GO_PANIC_MISUSE, update_new_key);
    assert_string_equal(caught_panic.message, REENTRY);
    assert_int_equal(Ints_len(ints) + Ints_len(others), 1);
    mischief = update_others;
    update_new_key();
    assert_int_equal(Ints_len(ints) + Ints_len(others), 3);
}

TEST(a_custom_keys_equality_may_panic) {
    Customs m = Customs_make(NULL);
    Customs_store(m, 1, 10);
    int got = 0;
    mischief = run_out_of_bounds;
    catch_panic(Customs_store(m, 1, 20));
    assert_true(caught_panic.happened);
    assert_true(is_idle(GO_SYNC_CORE_(m)));
    assert_true(Customs_swap(m, 1, 30, &got) && got == 10);
    Customs_free(&m);
}

static void fill_ints(void) {
    for (int key = 0; key < 10000; key++)
        Ints_store(ints, key, key);
}

TEST(so_may_the_allocator) {
    static const GoAlloc alloc = {resize_with_mischief, NULL};
    Ints_free(&ints);
    ints = Ints_make(&alloc);
    reentry_verb = 0;
    for (int round = 0; round < 10; round++) {
        for (int key = 0; key < 500 * round; key++)
            Ints_store(ints, key, key);
        assert_panics_within(run_out_of_bounds, GO_PANIC_BOUNDS, fill_ints);
        assert_panics_within(reenter, GO_PANIC_MISUSE, fill_ints);
    }
    fill_ints();
    assert_int_equal(Ints_len(ints), 10000);
}

static jmp_buf inside;

static void jump_inside(GO_UNUSED_ GoPanicKind kind, GO_UNUSED_ const char *message) {
    longjmp(inside, 1);
}

static void recover_inside(void) {
    GoPanicHandler outer = go_set_panic_handler(jump_inside);
    if (!setjmp(inside))
        run_out_of_bounds();
    go_set_panic_handler(outer);
}

TEST(a_callback_that_goes_on_after_a_panic_is_caught) {
    assert_panics_within(recover_inside, GO_PANIC_MISUSE, update_new_key);
    assert_string_equal(caught_panic.message, "sync map callback went on after a panic");
    assert_panics_within(recover_inside, GO_PANIC_MISUSE, compare_old_key);
    assert_panics_within(recover_inside, GO_PANIC_MISUSE, visit_old_key);
    assert_panics_within(recover_inside, GO_PANIC_MISUSE, sweep_all);
    assert_int_equal(Ints_len(ints), 1);
}

static bool change_the_key(GO_UNUSED_ Box *box, GO_UNUSED_ bool loaded, void *ctx) {
    ((Name *)ctx)->bytes[0] = '?';
    return false;
}

TEST(an_entry_goes_though_the_callback_has_changed_the_callers_key) {
    Boxes m = Boxes_make(NULL);
    Name name;
    Boxes_store(m, name_of(&name, 1), box_of(1));
    assert_false(Boxes_update(m, name_of(&name, 1), change_the_key, &name));
    assert_int_equal(Boxes_len(m), 0);
    assert_true(is_idle(GO_SYNC_CORE_(m)));
    Boxes_free(&m);
}

#define TEST_WITH_MAPS(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_WITH_MAPS(a_panic_in_a_callback_frees_the_lock_and_takes_back_an_insert),
        TEST_WITH_MAPS(the_value_of_that_insert_is_dropped),
        TEST_WITH_MAPS(reentry_panics_whatever_the_operation_and_whatever_the_shard),
        TEST_WITH_MAPS(a_callback_may_use_another_map_but_not_come_back_through_it),
        TEST_WITH_MAPS(a_custom_keys_equality_may_panic),
        TEST_WITH_MAPS(so_may_the_allocator),
        TEST_WITH_MAPS(a_callback_that_goes_on_after_a_panic_is_caught),
        TEST_WITH_MAPS(an_entry_goes_though_the_callback_has_changed_the_callers_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
