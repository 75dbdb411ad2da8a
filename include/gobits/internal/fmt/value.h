/*
 * What the formatter prints: values that carry a description of their type, as Go's `any` does.
 * The macros of <gobits/fmt.h> make them from C's types. A program that has types of its own at run
 * time, such as an interpreter, describes those and calls the same functions.
 *
 * The formatter knows the layout of nothing that has parts. It asks the type for each *item*: an
 * element, a field, or what a pointer points to.
 */
#ifndef GOBITS_INTERNAL_FMT_VALUE_H
#define GOBITS_INTERNAL_FMT_VALUE_H

#include <gobits/buffer.h>
#include <gobits/builder.h>

#include <stdio.h>

GO_BEGIN_C_

/* Beside each kind stand the members of a GoFmtValue_ that it uses. */
typedef enum GoFmtKind_ {
    GO_FMT_BOOL_,     /* as.bits, 0 or 1 */
    GO_FMT_INT_,      /* as.bits, with the sign extended to 64 bits */
    GO_FMT_UINT_,     /* as.bits */
    GO_FMT_FLOAT_,    /* as.real */
    GO_FMT_STRING_,   /* as.ptr and len */
    GO_FMT_C_STRING_, /* as.ptr, which is not NULL */
    GO_FMT_POINTER_,  /* as.ptr; a function is one too */
    GO_FMT_STRUCT_,   /* len, the number of fields */
    GO_FMT_ARRAY_,    /* len */
    GO_FMT_SLICE_,    /* len, or GO_FMT_NIL_; %p prints as.ptr */
    GO_FMT_MAP_       /* len, or GO_FMT_NIL_; %p prints as.ptr */
} GoFmtKind_;

/* The `len` of a nil slice or map. */
#define GO_FMT_NIL_ (-1)

typedef struct GoFmtValue_ {
    const struct GoFmtType_ *type; /* NULL for Go's untyped nil */
    union {
        uint64_t bits;
        double real;
        const void *ptr; /* of a value with items: whatever its type's functions need */
    } as;
    ptrdiff_t len;
} GoFmtValue_;

typedef struct GoFmtEntry_ {
    GoFmtValue_ key, val;
} GoFmtEntry_;

/* To give its functions more to go on, make this the first member of a larger struct. */
typedef struct GoFmtType_ {
    GoFmtKind_ kind;
    bool keeps_order; /* the entries print as they are given, and not in the order of their keys */
    bool is_c_int;    /* which is the type of C's `true` and `a == b`, so %t takes its 0 and 1 */
    size_t size;      /* a number's, in bytes; the length of an array that has no name */
    /* What %T prints, such as "main.Point". A type with an `elem` may have none, and is spelled. */
    const char *name;
    const struct GoFmtType_ *key;  /* of a map that has no name */
    const struct GoFmtType_ *elem; /* of an array, a slice, and a pointer or map with no name */
    /*
     * Item i of a struct, array or slice, or item 0 of a pointer that is not nil. A pointer may
     * have no such function, and then always prints as an address.
     */
    GoFmtValue_ (*item)(const GoFmtValue_ *whole, ptrdiff_t i);
    const char *(*field_name)(const GoFmtValue_ *whole, ptrdiff_t i); /* of a struct */
    void (*entries)(const GoFmtValue_ *map, GoFmtEntry_ *out);        /* all `len`, in any order */
    /* Either may be NULL. The first is Go's String or Error method, for the verbs of a string. */
    GoStr (*string)(const GoFmtValue_ *value);
    uint64_t (*address)(const GoFmtValue_ *value); /* what prints for an `as.ptr` that is not nil */
} GoFmtType_;

/* Items nested deeper than this print as `%!v(TOODEEP)`, so a value that holds itself ends. */
#define GO_FMT_DEPTH_MAX_ 100

/* Which of Go's three families a call belongs to. */
typedef enum GoFmtStyle_ {
    GO_FMT_PRINTF_, /* the first value is the format, a string of either kind */
    GO_FMT_PRINT_,
    GO_FMT_PRINTLN_
} GoFmtStyle_;

/*
 * Each formats `count` values, and then hands over all the text at once, or none of it. So a value
 * may lie in the destination. Long text, and a map's entries, wait in memory from the destination's
 * allocator, and formatting stops as soon as that refuses: a limit on it bounds the work too.
 *
 * The first returns 0 or a value of `errno`. The others return 0, or ENOMEM under GO_OR_REPORT_.
 */
GO_API_ int go_fmt_to_file_(FILE *file, GoOnFailure_ ignored, GoFmtStyle_ style,
                            const GoFmtValue_ *values, ptrdiff_t count);
GO_API_ int go_fmt_to_buffer_(GoBuffer *buffer, GoOnFailure_ on_failure, GoFmtStyle_ style,
                              const GoFmtValue_ *values, ptrdiff_t count);
GO_API_ int go_fmt_to_builder_(GoBuilder *builder, GoOnFailure_ on_failure, GoFmtStyle_ style,
                               const GoFmtValue_ *values, ptrdiff_t count);

/* Returns the text, in the arena. Under GO_OR_REPORT_, a negative length means failure. */
GO_API_ GoStr go_fmt_to_str_(GoArena *arena, GoOnFailure_ on_failure, GoFmtStyle_ style,
                             const GoFmtValue_ *values, ptrdiff_t count);

GO_END_C_

#endif
