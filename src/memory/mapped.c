/*
 * Which pages a mapped block gets. Touching one byte of a huge page makes all of it resident, so a
 * block that is filled from its start wastes up to one. Such a block therefore has a *lead* of
 * small pages, four huge pages long: once it is filled beyond that, the waste is under a quarter.
 *
 * Small pages are slow to fault in, and most programs have only a few large blocks. So a few at a
 * time hold a *pass*, and are on huge pages from their first byte, as dense blocks are.
 */
#include "mapped.h"

#include "../platform/page_size.h"

#define LEAD_HUGE_PAGES 4

size_t go_mapped_lead_(void) {
    return LEAD_HUGE_PAGES * go_huge_page_size_();
}

#if GO_HAVE_PAGES_

#include "../platform/atomic.h"
#include "kept.h"

/* The most that all passes together can waste. Where a huge page is larger, there are none. */
#define PASS_WASTE ((size_t)8 << 20)
#define PASSES_MAX 4
#define PASS_PENDING ((uintptr_t)1)

static uintptr_t pass_holders[PASSES_MAX]; /* each 0, PASS_PENDING, or the address of its block */
static long mapped_blocks;

static uintptr_t *pass_claim(void) {
    for (size_t i = 0; i < PASSES_MAX && i < PASS_WASTE / go_huge_page_size_(); i++)
        if (GO_SHARED_CLAIM_(pass_holders[i], PASS_PENDING))
            return &pass_holders[i];
    return NULL;
}

/* Finds the block's pass, if any, and takes its address off it: that may soon be another block's.
 */
static uintptr_t *pass_detach(const void *block) {
    for (size_t i = 0; i < PASSES_MAX; i++) {
        if (GO_SHARED_LOAD_(pass_holders[i]) == (uintptr_t)block) {
            GO_SHARED_STORE_(pass_holders[i], PASS_PENDING);
            return &pass_holders[i];
        }
    }
    return NULL;
}

/* Gives the pass, if any, to a block, or with NULL gives it up. */
static void pass_attach(uintptr_t *pass, const void *block) {
    if (pass)
        GO_SHARED_STORE_(*pass, (uintptr_t)block);
}

static size_t whole_pages(size_t size) {
    size_t page = go_page_size_();
    return GO_ROUND_UP_(size, page);
}

/* How many of a block's first bytes are on small pages. The rest are on huge ones. */
static size_t small_part(size_t size, GoPaging_ paging, const uintptr_t *pass) {
    if (paging == GO_HUGE_PAGES_ || pass)
        return 0;
    return paging == GO_SMALL_PAGES_ || size < go_mapped_lead_() ? size : go_mapped_lead_();
}

static void mapped_advise(char *block, size_t size, size_t small) {
    if (small)
        go_pages_advise_(block, small, false);
    if (size > small)
        go_pages_advise_(block + small, size - small, true);
}

/* Kept pages if there are any, and fresh ones for the rest. */
static char *mapped_get_pages(size_t size, bool huge) {
    char *block = NULL;
    size_t have = go_kept_take_(size, huge, &block);
    if (have == size)
        return block;
    if (have) {
        char *grown = go_pages_grow_(block, have, size, 0);
        if (grown)
            return grown;
        go_pages_unmap_(block, have);
    }
    return go_pages_map_(size);
}

GO_COLD_ void *go_mapped_new_(size_t size, GoPaging_ paging) {
    if (GO_SHARED_LOAD_(mapped_blocks) >= GO_MAPPED_BLOCKS_)
        return NULL;
    size = whole_pages(size);
    uintptr_t *pass = paging == GO_HUGE_IF_FILLED_ ? pass_claim() : NULL;
    size_t small = small_part(size, paging, pass);
    char *block = mapped_get_pages(size, !small);
    pass_attach(pass, block);
    if (block) {
        mapped_advise(block, size, small);
        GO_SHARED_ADD_(mapped_blocks, 1);
    }
    return block;
}

static char *mapped_grow(char *block, size_t old_size, size_t new_size, size_t seam) {
    size_t have = old_size + go_kept_take_at_(block + old_size, new_size - old_size);
    char *grown = have == new_size ? block : go_pages_grow_(block, have, new_size, seam);
    if (!grown && have > old_size)
        go_pages_unmap_(block + old_size, have - old_size);
    return grown;
}

GO_COLD_ void *go_mapped_resize_(void *block, size_t old_size, size_t new_size, GoPaging_ paging) {
    old_size = whole_pages(old_size);
    new_size = whole_pages(new_size);
    if (new_size < old_size)
        go_pages_unmap_((char *)block + new_size, old_size - new_size);
    if (new_size <= old_size)
        return block;

    uintptr_t *pass = pass_detach(block);
    size_t small = small_part(new_size, paging, pass);
    char *grown = mapped_grow(block, old_size, new_size, small);
    pass_attach(pass, grown ? grown : block);
    /* New pages inherit the advice of the last old one, which is right unless there is a seam. */
    if (grown && small && small < new_size)
        mapped_advise(grown, new_size, small);
    return grown;
}

GO_COLD_ void go_mapped_free_(void *block, size_t size, GoPaging_ paging) {
    size = whole_pages(size);
    uintptr_t *pass = pass_detach(block);
    size_t small = small_part(size, paging, pass);
    pass_attach(pass, NULL);
    if (small && small < size)
        go_pages_unmap_((char *)block + small, size - small);
    go_kept_put_(block, small ? small : size, !small);
    GO_SHARED_ADD_(mapped_blocks, -1);
}

GO_COLD_ bool go_mapped_is_live_(void *block, size_t size) {
    size = whole_pages(size);
    return !go_kept_overlaps_(block, size) &&
           go_pages_exist_((char *)block + size - go_page_size_());
}

#endif
