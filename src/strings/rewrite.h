/*
 * Makes a changed copy of a text in one pass, when the length of the copy is not known beforehand.
 * Nothing is allocated before the first change, so a text with none takes just its own length.
 */
#ifndef GOBITS_SRC_STRINGS_REWRITE_H
#define GOBITS_SRC_STRINGS_REWRITE_H

#include "result.h"

typedef struct Rewrite {
    GoArena *arena;
    GoStr text;
    ptrdiff_t done; /* the bytes of the text that the copy accounts for */
    char *copy;     /* NULL before the first change */
    ptrdiff_t len, cap;
} Rewrite;

GO_INLINE_ Rewrite rewrite_start(GoArena *arena, GoStr text) {
    return (Rewrite){arena, text, 0, NULL, 0, 0};
}

/* Makes room for n more bytes: at first for a little more than the text, and then twice as much. */
GO_INLINE_ bool rewrite_reserve(Rewrite *rewrite, uint64_t n) {
    if (GO_LIKELY_(rewrite->copy && n <= (uint64_t)(rewrite->cap - rewrite->len)))
        return true;
    uint64_t text_len = (uint64_t)rewrite->text.len, needed = (uint64_t)rewrite->len + n;
    uint64_t cap = rewrite->copy ? 2 * (uint64_t)rewrite->cap : text_len + text_len / 4 + 16;
    if (cap < needed || cap > GO_MAX_ALLOC_)
        cap = needed;
    char *copy = str_take(rewrite->arena, cap, GO_OR_REPORT_);
    if (!copy)
        return false;
    if (rewrite->copy)
        memcpy(copy, rewrite->copy, (size_t)rewrite->len);
    rewrite->copy = copy;
    rewrite->cap = (ptrdiff_t)cap;
    return true;
}

/* Copies the text up to `lo`, and then puts `with` in place of text[lo:hi]. */
GO_INLINE_ bool rewrite_replace(Rewrite *rewrite, ptrdiff_t lo, ptrdiff_t hi, GoStr with) {
    GO_ASSERT_(rewrite->done <= lo && lo <= hi && hi <= rewrite->text.len);
    GoStr kept = go_str_part_(rewrite->text, rewrite->done, lo);
    if (!rewrite_reserve(rewrite, (uint64_t)kept.len + (uint64_t)with.len))
        return false;
    rewrite->len = str_put(str_put(rewrite->copy + rewrite->len, kept), with) - rewrite->copy;
    rewrite->done = hi;
    return true;
}

/* Copies the rest of the text, and delivers the result. */
GO_INLINE_ bool rewrite_finish(Rewrite *rewrite, GoStr *out) {
    if (!rewrite->copy)
        return str_deliver(str_clone(rewrite->arena, rewrite->text, GO_OR_REPORT_), out);
    if (!rewrite_replace(rewrite, rewrite->text.len, rewrite->text.len, GO_STR("")))
        return false;
    /* Under a collector, an empty view of the copy would keep all of it alive. */
    GoStr result = rewrite->len ? go_str_view_unchecked_(rewrite->copy, rewrite->len) : GO_STR("");
    return str_deliver(result, out);
}

#endif
