/*
 * Runs a few Go statements on real slices, arrays and maps of ints. It needs only the core library.
 * There are no loops, so each statement is evaluated as it is parsed.
 */
#ifndef CLI_STATEMENT_STATEMENT_H
#define CLI_STATEMENT_STATEMENT_H

#include <gobits.h>
#include <gobits/internal/command.h>

#define STATEMENT_MAX_BYTES 16384
#define STATEMENT_MAX_COUNT 100
#define STATEMENT_MAX_VARIABLES 32
#define STATEMENT_MAX_DEPTH 64
#define STATEMENT_MAX_CAP 65536
#define STATEMENT_MAX_ELEMENTS (16 * STATEMENT_MAX_CAP)

/* A map's key is one field or the other, as its type says. */
typedef struct TableKey {
    int64_t number;
    GoStr text;
} TableKey;

GO_SLICE(Ints, int64_t);
GO_MAP_STRUCT(Table, TableKey, int64_t, number, text);

/* A backing array. The latest statement wrote the elements whose `written` is its number. */
typedef struct Backing {
    int id; /* from 1, in order of allocation */
    Ints elements;
    uint8_t *written;
} Backing;

typedef enum ValueType {
    VALUE_NONE, /* what clear and delete give */
    VALUE_INT,
    VALUE_NIL,
    VALUE_SLICE,
    VALUE_ARRAY,
    VALUE_INT_MAP,
    VALUE_STRING_MAP
} ValueType;

typedef struct Value {
    ValueType type;
    bool constant;
    int64_t number;
    Ints ints;        /* a slice's header, or all of an array */
    Backing *backing; /* of `ints`; NULL if its capacity is 0 */
    Table map;
} Value;

typedef struct Variable {
    GoStr name;
    Value value;
} Variable;

/* The state after one statement. It is valid only during the observer's call. */
typedef struct Step {
    int number; /* from 1 */
    GoStr source;
    GoStrSlice notes; /* what happened, in printable ASCII */
    const Variable *variables;
    int variable_count;
} Step;

typedef void (*StepObserver)(const Step *step, void *ctx);

/* A fault in the source, a panic at run time or a limit passed. */
typedef struct StatementError {
    ptrdiff_t offset;
    char message[160]; /* printable ASCII */
} StatementError;

/*
 * Calls `observe`, unless it is NULL, after each statement. On an error it fills in `*error` and
 * returns false. It keeps no memory, and replaces the panic handler while it runs.
 */
bool statements_run(GoStr source, StepObserver observe, void *ctx, StatementError *error);

/* The type as Go writes it. */
GoStr value_type_name(GoArena *arena, Value value);

#endif
