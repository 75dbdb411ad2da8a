/* The collector must know each thread that uses it, to stop it and to look in its stack. */
#ifndef GOBITS_SRC_GC_THREADS_H
#define GOBITS_SRC_GC_THREADS_H

#include <gobits/internal/platform/compiler.h>

/* Whether bdwgc can be started on this thread. Where the system does not say, it is trusted. */
bool go_gc_is_main_thread_(void);

/* Comes before the collector starts, so that it adds no threads of its own to the process. */
void go_gc_start_no_threads_(void);

/* Comes after the collector has started. Returns false if the system refuses. */
bool go_gc_threads_start_(void);

/* Comes before the library is unloaded. */
void go_gc_threads_stop_(void);

/* Makes the calling thread known until it ends, with the program's thread-local variables. */
void go_gc_know_thread_(void);

#endif
