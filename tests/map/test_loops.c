/* Loops over a map that their own bodies change. */
#include <math.h>

#include "support/testing.h"

enum { MOST = 1700 };

GO_MAP(Map, double, int);

/* Sizes just before, at and after a doubling. */
static const int sizes[] = {1, 8, 9, 13, 14, 52, 53, 104, 105, 106, 417, 420, 1664, 1665, 1680};

static Map filled(int n, uint64_t seed) {
    Map m = Map_make_seeded(NULL, 0, seed);
    for (int i = 0; i < n; i++)
        Map_put(m, i, i);
    return m;
}

/* Runs a loop for each size and several seeds, and judges how often each key was yielded. */
static void each_loop(void (*body)(Map m, Map_iter *it, int n),
                      bool (*expected)(const int *, int)) {
    for (ptrdiff_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        int n = sizes[i / 4], times[MOST] = {0};
        Map m = filled(n, (uint64_t)i);
        for (Map_iter it = Map_range(m); Map_next(&it);) {
            if (it.key < n)
                times[(int)it.key]++;
            body(m, &it, n);
        }
        for (int key = 0; key < n; key++)
            assert_true(expected(times, key));
        assert_null(GO_MAP_CHECK(m));
        Map_free(&m);
    }
}

static bool once(const int *times, int key) {
    return times[key] == 1;
}

static bool one_of_each_pair(const int *times, int key) {
    return times[key] + times[key ^ 1] == 1;
}

static void delete_odd(Map m, Map_iter *it, GO_UNUSED_ int n) {
    if (it->val % 2)
        assert_true(Map_delete(m, it->key));
}

static void delete_each(Map m, Map_iter *it, GO_UNUSED_ int n) {
    assert_true(Map_delete(m, it->key));
}

static void delete_partner(Map m, Map_iter *it, GO_UNUSED_ int n) {
    Map_delete(m, it->val ^ 1);
}

static void insert_more(Map m, Map_iter *it, int n) {
    for (int i = 1; it->key < n && i <= 6; i++)
        Map_put(m, it->key + i * n, 0);
}

static void reserve_more(Map m, Map_iter *it, int n) {
    Map_reserve(m, it->val % 64 * n / 2);
}

static void flip_zero(Map m, Map_iter *it, GO_UNUSED_ int n) {
    Map_put(m, it->val % 2 ? 0.0 : -0.0, 0);
}

TEST(deleting_the_present_entry) {
    each_loop(delete_odd, once);
    each_loop(delete_each, once);
}

TEST(an_entry_deleted_before_its_turn_is_not_yielded) {
    each_loop(delete_partner, one_of_each_pair);
}

TEST(growth_of_any_kind_repeats_and_skips_nothing) {
    each_loop(insert_more, once);
    each_loop(reserve_more, once);
    each_loop(flip_zero, once);
}

TEST(values_are_those_of_the_moment) {
    Map m = filled(100, 1);
    int step = 0;
    for (Map_iter it = Map_range(m); Map_next(&it); step++) {
        assert_int_equal(it.val, (int)it.key + step);
        for (int key = 0; key < 100; key++)
            ++*Map_slot(m, key);
    }
    assert_int_equal(step, 100);
    Map_free(&m);
}

TEST(clear_ends_a_loop_begun_mid_growth_with_nans_present) {
    Map m = filled(200, 1);
    for (int i = 0; i < 10; i++)
        Map_put(m, NAN, 0);
    assert_int_equal(GO_MAP_STATS(m).growth, GO_MAP_DOUBLING);
    int yielded = 0;
    for (Map_iter it = Map_range(m); Map_next(&it);)
        if (++yielded == 7)
            Map_clear(m);
    assert_int_equal(yielded, 7);
    assert_null(GO_MAP_CHECK(m));
    Map_free(&m);
}

/* An emptied map has a new seed, under which the loop's place means nothing. */
TEST(a_loop_ends_though_the_emptied_map_is_filled_again) {
    Map m = filled(200, 1);
    Map_iter it = Map_range(m);
    assert_true(Map_next(&it));
    Map_clear(m);
    for (int i = 0; i < 200; i++)
        Map_put(m, i, i);
    assert_false(Map_next(&it));
    Map_free(&m);
}

TEST(nans_are_yielded_once_while_more_arrive) {
    Map m = Map_make(NULL, 0);
    int times[21] = {0};
    for (int i = 0; i < 20; i++)
        Map_put(m, NAN, i);
    for (Map_iter it = Map_range(m); Map_next(&it);) {
        times[it.val]++;
        Map_put(m, NAN, 20);
    }
    for (int i = 0; i < 20; i++)
        assert_int_equal(times[i], 1);
    Map_free(&m);
}

TEST(a_loop_over_a_clone_yields_its_nans) {
    Map m = filled(100, 1);
    for (int i = 0; i < 10; i++)
        Map_put(m, NAN, 1);
    Map clone = Map_clone(NULL, m);
    Map_free(&m);
    int nans = 0;
    for (Map_iter it = Map_range(clone); Map_next(&it);)
        nans += it.key >= 0 ? 0 : it.val;
    assert_int_equal(nans, 10);
    assert_int_equal(Map_len(clone), 110);
    Map_free(&clone);
}

TEST(a_copy_of_an_iterator_goes_on_alone) {
    Map m = filled(400, 1);
    Map_iter it = Map_range(m);
    for (int i = 0; i < 400; i++) {
        Map_iter copy = it;
        assert_true(Map_next(&it) && Map_next(&copy));
        assert_int_equal(it.val, copy.val);
        it.key = -1;
    }
    assert_false(Map_next(&it));
    Map_free(&m);
}

TEST(shrink_makes_the_next_step_panic) {
    Map m = filled(100, 1);
    Map_iter it = Map_range(m);
    assert_true(Map_next(&it));
    Map_shrink(m);
    assert_panics(GO_PANIC_MISUSE, "map shrunk during iteration", Map_next(&it));
    Map_clear(m);
    assert_panics(GO_PANIC_MISUSE, "map shrunk during iteration", Map_next(&it));
    Map_free(&m);
}

typedef struct Label {
    int n;
    GoStr text;
} Label;
GO_MAP_STRUCT(Labels, Label, char, n, text);

typedef struct Card {
    int n;
    GoStr text;
    uint8_t blank[200];
} Card;
GO_MAP_STRUCT(Cards, Card, Label, n, text, blank);

/* The table passes the size at which a loop looks ahead, and doubles while the loop runs. */
#define CHECK_KEYS_IN_CELLS(Name, Key, Val)                                                        \
    do {                                                                                           \
        enum { N = 60000 };                                                                        \
        static Key key;                                                                            \
        static Val none;                                                                           \
        static char times[N];                                                                      \
        const GoStr digits = GO_STR("0123456789");                                                 \
        Name m = Name##_make_seeded(NULL, 0, 1);                                                   \
        for (key.n = 0; key.n < N; key.n++) {                                                      \
            key.text = go_str_slice(digits, key.n % 10, key.n % 10 + 1);                           \
            Name##_put(m, key, none);                                                              \
        }                                                                                          \
        for (Name##_iter it = Name##_range(m); Name##_next(&it);) {                                \
            assert_int_equal(it.key.text.ptr[0], '0' + it.key.n % 10);                             \
            if (it.key.n >= N)                                                                     \
                continue;                                                                          \
            times[it.key.n]++;                                                                     \
            for (key = it.key; (key.n += N) < 3 * N;)                                              \
                Name##_put(m, key, none);                                                          \
            assert_true(it.key.n % 4 || Name##_delete(m, it.key));                                 \
        }                                                                                          \
        for (int n = 0; n < N; n++)                                                                \
            assert_int_equal(times[n], 1);                                                         \
        Name##_free(&m);                                                                           \
    } while (0)

TEST(large_maps_whose_keys_lie_in_cells) {
    CHECK_KEYS_IN_CELLS(Labels, Label, char);
    CHECK_KEYS_IN_CELLS(Cards, Card, Label);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deleting_the_present_entry),
        cmocka_unit_test(an_entry_deleted_before_its_turn_is_not_yielded),
        cmocka_unit_test(growth_of_any_kind_repeats_and_skips_nothing),
        cmocka_unit_test(values_are_those_of_the_moment),
        cmocka_unit_test(clear_ends_a_loop_begun_mid_growth_with_nans_present),
        cmocka_unit_test(a_loop_ends_though_the_emptied_map_is_filled_again),
        cmocka_unit_test(nans_are_yielded_once_while_more_arrive),
        cmocka_unit_test(a_loop_over_a_clone_yields_its_nans),
        cmocka_unit_test(a_copy_of_an_iterator_goes_on_alone),
        cmocka_unit_test(shrink_makes_the_next_step_panic),
        cmocka_unit_test(large_maps_whose_keys_lie_in_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
