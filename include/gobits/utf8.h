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
GO_MUST_USE_ GO_INLINE_ bool go_rune_valid(int32_t rune) {
    return (uint32_t)rune < 0xD800 || (rune > 0xDFFF && rune <= GO_RUNE_MAX);
}

/** The number of bytes that encode `rune`, or -1 if it is not valid. */
GO_MUST_USE_ GO_INLINE_ int go_rune_len(int32_t rune) {
    /* Runes of one byte and of two alternate in many scripts, so no branch tells those apart. */
    if (GO_LIKELY_((uint32_t)rune < 0x800))
        return 1 + (rune > 0x7F);
    return go_rune_valid(rune) ? 3 + (rune > 0xFFFF) : -1;
}

/**
 * Writes `rune`, or GO_RUNE_ERROR if it is not valid, and returns the number of bytes.
 * `buf` must have room for them; GO_UTF8_MAX is always enough.
 */
GO_API_ int go_rune_encode(char *buf, int32_t rune);

/* The body of go_rune_encode(). */
GO_INLINE_ int go_utf8_encode_(uint8_t *to, int32_t rune) {
    uint32_t bits = (uint32_t)rune;
    if (bits < 0x80) {
        to[0] = (uint8_t)bits;
        return 1;
    }
    if (bits < 0x800) {
        to[0] = (uint8_t)(0xC0 | bits >> 6);
        to[1] = (uint8_t)(0x80 | (bits & 0x3F));
        return 2;
    }
    if (GO_UNLIKELY_(!go_rune_valid(rune)))
        bits = GO_RUNE_ERROR;
    if (bits < 0x10000) {
        to[0] = (uint8_t)(0xE0 | bits >> 12);
        to[1] = (uint8_t)(0x80 | (bits >> 6 & 0x3F));
        to[2] = (uint8_t)(0x80 | (bits & 0x3F));
        return 3;
    }
    to[0] = (uint8_t)(0xF0 | bits >> 18);
    to[1] = (uint8_t)(0x80 | (bits >> 12 & 0x3F));
    to[2] = (uint8_t)(0x80 | (bits >> 6 & 0x3F));
    to[3] = (uint8_t)(0x80 | (bits & 0x3F));
    return 4;
}

/** @cond */
/* As with libc's getc, a macro spares the call, and the function is there too. */
#define go_rune_encode(...) go_rune_encode_inline_(__VA_ARGS__)
/** @endcond */

GO_INLINE_ int go_rune_encode_inline_(char *buf, int32_t rune) {
    GO_FORGET_ORIGIN_(
        buf); /* or gcc warns of a short buffer whose owner knows that the rune fits */
    return go_utf8_encode_((uint8_t *)buf, rune);
}

/* Appends a rune to a slice that may have to grow. On failure the result's length is negative. */
GO_API_ GoByteSlice go_append_rune_(GoArena *arena, uint8_t *ptr, ptrdiff_t len, ptrdiff_t cap,
                                    int32_t rune, GoOnFailure_ on_failure);

/**
 * Go's `utf8.AppendRune`: appends `rune`, or GO_RUNE_ERROR if it is not valid, with the contract of
 * `GoByteSlice_append_slice`.
 */
GO_MUST_USE_ GO_INLINE_ GoByteSlice GoByteSlice_append_rune(GoArena *arena, GoByteSlice bytes,
                                                            int32_t rune) {
    if (GO_UNLIKELY_(bytes.cap - bytes.len < GO_UTF8_MAX))
        return go_append_rune_(arena, bytes.ptr, bytes.len, bytes.cap, rune, GO_OR_PANIC_);
    bytes.len += go_utf8_encode_(bytes.ptr + bytes.len, rune);
    return bytes;
}

/** As GoByteSlice_append_rune(), but returns false when out of memory and leaves `*out` alone. */
GO_FUNC_ bool GoByteSlice_try_append_rune(GoArena *arena, GoByteSlice bytes, int32_t rune,
                                          GoByteSlice *out) {
    bytes = go_append_rune_(arena, bytes.ptr, bytes.len, bytes.cap, rune, GO_OR_REPORT_);
    if (bytes.len >= 0)
        *out = bytes;
    return bytes.len >= 0;
}

/** Go's `utf8.RuneStart`: whether the low eight bits of `byte` are not a continuation byte. */
GO_MUST_USE_ GO_INLINE_ bool go_rune_start(int byte) {
    return (byte & 0xC0) != 0x80;
}

/** Go's `unicode.IsSpace`: whether `rune` has Unicode's White_Space property. */
GO_MUST_USE_ GO_FUNC_ bool go_rune_is_space(int32_t rune) {
    if (rune < 0x1680)
        return rune == ' ' || (rune >= '\t' && rune <= '\r') || rune == 0x85 || rune == 0xA0;
    return rune == 0x1680 || (rune >= 0x2000 && rune <= 0x200A) || rune == 0x2028 ||
           rune == 0x2029 || rune == 0x202F || rune == 0x205F || rune == 0x3000;
}

/* The rune at s[at], where at < len. */
GO_INLINE_ int32_t go_utf8_decode_(GoStr s, ptrdiff_t at, int *width) {
    const uint8_t *bytes = (const uint8_t *)s.ptr + at;
    ptrdiff_t left = s.len - at;
    int32_t lead = bytes[0];
    *width = 1;
    if (GO_LIKELY_(lead < 0x80))
        return lead;

    GO_FORGET_ORIGIN_(
        bytes); /* or gcc warns of reads past a short literal, which none of these is */

    /* A continuation byte with its marker flipped is at most 0x3F. */
    if (left < 2 || lead < 0xC2 || (bytes[1] ^ 0x80) > 0x3F)
        return GO_RUNE_ERROR;
    int32_t rune = (lead & 0x1F) << 6 | (bytes[1] ^ 0x80);
    if (lead < 0xE0) {
        *width = 2;
        return rune;
    }
    if (left < 3 || (bytes[2] ^ 0x80) > 0x3F)
        return GO_RUNE_ERROR;
    rune = rune << 6 | (bytes[2] ^ 0x80);
    if (lead < 0xF0) {
        if (rune < 0x800 || !go_rune_valid(rune))
            return GO_RUNE_ERROR;
        *width = 3;
        return rune;
    }
    if (left < 4 || (bytes[3] ^ 0x80) > 0x3F)
        return GO_RUNE_ERROR;
    rune = (rune & 0xFFFF) << 6 | (bytes[3] ^ 0x80);
    if (rune < 0x10000 || rune > GO_RUNE_MAX)
        return GO_RUNE_ERROR;
    *width = 4;
    return rune;
}

/**
 * Go's `utf8.DecodeRuneInString(s[offset:])`. `width`, which may be NULL, gets the number of bytes.
 * At the end of `s` the result is GO_RUNE_ERROR with width 0. Panics unless 0 <= offset <= len.
 */
GO_INLINE_ int32_t go_str_decode(GoStr s, ptrdiff_t offset, int *width) {
    go_check_slice_(offset, s.len, s.len, GO_LIMIT_LENGTH_);
    int bytes = 0;
    int32_t rune = offset < s.len ? go_utf8_decode_(s, offset, &bytes) : GO_RUNE_ERROR;
    if (width)
        *width = bytes;
    return rune;
}

/** As go_str_decode(), for the last rune of `s`. */
GO_API_ int32_t go_str_decode_last(GoStr s, int *width);

GO_INLINE_ int32_t go_str_decode_last_inline_(GoStr s, int *width) {
    if (s.len <= 0 || (uint8_t)s.ptr[s.len - 1] >= GO_RUNE_SELF)
        return go_str_decode_last(s, width);
    if (width)
        *width = 1;
    return (uint8_t)s.ptr[s.len - 1];
}

/** @cond */
/* This spares ASCII the call. */
#define go_str_decode_last(...) go_str_decode_last_inline_(__VA_ARGS__)
/** @endcond */

/**
 * Go's `utf8.FullRuneInString`: whether more bytes after `s` could not change its first rune. So it
 * is false only if `s` is empty or is a valid encoding cut short.
 */
GO_MUST_USE_ GO_INLINE_ bool go_str_full_rune(GoStr s) {
    if (s.len == 0)
        return false;
    const uint8_t *bytes = (const uint8_t *)s.ptr, lead = bytes[0];
    if (GO_LIKELY_(s.len >= GO_UTF8_MAX))
        return true;
    if (GO_LIKELY_(lead < 0xE0))
        return s.len > 1 || lead < 0xC2;
    if (lead > 0xF4)
        return true;
    /* Four leads allow only some of the continuation bytes after them. */
    int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    return (s.len > 1 && (bytes[1] < least || bytes[1] > most)) ||
           (s.len > 2 && (lead < 0xF0 || go_rune_start(bytes[2])));
}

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
GO_MUST_USE_ GO_INLINE_ GoRuneIter go_str_range(GoStr s) {
    GoRuneIter it = {0, 0, 0, s};
    return it;
}

/** Moves to the next rune, or returns false if there is none. */
GO_INLINE_ bool go_rune_next(GoRuneIter *it) {
    ptrdiff_t next = it->offset + it->width;
    if (next >= it->text_.len)
        return false;
    it->offset = next;
    it->rune = go_utf8_decode_(it->text_, next, &it->width);
    return true;
}

GO_END_C_

#endif
