/* A three-way comparison that is given for an `equal` panics. An `int` that is 0 or 1 works. */
#include <math.h>

#include "support/testing.h"

#define CURE "equal is a three-way comparison: wrap it, as compare(a, b) == 0"

static uint64_t hash_nothing(double key, uint64_t seed) {
    (void)key;
    return seed;
}

static int same_number(double a, double b) {
    return a == b;
}

GO_MAP_CUSTOM(Counts, GoStr, int, go_str_hash, go_str_compare);
GO_MAP(Names, int, GoStr);
GO_MAP_EQUAL(Names, go_str_compare);
GO_SET_CUSTOM(Numbers, double, hash_nothing, same_number);
GO_MAP(Sizes, int, double);
GO_MAP_EQUAL(Sizes, same_number);

TEST(for_keys) {
    Counts counts = Counts_make(NULL, 0);
    Counts_put(counts, GO_STR("a"), 1);
    assert_panics(GO_PANIC_MISUSE, CURE, Counts_put(counts, GO_STR("b"), 2));
    assert_int_equal(Counts_len(counts), 1);
    Counts_free(&counts);
}

TEST(for_values) {
    Names a = Names_make(NULL, 0), b = Names_make(NULL, 0);
    Names_put(a, 1, GO_STR("one"));
    Names_put(b, 1, GO_STR("eins"));
    assert_panics(GO_PANIC_MISUSE, CURE, Names_equal(a, b));
    Names_put(a, 2, GO_STR("two"));
    assert_panics(GO_PANIC_MISUSE, CURE, Names_equal(a, a));
    Names_free(&a);
    Names_free(&b);
}

TEST(real_nans_are_not_mistaken_for_one) {
    Numbers numbers = Numbers_make(NULL, 0);
    Sizes sizes = Sizes_make(NULL, 0);
    for (int i = 0; i < 20; i++) {
        Numbers_add(numbers, i % 2 ? (double)NAN : 1.0);
        Sizes_put(sizes, i, (double)NAN);
    }
    assert_int_equal(Numbers_len(numbers), 11);
    assert_false(Sizes_equal(sizes, sizes));
    Numbers_free(&numbers);
    Sizes_free(&sizes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(for_keys),
        cmocka_unit_test(for_values),
        cmocka_unit_test(real_nans_are_not_mistaken_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
