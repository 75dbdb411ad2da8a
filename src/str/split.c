/* Splitting into a slice: count the pieces, allocate once, and run the iterator. */
#include <gobits/str_iter.h>
#include <gobits/str_search.h>
#include <gobits/str_split.h>

#include "lanes.h"
#include "result.h"

/* Up to `cap` pieces of a loop. The last that fits takes the rest of the text, if `with_rest`. */
GO_INLINE_ GoStrSlice collect_pieces(GoArena *arena, GoStrIter it, ptrdiff_t cap, bool with_rest,
                                     GoOnFailure_ on_failure) {
    GoStr *pieces =
        str_take_array(arena, (uint64_t)cap, sizeof *pieces, GO_ALIGNOF_(GoStr), on_failure);
    if (!pieces)
        return (GoStrSlice){NULL, -1, 0};
    ptrdiff_t len = 0;
    while (len < cap - with_rest && go_str_next(&it))
        pieces[len++] = it.str;
    if (with_rest && len < cap && it.start_ >= 0)
        pieces[len++] = go_str_part_(it.text_, it.start_, it.text_.len);
    if (len < cap)
        memset(pieces + len, 0, (size_t)(cap - len) * sizeof *pieces);
    return (GoStrSlice){pieces, len, cap};
}

static bool deliver_pieces(GoStrSlice pieces, GoStrSlice *out) {
    if (pieces.len >= 0)
        *out = pieces;
    return pieces.len >= 0;
}

/* Go's capacity. With a limit it does not count, and allows for a separator at every byte. */
static ptrdiff_t split_cap(GoStr s, GoStr sep, ptrdiff_t n) {
    if (sep.len && n < 0)
        return go_str_count(s, sep) + 1;
    ptrdiff_t most = sep.len ? s.len + 1 : go_str_rune_count(s);
    return n < 0 || n > most ? most : n;
}

GO_INLINE_ GoStrSlice split_by(GoArena *arena, GoStrIter it, ptrdiff_t n, GoOnFailure_ on_failure) {
    if (n == 0)
        return (GoStrSlice){NULL, 0, 0};
    return collect_pieces(arena, it, split_cap(it.text_, it.sep_, n), true, on_failure);
}

static GoStrSlice str_split(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n,
                            GoOnFailure_ on_failure) {
    return split_by(arena, go_str_split_iter(s, sep), n, on_failure);
}

static GoStrSlice str_split_after(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n,
                                  GoOnFailure_ on_failure) {
    return split_by(arena, go_str_split_after_iter(s, sep), n, on_failure);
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
    GoStrIter it = go_str_fields_iter(s);
    it.marks_ = go_str_mark_fields_(s, 0);
    size_t edges = 0;
    for (GoStrMarks_ marks = it.marks_; marks.bits;
         marks = go_str_mark_fields_(s, marks.base + GO_STR_BLOCK_))
        edges += (size_t)bits_count(marks.bits);
    return collect_pieces(arena, it, (ptrdiff_t)(edges / 2), false, on_failure);
}

GoStrSlice go_str_fields(GoArena *arena, GoStr s) {
    return str_fields(arena, s, GO_OR_PANIC_);
}

bool go_str_try_fields(GoArena *arena, GoStr s, GoStrSlice *out) {
    return deliver_pieces(str_fields(arena, s, GO_OR_REPORT_), out);
}

static GoStrSlice str_lines(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    ptrdiff_t count = go_str_count(s, GO_STR("\n")) + (s.len && s.ptr[s.len - 1] != '\n');
    return collect_pieces(arena, go_str_lines_iter(s), count, false, on_failure);
}

GoStrSlice go_str_lines(GoArena *arena, GoStr s) {
    return str_lines(arena, s, GO_OR_PANIC_);
}

bool go_str_try_lines(GoArena *arena, GoStr s, GoStrSlice *out) {
    return deliver_pieces(str_lines(arena, s, GO_OR_REPORT_), out);
}
