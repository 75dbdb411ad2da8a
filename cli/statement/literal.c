/* Types and composite literals, and how Go's compiler lowers those. */
#include <inttypes.h>

#include "parts.h"

#define ARRAY_STORES_MAX 4
#define MAP_ASSIGNMENTS_MAX 25

GO_MAP(Elements, int64_t, int64_t);

GoStr value_type_name(GoArena *arena, Value value) {
    static const char *const names[] = {[VALUE_NONE] = "no value",
                                        [VALUE_INT] = "int",
                                        [VALUE_NIL] = "nil",
                                        [VALUE_SLICE] = "[]int",
                                        [VALUE_INT_MAP] = "map[int]int",
                                        [VALUE_STRING_MAP] = "map[string]int"};
    return value.type == VALUE_ARRAY ? go_str_printf(arena, "[%td]int", value.ints.len)
                                     : go_str(names[value.type]);
}

bool looking_at_type(const Program *p) {
    return looking_at(p, "[") || looking_at(p, "map");
}

/* An array's length, or an index in a literal. */
static ptrdiff_t checked_position(Program *p, const Operand *n, const char *what) {
    if (n->value.type != VALUE_INT || !n->value.constant || n->value.number < 0)
        fail_at(p, n->at, "%s must be a constant that is not negative", what);
    if (n->value.number > STATEMENT_MAX_CAP)
        fail_at(p, n->at, "%s %" PRId64 " is past the limit of %d", what, n->value.number,
                STATEMENT_MAX_CAP);
    return (ptrdiff_t)n->value.number;
}

Value parse_type(Program *p) {
    Value type = {.type = VALUE_INT};
    if (consume(p, "map")) {
        expect(p, "[");
        type.type = looking_at(p, "string") ? VALUE_STRING_MAP : VALUE_INT_MAP;
        if (!consume(p, "string") && !consume(p, "int"))
            fail_expecting(p, "int or string, the only key types here");
        expect(p, "]");
    } else if (consume(p, "[")) {
        type.type = looking_at(p, "]") ? VALUE_SLICE : VALUE_ARRAY;
        if (consume(p, "...")) {
            type.ints.len = -1;
        } else if (type.type == VALUE_ARRAY) {
            Operand length = parse_expression(p);
            type.ints.len = checked_position(p, &length, "array length");
        }
        expect(p, "]");
    }
    if (!consume(p, "int"))
        fail_expecting(p, "int, the only element type here");
    return type;
}

Value zero_value(Program *p, ptrdiff_t at, Value type) {
    if (type.type != VALUE_ARRAY)
        return type;
    if (type.ints.len < 0)
        fail_at(p, at, "[...]int is allowed only in a literal");
    Value array = make_ints(p, at, type.ints.len, type.ints.len);
    array.type = VALUE_ARRAY;
    return array;
}

TableKey parse_key(Program *p, ValueType map_type, bool *constant) {
    TableKey key = {0};
    *constant = true;
    if (map_type == VALUE_INT_MAP) {
        Value number = parse_typed(p, VALUE_INT);
        key.number = number.number;
        *constant = number.constant;
        return key;
    }
    GoSyntaxError error;
    if (p->token.kind != TOKEN_STRING)
        fail_expecting(p, "a string");
    if (!go_str_unquote(p->arena, p->token.text, &key.text, &error))
        fail_at(p, p->token.at + error.offset, "%s", error.message);
    advance(p);
    return key;
}

static void end_item(Program *p) {
    if (!looking_at(p, "}") && !consume(p, ","))
        fail_expecting(p, "a comma or }");
}

static void note_array_lowering(Program *p, ptrdiff_t written, ptrdiff_t computed) {
    if (written <= ARRAY_STORES_MAX)
        note(p,
             "array literal of %td (at most %d): Go's compiler zeroes the variable, then stores "
             "each element",
             written, ARRAY_STORES_MAX);
    else
        note(p,
             "array literal of %td (more than %d): Go's compiler copies a static read-only "
             "image of the constants%s",
             written, ARRAY_STORES_MAX, computed ? ", then stores the computed elements" : "");
}

static Value parse_list(Program *p, ptrdiff_t at, Value type) {
    Elements elements = Elements_make(go_arena_allocator(p->arena), 0);
    bool sized = type.type == VALUE_ARRAY && type.ints.len >= 0;
    ptrdiff_t len = sized ? type.ints.len : 0, computed = 0;
    for (ptrdiff_t index = 0; !consume(p, "}"); index++) {
        Operand item = parse_expression(p);
        if (consume(p, ":")) {
            index = checked_position(p, &item, "index");
            item.value = parse_typed(p, VALUE_INT);
        }
        if (item.value.type != VALUE_INT)
            fail_type(p, &item, "int");
        if (sized && index >= len)
            fail_at(p, item.at, "index %td is out of bounds for [%td]int", index, len);
        if (Elements_has(elements, index))
            fail_at(p, item.at, "duplicate index %td in literal", index);
        Elements_put(elements, index, item.value.number);
        len = index >= len ? index + 1 : len;
        computed += !item.value.constant;
        end_item(p);
    }
    Value list = make_ints(p, at, len, len);
    list.type = type.type;
    for (Elements_iter it = Elements_range(elements); Elements_next(&it);)
        *Ints_at(list.ints, (ptrdiff_t)it.key) = it.val;
    if (type.type == VALUE_ARRAY)
        note_array_lowering(p, Elements_len(elements), computed);
    return list;
}

static void note_map_lowering(Program *p, ptrdiff_t constants, ptrdiff_t computed) {
    bool few = constants <= MAP_ASSIGNMENTS_MAX;
    note(p,
         "map literal of %td constant entr%s (%s %d): Go's compiler makes the map with hint %td, "
         "then %s%s",
         constants, constants == 1 ? "y" : "ies", few ? "at most" : "more than",
         MAP_ASSIGNMENTS_MAX, constants + computed,
         few ? "emits one assignment for each" : "loops over two static arrays, of keys and values",
         computed ? "; the computed entries are assigned last" : "");
}

GO_SLICE(Entries, Table_entry);

static Value parse_entries(Program *p, Value map) {
    const GoAlloc *alloc = go_arena_allocator(p->arena);
    Table constant_keys = Table_make(alloc, 0);
    Entries constants = {0}, computed = {0};
    while (!consume(p, "}")) {
        ptrdiff_t at = p->token.at;
        bool constant_key;
        TableKey key = parse_key(p, map.type, &constant_key);
        if (constant_key && (*Table_slot(constant_keys, key))++)
            fail_at(p, at, "duplicate key in map literal");
        expect(p, ":");
        Value val = parse_typed(p, VALUE_INT);
        Entries *entries = constant_key && val.constant ? &constants : &computed;
        *entries = Entries_append(p->arena, *entries, (Table_entry){key, val.number});
        end_item(p);
    }
    note_map_lowering(p, constants.len, computed.len);
    Entries all = Entries_append_slice(p->arena, constants, computed);
    map.map = Table_from(alloc, all.ptr, all.len);
    return map;
}

Value parse_literal(Program *p) {
    ptrdiff_t at = p->token.at;
    Value type = parse_type(p);
    expect(p, "{");
    return is_map(type) ? parse_entries(p, type) : parse_list(p, at, type);
}
