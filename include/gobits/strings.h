/**
 * @file
 * Go's `strings` package, and its conversions between strings, bytes and runes.
 *
 *     GoStr key, value;
 *     if (go_str_cut(line, GO_STR("="), &key, &value) && GO_STR_IS(key, "path"))
 *         folders = go_str_split(arena, go_str_trim_space(value), GO_STR(":"));
 *
 * What takes an arena panics when out of memory or past the limit of 2^48 bytes (`PTRDIFF_MAX` on a
 * 32-bit platform). Its `try_` twin then returns false and leaves `*out` alone.
 */
#ifndef GOBITS_STRINGS_H
#define GOBITS_STRINGS_H

#include <gobits/internal/text/marks.h>
#include <gobits/slice.h>
#include <gobits/str.h>
#include <gobits/utf8.h>

/** Go's `[]string`, with the functions of GO_SLICE(), GO_SLICE_EQUAL() and GO_SLICE_SORT(). */
GO_BUILT_IN_FUNCS_(GoStrSlice, GoStr, GO_GROWTH_1_22_POINTERS);
GO_BUILT_IN_ORDER_(GoStrSlice, GoStr);

/** Go's `[]rune`, with the functions of GO_SLICE(), GO_SLICE_EQUAL() and GO_SLICE_SORT(). */
GO_BUILT_IN_SLICE_(GoRuneSlice, int32_t, GO_GROWTH_1_18);
GO_BUILT_IN_ORDER_(GoRuneSlice, int32_t);

GO_BEGIN_C_

/**
 * @name Searching, cutting and trimming
 * Nothing here allocates or panics, and each string returned is a view of `s`.
 *
 * An index is a byte offset, or -1 for no match. A search for a substring takes time linear in the
 * two lengths, whatever they hold. In a set of characters, an invalid byte stands for U+FFFD.
 * @{
 */

/** A test on runes, such as go_rune_is_space(). `ctx` is whatever the caller passed beside it. */
typedef bool (*GoRuneTest)(int32_t rune, void *ctx);

/** The first `sub` in `s`. An empty one is at 0. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_index(GoStr s, GoStr sub);
/** The last `sub` in `s`. An empty one is at `s.len`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_last_index(GoStr s, GoStr sub);

/** The first `byte` in `s`. It is converted to `unsigned char`, as by `memchr`. */
GO_MUST_USE_ GO_INLINE_ ptrdiff_t go_str_index_byte(GoStr s, int byte);
/** The last `byte` in `s`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_last_index_byte(GoStr s, int byte);

/** The first `rune` in `s`. GO_RUNE_ERROR also finds invalid bytes; an invalid rune finds none. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_index_rune(GoStr s, int32_t rune);

/** The first rune of `s` that is one of `chars`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_index_any(GoStr s, GoStr chars);
/** The last rune of `s` that is one of `chars`. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_last_index_any(GoStr s, GoStr chars);

/** The first rune of `s` that passes `test`. */
GO_API_ ptrdiff_t go_str_index_func(GoStr s, GoRuneTest test, void *ctx);
/** The last rune of `s` that passes `test`. */
GO_API_ ptrdiff_t go_str_last_index_func(GoStr s, GoRuneTest test, void *ctx);

/** Whether go_str_index() finds `sub`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains(GoStr s, GoStr sub);

/** Whether go_str_index_rune() finds `rune`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains_rune(GoStr s, int32_t rune);

/** Whether go_str_index_any() finds one of `chars`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains_any(GoStr s, GoStr chars);

/** Whether go_str_index_func() finds a rune that passes `test`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_contains_func(GoStr s, GoRuneTest test, void *ctx);

/** How often `sub` occurs without overlap. An empty one counts the runes, plus 1. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_count(GoStr s, GoStr sub);

/** Whether `s` begins with `prefix`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_has_prefix(GoStr s, GoStr prefix);

/** Whether `s` ends with `suffix`. */
GO_MUST_USE_ GO_INLINE_ bool go_str_has_suffix(GoStr s, GoStr suffix);

/**
 * Cuts `s` around the first `sep`, and returns whether there is one. If not, `*before` is all of
 * `s` and `*after` is empty. Either pointer may be NULL.
 */
GO_FUNC_ bool go_str_cut(GoStr s, GoStr sep, GoStr *before, GoStr *after);

/** `s` without `prefix`, or all of `s` if it does not begin so. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_trim_prefix(GoStr s, GoStr prefix);

/** `s` without `suffix`, or all of `s` if it does not end so. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_trim_suffix(GoStr s, GoStr suffix);

/** Sets `*after` to go_str_trim_prefix(), and returns whether `s` had the prefix. */
GO_INLINE_ bool go_str_cut_prefix(GoStr s, GoStr prefix, GoStr *after);

/** Sets `*before` to go_str_trim_suffix(), and returns whether `s` had the suffix. */
GO_INLINE_ bool go_str_cut_suffix(GoStr s, GoStr suffix, GoStr *before);

/** `s` without the white space, by go_rune_is_space(), at either end. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim_space(GoStr s);

/** `s` without the runes at either end that are in `cutset`. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim(GoStr s, GoStr cutset);
/** As go_str_trim(), at the start only. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim_left(GoStr s, GoStr cutset);
/** As go_str_trim(), at the end only. */
GO_MUST_USE_ GO_API_ GoStr go_str_trim_right(GoStr s, GoStr cutset);

/** `s` without the runes at either end that pass `test`. */
GO_API_ GoStr go_str_trim_func(GoStr s, GoRuneTest test, void *ctx);
/** As go_str_trim_func(), at the start only. */
GO_API_ GoStr go_str_trim_left_func(GoStr s, GoRuneTest test, void *ctx);
/** As go_str_trim_func(), at the end only. */
GO_API_ GoStr go_str_trim_right_func(GoStr s, GoRuneTest test, void *ctx);

/** @} */

/**
 * @name Loops over pieces
 * They allocate nothing, need no closing, and yield views of the string, whose bytes must not
 * change meanwhile.
 *
 *     for (GoStrIter it = go_str_fields_iter(text); go_str_next(&it);)
 *         use(it.str);
 * @{
 */

/** A loop over pieces of a string. A copy goes on from the same place, independently. */
typedef struct GoStrIter {
    GoStr str; /**< The piece that go_str_next() last found. */
    GoStr text_, sep_;
    GoStrMarks_ marks_; /* those not yet used */
    ptrdiff_t start_;   /* of the next piece; -1 after the last */
    GoStrIterKind_ kind_;
} GoStrIter;

/** Go's `strings.FieldsSeq`: the runs of runes between white space, by go_rune_is_space(). */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_fields_iter(GoStr s);

/**
 * Go's `strings.SplitSeq`: the pieces around each `sep`, empty ones included. An empty `sep` gives
 * the bytes of each rune.
 */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_split_iter(GoStr s, GoStr sep);

/** As go_str_split_iter(), but each piece keeps the `sep` that ends it. */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_split_after_iter(GoStr s, GoStr sep);

/** Go's `strings.Lines`: each line with its newline, which the last may lack. None is empty. */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_lines_iter(GoStr s);

/** Sets `it->str` to the next piece, or returns false if there is none. */
GO_INLINE_ bool go_str_next(GoStrIter *it);

/** @} */

/**
 * @name Splitting into a slice
 * The slice is in the arena, with Go's length and capacity. Its elements are substrings: always
 * views of `s`, like those of a loop, and never copies.
 * @{
 */

/** The pieces that go_str_split_iter() yields. Never nil. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split(GoArena *arena, GoStr s, GoStr sep);
/** As go_str_split(), but returns false when out of memory. */
GO_API_ bool go_str_try_split(GoArena *arena, GoStr s, GoStr sep, GoStrSlice *out);

/** At most `n` pieces, the last holding the rest of `s`: nil if `n` is 0, and all if `n` < 0. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n);
/** As go_str_split_n(), but returns false when out of memory. */
GO_API_ bool go_str_try_split_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n, GoStrSlice *out);

/** As go_str_split(), but each piece keeps the `sep` that ends it. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split_after(GoArena *arena, GoStr s, GoStr sep);
/** As go_str_split_after(), but returns false when out of memory. */
GO_API_ bool go_str_try_split_after(GoArena *arena, GoStr s, GoStr sep, GoStrSlice *out);

/** As go_str_split_n(), but each piece keeps the `sep` that ends it. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split_after_n(GoArena *arena, GoStr s, GoStr sep,
                                                     ptrdiff_t n);
/** As go_str_split_after_n(), but returns false when out of memory. */
GO_API_ bool go_str_try_split_after_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n,
                                      GoStrSlice *out);

/** The fields that go_str_fields_iter() yields. Never nil. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_fields(GoArena *arena, GoStr s);
/** As go_str_fields(), but returns false when out of memory. */
GO_API_ bool go_str_try_fields(GoArena *arena, GoStr s, GoStrSlice *out);

/**
 * The runs of runes between those that pass `test`. Never nil. `test` is asked about each rune
 * once, in order, so it may keep state in `ctx`.
 */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_fields_func(GoArena *arena, GoStr s, GoRuneTest test,
                                                   void *ctx);
/** As go_str_fields_func(), but returns false when out of memory. */
GO_API_ bool go_str_try_fields_func(GoArena *arena, GoStr s, GoRuneTest test, void *ctx,
                                    GoStrSlice *out);

/** The lines that go_str_lines_iter() yields, each with its newline. Never nil. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_lines(GoArena *arena, GoStr s);
/** As go_str_lines(), but returns false when out of memory. */
GO_API_ bool go_str_try_lines(GoArena *arena, GoStr s, GoStrSlice *out);

/** @} */

/**
 * @name Strings made from others
 * A result shares nothing with the arguments, even if it equals one, so it lasts as the arena does.
 * @{
 */

/** Go's `a + b + ...`. Each operand is a GoStr, evaluated once. See go_str_concat(). */
#define GO_CONCAT(arena, ...) GO_CONCAT_ALL_(arena, __VA_ARGS__, GO_STR(""))

/** Concatenates `count` strings. */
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

/** @} */

/**
 * @name Conversions
 * What takes an arena copies, and a slice that it returns is never nil and has the capacity that
 * Go's heap gives, zeroed to the end.
 * @{
 */

/** Go's `[]byte(s)`. */
GO_MUST_USE_ GO_API_ GoByteSlice go_str_to_bytes(GoArena *arena, GoStr s);
/** As go_str_to_bytes(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_bytes(GoArena *arena, GoStr s, GoByteSlice *out);

/** Go's `string(bytes)`. A length of 0 or 1 needs no memory. */
GO_MUST_USE_ GO_API_ GoStr go_str_from_bytes(GoArena *arena, GoByteSlice bytes);
/** As go_str_from_bytes(), but returns false when out of memory. */
GO_API_ bool go_str_try_from_bytes(GoArena *arena, GoByteSlice bytes, GoStr *out);

/** The bytes as a string, with no copy. They must not change while it is in use. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_view_bytes(GoByteSlice bytes);

/** Go's `[]rune(s)`. Each invalid byte becomes U+FFFD. */
GO_MUST_USE_ GO_API_ GoRuneSlice go_str_to_runes(GoArena *arena, GoStr s);
/** As go_str_to_runes(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_runes(GoArena *arena, GoStr s, GoRuneSlice *out);

/** Go's `string(runes)`. Each invalid rune becomes U+FFFD. */
GO_MUST_USE_ GO_API_ GoStr go_str_from_runes(GoArena *arena, GoRuneSlice runes);
/** As go_str_from_runes(), but returns false when out of memory. */
GO_API_ bool go_str_try_from_runes(GoArena *arena, GoRuneSlice runes, GoStr *out);

/** Go's `string(rune)`. An invalid rune becomes U+FFFD. */
GO_MUST_USE_ GO_API_ GoStr go_str_from_rune(GoArena *arena, int32_t rune);
/** As go_str_from_rune(), but returns false when out of memory. */
GO_API_ bool go_str_try_from_rune(GoArena *arena, int32_t rune, GoStr *out);

/** All the bytes of `s` and then a NUL. To C, the string ends sooner if `s` holds a NUL. */
GO_MUST_USE_ GO_API_ char *go_str_to_cstr(GoArena *arena, GoStr s);
/** As go_str_to_cstr(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_cstr(GoArena *arena, GoStr s, char **out);

/** Go's `append(bytes, s...)`, with the contract of `GoByteSlice_append_slice`. */
GO_MUST_USE_ GO_FUNC_ GoByteSlice GoByteSlice_append_str(GoArena *arena, GoByteSlice bytes,
                                                         GoStr s);
/** As GoByteSlice_append_str(), but returns false when out of memory. */
GO_FUNC_ bool GoByteSlice_try_append_str(GoArena *arena, GoByteSlice bytes, GoStr s,
                                         GoByteSlice *out);

/** Go's `copy(bytes, s)`: copies as much as fits in `bytes.len`, and returns how much. */
GO_FUNC_ ptrdiff_t GoByteSlice_copy_str(GoByteSlice bytes, GoStr s);

/** @} */

GO_END_C_

#include <gobits/internal/text/strings.h>

#endif
