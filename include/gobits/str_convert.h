/**
 * @file
 * Conversions between strings and bytes, runes and C strings. What takes an arena copies, and a
 * slice that it returns is never nil and has the capacity that Go's heap gives, zeroed to the end.
 *
 * Those panic when out of memory; their `try_` twins return false and leave `*out` alone.
 */
#ifndef GOBITS_STR_CONVERT_H
#define GOBITS_STR_CONVERT_H

#include <gobits/slice.h>
#include <gobits/str.h>

/** Go's `[]rune`, with the functions of GO_SLICE(). */
GO_SLICE(GoRuneSlice, int32_t);

GO_BEGIN_C_

/** Go's `[]byte(s)`. */
GO_MUST_USE_ GO_API_ GoByteSlice go_str_to_bytes(GoArena *arena, GoStr s);
/** As go_str_to_bytes(), but returns false when out of memory. */
GO_API_ bool go_str_try_to_bytes(GoArena *arena, GoStr s, GoByteSlice *out);

/** Go's `string(bytes)`. A length of 0 or 1 needs no memory. */
GO_MUST_USE_ GO_API_ GoStr go_str_from_bytes(GoArena *arena, GoByteSlice bytes);
/** As go_str_from_bytes(), but returns false when out of memory. */
GO_API_ bool go_str_try_from_bytes(GoArena *arena, GoByteSlice bytes, GoStr *out);

/** The bytes as a string, with no copy. They must not change while it is in use. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_view_bytes(GoByteSlice bytes) {
    return go_str_view_unchecked_((const char *)bytes.ptr, bytes.len);
}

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

/* The string as a slice, which must not be written to if anything else can see the bytes. */
GO_INLINE_ GoByteSlice go_str_as_bytes_(GoStr s) {
    GoByteSlice bytes = {(uint8_t *)s.ptr, s.len, s.len};
    return bytes;
}

/** Go's `append(bytes, s...)`, with the contract of `GoByteSlice_append_slice`. */
GO_MUST_USE_ GO_FUNC_ GoByteSlice GoByteSlice_append_str(GoArena *arena, GoByteSlice bytes,
                                                         GoStr s) {
    return GoByteSlice_append_slice(arena, bytes, go_str_as_bytes_(s));
}

/** As GoByteSlice_append_str(), but returns false when out of memory. */
GO_FUNC_ bool GoByteSlice_try_append_str(GoArena *arena, GoByteSlice bytes, GoStr s,
                                         GoByteSlice *out) {
    return GoByteSlice_try_append_slice(arena, bytes, go_str_as_bytes_(s), out);
}

/** Go's `copy(bytes, s)`: copies as much as fits in `bytes.len`, and returns how much. */
GO_FUNC_ ptrdiff_t GoByteSlice_copy_str(GoByteSlice bytes, GoStr s) {
    return GoByteSlice_copy(bytes, go_str_as_bytes_(s));
}

GO_END_C_

#endif
