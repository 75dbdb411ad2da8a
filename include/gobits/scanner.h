/**
 * @file
 * Go's `bufio.Scanner`: the lines of a stream or a string, of any length, one at a time.
 *
 *     GoScanner lines = go_scanner_from_file(NULL, stdin);
 *     while (go_scanner_next(&lines))
 *         use(lines.number, lines.str);
 *     if (lines.error)
 *         fprintf(stderr, "after line %td: %s\n", lines.number, strerror(lines.error));
 *     go_scanner_free(&lines);
 *
 * A line comes without its `\n` or `\r\n`, which the last may lack. Every other byte is kept, as in
 * Go: NULs, and a byte order mark at the start of the first line.
 */
#ifndef GOBITS_SCANNER_H
#define GOBITS_SCANNER_H

#include <gobits/buffer.h>

#include <stdio.h>

GO_BEGIN_C_

/** A loop over lines. One that reads a stream owns memory, so assigning it moves it. */
typedef struct GoScanner {
    /** The line last found. From a stream it lasts until the next call; else as long as the text.
     */
    GoStr str;
    /** The number of that line, counted from 1. */
    ptrdiff_t number;
    /**
     * 0, or why the scan ended early, as a value of `errno`: that of a failed read, `ENOMEM`, or
     * `EMSGSIZE` for a line longer than `max_len`. As in Go, the bytes that came before a failed
     * read are still given, as a last line.
     */
    int error;
    /** The longest line to accept, or 0 for no limit. Set it for input that is not trusted. */
    ptrdiff_t max_len;
    GoStr rest_; /* what is at hand and not yet given; from a stream, the end of `buffer_` */
    FILE *file_; /* NULL if there is no more to read */
    GoBuffer buffer_;
} GoScanner;

/** A scanner of `text`, whose lines are views of it. It never allocates, and needs no freeing. */
GO_MUST_USE_ GO_API_ GoScanner go_scanner_from_str(GoStr text);

/**
 * A scanner of the rest of `file`, which keeps the present line in memory from `alloc`. It gives a
 * line as soon as that has arrived, and leaves what follows in the stream, for any other reader.
 * Signals do not disturb it. A new scanner finds what a file has gained since another reached its
 * end. Panics if `file` is NULL.
 */
GO_MUST_USE_ GO_API_ GoScanner go_scanner_from_file(const GoAlloc *alloc, FILE *file);

/** Sets `str` and `number` to the next line. Returns false at the end, or when `error` stops it. */
GO_API_ bool go_scanner_next(GoScanner *scanner);

/** Ends the scan and gives back its memory. `number` and `error` stay, and the file stays open. */
GO_API_ void go_scanner_free(GoScanner *scanner);

GO_END_C_

#endif
