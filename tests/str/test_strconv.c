/* Numbers and string literals, against answers recorded from Go. */
#include "str/helpers.h"

static void check_outcome(GoStr text, GoStr value, GoNumError error, const char *expected) {
    assert_str(go_str_printf(arena, GO_STR_FMT ": " GO_STR_FMT " %s", GO_STR_ARG(text),
                             GO_STR_ARG(value), go_num_error_text(error)),
               go_str_printf(arena, GO_STR_FMT ": %s", GO_STR_ARG(text), expected));
}

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

TEST(numbers_are_gos) {
    Oracle table;
    for (oracle_open(&table, "numbers.tsv"); oracle_next(&table); go_arena_reset(arena)) {
        GoStr quoted = go_str(table.field[1]), value;
        GoStr text = go_str_clone(arena, go_str_slice(quoted, 1, quoted.len - 1));
        int base = (int)oracle_int(&table, 2), bits = (int)oracle_int(&table, 3);
        GoNumError error;
        if (table.field[0][0] == 'i') {
            int64_t n, decimal;
            error = go_str_parse_int(text, base, bits, &n);
            value = go_str_printf(arena, "%lld", (long long)n);
            if (base == 10 && bits == 64)
                assert_true(go_str_atoi(text, &decimal) == error && decimal == n);
        } else if (table.field[0][0] == 'u') {
            uint64_t n;
            error = go_str_parse_uint(text, base, bits, &n);
            value = go_str_printf(arena, "%llu", (unsigned long long)n);
        } else {
            double x;
            error = go_str_parse_float(text, bits, &x);
            value =
                x != x ? S("nan") : go_str_printf(arena, "%llx", (unsigned long long)bits_of(x));
        }
        check_outcome(text, value, error, table.field[4]);
    }
}

static uint64_t parsed_bits(GoStr text) {
    double value;
    assert_int_equal(go_str_parse_float(text, 64, &value), GO_NUM_OK);
    return bits_of(value);
}

TEST(a_printed_double_reads_back) {
    uint64_t seed = 1;
    for (int round = 0; round < 10000; round++, go_arena_reset(arena)) {
        uint64_t bits = test_random(&seed) >> (round % 8 ? 0 : below(&seed, 64));
        double value;
        memcpy(&value, &bits, sizeof value);
        if ((bits >> 52 & 0x7FF) == 0x7FF)
            continue;
        assert_int_equal(parsed_bits(go_str_printf(arena, "%.17g", value)), bits);
        assert_int_equal(parsed_bits(go_str_printf(arena, "%a", value)), bits);
    }
}

TEST(the_last_of_a_million_digits_counts) {
    GoStr zeros = go_str_repeat(arena, S("0"), 1000000), tie = S("9007199254740993.");
    uint64_t even = bits_of(9007199254740992.0), one = bits_of(1);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, tie, zeros)), even);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, tie, zeros, S("1"))), even + 1);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, S("0."), zeros, S("1e1000001"))), one);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, S("1"), zeros, S("e-1000000"))), one);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, S("0x1.00000000000008"), zeros, S("1p0"))),
                     one + 1);
    GoStr nines = go_str_repeat(arena, S("9"), 2000);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, S("."), nines, S("e-330"))), 0);
    assert_int_equal(parsed_bits(GO_CONCAT(arena, S("."), nines, S("e308"))), bits_of(1e308));
    int64_t n;
    assert_int_equal(go_str_atoi(GO_CONCAT(arena, zeros, S("7")), &n), GO_NUM_OK);
    assert_int_equal(n, 7);
    assert_int_equal(go_str_atoi(S("7\0"), &n), GO_NUM_SYNTAX);
}

TEST(booleans) {
    bool value;
    for (GoStrIter it = go_str_fields_iter(S("1 t T true True TRUE")); go_str_next(&it);)
        assert_true(go_str_parse_bool(it.str, &value) == GO_NUM_OK && value);
    for (GoStrIter it = go_str_fields_iter(S("0 f F false False FALSE")); go_str_next(&it);)
        assert_true(go_str_parse_bool(it.str, &value) == GO_NUM_OK && !value);
    for (GoStrIter it = go_str_split_iter(S(",tRUE,yes,2, 1,falsE,FALSe,fALSE"), S(","));
         go_str_next(&it);)
        assert_true(go_str_parse_bool(it.str, &value) == GO_NUM_SYNTAX && !value);
}

TEST(literals_are_gos) {
    Oracle table;
    for (oracle_open(&table, "literals.tsv"); oracle_next(&table);) {
        GoStr value = S("kept");
        bool valid = oracle_int(&table, 1);
        assert_int_equal(
            go_str_unquote(valid ? arena : NULL, from_hex(table.field[0]), &value, NULL), valid);
        assert_str(value, valid ? from_hex(table.field[2]) : S("kept"));
    }
}

static void check_fault(GoStr literal, GoSyntaxCause cause, ptrdiff_t offset, const char *message) {
    GoStr value;
    GoSyntaxError error;
    assert_false(go_str_unquote(arena, literal, &value, &error));
    assert_string_equal(error.message, message);
    assert_int_equal(error.cause, cause);
    assert_int_equal(error.offset, offset);
}

TEST(a_fault_in_a_literal_has_a_place_and_a_cause) {
    check_fault(S("'a'"), GO_SYNTAX_NO_QUOTE, 0, "expected string literal");
    check_fault(S("`ab"), GO_SYNTAX_NOT_TERMINATED, 0, "string not terminated");
    check_fault(S("\"a\\x4"), GO_SYNTAX_NOT_TERMINATED, 0, "string not terminated");
    check_fault(S("\"a\n\""), GO_SYNTAX_NEWLINE, 2, "newline in string");
    check_fault(S("\"a\\'\""), GO_SYNTAX_UNKNOWN_ESCAPE, 3, "unknown escape");
    check_fault(S("\"\\x4g\""), GO_SYNTAX_ESCAPE_DIGIT, 4,
                "invalid character 'g' in hexadecimal escape");
    check_fault(S("\"\\18\""), GO_SYNTAX_ESCAPE_DIGIT, 3, "invalid character '8' in octal escape");
    check_fault(S("\"\\1\n\""), GO_SYNTAX_ESCAPE_DIGIT, 3,
                "invalid character '\\n' in octal escape");
    check_fault(S("\"\\1\x1b\""), GO_SYNTAX_ESCAPE_DIGIT, 3,
                "invalid character '\\x1b' in octal escape");
    check_fault(S("\"\\u\xf0\x9f\x80\x80\""), GO_SYNTAX_ESCAPE_DIGIT, 3,
                "invalid character '\\U0001f000' in hexadecimal escape");
    check_fault(S("\"a\\400\""), GO_SYNTAX_OCTAL_RANGE, 2, "octal escape value 256 > 255");
    check_fault(S("\"\\ud800\""), GO_SYNTAX_CODE_POINT, 1,
                "escape is invalid Unicode code point U+D800");
    check_fault(S("`a\0`"), GO_SYNTAX_NUL, 2, "invalid NUL character");
    check_fault(S("`\xef\xbb\xbf`"), GO_SYNTAX_BOM, 1, "invalid BOM in the middle of the file");
    check_fault(S("`a\xff`"), GO_SYNTAX_UTF8, 2, "invalid UTF-8 encoding");
    check_fault(S("`a` "), GO_SYNTAX_TRAILING, 3, "unexpected text after string literal");
}

static void check_rune(GoStr literal, int32_t expected) {
    int32_t rune = -1;
    assert_true(go_str_unquote_rune(literal, &rune, NULL));
    assert_int_equal(rune, expected);
}

static void check_rune_fault(GoStr literal, GoSyntaxCause cause, ptrdiff_t offset,
                             const char *message) {
    int32_t rune = -1;
    GoSyntaxError error;
    assert_false(go_str_unquote_rune(literal, &rune, &error));
    assert_string_equal(error.message, message);
    assert_int_equal(error.cause, cause);
    assert_int_equal(error.offset, offset);
    assert_int_equal(rune, -1);
}

TEST(rune_literals) {
    check_rune(S("'\"'"), '"');
    check_rune(S("'\\''"), '\'');
    check_rune(S("'é'"), 0xE9);
    check_rune(S("'\\xff'"), 0xFF);
    check_rune(S("'\\000'"), 0);
    check_rune(S("'\\U0010ffff'"), GO_RUNE_MAX);
    check_rune_fault(go_str(NULL), GO_SYNTAX_NO_QUOTE, 0, "expected rune literal");
    check_rune_fault(S("\"a\""), GO_SYNTAX_NO_QUOTE, 0, "expected rune literal");
    check_rune_fault(S("'a"), GO_SYNTAX_NOT_TERMINATED, 0, "rune literal not terminated");
    check_rune_fault(S("'\n'"), GO_SYNTAX_NEWLINE, 1, "newline in rune literal");
    check_rune_fault(S("'\\\"'"), GO_SYNTAX_UNKNOWN_ESCAPE, 2, "unknown escape");
    check_rune_fault(S("''"), GO_SYNTAX_RUNE_COUNT, 0,
                     "empty rune literal or unescaped ' in rune literal");
    check_rune_fault(S("'ab'"), GO_SYNTAX_RUNE_COUNT, 0, "more than one character in rune literal");
    check_rune_fault(S("'a' "), GO_SYNTAX_TRAILING, 3, "unexpected text after rune literal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_gos),
        cmocka_unit_test(a_printed_double_reads_back),
        cmocka_unit_test(the_last_of_a_million_digits_counts),
        cmocka_unit_test(booleans),
        cmocka_unit_test(literals_are_gos),
        cmocka_unit_test(a_fault_in_a_literal_has_a_place_and_a_cause),
        cmocka_unit_test(rune_literals),
    };
    return RUN_STRING_TESTS(tests);
}
