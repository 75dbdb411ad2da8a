/* The functions that take a closure, and the checks that a user's function is of the right kind. */
#include <gobits/priority_queue.h>

#include "ints.h"

#define THREE_WAY_TEXT                                                                             \
    "less or equal is a three-way comparison: wrap it, as compare(a, b) < 0 or == 0, or use "      \
    "the _func form"
#define LESS_TEXT                                                                                  \
    "compare must be negative when a comes first, but it answers as a less does: return (a > b) "  \
    "- (a < b)"

static int by_remainder(int a, int b, void *modulus) {
    return a % *(int *)modulus - b % *(int *)modulus;
}

static bool congruent(int a, int b, void *modulus) {
    return by_remainder(a, b, modulus) == 0;
}

static bool divisible(int x, void *modulus) {
    return x % *(int *)modulus == 0;
}

static bool square_reaches(ptrdiff_t i, void *goal) {
    return i * i >= *(int *)goal;
}

static bool is_last(ptrdiff_t i, GO_UNUSED_ void *ctx) {
    return i == PTRDIFF_MAX - 1;
}

static int less_as_int(int a, int b) {
    return a < b;
}

static int less_as_compare(int a, int b, GO_UNUSED_ void *ctx) {
    return a < b;
}

#define LESS_AS_MASK(a, b) (-((a) < (b)))
#define DIFFERENCE(a, b) ((long long)(a) - (b))
#define REAL_DIFFERENCE(a, b) ((double)(a) - (b))

GO_SLICE_SORT(Ints, less_as_int);
GO_SLICE_SORT_AS(Masked, Ints, LESS_AS_MASK);
GO_SLICE_SORT_AS(Subtracted, Ints, DIFFERENCE);
GO_SLICE_EQUAL(Ints, REAL_DIFFERENCE);
GO_SLICE_SORT_AS(Compared, GoStrSlice, go_str_compare);
GO_VEC(IntVec, Ints);
GO_PRIORITY_QUEUE(Wrong, IntVec, DIFFERENCE);

TEST(an_order_gets_its_context) {
    int ten = 10;
    Ints s = GO_SLICE_OF(Ints, 25, 13, 41, 5, 33, 11), t = GO_SLICE_OF(Ints, 5, 3, 9);
    assert_false(Ints_is_sorted_func(s, by_remainder, &ten));
    assert_int_equal(Ints_min_func(s, by_remainder, &ten), 41);
    assert_int_equal(Ints_max_func(s, by_remainder, &ten), 25);
    assert_int_equal(Ints_compare_func(s, t, by_remainder, &ten), -8);
    assert_int_equal(Ints_compare_func(s, Ints_slice(t, 0, 2), by_remainder, &ten), 1);
    Ints_sort_stable_func(s, by_remainder, &ten);
    assert_ints(s, 41, 11, 13, 33, 25, 5);
    assert_true(Ints_is_sorted_func(s, by_remainder, &ten));
    ptrdiff_t at;
    assert_true(Ints_binary_search_func(s, 3, by_remainder, &ten, &at));
    assert_int_equal(at, 2);
    assert_false(Ints_binary_search_func(s, 4, by_remainder, &ten, &at));
    assert_int_equal(at, 4);
    assert_false(Ints_binary_search_func(s, 9, by_remainder, &ten, NULL));
    Ints_sort_func(t, by_remainder, &ten);
    assert_ints(t, 3, 5, 9);
    t.len = 0;
    assert_panics(GO_PANIC_MISUSE, "slices.MinFunc: empty list",
                  (void)Ints_min_func(t, by_remainder, &ten));
}

TEST(tests_and_equalities_get_their_context) {
    int three = 3, hundred = 100;
    Ints s = GO_SLICE_OF(Ints, 1, 4, 2, 6, 9, 5, 3), t = GO_SLICE_OF(Ints, 4, 1, 5, 0, 0, 2, 0);
    assert_true(Ints_equal_func(s, t, congruent, &three));
    assert_false(Ints_equal_func(s, t, congruent, &hundred));
    assert_int_equal(Ints_index_func(s, divisible, &three), 3);
    assert_false(Ints_contains_func(s, divisible, &hundred));
    assert_ints(Ints_compact_func(t, congruent, &three), 4, 5, 0, 2, 0);
    assert_int_equal(Ints_delete_func(s, divisible, &hundred).len, 7);
    assert_int_equal(Ints_delete_func(s, divisible, &three).len, 4);
    assert_ints(s, 1, 4, 2, 5, 0, 0, 0);
}

TEST(search_finds_the_first_index_that_passes) {
    for (int goal = 0, root = 0; goal < 200; goal++) {
        root += root * root < goal;
        assert_int_equal(go_search(12, square_reaches, &goal), root < 12 ? root : 12);
    }
    assert_int_equal(go_search(-5, is_last, NULL), 0);
    assert_true(go_search(PTRDIFF_MAX, is_last, NULL) == PTRDIFF_MAX - 1);
}

#define assert_three_way(...) assert_panics(GO_PANIC_MISUSE, THREE_WAY_TEXT, __VA_ARGS__)

TEST(a_three_way_comparison_is_no_less_and_no_equal) {
    GoStr words[4] = {GO_STR("b"), GO_STR("d"), GO_STR("a"), GO_STR("c")};
    assert_three_way(Compared_sort(GoStrSlice_from(words, 4)));
    assert_true(go_str_equal(words[0], GO_STR("b")));

    Ints s = GO_SLICE_OF(Ints, 1, 1, 1, 2), t = GO_SLICE_OF(Ints, 1, 3);
    assert_three_way(Subtracted_sort(s));
    assert_three_way(Subtracted_sort_stable(s));
    assert_three_way((void)Subtracted_is_sorted(s));
    assert_three_way(Subtracted_binary_search(s, 1, NULL));
    assert_three_way((void)Subtracted_compare(s, t));
    assert_three_way((void)Subtracted_max(s));
    assert_three_way((void)Ints_index(s, 1));
    assert_three_way((void)Ints_equal(s, s));
    assert_three_way((void)Ints_compact(s));
    assert_ints(s, 1, 1, 1, 2);

    static IntVec queue;
    Wrong_push(&queue, 1);
    assert_three_way(Wrong_push(&queue, 2));
    assert_int_equal(queue.len, 1);
    IntVec_push(&queue, 2);
    assert_three_way(Wrong_init(&queue));
    IntVec_free(&queue);
}

TEST(a_less_may_return_any_true_int_but_is_no_three_way_comparison) {
    Ints s = GO_SLICE_OF(Ints, 2, 2, 3, 1), t = GO_SLICE_OF(Ints, 2, 2, 1, 3);
    assert_panics(GO_PANIC_MISUSE, LESS_TEXT, Ints_sort_func(s, less_as_compare, NULL));
    assert_panics(GO_PANIC_MISUSE, LESS_TEXT, Ints_sort_stable_func(t, less_as_compare, NULL));
    Ints_sort(s);
    Masked_sort(t);
    assert_ints(s, 1, 2, 2, 3);
    assert_ints(t, 1, 2, 2, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_gets_its_context),
        cmocka_unit_test(tests_and_equalities_get_their_context),
        cmocka_unit_test(search_finds_the_first_index_that_passes),
        cmocka_unit_test(a_three_way_comparison_is_no_less_and_no_equal),
        cmocka_unit_test(a_less_may_return_any_true_int_but_is_no_three_way_comparison),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
