/* The program that the soak test ages: a cache whose values own memory, and each way to evict. */
#ifndef TESTS_SOAK_SERVICE_H
#define TESTS_SOAK_SERVICE_H

#include "support/testing.h"

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);

typedef struct Value {
    uint64_t id; /* its key starts with the same number */
    GoBuffer text;
    IntVec numbers;
} Value;

void value_free(Value *value);
bool value_try_clone(const GoAlloc *alloc, Value from, Value *out);

GO_MAP(GO_EXTERN(Table), GoStr, GO_OWNED(Value, value_free, value_try_clone));
GO_SET(GO_EXTERN(Ids), uint64_t);

typedef enum Eviction {
    FIRST_OF_A_LOOP,
    TAKE_ANY,
    OLDEST_OF_A_SAMPLE,
    OLDEST_IN_A_QUEUE,
    NEXT_OF_AN_OPEN_LOOP,
    HALF_BY_DELETE_FUNC,
    CLEAR,
    EVICTIONS
} Eviction;

/* A steady use. Each length varies between half of the one given here and all of it. */
typedef struct Use {
    ptrdiff_t entries, key_len, text_len, numbers_len;
    Eviction eviction;
} Use;

enum { LONGEST_KEY = 400, LONGEST_TEXT = 1000 };

typedef struct Service {
    const GoAlloc *alloc;
    Table table;
    Ids ids;        /* those of the table's values */
    GoBuffer queue; /* for OLDEST_IN_A_QUEUE: each key, and a newline */
    Table_iter sweep;
    Use use;
    uint64_t random, next_id;
    int64_t operations; /* lookups, inserts, replacements and removals, in either map */
} Service;

/* With `collected`, the service frees no value. One service runs at a time. */
Service service_make(const GoAlloc *alloc, bool collected, uint64_t seed);
void service_free(Service *s);

/* Takes up a new use, and inserts or evicts until it has that many entries. */
void service_change(Service *s, Use use);
/* Inserts n entries, evicting as it must, and rewrites some of them. */
void service_churn(Service *s, ptrdiff_t n);
/* Inserts entries up to the number of its use, which some evictions leave it far below. */
void service_fill(Service *s);
void service_shrink(Service *s);

/* A new service with the same contents, and buckets for at least `hint` entries. */
Service service_copy(const GoAlloc *alloc, const Service *s, ptrdiff_t hint);

#endif
