#include <gobits.h>

GO_MAP(ByNumber, uint64_t, uint64_t);
GO_ORDERED_MAP(NumberCache, ByNumber);
GO_MAP(ByWord, GoStr, uint64_t);
GO_ORDERED_MAP(WordCache, ByWord);

#define number_cache_new() NumberCache_make(NULL, 0)
#define number_cache_free NumberCache_free
#define word_cache_new() WordCache_make(NULL, 0)
#define word_cache_free WordCache_free

/* Each returns the value that it finds, or else stores `fresh` and returns 0. */

static uint64_t serve_number(const NumberCache *cache, size_t most, uint64_t key, uint64_t fresh) {
    const uint64_t *found = NumberCache_touch(*cache, key);
    if (found)
        return *found;
    if ((size_t)NumberCache_len(*cache) == most)
        NumberCache_take_oldest(*cache, NULL);
    NumberCache_put(*cache, key, fresh);
    return 0;
}

static uint64_t serve_word(const WordCache *cache, size_t most, const char *letters, size_t len,
                           uint64_t fresh) {
    GoStr key = go_str_view(letters, (ptrdiff_t)len);
    const uint64_t *found = WordCache_touch(*cache, key);
    if (found)
        return *found;
    if ((size_t)WordCache_len(*cache) == most)
        WordCache_take_oldest(*cache, NULL);
    WordCache_put(*cache, key, fresh);
    return 0;
}

#include "requests.h"

int main(int argc, char **argv) {
    return bench_main(argc, argv, GOBITS_VERSION, workloads);
}
