/* Go's operators on strings, its conversions, and UTF-8. */
#include "str/helpers.h"

TEST(views_and_literals) {
    static const GoStr constant = GO_STR_INIT("a\0b");
    GoStr empty = {NULL, 0};
    assert_int_equal(constant.len, 3);
    assert_str(constant, S("a\0b"));
    assert_str(go_str("a\0b"), S("a"));
    assert_str(go_str(NULL), empty);
    assert_str(go_str_view("abc", 2), S("ab"));
    assert_str(go_str_slice(empty, 0, 0), S(""));
    assert_int_equal(go_str_at(S("\xff"), 0), 255);
    assert_panics(GO_PANIC_SIZE, "runtime error: unsafe.String: len out of range",
                  go_str_view("", -1));
    assert_panics(GO_PANIC_MISUSE, "runtime error: unsafe.String: ptr is nil and len is not zero",
                  go_str_view(NULL, 1));
    char printed[16];
    snprintf(printed, sizeof printed, "[" GO_STR_FMT "|" GO_STR_FMT "]", GO_STR_ARG(empty),
             GO_STR_ARG(go_str_view("abc", 2)));
    assert_string_equal(printed, "[|ab]");
}

TEST(order_is_by_unsigned_bytes_with_a_prefix_first) {
    const GoStr sorted[7] = {{NULL, 0}, S("\0"), S("a"), S("a\0"), S("ab"), S("z"), S("\x80")};
    for (ptrdiff_t i = 0; i < COUNT_OF(sorted); i++) {
        for (ptrdiff_t j = 0; j < COUNT_OF(sorted); j++) {
            assert_int_equal(go_str_compare(sorted[i], sorted[j]), (i > j) - (i < j));
            assert_int_equal(go_str_less(sorted[i], sorted[j]), i < j);
            assert_int_equal(go_str_equal(sorted[i], sorted[j]), i == j);
        }
    }
}

TEST(bounds_are_gos) {
    static GoStr result;
    Oracle table;
    int checked = 0;
    for (oracle_open(&table, "bounds.tsv"); oracle_next(&table);) {
        int64_t i = oracle_int(&table, 3), j = oracle_int(&table, 4);
        if (!go_str_has_prefix(go_str(table.field[0]), S("str_")) || i != (ptrdiff_t)i ||
            j != (ptrdiff_t)j)
            continue;
        GoStr s = result = go_str_repeat(arena, S("x"), (ptrdiff_t)oracle_int(&table, 1));
        if (strcmp(table.field[0], "str_index") == 0)
            catch_panic(assert_int_equal(go_str_at(s, (ptrdiff_t)i), 'x'));
        else
            catch_panic(result = go_str_slice(s, (ptrdiff_t)i, (ptrdiff_t)j),
                        assert_ptr_equal(result.ptr, s.ptr + i));
        assert_str(caught_panic.happened
                       ? go_str(caught_panic.message)
                       : go_str_printf(arena, "ok %td %td", result.len, result.len),
                   go_str(table.field[6]));
        checked++;
    }
    assert_true(checked > 100);
}

TEST(decoding_is_gos) {
    Oracle table;
    for (oracle_open(&table, "utf8.tsv"); oracle_next(&table);) {
        GoStr s = from_hex(table.field[0]);
        GoRuneSlice runes = go_str_to_runes(arena, s);
        GoBuilder listed = go_builder_make(arena);
        ptrdiff_t count = 0;
        for (GoRuneIter it = go_str_range(s); go_rune_next(&it); count++) {
            int width;
            go_builder_printf(&listed, "%s%td:%x", count ? "," : "", it.offset, (unsigned)it.rune);
            assert_int_equal(*GoRuneSlice_at(runes, count), it.rune);
            assert_int_equal(go_str_decode(s, it.offset, &width), it.rune);
            assert_int_equal(width, it.width);
            assert_int_equal(go_str_decode_last(go_str_slice(s, 0, it.offset + width), &width),
                             it.rune);
            assert_int_equal(width, it.width);
        }
        assert_str(count ? go_builder_str(&listed) : S("-"), go_str(table.field[2]));
        assert_int_equal(runes.len, count);
        assert_int_equal(go_str_rune_count(s), count);
        assert_int_equal(go_str_valid(s), oracle_int(&table, 1));
        assert_str(go_str_from_runes(arena, runes), from_hex(table.field[3]));
    }
}

TEST(decoding_at_the_end) {
    int width = 9;
    assert_int_equal(go_str_decode(S("ab"), 2, &width), GO_RUNE_ERROR);
    assert_int_equal(width, 0);
    assert_int_equal(go_str_decode_last(S(""), NULL), GO_RUNE_ERROR);
    assert_panics(GO_PANIC_BOUNDS, "runtime error: slice bounds out of range [3:2]",
                  go_str_decode(S("ab"), 3, NULL));
    assert_panics(GO_PANIC_BOUNDS, "runtime error: slice bounds out of range [-1:]",
                  go_str_decode(S("ab"), -1, NULL));
}

TEST(every_rune_survives_encoding) {
    for (int32_t rune = -2; rune <= GO_RUNE_MAX + 2;
         rune += rune > 0x10100 && rune < 0x10FF00 ? 61 : 1) {
        bool valid = rune >= 0 && rune <= GO_RUNE_MAX && (rune < 0xD800 || rune > 0xDFFF);
        char bytes[GO_UTF8_MAX];
        GoStr s = go_str_view(bytes, go_rune_encode(bytes, rune));
        assert_int_equal(go_rune_len(rune), valid ? s.len : -1);
        assert_int_equal(go_str_decode(s, 0, NULL), valid ? rune : GO_RUNE_ERROR);
        assert_true(go_str_valid(s));
    }
    assert_str(go_str_from_rune(arena, 0x4E16), S("\xe4\xb8\x96"));
    assert_str(go_str_from_rune(arena, INT32_MIN), S("\xef\xbf\xbd"));
}

static void check_against_the_decoder(GoStr s) {
    bool valid = true;
    ptrdiff_t count = 0;
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it); count++)
        valid &= it.rune != GO_RUNE_ERROR || it.width == 3;
    assert_int_equal(go_str_valid(s), valid);
    assert_int_equal(go_str_rune_count(s), count);
}

TEST(validation_agrees_with_decoding_on_every_pair_of_bytes) {
    for (int pair = 0x8000; pair <= 0xFFFF; pair++) {
        const char bytes[] = {(char)(pair >> 8), (char)pair, '\x80', '\xbf'};
        for (ptrdiff_t len = 2; len <= 4; len++)
            check_against_the_decoder(go_str_view(bytes, len));
    }
}

TEST(validation_finds_one_bad_byte_wherever_it_is) {
    static const char *const pieces[] = {"a",
                                         "0123456789012345678901234567890123456",
                                         "\xc2\x80",
                                         "\xe0\xa0\x80",
                                         "\xed\x9f\xbf",
                                         "\xf0\x90\x80\x80",
                                         "\xf4\x8f\xbf\xbf"};
    uint64_t seed = 1;
    for (int round = 0; round < 8000; round++, go_arena_reset(arena)) {
        GoStr s = random_text(&seed, pieces, 1 + round % 7, 1 + below(&seed, 30));
        assert_true(go_str_valid(s));
        check_against_the_decoder(go_str_slice(s, 0, below(&seed, s.len + 1)));
        GoByteSlice damaged = go_str_to_bytes(arena, s);
        damaged.ptr[below(&seed, s.len)] = (uint8_t)test_random(&seed);
        check_against_the_decoder(go_str_view_bytes(damaged));
    }
}

TEST(conversions_have_gos_capacities_and_zeroed_tails) {
    static const struct {
        ptrdiff_t len, bytes_cap, runes_cap;
    } cases[] = {{0, 0, 0},    {1, 8, 2},          {5, 8, 6},
                 {33, 48, 36}, {1000, 1024, 1024}, {32769, 40960, 34816}};
    for (ptrdiff_t i = 0; i < COUNT_OF(cases); i++) {
        TestAlloc memory;
        GoArena *dirty = go_arena_new(test_alloc_init(&memory));
        GoStr s = go_str_repeat(arena, S("x"), cases[i].len);
        GoByteSlice bytes = go_str_to_bytes(dirty, s);
        GoRuneSlice runes = go_str_to_runes(dirty, s);
        assert_true(bytes.ptr && runes.ptr);
        assert_int_equal(bytes.cap, cases[i].bytes_cap);
        assert_int_equal(runes.cap, cases[i].runes_cap);
        for (ptrdiff_t at = 0; at < bytes.cap; at++)
            assert_int_equal(bytes.ptr[at], at < s.len ? 'x' : 0);
        for (ptrdiff_t at = 0; at < runes.cap; at++)
            assert_int_equal(runes.ptr[at], at < s.len ? 'x' : 0);
        go_arena_free(dirty);
    }
}

TEST(conversions_copy_and_views_do_not) {
    GoByteSlice bytes = go_str_to_bytes(arena, S("\xfe"
                                                 "bc"));
    GoStr copy = go_str_from_bytes(arena, bytes), view = go_str_view_bytes(bytes);
    GoStr one = go_str_from_bytes(NULL, GoByteSlice_slice(bytes, 0, 1));
    assert_int_equal(GoByteSlice_copy_str(bytes, S("wxyz")), 3);
    assert_str(copy, S("\xfe"
                       "bc"));
    assert_str(one, S("\xfe"));
    assert_str(view, S("wxy"));
    assert_str(go_str_from_bytes(NULL, GoByteSlice_slice(bytes, 0, 0)), S(""));
    assert_memory_equal(go_str_to_cstr(arena, S("a\0b")), "a\0b", 4);
    assert_string_equal(go_str_to_cstr(arena, go_str(NULL)), "");

    for (int i = 0; i < 2; i++)
        bytes = GoByteSlice_append_str(arena, bytes, go_str_view_bytes(bytes));
    assert_str(go_str_view_bytes(bytes), S("wxywxywxywxy"));
    assert_int_equal(bytes.cap, 16);
}

static GoStr counted(int *calls, GoStr s) {
    ++*calls;
    return s;
}

TEST(concatenation_copies_only_when_it_must) {
    GoStr empty = {NULL, 0}, only = S("only");
    assert_str(GO_CONCAT(NULL, empty, empty), S(""));
    assert_copy_of(GO_CONCAT(arena, empty, only, S("")), only);
    assert_copy_of(GO_CONCAT(arena, only), only);
    assert_copy_of(go_str_join(arena, GoStrSlice_from(&only, 1), S(",")), only);
    int first = 0, second = 0;
    GoStr joined = empty;
    if (only.len)
        joined = GO_CONCAT(arena, counted(&first, only), empty,
                           GO_CONCAT(arena, S("\0"), counted(&second, only)));
    else
        fail();
    assert_str(joined, S("only\0only"));
    assert_true(first == 1 && second == 1);

    GoStr letters = S("abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+/=-_.,;:!?");
    for (ptrdiff_t cut = 0; cut <= letters.len; cut++)
        assert_str(GO_CONCAT(arena, go_str_slice(letters, 0, cut),
                             go_str_slice(letters, cut, letters.len)),
                   letters);
}

TEST(a_string_is_compared_with_all_of_a_literal) {
    GoStr words[3] = {S("a\0b"), S("a"), {NULL, 0}}, *next = words;
    assert_true(GO_STR_IS(*next++, "a\0b"));
    assert_false(GO_STR_IS(*next++, "a\0b"));
    assert_true(GO_STR_IS(*next, ""));
    assert_false(GO_STR_IS(words[0], "a"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_string_is_compared_with_all_of_a_literal),
        cmocka_unit_test(views_and_literals),
        cmocka_unit_test(order_is_by_unsigned_bytes_with_a_prefix_first),
        cmocka_unit_test(bounds_are_gos),
        cmocka_unit_test(decoding_is_gos),
        cmocka_unit_test(decoding_at_the_end),
        cmocka_unit_test(every_rune_survives_encoding),
        cmocka_unit_test(validation_agrees_with_decoding_on_every_pair_of_bytes),
        cmocka_unit_test(validation_finds_one_bad_byte_wherever_it_is),
        cmocka_unit_test(conversions_have_gos_capacities_and_zeroed_tails),
        cmocka_unit_test(conversions_copy_and_views_do_not),
        cmocka_unit_test(concatenation_copies_only_when_it_must),
    };
    return RUN_STRING_TESTS(tests);
}
