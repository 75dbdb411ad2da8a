/* Entries that are reached without their keys: any one, a random one, and a loop's first. */
#include <math.h>

#include "support/test_alloc.h"

GO_MAP(Floats, double, int);

/* Values are 0 to n - 1, and the first `nans` have NaN keys. */
static Floats floats_of(const GoAlloc *alloc, int n, int nans) {
    Floats m = Floats_make_seeded(alloc, 0, 3);
    for (int i = 0; i < n; i++)
        Floats_put(m, i < nans ? NAN : i + 0.0, i);
    return m;
}

enum { MOST = 840, DRAWS_EACH = 100 };

static int drawn_by_random(Floats m, uint64_t *seed) {
    Floats_entry entry;
    assert_true(Floats_random(m, seed, &entry));
    assert_true(isnan(entry.key) || (int)entry.key == entry.val);
    return entry.val;
}

/* A seeded map's loops start anew only after a change, so this stands in for one. */
static int drawn_by_a_loop(Floats m, GO_UNUSED_ uint64_t *seed) {
    GO_MAP_CORE_(m)->changes += 2;
    Floats_iter it = Floats_range(m);
    assert_true(Floats_next(&it));
    return it.val;
}

/* Each count has a deviation of 10, and their chi-squared one of sqrt(2 n). */
static void assert_uniform(int (*draw)(Floats, uint64_t *), int n, int nans) {
    Floats m = floats_of(NULL, n, nans);
    int times[MOST] = {0};
    uint64_t seed = 1;
    for (int i = 0; i < n * DRAWS_EACH; i++)
        times[draw(m, &seed)]++;
    double chi_squared = 0;
    for (int i = 0; i < n; i++) {
        assert_in_range(times[i], DRAWS_EACH / 2, DRAWS_EACH * 3 / 2);
        chi_squared += (times[i] - DRAWS_EACH) * (times[i] - DRAWS_EACH) / (double)DRAWS_EACH;
    }
    assert_true(chi_squared < n + 4 * sqrt(2.0 * n));
    Floats_free(&m);
}

/* Tiny; full, with long chains and ties; and in the middle of doubling. */
static const int sizes[] = {1, 5, 26, 832, 840};

TEST(every_entry_is_as_likely_to_be_drawn) {
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++)
        assert_uniform(drawn_by_random, sizes[i], 0);
    assert_uniform(drawn_by_random, 100, 21);
}

TEST(every_entry_is_as_likely_to_come_first) {
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++)
        assert_uniform(drawn_by_a_loop, sizes[i], 0);
    Floats m = floats_of(NULL, 40, 10);
    int times[40] = {0};
    for (int i = 0; i < 4000; i++)
        times[drawn_by_a_loop(m, NULL)]++;
    for (int i = 0; i < 40; i++)
        assert_true(times[i] > 20);
    Floats_free(&m);
}

TEST(draws_repeat_only_with_a_seed) {
    Floats m = floats_of(NULL, 800, 0), nil = {NULL};
    uint64_t one = 5, other = 5;
    int same = 0;
    for (int i = 0; i < 50; i++) {
        assert_int_equal(drawn_by_random(m, &one), drawn_by_random(m, &other));
        int first = drawn_by_random(m, NULL);
        same += first == drawn_by_random(m, NULL);
    }
    assert_true(same < 10);
    Floats_entry entry;
    assert_false(Floats_random(nil, NULL, &entry) || Floats_take_any(nil, &entry));
    Floats_free(&m);
}

GO_SET(Set, int);

static Set set_of(const GoAlloc *alloc, int n) {
    Set set = Set_make_seeded(alloc, 0, 1);
    for (int key = 0; key < n; key++)
        Set_add(set, key);
    return set;
}

static int first_of_a_loop(Set set) {
    Set_iter it = Set_range(set);
    assert_true(Set_next(&it));
    return it.key;
}

/* With random eviction, an entry outlives ten turnovers with a chance of 1 in 22,000. */
TEST(evicting_a_loops_first_entry_ages_a_cache_as_random_eviction_does) {
    enum { SIZE = 3250, TURNOVERS = 64 };
    Set set = set_of(NULL, SIZE);
    for (int key = SIZE; key < TURNOVERS * SIZE; key++) {
        Set_delete(set, first_of_a_loop(set));
        Set_add(set, key);
    }
    int old = 0;
    for (Set_iter it = Set_range(set); Set_next(&it);)
        old += it.key < (TURNOVERS - 10) * SIZE;
    assert_in_range(old, 0, 2);
    GoMapStats stats = GO_MAP_STATS(set);
    for (int length = 3; length < GO_MAP_CHAIN_LENGTHS; length++)
        assert_int_equal(stats.chain_lengths[length], 0);
    Set_free(&set);
}

/* A work list that bursts and drains, with a loop open, and for a time no memory for the list. */
TEST(take_any_gives_each_entry_once) {
    enum { FIRST = 6000, LATER = 20000 };
    static char taken[FIRST + LATER], yielded[FIRST + LATER];
    TestAlloc memory;
    Set set = set_of(test_alloc_init(&memory), FIRST);
    Set_iter loop = Set_range(set);
    uint64_t random = 1;
    int next = FIRST, key, listing = 0;
    test_alloc_fail(&memory, 1, true);
    for (int step = 0; Set_take_any(set, &key); step++) {
        assert_int_equal(taken[key]++, 0);
        listing += (GO_MAP_CORE_(set)->state & GO_MAP_LISTING_) != 0;
        if (step == 10 || step == FIRST - 55)
            test_alloc_fail(&memory, 0, false);
        if (step == 20)
            test_alloc_fail(&memory, 1, true);
        int burst = Set_len(set) > 5 ? 0 : test_random(&random) % 300 ? 1 : 700;
        for (; burst && next < FIRST + LATER; burst--)
            Set_add(set, next++);
        if (step % 8 == 0 && Set_next(&loop))
            assert_int_equal(taken[loop.key] + yielded[loop.key]++, 0);
        if (step % 500 == 0)
            assert_int_equal(GO_MAP_STATS(set).bytes, memory.live_bytes);
    }
    assert_null(memchr(taken, 0, sizeof taken));
    assert_true(listing > 1000);
    Set_add(set, 1);
    Set_reserve(set, 4 * FIRST);
    assert_true(Set_take_any(set, &key) && key == 1);
    assert_null(GO_MAP_CHECK(set));
    Set_free(&set);
    assert_int_equal(memory.live_blocks, 0);
}

/* Making a list reads every chain, so it must be rare. Each is one allocation. */
TEST(a_nearly_empty_table_is_seldom_searched) {
    enum { ROOM = 100000, TAKES = 20000 };
    TestAlloc memory;
    Set set = Set_make_seeded(test_alloc_init(&memory), ROOM, 1);
    ptrdiff_t requests = memory.requests;
    for (int key = 0; key < TAKES; key++) {
        Set_add(set, key);
        assert_true(Set_take_any(set, NULL));
        assert_true(GO_MAP_CORE_(set)->state & GO_MAP_LISTING_);
    }
    ptrdiff_t chains_read = (memory.requests - requests) << GO_MAP_B(set);
    assert_in_range(chains_read, 1, 16 * TAKES);
    Set_free(&set);
}

TEST(delete_at_reaches_nans_and_other_keys) {
    TestAlloc memory;
    Floats m = floats_of(test_alloc_init(&memory), 200, 60);
    int steps = 0;
    Floats_iter it = Floats_range(m);
    const char *misuse = "map delete_at: the loop is not at an entry";
    assert_panics(GO_PANIC_MISUSE, misuse, Floats_delete_at(&it));
    for (; Floats_next(&it); steps++)
        assert_true(it.val % 2 || (Floats_delete_at(&it) && !Floats_delete_at(&it)));
    assert_panics(GO_PANIC_MISUSE, misuse, Floats_delete_at(&it));
    assert_int_equal(steps, 200);
    assert_int_equal(GO_MAP_STATS(m).nans, 30);
    for (it = Floats_range(m); Floats_next(&it); steps--)
        assert_true(it.val % 2 && Floats_delete_at(&it) && !Floats_delete_at(&it));
    assert_int_equal(steps, 100);
    assert_int_equal(GO_MAP_STATS(m).bytes, memory.live_bytes);
    Floats_free(&m);
}

TEST(delete_at_does_not_take_a_newer_nan_for_its_own) {
    Floats m = floats_of(NULL, 4, 4);
    Floats_iter it = Floats_range(m);
    assert_true(Floats_next(&it) && Floats_delete_at(&it));
    for (int i = 0; i < 50; i++) {
        Floats_put(m, NAN, -1);
        assert_false(Floats_delete_at(&it));
        if (i % 4)
            assert_true(Floats_take_any(m, NULL));
    }
    Floats_free(&m);
}

static bool is_below(Floats_entry entry, void *limit) {
    return entry.val < *(int *)limit;
}

TEST(nans_that_come_and_go_need_no_more_memory) {
    TestAlloc memory;
    Floats m = floats_of(test_alloc_init(&memory), 100, 100);
    size_t fresh = memory.live_bytes;
    for (int limit = 10; limit < 3000; limit += 10) {
        assert_int_equal(Floats_delete_func(m, is_below, &limit), 10);
        for (int i = 0; i < 10; i++)
            Floats_put(m, NAN, limit + 90 + i);
    }
    assert_in_range(memory.live_bytes, 1, fresh + fresh / 8);
    Floats_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_is_as_likely_to_be_drawn),
        cmocka_unit_test(every_entry_is_as_likely_to_come_first),
        cmocka_unit_test(draws_repeat_only_with_a_seed),
        cmocka_unit_test(evicting_a_loops_first_entry_ages_a_cache_as_random_eviction_does),
        cmocka_unit_test(take_any_gives_each_entry_once),
        cmocka_unit_test(a_nearly_empty_table_is_seldom_searched),
        cmocka_unit_test(delete_at_reaches_nans_and_other_keys),
        cmocka_unit_test(delete_at_does_not_take_a_newer_nan_for_its_own),
        cmocka_unit_test(nans_that_come_and_go_need_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
