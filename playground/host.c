/*
 * The gobits command as a function for a page to call. This file takes the place of the command's
 * main.c, exit.c and output.c: a run ends in a reply, and prints nothing.
 *
 * A run leaves its memory and getopt's state behind, as a process would. engine.js puts the whole
 * of memory back before the next.
 */
#include <setjmp.h>
#include <stdlib.h>

#include "../cli/cli.h"

/* Gives JSON: {"document": ...}, or {"error": ...} with the fault's "offset" if it has one. */
const char *playground_run(int argc, char **argv);

static jmp_buf run_ended;
static const char *reply;

GO_NORETURN_ static void end_run(const json_t *answer) {
    reply = json_dumps(answer, JSON_COMPACT | JSON_REAL_PRECISION(6));
    if (!reply)
        reply = "{\"error\": \"out of memory\"}";
    longjmp(run_ended, 1);
}

void die(GO_UNUSED_ int status, const char *format, ...) {
    va_list args;
    va_start(args, format);
    json_t *message = json_vsprintf(format, args);
    va_end(args);
    end_run(json_pack("{so}", "error", message));
}

void die_at(GO_UNUSED_ GoStr source, ptrdiff_t offset, const char *message) {
    end_run(json_pack("{ss sI}", "error", message, "offset", (json_int_t)offset));
}

void finish(void) {
    die(STATUS_BAD_INPUT, "the playground shows pages only");
}

void print_document(GO_UNUSED_ Format format, GO_UNUSED_ const char *page, json_t *document) {
    end_run(json_pack("{so}", "document", document));
}

static void die_on_panic(GO_UNUSED_ GoPanicKind kind, const char *message) {
    die(STATUS_FAILED, "%s", message);
}

const char *playground_run(int argc, char **argv) {
    static Options options;
    if (!setjmp(run_ended)) {
        go_set_panic_handler(die_on_panic);
        parse_options(argc, argv, &options)->run(&options);
        finish();
    }
    return reply;
}
