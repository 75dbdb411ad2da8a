/* `gobits string`: the header, bytes and runes of a literal. */
#include <inttypes.h>

#include "cli.h"

/* The longest argument that Linux passes to a program. */
#define MAX_LITERAL_BYTES 131072

typedef struct Rune {
    ptrdiff_t offset;
    int32_t rune;
    GoStr bytes;
    bool valid;
} Rune;

/* Start from {0}. */
static bool next_rune(GoStr s, Rune *r) {
    r->offset += r->bytes.len;
    if (r->offset == s.len)
        return false;
    int width;
    r->rune = go_str_decode(s, r->offset, &width);
    r->bytes = go_str_slice(s, r->offset, r->offset + width);
    r->valid = go_str_valid(r->bytes);
    return true;
}

static void print_text(GoArena *arena, GoStr s) {
    GoStr literal = go_str_quote(arena, s);
    printf("value   " GO_STR_FMT "\nheader  ptr 0x%" PRIxPTR ", len %td\nrunes   %td, %s UTF-8\n",
           GO_STR_ARG(literal), (uintptr_t)s.ptr, s.len, go_str_rune_count(s),
           go_str_valid(s) ? "valid" : "not valid");
    if (s.len)
        puts("\noffset  bytes        rune");
    for (Rune r = {0}; next_rune(s, &r);) {
        printf("%6td ", r.offset);
        for (ptrdiff_t i = 0; i < GO_UTF8_MAX; i++)
            printf(i < r.bytes.len ? " %02x" : "   ", i < r.bytes.len ? go_str_at(r.bytes, i) : 0);
        GoStr shown = r.valid ? go_str_quote(arena, r.bytes) : GO_STR("invalid byte");
        printf("  U+%-6.4" PRIX32 "  " GO_STR_FMT "\n", (uint32_t)r.rune, GO_STR_ARG(shown));
    }
}

static json_t *string_document(GoArena *arena, GoStr s) {
    json_t *bytes = json_array(), *runes = json_array();
    for (ptrdiff_t i = 0; i < s.len; i++)
        json_array_append_new(bytes, json_integer(go_str_at(s, i)));
    for (Rune r = {0}; next_rune(s, &r);)
        json_array_append_new(runes,
                              json_pack("{sI si si sb so}", "offset", (json_int_t)r.offset, "width",
                                        (int)r.bytes.len, "rune", (int)r.rune, "valid", r.valid,
                                        "text", json_of_str(printable(arena, r.bytes))));
    return json_pack("{so so sI sb so so}", "literal", json_of_str(go_str_quote(arena, s)), "ptr",
                     json_sprintf("0x%" PRIxPTR, (uintptr_t)s.ptr), "len", (json_int_t)s.len,
                     "valid", go_str_valid(s), "bytes", bytes, "runes", runes);
}

void run_string(const Options *options) {
    if (!options->operand)
        die(STATUS_BAD_INPUT, "no literal: try gobits string '\"caf\\u00e9\"'");
    GoStr literal = go_str(options->operand), s;
    if (literal.len > MAX_LITERAL_BYTES)
        die(STATUS_BAD_INPUT, "a literal has at most %d bytes", MAX_LITERAL_BYTES);
    GoStr trimmed = go_str_trim_space(literal);
    /* The playground, which has no shell, never asks for text. */
    const char *no_quote = options->format == FORMAT_TEXT
                               ? "a literal begins with \" or `; in a shell, write '\"text\"'"
                               : "a literal begins with \" or `, as \"text\" does";
    GoSyntaxError error;
    if (!go_str_unquote(options->arena, trimmed, &s, &error))
        die_at(literal, (trimmed.len ? trimmed.ptr - literal.ptr : 0) + error.offset,
               error.cause == GO_SYNTAX_NO_QUOTE ? no_quote : error.message);
    if (options->format == FORMAT_TEXT)
        print_text(options->arena, s);
    else
        print_document(options->format, "string", string_document(options->arena, s));
}
