/*
 * Memory mapped straight from the kernel: the system calls behind the heap's large blocks. Every
 * size here is a multiple of the page size. These functions change errno, and exist only where
 * GO_HAVE_PAGES_ is 1.
 */
#ifndef GOBITS_SRC_MEMORY_PAGES_H
#define GOBITS_SRC_MEMORY_PAGES_H

#include <gobits/internal/platform/compiler.h>

#ifdef __linux__
#define GO_HAVE_PAGES_ 1
#else
#define GO_HAVE_PAGES_ 0
#endif

/* In a cold function gcc makes memcpy one instruction, which on some processors is very slow. */
GO_FUNC_ void go_copy_in_cold_code_(void *to, const void *from, size_t size) {
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    copy(to, from, size);
}

/* Returns NULL if the kernel refuses. */
char *go_pages_map_(size_t size);

/* For a mapping that will never grow. */
char *go_pages_map_aligned_(size_t size, size_t align);

/* Whether anything is mapped at this page. */
bool go_pages_exist_(char *page);

/*
 * Grows a mapping by moving page tables, not bytes. Returns NULL if the kernel refuses, leaving it
 * as it was. `seam` is the offset at which go_pages_advise_ may have split it in two, or 0.
 */
char *go_pages_grow_(char *start, size_t old_size, size_t new_size, size_t seam);

/* Says whether these bytes should be on huge pages when they are first touched. */
void go_pages_advise_(char *start, size_t size, bool huge);

void go_pages_unmap_(char *start, size_t size);

/* Gives back the memory of the whole pages among any bytes. The addresses can still be used. */
void go_pages_discard_(char *start, size_t size);

#endif
