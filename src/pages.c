/*
 * Linux mappings. Each starts on a huge-page boundary, whatever its page size: only then can the
 * kernel move it a whole page table at a time.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for mremap */
#endif

#include "pages.h"

#if GO_HAVE_PAGES_

#include <sys/mman.h>

/* A multiple of every base page size that Linux uses. */
#define MAPPING_UNIT ((size_t)64 << 10)

static char *map_aligned(size_t size) {
    char *start = mmap(NULL, size + GO_HUGE_PAGE_, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr) */
        return NULL;
    size_t lead = -(uintptr_t)start & (GO_HUGE_PAGE_ - 1);
    if (lead)
        munmap(start, lead);
    munmap(start + lead + size, GO_HUGE_PAGE_ - lead);
    return start + lead;
}

void *go_pages_resize_(void *ptr, size_t old_size, size_t new_size, bool huge) {
    old_size = GO_ROUND_UP_(old_size, MAPPING_UNIT);
    new_size = GO_ROUND_UP_(new_size, MAPPING_UNIT);
    if (new_size <= old_size) {
        if (new_size < old_size)
            munmap((char *)ptr + new_size, old_size - new_size);
        return new_size ? ptr : NULL;
    }
    char *block = map_aligned(new_size);
    if (!block)
        return NULL;
    if (!ptr) {
        madvise(block, new_size, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    } else if (mremap(ptr, old_size, new_size, MREMAP_MAYMOVE | MREMAP_FIXED, block) != block) {
        munmap(block, new_size);
        return NULL;
    }
    return block;
}

#else

void *go_pages_resize_(void *ptr, size_t old_size, size_t new_size, bool huge) {
    (void)ptr, (void)old_size, (void)new_size, (void)huge;
    return NULL;
}

#endif
