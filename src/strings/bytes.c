/* The byte-slice forms of split.h and join.h, and the capacities that Go gives their results. */
#include <gobits/bytes.h>
#include <gobits/strings.h>

#include "join.h"
#include "split.h"

static GoByteSlices as_byte_slices(GoRawSlice_ pieces) {
    return (GoByteSlices){pieces.ptr, pieces.len, pieces.cap};
}

static bool deliver_byte_slices(GoByteSlices pieces, GoByteSlices *out) {
    if (pieces.len >= 0)
        *out = pieces;
    return pieces.len >= 0;
}

static GoByteSlices bytes_split(GoArena *arena, GoByteSlice bytes, GoStr sep, bool after,
                                ptrdiff_t n, GoOnFailure_ on_failure) {
    GoStr s = go_str_view_bytes(bytes);
    GoByteSlices pieces = as_byte_slices(
        after ? pieces_of_split(TEXT_BYTES, arena, go_str_split_after_iter(s, sep), n, on_failure)
              : pieces_of_split(TEXT_BYTES, arena, go_str_split_iter(s, sep), n, on_failure));
    /* Go leaves the spare capacity to the last piece; among runes, only if it fills the result. */
    if (pieces.len > 0 && (sep.len || pieces.len == pieces.cap)) {
        GoByteSlice *last = &pieces.ptr[pieces.len - 1];
        *last = GoByteSlice_slice(bytes, bytes.len - last->len, bytes.len);
    }
    return pieces;
}

GoByteSlices go_bytes_split(GoArena *arena, GoByteSlice bytes, GoStr sep) {
    return go_bytes_split_n(arena, bytes, sep, -1);
}

bool go_bytes_try_split(GoArena *arena, GoByteSlice bytes, GoStr sep, GoByteSlices *out) {
    return go_bytes_try_split_n(arena, bytes, sep, -1, out);
}

GoByteSlices go_bytes_split_n(GoArena *arena, GoByteSlice bytes, GoStr sep, ptrdiff_t n) {
    return bytes_split(arena, bytes, sep, false, n, GO_OR_PANIC_);
}

bool go_bytes_try_split_n(GoArena *arena, GoByteSlice bytes, GoStr sep, ptrdiff_t n,
                          GoByteSlices *out) {
    return deliver_byte_slices(bytes_split(arena, bytes, sep, false, n, GO_OR_REPORT_), out);
}

GoByteSlices go_bytes_split_after(GoArena *arena, GoByteSlice bytes, GoStr sep) {
    return go_bytes_split_after_n(arena, bytes, sep, -1);
}

bool go_bytes_try_split_after(GoArena *arena, GoByteSlice bytes, GoStr sep, GoByteSlices *out) {
    return go_bytes_try_split_after_n(arena, bytes, sep, -1, out);
}

GoByteSlices go_bytes_split_after_n(GoArena *arena, GoByteSlice bytes, GoStr sep, ptrdiff_t n) {
    return bytes_split(arena, bytes, sep, true, n, GO_OR_PANIC_);
}

bool go_bytes_try_split_after_n(GoArena *arena, GoByteSlice bytes, GoStr sep, ptrdiff_t n,
                                GoByteSlices *out) {
    return deliver_byte_slices(bytes_split(arena, bytes, sep, true, n, GO_OR_REPORT_), out);
}

bool go_bytes_try_fields(GoArena *arena, GoByteSlice bytes, GoByteSlices *out) {
    GoRawSlice_ fields =
        pieces_of_fields(TEXT_BYTES, arena, go_str_view_bytes(bytes), GO_OR_REPORT_);
    return deliver_byte_slices(as_byte_slices(fields), out);
}

GoByteSlices go_bytes_fields(GoArena *arena, GoByteSlice bytes) {
    GoByteSlices fields;
    go_must_(go_bytes_try_fields(arena, bytes, &fields));
    return fields;
}

bool go_bytes_try_fields_func(GoArena *arena, GoByteSlice bytes, GoRuneTest test, void *ctx,
                              GoByteSlices *out) {
    GoRawSlice_ fields =
        pieces_of_fields_func(TEXT_BYTES, arena, go_str_view_bytes(bytes), test, ctx);
    return deliver_byte_slices(as_byte_slices(fields), out);
}

GoByteSlices go_bytes_fields_func(GoArena *arena, GoByteSlice bytes, GoRuneTest test, void *ctx) {
    GoByteSlices fields;
    go_must_(go_bytes_try_fields_func(arena, bytes, test, ctx, &fields));
    return fields;
}

/* The strings of join.h are fresh copies that nothing else can see, so they can become slices. */

/* Go's append([]byte(nil), s...): nil if s is empty, and else with a rounded capacity. */
static GoByteSlice append_to_nil(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    GoByteSlice copy = {NULL, 0, 0};
    if (on_failure == GO_OR_PANIC_)
        return GoByteSlice_append_str(arena, copy, s);
    return GoByteSlice_try_append_str(arena, copy, s, &copy) ? copy : go_str_as_bytes_(STR_FAILED);
}

static bool deliver_bytes(GoByteSlice bytes, GoByteSlice *out) {
    if (bytes.len >= 0)
        *out = bytes;
    return bytes.len >= 0;
}

static GoByteSlice bytes_join(GoArena *arena, GoByteSlices parts, GoStr sep,
                              GoOnFailure_ on_failure) {
    if (parts.len == 1)
        return append_to_nil(arena, go_str_view_bytes(parts.ptr[0]), on_failure);
    return go_str_as_bytes_(text_join(TEXT_BYTES, arena, parts.ptr, parts.len, sep, on_failure));
}

GoByteSlice go_bytes_join(GoArena *arena, GoByteSlices parts, GoStr sep) {
    return bytes_join(arena, parts, sep, GO_OR_PANIC_);
}

bool go_bytes_try_join(GoArena *arena, GoByteSlices parts, GoStr sep, GoByteSlice *out) {
    return deliver_bytes(bytes_join(arena, parts, sep, GO_OR_REPORT_), out);
}

GoByteSlice go_bytes_repeat(GoArena *arena, GoByteSlice bytes, ptrdiff_t count) {
    GoStr s = go_str_view_bytes(bytes);
    return go_str_as_bytes_(go_text_repeat_(TEXT_BYTES, arena, s, count, GO_OR_PANIC_));
}

bool go_bytes_try_repeat(GoArena *arena, GoByteSlice bytes, ptrdiff_t count, GoByteSlice *out) {
    GoStr made = go_text_repeat_(TEXT_BYTES, arena, go_str_view_bytes(bytes), count, GO_OR_REPORT_);
    return deliver_bytes(go_str_as_bytes_(made), out);
}

static GoByteSlice bytes_replace(GoArena *arena, GoByteSlice bytes, GoStr from, GoStr to,
                                 ptrdiff_t n, GoOnFailure_ on_failure) {
    GoStr s = go_str_view_bytes(bytes);
    n = text_count_up_to(s, from, n);
    if (n == 0)
        return append_to_nil(arena, s, on_failure);
    return go_str_as_bytes_(go_text_replace_(arena, s, from, to, n, on_failure));
}

GoByteSlice go_bytes_replace(GoArena *arena, GoByteSlice bytes, GoStr from, GoStr to, ptrdiff_t n) {
    return bytes_replace(arena, bytes, from, to, n, GO_OR_PANIC_);
}

bool go_bytes_try_replace(GoArena *arena, GoByteSlice bytes, GoStr from, GoStr to, ptrdiff_t n,
                          GoByteSlice *out) {
    return deliver_bytes(bytes_replace(arena, bytes, from, to, n, GO_OR_REPORT_), out);
}
