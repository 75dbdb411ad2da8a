#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for fileno and memrchr */
#endif

#include "stream.h"

#include <errno.h>
#include <sys/stat.h>

#include "sanitizer.h"

/* glibc's getc and putc macros fix, in its ABI, the fields of a stream that are used below. */
#if defined(__GLIBC__) && !defined(__UCLIBC__) && defined(__linux__)
#define STREAM_IS_GLIBC 1
#include <pthread.h>
#include <unistd.h>
#else
#define STREAM_IS_GLIBC 0
#endif

#ifdef __linux__
#include <stdio_ext.h>
#endif

#ifdef _WIN32
#include <io.h>
#define STREAM_NOT_INHERITED "N"
#else
#define STREAM_NOT_INHERITED "e"
#endif

/* The cause of the failure just now, given that errno was 0 before. C does not promise one. */
static int stream_failure(void) {
    return errno ? errno : EIO;
}

int go_stream_open_(const char *path, bool to_write, FILE **out) {
    do { /* opening a named pipe waits for its other end */
        errno = 0;
        *out = fopen(path, to_write ? "wb" STREAM_NOT_INHERITED : "rb" STREAM_NOT_INHERITED);
    } while (!*out && errno == EINTR);
    return *out ? 0 : stream_failure();
}

/* Seeking to the end would tell too, but it disturbs a file that is made up as it is read. */
uint64_t go_stream_guess_rest_(FILE *file) {
#ifdef _WIN32
    struct _stati64 status;
    bool regular = _fstati64(_fileno(file), &status) == 0 && (status.st_mode & _S_IFREG);
#else
    struct stat status;
    bool regular = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
#endif
    long here = regular && status.st_size > 0 ? ftell(file) : -1;
    return here >= 0 && here < status.st_size ? (uint64_t)(status.st_size - here) : 0;
}

/* A stream remembers its end, and would give nothing more though its file had grown. */
static void stream_begin_read(FILE *file) {
    if (feof(file)) {
        clearerr(file);
#ifdef _WIN32
        _lseeki64(_fileno(file), 0, SEEK_CUR); /* under Wine, the descriptor remembers it too */
#endif
    }
    errno = 0;
}

/* Finds out why a read of `count` bytes came short. After a signal, it has not stopped. */
static StreamRead stream_end_short_read(FILE *file, size_t count) {
    int error = feof(file) ? 0 : stream_failure();
    if (error != EINTR)
        return (StreamRead){count, true, error};
    clearerr(file);
    return (StreamRead){count, false, 0};
}

StreamRead go_stream_read_(FILE *file, char *to, size_t size) {
    StreamRead done = {0, false, 0};
    while (done.count < size && !done.stopped) {
        stream_begin_read(file);
        done.count += fread(to + done.count, 1, size - done.count, file);
        if (done.count < size)
            done = stream_end_short_read(file, done.count);
    }
    return done;
}

#if STREAM_IS_GLIBC

/* Takes what waits in the stream's own buffer, up to `size` bytes and the first newline. */
static size_t stream_take_waiting(FILE *file, char *to, size_t size) {
    flockfile(file);
    char *from = file->_IO_read_ptr;
    size_t count = from < file->_IO_read_end ? (size_t)(file->_IO_read_end - from) : 0;
    if (count > 0) {
        count = count < size ? count : size;
        go_tell_set_(from, count);
        const char *newline = memchr(from, '\n', count);
        count = newline ? (size_t)(newline - from) + 1 : count;
        memcpy(to, from, count);
        file->_IO_read_ptr += count;
    }
    funlockfile(file);
    return count;
}

/* The most bytes that one read takes with getc. Here the first refills the buffer for the rest. */
#define STREAM_BYTES_SINGLY 1

#else

#define stream_take_waiting(file, to, size) ((size_t)0)
#define STREAM_BYTES_SINGLY SIZE_MAX

#endif

StreamRead go_stream_read_in_line_(FILE *file, char *to, size_t size) {
    StreamRead done = {stream_take_waiting(file, to, size), false, 0};
    while (done.count == 0 && !done.stopped) {
        stream_begin_read(file);
        int byte = 0;
        while (done.count < size && done.count < STREAM_BYTES_SINGLY && byte != '\n' &&
               (byte = getc(file)) != EOF)
            to[done.count++] = (char)byte;
        if (byte == EOF)
            done = stream_end_short_read(file, done.count);
    }
    return done;
}

/*
 * When a signal interrupts a write, a stream may throw away the bytes that it held back, and cannot
 * say how many of them had gone out. So a write can go on only if the stream holds none.
 */
static int stream_put(FILE *file, const char *from, size_t size, bool holds_none) {
    while (size > 0) {
        errno = 0;
        size_t count = fwrite(from, 1, size, file);
        if (count < size && (errno != EINTR || !holds_none))
            return stream_failure();
        if (count < size)
            clearerr(file);
        from += count;
        size -= count;
    }
    return 0;
}

#if STREAM_IS_GLIBC

/* A stream that has no buffer yet will make one of at least this size. */
#define STREAM_LEAST_BUFFER 512

/* Writes to the stream's descriptor, past its buffer. */
static int stream_send(FILE *file, const char *from, size_t size) {
    while (size > 0) {
        ssize_t count = write(fileno(file), from, size);
        if (count < 0 && errno != EINTR) {
            file->_flags |= _IO_ERR_SEEN;
            return errno;
        }
        from += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
    return 0;
}

/* Whether a write may have to wait for a reader: to a pipe, a socket or a terminal. */
static bool stream_can_be_interrupted(FILE *file) {
    return __fwritable(file) && lseek(fileno(file), 0, SEEK_CUR) < 0 && errno == ESPIPE;
}

/* How many of the bytes the stream would send at once, since they end a line. */
static size_t stream_lines_due(FILE *file, const char *from, size_t size) {
    /* A stream asks whether it is a terminal only when it makes its buffer. */
    bool by_lines = __flbf(file) || (__fbufsize(file) == 0 && isatty(fileno(file)));
    const char *newline = by_lines ? memrchr(from, '\n', size) : NULL;
    return newline ? (size_t)(newline - from) + 1 : 0;
}

/*
 * Sends what the stream would now flush, so that it has nothing to throw away. Sets *sent to the
 * number of the new bytes that went too.
 */
static int stream_flush_ahead(FILE *file, const char *from, size_t size, size_t *sent) {
    size_t held = __fpending(file),
           room = __fbufsize(file) ? __fbufsize(file) : STREAM_LEAST_BUFFER;
    *sent = stream_lines_due(file, from, size);
    if (*sent == 0 && held + size < room)
        return 0;
    if (size - *sent >= room)
        *sent = size;
    go_tell_set_(file->_IO_write_base, held);
    int error = stream_send(file, file->_IO_write_base, held);
    file->_IO_write_ptr = file->_IO_write_base;
    return error ? error : stream_send(file, from, *sent);
}

/* Adds the bytes to the stream's own buffer, if they simply fit. */
static bool stream_hold_back(FILE *file, const char *from, size_t size) {
    char *to = file->_IO_write_ptr;
    if (to >= file->_IO_write_end || size > (size_t)(file->_IO_write_end - to))
        return false;
    memcpy(to, from, size);
    file->_IO_write_ptr += size;
    return true;
}

/* The stream stays locked throughout, so that no other thread's bytes come between these. */
int go_stream_write_(FILE *file, const char *from, size_t size) {
    flockfile(file);
    int error = 0;
    if (!stream_hold_back(file, from, size)) {
        int cancel_state; /* a thread that was cancelled here would leave the stream locked */
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
        size_t sent = 0;
        if (stream_can_be_interrupted(file))
            error = stream_flush_ahead(file, from, size, &sent);
        if (!error)
            error = stream_put(file, from + sent, size - sent, false);
        pthread_setcancelstate(cancel_state, &cancel_state);
    }
    funlockfile(file);
    return error;
}

#elif defined(__linux__)

int go_stream_write_(FILE *file, const char *from, size_t size) {
    return stream_put(file, from, size, __fpending(file) == 0);
}

#else

int go_stream_write_(FILE *file, const char *from, size_t size) {
    return stream_put(file, from, size, false);
}

#endif

int go_stream_write_and_close_(FILE *file, const char *from, size_t size) {
    int error = stream_put(file, from, size, setvbuf(file, NULL, _IONBF, 0) == 0);
    errno = 0;
    return fclose(file) == 0 || error ? error : stream_failure();
}
