/**
 * @file
 * Strings made from others: concatenate, join, repeat, replace, map and clone. Each is made in
 * the arena.
 *
 * As in Go, a result that would equal one argument may be that argument, with no copy. So it lives
 * only as long as both the arena and the arguments; go_str_clone() cuts the tie.
 *
 * Each function panics when out of memory or past the limit of 2^48 bytes (`PTRDIFF_MAX` on a
 * 32-bit platform). Its `try_` twin then returns false and leaves `*out` alone.
 */
#ifndef GOBITS_STR_JOIN_H
#define GOBITS_STR_JOIN_H

#include <gobits/internal/platform/padded_list.h>
#include <gobits/str_split.h>

GO_BEGIN_C_

/** Go's `a + b + ...`. Each operand is a GoStr, evaluated once. See go_str_concat(). */
#define GO_CONCAT(arena, ...) GO_CONCAT_ALL_(arena, __VA_ARGS__, GO_STR(""))

/*
 * The caller adds an empty operand, which the `- 1` leaves out again. It makes a bare "literal" as
 * the last operand an error, where C would take it for the first half of a GoStr.
 */
#define GO_CONCAT_ALL_(arena, ...) go_str_concat(arena, GO_PADDED_LIST_(GoStr, __VA_ARGS__) - 1)

/** Concatenates `count` strings. If only one is not empty, it is returned with no copy. */
GO_MUST_USE_ GO_API_ GoStr go_str_concat(GoArena *arena, const GoStr *parts, ptrdiff_t count);
/** As go_str_concat() and GO_CONCAT(), but returns false on failure. */
GO_API_ bool go_str_try_concat(GoArena *arena, const GoStr *parts, ptrdiff_t count, GoStr *out);

/** The parts, with `sep` between each two. */
GO_MUST_USE_ GO_API_ GoStr go_str_join(GoArena *arena, GoStrSlice parts, GoStr sep);
/** As go_str_join(), but returns false on failure. */
GO_API_ bool go_str_try_join(GoArena *arena, GoStrSlice parts, GoStr sep, GoStr *out);

/** `count` copies of `s`. Both forms panic if `count` is negative. */
GO_MUST_USE_ GO_API_ GoStr go_str_repeat(GoArena *arena, GoStr s, ptrdiff_t count);
/** As go_str_repeat(), but returns false on failure. */
GO_API_ bool go_str_try_repeat(GoArena *arena, GoStr s, ptrdiff_t count, GoStr *out);

/**
 * `s` with `to` in place of the first `n` occurrences of `from`, or of all if `n` < 0.
 * An empty `from` occurs at the start and after each rune.
 */
GO_MUST_USE_ GO_API_ GoStr go_str_replace(GoArena *arena, GoStr s, GoStr from, GoStr to,
                                          ptrdiff_t n);
/** As go_str_replace(), but returns false on failure. */
GO_API_ bool go_str_try_replace(GoArena *arena, GoStr s, GoStr from, GoStr to, ptrdiff_t n,
                                GoStr *out);

/** go_str_replace() with no limit. */
GO_MUST_USE_ GO_API_ GoStr go_str_replace_all(GoArena *arena, GoStr s, GoStr from, GoStr to);
/** As go_str_replace_all(), but returns false on failure. */
GO_API_ bool go_str_try_replace_all(GoArena *arena, GoStr s, GoStr from, GoStr to, GoStr *out);

/** Gives the rune to put in place of `rune`, or a negative number to drop it. */
typedef int32_t (*GoRuneMapping)(int32_t rune, void *ctx);

/**
 * Go's `strings.Map`: `s` with each rune changed by `mapping`, which is asked about each once, in
 * order. An invalid byte is given to it as U+FFFD, and an invalid rune from it is written as that.
 */
GO_MUST_USE_ GO_API_ GoStr go_str_map(GoArena *arena, GoStr s, GoRuneMapping mapping, void *ctx);
/** As go_str_map(), but returns false on failure. */
GO_API_ bool go_str_try_map(GoArena *arena, GoStr s, GoRuneMapping mapping, void *ctx, GoStr *out);

/** `s` with `replacement`, which may be empty, in place of each run of invalid bytes. */
GO_MUST_USE_ GO_API_ GoStr go_str_to_valid_utf8(GoArena *arena, GoStr s, GoStr replacement);
/** As go_str_to_valid_utf8(), but returns false on failure. */
GO_API_ bool go_str_try_to_valid_utf8(GoArena *arena, GoStr s, GoStr replacement, GoStr *out);

/** A copy of `s` that shares nothing with it. */
GO_MUST_USE_ GO_API_ GoStr go_str_clone(GoArena *arena, GoStr s);
/** As go_str_clone(), but returns false on failure. */
GO_API_ bool go_str_try_clone(GoArena *arena, GoStr s, GoStr *out);

GO_END_C_

#endif
