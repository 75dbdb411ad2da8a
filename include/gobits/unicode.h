/**
 * @file
 * What needs Unicode's tables: classes, case, folding and quoting. This is a library of its own, on
 * utf8proc: link `gobits::unicode`, or ask pkg-config for `gobits-unicode`.
 *
 * Mappings are Go's: one rune to one rune, in no particular language. The tables are those of the
 * utf8proc in use, which is 2.5 or later; with 2.8 they are Unicode 15.0, as in Go 1.21 to 1.26. A
 * value that is no code point is in no class, and maps to itself.
 *
 * Each class is a GoRuneTest, and each mapping a GoRuneMapping. They ignore `ctx`, and a direct
 * call leaves it out:
 *
 *     go_rune_is_letter(rune)
 *     go_str_trim_func(s, go_rune_is_punct, NULL)
 *     go_str_map(arena, s, go_rune_to_title, NULL)
 *
 * What takes an arena makes its result there, even if that equals the argument. It panics when out
 * of memory; its `try_` twin returns false and leaves `*out` alone.
 */
#ifndef GOBITS_UNICODE_H
#define GOBITS_UNICODE_H

#include <gobits/arena.h>
#include <gobits/slice.h>
#include <gobits/str.h>
#include <gobits/utf8.h>

GO_BEGIN_C_

/**
 * The two letters of the general category of `rune`, such as `Lu`, or `Cn` if it has no meaning
 * yet. The text is static. Go's `unicode.Is(unicode.Mn, r)` is a comparison of it with `"Mn"`.
 */
GO_MUST_USE_ GO_API_ GoStr go_rune_category(int32_t rune);

/** Go's `unicode.IsLetter`: category L. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_letter(int32_t rune, void *ctx);

/** Go's `unicode.IsUpper`: category Lu. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_upper(int32_t rune, void *ctx);

/** Go's `unicode.IsLower`: category Ll. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_lower(int32_t rune, void *ctx);

/** Go's `unicode.IsDigit`: category Nd, the decimal digits of every script. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_digit(int32_t rune, void *ctx);

/** Go's `unicode.IsNumber`: category N, which adds fractions and Roman numerals. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_number(int32_t rune, void *ctx);

/** Go's `unicode.IsGraphic`: what go_rune_is_print() takes, and the other spaces of category Zs. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_graphic(int32_t rune, void *ctx);

/** Go's `unicode.IsPunct`: category P. Unlike C's `ispunct`, it leaves out symbols such as `+`. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_punct(int32_t rune, void *ctx);

/** Go's `unicode.IsSymbol`: category S. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_symbol(int32_t rune, void *ctx);

/** Go's `unicode.IsMark`: category M. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_mark(int32_t rune, void *ctx);

/** Go's `unicode.IsControl`: category Cc. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_control(int32_t rune, void *ctx);

/** Go's `unicode.IsPrint`: letters, marks, numbers, punctuation, symbols and U+0020. */
GO_MUST_USE_ GO_API_ bool go_rune_is_print(int32_t rune, void *ctx);

/** Go's `unicode.ToUpper`. */
GO_MUST_USE_ GO_API_ int32_t go_rune_to_upper(int32_t rune, void *ctx);
/** Go's `unicode.ToLower`. */
GO_MUST_USE_ GO_API_ int32_t go_rune_to_lower(int32_t rune, void *ctx);
/** Go's `unicode.ToTitle`. */
GO_MUST_USE_ GO_API_ int32_t go_rune_to_title(int32_t rune, void *ctx);

/**
 * Go's `unicode.SimpleFold`: of the runes that equal `rune` under simple case folding, the next
 * larger, or else the smallest. So repeating it visits each in turn: K, k, the Kelvin sign, K.
 */
GO_MUST_USE_ GO_FUNC_ int32_t go_rune_simple_fold(int32_t rune, void *ctx);

/** Go's `strings.ToUpper`: invalid bytes become U+FFFD. */
GO_MUST_USE_ GO_API_ GoStr go_str_to_upper(GoArena *arena, GoStr s);
/** As go_str_to_upper(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_upper(GoArena *arena, GoStr s, GoStr *out);

/** Go's `strings.ToLower`: invalid bytes become U+FFFD. */
GO_MUST_USE_ GO_API_ GoStr go_str_to_lower(GoArena *arena, GoStr s);
/** As go_str_to_lower(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_lower(GoArena *arena, GoStr s, GoStr *out);

/** Go's `strings.ToTitle`: as go_str_to_upper(), with go_rune_to_title() for every rune. */
GO_MUST_USE_ GO_API_ GoStr go_str_to_title(GoArena *arena, GoStr s);
/** As go_str_to_title(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_title(GoArena *arena, GoStr s, GoStr *out);

/** Go's `strings.EqualFold`: equality under simple case folding, so U+00DF is not "ss". */
GO_MUST_USE_ GO_API_ bool go_str_equal_fold(GoStr a, GoStr b);

/**
 * Go's `strconv.Quote`: a literal in double quotes that go_str_unquote() turns back into `s`.
 * It holds only printable runes, so it is safe to show on a terminal.
 */
GO_MUST_USE_ GO_API_ GoStr go_str_quote(GoArena *arena, GoStr s);
/** As go_str_quote(), but returns false when out of memory. */
GO_API_ bool go_str_try_quote(GoArena *arena, GoStr s, GoStr *out);

/** Which runes a literal shows as they are. It escapes the rest. Any other value panics. */
typedef enum GoQuoting {
    GO_QUOTE_PRINTABLE, /**< Those of go_rune_is_print(), as Go's `Quote` does. */
    GO_QUOTE_ASCII,     /**< Printable ASCII, as `QuoteToASCII` does. */
    GO_QUOTE_GRAPHIC    /**< Those of go_rune_is_graphic(), as `QuoteToGraphic` does. */
} GoQuoting;

/** Go's `strconv.Quote`, `QuoteToASCII` or `QuoteToGraphic`. */
GO_MUST_USE_ GO_API_ GoStr go_str_quote_as(GoArena *arena, GoStr s, GoQuoting quoting);
/** As go_str_quote_as(), but returns false when out of memory. */
GO_API_ bool go_str_try_quote_as(GoArena *arena, GoStr s, GoQuoting quoting, GoStr *out);

/**
 * Go's `strconv.AppendQuote` and its like, with the contract of one `GoByteSlice_append_slice` of
 * the whole literal. Panics if that would overwrite `s`.
 */
GO_MUST_USE_ GO_API_ GoByteSlice GoByteSlice_append_quote(GoArena *arena, GoByteSlice bytes,
                                                          GoStr s, GoQuoting quoting);
/** As GoByteSlice_append_quote(), but returns false when out of memory. */
GO_API_ bool GoByteSlice_try_append_quote(GoArena *arena, GoByteSlice bytes, GoStr s,
                                          GoQuoting quoting, GoByteSlice *out);

/**
 * Go's `strconv.QuoteRune` and its like: a literal in single quotes, which go_str_unquote_rune()
 * reads. An invalid rune becomes U+FFFD.
 */
GO_MUST_USE_ GO_API_ GoStr go_str_quote_rune(GoArena *arena, int32_t rune, GoQuoting quoting);
/** As go_str_quote_rune(), but returns false when out of memory. */
GO_API_ bool go_str_try_quote_rune(GoArena *arena, int32_t rune, GoQuoting quoting, GoStr *out);

/** Go's `strconv.AppendQuoteRune` and its like: appends the text of go_str_quote_rune(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice GoByteSlice_append_quote_rune(GoArena *arena, GoByteSlice bytes,
                                                                int32_t rune, GoQuoting quoting);
/** As GoByteSlice_append_quote_rune(), but returns false when out of memory. */
GO_FUNC_ bool GoByteSlice_try_append_quote_rune(GoArena *arena, GoByteSlice bytes, int32_t rune,
                                                GoQuoting quoting, GoByteSlice *out);

GO_END_C_

#include <gobits/internal/text/unicode.h>

#endif
