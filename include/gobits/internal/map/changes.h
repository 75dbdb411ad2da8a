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
 * Custom keys. Their hash and equality never run while the flag is raised, so a panic in one leaves
 * the map whole. After each call, `changes` and the count tell whether it has written to the map.
 *
 * Batches. `moves` rises whenever entries change their addresses.
 */
#ifndef GOBITS_INTERNAL_MAP_CHANGES_H
#define GOBITS_INTERNAL_MAP_CHANGES_H

#include <gobits/internal/map/layout.h>
#include <gobits/internal/platform/steer.h>

GO_BEGIN_C_
/*
 * For an operation that meets a raised GO_MAP_WRITING_. They panic, of a race or of a freed map,
 * unless they can lower the flag: see src/map/allocator.c.
 */
GO_API_ GO_COLD_ void go_map_write_met_flag_(const GoMapCore_ *m);
GO_COLD_ void go_map_read_met_flag_(const GoMapCore_ *m);
GO_API_ GO_COLD_ void go_map_loop_met_flag_(const GoMapCore_ *m);
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_two_writes_(const GoMapCore_ *m);
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_changed_by_key_(void);
/* Ends every loop, and draws a new seed. */
GO_API_ void go_map_note_emptied_(GoMapCore_ *m);
GO_END_C_

GO_INLINE_ bool go_map_is_being_written_(const GoMapCore_ *m) {
    return (m->state & GO_MAP_WRITING_) != 0;
}

/* For a write that will search first, and raise the flag only then. */
GO_INLINE_ void go_map_refuse_other_writer_(const GoMapCore_ *m) {
    if (GO_UNLIKELY_(go_map_is_being_written_(m)))
        go_map_write_met_flag_(m);
}

GO_INLINE_ void go_map_loop_refuse_writer_(const GoMapCore_ *m) {
    if (GO_UNLIKELY_(go_map_is_being_written_(m)))
        go_map_loop_met_flag_(m);
}

GO_INLINE_ void go_map_begin_write_(GoMapCore_ *m) {
    unsigned state = GO_NEVER_ELIDED_(m->state);
    if (GO_UNLIKELY_(state & GO_MAP_WRITING_))
        go_map_write_met_flag_(m);
    GO_NEVER_ELIDED_(m->state) = state | GO_MAP_WRITING_;
}

GO_INLINE_ void go_map_end_write_(GoMapCore_ *m) {
    unsigned state = GO_NEVER_ELIDED_(m->state);
    if (GO_UNLIKELY_(!(state & GO_MAP_WRITING_)))
        go_map_panic_two_writes_(m);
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

/*
 * Marks a header that is about to be freed, so that until its memory is used again, any use through
 * another handle says so. Operations that skip an empty map then look at its state too.
 */
GO_INLINE_ void go_map_note_freed_(GoMapCore_ *m) {
    GO_NEVER_ELIDED_(m->state) = GO_MAP_FREED_;
    *(volatile size_t *)&m->count = 1;
    *(volatile uint64_t *)&m->changes = m->changes + 2;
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

/* How a map stood before a call of its keys' hash or equality, or of its allocator. */
typedef struct GoMapBefore_ {
    uint64_t changes;
    size_t count;
} GoMapBefore_;

GO_INLINE_ GoMapBefore_ go_map_before_(const GoMapCore_ *m) {
    GoMapBefore_ before = {m->changes, m->count};
    return before;
}

GO_INLINE_ bool go_map_changed_after_(const GoMapCore_ *m, GoMapBefore_ before) {
    return m->changes != before.changes || m->count != before.count;
}

/* This folds away where the compiler can see that the call writes nothing. */
GO_INLINE_ void go_map_require_unchanged_(const GoMapType_ *type, const GoMapCore_ *m,
                                          GoMapBefore_ before) {
    if (go_map_has_custom_keys_(type) && GO_UNLIKELY_(go_map_changed_after_(m, before)))
        go_map_panic_changed_by_key_();
}

/* go_map_hash_ and type->equal, with that check. */

GO_INLINE_ uint64_t go_map_call_hash_(const GoMapType_ *type, const GoMapCore_ *m,
                                      const void *key) {
    GoMapBefore_ before = go_map_before_(m);
    uint64_t hash = go_map_hash_(type, key, m->seed);
    go_map_require_unchanged_(type, m, before);
    return hash;
}

GO_INLINE_ bool go_map_call_equal_(const GoMapType_ *type, const GoMapCore_ *m, const void *a,
                                   const void *b) {
    GoMapBefore_ before = go_map_before_(m);
    bool equal = type->equal(a, b);
    go_map_require_unchanged_(type, m, before);
    return equal;
}

/* The hash of a stored key. If that has a gist, or lies in its slot, the slot may even be free. */
GO_INLINE_ uint64_t go_map_rehash_(const GoMapType_ *type, const GoMapCore_ *m,
                                   const char *stored) {
    if (!type->key.has_gist)
        return go_map_call_hash_(type, m, go_map_item_(&type->key, (char *)stored));
    GoGist_ gist = go_map_string_at_(stored).gist;
    uint64_t if_short = go_mix_finish_(go_mix_gist_(gist, m->seed));
    return (ptrdiff_t)gist.rest > (ptrdiff_t)GO_GIST_SHORT_MAX_ ? gist.first : if_short;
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
