/*
 * Types, and the variables and functions of a checked program.
 *
 * Each type is made once, so identical types are one pointer. Sizes and offsets are those of Go on
 * amd64, on every platform.
 */
#ifndef CLI_GO_TYPE_H
#define CLI_GO_TYPE_H

#include "syntax.h"

#define MAX_TYPE_BYTES (1 << 28)

typedef enum TypeKind {
    TYPE_PENDING, /* a named type whose definition has not been read */
    TYPE_BOOL,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_STRING,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_TUPLE, /* a function's parameters or results, laid out as a struct */
    TYPE_SLICE, /* from here to TYPE_NIL, a value may be nil */
    TYPE_MAP,
    TYPE_POINTER,
    TYPE_FUNC,
    TYPE_BOX, /* `error`, and the interfaces that the library takes: a value with its type */
    TYPE_NIL,
    TYPE_GENERIC /* a function of the library, until its arguments settle its types */
} TypeKind;

typedef struct Type Type;
typedef struct Symbol Symbol;
typedef struct Function Function;
typedef struct Call Call;

typedef struct Field {
    GoStr name; /* a NUL follows it */
    const Type *type;
    bool embedded;
    int64_t offset;
} Field;

GO_SLICE(Fields, Field);
GO_SLICE(Symbols, Symbol *);
GO_SLICE(Functions, Function *);
GO_SLICE(Types, Type *);

typedef enum Progress { NOT_BEGUN, UNDER_WAY, DONE } Progress;

struct Type {
    TypeKind kind;
    const char *name;       /* as %T prints it */
    const Type *underlying; /* itself, unless it is declared by a program or the library */
    bool named, untyped, is_signed, variadic;
    const Type *key, *elem;
    int64_t len;
    Fields fields;
    const Type *params, *results; /* of a function, or of a box's method */
    const char *method;           /* that a box asks of its value, or NULL */
    Functions methods;

    Progress layout;
    int64_t size, align;
    int depth; /* of the arrays and structs within it */
    bool has_pointers, has_boxes, comparable;

    int index;      /* in Program.types */
    int at;         /* where it was first needed */
    Symbol *symbol; /* of a declared type */
};

typedef enum SymbolKind {
    SYMBOL_VAR,
    SYMBOL_CONST,
    SYMBOL_TYPE,
    SYMBOL_FUNC,
    SYMBOL_PACKAGE,
    SYMBOL_BUILTIN,
    SYMBOL_NIL,
    SYMBOL_IOTA,
    SYMBOL_UNSUPPORTED
} SymbolKind;

struct Symbol {
    SymbolKind kind;
    GoStr name; /* empty for a variable that the program cannot name */
    int at;
    const Type *type;
    const struct Constant *constant;
    Function
        *function; /* the function itself, or a variable's owner: NULL if that is the package */
    int slot;      /* a variable's index in its owner's list; a Builtin */
    Symbol *outer; /* of a captured variable: the same one, in the enclosing function */
    GoStr text;    /* a package's name; what is not supported */
    bool used, in_library;
    Node *declaration; /* if it is read at first use, as the package's are */
    struct Scope *scope;
    Progress progress;
    Symbols needs;    /* what its initializer or body refers to, in the package */
    int search;       /* the latest search of those that has come by */
    bool initialized; /* by the globals that are in order so far */
    Symbol *previous; /* in its scope */
};

struct Function {
    GoStr name;
    const Type *type; /* a method's receiver is its first parameter */
    Node *node;       /* a NODE_FUNC or a NODE_CLOSURE */
    void (*native)(Call *call);
    Symbols variables; /* the parameters, then the results, then the rest */
    Symbols captures;
    Function *parent;
    int closures;
    bool in_library, defers;
    uint64_t value; /* the machine's closure of it, if it captures nothing */
};

typedef struct Program {
    Source *source;
    Types types;
    Symbols globals;
    Symbols init_order; /* the first variable of each declaration of globals */
    Function *setup;    /* its frame serves the initializers of the globals */
    Functions inits;    /* the functions named init */
    Function *main;     /* of bare statements too */
    const Type *int_type, *byte_type, *string_type, *any_type, *runtime_error_type;
} Program;

/* Each gives the one type of its description, which may not be laid out yet. */
Type *new_type(Program *program, Type model);
const Type *intern_type(Program *program, Type model);

static inline bool is_numeric(const Type *t) {
    return t->kind == TYPE_INT || t->kind == TYPE_FLOAT;
}

static inline bool is_ordered(const Type *t) {
    return is_numeric(t) || t->kind == TYPE_STRING;
}

static inline bool is_basic(const Type *t) {
    return is_ordered(t) || t->kind == TYPE_BOOL;
}

static inline bool may_be_nil(const Type *t) {
    return t->kind >= TYPE_SLICE && t->kind <= TYPE_NIL;
}

static inline bool is_slice_of_integers(const Type *t, int size, bool is_signed) {
    return t->kind == TYPE_SLICE && t->elem->kind == TYPE_INT && t->elem->size == size &&
           t->elem->is_signed == is_signed;
}

static inline bool is_byte_slice(const Type *t) {
    return is_slice_of_integers(t, 1, false);
}

static inline bool is_rune_slice(const Type *t) {
    return is_slice_of_integers(t, 4, true);
}

/* Of an iterator, func(yield func(...) bool), the type of yield. Of any other type, NULL. */
const Type *yield_type(const Type *t);

#define MAX_EMBEDDING 8

/* What x.name means: the fields to follow from x, and then a method, unless the last field is it.
 */
typedef struct Selection {
    int matches; /* at the least depth that has any */
    const Field *path[MAX_EMBEDDING + 1];
    int length;
    Function *method;
    bool goes_deeper; /* there are fields past MAX_EMBEDDING, where the search did not look */
    int64_t effort;   /* that the search took */
} Selection;

Selection select_member(const Type *type, GoStr name);

/* Whether a value of the type has the selection's method without its address being taken. */
bool in_method_set(const Type *type, const Selection *selection);

#endif
