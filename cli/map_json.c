/* Snapshots of a map as JSON, all read through the public walk. */
#include <inttypes.h>

#include "map_run.h"

#define LABEL_BYTES 40

GoStr key_label(GoArena *arena, AnyMap map, const void *key) {
    if (!has_text_keys(map))
        return go_str_printf(arena, "%" PRId64, *(const int64_t *)key);
    GoStr text = *(const GoStr *)key;
    ptrdiff_t end = 0;
    for (int width; end < text.len && end < LABEL_BYTES; end += width)
        go_str_decode(text, end, &width);
    return GO_CONCAT(arena, go_str_quote(arena, go_str_slice(text, 0, end)),
                     go_str(end < text.len ? "..." : ""));
}

/* JSON cannot hold invalid UTF-8, so such a key comes with Go's escapes. */
static json_t *key_json(GoArena *arena, AnyMap map, const void *key) {
    if (!has_text_keys(map))
        return json_integer(*(const int64_t *)key);
    GoStr text = *(const GoStr *)key;
    return json_of_str(go_str_valid(text) ? text : printable(arena, text));
}

static json_t *stats_json(AnyMap map) {
    static const char *const growth_names[] = {[GO_MAP_NOT_GROWING] = "none",
                                               [GO_MAP_DOUBLING] = "doubling",
                                               [GO_MAP_SAME_SIZE] = "same-size"};
    GoMapStats stats = ON_MAP(GO_MAP_STATS, map);
    json_t *lengths = json_array();
    for (int i = 0; i < GO_MAP_CHAIN_LENGTHS; i++)
        json_array_append_new(lengths, json_integer(stats.chain_lengths[i]));
    return json_pack(
        "{sI si sf sI sI ss sI sI sI so}", "count", (json_int_t)stats.count, "B", stats.B, "load",
        stats.load, "overflow_buckets", (json_int_t)stats.overflow_buckets, "spare_buckets",
        (json_int_t)stats.spare_buckets, "growth", growth_names[stats.growth], "old_chains",
        (json_int_t)stats.old_chains, "evacuated", (json_int_t)stats.evacuated, "bytes",
        (json_int_t)stats.bytes, "chain_lengths", lengths);
}

/* A page needs only labels, which keeps its size in bounds however long the keys are. */
static void add_bucket(GoArena *arena, AnyMap map, const GoBucketIter *it, bool for_page,
                       json_t *chain) {
    json_t *tophash = json_array(), *literals = json_array(), *values = json_array();
    for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++) {
        const void *key = it->key[slot];
        json_array_append_new(tophash, json_integer(it->tophash[slot]));
        if (!key) {
            json_array_append_new(literals, json_null());
            json_array_append_new(values, json_null());
            continue;
        }
        bool whole = !for_page && has_text_keys(map);
        GoStr literal =
            whole ? go_str_quote(arena, *(const GoStr *)key) : key_label(arena, map, key);
        json_array_append_new(literals, json_of_str(literal));
        json_array_append_new(values, json_integer(*(const int64_t *)it->val[slot]));
        if (!for_page)
            json_array_append_new(json_object_get(chain, "keys"), key_json(arena, map, key));
    }
    json_array_append_new(
        json_object_get(chain, "buckets"),
        json_pack("{so so so}", "tophash", tophash, "literals", literals, "values", values));
}

/* Sets `truncated` in the document. */
static json_t *chains_json(AnyMap map, int64_t limit, bool for_page, json_t *document) {
    GoArena *arena = go_arena_new(NULL);
    json_t *chains = json_array(), *chain = NULL;
    bool truncated = false;
    for (GoBucketIter it = ON_MAP(GO_MAP_BUCKETS, map); go_bucket_next(&it); limit--) {
        if (!it.depth) {
            truncated = limit <= 0;
            if (truncated)
                break;
            chain = json_pack("{sI sb so* s[]}", "index", (json_int_t)it.chain, "old",
                              it.place == GO_BUCKET_OLD, "keys", for_page ? NULL : json_array(),
                              "buckets");
            json_array_append_new(chains, chain);
        }
        add_bucket(arena, map, &it, for_page, chain);
        go_arena_reset(arena);
    }
    go_arena_free(arena);
    json_object_set_new(document, "truncated", json_boolean(truncated));
    return chains;
}

json_t *map_document(AnyMap map, int64_t limit) {
    json_t *document = stats_json(map);
    json_object_set_new(document, "limit", json_integer(limit));
    json_object_set_new(document, "buckets", chains_json(map, limit, false, document));
    return document;
}

/* `changed` maps a chain's name, such as "3" or "old 3", to its new state, or null if it is gone.
 */
static json_t *film_shoot(Film *film, AnyMap map, const char *operation) {
    json_t *step = stats_json(map), *changed = json_object(), *latest = json_object(), *chain;
    json_t *chains = chains_json(map, film->limit, true, step);
    size_t i;
    json_array_foreach(chains, i, chain) {
        char name[32];
        snprintf(name, sizeof name, "%s%" JSON_INTEGER_FORMAT,
                 json_is_true(json_object_get(chain, "old")) ? "old " : "",
                 json_integer_value(json_object_get(chain, "index")));
        json_t *buckets = json_object_get(chain, "buckets");
        json_object_set(latest, name, buckets);
        if (!json_equal(buckets, json_object_get(film->chains, name)))
            json_object_set(changed, name, buckets);
    }
    const char *name;
    json_object_foreach(film->chains, name, chain) {
        if (!json_object_get(latest, name))
            json_object_set_new(changed, name, json_null());
    }
    json_decref(chains);
    json_decref(film->chains);
    film->chains = latest;
    json_object_set_new(step, "changed", changed);
    json_object_set_new(step, "op", json_string(operation));
    json_array_append_new(film->steps, step);
    return step;
}

Film film_start(AnyMap map, int64_t limit) {
    Film film = {limit, json_array(), json_object(), 0};
    film_shoot(&film, map, "make");
    return film;
}

/* A snapshot's statistics visit every bucket, so a map made very large gets fewer steps. */
#define FILM_MAX_CHAIN_VISITS ((size_t)1 << 26)

void film_record(Film *film, AnyMap map, const char *operation, const void *key) {
    size_t steps = json_array_size(film->steps);
    if (film->skipped || steps > FILM_MAX_STEPS ||
        steps > FILM_MAX_CHAIN_VISITS >> ON_MAP(GO_MAP_B, map)) {
        film->skipped++;
        return;
    }
    GoArena *arena = go_arena_new(NULL);
    json_object_set_new(film_shoot(film, map, operation), "key",
                        json_of_str(key_label(arena, map, key)));
    go_arena_free(arena);
}

json_t *film_end(Film *film, AnyMap map) {
    if (film->skipped)
        json_object_set_new(film_shoot(film, map, "skip"), "skipped", json_integer(film->skipped));
    json_decref(film->chains);
    return film->steps;
}
