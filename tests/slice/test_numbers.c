/* The sort of plain numbers, at each level of vector instructions, against qsort. */
#include <stdlib.h>

#include "../../src/platform/cpu.h"
#include "ints.h"

enum { SHAPES = 9, LONGEST = 3000 };

/* The bits of the ith of n numbers. Some shapes are all extremes, which as floats are NaN and 0. */
static uint64_t bits_of(int shape, int i, int n, uint64_t *seed) {
    uint64_t random = test_random(seed), top = (uint64_t)1 << 63, rank = (uint64_t)i << 40;
    const uint64_t extremes[] = {
        0, top, ~top, ~(uint64_t)0, (uint64_t)0x7ff << 52, (uint64_t)0xff8 << 51};
    const uint64_t shapes[SHAPES] = {random,
                                     random % 5 << 61,
                                     extremes[random % 6],
                                     extremes[2 + random % 2],
                                     rank,
                                     ~rank,
                                     i == n - 1 ? 0 : rank,
                                     (uint64_t)(i % 50) << 50,
                                     (uint64_t)(i < n / 2 ? i : n - i) << 40};
    return shapes[shape];
}

#define SORT_TEST(Name, T, Bits)                                                                   \
    GO_SLICE(Name, T);                                                                             \
    GO_SLICE_SORT(Name, GO_LESS);                                                                  \
    static int Name##_order(const void *a, const void *b) {                                        \
        return GO_LESS(*(const T *)b, *(const T *)a) - GO_LESS(*(const T *)a, *(const T *)b);      \
    }                                                                                              \
    static uint64_t Name##_digest(Name s) {                                                        \
        uint64_t sum = 0;                                                                          \
        for (ptrdiff_t i = 0; i < s.len; i++) {                                                    \
            Bits bits;                                                                             \
            memcpy(&bits, &s.ptr[i], sizeof bits);                                                 \
            uint64_t seed = bits;                                                                  \
            sum += test_random(&seed);                                                             \
        }                                                                                          \
        return sum;                                                                                \
    }                                                                                              \
    static void Name##_check(int shape, int n, uint64_t *seed) {                                   \
        Name s = Name##_from((T *)malloc((size_t)n * sizeof(T)), n);                               \
        static T expected[LONGEST];                                                                \
        for (int i = 0; i < n; i++) {                                                              \
            Bits bits = (Bits)(bits_of(shape, i, n, seed) >> (64 - 8 * sizeof bits));              \
            memcpy(&s.ptr[i], &bits, sizeof bits);                                                 \
        }                                                                                          \
        memcpy(expected, s.ptr, (size_t)n * sizeof(T));                                            \
        qsort(expected, (size_t)n, sizeof(T), Name##_order);                                       \
        uint64_t digest = Name##_digest(s);                                                        \
        if (GO_NUMBER_KIND_(*s.ptr) != GO_FLOATING_) {                                             \
            T ends[2] = {Name##_min(s), Name##_max(s)};                                            \
            assert_memory_equal(&ends[0], &expected[0], sizeof(T));                                \
            assert_memory_equal(&ends[1], &expected[n - 1], sizeof(T));                            \
        }                                                                                          \
        /* With one step allowed, heapsort has to finish. */                                       \
        if (n % 3 || n < 128 ||                                                                    \
            !go_sort_numbers_within_(GO_NUMBER_KIND_(*s.ptr), sizeof(T), s.ptr, n, 1))             \
            (n % 2 ? Name##_sort : Name##_sort_stable)(s);                                         \
        for (int i = 0; i < n; i++)                                                                \
            if (Name##_order(&s.ptr[i], &expected[i]) != 0)                                        \
                fail_msg("shape %d, %d numbers: wrong at %d", shape, n, i);                        \
        assert_true(Name##_digest(s) == digest);                                                   \
        free(s.ptr);                                                                               \
    }                                                                                              \
    TEST(Name##_sort_as_qsort_does) {                                                              \
        check_all(Name##_check);                                                                   \
    }

static void check_all(void (*check)(int shape, int n, uint64_t *seed)) {
    uint64_t seed = 1;
    for (int level = GO_CPU_BASELINE_; level <= GO_CPU_AVX2_ && go_cpu_use_(level); level++)
        for (int shape = 0; shape < SHAPES; shape++)
            for (int n = 62; n < LONGEST; n += n < 140 ? 1 : n / 3)
                check(shape, n, &seed);
}

SORT_TEST(Int32s, int32_t, uint32_t)
SORT_TEST(Uint32s, uint32_t, uint32_t)
SORT_TEST(Int64s, int64_t, uint64_t)
SORT_TEST(Uint64s, uint64_t, uint64_t)
#ifndef __i386__ /* whose floating-point registers alter some NaNs that pass through them */
SORT_TEST(Floats, float, uint32_t)
SORT_TEST(Doubles, double, uint64_t)

TEST(a_stable_sort_keeps_the_order_of_zeros) {
    double items[300], zeros[200];
    for (int i = 0, kept = 0; i < 300; i++) {
        items[i] = i % 3 == 2 ? 1 + i % 7 : i % 5 ? 0.0 : -0.0;
        if (i % 3 != 2)
            zeros[kept++] = items[i];
    }
    Doubles_sort_stable(Doubles_from(items, 300));
    assert_memory_equal(items, zeros, sizeof zeros);
}
#endif

/* The same order in other words, its reverse, and orders that only seem to be one of those. */
static int calls;

static bool counted_less(int a, int b) {
    calls++;
    return a < b;
}

static bool zero_last(int a, int b) {
    return a && (!b || a < b);
}

#define FORWARDED(a, b) GO_LESS((a), (b))
#define GREATER(a, b) ((a) > (b))
#define BY_TENS(a, b) ((a) / 10 < (b) / 10)
#define BY_UNITS(a, b) ((a) % 10 < (b) % 10)

GO_SLICE_SORT_AS(Counted, Ints, counted_less);
GO_SLICE_SORT_AS(Forwarded, Ints, FORWARDED);
GO_SLICE_SORT_AS(Falling, Ints, GREATER);
GO_SLICE_SORT_AS(ZeroLast, Ints, zero_last);
GO_SLICE_SORT_AS(Tens, Ints, BY_TENS);
GO_SLICE_SORT_AS(Units, Ints, BY_UNITS);
GO_SLICE(Wide, int64_t);
GO_SLICE_SORT(Wide, GREATER);

/* 0 to 1999, each once. */
static Ints scattered(GoArena *arena) {
    Ints s = Ints_make(arena, 2000, 2000);
    for (int i = 0; i < 2000; i++)
        s.ptr[i] = (i + 1) * 739 % 2000;
    return s;
}

#define assert_sorts(Order, first, last)                                                           \
    for (int stable = 0; stable < 2; stable++) {                                                   \
        Ints s = scattered(arena);                                                                 \
        (stable ? Order##_sort_stable : Order##_sort)(s);                                          \
        assert_true(Order##_is_sorted(s));                                                         \
        assert_true(!stable || (s.ptr[0] == (first) && s.ptr[1999] == (last)));                    \
    }

ARENA_TEST(an_order_is_known_by_what_it_does) {
    assert_sorts(Counted, 0, 1999) assert_sorts(Forwarded, 0, 1999) assert_sorts(Falling, 1999, 0)
        assert_sorts(ZeroLast, 1, 0) Ints tens = scattered(arena),
                                          units = scattered(arena);
    assert_sorts(Tens, 5, 1995) assert_sorts(Units, units.ptr[9], units.ptr[1990])

        Wide wide = Wide_make(arena, 2000, 2000);
    for (int i = 0; i < 2000; i++)
        wide.ptr[i] = tens.ptr[i] % 3;
    Wide_sort(wide);
    assert_true(Wide_is_sorted(wide) && wide.ptr[0] == 2);

    calls = 0;
    Counted_sort(scattered(arena));
    assert_true(calls < 2200 || !go_sort_numbers_(GO_SIGNED_, sizeof(int), units.ptr, units.len));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_is_known_by_what_it_does),
        cmocka_unit_test(Int32s_sort_as_qsort_does),
        cmocka_unit_test(Uint32s_sort_as_qsort_does),
        cmocka_unit_test(Int64s_sort_as_qsort_does),
        cmocka_unit_test(Uint64s_sort_as_qsort_does),
#ifndef __i386__
        cmocka_unit_test(Floats_sort_as_qsort_does),
        cmocka_unit_test(Doubles_sort_as_qsort_does),
        cmocka_unit_test(a_stable_sort_keeps_the_order_of_zeros),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
