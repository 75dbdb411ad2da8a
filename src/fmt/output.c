/* The printer's text, which starts on the stack, and its way to each destination. */
#include <gobits/io.h>

#include <errno.h>

#include "printer.h"

void *go_printer_resize_(Printer *p, void *block, size_t old_size, size_t size) {
    const GoAlloc *alloc = p->in_arena ? go_arena_allocator(p->arena) : p->alloc;
    void *resized = NULL;
    if (size <= GO_MAX_ALLOC_)
        resized = go_resize_(alloc, block, old_size, size, GO_ALIGNOF_(GoFmtEntry_));
    if (size && !resized) {
        p->failed = true;
        p->cap = p->len;
    }
    return resized;
}

bool go_printer_grow_(Printer *p, uint64_t n) {
    if (p->failed)
        return false;
    uint64_t needed = (uint64_t)p->len + n, doubled = 2 * (uint64_t)p->cap;
    uint64_t cap = doubled > needed && doubled <= GO_MAX_ALLOC_ ? doubled : needed;
    char *ptr = go_printer_resize_(p, p->held ? p->ptr : NULL, p->held,
                                   cap <= GO_MAX_ALLOC_ ? (size_t)cap : SIZE_MAX);
    if (!ptr)
        return false;
    if (!p->held)
        memcpy(ptr, p->ptr, (size_t)p->len);
    p->ptr = ptr;
    p->cap = (ptrdiff_t)cap;
    p->held = (size_t)cap;
    return true;
}

void go_printer_write_(Printer *p, GoStr s) {
    char *to = printer_room(p, (uint64_t)s.len);
    if (to) {
        p->len += s.len;
        go_copy_short_(to, s.ptr, (size_t)s.len);
    }
}

void go_printer_insert_(Printer *p, ptrdiff_t at, char byte, ptrdiff_t n) {
    if (n <= 0 || !printer_room(p, (uint64_t)n))
        return;
    if (at < p->len)
        memmove(p->ptr + at + n, p->ptr + at, (size_t)(p->len - at));
    memset(p->ptr + at, byte, (size_t)n);
    p->len += n;
}

void go_printer_pad_(Printer *p, ptrdiff_t start, bool zeros) {
    ptrdiff_t missing = p->spec.width;
    GoRuneIter it = go_str_range(go_str_view_unchecked_(p->ptr + start, p->len - start));
    while (missing && go_rune_next(&it))
        missing--;
    if (p->spec.minus)
        go_printer_insert_(p, p->len, ' ', missing);
    else
        go_printer_insert_(p, start, zeros && p->spec.zero ? '0' : ' ', missing);
}

/* Leaves `on_stack` as it is, which an initializer would not. */
static Printer *printer_start(Printer *p, const GoAlloc *alloc) {
    p->ptr = p->on_stack;
    p->len = 0;
    p->cap = PRINTER_ON_STACK;
    p->failed = p->in_arena = false;
    p->alloc = alloc;
    p->held = 0;
    return p;
}

static Printer *printer_start_in(Printer *p, GoArena *arena) {
    printer_start(p, NULL)->in_arena = true;
    p->arena = arena;
    return p;
}

static GoStr printer_text(const Printer *p) {
    return go_str_view_unchecked_(p->ptr, p->len);
}

/* A panic comes only after the printer's memory is freed. */
static int printer_finish(Printer *p, bool delivered, GoOnFailure_ on_failure) {
    if (p->held)
        go_printer_resize_(p, p->ptr, p->held, 0);
    go_must_(delivered || on_failure != GO_OR_PANIC_);
    return delivered ? 0 : ENOMEM;
}

int go_fmt_to_file_(FILE *file, GoOnFailure_ ignored, GoFmtStyle_ style, const GoFmtValue_ *values,
                    ptrdiff_t count) {
    (void)ignored;
    Printer p;
    go_print_all_(printer_start(&p, NULL), style, values, count);
    int error = p.failed ? ENOMEM : go_str_write(file, printer_text(&p));
    printer_finish(&p, true, GO_OR_REPORT_);
    return error;
}

int go_fmt_to_buffer_(GoBuffer *buffer, GoOnFailure_ on_failure, GoFmtStyle_ style,
                      const GoFmtValue_ *values, ptrdiff_t count) {
    Printer p;
    go_print_all_(printer_start(&p, buffer->alloc_), style, values, count);
    return printer_finish(&p, !p.failed && go_buffer_try_write(buffer, printer_text(&p)),
                          on_failure);
}

int go_fmt_to_builder_(GoBuilder *builder, GoOnFailure_ on_failure, GoFmtStyle_ style,
                       const GoFmtValue_ *values, ptrdiff_t count) {
    go_builder_write(builder, GO_STR("")); /* a copied builder panics now, with nothing held */
    Printer p;
    go_print_all_(printer_start_in(&p, builder->arena_), style, values, count);
    return printer_finish(&p, !p.failed && go_builder_try_write(builder, printer_text(&p)),
                          on_failure);
}

GoStr go_fmt_to_str_(GoArena *arena, GoOnFailure_ on_failure, GoFmtStyle_ style,
                     const GoFmtValue_ *values, ptrdiff_t count) {
    Printer p;
    go_print_all_(printer_start_in(&p, arena), style, values, count);
    char *text = p.failed ? NULL : go_arena_take_(arena, (size_t)p.len, 1);
    if (text)
        memcpy(text, p.ptr, (size_t)p.len);
    return go_str_view_unchecked_(text, printer_finish(&p, text != NULL, on_failure) ? -1 : p.len);
}
