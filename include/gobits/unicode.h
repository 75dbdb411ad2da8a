/**
 * @file
 * What needs Unicode's tables: case, folding and quoting. This is a library of its own, on
 * utf8proc: link `gobits::unicode`, or ask pkg-config for `gobits-unicode`.
 *
 * Mappings are Go's: one rune to one rune, in no particular language. The tables are those of the
 * utf8proc in use; with 2.8 they are Unicode 15.0, as in Go 1.23.
 *
 * What takes an arena panics when out of memory; its `try_` twin returns false and leaves `*out`
 * alone.
 */
#ifndef GOBITS_UNICODE_H
#define GOBITS_UNICODE_H

#include <gobits/arena.h>
#include <gobits/str.h>

GO_BEGIN_C_

/** Go's `unicode.ToUpper`. */
GO_API_ int32_t go_rune_to_upper(int32_t rune);
/** Go's `unicode.ToLower`. */
GO_API_ int32_t go_rune_to_lower(int32_t rune);
/** Go's `unicode.IsPrint`: letters, marks, numbers, punctuation, symbols and U+0020. */
GO_API_ bool go_rune_is_print(int32_t rune);

/** Go's `strings.ToUpper`: invalid bytes become U+FFFD. If nothing changes, it is `s` itself. */
GO_API_ GoStr go_str_to_upper(GoArena *arena, GoStr s);
/** As go_str_to_upper(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_upper(GoArena *arena, GoStr s, GoStr *out);

/** Go's `strings.ToLower`: invalid bytes become U+FFFD. If nothing changes, it is `s` itself. */
GO_API_ GoStr go_str_to_lower(GoArena *arena, GoStr s);
/** As go_str_to_lower(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_lower(GoArena *arena, GoStr s, GoStr *out);

/** Go's `strings.EqualFold`: equality under simple case folding, so U+00DF is not "ss". */
GO_API_ bool go_str_equal_fold(GoStr a, GoStr b);

/**
 * Go's `strconv.Quote`: a literal in double quotes that go_str_unquote() turns back into `s`.
 * It holds only printable runes, so it is safe to show on a terminal.
 */
GO_API_ GoStr go_str_quote(GoArena *arena, GoStr s);
/** As go_str_quote(), but returns false when out of memory. */
GO_API_ bool go_str_try_quote(GoArena *arena, GoStr s, GoStr *out);

GO_END_C_

#endif
