/*
 * Composite literals. Afterwards each element of a map's is a pair. Each of any other is a pair
 * with no key, whose `number` is the element's index or the field's offset. The literal of a slice
 * has its length in `number`.
 */
#include "checker.h"

GO_SET(Indexes, int64_t);

static void check_part(Checker *c, Node *node, const Type *type) {
    go_deeper(c, node->at);
    if (node->kind != NODE_COMPOSITE || node->x) {
        check_value(c, node);
    } else if (type->kind == TYPE_POINTER) {
        check_composite(c, node, type->elem);
        wrap(c, node, NODE_UNARY, type)->op = OP_AND;
    } else {
        check_composite(c, node, type);
    }
    coerce(c, node, type);
    c->depth--;
}

static Node *as_pair(Checker *c, Node **element) {
    if ((*element)->kind != NODE_PAIR) {
        Node *pair = new_node(c->source, NODE_PAIR, *element);
        pair->y = *element;
        *element = pair;
    }
    return *element;
}

/* Gives the length. `most` is an array's, or else -1. */
static int64_t check_elements(Checker *c, Node *node, const Type *elem, int64_t most) {
    Indexes seen = Indexes_make(go_arena_allocator(c->arena), 0);
    int64_t len = 0, index = 0;
    for (ptrdiff_t i = 0; i < node->list.len; i++, index++) {
        Node *pair = as_pair(c, &node->list.ptr[i]);
        if (pair->x) {
            check_value(c, pair->x);
            index = check_index(c, pair->x);
            pair->at = pair->start;
        }
        if (index < 0)
            REFUSE(c, pair, "index %s must be a constant", text_of(c, pair->x));
        if (most >= 0 && index >= most)
            REFUSE(c, pair, "index %lld is out of bounds for [%lld]%s", (long long)index,
                   (long long)most, elem->name);
        if (index >= MAX_TYPE_BYTES)
            fail(c->source, FAULT_LIMIT, pair->at, "an index in a literal is below %d",
                 MAX_TYPE_BYTES);
        if (!Indexes_add(seen, index))
            REFUSE(c, pair, "duplicate index %lld in literal", (long long)index);
        pair->x = NULL;
        pair->number = index;
        len = index >= len ? index + 1 : len;
        check_part(c, pair->y, elem);
    }
    return len;
}

static void check_entries(Checker *c, Node *node) {
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        Node *pair = node->list.ptr[i];
        if (pair->kind != NODE_PAIR)
            REFUSE(c, pair, "missing key in map literal");
        check_part(c, pair->x, node->type->key);
        check_part(c, pair->y, node->type->elem);
        spend_effort(c->source, pair->at, i / 2);
        for (ptrdiff_t j = 0; j < i; j++)
            if (same_constant(node->list.ptr[j]->x, pair->x))
                REFUSE(c, pair->x, "duplicate key %s in map literal", text_of(c, pair->x));
    }
}

static const Field *named_field(Checker *c, const Type *type, const Node *key) {
    spend_effort(c->source, key->at, type->fields.len);
    for (ptrdiff_t i = 0; i < type->fields.len && key->kind == NODE_NAME; i++)
        if (go_str_equal(type->fields.ptr[i].name, key->text))
            return &type->fields.ptr[i];
    REFUSE(c, key, "unknown field %s in literal of %s", text_of(c, key), type->name);
}

static void check_fields(Checker *c, Node *node) {
    Fields fields = node->type->fields;
    bool keyed = !node->list.len || node->list.ptr[0]->kind == NODE_PAIR;
    if (!keyed && node->list.len != fields.len)
        REFUSE(c, node, "too %s values in literal of %s",
               node->list.len < fields.len ? "few" : "many", node->type->name);
    Indexes seen = Indexes_make(go_arena_allocator(c->arena), 0);
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        Node *pair = as_pair(c, &node->list.ptr[i]);
        if (keyed != (pair->x != NULL))
            REFUSE(c, pair, "mixture of field:value and value elements in struct literal");
        const Field *field = keyed ? named_field(c, node->type, pair->x) : &fields.ptr[i];
        if (!Indexes_add(seen, field - fields.ptr))
            REFUSE(c, pair, "duplicate field " GO_STR_FMT " in literal", GO_STR_ARG(field->name));
        pair->x = NULL;
        pair->number = field->offset;
        check_part(c, pair->y, field->type);
    }
}

void check_composite(Checker *c, Node *node, const Type *implied) {
    if (node->x && node->x->kind == NODE_ARRAY_TYPE && node->x->dots) {
        const Type *elem = check_type(c, node->x->y);
        int64_t len = check_elements(c, node, elem, -1);
        node->type =
            make_type(c, (Type){.kind = TYPE_ARRAY, .elem = elem, .len = len, .at = node->at});
    } else if (!node->x && !implied) {
        REFUSE(c, node, "missing type in composite literal");
    } else {
        const Type *type = node->type = node->x ? check_type(c, node->x) : implied;
        if (type->kind == TYPE_ARRAY || type->kind == TYPE_SLICE)
            node->number =
                check_elements(c, node, type->elem, type->kind == TYPE_ARRAY ? type->len : -1);
        else if (type->kind == TYPE_MAP)
            check_entries(c, node);
        else if (type->kind == TYPE_STRUCT)
            check_fields(c, node);
        else
            REFUSE(c, node, "invalid composite literal type %s", type->name);
    }
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        const Node *pair = node->list.ptr[i];
        node->early |= pair->y->early || (pair->x && pair->x->early);
    }
}

bool same_constant(const Node *a, const Node *b) {
    if (!a->constant || !b->constant || a->type != b->type)
        return false;
    return a->value == b->value &&
           go_str_equal(constant_string(a->constant), constant_string(b->constant));
}
