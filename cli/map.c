/* `gobits map`: fills a real map, deletes from it, and shows it. */
#include <inttypes.h>
#include <unistd.h>

#include "map_run.h"

#define JSON_DEFAULT_LIMIT 32768
#define PROGRESS_EVERY ((int64_t)1 << 20)

typedef struct Rise {
    int64_t count;
    int B;
} Rise;

typedef struct MapRun {
    const Options *options;
    AnyMap map;
    Film film; /* if the format is HTML */
    int B, rise_count;
    Rise rises[64];
    int64_t operations;
    bool shows_progress;
} MapRun;

static void after_operation(MapRun *run, const char *operation, const void *key) {
    int B = ON_MAP(GO_MAP_B, run->map);
    int64_t count = NumberMap_len(run->map.numbers) + TextMap_len(run->map.texts);
    if (B > run->B)
        run->rises[run->rise_count++] = (Rise){count, B};
    run->B = B;
    if (run->film.steps)
        film_record(&run->film, run->map, operation, key);
    if (++run->operations % PROGRESS_EVERY == 0 && run->shows_progress)
        fprintf(stderr, "%" PRId64 " operations, %" PRId64 " keys, B = %d\x1b[K\r", run->operations,
                count, B);
}

static void delete_number(MapRun *run, int64_t key) {
    NumberMap_delete(run->map.numbers, key);
    after_operation(run, "delete", &key);
}

static void put_range(MapRun *run) {
    int64_t window = run->options->window;
    for (int64_t key = 0; key < run->options->range; key++) {
        if (window && key >= window)
            delete_number(run, key - window);
        NumberMap_put(run->map.numbers, key, key);
        after_operation(run, "put", &key);
    }
}

static void put_lines(MapRun *run, const char *path) {
    KeyFile keys = {.path = path};
    for (GoStr key; next_key(&keys, &key);) {
        int64_t *line = TextMap_slot(run->map.texts, key);
        *line = *line ? *line : keys.line;
        if (TextMap_len(run->map.texts) > MAX_KEYS)
            die(STATUS_BAD_INPUT, "line %" PRId64 ": more than %d keys", keys.line, MAX_KEYS);
        after_operation(run, "put", &key);
    }
}

/* N or LO:HI, as the keys from *lo up to *hi. */
static void parse_span(const char *what, GoStr text, int64_t *lo, int64_t *hi) {
    GoStr first, last;
    bool two = go_str_cut(text, GO_STR(":"), &first, &last);
    *lo = parse_integer(what, first, 0, MAX_KEYS);
    *hi = two ? parse_integer(what, last, *lo, MAX_KEYS) : *lo + 1;
}

static void delete_key(MapRun *run, const char *what, GoStr key) {
    if (has_text_keys(run->map)) {
        TextMap_delete(run->map.texts, key);
        after_operation(run, "delete", &key);
        return;
    }
    int64_t lo, hi;
    for (parse_span(what, key, &lo, &hi); lo < hi; lo++)
        delete_number(run, lo);
}

static void apply_deletion(MapRun *run, Deletion deletion) {
    if (!deletion.is_file) {
        delete_key(run, "--delete", go_str(deletion.text));
        return;
    }
    KeyFile keys = {.path = deletion.text};
    for (GoStr key; next_key(&keys, &key);) {
        char what[64];
        snprintf(what, sizeof what, "--delete-from, line %" PRId64, keys.line);
        delete_key(run, what, key);
    }
}

/* Finds what it can before a long run starts. Gives the file of keys, or NULL for a range. */
static const char *check_map_options(const Options *o) {
    const char *path = o->range >= 0 ? NULL : o->operand ? o->operand : "-";
    if (!path && o->operand)
        die(STATUS_BAD_INPUT, "give --range or the file %s, not both", quoted(go_str(o->operand)));
    if (path && o->window)
        die(STATUS_BAD_INPUT, "--window needs --range");
    if (path && !o->operand && isatty(STDIN_FILENO))
        die(STATUS_BAD_INPUT, "no keys: give --range N or a file, or - to type them");
    if (o->format == FORMAT_HTML && o->limit > FILM_MAX_BUCKETS)
        die(STATUS_BAD_INPUT, "--limit: a page shows at most %d buckets", FILM_MAX_BUCKETS);
    int stdin_readers = path && !strcmp(path, "-");
    for (ptrdiff_t i = 0; i < o->deletions.len; i++) {
        Deletion deletion = o->deletions.ptr[i];
        int64_t lo, hi;
        if (!deletion.is_file && !path)
            parse_span("--delete", go_str(deletion.text), &lo, &hi);
        if (deletion.is_file && !strcmp(deletion.text, "-") && stdin_readers++)
            die(STATUS_BAD_INPUT, "--delete-from: standard input can be read only once");
    }
    return path;
}

static AnyMap make_map(const Options *o, bool of_text) {
    AnyMap map = {{NULL}, {NULL}};
    ptrdiff_t hint = (ptrdiff_t)o->hint;
    if (of_text)
        map.texts = o->seeded ? TextMap_make_seeded(NULL, hint, o->seed) : TextMap_make(NULL, hint);
    else
        map.numbers =
            o->seeded ? NumberMap_make_seeded(NULL, hint, o->seed) : NumberMap_make(NULL, hint);
    return map;
}

static void format_key(char *text, size_t size, const void *key, void *ctx) {
    const MapRun *run = ctx;
    GoStr label = key_label(run->options->arena, run->map, key);
    snprintf(text, size, GO_STR_FMT, GO_STR_ARG(label));
}

static void print_text(MapRun *run) {
    if (!run->options->trace) {
        GoDumpOptions dump = {
            .limit = (ptrdiff_t)run->options->limit, .key = format_key, .ctx = run};
#define DUMP(m) GO_MAP_DUMP(stdout, m, &dump)
        ON_MAP(DUMP, run->map);
        return;
    }
    GoMapStats stats = ON_MAP(GO_MAP_STATS, run->map);
    go_map_stats_print(stdout, &stats);
    puts(run->rise_count ? "\n       count   B" : "\nB never rose");
    for (int i = 0; i < run->rise_count; i++)
        printf("%12" PRId64 "  %2d\n", run->rises[i].count, run->rises[i].B);
}

static json_t *run_document(MapRun *run) {
    const Options *o = run->options;
    json_t *trace = json_array(), *document;
    for (int i = 0; i < run->rise_count; i++)
        json_array_append_new(trace, json_pack("{sI si}", "count", (json_int_t)run->rises[i].count,
                                               "B", run->rises[i].B));
    if (run->film.steps)
        document =
            json_pack("{ss sI sI so}", "key_type", has_text_keys(run->map) ? "string" : "int",
                      "hint", (json_int_t)o->hint, "limit", (json_int_t)run->film.limit, "steps",
                      film_end(&run->film, run->map));
    else
        document = map_document(run->map, o->limit ? o->limit : JSON_DEFAULT_LIMIT);
    json_object_set_new(document, "trace", trace);
    return document;
}

void run_map(const Options *options) {
    const char *path = check_map_options(options);
    MapRun run = {.options = options,
                  .map = make_map(options, path),
                  .shows_progress = isatty(STDERR_FILENO)};
    run.B = ON_MAP(GO_MAP_B, run.map);
    if (options->format == FORMAT_HTML)
        run.film = film_start(run.map, options->limit ? options->limit : GO_DUMP_LIMIT);
    if (path)
        put_lines(&run, path);
    else
        put_range(&run);
    for (ptrdiff_t i = 0; i < options->deletions.len; i++)
        apply_deletion(&run, options->deletions.ptr[i]);
    if (run.shows_progress && run.operations >= PROGRESS_EVERY)
        fputs("\x1b[K", stderr);

    if (options->format == FORMAT_TEXT)
        print_text(&run);
    else
        print_document(options->format, "map", run_document(&run));
    NumberMap_free(&run.map.numbers);
    TextMap_free(&run.map.texts);
}
