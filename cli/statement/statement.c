/* Statements: declarations, assignments and calls. */
#include "parts.h"

GO_STATIC_ASSERT_(STATEMENT_MAX_COUNT <= UINT8_MAX, "Backing.written holds a statement's number");

static const char *const unsupported_keywords[] = {
    "break",   "case",   "chan",   "const",  "continue", "default", "defer",      "else",
    "for",     "func",   "go",     "goto",   "if",       "import",  "range",      "interface",
    "package", "return", "select", "struct", "switch",   "type",    "fallthrough"};

static void refuse_keyword(Program *p) {
    for (size_t i = 0; i < sizeof unsupported_keywords / sizeof *unsupported_keywords; i++)
        if (looking_at(p, unsupported_keywords[i]))
            fail_at(p, p->token.at,
                    "%s is not supported: use declarations, assignments and built-in functions",
                    unsupported_keywords[i]);
}

/* What an assignment stores: an int keeps nothing of where it was read. */
static Value plain(Program *p, const Operand *operand) {
    if (operand->value.type == VALUE_NONE)
        fail_type(p, operand, "a value");
    return operand->value.type == VALUE_INT ? int_value(operand->value.number, false)
                                            : operand->value;
}

static void assign_variable(Program *p, Variable *variable, const Operand *right) {
    Value *old = &variable->value, value = plain(p, right);
    if (value.type == VALUE_NIL && (old->type == VALUE_SLICE || is_map(*old)))
        value.type = old->type;
    if (value.type != old->type || (value.type == VALUE_ARRAY && value.ints.len != old->ints.len))
        fail_type(p, right, go_str_to_cstr(p->arena, value_type_name(p->arena, *old)));
    if (value.type != VALUE_ARRAY) {
        *old = value;
        return;
    }
    if (right->variable)
        note(p, "an array is a value, so all of " GO_STR_FMT " is copied",
             GO_STR_ARG(right->variable->name));
    announce_write(p, old->backing, old->ints.ptr, value.ints, variable);
    Ints_copy(old->ints, value.ints);
}

static Token parse_new_name(Program *p) {
    Token name = p->token;
    refuse_keyword(p);
    if (name.kind != TOKEN_NAME || looking_at(p, "_") || looking_at(p, "map") ||
        looking_at(p, "var"))
        fail_expecting(p, "a name");
    if (find_variable(p, name.text))
        fail_at(p, name.at,
                GO_STR_FMT " is already declared: assign to it with =", GO_STR_ARG(name.text));
    if (p->variable_count == STATEMENT_MAX_VARIABLES)
        fail_at(p, name.at, "more than %d variables", STATEMENT_MAX_VARIABLES);
    advance(p);
    return name;
}

/* From just after the := or =. */
static void declare_by_value(Program *p, Token name) {
    Operand right = parse_expression(p);
    Variable variable = {name.text, plain(p, &right)};
    if (variable.value.type == VALUE_NIL)
        fail_at(p, right.at, "nil has no type: write var " GO_STR_FMT " []int",
                GO_STR_ARG(name.text));
    if (variable.value.type == VALUE_ARRAY && right.variable) {
        variable.value = zero_value(p, name.at, variable.value);
        assign_variable(p, &variable, &right);
    }
    p->variables[p->variable_count++] = variable;
}

static void run_var(Program *p) {
    Token name = parse_new_name(p);
    if (consume(p, "=")) {
        declare_by_value(p, name);
        return;
    }
    Variable variable = {name.text, zero_value(p, name.at, parse_type(p))};
    if (consume(p, "=")) {
        Operand right = parse_expression(p);
        assign_variable(p, &variable, &right);
    }
    p->variables[p->variable_count++] = variable;
}

static void assign(Program *p, const Operand *left, const Operand *right) {
    if (left->variable) {
        assign_variable(p, left->variable, right);
        return;
    }
    if (!left->element && !left->is_entry)
        fail_at(p, left->at, "cannot assign to this: it is not a variable or an element");
    if (right->value.type != VALUE_INT)
        fail_type(p, right, "int");
    int64_t number = right->value.number;
    p->panic_at = left->at;
    if (left->is_entry) {
        Table_put(left->value.map, left->key, number);
        return;
    }
    announce_write(p, left->value.backing, left->element, Ints_from(&number, 1), left->owner);
    *left->element = number;
}

static void run_simple(Program *p) {
    Operand left = parse_expression(p), right = {.at = p->token.at};
    Token sign = p->token;
    if (consume(p, "=")) {
        right = parse_expression(p);
    } else if (consume(p, "++") || consume(p, "--")) {
        right.value = arithmetic(p, sign, left.value, int_value(1, true));
    } else if (sign.kind == TOKEN_SYMBOL && go_str_has_suffix(sign.text, GO_STR("=")) &&
               !looking_at(p, ":=")) {
        advance(p);
        right.value = arithmetic(p, sign, left.value, parse_expression(p).value);
    } else if (left.is_statement) {
        return;
    } else if (sign.kind == TOKEN_BREAK || sign.kind == TOKEN_END) {
        fail_at(p, left.at, "the result is not used: assign it to a variable");
    } else {
        fail_expecting(p, "=");
    }
    assign(p, &left, &right);
}

static GoStr second_token(Program *p) {
    Token first = p->token;
    advance(p);
    GoStr second = p->token.text;
    p->token = first;
    return second;
}

static void run_statement(Program *p) {
    refuse_keyword(p);
    GoStr second = second_token(p);
    if (go_str_equal(second, GO_STR(",")))
        fail_at(p, p->token.at, "assign one variable in each statement");
    if (consume(p, "var")) {
        run_var(p);
    } else if (go_str_equal(second, GO_STR(":="))) {
        Token name = parse_new_name(p);
        expect(p, ":=");
        declare_by_value(p, name);
    } else if (consume(p, "_")) {
        expect(p, "=");
        Operand right = parse_expression(p);
        plain(p, &right);
    } else {
        run_simple(p);
    }
    if (p->token.kind != TOKEN_BREAK && p->token.kind != TOKEN_END)
        fail_expecting(p, "a semicolon or a newline");
}

static void run_all(Program *p, StepObserver observe, void *ctx) {
    if (p->source.len > STATEMENT_MAX_BYTES)
        fail_at(p, STATEMENT_MAX_BYTES, "the statements are longer than %d bytes",
                STATEMENT_MAX_BYTES);
    for (advance(p); p->token.kind != TOKEN_END; advance(p)) {
        if (p->token.kind == TOKEN_BREAK)
            continue;
        ptrdiff_t start = p->panic_at = p->token.at;
        if (++p->step > STATEMENT_MAX_COUNT)
            fail_at(p, start, "more than %d statements", STATEMENT_MAX_COUNT);
        p->notes.len = 0;
        run_statement(p);
        Step step = {p->step, go_str_slice(p->source, start, p->previous_end), p->notes,
                     p->variables, p->variable_count};
        if (observe)
            observe(&step, ctx);
    }
    if (!p->step)
        fail_expecting(p, "a statement");
}

/* A panic handler takes no context. */
static Program *running;
static GoPanicHandler outer_handler;

static void fail_on_panic(GoPanicKind kind, const char *message) {
    if (kind != GO_PANIC_OUT_OF_MEMORY)
        fail_at(running, running->panic_at, "panic: %s", message);
    if (outer_handler)
        outer_handler(kind, message);
}

static bool try_run_all(Program *p, StepObserver observe, void *ctx) {
    if (setjmp(p->escape))
        return false;
    run_all(p, observe, ctx);
    return true;
}

bool statements_run(GoStr source, StepObserver observe, void *ctx, StatementError *error) {
    Program program = {.source = source, .arena = go_arena_new(NULL), .error = error};
    running = &program;
    outer_handler = go_set_panic_handler(fail_on_panic);
    bool ran = try_run_all(&program, observe, ctx);
    go_set_panic_handler(outer_handler);
    running = NULL;
    go_arena_free(program.arena);
    return ran;
}
