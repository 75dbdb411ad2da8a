/* Loops. As since Go 1.22, each turn has variables of its own. */
#include "runtime.h"

#define ITERATOR_LEVELS 4

/* A range loop under way. Those over a function are in the list m->loops. */
typedef struct Loop {
    Node *node;
    int64_t turns;
    Jump jump; /* that leaves more than the loop */
    bool ended;
    Frame *frame;
    Ref yield;
    struct Loop *outer;
} Loop;

static void return_to_head(Machine *m, const Loop *loop) {
    m->frame->statement = loop->node;
    m->frame->at = loop->node->start;
}

/* Says whether the loop goes on. */
static bool take_turn(Machine *m, Loop *loop) {
    take_step(m, STEP_TURN, loop->node, ++loop->turns);
    Jump jump = execute(m, loop->node->body);
    return_to_head(m, loop);
    if (!jump || (jump->target == loop->node && jump->kind == NODE_CONTINUE))
        return true;
    loop->jump = jump->target == loop->node ? NULL : jump;
    loop->ended = true;
    return false;
}

static Jump end_loop(Machine *m, const Loop *loop) {
    end_scope(m, loop->node);
    if (!loop->jump) {
        note(m, "the loop ends after %lld turn%s", (long long)loop->turns,
             loop->turns == 1 ? "" : "s");
        take_step(m, STEP_DONE, loop->node, 0);
    }
    return loop->jump;
}

static void renew_variables(Machine *m, const Node *init) {
    for (ptrdiff_t i = 0; init && init->kind == NODE_DEFINE && i < init->list.len; i++) {
        const Symbol *variable = init->list.ptr[i]->symbol;
        if (variable)
            declare_value(m, variable, data_at(m, *slot_of(m, variable)));
    }
}

/* A loop's first and last clauses take no steps of their own: they are part of the next turn. */
static void execute_clause(Machine *m, const Loop *loop, Node *clause) {
    if (!clause)
        return;
    m->frame->in_clause = true;
    execute(m, clause);
    m->frame->in_clause = false;
    return_to_head(m, loop);
}

Jump execute_for(Machine *m, Node *node) {
    Loop loop = {.node = node};
    execute_clause(m, &loop, node->init);
    while ((!node->x || evaluate_integer(m, node->x)) && take_turn(m, &loop)) {
        renew_variables(m, node->init);
        execute_clause(m, &loop, node->y);
    }
    return end_loop(m, &loop);
}

/* The key and the value are copied first, since assigning one may change the other. */
static bool yield_values(Machine *m, Loop *loop, const void *key, const void *value) {
    Nodes targets = loop->node->list;
    Mark mark = mark_temporaries(m);
    void *copies[2] = {NULL, NULL};
    for (ptrdiff_t i = 0; i < targets.len; i++) {
        const Type *type = targets.ptr[i]->type;
        const void *from = i ? value : key;
        if (type && from) {
            copies[i] = temporary(m, type->size);
            copy_value(m, copies[i], from, type->size);
        }
    }
    assign_values(m, targets, copies);
    release_temporaries(m, mark);
    return take_turn(m, loop);
}

static void range_over_integer(Machine *m, Loop *loop, const Type *type, int64_t count) {
    uint64_t key, end = count < 0 && type->is_signed ? 0 : (uint64_t)count;
    for (uint64_t i = 0; i < end; i++) {
        store_integer(type, &key, (int64_t)i);
        if (!yield_values(m, loop, &key, NULL))
            return;
    }
}

static void range_over_string(Machine *m, Loop *loop, GoStr text) {
    for (GoRuneIter it = go_str_range(text); go_rune_next(&it);)
        if (!yield_values(m, loop, &(int64_t){it.offset}, &it.rune))
            return;
}

static bool wants_values(const Node *node) {
    return node->list.len == 2 && node->list.ptr[1]->type;
}

static void range_over_elements(Machine *m, Loop *loop) {
    Node *x = loop->node->x;
    const Type *type = x->type->kind == TYPE_POINTER ? x->type->elem : x->type;
    bool reads = wants_values(loop->node), is_slice = type->kind == TYPE_SLICE;
    const char *elements = reads || is_slice || x->early ? evaluate_temporary(m, x) : NULL;
    int64_t len = is_slice ? ((const Slice *)elements)->len : type->len;
    if (reads && len && x->type->kind != TYPE_ARRAY) {
        if (!*(const Ref *)elements)
            panic_on_nil(m, x);
        elements = data_at(m, *(const Ref *)elements);
    }
    for (int64_t i = 0; i < len; i++)
        if (!yield_values(m, loop, &i, reads ? elements + i * type->elem->size : NULL))
            return;
}

static void range_over_map(Machine *m, Loop *loop, Ref map) {
    if (!map)
        return;
    Table_iter it = range_map(m, map);
    for (Ref entry; (entry = next_entry(m, map, &it));)
        if (!yield_values(m, loop, data_at(m, entry),
                          data_at(m, entry_value(entry, loop->node->x->type))))
            break;
    leave_map_loop(m, map);
}

/* What an iterator is given as yield. It runs the loop's body, in the loop's own frame. */
static void yield_to_loop(Call *call) {
    Machine *m = call->m;
    Loop *loop = m->loops;
    while (loop && loop->yield != call->closure)
        loop = loop->outer;
    if (!loop || loop->ended)
        panic_saying(m, NULL, "runtime error: range function continued iteration after %s",
                     loop ? "function for loop body returned false" : "whole loop exit");
    Fields params = yield_type(loop->node->x->type)->params->fields;
    Frame *iterator = m->frame;
    m->frame = loop->frame;
    sink(m, ITERATOR_LEVELS);
    *call->results = (char)yield_values(m, loop, call->args,
                                        call->args + (params.len > 1 ? params.ptr[1].offset : 0));
    rise(m, ITERATOR_LEVELS);
    m->frame = iterator;
}

static void range_over_function(Machine *m, Loop *loop, Ref iterator) {
    static Function yield = {.name = GO_STR_INIT("yield"), .native = yield_to_loop};
    loop->yield = keep(m, new_block(m, BLOCK_CLOSURE, NULL, sizeof(Closure)));
    ((Closure *)data_at(m, loop->yield))->function = &yield;
    loop->frame = m->frame;
    loop->outer = m->loops;
    m->loops = loop;
    call_closure(m, iterator, &loop->yield, NULL);
    m->loops = loop->outer;
}

Jump execute_range(Machine *m, Node *node) {
    Loop loop = {.node = node};
    Node *x = node->x;
    if (x->type->kind == TYPE_INT)
        range_over_integer(m, &loop, x->type, evaluate_integer(m, x));
    else if (x->type->kind == TYPE_STRING)
        range_over_string(m, &loop, text_at(m, evaluate_temporary(m, x)));
    else if (x->type->kind == TYPE_MAP)
        range_over_map(m, &loop, *(Ref *)evaluate_temporary(m, x));
    else if (x->type->kind == TYPE_FUNC)
        range_over_function(m, &loop, *(Ref *)evaluate_temporary(m, x));
    else
        range_over_elements(m, &loop);
    return end_loop(m, &loop);
}
