/* Go's order for a package's variables: again and again, the first that needs none of the rest. */
#include "checker.h"

/* The variables of one declaration are initialized together, and the first stands for them all. */
static Symbol *representative(Symbol *symbol) {
    return symbol->kind == SYMBOL_VAR ? symbol->declaration->list.ptr[0]->symbol : symbol;
}

void note_need(Checker *c, Symbol *symbol) {
    if (!c->in.user || !symbol || !symbol->declaration || symbol->kind == SYMBOL_CONST)
        return;
    Symbol *user = representative(c->in.user);
    user->needs = Symbols_append(c->arena, user->needs, representative(symbol));
}

/* Looks through the functions that it needs, and the functions that those need. */
static bool is_ready(Checker *c, Symbol *variable, int search, Symbols *pending) {
    *pending = Symbols_append(c->arena, Symbols_slice(*pending, 0, 0), variable);
    while (pending->len) {
        Symbols needs = pending->ptr[--pending->len]->needs;
        spend_effort(c->source, variable->at, 1 + needs.len);
        for (ptrdiff_t i = 0; i < needs.len; i++) {
            Symbol *needed = needs.ptr[i];
            if (needed->kind == SYMBOL_VAR && !needed->initialized)
                return false;
            if (needed->kind == SYMBOL_FUNC && needed->search != search)
                *pending = Symbols_append(c->arena, *pending, needed);
            needed->search = search;
        }
    }
    return true;
}

static bool is_waiting(Symbol *variable) {
    return variable->declaration && variable == representative(variable) && !variable->initialized;
}

void order_globals(Checker *c) {
    Symbols globals = c->program->globals, pending = {0};
    int search = 0;
    for (ptrdiff_t first = 0; first < globals.len; first++) {
        while (is_waiting(globals.ptr[first])) {
            ptrdiff_t next = first;
            while (!is_waiting(globals.ptr[next]) ||
                   !is_ready(c, globals.ptr[next], ++search, &pending))
                if (++next == globals.len)
                    REFUSE(c, globals.ptr[first],
                           "initialization cycle: " GO_STR_FMT
                           " needs a variable that refers to itself",
                           GO_STR_ARG(globals.ptr[first]->name));
            globals.ptr[next]->initialized = true;
            c->program->init_order =
                Symbols_append(c->arena, c->program->init_order, globals.ptr[next]);
        }
    }
}
