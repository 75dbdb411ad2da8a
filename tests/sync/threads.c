#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <time.h>
#endif

#include "threads.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Thread {
    void (*body)(int index, void *ctx);
    void *ctx;
    int index;
#ifdef _WIN32
    HANDLE handle;
#else
    pthread_t handle;
#endif
} Thread;

#ifdef _WIN32
static DWORD WINAPI enter(void *argument) {
    Thread *thread = argument;
    thread->body(thread->index, thread->ctx);
    return 0;
}

static bool start(Thread *thread) {
    thread->handle = CreateThread(NULL, 0, enter, thread, 0, NULL);
    return thread->handle != NULL;
}

static bool join(Thread *thread) {
    return WaitForSingleObject(thread->handle, INFINITE) == 0 && CloseHandle(thread->handle);
}

void give_way(void) {
    Sleep(1);
}
#else
static void *enter(void *argument) {
    Thread *thread = argument;
    thread->body(thread->index, thread->ctx);
    return NULL;
}

static bool start(Thread *thread) {
    return pthread_create(&thread->handle, NULL, enter, thread) == 0;
}

static bool join(Thread *thread) {
    return pthread_join(thread->handle, NULL) == 0;
}

void give_way(void) {
    const struct timespec moment = {0, 1000};
    nanosleep(&moment, NULL);
}
#endif

void run_threads(int count, void (*body)(int index, void *ctx), void *ctx) {
    Thread threads[MAX_THREADS];
    assert_in_range(count, 1, MAX_THREADS);
    for (int i = 0; i < count; i++) {
        threads[i] = (Thread){.body = body, .ctx = ctx, .index = i};
        check(start(&threads[i]));
    }
    for (int i = 0; i < count; i++)
        check(join(&threads[i]));
}

long shared_add(long *counter, long amount) {
#if GO_GNU_
    return __atomic_add_fetch(counter, amount, __ATOMIC_SEQ_CST);
#else
    static uint32_t busy;
    while (go_exchange_(&busy, 1))
        give_way();
    long sum = *counter += amount;
    go_exchange_(&busy, 0);
    return sum;
#endif
}

bool is_idle(const GoSyncMap_ *m) {
    uint32_t held = m->lock.held;
    for (size_t i = 0; i < GO_SEATS_; i++)
        held |= m->seats[i].lock.held;
    for (int i = 0; i < GO_SHARDS_; i++)
        held |= m->signs[i].shard ? m->signs[i].shard->lock.held : 0;
    return !held;
}

void check_failed(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}
