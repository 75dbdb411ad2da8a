#include "script.h"

#define BLANKS " \t\r\n"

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
    for (Verb verb = 0; verb_names[verb]; verb++)
        if (go_str_equal(word, go_str(verb_names[verb])))
            return verb;
    die(STATUS_BAD_INPUT, "--do: %s is not put, get, delete, range or next", quoted(word));
}

static GoStr parse_text_key(GoArena *arena, GoStr word) {
    GoSyntaxError error;
    GoStr key = word;
    if (word.ptr[0] == '"' && !go_str_unquote(arena, word, &key, &error))
        die(STATUS_BAD_INPUT, "--do: the key %s: %s", quoted(word), error.message);
    return key;
}

static void add(Script *script, Operations *all, Verb verb, Key key) {
    if (++script->operations > SCRIPT_MAX_OPERATIONS)
        die(STATUS_BAD_INPUT, "--do: more than %d operations in all", SCRIPT_MAX_OPERATIONS);
    *all = Operations_append(script->arena, *all, (Operation){.verb = verb, .key = key});
}

static Operations read_keys(Script *script, Verb verb, GoStr rest) {
    GoStr separators = script->of_text ? GO_STR(BLANKS) : GO_STR(BLANKS ",");
    Operations all = {0};
    for (GoStr word; (word = take_word(&rest, separators)).len;) {
        if (script->of_text) {
            add(script, &all, verb, (Key){.text = parse_text_key(script->arena, word)});
            continue;
        }
        int64_t lo, hi;
        for (parse_span("--do", word, &lo, &hi); lo < hi; lo++)
            add(script, &all, verb, (Key){.number = lo});
    }
    if (!all.len)
        die(STATUS_BAD_INPUT, "--do: %s needs a key", verb_names[verb]);
    return all;
}

static Operations read_loop(Script *script, Verb verb, GoStr rest) {
    rest = go_str_trim(rest, GO_STR(BLANKS));
    if (verb == VERB_RANGE && rest.len)
        die(STATUS_BAD_INPUT, "--do: range takes nothing, but %s follows it", quoted(rest));
    if (verb == VERB_NEXT && !script->has_loop)
        die(STATUS_BAD_INPUT, "--do: next needs a loop: begin one with range");
    script->has_loop = true;
    Operations all = {0};
    for (int64_t n = rest.len ? parse_integer("--do", rest, 1, SCRIPT_MAX_OPERATIONS) : 1; n; n--)
        add(script, &all, verb, (Key){0});
    return all;
}

Operations script_read(Script *script, GoStr action) {
    if (++script->actions > SCRIPT_MAX_ACTIONS)
        die(STATUS_BAD_INPUT, "--do: more than %d actions", SCRIPT_MAX_ACTIONS);
    if ((script->bytes += action.len) > SCRIPT_MAX_BYTES)
        die(STATUS_BAD_INPUT, "--do: more than %d bytes in all", SCRIPT_MAX_BYTES);
    Verb verb = parse_verb(take_word(&action, GO_STR(BLANKS)));
    return verb == VERB_RANGE || verb == VERB_NEXT ? read_loop(script, verb, action)
                                                   : read_keys(script, verb, action);
}
