/* Many threads on one map. ThreadSanitizer runs these too. */
#include "boxes.h"

GO_MAP(Plain, int, long);
GO_SYNC_MAP(Longs, Plain);
GO_SYNC_MAP_COMPARE(Longs, GO_EQUAL);
GO_MAP(PointerMap, int, int *);
GO_SYNC_MAP(Pointers, PointerMap);

enum { ROUNDS = 2000, HOT_KEYS = 4, FILLED_KEYS = 40000, STABLE_KEYS = 3000 };

static bool add_one(long *val, GO_UNUSED_ bool loaded, GO_UNUSED_ void *ctx) {
    long before = *val;
    if (before % 256 == 0)
        give_way();
    *val = before + 1;
    return true;
}

static void count(int thread, void *ctx) {
    Longs m = *(Longs *)ctx;
    for (int i = 0; i < ROUNDS; i++) {
        long val = 0;
        if (thread % 2)
            Longs_update(m, i % HOT_KEYS, add_one, NULL);
        else
            do
                Longs_load_or_store(m, i % HOT_KEYS, 0, &val);
            while (!Longs_compare_and_swap(m, i % HOT_KEYS, val, val + 1));
    }
}

TEST(many_more_threads_than_cores_lose_no_count) {
    Longs m = Longs_make(NULL);
    run_threads(MAX_THREADS, count, &m);
    for (int key = 0; key < HOT_KEYS; key++) {
        long val = 0;
        assert_true(Longs_load(m, key, &val));
        assert_int_equal(val, MAX_THREADS * ROUNDS / HOT_KEYS);
    }
    Longs_free(&m);
}

typedef struct Race {
    Longs map;
    long wins[4];
} Race;

static void claim_every_key(int thread, void *ctx) {
    Race *race = (Race *)ctx;
    for (int key = 0; key < FILLED_KEYS; key++)
        race->wins[thread] += !Longs_load_or_store(race->map, key, thread, NULL);
}

static void assert_one_winner_for_each_key(const GoAlloc *alloc) {
    Race race = {Longs_make(alloc), {0}};
    run_threads(4, claim_every_key, &race);
    assert_int_equal(Longs_len(race.map), FILLED_KEYS);
    for (int key = 0; key < FILLED_KEYS; key++) {
        long winner = 0;
        assert_true(Longs_load(race.map, key, &winner));
        race.wins[winner]--;
    }
    for (int thread = 0; thread < 4; thread++)
        assert_int_equal(race.wins[thread], 0);
    Longs_free(&race.map);
}

TEST(one_thread_wins_each_key_while_the_map_grows) {
    assert_one_winner_for_each_key(NULL);
}

TEST(an_arena_can_serve_them_all) {
    GoArena *arena = go_arena_new(NULL);
    assert_one_winner_for_each_key(go_arena_allocator(arena));
    go_arena_free(arena);
}

/* Nothing but the map orders these threads, so the sanitizer would report a missing order. */
static void pass_blocks(int thread, void *ctx) {
    Pointers m = *(Pointers *)ctx;
    for (int key = 0; key < ROUNDS; key++) {
        int *block = NULL;
        if (thread == 0) {
            block = (int *)malloc(sizeof *block);
            *block = key;
            Pointers_store(m, key, block);
            continue;
        }
        while (!Pointers_load_and_delete(m, key, &block))
            give_way();
        check(*block == key);
        free(block);
    }
}

TEST(who_sees_a_write_sees_what_came_before_it) {
    Pointers m = Pointers_make(NULL);
    run_threads(2, pass_blocks, &m);
    assert_int_equal(Pointers_len(m), 0);
    Pointers_free(&m);
}

typedef struct Churn {
    Boxes map;
    bool clears;
} Churn;

static void churn_boxes(int thread, const Churn *churn) {
    uint64_t seed = (uint64_t)thread;
    Name name;
    for (int i = 0; i < 10 * ROUNDS; i++) {
        int number = STABLE_KEYS + (int)(test_random(&seed) % (uint64_t)(100 + i));
        GoStr key = name_of(&name, number);
        Box got = {NULL};
        if (i % 4 == 0)
            Boxes_delete(churn->map, key);
        else if (i % 4 == 1)
            Boxes_store(churn->map, key, box_of(number));
        else if (i % 4 == 2)
            Boxes_load_or_store(churn->map, key, box_of(number), &got);
        else
            Boxes_load(churn->map, key, &got);
        check(!got.number || unbox(got) == number);
        if (i % 1000 == 0 && churn->clears)
            Boxes_clear(churn->map);
        if (i % 1000 == 1)
            check(churn->clears || Boxes_len(churn->map) >= STABLE_KEYS);
        if (i % 500 == 0)
            give_way();
    }
}

static void loop_over_boxes(const Churn *churn) {
    GoArena *arena = go_arena_new(NULL);
    Plain seen = Plain_make(NULL, 0);
    Name name;
    int stable = 0, steps = 0;
    for (Boxes_iter it = Boxes_range(arena, churn->map); Boxes_next(&it);) {
        if (++steps % 200 == 0)
            give_way();
        int number = unbox(it.val);
        check(go_str_equal(it.key, name_of(&name, number)));
        check(++*Plain_slot(seen, number) == 1);
        stable += number < STABLE_KEYS;
    }
    check(churn->clears || stable == STABLE_KEYS);
    Plain_free(&seen);
    go_arena_free(arena);
}

static void churn_or_loop(int thread, void *ctx) {
    if (thread < 3)
        churn_boxes(thread, (const Churn *)ctx);
    for (int loop = 0; thread >= 3 && loop < 4; loop++)
        loop_over_boxes((const Churn *)ctx);
}

static void churn_and_loop(bool clears) {
    Churn churn = {Boxes_make(NULL), clears};
    Name name;
    for (int i = 0; i < STABLE_KEYS; i++)
        Boxes_store(churn.map, name_of(&name, i), box_of(i));
    run_threads(5, churn_or_loop, &churn);
    assert_int_equal(live_boxes, Boxes_len(churn.map));
    Boxes_free(&churn.map);
    assert_int_equal(live_boxes, 0);
}

TEST(loops_see_each_stable_entry_once_while_others_come_and_go) {
    churn_and_loop(false);
}

TEST(no_key_or_value_is_spoiled_by_clears) {
    churn_and_loop(true);
}

/* One thread panics under a lock on which the other is asleep. */
typedef struct Standoff {
    Longs map;
    long holding;
} Standoff;

static bool hold_then_panic(long *val, GO_UNUSED_ bool loaded, void *ctx) {
    *val = 1;
    shared_add(&((Standoff *)ctx)->holding, 1);
    for (int i = 0; i < 100; i++)
        give_way();
    return go_str_at(GO_STR(""), 0);
}

static void panic_or_wait(int thread, void *ctx) {
    Standoff *standoff = (Standoff *)ctx;
    if (thread == 0) {
        catch_panic(Longs_update(standoff->map, 7, hold_then_panic, standoff));
        return;
    }
    while (!shared_add(&standoff->holding, 0))
        give_way();
    check(!Longs_load(standoff->map, 7, NULL));
}

TEST(a_panic_wakes_those_who_wait_and_they_see_nothing_of_the_update) {
    Standoff standoff = {Longs_make(NULL), 0};
    run_threads(4, panic_or_wait, &standoff);
    assert_true(caught_panic.happened);
    Longs_free(&standoff.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_more_threads_than_cores_lose_no_count),
        cmocka_unit_test(one_thread_wins_each_key_while_the_map_grows),
        cmocka_unit_test(an_arena_can_serve_them_all),
        cmocka_unit_test(who_sees_a_write_sees_what_came_before_it),
        cmocka_unit_test(loops_see_each_stable_entry_once_while_others_come_and_go),
        cmocka_unit_test(no_key_or_value_is_spoiled_by_clears),
        cmocka_unit_test(a_panic_wakes_those_who_wait_and_they_see_nothing_of_the_update),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
