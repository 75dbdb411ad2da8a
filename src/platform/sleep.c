#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for syscall and nanosleep */
#endif

#include "sleep.h"

#include <errno.h>
#include <time.h>

#include "atomic.h"

#if defined(__linux__)

#include <sys/syscall.h>
#include <unistd.h>

/* The numbers of <linux/futex.h>, which musl's compiler does not come with. */
#define SLEEP_FUTEX_WAIT 128
#define SLEEP_FUTEX_WAKE 129

/*
 * Threads mostly sleep because a holder was preempted, and then all can go on. Waking one at a time
 * left cores idle, and took 8% longer on 16 threads. The bound keeps an unlock short.
 */
#define SLEEP_WAKE_AT_ONCE 16L

/* The older call takes a time of two longs, whatever time_t is. Newer 32-bit systems lack it. */
#ifdef SYS_futex
#define SLEEP_FUTEX SYS_futex
#else
#define SLEEP_FUTEX SYS_futex_time64
#endif
#if defined(SYS_futex) && !defined(__x86_64__)
typedef long KernelTime;
#else
typedef int64_t KernelTime;
#endif

void go_sleep_on_(uint32_t *word, unsigned milliseconds) {
    int saved_errno = errno;
    const KernelTime limit[2] = {0, (KernelTime)milliseconds * 1000000};
    syscall(SLEEP_FUTEX, word, (long)SLEEP_FUTEX_WAIT, 1L, limit);
    errno = saved_errno;
}

void go_wake_on_(uint32_t *word) {
    int saved_errno = errno;
    syscall(SLEEP_FUTEX, word, (long)SLEEP_FUTEX_WAKE, SLEEP_WAKE_AT_ONCE);
    errno = saved_errno;
}

#elif defined(_WIN32)

/* As in <windows.h>, whose macros would spill into the other sources of the two-file form. */
struct _RTL_SRWLOCK;
struct _RTL_CONDITION_VARIABLE;
__declspec(dllimport) void __stdcall AcquireSRWLockExclusive(struct _RTL_SRWLOCK *);
__declspec(dllimport) void __stdcall ReleaseSRWLockExclusive(struct _RTL_SRWLOCK *);
__declspec(dllimport) void __stdcall WakeAllConditionVariable(struct _RTL_CONDITION_VARIABLE *);
__declspec(dllimport) int __stdcall SleepConditionVariableSRW(struct _RTL_CONDITION_VARIABLE *,
                                                              struct _RTL_SRWLOCK *, unsigned long,
                                                              unsigned long);

/* WaitOnAddress needs a library of its own, so words share condition variables instead. */
#define SLEEP_ROOMS 61

typedef struct SleepRoom {
    void *lock, *condition; /* each is one pointer, and starts as zero */
} SleepRoom;

static SleepRoom *sleep_room_of(const uint32_t *word) {
    static SleepRoom rooms[SLEEP_ROOMS];
    return &rooms[(uintptr_t)word % SLEEP_ROOMS];
}

void go_sleep_on_(uint32_t *word, unsigned milliseconds) {
    SleepRoom *room = sleep_room_of(word);
    AcquireSRWLockExclusive((void *)&room->lock);
    if (GO_SHARED_LOAD_(*word) == 1)
        SleepConditionVariableSRW((void *)&room->condition, (void *)&room->lock, milliseconds, 0);
    ReleaseSRWLockExclusive((void *)&room->lock);
}

void go_wake_on_(uint32_t *word) {
    SleepRoom *room = sleep_room_of(word);
    AcquireSRWLockExclusive((void *)&room->lock);
    WakeAllConditionVariable((void *)&room->condition);
    ReleaseSRWLockExclusive((void *)&room->lock);
}

#else

/* Other systems have no common way to wake a thread, so it sleeps a twentieth of the time. */
void go_sleep_on_(uint32_t *word, unsigned milliseconds) {
    int saved_errno = errno;
    struct timespec nap = {0, (long)milliseconds * 50000};
    if (GO_SHARED_LOAD_(*word) == 1)
        nanosleep(&nap, NULL);
    errno = saved_errno;
}

void go_wake_on_(uint32_t *word) {
    (void)word;
}

#endif
