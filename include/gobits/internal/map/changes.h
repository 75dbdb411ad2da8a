/*
 * How a write tells other threads and open loops what it does.
 *
 * Other threads. A write raises GO_MAP_WRITING_ while it lasts, and every operation that finds the
 * flag raised panics. As in Go this uses no atomics, so it catches a race only by luck, which is
 * usually quick to come.
 *
 * Loops. A loop writes nothing to the map, so the map cannot know of it. Instead, writes leave
 * marks that each step of a loop compares with what it saw before:
 *
 *   changes   Rises by 1 for a removal that moved nothing, and by more for any other write that a
 *             loop must know of. It need not know of an overwrite, nor of an insert into a free
 *             slot of a first bucket.
 *   removed   The slot of the last removal. If a loop finds that the only change was the removal of
 *             the entry it last yielded, all that it knows about the other entries still holds.
 *   epoch     Counts the times that the map became empty, which ends every loop.
 *   shrinks   Counts the calls of shrink, which no loop survives.
 *
 * Batches. `moves` rises whenever entries change their addresses.
 */
#ifndef GOBITS_INTERNAL_MAP_CHANGES_H
#define GOBITS_INTERNAL_MAP_CHANGES_H

#include <gobits/internal/map/layout.h>
#include <gobits/internal/platform/steer.h>

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_two_writes_(void);
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_read_in_write_(void);
GO_COLD_ GO_NORETURN_ void go_map_panic_loop_in_write_(void);
/* Ends every loop, and draws a new seed. */
GO_API_ void go_map_note_emptied_(GoMapCore_ *m);
GO_END_C_

GO_INLINE_ bool go_map_is_being_written_(const GoMapCore_ *m) {
    return (m->state & GO_MAP_WRITING_) != 0;
}

GO_INLINE_ void go_map_begin_write_(GoMapCore_ *m) {
    unsigned state = GO_NEVER_ELIDED_(m->state);
    if (GO_UNLIKELY_(state & GO_MAP_WRITING_))
        go_map_panic_two_writes_();
    GO_NEVER_ELIDED_(m->state) = state | GO_MAP_WRITING_;
}

GO_INLINE_ void go_map_end_write_(GoMapCore_ *m) {
    unsigned state = GO_NEVER_ELIDED_(m->state);
    if (GO_UNLIKELY_(!(state & GO_MAP_WRITING_)))
        go_map_panic_two_writes_();
    GO_NEVER_ELIDED_(m->state) = state & ~GO_MAP_WRITING_;
}

/*
 * A *quick* write is one that finds no flag raised. It knows the whole state, so it can store it
 * without reading it again, and one write need not wait for the store of the one before.
 */
GO_INLINE_ bool go_map_allows_quick_write_(GoMapCore_ *m) {
    return GO_LIKELY_(!m->state);
}

GO_INLINE_ void go_map_begin_quick_write_(GoMapCore_ *m) {
    GO_NEVER_ELIDED_(m->state) = GO_MAP_WRITING_;
}

GO_INLINE_ void go_map_end_quick_write_(GoMapCore_ *m) {
    GO_NEVER_ELIDED_(m->state) = 0;
}

/* Call it before anything moves, so that a loop in another thread sees the raised flag in time. */
GO_INLINE_ void go_map_note_change_(GoMapCore_ *m) {
    GO_ASSERT_(go_map_is_being_written_(m));
    m->changes += 2;
}

GO_INLINE_ void go_map_note_removal_(GoMapCore_ *m, const char *stored_key) {
    GO_ASSERT_(go_map_is_being_written_(m));
    m->changes += 1;
    m->removed = stored_key;
}

GO_INLINE_ void go_map_note_move_(GoMapCore_ *m) {
    m->changes += 2;
    m->moves++;
}

GO_INLINE_ uint64_t go_map_moves_(const GoMapCore_ *m) {
    return m->moves;
}

GO_INLINE_ void go_map_note_shrink_(GoMapCore_ *m) {
    go_map_note_change_(m);
    m->shrinks++;
}

/* Gives the marks of `m` to the header that is about to take its place. */
GO_INLINE_ void go_map_hand_on_marks_(const GoMapCore_ *m, GoMapCore_ *successor) {
    successor->changes = m->changes;
    successor->epoch = m->epoch;
    successor->shrinks = m->shrinks;
}

/* What a loop saw when it last looked at the map. */
typedef uint64_t GoMapSeen_;

GO_INLINE_ GoMapSeen_ go_map_see_(const GoMapCore_ *m) {
    return m->changes;
}

/* Something to have seen that makes the next step find a change, and not just one removal. */
GO_INLINE_ GoMapSeen_ go_map_look_again_(const GoMapCore_ *m) {
    return m->changes - 2;
}

GO_INLINE_ bool go_map_changed_since_(const GoMapCore_ *m, GoMapSeen_ seen) {
    return m->changes != seen;
}

GO_INLINE_ bool go_map_only_removed_since_(const GoMapCore_ *m, GoMapSeen_ seen,
                                           const char *stored_key) {
    return m->changes == seen + 1 && m->removed == stored_key;
}

/* What a loop saw when it began. */
typedef struct GoMapOrigin_ {
    uint64_t epoch, shrinks;
} GoMapOrigin_;

GO_INLINE_ GoMapOrigin_ go_map_origin_(const GoMapCore_ *m) {
    GoMapOrigin_ origin = {m->epoch, m->shrinks};
    return origin;
}

/* Whether a loop has any entries left to find. Panics if the map has been shrunk. */
GO_INLINE_ bool go_map_loop_may_go_on_(const GoMapCore_ *m, GoMapOrigin_ origin) {
    if (GO_UNLIKELY_(m->shrinks != origin.shrinks))
        go_panic_(GO_PANIC_MISUSE, "map shrunk during iteration");
    return m->epoch == origin.epoch;
}

#endif
