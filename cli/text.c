/* The user's text, made safe for a terminal or a document. */
#include "cli.h"

#define QUOTED_BYTES 200

GoArena *message_arena(void) {
    static GoArena *arena;
    if (!arena)
        arena = go_arena_new(NULL);
    return arena;
}

GoStr first_bytes(GoStr s, ptrdiff_t n) {
    return s.len > n ? go_str_slice(s, 0, n) : s;
}

const char *quoted(GoStr text) {
    GoArena *arena = message_arena();
    GoStr literal = go_str_quote(arena, first_bytes(text, QUOTED_BYTES));
    return go_str_to_cstr(arena,
                          GO_CONCAT(arena, literal, go_str(text.len > QUOTED_BYTES ? "..." : "")));
}

GoStr printable(GoArena *arena, GoStr text) {
    GoBuilder out = go_builder_make(arena);
    int width;
    for (ptrdiff_t at = 0; at < text.len; at += width) {
        int32_t rune = go_str_decode(text, at, &width);
        GoStr piece = go_str_slice(text, at, at + width);
        if (!go_rune_is_print(rune) || !go_str_valid(piece)) {
            piece = go_str_quote(arena, piece);
            piece = go_str_slice(piece, 1, piece.len - 1);
        }
        go_builder_write(&out, piece);
    }
    return go_builder_str(&out);
}

json_t *json_of_str(GoStr valid_utf8) {
    return json_stringn(valid_utf8.len ? valid_utf8.ptr : "", (size_t)valid_utf8.len);
}
