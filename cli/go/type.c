#include "type.h"

#define MAX_TYPE_NAME_BYTES 1000
#define MAX_SELECTION_EFFORT 100000

Type *new_type(Program *program, Type model) {
    Type *type = GO_NEW(program->source->arena, Type);
    *type = model;
    type->underlying = type;
    type->index = (int)program->types.len;
    program->types = Types_append(program->source->arena, program->types, type);
    return type;
}

static bool same_description(const Type *a, const Type *b) {
    if (a->named || a->kind != b->kind || a->key != b->key || a->elem != b->elem ||
        a->len != b->len || a->params != b->params || a->results != b->results ||
        a->variadic != b->variadic || a->fields.len != b->fields.len)
        return false;
    for (ptrdiff_t i = 0; i < a->fields.len; i++) {
        const Field *f = &a->fields.ptr[i], *g = &b->fields.ptr[i];
        if (f->type != g->type || f->embedded != g->embedded || !go_str_equal(f->name, g->name))
            return false;
    }
    return true;
}

static void write_tuple(GoBuilder *out, const Type *tuple, bool variadic) {
    go_builder_write_byte(out, '(');
    for (ptrdiff_t i = 0; i < tuple->fields.len && go_builder_len(out) < MAX_TYPE_NAME_BYTES; i++) {
        const Type *type = tuple->fields.ptr[i].type;
        bool dots = variadic && i == tuple->fields.len - 1;
        go_builder_printf(out, "%s%s%s", i ? ", " : "", dots ? "..." : "",
                          dots ? type->elem->name : type->name);
    }
    go_builder_write_byte(out, ')');
}

static void write_struct(GoBuilder *out, Fields fields) {
    go_builder_write(out, GO_STR("struct {"));
    for (ptrdiff_t i = 0; i < fields.len && go_builder_len(out) < MAX_TYPE_NAME_BYTES; i++) {
        go_builder_write(out, go_str(i ? "; " : " "));
        if (!fields.ptr[i].embedded)
            go_builder_printf(out, GO_STR_FMT " ", GO_STR_ARG(fields.ptr[i].name));
        go_builder_write(out, go_str(fields.ptr[i].type->name));
    }
    go_builder_write(out, go_str(fields.len ? " }" : "}"));
}

static const char *spell(GoArena *arena, const Type *t) {
    GoBuilder out = go_builder_make(arena);
    if (t->kind == TYPE_ARRAY) {
        go_builder_printf(&out, "[%lld]%s", (long long)t->len, t->elem->name);
    } else if (t->kind == TYPE_SLICE || t->kind == TYPE_POINTER) {
        go_builder_printf(&out, "%s%s", t->kind == TYPE_SLICE ? "[]" : "*", t->elem->name);
    } else if (t->kind == TYPE_MAP) {
        go_builder_printf(&out, "map[%s]%s", t->key->name, t->elem->name);
    } else if (t->kind == TYPE_STRUCT) {
        write_struct(&out, t->fields);
    } else if (t->kind == TYPE_TUPLE) {
        write_tuple(&out, t, false);
    } else {
        Fields results = t->results->fields;
        go_builder_write(&out, GO_STR("func"));
        write_tuple(&out, t->params, t->variadic);
        if (results.len)
            go_builder_printf(&out, " %s",
                              (results.len > 1 ? t->results : results.ptr->type)->name);
    }
    return go_str_to_cstr(arena, shortened(arena, go_builder_str(&out), MAX_TYPE_NAME_BYTES));
}

const Type *intern_type(Program *program, Type model) {
    spend_effort(program->source, model.at, program->types.len);
    for (ptrdiff_t i = 0; i < program->types.len; i++)
        if (same_description(program->types.ptr[i], &model))
            return program->types.ptr[i];
    model.name = spell(program->source->arena, &model);
    spend_effort(program->source, model.at, 2 * (int64_t)strlen(model.name));
    return new_type(program, model);
}

const Type *yield_type(const Type *t) {
    if (t->kind != TYPE_FUNC || t->params->fields.len != 1 || t->results->fields.len)
        return NULL;
    const Type *yield = t->params->fields.ptr->type;
    bool fits = yield->kind == TYPE_FUNC && yield->params->fields.len <= 2 &&
                yield->results->fields.len == 1 &&
                yield->results->fields.ptr->type->kind == TYPE_BOOL;
    return fits ? yield : NULL;
}

/* Counts the members of this name that lie exactly `depth` embedded fields below the type. */
static void search(const Type *type, GoStr name, int depth, Selection *route, Selection *found) {
    if (type->kind == TYPE_POINTER && !type->named)
        type = type->elem;
    found->effort += 1 + type->methods.len + type->fields.len;
    for (ptrdiff_t i = 0; !depth && i < type->methods.len; i++) {
        if (go_str_equal(type->methods.ptr[i]->name, name) && !found->matches++) {
            memcpy(found->path, route->path, sizeof found->path);
            found->length = route->length;
            found->method = type->methods.ptr[i];
        }
    }
    if (type->kind == TYPE_POINTER)
        type = type->elem;
    if (type->kind != TYPE_STRUCT || found->effort > MAX_SELECTION_EFFORT)
        return;
    for (ptrdiff_t i = 0; i < type->fields.len; i++) {
        const Field *field = route->path[route->length++] = &type->fields.ptr[i];
        found->goes_deeper |= route->length > MAX_EMBEDDING && field->embedded;
        if (depth && field->embedded) {
            search(field->type, name, depth - 1, route, found);
        } else if (!depth && go_str_equal(field->name, name) && !found->matches++) {
            memcpy(found->path, route->path, sizeof found->path);
            found->length = route->length;
        }
        route->length--;
    }
}

Selection select_member(const Type *type, GoStr name) {
    Selection route = {0}, found = {0};
    for (int depth = 0; depth <= MAX_EMBEDDING && !found.matches; depth++)
        search(type, name, depth, &route, &found);
    return found;
}

bool in_method_set(const Type *type, const Selection *selection) {
    if (selection->matches != 1 || !selection->method)
        return false;
    bool has_address = type->kind == TYPE_POINTER;
    for (int i = 0; i < selection->length; i++)
        has_address |= selection->path[i]->type->kind == TYPE_POINTER;
    return has_address || selection->method->type->params->fields.ptr->type->kind != TYPE_POINTER;
}
