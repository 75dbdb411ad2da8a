/* What GO_SLICE declares: sharing, growth, limits and element types. */
#include <stdalign.h>

#include "ints.h"

GO_SLICE_WITH(OldLongs, int64_t, GO_GROWTH_1_17);
GO_SLICE_WITH(Names, const char *, GO_GROWTH_1_22_POINTERS);
GO_SLICE(Callbacks, int (*)(void));

typedef struct Point {
    int x, y;
} Point;
GO_SLICE(Points, Point);

typedef struct Line {
    alignas(128) char text[5];
} Line;
GO_SLICE(Lines, Line);

GO_SLICE_TYPE(Nodes, struct Node);
typedef struct Node {
    int value;
    Nodes children;
} Node;
GO_SLICE_FUNCS(Nodes, Node);

static const Ints nil = {NULL, 0, 0};

TEST(header_is_three_words) {
    assert_int_equal(sizeof(Ints), 3 * sizeof(void *));
    assert_int_equal(offsetof(Ints, len), sizeof(void *));
    assert_int_equal(offsetof(Ints, cap), 2 * sizeof(void *));
}

ARENA_TEST(nil_stays_nil_and_empty_is_not_nil) {
    assert_null(Ints_slice(nil, 0, 0).ptr);
    assert_null(Ints_slice3(nil, 0, 0, 0).ptr);
    assert_null(Ints_from(NULL, 0).ptr);
    assert_null(Ints_append_slice(arena, nil, Ints_make(arena, 0, 4)).ptr);
    assert_int_equal(Ints_copy(nil, nil), 0);
    Ints_clear(nil);
    assert_non_null(Ints_make(arena, 0, 0).ptr);
}

ARENA_TEST(append_shares_until_it_grows) {
    Ints a = GO_SLICE_OF(Ints, 1, 2, 3, 4, 5);
    assert_int_equal(a.cap, 5);
    assert_ints(Ints_append(NULL, Ints_slice(a, 1, 3), 9), 2, 3, 9);
    assert_ints(a, 1, 2, 3, 9, 5);
    assert_ints(up_to_cap(Ints_append(arena, Ints_slice3(a, 1, 3, 3), 7)), 2, 3, 7, 0);
    assert_ints(a, 1, 2, 3, 9, 5);
    assert_panics(GO_PANIC_MISUSE, "allocation in nil arena", (void)Ints_append(NULL, a, 6));
}

ARENA_TEST(listed_elements_grow_once) {
    assert_ints(up_to_cap(GO_APPEND(Ints, arena, nil, 1, 2, 3, 4, 5)), 1, 2, 3, 4, 5, 0);
}

ARENA_TEST(lists_take_struct_values) {
    Point origin = {0, 0}, corner = {3, 4};
    Points points = GO_APPEND(Points, arena, GO_SLICE_OF(Points, corner, origin), {5, 6}, origin);
    assert_int_equal(points.len, 4);
    assert_true(points.ptr[0].y == 4 && points.ptr[2].x == 5 && points.ptr[3].x == 0);
    GoStrSlice words = GO_SLICE_OF(GoStrSlice, GO_STR("a"), GO_STR("b,c"));
    assert_true(words.cap == 2 && words.ptr[1].len == 3);
}

ARENA_TEST(a_slice_appends_itself) {
    assert_ints(Ints_append(arena, nil, (int)nil.len), 0);
    Ints s = counting(arena, 4, 4);
    assert_ints(Ints_append_slice(arena, s, s), 1, 2, 3, 4, 1, 2, 3, 4);
    assert_ints(Ints_append_slice(arena, s, Ints_slice(s, 1, 3)), 1, 2, 3, 4, 2, 3);
    assert_ints(Ints_append(arena, s, *Ints_at(s, 0)), 1, 2, 3, 4, 1);
    assert_ints(Ints_append_slice(arena, Ints_slice(s, 0, 1), Ints_slice(s, 0, 3)), 1, 1, 2, 3);
}

TEST(short_appends_of_any_overlap_act_as_memmove) {
    for (ptrdiff_t n = 0; n <= 40; n++) {
        for (ptrdiff_t from = 0; from <= 80; from++) {
            uint8_t actual[120], expected[120];
            for (size_t i = 0; i < sizeof actual; i++)
                actual[i] = expected[i] = (uint8_t)i;
            GoByteSlice all = GoByteSlice_from(actual, sizeof actual);
            (void)GoByteSlice_append_slice(NULL, GoByteSlice_slice(all, 0, 40),
                                           GoByteSlice_slice(all, from, from + n));
            memmove(expected + 40, expected + from, (size_t)n);
            assert_memory_equal(actual, expected, sizeof actual);
        }
    }
}

ARENA_TEST(copy_allows_overlap_and_clear_stops_at_len) {
    Ints s = counting(arena, 5, 6);
    assert_int_equal(Ints_copy(Ints_slice(s, 1, 5), s), 4);
    assert_ints(up_to_cap(s), 1, 1, 2, 3, 4, 6);
    assert_int_equal(Ints_copy(s, Ints_slice(s, 2, 5)), 3);
    assert_ints(up_to_cap(s), 2, 3, 4, 3, 4, 6);
    Ints_clear(s);
    assert_ints(up_to_cap(s), 0, 0, 0, 0, 0, 6);
}

ARENA_TEST(each_type_grows_by_its_own_rule) {
    OldLongs old = OldLongs_append(arena, OldLongs_make(arena, 512, 512), 1);
    assert_int_equal(old.cap, 1024);
    ptrdiff_t full = 512 / sizeof(char *);
    Names names = Names_append(arena, Names_make(arena, full, full), "last");
    assert_int_equal(names.cap, 1144 / sizeof(char *));
    assert_string_equal(*Names_at(names, full), "last");
}

static int calls;

static int next_id(void) {
    return ++calls;
}

ARENA_TEST(elements_may_be_of_any_type) {
    Callbacks callbacks = GO_SLICE_OF(Callbacks, next_id);
    calls = 0;
    assert_int_equal(Callbacks_append(arena, callbacks, next_id).ptr[1](), 1);

    Lines lines = Lines_make(arena, 0, 0);
    for (int i = 0; i < 20; i++) {
        go_arena_alloc(arena, 1, 1);
        lines = Lines_append_slice(arena, lines, GO_SLICE_OF(Lines, {"text"}));
        assert_int_equal((uintptr_t)lines.ptr % 128, 0);
    }
    assert_string_equal(Lines_at(lines, 19)->text, "text");

    Node leaf = {7, {NULL, 0, 0}}, root = {1, Nodes_append(arena, leaf.children, leaf)};
    assert_int_equal(Nodes_at(root.children, 0)->value, 7);
}

ARENA_TEST(arguments_are_evaluated_once) {
    int i = 0;
    Ints s = nil;
    calls = 0;
    if (calls)
        s = Ints_make(arena, next_id(), next_id());
    else
        s = GO_APPEND(Ints, (next_id(), arena), (next_id(), s), i++, 20 + 1);
    assert_ints(s, 0, 21);
    Points points = GO_SLICE_OF(Points, {i++, 5}, {next_id(), 6});
    points = GO_APPEND(Points, arena, points, {7, 8});
#ifndef __cplusplus
    assert_int_equal(Points_append(arena, points, (Point){1, 2}).ptr[3].y, 2);
#endif
    assert_int_equal(points.len, 3);
    assert_true(points.ptr[0].x == 1 && points.ptr[1].x == 3 && points.ptr[2].y == 8);
    assert_true(i == 2 && calls == 3);
}

TEST(from_checks_its_arguments) {
    int one = 1;
    const char *bad_len = "runtime error: unsafe.Slice: len out of range";
    assert_panics(GO_PANIC_SIZE, bad_len, (void)Ints_from(&one, -1));
    assert_panics(GO_PANIC_SIZE, bad_len, (void)Ints_from(&one, PTRDIFF_MAX));
    assert_panics(GO_PANIC_MISUSE, "runtime error: unsafe.Slice: ptr is nil and len is not zero",
                  (void)Ints_from(NULL, 1));
}

ARENA_TEST(make_refuses_sizes_past_the_limit) {
    const char *bad_len = "runtime error: makeslice: len out of range";
    const char *bad_cap = "runtime error: makeslice: cap out of range";
    ptrdiff_t most = (ptrdiff_t)(GO_MAX_ALLOC_ / sizeof(int));
    Ints out = nil;
    assert_out_of_memory((void)Ints_make(arena, 0, most));
    assert_panics(GO_PANIC_SIZE, bad_cap, (void)Ints_make(arena, most, most + 1));
    assert_panics(GO_PANIC_SIZE, bad_len, (void)Ints_make(arena, PTRDIFF_MAX, PTRDIFF_MAX));
    assert_false(Ints_try_make(arena, PTRDIFF_MAX, PTRDIFF_MAX, &out));
    assert_panics(GO_PANIC_SIZE, bad_len, Ints_try_make(arena, -1, 0, &out));
    assert_panics(GO_PANIC_SIZE, bad_cap, Ints_try_make(arena, 2, 1, &out));
    assert_null(out.ptr);
}

ARENA_TEST(append_refuses_sizes_past_the_limit) {
    int *unread = GO_NEW(arena, int);
    ptrdiff_t most = (ptrdiff_t)(GO_MAX_ALLOC_ / sizeof(int));
    Ints huge = {unread, most, most}, wrapping = {unread, PTRDIFF_MAX, PTRDIFF_MAX}, out = nil;
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)Ints_append(arena, huge, 1));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)Ints_append(arena, wrapping, 1));
    assert_false(Ints_try_append(arena, huge, 1, &out));
    assert_false(Ints_try_append_slice(arena, huge, huge, &out));
    assert_null(out.ptr);
}

TEST(grow_cap_never_wraps) {
    const GoGrowth rules[] = {GO_GROWTH_1_17, GO_GROWTH_1_18, GO_GROWTH_1_22_POINTERS};
    ptrdiff_t most = (ptrdiff_t)(GO_MAX_ALLOC_ / 8192 * 8192);
    for (ptrdiff_t i = 0; i < COUNT_OF(rules); i++) {
        assert_int_equal(go_grow_cap(rules[i], 1, 0, most), most);
        assert_int_equal(go_grow_cap(rules[i], 0, 5, PTRDIFF_MAX), PTRDIFF_MAX);
        assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)go_grow_cap(rules[i], 1, 0, most + 1));
        assert_panics(GO_PANIC_SIZE, GROW_TEXT,
                      (void)go_grow_cap(rules[i], 1, PTRDIFF_MAX - 1, PTRDIFF_MAX));
        assert_panics(GO_PANIC_SIZE, GROW_TEXT,
                      (void)go_grow_cap(rules[i], SIZE_MAX / 2 + 1, 0, 2));
        /* On 32 bits, only rounding to whole pages takes this past the limit. */
        assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)go_grow_cap(rules[i], 2, 0, PTRDIFF_MAX / 2));
        assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)go_grow_cap(rules[i], 8, -1, 4));
        assert_panics(GO_PANIC_SIZE, GROW_TEXT, (void)go_grow_cap(rules[i], 8, 4, -1));
    }
    assert_panics(GO_PANIC_MISUSE, "unknown growth rule 3",
                  (void)go_grow_cap((GoGrowth)3, 8, 0, 1));
}

ARENA_TEST(elements_without_size_are_only_counted) {
    const GoSliceType_ type = {0, 1, GO_GROWTH_1_18};
    char base = 0;
    GoRawSlice_ s = {NULL, 0, 0};
    go_slice_append_(&type, arena, &s, &base, PTRDIFF_MAX - 1, GO_OR_PANIC_);
    assert_true(s.ptr && s.len == PTRDIFF_MAX - 1 && s.cap == s.len);
    assert_int_equal(go_slice_copy_(&type, s, go_slice2_(&type, s, 3, 8, GO_LIMIT_CAPACITY_)), 5);
    assert_panics(GO_PANIC_SIZE, GROW_TEXT,
                  go_slice_append_(&type, arena, &s, &base, 2, GO_OR_PANIC_));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(header_is_three_words),
        cmocka_unit_test(nil_stays_nil_and_empty_is_not_nil),
        cmocka_unit_test(append_shares_until_it_grows),
        cmocka_unit_test(listed_elements_grow_once),
        cmocka_unit_test(lists_take_struct_values),
        cmocka_unit_test(a_slice_appends_itself),
        cmocka_unit_test(short_appends_of_any_overlap_act_as_memmove),
        cmocka_unit_test(copy_allows_overlap_and_clear_stops_at_len),
        cmocka_unit_test(each_type_grows_by_its_own_rule),
        cmocka_unit_test(elements_may_be_of_any_type),
        cmocka_unit_test(arguments_are_evaluated_once),
        cmocka_unit_test(from_checks_its_arguments),
        cmocka_unit_test(make_refuses_sizes_past_the_limit),
        cmocka_unit_test(append_refuses_sizes_past_the_limit),
        cmocka_unit_test(grow_cap_never_wraps),
        cmocka_unit_test(elements_without_size_are_only_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
