/* Describes the machine's values to the library's formatter, which does all the printing. */
#include <gobits/internal/command.h>

#include "runtime.h"

#define ITEM_WORK 4
#define FORMAT_WORK 32
#define MAX_FORMATTING 32 /* String methods under way, each of which prints in its turn */

/*
 * A type, as the formatter sees it. The `as.ptr` of a value that has items is where it lies. Each
 * type has two shapes, since Go calls no method on what it finds in an unexported field.
 */
typedef struct Shape {
    GoFmtType_ base;
    Machine *m;
    const Type *type;
    bool exported;
    Selection method; /* Error or String, if base.string is set */
} Shape;

static GoFmtValue_ value_of(Machine *m, const Type *type, const void *data, bool exported);

static const Shape *shape_in(const GoFmtValue_ *value) {
    return (const Shape *)value->type;
}

static GoFmtValue_ item(const GoFmtValue_ *whole, ptrdiff_t i) {
    const Shape *shape = shape_in(whole);
    const Type *type = shape->type;
    Machine *m = shape->m;
    const char *data = whole->as.ptr;
    if (type->kind == TYPE_STRUCT) {
        const Field *field = &type->fields.ptr[i];
        int width;
        bool exported = go_rune_is_upper(go_str_decode(field->name, 0, &width));
        return value_of(m, field->type, data + field->offset, shape->exported && exported);
    }
    if (type->kind != TYPE_ARRAY) {
        /* A String method may have changed it since. */
        if (!*(const Ref *)data || (type->kind == TYPE_SLICE && i >= ((const Slice *)data)->len))
            return (GoFmtValue_){0};
        data = data_at(m, *(const Ref *)data);
    }
    return value_of(m, type->elem, data + i * type->elem->size, shape->exported);
}

static const char *field_name(const GoFmtValue_ *whole, ptrdiff_t i) {
    return shape_in(whole)->type->fields.ptr[i].name.ptr;
}

static void entries(const GoFmtValue_ *map, GoFmtEntry_ *out) {
    const Shape *shape = shape_in(map);
    Machine *m = shape->m;
    Ref ref = *(const Ref *)map->as.ptr;
    Table table = ref ? ((Map *)data_at(m, ref))->table : (Table){0};
    spend(m, (INT64_C(1) << GO_MAP_B(table)) + map->len * STEP_WORK);
    Table_iter it = Table_range(table);
    for (ptrdiff_t i = 0; i < map->len; i++)
        out[i] = (GoFmtEntry_){0};
    for (ptrdiff_t i = 0; i < map->len && Table_next(&it); i++) {
        out[i].key = value_of(m, shape->type->key, data_at(m, it.val), shape->exported);
        out[i].val = value_of(m, shape->type->elem, data_at(m, entry_value(it.val, shape->type)),
                              shape->exported);
    }
}

static uint64_t address(const GoFmtValue_ *value) {
    return address_of(shape_in(value)->m, *(const Ref *)value->as.ptr);
}

typedef struct Asking {
    const GoFmtValue_ *value;
    String *answer;
} Asking;

static void ask(Machine *m, void *ctx) {
    const Asking *asking = ctx;
    const GoFmtValue_ *value = asking->value;
    const Shape *shape = shape_in(value);
    const Type *type = shape->type;
    void *receiver = temporary(m, type->size);
    if (type->kind == TYPE_STRING)
        *(String *)receiver = new_string(m, go_str_view(value->as.ptr, value->len));
    else if (type->kind == TYPE_FLOAT)
        store_float(type, receiver, value->as.real);
    else if (is_basic(type))
        store_integer(type, receiver, (int64_t)value->as.bits);
    else if (value->as.ptr)
        copy_value(m, receiver, value->as.ptr, type->size);
    call_method(m, type, receiver, &shape->method, NULL, asking->answer);
}

static GoStr string_of(const GoFmtValue_ *value) {
    const Shape *shape = shape_in(value);
    Machine *m = shape->m;
    Mark mark = mark_temporaries(m);
    String answer = {0};
    bool answered = attempt(m, ask, &(Asking){value, &answer});
    release_temporaries(m, mark);
    if (answered)
        return text_at(m, &answer);
    if (shape->type->kind == TYPE_POINTER && !value->as.ptr)
        return GO_STR("<nil>");
    Box thrown = m->thrown->value;
    GoStr text = format_boxes(m, STYLE_PRINT, GO_STR(""), &thrown, 1);
    return GO_CONCAT(scratch_arena(m), GO_STR("%!v(PANIC="), shape->method.method->name,
                     GO_STR(" method: "), text, GO_STR(")"));
}

static bool find_method(Machine *m, Shape *shape, GoStr name) {
    shape->method = select_member(shape->type, name);
    spend(m, shape->method.effort);
    if (!in_method_set(shape->type, &shape->method))
        return false;
    const Type *method = shape->method.method->type;
    return method->params->fields.len == 1 && method->results->fields.len == 1 &&
           method->results->fields.ptr->type == m->program->string_type;
}

static GoFmtKind_ kind_of(const Type *type) {
    static const GoFmtKind_ kinds[] = {
        [TYPE_BOOL] = GO_FMT_BOOL_,       [TYPE_INT] = GO_FMT_INT_,
        [TYPE_FLOAT] = GO_FMT_FLOAT_,     [TYPE_STRING] = GO_FMT_STRING_,
        [TYPE_ARRAY] = GO_FMT_ARRAY_,     [TYPE_STRUCT] = GO_FMT_STRUCT_,
        [TYPE_SLICE] = GO_FMT_SLICE_,     [TYPE_MAP] = GO_FMT_MAP_,
        [TYPE_POINTER] = GO_FMT_POINTER_, [TYPE_FUNC] = GO_FMT_POINTER_};
    return type->kind == TYPE_INT && !type->is_signed ? GO_FMT_UINT_ : kinds[type->kind];
}

static const Shape *shape_of(Machine *m, const Type *type, bool exported) {
    GoArena *arena = m->source->arena;
    if (!m->shapes)
        m->shapes = go_arena_alloc(arena, 2 * (size_t)m->program->types.len * sizeof(Shape *),
                                   sizeof(Shape *));
    Shape **known = &m->shapes[2 * type->index + exported];
    if (*known)
        return *known;
    Shape *shape = *known = GO_NEW(arena, Shape);
    *shape = (Shape){.m = m, .type = type, .exported = exported};
    shape->base = (GoFmtType_){.kind = kind_of(type),
                               .size = (size_t)type->size,
                               .name = type->name,
                               .item = type->kind == TYPE_FUNC ? NULL : item,
                               .field_name = field_name,
                               .entries = entries,
                               .address = address};
    /* Keys that may differ in type have no order. */
    shape->base.keeps_order = type->key && type->key->has_boxes;
    /* The formatter looks at the elements' type only to know bytes. */
    if (type->elem && type->elem->kind == TYPE_INT)
        shape->base.elem = &shape_of(m, type->elem, exported)->base;
    if (exported &&
        (find_method(m, shape, GO_STR("Error")) || find_method(m, shape, GO_STR("String"))))
        shape->base.string = string_of;
    return shape;
}

static ptrdiff_t item_count(Machine *m, int64_t len) {
    /* Only elements of no size can be so many. */
    if (len > INT32_MAX)
        exceed_steps(m);
    return (ptrdiff_t)len;
}

static GoFmtValue_ value_of(Machine *m, const Type *type, const void *data, bool exported) {
    spend(m, ITEM_WORK);
    if (type->kind == TYPE_BOX) {
        const Box *box = data;
        return box->type ? value_of(m, boxed_type(m, box), data_at(m, box->ref), exported)
                         : (GoFmtValue_){0};
    }
    GoFmtValue_ value = {.type = &shape_of(m, type, exported)->base, .as.ptr = data};
    bool is_nil = may_be_nil(type) && !*(const Ref *)data;
    if (type->kind == TYPE_STRING) {
        value.as.ptr = text_at(m, data).ptr;
        value.len = text_at(m, data).len;
        spend_on_bytes(m, value.len);
    } else if (type->kind == TYPE_FLOAT) {
        value.as.real = load_float(type, data);
    } else if (is_basic(type)) {
        value.as.bits = (uint64_t)load_integer(type, data);
    } else if (type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT) {
        value.len = type->kind == TYPE_ARRAY ? item_count(m, type->len) : type->fields.len;
    } else if (type->kind == TYPE_SLICE || type->kind == TYPE_MAP) {
        value.len = is_nil ? GO_FMT_NIL_
                           : item_count(m, type->kind == TYPE_MAP ? map_len(m, *(const Ref *)data)
                                                                  : ((const Slice *)data)->len);
    } else if (is_nil) {
        value.as.ptr = NULL;
    }
    return value;
}

GoStr format_boxes(Machine *m, Style style, GoStr format, const Box *boxes, int64_t count) {
    static const GoFmtStyle_ styles[] = {GO_FMT_PRINTF_, GO_FMT_PRINT_, GO_FMT_PRINTLN_};
    if (++m->formatting > MAX_FORMATTING)
        exceed(m, "stack overflow: String methods that print nest past the limit of %d",
               MAX_FORMATTING);
    GoArena *arena = scratch_arena(m);
    GoFmtValue_ *values = go_arena_alloc(arena, (size_t)(count + 1) * sizeof *values, 8);
    ptrdiff_t given = 0;
    if (style == STYLE_PRINTF)
        values[given++] = (GoFmtValue_){
            &shape_of(m, m->program->string_type, true)->base, {.ptr = format.ptr}, format.len};
    for (int64_t i = 0; i < count; i++)
        values[given++] = value_of(m, m->program->any_type, &boxes[i], true);
    GoStr text = go_fmt_to_str_(arena, GO_OR_PANIC_, styles[style], values, given);
    m->formatting--;
    spend(m, FORMAT_WORK + (format.len + text.len) / 2);
    return text;
}
