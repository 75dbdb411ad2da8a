#include <gobits/unicode.h>

#include <ctype.h>
#include <utf8proc.h>

#include "str/helpers.h"

/*
 * The oracle has Unicode 15.0. Under another version, a rune may be printable on one side only: so
 * Go shows it and it is unassigned here, or Go escapes it and it has since been assigned.
 */
static bool versions_differ_on(GoStr s, GoStr quoted_by_go) {
    int order = strcmp(utf8proc_unicode_version(), "15.0.0");
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        bool shown =
            go_str_contains(quoted_by_go, go_str_slice(s, it.offset, it.offset + it.width));
        if (order < 0 && shown && utf8proc_category(it.rune) == UTF8PROC_CATEGORY_CN)
            return true;
        if (order > 0 && !shown && it.width > 2 && go_rune_is_print(it.rune))
            return true;
    }
    return false;
}

TEST(quoting_is_gos_and_unquotes) {
    Oracle table;
    int rows = 0, excused = 0;
    for (oracle_open(&table, "utf8.tsv"); oracle_next(&table); rows++) {
        GoStr s = from_hex(table.field[0]), quoted = go_str_quote(arena, s), back;
        if (versions_differ_on(s, from_hex(table.field[4])))
            excused++;
        else
            assert_str(quoted, from_hex(table.field[4]));
        assert_true(go_str_unquote(arena, quoted, &back, NULL));
        assert_str(back, s);
    }
    assert_true(excused < rows / 10);
}

TEST(case_maps_one_rune_to_one) {
    assert_str(go_str_to_upper(arena, S("`az{ é ß ǅ ɐ ſ ı")), S("`AZ{ É ß Ǆ Ɐ S I"));
    assert_str(go_str_to_lower(arena, S("@AZ[ É ẞ ǅ Ɐ İ Σ 𐐀")), S("@az[ é ß ǆ ɐ i σ 𐐨"));
    assert_str(go_str_to_upper(arena, S("A\xff")), S("A\xef\xbf\xbd"));
    assert_str(go_str_to_title(arena, S("a ǆ ß")), S("A ǅ ß"));
    GoStr unchanged = S("é1\xef\xbf\xbd");
    assert_copy_of(go_str_to_lower(arena, unchanged), unchanged);
    GoStr caseless[2] = {go_str_clone(arena, S("12 + 3")), go_str_clone(arena, S("世界"))};
    for (ptrdiff_t i = 0; i < COUNT_OF(caseless); i++) {
        assert_copy_of(go_str_to_lower(arena, caseless[i]), caseless[i]);
        assert_copy_of(go_str_to_upper(arena, caseless[i]), caseless[i]);
        assert_copy_of(go_str_to_title(arena, caseless[i]), caseless[i]);
    }
    static const int32_t not_runes[] = {-1, 0xD800, GO_RUNE_MAX + 1, INT32_MAX};
    for (ptrdiff_t i = 0; i < COUNT_OF(not_runes); i++) {
        assert_int_equal(go_rune_to_upper(not_runes[i]), not_runes[i]);
        assert_int_equal(go_rune_to_lower(not_runes[i]), not_runes[i]);
        assert_false(go_rune_is_print(not_runes[i]));
    }
}

TEST(folding_is_simple) {
    assert_true(go_str_equal_fold(S("Go σςΣ ß"), S("gO ΣΣσ ẞ")));
    assert_true(go_str_equal_fold(S("ks"), S("\xe2\x84\xaa\xc5\xbf")));
    assert_true(go_str_equal_fold(S("\xff"), S("\xfe")));
    assert_true(go_str_equal_fold(go_str(NULL), S("")));
    assert_false(go_str_equal_fold(S("ß"), S("ss")));
    assert_false(go_str_equal_fold(S("İ"), S("i")));
    assert_false(go_str_equal_fold(S("ı"), S("I")));
    assert_false(go_str_equal_fold(S("a"), S("ab")));
    assert_false(go_str_equal_fold(S("ab"), S("a")));
}

TEST(ascii_changes_case_at_every_length) {
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++, go_arena_reset(arena)) {
        char text[24], upper[24], lower[24];
        ptrdiff_t len = 1 + below(&seed, 24);
        for (ptrdiff_t i = 0; i < len; i++) {
            text[i] = (char)below(&seed, 128);
            upper[i] = (char)toupper(text[i]);
            lower[i] = (char)tolower(text[i]);
        }
        GoStr s = go_str_view(text, len);
        assert_str(go_str_to_upper(arena, s), go_str_view(upper, len));
        assert_str(go_str_to_title(arena, s), go_str_view(upper, len));
        assert_str(go_str_to_lower(arena, s), go_str_view(lower, len));
        assert_true(go_str_equal_fold(s, go_str_view(upper, len)));
        ptrdiff_t at = below(&seed, len);
        lower[at] ^= 0x20;
        assert_int_equal(go_str_equal_fold(s, go_str_view(lower, len)), isalpha(text[at]) != 0);
    }
}

/* This also shows that the table of other forms is complete for the utf8proc in use. */
TEST(simple_fold_goes_round_all_that_fold_together) {
    for (int32_t rune = 0; rune < 0x20000; rune++) {
        int32_t at = rune, upper = go_rune_to_upper(rune), lower = go_rune_to_lower(rune);
        int descents = 0, steps = 0, met = 0;
        do {
            int32_t next = go_rune_simple_fold(at);
            char a[GO_UTF8_MAX], b[GO_UTF8_MAX];
            assert_true(go_str_equal_fold(go_str_view(a, go_rune_encode(a, at)),
                                          go_str_view(b, go_rune_encode(b, next))));
            descents += next <= at;
            met += (next == upper) + (next == lower);
            at = next;
        } while (at != rune && ++steps < 4);
        assert_true(at == rune && descents == 1);
        assert_int_equal(met, rune == 0x130 || rune == 0x131 ? 1 : 2);
    }
    assert_int_equal(go_rune_simple_fold('k'), 0x212A);
    assert_int_equal(go_rune_simple_fold(-2), -2);
    assert_int_equal(go_rune_simple_fold(INT32_MAX), INT32_MAX);
}

TEST(classes_follow_categories) {
    for (int32_t rune = -2; rune < GO_RUNE_MAX + 300; rune += rune < 0x3100 ? 1 : 101) {
        GoStr category = go_rune_category(rune);
        char major = category.ptr[0];
        assert_int_equal(go_rune_is_letter(rune), major == 'L');
        assert_int_equal(go_rune_is_mark(rune), major == 'M');
        assert_int_equal(go_rune_is_number(rune), major == 'N');
        assert_int_equal(go_rune_is_punct(rune), major == 'P');
        assert_int_equal(go_rune_is_symbol(rune), major == 'S');
        assert_int_equal(go_rune_is_upper(rune), go_str_equal(category, S("Lu")));
        assert_int_equal(go_rune_is_lower(rune), go_str_equal(category, S("Ll")));
        assert_int_equal(go_rune_is_digit(rune), go_str_equal(category, S("Nd")));
        assert_int_equal(go_rune_is_control(rune), go_str_equal(category, S("Cc")));
        assert_int_equal(go_rune_is_print(rune), rune == ' ' || (major != 'C' && major != 'Z'));
        assert_int_equal(go_rune_is_graphic(rune),
                         go_rune_is_print(rune) || go_str_equal(category, S("Zs")));
    }
    assert_str(go_rune_category(INT32_MIN), S("Cn"));
    assert_str(go_rune_category(0x1C5), S("Lt"));
}

TEST(each_way_of_quoting) {
    GoStr s = S("'é\"\xc2\xa0\xff");
    assert_str(go_str_quote_as(arena, s, GO_QUOTE_PRINTABLE), S("\"'é\\\"\\u00a0\\xff\""));
    assert_str(go_str_quote_as(arena, s, GO_QUOTE_ASCII), S("\"'\\u00e9\\\"\\u00a0\\xff\""));
    assert_str(go_str_quote_as(arena, s, GO_QUOTE_GRAPHIC), S("\"'é\\\"\xc2\xa0\\xff\""));
    assert_str(go_str_quote(arena, go_str(NULL)), S("\"\""));
    assert_str(go_str_quote_rune(arena, '\'', GO_QUOTE_ASCII), S("'\\''"));
    assert_str(go_str_quote_rune(arena, '"', GO_QUOTE_ASCII), S("'\"'"));
    assert_str(go_str_quote_rune(arena, -1, GO_QUOTE_ASCII), S("'\\ufffd'"));
    GoByteSlice bytes = go_str_to_bytes(arena, S("r="));
    bytes = GoByteSlice_append_quote_rune(arena, bytes, 0x1F600, GO_QUOTE_ASCII);
    assert_str(go_str_view_bytes(bytes), S("r='\\U0001f600'"));
    assert_panics(GO_PANIC_MISUSE, "strconv: 3 is not a GoQuoting",
                  (void)go_str_quote_as(arena, s, (GoQuoting)3));
}

TEST(a_literal_never_overwrites_its_own_source) {
    GoByteSlice bytes = GoByteSlice_append_str(arena, GoByteSlice_make(arena, 0, 64), S("a\n"));
    GoStr s = go_str_view_bytes(bytes);
    assert_str(go_str_view_bytes(GoByteSlice_append_quote(NULL, bytes, s, GO_QUOTE_ASCII)),
               S("a\n\"a\\n\""));
    assert_panics(
        GO_PANIC_MISUSE, "strconv: the string to quote is where its literal would go",
        (void)GoByteSlice_append_quote(NULL, GoByteSlice_slice(bytes, 0, 0), s, GO_QUOTE_ASCII));
    assert_str(s, S("a\n"));
}

static bool quote_much(GoArena *scarce) {
    GoStr s = go_str_repeat(arena, S("é\n"), 3000), out;
    GoByteSlice bytes = {NULL, 0, 0};
    return go_str_try_to_title(scarce, s, &out) &&
           go_str_try_quote_as(scarce, s, GO_QUOTE_ASCII, &out) &&
           go_str_try_quote_rune(scarce, 'a', GO_QUOTE_ASCII, &out) &&
           GoByteSlice_try_append_quote_rune(scarce, bytes, 'a', GO_QUOTE_ASCII, &bytes) &&
           GoByteSlice_try_append_quote(scarce, bytes, s, GO_QUOTE_ASCII, &bytes) &&
           bytes.len == 3 + 2 + 8 * 3000;
}

TEST(each_allocation_may_fail) {
    fail_each_allocation(quote_much);
}

TEST(no_memory_is_reported) {
    static TestAlloc memory;
    GoArena *full = exhausted_arena(&memory);
    GoStr s = S("aB"), out = S("kept");
    assert_false(go_str_try_to_upper(full, s, &out));
    assert_false(go_str_try_to_lower(full, s, &out));
    assert_false(go_str_try_quote(full, s, &out));
    assert_false(go_str_try_to_title(full, s, &out));
    assert_false(go_str_try_quote_rune(full, 'a', GO_QUOTE_ASCII, &out));
    assert_str(out, S("kept"));
    GoByteSlice bytes = {NULL, 0, 0};
    assert_false(GoByteSlice_try_append_quote(full, bytes, s, GO_QUOTE_ASCII, &bytes));
    assert_false(GoByteSlice_try_append_quote_rune(full, bytes, 'a', GO_QUOTE_ASCII, &bytes));
    assert_true(!bytes.ptr && !bytes.len);
    assert_out_of_memory((void)GoByteSlice_append_quote(full, bytes, s, GO_QUOTE_ASCII));
    assert_out_of_memory((void)go_str_to_upper(full, s));
    assert_out_of_memory((void)go_str_to_lower(full, s));
    assert_out_of_memory((void)go_str_quote(full, s));
    test_alloc_fail(&memory, 0, false);
    assert_true(go_str_try_to_upper(full, s, &out) && go_str_try_quote(full, out, &out));
    assert_str(out, S("\"AB\""));
    assert_true(go_str_try_to_lower(full, s, &out));
    assert_str(out, S("ab"));
    go_arena_free(full);
}

TEST(classes_and_mappings_are_passed_as_they_are) {
    GoRuneTest classes[] = {go_rune_is_letter, go_rune_is_upper,   go_rune_is_lower,
                            go_rune_is_digit,  go_rune_is_number,  go_rune_is_punct,
                            go_rune_is_symbol, go_rune_is_mark,    go_rune_is_control,
                            go_rune_is_space,  go_rune_is_graphic, go_rune_is_print};
    static const ptrdiff_t firsts[] = {6, 8, 6, 11, 9, 12, 13, 4, 0, 0, 1, 4};
    GoStr text = S("\t\xE2\x80\x83\xCC\x81éA½7!+");
    for (ptrdiff_t i = 0; i < COUNT_OF(classes); i++)
        assert_int_equal(go_str_index_func(text, classes[i], NULL), firsts[i]);
    assert_str(go_str_trim_func(S("¿qué?"), go_rune_is_punct, NULL), S("qué"));
    assert_str(go_str_map(arena, S("aé"), go_rune_to_upper, NULL), S("AÉ"));
    assert_true(go_rune_is_digit('7', NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classes_and_mappings_are_passed_as_they_are),
        cmocka_unit_test(quoting_is_gos_and_unquotes),
        cmocka_unit_test(case_maps_one_rune_to_one),
        cmocka_unit_test(folding_is_simple),
        cmocka_unit_test(ascii_changes_case_at_every_length),
        cmocka_unit_test(simple_fold_goes_round_all_that_fold_together),
        cmocka_unit_test(classes_follow_categories),
        cmocka_unit_test(each_way_of_quoting),
        cmocka_unit_test(a_literal_never_overwrites_its_own_source),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(no_memory_is_reported),
    };
    return RUN_STRING_TESTS(tests);
}
