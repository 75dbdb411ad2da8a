/*
 * Reads a format. A directive is, with every part but the verb optional:
 *
 *     %  flags  [n] width  . [n] precision  [n] verb
 *
 * A width or a precision is digits, or * to take the next argument. [n] makes the nth the next.
 * Every fault is shown in the text, in Go's words.
 */
#include "printer.h"

/* Go's limit on a width or a precision. One in digits may have a digit more. */
#define FMT_NUMBER_MOST 1000000

typedef struct FormatReader {
    const char *at, *end;
    const GoFmtValue_ *arguments;
    ptrdiff_t count, next;
    bool has_indexes; /* the format has one, so unused arguments are no fault */
    bool after_index; /* the last part read was one */
    bool bad_index;   /* in the present directive */
} FormatReader;

static const FmtSpec plain_spec = {.precision = NO_PRECISION};

GO_INLINE_ bool format_takes(FormatReader *in, char c) {
    bool is_next = in->at < in->end && *in->at == c;
    in->at += is_next;
    return is_next;
}

/* The number at *at, or -1 if there is none. One that is too large uses up the text. */
GO_INLINE_ int format_number(const char **at, const char *end) {
    int number = -1;
    for (; *at < end && **at >= '0' && **at <= '9'; ++*at) {
        if (number > FMT_NUMBER_MOST) {
            *at = end;
            return -1;
        }
        number = (number < 0 ? 0 : number * 10) + (**at - '0');
    }
    return number;
}

/* Reads what follows a [. */
static void format_index_inside(FormatReader *in) {
    const char *close =
        in->end - in->at > 1 ? memchr(in->at, ']', (size_t)(in->end - in->at)) : NULL;
    int index = close ? format_number(&in->at, close) : -1;
    in->has_indexes = true;
    in->after_index = index >= 0 && in->at == close;
    if (close)
        in->at = close + 1;
    if (in->after_index && index >= 1 && index <= in->count)
        in->next = index - 1;
    else
        in->bad_index = true;
}

GO_INLINE_ void format_index(FormatReader *in) {
    in->after_index = false;
    if (format_takes(in, '['))
        format_index_inside(in);
}

/* Takes the argument of a *. False if there is none, or it is no integer within the limit. */
static bool format_star(FormatReader *in, int *number) {
    in->after_index = false;
    if (in->next >= in->count)
        return false;
    const GoFmtValue_ *value = &in->arguments[in->next++];
    if (!value->type || (value->type->kind != GO_FMT_INT_ && value->type->kind != GO_FMT_UINT_))
        return false;
    bool negative = value->type->kind == GO_FMT_INT_ && value->as.bits >> 63;
    uint64_t size = negative ? 0 - value->as.bits : value->as.bits;
    if (size > FMT_NUMBER_MOST)
        return false;
    *number = negative ? -(int)size : (int)size;
    return true;
}

GO_INLINE_ void format_flags(FormatReader *in, FmtSpec *spec) {
    for (; in->at < in->end; in->at++) {
        switch (*in->at) {
        case '+':
            spec->plus = true;
            break;
        case '-':
            spec->minus = true;
            break;
        case '#':
            spec->sharp = true;
            break;
        case ' ':
            spec->space = true;
            break;
        case '0':
            spec->zero = true;
            break;
        default:
            return;
        }
    }
}

GO_INLINE_ void format_width(Printer *p, FormatReader *in) {
    format_index(in);
    int width = 0;
    if (format_takes(in, '*')) {
        if (!format_star(in, &width))
            PRINT_LITERAL(p, "%!(BADWIDTH)");
        p->spec.minus |= width < 0;
        p->spec.width = width < 0 ? -width : width;
    } else if ((width = format_number(&in->at, in->end)) >= 0) {
        in->bad_index |= in->after_index;
        p->spec.width = width;
    }
}

/* A point that ends the format is a verb. */
GO_INLINE_ void format_precision(Printer *p, FormatReader *in) {
    if (in->end - in->at < 2 || !format_takes(in, '.'))
        return;
    in->bad_index |= in->after_index;
    format_index(in);
    int precision = 0;
    if (!format_takes(in, '*')) {
        precision = format_number(&in->at, in->end);
        p->spec.precision = precision < 0 ? 0 : precision;
    } else if (format_star(in, &precision) && precision >= 0) {
        p->spec.precision = precision;
    } else {
        PRINT_LITERAL(p, "%!(BADPREC)");
    }
}

static void print_fault(Printer *p, int32_t verb, GoStr fault) {
    PRINT_LITERAL(p, "%!");
    printer_rune(p, verb);
    go_printer_write_(p, fault);
}

/* Reads and prints what follows a %. */
GO_INLINE_ void print_directive(Printer *p, FormatReader *in) {
    p->spec = plain_spec;
    in->bad_index = false;
    if (in->at == in->end || (uint8_t)*in->at < 'a') { /* most directives are a verb alone */
        format_flags(in, &p->spec);
        format_width(p, in);
        format_precision(p, in);
        if (!in->after_index)
            format_index(in);
        if (in->at == in->end) {
            PRINT_LITERAL(p, "%!(NOVERB)");
            return;
        }
    }
    int width;
    int32_t verb = go_utf8_decode_(go_str_view_unchecked_(in->at, in->end - in->at), 0, &width);
    in->at += width;
    if (verb == 'v') {
        p->spec.names = p->spec.plus;
        p->spec.syntax = p->spec.sharp;
        p->spec.plus = p->spec.sharp = false;
    }
    if (verb == '%')
        printer_byte(p, '%');
    else if (in->bad_index)
        print_fault(p, verb, GO_STR("(BADINDEX)"));
    else if (in->next >= in->count)
        print_fault(p, verb, GO_STR("(MISSING)"));
    else
        go_print_argument_(p, &in->arguments[in->next++], verb);
}

static void print_unused(Printer *p, const GoFmtValue_ *values, ptrdiff_t count) {
    p->spec = plain_spec;
    PRINT_LITERAL(p, "%!(EXTRA ");
    for (ptrdiff_t i = 0; i < count; i++) {
        if (i)
            PRINT_LITERAL(p, ", ");
        if (values[i].type) {
            go_print_type_(p, &values[i]);
            printer_byte(p, '=');
        }
        go_print_argument_(p, &values[i], 'v');
    }
    printer_byte(p, ')');
}

/* Copies the text up to the next %. It is usually a few bytes, too few to pay for memchr. */
GO_INLINE_ void print_plain_text(Printer *p, FormatReader *in) {
    const char *at = in->at, *end = in->end;
    char *to = printer_room(p, (uint64_t)(end - at));
    if (!to) {
        in->at = end;
        return;
    }
    while (at < end && *at != '%')
        *to++ = *at++;
    p->len = to - p->ptr;
    in->at = at;
}

static void print_formatted(Printer *p, const GoFmtValue_ *values, ptrdiff_t count) {
    GoStr format = go_str_view_unchecked_(values->as.ptr, values->len);
    if (values->type->kind == GO_FMT_C_STRING_)
        format = go_str(format.ptr);
    const char *start = format.len ? format.ptr : "";
    FormatReader in = {start, start + format.len, values + 1, count - 1, 0, false, false, false};
    for (print_plain_text(p, &in); format_takes(&in, '%'); print_plain_text(p, &in))
        print_directive(p, &in);
    if (!in.has_indexes && in.next < in.count)
        print_unused(p, in.arguments + in.next, in.count - in.next);
}

static bool is_string_value(const GoFmtValue_ *value) {
    return value->type &&
           (value->type->kind == GO_FMT_STRING_ || value->type->kind == GO_FMT_C_STRING_);
}

void go_print_all_(Printer *p, GoFmtStyle_ style, const GoFmtValue_ *values, ptrdiff_t count) {
    if (style == GO_FMT_PRINTF_) {
        print_formatted(p, values, count);
        return;
    }
    p->spec = plain_spec;
    bool is_line = style == GO_FMT_PRINTLN_;
    for (ptrdiff_t i = 0; i < count; i++) {
        if (i && (is_line || !(is_string_value(&values[i - 1]) || is_string_value(&values[i]))))
            printer_byte(p, ' ');
        go_print_argument_(p, &values[i], 'v');
    }
    if (is_line)
        printer_byte(p, '\n');
}
