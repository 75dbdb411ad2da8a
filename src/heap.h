/* What the containers may ask about the heap beyond GoAlloc. */
#ifndef GOBITS_SRC_HEAP_H
#define GOBITS_SRC_HEAP_H

#include <gobits/alloc.h>

/* Whether alloc is a heap that grows a block of this size without copying its bytes. */
bool go_heap_remaps_(const GoAlloc *alloc, size_t size);

#endif
