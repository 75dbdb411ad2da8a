/* `gobits slice`: the variables and their backing arrays after each statement. */
#include <inttypes.h>

#include "cli.h"
#include "statement/statement.h"

#define SHOWN_ELEMENTS 256

typedef struct Report {
    GoArena *arena;
    json_t *steps;
} Report;

/* The backing array of this variable, unless an earlier variable has it too. */
static const Backing *first_use(const Step *step, int variable) {
    const Backing *backing = step->variables[variable].value.backing;
    for (int i = 0; i < variable; i++)
        if (step->variables[i].value.backing == backing)
            return NULL;
    return backing;
}

static GoView variable_view(GoArena *arena, const Variable *variable) {
    GoView view = GO_VIEW(variable->value.ints);
    view.name = go_str_to_cstr(arena, variable->name);
    view.fixed = variable->value.type == VALUE_ARRAY;
    return view;
}

static void draw_backing(GoArena *arena, const Step *step, const Backing *backing) {
    GoView views[STATEMENT_MAX_VARIABLES + 1] = {GO_VIEW(backing->elements)};
    ptrdiff_t count = 1;
    views[0].name = NULL;
    for (int i = 0; i < step->variable_count; i++)
        if (step->variables[i].value.backing == backing)
            views[count++] = variable_view(arena, &step->variables[i]);
    printf("array #%d: ", backing->id);
    go_draw_views(stdout, views, count);
}

static void print_unbacked(GoArena *arena, const Variable *variable) {
    Value value = variable->value;
    if (value.type == VALUE_INT) {
        printf(GO_STR_FMT " is %" PRId64 "\n", GO_STR_ARG(variable->name), value.number);
    } else if (value.type == VALUE_SLICE || value.type == VALUE_ARRAY) {
        GoView view = variable_view(arena, variable);
        go_draw_views(stdout, &view, 1);
    } else {
        printf(GO_STR_FMT " is a %smap: len %td, B %d\n", GO_STR_ARG(variable->name),
               Table_is_nil(value.map) ? "nil " : "", Table_len(value.map), GO_MAP_B(value.map));
    }
}

static void print_step(const Step *step, void *ctx) {
    GoArena *arena = ((Report *)ctx)->arena;
    GoStr source = printable(arena, step->source);
    printf("%s%d. " GO_STR_FMT "\n", step->number > 1 ? "\n" : "", step->number,
           GO_STR_ARG(source));
    for (ptrdiff_t i = 0; i < step->notes.len; i++)
        printf("-> " GO_STR_FMT "\n", GO_STR_ARG(step->notes.ptr[i]));
    for (int i = 0; i < step->variable_count; i++) {
        if (!step->variables[i].value.backing)
            print_unbacked(arena, &step->variables[i]);
        else if (first_use(step, i))
            draw_backing(arena, step, step->variables[i].value.backing);
    }
}

static json_t *backing_json(const Step *step, const Backing *backing) {
    json_t *elements = json_array(), *written = json_array();
    for (ptrdiff_t i = 0; i < backing->elements.len && i < SHOWN_ELEMENTS; i++) {
        json_array_append_new(elements, json_integer(backing->elements.ptr[i]));
        if (backing->written[i] == step->number)
            json_array_append_new(written, json_integer(i));
    }
    return json_pack("{si sI so so sb}", "id", backing->id, "len",
                     (json_int_t)backing->elements.len, "elements", elements, "written", written,
                     "truncated", backing->elements.len > SHOWN_ELEMENTS);
}

static json_t *value_json(Value value) {
    if (value.type == VALUE_INT)
        return json_pack("{sI}", "value", (json_int_t)value.number);
    if (value.type != VALUE_SLICE && value.type != VALUE_ARRAY)
        return json_pack("{sb sI si}", "nil", Table_is_nil(value.map), "len",
                         (json_int_t)Table_len(value.map), "B", GO_MAP_B(value.map));
    const Backing *backing = value.backing;
    return json_pack("{sb so? sI sI sI}", "nil", !value.ints.ptr, "array",
                     backing ? json_integer(backing->id) : NULL, "offset",
                     (json_int_t)(backing ? value.ints.ptr - backing->elements.ptr : 0), "len",
                     (json_int_t)value.ints.len, "cap", (json_int_t)value.ints.cap);
}

static void record_step(const Step *step, void *ctx) {
    Report *report = ctx;
    json_t *notes = json_array(), *variables = json_array(), *arrays = json_array();
    for (ptrdiff_t i = 0; i < step->notes.len; i++)
        json_array_append_new(notes, json_of_str(step->notes.ptr[i]));
    for (int i = 0; i < step->variable_count; i++) {
        const Variable *v = &step->variables[i];
        json_t *variable = json_pack("{so so}", "name", json_of_str(v->name), "type",
                                     json_of_str(value_type_name(report->arena, v->value)));
        json_object_update_new(variable, value_json(v->value));
        json_array_append_new(variables, variable);
        if (first_use(step, i))
            json_array_append_new(arrays, backing_json(step, v->value.backing));
    }
    json_array_append_new(report->steps,
                          json_pack("{so so so so}", "statement",
                                    json_of_str(printable(report->arena, step->source)), "notes",
                                    notes, "variables", variables, "arrays", arrays));
}

static GoStr read_statements(const Options *options) {
    if (!options->operand)
        die(STATUS_BAD_INPUT, "no statements: try gobits slice 'a := []int{1,2,3}; b := a[1:]'");
    if (strcmp(options->operand, "-") != 0)
        return go_str(options->operand);
    /* Enough that a text past the limit is still past it without a byte order mark. */
    static char text[STATEMENT_MAX_BYTES + 4];
    size_t len = fread(text, 1, sizeof text, stdin);
    close_input(stdin, "-");
    return go_str_trim_prefix(go_str_view(text, (ptrdiff_t)len), GO_STR("\xef\xbb\xbf"));
}

void run_slice(const Options *options) {
    GoStr source = read_statements(options);
    StatementError error;
    /* A first run finds any error before there is output. */
    if (!statements_run(source, NULL, NULL, &error))
        die_at(source, error.offset, error.message);
    Report report = {options->arena, NULL};
    if (options->format == FORMAT_TEXT) {
        statements_run(source, print_step, &report, &error);
        puts("\nKey: = within len, + where the next append writes, . spare capacity, ~ left out");
        return;
    }
    report.steps = json_array();
    statements_run(source, record_step, &report, &error);
    print_document(options->format, "slice", json_pack("{so}", "steps", report.steps));
}
