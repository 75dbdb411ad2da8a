/* Tokens, and errors at them. */
#include <ctype.h>

#include "parts.h"

#define MAX_NAME_BYTES 32

void fail_at(Program *p, ptrdiff_t at, const char *format, ...) {
    va_list args;
    va_start(args, format);
    vsnprintf(p->error->message, sizeof p->error->message, format, args); /* NOLINT(*-valist.*) */
    va_end(args);
    p->error->offset = at;
    longjmp(p->escape, 1);
}

void fail_expecting(Program *p, const char *wanted) {
    Token token = p->token;
    GoStr found = token.kind == TOKEN_END      ? GO_STR("the end")
                  : token.kind == TOKEN_STRING ? GO_STR("a string")
                  : looking_at(p, "\n")        ? GO_STR("a newline")
                                               : token.text;
    fail_at(p, token.at, "expected %s, found " GO_STR_FMT, wanted, GO_STR_ARG(found));
}

static GoStr source_from(const Program *p, ptrdiff_t at) {
    return go_str_slice(p->source, at, p->source.len);
}

static bool may_end_statement(Token token) {
    if (token.kind != TOKEN_SYMBOL)
        return token.kind != TOKEN_END && token.kind != TOKEN_BREAK;
    return go_str_contains_any(token.text, GO_STR(")]}")) ||
           go_str_equal(token.text, GO_STR("++")) || go_str_equal(token.text, GO_STR("--"));
}

static ptrdiff_t skip_blanks(Program *p, ptrdiff_t at) {
    GoStr blanks = may_end_statement(p->token) ? GO_STR(" \t\r") : GO_STR(" \t\r\n");
    for (;;) {
        GoStr rest = go_str_trim_left(source_from(p, at), blanks);
        at = p->source.len - rest.len;
        if (go_str_has_prefix(rest, GO_STR("//"))) {
            ptrdiff_t end = go_str_index_byte(rest, '\n');
            at += end < 0 ? rest.len : end;
        } else if (go_str_has_prefix(rest, GO_STR("/*"))) {
            ptrdiff_t end = go_str_index(source_from(p, at + 2), GO_STR("*/"));
            if (end < 0)
                fail_at(p, at, "comment not terminated");
            at += end + 4;
        } else {
            return at;
        }
    }
}

static bool is_word_byte(uint8_t byte) {
    return isalnum(byte) || byte == '_';
}

static ptrdiff_t word_length(Program *p, ptrdiff_t at) {
    GoStr rest = source_from(p, at);
    ptrdiff_t n = 0;
    while (n < rest.len && is_word_byte(go_str_at(rest, n)))
        n++;
    if (n > MAX_NAME_BYTES && !isdigit(go_str_at(rest, 0)))
        fail_at(p, at, "a name has at most %d characters", MAX_NAME_BYTES);
    return n;
}

/* Only finds the end; go_str_unquote judges the rest. */
static ptrdiff_t string_length(GoStr rest) {
    char quote = rest.ptr[0];
    for (ptrdiff_t n = 1; n < rest.len; n++) {
        if (rest.ptr[n] == quote)
            return n + 1;
        n += quote == '"' && rest.ptr[n] == '\\';
    }
    return rest.len;
}

static ptrdiff_t symbol_length(Program *p, ptrdiff_t at) {
    static const char *const long_symbols[] = {
        "...", ":=", "++", "--", "+=", "-=", "*=", "/=", "%="};
    GoStr rest = source_from(p, at);
    for (size_t i = 0; i < sizeof long_symbols / sizeof *long_symbols; i++)
        if (go_str_has_prefix(rest, go_str(long_symbols[i])))
            return go_str(long_symbols[i]).len;
    uint8_t byte = go_str_at(rest, 0);
    if (byte == '.' && rest.len > 1 && isalpha(go_str_at(rest, 1)))
        fail_at(p, at, "packages are not supported, and each variable is shown without printing");
    if (go_str_index_byte(GO_STR("()[]{},:=+-*/%"), byte) < 0)
        fail_at(p, at, isgraph(byte) ? "unexpected character '%c'" : "unexpected byte 0x%02x",
                byte);
    return 1;
}

void advance(Program *p) {
    p->previous_end = p->token.at + p->token.text.len;
    ptrdiff_t at = skip_blanks(p, p->previous_end), length = 1;
    GoStr rest = source_from(p, at);
    TokenKind kind = TOKEN_BREAK;
    uint8_t first = rest.len ? go_str_at(rest, 0) : 0;
    if (!rest.len) {
        kind = TOKEN_END;
        length = 0;
    } else if (is_word_byte(first)) {
        kind = isdigit(first) ? TOKEN_NUMBER : TOKEN_NAME;
        length = word_length(p, at);
    } else if (first == '"' || first == '`') {
        kind = TOKEN_STRING;
        length = string_length(rest);
    } else if (first != ';' && first != '\n') {
        kind = TOKEN_SYMBOL;
        length = symbol_length(p, at);
    }
    p->token = (Token){kind, at, go_str_slice(rest, 0, length)};
}

bool looking_at(const Program *p, const char *text) {
    return go_str_equal(p->token.text, go_str(text));
}

bool consume(Program *p, const char *text) {
    bool there = looking_at(p, text);
    if (there)
        advance(p);
    return there;
}

void expect(Program *p, const char *text) {
    if (!consume(p, text))
        fail_expecting(p, text);
}
