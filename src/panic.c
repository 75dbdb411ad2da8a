/* The panic handler, and the texts of Go's bounds panics. */
#include <gobits/internal/slice/bounds.h>
#include <gobits/panic.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "panic.h"
#include "platform/atomic.h"

static GoPanicHandler panic_handler;
static void (*panic_clean_up)(void);

void go_before_panic_handler_(void (*clean_up)(void)) {
    GO_SHARED_STORE_(panic_clean_up, clean_up);
}

GoPanicHandler go_set_panic_handler(GoPanicHandler handler) {
    GoPanicHandler previous = GO_SHARED_LOAD_(panic_handler);
    GO_SHARED_STORE_(panic_handler, handler);
    return previous;
}

void go_panic_(GoPanicKind kind, const char *format, ...) {
    char message[256];
    va_list args;
    va_start(args, format);
    /* clang-tidy 14 loses track of va_start when it checks several files in one run. */
    vsnprintf(message, sizeof message, format, args); /* NOLINT(clang-analyzer-valist.*) */
    va_end(args);

    GoPanicHandler handler = GO_SHARED_LOAD_(panic_handler);
    void (*clean_up)(void) = GO_SHARED_LOAD_(panic_clean_up);
    if (handler && clean_up)
        clean_up();
    if (handler)
        handler(kind, message);
    bool fatal_in_go = kind == GO_PANIC_OUT_OF_MEMORY || kind == GO_PANIC_CONCURRENT;
    fprintf(stderr, "%s: %s\n", fatal_in_go ? "fatal error" : "panic", message);
    abort();
}

void go_panic_out_of_memory_(void) {
    go_panic_(GO_PANIC_OUT_OF_MEMORY, "out of memory");
}

void go_assertion_failed_(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: gobits: broken invariant: %s\n", file, line, condition);
    abort();
}

#define INDEX_TEXT "runtime error: index out of range "
#define SLICE_TEXT "runtime error: slice bounds out of range "

static const char *limit_name(GoLimit_ kind) {
    return kind == GO_LIMIT_LENGTH_ ? "length" : "capacity";
}

void go_panic_index_(ptrdiff_t index, ptrdiff_t len) {
    if (index < 0)
        go_panic_(GO_PANIC_BOUNDS, INDEX_TEXT "[%td]", index);
    go_panic_(GO_PANIC_BOUNDS, INDEX_TEXT "[%td] with length %td", index, len);
}

void go_panic_slice_(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t limit, GoLimit_ kind) {
    if (hi < 0)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[:%td]", hi);
    if (hi > limit)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[:%td] with %s %td", hi, limit_name(kind), limit);
    if (lo < 0)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[%td:]", lo);
    go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[%td:%td]", lo, hi);
}

void go_panic_slice3_(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t max, ptrdiff_t limit, GoLimit_ kind) {
    if (max < 0)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[::%td]", max);
    if (max > limit)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[::%td] with %s %td", max, limit_name(kind), limit);
    if (hi < 0)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[:%td:]", hi);
    if (hi > max)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[:%td:%td]", hi, max);
    if (lo < 0)
        go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[%td::]", lo);
    go_panic_(GO_PANIC_BOUNDS, SLICE_TEXT "[%td:%td:]", lo, hi);
}
