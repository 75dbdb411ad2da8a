#include "script.h"

#define BLANKS " \t\r\n"

typedef struct Reader {
    GoArena *arena;
    bool of_text;
    Script script;
    int64_t actions, bytes;
    Cues added; /* by the action that is being read */
} Reader;

void parse_span(const char *what, GoStr text, int64_t *lo, int64_t *hi) {
    GoStr first, last;
    bool two = go_str_cut(text, GO_STR(":"), &first, &last);
    *lo = parse_integer(what, first, 0, MAX_KEYS);
    *hi = two ? parse_integer(what, last, *lo, MAX_KEYS) : *lo + 1;
}

/* Takes the next word off `rest`; it is empty at the end. A quoted word may hold separators. */
static GoStr take_word(GoStr *rest, GoStr separators) {
    GoStr text = go_str_trim_left(*rest, separators);
    ptrdiff_t end = 0;
    if (go_str_has_prefix(text, GO_STR("\"")))
        for (end = 1; end < text.len && text.ptr[end] != '"'; end++)
            end += text.ptr[end] == '\\' && end + 1 < text.len;
    ptrdiff_t more = go_str_index_any(go_str_slice(text, end, text.len), separators);
    end = more < 0 ? text.len : end + more;
    *rest = go_str_slice(text, end, text.len);
    return go_str_slice(text, 0, end);
}

static Verb parse_verb(GoStr word) {
    for (Verb verb = 0; verb <= VERB_NEXT; verb++)
        if (go_str_equal(word, go_str(verb_names[verb])))
            return verb;
    die(STATUS_BAD_INPUT, "--do: %s is not put, get, delete, range or next", quoted(word));
}

static void add(Reader *r, Operation operation) {
    if (r->script.cues.len + r->added.len == SCRIPT_MAX_OPERATIONS)
        die(STATUS_BAD_INPUT, "--do: more than %d operations in all", SCRIPT_MAX_OPERATIONS);
    r->added = Cues_append(r->arena, r->added, (Cue){.operation = operation});
}

/* Takes `=VALUE` off the word of a put. A string has one only if it is quoted. */
static void take_value(const Reader *r, GoStr *word, Operation *put) {
    ptrdiff_t at = go_str_last_index_byte(*word, '=');
    bool follows_quote = word->ptr[0] == '"' && at == go_str_last_index_byte(*word, '"') + 1;
    if (at <= 0 || (r->of_text && !follows_quote))
        return;
    put->replaces = true;
    put->value =
        parse_integer("--do", go_str_slice(*word, at + 1, word->len), INT64_MIN, INT64_MAX);
    *word = go_str_slice(*word, 0, at);
}

static void read_key(Reader *r, Verb verb, GoStr word) {
    Operation op = {.verb = verb};
    if (verb == VERB_PUT)
        take_value(r, &word, &op);
    if (r->of_text) {
        GoSyntaxError error;
        op.key.text = word;
        if (word.ptr[0] == '"' && !go_str_unquote(r->arena, word, &op.key.text, &error))
            die(STATUS_BAD_INPUT, "--do: the key %s: %s", quoted(word), error.message);
        add(r, op);
    } else if (go_str_index_byte(word, ':') < 0) {
        op.key.number = parse_integer("--do", word, INT64_MIN, INT64_MAX);
        add(r, op);
    } else {
        int64_t end;
        for (parse_span("--do", word, &op.key.number, &end); op.key.number < end; op.key.number++)
            add(r, op);
    }
}

static void read_keys(Reader *r, Verb verb, GoStr rest) {
    GoStr separators = r->of_text ? GO_STR(BLANKS) : GO_STR(BLANKS ",");
    for (GoStr word; (word = take_word(&rest, separators)).len;)
        read_key(r, verb, word);
    if (!r->added.len)
        die(STATUS_BAD_INPUT, "--do: %s needs a key", verb_names[verb]);
}

static bool begins_loop(Cues cues) {
    for (ptrdiff_t i = cues.len - 1; i >= 0; i--)
        if (cues.ptr[i].operation.verb == VERB_RANGE)
            return true;
    return false;
}

static void read_loop(Reader *r, Verb verb, GoStr rest, Cues before) {
    rest = go_str_trim(rest, GO_STR(BLANKS));
    if (verb == VERB_RANGE && rest.len)
        die(STATUS_BAD_INPUT, "--do: range takes nothing, but %s follows it", quoted(rest));
    if (verb == VERB_NEXT && !begins_loop(before))
        die(STATUS_BAD_INPUT, "--do: next needs a loop: begin one with range");
    for (int64_t n = rest.len ? parse_integer("--do", rest, 1, SCRIPT_MAX_OPERATIONS) : 1; n; n--)
        add(r, (Operation){.verb = verb});
}

static void read_action(Reader *r, ptrdiff_t action, GoStr text) {
    if (++r->actions > SCRIPT_MAX_ACTIONS)
        die(STATUS_BAD_INPUT, "--do: more than %d actions", SCRIPT_MAX_ACTIONS);
    if ((r->bytes += text.len) > SCRIPT_MAX_BYTES)
        die(STATUS_BAD_INPUT, "--do: more than %d bytes in all", SCRIPT_MAX_BYTES);
    Cues cues = r->script.cues;
    ptrdiff_t at = cues.len;
    GoStr word = take_word(&text, GO_STR(BLANKS));
    if (go_str_equal(word, GO_STR("after"))) {
        at = (ptrdiff_t)parse_integer("--do", take_word(&text, GO_STR(BLANKS)), 0, cues.len);
        action = cues.len ? cues.ptr[at ? at - 1 : 0].action : action;
        word = take_word(&text, GO_STR(BLANKS));
    }

    Verb verb = parse_verb(word);
    r->added.len = 0;
    if (verb == VERB_RANGE || verb == VERB_NEXT)
        read_loop(r, verb, text, Cues_slice(cues, 0, at));
    else
        read_keys(r, verb, text);
    for (ptrdiff_t i = 0; i < r->added.len; i++) {
        r->added.ptr[i].action = action;
        r->added.ptr[i].featured = i == r->added.len - 1;
    }
    r->script = (Script){Cues_insert_slice(r->arena, cues, at, r->added), at + r->added.len};
}

Script script_read(const Options *options, bool of_text) {
    Reader reader = {.arena = options->arena, .of_text = of_text};
    for (ptrdiff_t i = 0; i < options->actions.len; i++)
        if (options->actions.ptr[i].kind == ACTION_DO)
            read_action(&reader, i, go_str(options->actions.ptr[i].text));
    return reader.script;
}
