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

Place place_of(GoStr source, ptrdiff_t offset) {
    GoStr before = go_str_slice(source, 0, offset);
    return (Place){go_str_count(before, GO_STR("\n")) + 1,
                   offset - go_str_last_index_byte(before, '\n')};
}

json_t *json_of_str(GoStr valid_utf8) {
    return json_stringn(valid_utf8.len ? valid_utf8.ptr : "", (size_t)valid_utf8.len);
}
