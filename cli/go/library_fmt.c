/* The packages fmt and errors, and of os the two streams. */
#include "native.h"

/* From the call's last argument. */
static GoStr format_arguments(const Call *call, Style style, GoStr format) {
    const Slice *operands = argument(call, style == STYLE_PRINTF);
    const Box *boxes = operands->len ? data_at(call->m, operands->ref) : NULL;
    return format_boxes(call->m, style, format, boxes, operands->len);
}

NATIVE(sprint, give_text, format_arguments(call, STYLE_PRINT, GO_STR("")))
NATIVE(sprintln, give_text, format_arguments(call, STYLE_PRINTLN, GO_STR("")))
NATIVE(sprint_formatted, give_text, format_arguments(call, STYLE_PRINTF, text_argument(call, 0)))

static void print_counting(Call *call, GoStr text, bool to_stderr) {
    print_text(call->m, text, to_stderr);
    give_integer(call, 0, text.len);
    *(Box *)result(call, 1) = (Box){0};
}

static void print(Call *call) {
    print_counting(call, format_arguments(call, STYLE_PRINT, GO_STR("")), false);
}

static void println(Call *call) {
    print_counting(call, format_arguments(call, STYLE_PRINTLN, GO_STR("")), false);
}

static void print_formatted(Call *call) {
    print_counting(call, format_arguments(call, STYLE_PRINTF, text_argument(call, 0)), false);
}

static void write_string(Call *call) {
    print_counting(call, text_argument(call, 1), integer_argument(call, 0) == 2);
}

/* clang-format off */
const Member fmt_members[] = {
    {"fmt.Print", "func(a ...any) (int, error)", print},
    {"fmt.Println", "func(a ...any) (int, error)", println},
    {"fmt.Printf", "func(format string, a ...any) (int, error)", print_formatted},
    {"fmt.Sprint", "func(a ...any) string", sprint},
    {"fmt.Sprintln", "func(a ...any) string", sprintln},
    {"fmt.Sprintf", "func(format string, a ...any) string", sprint_formatted},
    {"fmt.Fprint",
     "func(w writer, a ...any) (int, error) { return w.WriteString(fmt.Sprint(a...)) }", NULL},
    {"fmt.Fprintln",
     "func(w writer, a ...any) (int, error) { return w.WriteString(fmt.Sprintln(a...)) }", NULL},
    {"fmt.Fprintf",
     "func(w writer, format string, a ...any) (int, error) {\n"
     "    return w.WriteString(fmt.Sprintf(format, a...))\n"
     "}", NULL},
    {"fmt.Errorf",
     "func(format string, a ...any) error {\n"
     "    pieces := strings.Split(format, `%%`)\n"
     "    for i, piece := range pieces { pieces[i] = strings.ReplaceAll(piece, `%w`, `%v`) }\n"
     "    return errors.New(fmt.Sprintf(strings.Join(pieces, `%%`), a...))\n"
     "}", NULL},

    {"errors.New", "func(text string) error { return &errors.errorString{text} }", NULL},
    {"errors.errorString", "type struct{ s string }", NULL},
    {"errors.errorString.Error", "func(e *errors.errorString) string { return e.s }", NULL},

    {"os.Stdout", "os.stream(1)", NULL},
    {"os.Stderr", "os.stream(2)", NULL},
    {"os.stream", "type int", NULL},
    {"os.stream.WriteString", "func(f os.stream, s string) (int, error)", write_string},
    {NULL, NULL, NULL}};
/* clang-format on */
