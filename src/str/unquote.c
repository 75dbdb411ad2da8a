/* The scanner for string literals. It runs twice: to check and measure, and then to write. */
#include <gobits/strconv.h>
#include <gobits/utf8.h>

#include <stdio.h>

#include "digits.h"
#include "result.h"

typedef struct Scanner {
    GoStr text;
    ptrdiff_t at;
    char *value; /* NULL while measuring */
    ptrdiff_t len;
    GoSyntaxError error;
} Scanner;

/* For a message that is already in place. Like every fault, it returns false. */
static bool scan_fault_at(Scanner *scanner, GoSyntaxCause cause, ptrdiff_t offset) {
    scanner->error.cause = cause;
    scanner->error.offset = offset;
    return false;
}

#define SCAN_FAULT(scanner, cause, offset, ...)                                                    \
    (snprintf((scanner)->error.message, sizeof(scanner)->error.message, __VA_ARGS__),              \
     scan_fault_at(scanner, cause, offset))

static void scan_emit(Scanner *scanner, const char *bytes, int count) {
    if (scanner->value)
        str_put(scanner->value + scanner->len, go_str_view_(bytes, count));
    scanner->len += count;
}

/* Reads a character that Go's source may hold, inside a literal. */
static bool scan_char(Scanner *scanner, int32_t *rune) {
    ptrdiff_t at = scanner->at;
    int width;
    *rune = go_str_decode(scanner->text, at, &width);
    if (width == 0)
        return SCAN_FAULT(scanner, GO_SYNTAX_NOT_TERMINATED, 0, "string not terminated");
    if (*rune == 0)
        return SCAN_FAULT(scanner, GO_SYNTAX_NUL, at, "invalid NUL character");
    if (*rune == 0xFEFF)
        return SCAN_FAULT(scanner, GO_SYNTAX_BOM, at, "invalid BOM in the middle of the file");
    if (*rune == GO_RUNE_ERROR && width == 1)
        return SCAN_FAULT(scanner, GO_SYNTAX_UTF8, at, "invalid UTF-8 encoding");
    scanner->at += width;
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

static bool scan_code_point(Scanner *scanner, ptrdiff_t backslash, int digits) {
    uint32_t value;
    if (!scan_digits(scanner, 16, digits, &value))
        return false;
    if (value > GO_RUNE_MAX || !go_rune_valid((int32_t)value))
        return SCAN_FAULT(scanner, GO_SYNTAX_CODE_POINT, backslash,
                          "escape is invalid Unicode code point U+%04X", (unsigned)value);
    char encoded[GO_UTF8_MAX];
    scan_emit(scanner, encoded, go_rune_encode(encoded, (int32_t)value));
    return true;
}

/* Reads what follows a backslash. */
static bool scan_escape(Scanner *scanner) {
    ptrdiff_t backslash = scanner->at - 1;
    int32_t letter;
    if (!scan_char(scanner, &letter))
        return false;
    if (letter == 'u' || letter == 'U')
        return scan_code_point(scanner, backslash, letter == 'u' ? 4 : 8);

    uint32_t value = (uint32_t)letter;
    if (letter == 'x') {
        if (!scan_digits(scanner, 16, 2, &value))
            return false;
    } else if (letter >= '0' && letter <= '7') {
        scanner->at--;
        if (!scan_digits(scanner, 8, 3, &value))
            return false;
        if (value > 255)
            return SCAN_FAULT(scanner, GO_SYNTAX_OCTAL_RANGE, backslash,
                              "octal escape value %u > 255", (unsigned)value);
    } else if (letter != '"' && letter != '\\') {
        const char *control = letter < 0x80 ? strchr(control_letters, letter) : NULL;
        if (!control)
            return SCAN_FAULT(scanner, GO_SYNTAX_UNKNOWN_ESCAPE, backslash + 1, "unknown escape");
        value = '\a' + (uint32_t)(control - control_letters);
    }
    char byte = (char)value;
    scan_emit(scanner, &byte, 1);
    return true;
}

static bool scan_literal(Scanner *scanner) {
    GoStr text = scanner->text;
    int32_t quote = go_str_decode(text, 0, NULL), rune;
    if (quote != '"' && quote != '`')
        return SCAN_FAULT(scanner, GO_SYNTAX_NO_QUOTE, 0, "expected string literal");
    bool raw = quote == '`';
    scanner->at = 1;
    scanner->len = 0;
    for (;;) {
        ptrdiff_t start = scanner->at;
        if (!scan_char(scanner, &rune))
            return false;
        if (rune == quote)
            break;
        if (!raw && rune == '\n')
            return SCAN_FAULT(scanner, GO_SYNTAX_NEWLINE, start, "newline in string");
        if (!raw && rune == '\\') {
            if (!scan_escape(scanner))
                return false;
        } else if (!raw || rune != '\r') {
            scan_emit(scanner, text.ptr + start, (int)(scanner->at - start));
        }
    }
    return scanner->at == text.len || SCAN_FAULT(scanner, GO_SYNTAX_TRAILING, scanner->at,
                                                 "unexpected text after string literal");
}

static bool str_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error,
                        GoOnFailure_ on_failure) {
    Scanner scanner = {.text = literal};
    if (scan_literal(&scanner)) {
        scanner.value = str_take(arena, (uint64_t)scanner.len, on_failure);
        if (scanner.value) {
            scan_literal(&scanner);
            return str_deliver(go_str_view_(scanner.value, scanner.len), value);
        }
        SCAN_FAULT(&scanner, GO_SYNTAX_OUT_OF_MEMORY, 0, "out of memory");
    }
    if (error)
        *error = scanner.error;
    return false;
}

bool go_str_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error) {
    return str_unquote(arena, literal, value, error, GO_OR_PANIC_);
}

bool go_str_try_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error) {
    return str_unquote(arena, literal, value, error, GO_OR_REPORT_);
}
