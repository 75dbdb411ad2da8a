/* Scopes, and the names that Go predeclares. */
#include "checker.h"

#define MAX_CHECKER_DEPTH (2 * MAX_NESTING)

void open_scope(Checker *c) {
    Scope *scope = GO_NEW(c->arena, Scope);
    scope->parent = c->in.scope;
    c->in.scope = scope;
}

void close_scope(Checker *c) {
    const Symbol *unused = NULL;
    for (const Symbol *s = c->in.scope->latest; s && c->whole; s = s->previous)
        if (!s->used && (s->kind == SYMBOL_PACKAGE || (s->kind == SYMBOL_VAR && s->function)))
            unused = s;
    if (unused && unused->kind == SYMBOL_PACKAGE)
        REFUSE(c, unused, "\"" GO_STR_FMT "\" imported and not used", GO_STR_ARG(unused->text));
    if (unused)
        REFUSE(c, unused, "declared and not used: " GO_STR_FMT, GO_STR_ARG(unused->name));
    c->in.scope = c->in.scope->parent;
}

Symbol *find_in_scope(Checker *c, const Scope *scope, GoStr name) {
    for (Symbol *s = scope->latest; s; s = s->previous) {
        spend_effort(c->source, s->at, 1);
        if (go_str_equal(s->name, name))
            return s;
    }
    return NULL;
}

Symbol *find_symbol(Checker *c, const Node *name) {
    Symbol *found = NULL;
    for (const Scope *scope = c->in.scope; scope && !found; scope = scope->parent)
        found = find_in_scope(c, scope, name->text);
    return found;
}

Symbol *declare(Checker *c, SymbolKind kind, GoStr name, int at) {
    Symbol *symbol = GO_NEW(c->arena, Symbol);
    *symbol = (Symbol){.kind = kind, .at = at, .scope = c->in.scope, .progress = DONE};
    symbol->in_library = c->in.in_library;
    if (!name.len || is_word(name, "_"))
        return symbol;
    if (find_in_scope(c, c->in.scope, name))
        REFUSE(c, symbol, GO_STR_FMT " is already declared in this block", GO_STR_ARG(name));
    symbol->name = name;
    symbol->previous = c->in.scope->latest;
    return c->in.scope->latest = symbol;
}

void place_variable(Checker *c, Symbol *variable) {
    bool global = variable->scope == c->package && variable->name.len;
    Symbols *list = global ? &c->program->globals : &c->in.function->variables;
    variable->function = global ? NULL : c->in.function;
    variable->slot = (int)list->len;
    *list = Symbols_append(c->arena, *list, variable);
}

Symbol *declare_variable(Checker *c, GoStr name, int at, const Type *type) {
    Symbol *variable = declare(c, SYMBOL_VAR, name, at);
    variable->type = type;
    place_variable(c, variable);
    return variable;
}

static Symbol *capture(Checker *c, Function *function, Symbol *variable) {
    if (variable->function == function)
        return variable;
    Symbol *outer = capture(c, function->parent, variable);
    spend_effort(c->source, variable->at, 1 + function->captures.len);
    for (ptrdiff_t i = 0; i < function->captures.len; i++)
        if (function->captures.ptr[i]->outer == outer)
            return function->captures.ptr[i];
    spend_effort(c->source, variable->at, sizeof(Symbol));
    Symbol *inner = GO_NEW(c->arena, Symbol);
    *inner = *variable;
    inner->function = function;
    inner->outer = outer;
    inner->slot = (int)function->captures.len;
    function->captures = Symbols_append(c->arena, function->captures, inner);
    return inner;
}

Symbol *reach_variable(Checker *c, Symbol *variable) {
    return variable->function ? capture(c, c->in.function, variable) : variable;
}

void go_deeper(Checker *c, int at) {
    if (++c->depth > MAX_CHECKER_DEPTH)
        fail(c->source, FAULT_LIMIT, at, "operators and declarations chain at most %d deep",
             MAX_CHECKER_DEPTH);
}

const char *text_of(Checker *c, const Node *node) {
    GoStr text = go_str_slice(c->source->text, node->start, node->end);
    return text.len ? go_str_to_cstr(c->arena, shortened(c->arena, text, 60)) : "the value";
}

static const Type *basic_type(Checker *c, const char *name, Type model) {
    model.name = name;
    model.named = true;
    model.layout = DONE;
    model.align = model.size < 8 ? model.size : 8;
    model.comparable = model.kind < TYPE_NIL;
    model.has_boxes = model.kind == TYPE_BOX;
    model.has_pointers = model.kind == TYPE_STRING || model.has_boxes;
    return new_type(c->program, model);
}

static const Type *declare_type(Checker *c, const char *name, const Type *type) {
    return declare(c, SYMBOL_TYPE, go_str(name), 0)->type = type;
}

static const Type *declare_basic(Checker *c, const char *name, TypeKind kind, int size) {
    Type model = {.kind = kind, .size = size, .is_signed = name[0] == 'i'};
    return declare_type(c, name, basic_type(c, name, model));
}

static const Type *untyped(Checker *c, const char *name, TypeKind kind) {
    return basic_type(c, name, (Type){.kind = kind, .untyped = true, .is_signed = true});
}

static void declare_basic_types(Checker *c) {
    static const struct {
        const char *name;
        int size;
    } integers[] = {{"int8", 1},   {"int16", 2},  {"int64", 8},  {"uint", 8},
                    {"uint16", 2}, {"uint32", 4}, {"uint64", 8}, {"uintptr", 8}};
    Program *program = c->program;
    for (int i = 0; i < LENGTH(integers); i++)
        declare_basic(c, integers[i].name, TYPE_INT, integers[i].size);
    program->int_type = declare_basic(c, "int", TYPE_INT, 8);
    program->byte_type = declare_type(c, "byte", declare_basic(c, "uint8", TYPE_INT, 1));
    c->rune_type = declare_type(c, "rune", declare_basic(c, "int32", TYPE_INT, 4));
    declare_basic(c, "float32", TYPE_FLOAT, 4);
    c->float_type = declare_basic(c, "float64", TYPE_FLOAT, 8);
    c->bool_type = declare_basic(c, "bool", TYPE_BOOL, 1);
    program->string_type = declare_basic(c, "string", TYPE_STRING, 16);
    c->untyped_bool = untyped(c, "untyped bool", TYPE_BOOL);
    c->untyped_int = untyped(c, "untyped int", TYPE_INT);
    c->untyped_rune = untyped(c, "untyped rune", TYPE_INT);
    c->untyped_float = untyped(c, "untyped float", TYPE_FLOAT);
    c->untyped_string = untyped(c, "untyped string", TYPE_STRING);
    c->nil_type = untyped(c, "nil", TYPE_NIL);
    c->generic_type = untyped(c, "generic function", TYPE_GENERIC);
    program->runtime_error_type =
        basic_type(c, "runtime.Error", (Type){.kind = TYPE_STRING, .size = 16});
}

static const Type *box_type(Checker *c, const char *name, const char *method, const char *source) {
    Type model = {.kind = TYPE_BOX, .size = 16, .method = method};
    if (method) {
        const Type *signature = check_type(c, parse_fragment(c->source, source, 0));
        model.params = signature->params;
        model.results = signature->results;
    }
    return basic_type(c, name, model);
}

void declare_universe(Checker *c) {
    static const char *const builtins[] = {
        [BUILTIN_APPEND] = "append",   [BUILTIN_CAP] = "cap",         [BUILTIN_LEN] = "len",
        [BUILTIN_MAKE] = "make",       [BUILTIN_MAX] = "max",         [BUILTIN_MIN] = "min",
        [BUILTIN_NEW] = "new",         [BUILTIN_CLEAR] = "clear",     [BUILTIN_COPY] = "copy",
        [BUILTIN_DELETE] = "delete",   [BUILTIN_PANIC] = "panic",     [BUILTIN_PRINT] = "print",
        [BUILTIN_PRINTLN] = "println", [BUILTIN_RECOVER] = "recover", [BUILTIN_SIZEOF] = "_"};
    static const char *const refused[][2] = {{"any", "interfaces"},
                                             {"comparable", "generics"},
                                             {"close", "channels"},
                                             {"complex", "complex numbers"},
                                             {"real", "complex numbers"},
                                             {"imag", "complex numbers"},
                                             {"complex64", "complex numbers"},
                                             {"complex128", "complex numbers"}};
    open_scope(c);
    declare_basic_types(c);
    declare_type(c, "error", box_type(c, "error", "Error", "func() string"));
    for (int i = 0; i < LENGTH(builtins); i++)
        declare(c, SYMBOL_BUILTIN, go_str(builtins[i]), 0)->slot = i;
    for (int i = 0; i < LENGTH(refused); i++)
        declare(c, SYMBOL_UNSUPPORTED, go_str(refused[i][0]), 0)->text = go_str(refused[i][1]);
    for (int truth = 0; truth < 2; truth++) {
        Symbol *symbol = declare(c, SYMBOL_CONST, go_str(truth ? "true" : "false"), 0);
        symbol->type = c->untyped_bool;
        symbol->constant = integer_constant((Site){c->source, 0}, truth);
    }
    declare(c, SYMBOL_NIL, GO_STR("nil"), 0);
    declare(c, SYMBOL_IOTA, GO_STR("iota"), 0);
    c->universe = c->in.scope;

    /* The library sees two more types. */
    open_scope(c);
    c->program->any_type = declare_type(c, "any", box_type(c, "interface {}", NULL, NULL));
    declare_type(c, "writer", box_type(c, "io.Writer", "WriteString", "func(string) (int, error)"));
    c->members = c->in.scope;
    c->in.scope = c->universe;
}
