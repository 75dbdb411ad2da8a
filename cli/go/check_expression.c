/* Operands, selectors, indexes and slices. */
#include "checker.h"

static void check_literal(Checker *c, Node *node) {
    Site site = site_of(c, node);
    GoStr text = {0};
    int32_t rune = 0;
    if (node->token == TOKEN_STRING) {
        go_str_unquote(c->arena, node->text, &text, NULL);
        set_constant(c, node, c->untyped_string, string_constant(site, text));
    } else if (node->token == TOKEN_RUNE) {
        go_str_unquote_rune(node->text, &rune, NULL);
        set_constant(c, node, c->untyped_rune, integer_constant(site, rune));
    } else {
        set_constant(c, node, node->token == TOKEN_FLOAT ? c->untyped_float : c->untyped_int,
                     number_constant(site, node->text));
    }
}

static void use_symbol(Checker *c, Node *node, Symbol *symbol) {
    resolve(c, symbol, node->at);
    note_need(c, symbol);
    node->kind = NODE_NAME;
    node->symbol = symbol;
    node->type = symbol->type;
    switch (symbol->kind) {
    case SYMBOL_VAR:
        symbol->used = node->addressable = true;
        node->symbol = reach_variable(c, symbol);
        break;
    case SYMBOL_CONST:
        set_constant(c, node, symbol->type, symbol->constant);
        break;
    case SYMBOL_FUNC:
        node->function = symbol->function;
        break;
    case SYMBOL_NIL:
        node->kind = NODE_ZERO;
        node->type = c->nil_type;
        break;
    case SYMBOL_IOTA:
        if (!c->in.spec)
            REFUSE(c, node, "cannot use iota outside a constant's declaration");
        set_constant(c, node, c->untyped_int,
                     integer_constant(site_of(c, node), c->in.spec->number));
        break;
    case SYMBOL_BUILTIN:
        REFUSE(c, node, "%s is built in, and must be called", text_of(c, node));
    default:
        REFUSE(c, node, "%s is a package, not a value", text_of(c, node));
    }
}

static void check_name(Checker *c, Node *node) {
    Symbol *symbol = find_symbol(c, node);
    if (is_blank_name(node))
        REFUSE(c, node, "cannot use _ as a value");
    if (!symbol)
        REFUSE(c, node, "undefined: " GO_STR_FMT, GO_STR_ARG(node->text));
    use_symbol(c, node, symbol);
}

void follow_pointer(Checker *c, Node *node) {
    wrap(c, node, NODE_UNARY, NULL)->op = OP_MUL;
    check_unary(c, node);
}

void follow_path(Checker *c, Node *node, const Selection *selection) {
    for (int i = 0; i < selection->length; i++) {
        if (node->type->kind == TYPE_POINTER)
            follow_pointer(c, node);
        wrap(c, node, NODE_SELECT, selection->path[i]->type);
        node->number = selection->path[i]->offset;
        node->addressable = node->x->addressable;
    }
}

Selection check_selection(Checker *c, const Node *selector) {
    const Type *type = selector->x->type;
    /* The checker may be within the definition of what it points to. */
    const Type *base = finish_type(c, type->kind == TYPE_POINTER ? type->elem : type);
    Selection found = select_member(type, selector->text);
    spend_effort(c->source, selector->at, found.effort);
    if (!found.method && base->symbol && base->symbol->in_library && !c->in.in_library)
        fail(c->source, FAULT_UNSUPPORTED, selector->at, "%s." GO_STR_FMT " is not supported",
             base->name, GO_STR_ARG(selector->text));
    if (!found.matches && found.goes_deeper)
        fail(c->source, FAULT_LIMIT, selector->at,
             "%s has no field or method " GO_STR_FMT " within the limit of %d embedded fields",
             type->name, GO_STR_ARG(selector->text), MAX_EMBEDDING);
    if (!found.matches)
        REFUSE(c, selector, "%s has no field or method " GO_STR_FMT, type->name,
               GO_STR_ARG(selector->text));
    if (found.matches > 1)
        REFUSE(c, selector, "ambiguous selector %s", text_of(c, selector));
    if (found.method && !found.method->type)
        resolve(c, found.method->node->symbol, selector->at);
    return found;
}

static void check_selector(Checker *c, Node *node) {
    const Symbol *package = selected_package(c, node);
    if (package) {
        use_symbol(c, node, package_member(c, package, node));
        return;
    }
    Selection found = {0};
    if (!denotes_type(c, node->x) && check_value(c, node->x)->kind != TYPE_BOX)
        found = check_selection(c, node);
    if (!found.matches || found.method)
        fail(c->source, FAULT_UNSUPPORTED, node->at,
             "methods as values are not supported: call it, or wrap it in a function literal");
    Node *field = node->x;
    field->at = node->at;
    follow_path(c, field, &found);
    field->end = node->end;
    *node = *field;
}

int64_t check_index(Checker *c, Node *node) {
    if (node->type->untyped)
        settle_untyped(c, node, c->program->int_type);
    if (node->type->kind != TYPE_INT)
        fail(c->source, FAULT_TYPE, node->start, "cannot use %s as int",
             default_type(c, node->type)->name);
    if (!node->constant)
        return -1;
    if (!constant_fits(node->constant, 63, false))
        REFUSE(c, node, "%s must %s", text_of(c, node),
               constant_sign(node->constant) < 0 ? "not be negative" : "fit in an int");
    return (int64_t)constant_bits(node->constant);
}

/* Checks what is indexed or sliced, and gives its length if that is known, or else -1. */
static int64_t check_indexed(Checker *c, Node *node) {
    Node *x = node->x;
    check_value(c, x);
    if (x->type->kind == TYPE_POINTER && x->type->elem->kind == TYPE_ARRAY)
        follow_pointer(c, x);
    TypeKind kind = settle(c, x)->kind;
    if (kind != TYPE_STRING && kind != TYPE_ARRAY && kind != TYPE_SLICE &&
        (kind != TYPE_MAP || node->kind == NODE_SLICE))
        REFUSE(c, node, "cannot %s %s, of type %s", node->kind == NODE_SLICE ? "slice" : "index",
               text_of(c, x), x->type->name);
    return kind == TYPE_ARRAY ? x->type->len : x->constant ? constant_string(x->constant).len : -1;
}

static int64_t check_bound(Checker *c, Node *bound, int64_t len, int64_t slack) {
    check_value(c, bound);
    int64_t value = check_index(c, bound);
    if (len >= 0 && value - slack >= len)
        REFUSE(c, bound, "index %lld out of bounds [0:%lld]", (long long)value,
               (long long)len + slack);
    return value;
}

/* As in cmp.Compare[int]. */
static void check_instance(Checker *c, Node *node) {
    instantiate(c, node->x, check_type(c, node->y), NULL);
    *node = *node->x;
}

static void check_element(Checker *c, Node *node) {
    if (check_value(c, node->x)->kind == TYPE_GENERIC) {
        check_instance(c, node);
        return;
    }
    int64_t len = check_indexed(c, node);
    const Type *type = node->x->type;
    if (type->kind == TYPE_MAP) {
        check_value(c, node->y);
        coerce(c, node->y, type->key);
    } else {
        check_bound(c, node->y, len, 0);
    }
    node->type = type->kind == TYPE_STRING ? c->program->byte_type : finish_type(c, type->elem);
    node->addressable =
        type->kind == TYPE_SLICE || (type->kind == TYPE_ARRAY && node->x->addressable);
    node->early = node->x->early || node->y->early;
}

static void check_slice(Checker *c, Node *node) {
    int64_t len = check_indexed(c, node), floor = 0;
    const Type *type = node->type = node->x->type;
    if (type->kind == TYPE_ARRAY && !node->x->addressable)
        fail(c->source, FAULT_TYPE, node->start, "cannot slice an array that is not in a variable");
    if (type->kind == TYPE_STRING && node->max)
        REFUSE(c, node, "3-index slice of string");
    Node *bounds[] = {node->y, node->z, node->max};
    for (int i = 0; i < LENGTH(bounds); i++) {
        int64_t value = bounds[i] ? check_bound(c, bounds[i], len, 1) : -1;
        if (value >= 0 && value < floor)
            REFUSE(c, bounds[i], "invalid slice indices: %lld < %lld", (long long)value,
                   (long long)floor);
        floor = value > floor ? value : floor;
    }
    if (type->kind == TYPE_ARRAY)
        node->type = make_type(c, (Type){.kind = TYPE_SLICE, .elem = type->elem, .at = node->at});
    node->early = true;
}

static void check_closure(Checker *c, Node *node) {
    Function *parent = c->in.function;
    GoStr name =
        go_str_printf(c->arena, GO_STR_FMT ".func%d", GO_STR_ARG(parent->name), ++parent->closures);
    node->function = new_function(c, name, node);
    node->function->parent = parent;
    node->type = node->function->type = check_signature(c, node->x, NULL);
    check_body(c, node->function);
}

static void drop_parens(Checker *c, Node *node) {
    int start = node->start, end = node->end;
    check_expression(c, node->x);
    *node = *node->x;
    node->start = start;
    node->end = end;
}

const Type *check_expression(Checker *c, Node *node) {
    /* Some nodes are met twice, such as the length in the fields `a, b [N]int`. */
    if (node->type)
        return node->type;
    go_deeper(c, node->at);
    if (denotes_type(c, node))
        REFUSE(c, node, "%s is a type, not a value", text_of(c, node));
    switch (node->kind) {
    case NODE_LITERAL:
        check_literal(c, node);
        break;
    case NODE_NAME:
        check_name(c, node);
        break;
    case NODE_COMPOSITE:
        check_composite(c, node, NULL);
        break;
    case NODE_CLOSURE:
        check_closure(c, node);
        break;
    case NODE_PAREN:
        drop_parens(c, node);
        break;
    case NODE_SELECT:
        check_selector(c, node);
        break;
    case NODE_INDEX:
        check_element(c, node);
        break;
    case NODE_SLICE:
        check_slice(c, node);
        break;
    case NODE_CALL:
        check_call(c, node);
        break;
    case NODE_UNARY:
        check_value(c, node->x);
        check_unary(c, node);
        break;
    default:
        check_value(c, node->x);
        check_value(c, node->y);
        check_binary(c, node);
    }
    c->depth--;
    return node->type;
}

const Type *check_value(Checker *c, Node *node) {
    const Type *type = check_expression(c, node);
    if (type->kind == TYPE_TUPLE)
        REFUSE(c, node, "%s gives %s", text_of(c, node),
               type->fields.len ? "several values, where one is needed" : "no value");
    return type;
}
