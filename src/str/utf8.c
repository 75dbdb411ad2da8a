/* Single runes. Whole texts are in utf8_text.c. */
#include <gobits/utf8.h>

#include "output.h"
#include "utf8_last.h"

/* The parentheses keep off the macro of the same name. */
int(go_rune_encode)(char *buf, int32_t rune) {
    return go_utf8_encode_((uint8_t *)buf, rune);
}

GoByteSlice go_append_rune_(GoArena *arena, uint8_t *ptr, ptrdiff_t len, ptrdiff_t cap,
                            int32_t rune, GoOnFailure_ on_failure) {
    GoByteSlice bytes = {ptr, len, cap};
    rune = go_rune_valid(rune) ? rune : GO_RUNE_ERROR;
    char *to = output_take((Output){arena, &bytes, on_failure}, (uint64_t)go_rune_len(rune));
    if (!to)
        return (GoByteSlice){NULL, -1, 0};
    go_rune_encode(to, rune);
    return bytes;
}

int32_t(go_str_decode_last)(GoStr s, int *width) {
    int bytes = 0;
    int32_t rune = s.len > 0 ? utf8_decode_last(s, &bytes) : GO_RUNE_ERROR;
    if (width)
        *width = bytes;
    return rune;
}
