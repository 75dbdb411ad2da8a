/*
 * An arena's allocator. Maps and vecs free what they no longer need, in sizes that may drift for
 * ever, and their memory has to follow their contents. So a block lies in the first of these that
 * has space for it:
 *
 *     a hole in a run (runs.h)
 *     the room, while that is in the arena's home: a run there grows and shrinks at its end
 *     a new loan (loans.h), which is a run, or for a large block is *its own*
 *
 * A loan ends when its last block is freed. The mark of a block with its own loan is its offset.
 */
#include "arena.h"

#include <gobits/panic.h>

/*
 * One block that outlives a burst holds its whole run, so runs are small. In tests/soak the worst
 * arena held 18 times its contents with runs of 256 KiB, 5.5 times with 32 KiB, and 4 with 16 KiB.
 */
#define OWN_LOAN_FROM ((size_t)4 << 10)
#define RUN_LOAN_LEAST ((size_t)1 << 10)
#define RUN_LOAN_MOST ((size_t)16 << 10)

/* Makes the room a hole for the length of one request, if it is in the home. */
static bool lend_room(GoArena *arena) {
    char *start = arena->next + (-(uintptr_t)arena->next & (GO_RUN_ALIGN_ - 1));
    size_t room = (size_t)(arena->end - arena->next), padding = (size_t)(start - arena->next);
    if (arena->end != arena->home_end || room < padding + GO_RUN_LEAST_)
        return false;
    char *end = start + (room - padding) / GO_RUN_ALIGN_ * GO_RUN_ALIGN_;
    go_run_add_(&arena->holes, start, end, start == arena->home_run_end);
    arena->home_run_end = end;
    return true;
}

static void reclaim_room(GoArena *arena) {
    bool is_gone;
    arena->next = go_run_trim_(&arena->holes, arena->home_run_end, &is_gone);
    arena->home_run_end = is_gone ? NULL : arena->next;
}

static char *take_own_loan(GoArena *arena, size_t size, size_t align, bool dense) {
    if (align < GO_RUN_ALIGN_)
        align = GO_RUN_ALIGN_;
    size += align;
    char *start = go_loan_take_(&arena->loans, arena->parent, &size, dense);
    if (!start)
        return NULL;
    size_t offset = align - (uintptr_t)start % align;
    go_run_set_mark_(start + offset, offset);
    return start + offset;
}

/* Each run is a fair share of all runs, so that there are few, and little is lost at their ends. */
static char *take_from_new_run(GoArena *arena, size_t size, size_t align) {
    size_t run = RUN_LOAN_LEAST, need = go_run_size_for_(size, align);
    while (run < need || (run < RUN_LOAN_MOST && run < arena->run_bytes / 4))
        run *= 2;
    char *start = go_loan_take_(&arena->loans, arena->parent, &run, false);
    if (!start)
        return NULL;
    arena->run_bytes += run;
    go_run_add_(&arena->holes, start, start + run, false);
    return go_run_take_(&arena->holes, size, align);
}

static char *block_take(GoArena *arena, size_t size, size_t align, bool dense) {
    char *block = go_run_take_(&arena->holes, size, align);
    if (block)
        return block;
    if (size + align >= OWN_LOAN_FROM)
        return take_own_loan(arena, size, align, dense);
    return take_from_new_run(arena, size, align);
}

static void block_free(GoArena *arena, char *block) {
    size_t offset = go_run_mark_of_(block);
    if (offset) {
        go_loan_end_(arena->loans, arena->parent, block - offset);
        return;
    }
    char *end_of_empty_run = go_run_free_(&arena->holes, block);
    if (end_of_empty_run && !go_arena_in_home_(arena, block)) {
        bool is_gone;
        char *start = go_run_trim_(&arena->holes, end_of_empty_run, &is_gone);
        GO_ASSERT_(is_gone);
        arena->run_bytes -= go_loan_size_(start);
        go_loan_end_(arena->loans, arena->parent, start);
    }
}

/* Resizes a block without taking another, if that can be done and is best. Otherwise NULL. */
static char *block_resize(GoArena *arena, char *block, size_t old_size, size_t new_size,
                          size_t align) {
    size_t offset = go_run_mark_of_(block);
    if (!offset) {
        if (!go_run_resize_(&arena->holes, block, new_size))
            return NULL;
        go_arena_poison_(arena, block, old_size);
        return block;
    }
    /* The parent would not keep a larger alignment. */
    if (new_size < OWN_LOAN_FROM || align > GO_RUN_ALIGN_)
        return NULL;
    char *start = go_loan_resize_(arena->loans, arena->parent, block - offset, offset + new_size);
    if (!start)
        return NULL;
    go_poison_(start, go_loan_size_(start));
    return start + offset;
}

/* As GoAlloc's resize, but the caller must unpoison the result. */
static char *block_change(GoArena *arena, char *block, size_t old_size, size_t new_size,
                          size_t align, bool dense) {
    if (!block)
        return new_size ? block_take(arena, new_size, align, dense) : NULL;
    char *result = NULL;
    if (new_size) {
        result = block_resize(arena, block, old_size, new_size, align);
        if (result)
            return result;
        result = block_take(arena, new_size, align, dense);
        if (!result) /* a block that cannot move to a smaller place stays where it is */
            return new_size <= old_size ? block : NULL;
        go_unpoison_(result, new_size);
        memcpy(result, block, old_size < new_size ? old_size : new_size);
    }
    go_arena_poison_(arena, block, old_size);
    block_free(arena, block);
    return result;
}

void *go_arena_resize_block_(GoArena *arena, void *ptr, size_t old_size, size_t new_size,
                             size_t align, bool dense) {
    if (arena->collected)
        return go_resize_(arena->parent, ptr, old_size, new_size, align);
    if (new_size > GO_MAX_ALLOC_ || align > GO_MAX_ALLOC_ - new_size)
        return NULL;
    /* Without memory for an index, the search is only slower. */
    if (new_size && go_holes_need_index_(&arena->holes)) {
        GoHoleIndex_ *index = go_arena_take_(arena, sizeof *index, GO_ALIGNOF_(GoHoleIndex_));
        if (index)
            go_holes_index_(&arena->holes, index);
    }
    bool lent = lend_room(arena);
    char *result = block_change(arena, ptr, old_size, new_size, align, dense);
    if (lent)
        reclaim_room(arena);
    if (result)
        go_unpoison_(result, new_size);
    return result;
}

void *go_arena_resize_(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    return go_arena_resize_block_((GoArena *)((char *)ctx - 1), ptr, old_size, new_size, align,
                                  false);
}
