/* Searching and editing. Results, capacities and texts are what Go 1.23's slices package gives. */
#include <math.h>

#include "ints.h"

GO_SLICE_EQUAL(Ints, GO_EQUAL);
GO_SLICE_SORT(Ints, GO_LESS);

#define NEIGHBOURS(a, b) ((a) == (b) + 1)
GO_SLICE(Steps, int);
GO_SLICE_EQUAL(Steps, NEIGHBOURS);

#define TENS_LESS(a, b) ((a) / 10 < (b) / 10)
GO_SLICE_SORT_AS(ByTens, Ints, TENS_LESS);

GO_SLICE(Doubles, double);
GO_SLICE_EQUAL(Doubles, GO_EQUAL);
GO_SLICE_SORT(Doubles, GO_LESS);
GO_SLICE(Floats, float);
GO_SLICE_SORT(Floats, GO_LESS);

GO_SLICE(Words, GoStr);
GO_SLICE_EQUAL(Words, go_str_equal);
GO_SLICE_SORT(Words, go_str_less);

static const Ints nil = {NULL, 0, 0};

TEST(index_finds_the_first_within_len) {
    Ints s = Ints_slice(GO_SLICE_OF(Ints, 4, 7, 7, 9), 0, 3);
    assert_int_equal(Ints_index(s, 7), 1);
    assert_int_equal(Ints_index(s, 9), -1);
    assert_true(Ints_contains(s, 4));
    assert_false(Ints_contains(nil, 0));
    assert_int_equal(Doubles_index(GO_SLICE_OF(Doubles, NAN, -0.0), 0.0), 1);
    assert_false(Doubles_contains(GO_SLICE_OF(Doubles, NAN), NAN));
}

ARENA_TEST(equal_and_compare_go_by_elements_then_length) {
    Ints s = counting(arena, 3, 4);
    assert_true(Ints_equal(nil, Ints_slice(s, 0, 0)));
    assert_true(Ints_equal(s, GO_SLICE_OF(Ints, 1, 2, 3)));
    assert_false(Ints_equal(s, GO_SLICE_OF(Ints, 1, 2, 4)));
    assert_false(Ints_equal(s, up_to_cap(s)));
    assert_int_equal(Ints_compare(s, s), 0);
    assert_int_equal(Ints_compare(s, up_to_cap(s)), -1);
    assert_int_equal(Ints_compare(s, nil), 1);
    assert_int_equal(Ints_compare(s, GO_SLICE_OF(Ints, 1, 9)), -1);
    assert_int_equal(Ints_compare(s, GO_SLICE_OF(Ints, 1, 2, 2, 9)), 1);
}

TEST(compact_keeps_the_first_of_each_run) {
    Ints s = Ints_compact(Ints_slice(GO_SLICE_OF(Ints, 1, 1, 2, 2, 3, 9), 0, 5));
    assert_int_equal(s.len, 3);
    assert_ints(up_to_cap(s), 1, 2, 3, 0, 0, 9);
    assert_null(Ints_compact(nil).ptr);
    Steps steps = Steps_compact(GO_SLICE_OF(Steps, 1, 2, 3, 5, 6, 9));
    assert_ints(Ints_from(steps.ptr, steps.len), 1, 5, 9);
}

TEST(strings_sort_and_compact) {
    Words s = GO_SLICE_OF(Words, {"b", 1}, {"ab", 2}, {NULL, 0}, {"ba", 1});
    Words_sort(s);
    assert_true(Words_equal(Words_compact(s), GO_SLICE_OF(Words, {"", 0}, {"ab", 2}, {"b", 1})));
}

ARENA_TEST(reverse_takes_odd_and_even_lengths) {
    Ints s = counting(arena, 4, 5);
    Ints_reverse(nil);
    Ints_reverse(s);
    assert_ints(up_to_cap(s), 4, 3, 2, 1, 5);
    Ints_reverse(up_to_cap(s));
    assert_ints(up_to_cap(s), 5, 1, 2, 3, 4);
}

ARENA_TEST(delete_zeroes_what_it_frees) {
    Ints s = counting(arena, 5, 8);
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[-1::]", (void)Ints_delete(s, -1, 2));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[3:2:]", (void)Ints_delete(s, 3, 2));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:6:5]", (void)Ints_delete(s, 1, 6));
    assert_ints(Ints_delete(s, 2, 2), 1, 2, 3, 4, 5);
    assert_ints(Ints_delete(s, 1, 3), 1, 4, 5);
    assert_ints(up_to_cap(s), 1, 4, 5, 0, 0, 6, 7, 8);
    assert_null(Ints_delete(nil, 0, 0).ptr);
}

ARENA_TEST(insert_grows_as_append_does) {
    Ints s = counting(arena, 5, 8);
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[-1:]", (void)Ints_insert(arena, s, -1, 9));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[6:5]", (void)Ints_insert_slice(arena, s, 6, nil));
    assert_null(Ints_insert_slice(arena, nil, 0, nil).ptr);
    assert_ints(up_to_cap(Ints_insert_slice(arena, s, 2, GO_SLICE_OF(Ints, 9, 9, 9, 9))), 1, 2, 9,
                9, 9, 9, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0);
    assert_ints(Ints_insert(arena, s, 1, 9), 1, 9, 2, 3, 4, 5);
    assert_ints(up_to_cap(s), 1, 9, 2, 3, 4, 5, 7, 8);
}

static void check_insert_from_itself(GoArena *arena, ptrdiff_t unit, ptrdiff_t at, ptrdiff_t lo,
                                     ptrdiff_t hi) {
    Ints s = counting(arena, 4 * unit, 7 * unit), part = Ints_slice(s, lo * unit, hi * unit);
    Ints expected = Ints_append_slice(arena, Ints_slice3(s, 0, 0, 0), Ints_slice(s, 0, at * unit));
    expected = Ints_append_slice(arena, expected, part);
    expected = Ints_append_slice(arena, expected, Ints_slice(s, at * unit, s.len));
    assert_true(Ints_equal(Ints_insert_slice(arena, s, at * unit, part), expected));
    go_arena_reset(arena);
}

ARENA_TEST(insert_takes_any_part_of_the_same_array) {
    for (ptrdiff_t unit = 1; unit < 1000; unit += 600)
        for (ptrdiff_t at = 0; at <= 4; at++)
            for (ptrdiff_t lo = 0; lo <= 7; lo++)
                for (ptrdiff_t hi = lo; hi <= 7; hi++)
                    check_insert_from_itself(arena, unit, at, lo, hi);
}

ARENA_TEST(clone_has_storage_of_its_own) {
    Ints s = counting(arena, 5, 8), clone = Ints_clone(arena, s);
    Ints_clear(s);
    assert_ints(up_to_cap(clone), 1, 2, 3, 4, 5, 0);
    assert_null(Ints_clone(arena, nil).ptr);
    clone = Ints_clone(arena, Ints_slice(s, 0, 0));
    assert_true(clone.ptr && clone.cap == 0);
}

ARENA_TEST(grow_carries_the_spare_capacity_over) {
    Ints s = counting(arena, 2, 4), grown = Ints_grow(arena, s, 3);
    assert_ptr_equal(Ints_grow(arena, s, 2).ptr, s.ptr);
    assert_int_equal(grown.len, 2);
    assert_ints(up_to_cap(grown), 1, 2, 3, 4, 0, 0, 0, 0);
    assert_panics(GO_PANIC_SIZE, "cannot be negative", Ints_try_grow(arena, s, -1, &grown));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)Ints_grow(arena, s, PTRDIFF_MAX));
    assert_false(Ints_try_grow(arena, s, PTRDIFF_MAX, &grown));
}

ARENA_TEST(binary_search_gives_the_first_place) {
    for (Ints s = nil; s.len < 40; s = Ints_append(arena, s, (int)s.len / 3 * 2)) {
        assert_true(Ints_is_sorted(s));
        for (int x = -1; x < 30; x++) {
            ptrdiff_t expected = 0, place = -1;
            while (expected < s.len && s.ptr[expected] < x)
                expected++;
            assert_int_equal(Ints_binary_search(s, x, &place), Ints_contains(s, x));
            assert_int_equal(place, expected);
        }
    }
    assert_false(Ints_is_sorted(GO_SLICE_OF(Ints, 1, 2, 1)));
}

TEST(min_and_max_give_the_first_extreme) {
    Ints s = GO_SLICE_OF(Ints, 25, 13, 31, 11, 38);
    assert_true(Ints_min(s) == 11 && Ints_max(s) == 38);
    assert_true(ByTens_min(s) == 13 && ByTens_max(s) == 31);
    assert_panics(GO_PANIC_MISUSE, "slices.Min: empty list", (void)Ints_min(nil));
    assert_panics(GO_PANIC_MISUSE, "slices.Max: empty list", (void)Ints_max(nil));
}

TEST(floats_follow_the_rules_for_nan_and_zero) {
    Doubles s = GO_SLICE_OF(Doubles, 1, NAN, 0);
    assert_true(isnan(Doubles_min(s)) && isnan(Doubles_max(s)));
    Doubles_sort(s);
    assert_true(isnan(s.ptr[0]) && s.ptr[1] == 0 && s.ptr[2] == 1);
    assert_true(isnan(Doubles_max(s)));
    assert_true(Doubles_binary_search(s, NAN, NULL));
    assert_int_equal(Doubles_compare(s, s), 0);
    assert_true(signbit(Doubles_min(GO_SLICE_OF(Doubles, 0.0, -0.0, 0.0))));
    assert_false(signbit(Floats_max(GO_SLICE_OF(Floats, -1, -0.0F, 0.0F, -0.0F))));
    assert_true(isnan(Floats_max(GO_SLICE_OF(Floats, 1, NAN, 2))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(index_finds_the_first_within_len),
        cmocka_unit_test(equal_and_compare_go_by_elements_then_length),
        cmocka_unit_test(compact_keeps_the_first_of_each_run),
        cmocka_unit_test(strings_sort_and_compact),
        cmocka_unit_test(reverse_takes_odd_and_even_lengths),
        cmocka_unit_test(delete_zeroes_what_it_frees),
        cmocka_unit_test(insert_grows_as_append_does),
        cmocka_unit_test(insert_takes_any_part_of_the_same_array),
        cmocka_unit_test(clone_has_storage_of_its_own),
        cmocka_unit_test(grow_carries_the_spare_capacity_over),
        cmocka_unit_test(binary_search_gives_the_first_place),
        cmocka_unit_test(min_and_max_give_the_first_extreme),
        cmocka_unit_test(floats_follow_the_rules_for_nan_and_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
