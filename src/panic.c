/* The panic handler, and the texts of Go's bounds panics. */
#include <gobits/internal/owner.h>
#include <gobits/internal/slice/bounds.h>
#include <gobits/panic.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "panic.h"
#include "platform/atomic.h"
#include "platform/process.h"

/* One copy of the library's function for go_before_panic_handler_. */
typedef struct PanicCleanUp {
    void (*run)(void);
    struct PanicCleanUp *next;
} PanicCleanUp;

GO_ONE_PER_PROCESS_ struct GoPanics_ {
    GoPanicHandler handler;
    PanicCleanUp *clean_ups;
    uint32_t lock;
    uint32_t cleaning; /* how many threads are going through the clean-ups */
} go_panics_ = {NULL, NULL, 0, 0};

static PanicCleanUp own_clean_up;

void go_before_panic_handler_(void (*clean_up)(void)) {
    go_brief_lock_(&go_panics_.lock);
    if (!own_clean_up.run) {
        own_clean_up = (PanicCleanUp){clean_up, go_panics_.clean_ups};
        GO_PUBLISH_(go_panics_.clean_ups, &own_clean_up);
    }
    go_brief_unlock_(&go_panics_.lock);
}

/* The wait is bounded, since a clean-up that itself panics never ends. */
GO_AT_UNLOAD_ GO_COLD_ GO_UNUSED_ static void panic_forget_own_clean_up(void) {
    if (!own_clean_up.run)
        return;
    go_brief_lock_(&go_panics_.lock);
    for (PanicCleanUp **link = &go_panics_.clean_ups; *link; link = &(*link)->next)
        if (*link == &own_clean_up) {
            GO_PUBLISH_(*link, own_clean_up.next);
            break;
        }
    go_brief_unlock_(&go_panics_.lock);
    for (int waits = 0; waits < 100 && GO_OBSERVE_(go_panics_.cleaning); waits++)
        go_brief_pause_();
}

static void panic_count_cleaning(uint32_t change) {
    go_brief_lock_(&go_panics_.lock);
    GO_PUBLISH_(go_panics_.cleaning, go_panics_.cleaning + change);
    go_brief_unlock_(&go_panics_.lock);
}

static void panic_clean_up(void) {
    panic_count_cleaning(1);
    for (PanicCleanUp *each = GO_OBSERVE_(go_panics_.clean_ups); each;
         each = GO_OBSERVE_(each->next))
        each->run();
    panic_count_cleaning((uint32_t)-1);
}

GoPanicHandler go_set_panic_handler(GoPanicHandler handler) {
    GoPanicHandler previous = GO_PEEK_(go_panics_.handler);
    GO_POKE_(go_panics_.handler, handler);
    return previous;
}

void go_panic_(GoPanicKind kind, const char *format, ...) {
    char message[256];
    va_list args;
    va_start(args, format);
    /* clang-tidy 14 loses track of va_start when it checks several files in one run. */
    vsnprintf(message, sizeof message, format, args); /* NOLINT(clang-analyzer-valist.*) */
    va_end(args);

    GoPanicHandler handler = GO_PEEK_(go_panics_.handler);
    if (handler && GO_PEEK_(go_panics_.clean_ups))
        panic_clean_up();
    go_abandon_owners_();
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
