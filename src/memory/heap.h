/* What lies behind go_heap() and go_heap_small_pages(). */
#ifndef GOBITS_SRC_MEMORY_HEAP_H
#define GOBITS_SRC_MEMORY_HEAP_H

#include <gobits/alloc.h>

#include "mapped.h"

/* As GoAlloc's resize. GO_SMALL_PAGES_ must be given in every call on a block, or in none. */
void *go_heap_resize_(void *block, size_t old_size, size_t new_size, size_t align,
                      GoPaging_ paging);

/* Whether the heap tries to map a block of this size. */
bool go_heap_is_large_(size_t size, GoPaging_ paging);

#endif
