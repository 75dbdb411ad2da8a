#include "any_map.h"

#include <inttypes.h>

AnyMap any_map_make(const Options *o, bool of_text) {
    AnyMap map = {0};
    ptrdiff_t hint = (ptrdiff_t)o->hint;
    if (of_text)
        map.texts = o->seeded ? TextMap_make_seeded(NULL, hint, o->seed) : TextMap_make(NULL, hint);
    else
        map.numbers =
            o->seeded ? NumberMap_make_seeded(NULL, hint, o->seed) : NumberMap_make(NULL, hint);
    return map;
}

void any_map_free(AnyMap *map) {
    NumberMap_free(&map->numbers);
    TextMap_free(&map->texts);
}

int64_t any_map_len(const AnyMap *map) {
    return NumberMap_len(map->numbers) + TextMap_len(map->texts);
}

static void put(AnyMap *map, Operation *op) {
    int64_t len = any_map_len(map);
    int64_t *value = has_text_keys(map) ? TextMap_slot(map->texts, op->key.text)
                                        : NumberMap_slot(map->numbers, op->key.number);
    op->found = any_map_len(map) == len;
    op->value = *value = op->found && !op->replaces ? *value : op->value;
}

static void get(const AnyMap *map, Operation *op) {
    const int64_t *value = has_text_keys(map) ? TextMap_find(map->texts, op->key.text)
                                              : NumberMap_find(map->numbers, op->key.number);
    op->found = value;
    op->value = value ? *value : 0;
}

static void take(AnyMap *map, Operation *op) {
    op->value = 0;
    op->found = has_text_keys(map) ? TextMap_take(map->texts, op->key.text, &op->value)
                                   : NumberMap_take(map->numbers, op->key.number, &op->value);
}

static void begin_loop(AnyMap *map) {
    map->loop =
        (Loop){.numbers = NumberMap_range(map->numbers), .texts = TextMap_range(map->texts)};
}

static void step_loop(AnyMap *map, Operation *op) {
    Loop *loop = &map->loop;
    bool of_text = has_text_keys(map);
    op->found =
        !loop->ended && (of_text ? TextMap_next(&loop->texts) : NumberMap_next(&loop->numbers));
    loop->ended = !op->found;
    if (loop->ended)
        return;
    op->key = of_text ? (Key){.text = loop->texts.key} : (Key){.number = loop->numbers.key};
    op->value = of_text ? loop->texts.val : loop->numbers.val;
}

void any_map_apply(AnyMap *map, Operation *operation) {
    switch (operation->verb) {
    case VERB_PUT:
        put(map, operation);
        break;
    case VERB_GET:
        get(map, operation);
        break;
    case VERB_DELETE:
        take(map, operation);
        break;
    case VERB_RANGE:
        begin_loop(map);
        break;
    case VERB_NEXT:
        step_loop(map, operation);
        break;
    case VERB_CLEAR: /* only a Go program does this */
        break;
    }
}

Key key_at(const AnyMap *map, const void *stored) {
    return has_text_keys(map) ? (Key){.text = *(const GoStr *)stored}
                              : (Key){.number = *(const int64_t *)stored};
}

const void *key_address(const AnyMap *map, const Key *key) {
    return has_text_keys(map) ? (const void *)&key->text : &key->number;
}

/* Moves back from the middle of a rune to its first byte. */
static ptrdiff_t rune_start(GoStr text, ptrdiff_t at) {
    for (int i = 1; i < GO_UTF8_MAX && at > 0 && (go_str_at(text, at) & 0xc0) == 0x80; i++)
        at--;
    return at;
}

bool cut_middle(GoStr text, ptrdiff_t most, GoStr *head, GoStr *tail) {
    if (text.len <= most)
        return false;
    *head = go_str_slice(text, 0, rune_start(text, most / 2));
    *tail = go_str_slice(text, rune_start(text, text.len - most / 2), text.len);
    return true;
}

GoStr key_literal(GoArena *arena, const AnyMap *map, Key key, ptrdiff_t most) {
    GoStr head, tail;
    if (!has_text_keys(map))
        return go_str_printf(arena, "%" PRId64, key.number);
    if (!cut_middle(key.text, most, &head, &tail))
        return go_str_quote(arena, key.text);
    return GO_CONCAT(arena, go_str_quote(arena, head), GO_STR("..."), go_str_quote(arena, tail));
}

static GoStr stored_key_text(GoArena *arena, const void *stored, void *map) {
    return key_literal(arena, map, key_at(map, stored), WHOLE_KEY);
}

static GoStr stored_value_text(GoArena *arena, const void *stored, GO_UNUSED_ void *map) {
    return go_str_printf(arena, "%" PRId64, *(const int64_t *)stored);
}

FilmSubject film_subject_of(AnyMap *map) {
    return (FilmSubject){ON_MAP(GO_MAP_CORE_, map), !has_text_keys(map), stored_key_text,
                         stored_value_text, map};
}
