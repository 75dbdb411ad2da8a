/* Go's built-in functions. Each parses its arguments, from just after the opening parenthesis. */
#include "parts.h"

static bool another_argument(Program *p) {
    return consume(p, ",") && !looking_at(p, ")");
}

static Value call_make(Program *p, ptrdiff_t at) {
    ptrdiff_t type_at = p->token.at;
    Value made = parse_type(p);
    if (is_map(made)) {
        int64_t hint = another_argument(p) ? parse_typed(p, VALUE_INT).number : 0;
        if (hint > STATEMENT_MAX_CAP ||
            (p->elements += hint < 0 ? 0 : hint) > STATEMENT_MAX_ELEMENTS)
            fail_at(p, at, "hints are limited to %d each and %d in all", STATEMENT_MAX_CAP,
                    STATEMENT_MAX_ELEMENTS);
        made.map = Table_make(go_arena_allocator(p->arena), as_size(hint));
        return made;
    }
    if (made.type != VALUE_SLICE)
        fail_at(p, type_at, "make takes a slice or map type");
    if (!another_argument(p))
        fail_expecting(p, "a comma and a length");
    int64_t len = parse_typed(p, VALUE_INT).number;
    return make_ints(p, at, len, another_argument(p) ? parse_typed(p, VALUE_INT).number : len);
}

static Value call_append(Program *p, ptrdiff_t at) {
    Value slice = parse_typed(p, VALUE_SLICE);
    Ints more = {0};
    while (another_argument(p)) {
        Operand item = parse_expression(p);
        if (!more.len && consume(p, "...")) {
            if (item.value.type != VALUE_SLICE && item.value.type != VALUE_NIL)
                fail_type(p, &item, "[]int");
            return append_ints(p, at, slice, item.value.ints);
        }
        if (item.value.type != VALUE_INT)
            fail_type(p, &item, "int");
        more = Ints_append(p->arena, more, item.value.number);
    }
    return append_ints(p, at, slice, more);
}

static Value call_copy(Program *p, GO_UNUSED_ ptrdiff_t at) {
    Value dst = parse_typed(p, VALUE_SLICE);
    expect(p, ",");
    Ints src = parse_typed(p, VALUE_SLICE).ints;
    src.len = src.len < dst.ints.len ? src.len : dst.ints.len;
    note(p, "copy moves %td element%s", src.len, src.len == 1 ? "" : "s");
    announce_write(p, dst.backing, dst.ints.ptr, src, NULL);
    return int_value(Ints_copy(dst.ints, src), false);
}

static Value call_clear(Program *p, GO_UNUSED_ ptrdiff_t at) {
    static int64_t zeros[STATEMENT_MAX_CAP];
    Operand operand = parse_expression(p);
    Value value = operand.value;
    if (is_map(value)) {
        Table_clear(value.map);
    } else if (value.type == VALUE_SLICE) {
        announce_write(p, value.backing, value.ints.ptr, Ints_from(zeros, value.ints.len), NULL);
        Ints_clear(value.ints);
    } else {
        fail_type(p, &operand, "a slice or map");
    }
    return (Value){.type = VALUE_NONE};
}

static Value call_delete(Program *p, GO_UNUSED_ ptrdiff_t at) {
    Operand map = parse_expression(p);
    if (!is_map(map.value))
        fail_type(p, &map, "a map");
    expect(p, ",");
    bool constant;
    Table_delete(map.value.map, parse_key(p, map.value.type, &constant));
    return (Value){.type = VALUE_NONE};
}

static Value measure(Program *p, bool capacity) {
    Operand operand = parse_expression(p);
    Value value = operand.value;
    if (is_map(value) && !capacity)
        return int_value(Table_len(value.map), false);
    if (value.type != VALUE_SLICE && value.type != VALUE_ARRAY)
        fail_type(p, &operand, "a slice or array");
    return int_value(capacity ? value.ints.cap : value.ints.len, value.type == VALUE_ARRAY);
}

static Value call_len(Program *p, GO_UNUSED_ ptrdiff_t at) {
    return measure(p, false);
}

static Value call_cap(Program *p, GO_UNUSED_ ptrdiff_t at) {
    return measure(p, true);
}

bool parse_call(Program *p, Operand *result) {
    static const struct {
        const char *name;
        Value (*call)(Program *p, ptrdiff_t at);
        bool is_statement;
    } builtins[] = {{"make", call_make, false},   {"append", call_append, false},
                    {"len", call_len, false},     {"cap", call_cap, false},
                    {"copy", call_copy, true},    {"clear", call_clear, true},
                    {"delete", call_delete, true}};
    for (size_t i = 0; i < sizeof builtins / sizeof *builtins; i++) {
        if (!consume(p, builtins[i].name))
            continue;
        expect(p, "(");
        result->value = builtins[i].call(p, result->at);
        result->is_statement = builtins[i].is_statement;
        consume(p, ",");
        expect(p, ")");
        return true;
    }
    return false;
}
