/*
 * The *film* is the data of the map's page: a snapshot of the real map after each operation.
 * cli/page/map_frames.js reads it, and nothing else may rely on its form.
 *
 *   keys    each key that appears, as Go writes it. Elsewhere a key is its index here, so two long
 *           keys are never confused, however they are cut.
 *   steps   each has the map's statistics, its growth triggers, the operation, and `changed`: the
 *           chains that differ from the step before, by name ("3" or "old 3"), null if gone.
 *
 * A chain is a list of buckets, and a bucket a list of eight slots. A slot is 0 if it is free, and
 * otherwise [key, tophash, the hash's low 31 bits, value, 1 if the loop has yielded it].
 */
#ifndef CLI_MAP_FILM_H
#define CLI_MAP_FILM_H

#include "any_map.h"

#define FILM_MAX_STEPS 512
#define FILM_MAX_BUCKETS 1024

typedef struct Film Film;

/* A snapshot holds the chains that begin within the first `limit` buckets. */
Film *film_start(GoArena *arena, AnyMap *map, int64_t limit);

/*
 * Applies the operation to the map, and records it. Past FILM_MAX_STEPS only operations that are
 * `featured` are recorded, and one step named "skip" stands for each run of the others. A featured
 * operation's chain is in its snapshot even if it lies past the limit.
 */
void film_apply(Film *film, Operation *operation, bool featured);

/* Gives the page's document, whose last step is the final state, and frees the rest. */
json_t *film_end(Film *film);

#endif
