/* Writing a string or a rune as a Go literal. One pass measures it, and a second writes it. */
#include <gobits/unicode.h>
#include <gobits/utf8.h>

#include "../numbers/escape.h"
#include "../strings/output.h"

typedef struct QuoteStyle {
    char quote;
    uint32_t shown; /* the categories that need no escape, outside ASCII */
} QuoteStyle;

GO_INLINE_ QuoteStyle quote_style(char quote, GoQuoting quoting) {
    static const uint32_t shown[] = {[GO_QUOTE_PRINTABLE] = GO_PRINTABLE_,
                                     [GO_QUOTE_ASCII] = 0,
                                     [GO_QUOTE_GRAPHIC] = GO_PRINTABLE_ | GO_SPACES_};
    if ((unsigned)quoting > GO_QUOTE_GRAPHIC)
        go_panic_(GO_PANIC_MISUSE, "strconv: %d is not a GoQuoting", (int)quoting);
    return (QuoteStyle){quote, shown[quoting]};
}

GO_INLINE_ bool needs_escape(const GoRuneIter *it, QuoteStyle style) {
    if (it->width == 1)
        return !go_rune_between_(it->rune, ' ', '~') || it->rune == style.quote || it->rune == '\\';
    return !style.shown || !go_rune_in_(it->rune, style.shown);
}

static GoStr quote_text(Output output, GoStr s, QuoteStyle style) {
    uint64_t len = (uint64_t)s.len + 2;
    ptrdiff_t first_escape = s.len, escapes_end = s.len; /* all else is copied as it is */
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        if (needs_escape(&it, style)) {
            char unused[ESCAPE_LEN_MOST];
            len += (uint64_t)(write_escape(unused, s, &it) - it.width);
            first_escape = it.offset < first_escape ? it.offset : first_escape;
            escapes_end = it.offset + it.width;
        }
    }
    char *literal = output_take(output, len), *to = literal;
    if (!literal)
        return STR_FAILED;
    /* The second pass must find what the first measured. */
    uintptr_t source = (uintptr_t)s.ptr, target = (uintptr_t)literal;
    if (s.len && source < target + len && target < source + (uintptr_t)s.len)
        go_panic_(GO_PANIC_MISUSE, "strconv: the string to quote is where its literal would go");

    *to++ = style.quote;
    GoStr middle = go_str_part_(s, first_escape, escapes_end);
    ptrdiff_t copied = 0;
    for (GoRuneIter it = go_str_range(middle); go_rune_next(&it);) {
        if (needs_escape(&it, style)) {
            to = str_put(to, go_str_part_(s, copied, first_escape + it.offset));
            to += write_escape(to, middle, &it);
            copied = first_escape + it.offset + it.width;
        }
    }
    *str_put(to, go_str_part_(s, copied, s.len)) = style.quote;
    return go_str_view_unchecked_(literal, (ptrdiff_t)len);
}

GO_INLINE_ GoStr quote_rune(Output output, int32_t rune, GoQuoting quoting) {
    QuoteStyle style = quote_style('\'', quoting);
    if (go_rune_between_(rune, ' ', '~') && rune != '\'' && rune != '\\') {
        char *literal = output_take(output, 3);
        if (!literal)
            return STR_FAILED;
        literal[0] = literal[2] = '\'';
        literal[1] = (char)rune;
        return go_str_view_unchecked_(literal, 3);
    }
    char encoded[GO_UTF8_MAX];
    GoStr s = go_str_view_unchecked_(encoded, go_rune_encode(encoded, rune));
    return quote_text(output, s, style);
}

GoStr go_str_quote(GoArena *arena, GoStr s) {
    return go_str_quote_as(arena, s, GO_QUOTE_PRINTABLE);
}

bool go_str_try_quote(GoArena *arena, GoStr s, GoStr *out) {
    return go_str_try_quote_as(arena, s, GO_QUOTE_PRINTABLE, out);
}

GoStr go_str_quote_as(GoArena *arena, GoStr s, GoQuoting quoting) {
    return quote_text((Output){arena, NULL, GO_OR_PANIC_}, s, quote_style('"', quoting));
}

bool go_str_try_quote_as(GoArena *arena, GoStr s, GoQuoting quoting, GoStr *out) {
    return str_deliver(
        quote_text((Output){arena, NULL, GO_OR_REPORT_}, s, quote_style('"', quoting)), out);
}

GoByteSlice GoByteSlice_append_quote(GoArena *arena, GoByteSlice bytes, GoStr s,
                                     GoQuoting quoting) {
    quote_text((Output){arena, &bytes, GO_OR_PANIC_}, s, quote_style('"', quoting));
    return bytes;
}

bool GoByteSlice_try_append_quote(GoArena *arena, GoByteSlice bytes, GoStr s, GoQuoting quoting,
                                  GoByteSlice *out) {
    Output output = {arena, &bytes, GO_OR_REPORT_};
    return output_deliver(quote_text(output, s, quote_style('"', quoting)), &bytes, out);
}

GoStr go_str_quote_rune(GoArena *arena, int32_t rune, GoQuoting quoting) {
    return quote_rune((Output){arena, NULL, GO_OR_PANIC_}, rune, quoting);
}

bool go_str_try_quote_rune(GoArena *arena, int32_t rune, GoQuoting quoting, GoStr *out) {
    return str_deliver(quote_rune((Output){arena, NULL, GO_OR_REPORT_}, rune, quoting), out);
}

bool go_append_quoted_rune_(GoArena *arena, GoByteSlice *bytes, int32_t rune, GoQuoting quoting,
                            GoOnFailure_ on_failure) {
    return quote_rune((Output){arena, bytes, on_failure}, rune, quoting).len >= 0;
}
