/* A map whose larger functions are compiled as C, and whose callbacks are C++. */
#ifndef TESTS_SYNC_EXCEPTIONS_H
#define TESTS_SYNC_EXCEPTIONS_H

#include "threads.h"

GO_BEGIN_C_
/* Each may throw. */
bool same_key(int a, int b);
bool copy_value(const GoAlloc *alloc, int from, int *out);
void drop_value(int *val);
GO_END_C_

static inline uint64_t hash_key(int key, uint64_t seed) {
    return go_int_hash((uint64_t)key, seed);
}

GO_MAP_CUSTOM(GO_EXTERN(ForeignMap), int, GO_OWNED(int, drop_value, copy_value), hash_key,
              same_key);
GO_SYNC_MAP(GO_EXTERN(Foreign), ForeignMap);

#endif
