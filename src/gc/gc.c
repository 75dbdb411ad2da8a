/*
 * The collected arena has no room and no chunks, since one live byte would keep a whole chunk. Each
 * request goes to the collector, so the arena never changes and threads can share it.
 */
#include <gobits/gc.h>
#include <gobits/panic.h>

#include <errno.h>
#include <gc/gc.h>
#include <stdlib.h>

#include "../memory/arena.h"
#include "../memory/heap.h"
#include "../platform/atomic.h"
#include "../platform/process.h"
#include "roots.h"
#include "threads.h"

#define COLLECTOR_ALIGN (2 * sizeof(void *))
/* A block of this size has pages to itself, so the collector can tell that it was freed. */
#define COLLECTOR_FREES_FROM ((size_t)4 << 10)

static void *collected_block(size_t size, size_t align) {
    if (size > GO_MAX_ALLOC_ || align > GO_MAX_ALLOC_ - size)
        return NULL;
    /* Text that is scanned takes time, and keeps alive whatever it happens to spell. */
    if (align < GO_ALIGNOF_(void *))
        return GC_MALLOC_ATOMIC(size);
    if (align <= COLLECTOR_ALIGN)
        return GC_MALLOC(size);
    /* GC_memalign aborts past a page. An interior pointer keeps the larger block alive. */
    char *outer = GC_MALLOC(size + align);
    return outer ? outer + (-(uintptr_t)outer & (align - 1)) : NULL;
}

static void collected_free(void *ptr) {
    void *block = GC_base(ptr);
    if (!block)
        go_panic_freed_twice_();
    GC_FREE(block);
}

static void *collected_resize(void *ctx, void *ptr, size_t old_size, size_t new_size,
                              size_t align) {
    (void)ctx;
    go_gc_know_thread_();
    if (!new_size) {
        if (ptr && old_size >= COLLECTOR_FREES_FROM)
            collected_free(ptr);
        return NULL;
    }
    void *block = collected_block(new_size, align);
    if (block && ptr)
        memcpy(block, ptr, old_size < new_size ? old_size : new_size);
    return block;
}

static bool collector_holds(const void *address) {
    return GC_base((void *)address) != NULL;
}

static GoArena collected_arena = {
    .pool = {.allocator = {collected_resize, GO_ARENA_CTX_(&collected_arena)}}, .collected = true};
static const GoCollector_ collector = {&collected_arena.pool.allocator, collector_holds};
static uint32_t collector_started;

/* A container may be made on the heap before the collector starts, and be given its blocks later.
 */
GO_AT_LOAD_ static void collector_watch_heap(void) {
    static const GoHeapWatcher_ watcher = {go_roots_add_, go_roots_remove_};
    go_watch_heap_(&watcher);
}

/*
 * A plugin that is unloaded must leave the collector nothing to call. But as a program exits, other
 * threads may still need it all. Only then does an atexit function run before any destructor.
 */
static bool atexit_has_run, is_exiting;

static void collector_note_atexit(void) {
    atexit_has_run = true;
}

GO_EARLY_AT_UNLOAD_ GO_UNUSED_ static void collector_note_why_it_leaves(void) {
    is_exiting = atexit_has_run;
}

GO_AT_UNLOAD_ GO_UNUSED_ static void collector_leave(void) {
    if (is_exiting)
        return;
    go_watch_heap_(NULL);
    if (GO_OBSERVE_(collector_started)) {
        go_set_collector_(NULL);
        go_roots_show_(false);
        go_gc_threads_stop_();
    }
}

GO_OUTLINE_ void collector_start(void) {
    static uint32_t lock;
    int saved_errno = errno;
    if (!GC_is_init_called()) {
        if (!go_gc_is_main_thread_())
            go_panic_(GO_PANIC_MISUSE, "the collector must start on the main thread: call "
                                       "go_gc_arena() there before another thread uses it");
        GC_set_all_interior_pointers(1);
        go_gc_start_no_threads_();
        GC_INIT();
    }
    if (!GC_get_all_interior_pointers())
        go_panic_(GO_PANIC_MISUSE, "the collector was started without interior pointers");
    go_brief_lock_(&lock);
    bool started = collector_started || go_gc_threads_start_();
    if (started && !collector_started) {
        atexit(collector_note_atexit);
        collector_watch_heap();
        go_roots_show_(true);
        go_set_collector_(&collector);
        GO_PUBLISH_(collector_started, 1);
    }
    go_brief_unlock_(&lock);
    errno = saved_errno;
    go_must_(started);
}

GoArena *go_gc_arena(void) {
    if (GO_UNLIKELY_(!GO_OBSERVE_(collector_started)))
        collector_start();
    go_gc_know_thread_();
    return &collected_arena;
}

const GoAlloc *go_gc_allocator(void) {
    return go_arena_allocator(go_gc_arena());
}
