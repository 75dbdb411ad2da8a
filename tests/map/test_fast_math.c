/* Built with -ffast-math, under which float keys must behave as they do without it. */
#include "support/testing.h"

typedef struct Pair {
    float ratio;
    double size;
} Pair;

GO_MAP(Doubles, double, int);
GO_MAP(Floats, float, int);
GO_MAP_STRUCT(Pairs, Pair, int, ratio, size);

/* Keys come from bits, and are checked as bits, since the flag could fold anything else. */
typedef enum Sort { ORDINARY, NOT_A_NUMBER, SUBNORMAL, NEGATIVE } Sort;

static double Doubles_key(Sort sort, int n) {
    static const uint64_t tops[] = {0x3ff0, 0x7ff8, 0, 0x8000};
    uint64_t bits = tops[sort] << 48 | (uint64_t)n;
    double key;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static float Floats_key(Sort sort, int n) {
    static const uint32_t tops[] = {0x3f80, 0x7fc0, 0, 0x8000};
    uint32_t bits = tops[sort] << 16 | (uint32_t)n;
    float key;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static Pair Pairs_key(Sort sort, int n) {
    Pair key = {Floats_key(n % 2 ? sort : ORDINARY, n), Doubles_key(n % 2 ? ORDINARY : sort, n)};
    return key;
}

enum { COUNT = 1000 };

#define FLOAT_KEY_TEST(Name)                                                                       \
    TEST(Name##_behave_as_without_the_flag) {                                                      \
        Name m = Name##_make(NULL, 0);                                                             \
        for (int n = 0; n < COUNT; n++) {                                                          \
            Name##_put(m, Name##_key(ORDINARY, n), n);                                             \
            Name##_put(m, Name##_key(SUBNORMAL, n), COUNT + n);                                    \
            Name##_put(m, Name##_key(NOT_A_NUMBER, n % 2), -1);                                    \
        }                                                                                          \
        assert_int_equal(Name##_len(m), 3 * COUNT);                                                \
        assert_int_equal(GO_MAP_STATS(m).nans, COUNT);                                             \
        for (int n = 0; n < COUNT; n++) {                                                          \
            assert_int_equal(Name##_get(m, Name##_key(ORDINARY, n)), n);                           \
            assert_int_equal(Name##_get(m, Name##_key(SUBNORMAL, n)), COUNT + n);                  \
            assert_false(Name##_delete(m, Name##_key(NOT_A_NUMBER, n)));                           \
            assert_int_equal(Name##_has(m, Name##_key(NEGATIVE, n)), n == 0); /* -0 is +0 */       \
        }                                                                                          \
        int sum = 0;                                                                               \
        for (Name##_iter it = Name##_range(m); Name##_next(&it);)                                  \
            sum += it.val;                                                                         \
        assert_int_equal(sum, COUNT *(2 * COUNT - 1) - COUNT);                                     \
        assert_null(GO_MAP_CHECK(m));                                                              \
        Name##_free(&m);                                                                           \
    }

FLOAT_KEY_TEST(Doubles)
FLOAT_KEY_TEST(Floats)
FLOAT_KEY_TEST(Pairs)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(Doubles_behave_as_without_the_flag),
        cmocka_unit_test(Floats_behave_as_without_the_flag),
        cmocka_unit_test(Pairs_behave_as_without_the_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
