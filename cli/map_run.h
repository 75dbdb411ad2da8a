/* What the files of `gobits map` share. */
#ifndef CLI_MAP_RUN_H
#define CLI_MAP_RUN_H

#include "cli.h"

GO_MAP(NumberMap, int64_t, int64_t);
GO_MAP(TextMap, GoStr, int64_t);

/* The map under inspection: one of the two is nil. Each entry's value is its own. */
typedef struct AnyMap {
    NumberMap numbers;
    TextMap texts;
} AnyMap;

static inline bool has_text_keys(AnyMap map) {
    return !TextMap_is_nil(map.texts);
}

/* Applies one of inspect.h's macros to whichever it is. */
#define ON_MAP(macro, map) (has_text_keys(map) ? macro((map).texts) : macro((map).numbers))

/* A key as text for people: a number, or a quoted string that is cut if long. */
GoStr key_label(GoArena *arena, AnyMap map, const void *key);

/* The statistics, and as `buckets` the chains that begin within the first `limit` buckets. */
json_t *map_document(AnyMap map, int64_t limit);

/* The page's steps. Each has the statistics and the chains that differ from the step before. */
typedef struct Film {
    int64_t limit; /* buckets in a snapshot */
    json_t *steps;
    json_t *chains;  /* the latest snapshot, by each chain's name */
    int64_t skipped; /* operations past FILM_MAX_STEPS */
} Film;

#define FILM_MAX_STEPS 512
#define FILM_MAX_BUCKETS 1024

Film film_start(AnyMap map, int64_t limit);
/* Records the map just after an operation on this key. */
void film_record(Film *film, AnyMap map, const char *operation, const void *key);
/* Gives the steps, which end with the final state. */
json_t *film_end(Film *film, AnyMap map);

#endif
