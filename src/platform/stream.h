/* What C's streams offer only indirectly. */
#ifndef GOBITS_SRC_PLATFORM_STREAM_H
#define GOBITS_SRC_PLATFORM_STREAM_H

#include <gobits/internal/platform/compiler.h>

#include <errno.h>
#include <stdio.h>

/* The cause of the failure just now, given that errno was 0 before. C does not promise one. */
GO_INLINE_ int stream_failure(void) {
    return errno ? errno : EIO;
}

/*
 * Reads from 1 to `size` bytes, or none at the end or after an error. Unlike fread, it never waits
 * for more input once it has a newline, so a program can answer each line of a pipe or a terminal.
 */
GO_FUNC_ size_t stream_read_some(FILE *file, char *to, size_t size) {
#if defined(__GLIBC__) && !defined(__UCLIBC__)
    /* getc fills the stream's own buffer. Its macro form fixes these two fields in glibc's ABI. */
    int first = getc(file);
    if (first == EOF)
        return 0;
    to[0] = (char)first;
    size_t waiting = (size_t)(file->_IO_read_end - file->_IO_read_ptr);
    return 1 + fread(to + 1, 1, waiting < size - 1 ? waiting : size - 1, file);
#else
    size_t count = 0;
    for (int byte = 0; count < size && byte != '\n' && (byte = getc(file)) != EOF;)
        to[count++] = (char)byte;
    return count;
#endif
}

#endif
