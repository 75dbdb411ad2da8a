/*
 * Calls. Afterwards `list` has one argument for each parameter, a receiver first. What is called is
 * `function` if that is known, or else the value of x. With neither, it is the method that the
 * first argument's box asks for.
 */
#include "checker.h"

static const Type *result_type(const Type *results) {
    return results->fields.len == 1 ? results->fields.ptr->type : results;
}

/* The slice that a variadic function gets, as a literal with `dots`. */
static Node *pack(Checker *c, const Node *call, const Type *type, Node **rest, ptrdiff_t count) {
    Node *slice = new_node(c->source, count ? NODE_COMPOSITE : NODE_ZERO, call);
    slice->type = type;
    slice->dots = true;
    slice->number = count;
    for (ptrdiff_t i = 0; rest && i < count; i++) {
        Node *pair = new_node(c->source, NODE_PAIR, rest[i]);
        coerce(c, pair->y = rest[i], type->elem);
        pair->number = i;
        slice->early |= rest[i]->early;
        slice->list = Nodes_append(c->arena, slice->list, pair);
    }
    return slice;
}

/* `receiver` may be NULL. */
static void pass_arguments(Checker *c, Node *call, const Type *type, Node *receiver, Nodes given) {
    Fields params = type->params->fields;
    Nodes all = {0};
    if (receiver)
        all = Nodes_append(c->arena, all, receiver);
    if (receiver && type->kind == TYPE_FUNC)
        params = Fields_slice(params, 1, params.len);
    if (call->dots && !type->variadic)
        REFUSE(c, call, "cannot use ... in a call of %s, which is not variadic",
               text_of(c, call->x));
    bool packs = type->variadic && !call->dots;
    ptrdiff_t fixed = params.len - packs;
    if (given.len < fixed || (!packs && given.len > fixed))
        REFUSE(c, call, "%s arguments in call to %s", given.len < fixed ? "not enough" : "too many",
               text_of(c, call->x));
    for (ptrdiff_t i = 0; i < fixed; i++) {
        coerce(c, given.ptr[i], params.ptr[i].type);
        all = Nodes_append(c->arena, all, given.ptr[i]);
    }
    if (packs)
        all = Nodes_append(c->arena, all,
                           pack(c, call, params.ptr[fixed].type,
                                given.len ? given.ptr + fixed : NULL, given.len - fixed));
    call->list = all;
    call->type = result_type(type->results);
    call->early = true;
}

static void adapt_receiver(Checker *c, Node *receiver, const Function *method) {
    const Type *wanted = method->type->params->fields.ptr->type;
    if (receiver->type == wanted)
        return;
    if (wanted->kind != TYPE_POINTER) {
        follow_pointer(c, receiver);
        return;
    }
    if (!receiver->addressable)
        REFUSE(c, receiver, "cannot call pointer method " GO_STR_FMT " on %s",
               GO_STR_ARG(method->name), receiver->type->name);
    wrap(c, receiver, NODE_UNARY, wanted)->op = OP_AND;
}

/* False if the selector is no method, but a field or a package's function. */
static bool check_method_call(Checker *c, Node *call, Node *selector) {
    if (selected_package(c, selector) || denotes_type(c, selector->x))
        return false;
    Node *receiver = selector->x;
    const Type *type = check_value(c, receiver);
    if (type->kind == TYPE_BOX && type->method && is_word(selector->text, type->method)) {
        pass_arguments(c, call, type, receiver, check_values(c, call->list, 0));
        call->x = NULL;
        return true;
    }
    Selection found = check_selection(c, selector);
    if (!found.method)
        return false;
    follow_path(c, receiver, &found);
    adapt_receiver(c, receiver, found.method);
    call->function = found.method;
    note_need(c, found.method->node->symbol);
    pass_arguments(c, call, found.method->type, receiver, check_values(c, call->list, 0));
    return true;
}

static void infer_types(Checker *c, Node *call, Nodes given) {
    if (!given.len)
        REFUSE(c, call, "not enough arguments in call to %s", text_of(c, call->x));
    const Type *first = given.ptr[0]->type, *second = given.len > 1 ? given.ptr[1]->type : first;
    if (first->untyped && (!second->untyped || second->index > first->index))
        first = second;
    if (call->dots && given.len == 1 && first->kind == TYPE_SLICE)
        first = first->elem;
    instantiate(c, call->x, default_type(c, first), default_type(c, second));
}

static const Symbol *called_builtin(Checker *c, const Node *callee) {
    const Symbol *symbol = callee->kind == NODE_NAME ? find_symbol(c, callee) : NULL;
    const Symbol *package = callee->kind == NODE_SELECT ? selected_package(c, callee) : NULL;
    if (package)
        symbol = package_member(c, package, callee);
    return symbol && symbol->kind == SYMBOL_BUILTIN ? symbol : NULL;
}

void check_call(Checker *c, Node *call) {
    Node *callee = call->x = without_parens(call->x);
    if (denotes_type(c, callee)) {
        check_conversion(c, call, check_type(c, callee));
        return;
    }
    const Symbol *builtin = called_builtin(c, callee);
    if (builtin) {
        check_builtin(c, call, (Builtin)builtin->slot);
        return;
    }
    if (callee->kind == NODE_SELECT && check_method_call(c, call, callee))
        return;
    check_value(c, callee);
    Nodes given = check_values(c, call->list, 0);
    if (callee->type->kind == TYPE_GENERIC)
        infer_types(c, call, given);
    if (callee->type->kind != TYPE_FUNC)
        REFUSE(c, call, "cannot call %s, of type %s", text_of(c, callee), callee->type->name);
    if (callee->kind == NODE_NAME)
        call->function = callee->function;
    pass_arguments(c, call, callee->type, NULL, given);
}
