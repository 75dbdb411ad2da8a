/*
 * Expressions. Go leaves open whether `x` in `x + f()` is read before or after the call. Its
 * compiler makes the calls first, and so does the machine: those operands are `early`.
 */
#include "constant.h"
#include "runtime.h"

Ref *slot_of(Machine *m, const Symbol *variable) {
    if (!variable->function)
        return &m->globals[variable->slot];
    if (variable->outer)
        return &((Closure *)data_at(m, m->frame->closure))->captures[variable->slot];
    return &m->frame->slots[variable->slot];
}

Ref declare_value(Machine *m, const Symbol *variable, const void *value) {
    Ref ref = new_value(m, variable->type, value);
    block_of(m, ref)->variable = variable;
    if (variable->type->kind == TYPE_ARRAY && variable->type->len && variable->name.len)
        number_array(m, ref);
    return *slot_of(m, variable) = ref;
}

/* One whose declaration has not run is zero. A goto can skip it, or a function be called early. */
Ref variable_ref(Machine *m, const Symbol *variable) {
    Ref *slot = slot_of(m, variable);
    return *slot ? *slot : declare_value(m, variable, NULL);
}

void *evaluate_temporary(Machine *m, Node *node) {
    void *value = temporary(m, node->type->size);
    evaluate(m, node, value);
    return value;
}

int64_t evaluate_integer(Machine *m, Node *node) {
    uint64_t value;
    evaluate(m, node, &value);
    return load_integer(node->type, &value);
}

void **evaluate_all(Machine *m, Nodes nodes) {
    void **values = temporary(m, nodes.len * (int64_t)sizeof *values);
    for (int early = 1; early >= 0; early--)
        for (ptrdiff_t i = 0; i < nodes.len; i++)
            if (nodes.ptr[i]->early == early)
                values[i] = evaluate_temporary(m, nodes.ptr[i]);
    return values;
}

static bool second_comes_first(const Node *node) {
    return node->y->early && !node->x->early;
}

static Ref locate_element(Machine *m, Node *node, Miss *miss) {
    const Type *type = node->x->type;
    int64_t index = second_comes_first(node) ? evaluate_integer(m, node->y) : 0;
    Slice whole = type->kind == TYPE_ARRAY
                      ? (Slice){keep(m, try_locate(m, node->x, miss)), type->len, 0}
                      : *(Slice *)evaluate_temporary(m, node->x);
    if (!second_comes_first(node))
        index = evaluate_integer(m, node->y);
    if (!miss->node && (uint64_t)index >= (uint64_t)whole.len)
        *miss = (Miss){node, index, whole.len};
    return miss->node ? 0 : ref_plus(whole.ref, index * type->elem->size);
}

Ref try_locate(Machine *m, Node *node, Miss *miss) {
    if (node->kind == NODE_NAME)
        return variable_ref(m, node->symbol);
    spend(m, 1);
    sink(m, 1);
    Ref ref;
    if (node->kind == NODE_SELECT) {
        ref = ref_plus(try_locate(m, node->x, miss), node->number);
    } else if (node->kind == NODE_INDEX) {
        ref = locate_element(m, node, miss);
    } else {
        ref = *(Ref *)evaluate_temporary(m, node->x);
        if (!ref)
            miss->node = node;
    }
    rise(m, 1);
    return ref;
}

void panic_on_miss(Machine *m, Miss miss) {
    if (miss.node && miss.node->kind == NODE_INDEX)
        check_element_index(m, miss.node, miss.index, miss.len);
    if (miss.node)
        panic_on_nil(m, miss.node);
}

Ref locate(Machine *m, Node *node) {
    Miss miss = {0};
    Ref ref = try_locate(m, node, &miss);
    panic_on_miss(m, miss);
    return ref;
}

static void evaluate_constant(Machine *m, Node *node, void *out) {
    if (node->type->kind != TYPE_STRING) {
        copy_value(m, out, &node->value, node->type->size);
        return;
    }
    GoStr text = constant_string(node->constant);
    if (text.len && !node->value) {
        node->value = new_string(m, text).ref;
        block_of(m, node->value)->constant = true;
    }
    *(String *)out = (String){node->value, text.len};
}

static void evaluate_pair(Machine *m, Node *node, void **x, void **y) {
    bool swapped = second_comes_first(node);
    if (swapped)
        *y = evaluate_temporary(m, node->y);
    *x = evaluate_temporary(m, node->x);
    if (!swapped)
        *y = evaluate_temporary(m, node->y);
}

/* Of a map, a string, or an array that has no address. */
static void evaluate_element(Machine *m, Node *node, char *out) {
    const Type *type = node->x->type;
    void *x, *y;
    evaluate_pair(m, node, &x, &y);
    if (type->kind == TYPE_MAP) {
        Ref value = find_entry(m, *(Ref *)x, y);
        memset(out, 0, (size_t)node->type->size);
        if (value)
            copy_value(m, out, data_at(m, value), type->elem->size);
        if (node->dots)
            out[node->type->fields.ptr[1].offset] = (char)(value != 0);
        return;
    }
    int64_t index = load_integer(node->y->type, y), size = node->type->size;
    bool is_string = type->kind == TYPE_STRING;
    check_element_index(m, node, index, is_string ? text_at(m, x).len : type->len);
    copy_value(m, out, (is_string ? text_at(m, x).ptr : (char *)x) + index * size, size);
}

static void evaluate_unary(Machine *m, Node *node, void *out) {
    Node *x = node->x;
    if (node->op == OP_AND) {
        *(Ref *)out =
            x->addressable ? locate(m, x) : new_value(m, x->type, evaluate_temporary(m, x));
    } else if (node->type->kind == TYPE_FLOAT) {
        double value = load_float(x->type, evaluate_temporary(m, x));
        store_float(node->type, out, node->op == OP_SUB ? -value : value);
    } else {
        uint64_t value = (uint64_t)evaluate_integer(m, x);
        value = node->op == OP_SUB   ? 0 - value
                : node->op == OP_XOR ? ~value
                                     : value ^ (node->op == OP_NOT);
        store_integer(node->type, out, (int64_t)value);
    }
}

static void evaluate_binary(Machine *m, Node *node, void *out) {
    if (node->op == OP_BOTH || node->op == OP_EITHER) {
        evaluate(m, node->x, out);
        if (*(uint8_t *)out == (node->op == OP_BOTH))
            evaluate(m, node->y, out);
        return;
    }
    void *x, *y;
    evaluate_pair(m, node, &x, &y);
    operate(m, node, x, y, out);
}

static void evaluate_compound(Machine *m, Node *node, void *out) {
    switch (node->kind) {
    case NODE_ZERO:
        memset(out, 0, (size_t)node->type->size);
        break;
    case NODE_NAME:
    case NODE_CLOSURE:
        *(Ref *)out = closure_of(m, node->function);
        break;
    case NODE_COMPOSITE:
        evaluate_composite(m, node, out);
        break;
    case NODE_SELECT:
        copy_value(m, out, (char *)evaluate_temporary(m, node->x) + node->number, node->type->size);
        break;
    case NODE_FIRST:
        copy_value(m, out,
                   data_at(m, declare_value(m, node->symbol, evaluate_temporary(m, node->x))),
                   node->type->size);
        break;
    case NODE_INDEX:
        evaluate_element(m, node, out);
        break;
    case NODE_SLICE:
        evaluate_slicing(m, node, out);
        break;
    case NODE_CALL:
        evaluate_call(m, node, out);
        break;
    case NODE_BUILTIN:
        evaluate_builtin(m, node, out);
        break;
    case NODE_CONVERT:
        convert(m, node, evaluate_temporary(m, node->x), out);
        break;
    case NODE_UNARY:
        evaluate_unary(m, node, out);
        break;
    default:
        evaluate_binary(m, node, out);
    }
}

void evaluate(Machine *m, Node *node, void *out) {
    spend(m, 1);
    if (node->constant) {
        evaluate_constant(m, node, out);
        return;
    }
    Mark mark = mark_temporaries(m);
    sink(m, 1);
    if (node->addressable)
        copy_value(m, out, data_at(m, locate(m, node)), node->type->size);
    else
        evaluate_compound(m, node, out);
    rise(m, 1);
    release_temporaries(m, mark);
}
