/* Numbers, operators and conversions. */
#include <math.h>

#include "runtime.h"

#define TWO_TO_THE_63 9223372036854775808.0

int64_t load_integer(const Type *type, const void *value) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        int64_t i64;
    } v;
    switch (type->size) {
    case 1:
        memcpy(&v, value, 1);
        return type->is_signed ? (int8_t)v.u8 : (int64_t)v.u8;
    case 2:
        memcpy(&v, value, 2);
        return type->is_signed ? (int16_t)v.u16 : (int64_t)v.u16;
    case 4:
        memcpy(&v, value, 4);
        return type->is_signed ? (int32_t)v.u32 : (int64_t)v.u32;
    default:
        memcpy(&v, value, 8);
        return v.i64;
    }
}

void store_integer(const Type *type, void *to, int64_t value) {
    if (type->size == 8)
        memcpy(to, &value, 8);
    else if (type->size == 4)
        memcpy(to, &(uint32_t){(uint32_t)value}, 4);
    else if (type->size == 2)
        memcpy(to, &(uint16_t){(uint16_t)value}, 2);
    else
        memcpy(to, &(uint8_t){(uint8_t)value}, 1);
}

double load_float(const Type *type, const void *value) {
    float narrow;
    double wide;
    if (type->size == 4) {
        memcpy(&narrow, value, sizeof narrow);
        return narrow;
    }
    memcpy(&wide, value, sizeof wide);
    return wide;
}

void store_float(const Type *type, void *to, double value) {
    if (type->size == 4)
        memcpy(to, &(float){(float)value}, 4);
    else
        memcpy(to, &value, 8);
}

int compare_values(const Machine *m, const Type *type, const void *a, const void *b) {
    if (type->kind == TYPE_STRING)
        return go_str_compare(text_at(m, a), text_at(m, b));
    if (type->kind == TYPE_FLOAT) {
        double x = load_float(type, a), y = load_float(type, b);
        return isnan(x) || isnan(y) ? !isnan(x) - !isnan(y) : (x > y) - (x < y);
    }
    int64_t x = load_integer(type, a), y = load_integer(type, b);
    return x == y ? 0 : (type->is_signed ? x < y : (uint64_t)x < (uint64_t)y) ? -1 : 1;
}

static bool equal_boxes(Machine *m, const Box *a, const Box *b) {
    const Type *type = boxed_type(m, a);
    if (!type || a->type != b->type)
        return a->type == b->type;
    if (!type->comparable)
        panic_saying(m, NULL, "runtime error: comparing uncomparable type %s", type->name);
    sink(m, LEVELS_PER_BOX);
    bool equal = equal_values(m, type, data_at(m, a->ref), data_at(m, b->ref));
    rise(m, LEVELS_PER_BOX);
    return equal;
}

bool equal_values(Machine *m, const Type *type, const void *a, const void *b) {
    const char *x = a, *y = b;
    spend(m, 1);
    switch (type->kind) {
    case TYPE_FLOAT:
        return load_float(type, a) == load_float(type, b);
    case TYPE_STRING:
        spend_on_bytes(m, text_at(m, a).len == text_at(m, b).len ? text_at(m, a).len : 0);
        return go_str_equal(text_at(m, a), text_at(m, b));
    case TYPE_ARRAY:
        for (int64_t at = 0; at < type->size; at += type->elem->size)
            if (!equal_values(m, type->elem, x + at, y + at))
                return false;
        return true;
    case TYPE_STRUCT:
        for (ptrdiff_t i = 0; i < type->fields.len; i++) {
            const Field *f = &type->fields.ptr[i];
            if (!is_word(f->name, "_") && !equal_values(m, f->type, x + f->offset, y + f->offset))
                return false;
        }
        return true;
    case TYPE_BOX:
        return equal_boxes(m, a, b);
    default:
        /* A slice is only ever compared with nil, and its first word tells. */
        return !memcmp(a, b, type->size < 8 ? (size_t)type->size : 8);
    }
}

static bool compare(Machine *m, Operator op, const Type *type, const void *x, const void *y) {
    if (type->kind != TYPE_INT && (op == OP_EQ || op == OP_NE))
        return equal_values(m, type, x, y) == (op == OP_EQ);
    if (type->kind == TYPE_FLOAT && (isnan(load_float(type, x)) || isnan(load_float(type, y))))
        return false;
    if (type->kind == TYPE_STRING)
        spend_on_bytes(m, text_at(m, x).len < text_at(m, y).len ? text_at(m, x).len
                                                                : text_at(m, y).len);
    return order_satisfies(op, compare_values(m, type, x, y));
}

static uint64_t shift_integer(Machine *m, const Node *node, int64_t x, int64_t count) {
    if (count < 0 && node->y->type->is_signed)
        panic_saying(m, node, "runtime error: negative shift amount");
    uint64_t fill = node->op == OP_SHR && node->x->type->is_signed && x < 0 ? UINT64_MAX : 0;
    if ((uint64_t)count >= 64)
        return fill;
    return node->op == OP_SHL ? (uint64_t)x << count : (((uint64_t)x ^ fill) >> count) ^ fill;
}

static uint64_t divide_integers(Machine *m, const Node *node, int64_t x, int64_t y) {
    if (!y)
        panic_saying(m, node, "runtime error: integer divide by zero");
    if (!node->x->type->is_signed)
        return node->op == OP_DIV ? (uint64_t)x / (uint64_t)y : (uint64_t)x % (uint64_t)y;
    if (y == -1)
        return node->op == OP_DIV ? 0 - (uint64_t)x : 0;
    return (uint64_t)(node->op == OP_DIV ? x / y : x % y);
}

static uint64_t operate_on_integers(Machine *m, const Node *node, uint64_t x, uint64_t y) {
    switch (node->op) {
    case OP_ADD:
        return x + y;
    case OP_SUB:
        return x - y;
    case OP_MUL:
        return x * y;
    case OP_DIV:
    case OP_REM:
        return divide_integers(m, node, (int64_t)x, (int64_t)y);
    case OP_AND:
        return x & y;
    case OP_OR:
        return x | y;
    case OP_XOR:
        return x ^ y;
    case OP_AND_NOT:
        return x & ~y;
    default:
        return shift_integer(m, node, (int64_t)x, (int64_t)y);
    }
}

static String concatenate(Machine *m, const String *x, const String *y) {
    if (!x->len || !y->len)
        return x->len ? *x : *y;
    String sum = blank_string(m, x->len + y->len);
    char *bytes = data_at(m, sum.ref);
    memcpy(bytes, data_at(m, x->ref), (size_t)x->len);
    memcpy(bytes + x->len, data_at(m, y->ref), (size_t)y->len);
    return sum;
}

void operate(Machine *m, const Node *node, const void *x, const void *y, void *out) {
    const Type *type = node->x->type;
    Operator op = node->op;
    if (is_comparison(op)) {
        *(uint8_t *)out = compare(m, op, type, x, y);
    } else if (type->kind == TYPE_INT) {
        uint64_t a = (uint64_t)load_integer(type, x), b = (uint64_t)load_integer(node->y->type, y);
        store_integer(type, out, (int64_t)operate_on_integers(m, node, a, b));
    } else if (type->kind == TYPE_FLOAT) {
        double a = load_float(type, x), b = load_float(type, y);
        store_float(type, out,
                    op == OP_ADD   ? a + b
                    : op == OP_SUB ? a - b
                    : op == OP_MUL ? a * b
                                   : a / b);
    } else {
        *(String *)out = concatenate(m, x, y);
    }
}

/* Go leaves the result open if it does not fit. These are amd64's. */
static int64_t truncate_float(double x, const Type *to) {
    if (to->size < 4 || (to->size == 4 && to->is_signed))
        return x > INT32_MIN - 1.0 && x < INT32_MAX + 1.0 ? (int64_t)x : INT32_MIN;
    if (to->size == 8 && !to->is_signed && x >= TWO_TO_THE_63 && x < 2 * TWO_TO_THE_63)
        return (int64_t)(uint64_t)x;
    return x >= -TWO_TO_THE_63 && x < TWO_TO_THE_63 ? (int64_t)x : INT64_MIN;
}

static void convert_number(const Type *from, const void *x, const Type *to, void *out) {
    if (from->kind == TYPE_FLOAT && to->kind == TYPE_FLOAT) {
        store_float(to, out, load_float(from, x));
        return;
    }
    int64_t n =
        from->kind == TYPE_FLOAT ? truncate_float(load_float(from, x), to) : load_integer(from, x);
    if (to->kind == TYPE_INT)
        store_integer(to, out, n);
    else if (to->size == 4)
        store_float(to, out, from->is_signed ? (float)n : (float)(uint64_t)n);
    else
        store_float(to, out, from->is_signed ? (double)n : (double)(uint64_t)n);
}

static String convert_to_string(Machine *m, const Type *from, const void *x) {
    if (from->kind == TYPE_INT) {
        uint64_t n = (uint64_t)load_integer(from, x);
        char bytes[GO_UTF8_MAX];
        return new_string(
            m, go_str_view(bytes, go_rune_encode(bytes, n > GO_RUNE_MAX ? -1 : (int32_t)n)));
    }
    const Slice *slice = x;
    if (!slice->len)
        return (String){0};
    ptrdiff_t len = (ptrdiff_t)slice->len;
    if (is_byte_slice(from))
        return new_string(m, go_str_view(data_at(m, slice->ref), len));
    spend(m, len / 4);
    return new_string(
        m, go_str_from_runes(scratch_arena(m), GoRuneSlice_from(data_at(m, slice->ref), len)));
}

/* Go's compiler gives the bytes or runes of a constant an array of exactly their number. */
static Slice convert_from_string(Machine *m, const Node *node, GoStr text) {
    const Type *elem = node->type->elem;
    int64_t len = elem->size == 1 ? text.len : go_str_rune_count(text);
    Slice slice = node->x->constant ? make_slice(m, elem, len, len) : make_rounded(m, elem, len);
    if (elem->size == 1) {
        memcpy(data_at(m, slice.ref), text.ptr, (size_t)len);
        return slice;
    }
    spend(m, len / 4);
    int32_t *runes = data_at(m, slice.ref);
    for (GoRuneIter it = go_str_range(text); go_rune_next(&it);)
        *runes++ = it.rune;
    return slice;
}

static void convert_to_array(Machine *m, const Node *node, const Slice *slice, void *out) {
    const Type *array = node->type->kind == TYPE_POINTER ? node->type->elem : node->type;
    if (slice->len < array->len)
        panic_saying(m, node,
                     "runtime error: cannot convert slice with length %lld to array or pointer to "
                     "array with length %lld",
                     (long long)slice->len, (long long)array->len);
    if (array != node->type)
        *(Ref *)out = slice->ref;
    else if (array->size)
        copy_value(m, out, data_at(m, slice->ref), array->size);
}

void convert(Machine *m, const Node *node, const void *x, void *out) {
    const Type *from = node->x->type, *to = node->type;
    if (is_numeric(from) && is_numeric(to))
        convert_number(from, x, to, out);
    else if (from->kind == to->kind)
        copy_value(m, out, x, to->size);
    else if (to->kind == TYPE_BOX)
        *(Box *)out = new_box(m, from, x);
    else if (to->kind == TYPE_STRING)
        *(String *)out = convert_to_string(m, from, x);
    else if (from->kind == TYPE_STRING)
        *(Slice *)out = convert_from_string(m, node, text_at(m, x));
    else
        convert_to_array(m, node, x, out);
}
