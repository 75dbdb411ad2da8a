/* Built with -ffast-math, under which NaN and subnormals must compare as they do without it. */
#include <float.h>

#include "ints.h"

/* The values come from bits, and are checked as bits, since the flag could fold anything else. */
#define FLOATING_TEST(Name, T, Bits, nan, one)                                                     \
    GO_SLICE(Name, T);                                                                             \
    GO_SLICE_EQUAL(Name, GO_EQUAL);                                                                \
    GO_SLICE_SORT(Name, GO_LESS);                                                                  \
    TEST(Name##_compare_as_without_the_flag) {                                                     \
        const Bits minus = (Bits)1 << (8 * sizeof(T) - 1);                                         \
        const Bits mixed[] = {one, 2, nan, minus | 1, 1, minus, 0, minus | (one)};                 \
        const Bits sorted[] = {nan, minus | (one), minus | 1, minus, 0, 1, 2, one};                \
        T items[8], best;                                                                          \
        memcpy(items, mixed, sizeof items);                                                        \
        Name s = Name##_from(items, 8);                                                            \
        assert_int_equal(Name##_index(s, items[2]), -1);                                           \
        assert_int_equal(Name##_index(s, items[4]), 4);                                            \
        assert_int_equal(Name##_index(s, items[6]), 5);                                            \
        assert_false(Name##_equal(s, s));                                                          \
        best = Name##_max(s);                                                                      \
        assert_memory_equal(&best, &mixed[2], sizeof best);                                        \
        best = Name##_min(s);                                                                      \
        assert_memory_equal(&best, &mixed[2], sizeof best);                                        \
        best = Name##_max(Name##_slice(s, 3, 8));                                                  \
        assert_memory_equal(&best, &mixed[4], sizeof best);                                        \
        best = Name##_max(Name##_slice(s, 5, 8));                                                  \
        assert_memory_equal(&best, &mixed[6], sizeof best);                                        \
        Name##_sort_stable(s);                                                                     \
        assert_memory_equal(items, sorted, sizeof items);                                          \
        assert_true(Name##_is_sorted(s));                                                          \
        ptrdiff_t at;                                                                              \
        assert_true(Name##_binary_search(s, items[6], &at));                                       \
        assert_int_equal(at, 6);                                                                   \
        assert_int_equal(Name##_compact(s).len, 7);                                                \
    }

FLOATING_TEST(Floats, float, uint32_t, 0x7fc00000, 0x3f800000)
FLOATING_TEST(Doubles, double, uint64_t, (uint64_t)0x7ff8 << 48, (uint64_t)0x3ff << 52)

TEST(other_types_still_compare) {
    static const int pair[2] = {0, 0};
    const int *first = pair, *second = pair + 1;
    volatile long double low = 1, high = 2;
    int three = 3, four = 4;
    assert_true(GO_LESS(first, second) && !GO_EQUAL(first, second));
    assert_true(GO_LESS(three, four) && GO_EQUAL(three++, 3) && three == 4);
    assert_true(GO_LESS(low, high) && !GO_LESS(high, low) && GO_EQUAL(low, 1.0));
}

/* Where long double is the wider, a double can tell neither pair apart. */
TEST(long_doubles_keep_their_precision) {
    volatile long double one = 1, next = 1 + LDBL_EPSILON, tiny = LDBL_MIN, zero = 0;
    assert_true(GO_LESS(one, next) && GO_LESS(-next, -one) && !GO_EQUAL(one, next));
    assert_true(GO_LESS(zero, tiny) && GO_LESS(-tiny, zero) && GO_EQUAL(zero, -zero));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(Floats_compare_as_without_the_flag),
        cmocka_unit_test(Doubles_compare_as_without_the_flag),
        cmocka_unit_test(long_doubles_keep_their_precision),
        cmocka_unit_test(other_types_still_compare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
