/* No order of insertion or removal makes a map quadratic, and the worst hash costs only time. */
#include "hash/counting.h"

GO_MAP(Numbers, uint64_t, uint64_t);

enum { SEED = 7 };

static Numbers numbers_from(uint64_t first, uint64_t n) {
    Numbers m = Numbers_make_seeded(NULL, 0, SEED);
    for (uint64_t key = first; key < first + n; key++)
        Numbers_put(m, key, key);
    return m;
}

/*
 * A loop yields keys in order of their hashes' low bits, which is how a table with the same seed
 * places them. The crowding would be worst on the way, so the chains are measured as it grows.
 */
static void assert_copy_is_linear(Numbers from, Numbers to) {
    ptrdiff_t before = Numbers_len(to), copied = 0, next_look = 100;
    comparisons = 0;
    for (Numbers_iter it = Numbers_range(from); Numbers_next(&it);) {
        Numbers_put(to, it.key, it.val);
        if (++copied == next_look) {
            assert_int_equal(GO_MAP_STATS(to).chain_lengths[GO_MAP_CHAIN_LENGTHS - 2], 0);
            assert_int_equal(GO_MAP_STATS(to).chain_lengths[GO_MAP_CHAIN_LENGTHS - 1], 0);
            next_look += next_look / 8;
        }
    }
    assert_int_equal(Numbers_len(to), before + Numbers_len(from));
    assert_in_range(comparisons, 1, copied / 10);
    Numbers_free(&to);
}

TEST(copying_a_map_in_its_own_order) {
    /* Half full, in the middle of doubling, and full. */
    static const uint64_t sizes[] = {60000, 53248 + 500, 106496};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        Numbers from = numbers_from(0, sizes[i]);
        assert_copy_is_linear(from, Numbers_make(NULL, 0));
        assert_copy_is_linear(from, Numbers_make_seeded(NULL, 0, SEED));
        assert_copy_is_linear(from, Numbers_make_seeded(NULL, (ptrdiff_t)sizes[i] / 3, SEED));
        Numbers_free(&from);
    }
}

TEST(merging_into_a_map_with_the_same_seed) {
    Numbers from = numbers_from(0, 106496);
    assert_copy_is_linear(from, numbers_from(1000000, 106000));
    assert_copy_is_linear(from, numbers_from(1000000, 3000));
    Numbers_free(&from);
}

/* If each loop began at one place, it would cross all that the loops before it had emptied. */
TEST(a_work_list_takes_its_entries_from_all_over_the_table) {
    enum { COUNT = 20000, TAKEN = 1000 };
    for (int refill = 0; refill < 2; refill++) {
        Numbers m = numbers_from(0, COUNT);
        uint64_t place = 0, taken_from_tenth[10] = {0};
        for (Numbers_iter it = Numbers_range(m); Numbers_next(&it);)
            *Numbers_find(m, it.key) = place++;
        for (uint64_t i = 0; i < TAKEN; i++) {
            Numbers_iter it = Numbers_range(m);
            assert_true(Numbers_next(&it));
            taken_from_tenth[it.val * 10 / COUNT]++;
            Numbers_delete(m, it.key);
            if (refill)
                Numbers_put(m, COUNT + i, it.val);
        }
        for (int tenth = 0; tenth < 10; tenth++)
            assert_in_range(taken_from_tenth[tenth], TAKEN / 20, TAKEN / 5);
        Numbers_free(&m);
    }
}

static uint64_t constant(GO_UNUSED_ int key, GO_UNUSED_ uint64_t seed) {
    return 0;
}

static bool same_int(int a, int b) {
    return a == b;
}

GO_MAP_CUSTOM(Colliding, int, int, constant, same_int);

TEST(a_constant_hash_is_slow_but_right) {
    enum { COUNT = 1500 };
    Colliding m = Colliding_make(NULL, 0);
    for (int key = 0; key < COUNT; key++)
        Colliding_put(m, key, -key);
    assert_in_range(GO_MAP_STATS(m).bytes, 1, COUNT * 64);
    int yielded = 0;
    for (Colliding_iter it = Colliding_range(m); Colliding_next(&it); yielded++)
        if (it.key % 2)
            assert_true(Colliding_delete(m, it.key));
    assert_int_equal(yielded, COUNT);
    for (int key = 0; key < COUNT; key++)
        assert_int_equal(Colliding_get(m, key), key % 2 ? 0 : -key);
    assert_null(GO_MAP_CHECK(m));
    Colliding_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copying_a_map_in_its_own_order),
        cmocka_unit_test(merging_into_a_map_with_the_same_seed),
        cmocka_unit_test(a_work_list_takes_its_entries_from_all_over_the_table),
        cmocka_unit_test(a_constant_hash_is_slow_but_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
