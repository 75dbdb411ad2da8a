/*
 * Waiting for a lock, and passing it on to those who wait.
 *
 * Each thread in line has a *ticket*, the number after that of the one before it. Only the holder
 * of the lock leaves the line, so the first ticket does not change under an unlock.
 *
 *     held      0: free    1: held    2 + ticket: handed to that ticket
 *     waiting   | the first ticket: 16 bits | the length of the line: 15 | someone sleeps: 1 |
 */
#include "lock.h"

#include "../platform/sleep.h"

#define LOCK_HANDED 2U
#define LOCK_SLEEPERS 1U
#define LOCK_ONE_IN_LINE 2U
#define LOCK_LINE 0xfffeU
#define LOCK_TICKET_SHIFT 16

/* A holder that is running is done in well under this. One that is not needs our core. */
#define LOCK_SPINS 128
/* A line serves everyone, but slowly, since each turn waits for a thread to wake. */
#define LOCK_PATIENCE_US 1000
/* In line the limit on a sleep doubles, so a missed wake costs about as much as the wait so far. */
#define LOCK_LONGEST_SLEEP_US 64000

/* A handover wakes one thread in a line of up to 31, and none of those who are not in line. */
#define LOCK_BELL_OF_SLEEPERS ((uint32_t)1 << 31)
#define LOCK_EVERY_BELL UINT32_MAX

static uint32_t lock_bell_of(uint32_t ticket) {
    return (uint32_t)1 << ticket % 31;
}

static uint32_t lock_first_ticket(uint32_t waiting) {
    return waiting >> LOCK_TICKET_SHIFT;
}

static bool lock_by_spinning(GoLock_ *lock) {
    for (int spin = 0; spin < LOCK_SPINS; spin++) {
        if (!GO_PEEK_(lock->held) && go_lock_try_(lock))
            return true;
        go_spin_pause_();
    }
    return false;
}

static bool lock_changes_soon(GoLock_ *lock, uint32_t held) {
    for (int spin = 0; spin < LOCK_SPINS; spin++) {
        if (GO_OBSERVE_(lock->held) != held)
            return true;
        go_spin_pause_();
    }
    return false;
}

bool go_lock_frees_soon_(GoLock_ *lock) {
    uint32_t held = GO_PEEK_(lock->held);
    return !held || lock_changes_soon(lock, held);
}

/* Sleeps unless the lock is no longer `held` in that way. */
static void lock_sleep(GoLock_ *lock, uint32_t held, uint64_t until) {
    uint32_t waiting;
    do
        waiting = GO_PEEK_(lock->waiting);
    while (!go_replace_(&lock->waiting, waiting, waiting | LOCK_SLEEPERS));
    go_sleep_on_(&lock->held, held, LOCK_BELL_OF_SLEEPERS, until);
}

void go_lock_wait_while_(GoLock_ *lock, uint32_t held) {
    while (!lock_changes_soon(lock, held))
        lock_sleep(lock, held, go_microseconds_() + LOCK_PATIENCE_US);
}

/* False if the line is full, or has just changed. */
static bool lock_join_line(GoLock_ *lock, uint32_t *ticket) {
    uint32_t waiting = GO_PEEK_(lock->waiting), line = waiting & LOCK_LINE;
    *ticket = (uint16_t)(lock_first_ticket(waiting) + line / LOCK_ONE_IN_LINE);
    return line != LOCK_LINE && go_replace_(&lock->waiting, waiting, waiting + LOCK_ONE_IN_LINE);
}

/* The first in line may also find the lock free, if the last unlock did not yet see the line. */
static void lock_wait_in_line(GoLock_ *lock, uint32_t ticket) {
    for (uint64_t limit = LOCK_PATIENCE_US;; limit *= limit < LOCK_LONGEST_SLEEP_US ? 2 : 1) {
        uint32_t held = GO_OBSERVE_(lock->held);
        bool first = lock_first_ticket(GO_OBSERVE_(lock->waiting)) == ticket;
        if (first && (!held || held == LOCK_HANDED + ticket) && go_replace_(&lock->held, held, 1))
            break;
        go_sleep_on_(&lock->held, held, lock_bell_of(ticket), go_microseconds_() + limit);
    }
    uint32_t waiting;
    do
        waiting = GO_PEEK_(lock->waiting);
    while (!go_replace_(&lock->waiting, waiting,
                        waiting + (1U << LOCK_TICKET_SHIFT) - LOCK_ONE_IN_LINE));
}

void go_lock_wait_(GoLock_ *lock) {
    for (uint64_t due = 0; !lock_by_spinning(lock);) {
        uint64_t now = go_microseconds_();
        due = due ? due : now + LOCK_PATIENCE_US;
        uint32_t held = GO_PEEK_(lock->held), ticket;
        if (now >= due && lock_join_line(lock, &ticket)) {
            lock_wait_in_line(lock, ticket);
            return;
        }
        if (held)
            lock_sleep(lock, held, due);
    }
}

/* With nobody in line, all who sleep are woken: a holder was preempted, and all can soon go on. */
void go_unlock_for_waiters_(GoLock_ *lock) {
    uint32_t waiting;
    do
        waiting = GO_OBSERVE_(lock->waiting);
    while (!(waiting & LOCK_LINE) && !go_replace_(&lock->waiting, waiting, 0));
    uint32_t first = lock_first_ticket(waiting);
    bool hands_over = waiting & LOCK_LINE;
    go_tell_releasing_(&lock->held);
    GO_PUBLISH_(lock->held, hands_over ? LOCK_HANDED + first : 0);
    go_wake_on_(&lock->held, hands_over ? lock_bell_of(first) : LOCK_EVERY_BELL);
}
