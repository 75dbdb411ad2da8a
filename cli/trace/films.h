/* Films of a program's maps: of the first few that a watched step uses or shows. */
#ifndef CLI_TRACE_FILMS_H
#define CLI_TRACE_FILMS_H

#include "trace.h"

typedef struct Films {
    GoArena *arena;
    json_t *finished; /* by the map's id */
    int count;
} Films;

void film_map_event(Films *films, Machine *m, const MapEvent *event);

/* The index of the film's step that shows the map as it is now, or -1 if there is none. */
int64_t film_step_of(Films *films, Machine *m, Block *map);

#endif
