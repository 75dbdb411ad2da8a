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

/* A multiple of every base page size that Linux uses. */
#define MAPPING_UNIT ((size_t)64 << 10)

/*
 * Smaller mappings are cheap to move, and lie side by side, where the kernel counts them as one
 * against its limit. A table's heads reach this size one doubling before its links do, so no write
 * pays for placing both.
 */
#define PLACE_FROM ((size_t)640 << 10)
#define PLACEMENT_GAP (sizeof(void *) > 4 ? (size_t)1 << 30 : 0)

static char *map_anywhere(size_t size, int protection) {
    char *start = mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start; /* NOLINT(performance-no-int-to-ptr) */
}

/* Inaccessible addresses for a placed mapping. They count against no limit but that on addresses.
 */
static char *find_place(size_t size) {
    size_t span = size + GO_HUGE_PAGE_ + PLACEMENT_GAP;
    char *start = map_anywhere(span, PROT_NONE);
    if (!start && !(start = map_anywhere(span -= PLACEMENT_GAP, PROT_NONE)))
        return NULL;
    size_t lead = -(uintptr_t)start & (GO_HUGE_PAGE_ - 1);
    if (lead)
        munmap(start, lead);
    munmap(start + lead + size, span - lead - size);
    return start + lead;
}

static char *map_new(size_t size) {
    bool placed = size >= PLACE_FROM;
    char *block = placed ? find_place(size) : map_anywhere(size, PROT_READ | PROT_WRITE);
    if (block && placed && mprotect(block, size, PROT_READ | PROT_WRITE)) {
        munmap(block, size);
        return NULL;
    }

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
