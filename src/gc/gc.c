/*
 * The collected arena has no room and no chunks, since one live byte would keep a whole chunk. Each
 * request goes to the collector, so the arena never changes and threads can share it.
 */
#include <gobits/gc.h>
#include <gobits/panic.h>

#include <gc/gc.h>

#include "../memory/arena.h"

#define COLLECTOR_ALIGN (2 * sizeof(void *))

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

static void *collected_resize(void *ctx, void *ptr, size_t old_size, size_t new_size,
                              size_t align) {
    (void)ctx;
    if (!new_size) {
        GC_FREE(GC_base(ptr));
        return NULL;
    }
    void *block = collected_block(new_size, align);
    if (block && ptr)
        memcpy(block, ptr, old_size < new_size ? old_size : new_size);
    return block;
}

GoArena *go_gc_arena(void) {
    static const GoAlloc collector = {collected_resize, NULL};
    static GoArena arena = {.parent = &collector,
                            .allocator = {go_arena_resize_, GO_ARENA_CTX_(&arena)},
                            .collected = true};
    if (!GC_is_init_called()) {
        GC_set_all_interior_pointers(1);
        GC_INIT();
    }
    if (!GC_get_all_interior_pointers())
        go_panic_(GO_PANIC_MISUSE, "the collector was started without interior pointers");
    return &arena;
}

const GoAlloc *go_gc_allocator(void) {
    return go_arena_allocator(go_gc_arena());
}
