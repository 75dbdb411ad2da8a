#include <gobits/map.h>

#include "sample.h"

#ifdef EXTERN
GO_MAP(GO_EXTERN(Words), GoStr, int);
#else
GO_MAP(Words, GoStr, int);
#endif

#if defined(DEFINITION)
GO_MAP_DEFINE(Words);
#elif defined(PUTS)
#define PUT(key, value) Words_put(map, GO_STR(key), value)

long sample(const char *const *words) {
    Words map = Words_make(NULL, 0);
    EACH_PUT(PUT);
    long sum = Words_len(map) + Words_get(map, go_str(words[0]));
    Words_free(&map);
    return sum;
}
#else
long sample(const char *const *words) {
    Words map = Words_make(NULL, 0);
    for (int i = 0; words[i]; i++)
        Words_put(map, go_str(words[i]), i + 1);
    long sum = Words_get(map, go_str(words[0]));
    Words_delete(map, go_str(words[1]));
    for (Words_iter it = Words_range(map); Words_next(&it);)
        sum += it.key.ptr[0] * it.val;
    Words_free(&map);
    return sum;
}
#endif
