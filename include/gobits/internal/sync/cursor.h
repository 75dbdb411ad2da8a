/* Reaching entries without their keys: loops, sweeps and samples. cursor.c has the order. */
#ifndef GOBITS_INTERNAL_SYNC_CURSOR_H
#define GOBITS_INTERNAL_SYNC_CURSOR_H

#include <gobits/arena.h>
#include <gobits/internal/sync/keyed.h>

/* A place in the order. All zeros is the start. */
typedef struct GoSyncPlace_ {
    uint64_t rank, tiebreak;
} GoSyncPlace_;

/* An entry, for as long as its shard does not change. */
typedef struct GoSyncMet_ {
    GoSyncPlace_ place;
    GoMapSlot_ slot;
} GoSyncMet_;

/* The most that are gathered at once. Few chains have more. */
#define GO_SYNC_GATHERED_ 10

/* The entries of one rank, as they were when a loop came to the first of them. */
typedef struct GoSyncTies_ {
    uint64_t rank;
    uint64_t *tiebreaks; /* in the arena */
    size_t len, cap;
    uint32_t resets; /* of the arena, when those were put there */
} GoSyncTies_;

typedef struct GoSyncIter_ {
    GoSyncMap_ *map; /* NULL once the loop has ended */
    GoArena *arena;
    uint32_t generation; /* when the loop began */
    bool gives_values;
    GoSyncPlace_ place;
    GoSyncTies_ ties;

    /* The entries that come next, unless the shard has changed since it was `seen`. */
    GoSyncMet_ met[GO_SYNC_GATHERED_ + 1];
    size_t next, count;
    GoMapSeen_ seen;
} GoSyncIter_;

/* Shows an entry to the user's function, which `closure` leads to, and returns its answer. */
typedef bool (*GoSyncShow_)(const void *key, const void *val, void *closure);

GO_BEGIN_C_
GO_API_ void go_sync_range_(GoArena *arena, GoSyncMap_ *m, bool gives_values, GoSyncIter_ *it);
/* One step: copies out a key and its value, or finds none left. It can be tried again. */
GO_API_ GoSyncResult_ go_sync_next_(GoSyncAccess_ *access, GoSyncIter_ *it, void *key, void *val);

/* Goes on from *place, and adds 1 to *passes at the end. Returns how many it deleted. */
GO_API_ ptrdiff_t go_sync_sweep_(GoSyncAccess_ *access, GoSyncMap_ *m, GoSyncPlace_ *place,
                                 uint64_t *passes, ptrdiff_t n, GoSyncShow_ test, void *closure,
                                 void *spare);
/* `key` and `val` are room for one of each. Returns how many it showed. */
GO_API_ ptrdiff_t go_sync_sample_(GoSyncAccess_ *access, GoSyncMap_ *m, ptrdiff_t n,
                                  GoSyncShow_ look, void *closure, void *key, void *val);
GO_END_C_

#endif
