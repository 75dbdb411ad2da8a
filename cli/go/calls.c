/* Calls: frames, closures, methods and deferred calls. */
#include "runtime.h"

#define CALL_WORK 4
#define ATTEMPT_LEVELS 8 /* setjmp takes much of WebAssembly's stack */

/* A frame's are a list, with the latest first. */
typedef struct Deferred {
    Ref previous, closure;
    int64_t results_size;
    uint64_t args[];
} Deferred;

Ref closure_of(Machine *m, Function *function) {
    if (function->value)
        return function->value;
    Symbols captures = function->captures;
    Ref ref = new_block(m, BLOCK_CLOSURE, NULL,
                        (int64_t)(sizeof(Closure) + sizeof(Ref) * (size_t)captures.len));
    Closure *closure = data_at(m, ref);
    closure->function = function;
    for (ptrdiff_t i = 0; i < captures.len; i++)
        closure->captures[i] = variable_ref(m, captures.ptr[i]->outer);
    if (!captures.len) {
        function->value = ref;
        block_of(m, ref)->constant = true;
    }
    return ref;
}

static void enter_frame(Machine *m, Frame *frame, const Function *function, const Node *head) {
    if (++m->calls > m->settings.calls)
        exceed_calls(m);
    *frame = (Frame){.caller = m->frame, .function = function, .statement = head, .at = head->at};
    frame->slots = temporary(m, (function->variables.len + 1) * (int64_t)sizeof(Ref));
    frame->deferred = m->frame && m->frame->panic;
    m->frame = frame;
}

static void leave_frame(Machine *m) {
    m->frame = m->frame->caller;
    m->calls--;
}

static void run_body(Machine *m, GO_UNUSED_ void *ctx) {
    const Function *function = m->frame->function;
    const Node *body = function->node->body;
    if (!execute_list(m, body->list) && m->frame->caller)
        take_step(m, STEP_RETURN, &(Node){.start = body->at, .end = body->at + 1}, 0);
}

static Ref *deferred_list(const Frame *frame) {
    return &frame->slots[frame->function->variables.len];
}

static void run_latest_deferred(Machine *m, GO_UNUSED_ void *ctx) {
    Mark mark = mark_temporaries(m);
    Deferred *deferred = data_at(m, keep(m, *deferred_list(m->frame)));
    *deferred_list(m->frame) = deferred->previous;
    call_closure(m, deferred->closure, deferred->args, temporary(m, deferred->results_size));
    release_temporaries(m, mark);
}

static void run_body_and_deferred(Machine *m) {
    Frame *frame = m->frame;
    Panic *panic = temporary(m, sizeof *panic);
    sink(m, ATTEMPT_LEVELS);
    if (!attempt(m, run_body, NULL))
        *panic = *m->thrown;
    frame->panic = panic;
    while (*deferred_list(frame))
        if (!attempt(m, run_latest_deferred, NULL))
            *panic = *m->thrown;
    rise(m, ATTEMPT_LEVELS);
    if (panic->active) {
        *m->thrown = *panic;
        rethrow(m);
    }
}

static void call_body(Machine *m, const Function *function, const Call *call) {
    Fields params = call->type->params->fields, results = call->type->results->fields;
    Symbol **variables = function->variables.ptr;
    Frame frame;
    enter_frame(m, &frame, function, function->node);
    frame.closure = keep(m, call->closure);
    for (ptrdiff_t i = 0; i < params.len; i++)
        declare_value(m, variables[i], call->args + params.ptr[i].offset);
    for (ptrdiff_t i = 0; i < results.len; i++)
        declare_value(m, variables[params.len + i], NULL);
    if (frame.caller) {
        const Node *node = function->node;
        take_step(m, STEP_CALL, node->kind == NODE_CLOSURE ? node->x : node, 0);
    }
    if (function->defers)
        run_body_and_deferred(m);
    else
        run_body(m, NULL);
    for (ptrdiff_t i = 0; i < results.len; i++)
        copy_value(m, call->results + results.ptr[i].offset,
                   data_at(m, frame.slots[params.len + i]), results.ptr[i].type->size);
    leave_frame(m);
}

void call_function(Machine *m, const Function *function, Ref closure, void *args, void *results) {
    Mark mark = mark_temporaries(m);
    Call call = {m, function->type, closure, args, results};
    sink(m, 1);
    spend(m, CALL_WORK);
    if (function->native)
        function->native(&call);
    else
        call_body(m, function, &call);
    rise(m, 1);
    release_temporaries(m, mark);
}

void call_closure(Machine *m, Ref closure, void *args, void *results) {
    if (!closure)
        panic_on_nil(m, NULL);
    call_function(m, ((Closure *)data_at(m, closure))->function, closure, args, results);
}

void call_method(Machine *m, const Type *type, const void *value, const Selection *method,
                 const void *argument, void *results) {
    const Type *params = method->method->type->params, *receiver = params->fields.ptr->type;
    Ref place = 0; /* of the value, once a pointer has been followed */
    for (int i = 0; i <= method->length && (i < method->length || type != receiver); i++) {
        if (type->kind == TYPE_POINTER) {
            place = *(const Ref *)value;
            if (!place)
                panic_on_nil(m, NULL);
            value = data_at(m, place);
            type = type->elem;
        }
        if (i < method->length) {
            place = place ? ref_plus(place, method->path[i]->offset) : 0;
            value = (const char *)value + method->path[i]->offset;
            type = method->path[i]->type;
        }
    }
    char *args = temporary(m, params->size);
    copy_value(m, args, type == receiver ? value : &place, receiver->size);
    if (argument)
        copy_value(m, args + params->fields.ptr[1].offset, argument,
                   params->fields.ptr[1].type->size);
    call_function(m, method->method, 0, args, results);
}

static void call_through_box(Machine *m, Node *node, void *out) {
    void **args = evaluate_all(m, node->list);
    const Box *box = args[0];
    m->frame->at = node->at;
    if (!box->type)
        panic_on_nil(m, node);
    Selection method = select_member(boxed_type(m, box), go_str(node->list.ptr[0]->type->method));
    spend(m, method.effort);
    call_method(m, boxed_type(m, box), data_at(m, box->ref), &method,
                node->list.len > 1 ? args[1] : NULL, out);
}

static const Type *callee_type(const Node *node) {
    return node->function ? node->function->type : node->x->type;
}

/* Gives the closure, unless the function is known. */
static Ref evaluate_operands(Machine *m, Node *node, char *args) {
    const Field *params = callee_type(node)->params->fields.ptr;
    Ref closure = 0;
    for (int early = 1; early >= 0; early--) {
        if (!node->function && node->x->early == early)
            closure = *(Ref *)evaluate_temporary(m, node->x);
        for (ptrdiff_t i = 0; i < node->list.len; i++)
            if (node->list.ptr[i]->early == early)
                evaluate(m, node->list.ptr[i], args + params[i].offset);
    }
    m->frame->at = node->at;
    return closure;
}

void evaluate_call(Machine *m, Node *node, void *out) {
    if (!node->x) {
        call_through_box(m, node, out);
        return;
    }
    char *args = temporary(m, callee_type(node)->params->size);
    Ref closure = evaluate_operands(m, node, args);
    if (node->function)
        call_function(m, node->function, 0, args, out);
    else
        call_closure(m, closure, args, out);
}

void defer_call(Machine *m, Node *node) {
    const Type *type = callee_type(node);
    Ref ref =
        keep(m, new_block(m, BLOCK_INNER, NULL, (int64_t)sizeof(Deferred) + type->params->size));
    Deferred *deferred = data_at(m, ref);
    Ref closure = evaluate_operands(m, node, (char *)deferred->args);
    deferred->closure = node->function ? closure_of(m, node->function) : closure;
    deferred->results_size = type->results->size;
    deferred->previous = *deferred_list(m->frame);
    *deferred_list(m->frame) = ref;
}

void initialize_global(Machine *m, const Symbol *variable) {
    Node *spec = variable->declaration;
    Mark mark = mark_temporaries(m);
    Frame frame;
    enter_frame(m, &frame, m->program->setup, spec);
    execute(m, spec);
    leave_frame(m);
    release_temporaries(m, mark);
}
