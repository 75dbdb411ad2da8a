/* Threads for the tests, on POSIX and on Windows. Only the main thread may use cmocka. */
#ifndef TESTS_SYNC_THREADS_H
#define TESTS_SYNC_THREADS_H

#include "support/testing.h"

#include <gobits/sync_map.h>

GO_BEGIN_C_

#define MAX_THREADS 32

/* Each language warns of the other's way to initialise a struct with zeros. */
/* clang-format off */
#ifdef __cplusplus
#define ZEROS {}
#else
#define ZEROS {0}
#endif
/* clang-format on */

/* Runs body(0, ctx) to body(count - 1, ctx), each on a new thread, and waits for them all. */
void run_threads(int count, void (*body)(int index, void *ctx), void *ctx);

/* Lets other threads run, on a busy machine too. */
void give_way(void);

/* Adds to a counter that threads share, and returns its new value. */
long shared_add(long *counter, long amount);

/* Whether no lock of the map is held, and no seat taken. */
bool is_idle(const GoSyncMap_ *m);

void check_failed(const char *condition, const char *file, int line);

/* An assertion for any thread. It ends the program. */
#define check(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))

GO_END_C_

#endif
