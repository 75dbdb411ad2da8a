/* Byte slices: capacities, copies and failure. The differential test holds the rest to Go. */
#include <gobits/bytes.h>

#include "str/helpers.h"

#define assert_bytes(actual, expected) assert_str(go_str_view_bytes(actual), S(expected))

static bool is_comma(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune == ',';
}

TEST(appending_to_a_piece_leaves_the_next_alone) {
    GoByteSlice text = go_str_to_bytes(arena, S("a, b, c"));
    const GoByteSlices splits[7] = {go_bytes_split(arena, text, S(",")),
                                    go_bytes_split(arena, text, S("")),
                                    go_bytes_split_n(arena, text, S(","), 2),
                                    go_bytes_split_after(arena, text, S(",")),
                                    go_bytes_split_after_n(arena, text, S(","), 2),
                                    go_bytes_fields(arena, text),
                                    go_bytes_fields_func(arena, text, is_comma, NULL)};
    for (ptrdiff_t i = 0; i < COUNT_OF(splits); i++) {
        assert_ptr_equal(splits[i].ptr[0].ptr, text.ptr);
        assert_ptr_not_equal(GoByteSlice_append(arena, splits[i].ptr[0], '!').ptr, text.ptr);
    }
    assert_bytes(text, "a, b, c");
    assert_int_equal(splits[0].ptr[2].cap, text.cap - 5);
    assert_int_equal(splits[5].ptr[2].cap, 1);
}

TEST(cuts_and_trims_keep_the_capacity) {
    GoByteSlice text = go_str_to_bytes(arena, S(" k=v ")), before, after;
    assert_true(go_bytes_cut(text, S("="), &before, NULL));
    assert_true(go_bytes_cut(text, S("="), NULL, &after));
    assert_bytes(before, " k");
    assert_bytes(after, "v ");
    assert_int_equal(before.cap, text.cap);
    assert_false(go_bytes_cut(text, S(":"), &before, &after));
    assert_null(after.ptr);
    assert_int_equal(go_bytes_trim_space(text).cap, text.cap - 1);
    assert_bytes(go_bytes_trim(text, S(" k")), "=v");
    assert_null(go_bytes_trim_left(text, S(" k=v")).ptr);
    assert_non_null(go_bytes_trim_right(text, S(" k=v")).ptr);
    assert_bytes(go_bytes_trim_suffix(go_bytes_trim_prefix(text, S(" k")), S("v ")), "=");
}

TEST(a_part_must_lie_in_the_slice) {
    GoByteSlice text = go_str_to_bytes(arena, S("abcdef")), middle = GoByteSlice_slice(text, 1, 4);
    GoStr all = go_str_view_bytes(text);
    assert_ptr_equal(go_bytes_part(middle, go_str_slice(all, 2, 4)).ptr, text.ptr + 2);
    assert_null(go_bytes_part(middle, S("")).ptr);
    for (ptrdiff_t lo = 0; lo <= 2; lo += 2)
        assert_panics(GO_PANIC_BOUNDS, "go_bytes_part: the view is not part of the slice",
                      text = go_bytes_part(middle, go_str_slice(all, lo, lo + 3)));
}

TEST(what_is_made_is_always_a_copy) {
    GoByteSlice text = go_str_to_bytes(arena, S("abc"));
    const GoByteSlice made[4] = {go_bytes_join(arena, GoByteSlices_from(&text, 1), S("-")),
                                 go_bytes_repeat(arena, text, 1),
                                 go_bytes_replace(arena, text, S("x"), S("y"), -1),
                                 go_bytes_replace(arena, text, S("b"), S("b"), -1)};
    text.ptr[0] = '!';
    for (ptrdiff_t i = 0; i < COUNT_OF(made); i++)
        assert_bytes(made[i], "abc");
}

TEST(sizes_past_the_limit_are_refused) {
    GoByteSlice text = go_str_to_bytes(arena, S("abc")), huge[2] = {text, text};
    assert_panics(GO_PANIC_SIZE, "bytes: negative Repeat count",
                  text = go_bytes_repeat(arena, text, -1));
    assert_panics(GO_PANIC_SIZE, "bytes: Repeat output length overflow",
                  text = go_bytes_repeat(arena, text, PTRDIFF_MAX));
    huge[0].len = PTRDIFF_MAX;
    assert_panics(GO_PANIC_SIZE, "bytes: Join output length overflow",
                  text = go_bytes_join(arena, GoByteSlices_from(huge, 2), S("")));
    assert_false(go_bytes_try_repeat(arena, text, PTRDIFF_MAX, &text));
    assert_bytes(text, "abc");
}

TEST(each_try_form_reports_no_memory_and_leaves_its_result) {
    TestAlloc memory;
    GoArena *full = exhausted_arena(&memory);
    GoByteSlice text = go_bytes_repeat(arena, go_str_to_bytes(arena, S("a, b")), 2000), made = text;
    GoByteSlices halves = go_bytes_split_n(arena, text, S(","), 2), pieces = halves;
    for (int pass = 0; pass < 2; pass++) {
        GoArena *to = pass ? arena : full;
        assert_int_equal(go_bytes_try_split(to, text, S(","), &pieces), pass);
        assert_int_equal(go_bytes_try_split_n(to, text, S(","), 5, &pieces), pass);
        assert_int_equal(go_bytes_try_split_after(to, text, S(","), &pieces), pass);
        assert_int_equal(go_bytes_try_split_after_n(to, text, S(","), 5, &pieces), pass);
        assert_int_equal(go_bytes_try_fields(to, text, &pieces), pass);
        assert_int_equal(go_bytes_try_fields_func(to, text, is_comma, NULL, &pieces), pass);
        assert_int_equal(pieces.len, pass ? 2001 : 2);
        assert_int_equal(go_bytes_try_join(to, halves, S("-"), &made), pass);
        assert_int_equal(go_bytes_try_join(to, GoByteSlices_slice(halves, 0, 1), S(""), &made),
                         pass);
        assert_int_equal(go_bytes_try_repeat(to, text, 2, &made), pass);
        assert_int_equal(go_bytes_try_replace(to, text, S("x"), S(""), -1, &made), pass);
        assert_int_equal(go_bytes_try_replace(to, text, S(","), S(""), -1, &made), pass);
        assert_int_equal(made.len, pass ? 6000 : 8000);
    }
    assert_out_of_memory(pieces = go_bytes_split(full, text, S(",")));
    assert_out_of_memory(pieces = go_bytes_fields(full, text));
    assert_out_of_memory(made = go_bytes_replace(full, text, S("x"), S(""), -1));
    go_arena_free(full);
}

static bool split_and_rejoin(GoArena *scarce) {
    GoByteSlice text = go_str_to_bytes(arena, S("a, b")), made;
    GoByteSlices pieces;
    bool done = go_bytes_try_repeat(scarce, text, 2000, &text) &&
                go_bytes_try_split(scarce, text, S(","), &pieces) &&
                go_bytes_try_split_n(scarce, text, S(","), 1500, &pieces) &&
                go_bytes_try_split_after(scarce, text, S(","), &pieces) &&
                go_bytes_try_split_after_n(scarce, text, S(","), 1500, &pieces) &&
                go_bytes_try_fields(scarce, text, &pieces) &&
                go_bytes_try_fields_func(scarce, text, is_comma, NULL, &pieces) &&
                go_bytes_try_join(scarce, pieces, S("<comma>"), &made) &&
                go_bytes_try_replace(scarce, made, S("<comma>"), S(","), -1, &made);
    if (done)
        assert_str(go_str_view_bytes(made), go_str_view_bytes(text));
    return done;
}

TEST(each_allocation_can_fail) {
    fail_each_allocation(split_and_rejoin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(appending_to_a_piece_leaves_the_next_alone),
        cmocka_unit_test(cuts_and_trims_keep_the_capacity),
        cmocka_unit_test(a_part_must_lie_in_the_slice),
        cmocka_unit_test(what_is_made_is_always_a_copy),
        cmocka_unit_test(sizes_past_the_limit_are_refused),
        cmocka_unit_test(each_try_form_reports_no_memory_and_leaves_its_result),
        cmocka_unit_test(each_allocation_can_fail),
    };
    return RUN_STRING_TESTS(tests);
}
