/* Loops whose own bodies change the map. test_threads.c has other threads do that. */
#include <stdlib.h>

#include "threads.h"

#define KEYS 8000

GO_MAP(Plain, int, int);
GO_SYNC_MAP(Ints, Plain);

/* Every key has the same hash, and borrows its number from the caller. */
static uint64_t hash_alike(const int *key, uint64_t seed) {
    return (uint64_t)(*key < 0) + seed;
}

static bool same_number(const int *a, const int *b) {
    return *a == *b;
}

GO_MAP_CUSTOM(BorrowingMap, const int *, int, hash_alike, same_number);
GO_SYNC_MAP(Borrowing, BorrowingMap);

static GoArena *arena;
static Ints map;

static int set_up(GO_UNUSED_ void **state) {
    arena = go_arena_new(NULL);
    map = Ints_make(NULL);
    return 0;
}

static int tear_down(GO_UNUSED_ void **state) {
    Ints_free(&map);
    go_arena_free(arena);
    return 0;
}

static void fill(int count) {
    Ints_clear(map);
    for (int key = 0; key < count; key++)
        Ints_store(map, key, -key);
}

/* The keys below `stable` stay. The body puts the others in and takes them out. */
static void loop_while_writing(int stable, int spread, int writes, uint64_t seed) {
    fill(stable);
    Plain seen = Plain_make(NULL, 0);
    int stable_seen = 0;
    for (Ints_iter it = Ints_range(arena, map); Ints_next(&it);) {
        assert_int_equal(it.val, -it.key);
        assert_true(Ints_load(map, it.key, NULL));
        assert_int_equal(++*Plain_slot(seen, it.key), 1);
        stable_seen += it.key < stable;
        for (int i = 0; it.key < stable && i < writes; i++) {
            int key = stable + (int)(test_random(&seed) % (uint64_t)spread);
            if (test_random(&seed) % 4)
                Ints_store(map, key, -key);
            else
                Ints_delete(map, key);
        }
    }
    assert_int_equal(stable_seen, stable);
    Plain_free(&seen);
}

TEST(an_unchanged_map_of_any_size_yields_each_entry_once) {
    /* At 27,000, some shards are halfway through doubling. */
    static const int sizes[] = {0, 1, 9, 3000, 27000};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        loop_while_writing(sizes[i], 1, 0, 1);
}

TEST(so_does_one_that_grows_or_churns_meanwhile) {
    loop_while_writing(KEYS, 1000000, 6, 2);
    loop_while_writing(KEYS, KEYS, 4, 3);
    loop_while_writing(100, 1000000, 500, 4);
}

TEST(a_key_that_is_removed_and_put_back_is_not_yielded_again) {
    fill(KEYS);
    static bool seen[KEYS];
    int steps = 0;
    for (Ints_iter it = Ints_range(arena, map); Ints_next(&it); steps++) {
        assert_false(seen[it.key]);
        seen[it.key] = true;
        Ints_delete(map, it.key);
        Ints_store(map, it.key, 0);
    }
    assert_int_equal(steps, KEYS);
}

TEST(a_step_gives_the_latest_value_and_no_entry_that_has_gone) {
    fill(KEYS);
    Ints_iter it = Ints_range(arena, map);
    assert_true(Ints_next(&it));
    int steps = 0, first = it.key;
    for (int key = 0; key < KEYS; key++) {
        if (key % 2 == first % 2)
            Ints_delete(map, key);
        else
            Ints_store(map, key, 5);
    }
    for (; Ints_next(&it); steps++)
        assert_int_equal(it.val, 5);
    assert_int_equal(steps, KEYS / 2);
    assert_false(Ints_next(&it));
}

TEST(clear_ends_the_loop) {
    fill(KEYS);
    int steps = 0;
    for (Ints_iter it = Ints_range(arena, map); Ints_next(&it);)
        if (++steps == KEYS / 2)
            fill(100);
    assert_int_equal(steps, KEYS / 2);
}

TEST(loops_nest_and_may_leave_out_the_values) {
    fill(30);
    int pairs = 0;
    for (Ints_iter outer = Ints_range(arena, map); Ints_next(&outer);)
        for (Ints_iter inner = Ints_range_keys(arena, map); Ints_next(&inner); pairs++)
            assert_int_equal(inner.val, 0);
    assert_int_equal(pairs, 30 * 30);
}

TEST(a_borrowed_key_is_not_read_once_its_entry_has_gone) {
    enum { COUNT = 200 };
    Borrowing m = Borrowing_make(NULL);
    int *numbers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        numbers[i] = (int *)malloc(sizeof(int));
        *numbers[i] = i;
        Borrowing_store(m, numbers[i], i);
    }
    int steps = 0;
    for (Borrowing_iter it = Borrowing_range(arena, m); Borrowing_next(&it); steps++) {
        assert_int_equal(*it.key, it.val);
        for (int i = it.val & ~1; i <= (it.val | 1); i++) {
            assert_true(Borrowing_delete(m, numbers[i]));
            free(numbers[i]);
        }
    }
    assert_int_equal(steps, COUNT / 2);
    Borrowing_free(&m);
}

GO_MAP(WordMap, GoStr, int);
GO_SYNC_MAP(Words, WordMap);

TEST(the_body_may_reset_the_arena_and_use_it) {
    Words m = Words_make(NULL);
    for (int i = 0; i < KEYS; i++)
        Words_store(m, go_str_printf(arena, "%0*d", i % 30, i), i);
    static bool seen[KEYS];
    int steps = 0;
    for (Words_iter it = Words_range(arena, m); Words_next(&it); steps++) {
        assert_int_equal(strtol(it.key.ptr, NULL, 10), it.val);
        assert_false(seen[it.val]);
        seen[it.val] = true;
        go_arena_reset(arena);
        memset(go_arena_alloc(arena, 300, 1), 0xff, 300);
    }
    assert_int_equal(steps, KEYS);
    Words_free(&m);
}

TEST(a_loop_yields_each_entry_once_while_the_tables_shrink) {
    enum { MANY = 40000, SPARED_EVERY = 50 };
    fill(MANY);
    static bool seen[MANY];
    int spared = 0, doomed = 0;
    for (Ints_iter it = Ints_range(arena, map); Ints_next(&it);) {
        assert_false(seen[it.key]);
        seen[it.key] = true;
        spared += it.key % SPARED_EVERY == 0;
        for (int end = doomed + 30; doomed < end && doomed < MANY; doomed++)
            if (doomed % SPARED_EVERY)
                Ints_delete(map, doomed);
    }
    assert_int_equal(spared, MANY / SPARED_EVERY);
    assert_int_equal(Ints_len(map), spared);
}

/* If it `moves`, each key is put back from another address. If not, the arena is reset. */
static void loop_over_ties(bool moves) {
    enum { COUNT = 100 };
    static int numbers[2][COUNT];
    Borrowing m = Borrowing_make(NULL);
    for (int i = 0; i < COUNT; i++) {
        numbers[0][i] = numbers[1][i] = i % 2 ? i : -i;
        Borrowing_store(m, &numbers[0][i], i);
    }
    int seen[COUNT] = {0}, steps = 0;
    for (Borrowing_iter it = Borrowing_range(arena, m); Borrowing_next(&it); steps++) {
        assert_int_equal(++seen[it.val], 1);
        assert_true(Borrowing_delete(m, it.key));
        Borrowing_store(m, &numbers[moves][it.val], it.val);
        if (!moves)
            go_arena_reset(arena);
    }
    assert_int_equal(steps, COUNT);
    Borrowing_free(&m);
}

TEST(keys_of_one_hash_are_each_yielded_once) {
    loop_over_ties(true);
    loop_over_ties(false);
}

TEST(a_loop_needs_an_arena_but_no_map) {
    Ints nil = {NULL};
    Ints_iter it = Ints_range(arena, nil);
    assert_false(Ints_next(&it));
    assert_panics(GO_PANIC_MISUSE, "sync map range: the arena is NULL", it = Ints_range(NULL, map));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_map_of_any_size_yields_each_entry_once),
        cmocka_unit_test(so_does_one_that_grows_or_churns_meanwhile),
        cmocka_unit_test(a_key_that_is_removed_and_put_back_is_not_yielded_again),
        cmocka_unit_test(a_step_gives_the_latest_value_and_no_entry_that_has_gone),
        cmocka_unit_test(clear_ends_the_loop),
        cmocka_unit_test(loops_nest_and_may_leave_out_the_values),
        cmocka_unit_test(a_borrowed_key_is_not_read_once_its_entry_has_gone),
        cmocka_unit_test(the_body_may_reset_the_arena_and_use_it),
        cmocka_unit_test(a_loop_yields_each_entry_once_while_the_tables_shrink),
        cmocka_unit_test(keys_of_one_hash_are_each_yielded_once),
        cmocka_unit_test(a_loop_needs_an_arena_but_no_map),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
