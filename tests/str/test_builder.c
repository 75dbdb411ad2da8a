/* The builder, and what every allocating operation does when memory or the size limit runs out. */
#include "str/helpers.h"

TEST(a_builder_collects_every_kind_of_write) {
    GoBuilder b = go_builder_make(arena);
    go_builder_write(&b, go_str(NULL));
    assert_str(go_builder_str(&b), S(""));
    go_builder_write(&b, S("a\0"));
    go_builder_write_byte(&b, 0xFF);
    go_builder_write_rune(&b, 0xE9);
    go_builder_write_rune(&b, -1);
    go_builder_printf(&b, "%d%c%s", -12, 0, "z");
    GoStr before_reset = go_builder_str(&b);
    assert_int_equal(go_builder_len(&b), 13);
    go_builder_reset(&b);
    assert_int_equal(go_builder_cap(&b), 0);
    go_builder_write(&b, S("new"));
    assert_str(go_builder_str(&b), S("new"));
    assert_str(before_reset, S("a\0\xff\xc3\xa9\xef\xbf\xbd-12\0z"));
}

TEST(a_builder_has_gos_capacities_but_moves_only_to_double) {
    GoBuilder b = go_builder_make(arena);
    go_builder_write_byte(&b, 1);
    assert_int_equal(go_builder_cap(&b), 8);
    go_builder_grow(&b, 7);
    assert_int_equal(go_builder_cap(&b), 8);
    go_builder_grow(&b, 100);
    assert_int_equal(go_builder_cap(&b), 128);
    int moves = 0;
    while (go_builder_len(&b) < 128 << 12) {
        const char *bytes = go_builder_str(&b).ptr;
        ptrdiff_t cap = go_grow_cap(GO_GROWTH_1_18, 1, go_builder_cap(&b), go_builder_len(&b) + 10);
        go_builder_write(&b, S("0123456789"));
        assert_int_equal(go_builder_cap(&b), cap);
        moves += go_builder_str(&b).ptr != bytes;
    }
    assert_in_range(moves, 1, 13);
}

TEST(a_full_builder_takes_its_own_bytes) {
    GoBuilder b = go_builder_make(arena);
    go_builder_write(&b, S("abcdefgh"));
    assert_int_equal(go_builder_cap(&b), go_builder_len(&b));
    go_builder_write(&b, go_builder_str(&b));
    assert_int_equal(go_builder_cap(&b), go_builder_len(&b));
    go_builder_write(&b, go_str_slice(go_builder_str(&b), 1, 3));
    go_builder_write_byte(&b, go_str_at(go_builder_str(&b), 0));
    GoStr start = go_builder_str(&b);
    assert_str(start, S("abcdefghabcdefghbca"));
    for (int i = 0; i < 8; i++)
        go_builder_printf(&b, GO_STR_FMT, GO_STR_ARG(go_builder_str(&b)));
    assert_str(go_builder_str(&b), go_str_repeat(arena, start, 256));
}

TEST(printf_gives_every_length_exactly) {
    for (int width = 1; width < 600; width++)
        assert_str(go_str_printf(arena, "%*d", width, 7),
                   GO_CONCAT(arena, go_str_repeat(arena, S(" "), width - 1), S("7")));
}

TEST(misuse_of_a_builder_panics) {
    static GoBuilder b, copy;
    b = go_builder_make(arena);
    assert_panics(GO_PANIC_SIZE, "strings.Builder.Grow: negative count",
                  go_builder_try_grow(&b, -1));
    go_builder_write(&b, S("a"));
    copy = b;
    const char *copied = "strings: illegal use of non-zero Builder copied by value";
    assert_panics(GO_PANIC_MISUSE, copied, go_builder_write_byte(&copy, 'b'));
    assert_panics(GO_PANIC_MISUSE, copied, go_builder_grow(&copy, 1));
    assert_str(go_builder_str(&copy), S("a"));
}

TEST(sizes_past_the_limit_are_refused_before_a_byte_is_read) {
    const char *past_limit = "runtime error: makeslice: len out of range";
    volatile ptrdiff_t largest = PTRDIFF_MAX; /* hidden from the warnings of the optimiser */
    GoStr huge = go_str_view("x", largest), out = S("kept");
    GoStr three[3] = {huge, huge, huge};
    GoStr small[3] = {S("a"), S("b"), S("c")};
    assert_panics(GO_PANIC_SIZE, "string concatenation too long",
                  (void)go_str_concat(arena, three, 3));
    assert_panics(GO_PANIC_SIZE, "negative count of strings to concatenate",
                  go_str_try_concat(arena, three, -1, &out));
    assert_panics(GO_PANIC_SIZE, "strings: Join output length overflow",
                  (void)go_str_join(arena, GoStrSlice_from(small, 3), huge));
    assert_panics(GO_PANIC_SIZE, "strings: negative Repeat count",
                  go_str_try_repeat(arena, S("ab"), -1, &out));
    assert_panics(GO_PANIC_SIZE, "strings: Repeat output length overflow",
                  (void)go_str_repeat(arena, S("ab"), PTRDIFF_MAX));
    assert_panics(GO_PANIC_SIZE, past_limit,
                  (void)go_str_replace_all(arena, S("aa"), S("a"), huge));
    assert_false(go_str_try_concat(arena, three, 2, &out));
    assert_false(go_str_try_join(arena, GoStrSlice_from(three, 3), S(""), &out));
    assert_false(go_str_try_repeat(arena, S("ab"), PTRDIFF_MAX, &out));
    assert_str(out, S("kept"));

    static GoBuilder b;
    b = go_builder_make(arena);
    go_builder_write(&b, S("kept"));
    assert_panics(GO_PANIC_SIZE, past_limit, go_builder_grow(&b, PTRDIFF_MAX));
    assert_panics(GO_PANIC_SIZE, "runtime error: growslice: len out of range",
                  go_builder_write(&b, huge));
    assert_false(go_builder_try_grow(&b, PTRDIFF_MAX));
    assert_false(go_builder_try_write(&b, huge));
    assert_str(go_builder_str(&b), S("kept"));
}

/* Checks one try_ call: on failure `out` is untouched, and on success it equals `expected`. */
#define TRY_STR(call, expected)                                                                    \
    do {                                                                                           \
        GoStr out = S("kept");                                                                     \
        bool done = call;                                                                          \
        assert_str(out, done ? (expected) : S("kept"));                                            \
        if (!done)                                                                                 \
            return false;                                                                          \
    } while (0)

#define TRY_SLICE(Type, call, expected_len)                                                        \
    do {                                                                                           \
        Type out = {NULL, 7, 7};                                                                   \
        bool done = call;                                                                          \
        assert_int_equal(out.len, done ? (expected_len) : 7);                                      \
        if (!done)                                                                                 \
            return false;                                                                          \
    } while (0)

static bool try_to_make_strings(GoArena *scarce) {
    GoStr s = go_str_repeat(arena, S("ab "), 2000), twice = go_str_repeat(arena, s, 2);
    GoStr parts[2] = {s, s};
    TRY_STR(go_str_try_concat(scarce, parts, 2, &out), twice);
    TRY_STR(go_str_try_join(scarce, GoStrSlice_from(parts, 2), S(""), &out), twice);
    TRY_STR(go_str_try_repeat(scarce, s, 2, &out), twice);
    TRY_STR(go_str_try_replace(scarce, s, s, twice, 1, &out), twice);
    TRY_STR(go_str_try_replace_all(scarce, s, S("ab "), S("ab ab "), &out), twice);
    TRY_STR(go_str_try_clone(scarce, s, &out), s);
    TRY_STR(go_str_try_from_bytes(scarce, go_str_to_bytes(arena, s), &out), s);
    TRY_STR(go_str_try_from_runes(scarce, go_str_to_runes(arena, s), &out), s);
    TRY_STR(go_str_try_from_rune(scarce, 'a', &out), S("a"));
    TRY_STR(go_str_try_printf(scarce, &out, GO_STR_FMT, GO_STR_ARG(s)), s);
    TRY_STR(go_str_try_unquote(scarce, GO_CONCAT(arena, S("`"), s, S("`")), &out, NULL), s);
    return true;
}

static bool try_to_make_slices(GoArena *scarce) {
    GoStr s = go_str_repeat(arena, S("ab\n"), 2000), sep = S("\n");
    GoByteSlice nil = {NULL, 0, 0};
    TRY_SLICE(GoStrSlice, go_str_try_split(scarce, s, sep, &out), 2001);
    TRY_SLICE(GoStrSlice, go_str_try_split_n(scarce, s, sep, 900, &out), 900);
    TRY_SLICE(GoStrSlice, go_str_try_split_after(scarce, s, sep, &out), 2001);
    TRY_SLICE(GoStrSlice, go_str_try_split_after_n(scarce, s, sep, 900, &out), 900);
    TRY_SLICE(GoStrSlice, go_str_try_fields(scarce, s, &out), 2000);
    TRY_SLICE(GoStrSlice, go_str_try_lines(scarce, s, &out), 2000);
    TRY_SLICE(GoByteSlice, go_str_try_to_bytes(scarce, s, &out), 6000);
    TRY_SLICE(GoByteSlice, GoByteSlice_try_append_str(scarce, nil, s, &out), 6000);
    TRY_SLICE(GoRuneSlice, go_str_try_to_runes(scarce, s, &out), 6000);
    return true;
}

static bool try_to_build(GoArena *scarce) {
    GoBuilder b = go_builder_make(scarce);
    bool done = true;
    for (int i = 0; done && i < 1000; i++) {
        ptrdiff_t len = go_builder_len(&b), cap = go_builder_cap(&b);
        done = i % 5 == 0   ? go_builder_try_write(&b, S("0000000"))
               : i % 5 == 1 ? go_builder_try_write_byte(&b, '0')
               : i % 5 == 2 ? go_builder_try_write_rune(&b, '0')
               : i % 5 == 3 ? go_builder_try_printf(&b, "%0*d", i, 0)
                            : go_builder_try_grow(&b, 9);
        assert_true(done || (go_builder_len(&b) == len && go_builder_cap(&b) == cap));
    }
    assert_str(go_str_trim_left(go_builder_str(&b), S("0")), S(""));
    return done;
}

TEST(each_allocation_may_fail) {
    fail_each_allocation(try_to_make_strings);
    fail_each_allocation(try_to_make_slices);
    fail_each_allocation(try_to_build);
}

/* With no memory at all, `function(arena, ...)` panics and its twin returns false. */
#define assert_twins_fail(function, Result, ...)                                                   \
    do {                                                                                           \
        Result out;                                                                                \
        assert_false(go_str_try_##function(full, __VA_ARGS__, &out));                              \
        assert_out_of_memory((void)go_str_##function(full, __VA_ARGS__));                          \
    } while (0)

TEST(every_operation_reports_no_memory) {
    static TestAlloc memory;
    GoArena *full = exhausted_arena(&memory);
    GoStr s = S("a b"), sep = S(" "), value;
    GoStr parts[2] = {s, s};
    assert_twins_fail(concat, GoStr, parts, 2);
    assert_twins_fail(join, GoStr, GoStrSlice_from(parts, 2), sep);
    assert_twins_fail(repeat, GoStr, s, 2);
    assert_twins_fail(replace, GoStr, s, sep, s, 1);
    assert_twins_fail(replace_all, GoStr, s, sep, s);
    assert_twins_fail(clone, GoStr, s);
    assert_twins_fail(from_bytes, GoStr, go_str_to_bytes(arena, s));
    assert_twins_fail(from_runes, GoStr, go_str_to_runes(arena, s));
    assert_twins_fail(from_rune, GoStr, 'a');
    assert_twins_fail(to_bytes, GoByteSlice, s);
    assert_twins_fail(to_runes, GoRuneSlice, s);
    assert_twins_fail(to_cstr, char *, s);
    assert_twins_fail(split, GoStrSlice, s, sep);
    assert_twins_fail(split_n, GoStrSlice, s, sep, 2);
    assert_twins_fail(split_after, GoStrSlice, s, sep);
    assert_twins_fail(split_after_n, GoStrSlice, s, sep, 2);
    assert_twins_fail(fields, GoStrSlice, s);
    assert_twins_fail(lines, GoStrSlice, s);
    assert_out_of_memory((void)go_str_printf(full, "%d", 1));
    assert_out_of_memory(go_str_unquote(full, S("`a`"), &value, NULL));
    GoSyntaxError error;
    assert_false(go_str_try_unquote(full, S("`a`"), &value, &error));
    assert_int_equal(error.cause, GO_SYNTAX_OUT_OF_MEMORY);

    static GoBuilder b;
    b = go_builder_make(full);
    assert_out_of_memory(go_builder_write(&b, s));
    assert_out_of_memory(go_builder_write_byte(&b, 'a'));
    assert_out_of_memory(go_builder_write_rune(&b, 'a'));
    assert_out_of_memory(go_builder_printf(&b, "%300d", 1));
    assert_out_of_memory(go_builder_grow(&b, 1));
    test_alloc_fail(&memory, 0, false);
    go_builder_write(&b, s);
    assert_str(go_builder_str(&b), s);
    go_arena_free(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_builder_collects_every_kind_of_write),
        cmocka_unit_test(a_builder_has_gos_capacities_but_moves_only_to_double),
        cmocka_unit_test(a_full_builder_takes_its_own_bytes),
        cmocka_unit_test(printf_gives_every_length_exactly),
        cmocka_unit_test(misuse_of_a_builder_panics),
        cmocka_unit_test(sizes_past_the_limit_are_refused_before_a_byte_is_read),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(every_operation_reports_no_memory),
    };
    return RUN_STRING_TESTS(tests);
}
