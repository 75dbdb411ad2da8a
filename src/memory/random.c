/*
 * Random numbers for seeds and for the start of each loop. A system call for each would cost more
 * than a small map does, so the operating system seeds a counter, and the numbers are its hashes.
 *
 * Threads use different counters, chosen by the address of their stacks: that needs neither a lock
 * nor thread-local storage, which tcc cannot link. Two that share one may draw the same count, and
 * the address, which is hashed in too, then sets their numbers apart.
 */
#ifdef _WIN32
#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier): for rand_s */
#endif

#include <stdlib.h>
#ifdef __linux__
#include <sys/random.h>
#elif !defined(_WIN32)
void arc4random_buf(void *buf, size_t size); /* macOS and the BSDs hide it from strict C11 */
#endif

#include <gobits/hash.h>

#include "../platform/atomic.h"
#include "random.h"

#define RANDOM_COUNTER_BITS 6

static struct {
    _Alignas(GO_CACHE_LINE_) uint64_t count; /* 0 until seeded */
} random_counters[1 << RANDOM_COUNTER_BITS];

/* If the system refuses, the randomised address in go_random_ is all the secrecy there is. */
static uint64_t system_random(void) {
    unsigned halves[2] = {0, 0};
#ifdef _WIN32
    rand_s(&halves[0]);
    rand_s(&halves[1]);
#elif defined(__linux__)
    if (getrandom(halves, sizeof halves, GRND_NONBLOCK) < 0)
        return 0;
#else
    arc4random_buf(halves, sizeof halves);
#endif
    return (uint64_t)halves[0] << 32 | halves[1];
}

uint64_t go_random_(void) {
    char here;
    uint64_t stack = (uintptr_t)&here;
    size_t index = (size_t)((stack >> 16) * GO_MIX_FACTOR_ >> (64 - RANDOM_COUNTER_BITS));
    uint64_t count = GO_SHARED_LOAD_(random_counters[index].count);
    if (GO_UNLIKELY_(!count))
        count = system_random();
    GO_SHARED_STORE_(random_counters[index].count, count + GO_MIX_FACTOR_);
    return go_int_hash(count, stack);
}
