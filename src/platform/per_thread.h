/*
 * Variables of which each thread has its own, all zeros at first, on every compiler:
 *
 *     GO_PER_THREAD_(Tally, go_tally_);
 *     Tally *mine = GO_THIS_THREAD_(go_tally_);
 *
 * Where there is GO_THREAD_LOCAL_, the name is such a variable, and is GO_ONE_PER_PROCESS_, so a
 * header may declare it too and read it inline. Elsewhere a thread's first use allocates, and
 * aborts if it cannot. Nothing of the caller's runs when a thread ends.
 */
#ifndef GOBITS_SRC_PLATFORM_PER_THREAD_H
#define GOBITS_SRC_PLATFORM_PER_THREAD_H

#include <gobits/internal/platform/ordered.h>

#include "process.h"

#ifdef GO_THREAD_LOCAL_

#define GO_PER_THREAD_(T, name) GO_ONE_PER_PROCESS_ GO_THREAD_LOCAL_ T name
#define GO_THIS_THREAD_(name) (&(name))

#else

/* The system's key to one such variable. */
typedef struct GoThreadKey_ {
    uint32_t is_made;
    uintptr_t key;
    struct GoThreadKey_ *next;
} GoThreadKey_;

void *go_this_thread_(GoThreadKey_ *key, size_t size);

#define GO_PER_THREAD_(T, name)                                                                    \
    static struct {                                                                                \
        GoThreadKey_ key;                                                                          \
        T *typed;                                                                                  \
    } name
#define GO_THIS_THREAD_(name)                                                                      \
    ((__typeof__((name).typed))go_this_thread_(&(name).key, sizeof *(name).typed))

#endif

#endif
