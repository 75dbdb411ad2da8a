/*
 * The scanner for string and rune literals. Over a string it runs twice: to check and measure, and
 * then to write.
 */
#include <gobits/strconv.h>
#include <gobits/utf8.h>

#include <stdio.h>

#include "../platform/blocks.h"
#include "../strings/result.h"
#include "digits.h"

typedef struct Scanner {
    GoStr text;
    ptrdiff_t at;
    char *value; /* NULL while measuring */
    ptrdiff_t len;
    char quote;
    bool valid; /* all the text is valid UTF-8 */
    GoSyntaxError error;
} Scanner;

static const char *literal_kind(const Scanner *scanner) {
    return scanner->quote == '\'' ? "rune literal" : "string";
}

/* For a message that is already in place. Like every fault, it returns false. */
static bool scan_fault_at(Scanner *scanner, GoSyntaxCause cause, ptrdiff_t offset) {
    scanner->error.cause = cause;
    scanner->error.offset = offset;
    return false;
}

#define SCAN_FAULT(scanner, cause, offset, ...)                                                    \
    (snprintf((scanner)->error.message, sizeof(scanner)->error.message, __VA_ARGS__),              \
     scan_fault_at(scanner, cause, offset))

GO_INLINE_ void scan_emit(Scanner *scanner, const char *bytes, ptrdiff_t count) {
    if (scanner->value)
        str_put(scanner->value + scanner->len, go_str_view_unchecked_(bytes, count));
    scanner->len += count;
}

/* Reads a character that Go's source may hold, inside a literal. */
static bool scan_any_char(Scanner *scanner, int32_t *rune) {
    ptrdiff_t at = scanner->at;
    int width;
    *rune = go_str_decode(scanner->text, at, &width);
    if (width == 0)
        return SCAN_FAULT(scanner, GO_SYNTAX_NOT_TERMINATED, 0, "%s not terminated",
                          literal_kind(scanner));
    if (*rune == 0)
        return SCAN_FAULT(scanner, GO_SYNTAX_NUL, at, "invalid NUL character");
    if (*rune == 0xFEFF)
        return SCAN_FAULT(scanner, GO_SYNTAX_BOM, at, "invalid BOM in the middle of the file");
    if (*rune == GO_RUNE_ERROR && width == 1)
        return SCAN_FAULT(scanner, GO_SYNTAX_UTF8, at, "invalid UTF-8 encoding");
    scanner->at += width;
    return true;
}

GO_INLINE_ bool scan_char(Scanner *scanner, int32_t *rune) {
    *rune = scanner->at < scanner->text.len ? (uint8_t)scanner->text.ptr[scanner->at] : 0;
    if (*rune == 0 || *rune >= GO_RUNE_SELF)
        return scan_any_char(scanner, rune);
    scanner->at++;
    return true;
}

/* The escapes that stand for the bytes 7 to 13. */
static const char control_letters[] = "abtnvfr";

static bool scan_bad_digit(Scanner *scanner, ptrdiff_t at, int32_t rune, unsigned base) {
    char shown[12];
    if (rune >= '\a' && rune <= '\r')
        snprintf(shown, sizeof shown, "\\%c", control_letters[rune - '\a']);
    else if (rune >= ' ' && rune <= '~')
        snprintf(shown, sizeof shown, "%s%c", rune == '\'' || rune == '\\' ? "\\" : "", (int)rune);
    else if (rune < 0x80)
        snprintf(shown, sizeof shown, "\\x%02x", (unsigned)rune);
    else
        snprintf(shown, sizeof shown, rune <= 0xFFFF ? "\\u%04x" : "\\U%08x", (unsigned)rune);
    return SCAN_FAULT(scanner, GO_SYNTAX_ESCAPE_DIGIT, at, "invalid character '%s' in %s escape",
                      shown, base == 8 ? "octal" : "hexadecimal");
}

static bool scan_digits(Scanner *scanner, unsigned base, int count, uint32_t *value) {
    for (*value = 0; count > 0; count--) {
        ptrdiff_t at = scanner->at;
        int32_t rune;
        if (!scan_char(scanner, &rune))
            return false;
        unsigned digit = digit_value(scanner->text.ptr[at]);
        if (digit >= base)
            return scan_bad_digit(scanner, at, rune, base);
        *value = *value * base + digit;
    }
    return true;
}

/* What an escape stands for: in a string, \u and \U give a rune in UTF-8 and the others a byte. */
typedef struct Escape {
    uint32_t value;
    bool is_rune;
} Escape;

/* Reads what follows a backslash. */
static bool scan_escape(Scanner *scanner, Escape *escape) {
    ptrdiff_t backslash = scanner->at - 1;
    int32_t letter;
    if (!scan_char(scanner, &letter))
        return false;
    uint32_t *value = &escape->value;
    *escape = (Escape){(uint32_t)letter, letter == 'u' || letter == 'U'};
    if (letter == scanner->quote || letter == '\\')
        return true;
    if (letter == 'x')
        return scan_digits(scanner, 16, 2, value);
    if (escape->is_rune) {
        return scan_digits(scanner, 16, letter == 'u' ? 4 : 8, value) &&
               ((*value <= GO_RUNE_MAX && go_rune_valid((int32_t)*value)) ||
                SCAN_FAULT(scanner, GO_SYNTAX_CODE_POINT, backslash,
                           "escape is invalid Unicode code point U+%04X", (unsigned)*value));
    }
    if (letter >= '0' && letter <= '7') {
        scanner->at--;
        return scan_digits(scanner, 8, 3, value) &&
               (*value <= 255 || SCAN_FAULT(scanner, GO_SYNTAX_OCTAL_RANGE, backslash,
                                            "octal escape value %u > 255", (unsigned)*value));
    }
    for (*value = '\a'; *value <= '\r'; ++*value) {
        if (control_letters[*value - '\a'] == letter)
            return true;
    }
    return SCAN_FAULT(scanner, GO_SYNTAX_UNKNOWN_ESCAPE, backslash + 1, "unknown escape");
}

GO_INLINE_ void scan_emit_escape(Scanner *scanner, Escape escape) {
    char unused[GO_UTF8_MAX], *to = scanner->value ? scanner->value + scanner->len : unused;
    *to = (char)escape.value;
    scanner->len += escape.is_rune ? go_rune_encode(to, (int32_t)escape.value) : 1;
}

/* The bytes that need a closer look: the quote, the backslash, NUL to CR, and the lead of a BOM. */
GO_INLINE_ uint64_t special_bytes(Lanes bytes, char quote) {
    Lanes marks = lanes_or(lanes_are(bytes, quote), lanes_are(bytes, '\\'));
    return lanes_bits(lanes_or(lanes_or(marks, lanes_are(bytes, 0xEF)),
                               lanes_xor(lanes_at_least(bytes, '\r' + 1), lanes_splat(0x80))));
}

/* Takes characters that stand for themselves. The zeros after a short load end the search. */
GO_INLINE_ void scan_plain_run(Scanner *scanner) {
    GoStr text = scanner->text;
    ptrdiff_t start = scanner->at, at = start;
    while (at < text.len) {
        Lanes bytes = text.len - at >= LANE_COUNT ? lanes_load(text.ptr + at)
                                                  : lanes_load_few(text.ptr + at, text.len - at);
        uint64_t special = special_bytes(bytes, scanner->quote);
        at += special ? (ptrdiff_t)go_lowest_bit_(special) : LANE_COUNT;
        if (special)
            break;
    }
    scanner->at = at;
    scan_emit(scanner, text.ptr + start, at - start);
}

static bool scan_string(Scanner *scanner) {
    GoStr text = scanner->text;
    if (scanner->quote != '"' && scanner->quote != '`')
        return SCAN_FAULT(scanner, GO_SYNTAX_NO_QUOTE, 0, "expected string literal");
    bool raw = scanner->quote == '`';
    scanner->at = 1;
    scanner->len = 0;
    for (;;) {
        if (scanner->valid)
            scan_plain_run(scanner);
        ptrdiff_t start = scanner->at;
        int32_t rune;
        if (!scan_char(scanner, &rune))
            return false;
        if (rune == scanner->quote)
            break;
        if (!raw && rune == '\n')
            return SCAN_FAULT(scanner, GO_SYNTAX_NEWLINE, start, "newline in string");
        if (!raw && rune == '\\') {
            Escape escape;
            if (!scan_escape(scanner, &escape))
                return false;
            scan_emit_escape(scanner, escape);
        } else if (!raw || rune != '\r') {
            scan_emit(scanner, text.ptr + start, scanner->at - start);
        }
    }
    return scanner->at == text.len || SCAN_FAULT(scanner, GO_SYNTAX_TRAILING, scanner->at,
                                                 "unexpected text after string literal");
}

static bool scan_rune(Scanner *scanner, int32_t *value) {
    if (scanner->quote != '\'')
        return SCAN_FAULT(scanner, GO_SYNTAX_NO_QUOTE, 0, "expected rune literal");
    scanner->at = 1;
    ptrdiff_t count = 0;
    for (;; count++) {
        int32_t rune;
        if (!scan_char(scanner, &rune))
            return false;
        if (rune == '\'')
            break;
        if (rune == '\n')
            return SCAN_FAULT(scanner, GO_SYNTAX_NEWLINE, scanner->at - 1,
                              "newline in rune literal");
        Escape escape = {(uint32_t)rune, true};
        if (rune == '\\' && !scan_escape(scanner, &escape))
            return false;
        *value = (int32_t)escape.value;
    }
    if (count != 1)
        return SCAN_FAULT(scanner, GO_SYNTAX_RUNE_COUNT, 0, "%s",
                          count ? "more than one character in rune literal"
                                : "empty rune literal or unescaped ' in rune literal");
    return scanner->at == scanner->text.len || SCAN_FAULT(scanner, GO_SYNTAX_TRAILING, scanner->at,
                                                          "unexpected text after rune literal");
}

/* Only a fault fills in the error, which is most of the scanner's bytes. */
GO_INLINE_ void scanner_start(Scanner *scanner, GoStr literal) {
    scanner->text = literal;
    scanner->value = NULL;
    scanner->quote = (char)(literal.len ? literal.ptr[0] : 0);
}

static bool scan_report(const Scanner *scanner, GoSyntaxError *error) {
    if (error) {
        *error = (GoSyntaxError){scanner->error.offset, scanner->error.cause, {0}};
        str_put(error->message, go_str(scanner->error.message));
    }
    return false;
}

static bool str_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error,
                        GoOnFailure_ on_failure) {
    Scanner scanner;
    scanner_start(&scanner, literal);
    scanner.valid = go_str_valid(literal);
    if (scan_string(&scanner)) {
        scanner.value = str_take(arena, (uint64_t)scanner.len, on_failure);
        if (scanner.value) {
            /* An escape or a dropped CR makes the value shorter than the text between the quotes.
             */
            if (scanner.len == literal.len - 2)
                str_put(scanner.value, go_str_part_(literal, 1, literal.len - 1));
            else
                scan_string(&scanner);
            return str_deliver(go_str_view_unchecked_(scanner.value, scanner.len), value);
        }
        SCAN_FAULT(&scanner, GO_SYNTAX_OUT_OF_MEMORY, 0, "out of memory");
    }
    return scan_report(&scanner, error);
}

bool go_str_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error) {
    return str_unquote(arena, literal, value, error, GO_OR_PANIC_);
}

bool go_str_try_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error) {
    return str_unquote(arena, literal, value, error, GO_OR_REPORT_);
}

bool go_str_unquote_rune(GoStr literal, int32_t *rune, GoSyntaxError *error) {
    Scanner scanner;
    scanner_start(&scanner, literal);
    int32_t value = 0;
    if (!scan_rune(&scanner, &value))
        return scan_report(&scanner, error);
    *rune = value;
    return true;
}
