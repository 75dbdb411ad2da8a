/*
 * Where formatted text goes: into a new string, as with Go's Format functions, or onto the end of a
 * byte slice, as with its Append functions. A formatter measures its text, takes room for it,
 * writes it, and returns it or STR_FAILED.
 */
#ifndef GOBITS_SRC_STRINGS_OUTPUT_H
#define GOBITS_SRC_STRINGS_OUTPUT_H

#include <gobits/slice.h>

#include "result.h"

typedef struct Output {
    GoArena *arena;
    GoByteSlice *bytes; /* NULL for a new string */
    GoOnFailure_ on_failure;
} Output;

/* Room for exactly `len` > 0 bytes, which the caller must write, or NULL. */
GO_INLINE_ char *output_take(Output output, uint64_t len) {
    static const GoSliceType_ byte_type = {.size = 1, .align = 1, .growth = GO_GROWTH_1_18};
    GoByteSlice *bytes = output.bytes;
    if (!bytes || GO_UNLIKELY_(len > GO_MAX_ALLOC_)) /* str_take refuses that length */
        return str_take(output.arena, len, output.on_failure);
    ptrdiff_t old_len = bytes->len;
    if (GO_UNLIKELY_((ptrdiff_t)len > bytes->cap - old_len)) {
        GoStorage_ grown = go_slice_grow_(&byte_type, output.arena, bytes->ptr, old_len, bytes->cap,
                                          (ptrdiff_t)len, output.on_failure);
        if (!grown.ptr)
            return NULL;
        bytes->ptr = grown.ptr;
        bytes->cap = grown.cap;
    }
    bytes->len = old_len + (ptrdiff_t)len;
    return (char *)bytes->ptr + old_len;
}

/* Ends the try_ form of an append, as str_deliver ends that of a new string. */
GO_INLINE_ bool output_deliver(GoStr appended, const GoByteSlice *bytes, GoByteSlice *out) {
    if (appended.len >= 0)
        *out = *bytes;
    return appended.len >= 0;
}

#endif
