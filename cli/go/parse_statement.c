/* Statements. */
#include "parser.h"

static Node *parse_update(Parser *p, Node *statement, Operator op, bool by_one) {
    if (statement->list.len > 1)
        fail_expecting(p, ":= or =");
    statement->kind = NODE_UPDATE;
    statement->op = op;
    statement->x = statement->list.ptr[0];
    statement->at = p->token->at;
    if (by_one) {
        statement->y = begin_node(p, NODE_LITERAL);
        statement->y->token = TOKEN_INTEGER;
        statement->y->text = GO_STR("1");
    }
    p->token++;
    if (!by_one)
        statement->y = parse_expression(p);
    return end_node(p, statement);
}

static Node *parse_simple(Parser *p, bool may_range) {
    Node *statement = begin_node(p, NODE_EXPRESSION);
    bool bare_range = may_range && looking_at(p, "range");
    if (!bare_range)
        statement->list = parse_expressions(p);
    statement->defines = looking_at(p, ":=");
    if (bare_range || consume(p, ":=") || consume(p, "=")) {
        if (may_range && consume(p, "range")) {
            statement->kind = NODE_RANGE;
            statement->x = parse_expression(p);
        } else {
            statement->kind = statement->defines ? NODE_DEFINE : NODE_ASSIGN;
            statement->values = parse_expressions(p);
        }
        return end_node(p, statement);
    }
    GoStr sign;
    if (looking_at(p, "++") || looking_at(p, "--"))
        return parse_update(p, statement, looking_at(p, "++") ? OP_ADD : OP_SUB, true);
    if (go_str_cut_suffix(p->token->text, GO_STR("="), &sign) && find_operator(sign) <= OP_SHR)
        return parse_update(p, statement, find_operator(sign), false);
    if (statement->list.len > 1)
        fail_expecting(p, ":= or =");
    if (looking_at(p, "<-")) {
        unsupported(p, p->token++->at, "channels are");
        parse_expression(p);
    }
    statement->x = statement->list.ptr[0];
    return end_node(p, statement);
}

static Node *parse_statements(Parser *p, Node *block) {
    bool in_head = p->in_head;
    p->in_head = false;
    while (!looking_at(p, "}") && !looking_at(p, "case") && !looking_at(p, "default") &&
           p->token->kind != TOKEN_END) {
        if (consume(p, ";"))
            continue;
        add_node(p, &block->list, parse_statement(p));
        expect_separator(p, "}");
    }
    p->in_head = in_head;
    return block;
}

/* A block's `at` is its closing brace. */
Node *parse_block(Parser *p) {
    Node *block = begin_node(p, NODE_BLOCK);
    expect(p, "{");
    parse_statements(p, block);
    block->at = p->token->at;
    expect(p, "}");
    return end_node(p, block);
}

static Node *as_condition(Parser *p, Node *statement) {
    if (statement && statement->kind != NODE_EXPRESSION && !p->unsupported)
        fail(p->source, FAULT_SYNTAX, statement->start,
             "expected a condition, found an assignment");
    return statement ? statement->x : NULL;
}

static Node *parse_clause(Parser *p, bool may_range) {
    return looking_at(p, ";") || looking_at(p, "{") ? NULL : parse_simple(p, may_range);
}

/* Of an if or a switch. */
static void parse_head(Parser *p, Node *statement) {
    p->in_head = true;
    Node *clause = parse_clause(p, false);
    if (p->token->kind == TOKEN_NEWLINE && is_word(p->token[1].text, "{") && clause &&
        clause->kind == NODE_EXPRESSION)
        fail_expecting(p, "{ on the same line");
    if (consume(p, ";")) {
        statement->init = clause;
        clause = parse_clause(p, false);
    }
    if (!clause && statement->kind == NODE_IF)
        fail_expecting(p, "a condition");
    statement->x = as_condition(p, clause);
    p->in_head = false;
    end_node(p, statement);
}

static Node *parse_if(Parser *p, Node *statement) {
    statement->kind = NODE_IF;
    parse_head(p, statement);
    statement->body = parse_block(p);
    if (consume(p, "else")) {
        if (!looking_at(p, "if") && !looking_at(p, "{"))
            fail_expecting(p, "if or {");
        statement->y = parse_statement(p);
    }
    return statement;
}

static Node *parse_for(Parser *p, Node *loop) {
    loop->kind = NODE_FOR;
    p->in_head = true;
    Node *clause = parse_clause(p, true);
    if (clause && clause->kind == NODE_RANGE) {
        clause->start = clause->at = loop->start;
        loop = clause;
    } else if (consume(p, ";")) {
        loop->init = clause;
        loop->x = as_condition(p, parse_clause(p, false));
        expect(p, ";");
        loop->y = parse_clause(p, false);
        if (loop->y && loop->y->kind == NODE_DEFINE)
            fail(p->source, FAULT_SYNTAX, loop->y->at,
                 "cannot declare in post statement of for loop");
    } else {
        loop->x = as_condition(p, clause);
    }
    p->in_head = false;
    end_node(p, loop);
    loop->body = parse_block(p);
    return loop;
}

/* Of a switch, or of a select, whose cases are statements. */
static Node *parse_cases(Parser *p, Node *statement) {
    expect(p, "{");
    while (!consume(p, "}")) {
        Node *clause = begin_node(p, NODE_CASE);
        if (!consume(p, "default")) {
            if (!consume(p, "case"))
                fail_expecting(p, "case, default or }");
            if (statement->kind == NODE_SWITCH)
                clause->values = parse_expressions(p);
            else
                parse_simple(p, false);
        }
        expect(p, ":");
        end_node(p, clause);
        clause->body = parse_statements(p, begin_node(p, NODE_BLOCK));
        add_node(p, &statement->list, clause);
    }
    return statement;
}

static Node *parse_jump(Parser *p, Node *statement, NodeKind kind) {
    statement->kind = kind;
    if (kind == NODE_GOTO || (kind != NODE_FALLTHROUGH && p->token->kind == TOKEN_NAME))
        statement->text = expect_name(p);
    return end_node(p, statement);
}

static Node *parse_labelled(Parser *p, Node *statement) {
    statement->kind = NODE_LABEL;
    statement->text = expect_name(p);
    expect(p, ":");
    bool empty = looking_at(p, "}") || looking_at(p, ";") || p->token->kind == TOKEN_END;
    statement->x = empty ? begin_node(p, NODE_EMPTY) : parse_statement(p);
    return statement;
}

static Node *parse_after_keyword(Parser *p, Node *statement) {
    if (consume(p, "if"))
        return parse_if(p, statement);
    if (consume(p, "for"))
        return parse_for(p, statement);
    if (consume(p, "break"))
        return parse_jump(p, statement, NODE_BREAK);
    if (consume(p, "continue"))
        return parse_jump(p, statement, NODE_CONTINUE);
    if (consume(p, "goto"))
        return parse_jump(p, statement, NODE_GOTO);
    if (consume(p, "fallthrough"))
        return parse_jump(p, statement, NODE_FALLTHROUGH);
    if (consume(p, "switch")) {
        statement->kind = NODE_SWITCH;
        parse_head(p, statement);
        return parse_cases(p, statement);
    }
    if (consume(p, "select"))
        return parse_cases(p, unsupported(p, statement->at, "channels and select are"));
    if (consume(p, "return")) {
        statement->kind = NODE_RETURN;
        if (!looking_at(p, ";") && !looking_at(p, "}") && p->token->kind != TOKEN_END)
            statement->values = parse_expressions(p);
        return end_node(p, statement);
    }
    if (looking_at(p, "go"))
        unsupported(p, statement->at, "goroutines are");
    if (consume(p, "go") || consume(p, "defer")) {
        statement->kind = NODE_DEFER;
        statement->x = parse_expression(p);
        return end_node(p, statement);
    }
    if (looking_at(p, "const") || looking_at(p, "type") || looking_at(p, "var"))
        return parse_declaration(p);
    if (looking_at(p, "else"))
        fail(p->source, FAULT_SYNTAX, statement->at, "else must be on the line of the } before it");
    return parse_simple(p, false);
}

Node *parse_statement(Parser *p) {
    descend(p);
    Node *statement;
    if (looking_at(p, "{"))
        statement = parse_block(p);
    else if (p->token->kind == TOKEN_KEYWORD)
        statement = parse_after_keyword(p, begin_node(p, NODE_EMPTY));
    else if (p->token->kind == TOKEN_NAME && is_word(p->token[1].text, ":"))
        statement = parse_labelled(p, begin_node(p, NODE_EMPTY));
    else
        statement = parse_simple(p, false);
    p->depth--;
    return statement;
}
