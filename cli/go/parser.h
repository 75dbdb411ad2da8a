/* What the parser's three files share. Each function starts at its construct's first token. */
#ifndef CLI_GO_PARSER_H
#define CLI_GO_PARSER_H

#include "syntax.h"

typedef struct Parser {
    Source *source;
    const Token *token; /* the next */
    int depth;
    bool in_head; /* of an if, for or switch, where a brace after a name begins the body */
    const char *unsupported; /* the first such thing, as a sentence's subject and verb */
    int unsupported_at;
} Parser;

/* parse.c: tokens, declarations and files */

bool looking_at(const Parser *p, const char *text);
bool consume(Parser *p, const char *text);
void expect(Parser *p, const char *text);
GO_NORETURN_ void fail_expecting(Parser *p, const char *wanted);
GoStr expect_name(Parser *p);
/* A semicolon or a newline, unless `closer` or the end of the text comes next. */
void expect_separator(Parser *p, const char *closer);
/* Between the items of a list: a comma, unless `closer` comes next. */
void expect_comma(Parser *p, const char *closer);

Node *begin_node(Parser *p, NodeKind kind);
Node *end_node(Parser *p, Node *node);
void add_node(Parser *p, Nodes *list, Node *node);
void descend(Parser *p);
/* Notes something that is not supported, and gives a node that stands in for it. */
Node *unsupported(Parser *p, int at, const char *what);

/* At const, type, var or import. */
Node *parse_declaration(Parser *p);

/* parse_expression.c: expressions and types */

Node *parse_expression(Parser *p);
Nodes parse_expressions(Parser *p);
Node *parse_name(Parser *p);
Node *parse_type(Parser *p);
/* From the opening parenthesis of the parameters. */
Node *parse_signature(Parser *p);
Nodes parse_parameters(Parser *p);
void parse_type_parameters(Parser *p);
Operator find_operator(GoStr sign);

/* parse_statement.c */

Node *parse_statement(Parser *p);
Node *parse_block(Parser *p);

#endif
