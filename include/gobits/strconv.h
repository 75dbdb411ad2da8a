/**
 * @file
 * Numbers to and from text, and literals from text, by the rules of Go's `strconv` and of its
 * compiler. In parsing the whole string must match: white space is an error. Nothing depends on the
 * locale or the rounding mode, touches `errno` or shares state between threads, and time is linear
 * in the length.
 *
 *     int64_t port;
 *     GoNumError error = go_str_parse_int(text, 10, 32, &port);
 *     if (error)
 *         fprintf(stderr, "port: %s\n", go_num_error_text(error));
 *
 * What takes an arena panics when out of memory; its `try_` twin returns false and leaves `*out`
 * alone. An append has the contract of one `GoByteSlice_append_slice` of the whole text, and uses
 * the arena only if the slice must grow. Quoting is in unicode.h.
 */
#ifndef GOBITS_STRCONV_H
#define GOBITS_STRCONV_H

#include <gobits/arena.h>
#include <gobits/slice.h>
#include <gobits/str.h>

GO_BEGIN_C_

/** How parsing a number went. Like Go's `err`, it is 0 on success. */
typedef enum GoNumError {
    GO_NUM_OK,       /**< The result is the number. */
    GO_NUM_SYNTAX,   /**< The text is not a number. The result is 0. */
    GO_NUM_RANGE,    /**< It is too large. The result is the nearest limit, or an infinity. */
    GO_NUM_BASE,     /**< The base is neither 0 nor 2 to 36. The result is 0. */
    GO_NUM_BIT_SIZE, /**< The bit size is not 0 to 64. The result is 0. */
} GoNumError;

/** Go's words for an error, such as "invalid syntax". The text is static. */
GO_MUST_USE_ GO_API_ const char *go_num_error_text(GoNumError error);

/**
 * Go's `ParseInt`: an optional sign and digits, which must fit in `bits` bits (0 means 64).
 * With `base` 0, a prefix of `0b`, `0o`, `0` or `0x` gives the base and `_` may separate digits.
 */
GO_API_ GoNumError go_str_parse_int(GoStr s, int base, int bits, int64_t *out);

/** Go's `ParseUint`: as go_str_parse_int(), with no sign allowed. */
GO_API_ GoNumError go_str_parse_uint(GoStr s, int base, int bits, uint64_t *out);

/** Go's `Atoi`: go_str_parse_int() in base 10, for 64 bits. */
GO_API_ GoNumError go_str_atoi(GoStr s, int64_t *out);

/**
 * Go's `ParseFloat`: a decimal or hexadecimal number as Go's source writes it, or `inf`, `infinity`
 * or `nan` in any case. The result is the nearest `double`, ties to even, however many digits there
 * are; if `bits` is 32 it is the nearest `float`. Underflow to 0 is not an error.
 */
GO_API_ GoNumError go_str_parse_float(GoStr s, int bits, double *out);

/** Go's `ParseBool`: `1 t T true True TRUE`, or `0 f F false False FALSE`. */
GO_API_ GoNumError go_str_parse_bool(GoStr s, bool *out);

/**
 * Go's `FormatInt`: digits above 9 are lower-case letters. Panics unless 2 <= base <= 36, as do the
 * other integer forms. In base 10, the numbers 0 to 99 need no memory.
 */
GO_MUST_USE_ GO_API_ GoStr go_str_format_int(GoArena *arena, int64_t value, int base);
/** As go_str_format_int(), but returns false when out of memory. */
GO_API_ bool go_str_try_format_int(GoArena *arena, int64_t value, int base, GoStr *out);

/** Go's `AppendInt`: appends the text of go_str_format_int(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice GoByteSlice_append_int(GoArena *arena, GoByteSlice bytes,
                                                         int64_t value, int base);
/** As GoByteSlice_append_int(), but returns false when out of memory. */
GO_FUNC_ bool GoByteSlice_try_append_int(GoArena *arena, GoByteSlice bytes, int64_t value, int base,
                                         GoByteSlice *out);

/** Go's `FormatUint`: as go_str_format_int(), with no sign. */
GO_MUST_USE_ GO_API_ GoStr go_str_format_uint(GoArena *arena, uint64_t value, int base);
/** As go_str_format_uint(), but returns false when out of memory. */
GO_API_ bool go_str_try_format_uint(GoArena *arena, uint64_t value, int base, GoStr *out);

/** Go's `AppendUint`: appends the text of go_str_format_uint(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice GoByteSlice_append_uint(GoArena *arena, GoByteSlice bytes,
                                                          uint64_t value, int base);
/** As GoByteSlice_append_uint(), but returns false when out of memory. */
GO_FUNC_ bool GoByteSlice_try_append_uint(GoArena *arena, GoByteSlice bytes, uint64_t value,
                                          int base, GoByteSlice *out);

/** Go's `Itoa`: go_str_format_int() in base 10. */
GO_MUST_USE_ GO_FUNC_ GoStr go_str_itoa(GoArena *arena, int64_t value);
/** As go_str_itoa(), but returns false when out of memory. */
GO_FUNC_ bool go_str_try_itoa(GoArena *arena, int64_t value, GoStr *out);

/**
 * Go's `FormatFloat`, rounded exactly, ties to even.
 *
 * | `format` | 1234.5 is | `precision` counts |
 * |---|---|---|
 * | `f` | `1234.5` | digits after the point |
 * | `e`, `E` | `1.2345e+03` | digits after the point |
 * | `g`, `G` | as `f`, but as `e` if the exponent is large | significant digits, at most |
 * | `x`, `X` | `0x1.34ap+10` | hexadecimal digits after the point |
 * | `b` | `5429388417957888p-42` | nothing |
 *
 * A negative precision gives the fewest digits that go_str_parse_float() reads back as `value`.
 * What is not finite is `NaN`, `+Inf` or `-Inf`. As in Go, another format, such as `z`, gives `%z`.
 * If `bit_size` is 32, `value` is first rounded to a `float`. Panics unless it is 32 or 64, as do
 * the other float forms.
 */
GO_MUST_USE_ GO_API_ GoStr go_str_format_float(GoArena *arena, double value, char format,
                                               int precision, int bit_size);
/** As go_str_format_float(), but returns false when out of memory. */
GO_API_ bool go_str_try_format_float(GoArena *arena, double value, char format, int precision,
                                     int bit_size, GoStr *out);

/** Go's `AppendFloat`: appends the text of go_str_format_float(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice GoByteSlice_append_float(GoArena *arena, GoByteSlice bytes,
                                                           double value, char format, int precision,
                                                           int bit_size);
/** As GoByteSlice_append_float(), but returns false when out of memory. */
GO_FUNC_ bool GoByteSlice_try_append_float(GoArena *arena, GoByteSlice bytes, double value,
                                           char format, int precision, int bit_size,
                                           GoByteSlice *out);

/** Go's `FormatBool`: `true` or `false`. The text is static. */
GO_MUST_USE_ GO_FUNC_ GoStr go_str_format_bool(bool value);

/** What is wrong with a literal, and which byte the error's offset names. */
typedef enum GoSyntaxCause {
    GO_SYNTAX_NO_QUOTE = 1,   /**< It begins with no quote of the right kind. At 0. */
    GO_SYNTAX_NOT_TERMINATED, /**< There is no closing quote. At 0, the opening one. */
    GO_SYNTAX_NEWLINE,        /**< A newline, other than in a raw string. At the newline. */
    GO_SYNTAX_UNKNOWN_ESCAPE, /**< At the character after the backslash. */
    GO_SYNTAX_ESCAPE_DIGIT,   /**< An escape has too few digits. At the one that is not. */
    GO_SYNTAX_OCTAL_RANGE,    /**< An octal escape is above 255. At the backslash. */
    GO_SYNTAX_CODE_POINT,     /**< An escape is a surrogate or too large. At the backslash. */
    GO_SYNTAX_NUL,            /**< At a NUL byte. */
    GO_SYNTAX_BOM,            /**< At a U+FEFF that is not escaped. */
    GO_SYNTAX_UTF8,           /**< At a byte that is not valid UTF-8. */
    GO_SYNTAX_TRAILING,       /**< At the first byte after the closing quote. */
    GO_SYNTAX_OUT_OF_MEMORY,  /**< Nothing: go_str_try_unquote() found no memory. At 0. */
    GO_SYNTAX_RUNE_COUNT      /**< A rune literal holds no character, or several. At 0. */
} GoSyntaxCause;

/** The first fault in a literal. */
typedef struct GoSyntaxError {
    ptrdiff_t offset;    /**< In bytes from the start of the literal, opening quote included. */
    GoSyntaxCause cause; /**< Later releases may add causes. */
    char message[64];    /**< The cause as Go's compiler words it, in printable ASCII. */
} GoSyntaxError;

/**
 * Reads exactly one interpreted or raw string literal, quotes included, and sets `*value` to a copy
 * of its value in the arena. The rules are those of Go's compiler, which is stricter than
 * `strconv.Unquote`.
 *
 * On a fault it returns false, having allocated nothing and left `*value` alone, and fills in
 * `*error` unless that is NULL. Panics when out of memory.
 */
GO_API_ bool go_str_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error);
/** As go_str_unquote(), but when out of memory it fails with GO_SYNTAX_OUT_OF_MEMORY. */
GO_API_ bool go_str_try_unquote(GoArena *arena, GoStr literal, GoStr *value, GoSyntaxError *error);

/**
 * Reads exactly one rune literal, such as ``'a'`` or ``'\xff'``, quotes included, and sets `*rune`
 * to its value. Rules and faults are as for go_str_unquote(), which takes only string literals.
 */
GO_API_ bool go_str_unquote_rune(GoStr literal, int32_t *rune, GoSyntaxError *error);

GO_END_C_

#include <gobits/internal/text/strconv.h>

#endif
