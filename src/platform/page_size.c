#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_CLOEXEC and syscall */
#endif

#include "page_size.h"

#ifdef __linux__

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "atomic.h"

size_t go_page_size_(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* The number in the file, or 0. The C library's own calls are cancellation points. */
GO_COLD_ static size_t read_size_from(const char *path) {
    int saved_errno = errno;
    long file = syscall(SYS_openat, (long)AT_FDCWD, path, (long)(O_RDONLY | O_CLOEXEC));
    char text[24] = {0};
    size_t size = syscall(SYS_read, file, text, sizeof text - 1) > 0 ? strtoul(text, NULL, 10) : 0;
    if (file >= 0)
        syscall(SYS_close, file);
    errno = saved_errno;
    return size;
}

size_t go_huge_page_size_(void) {
    static size_t known;
    size_t size = GO_SHARED_LOAD_(known);
    if (size)
        return size;
    size = read_size_from("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size");
    /* Without the file, take what one page of 8-byte page-table entries covers. */
    if (size < go_page_size_())
        size = go_page_size_() / 8 * go_page_size_();
    GO_SHARED_STORE_(known, size);
    return size;
}

#else

size_t go_page_size_(void) {
    return GO_LEAST_PAGE_;
}

size_t go_huge_page_size_(void) {
    return (size_t)2 << 20;
}

#endif
