/* Random numbers for seeds and for the start of each loop. */
#ifndef GOBITS_SRC_MEMORY_RANDOM_H
#define GOBITS_SRC_MEMORY_RANDOM_H

#include <gobits/internal/platform/compiler.h>

/* Unpredictable, and different each time and in each process. Any thread may call it. */
uint64_t go_random_(void);

#endif
