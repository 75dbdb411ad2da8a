/* Single runes. Whole texts are in utf8_text.c. */
#include <gobits/utf8.h>

#include "utf8_last.h"

int32_t go_utf8_decode_last_(GoStr s, int *width) {
    int bytes = 0;
    int32_t rune = s.len > 0 ? utf8_decode_last(s, &bytes) : GO_RUNE_ERROR;
    if (width)
        *width = bytes;
    return rune;
}
