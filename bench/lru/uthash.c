#include <stdint.h>
#include <uthash.h>

typedef struct Entry {
    UT_hash_handle hh;
    uint64_t value;
    char key[];
} Entry, *NumberCache, *WordCache;

/* NOLINTBEGIN(clang-analyzer-*): it cannot follow the lists in uthash's macros */

/* Returns the value that it finds, or else stores `fresh` and returns 0. */
__attribute__((always_inline)) static inline uint64_t
serve_word(Entry **cache, size_t most, const char *key, size_t len, uint64_t fresh) {
    unsigned hash, size = (unsigned)len;
    Entry *entry;
    HASH_VALUE(key, size, hash);
    HASH_FIND_BYHASHVALUE(hh, *cache, key, size, hash, entry);
    uint64_t found = entry ? entry->value : 0;
    if (entry) {
        HASH_DELETE(hh, *cache, entry);
    } else {
        if (HASH_COUNT(*cache) == most) {
            Entry *oldest = *cache;
            HASH_DELETE(hh, *cache, oldest);
            free(oldest);
        }
        entry = malloc(sizeof *entry + len);
        if (!entry)
            abort();
        entry->value = fresh;
        memcpy(entry->key, key, len);
    }
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, *cache, entry->key, size, hash, entry);
    return found;
}

static uint64_t serve_number(Entry **cache, size_t most, uint64_t key, uint64_t fresh) {
    return serve_word(cache, most, (const char *)&key, sizeof key, fresh);
}

static void word_cache_free(Entry **cache) {
    Entry *entry = *cache;
    HASH_CLEAR(hh, *cache);
    while (entry) {
        Entry *next = entry->hh.next;
        free(entry);
        entry = next;
    }
}

/* NOLINTEND(clang-analyzer-*) */

#define number_cache_new() NULL
#define word_cache_new() NULL
#define number_cache_free word_cache_free

#include "requests.h"

int main(int argc, char **argv) {
    return bench_main(argc, argv, BENCH_TEXT(UTHASH_VERSION), workloads);
}
