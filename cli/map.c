/* `gobits map`: fills a real map, acts on it, and shows it. */
#include <inttypes.h>
#include <unistd.h>

#include "map/film.h"
#include "map/json.h"
#include "map/script.h"

#define JSON_DEFAULT_LIMIT 32768
#define TEXT_KEY_BYTES 40
#define PROGRESS_EVERY ((int64_t)1 << 20)

GO_ORDERED_MAP(Window, NumberMap);

typedef struct Rise {
    int64_t count;
    int B;
} Rise;

typedef struct MapRun {
    const Options *options;
    Script script;
    ptrdiff_t cued; /* how many of the script's operations have been begun */
    AnyMap map;
    Window window; /* with --window, the map's keys in the order in which they were last put */
    Film *film;    /* if the format is HTML */
    json_t *reads; /* otherwise, what each `get` and `next` gave */
    int B, rise_count;
    Rise rises[64];
    int64_t line; /* of the latest string key: a new one takes this as its value */
    int64_t operations;
    bool shows_progress;
} MapRun;

static void note_read(MapRun *run, const Operation *op) {
    bool has_key = op->found || op->verb == VERB_GET;
    ptrdiff_t most = run->options->format == FORMAT_TEXT ? TEXT_KEY_BYTES : WHOLE_KEY;
    GoStr literal = key_literal(run->options->arena, &run->map, op->key, most);
    json_array_append_new(run->reads,
                          json_pack("{ss so? so?}", "op", verb_names[op->verb], "literal",
                                    has_key ? json_of_str(literal) : NULL, "value",
                                    op->found ? json_integer(op->value) : NULL));
}

static void apply_on_film(MapRun *run, Operation *op, bool featured) {
    const void *key = key_address(&run->map, &op->key);
    bool of_loop = op->verb == VERB_RANGE || op->verb == VERB_NEXT;
    if (featured)
        film_feature(run->film);
    film_before(run->film, op->verb, of_loop ? NULL : key);
    any_map_apply(&run->map, op);
    film_set_done(run->film, run->cued);
    film_after(run->film, op->verb, of_loop && !op->found ? NULL : key, op->found);
}

static void apply(MapRun *run, Operation op, bool featured) {
    if (op.verb == VERB_DELETE)
        Window_delete(run->window, op.key.number);
    if (run->film)
        apply_on_film(run, &op, featured);
    else
        any_map_apply(&run->map, &op);
    if (!run->film && (op.verb == VERB_GET || op.verb == VERB_NEXT))
        note_read(run, &op);

    int B = ON_MAP(GO_MAP_B, &run->map);
    if (B > run->B)
        run->rises[run->rise_count++] = (Rise){any_map_len(&run->map), B};
    run->B = B;
    if (++run->operations % PROGRESS_EVERY == 0 && run->shows_progress)
        fprintf(stderr, "%" PRId64 " operations, %" PRId64 " keys, B = %d\x1b[K\r", run->operations,
                any_map_len(&run->map), B);
}

static void delete_key(MapRun *run, Key key) {
    apply(run, (Operation){.verb = VERB_DELETE, .key = key}, false);
}

static void make_room_in_window(MapRun *run, int64_t key) {
    Window_entry oldest;
    if (Window_touch(run->window, key))
        return;
    if (Window_len(run->window) == run->options->window && Window_take_oldest(run->window, &oldest))
        delete_key(run, (Key){.number = oldest.key});
    Window_put(run->window, key, 0);
}

static void put_key(MapRun *run, Operation put, bool featured) {
    if (run->options->window)
        make_room_in_window(run, put.key.number);
    if (!put.replaces)
        put.value = has_text_keys(&run->map) ? run->line : put.key.number;
    apply(run, put, featured);
}

static void put_lines(MapRun *run, const char *path) {
    KeyFile keys = {.path = path};
    for (GoStr text; next_key(&keys, &text);) {
        run->line = keys.line;
        put_key(run, (Operation){.verb = VERB_PUT, .key.text = text}, false);
        if (any_map_len(&run->map) > MAX_KEYS)
            die(STATUS_BAD_INPUT, "line %" PRId64 ": more than %d keys", keys.line, MAX_KEYS);
    }
}

static void delete_named(MapRun *run, const char *what, GoStr text) {
    if (has_text_keys(&run->map)) {
        delete_key(run, (Key){.text = text});
        return;
    }
    int64_t lo, hi;
    for (parse_span(what, text, &lo, &hi); lo < hi; lo++)
        delete_key(run, (Key){.number = lo});
}

static void delete_lines(MapRun *run, const char *path) {
    KeyFile keys = {.path = path};
    for (GoStr text; next_key(&keys, &text);) {
        char what[64];
        snprintf(what, sizeof what, "--delete-from, line %" PRId64, keys.line);
        delete_named(run, what, text);
    }
}

static void do_cues(MapRun *run, ptrdiff_t action) {
    Cues cues = run->script.cues;
    while (run->cued < cues.len && cues.ptr[run->cued].action == action) {
        Cue cue = cues.ptr[run->cued++];
        if (cue.operation.verb == VERB_PUT) {
            run->line++;
            put_key(run, cue.operation, cue.featured);
        } else {
            apply(run, cue.operation, cue.featured);
        }
    }
}

static void do_actions(MapRun *run) {
    const Options *o = run->options;
    for (ptrdiff_t i = 0; i < o->actions.len; i++) {
        Action action = o->actions.ptr[i];
        if (action.kind == ACTION_DELETE)
            delete_named(run, "--delete", go_str(action.text));
        else if (action.kind == ACTION_DELETE_FROM)
            delete_lines(run, action.text);
        else
            do_cues(run, i);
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
    for (ptrdiff_t i = 0; i < o->actions.len; i++) {
        Action action = o->actions.ptr[i];
        int64_t lo, hi;
        if (action.kind == ACTION_DELETE && !path)
            parse_span("--delete", go_str(action.text), &lo, &hi);
        if (action.kind == ACTION_DELETE_FROM && !strcmp(action.text, "-") && stdin_readers++)
            die(STATUS_BAD_INPUT, "--delete-from: standard input can be read only once");
    }
    return path;
}

static void format_key(char *text, size_t size, const void *stored, void *ctx) {
    const MapRun *run = ctx;
    GoStr literal =
        key_literal(run->options->arena, &run->map, key_at(&run->map, stored), TEXT_KEY_BYTES);
    snprintf(text, size, GO_STR_FMT, GO_STR_ARG(literal));
}

static void print_reads(const json_t *reads) {
    for (size_t i = 0; i < json_array_size(reads); i++) {
        const json_t *read = json_array_get(reads, i), *value = json_object_get(read, "value");
        const char *literal = json_string_value(json_object_get(read, "literal"));
        printf("%-9s ", json_string_value(json_object_get(read, "op")));
        if (!literal)
            puts("the loop has ended");
        else if (json_is_null(value))
            printf("%s is absent\n", literal);
        else
            printf("%s:%" JSON_INTEGER_FORMAT "\n", literal, json_integer_value(value));
    }
    if (json_array_size(reads))
        putchar('\n');
}

static void print_text(MapRun *run) {
    print_reads(run->reads);
    if (!run->options->trace) {
        GoDumpOptions dump = {
            .limit = (ptrdiff_t)run->options->limit, .key = format_key, .ctx = run};
#define DUMP(m) GO_MAP_DUMP(stdout, m, &dump)
        ON_MAP(DUMP, &run->map);
        return;
    }
    GoMapStats stats = ON_MAP(GO_MAP_STATS, &run->map);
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
    if (run->film) {
        document = film_end(run->film);
        json_object_update_new(
            document, json_pack("{ss sI sI}", "type",
                                has_text_keys(&run->map) ? "map[string]int" : "map[int]int", "hint",
                                (json_int_t)o->hint, "newest", (json_int_t)run->script.newest));
    } else {
        document = map_json(&run->map, o->limit ? o->limit : JSON_DEFAULT_LIMIT);
        json_object_set(document, "reads", run->reads);
    }
    json_object_set_new(document, "trace", trace);
    return document;
}

void run_map(const Options *options) {
    const char *path = check_map_options(options);
    Script script = script_read(options, path);
    MapRun run = {.options = options,
                  .script = script,
                  .window = Window_make(NULL, 0),
                  .map = any_map_make(options, path),
                  .reads = json_array(),
                  .shows_progress = isatty(STDERR_FILENO)};
    run.B = ON_MAP(GO_MAP_B, &run.map);
    if (options->format == FORMAT_HTML)
        run.film = film_watch(options->arena, film_subject_of(&run.map),
                              options->limit ? options->limit : GO_DUMP_LIMIT);
    if (path)
        put_lines(&run, path);
    for (int64_t number = 0; number < options->range; number++)
        put_key(&run, (Operation){.verb = VERB_PUT, .key.number = number}, false);
    do_actions(&run);
    if (run.shows_progress && run.operations >= PROGRESS_EVERY)
        fputs("\x1b[K", stderr);

    if (options->format == FORMAT_TEXT)
        print_text(&run);
    else
        print_document(options->format, "map", run_document(&run));
    json_decref(run.reads);
    Window_free(&run.window);
    any_map_free(&run.map);
}
