/*
 * cache [REQUESTS [TTL]]: a cache with expiry under a stream of requests, and its worst pause.
 *
 * No request waits for a whole sweep, or a whole rehash. One iterator lives as long as the cache,
 * and each request moves it a few entries on, while inserts and growth go on beneath it. Time is
 * counted in requests, so that a run can be repeated.
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for clock_gettime */

#include <gobits.h>

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

/* A request adds at most one entry, so the sweep gains on the inserts by three. */
#define SWEEP_STEPS 4
#define KEYS_PER_TTL 8
#define MAX_TTL 100000000

typedef struct Item {
    int64_t value, expires;
} Item;

GO_MAP(Items, GoStr, Item);

typedef struct Cache {
    Items items;
    Items_iter sweep;
    int64_t ttl, passes, swept;
} Cache;

static Cache cache_make(int64_t ttl) {
    Items items = Items_make(go_heap_small_pages(), 0);
    return (Cache){.items = items, .sweep = Items_range(items), .ttl = ttl};
}

/* An entry may have expired before the sweep gets to it. */
static bool cache_get(const Cache *cache, GoStr key, int64_t now, int64_t *value) {
    const Item *item = Items_find(cache->items, key);
    if (!item || item->expires <= now)
        return false;
    *value = item->value;
    return true;
}

static void cache_put(Cache *cache, GoStr key, int64_t now, int64_t value) {
    Items_put(cache->items, key, (Item){value, now + cache->ttl});
}

static void cache_sweep(Cache *cache, int64_t now) {
    for (int step = 0; step < SWEEP_STEPS; step++) {
        if (!Items_next(&cache->sweep)) {
            cache->sweep = Items_range(cache->items);
            cache->passes++;
            return;
        }
        if (cache->sweep.val.expires <= now)
            cache->swept += Items_delete(cache->items, cache->sweep.key);
    }
}

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int64_t random_below(uint64_t *state, int64_t limit) {
    *state = *state * 6364136223846793005U + 1;
    return (int64_t)(*state >> 32) % limit;
}

int main(int argc, char **argv) {
    int64_t requests = 5000000, ttl = 500000;
    if (argc > 3 || (argc > 1 && go_str_atoi(go_str(argv[1]), &requests)) ||
        (argc > 2 && go_str_atoi(go_str(argv[2]), &ttl)) || requests < 1 || ttl < 1 ||
        ttl > MAX_TTL) {
        GO_FPRINTF(stderr, "usage: cache [REQUESTS [TTL]], both from 1, and TTL up to %d\n",
                   MAX_TTL);
        return 2;
    }

    Cache cache = cache_make(ttl);
    uint64_t state = 1;
    int64_t hits = 0, total_age = 0, total = 0, worst = 0;
    ptrdiff_t peak = 0;
    for (int64_t now = 0; now < requests; now++) {
        char text[32]; /* reused, since the map copies its keys */
        snprintf(text, sizeof text, "user:%" PRId64, random_below(&state, KEYS_PER_TTL * ttl));

        int64_t start = nanoseconds(), value;
        if (cache_get(&cache, go_str(text), now, &value)) {
            hits++;
            total_age += now - value;
        } else {
            cache_put(&cache, go_str(text), now, now);
        }
        cache_sweep(&cache, now);
        int64_t pause = nanoseconds() - start;

        total += pause;
        worst = pause > worst ? pause : worst;
        peak = Items_len(cache.items) > peak ? Items_len(cache.items) : peak;
    }

    GO_PRINTF("requests: %d\nhits: %d\n", requests, hits);
    GO_PRINTF("mean age of a hit: %d\n", hits ? total_age / hits : 0);
    GO_PRINTF("entries: %d\npeak entries: %d\n", Items_len(cache.items), peak);
    GO_PRINTF("swept: %d\npasses: %d\n", cache.swept, cache.passes);
    GO_PRINTF("mean pause: %d ns\n", total / requests);
    GO_PRINTF("worst pause: %d ns, the scheduler's share included\n", worst);
    Items_free(&cache.items);
    return 0;
}
