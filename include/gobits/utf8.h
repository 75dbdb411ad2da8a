/**
 * @file
 * UTF-8, as Go's `range` and `unicode/utf8` read and write it. A *rune* is a code point.
 *
 * Any bytes can be decoded: each byte that begins no valid sequence gives GO_RUNE_ERROR with a
 * width of 1. Overlong forms, surrogates and values above GO_RUNE_MAX are not valid.
 */
#ifndef GOBITS_UTF8_H
#define GOBITS_UTF8_H

#include <gobits/slice.h>
#include <gobits/str.h>

GO_BEGIN_C_

/** U+FFFD, which stands for an invalid byte or rune. */
#define GO_RUNE_ERROR 0xFFFD
/** Go's `utf8.RuneSelf`: a rune below this is one byte, of the same value. */
#define GO_RUNE_SELF 0x80
/** The largest code point. */
#define GO_RUNE_MAX 0x10FFFF
/** The most bytes that one rune takes. */
#define GO_UTF8_MAX 4

/** Whether UTF-8 can encode `rune`. */
GO_MUST_USE_ GO_INLINE_ bool go_rune_valid(int32_t rune);

/** The number of bytes that encode `rune`, or -1 if it is not valid. */
GO_MUST_USE_ GO_INLINE_ int go_rune_len(int32_t rune);

/**
 * Writes `rune`, or GO_RUNE_ERROR if it is not valid, and returns the number of bytes.
 * `buf` must have room for them; GO_UTF8_MAX is always enough.
 */
GO_INLINE_ int go_rune_encode(char *buf, int32_t rune);

/**
 * Go's `utf8.AppendRune`: appends `rune`, or GO_RUNE_ERROR if it is not valid, with the contract of
 * `GoByteSlice_append_slice`.
 */
GO_MUST_USE_ GO_INLINE_ GoByteSlice GoByteSlice_append_rune(GoArena *arena, GoByteSlice bytes,
                                                            int32_t rune);
/** As GoByteSlice_append_rune(), but returns false when out of memory and leaves `*out` alone. */
GO_FUNC_ bool GoByteSlice_try_append_rune(GoArena *arena, GoByteSlice bytes, int32_t rune,
                                          GoByteSlice *out);

/** Go's `utf8.RuneStart`: whether the low eight bits of `byte` are not a continuation byte. */
GO_MUST_USE_ GO_INLINE_ bool go_rune_start(int byte);

/**
 * Go's `unicode.IsSpace`: whether `rune` has Unicode's White_Space property. It is a GoRuneTest,
 * and a direct call leaves out `ctx`:
 *
 *     go_rune_is_space(rune)
 *     go_str_index_func(s, go_rune_is_space, NULL)
 */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_space(int32_t rune, void *ctx);

/**
 * Go's `utf8.DecodeRuneInString(s[offset:])`. `width`, which may be NULL, gets the number of bytes.
 * At the end of `s` the result is GO_RUNE_ERROR with width 0. Panics unless 0 <= offset <= len.
 */
GO_INLINE_ int32_t go_str_decode(GoStr s, ptrdiff_t offset, int *width);

/** As go_str_decode(), for the last rune of `s`. */
GO_INLINE_ int32_t go_str_decode_last(GoStr s, int *width);

/**
 * Go's `utf8.FullRuneInString`: whether more bytes after `s` could not change its first rune. So it
 * is false only if `s` is empty or is a valid encoding cut short.
 */
GO_MUST_USE_ GO_INLINE_ bool go_str_full_rune(GoStr s);

/** Whether all of `s` is valid UTF-8. */
GO_MUST_USE_ GO_API_ bool go_str_valid(GoStr s);

/** The number of runes that a loop over `s` yields. */
GO_MUST_USE_ GO_API_ ptrdiff_t go_str_rune_count(GoStr s);

/** A loop over runes. It needs no closing. */
typedef struct GoRuneIter {
    ptrdiff_t offset; /**< Where the rune begins. */
    int32_t rune;     /**< The rune, or GO_RUNE_ERROR for an invalid byte. */
    int width;        /**< The number of bytes that it took. */
    GoStr text_;
} GoRuneIter;

/**
 * Go's `for offset, rune := range s`:
 *
 *     for (GoRuneIter it = go_str_range(s); go_rune_next(&it);)
 *         use(it.offset, it.rune);
 */
GO_MUST_USE_ GO_INLINE_ GoRuneIter go_str_range(GoStr s);

/** Moves to the next rune, or returns false if there is none. */
GO_INLINE_ bool go_rune_next(GoRuneIter *it);

GO_END_C_

#include <gobits/internal/text/utf8.h>

#endif
