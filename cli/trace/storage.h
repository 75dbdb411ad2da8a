/* What a slice, a string or a pointer points into. */
#ifndef CLI_TRACE_STORAGE_H
#define CLI_TRACE_STORAGE_H

#include "../go/machine.h"

/* A run of elements: a whole block, or an array that lies within a larger value. */
typedef struct Storage {
    Ref start;
    const Type *elem;
    int64_t len;
    bool whole;  /* it is all of its block */
    bool single; /* it is one value, and no array */
} Storage;

/* All of the block that the ref points into. */
Storage block_storage(const Machine *m, Ref ref);
/* The array of which the element at the ref is one. */
Storage array_storage(const Machine *m, Ref ref, const Type *elem);

static inline int64_t index_in(Storage storage, Ref ref) {
    return storage.elem->size ? (int64_t)(ref - storage.start) / storage.elem->size : 0;
}

/* The block's id, which it is given now if it has none. */
int block_id(Machine *m, Ref ref);

/* The way from the start of its block to the value at the ref, such as "[2].X". */
GoStr path_to(const Machine *m, GoArena *arena, Ref ref, const Type *type);

#endif
