/* Decoding a whole text, in two passes: count its runes, find room for them, and write them. */
#ifndef GOBITS_SRC_UTF8_TEXT_H
#define GOBITS_SRC_UTF8_TEXT_H

#include <gobits/str.h>

typedef struct GoRuneCount_ {
    ptrdiff_t runes;
    bool valid;
} GoRuneCount_;

GoRuneCount_ go_utf8_count_(GoStr s);

/* `count` is that of s, and `out` has room for that many runes. */
void go_utf8_decode_all_(GoStr s, GoRuneCount_ count, int32_t *out);

#endif
