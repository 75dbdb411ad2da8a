/* Declarations, and the file. Those of the package may come in any order, so each is read at need.
 */
#include "checker.h"

static void define_constants(Checker *c, Node *spec) {
    const Type *type = spec->x ? check_type(c, spec->x) : NULL;
    if (spec->list.len != spec->values.len)
        REFUSE(c, spec, "%s init expr for const declaration",
               spec->list.len > spec->values.len ? "missing" : "extra");
    const Node *outer = c->in.spec;
    c->in.spec = spec;
    for (ptrdiff_t i = 0; i < spec->list.len; i++) {
        Node *value = spec->values.ptr[i];
        check_value(c, value);
        if (type)
            coerce(c, value, type);
        if (!value->constant)
            REFUSE(c, value, "%s is not constant", text_of(c, value));
    }
    c->in.spec = outer;
}

static void bind_constants(const Node *spec) {
    for (ptrdiff_t i = 0; i < spec->list.len; i++) {
        Symbol *symbol = spec->list.ptr[i]->symbol;
        symbol->type = spec->values.ptr[i]->type;
        symbol->constant = spec->values.ptr[i]->constant;
    }
}

static void set_progress(Symbol *symbol, Progress progress) {
    Nodes names = symbol->declaration->list;
    symbol->progress = progress;
    for (ptrdiff_t i = 0; i < names.len; i++)
        names.ptr[i]->symbol->progress = progress;
}

void resolve(Checker *c, Symbol *symbol, int at) {
    if (symbol->progress == DONE)
        return;
    if (symbol->progress == UNDER_WAY)
        fail(c->source, FAULT_TYPE, at, "initialization cycle: " GO_STR_FMT " refers to itself",
             GO_STR_ARG(symbol->name));
    go_deeper(c, at);
    Context saved = c->in;
    c->in = (Context){.scope = symbol->scope, .function = c->program->setup, .user = symbol};
    Node *node = symbol->declaration;
    set_progress(symbol, UNDER_WAY);
    if (node->kind == NODE_CONST) {
        define_constants(c, node);
        bind_constants(node);
    } else if (node->kind == NODE_VAR) {
        check_variables(c, node);
    } else if (node->kind == NODE_ALIAS) {
        symbol->type = describe_type(c, node->x);
    } else {
        symbol->type = symbol->function->type = check_signature(c, node->x, node->y);
    }
    set_progress(symbol, DONE);
    c->in = saved;
    c->depth--;
}

static Symbol *declare_unread(Checker *c, SymbolKind kind, const Node *name, Node *declaration) {
    Symbol *symbol = declare(c, kind, name->text, name->at);
    symbol->declaration = declaration;
    symbol->progress = NOT_BEGUN;
    return symbol;
}

static void declare_named_type(Checker *c, Node *spec) {
    spec->symbol = declare(c, SYMBOL_TYPE, spec->text, spec->at);
    spec->symbol->declaration = spec;
    name_type(c, spec->symbol, GO_CONCAT(c->arena, GO_STR("main."), spec->text));
}

void check_declaration(Checker *c, Node *spec) {
    if (spec->kind == NODE_VAR) {
        check_variables(c, spec);
    } else if (spec->kind == NODE_TYPE) {
        declare_named_type(c, spec);
        finish_type(c, spec->symbol->type);
    } else if (spec->kind == NODE_ALIAS) {
        const Type *type = check_type(c, spec->x);
        declare(c, SYMBOL_TYPE, spec->text, spec->at)->type = type;
    } else {
        define_constants(c, spec);
        for (Node **name = spec->list.ptr; name < spec->list.ptr + spec->list.len; name++)
            (*name)->symbol = declare(c, SYMBOL_CONST, (*name)->text, (*name)->at);
        bind_constants(spec);
    }
}

Function *new_function(Checker *c, GoStr name, Node *node) {
    Function *function = GO_NEW(c->arena, Function);
    *function = (Function){.name = name, .node = node, .in_library = c->in.in_library};
    return function;
}

static void declare_parameters(Checker *c, Node *receiver, Nodes names, const Type *tuple) {
    for (ptrdiff_t i = 0; i < tuple->fields.len; i++) {
        const Node *name = !receiver ? names.ptr[i] : i ? names.ptr[i - 1] : receiver;
        declare_variable(c, name->text, name->at, tuple->fields.ptr[i].type)->used = true;
    }
}

void check_body(Checker *c, Function *function) {
    Node *node = function->node;
    Context saved = c->in;
    c->in = (Context){.scope = saved.scope, .function = function, .in_library = saved.in_library};
    c->in.user = node->kind == NODE_FUNC ? node->symbol : saved.user;
    c->in.spec = node->kind == NODE_FUNC ? NULL : saved.spec;
    open_scope(c);
    declare_parameters(c, node->y, node->x->list, function->type->params);
    declare_parameters(c, NULL, node->x->values, function->type->results);
    check_statements(c, node->body);
    if (function->type->results->fields.len && !is_terminating(node->body))
        REFUSE(c, node->body, "missing return");
    close_scope(c);
    c->in = saved;
}

static void declare_import(Checker *c, const Node *spec) {
    GoStr path;
    go_str_unquote(c->arena, spec->x->text, &path, NULL);
    /* The name of math/rand/v2 is rand. */
    GoStr name = go_str_trim_suffix(path, GO_STR("/v2"));
    name = go_str_slice(name, go_str_last_index_byte(name, '/') + 1, name.len);
    declare(c, SYMBOL_PACKAGE, spec->text.len ? spec->text : name, spec->at)->text = path;
}

static void declare_function(Checker *c, Node *node) {
    bool is_init = !node->y && is_word(node->text, "init");
    node->symbol = declare_unread(c, SYMBOL_FUNC, node->y || is_init ? node->x : node, node);
    node->function = node->symbol->function = new_function(c, node->text, node);
    if (is_init)
        c->program->inits = Functions_append(c->arena, c->program->inits, node->function);
    if (!node->y && is_word(node->text, "main"))
        c->program->main = node->function;
}

static void declare_in_package(Checker *c, Node *node) {
    if (node->kind == NODE_IMPORT)
        declare_import(c, node);
    else if (node->kind == NODE_FUNC)
        declare_function(c, node);
    else if (node->kind == NODE_TYPE)
        declare_named_type(c, node);
    else if (node->kind == NODE_ALIAS)
        node->symbol = declare_unread(c, SYMBOL_TYPE, node, node);
    for (ptrdiff_t i = 0; i < node->list.len; i++) {
        Node *name = node->list.ptr[i];
        name->symbol =
            declare_unread(c, node->kind == NODE_VAR ? SYMBOL_VAR : SYMBOL_CONST, name, node);
        if (node->kind == NODE_CONST)
            continue;
        /* Even _ is a global, so that its initializer runs. */
        name->symbol->slot = (int)c->program->globals.len;
        c->program->globals = Symbols_append(c->arena, c->program->globals, name->symbol);
    }
}

static void attach_method(Checker *c, Node *node) {
    Node *name = node->y->x->kind == NODE_UNARY ? node->y->x->x : node->y->x;
    const Symbol *symbol =
        name->kind == NODE_NAME ? find_in_scope(c, c->package, name->text) : NULL;
    if (symbol && symbol->declaration && symbol->declaration->kind == NODE_ALIAS)
        fail(c->source, FAULT_UNSUPPORTED, name->at, "methods of an alias are not supported");
    if (!symbol || symbol->kind != SYMBOL_TYPE)
        REFUSE(c, name, "%s is not a type that the program declares", text_of(c, name));
    Type *type = c->program->types.ptr[symbol->type->index];
    for (ptrdiff_t i = 0; i < type->methods.len; i++)
        if (go_str_equal(type->methods.ptr[i]->name, node->text))
            REFUSE(c, node, "method " GO_STR_FMT " is already declared", GO_STR_ARG(node->text));
    type->methods = Functions_append(c->arena, type->methods, node->function);
}

static void resolve_declaration(Checker *c, Node *node) {
    Symbol *symbol = node->list.len ? node->list.ptr[0]->symbol : node->symbol;
    if (symbol)
        resolve(c, symbol, node->at);
    if (node->kind == NODE_TYPE || node->kind == NODE_ALIAS)
        finish_type(c, node->symbol->type);
    if (node->y && node->y->x->kind != NODE_UNARY &&
        node->function->type->params->fields.ptr->type->kind >= TYPE_POINTER &&
        node->function->type->params->fields.ptr->type->kind != TYPE_FUNC)
        REFUSE(c, node->y, "invalid receiver type %s", text_of(c, node->y->x));
}

static bool declares_main(Nodes list) {
    for (ptrdiff_t i = 0; i < list.len; i++)
        if (list.ptr[i]->kind == NODE_FUNC && !list.ptr[i]->y && is_word(list.ptr[i]->text, "main"))
            return true;
    return false;
}

/* Without a main, `var` is a statement like any other, and runs in its turn. */
static void sort_top_level(Checker *c, Nodes list, bool bare, Nodes *declarations, Node *block) {
    for (ptrdiff_t i = 0; i < list.len; i++) {
        Node *node = list.ptr[i];
        if (node->kind == NODE_GROUP)
            sort_top_level(c, node->list, bare, declarations, block);
        else if (node->kind >= NODE_IMPORT && node->kind <= NODE_FUNC &&
                 !(bare && node->kind == NODE_VAR))
            *declarations = Nodes_append(c->arena, *declarations, node);
        else if (bare)
            block->list = Nodes_append(c->arena, block->list, node);
        else
            fail(c->source, FAULT_SYNTAX, node->start,
                 "non-declaration statement outside function body");
    }
}

/* Their variables are the package's, so that the functions beside them can use those. */
static void check_bare_statements(Checker *c, Node *block) {
    Node *node = parse_fragment(c->source, "func() {}", 0);
    node->body = block;
    c->in.function = c->program->main = new_function(c, GO_STR("main"), node);
    c->in.function->type = check_signature(c, node->x, NULL);
    check_statements(c, block);
}

static void check_entry(Checker *c, const Function *function) {
    if (function->type->params->fields.len || function->type->results->fields.len)
        REFUSE(c, function->node, "func " GO_STR_FMT " must have no arguments and no return values",
               GO_STR_ARG(function->name));
}

Program *check_file(Source *source, File file) {
    Program *program = GO_NEW(source->arena, Program);
    Checker checker = {source, source->arena, program, .whole = file.whole}, *c = &checker;
    program->source = source;
    declare_universe(c);
    open_scope(c);
    c->package = c->in.scope;
    c->in.function = program->setup = new_function(c, GO_STR("init"), NULL);

    bool bare = !declares_main(file.list);
    Node *block = new_node(source, NODE_BLOCK, &(Node){0});
    if (bare && file.whole)
        REFUSE(c, block, "function main is undeclared in the main package");
    Nodes all = {0};
    sort_top_level(c, file.list, bare, &all, block);
    for (ptrdiff_t i = 0; i < all.len; i++)
        declare_in_package(c, all.ptr[i]);
    for (ptrdiff_t i = 0; i < all.len; i++)
        if (all.ptr[i]->y)
            attach_method(c, all.ptr[i]);
    if (bare)
        check_bare_statements(c, block);
    for (ptrdiff_t i = 0; i < all.len; i++)
        resolve_declaration(c, all.ptr[i]);
    for (ptrdiff_t i = 0; i < all.len; i++)
        if (all.ptr[i]->kind == NODE_FUNC)
            check_body(c, all.ptr[i]->function);
    check_entry(c, program->main);
    for (ptrdiff_t i = 0; i < program->inits.len; i++)
        check_entry(c, program->inits.ptr[i]);
    close_scope(c);
    order_globals(c);
    finish_type(c, program->int_type);
    return program;
}
