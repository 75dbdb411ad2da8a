/**
 * @file
 * Reading and writing whole strings. For a line at a time, see scanner.h.
 *
 *     GoStr text;
 *     int error = go_str_read_file(arena, path, &text);
 *     if (error)
 *         fprintf(stderr, "%s: %s\n", path, strerror(error));
 *
 * Each function returns 0, or the cause of its failure as a value of `errno`. Lack of memory is one
 * such cause, `ENOMEM`, so none of them panics for it and none needs a `try_` twin. Success leaves
 * `errno` as it was.
 *
 * As in Go, a signal cuts nothing short, a stream that has met its end before is read again, and a
 * file that is opened here is not inherited by programs that the process starts.
 *
 * Bytes pass unchanged, as in Go: a byte order mark or a carriage return stays in the text.
 */
#ifndef GOBITS_IO_H
#define GOBITS_IO_H

#include <gobits/buffer.h>

#include <stdio.h>

GO_BEGIN_C_

/**
 * Go's `io.ReadAll`: sets `*out` to the rest of `file`, in the arena and followed by a NUL. After a
 * failure it holds what was read before.
 */
GO_API_ int go_str_read_all(GoArena *arena, FILE *file, GoStr *out);

/** Go's `os.ReadFile`: go_str_read_all() of the file at `path`. `*out` is set in every case. */
GO_API_ int go_str_read_file(GoArena *arena, const char *path, GoStr *out);

/** Go's `ReadFrom`: appends the rest of `file`. After a failure, what was read before is there. */
GO_API_ int go_buffer_read_from(GoBuffer *buffer, FILE *file);

/**
 * Go's `io.WriteString`: writes all the bytes of `s`, NULs too. As with `fputs`, the stream may
 * hold them back, so that a failure shows only in `fflush` or `fclose`. Except with glibc, a stream
 * may drop what it held back when a signal interrupts it, and then the result is `EINTR`. With
 * glibc, a thread is not cancelled within this call.
 */
GO_API_ int go_str_write(FILE *file, GoStr s);

/** Go's `os.WriteFile`: creates the file at `path` or empties it, writes `s`, and closes it. */
GO_API_ int go_str_write_file(const char *path, GoStr s);

GO_END_C_

#endif
