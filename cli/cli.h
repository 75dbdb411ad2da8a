/*
 * The gobits command. Each subcommand prints text, or builds a JSON document. The document is
 * printed as it is, or put into a page whose script draws it.
 *
 * The playground links the same files, with its own in place of main.c, exit.c and output.c.
 */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <jansson.h>

#include <gobits.h>
#include <gobits/internal/command.h>
#include <gobits/unicode.h>

#include "go/source.h"

enum { STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

typedef enum Format { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML } Format;

#define MAX_KEYS 200000000
#define MAX_KEY_BYTES 65536
#define MAX_LIMIT 262144
#ifndef MAX_HINT /* a browser's tab has less memory */
#define MAX_HINT MAX_KEYS
#endif

typedef enum ActionKind { ACTION_DELETE, ACTION_DELETE_FROM, ACTION_DO } ActionKind;

/* One --delete, --delete-from or --do: what is done to a map once it is filled. */
typedef struct Action {
    ActionKind kind;
    const char *text;
} Action;

GO_SLICE(Actions, Action);

typedef struct Options {
    GoArena *arena; /* lasts to the end of the run */
    Format format;
    const char *operand; /* or NULL */

    int64_t range; /* -1 if the keys come from a file */
    int64_t hint, window, limit;
    uint64_t seed;
    bool seeded, trace;
    Actions actions;

    int64_t elem_size, cap, to;
    GoGrowth rule;

    int64_t from;
} Options;

void run_map(const Options *options);
void run_growth(const Options *options);
void run_program(const Options *options);
void run_slice(const Options *options);
void run_string(const Options *options);

/* As --rule spells them, by GoGrowth; NULL ends the list. */
extern const char *const rule_names[];

/* options.c */

typedef struct Command {
    const char *name;
    void (*run)(const Options *options);
    const char *help;
} Command;

/* Exits on a bad option, and after --help or --version. */
const Command *parse_options(int argc, char **argv, Options *options);
/* Exits with a message about `what` unless text is a number in the range, such as " 1,024". */
int64_t parse_integer(const char *what, GoStr text, int64_t least, int64_t most);

/* help.c */

extern const char main_help[], map_help[], growth_help[], run_help[], slice_help[], string_help[];

/* exit.c */

GO_NORETURN_ void die(int status, const char *format, ...) GO_PRINTF_(2, 3);
/* Shows the line of `source` that holds the offset, and exits with STATUS_BAD_INPUT. */
GO_NORETURN_ void die_at(GoStr source, ptrdiff_t offset, const char *message);
/* Exits, with a failure if standard output could not be written. */
GO_NORETURN_ void finish(void);

/* text.c */

/* It lasts to the end of the run. */
GoArena *message_arena(void);
GoStr first_bytes(GoStr s, ptrdiff_t n);
/* For messages: in quotes, printable, and cut if long. It lasts to the end of the run. */
const char *quoted(GoStr text);
json_t *json_of_str(GoStr valid_utf8);

/* Both count from 1, and the column counts bytes. */
typedef struct Place {
    ptrdiff_t line, column;
} Place;

Place place_of(GoStr source, ptrdiff_t offset);

/* output.c */

/* Prints the document as JSON, or as the page of this name, and frees it. */
void print_document(Format format, const char *page, json_t *document);

/* input.c */

/* Opens a file, or standard input for "-". Exits if it cannot. */
FILE *open_input(const char *path);
/* Exits if a read failed. */
void close_input(FILE *file, const char *path);

typedef struct KeyFile {
    FILE *file;
    const char *path;
    int64_t line; /* of the latest key */
    bool warned;
    char text[MAX_KEY_BYTES];
} KeyFile;

/*
 * The next line that is not empty, valid until the call after. LF, CRLF and CR end a line, and a
 * byte order mark is dropped. Start from {.path = path}; the end closes the file.
 */
bool next_key(KeyFile *keys, GoStr *key);

/* The files of cli/page, which the build embeds. A NULL name ends the list. */
typedef struct Asset {
    const char *name;
    const unsigned char *text;
} Asset;

extern const Asset assets[];

#endif
