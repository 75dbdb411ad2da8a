/*
 * What the formatter's files share.
 *
 *   directive  A % and what follows it, up to its *verb*. Its flags, width and precision are a
 * *spec*. field      The text of one number, string or the like. It is written, and then padded in
 * place. printer    The text so far, and the present spec.
 *
 * output.c       the printer's memory, padding, and the destinations
 * directives.c   reads a format, and gives each directive its argument
 * values.c       chooses by a value's kind and the verb, and prints what has items
 * numbers.c      the fields of numbers
 * strings.c      the fields of strings and runes, with printable.c
 * leaves.c       describes C's numbers, strings and pointers as values
 * containers.c   describes its containers
 *
 * Once memory has been refused, every write does nothing. So only loops need to ask.
 */
#ifndef GOBITS_SRC_FMT_PRINTER_H
#define GOBITS_SRC_FMT_PRINTER_H

#include <gobits/internal/fmt/value.h>
#include <gobits/utf8.h>

#define PRINTER_ON_STACK 1024
#define NO_PRECISION (-1)

typedef struct FmtSpec {
    int width; /* 0 for none */
    int precision;
    bool plus, minus, sharp, space, zero;
    bool names, syntax; /* %+v and %#v, which leave `plus` and `sharp` false */
    bool in_fault;      /* within %!d(...), where no String method is called */
} FmtSpec;

typedef struct Printer {
    char *ptr;
    ptrdiff_t len, cap;
    FmtSpec spec;
    bool failed;
    bool in_arena; /* memory comes from `arena`, and not from `alloc` */
    GoArena *arena;
    const GoAlloc *alloc;
    size_t held; /* the bytes at `ptr`, if they are allocated */
    char on_stack[PRINTER_ON_STACK];
} Printer;

/* output.c */

/* As an allocator's `resize`. A refusal fails the printer. */
void *go_printer_resize_(Printer *p, void *block, size_t old_size, size_t size);
bool go_printer_grow_(Printer *p, uint64_t n);
/* Adds bytes of one value at `at`, and moves up what follows. `n` may be 0 or less. */
void go_printer_insert_(Printer *p, ptrdiff_t at, char byte, ptrdiff_t n);
/* Pads the field that began at `start` to the width. With `zeros`, the 0 flag is heeded. */
void go_printer_pad_(Printer *p, ptrdiff_t start, bool zeros);

/* Where n more bytes may be written, or NULL. The caller adds to `len` those that it writes. */
GO_INLINE_ char *printer_room(Printer *p, uint64_t n) {
    if (GO_UNLIKELY_(n > (uint64_t)(p->cap - p->len)) && !go_printer_grow_(p, n))
        return NULL;
    return p->ptr + p->len;
}

void go_printer_write_(Printer *p, GoStr s);
#define PRINT_LITERAL(p, literal) go_printer_write_(p, GO_STR(literal))

GO_FUNC_ void printer_byte(Printer *p, char byte) {
    if (printer_room(p, 1))
        p->ptr[p->len++] = byte;
}

GO_FUNC_ void printer_rune(Printer *p, int32_t rune) {
    if (printer_room(p, GO_UTF8_MAX))
        p->len += (go_rune_encode)(p->ptr + p->len, rune);
}

GO_INLINE_ void printer_end_field(Printer *p, ptrdiff_t start, bool zeros) {
    if (p->spec.width)
        go_printer_pad_(p, start, zeros);
}

/* directives.c */

void go_print_all_(Printer *p, GoFmtStyle_ style, const GoFmtValue_ *values, ptrdiff_t count);

/* values.c */

void go_print_argument_(Printer *p, const GoFmtValue_ *value, int32_t verb);
void go_print_type_(Printer *p, const GoFmtValue_ *value);

/* numbers.c and strings.c. Those that take a verb return false if it does not suit. */

bool go_print_integer_(Printer *p, uint64_t bits, bool is_signed, int32_t verb);
bool go_print_float_(Printer *p, double value, size_t size, int32_t verb);
void go_print_address_(Printer *p, uint64_t address, bool with_prefix);
bool go_print_string_(Printer *p, GoStr s, int32_t verb);
void go_print_quoted_rune_(Printer *p, int32_t rune);
/* Cuts the field that began at `start` to the precision. */
void go_printer_cut_(Printer *p, ptrdiff_t start);

/* printable.c: where the runes that Go's strconv.IsPrint takes begin and end, in turn. */

extern const uint32_t go_printable_edges_[];
extern const int go_printable_edge_count_;
bool go_fmt_is_printable_(int32_t rune);

#endif
