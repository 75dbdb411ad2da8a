#include "any_map.h"

#include <inttypes.h>

const char *const verb_names[] = {
    [VERB_PUT] = "put",     [VERB_GET] = "get",   [VERB_DELETE] = "delete",
    [VERB_RANGE] = "range", [VERB_NEXT] = "next", NULL};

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
    KeySet_free(&map->loop.yielded);
}

int64_t any_map_len(const AnyMap *map) {
    return NumberMap_len(map->numbers) + TextMap_len(map->texts);
}

/* A key that is there already keeps its value. */
static void put(AnyMap *map, Operation *op) {
    int64_t len = any_map_len(map);
    int64_t *value = has_text_keys(map) ? TextMap_slot(map->texts, op->key.text)
                                        : NumberMap_slot(map->numbers, op->key.number);
    op->found = any_map_len(map) == len;
    op->value = *value = op->found ? *value : op->value;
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
    KeySet_delete(map->loop.yielded, op->key);
}

static void begin_loop(AnyMap *map) {
    KeySet_free(&map->loop.yielded);
    map->loop = (Loop){.numbers = NumberMap_range(map->numbers),
                       .texts = TextMap_range(map->texts),
                       .yielded = KeySet_make(NULL, 0)};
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
    KeySet_add(loop->yielded, op->key);
    loop->yields++;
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
    }
}

Key key_at(const AnyMap *map, const void *stored) {
    return has_text_keys(map) ? (Key){.text = *(const GoStr *)stored}
                              : (Key){.number = *(const int64_t *)stored};
}

uint64_t key_hash(const AnyMap *map, Key key) {
    return has_text_keys(map) ? GO_MAP_HASH_OF_(map->texts, &key.text)
                              : GO_MAP_HASH_OF_(map->numbers, &key.number);
}

GoMapRoute_ key_route(const AnyMap *map, Key key) {
    return has_text_keys(map) ? GO_MAP_ROUTE_OF_(map->texts, &key.text)
                              : GO_MAP_ROUTE_OF_(map->numbers, &key.number);
}

/* Moves back from the middle of a rune to its first byte. */
static ptrdiff_t rune_start(GoStr text, ptrdiff_t at) {
    for (int i = 1; i < GO_UTF8_MAX && at > 0 && (go_str_at(text, at) & 0xc0) == 0x80; i++)
        at--;
    return at;
}

GoStr key_literal(GoArena *arena, const AnyMap *map, Key key, ptrdiff_t most) {
    GoStr text = key.text;
    if (!has_text_keys(map))
        return go_str_printf(arena, "%" PRId64, key.number);
    if (text.len <= most)
        return go_str_quote(arena, text);
    GoStr head = go_str_slice(text, 0, rune_start(text, most / 2));
    GoStr tail = go_str_slice(text, rune_start(text, text.len - most / 2), text.len);
    return GO_CONCAT(arena, go_str_quote(arena, head), GO_STR("..."), go_str_quote(arena, tail));
}
