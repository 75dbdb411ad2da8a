/* Writing a string as a Go literal. */
#include <gobits/unicode.h>
#include <gobits/utf8.h>

#include <utf8proc.h>

#include "../str/result.h"

bool go_rune_is_print(int32_t rune) {
    if (rune < 0x80)
        return rune >= ' ' && rune <= '~';
    /* utf8proc numbers the categories in the order L, M, N, P, S, Z, C. */
    utf8proc_category_t category = utf8proc_category(rune);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_SO;
}

#define QUOTED_RUNE_MAX 10

static int write_hex_escape(char *to, char letter, int digits, int32_t value) {
    to[0] = '\\';
    to[1] = letter;
    for (int i = digits - 1; i >= 0; i--, value >>= 4)
        to[2 + i] = "0123456789abcdef"[value & 0xF];
    return 2 + digits;
}

/* Writes the rune that a loop over `s` has reached, and returns how many bytes that took. */
static int write_quoted_rune(char *to, GoStr s, const GoRuneIter *it) {
    int32_t rune = it->rune;
    bool is_control = rune >= '\a' && rune <= '\r';
    if (is_control || rune == '"' || rune == '\\') {
        to[0] = '\\';
        to[1] = (char)(is_control ? "abtnvfr"[rune - '\a'] : rune);
        return 2;
    }
    if (it->width == 1 && (rune < ' ' || rune > '~'))
        return write_hex_escape(to, 'x', 2, (uint8_t)s.ptr[it->offset]);
    if (go_rune_is_print(rune))
        return go_rune_encode(to, rune);
    return rune <= 0xFFFF ? write_hex_escape(to, 'u', 4, rune) : write_hex_escape(to, 'U', 8, rune);
}

static GoStr str_quote(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    char scratch[QUOTED_RUNE_MAX];
    uint64_t len = 2;
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);)
        len += (uint64_t)write_quoted_rune(scratch, s, &it);
    char *bytes = str_take(arena, len, on_failure), *end = bytes;
    if (!bytes)
        return STR_FAILED;
    *end++ = '"';
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);)
        end += write_quoted_rune(end, s, &it);
    *end++ = '"';
    return go_str_view_(bytes, end - bytes);
}

GoStr go_str_quote(GoArena *arena, GoStr s) {
    return str_quote(arena, s, GO_OR_PANIC_);
}

bool go_str_try_quote(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(str_quote(arena, s, GO_OR_REPORT_), out);
}
