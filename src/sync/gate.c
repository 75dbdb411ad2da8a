#include "gate.h"

#include <gobits/panic.h>

#include "../memory/arena.h"
#include "hold.h"

typedef struct Gate {
    GoAlloc alloc;
    GoLock_ lock;
    const GoAlloc *inner;
    size_t blocks; /* and 1 more in an arena, which keeps its gate */
} Gate;

/* The operation's own hold is used if there is one, since only that sees an exception. */
static void *gate_resize(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    Gate *gate = ctx;
    if (go_gate_is_in_use_(&gate->alloc))
        go_panic_(GO_PANIC_MISUSE, "sync map used from within its own callback");
    GoHold_ own, *hold = go_hold_at_(go_first_hold_link_());
    if (!hold || hold->inner_lock)
        go_hold_begin_(hold = &own, gate);
    go_lock_take_(&gate->lock);
    hold->inner_lock = &gate->lock;
    void *block = go_resize_(gate->inner, ptr, old_size, new_size, align);
    go_hold_require_(hold);
    gate->blocks = gate->blocks + (new_size && block && !ptr) - (!new_size && ptr);
    bool unused = !gate->blocks;
    hold->inner_lock = NULL;
    go_lock_give_(&gate->lock);
    if (hold == &own)
        go_hold_end_(hold);
    if (unused)
        go_release_(gate->inner, gate, sizeof *gate, _Alignof(Gate));
    return block;
}

const GoAlloc *go_gate_to_(const GoAlloc *inner) {
    GoArena *arena = go_arena_of_(inner);
    if (arena && arena->locked) {
        ((Gate *)arena->locked->ctx)->blocks++;
        return arena->locked;
    }
    Gate *gate = go_allocate_(inner, sizeof *gate, _Alignof(Gate));
    if (!gate)
        return NULL;
    *gate = (Gate){{gate_resize, gate}, {0, 0}, inner, arena ? 2 : 1};
    if (arena)
        GO_POKE_(arena->locked, &gate->alloc);
    return &gate->alloc;
}

bool go_gate_is_in_use_(const GoAlloc *alloc) {
    uintptr_t lock = (uintptr_t)alloc + offsetof(Gate, lock);
    for (GoHold_ *hold = go_hold_at_(go_first_hold_link_()); hold; hold = go_hold_at_(hold->outer))
        if ((uintptr_t)hold->inner_lock == lock)
            return true;
    return false;
}
