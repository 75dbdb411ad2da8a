/*
 * A *hold* is a note, on a thread's stack, of the locks that an operation has while the user's code
 * may run. Each thread has a list of its holds, innermost first. With it a panic gives up the
 * thread's locks, and an operation sees that it was called from within another.
 *
 * A hold knows nothing of what its locks guard. Whoever lists it says how to undo unfinished work.
 */
#ifndef GOBITS_INTERNAL_SYNC_HOLD_H
#define GOBITS_INTERNAL_SYNC_HOLD_H

#include <gobits/internal/platform/copy.h>
#include <gobits/internal/sync/lock.h>

/*
 * The address of a hold, or an odd number that ends the list. The other bits of that are the
 * *thread's number*, which need not be unique. A thread starts with 0, and so its first operation
 * calls the library.
 */
typedef uintptr_t GoHoldLink_;

typedef struct GoHold_ {
    GoHoldLink_ outer;   /* 0 if it is in no list; then only `lock` may be set */
    const void *subject; /* what the operation works on; NULL once a panic has ended the hold */
    GoLock_ *lock;       /* or NULL for the moment */
    GoLock_ *inner_lock; /* one more that the operation has taken, or NULL */

    /* If the operation is cut short, `undo` is called under the lock, unless it is NULL. */
    void (*undo)(struct GoHold_ *hold);
    /* Afterwards `drop` is called for this value, unless that is NULL. */
    void *orphan;
    void (*drop)(void *orphan);
} GoHold_;

GO_BEGIN_C_
/* Ends the innermost hold, and gives up its lock. */
GO_API_ void go_hold_end_(GoHold_ *hold);
/* The same for one that an exception has cut short. */
GO_API_ GO_COLD_ void go_hold_unwind_(GoHold_ *hold);
GO_API_ GO_COLD_ GO_NORETURN_ void go_hold_panic_resumed_(void);
#ifdef GO_THREAD_LOCAL_
GO_API_ extern GO_THREAD_LOCAL_ GoHoldLink_ go_thread_holds_;
#endif
GO_END_C_

/* The start of the thread's list. Where inlined code cannot see that, it gets 0. */
GO_INLINE_ GoHoldLink_ go_peek_at_holds_(void) {
#ifdef GO_THREAD_LOCAL_
    return go_thread_holds_;
#else
    return 0;
#endif
}

GO_INLINE_ bool go_link_is_end_(GoHoldLink_ link) {
    return link & 1;
}

GO_INLINE_ uintptr_t go_thread_number_(GoHoldLink_ end) {
    return end >> 1;
}

/* All but its place in the list. */
GO_INLINE_ void go_hold_fill_(GoHold_ *hold, const void *subject, GoLock_ *lock) {
    hold->subject = subject;
    hold->lock = lock;
    hold->inner_lock = NULL;
    hold->undo = NULL;
    hold->orphan = NULL;
}

/* Starts the list of a thread that holds nothing. `end` is from go_peek_at_holds_. */
GO_INLINE_ void go_hold_begin_first_(GoHold_ *hold, GoHoldLink_ end, const void *subject,
                                     GoLock_ *lock) {
    go_hold_fill_(hold, subject, lock);
    hold->outer = end;
#ifdef GO_THREAD_LOCAL_
    GO_FORGET_ORIGIN_(hold); /* or gcc warns that the address of a local may outlive it */
    go_thread_holds_ = (GoHoldLink_)hold;
#endif
}

/* Comes after a callback, which has no lock any more if a panic's handler jumped back into it. */
GO_INLINE_ void go_hold_require_(const GoHold_ *hold) {
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it takes a constant type for changing */
    if (GO_UNLIKELY_(!hold->subject))
        go_hold_panic_resumed_();
}

/* As go_hold_end_, if it has a lock. Without the call, a small update takes a quarter less time. */
GO_INLINE_ void go_hold_end_inline_(GoHold_ *hold) {
#ifdef GO_THREAD_LOCAL_
    go_hold_require_(hold);
    go_thread_holds_ = hold->outer;
    hold->outer = 0;
    go_unlock_(hold->lock);
#else
    go_hold_end_(hold);
#endif
}

#endif
