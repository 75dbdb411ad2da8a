#include <gobits/scanner.h>
#include <gobits/strings.h>

#include <errno.h>

#include "../platform/sanitizer.h"
#include "../platform/stream.h"

/* Lines follow one another in the buffer, so that it makes room only once in this many bytes. */
#define SCANNER_ROOM 4096

GoScanner go_scanner_from_str(GoStr text) {
    return (GoScanner){.rest_ = text};
}

GoScanner go_scanner_from_file(const GoAlloc *alloc, FILE *file) {
    if (!file)
        go_panic_(GO_PANIC_MISUSE, "scanner of a NULL file");
    return (GoScanner){.file_ = file, .buffer_ = go_buffer_from(alloc, GO_STR(""))};
}

/* Ends the scan, and drops whatever is at hand. Returns false, for go_scanner_next() to pass on. */
static bool scanner_stop(GoScanner *scanner, int error) {
    if (!scanner->error)
        scanner->error = error;
    scanner->file_ = NULL;
    scanner->str = scanner->rest_ = GO_STR("");
    return false;
}

/*
 * A line that is kept too long would stay readable until the buffer is reused, which a short input
 * never shows. So the lines that were given are dead to AddressSanitizer, but for while the buffer
 * itself is at work.
 */
static void scanner_poison_given(const GoScanner *scanner) {
    const GoBuffer *buffer = &scanner->buffer_;
    if (go_asan_present_() && buffer->ptr)
        go_poison_(buffer->ptr - buffer->read_,
                   (size_t)(buffer->read_ + buffer->len - scanner->rest_.len));
}

static void scanner_unpoison(const GoScanner *scanner) {
    const GoBuffer *buffer = &scanner->buffer_;
    if (buffer->ptr)
        go_unpoison_(buffer->ptr - buffer->read_, (size_t)(buffer->read_ + buffer->len));
}

/* A copy that has gone on reading has overwritten the NUL, and may come to free the block. */
static void scanner_check_not_stale(const GoScanner *scanner) {
    if (scanner->buffer_.ptr && scanner->buffer_.ptr[scanner->buffer_.len])
        go_panic_(GO_PANIC_MISUSE, "a scanner was used after a copy of it: pass it by address");
}

/* Reads more onto the end of `rest_`, or finds that there is no more. False if out of memory. */
static bool scanner_read(GoScanner *scanner) {
    GoBuffer *buffer = &scanner->buffer_;
    scanner_unpoison(scanner);
    scanner_check_not_stale(scanner);
    go_buffer_next(buffer, buffer->len - scanner->rest_.len); /* the lines that were given */
    bool needs_room = buffer->len == buffer->cap || buffer->read_ > buffer->len + SCANNER_ROOM;
    int before = errno;
    if (needs_room && !go_buffer_try_grow(buffer, SCANNER_ROOM))
        return false;
    StreamRead done = go_stream_read_in_line_(scanner->file_, buffer->ptr + buffer->len,
                                              (size_t)(buffer->cap - buffer->len));
    errno = done.error ? done.error : before;
    if (done.stopped) {
        scanner->error = done.error;
        scanner->file_ = NULL;
    }
    go_buffer_add_written_(buffer, (ptrdiff_t)done.count);
    scanner->rest_ = go_buffer_str(*buffer);
    return true;
}

static bool scanner_refuses(const GoScanner *scanner, ptrdiff_t len) {
    return scanner->max_len > 0 && len > scanner->max_len;
}

bool go_scanner_next(GoScanner *scanner) {
    /* From a stream, nothing is left over from the line before, and a newline ends a read. */
    ptrdiff_t newline = scanner->file_ ? -1 : go_str_index_byte(scanner->rest_, '\n');
    while (newline < 0 && scanner->file_) {
        /* The last byte may yet turn out to be the \r of a line's end. */
        if (scanner_refuses(scanner, scanner->rest_.len - 1))
            return scanner_stop(scanner, EMSGSIZE);
        if (!scanner_read(scanner))
            return scanner_stop(scanner, ENOMEM);
        if (go_str_has_suffix(scanner->rest_, GO_STR("\n")))
            newline = scanner->rest_.len - 1;
    }
    scanner_poison_given(scanner);
    GoStr rest = scanner->rest_;
    if (rest.len == 0)
        return scanner_stop(scanner, 0);
    GoStr line = go_str_part_(rest, 0, newline < 0 ? rest.len : newline);
    scanner->rest_ = go_str_part_(rest, newline < 0 ? rest.len : newline + 1, rest.len);
    if (line.len > 0 && line.ptr[line.len - 1] == '\r')
        line.len--;
    if (scanner_refuses(scanner, line.len))
        return scanner_stop(scanner, EMSGSIZE);
    scanner->str = line;
    scanner->number++;
    return true;
}

void go_scanner_free(GoScanner *scanner) {
    scanner_stop(scanner, 0);
    scanner_unpoison(scanner);
    go_buffer_free(&scanner->buffer_);
}
