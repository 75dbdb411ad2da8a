/* The keys and their values, which may expire. Any thread may call these, once the store is open.
 */
#ifndef KV_STORE_H
#define KV_STORE_H

#include <gobits.h>

typedef enum Outcome { DONE, NO_MEMORY, NOT_AN_INTEGER, TOO_LARGE } Outcome;

void store_open(void);

/* Lends the value to `use`, if the key is there. */
bool store_get(GoStr key, void (*use)(GoStr value, void *ctx), void *ctx);
/* A life of 0 milliseconds is one without end. */
Outcome store_set(GoStr key, GoStr value, int64_t life);
bool store_delete(GoStr key);
/* An absent key counts as 0. One that is there keeps its time of expiry. */
Outcome store_increment(GoStr key, int64_t *result);

/* Tests a few keys, and deletes those that have expired. Says whether many had. For one thread. */
bool store_expire_some(void);

typedef struct StoreStats {
    ptrdiff_t keys;             /* with those that have expired, but are not yet deleted */
    size_t map_bytes, map_peak; /* without the values' own bytes */
} StoreStats;

StoreStats store_stats(void);

/* Reads an integer only in the form that it would be written in: no plus sign or leading zeros. */
bool parse_integer(GoStr text, int64_t *out);

#endif
