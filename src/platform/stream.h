/*
 * C's streams, made to behave as Go's files do. A signal interrupts nothing here, and a stream that
 * has met its end or failed before is asked again.
 *
 * An *error* is 0 or a value of errno. These functions may leave anything in errno itself.
 */
#ifndef GOBITS_SRC_PLATFORM_STREAM_H
#define GOBITS_SRC_PLATFORM_STREAM_H

#include <gobits/internal/platform/compiler.h>

#include <stdio.h>

/* How a read went. */
typedef struct StreamRead {
    size_t count;
    bool stopped; /* the stream has ended, or else failed with `error` */
    int error;
} StreamRead;

/* Opens a file, for bytes, so that no program which the process starts inherits it. */
int go_stream_open_(const char *path, bool to_write, FILE **out);

/* The bytes that are left of a regular file, which may yet change, or 0 if that is not known. */
uint64_t go_stream_guess_rest_(FILE *file);

/* Reads `size` > 0 bytes, or fewer if the stream stops. */
StreamRead go_stream_read_(FILE *file, char *to, size_t size);

/*
 * Reads from 1 to `size` bytes, unless the stream stops. It takes nothing past a newline, and so
 * neither waits for the next line nor keeps it from another reader.
 */
StreamRead go_stream_read_in_line_(FILE *file, char *to, size_t size);

/* Writes all the bytes, or leaves them in the stream's own buffer. */
int go_stream_write_(FILE *file, const char *from, size_t size);

/* Writes all the bytes to a stream that has just been opened, and closes it. */
int go_stream_write_and_close_(FILE *file, const char *from, size_t size);

#endif
