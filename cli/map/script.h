/* The text of --do, read into operations: `put 1 5 10:20`, `get ant "two words"`, `next 3`. */
#ifndef CLI_MAP_SCRIPT_H
#define CLI_MAP_SCRIPT_H

#include "any_map.h"

/* For all of a run's --do options together. They bound the time that a playground's run takes. */
#define SCRIPT_MAX_ACTIONS 512
#define SCRIPT_MAX_BYTES 65536
#define SCRIPT_MAX_OPERATIONS 100000

GO_SLICE(Operations, Operation);

/* What the actions read so far have used. Start from {arena, of_text}. */
typedef struct Script {
    GoArena *arena;
    bool of_text;
    int64_t actions, bytes, operations;
    bool has_loop;
} Script;

/* The operations of one --do; there is at least one. Exits on a fault. */
Operations script_read(Script *script, GoStr action);

/* Reads N or LO:HI as the keys from *lo up to *hi, or exits with a message about `what`. */
void parse_span(const char *what, GoStr text, int64_t *lo, int64_t *hi);

#endif
