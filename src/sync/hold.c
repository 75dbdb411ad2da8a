/*
 * A thread's list of holds. It has more than one while a callback or a drop uses another sync map.
 */
#include "hold.h"

#include "../panic.h"
#include "../platform/per_thread.h"

GO_PER_THREAD_(GoHoldLink_, go_thread_holds_);

/*
 * Threads are numbered in steps of this, which is odd, so that their seats all differ for as long
 * as can be. Processors fetch lines in pairs, so the first few should not be neighbours.
 */
#define HOLD_NUMBER_STEP 11

/* Two threads that ask at once may get the same, which only costs one of them a retry. */
static GoHoldLink_ hold_new_end(void) {
    static uintptr_t last_number;
    uintptr_t number = GO_PEEK_(last_number) + HOLD_NUMBER_STEP;
    GO_POKE_(last_number, number);
    return number << 1 | 1;
}

/* Undoing may panic too, and then this is called again. */
static void hold_abandon(GoHold_ *hold) {
    *GO_THIS_THREAD_(go_thread_holds_) = (GoHoldLink_)hold;
    if (hold->inner_lock)
        go_lock_give_(hold->inner_lock);
    hold->inner_lock = NULL;
    if (hold->undo)
        hold->undo(hold);
    if (hold->lock)
        go_lock_give_(hold->lock);
    hold->subject = NULL;
    *GO_THIS_THREAD_(go_thread_holds_) = hold->outer;
}

static void hold_drop_orphan(GoHold_ *hold) {
    if (hold->orphan)
        hold->drop(hold->orphan);
}

/* A drop may use any map, so none runs until every lock is free. */
static void holds_abandon_all(void) {
    GoHoldLink_ first = go_first_hold_link_();
    for (GoHold_ *hold = go_hold_at_(first); hold; hold = go_hold_at_(hold->outer))
        hold_abandon(hold);
    for (GoHold_ *hold = go_hold_at_(first); hold; hold = go_hold_at_(hold->outer))
        hold_drop_orphan(hold);
}

/* Any holds inside this one were in frames that are gone, and are forgotten unread. */
void go_hold_unwind_(GoHold_ *hold) {
    if (!hold->subject)
        return;
    hold_abandon(hold);
    hold_drop_orphan(hold);
}

/* Making a map is too early to prepare: a plugin may use it through another copy of the library. */
GoHoldLink_ go_first_hold_link_(void) {
    static uint32_t prepared;
    if (GO_UNLIKELY_(!GO_OBSERVE_(prepared))) {
        go_before_panic_handler_(holds_abandon_all);
        GO_PUBLISH_(prepared, 1);
    }
    GoHoldLink_ *list = GO_THIS_THREAD_(go_thread_holds_);
    if (GO_UNLIKELY_(!*list))
        *list = hold_new_end();
    return *list;
}

void go_hold_begin_(GoHold_ *hold, const void *subject) {
    go_hold_fill_(hold, subject, NULL);
    hold->outer = go_first_hold_link_();
    *GO_THIS_THREAD_(go_thread_holds_) = (GoHoldLink_)hold;
}

void go_hold_end_(GoHold_ *hold) {
    go_hold_require_(hold);
    GO_ASSERT_(*GO_THIS_THREAD_(go_thread_holds_) == (GoHoldLink_)hold);
    *GO_THIS_THREAD_(go_thread_holds_) = hold->outer;
    hold->outer = 0;
    if (hold->lock)
        go_lock_give_(hold->lock);
}

static GoHoldLink_ *hold_list_end(GoHold_ *hold) {
    while (!go_link_is_end_(hold->outer))
        hold = go_hold_at_(hold->outer);
    return &hold->outer;
}

uintptr_t go_hold_thread_number_(GoHold_ *hold) {
    return go_thread_number_(*hold_list_end(hold));
}

void go_hold_renumber_thread_(GoHold_ *hold) {
    *hold_list_end(hold) = hold_new_end();
}

void go_hold_panic_resumed_(void) {
    go_panic_(GO_PANIC_MISUSE, "sync map callback went on after a panic");
}
