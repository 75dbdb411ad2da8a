#include "film.h"

#include <inttypes.h>

#include "json.h"

const char *const verb_names[] = {
    [VERB_PUT] = "put",     [VERB_GET] = "get",   [VERB_DELETE] = "delete",
    [VERB_RANGE] = "range", [VERB_NEXT] = "next", [VERB_CLEAR] = "clear"};

/* Once the keys kept whole come to WHOLE_KEYS_BYTES, a long key loses its middle. */
#define WHOLE_KEYS_BYTES 262144
#define CUT_KEY_BYTES 512
#define MAX_LISTED_YIELDS 512

/*
 * A snapshot's statistics visit every chain, and it reads the entries that it shows, so a large map
 * gets fewer steps. Work is counted in visits.
 */
#define MAX_WORK ((int64_t)1 << 26)
#define WORK_OF_ENTRY 256

/* What Go promises about an entry during a loop. */
typedef enum Fate { FATE_NO_LOOP, FATE_MUST_COME, FATE_MAY_COME, FATE_YIELDED } Fate;

/* All zero if it is free. It has no padding, so slots compare as bytes. */
typedef struct Slot {
    int64_t key, tophash, low_bits, value, fate;
} Slot;

GO_SLICE(Slots, Slot);
GO_MAP(Snapshot, GoStr, Slots); /* each chain's slots, by its name */
GO_MAP(Indexes, GoStr, int64_t);
GO_MAP(Fates, GoStr, Fate);

typedef struct FilmedLoop {
    Fates fates; /* of the keys added or yielded since it began; nil if there is no loop */
    int64_t yields;
    bool ended;
} FilmedLoop;

struct Film {
    FilmSubject subject;
    int64_t limit, work, done;
    json_t *steps, *keys, *values, *loops;
    Indexes key_indexes, value_indexes;
    ptrdiff_t key_bytes; /* in `keys` */
    GoArena *arena;      /* holds `latest` */
    Snapshot latest;
    int64_t skipped; /* operations since `latest` */
    FilmedLoop loop;
    bool featured, recording; /* of the operation under way */
    GoMapRoute_ route;        /* of its key */
};

static GoStr bytes_of_key(const Film *film, const void *key) {
    return film->subject.number_keys ? go_str_view((const char *)key, sizeof(int64_t))
                                     : *(const GoStr *)key;
}

static json_t *key_json(Film *film, const void *key) {
    GoStr text = film->subject.key_text(film->arena, key, film->subject.ctx), head, tail;
    film->key_bytes += text.len;
    if (film->key_bytes <= WHOLE_KEYS_BYTES || !cut_middle(text, CUT_KEY_BYTES, &head, &tail))
        return json_of_str(text);
    return json_pack("[oo]", json_of_str(head), json_of_str(tail));
}

static int64_t key_index(Film *film, const void *key) {
    int64_t *position = Indexes_slot(film->key_indexes, bytes_of_key(film, key));
    if (!*position) {
        json_array_append_new(film->keys, key_json(film, key));
        *position = (int64_t)json_array_size(film->keys);
    }
    return *position - 1;
}

static int64_t value_index(Film *film, const void *val) {
    GoStr text = film->subject.value_text(film->arena, val, film->subject.ctx);
    int64_t *position = Indexes_slot(film->value_indexes, text);
    if (!*position) {
        json_array_append_new(film->values, json_of_str(text));
        *position = (int64_t)json_array_size(film->values);
    }
    return *position - 1;
}

/* Loops */

void film_leave_loop(Film *film) {
    Fates_free(&film->loop.fates);
    film->loop = (FilmedLoop){0};
}

static Fate fate_of(const Film *film, const void *key) {
    if (Fates_is_nil(film->loop.fates))
        return FATE_NO_LOOP;
    const Fate *fate = Fates_find(film->loop.fates, bytes_of_key(film, key));
    return fate ? *fate : FATE_MUST_COME;
}

static void follow_loop(Film *film, Verb verb, const void *key, bool found) {
    FilmedLoop *loop = &film->loop;
    if (verb == VERB_RANGE) {
        film_leave_loop(film);
        loop->fates = Fates_make(NULL, 0);
        json_array_append_new(film->loops, json_array());
    }
    if (Fates_is_nil(loop->fates))
        return;
    if (verb == VERB_PUT && !found)
        Fates_put(loop->fates, bytes_of_key(film, key), FATE_MAY_COME);
    if (verb == VERB_NEXT && !found)
        loop->ended = true;
    if (verb == VERB_NEXT && found) {
        Fates_put(loop->fates, bytes_of_key(film, key), FATE_YIELDED);
        if (++loop->yields <= MAX_LISTED_YIELDS)
            json_array_append_new(json_array_get(film->loops, json_array_size(film->loops) - 1),
                                  json_integer(key_index(film, key)));
    }
}

/* Snapshots */

static Slot read_slot(Film *film, const GoBucketIter *it, int slot) {
    const void *key = it->key[slot];
    if (!key)
        return (Slot){0};
    film->work += WORK_OF_ENTRY;
    return (Slot){key_index(film, key), it->tophash[slot],
                  (int64_t)(go_map_hash_of_(film->subject.core, key) & INT32_MAX),
                  value_index(film, it->val[slot]), fate_of(film, key)};
}

static GoStr chain_name(GoArena *arena, bool old, ptrdiff_t chain) {
    return go_str_printf(arena, "%s%td", old ? "old " : "", chain);
}

/* Fills film->latest, and says whether chains were left out. `wanted` may be NULL. */
static bool take_snapshot(Film *film, const GoMapRoute_ *wanted) {
    film->arena = go_arena_new(NULL);
    film->latest = Snapshot_make_seeded(go_arena_allocator(film->arena), 0, 0);
    Slots chain = {0};
    bool truncated = false;
    int64_t buckets = 0;
    for (GoBucketIter it = go_map_buckets_(film->subject.core); go_bucket_next(&it); buckets++) {
        bool old = it.place == GO_BUCKET_OLD;
        truncated |= !it.depth && buckets >= film->limit;
        if (truncated && (!wanted || it.chain > wanted->chain))
            break;
        if (truncated && (it.chain != wanted->chain || old != wanted->old))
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
                                                      (json_int_t)s.value, (json_int_t)s.fate));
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

/* Steps */

static json_t *add_step(Film *film, const char *operation, const GoMapRoute_ *wanted) {
    GoArena *earlier_arena = film->arena;
    Snapshot earlier = film->latest;
    bool truncated = take_snapshot(film, wanted);
    GoMapStats stats = go_map_stats_(film->subject.core);
    GoMapTriggers_ triggers = go_map_triggers_of_(film->subject.core);
    film->work += (int64_t)1 << stats.B;
    json_t *step = stats_json(&stats);
    json_object_update_new(step, json_pack("{ss sI sb so sI sI sI}", "op", operation, "done",
                                           (json_int_t)film->done, "truncated", truncated,
                                           "changed", changes_json(earlier, film->latest),
                                           "count_limit", (json_int_t)triggers.count_limit,
                                           "overflow_linked", (json_int_t)triggers.overflow_linked,
                                           "overflow_limit", (json_int_t)triggers.overflow_limit));
    if (!Fates_is_nil(film->loop.fates))
        json_object_set_new(step, "loop",
                            json_pack("{sI sI sb}", "index",
                                      (json_int_t)json_array_size(film->loops) - 1, "yields",
                                      (json_int_t)film->loop.yields, "ended", film->loop.ended));
    json_array_append_new(film->steps, step);
    go_arena_free(earlier_arena);
    return step;
}

Film *film_watch(GoArena *arena, FilmSubject subject, int64_t limit) {
    Film *film = GO_NEW(arena, Film);
    *film = (Film){.subject = subject,
                   .limit = limit,
                   .steps = json_array(),
                   .keys = json_array(),
                   .values = json_array(),
                   .loops = json_array(),
                   .key_indexes = Indexes_make(NULL, 0),
                   .value_indexes = Indexes_make(NULL, 0)};
    add_step(film, "make", NULL);
    return film;
}

static void record_skipped(Film *film) {
    if (film->skipped)
        json_object_set_new(add_step(film, "skip", NULL), "skipped", json_integer(film->skipped));
    film->skipped = 0;
}

void film_feature(Film *film) {
    film->featured = true;
}

void film_set_done(Film *film, int64_t done) {
    film->done = done;
}

/* A deleted key is shown where it was, and any other where it is. */
void film_before(Film *film, Verb verb, const void *key) {
    bool full = json_array_size(film->steps) > FILM_MAX_STEPS || film->work > MAX_WORK;
    film->recording = film->featured || !full;
    film->featured = false;
    if (!film->recording)
        return;
    record_skipped(film);
    if (verb == VERB_DELETE)
        film->route = go_map_route_of_(film->subject.core, key);
}

static json_t *route_json(Film *film, GoMapRoute_ route) {
    return json_pack("{so si so sI si}", "hash", json_sprintf("%016" PRIx64, route.hash), "tophash",
                     route.tophash, "chain",
                     json_of_str(chain_name(film->arena, route.old, route.chain)), "buckets_read",
                     (json_int_t)route.buckets_read, "slot", route.slot);
}

void film_after(Film *film, Verb verb, const void *key, bool found) {
    follow_loop(film, verb, key, found);
    if (!film->recording) {
        film->skipped++;
        return;
    }
    if (key && verb != VERB_DELETE)
        film->route = go_map_route_of_(film->subject.core, key);
    json_t *step = add_step(film, verb_names[verb], key ? &film->route : NULL);
    json_object_set_new(step, "found", json_boolean(found));
    if (key) {
        json_object_set_new(step, "key", json_integer(key_index(film, key)));
        json_object_set_new(step, "route", route_json(film, film->route));
    }
}

void film_skip(Film *film, int64_t operations) {
    if (operations)
        film_leave_loop(film);
    film->skipped += operations;
    record_skipped(film);
}

int64_t film_position(Film *film) {
    if (film->skipped && film->work > 2 * MAX_WORK)
        return -1;
    record_skipped(film);
    return (int64_t)json_array_size(film->steps) - 1;
}

json_t *film_end(Film *film) {
    record_skipped(film);
    film_leave_loop(film);
    go_arena_free(film->arena);
    Indexes_free(&film->key_indexes);
    Indexes_free(&film->value_indexes);
    return json_pack("{sI so so so so}", "limit", (json_int_t)film->limit, "keys", film->keys,
                     "values", film->values, "loops", film->loops, "steps", film->steps);
}
