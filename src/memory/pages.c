/*
 * A large mapping is *placed*. It starts on a huge-page boundary, whatever its page size, so that
 * the kernel can move it a whole page table at a time. And it lies at the bottom of a wide *gap* in
 * the address space, so that it can usually grow without moving at all. The gap is not reserved,
 * but the kernel fills gaps from the top.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for mremap */
#endif

#include "pages.h"

#if GO_HAVE_PAGES_

#include <errno.h>
#include <sys/mman.h>

#include "../platform/atomic.h"
#include "../platform/page_size.h"

/*
 * Smaller mappings are placed only where the first guess succeeds, since they are cheap to move. It
 * is no power of two, so that a table's arrays pass it in different writes.
 */
#define PLACE_FROM ((size_t)640 << 10)
#define PLACEMENT_GAP ((size_t)1 << 30) /* a multiple of every size of huge page */

/*
 * Searching for a place takes four system calls, and guessing one takes one. The guesses go round a
 * *ring* of places, a gap apart, below the first that was found. A wrong one harms nothing.
 */
#define RING_PLACES 1024
static uintptr_t ring_top, ring_turn;

/* Gaps would use up a small address space. The stack lies near its top, and so shows its size. */
static bool has_room_for_gaps(void) {
    char on_stack;
    return (uintptr_t)&on_stack / PLACEMENT_GAP / RING_PLACES >= 32;
}

/* The kernel takes the hint only if those addresses are vacant. */
static char *map_near(uintptr_t hint, size_t size, int protection) {
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    char *start = mmap((void *)hint, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start;
    /* NOLINTEND(performance-no-int-to-ptr) */
}

/* The gap is mapped inaccessible, so it counts against no limit but that on addresses. */
GO_COLD_ static char *map_aligned(size_t size, size_t align, size_t gap) {
    size_t span = size + align + gap;
    char *start = map_near(0, span, PROT_NONE);
    if (!start)
        return NULL;
    size_t before = -(uintptr_t)start & (align - 1);
    char *block = start + before;
    if (before)
        munmap(start, before);
    munmap(block + size, span - before - size);
    if (!mprotect(block, size, PROT_READ | PROT_WRITE))
        return block;
    munmap(block, size);
    return NULL;
}

GO_COLD_ char *go_pages_map_aligned_(size_t size, size_t align) {
    return map_aligned(size, align, 0);
}

GO_COLD_ bool go_pages_exist_(char *page) {
    unsigned char is_resident;
    return mincore(page, 1, &is_resident) == 0 || errno != ENOMEM;
}

static char *map_by_search(size_t size) {
    char *block = has_room_for_gaps() ? map_aligned(size, PLACEMENT_GAP, PLACEMENT_GAP) : NULL;
    if (block && !GO_SHARED_LOAD_(ring_top))
        GO_SHARED_STORE_(ring_top, (uintptr_t)block);
    if (!block && size >= go_huge_page_size_())
        block = map_aligned(size, go_huge_page_size_(), 0);
    return block ? block : map_near(0, size, PROT_READ | PROT_WRITE);
}

GO_COLD_ char *go_pages_map_(size_t size) {
    uintptr_t top = GO_SHARED_LOAD_(ring_top);
    if (top) {
        uintptr_t turn = GO_SHARED_LOAD_(ring_turn) % RING_PLACES + 1;
        GO_SHARED_STORE_(ring_turn, turn);
        uintptr_t guess = top - turn * PLACEMENT_GAP;
        char *block = map_near(guess, size, PROT_READ | PROT_WRITE);
        if (!block || size < PLACE_FROM || (uintptr_t)block == guess)
            return block;
        munmap(block, size);
    }
    return map_by_search(size);
}

static char *remap(char *start, size_t old_size, size_t new_size, int flags, char *target) {
    char *block = mremap(start, old_size, new_size, flags, target);
    return block == MAP_FAILED ? NULL : block; /* NOLINT(performance-no-int-to-ptr) */
}

/*
 * Grows without ever having the addresses of both sizes, as a limit on them may require. The piece
 * after the seam grows to the whole new size, and its bytes then make way for those before.
 */
static char *grow_unplaced(char *start, size_t old_size, size_t new_size, size_t seam) {
    char *block = remap(start + seam, old_size - seam, new_size, MREMAP_MAYMOVE, NULL);
    if (block && seam) {
        memmove(block + seam, block, old_size - seam);
        go_copy_in_cold_code_(block, start, seam);
        munmap(start, seam);
    }
    return block;
}

/*
 * The kernel remaps only what it holds as one piece, and otherwise answers EFAULT. Our advice makes
 * two pieces, which meet at the seam; a program's own mlock or mprotect can make more.
 */
GO_COLD_ char *go_pages_grow_(char *start, size_t old_size, size_t new_size, size_t seam) {
    char *block =
        remap(start, old_size, new_size, new_size < PLACE_FROM ? MREMAP_MAYMOVE : 0, NULL);
    if (block)
        return block;
    size_t skip = errno == EFAULT && seam < old_size ? seam : 0;
    if (skip && remap(start + skip, old_size - skip, new_size - skip, 0, NULL))
        return start;
    /* Only lack of room is cured by moving. Any other move would fail after unmapping its target.
     */
    if (errno != ENOMEM)
        return NULL;

    /* Mapping the target first meets any limit on memory here, not halfway through the move. */
    block = go_pages_map_(new_size);
    if (!block)
        return grow_unplaced(start, old_size, new_size, skip);
    if (!remap(start + skip, old_size - skip, new_size - skip, MREMAP_MAYMOVE | MREMAP_FIXED,
               block + skip)) {
        munmap(block, new_size);
        return NULL;
    }
    if (skip) {
        go_copy_in_cold_code_(block, start, skip);
        munmap(start, skip);
    }
    return block;
}

void go_pages_advise_(char *start, size_t size, bool huge) {
    madvise(start, size, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

GO_COLD_ void go_pages_discard_(char *start, size_t size) {
    size_t page = go_page_size_(), before = -(uintptr_t)start & (page - 1);
    if (size >= before + page)
        madvise(start + before, (size - before) / page * page, MADV_DONTNEED);
}

/* At its limit on mappings, the kernel refuses to unmap the middle of one. */
GO_COLD_ void go_pages_unmap_(char *start, size_t size) {
    if (munmap(start, size))
        go_pages_discard_(start, size);
}

#endif
