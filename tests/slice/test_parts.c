/* Taking slices apart and joining them, the short loop, and a second rule of growth. */
#include "ints.h"

GO_SLICE(Words, const GoStr);
GO_SLICE_WITH(OldWords, GoStr, GO_GROWTH_1_18);
GO_SLICE(Texts, const char *);
GO_SLICE(Arenas, GoArena *);
GO_SLICE(Longs, int64_t);

GO_VEC(IntVec, Ints);
GO_SLICE(Constants, const int);

static const Ints nil = {NULL, 0, 0};

ARENA_TEST(the_rest_of_a_slice_and_its_clip_share_storage) {
    Ints s = counting(arena, 3, 5);
    assert_ints(up_to_cap(Ints_slice_from(s, 1)), 2, 3, 4, 5);
    assert_int_equal(Ints_slice_from(s, 1).len, 2);
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[4:3]", (void)Ints_slice_from(s, 4));
    assert_ptr_equal(Ints_clip(s).ptr, s.ptr);
    assert_int_equal(Ints_clip(s).cap, 3);
}

ARENA_TEST(chunks_are_clipped) {
    Ints rest = counting(arena, 5, 9), chunk;
    assert_true(Ints_next_chunk(&rest, 3, &chunk));
    assert_ints(up_to_cap(chunk), 1, 2, 3);
    assert_true(Ints_next_chunk(&rest, 3, &chunk));
    assert_ints(up_to_cap(chunk), 4, 5);
    assert_false(Ints_next_chunk(&rest, 3, &chunk));
    assert_panics(GO_PANIC_SIZE, "cannot be less than 1", Ints_next_chunk(&rest, 0, &chunk));
}

static void check_replace(GoArena *arena, ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t from,
                          ptrdiff_t to) {
    go_arena_reset(arena);
    Ints whole = counting(arena, 12, 12), s = Ints_slice3(whole, 2, 7, 10),
         t = Ints_slice(whole, from, to);
    const Ints parts[3] = {Ints_slice(s, 0, lo), t, Ints_slice_from(s, hi)};
    Ints expected = Ints_concat(arena, parts, 3), result = Ints_replace(arena, s, lo, hi, t);
    assert_same_ints(result, expected);
    assert_int_equal(result.ptr == s.ptr, expected.len <= s.cap);
    for (ptrdiff_t i = result.len; i < s.len; i++)
        assert_int_equal(s.ptr[i], 0);
}

ARENA_TEST(replace_takes_any_overlap) {
    for (ptrdiff_t hi = 0; hi <= 5; hi++)
        for (ptrdiff_t lo = 0; lo <= hi; lo++)
            for (ptrdiff_t to = 0; to <= 12; to++)
                for (ptrdiff_t from = 0; from <= to; from++)
                    check_replace(arena, lo, hi, from, to);
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[4:3]",
                  (void)Ints_replace(arena, counting(arena, 3, 5), 0, 4, nil));
}

ARENA_TEST(concat_and_repeat_check_their_sizes) {
    Ints s = counting(arena, 3, 3), huge = {s.ptr, PTRDIFF_MAX, PTRDIFF_MAX}, out;
    const Ints parts[5] = {nil, s, nil, s, huge};
    assert_null(Ints_concat(NULL, parts, 1).ptr);
    assert_ints(Ints_concat(arena, parts, 4), 1, 2, 3, 1, 2, 3);
    assert_panics(GO_PANIC_SIZE, "len out of range", (void)Ints_concat(arena, parts, 5));
    assert_panics(GO_PANIC_SIZE, "cannot be negative", (void)Ints_concat(arena, parts, -1));
    assert_false(Ints_try_concat(arena, parts, 5, &out));

    out = Ints_repeat(arena, s, 5000);
    assert_int_equal(out.cap, 15000);
    for (ptrdiff_t i = 0; i < out.len; i++)
        assert_int_equal(out.ptr[i], i % 3 + 1);
    assert_non_null(Ints_repeat(NULL, nil, 4).ptr);
    assert_panics(GO_PANIC_SIZE, "cannot be negative", (void)Ints_repeat(arena, s, -1));
    assert_panics(GO_PANIC_SIZE, "the result of (len(x) * count) overflows",
                  (void)Ints_repeat(arena, s, PTRDIFF_MAX));
    assert_false(Ints_try_repeat(arena, s, PTRDIFF_MAX, &out));
    assert_false(Ints_try_repeat(arena, s, PTRDIFF_MAX / 3, &out));
}

ARENA_TEST(an_empty_copy_points_into_no_array) {
    Ints s = counting(arena, 0, 1000);
    const Ints copies[3] = {Ints_clone(arena, s), Ints_repeat(arena, s, 2),
                            Ints_repeat(arena, up_to_cap(s), 0)};
    for (ptrdiff_t i = 0; i < COUNT_OF(copies); i++) {
        assert_non_null(copies[i].ptr);
        assert_true((uintptr_t)copies[i].ptr - (uintptr_t)s.ptr > 1000 * sizeof(int));
        assert_int_equal((uintptr_t)copies[i].ptr % GO_ALIGNOF_(int), 0);
        assert_int_equal(copies[i].cap, 0);
    }
}

ARENA_TEST(for_each_is_a_range_loop) {
    Ints s = counting(arena, 5, 5), seen = nil;
    int evaluations = 0;
    GO_FOR_EACH(x, (evaluations++, s)) {
        s = Ints_append(arena, s, 0); /* the loop keeps the slice that it began with */
        if (x == 2)
            continue;
        if (x == 4)
            break;
        x *= 10;
        seen = Ints_append(arena, seen, x);
    }
    assert_int_equal(evaluations, 1);
    assert_ints(seen, 10, 30);
    assert_int_equal(s.ptr[0], 1);

    static const int digits[] = {1, 2};
    const Constants constants = Constants_from(digits, 2);
    IntVec v;
    IntVec_init(&v, go_arena_allocator(arena));
    GO_FOR_EACH(tens, seen)
    GO_FOR_EACH(ones, constants)
    IntVec_push(&v, tens + ones);
    int sum = 0;
    GO_FOR_EACH(x, v)
    sum += x;
    GO_FOR_EACH(x, nil)
    sum += x;
    assert_int_equal(sum, 11 + 12 + 31 + 32);
}

#define assert_grows_to(Name, from, to)                                                            \
    assert_int_equal(Name##_grow(arena, Name##_make(arena, from, from), 1).cap, to)

ARENA_TEST(strings_and_pointers_grow_as_in_go_today) {
    if (sizeof(GoStr) != 16)
        skip();
    assert_grows_to(GoStrSlice, 32, 71);
    assert_grows_to(GoStrSlice, 71, 143);
    assert_grows_to(Words, 32, 71);
    assert_grows_to(OldWords, 32, 64);
    assert_grows_to(Texts, 64, 143);
    assert_grows_to(Longs, 64, 128);
#if GO_GNU_ || defined(__cplusplus)
    assert_grows_to(Arenas, 64, 143);
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rest_of_a_slice_and_its_clip_share_storage),
        cmocka_unit_test(chunks_are_clipped),
        cmocka_unit_test(replace_takes_any_overlap),
        cmocka_unit_test(concat_and_repeat_check_their_sizes),
        cmocka_unit_test(an_empty_copy_points_into_no_array),
        cmocka_unit_test(for_each_is_a_range_loop),
        cmocka_unit_test(strings_and_pointers_grow_as_in_go_today),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
