/* Statements, but for loops. */
#include "runtime.h"

/* Where an assignment will store: a place, or a map and a key. */
typedef struct Target {
    Ref ref;
    void *key;
    Miss miss;
} Target;

static bool is_entry(const Node *node) {
    return node->kind == NODE_INDEX && !node->addressable;
}

static Target prepare_target(Machine *m, Node *node) {
    if (!node->type || node->defines)
        return (Target){0};
    if (!is_entry(node)) {
        Target target = {0};
        target.ref = keep(m, try_locate(m, node, &target.miss));
        return target;
    }
    void **both = evaluate_all(m, Nodes_from((Node *[]){node->x, node->y}, 2));
    return (Target){.ref = *(Ref *)both[0], .key = both[1]};
}

/* The variable that the statement itself names needs no note that it has changed. */
static const Symbol *named_variable(const Node *node) {
    while (node->kind == NODE_INDEX || node->kind == NODE_SELECT)
        node = node->x;
    return node->kind == NODE_NAME ? node->symbol : NULL;
}

static void store(Machine *m, const Node *node, Target target, const void *value) {
    if (!node->type)
        return;
    panic_on_miss(m, target.miss);
    if (node->defines) {
        Ref ref = declare_value(m, node->symbol, value);
        if (m->watching)
            block_of(m, ref)->born = m->steps + 1;
    } else if (is_entry(node)) {
        put_entry(m, &(Node){.at = node->start}, target.ref, target.key, value);
    } else {
        write_value(m, target.ref, value, node->type->size,
                    m->watching ? named_variable(node) : NULL);
    }
}

static Target *prepare_targets(Machine *m, Nodes nodes, Target *targets, bool early) {
    for (ptrdiff_t i = 0; i < nodes.len; i++)
        if (nodes.ptr[i]->early == early)
            targets[i] = prepare_target(m, nodes.ptr[i]);
    return targets;
}

static Target *prepare_early_targets(Machine *m, Nodes nodes) {
    return prepare_targets(m, nodes, temporary(m, nodes.len * (int64_t)sizeof(Target)), true);
}

static void finish_assignment(Machine *m, Nodes nodes, Target *targets, void **values) {
    prepare_targets(m, nodes, targets, false);
    for (ptrdiff_t i = 0; i < nodes.len; i++)
        store(m, nodes.ptr[i], targets[i], values[i]);
}

void assign_values(Machine *m, Nodes targets, void **values) {
    finish_assignment(m, targets, prepare_early_targets(m, targets), values);
}

static bool copies_array(const Node *target, const Node *value) {
    return target->type && value->type->kind == TYPE_ARRAY && value->kind == NODE_NAME &&
           value->symbol->name.len;
}

static void execute_assignment(Machine *m, const Node *node) {
    Node **names = node->list.ptr, **given = node->values.ptr;
    Target *targets = prepare_early_targets(m, node->list);
    void **values = evaluate_all(m, node->values);
    for (ptrdiff_t i = 0; m->watching && i < node->list.len; i++)
        if (copies_array(names[i], given[i]))
            note(m, "an array is a value, so all of " GO_STR_FMT " is copied",
                 GO_STR_ARG(given[i]->symbol->name));
    finish_assignment(m, node->list, targets, values);
    for (ptrdiff_t i = 0; m->watching && i < node->list.len; i++)
        if (names[i]->defines && copies_array(names[i], given[i]))
            mark_written(m, *slot_of(m, names[i]->symbol), names[i]->type->size);
}

static void execute_update(Machine *m, const Node *node) {
    Node *x = node->x;
    Target target = x->early ? prepare_target(m, x) : (Target){0};
    const void *y = evaluate_temporary(m, node->y);
    if (!x->early)
        target = prepare_target(m, x);
    panic_on_miss(m, target.miss);
    Ref old = is_entry(x) ? peek_entry(m, target.ref, target.key) : target.ref;
    void *value = temporary(m, x->type->size);
    operate(m, node, old ? data_at(m, old) : value, y, value);
    store(m, x, target, value);
}

static void execute_return(Machine *m, const Node *node) {
    const Function *function = m->frame->function;
    void **values = evaluate_all(m, node->values);
    for (ptrdiff_t i = 0; i < node->values.len; i++) {
        const Symbol *result = function->variables.ptr[function->type->params->fields.len + i];
        write_value(m, *slot_of(m, result), values[i], result->type->size, result);
        if (taking_notes(m)) {
            GoStr text = describe_value(m, m->note_arena, result->type, values[i], 80);
            note(m, "returns " GO_STR_FMT, GO_STR_ARG(text));
        }
    }
    take_step(m, STEP_RETURN, node, 0);
}

Jump execute_list(Machine *m, Nodes list) {
    for (ptrdiff_t i = 0; i < list.len;) {
        Jump jump = execute(m, list.ptr[i++]);
        if (!jump)
            continue;
        if (jump->kind != NODE_GOTO)
            return jump;
        spend(m, list.len / 4);
        for (i = 0; list.ptr[i] != jump->target;)
            if (++i == list.len)
                return jump;
    }
    return NULL;
}

void end_scope(Machine *m, const Node *node) {
    size_t size = (size_t)(node->end_slot - node->first_slot) * sizeof(Ref);
    spend_on_bytes(m, (int64_t)size);
    if (size)
        memset(m->frame->slots + node->first_slot, 0, size);
}

static void begin_head(Machine *m, const Node *node) {
    if (node->init)
        execute(m, node->init);
    m->frame->statement = node;
}

static Jump execute_if(Machine *m, const Node *node) {
    begin_head(m, node);
    bool holds = evaluate_integer(m, node->x);
    note(m, "the condition is %s", holds ? "true" : "false");
    take_step(m, STEP_CONDITION, node, 0);
    return holds ? execute(m, node->body) : node->y ? execute(m, node->y) : NULL;
}

/* Its index, or their number if there is none. */
static ptrdiff_t choose_case(Machine *m, Nodes cases) {
    ptrdiff_t otherwise = cases.len;
    for (ptrdiff_t i = 0; i < cases.len; i++) {
        Nodes tests = cases.ptr[i]->values;
        if (!tests.len)
            otherwise = i;
        for (ptrdiff_t j = 0; j < tests.len; j++)
            if (evaluate_integer(m, tests.ptr[j]))
                return i;
    }
    return otherwise;
}

static Jump execute_switch(Machine *m, const Node *node) {
    begin_head(m, node);
    if (node->x)
        declare_value(m, node->symbol, evaluate_temporary(m, node->x));
    ptrdiff_t i = choose_case(m, node->list);
    if (i == node->list.len) {
        note(m, "no case matches");
        take_step(m, STEP_CONDITION, node, 0);
        return NULL;
    }
    take_step(m, STEP_CONDITION, node->list.ptr[i], 0);
    Jump jump;
    do
        jump = execute(m, node->list.ptr[i++]->body);
    while (jump && jump->kind == NODE_FALLTHROUGH);
    return jump && jump->kind == NODE_BREAK && jump->target == node ? NULL : jump;
}

static void execute_simple(Machine *m, Node *node) {
    if (node->kind == NODE_EXPRESSION)
        evaluate_temporary(m, node->x);
    else if (node->kind == NODE_UPDATE)
        execute_update(m, node);
    else if (node->kind == NODE_DEFER)
        defer_call(m, node->x);
    else
        execute_assignment(m, node);
    take_step(m, STEP_STATEMENT, node, 0);
}

static Jump dispatch(Machine *m, Node *node) {
    switch (node->kind) {
    case NODE_EMPTY:
    case NODE_CONST:
    case NODE_TYPE:
    case NODE_ALIAS:
        return NULL;
    case NODE_BLOCK:
    case NODE_GROUP:
        return execute_list(m, node->list);
    case NODE_LABEL:
        return execute(m, node->x);
    case NODE_IF:
        return execute_if(m, node);
    case NODE_SWITCH:
        return execute_switch(m, node);
    case NODE_FOR:
        return execute_for(m, node);
    case NODE_RANGE:
        return execute_range(m, node);
    case NODE_RETURN:
        execute_return(m, node);
        return node;
    case NODE_BREAK:
    case NODE_CONTINUE:
    case NODE_GOTO:
    case NODE_FALLTHROUGH:
        take_step(m, STEP_STATEMENT, node, 0);
        return node;
    default:
        execute_simple(m, node);
        return NULL;
    }
}

Jump execute(Machine *m, Node *node) {
    spend(m, 1);
    if (m->bytes > m->collect_at)
        collect(m);
    if (node->kind != NODE_BLOCK) {
        m->frame->statement = node;
        m->frame->at = node->start;
    }
    Mark mark = mark_temporaries(m);
    sink(m, 1);
    Jump jump = dispatch(m, node);
    rise(m, 1);
    release_temporaries(m, mark);
    end_scope(m, node);
    return jump;
}
