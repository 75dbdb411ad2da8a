#include "json.h"

json_t *stats_json(const GoMapStats *stats) {
    static const char *const growth_names[] = {[GO_MAP_NOT_GROWING] = "none",
                                               [GO_MAP_DOUBLING] = "doubling",
                                               [GO_MAP_SAME_SIZE] = "same-size"};
    json_t *lengths = json_array();
    for (int i = 0; i < GO_MAP_CHAIN_LENGTHS; i++)
        json_array_append_new(lengths, json_integer(stats->chain_lengths[i]));
    return json_pack(
        "{sI si sf sI sI ss sI sI sI so}", "count", (json_int_t)stats->count, "B", stats->B, "load",
        stats->load, "overflow_buckets", (json_int_t)stats->overflow_buckets, "spare_buckets",
        (json_int_t)stats->spare_buckets, "growth", growth_names[stats->growth], "old_chains",
        (json_int_t)stats->old_chains, "evacuated", (json_int_t)stats->evacuated, "bytes",
        (json_int_t)stats->bytes, "chain_lengths", lengths);
}

/* JSON cannot hold invalid UTF-8, so such a key comes with Go's escapes. */
static json_t *key_json(GoArena *arena, const AnyMap *map, Key key) {
    if (!has_text_keys(map))
        return json_integer(key.number);
    return json_of_str(go_str_valid(key.text) ? key.text : printable(arena, key.text));
}

static void add_bucket(GoArena *arena, const AnyMap *map, const GoBucketIter *it, json_t *chain) {
    json_t *tophash = json_array(), *literals = json_array(), *values = json_array();
    for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++) {
        json_array_append_new(tophash, json_integer(it->tophash[slot]));
        if (!it->key[slot]) {
            json_array_append_new(literals, json_null());
            json_array_append_new(values, json_null());
            continue;
        }
        Key key = key_at(map, it->key[slot]);
        json_array_append_new(literals, json_of_str(key_literal(arena, map, key, WHOLE_KEY)));
        json_array_append_new(values, json_integer(*(const int64_t *)it->val[slot]));
        json_array_append_new(json_object_get(chain, "keys"), key_json(arena, map, key));
    }
    json_array_append_new(
        json_object_get(chain, "buckets"),
        json_pack("{so so so}", "tophash", tophash, "literals", literals, "values", values));
}

json_t *map_json(const AnyMap *map, int64_t limit) {
    GoArena *arena = go_arena_new(NULL);
    GoMapStats stats = ON_MAP(GO_MAP_STATS, map);
    json_t *document = stats_json(&stats), *chains = json_array(), *chain = NULL;
    bool truncated = false;
    int64_t buckets = 0;
    for (GoBucketIter it = ON_MAP(GO_MAP_BUCKETS, map); go_bucket_next(&it); buckets++) {
        if (!it.depth) {
            truncated = buckets >= limit;
            if (truncated)
                break;
            chain = json_pack("{sI sb s[] s[]}", "index", (json_int_t)it.chain, "old",
                              it.place == GO_BUCKET_OLD, "keys", "buckets");
            json_array_append_new(chains, chain);
        }
        add_bucket(arena, map, &it, chain);
        go_arena_reset(arena);
    }
    go_arena_free(arena);
    json_object_update_new(document, json_pack("{sI sb so}", "limit", (json_int_t)limit,
                                               "truncated", truncated, "buckets", chains));
    return document;
}
