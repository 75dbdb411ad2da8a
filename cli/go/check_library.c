/* The library's members, each read from its piece of Go when a program first uses it. */
#include "checker.h"

static const Member *const tables[] = {fmt_members, strings_members, slices_members, number_members,
                                       reflect_members};

/* The member after `previous`, which may be NULL, whose name is `name`, or begins with it. */
static const Member *find_member(GoStr name, bool prefix, const Member *previous) {
    for (int i = 0; i < LENGTH(tables); i++) {
        for (const Member *member = tables[i]; member->name; member++) {
            if (previous)
                previous = member == previous ? NULL : previous;
            else if (prefix ? go_str_has_prefix(go_str(member->name), name)
                            : is_word(name, member->name))
                return member;
        }
    }
    return NULL;
}

/* Bare statements need no imports. These packages are known by name, to be called unsupported. */
static bool is_standard_package(Checker *c, GoStr name) {
    static const char *const others[] = {"bufio", "filepath", "context", "io",   "iter",  "json",
                                         "log",   "rand",     "testing", "sync", "time",  "regexp",
                                         "list",  "runtime",  "unsafe",  "heap", "atomic"};
    for (int i = 0; i < LENGTH(others); i++)
        if (is_word(name, others[i]))
            return true;
    return find_member(GO_CONCAT(c->arena, name, GO_STR(".")), true, NULL);
}

Symbol *selected_package(Checker *c, const Node *selector) {
    const Node *name = selector->x;
    if (name->kind != NODE_NAME)
        return NULL;
    Symbol *symbol = find_symbol(c, name);
    if (!symbol && (!c->whole || c->in.in_library) && is_standard_package(c, name->text)) {
        symbol = declare(c, SYMBOL_PACKAGE, GO_STR("_"), name->at);
        symbol->text = name->text;
    }
    if (!symbol || symbol->kind != SYMBOL_PACKAGE)
        return NULL;
    symbol->used = true;
    return symbol;
}

static Function *library_function(Checker *c, const Member *member, Node *node) {
    GoStr name = go_str(member->name);
    name = go_str_slice(name, go_str_last_index_byte(name, '.') + 1, name.len);
    Function *function = new_function(c, name, node);
    function->native = member->native;
    function->type = check_signature(c, member->native ? node : node->x, NULL);
    return function;
}

static void check_library_body(Checker *c, Function *function) {
    if (!function->native)
        check_body(c, function);
}

/* Methods may call each other, so all are declared before any is checked. */
static void read_library_type(Checker *c, Symbol *symbol, GoStr definition, int at) {
    symbol->kind = SYMBOL_TYPE;
    symbol->declaration = new_node(c->source, NODE_TYPE, &(Node){.at = at});
    symbol->declaration->x = parse_fragment(c->source, definition.ptr, at);
    name_type(c, symbol, symbol->name);
    /* The library's types contain none of the program's, so they can always be finished. */
    int type_depth = c->type_depth;
    c->type_depth = 1;
    Type *type = c->program->types.ptr[finish_type(c, symbol->type)->index];
    GoStr prefix = GO_CONCAT(c->arena, symbol->name, GO_STR("."));
    for (const Member *member = NULL; (member = find_member(prefix, true, member));) {
        Function *method =
            library_function(c, member, parse_fragment(c->source, member->source, at));
        type->methods = Functions_append(c->arena, type->methods, method);
    }
    for (ptrdiff_t i = 0; i < type->methods.len; i++)
        check_library_body(c, type->methods.ptr[i]);
    c->type_depth = type_depth;
    finish_type(c, type);
}

/* The letter that makes a function generic, or 0. */
static int generic_letter(const Node *function) {
    Nodes params = (function->kind == NODE_CLOSURE ? function->x : function)->list;
    GoStr name = params.len ? params.ptr[0]->x->text : GO_STR("");
    return name.len == 1 ? name.ptr[0] : 0;
}

static void read_member(Checker *c, Symbol *symbol, const Member *member, int at) {
    GoStr definition;
    if (go_str_cut_prefix(go_str(member->source), GO_STR("type "), &definition)) {
        read_library_type(c, symbol, definition, at);
        return;
    }
    Node *node = parse_fragment(c->source, member->source, at);
    if (node->kind != NODE_CLOSURE && node->kind != NODE_FUNC_TYPE) {
        symbol->kind = SYMBOL_CONST;
        symbol->type = check_value(c, node);
        symbol->constant = node->constant;
    } else if (generic_letter(node)) {
        symbol->type = c->generic_type;
    } else {
        symbol->function = library_function(c, member, node);
        symbol->type = symbol->function->type;
        check_library_body(c, symbol->function);
    }
}

static Context enter_library(Checker *c) {
    Context saved = c->in;
    c->in = (Context){.scope = c->members, .function = c->program->setup, .in_library = true};
    return saved;
}

Symbol *package_member(Checker *c, const Symbol *package, const Node *selector) {
    GoStr path =
        go_str_equal(package->text, GO_STR("unicode/utf8")) ? GO_STR("utf8") : package->text;
    GoStr name = GO_CONCAT(c->arena, path, GO_STR("."), selector->text);
    if (!c->in.in_library && !go_rune_is_upper(go_str_at(selector->text, 0)))
        REFUSE(c, selector, "undefined: " GO_STR_FMT " (a package's names begin with a capital)",
               GO_STR_ARG(name));
    Symbol *symbol = find_in_scope(c, c->members, name);
    if (symbol)
        return symbol;
    const Member *member = find_member(name, false, NULL);
    bool is_sizeof = is_word(name, "unsafe.Sizeof");
    if (!member && !is_sizeof)
        fail(c->source, FAULT_UNSUPPORTED, selector->start, GO_STR_FMT " is not supported",
             GO_STR_ARG(name));
    Context saved = enter_library(c);
    symbol = declare(c, member ? SYMBOL_FUNC : SYMBOL_BUILTIN, name, selector->start);
    if (member)
        read_member(c, symbol, member, selector->start);
    else
        symbol->slot = BUILTIN_SIZEOF;
    c->in = saved;
    return symbol;
}

static void bind(Checker *c, const char *name, const Type *type) {
    declare(c, SYMBOL_TYPE, go_str(name), 0)->type = type;
}

/* Binds what the letter implies. Gives what the argument should have been, or NULL if it is that.
 */
static const char *bind_parts(Checker *c, int letter, const Type *type) {
    if (letter == 'S') {
        bind(c, "E", type->elem);
        return type->kind == TYPE_SLICE ? NULL : "a slice";
    }
    if (letter == 'M') {
        bind(c, "K", type->key);
        bind(c, "V", type->elem);
        return type->kind == TYPE_MAP ? NULL : "a map";
    }
    if (letter != 'Q')
        return NULL;
    const Type *yield = yield_type(type);
    if (!yield || !yield->params->fields.len)
        return "an iterator";
    Fields parts = yield->params->fields;
    bind(c, "E", parts.ptr[0].type);
    bind(c, "K", parts.ptr[0].type);
    bind(c, "V", parts.ptr[parts.len - 1].type);
    return NULL;
}

void instantiate(Checker *c, Node *node, const Type *first, const Type *second) {
    const Member *member = find_member(node->symbol->name, false, NULL);
    Node *source = parse_fragment(c->source, member->source, node->start);
    int letter = generic_letter(source);
    Context saved = enter_library(c);
    open_scope(c);
    const char *wanted = first->untyped ? "a value with a type" : bind_parts(c, letter, first);
    if (wanted)
        fail(c->source, FAULT_TYPE, node->start, "%s takes %s, not %s", member->name, wanted,
             first->name);
    bind(c, go_str_to_cstr(c->arena, go_str_from_rune(c->arena, letter)), first);
    second = second && !second->untyped ? second : first;
    bind(c, "U", second);
    bind(c, "F", second->elem ? second->elem : second);
    node->function = library_function(c, member, source);
    node->type = node->function->type;
    check_library_body(c, node->function);
    c->in = saved;
}
