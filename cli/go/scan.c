#include "scan.h"

#define MAX_NAME_BYTES 256

typedef struct Scanner {
    Source *source;
    GoStr text;
    int at;
    Tokens tokens;
} Scanner;

static const char *const keywords[] = {"break",   "case",    "chan",        "const",  "continue",
                                       "default", "defer",   "else",        "for",    "func",
                                       "go",      "goto",    "if",          "import", "map",
                                       "range",   "package", "return",      "select", "struct",
                                       "switch",  "type",    "fallthrough", "var",    "interface"};

/* Longest first. */
static const char *const signs[] = {
    "<<=", ">>=", "&^=", "...", "&&", "||", "<-", "++", "--", "==", "!=", "<=",
    ">=",  ":=",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "<<", ">>",
    "&^",  "+",   "-",   "*",   "/",  "%",  "&",  "|",  "^",  "<",  ">",  "=",
    "!",   "~",   "(",   ")",   "[",  "]",  "{",  "}",  ",",  ";",  ".",  ":"};

static GoStr rest(const Scanner *s) {
    return go_str_slice(s->text, s->at, s->text.len);
}

static int peek(const Scanner *s, int ahead) {
    return s->at + ahead < s->text.len ? go_str_at(s->text, s->at + ahead) : -1;
}

static bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_one_of(int byte, const char *bytes) {
    return byte > 0 && strchr(bytes, byte);
}

static GoStr add_token(Scanner *s, TokenKind kind, int start) {
    Token token = {kind, go_str_slice(s->text, start, s->at), start, s->at};
    if (kind == TOKEN_NEWLINE)
        token.text = GO_STR(";");
    s->tokens = Tokens_append(s->source->arena, s->tokens, token);
    return token.text;
}

static bool may_end_statement(Token token) {
    static const char *const enders[] = {"break", "continue", "fallthrough", "return", "++",
                                         "--",    ")",        "]",           "}"};
    for (int i = 0; i < LENGTH(enders); i++)
        if (is_word(token.text, enders[i]))
            return true;
    return token.kind == TOKEN_NAME || token.kind >= TOKEN_INTEGER;
}

static void end_line(Scanner *s) {
    if (s->tokens.len && may_end_statement(s->tokens.ptr[s->tokens.len - 1]))
        add_token(s, TOKEN_NEWLINE, s->at);
}

static void skip_comment(Scanner *s) {
    if (peek(s, 1) == '/') {
        end_line(s);
        ptrdiff_t len = go_str_index_byte(rest(s), '\n');
        s->at += (int)(len < 0 ? rest(s).len : len);
        return;
    }
    GoStr inside, after;
    if (!go_str_cut(go_str_slice(rest(s), 2, rest(s).len), GO_STR("*/"), &inside, &after))
        fail(s->source, FAULT_SYNTAX, s->at, "comment not terminated");
    if (go_str_contains(inside, GO_STR("\n")))
        end_line(s);
    s->at += (int)inside.len + 4;
}

static void scan_name(Scanner *s) {
    int start = s->at, width;
    while (s->at < s->text.len) {
        int32_t rune = go_str_decode(s->text, s->at, &width);
        if (rune != '_' && !go_rune_is_letter(rune) && !go_rune_is_digit(rune))
            break;
        s->at += width;
    }
    if (s->at - start > MAX_NAME_BYTES)
        fail(s->source, FAULT_LIMIT, start, "a name has at most %d bytes", MAX_NAME_BYTES);
    TokenKind kind = TOKEN_NAME;
    for (int i = 0; i < LENGTH(keywords); i++)
        if (is_word(go_str_slice(s->text, start, s->at), keywords[i]))
            kind = TOKEN_KEYWORD;
    add_token(s, kind, start);
}

/* strconv judges the form. A number that is only too large for it is still a constant. */
static bool is_number(TokenKind kind, GoStr text) {
    uint64_t integer;
    double real;
    if (kind == TOKEN_FLOAT)
        return go_str_parse_float(text, 64, &real) != GO_NUM_SYNTAX;
    return go_str_parse_uint(text, 0, 64, &integer) != GO_NUM_SYNTAX;
}

static void scan_number(Scanner *s) {
    int start = s->at;
    bool hex = peek(s, 0) == '0' && is_one_of(peek(s, 1), "xX"), point = false, exponent = false;
    for (int byte; (byte = peek(s, 0)) > 0; s->at++) {
        if (is_one_of(byte, hex ? "pP" : "eE")) {
            exponent = true;
            s->at += is_one_of(peek(s, 1), "+-");
        } else if (byte == '.' && !point && !exponent && peek(s, 1) != '.') {
            point = true;
        } else if (!is_one_of(byte, "0123456789_abcdefABCDEFxXoO")) {
            break;
        }
    }
    TokenKind kind = point || exponent ? TOKEN_FLOAT : TOKEN_INTEGER;
    if (peek(s, 0) == 'i') {
        s->at++;
        kind = TOKEN_IMAGINARY;
    }
    GoStr text = add_token(s, kind, start);
    if (kind != TOKEN_IMAGINARY && !is_number(kind, text))
        fail(s->source, FAULT_SYNTAX, start, "malformed number " GO_STR_FMT, GO_STR_ARG(text));
}

static void scan_quoted(Scanner *s) {
    int start = s->at, quote = peek(s, 0);
    for (s->at++; peek(s, 0) >= 0;) {
        int byte = peek(s, 0);
        s->at += byte == '\\' && quote != '`' && peek(s, 1) >= 0 ? 2 : 1;
        if (byte == quote || (byte == '\n' && quote != '`'))
            break;
    }
    GoStr text = add_token(s, quote == '\'' ? TOKEN_RUNE : TOKEN_STRING, start), value;
    int32_t rune;
    GoSyntaxError error;
    if (quote == '\'' ? !go_str_unquote_rune(text, &rune, &error)
                      : !go_str_unquote(s->source->arena, text, &value, &error))
        fail(s->source, FAULT_SYNTAX, start + (int)error.offset, "%s", error.message);
}

static bool scan_sign(Scanner *s) {
    for (int i = 0; i < LENGTH(signs); i++) {
        if (go_str_has_prefix(rest(s), go_str(signs[i]))) {
            int start = s->at;
            s->at += (int)strlen(signs[i]);
            add_token(s, TOKEN_SIGN, start);
            return true;
        }
    }
    return false;
}

GO_NORETURN_ static void refuse_character(Scanner *s, int32_t rune, int width) {
    if (width == 1 && (rune == GO_RUNE_ERROR || !go_rune_is_print(rune)))
        fail(s->source, FAULT_SYNTAX, s->at, "unexpected byte 0x%02x", (unsigned)peek(s, 0));
    bool curly = rune >= 0x2018 && rune <= 0x201F;
    fail(s->source, FAULT_SYNTAX, s->at, "invalid character U+%04X '%.*s'%s", (unsigned)rune, width,
         s->text.ptr + s->at, curly ? ": Go's quotes are the straight ones, \" and '" : "");
}

/* Code that was copied from a web page has no-break spaces, and sometimes spaces of no width. */
static bool is_blank(int32_t rune) {
    return go_rune_is_space(rune) || rune == 0x200B || rune == 0xFEFF;
}

Tokens scan(Source *source, GoStr text) {
    Scanner scanner = {.source = source, .text = text}, *s = &scanner;
    while (s->at < text.len) {
        int width;
        int32_t rune = go_str_decode(text, s->at, &width);
        if (rune == '\n')
            end_line(s);
        if (is_blank(rune))
            s->at += width;
        else if (rune == '/' && is_one_of(peek(s, 1), "/*"))
            skip_comment(s);
        else if (rune == '_' || go_rune_is_letter(rune))
            scan_name(s);
        else if (is_digit(rune) || (rune == '.' && is_digit(peek(s, 1))))
            scan_number(s);
        else if (rune == '"' || rune == '`' || rune == '\'')
            scan_quoted(s);
        else if (!scan_sign(s))
            refuse_character(s, rune, width);
    }
    add_token(s, TOKEN_END, s->at);
    return s->tokens;
}
