#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for syscall and the clock */
#endif

#include "sleep.h"

#include <errno.h>
#include <time.h>

#include "atomic.h"

#ifndef _WIN32
uint64_t go_microseconds_(void) {
    struct timespec now = {0, 0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}
#endif

#if defined(__linux__)

#include <sys/syscall.h>
#include <unistd.h>

/* The private, bitset operations of <linux/futex.h>, which musl's compiler does not come with. */
#define SLEEP_FUTEX_WAIT 137L
#define SLEEP_FUTEX_WAKE 138L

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

void go_sleep_on_(uint32_t *word, uint32_t seen, uint32_t bells, uint64_t until) {
    int saved_errno = errno;
    const KernelTime limit[2] = {(KernelTime)(until / 1000000),
                                 (KernelTime)(until % 1000000 * 1000)};
    syscall(SLEEP_FUTEX, word, SLEEP_FUTEX_WAIT, (long)seen, limit, NULL, (long)bells);
    errno = saved_errno;
}

void go_wake_on_(uint32_t *word, uint32_t bells) {
    int saved_errno = errno;
    syscall(SLEEP_FUTEX, word, SLEEP_FUTEX_WAKE, (long)INT32_MAX, NULL, NULL, (long)bells);
    errno = saved_errno;
}

#elif defined(_WIN32)

/* As in <windows.h>, whose macros would spill into the other sources of the two-file form. */
union _LARGE_INTEGER;
struct _RTL_SRWLOCK;
struct _RTL_CONDITION_VARIABLE;
__declspec(dllimport) int __stdcall QueryPerformanceCounter(union _LARGE_INTEGER *);
__declspec(dllimport) int __stdcall QueryPerformanceFrequency(union _LARGE_INTEGER *);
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

uint64_t go_microseconds_(void) {
    uint64_t ticks, per_second;
    QueryPerformanceCounter((void *)&ticks);
    QueryPerformanceFrequency((void *)&per_second);
    return ticks / per_second * 1000000 + ticks % per_second * 1000000 / per_second;
}

void go_sleep_on_(uint32_t *word, uint32_t seen, uint32_t bells, uint64_t until) {
    (void)bells;
    SleepRoom *room = sleep_room_of(word);
    uint64_t now = go_microseconds_();
    AcquireSRWLockExclusive((void *)&room->lock);
    if (GO_SHARED_LOAD_(*word) == seen && now < until)
        SleepConditionVariableSRW((void *)&room->condition, (void *)&room->lock,
                                  (unsigned long)(until - now + 999) / 1000, 0);
    ReleaseSRWLockExclusive((void *)&room->lock);
}

void go_wake_on_(uint32_t *word, uint32_t bells) {
    (void)bells;
    SleepRoom *room = sleep_room_of(word);
    AcquireSRWLockExclusive((void *)&room->lock);
    WakeAllConditionVariable((void *)&room->condition);
    ReleaseSRWLockExclusive((void *)&room->lock);
}

#else

/* Other systems have no common way to wake a thread, so it takes short naps. */
void go_sleep_on_(uint32_t *word, uint32_t seen, uint32_t bells, uint64_t until) {
    (void)bells, (void)until;
    int saved_errno = errno;
    struct timespec nap = {0, 50000};
    if (GO_SHARED_LOAD_(*word) == seen)
        nanosleep(&nap, NULL);
    errno = saved_errno;
}

void go_wake_on_(uint32_t *word, uint32_t bells) {
    (void)word, (void)bells;
}

#endif
