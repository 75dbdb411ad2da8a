/*
 * Maps and vecs free what they no longer need, in sizes that may drift for ever, and their memory
 * has to follow their contents. So a block lies in the first of these that has space for it:
 *
 *     a hole in a run (runs.h)
 *     the free part of the home, into which the run there grows
 *     a new loan (loans.h), which is a run, or for a large block is *its own*
 *
 * A loan ends when its last block is freed. The mark of a block with its own loan is its offset.
 */
#include "pool.h"

#include <gobits/panic.h>

#include "../platform/sanitizer.h"
#include "heap.h"

/*
 * One block that outlives a burst holds its whole run, so runs are small. In tests/soak the worst
 * arena held 18 times its contents with runs of 256 KiB, 5.5 times with 32 KiB, and 4 with 16 KiB.
 */
#define OWN_LOAN_FROM ((size_t)4 << 10)
#define RUN_LOAN_LEAST ((size_t)1 << 10)
#define RUN_LOAN_MOST ((size_t)16 << 10)

void go_pool_give_home_(GoPool_ *pool, char *start, char *end) {
    size_t padding = -(uintptr_t)start & (GO_RUN_ALIGN_ - 1);
    pool->home_start = pool->run_end = padding < (size_t)(end - start) ? start + padding : end;
    pool->home_top = end;
    go_region_use_(pool->home_region, pool->home_start, end);
}

char *go_pool_take_back_(GoPool_ *pool, size_t size, size_t align) {
    size_t room = (uintptr_t)pool->home_top - (uintptr_t)pool->run_end;
    size_t padding = ((uintptr_t)pool->home_top - size) & (align - 1);
    if (size >= room || padding > room - size)
        return NULL;
    pool->home_top -= size + padding;
    go_region_use_(pool->home_region, pool->home_start, pool->home_top);
    return pool->home_top;
}

static bool pool_in_home(const GoPool_ *pool, const char *block) {
    return (uintptr_t)block - (uintptr_t)pool->home_start <
           (uintptr_t)pool->home_top - (uintptr_t)pool->home_start;
}

static void pool_poison(const GoPool_ *pool, char *block, size_t size, GoBlockWay_ way) {
    if (go_asan_present_() && (way.poisons_home || !pool_in_home(pool, block)))
        go_poison_(block, size);
}

/* Makes the free part of the home a hole, for the length of one request. */
static bool home_open(GoPool_ *pool) {
    size_t room = ((uintptr_t)pool->home_top - (uintptr_t)pool->run_end) & ~(GO_RUN_ALIGN_ - 1);
    if (room < GO_RUN_LEAST_)
        return false;
    go_run_add_(&pool->holes, pool->run_end, pool->run_end + room,
                pool->run_end != pool->home_start);
    pool->run_end += room;
    return true;
}

static void home_close(GoPool_ *pool) {
    bool is_gone;
    pool->run_end = go_run_trim_(&pool->holes, pool->run_end, &is_gone);
}

static char *pool_take_loan(GoPool_ *pool, size_t *size, bool dense) {
    return go_loan_take_(&pool->loans, &pool->allocator, pool->parent, size, dense);
}

static char *take_own_loan(GoPool_ *pool, size_t size, GoBlockWay_ way) {
    size_t align = way.align < GO_RUN_ALIGN_ ? GO_RUN_ALIGN_ : way.align;
    size += align;
    char *start = pool_take_loan(pool, &size, way.dense);
    if (!start)
        return NULL;
    size_t offset = align - (uintptr_t)start % align;
    go_run_set_mark_(start + offset, offset);
    return start + offset;
}

/* Each run is a fair share of all runs, so that there are few, and little is lost at their ends. */
static char *take_from_new_run(GoPool_ *pool, size_t size, size_t align) {
    size_t run = RUN_LOAN_LEAST, need = go_run_size_for_(size, align);
    while (run < need || (run < RUN_LOAN_MOST && run < pool->run_bytes / 4))
        run *= 2;
    char *start = pool_take_loan(pool, &run, false);
    if (!start)
        return NULL;
    pool->run_bytes += run;
    go_run_add_(&pool->holes, start, start + run, false);
    return go_run_take_(&pool->holes, size, align);
}

static char *block_take(GoPool_ *pool, size_t size, GoBlockWay_ way) {
    char *block = go_run_take_(&pool->holes, size, way.align);
    if (block)
        return block;
    if (size + way.align >= OWN_LOAN_FROM)
        return take_own_loan(pool, size, way);
    return take_from_new_run(pool, size, way.align);
}

static void block_free(GoPool_ *pool, char *block) {
    size_t offset = go_run_mark_of_(block);
    if (offset) {
        go_run_set_mark_(block, 0);
        go_loan_end_(pool->loans, block - offset);
        return;
    }
    char *end_of_empty_run = go_run_free_(&pool->holes, block);
    if (end_of_empty_run && !pool_in_home(pool, block)) {
        bool is_gone;
        char *start = go_run_trim_(&pool->holes, end_of_empty_run, &is_gone);
        GO_ASSERT_(is_gone);
        pool->run_bytes -= go_loan_size_(start);
        go_loan_end_(pool->loans, start);
    }
}

/* Resizes a block without taking another, if that can be done and is best. Otherwise NULL. */
static char *block_resize(GoPool_ *pool, char *block, size_t old_size, size_t new_size,
                          GoBlockWay_ way) {
    size_t offset = go_run_mark_of_(block);
    if (!offset) {
        if (!go_run_resize_(&pool->holes, block, new_size))
            return NULL;
        pool_poison(pool, block, old_size, way);
        return block;
    }
    /* The parent would not keep a larger alignment. */
    if (new_size < OWN_LOAN_FROM || way.align > GO_RUN_ALIGN_)
        return NULL;
    char *start = go_loan_resize_(pool->loans, block - offset, offset + new_size);
    if (!start)
        return NULL;
    go_poison_(start, go_loan_size_(start));
    return start + offset;
}

/* As GoAlloc's resize, but the caller must unpoison the result. */
static char *block_change(GoPool_ *pool, char *block, size_t old_size, size_t new_size,
                          GoBlockWay_ way) {
    if (!block)
        return new_size ? block_take(pool, new_size, way) : NULL;
    char *result = NULL;
    if (new_size) {
        result = block_resize(pool, block, old_size, new_size, way);
        if (result)
            return result;
        result = block_take(pool, new_size, way);
        if (!result) /* a block that cannot move to a smaller place stays where it is */
            return new_size <= old_size ? block : NULL;
        go_unpoison_(result, new_size);
        memcpy(result, block, old_size < new_size ? old_size : new_size);
    }
    pool_poison(pool, block, old_size, way);
    block_free(pool, block);
    return result;
}

/* False if the block is known to have been freed, or to date from before a reset. */
static bool block_is_live(const GoPool_ *pool, const char *block) {
    bool has_a_place =
        pool_in_home(pool, block) ? block < pool->run_end : go_loans_any_(pool->loans);
    return has_a_place && go_run_is_live_(block);
}

/* Without memory for an index, the search is only slower. */
static void pool_add_index(GoPool_ *pool) {
    char *index = block_take(pool, sizeof(GoHoleIndex_), (GoBlockWay_){.align = GO_RUN_ALIGN_});
    if (index) {
        go_unpoison_(index, sizeof(GoHoleIndex_));
        go_holes_index_(&pool->holes, (void *)index);
    }
}

void *go_pool_resize_(GoPool_ *pool, void *ptr, size_t old_size, size_t new_size, GoBlockWay_ way) {
    if (new_size > GO_MAX_ALLOC_ || way.align > GO_MAX_ALLOC_ - new_size)
        return NULL;
    if (ptr && !block_is_live(pool, ptr))
        go_panic_freed_twice_();
    bool opened = home_open(pool);
    if (new_size && go_holes_need_index_(&pool->holes))
        pool_add_index(pool);
    char *result = block_change(pool, ptr, old_size, new_size, way);
    if (opened)
        home_close(pool);
    if (result)
        go_unpoison_(result, new_size);
    return result;
}

void go_pool_reset_(GoPool_ *pool, bool again) {
    go_loans_end_all_(&pool->loans, again);
    go_region_empty_(pool->home_region);
    go_region_use_(pool->home_region, NULL, NULL);
    pool->holes = (GoHoles_){0};
    pool->run_bytes = 0;
    pool->home_start = pool->run_end = pool->home_top = NULL;
}
