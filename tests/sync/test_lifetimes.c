/* Values that are containers, drops that use their own map, and maps that have been freed. */
#include "support/test_alloc.h"
#include "threads.h"

GO_MAP(TextMap, int, GO_OWNED(GoBuffer, go_buffer_free, go_buffer_try_clone));
GO_SYNC_MAP(Texts, TextMap);

static bool same_text(GoBuffer a, GoBuffer b) {
    return go_str_equal(go_buffer_str(a), go_buffer_str(b));
}

GO_SYNC_MAP_COMPARE(Texts, same_text);

static bool add_text(GoBuffer *text, GO_UNUSED_ bool loaded, void *more) {
    go_buffer_write(text, go_str((const char *)more));
    return true;
}

static void expect_text(const GoBuffer *text, void *expected) {
    assert_string_equal(go_buffer_cstr(*text), (const char *)expected);
}

TEST(a_buffer_that_is_stored_again_lives_on) {
    TestAlloc test;
    Texts m = Texts_make(NULL);
    GoBuffer text = go_buffer_from(test_alloc_init(&test), GO_STR("go")), empty = ZEROS;
    Texts_store(m, 1, text);
    Texts_store(m, 1, text);
    assert_true(Texts_load_or_store(m, 1, text, NULL));
    assert_true(Texts_compare_and_swap(m, 1, text, text));
    assert_false(Texts_compare_and_swap(m, 1, empty, text));
    assert_true(Texts_visit(m, 1, expect_text, (void *)"go"));
    go_buffer_grow(&text, 1000);
    go_buffer_write(&text, GO_STR("pher"));
    Texts_store(m, 1, text);
    assert_true(Texts_visit(m, 1, expect_text, (void *)"gopher"));
    Texts_free(&m);
    assert_int_equal(test.live_bytes, 0);
}

static void write_texts(int thread, void *ctx) {
    for (int i = 0; i < 2000; i++)
        Texts_update(*(Texts *)ctx, (i + thread) % 100, add_text, (void *)"gopher");
}

TEST(the_zero_of_an_update_ends_with_the_maps_arena) {
    TestAlloc test;
    GoArena *arena = go_arena_new(test_alloc_init(&test));
    for (int round = 0; round < 2; round++) {
        Texts first = Texts_make(go_arena_allocator(arena)),
              m = Texts_make(go_arena_allocator(arena));
        Texts_free(&first);
        run_threads(4, write_texts, &m);
        GoBuffer text = ZEROS;
        assert_true(Texts_load_and_delete(m, 7, &text));
        assert_int_equal(text.len, 4 * 20 * 6);
        assert_ptr_equal(text.alloc_, GO_SYNC_CORE_(m)->alloc);
        go_arena_reset(arena);
    }
    go_arena_free(arena);
    assert_int_equal(test.live_bytes, 0);
}

TEST(on_another_allocator_it_may_outlive_the_map) {
    TestAlloc test;
    Texts m = Texts_make(test_alloc_init(&test));
    GoBuffer text = ZEROS, empty = ZEROS;
    Texts_update(m, 1, add_text, (void *)"go");
    Texts_update(m, 2, add_text, (void *)"");
    assert_true(Texts_load_and_delete(m, 1, &text) && Texts_load_and_delete(m, 2, &empty));
    Texts_free(&m);
    go_buffer_grow(&text, 20000);
    assert_true(test.live_bytes > 20000);
    go_buffer_free(&text);
    assert_int_equal(test.live_bytes, 0);
    go_buffer_write(&empty, GO_STR("pher"));
    go_buffer_free(&empty);
}

/* A value is a number, and its drop does whatever `on_drop` says. */
static void (*on_drop)(int number);
static int drops;

static void drop_number(int *number) {
    drops++;
    if (on_drop)
        on_drop(*number);
}

GO_MAP(NumberMap, int, GO_OWNED(int, drop_number));
GO_SYNC_MAP(Numbers, NumberMap);

enum { COUNT = 2000 };
static Numbers numbers;

static void fill_numbers(void (*action)(int)) {
    numbers = Numbers_make(NULL);
    for (int i = 1; i <= COUNT; i++)
        Numbers_store(numbers, i, i);
    on_drop = action;
    drops = 0;
}

static void delete_partner(int number) {
    Numbers_delete(numbers, COUNT + 1 - number);
}

static void leave_a_note(int number) {
    if (number > 0)
        Numbers_store(numbers, -number, 0);
}

TEST(a_drop_may_delete_and_insert_while_its_map_is_emptied) {
    fill_numbers(delete_partner);
    assert_true(Numbers_delete(numbers, 1));
    assert_int_equal(drops, 2);
    Numbers_free(&numbers);
    assert_int_equal(drops, COUNT);

    fill_numbers(leave_a_note);
    Numbers_free(&numbers);
    assert_int_equal(drops, 2 * COUNT);

    fill_numbers(leave_a_note);
    Numbers_clear(numbers);
    assert_int_equal(Numbers_len(numbers), COUNT);
    Numbers_free(&numbers);
    assert_int_equal(drops, 2 * COUNT);
}

static void come_back(int number) {
    if (number == 1)
        Numbers_store(numbers, 1, 1);
}

static void free_own_map(int number) {
    if (number == COUNT / 2)
        Numbers_free(&numbers);
}

static void panic_once(int number) {
    if (number == COUNT / 2)
        (void)go_str_at(GO_STR(""), 0);
}

static void recover_by_itself(int number) {
    if (number == COUNT / 2)
        catch_panic(panic_once(number));
}

static void assert_frees_at_last(int expected_drops) {
    on_drop = NULL;
    Numbers_free(&numbers);
    assert_int_equal(drops, expected_drops);
}

TEST(one_that_never_stops_or_frees_its_map_is_caught) {
    fill_numbers(come_back);
    catch_panic(Numbers_free(&numbers));
    assert_non_null(strstr(caught_panic.message, "keeps adding"));
    assert_frees_at_last(drops + 1);

    const char *text = "sync map freed by a drop function while it is being emptied";
    fill_numbers(free_own_map);
    assert_panics(GO_PANIC_MISUSE, text, Numbers_clear(numbers));
    assert_frees_at_last(COUNT);
    fill_numbers(free_own_map);
    assert_panics(GO_PANIC_MISUSE, text, Numbers_free(&numbers));
    assert_frees_at_last(COUNT);
}

TEST(one_that_panics_loses_no_other_value) {
    fill_numbers(panic_once);
    catch_panic(Numbers_clear(numbers));
    assert_int_equal(caught_panic.kind, GO_PANIC_BOUNDS);
    assert_int_equal(Numbers_len(numbers), 0);
    assert_frees_at_last(COUNT);

    fill_numbers(recover_by_itself);
    Numbers_clear(numbers);
    assert_frees_at_last(COUNT);
}

/* It has the bits of a Level, which cannot be named yet. */
typedef struct Level_impl_ *Link;

static void drop_link(Link *link);

GO_MAP(LevelMap, int, GO_OWNED(Link, drop_link));
GO_SYNC_MAP(Level, LevelMap);

static int open_drops, most_open_drops;

static void drop_link(Link *link) {
    drops++;
    most_open_drops += ++open_drops > most_open_drops;
    Level_free((Level *)link);
    open_drops--;
}

static Level nest(int depth) {
    Level inner = {NULL};
    for (int i = 0; i < depth; i++) {
        Level outer = Level_make(NULL);
        Level_store(outer, 0, inner.impl_);
        inner = outer;
    }
    return inner;
}

TEST(a_sync_map_that_is_stored_again_lives_on) {
    Level outer = Level_make(NULL), inner = nest(1);
    Level_store(outer, 0, inner.impl_);
    Level_store(outer, 0, inner.impl_);
    assert_int_equal(Level_len(inner), 1);
    Level_free(&outer);
}

/* The most drops that are under way at once stands for the stack that they take. */
TEST(freeing_a_deep_nest_takes_a_bounded_stack) {
    Level top = nest(1500);
    drops = 0;
    Level_free(&top);
    assert_int_equal(drops, 1500);
    assert_in_range(most_open_drops, 1, 300);
}

static void *resize_keeping_all(void *arena, void *ptr, GO_UNUSED_ size_t old_size, size_t new_size,
                                size_t align) {
    assert_true(!ptr || !new_size);
    return new_size ? go_arena_alloc((GoArena *)arena, new_size, align) : NULL;
}

TEST(a_freed_map_says_so_while_its_memory_is_there) {
    GoArena *arena = go_arena_new(NULL);
    const GoAlloc alloc = {resize_keeping_all, arena};
    Numbers m = Numbers_make(&alloc), other = m;
    Numbers_store(m, 1, 1);
    Numbers_free(&m);
    const char *text = "sync map used after it was freed";
    assert_panics(GO_PANIC_MISUSE, text, Numbers_load(other, 1, NULL));
    assert_panics(GO_PANIC_MISUSE, text, Numbers_store(other, 1, 1));
    assert_panics(GO_PANIC_MISUSE, text, (void)Numbers_len(other));
    assert_panics(GO_PANIC_MISUSE, text, Numbers_free(&other));
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_that_is_stored_again_lives_on),
        cmocka_unit_test(the_zero_of_an_update_ends_with_the_maps_arena),
        cmocka_unit_test(on_another_allocator_it_may_outlive_the_map),
        cmocka_unit_test(a_drop_may_delete_and_insert_while_its_map_is_emptied),
        cmocka_unit_test(one_that_never_stops_or_frees_its_map_is_caught),
        cmocka_unit_test(one_that_panics_loses_no_other_value),
        cmocka_unit_test(a_sync_map_that_is_stored_again_lives_on),
        cmocka_unit_test(freeing_a_deep_nest_takes_a_bounded_stack),
        cmocka_unit_test(a_freed_map_says_so_while_its_memory_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
