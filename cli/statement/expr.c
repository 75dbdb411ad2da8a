/* Expressions: operands, indexing, reslicing and arithmetic. */
#include <inttypes.h>

#include "parts.h"

void fail_type(Program *p, const Operand *operand, const char *wanted) {
    GoStr found = value_type_name(p->arena, operand->value);
    fail_at(p, operand->at, "cannot use " GO_STR_FMT " as %s", GO_STR_ARG(found), wanted);
}

Value parse_typed(Program *p, ValueType type) {
    Operand operand = parse_expression(p);
    if (operand.value.type != type)
        fail_type(p, &operand, value_type_name(p->arena, (Value){.type = type}).ptr);
    return operand.value;
}

static Value parse_number(Program *p) {
    int64_t number;
    GoNumError error = go_str_parse_int(p->token.text, 0, 64, &number);
    if (error)
        fail_at(p, p->token.at, "bad integer: %s", go_num_error_text(error));
    advance(p);
    return int_value(number, true);
}

static Operand parse_operand(Program *p) {
    Token token = p->token;
    Operand operand = {.at = token.at, .variable = find_variable(p, token.text)};
    if (operand.variable) {
        operand.value = operand.variable->value;
        advance(p);
    } else if (token.kind == TOKEN_NUMBER) {
        operand.value = parse_number(p);
    } else if (looking_at_type(p)) {
        operand.value = parse_literal(p);
    } else if (consume(p, "(")) {
        operand = parse_expression(p);
        expect(p, ")");
    } else if (consume(p, "nil")) {
        operand.value.type = VALUE_NIL;
    } else if (token.kind != TOKEN_NAME) {
        fail_expecting(p, "an expression");
    } else if (!parse_call(p, &operand)) {
        fail_at(p, token.at, "undefined: " GO_STR_FMT, GO_STR_ARG(token.text));
    }
    return operand;
}

/* Where ptrdiff_t is narrower than Go's int, the library's panic would name another number. */
static ptrdiff_t parse_index(Program *p) {
    ptrdiff_t at = p->token.at;
    int64_t index = parse_typed(p, VALUE_INT).number;
    if (as_size(index) != index)
        fail_at(p, at, "index %" PRId64 " is out of range", index);
    return as_size(index);
}

static ptrdiff_t parse_bound(Program *p, ptrdiff_t omitted) {
    bool absent = looking_at(p, ":") || looking_at(p, "]");
    return absent ? omitted : parse_index(p);
}

/* From just after the first colon. */
static Value parse_reslice(Program *p, const Operand *base, ptrdiff_t bracket, ptrdiff_t lo) {
    Value slice = base->value;
    GoLimit_ limit = slice.type == VALUE_ARRAY ? GO_LIMIT_LENGTH_ : GO_LIMIT_CAPACITY_;
    if (slice.type == VALUE_ARRAY && !base->variable)
        fail_at(p, base->at, "cannot slice an array that is not in a variable");
    if (looking_at(p, ":"))
        fail_at(p, p->token.at, "middle index required in 3-index slice");
    ptrdiff_t hi = parse_bound(p, slice.ints.len), max = slice.ints.cap;
    bool three = consume(p, ":");
    if (three && looking_at(p, "]"))
        fail_at(p, p->token.at, "final index required in 3-index slice");
    if (three)
        max = parse_index(p);
    expect(p, "]");

    /* The slice functions would word an array's panic as that of a slice. */
    p->panic_at = bracket;
    if (three)
        go_check_slice3_(lo, hi, max, slice.ints.cap, limit);
    else
        go_check_slice_(lo, hi, slice.ints.cap, limit);
    slice.type = VALUE_SLICE;
    slice.ints = Ints_slice3(slice.ints, lo, hi, max);
    slice.backing = slice.ints.cap ? slice.backing : NULL;
    return slice;
}

static Operand parse_entry(Program *p, const Operand *base) {
    Operand entry = {.at = base->at, .is_entry = true};
    bool constant;
    entry.key = parse_key(p, base->value.type, &constant);
    expect(p, "]");
    entry.value = int_value(Table_get(base->value.map, entry.key), false);
    entry.value.map = base->value.map;
    return entry;
}

static Operand parse_subscript(Program *p, const Operand *base) {
    ptrdiff_t bracket = p->token.at;
    expect(p, "[");
    if (is_map(base->value))
        return parse_entry(p, base);
    if (base->value.type != VALUE_SLICE && base->value.type != VALUE_ARRAY)
        fail_type(p, base, "a slice, array or map");
    if (looking_at(p, "]"))
        fail_expecting(p, "an index");
    Operand result = {.at = base->at};
    ptrdiff_t index = parse_bound(p, 0);
    if (consume(p, ":")) {
        result.value = parse_reslice(p, base, bracket, index);
        return result;
    }
    expect(p, "]");
    p->panic_at = bracket;
    int64_t *element = Ints_at(base->value.ints, index);
    result.value = int_value(*element, false);
    result.value.backing = base->value.backing;
    result.element = base->value.type == VALUE_SLICE || base->variable ? element : NULL;
    result.owner = base->variable;
    return result;
}

/* Wraps as Go's ints do, except that Go's compiler refuses a constant that does not fit. */
Value arithmetic(Program *p, Token sign, Value a, Value b) {
    char symbol = sign.text.ptr[0];
    if (a.type != VALUE_INT || b.type != VALUE_INT)
        fail_at(p, sign.at, "operator %c takes ints", symbol);
    int64_t result = 0;
    bool overflow = false;
    if (symbol == '+')
        overflow = __builtin_add_overflow(a.number, b.number, &result);
    else if (symbol == '-')
        overflow = __builtin_sub_overflow(a.number, b.number, &result);
    else if (symbol == '*' || (symbol == '/' && b.number == -1))
        overflow = __builtin_mul_overflow(a.number, b.number, &result);
    else if (!b.number)
        fail_at(p, sign.at, "division by zero");
    else if (b.number != -1)
        result = symbol == '/' ? a.number / b.number : a.number % b.number;
    if (overflow && a.constant && b.constant)
        fail_at(p, sign.at, "constant overflows int");
    return int_value(result, a.constant && b.constant);
}

static Operand parse_unary(Program *p) {
    Token first = p->token;
    if (++p->depth > STATEMENT_MAX_DEPTH)
        fail_at(p, first.at, "expressions nest at most %d deep", STATEMENT_MAX_DEPTH);
    Operand operand = {.at = first.at};
    if (consume(p, "-") || consume(p, "+")) {
        operand.value = arithmetic(p, first, int_value(0, true), parse_unary(p).value);
    } else {
        operand = parse_operand(p);
        while (looking_at(p, "["))
            operand = parse_subscript(p, &operand);
    }
    p->depth--;
    return operand;
}

static Operand parse_binary(Program *p, GoStr signs, Operand (*parse_side)(Program *)) {
    Operand left = parse_side(p);
    while (p->token.text.len == 1 && go_str_contains(signs, p->token.text)) {
        Token sign = p->token;
        advance(p);
        Value right = parse_side(p).value;
        left = (Operand){.at = left.at, .value = arithmetic(p, sign, left.value, right)};
    }
    return left;
}

static Operand parse_product(Program *p) {
    return parse_binary(p, GO_STR("*/%"), parse_unary);
}

Operand parse_expression(Program *p) {
    return parse_binary(p, GO_STR("+-"), parse_product);
}
