/* Sweeps and samples. */
#include <math.h>

#include "threads.h"

enum { KEYS = 6000 };

GO_MAP(Plain, double, int);
GO_SYNC_MAP(Numbers, Plain);

static uint64_t hash_alike(GO_UNUSED_ int key, uint64_t seed) {
    return seed;
}

GO_MAP_CUSTOM(AlikeMap, int, int, hash_alike, GO_EQUAL);
GO_SYNC_MAP(Alike, AlikeMap);

/* How often each value has been met. */
static int met[KEYS], tests_made;

static Numbers filled(int count) {
    Numbers m = Numbers_make(NULL);
    for (int i = 0; i < count; i++)
        Numbers_store(m, i % 100 == 99 ? (double)NAN : i, i);
    memset(met, 0, sizeof met);
    return m;
}

/* Spares the multiples of *ctx. */
static bool expire(GO_UNUSED_ double key, const int *val, void *ctx) {
    tests_made++;
    met[*val]++;
    return *val % *(const int *)ctx != 0;
}

static bool expire_alike(int key, const int *val, void *ctx) {
    return expire(key, val, ctx);
}

static void meet(GO_UNUSED_ double key, const int *val, GO_UNUSED_ void *ctx) {
    met[*val]++;
}

static void assert_each_met(int count, int times) {
    for (int i = 0; i < count; i++)
        assert_int_equal(met[i], times);
}

TEST(a_sweep_tests_just_so_many_and_a_pass_tests_each_once) {
    static const int counts[] = {1, 2, 13, 1000, 2 * KEYS};
    Numbers m = filled(KEYS);
    GoSyncCursor cursor = ZEROS;
    int every = 1;
    for (int pass = 0; pass < COUNT_OF(counts); pass++) {
        while (cursor.passes == (uint64_t)pass) {
            tests_made = 0;
            assert_int_equal(Numbers_sweep(m, &cursor, counts[pass], expire, &every), 0);
            assert_in_range(tests_made, cursor.passes == (uint64_t)pass ? counts[pass] : 0,
                            counts[pass]);
        }
        assert_each_met(KEYS, pass + 1);
    }
    Numbers_free(&m);
}

TEST(it_deletes_what_it_is_told_to_while_the_tables_shrink_behind_it) {
    Numbers m = filled(KEYS);
    int every = 60;
    ptrdiff_t deleted = 0;
    for (GoSyncCursor cursor = ZEROS; !cursor.passes;)
        deleted += Numbers_sweep(m, &cursor, 7, expire, &every);
    assert_each_met(KEYS, 1);
    assert_int_equal(deleted, KEYS - KEYS / every);
    for (int i = 0; i < KEYS; i++)
        assert_int_equal(Numbers_load(m, i, NULL), i % every == 0);
    assert_int_equal(Numbers_len(m), KEYS / every);
    Numbers_free(&m);
}

static bool meet_stable(double key, const int *val, void *ctx) {
    if (!(key < 0))
        meet(key, val, ctx);
    return false;
}

TEST(a_pass_meets_each_entry_that_stays_while_others_come_and_go) {
    enum { STABLE = 1000, OTHERS = 10000 };
    Numbers m = filled(STABLE);
    int turn = 0;
    for (GoSyncCursor cursor = ZEROS; !cursor.passes; turn++) {
        Numbers_sweep(m, &cursor, turn % 2 ? 1500 : 100, meet_stable, NULL);
        for (int i = 1; i <= OTHERS; i++) {
            if (turn % 2)
                Numbers_delete(m, -i);
            else
                Numbers_store(m, -i, 0);
        }
    }
    assert_each_met(STABLE, 1);
    Numbers_free(&m);
}

TEST(keys_of_one_hash_are_swept_one_at_a_time_too) {
    Alike m = Alike_make(NULL);
    for (int i = 0; i < 100; i++)
        Alike_store(m, i, i);
    memset(met, 0, sizeof met);
    int every = 10;
    for (GoSyncCursor cursor = ZEROS; !cursor.passes;) {
        tests_made = 0;
        Alike_sweep(m, &cursor, 3, expire_alike, &every);
        assert_in_range(tests_made, 0, 3);
    }
    assert_each_met(100, 1);
    assert_int_equal(Alike_len(m), 10);
    Alike_free(&m);
}

/* The chi-squared statistic has the count as its mean, and the root of twice that as its spread. */
static void assert_even_draws(int count, int draws_each) {
    Numbers m = filled(count);
    assert_int_equal(Numbers_sample(m, count * draws_each, meet, NULL), count * draws_each);
    double chi_squared = 0;
    for (int i = 0; i < count; i++)
        chi_squared += (double)(met[i] - draws_each) * (met[i] - draws_each) / draws_each;
    assert_true(chi_squared < count + 10 * sqrt(2.0 * count));
    Numbers_free(&m);
}

TEST(a_sample_gives_each_entry_the_same_chance) {
    assert_even_draws(1, 10);
    assert_even_draws(60, 50);
    assert_even_draws(600, 40);
    assert_even_draws(KEYS, 10);
}

TEST(nil_and_empty_maps_have_nothing_to_show_and_counts_are_checked) {
    Numbers m = filled(1), nil = {NULL};
    Numbers_delete(m, 0);
    GoSyncCursor cursor = ZEROS;
    assert_int_equal(Numbers_sweep(m, &cursor, 0, expire, NULL), 0);
    assert_int_equal(cursor.passes, 0);
    assert_int_equal(Numbers_sweep(m, &cursor, 1, expire, NULL), 0);
    assert_int_equal(Numbers_sweep(nil, &cursor, 1, expire, NULL), 0);
    assert_int_equal(cursor.passes, 2);
    assert_int_equal(Numbers_sample(m, 5, meet, NULL) + Numbers_sample(nil, 5, meet, NULL), 0);
    assert_false(Numbers_visit(nil, 0, NULL, NULL));
    assert_panics(GO_PANIC_SIZE, "sync map sweep: count -1 out of range",
                  Numbers_sweep(m, &cursor, -1, expire, NULL));
    assert_panics(GO_PANIC_SIZE, "sync map sample: count -1 out of range",
                  Numbers_sample(m, -1, meet, NULL));
    Numbers_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_tests_just_so_many_and_a_pass_tests_each_once),
        cmocka_unit_test(it_deletes_what_it_is_told_to_while_the_tables_shrink_behind_it),
        cmocka_unit_test(a_pass_meets_each_entry_that_stays_while_others_come_and_go),
        cmocka_unit_test(keys_of_one_hash_are_swept_one_at_a_time_too),
        cmocka_unit_test(a_sample_gives_each_entry_the_same_chance),
        cmocka_unit_test(nil_and_empty_maps_have_nothing_to_show_and_counts_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
