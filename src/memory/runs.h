/*
 * Blocks that can be freed one by one, cut from *runs* of memory that the caller provides. A freed
 * block leaves a *hole*, which merges with the holes beside it and serves requests of any size.
 * Every operation takes constant time, once there is an index. Nothing here allocates.
 */
#ifndef GOBITS_SRC_MEMORY_RUNS_H
#define GOBITS_SRC_MEMORY_RUNS_H

#include <gobits/internal/platform/compiler.h>

/* The start and end of a run, and every block, are aligned to this. */
#define GO_RUN_ALIGN_ (2 * sizeof(void *))
#define GO_RUN_LEAST_ (3 * GO_RUN_ALIGN_)
#define GO_HOLE_BINS_ 64

/* The holes, in lists by size. */
typedef struct GoHoleIndex_ {
    uint64_t in_use; /* a bit for each bin that is not empty */
    char *bins[GO_HOLE_BINS_];
} GoHoleIndex_;

/* All zeros is none. A few holes are one list, so that a small arena needs no room for an index. */
typedef struct GoHoles_ {
    char *list;
    GoHoleIndex_ *index;
    size_t count;
} GoHoles_;

/* Whether the list has grown too long to search, so that go_holes_index_ should be called. */
bool go_holes_need_index_(const GoHoles_ *holes);
void go_holes_index_(GoHoles_ *holes, GoHoleIndex_ *index);

/* The size of a new run in which a block of this size and alignment is sure to fit. */
size_t go_run_size_for_(size_t size, size_t align);

/*
 * Makes these bytes, GO_RUN_LEAST_ or more, a hole. With `extend` they go onto the run that ends at
 * `start`; otherwise they are a new run.
 */
void go_run_add_(GoHoles_ *holes, char *start, char *end, bool extend);

/* Takes any hole at the end of a run off it. Returns the new end, or its start if none is left. */
char *go_run_trim_(GoHoles_ *holes, char *end, bool *is_gone);

/* A block of `size` bytes, or NULL if no hole will do. */
char *go_run_take_(GoHoles_ *holes, size_t size, size_t align);

/* Resizes the block in place, if it can. Shrinking always can. */
bool go_run_resize_(GoHoles_ *holes, char *block, size_t size);

/* Frees the block. If that leaves its run empty, returns the run's end, and otherwise NULL. */
char *go_run_free_(GoHoles_ *holes, char *block);

/*
 * A block that lies in no run can stand among those that do, if the word before it holds a *mark*:
 * a multiple of GO_RUN_ALIGN_. go_run_mark_of_ gives 0 for a block in a run.
 */
void go_run_set_mark_(char *block, size_t mark);
size_t go_run_mark_of_(const char *block);

/* False of a block that was freed, or whose mark was set to 0, until its memory is used again. */
bool go_run_is_live_(const char *block);

#endif
