#include <gobits/unicode.h>

#include "str/helpers.h"

TEST(quoting_is_gos_and_unquotes) {
    Oracle table;
    for (oracle_open(&table, "utf8.tsv"); oracle_next(&table);) {
        GoStr s = from_hex(table.field[0]), quoted = go_str_quote(arena, s), back;
        assert_str(quoted, from_hex(table.field[4]));
        assert_true(go_str_unquote(arena, quoted, &back, NULL));
        assert_str(back, s);
    }
}

TEST(case_maps_one_rune_to_one) {
    assert_str(go_str_to_upper(arena, S("`az{ é ß ǅ ɐ ſ ı")), S("`AZ{ É ß Ǆ Ɐ S I"));
    assert_str(go_str_to_lower(arena, S("@AZ[ É ẞ ǅ Ɐ İ Σ 𐐀")), S("@az[ é ß ǆ ɐ i σ 𐐨"));
    assert_str(go_str_to_upper(arena, S("A\xff")), S("A\xef\xbf\xbd"));
    GoStr unchanged = S("é1\xef\xbf\xbd");
    assert_ptr_equal(go_str_to_lower(NULL, unchanged).ptr, unchanged.ptr);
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

TEST(no_memory_is_reported) {
    static TestAlloc memory;
    GoArena *full = exhausted_arena(&memory);
    GoStr s = S("aB"), out = S("kept");
    assert_false(go_str_try_to_upper(full, s, &out));
    assert_false(go_str_try_to_lower(full, s, &out));
    assert_false(go_str_try_quote(full, s, &out));
    assert_str(out, S("kept"));
    assert_out_of_memory(go_str_to_upper(full, s));
    assert_out_of_memory(go_str_to_lower(full, s));
    assert_out_of_memory(go_str_quote(full, s));
    test_alloc_fail(&memory, 0, false);
    assert_true(go_str_try_to_upper(full, s, &out) && go_str_try_quote(full, out, &out));
    assert_str(out, S("\"AB\""));
    assert_true(go_str_try_to_lower(full, s, &out));
    assert_str(out, S("ab"));
    go_arena_free(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quoting_is_gos_and_unquotes),
        cmocka_unit_test(case_maps_one_rune_to_one),
        cmocka_unit_test(folding_is_simple),
        cmocka_unit_test(no_memory_is_reported),
    };
    return RUN_STRING_TESTS(tests);
}
