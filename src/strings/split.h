/*
 * Splitting, for strings and byte slices alike: count the pieces, allocate once, and fill in.
 * Each function takes the kind of piece as a constant, and returns a negative length for failure.
 */
#ifndef GOBITS_SRC_STRINGS_SPLIT_H
#define GOBITS_SRC_STRINGS_SPLIT_H

#include <gobits/slice.h>
#include <gobits/strings.h>

#include "../platform/blocks.h"
#include "result.h"

#define PIECES_FAILED go_slice_raw_(NULL, -1, 0)

GO_INLINE_ size_t size_of_piece(TextKind kind) {
    return kind == TEXT_STRING ? sizeof(GoStr) : sizeof(GoByteSlice);
}

/* No pieces yet, and room for `cap` that is not initialised. */
GO_INLINE_ GoRawSlice_ pieces_make(TextKind kind, GoArena *arena, ptrdiff_t cap,
                                   GoOnFailure_ on_failure) {
    void *ptr =
        str_take_array(arena, (uint64_t)cap, size_of_piece(kind), GO_ALIGNOF_(GoStr), on_failure);
    return ptr ? go_slice_raw_(ptr, 0, cap) : PIECES_FAILED;
}

/* A byte slice is given no spare capacity. */
GO_INLINE_ void pieces_add(TextKind kind, GoRawSlice_ *pieces, GoStr piece) {
    GO_ASSERT_(pieces->len < pieces->cap);
    if (kind == TEXT_STRING)
        ((GoStr *)pieces->ptr)[pieces->len++] = piece;
    else
        ((GoByteSlice *)pieces->ptr)[pieces->len++] =
            (GoByteSlice){(uint8_t *)piece.ptr, piece.len, piece.len};
}

/* Up to `cap` pieces of a loop. With `with_rest`, the last that fits takes the rest of the text. */
GO_INLINE_ GoRawSlice_ pieces_collect(TextKind kind, GoArena *arena, GoStrIter it, ptrdiff_t cap,
                                      bool with_rest, GoOnFailure_ on_failure) {
    GoRawSlice_ pieces = pieces_make(kind, arena, cap, on_failure);
    if (pieces.len < 0)
        return pieces;
    while (pieces.len < cap - with_rest && go_str_next(&it))
        pieces_add(kind, &pieces, it.str);
    /* A split into runes has no empty last piece. A split at separators may have one. */
    bool has_rest = it.sep_.len ? it.start_ >= 0 : it.start_ < it.text_.len;
    if (with_rest && has_rest)
        pieces_add(kind, &pieces, go_str_part_(it.text_, it.start_, it.text_.len));
    if (pieces.len < cap)
        memset((char *)pieces.ptr + (size_t)pieces.len * size_of_piece(kind), 0,
               (size_t)(cap - pieces.len) * size_of_piece(kind));
    return pieces;
}

/*
 * The capacity that Go gives to at most n pieces. Given a limit, it does not count the separators,
 * but allows for one at every byte. To split into runes, `strings` counts them and `bytes` does
 * not.
 */
GO_INLINE_ ptrdiff_t pieces_cap(TextKind kind, GoStr s, GoStr sep, ptrdiff_t n) {
    if (sep.len && n < 0)
        return go_str_count(s, sep) + 1;
    ptrdiff_t most = sep.len ? s.len + 1 : kind == TEXT_STRING ? go_str_rune_count(s) : s.len;
    return n < 0 || n > most ? most : n;
}

/* Go's SplitN or SplitAfterN, whichever `it` is the loop of. */
GO_INLINE_ GoRawSlice_ pieces_of_split(TextKind kind, GoArena *arena, GoStrIter it, ptrdiff_t n,
                                       GoOnFailure_ on_failure) {
    if (n == 0)
        return go_slice_raw_(NULL, 0, 0);
    return pieces_collect(kind, arena, it, pieces_cap(kind, it.text_, it.sep_, n), true,
                          on_failure);
}

/* An *edge* is an offset at which a field begins or ends, so there are two for each field. */

GO_INLINE_ GoRawSlice_ pieces_of_fields(TextKind kind, GoArena *arena, GoStr s,
                                        GoOnFailure_ on_failure) {
    GoStrIter it = go_str_fields_iter(s);
    it.marks_ = go_str_mark_fields_(s, 0);
    size_t edges = 0;
    for (GoStrMarks_ marks = it.marks_; marks.bits;
         marks = go_str_mark_fields_(s, marks.base + GO_STR_BLOCK_))
        edges += (size_t)bits_count(marks.bits);
    return pieces_collect(kind, arena, it, (ptrdiff_t)(edges / 2), false, on_failure);
}

/*
 * Sets bit i of `edges` if offset i is an edge, for i up to s.len, and returns the number of
 * fields. Asks `test` about each rune once, in order, so it may keep state, such as being inside
 * quotes.
 */
ptrdiff_t go_str_mark_edges_(GoStr s, GoRuneTest test, void *ctx, uint64_t *edges);

/* The edges of a text of up to 4 KiB are kept on the stack. */
#define EDGE_WORDS_ON_STACK 64

GO_INLINE_ GoRawSlice_ pieces_of_fields_func(TextKind kind, GoArena *arena, GoStr s,
                                             GoRuneTest test, void *ctx) {
    uint64_t on_stack[EDGE_WORDS_ON_STACK], *edges = on_stack;
    ptrdiff_t words = s.len / 64 + 1;
    if (words > EDGE_WORDS_ON_STACK)
        edges = str_take_array(arena, (uint64_t)words, sizeof *edges, sizeof *edges, GO_OR_REPORT_);
    if (!edges)
        return PIECES_FAILED;
    GoRawSlice_ pieces =
        pieces_make(kind, arena, go_str_mark_edges_(s, test, ctx, edges), GO_OR_REPORT_);
    ptrdiff_t start = -1; /* of the field whose end is the next edge */
    for (ptrdiff_t word = 0; word < words && pieces.len >= 0; word++) {
        for (uint64_t bits = edges[word]; bits; bits &= bits - 1) {
            ptrdiff_t edge = word * 64 + (ptrdiff_t)go_lowest_bit_(bits);
            if (start >= 0)
                pieces_add(kind, &pieces, go_str_part_(s, start, edge));
            start = start < 0 ? edge : -1;
        }
    }
    return pieces;
}

#endif
