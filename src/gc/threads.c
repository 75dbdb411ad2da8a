#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr and syscall */
#endif
#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS

#include "threads.h"

#include <gobits/panic.h>

#include <gc/gc.h>
#include <pthread.h>
#include <stdlib.h>

#include "roots.h"

#ifdef __linux__
#include <link.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

/* What to undo when a thread ends. */
typedef struct KnownThread {
    const void *thread_locals;
    bool was_registered_by_us;
    bool is_ending;
} KnownThread;

static pthread_key_t known_threads;

#ifdef __linux__

bool go_gc_is_main_thread_(void) {
    return syscall(SYS_gettid) == getpid();
}

/* The first module is the program. A plugin's thread-locals could be freed without our knowing. */
static int add_thread_locals_of(struct dl_phdr_info *module, size_t size, void *known) {
    (void)size;
    for (int i = 0; module->dlpi_tls_data && i < module->dlpi_phnum; i++)
        if (module->dlpi_phdr[i].p_type == PT_TLS &&
            go_roots_add_(module->dlpi_tls_data, module->dlpi_phdr[i].p_memsz))
            ((KnownThread *)known)->thread_locals = module->dlpi_tls_data;
    return 1;
}

static void add_thread_locals(KnownThread *known) {
    dl_iterate_phdr(add_thread_locals_of, known);
}

#else

bool go_gc_is_main_thread_(void) {
    return true;
}

static void add_thread_locals(KnownThread *known) {
    (void)known;
}

#endif

/* It waits one round, since the program's own destructors may still use what they hold. */
static void thread_forget(void *value) {
    KnownThread *known = value;
    if (!known->is_ending) {
        known->is_ending = true;
        pthread_setspecific(known_threads, known);
        return;
    }
    if (known->thread_locals)
        go_roots_remove_(known->thread_locals);
    if (known->was_registered_by_us && GC_thread_is_registered())
        GC_unregister_my_thread();
    free(known);
}

void go_gc_start_no_threads_(void) {
#if GC_VERSION_MAJOR * 100 + GC_VERSION_MINOR >= 802
    GC_set_markers_count(1);
#endif
}

bool go_gc_threads_start_(void) {
    GC_allow_register_threads();
    return pthread_key_create(&known_threads, thread_forget) == 0;
}

void go_gc_threads_stop_(void) {
    pthread_key_delete(known_threads);
}

GO_OUTLINE_ void thread_introduce(void) {
    struct GC_stack_base stack;
    bool is_new = !GC_thread_is_registered();
    if (is_new && GC_get_stack_base(&stack) != GC_SUCCESS)
        go_panic_(GO_PANIC_MISUSE, "the collector cannot find this thread's stack: define "
                                   "GC_THREADS and include <gc.h> where the thread is created");
    KnownThread *known = calloc(1, sizeof *known);
    if (!known || pthread_setspecific(known_threads, known) != 0) {
        free(known);
        go_panic_out_of_memory_();
    }
    known->was_registered_by_us = is_new && GC_register_my_thread(&stack) == GC_SUCCESS;
    add_thread_locals(known);
}

void go_gc_know_thread_(void) {
    if (GO_UNLIKELY_(!pthread_getspecific(known_threads)))
        thread_introduce();
}
