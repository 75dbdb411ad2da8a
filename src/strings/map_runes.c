/* Strings made by changing some of the runes of another. */
#include <gobits/strings.h>
#include <gobits/utf8.h>

#include "rewrite.h"

bool go_str_try_map(GoArena *arena, GoStr s, GoRuneMapping mapping, void *ctx, GoStr *out) {
    GoRuneIter it = go_str_range(s);
    int32_t rune;
    do {
        if (!go_rune_next(&it))
            return go_str_try_clone(arena, s, out);
        rune = mapping(it.rune, ctx);
        /* An invalid byte changes even if it maps to itself: it becomes a real U+FFFD. */
    } while (rune == it.rune && (rune != GO_RUNE_ERROR || it.width > 1));

    /* From the first change on, every rune is written, which is quicker than asking if it changed.
     */
    Rewrite rewrite = rewrite_start(arena, s);
    if (!rewrite_replace(&rewrite, it.offset, s.len, GO_STR("")))
        return false;
    for (;; rune = mapping(it.rune, ctx)) {
        if (!rewrite_reserve(&rewrite, GO_UTF8_MAX))
            return false;
        if (rune >= 0)
            rewrite.len += go_utf8_encode_((uint8_t *)rewrite.copy + rewrite.len, rune);
        if (!go_rune_next(&it))
            return rewrite_finish(&rewrite, out);
    }
}

GoStr go_str_map(GoArena *arena, GoStr s, GoRuneMapping mapping, void *ctx) {
    GoStr result;
    go_must_(go_str_try_map(arena, s, mapping, ctx, &result));
    return result;
}

bool go_str_try_to_valid_utf8(GoArena *arena, GoStr s, GoStr replacement, GoStr *out) {
    if (go_str_valid(s))
        return go_str_try_clone(arena, s, out);
    Rewrite rewrite = rewrite_start(arena, s);
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        if (it.rune != GO_RUNE_ERROR || it.width > 1)
            continue;
        bool continues_run = rewrite.copy && rewrite.done == it.offset;
        if (continues_run)
            rewrite.done++;
        else if (!rewrite_replace(&rewrite, it.offset, it.offset + 1, replacement))
            return false;
    }
    return rewrite_finish(&rewrite, out);
}

GoStr go_str_to_valid_utf8(GoArena *arena, GoStr s, GoStr replacement) {
    GoStr result;
    go_must_(go_str_try_to_valid_utf8(arena, s, replacement, &result));
    return result;
}
