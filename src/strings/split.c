/* The string forms of split.h. */
#include "split.h"

#include <gobits/strings.h>

static GoStrSlice as_strings(GoRawSlice_ pieces) {
    return (GoStrSlice){pieces.ptr, pieces.len, pieces.cap};
}

static bool deliver_pieces(GoStrSlice pieces, GoStrSlice *out) {
    if (pieces.len >= 0)
        *out = pieces;
    return pieces.len >= 0;
}

static GoStrSlice str_split(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n,
                            GoOnFailure_ on_failure) {
    return as_strings(
        pieces_of_split(TEXT_STRING, arena, go_str_split_iter(s, sep), n, on_failure));
}

static GoStrSlice str_split_after(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n,
                                  GoOnFailure_ on_failure) {
    return as_strings(
        pieces_of_split(TEXT_STRING, arena, go_str_split_after_iter(s, sep), n, on_failure));
}

GoStrSlice go_str_split(GoArena *arena, GoStr s, GoStr sep) {
    return str_split(arena, s, sep, -1, GO_OR_PANIC_);
}

bool go_str_try_split(GoArena *arena, GoStr s, GoStr sep, GoStrSlice *out) {
    return go_str_try_split_n(arena, s, sep, -1, out);
}

GoStrSlice go_str_split_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n) {
    return str_split(arena, s, sep, n, GO_OR_PANIC_);
}

bool go_str_try_split_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n, GoStrSlice *out) {
    return deliver_pieces(str_split(arena, s, sep, n, GO_OR_REPORT_), out);
}

GoStrSlice go_str_split_after(GoArena *arena, GoStr s, GoStr sep) {
    return str_split_after(arena, s, sep, -1, GO_OR_PANIC_);
}

bool go_str_try_split_after(GoArena *arena, GoStr s, GoStr sep, GoStrSlice *out) {
    return go_str_try_split_after_n(arena, s, sep, -1, out);
}

GoStrSlice go_str_split_after_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n) {
    return str_split_after(arena, s, sep, n, GO_OR_PANIC_);
}

bool go_str_try_split_after_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n, GoStrSlice *out) {
    return deliver_pieces(str_split_after(arena, s, sep, n, GO_OR_REPORT_), out);
}

static GoStrSlice str_fields(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    return as_strings(pieces_of_fields(TEXT_STRING, arena, s, on_failure));
}

GoStrSlice go_str_fields(GoArena *arena, GoStr s) {
    return str_fields(arena, s, GO_OR_PANIC_);
}

bool go_str_try_fields(GoArena *arena, GoStr s, GoStrSlice *out) {
    return deliver_pieces(str_fields(arena, s, GO_OR_REPORT_), out);
}

ptrdiff_t go_str_mark_edges_(GoStr s, GoRuneTest test, void *ctx, uint64_t *edges) {
    size_t count = 0;
    bool in_field = false;
    ptrdiff_t at = 0;
    for (ptrdiff_t word = 0; word <= s.len / 64; word++) {
        uint64_t bits = 0;
        ptrdiff_t end = word * 64 + block_len(s.len, word * 64);
        for (int width; at < end; at += width) {
            bool was_in_field = in_field;
            in_field = !test(go_utf8_decode_(s, at, &width), ctx);
            bits |= (uint64_t)(in_field != was_in_field) << (at & 63);
        }
        edges[word] = bits;
        count += (size_t)bits_count(bits);
    }
    edges[s.len / 64] |= (uint64_t)in_field << s.len % 64;
    return (ptrdiff_t)((count + 1) / 2);
}

bool go_str_try_fields_func(GoArena *arena, GoStr s, GoRuneTest test, void *ctx, GoStrSlice *out) {
    return deliver_pieces(as_strings(pieces_of_fields_func(TEXT_STRING, arena, s, test, ctx)), out);
}

GoStrSlice go_str_fields_func(GoArena *arena, GoStr s, GoRuneTest test, void *ctx) {
    GoStrSlice fields;
    go_must_(go_str_try_fields_func(arena, s, test, ctx, &fields));
    return fields;
}

static GoStrSlice str_lines(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    ptrdiff_t count = go_str_count(s, GO_STR("\n")) + (s.len && s.ptr[s.len - 1] != '\n');
    return as_strings(
        pieces_collect(TEXT_STRING, arena, go_str_lines_iter(s), count, false, on_failure));
}

GoStrSlice go_str_lines(GoArena *arena, GoStr s) {
    return str_lines(arena, s, GO_OR_PANIC_);
}

bool go_str_try_lines(GoArena *arena, GoStr s, GoStrSlice *out) {
    return deliver_pieces(str_lines(arena, s, GO_OR_REPORT_), out);
}
