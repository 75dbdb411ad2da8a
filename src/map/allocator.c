/*
 * Asking the map's allocator for memory. Any but the heap may run the user's code, which may use
 * the map, or panic, throw or jump out, as one that is built on go_arena_alloc does when it fails.
 *
 * A request may be refused, so the map is whole whenever it makes one. Its flag stays raised, to
 * catch other threads, but it bears a *mark* of the thread that asks. If that thread meets the
 * flag, it is within the allocator or has left it for good, and either way it may lower the flag
 * and go on. Should the allocator then return to a map that has changed, the write cannot go on.
 */
#include <errno.h>

#include "../memory/traits.h"
#include "map.h"

/* It stands in `removed`, where a loop takes it for no slot. Each thread has its own errno. */
static const char *mark_of_this_thread(void) {
    return (const char *)&errno;
}

bool go_map_resume_after_allocator_(GoMapCore_ *m) {
    if (m->removed != mark_of_this_thread())
        return false;
    m->removed = NULL;
    m->state &= ~GO_MAP_WRITING_;
    return true;
}

GO_OUTLINE_ void *ask_allocator(GoMapCore_ *m, void *block, size_t old_size, size_t size,
                                size_t align, bool dense) {
    const GoAlloc *alloc = m->alloc;
    unsigned writing = m->state & GO_MAP_WRITING_;
    GoMapBefore_ before = go_map_before_(m);
    m->removed = writing ? mark_of_this_thread() : NULL;
    /* The old block stays out of the request, since a write from the allocator could free it. */
    void *fresh = go_resize_as_(dense, alloc, NULL, 0, size, align);
    if (go_map_changed_after_(m, before)) {
        if (fresh)
            go_resize_as_(dense, alloc, fresh, size, 0, align);
        go_map_panic_changed_by_allocator_();
    }
    m->removed = NULL;
    m->state |= writing;
    if (fresh && block) {
        memcpy(fresh, block, old_size < size ? old_size : size);
        go_resize_as_(dense, alloc, block, old_size, 0, align);
    }
    return fresh;
}

void *go_map_resize_(GoMapCore_ *m, void *block, size_t old_size, size_t size, size_t align) {
    return m->on_heap ? m->alloc->resize(m->alloc->ctx, block, old_size, size, align)
                      : ask_allocator(m, block, old_size, size, align, false);
}

void *go_map_resize_dense_(GoMapCore_ *m, void *block, size_t old_size, size_t size, size_t align) {
    return m->on_heap ? go_resize_dense_(m->alloc, block, old_size, size, align)
                      : ask_allocator(m, block, old_size, size, align, true);
}

void go_map_panic_changed_by_allocator_(void) {
    go_panic_(GO_PANIC_MISUSE, "a map was changed while its allocator ran: an allocator may read "
                               "the map that it serves, but not write to it");
}
