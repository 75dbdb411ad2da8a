/* The scanner of string literals, against a plain reading of Go's grammar, and against quoting. */
#include <ctype.h>
#include <stdlib.h>

#include <gobits/unicode.h>

#include "fuzz/fuzz.h"

/* Reads the escape that follows a backslash. */
static bool read_escape(GoStr *rest, GoBuilder *value) {
    static const char names[] = "abfnrtv\\\"", meanings[] = "\a\b\f\n\r\t\v\\\"";
    if (!rest->len)
        return false;
    char letter = rest->ptr[0], digits[9] = {0}, *end;
    const char *name = strchr(names, letter);
    int lead = !isdigit((unsigned char)letter);
    int count = !lead ? 3 : letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    if ((!count && !name) || rest->len < lead + count)
        return false;
    memcpy(digits, rest->ptr + lead, (size_t)count);
    *rest = go_str_slice(*rest, lead + count, rest->len);
    unsigned long code = strtoul(digits, &end, lead ? 16 : 8);
    if (end != digits + count || strspn(digits, "0123456789abcdefABCDEF") != (size_t)count)
        return false;
    if (count >= 4) {
        go_builder_write_rune(value, (int32_t)code);
        return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    }
    go_builder_write_byte(value, count ? (int)code : meanings[name - names]);
    return code <= 255;
}

static bool read_literal(GoStr text, GoBuilder *value) {
    if (text.len < 2 || !go_str_valid(text) || go_str_contains(text, GO_STR("\0")) ||
        go_str_contains(text, GO_STR("\xef\xbb\xbf")))
        return false;
    char quote = text.ptr[0];
    if ((quote != '"' && quote != '`') || text.ptr[text.len - 1] != quote)
        return false;
    for (GoStr rest = go_str_slice(text, 1, text.len - 1); rest.len;) {
        char byte = rest.ptr[0];
        rest = go_str_slice(rest, 1, rest.len);
        if (byte == quote || (quote == '"' && byte == '\n'))
            return false;
        if (quote == '"' && byte == '\\') {
            if (!read_escape(&rest, value))
                return false;
        } else if (quote == '"' || byte != '\r') {
            go_builder_write_byte(value, byte);
        }
    }
    return true;
}

static void check_literal(GoArena *arena, GoStr text) {
    GoBuilder expected = go_builder_make(arena);
    bool valid = read_literal(text, &expected);
    GoStr value = GO_STR("untouched");
    GoSyntaxError error;
    assert_int_equal(go_str_unquote(arena, text, &value, &error), valid);
    assert_true(go_str_equal(value, valid ? go_builder_str(&expected) : GO_STR("untouched")));
    if (valid)
        return;
    assert_in_range(error.offset, 0, text.len);
    assert_in_range(error.cause, GO_SYNTAX_NO_QUOTE, GO_SYNTAX_TRAILING);
    assert_in_range(strlen(error.message), 1, sizeof error.message - 1);
    for (const char *at = error.message; *at; at++)
        assert_in_range(*at, ' ', '~');
}

/* A rune literal without quotes inside says what a string literal of one character does. */
static void check_rune_literal(GoArena *arena, GoStr inside) {
    int32_t rune = -1, back;
    bool valid =
        go_str_unquote_rune(GO_CONCAT(arena, GO_STR("'"), inside, GO_STR("'")), &rune, NULL);
    assert_int_equal(valid, go_rune_valid(rune));
    if (valid) {
        assert_true(
            go_str_unquote_rune(go_str_quote_rune(arena, rune, GO_QUOTE_GRAPHIC), &back, NULL));
        assert_int_equal(back, rune);
    }
    if (go_str_contains(inside, GO_STR("'")) || go_str_contains(inside, GO_STR("\"")))
        return;
    GoBuilder expected = go_builder_make(arena);
    bool as_string = read_literal(GO_CONCAT(arena, GO_STR("\""), inside, GO_STR("\"")), &expected);
    GoStr value = go_builder_str(&expected);
    if (as_string && value.len == 1)
        assert_int_equal(rune, go_str_at(value, 0));
    else if (valid)
        assert_true(as_string && go_str_equal(value, go_str_from_rune(arena, rune)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GoArena *arena = go_arena_new(NULL);
    GoStr text = go_str_view((const char *)data, (ptrdiff_t)size), value;
    check_literal(arena, text);
    check_literal(arena, GO_CONCAT(arena, GO_STR("\""), text, GO_STR("\"")));
    check_literal(arena, GO_CONCAT(arena, GO_STR("`"), text, GO_STR("`")));
    check_rune_literal(arena, text);
    for (GoQuoting quoting = GO_QUOTE_PRINTABLE; quoting <= GO_QUOTE_GRAPHIC; quoting++) {
        assert_true(go_str_unquote(arena, go_str_quote_as(arena, text, quoting), &value, NULL));
        assert_true(go_str_equal(value, text));
    }
    go_arena_free(arena);
    return 0;
}
