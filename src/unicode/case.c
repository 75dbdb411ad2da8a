/* Upper case, lower case and folding, from utf8proc's one-to-one mappings. */
#include <gobits/unicode.h>
#include <gobits/utf8.h>

#include <utf8proc.h>

#include "../str/result.h"

#define SHARP_S 0xDF
#define CAPITAL_I_WITH_DOT 0x130
#define DOTLESS_I 0x131

int32_t go_rune_to_upper(int32_t rune) {
    if (rune < 0x80)
        return rune >= 'a' && rune <= 'z' ? rune - 'a' + 'A' : rune;
    /* utf8proc gives the sharp s a capital that Unicode's own mapping does not. */
    return rune == SHARP_S ? rune : utf8proc_toupper(rune);
}

int32_t go_rune_to_lower(int32_t rune) {
    if (rune < 0x80)
        return rune >= 'A' && rune <= 'Z' ? rune - 'A' + 'a' : rune;
    return utf8proc_tolower(rune);
}

GO_INLINE_ GoStr map_case(GoArena *arena, GoStr s, int32_t (*map)(int32_t),
                          GoOnFailure_ on_failure) {
    uint64_t len = 0;
    bool changes = false;
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        int32_t mapped = map(it.rune);
        int width = go_rune_len(mapped);
        changes |= mapped != it.rune || width != it.width;
        len += (uint64_t)width;
    }
    if (!changes)
        return s;
    char *bytes = str_take(arena, len, on_failure), *end = bytes;
    if (!bytes)
        return STR_FAILED;
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        if (it.rune < 0x80)
            *end++ = (char)map(it.rune);
        else
            end += go_rune_encode(end, map(it.rune));
    }
    return go_str_view_(bytes, end - bytes);
}

GoStr go_str_to_upper(GoArena *arena, GoStr s) {
    return map_case(arena, s, go_rune_to_upper, GO_OR_PANIC_);
}

bool go_str_try_to_upper(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(map_case(arena, s, go_rune_to_upper, GO_OR_REPORT_), out);
}

GoStr go_str_to_lower(GoArena *arena, GoStr s) {
    return map_case(arena, s, go_rune_to_lower, GO_OR_PANIC_);
}

bool go_str_try_to_lower(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(map_case(arena, s, go_rune_to_lower, GO_OR_REPORT_), out);
}

/* One rune for all that fold together. Turkish's two i's change case but fold only to themselves.
 */
static int32_t fold_case(int32_t rune) {
    if (rune == CAPITAL_I_WITH_DOT || rune == DOTLESS_I)
        return rune;
    return go_rune_to_lower(go_rune_to_upper(rune));
}

bool go_str_equal_fold(GoStr a, GoStr b) {
    GoRuneIter left = go_str_range(a), right = go_str_range(b);
    while (go_rune_next(&left)) {
        if (!go_rune_next(&right) ||
            (left.rune != right.rune && fold_case(left.rune) != fold_case(right.rune)))
            return false;
    }
    return !go_rune_next(&right);
}
