/* Conversions. Only memory can fail them, so each panicking form wraps its try_ twin. */
#include <gobits/strings.h>
#include <gobits/utf8.h>

#include "../utf8/utf8_text.h"
#include "output.h"

/* Room for len elements, which the caller writes, and zeros from there up to Go's size class. */
static GoStorage_ take_rounded(GoArena *arena, ptrdiff_t len, size_t size) {
    if (len > go_max_elements_(size))
        return (GoStorage_){NULL, 0};
    size_t used = (size_t)len * size, cap = go_round_size_(used) / size;
    char *ptr = str_take_array(arena, cap, size, size, GO_OR_REPORT_);
    if (!ptr)
        return (GoStorage_){NULL, 0};
    memset(ptr + used, 0, cap * size - used);
    return (GoStorage_){ptr, (ptrdiff_t)cap};
}

bool go_str_try_to_bytes(GoArena *arena, GoStr s, GoByteSlice *out) {
    GoStorage_ storage = take_rounded(arena, s.len, 1);
    if (!storage.ptr)
        return false;
    str_put(storage.ptr, s);
    *out = (GoByteSlice){storage.ptr, s.len, storage.cap};
    return true;
}

GoByteSlice go_str_to_bytes(GoArena *arena, GoStr s) {
    GoByteSlice bytes;
    go_must_(go_str_try_to_bytes(arena, s, &bytes));
    return bytes;
}

#define BYTES_4(n) n, (n) + 1, (n) + 2, (n) + 3
#define BYTES_16(n) BYTES_4(n), BYTES_4((n) + 4), BYTES_4((n) + 8), BYTES_4((n) + 12)
#define BYTES_64(n) BYTES_16(n), BYTES_16((n) + 16), BYTES_16((n) + 32), BYTES_16((n) + 48)
static const uint8_t every_byte[256] = {BYTES_64(0), BYTES_64(64), BYTES_64(128), BYTES_64(192)};

bool go_str_try_from_bytes(GoArena *arena, GoByteSlice bytes, GoStr *out) {
    if (bytes.len != 1)
        return go_str_try_clone(arena, go_str_view_bytes(bytes), out);
    *out = go_str_view_unchecked_((const char *)&every_byte[bytes.ptr[0]], 1);
    return true;
}

GoStr go_str_from_bytes(GoArena *arena, GoByteSlice bytes) {
    GoStr s;
    go_must_(go_str_try_from_bytes(arena, bytes, &s));
    return s;
}

bool go_str_try_to_runes(GoArena *arena, GoStr s, GoRuneSlice *out) {
    GoRuneCount_ count = go_utf8_count_(s);
    GoStorage_ storage = take_rounded(arena, count.runes, sizeof(int32_t));
    if (!storage.ptr)
        return false;
    go_utf8_decode_all_(s, count, storage.ptr);
    *out = (GoRuneSlice){storage.ptr, count.runes, storage.cap};
    return true;
}

GoRuneSlice go_str_to_runes(GoArena *arena, GoStr s) {
    GoRuneSlice runes;
    go_must_(go_str_try_to_runes(arena, s, &runes));
    return runes;
}

bool go_str_try_from_runes(GoArena *arena, GoRuneSlice runes, GoStr *out) {
    ptrdiff_t len = 0; /* at most the size of the runes, so it cannot overflow */
    for (ptrdiff_t i = 0; i < runes.len; i++)
        len += go_rune_len(go_rune_valid(runes.ptr[i]) ? runes.ptr[i] : GO_RUNE_ERROR);
    if (len == 0)
        return str_deliver(GO_STR(""), out);
    char *bytes = str_take(arena, (uint64_t)len, GO_OR_REPORT_), *end = bytes;
    if (!bytes)
        return false;
    for (ptrdiff_t i = 0; i < runes.len; i++)
        end += go_utf8_encode_((uint8_t *)end, runes.ptr[i]);
    return str_deliver(go_str_view_unchecked_(bytes, len), out);
}

GoStr go_str_from_runes(GoArena *arena, GoRuneSlice runes) {
    GoStr s;
    go_must_(go_str_try_from_runes(arena, runes, &s));
    return s;
}

bool go_str_try_from_rune(GoArena *arena, int32_t rune, GoStr *out) {
    return go_str_try_from_runes(arena, GoRuneSlice_from(&rune, 1), out);
}

GoStr go_str_from_rune(GoArena *arena, int32_t rune) {
    return go_str_from_runes(arena, GoRuneSlice_from(&rune, 1));
}

GoByteSlice go_append_rune_(GoArena *arena, uint8_t *ptr, ptrdiff_t len, ptrdiff_t cap,
                            int32_t rune, GoOnFailure_ on_failure) {
    GoByteSlice bytes = {ptr, len, cap};
    rune = go_rune_valid(rune) ? rune : GO_RUNE_ERROR;
    char *to = output_take((Output){arena, &bytes, on_failure}, (uint64_t)go_rune_len(rune));
    if (!to)
        return (GoByteSlice){NULL, -1, 0};
    go_rune_encode(to, rune);
    return bytes;
}

bool go_str_try_to_cstr(GoArena *arena, GoStr s, char **out) {
    char *cstr = str_take(arena, (uint64_t)s.len + 1, GO_OR_REPORT_);
    if (!cstr)
        return false;
    *str_put(cstr, s) = '\0';
    *out = cstr;
    return true;
}

char *go_str_to_cstr(GoArena *arena, GoStr s) {
    char *cstr;
    go_must_(go_str_try_to_cstr(arena, s, &cstr));
    return cstr;
}
