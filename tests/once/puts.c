/* One put, and unless BASELINE is defined forty more, whose code the tests of this name measure. */
#include <gobits/buffer.h>
#include <gobits/map.h>

#include "once/forty.h"

#ifndef MAP /* each test gives its own */
#define MAP GO_MAP(Map, int, int)
#endif
MAP;

void many_puts(Map m, const Map_entry *entry) {
    Map_put(m, entry->key, entry->val);
#ifndef BASELINE
    FORTY(entry++; Map_put(m, entry->key, entry->val));
#endif
}
