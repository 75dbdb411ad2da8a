/* What the checker's files share. */
#ifndef CLI_GO_CHECKER_H
#define CLI_GO_CHECKER_H

#include "check.h"
#include "constant.h"
#include "library.h"

typedef struct Scope {
    struct Scope *parent;
    Symbol *latest;
} Scope;

/* A loop, a switch or a label that the statement being checked is within. */
typedef struct Enclosure {
    struct Enclosure *parent;
    Node *statement;
    GoStr label;
} Enclosure;

/* Where the checker is. It is put aside while a declaration elsewhere is read. */
typedef struct Context {
    Scope *scope;
    Function *function;
    Enclosure *enclosure;
    struct Labels *labels; /* of the blocks around */
    const Node *spec;      /* the constant's declaration, for iota */
    Symbol *user;          /* the declaration of the package that all this is in, or NULL */
    bool in_library;
} Context;

typedef struct Checker {
    Source *source;
    GoArena *arena;
    Program *program;
    bool whole;
    Context in;
    Scope *universe, *package;
    Scope *members;     /* those of the library that are in use, by their full names */
    int depth;          /* of the checker's own recursion */
    int type_depth;     /* types being read; while there are any, others may be unfinished */
    ptrdiff_t finished; /* the types before this one */
    const Type *bool_type, *rune_type, *float_type, *nil_type, *generic_type;
    const Type *untyped_bool, *untyped_int, *untyped_rune, *untyped_float, *untyped_string;
} Checker;

#define REFUSE(c, node, ...) fail((c)->source, FAULT_TYPE, (node)->at, __VA_ARGS__)

static inline Site site_of(Checker *c, const Node *node) {
    return (Site){c->source, node->at};
}

/* check_scope.c: names */

void declare_universe(Checker *c);
void open_scope(Checker *c);
/* Refuses the variables and imports that it never used. */
void close_scope(Checker *c);
Symbol *find_in_scope(Checker *c, const Scope *scope, GoStr name);
/* NULL if it is not declared. */
Symbol *find_symbol(Checker *c, const Node *name);
Symbol *declare(Checker *c, SymbolKind kind, GoStr name, int at);
/* Gives a variable its slot, in the current function or in the package. */
void place_variable(Checker *c, Symbol *variable);
Symbol *declare_variable(Checker *c, GoStr name, int at, const Type *type);
/* The variable as the current function sees it, captured if it must be. */
Symbol *reach_variable(Checker *c, Symbol *variable);
void go_deeper(Checker *c, int at);
/* The node's text, for a message. */
const char *text_of(Checker *c, const Node *node);

/* check_declaration.c */

/* Reads the symbol's declaration, unless that has been done. */
void resolve(Checker *c, Symbol *symbol, int at);
/* A constant, type or variable declaration within a function. */
void check_declaration(Checker *c, Node *spec);
Function *new_function(Checker *c, GoStr name, Node *node);
void check_body(Checker *c, Function *function);

/* check_order.c */

/* Notes that what is being checked refers to a variable, function or method of the package. */
void note_need(Checker *c, Symbol *symbol);
void order_globals(Checker *c);

/* check_type.c */

bool denotes_type(Checker *c, Node *node);
const Type *check_type(Checker *c, Node *node);
/* `receiver` may be NULL. */
const Type *check_signature(Checker *c, Node *signature, Node *receiver);
/* A new named type, whose definition is read when it is first needed. */
void name_type(Checker *c, Symbol *symbol, GoStr name);
/* As check_type, but it leaves the type unfinished. */
const Type *describe_type(Checker *c, Node *node);
const Type *make_type(Checker *c, Type model);
const Type *finish_type(Checker *c, const Type *type);
const Type *pair_type(Checker *c, const Type *first, const Type *second, int at);

/* check_library.c */

/* The package that a selector begins with, or NULL. */
Symbol *selected_package(Checker *c, const Node *selector);
/* What `package.name` stands for. A generic function has the type c->generic_type. */
Symbol *package_member(Checker *c, const Symbol *package, const Node *selector);
/* Makes the node stand for its generic function with these first arguments; `second` may be NULL.
 */
void instantiate(Checker *c, Node *node, const Type *first, const Type *second);

/* check_assignment.c: how a value comes to have a type */

void set_constant(Checker *c, Node *node, const Type *type, const Constant *value);
const Type *default_type(Checker *c, const Type *type);
/* False if the node's untyped value is of another sort than the type's. */
bool settle_untyped(Checker *c, Node *node, const Type *type);
/* Gives an untyped node its default type. */
const Type *settle(Checker *c, Node *node);
bool is_assignable(const Type *from, const Type *to);
void coerce(Checker *c, Node *node, const Type *type);
void check_conversion(Checker *c, Node *call, const Type *type);
/* Puts a new node in this one's place, with this one as its x. */
Node *wrap(Checker *c, Node *node, NodeKind kind, const Type *type);
Node *variable_node(Checker *c, Symbol *variable, const Node *like);
/* Checks a list. One call of several results, or m[k] if `wanted` is 2, gives a node for each. */
Nodes check_values(Checker *c, Nodes values, ptrdiff_t wanted);

/* check_expression.c */

/* It may give any number of results. */
const Type *check_expression(Checker *c, Node *node);
/* It must give one. */
const Type *check_value(Checker *c, Node *node);
/* Of an operand that has been checked. Gives its value if it is constant, or else -1. */
int64_t check_index(Checker *c, Node *node);
void follow_pointer(Checker *c, Node *node);
/* Follows the selection's fields from the node. */
void follow_path(Checker *c, Node *node, const Selection *selection);
Selection check_selection(Checker *c, const Node *selector);

/* check_operator.c: the operands have been checked */

void check_unary(Checker *c, Node *node);
void check_binary(Checker *c, Node *node);
/* Gives two operands one type, as far as either is untyped. */
void match_operands(Checker *c, Node *x, Node *y);

/* check_literal.c */

/* `implied` is the type, if the literal leaves it out. */
void check_composite(Checker *c, Node *node, const Type *implied);
/* Whether two typed nodes are the same constant. */
bool same_constant(const Node *a, const Node *b);

/* check_call.c and check_builtin.c */

void check_call(Checker *c, Node *call);
void check_builtin(Checker *c, Node *call, Builtin builtin);

/* check_statement.c */

void check_statements(Checker *c, Node *block);
void check_variables(Checker *c, Node *spec);
bool is_terminating(const Node *node);

#endif
