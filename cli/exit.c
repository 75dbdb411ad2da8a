/* The ways that a run ends. */
#include <errno.h>
#include <stdlib.h>

#include "cli.h"

#define EXCERPT_BYTES 60

void die(int status, const char *format, ...) {
    va_list args;
    va_start(args, format);
    fputs("gobits: ", stderr);
    vfprintf(stderr, format, args); /* NOLINT(*-valist.*) */
    fputc('\n', stderr);
    va_end(args);
    exit(status);
}

void finish(void) {
    if (fflush(stdout) || ferror(stdout))
        die(STATUS_FAILED, "cannot write the output: %s", strerror(errno));
    exit(0);
}

static GoStr excerpt(GoStr text) {
    GoArena *arena = message_arena();
    return printable(arena, go_str_replace_all(arena, text, GO_STR("\t"), GO_STR(" ")));
}

void die_at(GoStr source, ptrdiff_t offset, const char *message) {
    Place place = place_of(source, offset);
    ptrdiff_t lead = place.column - 1 < EXCERPT_BYTES ? place.column - 1 : EXCERPT_BYTES;
    GoStr before = excerpt(go_str_slice(source, offset - lead, offset));
    GoStr after = first_bytes(go_str_slice(source, offset, source.len), EXCERPT_BYTES);
    ptrdiff_t end = go_str_index_any(after, GO_STR("\r\n"));
    after = excerpt(end < 0 ? after : first_bytes(after, end));
    fflush(stdout);
    die(STATUS_BAD_INPUT, "line %td, column %td: %s\n  " GO_STR_FMT GO_STR_FMT "\n  %*s^",
        place.line, place.column, message, GO_STR_ARG(before), GO_STR_ARG(after),
        (int)go_str_rune_count(before), "");
}
