/* What a thread is in the middle of dropping and copying. internal/owner.h has the rules. */
#include <gobits/internal/owner.h>

#include "memory/random.h"
#include "platform/frame.h"
#include "platform/per_thread.h"
#include "platform/sanitizer.h"

/*
 * Owners nested up to this deep are freed in the order that their drops ask for. A level takes
 * about 300 bytes of stack besides the user's own.
 */
#define OWNER_FREE_DEPTH 256

/* Odd, so that even the low half of a thread's identities takes 2^32 steps to repeat. */
#define OWNER_IDENTITY_STEP UINT64_C(0x9e3779b97f4a7c15)

typedef bool OwnerLivesOn(const void *address, const void *bytes, size_t size,
                          uint64_t (*identity)(const void *bytes));
static OwnerLivesOn owner_lives_on;

/* An item that is being dropped, and the one that has taken its place. */
typedef struct OwnerReplacing {
    OwnerLivesOn *lives_on; /* so that a program which replaces nothing does not link it */
    const char *old, *kept;
    size_t size;    /* 0 if there is none */
    unsigned depth; /* the thread's free_depth outside the old item */
} OwnerReplacing;

/* An owner in the old item. The new one is of the same type, so it has an owner there too. */
typedef struct OwnerField {
    size_t offset;
    uint64_t (*identity)(const void *bytes);
    uint64_t freed; /* the identity that it had, or 0 if it lives on */
} OwnerField;

/* Of an item with more owners, only these are compared with each other. */
#define OWNER_MOST_FIELDS 8

/* An owner that waits to be freed. Its bytes follow. */
typedef struct OwnerWaiting {
    _Alignas(uint64_t) struct OwnerWaiting *next;
    void (*free_now)(void *);
    size_t size;
} OwnerWaiting;

/* Those that wait for one call of go_free_nested_, in memory from its owner's allocator. */
typedef struct OwnerQueue {
    OwnerWaiting *first;
    const GoAlloc *alloc;
} OwnerQueue;

typedef struct OwnerThread {
    OwnerReplacing replacing;
    OwnerField fields[OWNER_MOST_FIELDS]; /* those that its drop has come to so far */
    unsigned field_count;
    OwnerQueue *queue; /* NULL above OWNER_FREE_DEPTH */
    unsigned free_depth, copy_depth;
    uintptr_t outermost; /* the stack frame of the call that began all the above */
    uint64_t last_identity;
    bool copy_too_deep;
} OwnerThread;

GO_PER_THREAD_(OwnerThread, go_owner_thread_);

static void owner_forget(OwnerThread *thread) {
    thread->replacing.size = 0;
    thread->queue = NULL;
    thread->free_depth = thread->copy_depth = 0;
}

/*
 * A callback may have left by a longjmp of its own. All that it left unfinished is known to be over
 * once the library is called from no deeper in the stack than where that began.
 */
GO_INLINE_ OwnerThread *owner_thread_at(uintptr_t frame) {
    OwnerThread *thread = GO_THIS_THREAD_(go_owner_thread_);
    bool idle = !thread->replacing.size && !thread->free_depth && !thread->copy_depth;
    if (idle || frame >= thread->outermost) {
        owner_forget(thread);
        thread->outermost = frame;
    }
    return thread;
}
#define owner_thread() owner_thread_at(GO_THIS_FRAME_())

void go_abandon_owners_(void) {
    owner_forget(GO_THIS_THREAD_(go_owner_thread_));
}

/* Whether the new item has this identity in any field that the drop has come to. */
static bool owner_is_in_a_field(const OwnerThread *thread, uint64_t (*identity)(const void *),
                                uint64_t sought) {
    for (unsigned i = 0; i < thread->field_count; i++) {
        const OwnerField *field = &thread->fields[i];
        if (field->identity == identity &&
            identity(thread->replacing.kept + field->offset) == sought)
            return true;
    }
    return false;
}

/* An owner may have moved to a field that the drop came to only after it had freed the owner. */
static void owner_refuse_moved_fields(const OwnerThread *thread) {
    for (unsigned i = 0; i < thread->field_count; i++) {
        const OwnerField *field = &thread->fields[i];
        if (field->freed && owner_is_in_a_field(thread, field->identity, field->freed))
            go_panic_(GO_PANIC_MISUSE,
                      "an item was stored with a container that the item before it had in another "
                      "field: to move one, change the item in place, through find, slot or at");
    }
}

void go_drop_replaced_(void (*drop)(void *), void *old, const void *kept, size_t size) {
    OwnerThread *thread = owner_thread();
    OwnerReplacing outer = thread->replacing;
    thread->replacing = (OwnerReplacing){owner_lives_on, old, kept, size, thread->free_depth};
    thread->field_count = 0;
    drop(old);
    if (thread->field_count > 1 && thread->replacing.size)
        owner_refuse_moved_fields(thread);
    thread->replacing = outer;
    thread->field_count = 0;
}

/*
 * Where the old item has the owner that a drop has copied to a variable before freeing it, or a
 * number past its end. Every owner begins with a pointer, by which it is found.
 */
GO_READS_UNSET_BYTES_ static size_t owner_offset_of_copy(const OwnerReplacing *replacing,
                                                         const void *bytes, size_t size) {
    uintptr_t sought, word;
    memcpy(&sought, bytes, sizeof sought);
    size_t offset = 0;
    for (; offset + size <= replacing->size; offset += sizeof word) {
        memcpy(&word, replacing->old + offset, sizeof word);
        if (word == sought)
            break;
    }
    return offset;
}

/*
 * An owner is compared with the field of the new item that matches its own, and with those before.
 * So is one that lies further in, as when a child takes the place of its parent. No other bytes of
 * the new item are read: they may never have been set, or be left over from the old one.
 */
static bool owner_lives_on(const void *address, const void *bytes, size_t size,
                           uint64_t (*identity)(const void *bytes)) {
    OwnerThread *thread = GO_THIS_THREAD_(go_owner_thread_);
    const OwnerReplacing *replacing = &thread->replacing;
    uint64_t sought = identity(bytes);
    size_t last = replacing->size - size, offset = (uintptr_t)address - (uintptr_t)replacing->old;
    bool further_in = thread->free_depth != replacing->depth;
    if (offset > last && sought && !further_in)
        offset = owner_offset_of_copy(replacing, bytes, size);
    /* The drop is freeing something else, which may even be the new item. */
    if (offset > last && !further_in)
        return false;
    bool lives = sought && ((offset <= last && identity(replacing->kept + offset) == sought) ||
                            owner_is_in_a_field(thread, identity, sought));
    if (offset <= last && thread->field_count < OWNER_MOST_FIELDS)
        thread->fields[thread->field_count++] = (OwnerField){offset, identity, lives ? 0 : sought};
    return lives;
}

bool go_lives_on_(const void *address, const void *bytes, size_t size,
                  uint64_t (*identity)(const void *bytes)) {
    const OwnerReplacing *replacing = &GO_THIS_THREAD_(go_owner_thread_)->replacing;
    return GO_UNLIKELY_(replacing->size) && owner_thread()->replacing.size >= size &&
           replacing->lives_on(address, bytes, size, identity);
}

uint64_t go_handle_identity_(const void *handle) {
    uintptr_t address;
    memcpy(&address, handle, sizeof address);
    return address;
}

uint64_t go_new_identity_(void) {
    uint64_t *last = &GO_THIS_THREAD_(go_owner_thread_)->last_identity;
    return *last = (*last ? *last : go_random_()) + OWNER_IDENTITY_STEP;
}

/*
 * Only an owner whose allocator is sure to outlast the wait may join: the drop that is freeing it
 * may go on to free an arena.
 */
static bool owner_join_queue(OwnerQueue *queue, void (*free_now)(void *), const void *owner,
                             size_t size, const GoAlloc *alloc) {
    if (alloc && alloc != go_heap() && alloc != go_heap_small_pages() && alloc != queue->alloc)
        return false;
    OwnerWaiting *waiting =
        go_allocate_(queue->alloc, sizeof *waiting + size, _Alignof(OwnerWaiting));
    if (!waiting)
        return false;
    *waiting = (OwnerWaiting){queue->first, free_now, size};
    memcpy(waiting + 1, owner, size);
    queue->first = waiting;
    return true;
}

/* Frees an owner, and then, in a loop, all that lay inside it. */
GO_OUTLINE_ void owner_free_by_queue(OwnerThread *thread, void (*free_now)(void *), void *owner,
                                     const GoAlloc *alloc) {
    OwnerQueue queue = {NULL, alloc}, *outer = thread->queue;
    thread->queue = &queue;
    free_now(owner);
    while (queue.first) {
        OwnerWaiting *waiting = queue.first;
        queue.first = waiting->next;
        waiting->free_now(waiting + 1);
        go_release_(alloc, waiting, sizeof *waiting + waiting->size, _Alignof(OwnerWaiting));
    }
    thread->queue = outer;
}

void go_free_nested_(void (*free_now)(void *), void *owner, size_t size, const GoAlloc *alloc) {
    OwnerThread *thread = owner_thread();
    unsigned depth = thread->free_depth;
    if (GO_LIKELY_(depth < OWNER_FREE_DEPTH)) {
        thread->free_depth = depth + 1;
        free_now(owner);
        thread->free_depth = depth;
    } else if (!thread->queue || !owner_join_queue(thread->queue, free_now, owner, size, alloc)) {
        owner_free_by_queue(thread, free_now, owner, alloc);
    }
}

void go_panic_refilled_(void) {
    go_panic_(GO_PANIC_MISUSE, "a drop function keeps adding to the container that is being "
                               "emptied: add to another container, or afterwards");
}

bool go_begin_copies_(void) {
    OwnerThread *thread = owner_thread();
    thread->copy_too_deep = thread->copy_depth == GO_COPY_DEPTH_MAX_;
    thread->copy_depth += !thread->copy_too_deep;
    return !thread->copy_too_deep;
}

void go_end_copies_(void) {
    OwnerThread *thread = GO_THIS_THREAD_(go_owner_thread_);
    /* It is 0 already if a `copy` has recovered from a panic of its own. */
    thread->copy_depth -= thread->copy_depth != 0;
}

void go_panic_copy_failed_(void) {
    bool *too_deep = &GO_THIS_THREAD_(go_owner_thread_)->copy_too_deep;
    if (*too_deep) {
        *too_deep = false;
        go_panic_(GO_PANIC_SIZE, "cannot copy containers that are nested more than %d deep",
                  GO_COPY_DEPTH_MAX_);
    }
    go_panic_out_of_memory_();
}
