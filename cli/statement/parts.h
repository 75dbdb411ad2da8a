/* What the files of the statement runner share. A fault leaves by longjmp; one arena holds all. */
#ifndef CLI_STATEMENT_PARTS_H
#define CLI_STATEMENT_PARTS_H

#include <setjmp.h>

#include "statement.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_BREAK, /* a semicolon, or a newline where Go inserts one */
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_SYMBOL
} TokenKind;

typedef struct Token {
    TokenKind kind;
    ptrdiff_t at;
    GoStr text;
} Token;

typedef struct Program {
    GoStr source;
    Token token;
    ptrdiff_t previous_end; /* of the token before */
    int depth;

    GoArena *arena;
    Variable variables[STATEMENT_MAX_VARIABLES];
    int variable_count, step, backings;
    ptrdiff_t elements; /* allocated so far */
    GoStrSlice notes;

    ptrdiff_t panic_at; /* the place to blame if the library panics */
    StatementError *error;
    jmp_buf escape;
} Program;

/* A value, and where an assignment to the expression would go. */
typedef struct Operand {
    Value value;
    ptrdiff_t at;
    Variable *variable; /* the expression is this variable */
    int64_t *element;   /* or this element, of value.backing */
    Variable *owner;    /* through which the element is named, if any */
    bool is_entry;      /* or the entry of value.map with this key */
    TableKey key;
    bool is_statement; /* a call that may stand alone */
} Operand;

/* scan.c */

GO_NORETURN_ void fail_at(Program *p, ptrdiff_t at, const char *format, ...) GO_PRINTF_(3, 4);
GO_NORETURN_ void fail_expecting(Program *p, const char *wanted);
void advance(Program *p);
bool looking_at(const Program *p, const char *text);
bool consume(Program *p, const char *text);
void expect(Program *p, const char *text);

/* memory.c */

void note(Program *p, const char *format, ...) GO_PRINTF_(2, 3);
Variable *find_variable(Program *p, GoStr name);
/* A zeroed slice on a new backing array. */
Value make_ints(Program *p, ptrdiff_t at, int64_t len, int64_t cap);
/* Reports that src is about to be written at dst, and who but `writer` will see it. */
void announce_write(Program *p, Backing *backing, const int64_t *dst, Ints src,
                    const Variable *writer);
Value append_ints(Program *p, ptrdiff_t at, Value slice, Ints more);

/* literal.c */

bool looking_at_type(const Program *p);
/* The zero value of the type, without storage. `[...]int` has length -1. */
Value parse_type(Program *p);
/* Gives an array from parse_type its storage. */
Value zero_value(Program *p, ptrdiff_t at, Value type);
Value parse_literal(Program *p);
TableKey parse_key(Program *p, ValueType map_type, bool *constant);

/* call.c */

/* A call of a built-in function, if the present token names one. */
bool parse_call(Program *p, Operand *result);

/* expr.c */

Operand parse_expression(Program *p);
/* An expression that must have this type. */
Value parse_typed(Program *p, ValueType type);
GO_NORETURN_ void fail_type(Program *p, const Operand *operand, const char *wanted);
Value arithmetic(Program *p, Token sign, Value a, Value b);

static inline Value int_value(int64_t number, bool constant) {
    return (Value){.type = VALUE_INT, .constant = constant, .number = number};
}

static inline bool is_map(Value value) {
    return value.type == VALUE_INT_MAP || value.type == VALUE_STRING_MAP;
}

/* An index or size for the library. Where that is narrower than Go's int, a large one stays large.
 */
static inline ptrdiff_t as_size(int64_t n) {
    return n == (ptrdiff_t)n ? (ptrdiff_t)n : n < 0 ? PTRDIFF_MIN : PTRDIFF_MAX;
}

#endif
