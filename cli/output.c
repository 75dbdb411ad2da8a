/* Errors, and documents as JSON or as a page. The user's text stays text in each. */
#include <errno.h>
#include <stdlib.h>

#include "cli.h"

#define QUOTED_BYTES 200
#define EXCERPT_BYTES 60

static GoArena *message_arena(void) {
    static GoArena *arena;
    if (!arena)
        arena = go_arena_new(NULL);
    return arena;
}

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

static GoStr first_bytes(GoStr s, ptrdiff_t n) {
    return s.len > n ? go_str_slice(s, 0, n) : s;
}

const char *quoted(GoStr text) {
    GoArena *arena = message_arena();
    GoStr literal = go_str_quote(arena, first_bytes(text, QUOTED_BYTES));
    return go_str_to_cstr(arena,
                          GO_CONCAT(arena, literal, go_str(text.len > QUOTED_BYTES ? "..." : "")));
}

GoStr printable(GoArena *arena, GoStr text) {
    GoBuilder out = go_builder_make(arena);
    int width;
    for (ptrdiff_t at = 0; at < text.len; at += width) {
        int32_t rune = go_str_decode(text, at, &width);
        GoStr piece = go_str_slice(text, at, at + width);
        if (!go_rune_is_print(rune) || !go_str_valid(piece)) {
            piece = go_str_quote(arena, piece);
            piece = go_str_slice(piece, 1, piece.len - 1);
        }
        go_builder_write(&out, piece);
    }
    return go_builder_str(&out);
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

json_t *json_of_str(GoStr valid_utf8) {
    return json_stringn(valid_utf8.len ? valid_utf8.ptr : "", (size_t)valid_utf8.len);
}

/* Both bytes occur only inside strings: `<` could end a script element, and DEL is a control. */
static int write_json(const char *text, size_t size, GO_UNUSED_ void *ctx) {
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '<' || text[i] == '\x7f')
            printf("\\u%04x", (unsigned)text[i]);
        else
            putchar_unlocked(text[i]);
    }
    return ferror(stdout) ? -1 : 0;
}

static void print_json(const json_t *document) {
    size_t flags = JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6);
    if (json_dump_callback(document, write_json, NULL, flags) && !ferror(stdout))
        die(STATUS_FAILED, "cannot encode the JSON document");
}

static GoStr asset(GoStr name) {
    for (const Asset *a = assets; a->name; a++)
        if (go_str_equal(name, go_str(a->name)))
            return go_str((const char *)a->text);
    die(STATUS_FAILED, "the build has no file " GO_STR_FMT, GO_STR_ARG(name));
}

/* In the template, {{data}} stands for the document, and any other {{name}} for that asset. */
static void print_page(const char *page, const json_t *document) {
    GoStr rest = go_str_replace_all(message_arena(), asset(GO_STR("page.html")), GO_STR("$PAGE"),
                                    go_str(page));
    for (GoStr text, name; rest.len;) {
        bool more = go_str_cut(rest, GO_STR("{{"), &text, &rest);
        fwrite(text.ptr, 1, (size_t)text.len, stdout);
        if (!more)
            break;
        go_str_cut(rest, GO_STR("}}"), &name, &rest);
        if (go_str_equal(name, GO_STR("data")))
            print_json(document);
        else
            fputs(asset(name).ptr, stdout);
    }
}

void print_document(Format format, const char *page, json_t *document) {
    if (format == FORMAT_HTML) {
        print_page(page, document);
    } else {
        print_json(document);
        putchar('\n');
    }
    json_decref(document);
}
