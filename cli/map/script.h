/*
 * The text of the --do options, read into one list of operations: `put 1 5=25 10:20`,
 * `get ant "two words"`, `next 3`. An action that begins `after N` goes in after the first N of the
 * operations before it, which is how the playground acts on an earlier step.
 */
#ifndef CLI_MAP_SCRIPT_H
#define CLI_MAP_SCRIPT_H

#include "any_map.h"

/* For all of a run's --do options together. They bound the time that a playground's run takes. */
#define SCRIPT_MAX_ACTIONS 512
#define SCRIPT_MAX_BYTES 65536
#define SCRIPT_MAX_OPERATIONS 100000

/* An operation, and its place in the script. */
typedef struct Cue {
    Operation operation;
    ptrdiff_t action; /* the index in Options::actions at which it is done */
    bool featured;    /* it is the last of its --do, which a page always shows */
} Cue;

GO_SLICE(Cues, Cue);

typedef struct Script {
    Cues cues;
    ptrdiff_t newest; /* how many are done once those of the last --do are */
} Script;

/* Exits on a fault. */
Script script_read(const Options *options, bool of_text);

/* Reads N or LO:HI as the keys from *lo up to *hi, or exits with a message about `what`. */
void parse_span(const char *what, GoStr text, int64_t *lo, int64_t *hi);

#endif
