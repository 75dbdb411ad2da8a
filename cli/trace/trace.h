/*
 * A *trace* is what `gobits slice` shows of a run: the memory after each step. A run can be long,
 * so a trace has a *window* of its steps, and then the last. Runs repeat exactly, so the program is
 * run once to count them, and again to watch.
 */
#ifndef CLI_TRACE_TRACE_H
#define CLI_TRACE_TRACE_H

#include "../cli.h"
#include "../go/machine.h"

#define MAX_WINDOW_STEPS 1000
#define MAX_TRACE_OUTPUT 65536
#define SHOWN_TEXT_BYTES 120

typedef struct Run {
    GoArena *arena;
    GoStr source;
    Settings settings;
    Outcome outcome; /* of the first run */
    int64_t from;    /* the window's first step */
} Run;

void print_trace(const Run *run);
json_t *trace_document(const Run *run);

/* The source of a step, printable. */
static inline GoStr step_text(GoArena *arena, const Run *run, const Step *step) {
    return printable(arena,
                     shortened(arena, go_str_slice(run->source, step->start, step->end), 2000));
}

#endif
