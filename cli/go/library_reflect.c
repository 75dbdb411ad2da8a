/* Of the package reflect, the two functions that tutorials use to compare values and name types. */
#include "native.h"

static bool deeply_equal(Machine *m, const Type *type, const char *a, const char *b);

static bool equal_elements(Machine *m, const Type *elem, const char *a, const char *b,
                           int64_t len) {
    for (int64_t at = 0; at < len * elem->size; at += elem->size)
        if (!deeply_equal(m, elem, a + at, b + at))
            return false;
    return true;
}

static bool equal_maps(Machine *m, const Type *type, Ref a, Ref b) {
    Table table = ((Map *)data_at(m, a))->table;
    bool equal = map_len(m, a) == map_len(m, b);
    spend(m, INT64_C(1) << GO_MAP_B(table));
    for (Table_iter it = Table_range(table); equal && Table_next(&it);) {
        Mark mark = mark_temporaries(m);
        Ref other = peek_entry(m, b, data_at(m, it.val));
        release_temporaries(m, mark);
        equal = other && deeply_equal(m, type->elem, data_at(m, entry_value(it.val, type)),
                                      data_at(m, other));
    }
    return equal;
}

/* Of a type that may be nil, whose first word says whether it is. */
static bool equal_referents(Machine *m, const Type *type, const void *a, const void *b) {
    Ref x = *(const Ref *)a, y = *(const Ref *)b;
    if (!x || !y || type->kind == TYPE_FUNC)
        return !x && !y;
    if (type->kind == TYPE_BOX)
        return x == y && deeply_equal(m, boxed_type(m, a), data_at(m, ((const Box *)a)->ref),
                                      data_at(m, ((const Box *)b)->ref));
    if (type->kind == TYPE_MAP)
        return x == y || equal_maps(m, type, x, y);
    int64_t len = type->kind == TYPE_SLICE ? ((const Slice *)a)->len : 1;
    if (type->kind == TYPE_SLICE && len != ((const Slice *)b)->len)
        return false;
    return x == y || equal_elements(m, type->elem, data_at(m, x), data_at(m, y), len);
}

static bool deeply_equal(Machine *m, const Type *type, const char *a, const char *b) {
    spend(m, 2);
    sink(m, 1);
    bool equal = is_basic(type)             ? equal_values(m, type, a, b)
                 : may_be_nil(type)         ? equal_referents(m, type, a, b)
                 : type->kind == TYPE_ARRAY ? equal_elements(m, type->elem, a, b, type->len)
                                            : true;
    for (ptrdiff_t i = 0; equal && i < type->fields.len; i++) {
        const Field *field = &type->fields.ptr[i];
        equal = deeply_equal(m, field->type, a + field->offset, b + field->offset);
    }
    rise(m, 1);
    return equal;
}

NATIVE(deep_equal, give_integer,
       deeply_equal(call->m, parameter(call, 0)->type, argument(call, 0), argument(call, 1)))

/* clang-format off */
const Member reflect_members[] = {
    {"reflect.DeepEqual", "func(a, b any) bool", deep_equal},
    {"reflect.TypeOf",
     "func(a any) reflect.rtype { return reflect.rtype(fmt.Sprintf(`%T`, a)) }", NULL},
    {"reflect.rtype", "type string", NULL},
    {"reflect.rtype.String", "func(t reflect.rtype) string { return string(t) }", NULL},
    {NULL, NULL, NULL}};
/* clang-format on */
