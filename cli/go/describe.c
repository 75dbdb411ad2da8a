/* A value as a short text for people. It takes time in proportion to the text, not to the value. */
#include <gobits/fmt.h>

#include "machine.h"

#define DESCRIBED_ENTRIES 16
#define BUCKETS_SEARCHED 512

typedef struct Describer {
    const Machine *m;
    GoArena *arena;
    GoBuilder out;
    ptrdiff_t most;
} Describer;

static void describe(Describer *d, const Type *type, const char *value, bool outermost);

static bool is_full(const Describer *d) {
    return go_builder_len(&d->out) > d->most;
}

static void put(Describer *d, const char *text) {
    go_builder_write(&d->out, go_str(text));
}

int first_entries(const Map *map, Ref *entries, int most) {
    int count = 0, buckets = 0;
    for (GoBucketIter it = GO_MAP_BUCKETS(map->table);
         count < most && buckets++ < BUCKETS_SEARCHED && go_bucket_next(&it);)
        for (int slot = 0; slot < GO_BUCKET_SLOTS && count < most; slot++)
            if (it.val[slot])
                entries[count++] = *(const Ref *)it.val[slot];
    return count;
}

/* Of strings, only what could be shown is read. */
static bool comes_before(const Describer *d, const Type *type, const void *a, const void *b) {
    if (type->kind != TYPE_STRING)
        return compare_values(d->m, type, a, b) < 0;
    GoStr x = text_at(d->m, a), y = text_at(d->m, b);
    return go_str_less(go_str_slice(x, 0, x.len < d->most ? x.len : d->most),
                       go_str_slice(y, 0, y.len < d->most ? y.len : d->most));
}

static void describe_map(Describer *d, const Type *type, Ref ref) {
    const Machine *m = d->m;
    const Map *map = ref ? data_at(m, ref) : &(Map){0};
    Ref entries[DESCRIBED_ENTRIES];
    int count = first_entries(map, entries, DESCRIBED_ENTRIES);
    if (count < Table_len(map->table)) {
        go_builder_printf(&d->out, "map of %td entries", Table_len(map->table));
        return;
    }
    put(d, "map[");
    for (int i = 0; i < count && !is_full(d); i++) {
        for (int j = i + 1; j < count && is_basic(type->key); j++) {
            Ref other = entries[j];
            if (comes_before(d, type->key, data_at(m, other), data_at(m, entries[i]))) {
                entries[j] = entries[i];
                entries[i] = other;
            }
        }
        put(d, i ? " " : "");
        describe(d, type->key, data_at(m, entries[i]), false);
        put(d, ":");
        describe(d, type->elem, data_at(m, entry_value(entries[i], type)), false);
    }
    put(d, "]");
}

static void describe_elements(Describer *d, const Type *elem, const char *elements, int64_t len) {
    put(d, "[");
    for (int64_t i = 0; i < len && !is_full(d); i++) {
        put(d, i ? " " : "");
        describe(d, elem, elements + i * elem->size, false);
    }
    put(d, "]");
}

static void describe_struct(Describer *d, Fields fields, const char *value) {
    put(d, "{");
    for (ptrdiff_t i = 0; i < fields.len && !is_full(d); i++) {
        put(d, i ? " " : "");
        describe(d, fields.ptr[i].type, value + fields.ptr[i].offset, false);
    }
    put(d, "}");
}

static void describe_basic(Describer *d, const Type *type, const void *value) {
    if (type->kind == TYPE_STRING) {
        GoStr text = shortened(d->arena, text_at(d->m, value), d->most);
        bool is_message = type == d->m->program->runtime_error_type;
        go_builder_write(&d->out,
                         is_message ? printable(d->arena, text) : go_str_quote(d->arena, text));
    } else if (type->kind == TYPE_BOOL) {
        put(d, *(const char *)value ? "true" : "false");
    } else if (type->kind == TYPE_INT) {
        go_builder_printf(&d->out, type->is_signed ? "%lld" : "%llu",
                          (long long)load_integer(type, value));
    } else if (type->size == 4) {
        GO_FPRINTF(&d->out, "%v", (float)load_float(type, value));
    } else {
        GO_FPRINTF(&d->out, "%v", load_float(type, value));
    }
}

static void describe_reference(Describer *d, const Type *type, const void *value, bool outermost) {
    const Machine *m = d->m;
    Ref ref = *(const Ref *)value;
    if (!ref) {
        put(d, "nil");
    } else if (type->kind == TYPE_BOX) {
        describe(d, boxed_type(m, value), data_at(m, ((const Box *)value)->ref), outermost);
    } else if (type->kind == TYPE_FUNC) {
        put(d, "func ");
        go_builder_write(&d->out, ((const Closure *)data_at(m, ref))->function->name);
    } else if (outermost && !is_basic(type->elem) && type->elem->kind <= TYPE_MAP) {
        put(d, "&");
        describe(d, type->elem, data_at(m, ref), false);
    } else {
        go_builder_printf(&d->out, "0x%llx", (unsigned long long)address_of(m, ref));
    }
}

static void describe(Describer *d, const Type *type, const char *value, bool outermost) {
    const Slice *slice = (const void *)value;
    if (is_basic(type))
        describe_basic(d, type, value);
    else if (type->kind == TYPE_ARRAY)
        describe_elements(d, type->elem, value, type->len);
    else if (type->kind == TYPE_SLICE)
        describe_elements(d, type->elem, slice->len ? data_at(d->m, slice->ref) : NULL, slice->len);
    else if (type->kind == TYPE_STRUCT)
        describe_struct(d, type->fields, value);
    else if (type->kind == TYPE_MAP)
        describe_map(d, type, *(const Ref *)value);
    else
        describe_reference(d, type, value, outermost);
}

GoStr describe_value(const Machine *m, GoArena *arena, const Type *type, const void *value,
                     ptrdiff_t most) {
    Describer d = {m, arena, go_builder_make(arena), most};
    describe(&d, type, value, true);
    return shortened(arena, go_builder_str(&d.out), most);
}
