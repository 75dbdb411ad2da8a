/*
 * The tree, and the parser that builds it. The parser knows all of Go's syntax. What is not
 * supported leaves no trace in the tree: the first such thing is reported once the text has parsed.
 */
#ifndef CLI_GO_SYNTAX_H
#define CLI_GO_SYNTAX_H

#include "scan.h"

/* Each comment says which fields of a node hold what. A part in brackets may be NULL or empty. */
typedef enum NodeKind {
    NODE_UNSUPPORTED,
    NODE_NAME,      /* text */
    NODE_LITERAL,   /* text, of the kind `token` */
    NODE_COMPOSITE, /* [x]{list} */
    NODE_PAIR,      /* x: y */
    NODE_CLOSURE,   /* x body, where x is a NODE_FUNC_TYPE */
    NODE_PAREN,     /* (x) */
    NODE_SELECT,    /* x.text */
    NODE_INDEX,  /* x[y]; after checking, with `dots` if it also gives whether the key is there */
    NODE_SLICE,  /* x[[y]:[z]:[max]] */
    NODE_CALL,   /* x(list), with `dots` if the last is spread */
    NODE_UNARY,  /* op x */
    NODE_BINARY, /* x op y */

    NODE_ARRAY_TYPE,  /* [[x]]y, with `dots` for [...]y */
    NODE_MAP_TYPE,    /* map[x]y */
    NODE_STRUCT_TYPE, /* struct{list} */
    NODE_FUNC_TYPE,   /* func(list) (values) */
    NODE_FIELD,       /* [text] x: a field or a parameter, with `dots` if variadic */

    /* The checker makes these out of calls, and of what is implied. */
    NODE_CONVERT, /* type(x) */
    NODE_BUILTIN, /* builtin(list) */
    NODE_FIRST,   /* the first result of x. All of them are kept in the variable `symbol` */
    NODE_ZERO,    /* nil, or another zero value */

    NODE_EMPTY,
    NODE_BLOCK,      /* {list} */
    NODE_GROUP,      /* the declarations `list`, which open no scope */
    NODE_IMPORT,     /* import [text] x */
    NODE_CONST,      /* const list [x] = values, where iota is `number` */
    NODE_TYPE,       /* type text x */
    NODE_ALIAS,      /* type text = x */
    NODE_VAR,        /* var list [x] = [values] */
    NODE_FUNC,       /* func ([y]) text x body */
    NODE_EXPRESSION, /* x */
    NODE_DEFINE,     /* list := values */
    NODE_ASSIGN,     /* list = values */
    NODE_UPDATE,     /* x op= y, and x++ and x-- with a y of 1 */
    NODE_IF,         /* if [init]; x body else [y] */
    NODE_FOR,        /* for [init]; [x]; [y] body */
    NODE_RANGE,      /* for [list] := range x body, with `defines` unless the sign is = */
    NODE_SWITCH,     /* switch [init]; [x] {list} */
    NODE_CASE,       /* case [values]: body */
    NODE_LABEL,      /* text: x */
    NODE_BREAK,      /* break [text] */
    NODE_CONTINUE,   /* continue [text] */
    NODE_GOTO,       /* goto text */
    NODE_FALLTHROUGH,
    NODE_RETURN, /* return [values] */
    NODE_DEFER   /* defer x */
} NodeKind;

/* As unary operators, OP_MUL follows a pointer, OP_AND takes an address and OP_XOR complements. */
typedef enum Operator {
    OP_ADD,
    OP_SUB,
    OP_MUL,
    OP_DIV,
    OP_REM,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_AND_NOT,
    OP_SHL,
    OP_SHR,
    OP_EQ,
    OP_NE,
    OP_LT,
    OP_LE,
    OP_GT,
    OP_GE,
    OP_BOTH,
    OP_EITHER,
    OP_NOT,
    OP_NONE
} Operator;

extern const char *const operator_signs[];

static inline bool is_shift(Operator op) {
    return op == OP_SHL || op == OP_SHR;
}

static inline bool is_comparison(Operator op) {
    return op >= OP_EQ && op <= OP_GE;
}

/* Whether a comparison holds of operands whose order is negative, zero or positive. */
static inline bool order_satisfies(Operator op, int order) {
    if (order < 0)
        return op == OP_NE || op == OP_LT || op == OP_LE;
    if (order > 0)
        return op == OP_NE || op == OP_GT || op == OP_GE;
    return op == OP_EQ || op == OP_LE || op == OP_GE;
}

typedef enum Builtin {
    BUILTIN_APPEND,
    BUILTIN_CAP,
    BUILTIN_LEN,
    BUILTIN_MAKE,
    BUILTIN_MAX,
    BUILTIN_MIN,
    BUILTIN_NEW,
    BUILTIN_SIZEOF,
    BUILTIN_CLEAR, /* from here on, a call may stand as a statement */
    BUILTIN_COPY,
    BUILTIN_DELETE,
    BUILTIN_PANIC,
    BUILTIN_PRINT,
    BUILTIN_PRINTLN,
    BUILTIN_RECOVER
} Builtin;

typedef struct Node Node;
GO_SLICE(Nodes, Node *);

struct Node {
    NodeKind kind;
    TokenKind token;
    Operator op;
    int start, end; /* its text; for a statement with a body, and for a function, the head's */
    int at;         /* where a fault is shown: its operator or bracket, or else its start */
    GoStr text;
    Node *x, *y, *z, *max, *init, *body;
    Nodes list, values;
    bool dots, defines;
    int64_t number; /* after checking, also a field's offset, and an element's index in a literal */

    /* What the checker adds. */
    const struct Type *type;
    const struct Constant *constant;
    struct Symbol *symbol;     /* what a name stands for; NULL for _ */
    struct Function *function; /* of a closure, or of a name or selector that stands for one */
    Node *target;              /* the statement that a break, continue or goto names */
    Builtin builtin;
    int first_slot, end_slot; /* the variables that a statement's scope declares */
    bool addressable;
    bool early;  /* it has a call in it, so it is evaluated before its neighbours that have none */
    bool broken; /* some break leaves this statement */
    uint64_t value; /* a constant, as it lies in memory; for a string, the machine's copy */
};

typedef struct File {
    bool whole; /* it has a package clause, and is held to all of Go's rules */
    Nodes list; /* declarations; unless it is whole, statements too */
} File;

File parse_file(Source *source);

/* A type or an expression from the library. All its parts are at the place `at` of the source. */
Node *parse_fragment(Source *source, const char *text, int at);

/* A node with the place and text of `like`. */
Node *new_node(Source *source, NodeKind kind, const Node *like);

static inline Node *without_parens(Node *node) {
    while (node->kind == NODE_PAREN)
        node = node->x;
    return node;
}

static inline bool is_blank_name(const Node *node) {
    return node->kind == NODE_NAME && is_word(node->text, "_");
}

#endif
