/* Expressions and types. They are parsed together, since only the checker can tell them apart. */
#include "parser.h"

const char *const operator_signs[] = {"+",  "-",  "*",  "/", "%",  "&", "|",  "^",  "&^", "<<",
                                      ">>", "==", "!=", "<", "<=", ">", ">=", "&&", "||", "!"};

/* By Operator. 0 is for what is no binary operator. */
static const int precedences[OP_NONE + 1] = {4, 4, 5, 5, 5, 5, 4, 4, 5, 5,
                                             5, 3, 3, 3, 3, 3, 3, 2, 1};

Operator find_operator(GoStr sign) {
    Operator op = 0;
    while (op < OP_NONE && !is_word(sign, operator_signs[op]))
        op++;
    return op;
}

Node *parse_name(Parser *p) {
    Node *name = begin_node(p, NODE_NAME);
    name->text = expect_name(p);
    return name;
}

/* A node whose text begins with that of its first operand. */
static Node *extend(Parser *p, NodeKind kind, Node *x) {
    Node *node = begin_node(p, kind);
    node->start = x->start;
    node->x = x;
    return node;
}

/* Within any brackets, a brace after a name begins a literal again. */
static Node *parse_enclosed(Parser *p) {
    bool in_head = p->in_head;
    p->in_head = false;
    Node *node = parse_expression(p);
    p->in_head = in_head;
    return node;
}

static bool begins_type(const Token *token) {
    static const char *const beginnings[] = {"[",   "*",      "(",    "<-",       "func",
                                             "map", "struct", "chan", "interface"};
    for (int i = 0; i < LENGTH(beginnings); i++)
        if (is_word(token->text, beginnings[i]))
            return true;
    return token->kind == TOKEN_NAME;
}

static void parse_constraint(Parser *p) {
    do {
        consume(p, "~");
        parse_type(p);
    } while (consume(p, "|"));
}

void parse_type_parameters(Parser *p) {
    unsupported(p, p->token->at, "generics are");
    expect(p, "[");
    do {
        expect_name(p);
        if (!looking_at(p, ","))
            parse_constraint(p);
        expect_comma(p, "]");
    } while (!consume(p, "]"));
}

/* Whether a field or parameter begins with its name: `a [2]T` does, and the type `G[T]` does not.
 */
static bool at_name_and_type(const Parser *p) {
    if (p->token->kind != TOKEN_NAME)
        return false;
    const Token *t = &p->token[1];
    if (!is_word(t->text, "["))
        return begins_type(t) || is_word(t->text, "...");
    int depth = 1;
    for (t++; depth && t->kind != TOKEN_END; t++)
        depth += is_word(t->text, "[") - is_word(t->text, "]");
    return begins_type(t);
}

/* In `a, b int`, a was taken for a type. It is a name, and shares the type that follows. */
static void share_types(Parser *p, Nodes fields) {
    const Node *typed = NULL;
    for (ptrdiff_t i = fields.len - 1; i >= 0; i--) {
        Node *field = fields.ptr[i];
        if (field->text.len) {
            typed = field;
            continue;
        }
        if (!typed || field->x->kind != NODE_NAME)
            fail(p->source, FAULT_SYNTAX, field->at, "mixed named and unnamed parameters");
        field->text = field->x->text;
        field->x = typed->x;
        field->dots = typed->dots;
    }
}

Nodes parse_parameters(Parser *p) {
    Nodes fields = {0};
    bool named = false;
    expect(p, "(");
    while (!consume(p, ")")) {
        Node *field = begin_node(p, NODE_FIELD);
        if (at_name_and_type(p)) {
            field->text = expect_name(p);
            named = true;
        }
        field->dots = consume(p, "...");
        field->x = parse_type(p);
        add_node(p, &fields, field);
        expect_comma(p, ")");
    }
    if (named)
        share_types(p, fields);
    return fields;
}

Node *parse_signature(Parser *p) {
    Node *signature = begin_node(p, NODE_FUNC_TYPE);
    signature->list = parse_parameters(p);
    if (looking_at(p, "(")) {
        signature->values = parse_parameters(p);
    } else if (begins_type(p->token)) {
        Node *result = begin_node(p, NODE_FIELD);
        result->x = parse_type(p);
        add_node(p, &signature->values, result);
    }
    return end_node(p, signature);
}

static void parse_struct(Parser *p, Node *type) {
    expect(p, "{");
    while (!consume(p, "}")) {
        ptrdiff_t first = type->list.len;
        bool named =
            at_name_and_type(p) || (p->token->kind == TOKEN_NAME && is_word(p->token[1].text, ","));
        do {
            Node *field = begin_node(p, NODE_FIELD);
            if (named)
                field->text = expect_name(p);
            add_node(p, &type->list, field);
        } while (named && consume(p, ","));
        Node *field_type = parse_type(p);
        for (ptrdiff_t i = first; i < type->list.len; i++)
            type->list.ptr[i]->x = field_type;
        p->token += p->token->kind == TOKEN_STRING; /* a tag, which only reflection reads */
        expect_separator(p, "}");
    }
}

static void parse_interface(Parser *p) {
    expect(p, "{");
    while (!consume(p, "}")) {
        if (p->token->kind == TOKEN_NAME && is_word(p->token[1].text, "(")) {
            p->token++;
            parse_signature(p);
        } else {
            parse_constraint(p);
        }
        expect_separator(p, "}");
    }
}

static Node *parse_type_name(Parser *p) {
    if (p->token->kind != TOKEN_NAME)
        fail_expecting(p, "a type");
    Node *type = parse_name(p);
    if (consume(p, ".")) {
        type = extend(p, NODE_SELECT, type);
        type->text = expect_name(p);
    }
    if (looking_at(p, "[")) {
        type = unsupported(p, p->token++->at, "generics are");
        do {
            parse_type(p);
            expect_comma(p, "]");
        } while (!consume(p, "]"));
    }
    return type;
}

Node *parse_type(Parser *p) {
    descend(p);
    Node *type = begin_node(p, NODE_UNSUPPORTED);
    if (consume(p, "[")) {
        type->kind = NODE_ARRAY_TYPE;
        type->dots = consume(p, "...");
        if (!type->dots && !looking_at(p, "]"))
            type->x = parse_enclosed(p);
        expect(p, "]");
        type->y = parse_type(p);
    } else if (consume(p, "map")) {
        type->kind = NODE_MAP_TYPE;
        expect(p, "[");
        type->x = parse_type(p);
        expect(p, "]");
        type->y = parse_type(p);
    } else if (consume(p, "*")) {
        type->kind = NODE_UNARY;
        type->op = OP_MUL;
        type->x = parse_type(p);
    } else if (consume(p, "(")) {
        type = parse_type(p);
        expect(p, ")");
    } else if (consume(p, "struct")) {
        type->kind = NODE_STRUCT_TYPE;
        parse_struct(p, type);
    } else if (consume(p, "func")) {
        int start = type->start;
        type = parse_signature(p);
        type->start = type->at = start;
    } else if (consume(p, "interface")) {
        unsupported(p, type->at, "interfaces are");
        parse_interface(p);
    } else if (looking_at(p, "chan") || consume(p, "<-")) {
        unsupported(p, type->at, "channels are");
        expect(p, "chan");
        consume(p, "<-");
        parse_type(p);
    } else {
        type = parse_type_name(p);
    }
    p->depth--;
    return end_node(p, type);
}

static Node *parse_composite(Parser *p, Node *type);

static Node *parse_element(Parser *p) {
    return looking_at(p, "{") ? parse_composite(p, NULL) : parse_enclosed(p);
}

static Node *parse_composite(Parser *p, Node *type) {
    descend(p);
    Node *literal = type ? extend(p, NODE_COMPOSITE, type) : begin_node(p, NODE_COMPOSITE);
    literal->at = literal->start;
    expect(p, "{");
    while (!consume(p, "}")) {
        Node *element = parse_element(p);
        if (looking_at(p, ":")) {
            element = extend(p, NODE_PAIR, element);
            p->token++;
            element->y = parse_element(p);
        }
        add_node(p, &literal->list, end_node(p, element));
        expect_comma(p, "}");
    }
    p->depth--;
    return end_node(p, literal);
}

static Node *parse_operand(Parser *p) {
    if (p->token->kind == TOKEN_NAME)
        return parse_name(p);
    if (p->token->kind == TOKEN_IMAGINARY)
        return unsupported(p, p->token++->at, "complex numbers are");
    if (p->token->kind >= TOKEN_INTEGER) {
        Node *literal = begin_node(p, NODE_LITERAL);
        literal->token = p->token->kind;
        literal->text = p->token++->text;
        return literal;
    }
    if (looking_at(p, "(")) {
        Node *paren = begin_node(p, NODE_PAREN);
        p->token++;
        paren->x = parse_enclosed(p);
        expect(p, ")");
        return end_node(p, paren);
    }
    if (!begins_type(p->token))
        fail_expecting(p, "an expression");
    Node *type = parse_type(p);
    if (type->kind != NODE_FUNC_TYPE || !looking_at(p, "{"))
        return type;
    Node *closure = new_node(p->source, NODE_CLOSURE, type);
    closure->x = type;
    closure->body = parse_block(p);
    return end_node(p, closure);
}

static Node *parse_selector(Parser *p, Node *x) {
    expect(p, ".");
    if (looking_at(p, "(")) {
        Node *assertion = unsupported(p, p->token++ [-1].at, "interfaces and type assertions are");
        if (!consume(p, "type"))
            parse_type(p);
        expect(p, ")");
        return assertion;
    }
    Node *selector = extend(p, NODE_SELECT, x);
    selector->text = expect_name(p);
    return selector;
}

static Node *parse_subscript(Parser *p, Node *x) {
    Node *node = extend(p, NODE_INDEX, x);
    expect(p, "[");
    if (looking_at(p, "]"))
        fail_expecting(p, "an index");
    if (!looking_at(p, ":"))
        node->y = parse_enclosed(p);
    while (consume(p, ",") && !looking_at(p, "]")) {
        unsupported(p, node->at, "generics are");
        parse_type(p);
    }
    if (consume(p, ":")) {
        node->kind = NODE_SLICE;
        if (looking_at(p, ":"))
            fail(p->source, FAULT_SYNTAX, p->token->at, "middle index required in 3-index slice");
        if (!looking_at(p, "]"))
            node->z = parse_enclosed(p);
        if (consume(p, ":")) {
            if (looking_at(p, "]"))
                fail(p->source, FAULT_SYNTAX, p->token->at,
                     "final index required in 3-index slice");
            node->max = parse_enclosed(p);
        }
    }
    expect(p, "]");
    return node;
}

static Node *parse_call(Parser *p, Node *x) {
    Node *call = extend(p, NODE_CALL, x);
    call->at = call->start;
    expect(p, "(");
    while (!call->dots && !looking_at(p, ")")) {
        add_node(p, &call->list, parse_enclosed(p));
        call->dots = consume(p, "...");
        expect_comma(p, ")");
    }
    expect(p, ")");
    return call;
}

static bool begins_literal(const Parser *p, const Node *type) {
    if (type->kind == NODE_ARRAY_TYPE || type->kind == NODE_MAP_TYPE ||
        type->kind == NODE_STRUCT_TYPE)
        return true;
    return !p->in_head && (type->kind == NODE_NAME || type->kind == NODE_SELECT ||
                           type->kind == NODE_INDEX || type->kind == NODE_UNSUPPORTED);
}

static Node *parse_primary(Parser *p) {
    for (Node *x = parse_operand(p);; end_node(p, x)) {
        if (looking_at(p, "."))
            x = parse_selector(p, x);
        else if (looking_at(p, "["))
            x = parse_subscript(p, x);
        else if (looking_at(p, "("))
            x = parse_call(p, x);
        else if (looking_at(p, "{") && begins_literal(p, x))
            x = parse_composite(p, x);
        else
            return x;
    }
}

static Node *parse_unary(Parser *p) {
    descend(p);
    Node *node;
    Operator op = find_operator(p->token->text);
    if (looking_at(p, "<-")) {
        node = unsupported(p, p->token++->at, "channels are");
        parse_unary(p);
    } else if (op == OP_ADD || op == OP_SUB || op == OP_MUL || op == OP_AND || op == OP_XOR ||
               op == OP_NOT) {
        node = begin_node(p, NODE_UNARY);
        node->op = op;
        p->token++;
        node->x = parse_unary(p);
    } else {
        node = parse_primary(p);
    }
    p->depth--;
    return end_node(p, node);
}

static Node *parse_binary(Parser *p, int least) {
    Node *x = parse_unary(p);
    for (Operator op; precedences[op = find_operator(p->token->text)] >= least; end_node(p, x)) {
        x = extend(p, NODE_BINARY, x);
        x->op = op;
        p->token++;
        x->y = parse_binary(p, precedences[op] + 1);
    }
    return x;
}

Node *parse_expression(Parser *p) {
    return parse_binary(p, 1);
}

Nodes parse_expressions(Parser *p) {
    Nodes list = {0};
    do
        add_node(p, &list, parse_expression(p));
    while (consume(p, ","));
    return list;
}
