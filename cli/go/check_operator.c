/* Unary and binary operators. */
#include "checker.h"

GO_NORETURN_ static void refuse_operator(Checker *c, const Node *node, const Type *type) {
    REFUSE(c, node, "operator %s is not defined on %s", operator_signs[node->op], type->name);
}

static void take_address(Checker *c, Node *node) {
    const Node *x = node->x;
    if (!x->addressable && x->kind != NODE_COMPOSITE)
        REFUSE(c, node, "cannot take the address of %s", text_of(c, x));
    node->type = make_type(c, (Type){.kind = TYPE_POINTER, .elem = x->type, .at = node->at});
}

static const Constant *fold_unary(Checker *c, const Node *node) {
    Site site = site_of(c, node);
    const Type *type = node->type;
    const Constant *x = node->x->constant;
    if (node->op == OP_NOT)
        return integer_constant(site, !constant_sign(x));
    const Constant *left = integer_constant(site, node->op == OP_XOR ? -1 : 0);
    if (node->op == OP_XOR && !type->is_signed) {
        const Constant *bits = integer_constant(site, 8 * type->size);
        left = combine_constants(site, OP_XOR, left,
                                 combine_constants(site, OP_SHL, left, bits, true), true);
    }
    return combine_constants(site, node->op, left, x, type->kind == TYPE_INT);
}

void check_unary(Checker *c, Node *node) {
    const Type *type = node->type = node->x->type;
    node->early = node->x->early;
    if (node->op == OP_AND) {
        take_address(c, node);
    } else if (node->op == OP_MUL) {
        if (type->kind != TYPE_POINTER)
            REFUSE(c, node, "cannot indirect %s: it is not a pointer", text_of(c, node->x));
        node->type = type->elem;
        node->addressable = true;
    } else if (node->op == OP_NOT   ? type->kind != TYPE_BOOL
               : node->op == OP_XOR ? type->kind != TYPE_INT
                                    : !is_numeric(type)) {
        refuse_operator(c, node, type);
    } else if (node->x->constant) {
        set_constant(c, node, type, fold_unary(c, node));
    }
}

static void fold_binary(Checker *c, Node *node) {
    Site site = site_of(c, node);
    const Constant *x = node->x->constant, *y = node->y->constant;
    if (!x || !y)
        return;
    if (is_comparison(node->op))
        x = integer_constant(site, order_satisfies(node->op, compare_constants(site, x, y)));
    else if (node->op == OP_BOTH || node->op == OP_EITHER)
        x = combine_constants(site, node->op == OP_BOTH ? OP_AND : OP_OR, x, y, true);
    else
        x = combine_constants(site, node->op, x, y, node->type->kind == TYPE_INT);
    set_constant(c, node, node->type, x);
}

static void check_shift(Checker *c, Node *node) {
    Node *x = node->x, *y = node->y;
    if (y->constant && is_numeric(y->type) && constant_sign(y->constant) < 0)
        REFUSE(c, y, "negative shift count %s", text_of(c, y));
    if (y->type->untyped)
        settle_untyped(c, y, c->program->int_type);
    if (y->type->kind != TYPE_INT)
        REFUSE(c, y, "shift count %s must be an integer", text_of(c, y));
    if (x->type == c->untyped_float && x->constant)
        set_constant(c, x, c->untyped_int, x->constant);
    if (x->type->kind != TYPE_INT)
        refuse_operator(c, node, x->type);
    node->type = x->type;
    fold_binary(c, node);
}

void match_operands(Checker *c, Node *x, Node *y) {
    /* Untyped kinds were made in their order of rank: int, rune, float. */
    if (y->type->untyped && (!x->type->untyped || y->type->index < x->type->index)) {
        Node *other = x;
        x = y;
        y = other;
    }
    if (x->type->kind == TYPE_BOX && y->type->kind != TYPE_BOX)
        coerce(c, y, x->type);
    else if (y->type->kind == TYPE_BOX && x->type->kind != TYPE_BOX)
        coerce(c, x, y->type);
    else if (x->type->untyped)
        settle_untyped(c, x, y->type);
}

static void check_comparison(Checker *c, Node *node, int nils) {
    Node *x = node->x, *y = node->y;
    bool equality = node->op == OP_EQ || node->op == OP_NE;
    if (equality && !nils && !x->type->comparable && may_be_nil(x->type))
        REFUSE(c, node, "%s can only be compared to nil", x->type->name);
    if (equality ? nils == 2 || (!nils && !x->type->comparable) : !is_ordered(x->type))
        refuse_operator(c, node, x->type);
    if (!x->constant || !y->constant) {
        settle(c, x);
        settle(c, y);
    }
    node->type = c->untyped_bool;
}

static bool is_defined_on(Operator op, const Type *type) {
    if (op == OP_BOTH || op == OP_EITHER)
        return type->kind == TYPE_BOOL;
    return op == OP_ADD   ? is_ordered(type)
           : op <= OP_DIV ? is_numeric(type)
                          : type->kind == TYPE_INT;
}

void check_binary(Checker *c, Node *node) {
    Node *x = node->x, *y = node->y;
    node->early = x->early || y->early || node->op == OP_BOTH || node->op == OP_EITHER;
    if (is_shift(node->op)) {
        check_shift(c, node);
        return;
    }
    int nils = (x->type->kind == TYPE_NIL) + (y->type->kind == TYPE_NIL);
    match_operands(c, x, y);
    if (!is_assignable(x->type, y->type) &&
        (x->type->kind != TYPE_BOX || y->type->kind != TYPE_BOX))
        REFUSE(c, node, "mismatched types %s and %s", x->type->name, y->type->name);
    node->type = x->type;
    if (is_comparison(node->op))
        check_comparison(c, node, nils);
    else if (!is_defined_on(node->op, x->type))
        refuse_operator(c, node, x->type);
    if ((node->op == OP_DIV || node->op == OP_REM) && y->constant && !constant_sign(y->constant) &&
        (x->constant || x->type->kind == TYPE_INT))
        REFUSE(c, node, "division by zero");
    fold_binary(c, node);
}
