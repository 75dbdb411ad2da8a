/* The parser's handling of tokens, and its declarations and files. */
#include "parser.h"

#define NODE_EFFORT 100

bool looking_at(const Parser *p, const char *text) {
    return is_word(p->token->text, text);
}

bool consume(Parser *p, const char *text) {
    bool there = looking_at(p, text);
    p->token += there;
    return there;
}

void fail_expecting(Parser *p, const char *wanted) {
    GoStr found = p->token->kind == TOKEN_END ? GO_STR("the end")
                  : p->token->kind == TOKEN_NEWLINE
                      ? GO_STR("the end of the line")
                      : shortened(p->source->arena, p->token->text, 40);
    fail(p->source, FAULT_SYNTAX, p->token->at, "expected %s, found " GO_STR_FMT, wanted,
         GO_STR_ARG(found));
}

void expect(Parser *p, const char *text) {
    if (!consume(p, text))
        fail_expecting(p, text);
}

GoStr expect_name(Parser *p) {
    if (p->token->kind != TOKEN_NAME)
        fail_expecting(p, "a name");
    return p->token++->text;
}

void expect_separator(Parser *p, const char *closer) {
    if (!consume(p, ";") && !looking_at(p, closer) && p->token->kind != TOKEN_END)
        fail_expecting(p, "a semicolon or a newline");
}

void expect_comma(Parser *p, const char *closer) {
    if (consume(p, ",") || looking_at(p, closer))
        return;
    char wanted[16];
    snprintf(wanted, sizeof wanted, "a comma or %s", closer);
    fail_expecting(p, wanted);
}

Node *new_node(Source *source, NodeKind kind, const Node *like) {
    spend_effort(source, like->at, NODE_EFFORT);
    Node *node = GO_NEW(source->arena, Node);
    *node = (Node){.kind = kind, .start = like->start, .end = like->end, .at = like->at};
    return node;
}

Node *begin_node(Parser *p, NodeKind kind) {
    Node place = {.start = p->token->at, .end = p->token->end, .at = p->token->at};
    return new_node(p->source, kind, &place);
}

Node *end_node(Parser *p, Node *node) {
    node->end = p->token[-1].end;
    return node;
}

void add_node(Parser *p, Nodes *list, Node *node) {
    *list = Nodes_append(p->source->arena, *list, node);
}

void descend(Parser *p) {
    if (++p->depth > MAX_NESTING)
        fail(p->source, FAULT_LIMIT, p->token->at, "code nests at most %d deep", MAX_NESTING);
}

Node *unsupported(Parser *p, int at, const char *what) {
    if (!p->unsupported || at < p->unsupported_at) {
        p->unsupported = what;
        p->unsupported_at = at;
    }
    return begin_node(p, NODE_UNSUPPORTED);
}

static Nodes parse_names(Parser *p) {
    Nodes names = {0};
    do
        add_node(p, &names, parse_name(p));
    while (consume(p, ","));
    return names;
}

static bool at_end_of_spec(const Parser *p) {
    return looking_at(p, ";") || looking_at(p, ")") || p->token->kind == TOKEN_END;
}

static void parse_type_and_values(Parser *p, Node *spec) {
    if (!looking_at(p, "="))
        spec->x = parse_type(p);
    if (consume(p, "="))
        spec->values = parse_expressions(p);
    else if (spec->kind == NODE_CONST)
        fail_expecting(p, "=");
}

/* A constant with no value repeats the one before, which is parsed again from `*model`. */
static void parse_const(Parser *p, Node *spec, const Token **model) {
    spec->list = parse_names(p);
    const Token *after = p->token;
    bool repeats = at_end_of_spec(p);
    if (repeats && !*model)
        fail_expecting(p, "=");
    p->token = *model = repeats ? *model : after;
    parse_type_and_values(p, spec);
    spend_effort(p->source, spec->at, p->token - *model);
    if (repeats)
        p->token = after;
}

/* `type A[N]int` is an array, and `type A[T any] ...` is generic. So is `type A[T *U,] ...`. */
static bool at_type_parameters(const Parser *p) {
    if (!looking_at(p, "[") || p->token[1].kind != TOKEN_NAME)
        return false;
    const Token *third = &p->token[2];
    if (third->kind == TOKEN_NAME || third->kind == TOKEN_KEYWORD || is_word(third->text, "[") ||
        is_word(third->text, "~"))
        return true;
    int depth = 0;
    for (const Token *t = third; t->kind != TOKEN_END && depth >= 0; t++) {
        spend_effort(p->source, t->at, 1);
        if (!depth && is_word(t->text, ","))
            return true;
        depth += is_word(t->text, "[") || is_word(t->text, "(");
        depth -= is_word(t->text, "]") || is_word(t->text, ")");
    }
    return false;
}

static void parse_type_spec(Parser *p, Node *spec) {
    spec->text = expect_name(p);
    if (at_type_parameters(p))
        parse_type_parameters(p);
    if (consume(p, "="))
        spec->kind = NODE_ALIAS;
    spec->x = parse_type(p);
}

static void parse_import(Parser *p, Node *spec) {
    if (consume(p, "."))
        unsupported(p, spec->at, "imports with a dot are");
    else if (p->token->kind == TOKEN_NAME)
        spec->text = expect_name(p);
    if (p->token->kind != TOKEN_STRING)
        fail_expecting(p, "a path in quotes");
    spec->x = begin_node(p, NODE_LITERAL);
    spec->x->text = p->token++->text;
}

static Node *parse_spec(Parser *p, NodeKind kind, const Token **model) {
    Node *spec = begin_node(p, kind);
    if (kind == NODE_CONST) {
        parse_const(p, spec, model);
    } else if (kind == NODE_TYPE) {
        parse_type_spec(p, spec);
    } else if (kind == NODE_IMPORT) {
        parse_import(p, spec);
    } else {
        spec->list = parse_names(p);
        parse_type_and_values(p, spec);
    }
    return end_node(p, spec);
}

Node *parse_declaration(Parser *p) {
    NodeKind kind = looking_at(p, "const")  ? NODE_CONST
                    : looking_at(p, "type") ? NODE_TYPE
                    : looking_at(p, "var")  ? NODE_VAR
                                            : NODE_IMPORT;
    Node *group = begin_node(p, NODE_GROUP);
    const Token *model = NULL;
    p->token++;
    if (!consume(p, "(")) {
        Node *spec = parse_spec(p, kind, &model);
        spec->start = group->start;
        return spec;
    }
    while (!consume(p, ")")) {
        Node *spec = parse_spec(p, kind, &model);
        spec->number = group->list.len;
        add_node(p, &group->list, spec);
        expect_separator(p, ")");
    }
    return end_node(p, group);
}

/* Among bare statements, `func (r T) name(` begins a method, and `func (x T) R {` a literal. */
static bool at_function_declaration(const Parser *p) {
    if (!looking_at(p, "func") || !is_word(p->token[1].text, "("))
        return looking_at(p, "func");
    const Token *t = &p->token[2];
    for (int depth = 1; depth && t->kind != TOKEN_END; t++)
        depth += is_word(t->text, "(") - is_word(t->text, ")");
    return t->kind == TOKEN_NAME && is_word(t[1].text, "(");
}

static Node *parse_function(Parser *p) {
    Node *function = begin_node(p, NODE_FUNC);
    expect(p, "func");
    if (looking_at(p, "(")) {
        Nodes receivers = parse_parameters(p);
        if (receivers.len != 1 || receivers.ptr[0]->dots)
            fail(p->source, FAULT_SYNTAX, function->at, "a method has exactly one receiver");
        function->y = receivers.ptr[0];
    }
    function->at = p->token->at;
    function->text = expect_name(p);
    if (looking_at(p, "["))
        parse_type_parameters(p);
    function->x = parse_signature(p);
    end_node(p, function);
    if (looking_at(p, "{"))
        function->body = parse_block(p);
    else if (p->token->kind == TOKEN_NEWLINE && is_word(p->token[1].text, "{"))
        fail_expecting(p, "{ on the same line");
    else
        unsupported(p, function->at, "functions without a body are");
    return function;
}

static Node *parse_top_level(Parser *p, bool whole) {
    if (whole ? looking_at(p, "func") : at_function_declaration(p))
        return parse_function(p);
    if (looking_at(p, "import") || looking_at(p, "const") || looking_at(p, "type") ||
        looking_at(p, "var"))
        return parse_declaration(p);
    if (whole)
        fail(p->source, FAULT_SYNTAX, p->token->at,
             "non-declaration statement outside function body");
    return parse_statement(p);
}

File parse_file(Source *source) {
    if (source->text.len > MAX_SOURCE_BYTES)
        fail(source, FAULT_LIMIT, MAX_SOURCE_BYTES, "the program is longer than %d bytes",
             MAX_SOURCE_BYTES);
    Parser parser = {.source = source, .token = scan(source, source->text).ptr}, *p = &parser;
    File file = {.whole = consume(p, "package")};
    if (file.whole) {
        int at = p->token->at;
        if (!is_word(expect_name(p), "main"))
            unsupported(p, at, "packages other than main are");
        expect_separator(p, ";");
    }
    while (p->token->kind != TOKEN_END) {
        if (consume(p, ";"))
            continue;
        add_node(p, &file.list, parse_top_level(p, file.whole));
        expect_separator(p, ";");
    }
    if (!file.whole && !file.list.len)
        fail_expecting(p, "a statement");
    if (p->unsupported)
        fail(source, FAULT_UNSUPPORTED, p->unsupported_at, "%s not supported", p->unsupported);
    return file;
}

Node *parse_fragment(Source *source, const char *text, int at) {
    Tokens tokens = scan(source, go_str(text));
    for (ptrdiff_t i = 0; i < tokens.len; i++)
        tokens.ptr[i].at = tokens.ptr[i].end = at;
    Parser parser = {.source = source, .token = tokens.ptr};
    return parse_expression(&parser);
}
