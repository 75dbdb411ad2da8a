/*
 * A small interpreter of Go. A program passes through four stages, each with a header of its own:
 *
 *     text --scan.h--> tokens --syntax.h--> tree --check.h--> typed tree --machine.h--> output
 *
 * This header has what all of them share: the text, and the *fault* that ends any stage early.
 * A *place* is an offset in the text, in bytes.
 */
#ifndef CLI_GO_SOURCE_H
#define CLI_GO_SOURCE_H

#include <setjmp.h>

#include <gobits.h>
#include <gobits/unicode.h>

#define MAX_SOURCE_BYTES 65536
#define MAX_NESTING 200

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

typedef enum FaultKind {
    FAULT_NONE,
    FAULT_SYNTAX,      /* the text is not Go */
    FAULT_TYPE,        /* Go's compiler would refuse it */
    FAULT_UNSUPPORTED, /* it may well be Go, but is not run here */
    FAULT_PANIC,
    FAULT_LIMIT
} FaultKind;

typedef struct Fault {
    FaultKind kind;
    int at;
    const char *message; /* printable, on one line; it lives in the source's arena */
} Fault;

typedef struct Source {
    GoStr text;
    GoArena *arena; /* holds the tokens, the tree and the types */
    int64_t effort; /* spent so far on parsing and checking */
    Fault fault;
    jmp_buf escape; /* where a fault goes */
} Source;

GO_NORETURN_ void fail(Source *source, FaultKind kind, int at, const char *format, ...)
    GO_PRINTF_(4, 5);
GO_NORETURN_ void fail_with(Source *source, FaultKind kind, int at, GoStr message);

/* A short text can ask for any amount of work, by repeating constants. This puts an end to it. */
void spend_effort(Source *source, int at, int64_t effort);

/* The text with Go's escapes for all that is not printable, and otherwise unchanged. */
GoStr printable(GoArena *arena, GoStr text);

/* The text, cut between runes and ended with an ellipsis if it has more than `most` bytes. */
GoStr shortened(GoArena *arena, GoStr text, ptrdiff_t most);

static inline bool is_word(GoStr text, const char *word) {
    return go_str_equal(text, go_str(word));
}

#endif
