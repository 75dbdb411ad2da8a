/* The built-in functions. Afterwards `list` holds only values: the type of make or new is gone. */
#include "checker.h"

#define ANY_NUMBER INT32_MAX

static void need_arguments(Checker *c, const Node *call, ptrdiff_t least, ptrdiff_t most) {
    if (call->list.len < least || call->list.len > most)
        REFUSE(c, call, "%s arguments for %s", call->list.len < least ? "not enough" : "too many",
               text_of(c, call->x));
}

GO_NORETURN_ static void refuse_argument(Checker *c, const Node *node, const char *wanted) {
    fail(c->source, FAULT_TYPE, node->start, "cannot use %s as %s",
         default_type(c, node->type)->name, wanted);
}

static const Type *need_slice(Checker *c, const Node *node) {
    if (node->type->kind != TYPE_SLICE)
        refuse_argument(c, node, "a slice");
    return node->type;
}

/* What append spreads, or copy reads: a slice of these elements, or a string for bytes. */
static void check_elements_from(Checker *c, Node *node, const Type *slice) {
    if (node->type->kind == TYPE_STRING && is_byte_slice(slice))
        settle(c, node);
    else
        coerce(c, node, slice->underlying);
}

static void check_append(Checker *c, Node *call) {
    need_arguments(c, call, call->dots ? 2 : 1, call->dots ? 2 : ANY_NUMBER);
    call->type = need_slice(c, call->list.ptr[0]);
    for (ptrdiff_t i = 1; i < call->list.len; i++) {
        if (call->dots)
            check_elements_from(c, call->list.ptr[i], call->type);
        else
            coerce(c, call->list.ptr[i], call->type->elem);
    }
}

static void check_length(Checker *c, Node *call) {
    need_arguments(c, call, 1, 1);
    Node *x = call->list.ptr[0];
    const Type *type = x->type, *array = type->kind == TYPE_POINTER ? type->elem : type;
    bool len = call->builtin == BUILTIN_LEN;
    call->type = c->program->int_type;
    if (array->kind == TYPE_ARRAY) {
        call->number = array->len;
        if (!x->early)
            set_constant(c, call, call->type, integer_constant(site_of(c, call), array->len));
    } else if (type->kind != TYPE_SLICE &&
               !(len && (type->kind == TYPE_STRING || type->kind == TYPE_MAP))) {
        refuse_argument(c, x, len ? "a slice, array, map or string" : "a slice or array");
    } else if (x->constant) {
        set_constant(c, call, call->type,
                     integer_constant(site_of(c, call), constant_string(x->constant).len));
    }
}

static void check_make(Checker *c, Node *call) {
    need_arguments(c, call, 1, 3);
    const Type *type = call->type = check_type(c, call->list.ptr[0]);
    if (type->kind != TYPE_SLICE && type->kind != TYPE_MAP)
        REFUSE(c, call->list.ptr[0], "make takes a slice or map type");
    need_arguments(c, call, type->kind == TYPE_MAP ? 1 : 2, type->kind == TYPE_MAP ? 2 : 3);
    call->list = Nodes_slice(call->list, 1, call->list.len);
    int64_t sizes[2] = {-1, -1};
    for (ptrdiff_t i = 0; i < call->list.len; i++) {
        Node *size = call->list.ptr[i];
        /* Among bare statements, these mistakes are left to show what the runtime does. */
        if (check_value(c, size)->untyped)
            settle_untyped(c, size, c->program->int_type);
        if (c->whole || size->type->kind != TYPE_INT)
            sizes[i] = check_index(c, size);
    }
    if (sizes[1] >= 0 && sizes[0] > sizes[1])
        REFUSE(c, call, "length and capacity swapped");
}

/* Since Go 1.26, new takes a value too. */
static void check_new(Checker *c, Node *call) {
    need_arguments(c, call, 1, 1);
    Node *x = call->list.ptr[0];
    const Type *elem;
    if (denotes_type(c, x)) {
        elem = check_type(c, x);
        call->list.len = 0;
    } else {
        check_value(c, x);
        elem = settle(c, x);
    }
    call->type = make_type(c, (Type){.kind = TYPE_POINTER, .elem = elem, .at = call->at});
}

static void check_extreme(Checker *c, Node *call) {
    need_arguments(c, call, 1, ANY_NUMBER);
    Node **all = call->list.ptr, *best = all[0];
    bool constant = true;
    for (ptrdiff_t i = 0; i < call->list.len; i++) {
        if (!is_ordered(all[i]->type))
            refuse_argument(c, all[i], "a number or a string");
        constant &= all[i]->constant != NULL;
        match_operands(c, all[0], all[i]);
    }
    const Type *type = call->type = constant ? all[0]->type : settle(c, all[0]);
    for (ptrdiff_t i = 1; i < call->list.len; i++) {
        coerce(c, all[i], type);
        if (constant &&
            order_satisfies(call->builtin == BUILTIN_MIN ? OP_LT : OP_GT,
                            compare_constants(site_of(c, call), all[i]->constant, best->constant)))
            best = all[i];
    }
    if (constant)
        set_constant(c, call, type, best->constant);
}

static void check_sizeof(Checker *c, Node *call) {
    need_arguments(c, call, 1, 1);
    set_constant(c, call, find_in_scope(c, c->universe, GO_STR("uintptr"))->type,
                 integer_constant(site_of(c, call), settle(c, call->list.ptr[0])->size));
}

static void check_statement_builtin(Checker *c, Node *call) {
    Node **all = call->list.ptr;
    call->type = make_type(c, (Type){.kind = TYPE_TUPLE, .at = call->at});
    switch (call->builtin) {
    case BUILTIN_CLEAR:
        need_arguments(c, call, 1, 1);
        if (all[0]->type->kind != TYPE_SLICE && all[0]->type->kind != TYPE_MAP)
            refuse_argument(c, all[0], "a slice or map");
        break;
    case BUILTIN_COPY:
        need_arguments(c, call, 2, 2);
        check_elements_from(c, all[1], need_slice(c, all[0]));
        call->type = c->program->int_type;
        break;
    case BUILTIN_DELETE:
        need_arguments(c, call, 2, 2);
        if (all[0]->type->kind != TYPE_MAP)
            refuse_argument(c, all[0], "a map");
        coerce(c, all[1], all[0]->type->key);
        break;
    case BUILTIN_PANIC:
        need_arguments(c, call, 1, 1);
        coerce(c, all[0], c->program->any_type);
        break;
    case BUILTIN_RECOVER:
        need_arguments(c, call, 0, 0);
        call->type = c->program->any_type;
        break;
    default:
        for (ptrdiff_t i = 0; i < call->list.len; i++)
            if (!is_basic(settle(c, all[i])) && !may_be_nil(all[i]->type))
                refuse_argument(c, all[i], "an operand of print");
    }
}

void check_builtin(Checker *c, Node *call, Builtin builtin) {
    call->kind = NODE_BUILTIN;
    call->builtin = builtin;
    call->early = true;
    if (call->dots && builtin != BUILTIN_APPEND)
        REFUSE(c, call, "invalid use of ... with %s", text_of(c, call->x));
    if (builtin != BUILTIN_MAKE && builtin != BUILTIN_NEW)
        call->list = check_values(c, call->list, 0);
    switch (builtin) {
    case BUILTIN_APPEND:
        check_append(c, call);
        break;
    case BUILTIN_CAP:
    case BUILTIN_LEN:
        check_length(c, call);
        break;
    case BUILTIN_MAKE:
        check_make(c, call);
        break;
    case BUILTIN_MAX:
    case BUILTIN_MIN:
        check_extreme(c, call);
        break;
    case BUILTIN_NEW:
        check_new(c, call);
        break;
    case BUILTIN_SIZEOF:
        check_sizeof(c, call);
        break;
    default:
        check_statement_builtin(c, call);
    }
}
