/*
 * Random numbers for seeds and for the start of each loop. A system call for each would cost more
 * than a small map does, so the operating system seeds a counter, and the numbers are its hashes.
 *
 * Threads use different counters, chosen by the address of their stacks: that needs neither a lock
 * nor thread-local storage, which tcc cannot link. Two that share one may draw the same count, and
 * the address, which is hashed in too, then sets their numbers apart.
 *
 * A forked process must not go on from its parent's counts. Linux wipes the counters in the child,
 * which then seeds them again. Where the system cannot, each draw compares process ids.
 */
#include "random.h"

#include <gobits/hash.h>

#include "../platform/atomic.h"
#include "../platform/process.h"

#define RANDOM_COUNTER_BITS 6
#define RANDOM_BYTES GO_ROUND_UP_(sizeof(RandomCounter) << RANDOM_COUNTER_BITS, GO_WIPE_UNIT_)
#define RANDOM_ANY_PROCESS (-1L)

/* Each field is one word, since some 32-bit processors cannot share a wider one without a lock. */
typedef struct RandomCounter {
    _Alignas(GO_CACHE_LINE_) uintptr_t count; /* 0 until seeded */
    uintptr_t secret; /* the half of the seed that a 32-bit count has no room for */
    long process;     /* the id of the one that seeded it, or RANDOM_ANY_PROCESS if forks wipe it */
} RandomCounter;

/* They fill whole pages of a static. A mapping would be leaked when a plugin is unloaded. */
static RandomCounter *random_counters(void) {
    static RandomCounter storage[(RANDOM_BYTES + GO_WIPE_UNIT_) / sizeof(RandomCounter) + 1];
    return (RandomCounter *)((char *)storage + (-(uintptr_t)storage & (GO_WIPE_UNIT_ - 1)));
}

/* Seeds the counter unless this process already has, and returns its count. */
GO_OUTLINE_ uintptr_t random_seeded_count(RandomCounter *counter) {
    uintptr_t count = GO_SHARED_LOAD_(counter->count);
    long process = go_process_id_();
    if (count && GO_SHARED_LOAD_(counter->process) == process)
        return count;
    bool wiped = go_wipe_on_fork_(random_counters(), RANDOM_BYTES);
    /* If the system refuses, randomised addresses are all the secrecy there is. */
    uint64_t seed = go_int_hash(go_system_random_() ^ (uintptr_t)counter, (uint64_t)process);
    GO_SHARED_STORE_(counter->secret, (uintptr_t)(seed >> 32));
    GO_SHARED_STORE_(counter->process, wiped ? RANDOM_ANY_PROCESS : process);
    return (uintptr_t)seed;
}

uint64_t go_random_(void) {
    char here;
    uint64_t stack = (uintptr_t)&here;
    RandomCounter *counter =
        random_counters() + ((stack >> 16) * GO_MIX_FACTOR_ >> (64 - RANDOM_COUNTER_BITS));
    uintptr_t count = GO_SHARED_LOAD_(counter->count);
    if (GO_UNLIKELY_(!count || GO_SHARED_LOAD_(counter->process) != RANDOM_ANY_PROCESS))
        count = random_seeded_count(counter);
    GO_SHARED_STORE_(counter->count, count + (uintptr_t)GO_MIX_FACTOR_);
    return go_int_hash(count, stack ^ (uint64_t)GO_SHARED_LOAD_(counter->secret) << 32);
}
