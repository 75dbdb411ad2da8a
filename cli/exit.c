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

void die_at(GoStr source, ptrdiff_t offset, const char *message) {
    GoArena *arena = message_arena();
    GoStr before = go_str_slice(source, 0, offset),
          after = go_str_slice(source, offset, source.len);
    ptrdiff_t line = go_str_count(before, GO_STR("\n")) + 1;
    before = go_str_slice(before, go_str_last_index_byte(before, '\n') + 1, before.len);
    ptrdiff_t column = before.len + 1, end = go_str_index_any(after, GO_STR("\r\n"));
    if (before.len > EXCERPT_BYTES)
        before = go_str_slice(before, before.len - EXCERPT_BYTES, before.len);
    before = printable(arena, before);
    after =
        printable(arena, first_bytes(first_bytes(after, end < 0 ? after.len : end), EXCERPT_BYTES));
    die(STATUS_BAD_INPUT, "line %td, column %td: %s\n  " GO_STR_FMT GO_STR_FMT "\n  %*s^", line,
        column, message, GO_STR_ARG(before), GO_STR_ARG(after), (int)go_str_rune_count(before), "");
}
