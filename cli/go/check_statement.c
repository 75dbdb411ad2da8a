/*
 * Statements. Afterwards a target of an assignment is one of: _, which has no type; a name that
 * `defines` its variable; an entry of a map; or something addressable.
 */
#include "checker.h"

/* A block whose labels a goto may name. */
typedef struct Labels {
    struct Labels *parent;
    const Node *block;
} Labels;

static void check_statement(Checker *c, Node *node, GoStr label);

static bool is_entry(const Node *node) {
    return node->kind == NODE_INDEX && node->x->type->kind == TYPE_MAP;
}

static void need_assignable(Checker *c, const Node *target) {
    if (target->addressable || is_entry(target))
        return;
    const char *why = "it is not a variable or an element";
    if (target->kind == NODE_INDEX && target->x->type->kind == TYPE_STRING)
        why = "strings are immutable";
    else if ((target->kind == NODE_SELECT || target->kind == NODE_INDEX) && is_entry(target->x))
        why = "a map's value can only be replaced whole";
    fail(c->source, FAULT_TYPE, target->start, "cannot assign to %s: %s", text_of(c, target), why);
}

/* To assign to a variable is not to use it. */
static void check_target(Checker *c, Node *target) {
    if (is_blank_name(without_parens(target)))
        return;
    Symbol *variable = target->kind == NODE_NAME ? find_symbol(c, target) : NULL;
    bool used = variable && variable->used;
    check_value(c, target);
    need_assignable(c, target);
    if (variable)
        variable->used = used;
}

static Nodes check_right_side(Checker *c, Node *node) {
    Nodes values = node->values = check_values(c, node->values, node->list.len);
    if (values.len != node->list.len)
        REFUSE(c, node, "assignment mismatch: %td variable%s but %td value%s", node->list.len,
               node->list.len == 1 ? "" : "s", values.len, values.len == 1 ? "" : "s");
    return values;
}

static void define(Checker *c, Node *name, const Type *type) {
    if (name->kind != NODE_NAME)
        REFUSE(c, name, "non-name %s on left side of :=", text_of(c, name));
    if (!name->symbol && is_blank_name(name))
        return;
    if (!name->symbol)
        name->symbol = declare_variable(c, name->text, name->at, type);
    name->type = name->symbol->type = type;
    name->defines = true;
}

void check_variables(Checker *c, Node *spec) {
    const Type *type = spec->x ? check_type(c, spec->x) : NULL;
    Nodes values = spec->values.len ? check_right_side(c, spec) : spec->values;
    for (ptrdiff_t i = 0; i < spec->list.len; i++) {
        if (!values.len) {
            spec->values =
                Nodes_append(c->arena, spec->values, new_node(c->source, NODE_ZERO, spec));
            spec->values.ptr[i]->type = type;
        } else if (type) {
            coerce(c, values.ptr[i], type);
        }
        define(c, spec->list.ptr[i], type ? type : settle(c, spec->values.ptr[i]));
    }
}

static void give_value(Checker *c, const Node *target, Node *value) {
    if (target->type)
        coerce(c, value, target->type);
    else
        settle(c, value);
}

static void check_define(Checker *c, Node *node) {
    Nodes values = check_right_side(c, node);
    bool any_new = false;
    for (ptrdiff_t i = 0; i < values.len; i++) {
        Node *name = node->list.ptr[i];
        const Symbol *old =
            name->kind == NODE_NAME ? find_in_scope(c, c->in.scope, name->text) : NULL;
        if (old && old->kind == SYMBOL_VAR && old->at < node->start) {
            check_target(c, name);
            give_value(c, name, values.ptr[i]);
        } else {
            define(c, name, settle(c, values.ptr[i]));
            any_new |= name->defines;
        }
    }
    if (!any_new)
        REFUSE(c, node, "%s is already declared: no new variables on left side of :=",
               text_of(c, node->list.ptr[0]));
}

static void check_assign(Checker *c, Node *node) {
    for (ptrdiff_t i = 0; i < node->list.len; i++)
        check_target(c, node->list.ptr[i]);
    Nodes values = check_right_side(c, node);
    for (ptrdiff_t i = 0; i < values.len; i++)
        give_value(c, node->list.ptr[i], values.ptr[i]);
}

static void check_update(Checker *c, Node *node) {
    check_value(c, node->x);
    need_assignable(c, node->x);
    check_value(c, node->y);
    check_binary(c, node);
}

static void check_effect(Checker *c, Node *node) {
    check_expression(c, node);
    if (node->kind != NODE_CALL && (node->kind != NODE_BUILTIN || node->builtin < BUILTIN_CLEAR))
        fail(c->source, FAULT_TYPE, node->start, "the result is not used: assign it to a variable");
}

static void check_condition(Checker *c, Node *node) {
    if (check_value(c, node)->kind != TYPE_BOOL)
        fail(c->source, FAULT_TYPE, node->start, "non-boolean condition %s", text_of(c, node));
    settle(c, node);
}

void check_statements(Checker *c, Node *block) {
    Labels labels = {c->in.labels, block};
    c->in.labels = &labels;
    for (ptrdiff_t i = 0; i < block->list.len; i++)
        check_statement(c, block->list.ptr[i], GO_STR(""));
    c->in.labels = labels.parent;
}

static void check_optional(Checker *c, Node *statement) {
    if (statement)
        check_statement(c, statement, GO_STR(""));
}

static void check_if(Checker *c, Node *node) {
    check_optional(c, node->init);
    check_condition(c, node->x);
    check_optional(c, node->body);
    check_optional(c, node->y);
}

static void check_for(Checker *c, Node *node) {
    check_optional(c, node->init);
    if (node->x)
        check_condition(c, node->x);
    check_optional(c, node->y);
    check_optional(c, node->body);
}

/* Sets the types of what each turn gives, and returns their number. */
static ptrdiff_t check_ranged(Checker *c, Node *x, const Type *given[2]) {
    const Type *type = x->type, *yield = yield_type(type);
    const Type *array = type->kind == TYPE_POINTER ? type->elem : type;
    given[0] = type->kind == TYPE_MAP   ? type->key
               : type->kind == TYPE_INT ? type
                                        : c->program->int_type;
    given[1] = type->kind == TYPE_STRING ? c->rune_type : array->elem;
    if (yield) {
        for (ptrdiff_t i = 0; i < yield->params->fields.len; i++)
            given[i] = yield->params->fields.ptr[i].type;
        return yield->params->fields.len;
    }
    if (array->kind != TYPE_ARRAY && type->kind != TYPE_SLICE && type->kind != TYPE_MAP &&
        type->kind != TYPE_STRING && type->kind != TYPE_INT)
        fail(c->source, FAULT_TYPE, x->start, "cannot range over %s, of type %s", text_of(c, x),
             type->name);
    return type->kind == TYPE_INT ? 1 : 2;
}

static void check_range(Checker *c, Node *node) {
    Node *x = node->x, **targets = node->list.ptr;
    check_value(c, x);
    for (ptrdiff_t i = 0; i < node->list.len && !node->defines; i++)
        check_target(c, targets[i]);
    if (x->type == c->untyped_int && node->list.len && targets[0]->type &&
        targets[0]->type->kind == TYPE_INT)
        coerce(c, x, targets[0]->type);
    settle(c, x);
    const Type *given[2];
    ptrdiff_t most = check_ranged(c, x, given);
    if (node->list.len > most)
        REFUSE(c, targets[most], "range over %s permits only %td variable%s", text_of(c, x), most,
               most == 1 ? "" : "s");
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        if (node->defines)
            define(c, targets[i], given[i]);
        else if (targets[i]->type && !is_assignable(given[i], targets[i]->type))
            REFUSE(c, targets[i], "cannot use %s as %s", given[i]->name, targets[i]->type->name);
    }
    check_optional(c, node->body);
}

static void refuse_duplicate_case(Checker *c, const Node *node, const Node *test) {
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        Nodes tests = node->list.ptr[i]->values;
        spend_effort(c->source, test->at, 1 + tests.len);
        for (ptrdiff_t j = 0; j < tests.len; j++) {
            if (tests.ptr[j] == test)
                return;
            if (test->y->type->kind != TYPE_BOOL && same_constant(tests.ptr[j]->y, test->y))
                REFUSE(c, test, "duplicate case %s in switch", text_of(c, test));
        }
    }
}

/* With a tag, which is kept in the variable `symbol`, each value becomes a comparison with that. */
static void check_case(Checker *c, Node *node, Node *clause) {
    for (ptrdiff_t i = 0; i < clause->values.len; i++) {
        Node *test = clause->values.ptr[i];
        check_value(c, test);
        if (node->x) {
            wrap(c, test, NODE_BINARY, NULL)->op = OP_EQ;
            test->y = test->x;
            test->x = variable_node(c, node->symbol, test);
            check_binary(c, test);
            refuse_duplicate_case(c, node, test);
        }
        check_condition(c, test);
    }
    Nodes body = clause->body->list;
    Node *last = body.len ? body.ptr[body.len - 1] : NULL;
    while (last && last->kind == NODE_LABEL)
        last = last->x;
    if (last && clause != node->list.ptr[node->list.len - 1])
        last->target = node; /* where alone fallthrough may stand */
    check_optional(c, clause->body);
}

static void check_switch(Checker *c, Node *node) {
    check_optional(c, node->init);
    if (node->x) {
        check_value(c, node->x);
        node->symbol = declare_variable(c, GO_STR(""), node->at, settle(c, node->x));
    }
    for (ptrdiff_t i = 0, defaults = 0; i < node->list.len; i++) {
        if (!node->list.ptr[i]->values.len && defaults++)
            REFUSE(c, node->list.ptr[i], "multiple defaults in switch");
        check_case(c, node, node->list.ptr[i]);
    }
}

static void check_scoped(Checker *c, Node *node, GoStr label) {
    Enclosure enclosure = {c->in.enclosure, node, label};
    if (node->kind != NODE_BLOCK && node->kind != NODE_IF)
        c->in.enclosure = &enclosure;
    node->first_slot = (int)c->in.function->variables.len;
    open_scope(c);
    if (node->kind == NODE_BLOCK)
        check_statements(c, node);
    else if (node->kind == NODE_IF)
        check_if(c, node);
    else if (node->kind == NODE_FOR)
        check_for(c, node);
    else if (node->kind == NODE_RANGE)
        check_range(c, node);
    else
        check_switch(c, node);
    close_scope(c);
    node->end_slot = (int)c->in.function->variables.len;
    c->in.enclosure = enclosure.parent;
}

static void check_break(Checker *c, Node *node) {
    for (const Enclosure *e = c->in.enclosure; e; e = e->parent) {
        if ((node->text.len && !go_str_equal(e->label, node->text)) ||
            (node->kind == NODE_CONTINUE && e->statement->kind == NODE_SWITCH))
            continue;
        node->target = e->statement;
        e->statement->broken |= node->kind == NODE_BREAK;
        return;
    }
    REFUSE(c, node, "%s is not in a loop%s%s", text_of(c, node),
           node->kind == NODE_BREAK ? " or switch" : "", node->text.len ? " of that label" : "");
}

static void check_goto(Checker *c, Node *node) {
    for (const Labels *labels = c->in.labels; labels; labels = labels->parent) {
        Nodes list = labels->block->list;
        spend_effort(c->source, node->at, list.len);
        for (ptrdiff_t i = 0; i < list.len; i++) {
            for (const Node *s = list.ptr[i]; s->kind == NODE_LABEL; s = s->x) {
                if (go_str_equal(s->text, node->text)) {
                    node->target = list.ptr[i];
                    return;
                }
            }
        }
    }
    REFUSE(c, node, "label " GO_STR_FMT " is not defined in this block or one around it",
           GO_STR_ARG(node->text));
}

static void check_return(Checker *c, Node *node) {
    const Function *function = c->in.function;
    Fields results = function->type->results->fields;
    if (!node->values.len && (!results.len || function->node->x->values.ptr[0]->text.len))
        return;
    node->values = check_values(c, node->values, 0);
    if (node->values.len != results.len)
        REFUSE(c, node, "%s return values",
               node->values.len < results.len ? "not enough" : "too many");
    for (ptrdiff_t i = 0; i < results.len; i++)
        coerce(c, node->values.ptr[i], results.ptr[i].type);
}

static void check_defer(Checker *c, Node *node) {
    if (node->x->kind != NODE_CALL)
        REFUSE(c, node->x, "expression in defer must be a function call");
    check_effect(c, node->x);
    if (node->x->kind != NODE_CALL || !node->x->x)
        fail(c->source, FAULT_UNSUPPORTED, node->x->at,
             "deferring this call is not supported: wrap it in a function literal");
    c->in.function->defers = true;
}

static void check_statement(Checker *c, Node *node, GoStr label) {
    go_deeper(c, node->at);
    switch (node->kind) {
    case NODE_EMPTY:
        break;
    case NODE_GROUP:
        check_statements(c, node);
        break;
    case NODE_CONST:
    case NODE_TYPE:
    case NODE_ALIAS:
    case NODE_VAR:
        check_declaration(c, node);
        break;
    case NODE_EXPRESSION:
        check_effect(c, node->x);
        break;
    case NODE_DEFINE:
        check_define(c, node);
        break;
    case NODE_ASSIGN:
        check_assign(c, node);
        break;
    case NODE_UPDATE:
        check_update(c, node);
        break;
    case NODE_LABEL:
        check_statement(c, node->x, node->text);
        break;
    case NODE_BREAK:
    case NODE_CONTINUE:
        check_break(c, node);
        break;
    case NODE_GOTO:
        check_goto(c, node);
        break;
    case NODE_FALLTHROUGH:
        if (!node->target)
            REFUSE(c, node, "fallthrough statement out of place");
        break;
    case NODE_RETURN:
        check_return(c, node);
        break;
    case NODE_DEFER:
        check_defer(c, node);
        break;
    default:
        check_scoped(c, node, label);
    }
    c->depth--;
}

static bool every_case_terminates(const Node *node) {
    bool has_default = false;
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        if (!is_terminating(node->list.ptr[i]->body))
            return false;
        has_default |= !node->list.ptr[i]->values.len;
    }
    return has_default;
}

bool is_terminating(const Node *node) {
    switch (node->kind) {
    case NODE_RETURN:
    case NODE_GOTO:
    case NODE_FALLTHROUGH:
        return true;
    case NODE_EXPRESSION:
        return node->x->kind == NODE_BUILTIN && node->x->builtin == BUILTIN_PANIC;
    case NODE_BLOCK:
        return node->list.len && is_terminating(node->list.ptr[node->list.len - 1]);
    case NODE_LABEL:
        return is_terminating(node->x);
    case NODE_IF:
        return node->y && is_terminating(node->body) && is_terminating(node->y);
    case NODE_FOR:
        return !node->x && !node->broken;
    case NODE_SWITCH:
        return !node->broken && every_case_terminates(node);
    default:
        return false;
    }
}
