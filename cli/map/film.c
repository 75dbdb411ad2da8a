#include "film.h"

#include <inttypes.h>

#include "json.h"

/* A longer key loses its middle, which keeps the page's size in bounds. */
#define FILM_KEY_BYTES 512

/* A snapshot's statistics visit every bucket, so a map made very large gets fewer steps. */
#define FILM_MAX_CHAIN_VISITS ((size_t)1 << 26)

/* All zero if it is free. It has no padding, so slots compare as bytes. */
typedef struct Slot {
    int64_t key, tophash, low_bits, value, yielded;
} Slot;

GO_SLICE(Slots, Slot);
GO_MAP(Snapshot, GoStr, Slots); /* each chain's slots, by its name */
GO_MAP_STRUCT(KeyIndexes, Key, int64_t, number, text);

struct Film {
    AnyMap *map;
    int64_t limit;
    json_t *steps, *keys;
    KeyIndexes key_indexes;
    GoArena *arena; /* holds `latest` */
    Snapshot latest;
    int64_t skipped; /* operations since `latest` */
};

static int64_t key_index(Film *film, GoArena *scratch, Key key) {
    const int64_t *known = KeyIndexes_find(film->key_indexes, key);
    if (known)
        return *known;
    int64_t index = KeyIndexes_len(film->key_indexes);
    KeyIndexes_put(film->key_indexes, key, index);
    json_array_append_new(film->keys,
                          json_of_str(key_literal(scratch, film->map, key, FILM_KEY_BYTES)));
    return index;
}

static Slot read_slot(Film *film, const GoBucketIter *it, int slot) {
    if (!it->key[slot])
        return (Slot){0};
    Key key = key_at(film->map, it->key[slot]);
    return (Slot){key_index(film, film->arena, key), it->tophash[slot],
                  (int64_t)(key_hash(film->map, key) & INT32_MAX), *(const int64_t *)it->val[slot],
                  KeySet_has(film->map->loop.yielded, key)};
}

static GoStr chain_name(GoArena *arena, bool old, ptrdiff_t chain) {
    return go_str_printf(arena, "%s%td", old ? "old " : "", chain);
}

/* Fills film->latest, and says whether chains were left out. `featured` may be NULL. */
static bool take_snapshot(Film *film, const GoMapRoute_ *featured) {
    film->arena = go_arena_new(NULL);
    film->latest = Snapshot_make_seeded(go_arena_allocator(film->arena), 0, 0);
    Slots chain = {0};
    bool truncated = false;
    int64_t buckets = 0;
    for (GoBucketIter it = ON_MAP(GO_MAP_BUCKETS, film->map); go_bucket_next(&it); buckets++) {
        bool old = it.place == GO_BUCKET_OLD;
        truncated |= !it.depth && buckets >= film->limit;
        if (truncated && (!featured || it.chain > featured->chain))
            break;
        if (truncated && (it.chain != featured->chain || old != featured->old))
            continue;
        for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
            chain = Slots_append(film->arena, chain, read_slot(film, &it, slot));
        if (it.last) {
            Snapshot_put(film->latest, chain_name(film->arena, old, it.chain), chain);
            chain = (Slots){0};
        }
    }
    return truncated;
}

static json_t *chain_json(Slots chain) {
    json_t *buckets = json_array(), *bucket = NULL;
    for (ptrdiff_t i = 0; i < chain.len; i++) {
        if (i % GO_BUCKET_SLOTS == 0)
            json_array_append_new(buckets, bucket = json_array());
        Slot s = chain.ptr[i];
        json_array_append_new(bucket, !s.tophash
                                          ? json_integer(0)
                                          : json_pack("[IIIII]", (json_int_t)s.key,
                                                      (json_int_t)s.tophash, (json_int_t)s.low_bits,
                                                      (json_int_t)s.value, (json_int_t)s.yielded));
    }
    return buckets;
}

static json_t *changes_json(Snapshot before, Snapshot after) {
    json_t *changed = json_object();
    for (Snapshot_iter it = Snapshot_range(after); Snapshot_next(&it);) {
        Slots was = Snapshot_get(before, it.key);
        if (was.len != it.val.len ||
            memcmp(was.ptr, it.val.ptr, (size_t)was.len * sizeof(Slot)) != 0)
            json_object_setn_new(changed, it.key.ptr, (size_t)it.key.len, chain_json(it.val));
    }
    for (Snapshot_iter it = Snapshot_range(before); Snapshot_next(&it);)
        if (!Snapshot_has(after, it.key))
            json_object_setn_new(changed, it.key.ptr, (size_t)it.key.len, json_null());
    return changed;
}

static json_t *add_step(Film *film, const char *operation, const GoMapRoute_ *featured) {
    GoArena *earlier_arena = film->arena;
    Snapshot earlier = film->latest;
    bool truncated = take_snapshot(film, featured);
    GoMapTriggers_ triggers = ON_MAP(GO_MAP_TRIGGERS_OF_, film->map);
    json_t *step = stats_json(film->map);
    json_object_update_new(step,
                           json_pack("{ss sb so sI sI sI}", "op", operation, "truncated", truncated,
                                     "changed", changes_json(earlier, film->latest), "count_limit",
                                     (json_int_t)triggers.count_limit, "overflow_linked",
                                     (json_int_t)triggers.overflow_linked, "overflow_limit",
                                     (json_int_t)triggers.overflow_limit));
    const Loop *loop = &film->map->loop;
    if (!KeySet_is_nil(loop->yielded))
        json_object_set_new(
            step, "loop",
            json_pack("{sI sb}", "yields", (json_int_t)loop->yields, "ended", loop->ended));
    json_array_append_new(film->steps, step);
    go_arena_free(earlier_arena);
    return step;
}

Film *film_start(GoArena *arena, AnyMap *map, int64_t limit) {
    Film *film = GO_NEW(arena, Film);
    *film = (Film){.map = map,
                   .limit = limit,
                   .steps = json_array(),
                   .keys = json_array(),
                   .key_indexes = KeyIndexes_make(NULL, 0)};
    add_step(film, "make", NULL);
    return film;
}

static void record_skipped(Film *film) {
    if (film->skipped)
        json_object_set_new(add_step(film, "skip", NULL), "skipped", json_integer(film->skipped));
    film->skipped = 0;
}

static json_t *entry_json(Film *film, const Operation *operation, GoMapRoute_ route) {
    return json_pack("{sI sI s{so si so sI si}}", "key",
                     (json_int_t)key_index(film, film->arena, operation->key), "value",
                     (json_int_t)operation->value, "route", "hash",
                     json_sprintf("%016" PRIx64, route.hash), "tophash", route.tophash, "chain",
                     json_of_str(chain_name(film->arena, route.old, route.chain)), "buckets_read",
                     (json_int_t)route.buckets_read, "slot", route.slot);
}

void film_apply(Film *film, Operation *operation, bool featured) {
    size_t steps = json_array_size(film->steps);
    bool full =
        steps > FILM_MAX_STEPS || steps > FILM_MAX_CHAIN_VISITS >> ON_MAP(GO_MAP_B, film->map);
    if (full && !featured) {
        any_map_apply(film->map, operation);
        film->skipped++;
        return;
    }
    record_skipped(film);

    /* A deleted key is shown where it was, and any other where it is. */
    Verb verb = operation->verb;
    GoMapRoute_ route = {0};
    if (verb == VERB_DELETE)
        route = key_route(film->map, operation->key);
    any_map_apply(film->map, operation);
    bool has_key = verb != VERB_RANGE && (verb != VERB_NEXT || operation->found);
    if (has_key && verb != VERB_DELETE)
        route = key_route(film->map, operation->key);

    json_t *step = add_step(film, verb_names[verb], featured && has_key ? &route : NULL);
    json_object_set_new(step, "found", json_boolean(operation->found));
    if (has_key)
        json_object_update_new(step, entry_json(film, operation, route));
}

json_t *film_end(Film *film) {
    record_skipped(film);
    go_arena_free(film->arena);
    KeyIndexes_free(&film->key_indexes);
    return json_pack("{ss sI so so}", "key_type", has_text_keys(film->map) ? "string" : "int",
                     "limit", (json_int_t)film->limit, "keys", film->keys, "steps", film->steps);
}
