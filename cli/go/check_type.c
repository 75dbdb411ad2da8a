/*
 * Types. They may refer to each other in any order, so a type is read in two passes. The first only
 * describes it, and does not look behind a name. The second *finishes* it: it reads the definitions
 * that its values contain, and lays them out.
 */
#include "checker.h"

#define MAX_TYPE_DEPTH 64

static Symbol *type_symbol(Checker *c, Node *node) {
    Symbol *symbol = node->kind == NODE_NAME ? find_symbol(c, node) : NULL;
    const Symbol *package = node->kind == NODE_SELECT ? selected_package(c, node) : NULL;
    if (package)
        symbol = package_member(c, package, node);
    if (symbol && symbol->kind == SYMBOL_UNSUPPORTED)
        fail(c->source, FAULT_UNSUPPORTED, node->at, GO_STR_FMT " are not supported",
             GO_STR_ARG(symbol->text));
    return symbol && symbol->kind == SYMBOL_TYPE ? symbol : NULL;
}

bool denotes_type(Checker *c, Node *node) {
    while (node->kind == NODE_PAREN || (node->kind == NODE_UNARY && node->op == OP_MUL))
        node = node->x;
    return (node->kind >= NODE_ARRAY_TYPE && node->kind <= NODE_FUNC_TYPE) || type_symbol(c, node);
}

static const Type *describe(Checker *c, Node *node);

static int64_t array_length(Checker *c, Node *node) {
    Node *length = node->x;
    if (node->dots)
        REFUSE(c, node, "[...] is allowed only in a literal");
    check_value(c, length);
    if (!length->constant)
        REFUSE(c, length, "array length %s must be constant", text_of(c, length));
    return check_index(c, length);
}

static GoStr embedded_name(Checker *c, const Node *type) {
    if (type->kind == NODE_UNARY)
        type = type->x;
    if (type->kind != NODE_NAME && type->kind != NODE_SELECT)
        REFUSE(c, type, "a field needs a name");
    return type->text;
}

static const Type *describe_struct(Checker *c, Node *node) {
    Fields fields = {0};
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        Node *f = node->list.ptr[i];
        const char *name = go_str_to_cstr(c->arena, f->text.len ? f->text : embedded_name(c, f->x));
        Field field = {go_str(name), describe(c, f->x), !f->text.len, 0};
        spend_effort(c->source, f->at, i);
        for (ptrdiff_t j = 0; j < i; j++)
            if (field.name.ptr && go_str_equal(fields.ptr[j].name, field.name) &&
                !is_word(field.name, "_"))
                REFUSE(c, f, "duplicate field " GO_STR_FMT, GO_STR_ARG(field.name));
        fields = Fields_append(c->arena, fields, field);
    }
    return intern_type(c->program, (Type){.kind = TYPE_STRUCT, .fields = fields, .at = node->at});
}

static const Type *describe_tuple(Checker *c, Node *first, Nodes list, bool may_vary, int at) {
    Fields fields = {0};
    for (ptrdiff_t i = first ? -1 : 0; i < list.len; i++) {
        Node *field = i < 0 ? first : list.ptr[i];
        const Type *type = describe(c, field->x);
        if (field->dots && (!may_vary || i < list.len - 1))
            REFUSE(c, field, "can only use ... with the final parameter");
        if (field->dots)
            type = intern_type(c->program, (Type){.kind = TYPE_SLICE, .elem = type, .at = at});
        fields = Fields_append(c->arena, fields, (Field){.type = type});
    }
    return intern_type(c->program, (Type){.kind = TYPE_TUPLE, .fields = fields, .at = at});
}

static const Type *describe_function(Checker *c, Node *node, Node *receiver) {
    Type model = {.kind = TYPE_FUNC, .at = node->at};
    model.params = describe_tuple(c, receiver, node->list, true, node->at);
    model.results = describe_tuple(c, NULL, node->values, false, node->at);
    model.variadic = node->list.len && node->list.ptr[node->list.len - 1]->dots;
    return intern_type(c->program, model);
}

static const Type *describe_name(Checker *c, Node *node) {
    Symbol *symbol = type_symbol(c, node);
    if (!symbol && node->kind == NODE_NAME && !find_symbol(c, node))
        REFUSE(c, node, "undefined: %s", text_of(c, node));
    if (!symbol)
        REFUSE(c, node, "%s is not a type", text_of(c, node));
    if (!symbol->type)
        resolve(c, symbol, node->at);
    return symbol->type;
}

static const Type *describe(Checker *c, Node *node) {
    node = without_parens(node);
    go_deeper(c, node->at);
    spend_effort(c->source, node->at, 10);
    const Type *type = NULL, *key = NULL, *elem = NULL;
    TypeKind kind = TYPE_POINTER;
    int64_t len = 0;
    if (node->kind == NODE_ARRAY_TYPE) {
        kind = node->x || node->dots ? TYPE_ARRAY : TYPE_SLICE;
        len = kind == TYPE_ARRAY ? array_length(c, node) : 0;
        elem = describe(c, node->y);
    } else if (node->kind == NODE_MAP_TYPE) {
        kind = TYPE_MAP;
        key = describe(c, node->x);
        elem = describe(c, node->y);
    } else if (node->kind == NODE_UNARY && node->op == OP_MUL) {
        elem = describe(c, node->x);
    } else if (node->kind == NODE_STRUCT_TYPE) {
        type = describe_struct(c, node);
    } else if (node->kind == NODE_FUNC_TYPE) {
        type = describe_function(c, node, NULL);
    } else {
        type = describe_name(c, node);
    }
    c->depth--;
    if (type)
        return type;
    return intern_type(c->program,
                       (Type){.kind = kind, .key = key, .elem = elem, .len = len, .at = node->at});
}

void name_type(Checker *c, Symbol *symbol, GoStr name) {
    Type model = {.named = true, .symbol = symbol, .at = symbol->at};
    model.name = go_str_to_cstr(c->arena, name);
    symbol->type = new_type(c->program, model);
}

static const Type *lay_out(Checker *c, const Type *type);

static void read_definition(Checker *c, Type *type) {
    Context saved = c->in;
    c->in.scope = type->symbol->scope;
    c->in.in_library = type->symbol->in_library;
    Type own = *type;
    *type = *lay_out(c, describe(c, own.symbol->declaration->x));
    type->name = own.name;
    type->named = true;
    type->methods = own.methods;
    type->index = own.index;
    type->at = own.at;
    type->symbol = own.symbol;
    c->in = saved;
}

static void add_part(Checker *c, Type *whole, const Type *part, int64_t count) {
    if (part->size && count > (MAX_TYPE_BYTES - whole->size) / part->size)
        fail(c->source, FAULT_LIMIT, whole->at, "a value has at most %d bytes", MAX_TYPE_BYTES);
    if (part->depth >= MAX_TYPE_DEPTH)
        fail(c->source, FAULT_LIMIT, whole->at, "arrays and structs nest at most %d deep",
             MAX_TYPE_DEPTH);
    whole->size += part->size * count;
    whole->align = part->align > whole->align ? part->align : whole->align;
    whole->depth = part->depth >= whole->depth ? part->depth + 1 : whole->depth;
    whole->has_pointers |= part->has_pointers && count;
    whole->has_boxes |= part->has_boxes;
    whole->comparable &= part->comparable;
}

static int64_t round_up(int64_t size, int64_t align) {
    return (size + align - 1) / align * align;
}

static void lay_out_parts(Checker *c, Type *type) {
    type->align = 1;
    type->comparable = true;
    if (type->kind == TYPE_ARRAY)
        add_part(c, type, lay_out(c, type->elem), type->len);
    for (ptrdiff_t i = 0; i < type->fields.len; i++) {
        Field *field = &type->fields.ptr[i];
        field->offset = type->size = round_up(type->size, lay_out(c, field->type)->align);
        add_part(c, type, field->type, 1);
        /* So that the address of an empty last field is not that of the next value. */
        type->size += i == type->fields.len - 1 && type->size && !field->type->size;
    }
    type->size = round_up(type->size, type->align);
}

static const Type *lay_out(Checker *c, const Type *type) {
    Type *t = c->program->types.ptr[type->index];
    if (t->layout == DONE)
        return t;
    if (t->layout == UNDER_WAY)
        REFUSE(c, t, "invalid recursive type %s", t->name);
    go_deeper(c, t->at);
    t->layout = UNDER_WAY;
    if (t->kind == TYPE_PENDING) {
        read_definition(c, t);
    } else if (may_be_nil(t)) {
        t->size = t->kind == TYPE_SLICE ? 24 : 8;
        t->align = 8;
        t->has_pointers = true;
        t->comparable = t->kind == TYPE_POINTER;
    } else {
        lay_out_parts(c, t);
    }
    t->layout = DONE;
    c->depth--;
    return t;
}

const Type *finish_type(Checker *c, const Type *type) {
    c->type_depth++;
    lay_out(c, type);
    for (; c->type_depth == 1 && c->finished < c->program->types.len; c->finished++) {
        const Type *t = lay_out(c, c->program->types.ptr[c->finished]);
        if (t->kind == TYPE_MAP && !lay_out(c, t->key)->comparable)
            REFUSE(c, t, "invalid map key type %s", t->key->name);
    }
    c->type_depth--;
    return type;
}

const Type *describe_type(Checker *c, Node *node) {
    c->type_depth++;
    const Type *type = describe(c, node);
    c->type_depth--;
    return type;
}

const Type *check_type(Checker *c, Node *node) {
    return finish_type(c, describe_type(c, node));
}

const Type *check_signature(Checker *c, Node *signature, Node *receiver) {
    c->type_depth++;
    const Type *type = describe_function(c, signature, receiver);
    c->type_depth--;
    return finish_type(c, type);
}

const Type *make_type(Checker *c, Type model) {
    return finish_type(c, intern_type(c->program, model));
}

const Type *pair_type(Checker *c, const Type *first, const Type *second, int at) {
    Fields fields = Fields_make(c->arena, 2, 2);
    fields.ptr[0].type = first;
    fields.ptr[1].type = second;
    return make_type(c, (Type){.kind = TYPE_TUPLE, .fields = fields, .at = at});
}
