/* `gobits run` and `gobits slice`: a Go program's output, and its memory after each step. */
#include "trace/trace.h"

/* A trace runs the program twice, and the playground makes one at each keystroke. */
static const Settings run_limits = {.steps = 10000000, .calls = 2500, .megabytes = 256};
static const Settings trace_limits = {.steps = 500000, .calls = 250, .megabytes = 64};

/* Of a text past the limit, it reads enough to be still past it without a byte order mark. */
static GoStr read_program(GoArena *arena, const char *path) {
    size_t most = MAX_SOURCE_BYTES + 4;
    char *bytes = go_arena_alloc(arena, most, 1);
    FILE *file = open_input(path);
    GoStr text = go_str_view(bytes, (ptrdiff_t)fread(bytes, 1, most, file));
    close_input(file, path);
    if (go_str_has_prefix(text, GO_STR("\xff\xfe")) || go_str_has_prefix(text, GO_STR("\xfe\xff")))
        die(STATUS_BAD_INPUT, "the program is UTF-16: save it as UTF-8");
    if (!go_str_contains(text, GO_STR("\n")))
        text = go_str_replace_all(arena, text, GO_STR("\r"), GO_STR("\n"));
    return go_str_trim_prefix(text, GO_STR("\xef\xbb\xbf"));
}

/* The two streams keep their order when both go to one place. */
static void write_output(GO_UNUSED_ Observer *observer, GO_UNUSED_ const Machine *m, GoStr text,
                         bool to_stderr) {
    if (to_stderr)
        fflush(stdout);
    if (text.len)
        fwrite(text.ptr, 1, (size_t)text.len, to_stderr ? stderr : stdout);
}

void run_program(const Options *options) {
    if (!options->operand)
        die(STATUS_BAD_INPUT, "no file: try gobits run main.go, or - for standard input");
    if (options->format != FORMAT_TEXT)
        die(STATUS_BAD_INPUT,
            "run prints only what the program prints; for a trace, use gobits slice");
    GoStr source = read_program(options->arena, options->operand);
    Settings settings = run_limits;
    settings.seeded = options->seeded;
    settings.seed = options->seed;
    Fault fault =
        interpret(options->arena, source, settings, &(Observer){.print = write_output}).fault;
    if (!fault.kind)
        return;
    fflush(stdout);
    if (fault.kind == FAULT_PANIC)
        fprintf(stderr, "%s\n\n", fault.message);
    die_at(source, fault.at,
           fault.kind == FAULT_PANIC ? "the program panicked here" : fault.message);
}

/* No statement can be taken for a file's name, since `go` is a keyword. */
static bool names_file(GoStr operand) {
    return is_word(operand, "-") || (go_str_has_suffix(operand, GO_STR(".go")) &&
                                     !go_str_contains_any(operand, GO_STR("\n;=")));
}

void run_slice(const Options *options) {
    if (!options->operand)
        die(STATUS_BAD_INPUT, "no statements: try gobits slice 'a := []int{1,2,3}; b := a[1:]'");
    Run run = {
        .arena = options->arena, .source = go_str(options->operand), .settings = trace_limits};
    if (names_file(run.source))
        run.source = read_program(run.arena, options->operand);
    run.settings.seeded = true;
    run.settings.seed = options->seeded ? options->seed : 1;
    run.outcome = interpret(run.arena, run.source, run.settings, &(Observer){0});
    run.from = options->from < run.outcome.steps ? options->from : run.outcome.steps;
    Fault fault = run.outcome.fault;
    if (options->format != FORMAT_TEXT)
        print_document(options->format, "slice", trace_document(&run));
    else if (!fault.kind)
        print_trace(&run);
    if (fault.kind)
        die_at(run.source, fault.at, fault.message);
}
