/*
 * A *film* is the data of a map's pictures: a snapshot of the real map after each operation. The
 * map may be that of `gobits map`, or one of a Go program's. cli/page/map_frames.js reads the film,
 * and nothing else may rely on its form.
 *
 *   keys    each key that appears, as Go writes it; or [head, tail] if it is too long to keep.
 *           Elsewhere a key is its index here, so two keys are never confused, however they are
 * cut. values  each value that appears, as text. Elsewhere a value is its index here. loops   for
 * each loop over the map, the first keys that it yielded. steps   each has the map's statistics,
 * its growth triggers, the operation, and `changed`: the chains that differ from the step before,
 * by name ("3" or "old 3"), null if gone.
 *
 * A chain is a list of buckets, and a bucket a list of eight slots. A slot is 0 if it is free, and
 * otherwise [key, tophash, the hash's low 31 bits, value, its Fate in the loop].
 */
#ifndef CLI_MAP_FILM_H
#define CLI_MAP_FILM_H

#include "../cli.h"

#define FILM_MAX_STEPS 512
#define FILM_MAX_BUCKETS 1024

typedef enum Verb { VERB_PUT, VERB_GET, VERB_DELETE, VERB_RANGE, VERB_NEXT, VERB_CLEAR } Verb;

/* By Verb. */
extern const char *const verb_names[];

/* The map to film. Each text must be valid, printable UTF-8. */
typedef struct FilmSubject {
    const GoMapCore_ *core;
    bool number_keys; /* the map's keys are int64_t; otherwise they are GoStr */
    GoStr (*key_text)(GoArena *arena, const void *key, void *ctx);   /* whole, as Go writes it */
    GoStr (*value_text)(GoArena *arena, const void *val, void *ctx); /* short */
    void *ctx;
} FilmSubject;

typedef struct Film Film;

/* Takes the first snapshot. Each holds the chains that begin within the first `limit` buckets, and
 * the chain of its operation's key. */
Film *film_watch(GoArena *arena, FilmSubject subject, int64_t limit);

/*
 * Call these round each operation. `key` is NULL if it has none; after `next` it is the key
 * yielded. `found` says that the key was in the map before, or that the loop yielded one.
 *
 * Once the film is full, one step named "skip" stands for each run of operations.
 */
void film_before(Film *film, Verb verb, const void *key);
void film_after(Film *film, Verb verb, const void *key, bool found);

/* Gives the next operation a step even if the film is full. */
void film_feature(Film *film);
/* Each step from now on has this as `done`: how far the caller had come. */
void film_set_done(Film *film, int64_t done);
/* The latest loop is over, though it may not have reached its end. */
void film_leave_loop(Film *film);
/* Takes a snapshot, after this many operations that the film was not told of. */
void film_skip(Film *film, int64_t operations);

/* The index of the step that shows the map as it is now, or -1 if the film has no room for one. */
int64_t film_position(Film *film);

/* Gives the document, whose last step is the final state, and frees the rest. It reads the map only
 * if operations have been skipped. */
json_t *film_end(Film *film);

#endif
