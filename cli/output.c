/* Prints a document as JSON or as a page. The user's text stays text in both. */
#include "cli.h"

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

/* Prints each asset whose name fits the pattern, in which a * stands for any text. */
static void print_assets(GoStr pattern) {
    GoStr prefix, suffix;
    go_str_cut(pattern, GO_STR("*"), &prefix, &suffix);
    for (const Asset *a = assets; a->name; a++)
        if (go_str_has_prefix(go_str(a->name), prefix) &&
            go_str_has_suffix(go_str(a->name), suffix))
            fputs((const char *)a->text, stdout);
}

static GoStr page_template(void) {
    for (const Asset *a = assets; a->name; a++)
        if (!strcmp(a->name, "page.html"))
            return go_str((const char *)a->text);
    die(STATUS_FAILED, "the build has no page.html");
}

/* In the template, {{data}} stands for the document, and any other {{pattern}} for assets. */
static void print_page(const char *page, const json_t *document) {
    GoStr rest =
        go_str_replace_all(message_arena(), page_template(), GO_STR("$PAGE"), go_str(page));
    for (GoStr text, name; rest.len;) {
        bool more = go_str_cut(rest, GO_STR("{{"), &text, &rest);
        fwrite(text.ptr, 1, (size_t)text.len, stdout);
        if (!more)
            break;
        go_str_cut(rest, GO_STR("}}"), &name, &rest);
        if (go_str_equal(name, GO_STR("data")))
            print_json(document);
        else
            print_assets(name);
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
