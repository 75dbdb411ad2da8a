/* The built-in functions. */
#include <math.h>

#include "runtime.h"

/* The elements of a slice, or the bytes of a string. */
static Slice elements_of(const Node *node, const void *value) {
    if (node->type->kind != TYPE_STRING)
        return *(const Slice *)value;
    const String *s = value;
    return (Slice){s->ref, s->len, s->len};
}

static Slice call_append(Machine *m, const Node *node, void **args) {
    const Type *elem = node->type->elem;
    Slice slice = *(Slice *)args[0];
    if (node->dots) {
        Slice more = elements_of(node->list.ptr[1], args[1]);
        return append_elements(m, elem, slice, more.len ? data_at(m, more.ref) : NULL, more.len);
    }
    int64_t count = node->list.len - 1;
    char *more = temporary(m, count * elem->size);
    for (int64_t i = 0; i < count; i++)
        copy_value(m, more + i * elem->size, args[i + 1], elem->size);
    return append_elements(m, elem, slice, more, count);
}

static int64_t call_copy(Machine *m, const Node *node, void **args) {
    Slice to = *(Slice *)args[0], from = elements_of(node->list.ptr[1], args[1]);
    int64_t count = to.len < from.len ? to.len : from.len;
    note(m, "copy moves %lld element%s", (long long)count, count == 1 ? "" : "s");
    if (count)
        write_value(m, to.ref, data_at(m, from.ref), count * node->list.ptr[0]->type->elem->size,
                    NULL);
    return count;
}

static void call_clear(Machine *m, const Type *type, const void *value) {
    const Slice *slice = value;
    if (type->kind == TYPE_MAP)
        clear_map(m, *(const Ref *)value);
    else if (slice->len)
        write_value(m, slice->ref, NULL, slice->len * type->elem->size, NULL);
}

static int64_t call_len(Machine *m, const Node *node, const void *value) {
    const Node *x = node->list.ptr[0];
    if (x->type->kind == TYPE_MAP)
        return map_len(m, *(const Ref *)value);
    if (x->type->kind == TYPE_ARRAY || x->type->kind == TYPE_POINTER)
        return node->number;
    Slice elements = elements_of(x, value);
    return node->builtin == BUILTIN_LEN ? elements.len : elements.cap;
}

static void call_make(Machine *m, const Node *node, void **args, void *out) {
    Nodes sizes = node->list;
    int64_t len = sizes.len ? load_integer(sizes.ptr[0]->type, args[0]) : 0;
    int64_t cap = sizes.len > 1 ? load_integer(sizes.ptr[1]->type, args[1]) : len;
    if (node->type->kind == TYPE_MAP)
        *(Ref *)out = make_map(m, node->type, len);
    else
        *(Slice *)out = make_slice(m, node->type->elem, len, cap);
}

/* A NaN wins, and -0 is below 0. */
static bool is_better(Machine *m, const Node *node, const void *next, const void *best) {
    int order = compare_values(m, node->type, next, best);
    if (node->type->kind == TYPE_STRING)
        spend_on_bytes(m, text_at(m, next).len);
    if (node->type->kind == TYPE_FLOAT) {
        double x = load_float(node->type, next), y = load_float(node->type, best);
        if (isnan(x) || isnan(y))
            return isnan(x);
        order = order ? order : !signbit(x) - !signbit(y);
    }
    return node->builtin == BUILTIN_MIN ? order < 0 : order > 0;
}

static void call_extreme(Machine *m, const Node *node, void **args, void *out) {
    const void *best = args[0];
    for (ptrdiff_t i = 1; i < node->list.len; i++)
        best = is_better(m, node, args[i], best) ? args[i] : best;
    copy_value(m, out, best, node->type->size);
}

static GoStr printed_form(Machine *m, const Type *type, const void *value) {
    GoArena *arena = scratch_arena(m);
    const Slice *slice = value;
    if (type->kind == TYPE_STRING)
        return text_at(m, value);
    if (is_basic(type) || type->kind == TYPE_BOX)
        return describe_value(m, arena, type, value, 100);
    unsigned long long address = address_of(m, *(const Ref *)value);
    if (type->kind != TYPE_SLICE)
        return go_str_printf(arena, "0x%llx", address);
    return go_str_printf(arena, "[%lld/%lld]0x%llx", (long long)slice->len, (long long)slice->cap,
                         address);
}

static void call_print(Machine *m, const Node *node, void **args) {
    bool line = node->builtin == BUILTIN_PRINTLN;
    GoBuilder text = go_builder_make(scratch_arena(m));
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        Mark mark = mark_temporaries(m);
        go_builder_write(&text, go_str(line && i ? " " : ""));
        go_builder_write(&text, printed_form(m, node->list.ptr[i]->type, args[i]));
        release_temporaries(m, mark);
    }
    go_builder_write(&text, go_str(line ? "\n" : ""));
    print_text(m, go_builder_str(&text), true);
}

static Box call_recover(Machine *m) {
    Panic *panic = m->frame->deferred ? m->frame->caller->panic : NULL;
    if (!panic || !panic->active)
        return (Box){0};
    panic->active = false;
    return panic->value;
}

static void call_panic(Machine *m, const Node *node, Box value) {
    if (!value.type)
        panic_saying(m, node, "panic called with nil argument");
    panic_with(m, node, value);
}

void evaluate_builtin(Machine *m, Node *node, void *out) {
    void **args = evaluate_all(m, node->list);
    m->frame->at = node->at;
    switch (node->builtin) {
    case BUILTIN_APPEND:
        *(Slice *)out = call_append(m, node, args);
        break;
    case BUILTIN_CAP:
    case BUILTIN_LEN:
        store_integer(node->type, out, call_len(m, node, args[0]));
        break;
    case BUILTIN_MAKE:
        call_make(m, node, args, out);
        break;
    case BUILTIN_MAX:
    case BUILTIN_MIN:
        call_extreme(m, node, args, out);
        break;
    case BUILTIN_NEW:
        *(Ref *)out = new_value(m, node->type->elem, node->list.len ? args[0] : NULL);
        break;
    case BUILTIN_CLEAR:
        call_clear(m, node->list.ptr[0]->type, args[0]);
        break;
    case BUILTIN_COPY:
        store_integer(node->type, out, call_copy(m, node, args));
        break;
    case BUILTIN_DELETE:
        delete_entry(m, *(Ref *)args[0], args[1]);
        break;
    case BUILTIN_PANIC:
        call_panic(m, node, *(Box *)args[0]);
        break;
    case BUILTIN_RECOVER:
        *(Box *)out = call_recover(m);
        break;
    default:
        call_print(m, node, args);
    }
}
