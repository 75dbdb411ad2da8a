/* Ordered maps: the order against a plain list, loops under writes, and failure. */
#include <math.h>
#include <stdio.h>

#define OWNING_MODEL_IS_ORDERED
#include "map/owning_model.h"

TEST(each_key_and_value_is_dropped_once_whatever_the_callbacks_do) {
    run_owning_model_on_each_allocator();
}

GO_MAP(Numbers, GoStr, int);
GO_ORDERED_MAP(Recent, Numbers);
GO_SLICE(Ints, int);
GO_MAP_VALUES(Recent, Ints);

enum { NAMES = 400, LOOPS = 4 };

/* Of every length that a slot treats differently, from a reused array. */
static GoStr name_of(int n) {
    static char text[64];
    return go_str_view(text, snprintf(text, sizeof text, "%0*d", 1 + n % 40, n));
}

/* The model gives each name the time of its last insert or touch, or 0 if it is absent. */
static struct {
    int time_of[NAMES], now;
    struct {
        Recent_iter it;
        bool open, backward;
        int began, last; /* times */
    } loops[LOOPS];
} order;

/* The name whose time is next after `after`, or before it, and is at most `limit`; or -1. */
static int next_name(int after, bool backward, int limit) {
    int best = -1;
    for (int n = 0; n < NAMES; n++) {
        int time = order.time_of[n];
        if (time && time <= limit && (backward ? time < after : time > after) &&
            (best < 0 || (time > order.time_of[best]) == backward))
            best = n;
    }
    return best;
}

static void step_loop(Recent m, int index, bool backward, bool deletes) {
    GO_TYPEOF_VALUE_(order.loops[0]) *loop = &order.loops[index];
    if (!loop->open) {
        loop->it = backward ? Recent_range_backward(m) : Recent_range(m);
        loop->open = true;
        loop->backward = backward;
        loop->began = order.now;
        loop->last = backward ? order.now + 1 : 0;
        return;
    }
    if (deletes && loop->last && loop->last <= loop->began) {
        bool stayed = order.time_of[loop->it.val] == loop->last;
        assert_int_equal(Recent_delete_at(&loop->it), stayed);
        if (stayed)
            order.time_of[loop->it.val] = 0;
    }
    int expected = next_name(loop->last, loop->backward, loop->began);
    loop->open = Recent_next(&loop->it);
    assert_int_equal(loop->open, expected >= 0);
    if (!loop->open)
        return;
    assert_int_equal(loop->it.val, expected);
    assert_true(go_str_equal(loop->it.key, name_of(expected)));
    loop->last = order.time_of[expected];
}

static void write_at_random(Recent m, uint64_t *random, int names) {
    int n = (int)(test_random(random) % (uint64_t)names), oldest;
    Recent_entry entry;
    switch (test_random(random) % 8) {
    case 0:
        assert_int_equal(Recent_delete(m, name_of(n)), order.time_of[n] != 0);
        order.time_of[n] = 0;
        break;
    case 1:
        oldest = next_name(0, false, order.now);
        assert_int_equal(Recent_take_oldest(m, &entry), oldest >= 0);
        if (oldest >= 0) {
            assert_true(entry.val == oldest && go_str_equal(entry.key, name_of(oldest)));
            order.time_of[oldest] = 0;
        }
        break;
    case 2:
    case 3:
        assert_ptr_equal(Recent_touch(m, name_of(n)), Recent_find(m, name_of(n)));
        if (order.time_of[n])
            order.time_of[n] = ++order.now;
        break;
    default:
        Recent_put(m, name_of(n), n);
        if (!order.time_of[n])
            order.time_of[n] = ++order.now;
    }
}

static void assert_in_order(Recent m) {
    GoArena *arena = go_arena_new(NULL);
    int time = 0;
    GO_FOR_EACH(n, Recent_values(arena, m)) {
        assert_int_equal(n, next_name(time, false, order.now));
        time = order.time_of[n];
    }
    assert_int_equal(next_name(time, false, order.now), -1);
    assert_null(GO_MAP_CHECK(m));
    go_arena_free(arena);
}

TEST(loops_keep_their_place_through_any_writes) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        TestAlloc memory;
        Recent m = Recent_make_seeded(test_alloc_init(&memory), 0, seed);
        memset((void *)&order, 0, sizeof order);
        uint64_t random = seed;
        int names = NAMES >> seed % 3 * 3;
        for (int step = 0; step < 1500; step++) {
            uint64_t draw = test_random(&random);
            for (uint64_t writes = draw % 64 ? draw % 3 : 200; writes; writes--)
                write_at_random(m, &random, names);
            step_loop(m, (int)(draw >> 8 & 3), draw >> 10 & 1, !(draw >> 11 & 3));
        }
        assert_int_equal(GO_MAP_STATS(m).bytes, memory.live_bytes);
        Recent clone = Recent_clone(NULL, m), copy = Recent_make(NULL, 0);
        Recent_copy(copy, m);
        Recent_shrink(m);
        assert_in_order(m);
        assert_in_order(clone);
        assert_in_order(copy);
        Recent_free(&m);
        Recent_free(&clone);
        Recent_free(&copy);
        assert_int_equal(memory.live_blocks, 0);
    }
}

TEST(a_loop_ends_at_clear_and_panics_after_shrink) {
    Recent m = Recent_make(NULL, 0), nil = {NULL};
    Recent_iter it = Recent_range(nil);
    assert_false(Recent_next(&it) || Recent_take_oldest(nil, NULL) ||
                 Recent_touch(nil, name_of(1)));
    for (int n = 0; n < 20; n++)
        Recent_put(m, name_of(n), n);
    it = Recent_range(m);
    assert_panics(GO_PANIC_MISUSE, "map delete_at: the loop is not at an entry",
                  Recent_delete_at(&it));
    Recent_shrink(m);
    assert_panics(GO_PANIC_MISUSE, "map shrunk during iteration", Recent_next(&it));
    it = Recent_range_backward(m);
    assert_true(Recent_next(&it) && it.val == 19);
    Recent_clear(m);
    Recent_put(m, name_of(19), 19);
    assert_false(Recent_delete_at(&it) || Recent_next(&it));
    Recent_free(&m);
}

TEST(running_out_of_memory_leaves_the_order_as_it_was) {
    TestAlloc memory;
    Recent m = Recent_make(test_alloc_init(&memory), 0), clone = {NULL};
    memset((void *)&order, 0, sizeof order);
    for (int n = 0; n < 150; n++) {
        test_alloc_fail(&memory, 1, false);
        for (ptrdiff_t fail_at = 2; !Recent_try_put(m, name_of(n), n); fail_at++) {
            assert_in_order(m);
            test_alloc_fail(&memory, fail_at, false);
        }
        order.time_of[n] = ++order.now;
    }
    assert_true(memory.refusals > 10);
    ptrdiff_t blocks = memory.live_blocks;
    for (ptrdiff_t fail_at = 1; Recent_is_nil(clone); fail_at++) {
        assert_int_equal(memory.live_blocks, blocks);
        test_alloc_fail(&memory, fail_at, true);
        Recent_try_clone(&memory.alloc, m, &clone);
    }
    test_alloc_fail(&memory, 1, true);
    assert_false(Recent_try_shrink(m));
    assert_in_order(m);
    assert_in_order(clone);
    Recent_free(&m);
    Recent_free(&clone);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(a_cache_holds_steady_memory_and_its_values_stay_put) {
    TestAlloc memory;
    Recent m = Recent_make(test_alloc_init(&memory), 0);
    const int *kept = Recent_slot(m, GO_STR("kept"));
    size_t settled = 0;
    for (int n = 0; n < 40000; n++) {
        if (Recent_len(m) == 1000)
            Recent_take_oldest(m, NULL);
        Recent_put(m, name_of(n), n);
        assert_ptr_equal(Recent_touch(m, GO_STR("kept")), kept);
        if (n == 10000)
            settled = memory.live_bytes;
    }
    assert_in_range(memory.live_bytes, 1, settled + settled / 4);
    Recent_free(&m);
}

typedef struct Large {
    int number;
    char rest[300];
} Large;

GO_MAP(ByFloat, double, Large);
GO_ORDERED_MAP(Floats, ByFloat);

TEST(nans_have_their_place_and_a_zero_its_latest_sign) {
    Floats m = Floats_make(NULL, 0);
    for (int i = 0; i < 60; i++)
        Floats_slot(m, i % 3 ? NAN : i + 0.0)->number = i;
    Floats_slot(m, -0.0);
    Floats_iter it = Floats_range(m);
    assert_true(Floats_next(&it) && signbit(it.key));
    assert_true(Floats_next(&it) && isnan(it.key) && Floats_delete_at(&it));
    Floats_entry entry;
    for (int i = 0; i < 60; i += 1 + !i) {
        assert_true(Floats_take_oldest(m, &entry));
        assert_int_equal(entry.val.number, i);
    }
    assert_int_equal(Floats_len(m), 0);
    Floats_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_and_value_is_dropped_once_whatever_the_callbacks_do),
        cmocka_unit_test(loops_keep_their_place_through_any_writes),
        cmocka_unit_test(a_loop_ends_at_clear_and_panics_after_shrink),
        cmocka_unit_test(running_out_of_memory_leaves_the_order_as_it_was),
        cmocka_unit_test(a_cache_holds_steady_memory_and_its_values_stay_put),
        cmocka_unit_test(nans_have_their_place_and_a_zero_its_latest_sign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
