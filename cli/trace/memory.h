/* The memory at one step, as JSON: the variables, and the arrays and maps that those reach. */
#ifndef CLI_TRACE_MEMORY_H
#define CLI_TRACE_MEMORY_H

#include "films.h"

/* By the address of an array within a larger value, and the index of its elements' type. */
typedef struct InnerArray {
    uint64_t address;
    int elem;
} InnerArray;

GO_MAP_STRUCT(InnerIds, InnerArray, int, address, elem);

/* What lasts from step to step. */
typedef struct Album {
    Films films;
    InnerIds inner_ids;
    int64_t weight; /* of the JSON so far, in about the size of a number each */
} Album;

/* Adds `variables`, `arrays` and `maps` to the step. */
void add_memory(Album *album, GoArena *scratch, Machine *m, const Scene *scene, json_t *step);

#endif
