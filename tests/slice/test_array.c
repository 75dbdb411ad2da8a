/* What GO_ARRAY declares, and the macros that work on any array. */
#include <math.h>

#include "ints.h"

GO_ARRAY(Int4, Ints, 4);
GO_ARRAY_EQUAL(Int4, GO_EQUAL);

GO_SLICE(Doubles, double);
GO_ARRAY(Double2, Doubles, 2);
GO_ARRAY_EQUAL(Double2, GO_EQUAL);

GO_SLICE(Words, GoStr);
GO_ARRAY(Word2, Words, 2);
GO_ARRAY_EQUAL(Word2, go_str_equal);

GO_SLICE(Rows, Int4);
GO_ARRAY(Grid, Rows, 3);
GO_ARRAY_EQUAL(Grid, Int4_equal);

GO_ARRAY_OF_WITH(static const, Ints, primes, 2, 3, 5, 7, 11);

TEST(an_array_is_its_elements_and_copies_by_value) {
    Int4 a = {{1, 2, 3}}, b = a;
    assert_int_equal(sizeof a, 4 * sizeof(int));
    assert_true(Int4_equal(a, b));
    GO_ARRAY_AT(b, 3) = 9;
    assert_false(Int4_equal(a, b));
    *Int4_at(&b, 0) = 8;
    assert_ints(Int4_view(&a), 1, 2, 3, 0);
    assert_ints(Int4_view(&b), 8, 2, 3, 9);
}

TEST(variable_indexes_are_checked_as_they_run) {
    Int4 a = {{1, 2, 3, 4}};
    int past = 4;
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[4] with length 4", GO_ARRAY_AT(a, past) = 0);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[-1]", GO_ARRAY_AT(a, past - 5) = 0);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[4] with length 4", Int4_at(&a, past));
}

TEST(macro_arguments_are_evaluated_once) {
    Grid grid = {{{{1, 2, 3, 4}}, {{5, 6, 7, 8}}}};
    int row = 0, column = 0, end = 3;
    if (row)
        GO_ARRAY_AT(grid.v[0], 0) = 0;
    else
        GO_ARRAY_AT(GO_ARRAY_AT(grid, row++), column++) += 10;
    Ints part = GO_ARRAY_SLICE(Ints, grid.v[row++], column++, end++);
    assert_ints(part, 6, 7);
    assert_true(grid.v[0].v[0] == 11 && row == 2 && column == 2 && end == 4);
}

TEST(slices_share_the_array_and_stop_at_its_length) {
    Int4 a = {{1, 2, 3, 4}};
    (void)Ints_append(NULL, Int4_slice(&a, 1, 2), 9);
    assert_ints(up_to_cap(Int4_slice(&a, 1, 2)), 2, 9, 4);
    assert_ints(up_to_cap(Int4_slice3(&a, 1, 2, 3)), 2, 9);
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:5] with length 4", (void)Int4_slice(&a, 0, 5));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[::5] with length 4",
                  (void)Int4_slice3(&a, 0, 1, 5));
}

ARENA_TEST(a_long_enough_slice_converts) {
    Int4 a = Int4_from_slice(counting(arena, 5, 5));
    assert_ints(Int4_view(&a), 1, 2, 3, 4);
    assert_panics(GO_PANIC_BOUNDS,
                  "runtime error: cannot convert slice with length 3 to array or pointer to array "
                  "with length 4",
                  (void)Int4_from_slice(counting(arena, 3, 8)));
}

TEST(equality_is_that_of_the_elements) {
    Double2 zero = {{0.0, 1}}, minus_zero = {{-0.0, 1}}, undefined = {{1, NAN}};
    assert_true(Double2_equal(zero, minus_zero));
    assert_false(Double2_equal(undefined, undefined));

    char copy[] = "go";
    Word2 a = {{GO_STR("go"), GO_STR("")}}, b = {{go_str(copy), go_str(NULL)}};
    assert_true(Word2_equal(a, b));
    copy[0] = 'n';
    assert_false(Word2_equal(a, b));

    Grid grid = {{{{1}}}}, other = grid;
    assert_true(Grid_equal(grid, other));
    other.v[2].v[3] = 1;
    assert_false(Grid_equal(grid, other));
}

TEST(a_literal_infers_its_length) {
    assert_int_equal(GO_ARRAY_LEN(primes), 5);
    int i = 1;
    GO_ARRAY_OF(Ints, a, i++, GO_ARRAY_AT(primes, 4), 6);
    __typeof__(a) copy = a;
    GO_ARRAY_AT(a, i) = 0;
    assert_ints(GO_ARRAY_SLICE(Ints, a, 0, GO_ARRAY_LEN(a)), 1, 11, 0);
    assert_int_equal(GO_ARRAY_AT(copy, 2), 6);
#ifndef __cplusplus
    GO_ARRAY_OF(Ints, sparse, [5] = 1);
    assert_ints(GO_ARRAY_SLICE(Ints, sparse, 0, GO_ARRAY_LEN(sparse)), 0, 0, 0, 0, 0, 1);
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_is_its_elements_and_copies_by_value),
        cmocka_unit_test(variable_indexes_are_checked_as_they_run),
        cmocka_unit_test(macro_arguments_are_evaluated_once),
        cmocka_unit_test(slices_share_the_array_and_stop_at_its_length),
        cmocka_unit_test(a_long_enough_slice_converts),
        cmocka_unit_test(equality_is_that_of_the_elements),
        cmocka_unit_test(a_literal_infers_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
