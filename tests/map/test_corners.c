/* States that random keys almost never reach. Some are arranged through private names. */
#include <math.h>
#include <stdalign.h>

#include "support/test_alloc.h"

GO_SET(Set, int);
GO_MAP(Floats, double, int);

/* The next key from `key` on that is in chain 0 of two, and has one of a few tags. */
static int crowded_key(Set set, int key) {
    for (;; key++) {
        uint64_t hash = Set_hash_(&key, GO_MAP_CORE_(set)->seed);
        if (!(hash & 1) && hash >> 56 < 48)
            return key;
    }
}

/* One change only, since a loop takes shortcuts until the first. */
TEST(a_change_at_any_step_among_equal_tags_loses_nothing) {
    enum { KEYS = 12 };
    for (uint64_t seed = 0; seed < 200; seed++) {
        Set set = Set_make_seeded(NULL, KEYS, seed);
        int64_t sum = 0;
        for (int key = 0; Set_len(set) < KEYS; sum += key++)
            Set_add(set, key = crowded_key(set, key));
        for (int change_at = 1; change_at <= KEYS; change_at++) {
            int steps = 0;
            int64_t seen = 0;
            for (Set_iter it = Set_range(set); Set_next(&it); seen += it.key)
                if (++steps == change_at)
                    assert_true(Set_add(set, -1) && Set_delete(set, -1));
            assert_int_equal(steps, KEYS);
            assert_int_equal(seen, sum);
        }
        Set_free(&set);
    }
}

typedef struct Twin {
    int same;
    float narrow;
    double plain;
    long double wide;
} Twin;

static uint64_t one_hash(GO_UNUSED_ const void *key, GO_UNUSED_ uint64_t seed) {
    return 1;
}

/* GO_SET_STRUCT, but with every hash equal in all 64 bits. */
GO_SET_TYPE(Twins, Twin);
#define KEY_WITH_ONE_HASH(Name, K, ...)                                                            \
    GO_MAP_STRUCT_KEY_(Real##Name, K, "GO_SET", __VA_ARGS__)                                       \
    typedef K Name##_key_;                                                                         \
    enum { Name##_kinds_ = Real##Name##_kinds_, Name##_key_code_ = Real##Name##_key_code_ };
#define Twins_fields_ RealTwins_fields_
#define Twins_equal_ RealTwins_equal_
#define Twins_hash_ one_hash
GO_MAP_DECLARE_(Twins, Twins, GO_SET_FUNCS_, void, KEY_WITH_ONE_HASH, Twin, same, narrow, plain,
                wide);

/* Each of 0 to 26 as three digits of 0, 2 or 4, whose bytes sort between those of +0 and -0. */
static Twin twin_of(int n, bool minus_zeros) {
    float digits[] = {minus_zeros ? -0.0F : 0.0F, 2, 4};
    Twin twin = {1, digits[n % 3], digits[n / 3 % 3], digits[n / 9]};
    return twin;
}

TEST(keys_with_one_hash_are_yielded_once_while_their_zeros_change_sign) {
    Twins set = Twins_make(NULL, 0);
    for (int n = 0; n < 27; n++)
        Twins_add(set, twin_of(n, false));
    int times[27] = {0}, steps = 0;
    for (Twins_iter it = Twins_range(set); Twins_next(&it);) {
        assert_int_equal(++times[(int)(it.key.narrow + 3 * it.key.plain + 9 * it.key.wide) / 2], 1);
        steps++;
        for (int n = 0; n < 27; n++)
            assert_false(Twins_add(set, twin_of(n, steps % 2)));
    }
    assert_int_equal(steps, 27);
    Twins_free(&set);
}

TEST(clear_ends_a_loop_among_the_nans) {
    Floats m = Floats_make(NULL, 0);
    for (int i = 0; i < 20; i++)
        Floats_put(m, NAN, i);
    Floats_iter it = Floats_range(m);
    assert_true(Floats_next(&it));
    Floats_clear(m);
    assert_false(Floats_next(&it));
    Floats_free(&m);
}

static Set set_of(const GoAlloc *alloc, int n, uint64_t seed) {
    Set set = Set_make_seeded(alloc, 0, seed);
    for (int key = 0; key < n; key++)
        Set_add(set, key);
    return set;
}

/* From a fixed start, each loop would cross all the chains that the earlier ones emptied. */
TEST(taking_any_one_entry_does_not_empty_a_seeded_map_from_one_end) {
    Set set = set_of(NULL, 3000, 1);
    bool taken_from[512 / GO_BLOCK_CHAINS_] = {false};
    int blocks = 0;
    assert_int_equal(GO_MAP_B(set), 9);
    for (int i = 0; i < 40; i++) {
        Set_iter it = Set_range(set);
        assert_true(Set_next(&it) && Set_delete(set, it.key));
        uint64_t block = Set_hash_(&it.key, GO_MAP_CORE_(set)->seed) % 512 / GO_BLOCK_CHAINS_;
        blocks += !taken_from[block];
        taken_from[block] = true;
    }
    assert_true(blocks > 10);
    Set_free(&set);
}

TEST(reserve_doubles_at_one_past_the_limit) {
    Set set = set_of(NULL, 100, 1);
    Set_reserve(set, 104);
    assert_int_equal(GO_MAP_B(set), 4);
    Set_reserve(set, 105);
    assert_int_equal(GO_MAP_B(set), 5);
    Set_free(&set);
}

TEST(same_size_growth_is_rare_under_churn) {
    enum { SIZE = 1600, WRITES = 40 * SIZE };
    Set set = set_of(NULL, SIZE, 1);
    int growing = 0;
    for (int key = 0; key < WRITES; key++) {
        Set_add(set, key + SIZE);
        Set_delete(set, key);
        growing += (GO_MAP_CORE_(set)->state & GO_MAP_GROWING_) != 0;
    }
    assert_in_range(growing, 1, WRITES / 20);
    Set_free(&set);
}

/* A failed doubling may yet move the arrays, which would leave that growth with stale pointers. */
TEST(a_failed_doubling_ends_same_size_growth) {
    TestAlloc memory;
    Set set = set_of(test_alloc_init(&memory), 416, 1);
    go_map_begin_same_size_growth_(GO_MAP_CORE_(set));
    assert_int_equal(GO_MAP_STATS(set).growth, GO_MAP_SAME_SIZE);
    test_alloc_fail(&memory, 1, true);
    assert_false(Set_try_add(set, -1, NULL));
    assert_int_equal(GO_MAP_STATS(set).growth, GO_MAP_NOT_GROWING);
    assert_null(GO_MAP_CHECK(set));
    Set_free(&set);
}

/* Only a table that has never overflowed needs a pool in order to double. */
TEST(a_doubling_with_no_memory_for_a_pool_changes_nothing) {
    int without_pool = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        TestAlloc memory;
        Set set = Set_make_seeded(test_alloc_init(&memory), 52, seed);
        for (int key = 0; key < 52; key++)
            Set_add(set, key);
        without_pool += !GO_MAP_CORE_(set)->extra;
        test_alloc_fail(&memory, 1, false);
        assert_false(Set_try_add(set, -1, NULL));
        assert_int_equal(Set_len(set), 52);
        assert_null(GO_MAP_CHECK(set));
        Set_free(&set);
        assert_int_equal(memory.live_blocks, 0);
    }
    assert_true(without_pool > 0);
}

typedef struct Wide {
    alignas(16) int n;
} Wide;
GO_MAP(Wides, int, Wide);

/* This allocator, unlike malloc, gives no more alignment than it is asked for. */
TEST(values_are_aligned_in_tables_of_every_size) {
    TestAlloc memory;
    Wides m = Wides_make(test_alloc_init(&memory), 0);
    for (int key = 0; key < 500; key++)
        assert_int_equal((uintptr_t)Wides_slot(m, key) % 16, 0);
    Wides_free(&m);
}

TEST(adding_to_a_nil_set_panics) {
    Set nil = {NULL};
    catch_panic(Set_add(nil, 1));
    assert_string_equal(caught_panic.message, "assignment to entry in nil map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_at_any_step_among_equal_tags_loses_nothing),
        cmocka_unit_test(keys_with_one_hash_are_yielded_once_while_their_zeros_change_sign),
        cmocka_unit_test(clear_ends_a_loop_among_the_nans),
        cmocka_unit_test(taking_any_one_entry_does_not_empty_a_seeded_map_from_one_end),
        cmocka_unit_test(reserve_doubles_at_one_past_the_limit),
        cmocka_unit_test(same_size_growth_is_rare_under_churn),
        cmocka_unit_test(a_failed_doubling_ends_same_size_growth),
        cmocka_unit_test(a_doubling_with_no_memory_for_a_pool_changes_nothing),
        cmocka_unit_test(values_are_aligned_in_tables_of_every_size),
        cmocka_unit_test(adding_to_a_nil_set_panics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
