/* How a value comes to have a type: untyped constants, assignment and conversion. */
#include "checker.h"

static uint64_t stored_integer(uint64_t bits, int64_t size) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } stored = {.u64 = size == 8 ? bits : 0};
    if (size == 1)
        stored.u8 = (uint8_t)bits;
    else if (size == 2)
        stored.u16 = (uint16_t)bits;
    else if (size == 4)
        stored.u32 = (uint32_t)bits;
    return stored.u64;
}

static const Constant *store_float(Checker *c, Node *node, const Constant *value) {
    int bits = 8 * (int)node->type->size;
    value = round_constant(site_of(c, node), value, bits);
    if (!value)
        REFUSE(c, node, "constant %s overflows %s", text_of(c, node), node->type->name);
    double wide = constant_float(site_of(c, node), value, bits);
    if (bits == 32)
        memcpy(&node->value, &(float){(float)wide}, sizeof(float));
    else
        memcpy(&node->value, &wide, sizeof wide);
    return value;
}

void set_constant(Checker *c, Node *node, const Type *type, const Constant *value) {
    node->type = type;
    node->early = false;
    node->value = 0;
    if (type->kind == TYPE_INT && !is_whole(value))
        REFUSE(c, node, "cannot use %s as %s: it would be truncated", text_of(c, node), type->name);
    if (type->kind == TYPE_INT && !type->untyped &&
        !constant_fits(value, 8 * (int)type->size, type->is_signed))
        REFUSE(c, node, "constant %s overflows %s", text_of(c, node), type->name);
    if (type->kind == TYPE_INT || type->kind == TYPE_BOOL)
        node->value = stored_integer(constant_bits(value), type->size);
    else if (type->kind == TYPE_FLOAT && !type->untyped)
        value = store_float(c, node, value);
    node->constant = value;
}

const Type *default_type(Checker *c, const Type *type) {
    return type == c->untyped_bool     ? c->bool_type
           : type == c->untyped_int    ? c->program->int_type
           : type == c->untyped_rune   ? c->rune_type
           : type == c->untyped_float  ? c->float_type
           : type == c->untyped_string ? c->program->string_type
                                       : type;
}

bool settle_untyped(Checker *c, Node *node, const Type *type) {
    const Type *from = node->type;
    if (from->kind == TYPE_GENERIC) {
        if (type->kind != TYPE_FUNC || !type->params->fields.len)
            return false;
        instantiate(c, node, type->params->fields.ptr->type, NULL);
        return true;
    }
    if (from->kind == TYPE_NIL
            ? !may_be_nil(type)
            : from->kind != type->kind && !(is_numeric(from) && is_numeric(type)))
        return false;
    node->type = type;
    if (node->constant) {
        set_constant(c, node, type, node->constant);
    } else if (node->kind == NODE_UNARY ||
               (node->kind == NODE_BINARY && !is_comparison(node->op))) {
        /* The 1 of 1<<n takes the type that the whole is given. */
        if (type->kind == TYPE_FLOAT && !type->untyped && is_shift(node->op))
            REFUSE(c, node, "the shifted operand of %s must be an integer", text_of(c, node));
        spend_effort(c->source, node->at, 10);
        settle_untyped(c, node->x, type);
        if (node->y && !is_shift(node->op))
            settle_untyped(c, node->y, type);
    }
    return true;
}

const Type *settle(Checker *c, Node *node) {
    if (node->type->kind == TYPE_NIL)
        REFUSE(c, node, "nil has no type: declare one, as in var s []int");
    if (node->type->kind == TYPE_GENERIC)
        fail(c->source, FAULT_UNSUPPORTED, node->start, "generics are not supported");
    if (node->type->untyped)
        settle_untyped(c, node, default_type(c, node->type));
    return node->type;
}

Node *wrap(Checker *c, Node *node, NodeKind kind, const Type *type) {
    Node *inner = new_node(c->source, kind, node), outer = *inner;
    *inner = *node;
    *node = outer;
    node->x = inner;
    node->type = type;
    node->early = inner->early;
    return node;
}

static bool has_method_of(Checker *c, const Type *type, const Type *box, int at) {
    if (!box->method || type->kind == TYPE_BOX)
        return !box->method || type->method == box->method;
    Selection found = select_member(type, go_str(box->method));
    spend_effort(c->source, at, found.effort);
    if (found.method && !found.method->type)
        resolve(c, found.method->node->symbol, at);
    const Type *method = found.method ? found.method->type : NULL;
    if (!method || !in_method_set(type, &found))
        return false;
    Fields params = box->params->fields;
    return method->results == box->results && method->params->fields.len == params.len + 1 &&
           (!params.len || method->params->fields.ptr[1].type == params.ptr->type);
}

static void box(Checker *c, Node *node, const Type *type) {
    const Type *from = settle(c, node);
    if (!has_method_of(c, from, type, node->at)) {
        if (type->params->fields.len)
            fail(c->source, FAULT_UNSUPPORTED, node->start,
                 "interfaces are not supported: write to os.Stdout, os.Stderr or a "
                 "*strings.Builder");
        REFUSE(c, node, "cannot use %s as %s: it has no method %s", from->name, type->name,
               type->method);
    }
    /* Go's compiler copies an array or a struct before it makes the calls beside it. */
    bool copied = (from->kind == TYPE_ARRAY || from->kind == TYPE_STRUCT) && from->size > 8;
    wrap(c, node, NODE_CONVERT, type)->early |= copied;
}

bool is_assignable(const Type *from, const Type *to) {
    return from == to || (from->underlying == to->underlying && (!from->named || !to->named));
}

void coerce(Checker *c, Node *node, const Type *type) {
    if (type->kind == TYPE_BOX && node->type != type && node->type->kind != TYPE_NIL) {
        box(c, node, type);
        return;
    }
    if ((node->type->untyped && !settle_untyped(c, node, type)) || !is_assignable(node->type, type))
        fail(c->source, FAULT_TYPE, node->start, "cannot use %s as %s",
             default_type(c, node->type)->name, type->name);
}

static bool is_convertible(const Type *from, const Type *to) {
    if (from->underlying == to->underlying || (is_numeric(from) && is_numeric(to)))
        return true;
    if (from->kind == TYPE_POINTER && to->kind == TYPE_POINTER)
        return from->elem->underlying == to->elem->underlying;
    if (to->kind == TYPE_STRING)
        return from->kind == TYPE_INT || is_byte_slice(from) || is_rune_slice(from);
    if (from->kind == TYPE_STRING)
        return is_byte_slice(to) || is_rune_slice(to);
    const Type *array = to->kind == TYPE_POINTER ? to->elem : to;
    return from->kind == TYPE_SLICE && array->kind == TYPE_ARRAY && array->elem == from->elem;
}

static bool convert_constant(Checker *c, Node *call, const Node *x, const Type *type) {
    const Constant *value = x->constant;
    if (x->type->kind == TYPE_INT && type->kind == TYPE_STRING) {
        int32_t rune = constant_fits(value, 31, false) ? (int32_t)constant_bits(value) : -1;
        value = string_constant(site_of(c, call), go_str_from_rune(c->arena, rune));
    } else if (x->type->kind != type->kind && !(is_numeric(x->type) && is_numeric(type))) {
        return false;
    }
    set_constant(c, call, type, value);
    return true;
}

void check_conversion(Checker *c, Node *call, const Type *type) {
    if (call->list.len != 1 || call->dots)
        REFUSE(c, call, "a conversion to %s takes one argument", type->name);
    Node *x = call->list.ptr[0];
    check_value(c, x);
    call->kind = NODE_CONVERT;
    call->x = x;
    call->type = type;
    if (x->constant && convert_constant(c, call, x, type))
        return;
    if (type->kind == TYPE_BOX)
        coerce(c, x, type);
    else if (x->type->untyped && !settle_untyped(c, x, type) && x->type->kind != TYPE_NIL)
        settle(c, x);
    if (!is_convertible(x->type, type))
        REFUSE(c, call, "cannot convert %s to %s", x->type->name, type->name);
    call->early = x->early || (x->type->kind == TYPE_STRING) != (type->kind == TYPE_STRING);
}

Node *variable_node(Checker *c, Symbol *variable, const Node *like) {
    Node *node = new_node(c->source, NODE_NAME, like);
    node->symbol = variable;
    node->type = variable->type;
    node->addressable = true;
    return node;
}

/* The first node makes the call and keeps its results, and the others read those. */
static Nodes spread_results(Checker *c, Node *call) {
    Symbol *results = declare_variable(c, GO_STR(""), call->at, finish_type(c, call->type));
    Nodes values = {0};
    for (ptrdiff_t i = 0; i < call->type->fields.len; i++) {
        Node *value = new_node(c->source, i ? NODE_SELECT : NODE_FIRST, call);
        value->x = i ? variable_node(c, results, call) : call;
        value->symbol = results;
        value->type = call->type->fields.ptr[i].type;
        value->number = call->type->fields.ptr[i].offset;
        value->early = true;
        values = Nodes_append(c->arena, values, value);
    }
    return values;
}

Nodes check_values(Checker *c, Nodes values, ptrdiff_t wanted) {
    if (values.len != 1) {
        for (ptrdiff_t i = 0; i < values.len; i++)
            check_value(c, values.ptr[i]);
        return values;
    }
    Node *only = values.ptr[0];
    check_expression(c, only);
    if (wanted == 2 && only->kind == NODE_INDEX && only->x->type->kind == TYPE_MAP) {
        only->dots = true;
        only->type = pair_type(c, only->type, c->bool_type, only->at);
    }
    if (only->type->kind != TYPE_TUPLE)
        return values;
    if (!only->type->fields.len)
        REFUSE(c, only, "%s gives no value", text_of(c, only));
    return spread_results(c, only);
}
