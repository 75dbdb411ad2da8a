/* The bodies and private parts of gobits/utf8.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_UTF8_H
#define GOBITS_INTERNAL_TEXT_UTF8_H

GO_BEGIN_C_

GO_INLINE_ bool go_rune_valid(int32_t rune) {
    return (uint32_t)rune < 0xD800 || (rune > 0xDFFF && rune <= GO_RUNE_MAX);
}

GO_INLINE_ int go_rune_len(int32_t rune) {
    /* Runes of one byte and of two alternate in many scripts, so no branch tells those apart. */
    if (GO_LIKELY_((uint32_t)rune < 0x800))
        return 1 + (rune > 0x7F);
    return go_rune_valid(rune) ? 3 + (rune > 0xFFFF) : -1;
}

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

GO_INLINE_ int go_rune_encode(char *buf, int32_t rune) {
    /* Or gcc warns of a short buffer whose owner knows that the rune fits. */
    GO_FORGET_ORIGIN_(buf);
    return go_utf8_encode_((uint8_t *)buf, rune);
}

/* Appends a rune to a slice that may have to grow. On failure the result's length is negative. */
GO_API_ GoByteSlice go_append_rune_(GoArena *arena, uint8_t *ptr, ptrdiff_t len, ptrdiff_t cap,
                                    int32_t rune, GoOnFailure_ on_failure);

GO_INLINE_ GoByteSlice GoByteSlice_append_rune(GoArena *arena, GoByteSlice bytes, int32_t rune) {
    if (GO_UNLIKELY_(bytes.cap - bytes.len < GO_UTF8_MAX))
        return go_append_rune_(arena, bytes.ptr, bytes.len, bytes.cap, rune, GO_OR_PANIC_);
    bytes.len += go_utf8_encode_(bytes.ptr + bytes.len, rune);
    return bytes;
}

GO_FUNC_ bool GoByteSlice_try_append_rune(GoArena *arena, GoByteSlice bytes, int32_t rune,
                                          GoByteSlice *out) {
    bytes = go_append_rune_(arena, bytes.ptr, bytes.len, bytes.cap, rune, GO_OR_REPORT_);
    if (bytes.len >= 0)
        *out = bytes;
    return bytes.len >= 0;
}

GO_INLINE_ bool go_rune_start(int byte) {
    return (byte & 0xC0) != 0x80;
}

GO_FUNC_ bool go_rune_is_space(int32_t rune, GO_UNUSED_ void *ctx) {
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

    /* Or gcc warns of reads past a short literal, which none of these is. */
    GO_FORGET_ORIGIN_(bytes);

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

GO_INLINE_ int32_t go_str_decode(GoStr s, ptrdiff_t offset, int *width) {
    go_check_slice_(offset, s.len, s.len, GO_LIMIT_LENGTH_);
    int bytes = 0;
    int32_t rune = offset < s.len ? go_utf8_decode_(s, offset, &bytes) : GO_RUNE_ERROR;
    if (width)
        *width = bytes;
    return rune;
}

/* go_str_decode_last() for any string. Its inline part spares ASCII this call. */
GO_API_ int32_t go_utf8_decode_last_(GoStr s, int *width);

GO_INLINE_ int32_t go_str_decode_last(GoStr s, int *width) {
    if (s.len <= 0 || (uint8_t)s.ptr[s.len - 1] >= GO_RUNE_SELF)
        return go_utf8_decode_last_(s, width);
    if (width)
        *width = 1;
    return (uint8_t)s.ptr[s.len - 1];
}

GO_INLINE_ bool go_str_full_rune(GoStr s) {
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

GO_INLINE_ GoRuneIter go_str_range(GoStr s) {
    GoRuneIter it = {0, 0, 0, s};
    return it;
}

GO_INLINE_ bool go_rune_next(GoRuneIter *it) {
    ptrdiff_t next = it->offset + it->width;
    if (next >= it->text_.len)
        return false;
    it->offset = next;
    it->rune = go_utf8_decode_(it->text_, next, &it->width);
    return true;
}

GO_END_C_

/*
 * A class or a mapping is a function with a `ctx`, so that its bare name can be passed. A macro of
 * the same name, which only a call expands, supplies the `ctx` if the call has none.
 */
#define GO_CALL_ON_RUNE_(function, rune, ctx, ...) (function)(rune, ctx)

#define go_rune_is_space(...) GO_CALL_ON_RUNE_(go_rune_is_space, __VA_ARGS__, NULL, ~)

#endif
