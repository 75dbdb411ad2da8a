/* A trace as text: after each step, each backing array with the variables that share it. */
#include <inttypes.h>

#include "storage.h"
#include "trace.h"

#define CELL_BYTES 24

typedef struct Printer {
    Observer observer;
    const Run *run;
    GoArena *arena; /* lasts for a step */
    Machine *m;
    Scene scene;
    const Type *elem; /* of the array being drawn */
    GoBuffer output;  /* since the latest step shown */
    int64_t shown;    /* its number */
} Printer;

static void format_cell(char *text, size_t size, const void *item, void *ctx) {
    Printer *p = ctx;
    GoStr cell = describe_value(p->m, p->arena, p->elem, item, CELL_BYTES);
    snprintf(text, size, GO_STR_FMT, GO_STR_ARG(cell));
}

/* A called function's variable has that function's name before its own. */
static const char *name_of(const Printer *p, const Shown *variable) {
    GoStr name = variable->symbol->name;
    if (variable->frame > 0)
        name = GO_CONCAT(p->arena, p->scene.frames[variable->frame]->function->name, GO_STR("."),
                         name);
    return go_str_to_cstr(p->arena, name);
}

static bool has_elements(const Shown *variable) {
    const Type *type = variable->symbol->type;
    return (type->kind == TYPE_SLICE || type->kind == TYPE_ARRAY) && type->elem->size;
}

/* Its `start` is nil if the variable has no backing array. */
static Storage storage_of(const Printer *p, const Shown *variable) {
    const Type *type = variable->symbol->type;
    Slice elements = has_elements(variable) ? elements_at(p->m, type, variable->ref) : (Slice){0};
    return elements.cap ? array_storage(p->m, elements.ref, type->elem) : (Storage){0};
}

static GoView view_of(Printer *p, const char *name, Slice elements) {
    return (GoView){.name = name,
                    .ptr = elements.ref ? data_at(p->m, elements.ref) : NULL,
                    .len = (ptrdiff_t)elements.len,
                    .cap = (ptrdiff_t)elements.cap,
                    .elem_size = (size_t)p->elem->size,
                    .format = format_cell,
                    .ctx = p};
}

static GoView variable_view(Printer *p, const Shown *variable) {
    const Type *type = variable->symbol->type;
    p->elem = type->elem;
    GoView view = view_of(p, name_of(p, variable), elements_at(p->m, type, variable->ref));
    view.fixed = type->kind == TYPE_ARRAY;
    return view;
}

static bool uses(const Printer *p, const Shown *variable, Storage storage) {
    Storage own = storage_of(p, variable);
    return own.start == storage.start && own.elem->underlying == storage.elem->underlying;
}

/* Draws it when its first user's turn comes. */
static void draw_storage(Printer *p, const Shown *user, Storage storage) {
    GoView views[GO_DRAW_MAX];
    ptrdiff_t count = 0;
    p->elem = storage.elem;
    views[count++] = view_of(p, NULL, (Slice){storage.start, storage.len, storage.len});
    for (const Shown *v = p->scene.variables; v < p->scene.variables + p->scene.variable_count;
         v++) {
        if (!uses(p, v, storage))
            continue;
        if (v < user)
            return;
        if (count < GO_DRAW_MAX)
            views[count++] = variable_view(p, v);
    }
    printf("%sarray #%d: ", storage.whole ? "" : "within ", block_id(p->m, storage.start));
    go_draw_views(stdout, views, count);
}

static void print_variable(Printer *p, const Shown *variable) {
    const Type *type = variable->symbol->type;
    const void *value = data_at(p->m, variable->ref);
    Storage storage = storage_of(p, variable);
    if (storage.start) {
        draw_storage(p, variable, storage);
    } else if (has_elements(variable)) {
        GoView view = variable_view(p, variable);
        go_draw_views(stdout, &view, 1);
    } else if (type->kind == TYPE_MAP) {
        Ref ref = *(const Ref *)value;
        Table table = ref ? ((Map *)data_at(p->m, ref))->table : (Table){0};
        printf("%s is a %smap: len %td, B %d\n", name_of(p, variable), ref ? "" : "nil ",
               Table_len(table), GO_MAP_B(table));
    } else {
        GoStr text = describe_value(p->m, p->arena, type, value, SHOWN_TEXT_BYTES);
        printf("%s is " GO_STR_FMT "\n", name_of(p, variable), GO_STR_ARG(text));
    }
}

static void print_output(Printer *p) {
    for (GoStr rest = go_buffer_str(p->output), line; rest.len;) {
        go_str_cut(rest, GO_STR("\n"), &line, &rest);
        line = printable(p->arena, line);
        printf("output: " GO_STR_FMT "\n", GO_STR_ARG(line));
    }
    go_buffer_reset(&p->output);
}

static void print_heading(Printer *p, const Step *step) {
    if (p->shown)
        putchar('\n');
    if (p->shown && step->number > p->shown + 1)
        printf("Steps %" PRId64 " to %" PRId64 " are left out: see them with --from %" PRId64
               "\n\n",
               p->shown + 1, step->number - 1, p->shown + 1);
    GoStr text = step_text(p->arena, p->run, step);
    printf("%" PRId64 ". " GO_STR_FMT, step->number, GO_STR_ARG(text));
    if (step->kind == STEP_TURN)
        printf("  (turn %" PRId64 ")", step->turn);
    putchar('\n');
}

static void print_step(Observer *observer, Machine *m, const Step *step) {
    Printer *p = (Printer *)observer;
    p->m = m;
    look_at_scene(m, &p->scene);
    print_heading(p, step);
    for (ptrdiff_t i = 0; i < m->notes.len; i++)
        printf("-> " GO_STR_FMT "\n", GO_STR_ARG(m->notes.ptr[i]));
    print_output(p);
    for (int i = 0; i < p->scene.variable_count; i++)
        print_variable(p, &p->scene.variables[i]);
    if (p->scene.truncated)
        printf("Only the latest %d variables are shown.\n", MAX_SHOWN_VARIABLES);
    go_arena_reset(p->arena);
    p->shown = step->number;
    bool full = step->number - p->run->from + 1 >= MAX_WINDOW_STEPS;
    observer->next_step = full ? p->run->outcome.steps : step->number + 1;
}

static void keep_output(Observer *observer, const Machine *m, GoStr text,
                        GO_UNUSED_ bool to_stderr) {
    Printer *p = (Printer *)observer;
    if (m->watching && p->output.len < MAX_TRACE_OUTPUT)
        go_buffer_write(&p->output, shortened(p->arena, text, MAX_TRACE_OUTPUT));
}

void print_trace(const Run *run) {
    Printer p = {.observer = {keep_output, print_step, NULL, run->from},
                 .run = run,
                 .arena = go_arena_new(NULL)};
    interpret(run->arena, run->source, run->settings, &p.observer);
    puts("\nKey: = within len, + where the next append writes, . spare capacity, ~ left out");
    go_buffer_free(&p.output);
    go_arena_free(p.arena);
}
