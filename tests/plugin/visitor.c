#include "visitor.h"

#include <setjmp.h>
#ifndef TWO_FILES
#include <gobits/sync_map.h>
#endif

GO_MAP(Counts, int, int);
GO_SYNC_MAP(Shared, Counts);
GO_MAP(Groups, int, Bytes);

/* Far more than the loader keeps in reserve for a plugin that asks for its fastest model. */
static _Thread_local struct {
    jmp_buf resume;
    char ballast[16 << 10];
} this_thread;

static void resume(GoPanicKind kind, const char *message) {
    (void)message;
    longjmp(this_thread.resume, (int)kind);
}

static bool set_to_byte(int *value, bool loaded, void *bytes) {
    (void)loaded;
    *value = *Bytes_at(bytes, 0);
    return true;
}

static bool recover_in_update(void) {
    Shared shared = Shared_make(NULL);
    GoPanicHandler before = go_set_panic_handler(resume);
    if (!setjmp(this_thread.resume))
        Shared_update(shared, 1, set_to_byte, &(Bytes){0});
    go_set_panic_handler(before);
    bool right = !Shared_load(shared, 1, NULL);
    Shared_store(shared, 1, 2);
    right &= Shared_len(shared) == 1;
    Shared_free(&shared);
    return right;
}

static GoPanicHandler set_handler(GoPanicHandler handler) {
    return go_set_panic_handler(handler);
}

static void resize(Bytes *bytes, ptrdiff_t len) {
    Bytes_resize(bytes, len);
}

static void work(void) {
    GoArena *arena = go_arena_new(NULL);
    Groups groups = Groups_make(go_arena_allocator(arena), 0);
    for (int i = 0; i < 4000; i++)
        Bytes_init(Groups_slot(groups, i), go_arena_allocator(arena));
    Bytes_resize(Groups_slot(groups, 0), 200 << 10);
    Bytes_resize(Groups_slot(groups, 1), 3 << 20);
    go_arena_free(arena);
}

const Visitor visitor = {recover_in_update, set_handler, resize, work};
