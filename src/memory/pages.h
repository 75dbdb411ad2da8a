/* Memory mapped straight from the kernel, for the heap's large blocks. */
#ifndef GOBITS_SRC_MEMORY_PAGES_H
#define GOBITS_SRC_MEMORY_PAGES_H

#include <gobits/internal/platform/compiler.h>

#ifdef __linux__
#define GO_HAVE_PAGES_ 1
#else
#define GO_HAVE_PAGES_ 0
#endif

/* The size of a huge page. Every mapping of this size or more is aligned to it. */
#define GO_HUGE_PAGE_ ((size_t)2 << 20)

/* As GoAlloc's resize. Growing moves page tables, never bytes. */
void *go_pages_resize_(void *ptr, size_t old_size, size_t new_size, bool huge);

#endif
