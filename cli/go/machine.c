/* A run from start to end, and the ways in which it is cut short. */
#include "check.h"
#include "runtime.h"

#define MAX_PANIC_TEXT 256

typedef struct Catcher {
    jmp_buf jump;
} Catcher;

Frame *program_frame(const Machine *m) {
    Frame *frame = m->frame;
    while (frame && frame->function->in_library)
        frame = frame->caller;
    return frame;
}

/* The last step, unless the panic is recovered. Gives its place. */
static int take_fatal_step(Machine *m, const Node *node) {
    Frame *frame = program_frame(m);
    if (!frame)
        return 0;
    if (node && frame == m->frame)
        frame->at = node->at;
    Frame *innermost = m->frame;
    m->frame = frame;
    take_step(m, STEP_PANIC, frame->statement, 0);
    m->frame = innermost;
    return frame->at;
}

void exceed(Machine *m, const char *format, ...) {
    char message[MAX_PANIC_TEXT];
    va_list args;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args); /* NOLINT(*-valist.*) */
    va_end(args);
    m->work_left = INT64_MAX;
    fail_with(m->source, FAULT_LIMIT, take_fatal_step(m, NULL), go_str(message));
}

void exceed_steps(Machine *m) {
    exceed(m, "the program runs past the limit of %lld steps", (long long)m->settings.steps);
}

void exceed_memory(Machine *m) {
    exceed(m, "the program's memory is past the limit of %d MB", m->settings.megabytes);
}

void exceed_calls(Machine *m) {
    exceed(m, "stack overflow: calls nest past the limit of %d", m->settings.calls);
}

void rethrow(Machine *m) {
    longjmp(m->catcher->jump, 1);
}

void panic_with(Machine *m, const Node *node, Box value) {
    if (m->watching && value.type) {
        GoStr text = describe_value(m, m->note_arena, boxed_type(m, &value), data_at(m, value.ref),
                                    MAX_PANIC_TEXT);
        m->notes = GoStrSlice_append(m->note_arena, m->notes,
                                     GO_CONCAT(m->note_arena, GO_STR("panic: "), text));
    }
    *m->thrown = (Panic){value, take_fatal_step(m, node), true};
    rethrow(m);
}

void panic_saying(Machine *m, const Node *node, const char *format, ...) {
    char message[MAX_PANIC_TEXT];
    va_list args;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args); /* NOLINT(*-valist.*) */
    va_end(args);
    String text = new_string(m, go_str(message));
    panic_with(m, node, new_box(m, m->program->runtime_error_type, &text));
}

void panic_on_nil(Machine *m, const Node *node) {
    panic_saying(m, node, "runtime error: invalid memory address or nil pointer dereference");
}

bool attempt(Machine *m, void (*function)(Machine *m, void *ctx), void *ctx) {
    Catcher catcher, *const outer = m->catcher;
    Frame *const frame = m->frame;
    struct Loop *const loops = m->loops;
    const int depth = m->depth, calls = m->calls, formatting = m->formatting;
    const Mark mark = mark_temporaries(m);
    m->catcher = &catcher;
    if (!setjmp(catcher.jump)) {
        function(m, ctx);
        m->catcher = outer;
        return true;
    }
    m->catcher = outer;
    m->frame = frame;
    m->loops = loops;
    m->depth = depth;
    m->calls = calls;
    m->formatting = formatting;
    release_temporaries(m, mark);
    return false;
}

void print_text(Machine *m, GoStr text, bool to_stderr) {
    if ((m->printed += text.len) > MAX_OUTPUT_BYTES)
        exceed(m, "the output is past the limit of %d MB", MAX_OUTPUT_BYTES >> 20);
    if (m->observer->print)
        m->observer->print(m->observer, m, text, to_stderr);
}

static void run_main(Machine *m, GO_UNUSED_ void *ctx) {
    const Program *program = m->program;
    for (ptrdiff_t i = 0; i < program->init_order.len; i++)
        initialize_global(m, program->init_order.ptr[i]);
    for (ptrdiff_t i = 0; i < program->inits.len; i++)
        call_function(m, program->inits.ptr[i], 0, NULL, NULL);
    call_function(m, program->main, 0, NULL, NULL);
}

/* The value's Error method may run, and takes no steps that are shown. */
static void report_panic(Machine *m, GO_UNUSED_ void *ctx) {
    Panic *panic = temporary(m, sizeof *panic);
    *panic = *m->thrown;
    m->steps_hidden = true;
    m->watching = false;
    GoStr text = format_boxes(m, STYLE_PRINT, GO_STR(""), &panic->value, 1);
    fail_with(m->source, FAULT_PANIC, panic->at,
              GO_CONCAT(scratch_arena(m), GO_STR("panic: "), text));
}

/* A panic handler takes no context. */
static Machine *running;
static GoPanicHandler outer_handler;

/* The library panics as Go's does, in strings.Repeat for one. */
static void pass_panic_on(GoPanicKind kind, const char *message) {
    if (kind == GO_PANIC_OUT_OF_MEMORY && running->catcher)
        exceed_memory(running);
    if (running->catcher)
        panic_saying(running, NULL, "%s", message);
    if (outer_handler)
        outer_handler(kind, message);
}

static void compile_and_run(Machine *m) {
    if (setjmp(m->source->escape))
        return;
    m->program = check_file(m->source, parse_file(m->source));
    open_heap(m);
    m->thrown = temporary(m, sizeof *m->thrown);
    if (!attempt(m, run_main, NULL))
        attempt(m, report_panic, NULL);
}

Outcome interpret(GoArena *arena, GoStr text, Settings settings, Observer *observer) {
    Source source = {.text = text, .arena = go_arena_new(NULL)};
    Machine machine = {.source = &source,
                       .settings = settings,
                       .observer = observer,
                       .watching = observer->step && observer->next_step <= 1,
                       .note_arena = go_arena_new(NULL),
                       .work_left = settings.steps * STEP_WORK};
    running = &machine;
    outer_handler = go_set_panic_handler(pass_panic_on);
    compile_and_run(&machine);
    go_set_panic_handler(outer_handler);
    running = NULL;
    close_heap(&machine);
    Outcome outcome = {source.fault, machine.steps};
    if (outcome.fault.kind)
        outcome.fault.message = go_str_to_cstr(arena, go_str(outcome.fault.message));
    go_arena_free(machine.note_arena);
    go_arena_free(source.arena);
    return outcome;
}
