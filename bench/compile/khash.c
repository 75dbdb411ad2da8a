#include <htslib/khash.h>

#include "sample.h"

/* Plain khash has one form. DECLARED is set for the contender that has the other. */
#if defined(DEFINITION)
KHASH_INIT2(words, , kh_cstr_t, int, 1, kh_str_hash_func, kh_str_hash_equal)
#elif defined(DECLARED)
KHASH_DECLARE(words, kh_cstr_t, int)
#else
KHASH_MAP_INIT_STR(words, int)
#endif

#if defined(DEFINITION)
/* Nothing else. */
#elif defined(PUTS)
#define PUT(key, value) (at = kh_put(words, map, key, &is_new), kh_val(map, at) = value)

long sample(const char *const *words) {
    khash_t(words) *map = kh_init(words);
    khint_t at;
    int is_new;
    EACH_PUT(PUT);
    at = kh_get(words, map, words[0]);
    long sum = (long)kh_size(map) + (at != kh_end(map) ? kh_val(map, at) : 0);
    kh_destroy(words, map);
    return sum;
}
#else
long sample(const char *const *words) {
    khash_t(words) *map = kh_init(words);
    for (int i = 0, is_new; words[i]; i++) {
        khint_t at = kh_put(words, map, words[i], &is_new);
        if (is_new)
            kh_key(map, at) = strdup(words[i]);
        kh_val(map, at) = i + 1;
    }
    khint_t at = kh_get(words, map, words[0]);
    long sum = at != kh_end(map) ? kh_val(map, at) : 0;
    at = kh_get(words, map, words[1]);
    if (at != kh_end(map)) {
        free((char *)kh_key(map, at));
        kh_del(words, map, at);
    }
    for (at = kh_begin(map); at != kh_end(map); at++) {
        if (kh_exist(map, at)) {
            sum += kh_key(map, at)[0] * kh_val(map, at);
            free((char *)kh_key(map, at));
        }
    }
    kh_destroy(words, map);
    return sum;
}
#endif
