/* For compilers without GO_THREAD_LOCAL_: tcc, MSVC, and MinGW, where it needs a library. */
#include "per_thread.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "atomic.h"

#ifndef GO_THREAD_LOCAL_

#ifdef _WIN32

/* As in <windows.h>, whose macros would spill into the other sources of the two-file form. */
__declspec(dllimport) unsigned long __stdcall FlsAlloc(void(__stdcall *)(void *));
__declspec(dllimport) int __stdcall FlsFree(unsigned long);
__declspec(dllimport) void *__stdcall FlsGetValue(unsigned long);
__declspec(dllimport) int __stdcall FlsSetValue(unsigned long, void *);

static void __stdcall thread_value_free(void *value) {
    free(value);
}

static bool thread_key_make(uintptr_t *key) {
    *key = FlsAlloc(thread_value_free);
    return *key != (unsigned long)-1;
}

#define THREAD_KEY_FREE(key) FlsFree((unsigned long)(key))
#define THREAD_KEY_GET(key) FlsGetValue((unsigned long)(key))
#define THREAD_KEY_SET(key, value) (FlsSetValue((unsigned long)(key), value) != 0)

#else

#include <pthread.h>

static bool thread_key_make(uintptr_t *key) {
    pthread_key_t made = 0;
    bool succeeded = pthread_key_create(&made, free) == 0;
    *key = (uintptr_t)made;
    return succeeded;
}

#define THREAD_KEY_FREE(key) pthread_key_delete((pthread_key_t)(key))
#define THREAD_KEY_GET(key) pthread_getspecific((pthread_key_t)(key))
#define THREAD_KEY_SET(key, value) (pthread_setspecific((pthread_key_t)(key), value) == 0)

#endif

static uint32_t thread_keys_lock;
static GoThreadKey_ *thread_keys;

/* A panic would need these variables itself. */
static void thread_storage_check(bool succeeded) {
    if (!succeeded) {
        fputs("fatal error: out of thread-local storage\n", stderr);
        abort();
    }
}

void *go_this_thread_(GoThreadKey_ *key, size_t size) {
    void *value = GO_OBSERVE_(key->is_made) ? THREAD_KEY_GET(key->key) : NULL;
    if (GO_LIKELY_(value))
        return value;
    int saved_errno = errno;
    go_brief_lock_(&thread_keys_lock);
    if (!key->is_made) {
        thread_storage_check(thread_key_make(&key->key));
        key->next = thread_keys;
        thread_keys = key;
        GO_PUBLISH_(key->is_made, 1);
    }
    go_brief_unlock_(&thread_keys_lock);
    value = calloc(1, size);
    thread_storage_check(value && THREAD_KEY_SET(key->key, value));
    errno = saved_errno;
    return value;
}

/* Or a thread that ends later would call into a plugin that has gone. */
GO_AT_UNLOAD_ GO_UNUSED_ static void thread_keys_free(void) {
    for (; thread_keys; thread_keys = thread_keys->next) {
        thread_keys->is_made = 0;
        THREAD_KEY_FREE(thread_keys->key);
    }
}

#endif
