/* Memory outside the collector's own in which it must look for pointers. Any thread may call. */
#ifndef GOBITS_SRC_GC_ROOTS_H
#define GOBITS_SRC_GC_ROOTS_H

#include <gobits/internal/platform/compiler.h>

/* Returns false when out of memory. Neither of these needs the collector to have started. */
bool go_roots_add_(const void *start, size_t size);

/* Once it has returned, the memory may be freed. Memory that was never added is ignored. */
void go_roots_remove_(const void *start);

/* Has the collector, which must have started, look in them from now on, or no longer. */
void go_roots_show_(bool shown);

#endif
