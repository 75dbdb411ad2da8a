/*
 * An LRU cache: the 64 names asked for most recently keep their answers.
 *
 *     lru <names
 *
 * It reads one name a line, answers each, and says how many answers it had ready.
 */
#include <gobits.h>

GO_MAP(Answers, GoStr, GO_OWNED(GoBuffer, go_buffer_free));
GO_ORDERED_MAP(Cache, Answers);

enum { CAPACITY = 64 };

static int misses;

/* Stands for work that is worth saving. */
static GoBuffer compute(GoStr name) {
    GoBuffer answer = {0};
    GO_FPRINTF(&answer, "%q has %d runes", name, go_str_rune_count(name));
    misses++;
    return answer;
}

/* The answer is good until its entry is evicted. */
static GoStr ask(Cache cache, GoStr name) {
    const GoBuffer *answer = Cache_touch(cache, name);
    if (answer)
        return go_buffer_str(*answer);
    if (Cache_len(cache) == CAPACITY)
        Cache_take_oldest(cache, NULL);
    GoBuffer fresh = compute(name);
    Cache_put(cache, name, fresh);
    return go_buffer_str(fresh);
}

int main(void) {
    Cache cache = Cache_make(NULL, CAPACITY);
    int asked = 0;
    GoScanner lines = go_scanner_from_file(NULL, stdin);
    for (; go_scanner_next(&lines); asked++)
        GO_PRINTLN(ask(cache, lines.str));
    int error = lines.error;
    go_scanner_free(&lines);
    Cache_free(&cache);
    if (error)
        GO_FPRINTF(stderr, "lru: %s\n", strerror(error));
    else
        GO_PRINTF("%d of %d were ready\n", asked - misses, asked);
    return error != 0;
}
