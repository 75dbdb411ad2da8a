/* The fields of strings and quoted runes. A precision counts runes, but for %x, bytes. */
#include "../numbers/escape.h"
#include "printer.h"

bool go_fmt_is_printable_(int32_t rune) {
    int passed = 0; /* the edges that are not above the rune */
    for (int end = go_printable_edge_count_; passed < end;) {
        int middle = (passed + end) / 2;
        if (go_printable_edges_[middle] <= (uint32_t)rune)
            passed = middle + 1;
        else
            end = middle;
    }
    return passed % 2 != 0;
}

static GoStr first_runes(GoStr s, int count) {
    GoRuneIter it = go_str_range(s);
    while (count && go_rune_next(&it))
        count--;
    return go_str_part_(s, 0, it.offset + it.width);
}

GO_INLINE_ GoStr within_precision(const Printer *p, GoStr s) {
    return p->spec.precision == NO_PRECISION ? s : first_runes(s, p->spec.precision);
}

void go_printer_cut_(Printer *p, ptrdiff_t start) {
    if (!p->failed)
        p->len =
            start + within_precision(p, go_str_view_unchecked_(p->ptr + start, p->len - start)).len;
}

/* With the + flag, all that is not ASCII is escaped. */
static void print_quoted(Printer *p, GoStr s, char quote) {
    printer_byte(p, quote);
    ptrdiff_t copied = 0;
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
        if (it.width == 1 ? it.rune >= ' ' && it.rune <= '~' && it.rune != quote && it.rune != '\\'
                          : !p->spec.plus && go_fmt_is_printable_(it.rune))
            continue;
        go_printer_write_(p, go_str_part_(s, copied, it.offset));
        copied = it.offset + it.width;
        if (!printer_room(p, ESCAPE_LEN_MOST))
            return;
        p->len += write_escape(p->ptr + p->len, s, &it);
    }
    go_printer_write_(p, go_str_part_(s, copied, s.len));
    printer_byte(p, quote);
}

void go_print_quoted_rune_(Printer *p, int32_t rune) {
    ptrdiff_t start = p->len;
    char encoded[GO_UTF8_MAX];
    print_quoted(p, go_str_view_unchecked_(encoded, (go_rune_encode)(encoded, rune)), '\'');
    printer_end_field(p, start, true);
}

/* Whether it can be a raw literal of one line. */
static bool fits_in_backquotes(GoStr s) {
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);)
        if (it.width > 1 ? it.rune == 0xFEFF
                         : (it.rune < ' ' && it.rune != '\t') || it.rune == '`' || it.rune > '~')
            return false;
    return true;
}

static void print_string_literal(Printer *p, GoStr s) {
    if (p->spec.sharp && fits_in_backquotes(s)) {
        printer_byte(p, '`');
        go_printer_write_(p, s);
        printer_byte(p, '`');
    } else {
        print_quoted(p, s, '"');
    }
}

/* The space flag parts the bytes, and the # flag then gives each a prefix. */
static void print_hex_bytes(Printer *p, GoStr s, char verb) {
    const FmtSpec spec = p->spec;
    const char *digits = verb == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
    if (spec.precision != NO_PRECISION && spec.precision < s.len)
        s.len = spec.precision;
    for (ptrdiff_t i = 0; i < s.len; i++) {
        char *to = printer_room(p, sizeof " 0xff" - 1);
        if (!to)
            return;
        if (spec.space && i)
            *to++ = ' ';
        if (spec.sharp && (spec.space || !i)) {
            *to++ = '0';
            *to++ = verb;
        }
        *to++ = digits[(uint8_t)s.ptr[i] >> 4];
        *to++ = digits[s.ptr[i] & 0xF];
        p->len = to - p->ptr;
    }
}

bool go_print_string_(Printer *p, GoStr s, int32_t verb) {
    ptrdiff_t start = p->len;
    if (verb == 's' || (verb == 'v' && !p->spec.syntax))
        go_printer_write_(p, within_precision(p, s));
    else if (verb == 'q' || verb == 'v')
        print_string_literal(p, within_precision(p, s));
    else if (verb == 'x' || verb == 'X')
        print_hex_bytes(p, s, (char)verb);
    else
        return false;
    printer_end_field(p, start, true);
    return true;
}
