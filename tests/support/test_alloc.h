/*
 * An allocator that counts, fails on demand, fills new memory with garbage, and checks that each
 * block comes back to its own allocator with the size and alignment it was given.
 */
#ifndef TESTS_SUPPORT_TEST_ALLOC_H
#define TESTS_SUPPORT_TEST_ALLOC_H

#include "support/testing.h"

GO_BEGIN_C_

typedef struct TestAlloc {
    GoAlloc alloc;
    size_t live_bytes, peak_bytes;
    ptrdiff_t live_blocks;
    ptrdiff_t requests; /* allocations and resizes asked for, refused ones included */
    ptrdiff_t refusals;
    ptrdiff_t fail_at; /* the request to refuse, counted from 1; 0 for none */
    bool keep_failing; /* refuse all later requests too */
} TestAlloc;

/* Resets *test and returns its allocator. */
const GoAlloc *test_alloc_init(TestAlloc *test);

/* Refuses the nth request from now, and with keep_failing all after it. n == 0 refuses none. */
void test_alloc_fail(TestAlloc *test, ptrdiff_t n, bool keep_failing);

GO_END_C_

#endif
