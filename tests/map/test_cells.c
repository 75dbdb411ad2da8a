/* The memory of copied keys follows the keys, and shrinking never adds to a map's memory. */
#include <stdio.h>

#include "support/test_alloc.h"

GO_SET(Names, GoStr);

static GoStr name_of(int n, int len) {
    static char text[300];
    memset(text, '.', sizeof text);
    snprintf(text, 16, "%d", n);
    return go_str_view(text, len);
}

static size_t bytes_of_a_fresh_set(int count, int len) {
    TestAlloc memory;
    Names set = Names_make_seeded(test_alloc_init(&memory), 0, 1);
    for (int n = 0; n < count; n++)
        Names_add(set, name_of(n, len));
    size_t bytes = memory.live_bytes;
    Names_free(&set);
    return bytes;
}

TEST(keys_that_drift_in_length_give_their_memory_back) {
    enum { COUNT = 5000, SCATTER = 2003 };
    TestAlloc memory;
    Names set = Names_make_seeded(test_alloc_init(&memory), 0, 1);
    for (int round = 0, before = 0; round <= 16; round++) {
        int len = round % 16 * 16 + 16;
        for (int i = 0; i < COUNT; i++) {
            int n = round % 2 ? i * SCATTER % COUNT : i;
            assert_true(!round || Names_delete(set, name_of(n, before)));
            Names_add(set, name_of(n, len));
        }
        before = len;
    }
    size_t shortest = bytes_of_a_fresh_set(COUNT, 16);
    assert_in_range(memory.peak_bytes, 1, 2 * bytes_of_a_fresh_set(COUNT, 256));
    assert_in_range(memory.live_bytes, 1, shortest + shortest / 4);
    for (int n = 0; n < COUNT; n++)
        assert_true(Names_delete(set, name_of(n, 16)));
    assert_in_range(memory.live_bytes, 1, shortest - COUNT * 16);
    size_t drained = memory.live_bytes;
    Names_clear(set);
    assert_true(memory.live_bytes < drained);
    for (int n = 0; n < COUNT; n++)
        Names_add(set, name_of(n, 200));
    Names_clear(set);
    assert_true(memory.live_bytes < drained);
    assert_int_equal(GO_MAP_STATS(set).bytes, memory.live_bytes);
    Names_free(&set);
}

TEST(a_key_that_comes_and_goes_does_not_allocate_each_time) {
    TestAlloc memory;
    Names set = Names_make(test_alloc_init(&memory), 0);
    for (int n = 0; n < 1000; n++)
        assert_true(Names_add(set, name_of(n, 40)) && Names_delete(set, name_of(n, 40)));
    assert_in_range(memory.requests, 1, 5);
    Names_free(&set);
}

/* A clone loads this many keys ahead, unless the set is growing, as it is at the second size. */
TEST(a_large_clone_outlives_the_keys_it_copied) {
    static const int sizes[] = {50000, 53400};
    for (int i = 0; i < 2; i++) {
        Names set = Names_make(NULL, 0);
        for (int n = 0; n < sizes[i]; n++)
            Names_add(set, name_of(n, 6 + n % 20));
        assert_int_equal(GO_MAP_STATS(set).growth, i ? GO_MAP_DOUBLING : GO_MAP_NOT_GROWING);
        Names clone = Names_clone(NULL, set);
        Names_free(&set);
        assert_null(GO_MAP_CHECK(clone));
        assert_int_equal(Names_len(clone), sizes[i]);
        for (int n = 0; n < sizes[i]; n++)
            assert_true(Names_has(clone, name_of(n, 6 + n % 20)));
        Names_free(&clone);
    }
}

TEST(a_deleted_key_can_be_read_and_used_in_the_next_write) {
    static const int lengths[] = {5, 15, 16, 256, 290};
    for (ptrdiff_t i = 0; i < COUNT_OF(lengths); i++) {
        TestAlloc memory;
        Names set = Names_make(test_alloc_init(&memory), 0);
        for (int n = 0; n < 420; n++)
            Names_add(set, name_of(n, lengths[i]));
        GoStr key;
        for (int n = 0; n < 100; n++)
            assert_true(Names_take_any(set, &key) && Names_add(set, key));
        int sum = 0, n;
        for (Names_iter it = Names_range(set); Names_next(&it); sum += n) {
            assert_true(Names_delete(set, it.key));
            n = 0;
            for (const char *digit = it.key.ptr; *digit; digit++)
                n = n * 10 + *digit - '0';
            assert_true(go_str_equal(it.key, name_of(n, lengths[i])));
        }
        assert_int_equal(sum, 420 * 419 / 2);
        Names_free(&set);
        assert_int_equal(memory.live_blocks, 0);
    }
}

typedef struct Route {
    GoStr from;
    int hops;
    GoStr to;
} Route;

GO_SET_STRUCT(Routes, Route, from, hops, to);

static void assert_ends_in_nul(GoStr key) {
    assert_int_equal(strlen(key.ptr), key.len);
}

/* Longer keys come and go first, so that no cell is zero by luck. */
TEST(every_copy_of_a_key_ends_in_a_nul) {
    static char text[400];
    memset(text, 'x', sizeof text);
    Names names = Names_make(NULL, 0);
    Routes routes = Routes_make(NULL, 0);
    for (int len = 300; len >= 0; len--) {
        GoStr key = go_str_view(len ? text : NULL, len), longer = go_str_view(text, len + 1);
        Route route = {key, len, go_str_view(text, len / 2)};
        Routes_add(routes, route);
        if (len % 2)
            Names_delete(names, longer);
        Names_add(names, key);
    }
    Names clone = Names_clone(NULL, names);
    Routes_shrink(routes);
    for (int cloned = 0; cloned < 2; cloned++)
        for (Names_iter it = Names_range(cloned ? clone : names); Names_next(&it);)
            assert_ends_in_nul(it.key);
    for (Routes_iter it = Routes_range(routes); Routes_next(&it);) {
        assert_ends_in_nul(it.key.from);
        assert_ends_in_nul(it.key.to);
    }
    Names_free(&clone);
    Names_free(&names);
    Routes_free(&routes);
}

typedef struct Wide {
    char bytes[40];
} Wide;

GO_MAP(Numbers, int, int);
GO_MAP(Wides, int, Wide);

#define CHECK_SHRINK(Name, insert, key)                                                            \
    for (int most = 0; most < 120; most += 1 + most / 8) {                                         \
        for (int kept = 0; kept <= most; kept += 1 + kept / 4) {                                   \
            TestAlloc memory;                                                                      \
            Name m = Name##_make_seeded(test_alloc_init(&memory), most % 3 ? 0 : most, 1);         \
            for (int n = 0; n < most; n++)                                                         \
                insert(m, key);                                                                    \
            for (int n = kept; n < most; n++)                                                      \
                Name##_delete(m, key);                                                             \
            size_t before = memory.live_bytes;                                                     \
            Name##_shrink(m);                                                                      \
            assert_in_range(memory.live_bytes, 1, before - (most > 26 && kept < 9));               \
            assert_int_equal(GO_MAP_STATS(m).bytes, memory.live_bytes);                            \
            for (int n = 0; n < most + 9; n++) {                                                   \
                assert_int_equal(Name##_has(m, key), n < kept);                                    \
                insert(m, key);                                                                    \
            }                                                                                      \
            assert_null(GO_MAP_CHECK(m));                                                          \
            Name##_free(&m);                                                                       \
            assert_int_equal(memory.live_blocks, 0);                                               \
        }                                                                                          \
    }

TEST(shrink_never_enlarges) {
    CHECK_SHRINK(Numbers, Numbers_slot, n)
    CHECK_SHRINK(Wides, Wides_slot, n)
    CHECK_SHRINK(Names, Names_add, name_of(n, 4 + n * 7 % 50))
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_clone_outlives_the_keys_it_copied),
        cmocka_unit_test(keys_that_drift_in_length_give_their_memory_back),
        cmocka_unit_test(a_key_that_comes_and_goes_does_not_allocate_each_time),
        cmocka_unit_test(a_deleted_key_can_be_read_and_used_in_the_next_write),
        cmocka_unit_test(every_copy_of_a_key_ends_in_a_nul),
        cmocka_unit_test(shrink_never_enlarges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
