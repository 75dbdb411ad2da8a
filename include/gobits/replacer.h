/**
 * @file
 * Go's `strings.Replacer`: many replacements in one pass.
 *
 *     const GoReplacer *escaper = go_replacer_new(arena, GO_SLICE_OF(GoStrSlice,
 *         GO_STR("<"), GO_STR("&lt;"), GO_STR("&"), GO_STR("&amp;")));
 *     GoStr escaped = go_replacer_replace(arena, escaper, text);
 *
 * Each function panics when out of memory; its `try_` twin returns false and leaves `*out` alone.
 */
#ifndef GOBITS_REPLACER_H
#define GOBITS_REPLACER_H

#include <gobits/strings.h>

GO_BEGIN_C_

/** A list of replacements, ready for use. It never changes, so threads may share it. */
typedef struct GoReplacer GoReplacer;

/**
 * A replacer that lasts as long as the arena. `pairs` holds each old string and then its new one,
 * all of which are copied. Both forms panic if their number is odd.
 */
GO_MUST_USE_ GO_API_ const GoReplacer *go_replacer_new(GoArena *arena, GoStrSlice pairs);
/** As go_replacer_new(), but returns false when out of memory. */
GO_API_ bool go_replacer_try_new(GoArena *arena, GoStrSlice pairs, const GoReplacer **out);

/**
 * `s` with the replacements made, from left to right. Where several old strings match at one place,
 * the first in the list wins. What has been put in is not searched again. An empty old string
 * matches at each byte and at the end. The result is in the arena even if nothing changes.
 */
GO_MUST_USE_ GO_API_ GoStr go_replacer_replace(GoArena *arena, const GoReplacer *replacer, GoStr s);
/** As go_replacer_replace(), but returns false when out of memory. */
GO_API_ bool go_replacer_try_replace(GoArena *arena, const GoReplacer *replacer, GoStr s,
                                     GoStr *out);

GO_END_C_

#endif
