/*
 * A *history* is what several threads asked of a map, what they were told, and when. It is
 * *linearizable* if its calls can be put in one order that a plain map would answer alike, and in
 * which a call that returned before another began comes first.
 */
#ifndef TESTS_SYNC_HISTORY_H
#define TESTS_SYNC_HISTORY_H

#include "support/testing.h"

GO_BEGIN_C_

#define HISTORY_THREADS 4
#define HISTORY_KEYS 4

typedef enum Verb {
    LOAD,
    VISIT,
    STORE,
    SWAP,
    LOAD_OR_STORE,
    REMOVE,
    LOAD_AND_DELETE,
    COMPARE_AND_SWAP,
    COMPARE_AND_DELETE,
    UPDATE, /* gives the value, and removes it if it is odd, or else sets it to `val` */
    SWEEP,  /* a pass that tests this key alone: gives the value, and removes it if it is odd */
    CLEAR
} Verb;

/* Values are positive, and 0 stands for none. */
typedef struct Call {
    Verb verb;
    int key, val, old;
    int answer; /* the value that it gave, or 1 if it gives only a truth and said yes */
    long began, ended;
} Call;

typedef struct History {
    const Call *calls[HISTORY_THREADS]; /* each thread's, in order */
    int len[HISTORY_THREADS];
} History;

/* Does the call to a plain map, an array by key, and returns its answer. */
int answer_of_model(int model[HISTORY_KEYS], const Call *call);

/* The map starts empty. */
bool is_linearizable(const History *history);

GO_END_C_

#endif
