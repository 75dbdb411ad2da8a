/*
 * One pointer for each thread, NULL at first, for compilers that have no GO_THREAD_LOCAL_. It is a
 * static, so only one source may include this. go_per_thread_prepare_ must have succeeded, once,
 * before the others are called.
 */
#ifndef GOBITS_SRC_PLATFORM_PER_THREAD_H
#define GOBITS_SRC_PLATFORM_PER_THREAD_H

#include <gobits/internal/platform/compiler.h>

#ifdef _WIN32

/* MinGW's _Thread_local needs a threads library. These are as in <windows.h>. */
__declspec(dllimport) unsigned long __stdcall TlsAlloc(void);
__declspec(dllimport) void *__stdcall TlsGetValue(unsigned long);
__declspec(dllimport) int __stdcall TlsSetValue(unsigned long, void *);

static unsigned long per_thread_key;

static inline bool go_per_thread_prepare_(void) {
    per_thread_key = TlsAlloc();
    return per_thread_key != (unsigned long)-1;
}

static inline void *go_per_thread_get_(void) {
    return TlsGetValue(per_thread_key);
}

static inline void go_per_thread_set_(void *pointer) {
    TlsSetValue(per_thread_key, pointer);
}

#else

#include <pthread.h>

static pthread_key_t per_thread_key;

static inline bool go_per_thread_prepare_(void) {
    return pthread_key_create(&per_thread_key, NULL) == 0;
}

static inline void *go_per_thread_get_(void) {
    return pthread_getspecific(per_thread_key);
}

static inline void go_per_thread_set_(void *pointer) {
    pthread_setspecific(per_thread_key, pointer);
}

#endif

#endif
