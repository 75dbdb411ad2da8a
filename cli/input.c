/* Files, and the keys in them. */
#include <errno.h>
#include <inttypes.h>

#include "cli.h"

static const char *input_name(const char *path) {
    return strcmp(path, "-") != 0 ? quoted(go_str(path)) : "standard input";
}

GO_NORETURN_ static void die_unreadable(const char *path) {
    const char *cause = strerror(errno);
    die(STATUS_BAD_INPUT, "cannot read %s: %s", input_name(path), cause);
}

FILE *open_input(const char *path) {
    FILE *file = strcmp(path, "-") != 0 ? fopen(path, "rb") : stdin;
    if (!file)
        die_unreadable(path);
    return file;
}

void close_input(FILE *file, const char *path) {
    if (ferror(file))
        die_unreadable(path);
    if (file != stdin)
        fclose(file);
}

static int peek_byte(FILE *file) {
    return ungetc(getc_unlocked(file), file);
}

/*
 * Refuses a file that begins with UTF-16's byte order mark. The first "line" may end in the middle
 * of a character, so its bytes prove little. But a key may be any bytes, and a whole file of odd
 * length is no UTF-16.
 */
static void refuse_utf16(KeyFile *keys, GoStr first_line, ptrdiff_t bytes_read) {
    bool marked = go_str_has_prefix(first_line, GO_STR("\xff\xfe")) ||
                  go_str_has_prefix(first_line, GO_STR("\xfe\xff"));
    if (marked && (bytes_read % 2 == 0 || peek_byte(keys->file) != EOF))
        die(STATUS_BAD_INPUT, "%s is UTF-16: save it as UTF-8", input_name(keys->path));
}

static GoStr read_line(KeyFile *keys) {
    ptrdiff_t len = 0;
    int byte;
    keys->line++;
    while ((byte = getc_unlocked(keys->file)) != EOF && byte != '\n' && byte != '\r' &&
           len < MAX_KEY_BYTES)
        keys->text[len++] = (char)byte;
    GoStr line = go_str_view(keys->text, len);
    if (keys->line == 1)
        refuse_utf16(keys, line, len + (byte != EOF));
    if (byte != EOF && byte != '\n' && byte != '\r')
        die(STATUS_BAD_INPUT, "%s, line %" PRId64 ": a key has at most %d bytes",
            input_name(keys->path), keys->line, MAX_KEY_BYTES);
    if (byte == '\r' && peek_byte(keys->file) == '\n')
        getc_unlocked(keys->file);
    return line;
}

/* It is easy to miss, and makes two keys of what looks like one. */
static void warn_of_space(KeyFile *keys, GoStr key) {
    if (keys->warned || go_str_trim(key, GO_STR(" \t")).len == key.len)
        return;
    keys->warned = true;
    fprintf(stderr,
            "gobits: warning: %s, line %" PRId64
            ": white space around a key is kept as part of it\n",
            input_name(keys->path), keys->line);
}

bool next_key(KeyFile *keys, GoStr *key) {
    if (!keys->file)
        keys->file = open_input(keys->path);
    while (!feof(keys->file) && !ferror(keys->file)) {
        *key = read_line(keys);
        if (keys->line == 1)
            *key = go_str_trim_prefix(*key, GO_STR("\xef\xbb\xbf"));
        warn_of_space(keys, *key);
        if (key->len)
            return true;
    }
    close_input(keys->file, keys->path);
    return false;
}
