/*
 * Linux mappings. A large one is *placed*: it starts on a huge-page boundary, whatever
 * its page size, so that the kernel can move it a whole page table at a time, and at the bottom of
 * a wide gap in the address space, so that it can usually grow without moving at all. The gap is
 * not reserved, but the kernel fills gaps from the top.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for mremap */
#endif

#include "pages.h"

#if GO_HAVE_PAGES_

#include <sys/mman.h>

#include "../platform/atomic.h"

/* A multiple of every base page size that Linux uses. */
#define MAPPING_UNIT ((size_t)64 << 10)

/*
 * Smaller mappings are placed only in the ring. They are cheap to move, and where they lie side by
 * side the kernel counts them as one against its limit. A table's heads reach this size one
 * doubling before its links do, so no write pays for placing both.
 */
#define PLACE_FROM ((size_t)640 << 10)
#define PLACEMENT_GAP (sizeof(void *) > 4 ? (size_t)1 << 30 : 0)

/*
 * Searching for a place takes four system calls, and guessing one takes one. The guesses go round a
 * *ring* of places, a gap apart, below the first that was found. A wrong one harms nothing.
 */
#define RING_PLACES 1024
static uintptr_t ring_top, ring_turn;

/* The kernel takes the hint only if those addresses are vacant. */
static char *map_near(uintptr_t hint, size_t size, int protection) {
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    char *start = mmap((void *)hint, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start;
    /* NOLINTEND(performance-no-int-to-ptr) */
}

/* The next guess, or 0 if the ring would take a large share of the address space. */
static uintptr_t guess_place(uintptr_t top) {
    if (!PLACEMENT_GAP || top / RING_PLACES / 8 <= PLACEMENT_GAP)
        return 0;
    uintptr_t turn = GO_SHARED_LOAD_(ring_turn) % RING_PLACES + 1;
    GO_SHARED_STORE_(ring_turn, turn);
    return top - turn * PLACEMENT_GAP;
}

/* The gap is mapped inaccessible, so it counts against no limit but that on addresses. */
static char *map_by_search(size_t size) {
    size_t span = size + GO_HUGE_PAGE_ + PLACEMENT_GAP;
    char *start = map_near(0, span, PROT_NONE);
    if (!start && !(start = map_near(0, span -= PLACEMENT_GAP, PROT_NONE)))
        return NULL;
    size_t lead = -(uintptr_t)start & (GO_HUGE_PAGE_ - 1);
    char *block = start + lead;
    if (lead)
        munmap(start, lead);
    munmap(block + size, span - lead - size);
    if (!mprotect(block, size, PROT_READ | PROT_WRITE))
        return block;
    munmap(block, size);
    return NULL;
}

static char *map_new(size_t size) {
    uintptr_t top = GO_SHARED_LOAD_(ring_top), guess = guess_place(top);
    bool placed = size >= PLACE_FROM || !top;
    if (guess || !placed) {
        char *block = map_near(guess, size, PROT_READ | PROT_WRITE);
        if (!block || !placed || (uintptr_t)block == guess)
            return block;
        munmap(block, size);
    }
    char *block = map_by_search(size);
    if (!top)
        GO_SHARED_STORE_(ring_top, (uintptr_t)block);
    return block;
}

static char *map_more(char *ptr, size_t old_size, size_t new_size) {
    bool placed = new_size >= PLACE_FROM;
    if (!placed || (uintptr_t)ptr % GO_HUGE_PAGE_ == 0) {
        char *block = mremap(ptr, old_size, new_size, placed ? 0 : MREMAP_MAYMOVE);
        if (block != MAP_FAILED) /* NOLINT(performance-no-int-to-ptr) */
            return block;
    }
    /* Mapping the target first meets any limit on memory here, not halfway through the move. */
    char *block = map_new(new_size);
    if (!block || mremap(ptr, old_size, new_size, MREMAP_MAYMOVE | MREMAP_FIXED, block) == block)
        return block;
    munmap(block, new_size);
    return NULL;
}

void *go_pages_resize_(void *ptr, size_t old_size, size_t new_size, bool huge) {
    old_size = GO_ROUND_UP_(old_size, MAPPING_UNIT);
    new_size = GO_ROUND_UP_(new_size, MAPPING_UNIT);
    if (!ptr) {
        char *block = map_new(new_size);
        if (block)
            madvise(block, new_size, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
        return block;
    }
    if (new_size > old_size)
        return map_more(ptr, old_size, new_size);
    if (new_size < old_size)
        munmap((char *)ptr + new_size, old_size - new_size);
    return new_size ? ptr : NULL;
}

#else

void *go_pages_resize_(void *ptr, size_t old_size, size_t new_size, bool huge) {
    (void)ptr, (void)old_size, (void)new_size, (void)huge;
    return NULL;
}

#endif
