/* A map as the JSON of `gobits map --format json`. */
#ifndef CLI_MAP_JSON_H
#define CLI_MAP_JSON_H

#include "any_map.h"

/* The fields of GoMapStats. */
json_t *stats_json(const GoMapStats *stats);

/* The statistics, and as `buckets` the chains that begin within the first `limit` buckets. */
json_t *map_json(const AnyMap *map, int64_t limit);

#endif
