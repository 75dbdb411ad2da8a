#include "source.h"

#define MAX_MESSAGE_BYTES 2000
#define MAX_EFFORT 30000000

void fail_with(Source *source, FaultKind kind, int at, GoStr message) {
    GoArena *arena = source->arena;
    message = printable(arena, shortened(arena, message, MAX_MESSAGE_BYTES));
    source->fault = (Fault){kind, at, go_str_to_cstr(arena, message)};
    longjmp(source->escape, 1);
}

void fail(Source *source, FaultKind kind, int at, const char *format, ...) {
    GoBuilder message = go_builder_make(source->arena);
    va_list args;
    va_start(args, format);
    go_builder_vprintf(&message, format, args);
    va_end(args);
    fail_with(source, kind, at, go_builder_str(&message));
}

void spend_effort(Source *source, int at, int64_t effort) {
    source->effort += effort;
    if (source->effort > MAX_EFFORT)
        fail(source, FAULT_LIMIT, at, "the program is past the limit of what can be compiled");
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

GoStr shortened(GoArena *arena, GoStr text, ptrdiff_t most) {
    if (text.len <= most)
        return text;
    while (most && !go_rune_start(go_str_at(text, most)))
        most--;
    return GO_CONCAT(arena, go_str_slice(text, 0, most), GO_STR("\xe2\x80\xa6"));
}
